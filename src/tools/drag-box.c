/* Selecting with a box. */
#include <glib/gi18n-lib.h>

#include "model/nodes.h"
#include "tools/drag.h"
#include "tools/grouping.h"
#include "tools/lineage.h"
#include "view/pick.h"

/* Nodes bring their handles along, so handles are caught only where no node is. True if that is the whole
 * object. */
static bool catch_points(BtSelection *caught, const BtResult *result, GArray *points)
{
    BtNodes nodes = bt_nodes_of(result->object);
    int n_nodes = 0;
    for (guint k = 0; nodes.count > 0 && k < points->len; k++)
        n_nodes += g_array_index(points, int, k) % nodes.degree == 0;
    int *indices = (int *)points->data, count = n_nodes > 0 ? 0 : (int)points->len;
    for (guint k = 0; n_nodes > 0 && k < points->len; k++)
        if (indices[k] % nodes.degree == 0)
            indices[count++] = indices[k];
    bt_selection_add_points(caught, result->object->id, indices, count);
    return n_nodes > 0 ? n_nodes == nodes.count : (int)points->len == result->handles->count;
}

/* It has no points of its own, so the box must hold all of it. */
static bool holds_construction(const BtDrag *drag, const BtResult *result)
{
    BtRect rect = bt_rect_between(drag->start.pixel, drag->now.pixel);
    bool holds = !result->handles && result->object->n_inputs > 0 && result->n_shapes > 0;
    for (int i = 0; holds && i < result->n_shapes; i++) {
        const BtShape *shape = &result->shapes[i];
        const BtVec3 *points = shape->curve ? shape->curve->points : shape->surface->points;
        int count = shape->curve ? shape->curve->basis.count : bt_surface_n_points(shape->surface);
        BtVec2 pixel;
        for (int k = 0; holds && k < count; k++)
            holds = bt_projection_to_pixel(&drag->now.projection, points[k], &pixel) &&
                    bt_rect_contains(rect, pixel);
    }
    return holds;
}

/* The points in the box, of the objects that it may take from. `whole` says that it cuts through none. */
static BtSelection *points_in_box(const BtDrag *drag, const BtSelection *among, bool *whole)
{
    const BtScene *scene = drag->editor->scene;
    BtSelection *caught = bt_selection_new();
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(BtSelection) sources = among ? bt_selection_sources(among, scene) : bt_selection_new();
    *whole = true;
    BtRect rect = bt_rect_between(drag->start.pixel, drag->now.pixel);
    BtWedge wedge = bt_wedge(&drag->now.projection, rect);
    g_autoptr(GArray) items = bt_finder_items(drag->editor->finder, scene, &wedge);
    for (guint k = 0; k < items->len; k++) {
        int i = g_array_index(items, int, k);
        const BtResult *result = scene->items[i].result;
        if (!bt_selection_find(sources, result->object->id) &&
            (scene->items[i].hidden || scene->items[i].locked ||
             (among && !bt_selection_find(among, result->object->id))))
            continue;
        if (holds_construction(drag, result))
            bt_selection_add(caught, result->object->id);
        g_array_set_size(points, 0);
        bt_pick_handles_in(&drag->now.projection, rect, result, points);
        if (points->len > 0)
            *whole &= catch_points(caught, result, points);
    }
    return caught;
}

static void update(BtDrag *drag)
{
    bool adds = drag->start.shift, removes = drag->start.control, whole;
    /* Where objects overlap, selecting one first keeps the box to its points. */
    bool narrow = !adds && drag->before->n_points == 0;
    g_autoptr(BtSelection) caught = points_in_box(drag, narrow ? drag->before : NULL, &whole);
    if (narrow && whole) {
        bt_selection_free(caught);
        caught = points_in_box(drag, NULL, &whole);
    }

    BtSelection *selection = adds || removes ? bt_selection_copy(drag->before) : bt_selection_new();
    bool by_objects = whole && selection->n_points == 0;
    if (by_objects) {
        g_autoptr(BtSelection) objects = caught;
        caught = bt_selection_grouped(objects, drag->editor->scene);
    }
    for (int i = 0; i < bt_selection_count(caught); i++) {
        const BtSelected *selected = bt_selection_get(caught, i);
        if (by_objects)
            (removes ? bt_selection_remove : bt_selection_add)(selection, selected->id);
        else if (selected->points->len > 0)
            (removes ? bt_selection_remove_points : bt_selection_add_points)(
                selection, selected->id, (const int *)selected->points->data, (int)selected->points->len);
    }
    bt_editor_select(drag->editor, selection);
    bt_editor_changed(drag->editor, BT_CHANGED_OVERLAY);
}

static void draw(const BtDrag *drag, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    if (pane != drag->start.pane)
        return;
    BtVec2 a = drag->start.pixel, b = drag->now.pixel;
    const BtVec2 pixels[] = {a, {b.x, a.y}, b, {a.x, b.y}, a};
    BtVec3 corners[G_N_ELEMENTS(pixels)];
    for (guint i = 0; i < G_N_ELEMENTS(pixels); i++)
        corners[i] = bt_projection_from_pixel(projection, pixels[i], 1 + bt_vec3_length(projection->eye));
    bt_display_list_add_polyline(list, BT_STYLE_GUIDE, corners, G_N_ELEMENTS(corners));
}

static const char *hint(G_GNUC_UNUSED const BtDrag *drag)
{
    return _("Release to select what is in the box · Esc cancels");
}

const BtDragClass bt_box_drag = {NULL, update, draw, hint};
