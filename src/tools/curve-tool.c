/* The tools that draw a path by clicking its points: Bézier, B-spline, through points, and lines. */
#include <glib/gi18n-lib.h>

#include "tools/sketch.h"

static bool continue_call(const BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    *call = bt_sketch_continue_call(sketch);
    bt_record_take(call->args, "points", bt_sketch_places(points, 1));
    return true;
}

static bool points_call(const char *operation, const GArray *points, const char *closing_flag, BtOpCall *call)
{
    *call = bt_op_call(operation, NULL);
    bt_record_take(call->args, "points", bt_sketch_places(points, 0));
    if (closing_flag)
        bt_op_call_set_number(call, closing_flag, true);
    return true;
}

static const char *further_prompt(void)
{
    return _("Click the next point, or type x,y or @length<angle · Enter finishes · Backspace takes back");
}

static const char *control_prompt(const BtSketch *sketch)
{
    return bt_sketch_count(sketch) > 0
               ? further_prompt()
               : _("Click the first control point, or type x,y and Enter · Esc leaves the tool");
}

static const char *point_prompt(const BtSketch *sketch)
{
    return bt_sketch_count(sketch) > 0
               ? further_prompt()
               : _("Click the first point, or type x,y and Enter · Esc leaves the tool");
}

/* A Bézier curve closes by ending where it began. */
static bool bezier_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    if (bt_sketch_continues(sketch))
        return continue_call(sketch, points, call);
    g_autoptr(GArray) polygon = g_array_copy((GArray *)points);
    g_array_append_vals(polygon, points->data, sketch->closes);
    points_call("curve", polygon, NULL, call);
    bt_op_call_set_number(call, "degree", polygon->len - 1);
    return true;
}

static bool is_one_piece(const BtObject *object, const BtCurve *curve)
{
    return object->type == &bt_curve_type && curve->basis.degree > 1 &&
           bt_basis_count_nodes(&curve->basis) == 2;
}

static const char *bezier_limit(const BtSketch *sketch)
{
    return !bt_sketch_continues(sketch) && bt_sketch_count(sketch) > BT_MAX_DEGREE
               ? _("A Bézier curve has at most 33 points; a B-spline can have more")
               : NULL;
}

static void bezier_init(BtTool *tool)
{
    static const BtSketchKind kind = {.least_to_close = 3,
                                      .make_call = bezier_call,
                                      .prompt = control_prompt,
                                      .continues = is_one_piece,
                                      .limit = bezier_limit};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_bezier_tool = {
    .name = "bezier",
    .label = N_("Draw Bézier Curve"),
    .help = N_("Click the control points of one Bézier curve; each raises its degree"),
    .icon = "bt-bezier-symbolic",
    .key = "b",
    .size = sizeof(BtSketch),
    .init = bezier_init,
    BT_SKETCH_METHODS,
};

static const BtParam degree_params[] = {
    {"degree", N_("Degree"), N_("The degree of the curve, once it has enough points"), BT_ELEMENT_INTEGER,
     .fallback = {3}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE},
};
static const BtSchema degree_options = BT_SCHEMA(NULL, degree_params);

static bool bspline_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    if (bt_sketch_continues(sketch))
        return continue_call(sketch, points, call);
    points_call("curve", points, sketch->closes ? "periodic" : NULL, call);
    bt_op_call_set_number(call, "degree",
                          MIN(bt_record_integer(sketch->tool.options, "degree"), (int)points->len - 1));
    return true;
}

/* Running on smoothly would cost a pen's path its nodes. */
static bool is_bspline(const BtObject *object, G_GNUC_UNUSED const BtCurve *curve)
{
    return object->type == &bt_curve_type && bt_nodes_of(object).count == 0 && curve->basis.degree > 1;
}

static void bspline_init(BtTool *tool)
{
    static const BtSketchKind kind = {
        .least_to_close = 3, .make_call = bspline_call, .prompt = control_prompt, .continues = is_bspline};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_bspline_tool = {
    .name = "bspline",
    .label = N_("Draw B-Spline Curve"),
    .help = N_("Click the control points of a B-spline; each shapes only the part near it"),
    .icon = "bt-bspline-symbolic",
    .key = "c",
    .options = &degree_options,
    .size = sizeof(BtSketch),
    .init = bspline_init,
    BT_SKETCH_METHODS,
};

static bool through_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    if (bt_sketch_continues(sketch))
        return continue_call(sketch, points, call);
    points_call("interpolate", points, sketch->closes ? "closed" : NULL, call);
    bt_op_call_set_number(call, "degree", bt_record_integer(sketch->tool.options, "degree"));
    return true;
}

static bool is_interpolated(const BtObject *object, G_GNUC_UNUSED const BtCurve *curve)
{
    return object->type == &bt_interpolate_type;
}

static void through_init(BtTool *tool)
{
    static const BtSketchKind kind = {
        .least_to_close = 3, .make_call = through_call, .prompt = point_prompt, .continues = is_interpolated};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_through_tool = {
    .name = "interpolate",
    .label = N_("Draw Curve Through Points"),
    .help = N_("Click points that a smooth curve passes through; they stay its handles"),
    .icon = "bt-through-symbolic",
    .key = "i",
    .options = &degree_options,
    .size = sizeof(BtSketch),
    .init = through_init,
    BT_SKETCH_METHODS,
};

static bool line_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    if (bt_sketch_continues(sketch))
        return continue_call(sketch, points, call);
    if (points->len > 2)
        return points_call("polyline", points, sketch->closes ? "closed" : NULL, call);
    *call = bt_op_call("line", NULL);
    bt_op_call_set_vector(call, "from", bt_sketch_point(points, 0)->at);
    bt_op_call_set_vector(call, "to", bt_sketch_point(points, 1)->at);
    return true;
}

static bool is_polyline(const BtObject *object, const BtCurve *curve)
{
    return object->type == &bt_curve_type && curve->basis.degree == 1;
}

static const char *line_prompt(const BtSketch *sketch)
{
    return bt_sketch_count(sketch) > 0 ? _("Click the next corner, or type a length, x,y or @length<angle · "
                                           "Shift steps the angle · Enter finishes")
                                       : point_prompt(sketch);
}

static void line_init(BtTool *tool)
{
    static const BtSketchKind kind = {.least_to_close = 3,
                                      .drag_finishes = true,
                                      .make_call = line_call,
                                      .prompt = line_prompt,
                                      .continues = is_polyline};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_line_tool = {
    .name = "line",
    .label = N_("Draw Line or Polyline"),
    .help = N_("Drag out one straight line, or click the corners of a polyline"),
    .icon = "bt-line-symbolic",
    .key = "l",
    .starts_group = true,
    .size = sizeof(BtSketch),
    .init = line_init,
    BT_SKETCH_METHODS,
};
