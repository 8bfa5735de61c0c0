/* What dragging a grip makes of its parameter, and the select tool's drag that commits it. */
#include <glib/gi18n-lib.h>

#include "tools/backlog.h"
#include "tools/drag.h"
#include "tools/grips.h"
#include "tools/snapping.h"

#define FRACTION_STEPS 200
#define JUMP_PIXELS 20.0

typedef struct {
    BtEditor *editor;
    const BtGrip *grip;
    const BtRecord *held;
    BtPointer pointer; /* moved so that it holds the middle of the knob */
    double pixel;      /* at the knob */
    BtAffine from_world;
} Pull;

static double rounded(double number, double step)
{
    return bt_round_to_pixel(bt_vec3(number, 0, 0), step).x;
}

/* `pixel` is the length that one pixel stands for. */
static double round_length(const Pull *pull, double length, double pixel)
{
    if (pull->pointer.control || pull->grip->stands_off ||
        !bt_aids_snap_to(&pull->editor->aids, BT_SNAP_GRID))
        return rounded(length, 3 * pixel);
    double step = bt_snap_grid_step(pull->editor, &pull->pointer);
    return rounded(step * round(length / step), step * BT_GRID_FINENESS);
}

/* Parallel to the screen. */
static BtVec3 free_place(const Pull *pull)
{
    const BtProjection *view = &pull->pointer.projection;
    return bt_projection_from_pixel(view, pull->pointer.pixel, bt_projection_depth(view, pull->grip->at));
}

/* What a value of `start` becomes as the knob slides by the grip's `way` for each unit. */
static double slide(const Pull *pull, double start)
{
    const BtGrip *grip = pull->grip;
    BtRay ray = bt_projection_ray(&pull->pointer.projection, pull->pointer.pixel);
    BtVec3 unit = bt_vec3_unit(grip->way), gap = bt_vec3_sub(ray.origin, grip->at);
    double cosine = bt_vec3_dot(unit, ray.direction), stride = bt_vec3_length(grip->way);
    double run =
        (bt_vec3_dot(gap, unit) - cosine * bt_vec3_dot(gap, ray.direction)) / fmax(1 - cosine * cosine, 1e-3);
    if (!grip->stands_off) {
        BtPointer pointer = pull->pointer;
        pointer.shift = false;
        BtVec3 target =
            bt_snap_move(pull->editor, &pointer, grip->at, bt_vec3_add_scaled(grip->at, unit, run));
        const BtSnapMark *mark = &pull->editor->aids.mark;
        double snapped = bt_vec3_dot(bt_vec3_sub(target, grip->at), unit);
        /* A guide that runs along the slide holds the knob to no place on it. */
        if (mark->name && !mark->has_guide)
            return rounded(start + snapped / stride, 1e-9 * pull->pixel);
        bt_snap_end(pull->editor);
    }
    return round_length(pull, start + run / stride, pull->pixel / stride);
}

static BtValue *pull_length(const Pull *pull)
{
    const BtParam *param = pull->grip->param;
    const BtValue *given = bt_record_value(pull->held, param->name);
    g_autoptr(BtValue) value = given ? bt_value_ref(given) : bt_param_default(param);
    g_autofree double *numbers = g_memdup2(value->numbers, value->count * value->width * sizeof(double));
    numbers[pull->grip->index] = slide(pull, numbers[pull->grip->index]);
    if (param->range == BT_RANGE_NOT_NEGATIVE)
        numbers[pull->grip->index] = fmax(0, numbers[pull->grip->index]);
    return numbers[pull->grip->index] != 0 || param->range == BT_RANGE_NOT_NEGATIVE
               ? bt_value_new_like(value, numbers)
               : NULL;
}

/* The vector `start` plus the way that the knob has gone, in the parameters' coordinates. */
static BtVec3 moved(const Pull *pull, BtVec3 start, BtVec3 by)
{
    BtVec3 sum = bt_vec3_add(start, bt_affine_vector(&pull->from_world, by));
    bool snapped = pull->editor->aids.mark.name;
    BtVec3 round = bt_round_to_pixel(sum, snapped ? 1e-9 * pull->pixel : pull->pixel);
    return bt_vec3(sum.x == start.x ? sum.x : round.x, sum.y == start.y ? sum.y : round.y,
                   sum.z == start.z ? sum.z : round.z);
}

static BtValue *pull_vector(const Pull *pull)
{
    const BtGrip *grip = pull->grip;
    BtVec3 start = bt_record_vector(pull->held, grip->param->name), vector;
    if (pull->pointer.shift) {
        BtVec3 tip = bt_snap_move(pull->editor, &pull->pointer, grip->from, free_place(pull));
        vector = moved(pull, start, bt_vec3_sub(tip, grip->at));
    } else {
        vector = bt_vec3_add(bt_vec3(0, 0, 0),
                             bt_vec3_scale(bt_vec3_unit(start), slide(pull, bt_vec3_length(start))));
    }
    return bt_vec3_length(vector) > 0 ? bt_value_new_vector(vector) : NULL;
}

static BtValue *pull_axis(const Pull *pull)
{
    const BtGrip *grip = pull->grip;
    BtVec3 by =
        bt_vec3_sub(bt_snap_marker(pull->editor, &pull->pointer, grip->at, free_place(pull)), grip->at);
    by = bt_vec3_across(by, grip->way);
    return bt_value_new_vector(moved(pull, bt_record_vector(pull->held, grip->param->name), by));
}

static BtValue *pull_plane(const Pull *pull)
{
    BtVec3 origin = bt_record_vector(pull->held, pull->grip->param->name);
    BtVec3 unit = bt_vec3_unit(bt_affine_vector(&pull->from_world, pull->grip->way));
    double level = bt_vec3_dot(origin, unit);
    BtVec3 foot = bt_vec3_add_scaled(origin, unit, -level);
    return bt_value_new_vector(bt_vec3_add_scaled(foot, unit, slide(pull, level)));
}

static BtValue *pull_direction(const Pull *pull)
{
    const BtGrip *grip = pull->grip;
    BtVec3 way =
        bt_vec3_sub(bt_snap_marker(pull->editor, &pull->pointer, grip->from, free_place(pull)), grip->from);
    if (bt_vec3_length(way) < 4 * pull->pixel)
        return NULL;
    /* A plane's normal is not mapped as its other vectors are. */
    way = g_str_equal(grip->param->name, "normal") ? bt_affine_normal(&pull->from_world, way)
                                                   : bt_vec3_unit(bt_affine_vector(&pull->from_world, way));
    return bt_value_new_vector(bt_round_to_pixel(way, pull->editor->aids.mark.name ? 2e-14 : 2e-3));
}

static double distance_at(const Pull *pull, double turn)
{
    BtAffine rotation = bt_affine_rotation(pull->grip->from, pull->grip->way, turn);
    return bt_pointer_distance(&pull->pointer, bt_affine_point(&rotation, pull->grip->at));
}

/* The knob runs on round its circle for as long as that brings it nearer, which also serves a view that sees
 * the circle edge on. */
static BtValue *pull_angle(const Pull *pull, double last)
{
    const BtParam *param = pull->grip->param;
    bool bounded = param->range == BT_RANGE_BETWEEN;
    double start = bt_record_number(pull->held, param->name), angle = round(last);
    double least = bounded ? param->min : angle - 360, most = bounded ? param->max : angle + 360;
    for (int step = -1; step <= 1; step += 2)
        while (angle + step >= least && angle + step <= most &&
               distance_at(pull, angle + step - start) < distance_at(pull, angle - start))
            angle += step;
    angle = bt_snap_angle(pull->editor, &pull->pointer, angle);
    /* A default of nought shows that it makes sense, as for a twist. */
    return angle != 0 || param->fallback[0] == 0 ? bt_value_new_number(angle) : NULL;
}

static double distance_on_track(const Pull *pull, int step)
{
    const BtVec3 *track = pull->grip->track;
    double place = (double)step * BT_GRIP_TRACK_STEPS / FRACTION_STEPS;
    int before = MIN((int)place, BT_GRIP_TRACK_STEPS - 1);
    return bt_pointer_distance(&pull->pointer,
                               bt_vec3_lerp(track[before], track[before + 1], place - before));
}

/* Where the track passes the pointer twice, as round a vase seen from the side, the knob keeps to its run. */
static BtValue *pull_fraction(const Pull *pull, double last)
{
    int best = 0;
    double least = INFINITY;
    for (int step = 0; step <= FRACTION_STEPS; step++) {
        double cost =
            distance_on_track(pull, step) + JUMP_PIXELS * fabs((double)step / FRACTION_STEPS - last);
        best = cost < least ? step : best;
        least = fmin(least, cost);
    }
    return bt_value_new_number((double)best / FRACTION_STEPS);
}

static BtValue *pull_value(const Pull *pull, const BtRecord *last)
{
    switch (pull->grip->kind) {
    case BT_GRIP_LENGTH:
        return pull_length(pull);
    case BT_GRIP_VECTOR:
        return pull_vector(pull);
    case BT_GRIP_AXIS:
        return pull_axis(pull);
    case BT_GRIP_PLANE:
        return pull_plane(pull);
    case BT_GRIP_DIRECTION:
        return pull_direction(pull);
    case BT_GRIP_FRACTION:
        return pull_fraction(pull, bt_record_number(last, pull->grip->param->name));
    default:
        return pull_angle(pull, bt_record_number(last, pull->grip->param->name));
    }
}

BtRecord *bt_grip_drag(BtEditor *editor, const BtGrip *grip, const BtRecord *held, const BtRecord *last,
                       const BtPointer *start, const BtPointer *now)
{
    const BtProjection *view = &now->projection;
    Pull pull = {editor, grip, held, *now,
                 bt_projection_pixel_size(view, bt_projection_depth(view, grip->at))};
    BtRecord *fields = bt_record_copy(last);
    BtVec2 knob;
    if (pull.pixel <= 0 || !bt_affine_invert(&grip->map, &pull.from_world) ||
        !bt_projection_to_pixel(&start->projection, grip->at, &knob))
        return fields;
    pull.pointer.pixel = bt_vec2_add(now->pixel, bt_vec2_sub(knob, start->pixel));
    g_autoptr(BtValue) value = pull_value(&pull, last);
    if (!value || !bt_param_check(grip->param, value, NULL))
        return fields;
    bt_record_take(fields, grip->param->name, g_steal_pointer(&value));
    /* A plane tilts about its knob, wherever in it the origin lies. */
    if (grip->kind == BT_GRIP_DIRECTION && g_str_equal(grip->param->name, "normal") &&
        bt_schema_find(bt_record_schema(fields), "origin"))
        bt_record_take(
            fields, "origin",
            bt_value_new_vector(moved(
                &pull, bt_record_vector(held, "origin"),
                bt_vec3_sub(grip->from, bt_affine_point(&grip->map, bt_record_vector(held, "origin"))))));
    return fields;
}

BtOpCall bt_op_call_to_set(const BtObject *object, const BtRecord *fields)
{
    BtOpCall call = bt_op_call_on("set", object->id);
    const BtSchema *own = &object->type->schema;
    for (const BtParam *param = own->params; param < own->params + own->n_params; param++)
        if (!bt_value_equal(bt_record_value(fields, param->name),
                            bt_record_value(object->fields, param->name)))
            bt_op_call_add_field(&call, param, bt_record_value(fields, param->name));
    return call;
}

static void update(BtDrag *drag)
{
    BtEditor *editor = drag->editor;
    const BtResult *shown = bt_editor_gripped(editor);
    if (!shown)
        return;
    const BtResult *result = bt_scene_find(editor->committed, shown->object->id)->result;
    BtGrips grips = bt_grips(editor->committed, result->object->fields, result, &drag->start.projection);
    BtGrip grip = bt_grips_find(&grips, &drag->start);
    if (!grip.param)
        return;
    g_autoptr(BtRecord) last = bt_record_ref(shown->object->fields);
    g_autoptr(BtRecord) fields =
        bt_grip_drag(editor, &grip, result->object->fields, last, &drag->start, &drag->now);
    if (bt_record_equal(fields, last))
        return;
    bt_op_call_clear(&drag->call);
    drag->call = bt_op_call_to_set(result->object, fields);
    drag->call.label = N_("Drag Handle");
    bt_editor_preview_soon(editor, &drag->call);
}

static const char *hint(G_GNUC_UNUSED const BtDrag *drag)
{
    return bt_grip_held_hint();
}

const BtDragClass bt_param_drag = {NULL, update, NULL, hint};
