/* Drawing an arc from its centre, start and end, or from its two ends and a point on it. */
#include <glib/gi18n-lib.h>

#include "geom/conic.h"
#include "geom/error.h"
#include "geom/number.h"
#include "tools/figure.h"

/* Three points that bend less than this sine are in line. */
#define STRAIGHT 1e-9

enum {
    FROM_CENTER,
    FROM_ENDS
};

typedef struct {
    BtSketch sketch;
    double turned;      /* how far the pointer has gone round the centre, which tells the two arcs apart */
    double typed_angle; /* while a bare number is typed */
} ArcTool;

static bool is_from_center(const BtSketch *sketch)
{
    return bt_record_choice(sketch->tool.options, "from") == FROM_CENTER;
}

static BtVec2 offset_of(const BtSketch *sketch, const GArray *points, int index)
{
    return bt_figure_offset_to(sketch, bt_sketch_point(points, index)->at);
}

/* From one direction to another, the way round that `sense` has. */
static double sweep_between(BtVec2 from, BtVec2 to, double sense)
{
    double angle = bt_degrees(atan2(bt_vec2_cross(from, to), bt_vec2_dot(from, to)));
    if ((angle < 0) != (sense < 0))
        angle += sense < 0 ? -360 : 360;
    return bt_figure_tidy(angle);
}

static void adjust(BtSketch *sketch, const BtPointer *pointer, BtVec3 *place)
{
    ArcTool *self = (ArcTool *)sketch;
    if (!is_from_center(sketch))
        return;
    if (bt_sketch_count(sketch) == 1) {
        self->turned = 0;
        bt_figure_round_radius(sketch, pointer, place);
        return;
    }
    double angle =
        sweep_between(offset_of(sketch, sketch->points, 1), bt_figure_offset_to(sketch, *place), 1);
    self->turned = fmod(self->turned + remainder(angle - self->turned, 360), 360);
}

static bool read_angle(ArcTool *self, const char *text, BtVec3 *place, GError **error)
{
    BtSketch *sketch = &self->sketch;
    if (!bt_figure_read(sketch, text, BT_QUANTITY_ANGLE, &self->typed_angle, error))
        return false;
    if (self->typed_angle == 0 || fabs(self->typed_angle) > 360)
        return bt_fail(error, _("An arc turns by up to 360° either way, and not by 0°"));
    BtVec2 start = offset_of(sketch, sketch->points, 1), turn = bt_direction_at(self->typed_angle);
    *place = bt_figure_place_at(
        sketch, bt_vec2(start.x * turn.x - start.y * turn.y, start.x * turn.y + start.y * turn.x));
    return true;
}

/* The middle of the shorter arc of that radius, on the pointer's side of the chord. */
static bool read_radius(BtSketch *sketch, const char *text, BtVec3 *place, GError **error)
{
    double radius;
    if (!bt_figure_read(sketch, text, BT_QUANTITY_LENGTH, &radius, error))
        return false;
    BtVec2 half = bt_vec2_scale(offset_of(sketch, sketch->points, 1), 0.5);
    double reach = bt_figure_length(half);
    if (radius < reach)
        return bt_fail(error, _("The radius must be at least %s to reach both ends"),
                       bt_number_rounded(reach, 6).text);
    double rise = reach / (radius + sqrt(radius * radius - reach * reach));
    if (sketch->has_aim && bt_vec2_cross(half, bt_figure_offset_to(sketch, sketch->aim)) < 0)
        rise = -rise;
    *place = bt_figure_place_at(sketch, bt_vec2(half.x - half.y * rise, half.y + half.x * rise));
    return true;
}

static bool read_number(BtSketch *sketch, const char *text, BtVec3 *place, GError **error)
{
    if (bt_sketch_count(sketch) < 2)
        return false;
    return is_from_center(sketch) ? read_angle((ArcTool *)sketch, text, place, error)
                                  : read_radius(sketch, text, place, error);
}

static bool arc_call(const BtSketch *sketch, BtVec2 center, BtVec2 start, double angle, BtOpCall *call)
{
    *call = bt_figure_round_call(sketch, "arc", bt_figure_place_at(sketch, center));
    bt_op_call_set_number(call, "radius", bt_figure_length(start));
    bt_op_call_set_number(call, "start", bt_figure_angle(start));
    bt_op_call_set_number(call, "angle", angle);
    return true;
}

static bool make_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    const ArcTool *self = (const ArcTool *)sketch;
    if (points->len < 3)
        return false;
    BtVec2 second = offset_of(sketch, points, 1), third = offset_of(sketch, points, 2);
    if (is_from_center(sketch)) {
        bool by_angle = sketch->typed->len > 0 && bt_coordinates_are_bare(sketch->typed->str);
        return arc_call(sketch, bt_vec2(0, 0), second,
                        by_angle ? self->typed_angle : sweep_between(second, third, self->turned), call);
    }
    double area = bt_vec2_cross(third, second), a = bt_vec2_dot(third, third),
           b = bt_vec2_dot(second, second);
    if (!(fabs(area) > STRAIGHT * sqrt(a * b)))
        return false;
    BtVec2 center = {(a * second.y - b * third.y) / (2 * area), (b * third.x - a * second.x) / (2 * area)};
    BtVec2 start = bt_vec2_scale(center, -1);
    return arc_call(sketch, center, start, sweep_between(start, bt_vec2_sub(second, center), area), call);
}

static char *measure(const BtSketch *sketch, const BtObject *previewed)
{
    if (!previewed)
        return NULL;
    g_autofree char *radius = bt_sketch_length_text(sketch, bt_record_number(previewed->fields, "radius"));
    return g_strdup_printf("R %s  ∠ %s°", radius,
                           bt_number_rounded(bt_record_number(previewed->fields, "angle"), 4).text);
}

static const char *prompt(const BtSketch *sketch)
{
    int count = bt_sketch_count(sketch);
    if (count == 0)
        return is_from_center(sketch)
                   ? bt_figure_center_prompt()
                   : _("Click or drag from one end, or type x,y and Enter · Esc leaves the tool");
    if (count == 1)
        return is_from_center(sketch)
                   ? _("Place the start of the arc, or type a radius or @radius<angle · Shift steps the "
                       "angle")
                   : _("Place the other end, or type x,y or @length<angle · Shift steps the angle");
    return is_from_center(sketch)
               ? _("Go round either way and click the end, or type the angle · Shift steps the angle")
               : _("Click a point on the arc, or type its radius and Enter");
}

static void init(BtTool *tool)
{
    static const BtSketchKind kind = {.n_points = 3,
                                      .make_call = make_call,
                                      .prompt = prompt,
                                      .adjust = adjust,
                                      .read_number = read_number,
                                      .measure = measure,
                                      .draw = bt_figure_draw_spokes};
    bt_sketch_init(tool, &kind);
}

static const BtChoice from_choices[] = {{"center", N_("Centre")}, {"ends", N_("Ends")}, {NULL}};
static const BtParam params[] = {
    {"from", N_("From"), N_("Give the centre, the start and the end; or both ends and a point between them"),
     BT_ELEMENT_CHOICE, .choices = from_choices},
};
static const BtSchema options = BT_SCHEMA(NULL, params);

const BtToolClass bt_arc_tool = {
    .name = "arc",
    .label = N_("Draw Arc"),
    .help = N_("Click the centre, start and end of an exact arc, or its ends and a point on it"),
    .icon = "bt-arc-symbolic",
    .key = "a",
    .options = &options,
    .size = sizeof(ArcTool),
    .init = init,
    BT_SKETCH_METHODS,
};
