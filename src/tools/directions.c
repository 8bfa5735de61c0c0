#include "tools/directions.h"

#include "tools/grouping.h"

/* In pixels. */
#define BARB 7
#define AXIS_LENGTH 34
#define NORMAL_LENGTH 26

/* With more selected shapes than these, their marks would only bury them. */
#define MOST_MARKED 4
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

/* At the corner where both start, or further in if that is a pole or is trimmed away. */
static void mark_surface(const Painter *painter, const BtShape *shape)
{
    for (int step = 0; step < 4; step++) {
        double u = parameter_at(shape, BT_U, step / 4.0), v = parameter_at(shape, BT_V, step / 4.0);
        BtVec3 derivatives[4];
        bt_surface_derivatives(shape->surface, u, v, 1, derivatives);
        BtVec3 along_u = derivatives[2], along_v = derivatives[1];
        double lengths[] = {
            bt_vec3_length(along_u) * bt_interval_width(bt_basis_domain(&shape->surface->basis[BT_U])),
            bt_vec3_length(along_v) * bt_interval_width(bt_basis_domain(&shape->surface->basis[BT_V]))};
        if (fmin(lengths[0], lengths[1]) <= 1e-6 * bt_box_size(shape->surface->hull) ||
            !bt_trim_keeps(shape->trim, u, v))
            continue;
        add_arrow(painter, BT_STYLE_AXIS_X, derivatives[0], bt_vec3_unit(along_u), AXIS_LENGTH, "u");
        add_arrow(painter, BT_STYLE_AXIS_Y, derivatives[0], bt_vec3_unit(along_v), AXIS_LENGTH, "v");
        return;
    }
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
    for (int i = 0; bt_selection_count(editor->selection) > 0 && i < editor->scene->n_items; i++) {
        const BtItem *item = &editor->scene->items[i];
        if (item->hidden || !bt_selection_covers(editor->selection, editor->scene, item->result->object))
            continue;
        for (int k = 0; k < item->result->n_shapes; k++)
            g_ptr_array_add(shapes, (gpointer)&item->result->shapes[k]);
    }
    return shapes;
}

void bt_directions_draw(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list)
{
    g_autoptr(GPtrArray) shapes = selected_shapes(editor);
    Painter painter = {projection, list};
    for (guint i = 0; i < shapes->len; i++) {
        const BtShape *shape = shapes->pdata[i];
        if (shape->curve && shapes->len <= MOST_MARKED)
            mark_curve(&painter, shape->curve);
        /* A ball's directions are no one's concern until it is made editable. */
        if (shape->surface && shape->radius == 0 && shapes->len <= MOST_MARKED)
            mark_surface(&painter, shape);
        if (shape->surface && editor->aids.shows_outside && i < MOST_NORMALS)
            add_normals(&painter, shape,
                        CLAMP((int)sqrt(MOST_NORMALS / 4.0 / shapes->len), 1, MOST_NORMALS_ACROSS));
    }
}
