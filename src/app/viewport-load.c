#include "app/viewport-load.h"

#include "geom/net.h"
#include "paint/frustum.h"
#include "tools/depict-wires.h"

/* Weights are in knot spans of a surface. */
#define HEAVY_WEIGHT 1500
#define SURFACE_WEIGHT 4
#define TRIM_WEIGHT 40

/* Of polylines. A span of a curve takes one at least, and any curve a few. */
#define DRAFT_POINTS 10000
#define CURVE_POINTS 6
#define LEAST_ROUGH_POINTS 50
#define MOST_ISOCURVES 33
#define LEAST_ISOCURVES 5

static int count_spans(const BtBasis *basis)
{
    return bt_basis_n_functions(basis) - basis->degree;
}

static int shape_weight(const BtShape *shape, const BtMaterial *material)
{
    if (!shape->surface)
        return shape->curve ? 1 + count_spans(&shape->curve->basis) / 4 : 0;
    if (material->maps[BT_MAP_DISPLACEMENT])
        return HEAVY_WEIGHT;
    return (shape->trim ? TRIM_WEIGHT : SURFACE_WEIGHT) +
           count_spans(&shape->surface->basis[BT_U]) * count_spans(&shape->surface->basis[BT_V]);
}

bool bt_scene_is_heavy(const BtScene *scene)
{
    int weight = 0;
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++)
        for (int k = 0; k < item->result->n_shapes && !item->hidden; k++)
            if ((weight += shape_weight(&item->result->shapes[k], item->material)) >= HEAVY_WEIGHT)
                return true;
    return false;
}

static int wire_points(const BtResult *result)
{
    int points = 0;
    for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
        if (shape->curve)
            points += CURVE_POINTS + count_spans(&shape->curve->basis);
        for (BtDirection d = BT_U; shape->surface && d <= BT_V; d++)
            points += CLAMP(count_spans(&shape->surface->basis[d]), LEAST_ISOCURVES, MOST_ISOCURVES) *
                      (CURVE_POINTS + count_spans(&shape->surface->basis[bt_direction_other(d)]));
    }
    return points;
}

static bool shows(const BtItem *item, const BtFrustum *frustum)
{
    return !item->hidden && !bt_box_is_empty(item->result->hull) &&
           bt_frustum_meets(frustum, item->result->hull);
}

static bool all_wires_fit(const BtScene *scene, const BtFrustum *frustum)
{
    int points = 0;
    for (int i = 0; i < scene->n_items && points <= DRAFT_POINTS; i++)
        if (shows(&scene->items[i], frustum))
            points += wire_points(scene->items[i].result);
    return points <= DRAFT_POINTS;
}

/* The control points of so long a curve lie close to it. */
static void add_rough_curve(BtDisplayList *list, const BtCurve *curve, int n_points)
{
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    for (int i = 0; i < n_points; i++)
        points[i] = curve->points[(gint64)i * (curve->basis.count - 1) / (n_points - 1)];
    bt_display_list_add_polyline(list, BT_STYLE_CURVE, points, n_points);
}

static void add_some_curves(const BtScene *scene, const BtFrustum *frustum, BtDisplayList *list)
{
    g_autoptr(GPtrArray) curves = g_ptr_array_new();
    int points = 0;
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        const BtResult *result = item->result;
        if (result->n_shapes == 0 || !result->shapes->curve || !shows(item, frustum))
            continue;
        points += wire_points(result);
        for (int k = 0; k < result->n_shapes; k++)
            if (result->shapes[k].curve)
                g_ptr_array_add(curves, result->shapes[k].curve);
    }
    double share = fmin((double)DRAFT_POINTS / MAX(points, 1), 1), owed = 1;
    for (guint i = 0; i < curves->len; i++) {
        const BtCurve *curve = curves->pdata[i];
        int n_points = (int)(share * curve->basis.count);
        if (share < 1 && n_points >= LEAST_ROUGH_POINTS) {
            add_rough_curve(list, curve, n_points);
        } else if ((owed += share) >= 1) {
            owed--;
            bt_display_list_add_curve(list, BT_STYLE_CURVE, curve);
        }
    }
}

/* The pictures, and as many of the selected items as fit. */
static GArray *kept_items(const BtEditor *editor)
{
    const BtScene *scene = editor->scene;
    GArray *items = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < scene->n_items; i++)
        if (scene->document->objects[i]->type == &bt_picture_type)
            g_array_append_val(items, i);
    int points = 0;
    for (int k = 0; k < bt_selection_count(editor->selection) && points <= DRAFT_POINTS; k++) {
        int i = bt_document_find(scene->document, bt_selection_get(editor->selection, k)->id);
        if (i >= 0 && scene->items[i].result->n_shapes > 0 &&
            (points += wire_points(scene->items[i].result)) <= DRAFT_POINTS)
            g_array_append_val(items, i);
    }
    return items;
}

void bt_depict_draft_wires(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list)
{
    BtFrustum frustum = bt_frustum_new_whole(projection);
    if (all_wires_fit(editor->scene, &frustum)) {
        bt_depict_wires(editor, projection, true, list);
        return;
    }
    g_autoptr(GArray) items = kept_items(editor);
    add_some_curves(editor->scene, &frustum, list);
    bt_depict_wires_of(editor, items, projection, true, list);
}
