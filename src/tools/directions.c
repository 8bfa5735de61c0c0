#include "tools/directions.h"

#include "geom/closure.h"
#include "tools/selection-notes.h"

/* In pixels. */
#define BARB 7
#define AXIS_LENGTH 34
#define NORMAL_LENGTH 26

/* With more selected shapes than these, their marks would only bury them. */
#define MOST_MARKED 4
#define SAMPLES_ACROSS 4
#define MOST_NORMALS 400
#define MOST_NORMALS_ACROSS 5

typedef struct {
    const BtProjection *view;
    BtDisplayList *list;
} Painter;

static double pixel_at(const Painter *painter, BtVec3 place)
{
    return bt_projection_pixel_size(painter->view, bt_projection_depth(painter->view, place));
}

/* Two barbs that face the viewer, and so shrink to nothing as `unit` comes to point at them. */
static void add_barbs(const Painter *painter, BtStyle style, BtVec3 tip, BtVec3 unit)
{
    double size = BARB * pixel_at(painter, tip);
    BtVec3 side = bt_vec3_cross(unit, painter->view->ahead), neck = bt_vec3_add_scaled(tip, unit, -size);
    const BtVec3 points[] = {bt_vec3_add_scaled(neck, side, 0.6 * size), tip,
                             bt_vec3_add_scaled(neck, side, -0.6 * size)};
    if (size > 0)
        bt_display_list_add_polyline(painter->list, style, points, G_N_ELEMENTS(points));
}

/* `label` may be NULL. */
static void add_arrow(const Painter *painter, BtStyle style, BtVec3 from, BtVec3 unit, double pixels,
                      const char *label)
{
    double length = pixels * pixel_at(painter, from);
    if (length <= 0 || bt_vec3_length(unit) == 0)
        return;
    BtVec3 tip = bt_vec3_add_scaled(from, unit, length);
    bt_display_list_add_line(painter->list, style, from, tip);
    add_barbs(painter, style, tip, unit);
    if (label)
        bt_display_list_add_label(painter->list, style, tip, label);
}

/* Off the middle, where a node or the pivot often lies. */
static void mark_curve(const Painter *painter, const BtCurve *curve)
{
    BtVec3 derivatives[2];
    bt_curve_derivatives(curve, bt_interval_at(bt_basis_domain(&curve->basis), 0.44), 1, derivatives);
    add_barbs(painter, BT_STYLE_SELECTED, derivatives[0], bt_vec3_unit(derivatives[1]));
}

static double parameter_at(const BtShape *shape, BtDirection direction, double fraction)
{
    return bt_interval_at(bt_basis_domain(&shape->surface->basis[direction]), fraction);
}

/* Sets the point and its derivatives along v and u. False at a pole, or where the surface is trimmed away. */
static bool find_directions(const BtShape *shape, int sample, BtVec3 derivatives[4])
{
    const BtSurface *surface = shape->surface;
    div_t steps = div(sample, SAMPLES_ACROSS);
    double u = parameter_at(shape, BT_U, (double)steps.quot / SAMPLES_ACROSS),
           v = parameter_at(shape, BT_V, (double)steps.rem / SAMPLES_ACROSS);
    bt_surface_derivatives(surface, u, v, 1, derivatives);
    double least =
        fmin(bt_vec3_length(derivatives[2]) * bt_interval_width(bt_basis_domain(&surface->basis[BT_U])),
             bt_vec3_length(derivatives[1]) * bt_interval_width(bt_basis_domain(&surface->basis[BT_V])));
    return least > 1e-6 * bt_box_size(surface->hull) && bt_trim_keeps(shape->trim, u, v);
}

/* At the corner where both start. Where there is none, on the side that is nearest the viewer. */
static void mark_surface(const Painter *painter, const BtShape *shape)
{
    BtVec3 best[4] = {{0}}, found[4];
    double nearest = INFINITY;
    for (int sample = 0; sample < SAMPLES_ACROSS * SAMPLES_ACROSS; sample++) {
        if (!find_directions(shape, sample, found) || bt_projection_depth(painter->view, found[0]) >= nearest)
            continue;
        nearest = bt_projection_depth(painter->view, found[0]);
        memcpy(best, found, sizeof best);
        if (sample == 0 && !bt_surface_is_closed(shape->surface, BT_U) &&
            !bt_surface_is_closed(shape->surface, BT_V))
            break;
    }
    add_arrow(painter, BT_STYLE_AXIS_X, best[0], bt_vec3_unit(best[2]), AXIS_LENGTH, "u");
    add_arrow(painter, BT_STYLE_AXIS_Y, best[0], bt_vec3_unit(best[1]), AXIS_LENGTH, "v");
}

static void add_normals(const Painter *painter, const BtShape *shape, int across)
{
    for (int i = 0; i < across; i++) {
        for (int j = 0; j < across; j++) {
            double u = parameter_at(shape, BT_U, (i + 0.5) / across),
                   v = parameter_at(shape, BT_V, (j + 0.5) / across);
            if (bt_trim_keeps(shape->trim, u, v))
                add_arrow(painter, BT_STYLE_WEIGHT, bt_surface_point(shape->surface, u, v),
                          bt_vec3_scale(bt_surface_normal(shape->surface, u, v), shape->flipped ? -1 : 1),
                          NORMAL_LENGTH, NULL);
        }
    }
}

static GPtrArray *selected_shapes(const BtEditor *editor)
{
    GPtrArray *shapes = g_ptr_array_new();
    const GArray *covered = bt_editor_notes(editor)->covered;
    /* Past these nothing more is marked, and no mark changes. */
    for (guint i = 0; i < covered->len && shapes->len <= MOST_NORMALS; i++) {
        const BtItem *item = &editor->scene->items[g_array_index(covered, int, i)];
        for (int k = 0; k < item->result->n_shapes; k++)
            g_ptr_array_add(shapes, (gpointer)&item->result->shapes[k]);
    }
    return shapes;
}

void bt_directions_draw(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list)
{
    g_autoptr(GPtrArray) shapes = selected_shapes(editor);
    Painter painter = {projection, list};
    bool has_parts = (int)shapes->len > bt_selection_count(editor->selection);
    for (guint i = 0; i < shapes->len; i++) {
        const BtShape *shape = shapes->pdata[i];
        if (shape->curve && shapes->len <= MOST_MARKED)
            mark_curve(&painter, shape->curve);
        /* The directions of a ball, or of a solid's parts, are no one's concern until it is made editable,
         * and several points have a gizmo. */
        if (shape->surface && shape->radius == 0 && !has_parts && shapes->len <= MOST_MARKED &&
            editor->selection->n_points <= 1)
            mark_surface(&painter, shape);
        if (shape->surface && editor->aids.shows_outside && i < MOST_NORMALS)
            add_normals(&painter, shape,
                        CLAMP((int)sqrt(MOST_NORMALS / 4.0 / shapes->len), 1, MOST_NORMALS_ACROSS));
    }
}
