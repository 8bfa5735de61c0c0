/* Dragging points, whole objects, and a curve or a surface at any place. */
#include <glib/gi18n-lib.h>

#include "geom/closest.h"
#include "model/nodes.h"
#include "ops/moves.h"
#include "tools/backlog.h"
#include "tools/choosing.h"
#include "tools/commands.h"
#include "tools/drag.h"
#include "tools/grouping.h"
#include "tools/input-seams.h"
#include "tools/reshaping.h"
#include "tools/snapping.h"
#include "view/pick.h"

/* The sine of the least angle at which a plane is seen well enough to point at places on it. */
#define LEAST_SLANT 0.2

static bool keeps_to_plane(const BtDrag *drag)
{
    return bt_vec3_length(drag->plane) > 0 && !drag->now.control;
}

/* The way to the place in the drag's plane that shows where `to` does, or if it is seen edge on, the nearest.
 */
static BtVec3 way_in_plane(const BtDrag *drag, BtVec3 to)
{
    const BtProjection *view = &drag->now.projection;
    BtVec3 by = bt_vec3_sub(to, drag->grip), hit;
    double pixel_size = bt_projection_pixel_size(view, bt_projection_depth(view, drag->grip));
    BtVec2 pixel;
    if (fabs(bt_vec3_dot(by, drag->plane)) > 1e-6 * pixel_size) {
        bt_snap_end(drag->editor);
        if (bt_projection_to_pixel(view, to, &pixel) &&
            fabs(bt_vec3_dot(bt_projection_ray(view, pixel).direction, drag->plane)) > LEAST_SLANT &&
            bt_pick_on_plane(view, pixel, drag->grip, drag->plane, &hit))
            by = bt_round_to_pixel(bt_vec3_sub(hit, drag->grip), pixel_size);
    }
    return bt_vec3_across(by, drag->plane);
}

/* Where the grip goes. False once the camera has been zoomed past it. */
static bool follow(BtDrag *drag, BtVec3 *to, BtVec3 *by)
{
    const BtPointer *start = &drag->start;
    BtVec3 held = bt_projection_from_pixel(&start->projection, start->pixel, drag->hit.depth);
    BtPointer now = drag->now;
    double depth = bt_projection_depth(&now.projection, held);
    double pixel = bt_projection_pixel_size(&now.projection, depth);
    if (pixel <= 0)
        return false;
    *by = bt_round_to_pixel(bt_vec3_sub(bt_projection_from_pixel(&now.projection, now.pixel, depth), held),
                            pixel);
    drag->shift_spent &= now.shift;
    now.shift &= !drag->shift_spent;
    *to = bt_snap_move(drag->editor, &now, drag->grip, bt_vec3_add(drag->grip, *by));
    if (drag->editor->aids.mark.name)
        *by = bt_vec3_sub(*to, drag->grip);
    if (keeps_to_plane(drag)) {
        *by = way_in_plane(drag, *to);
        *to = bt_vec3_add(drag->grip, *by);
    }
    return true;
}

static void preview(BtDrag *drag)
{
    bt_editor_preview_soon(drag->editor, &drag->call);
}

/* The points that lie on the shape are those that a user would line up with something. */
static bool is_landmark(const BtResult *result, const BtNodes *nodes, int point)
{
    const BtValue *handles = result->handles;
    if (!result->object->type->plain)
        return true;
    if (nodes->count > 0)
        return point % nodes->degree == 0;
    if (result->shapes[0].curve && result->shapes[0].curve->basis.degree == 1)
        return true;
    int columns = bt_value_row_length(handles, 0), row = point / columns, column = point % columns;
    return (row == 0 || row == handles->n_rows - 1) && (column == 0 || column == columns - 1);
}

static BtVec3 nearest_landmark(const BtResult *result, BtVec3 to)
{
    BtNodes nodes = bt_nodes_of(result->object);
    BtVec3 nearest = to;
    double least = INFINITY;
    for (int i = 0; result->handles && i < result->handles->count; i++) {
        BtVec3 point = bt_value_vectors(result->handles)[i];
        if (bt_vec3_distance(point, to) < least && is_landmark(result, &nodes, i)) {
            least = bt_vec3_distance(point, to);
            nearest = point;
        }
    }
    return nearest;
}

static void begin_move(BtDrag *drag)
{
    BtEditor *editor = drag->editor;
    const BtResult *result = editor->committed->items[drag->hit.item].result;
    bool is_point = drag->hit.kind == BT_HIT_POINT;
    if (!bt_hit_is_selected(editor, drag->hit))
        bt_editor_choose_hit(editor, drag->hit,
                             is_point && drag->start.shift ? BT_CHOOSE_ADD : BT_CHOOSE_ONLY);
    if (is_point) {
        bt_editor_select_joined(editor, drag->hit.item, drag->hit.point);
        drag->plane = bt_editor_plane_to_keep(editor, drag->hit.item, drag->hit.point);
    }
    drag->call = bt_editor_move_call(editor);
    drag->shift_spent = !is_point;
    drag->grip = is_point
                     ? bt_value_vectors(result->handles)[drag->hit.point]
                     : nearest_landmark(result, bt_projection_from_pixel(&drag->start.projection,
                                                                         drag->start.pixel, drag->hit.depth));
}

static void update_move(BtDrag *drag)
{
    BtVec3 to, by;
    if (!follow(drag, &to, &by))
        return;
    if (drag->hit.kind == BT_HIT_POINT) {
        bt_op_call_set_vector(&drag->call, "from", drag->grip);
        bt_op_call_set_vector(&drag->call, "to", to);
        bt_op_call_set_number(&drag->call, "falloff", drag->editor->aids.falloff);
    } else {
        bt_op_call_set_vector(&drag->call, "by", by);
    }
    preview(drag);
}

static const char *hint(const BtDrag *drag)
{
    if (keeps_to_plane(drag))
        return _("Release to place · It keeps to its plane, so that the seam stays closed · Ctrl frees it");
    if (drag->hit.kind == BT_HIT_POINT && drag->editor->aids.falloff > 0)
        return _("Release to place · The wheel sizes the soft radius · Ctrl suspends snapping · Esc cancels");
    return _("Release to place · Shift holds to angle steps · Ctrl suspends snapping · Esc cancels");
}

const BtDragClass bt_move_drag = {begin_move, update_move, NULL, hint};

bool bt_drag_would_bend(const BtEditor *editor, BtHit hit)
{
    if (hit.kind != BT_HIT_LINE)
        return false;
    const BtSelection *selection = editor->selection;
    const BtObject *object = editor->committed->items[hit.item].result->object;
    bool one_of_several = bt_selection_count(selection) > 1 && bt_hit_is_selected(editor, hit);
    return bt_object_is_free_curve(object) && !one_of_several &&
           bt_selection_unit(selection, editor->committed, object) == object;
}

/* A curve through points stays one: it gains a point at the grip, and that is dragged. */
static bool add_through_point(BtDrag *drag)
{
    const BtScene *scene = drag->editor->committed;
    g_auto(BtOpCall) call = bt_op_call_on("insert-point", scene->items[drag->hit.item].result->object->id);
    bt_op_call_set_vector(&call, "near", drag->grip);
    g_autoptr(BtOutcome) outcome = bt_operation_apply(call.operation, scene, call.args, NULL);
    const BtResult *result = outcome ? outcome->scene->items[drag->hit.item].result : NULL;
    if (!result || !result->handles)
        return false;
    drag->through = bt_value_ref(bt_record_value(result->object->fields, "points"));
    drag->hit.point = bt_result_nearest_point(result, drag->grip);
    return true;
}

static void move_through_point(BtDrag *drag, BtVec3 by)
{
    const BtResult *result = drag->editor->committed->items[drag->hit.item].result;
    BtAffine from_world;
    if (!bt_affine_invert(&result->world, &from_world))
        return;
    g_autofree BtVec3 *points = g_memdup2(drag->through->numbers, drag->through->count * sizeof(BtVec3));
    points[drag->hit.point] = bt_vec3_add(points[drag->hit.point], bt_affine_vector(&from_world, by));
    g_autoptr(BtValue) value = bt_value_new_vectors(points, drag->through->count);
    bt_op_call_clear(&drag->call);
    drag->call = bt_op_call_on("set", result->object->id);
    bt_op_call_add_field(&drag->call, bt_schema_find(&result->object->type->schema, "points"), value);
}

static void begin_bend(BtDrag *drag)
{
    BtEditor *editor = drag->editor;
    const BtResult *result = editor->committed->items[drag->hit.item].result;
    double at = bt_hit_parameter(result->shapes[0].curve, &drag->start);
    if (!bt_selection_find(editor->selection, result->object->id))
        bt_editor_choose_hit(editor, drag->hit, BT_CHOOSE_ONLY);
    drag->grip = bt_curve_point(result->shapes[0].curve, at);
    drag->hit.depth = bt_projection_depth(&drag->start.projection, drag->grip);
    if (result->object->type == &bt_interpolate_type && add_through_point(drag))
        return;
    drag->call = bt_op_call_on("pull-curve", result->object->id);
    bt_op_call_set_number(&drag->call, "at", at);
}

static void update_bend(BtDrag *drag)
{
    BtVec3 to, by;
    if (!follow(drag, &to, &by))
        return;
    if (drag->through)
        move_through_point(drag, by);
    else
        bt_op_call_set_vector(&drag->call, "by", by);
    if (drag->call.args)
        preview(drag);
}

const BtDragClass bt_bend_drag = {begin_bend, update_bend, NULL, hint};

bool bt_drag_would_pull(const BtEditor *editor, BtHit hit)
{
    if (hit.kind != BT_HIT_LINE && hit.kind != BT_HIT_SURFACE)
        return false;
    const BtResult *result = editor->committed->items[hit.item].result;
    return bt_result_plain_surface(result) && bt_selection_count(editor->selection) == 1 &&
           editor->selection->n_points == 0 && bt_selection_find(editor->selection, result->object->id);
}

static void begin_pull(BtDrag *drag)
{
    const BtResult *result = drag->editor->committed->items[drag->hit.item].result;
    const BtProjection *view = &drag->start.projection;
    BtClosest place = bt_surface_closest(result->shapes[0].surface,
                                         bt_projection_from_pixel(view, drag->start.pixel, drag->hit.depth));
    drag->grip = place.point;
    drag->call = bt_op_call_on("pull-surface", result->object->id);
    bt_record_take(drag->call.args, "at", bt_value_new_numbers((const double[]){place.u, place.v}, 2));
    bt_op_call_set_vector(&drag->call, "by", bt_vec3(0, 0, 0));
    bt_editor_heed_seams(drag->editor, drag->call.args);
}

const BtDragClass bt_pull_drag = {begin_pull, update_bend, NULL, hint};
