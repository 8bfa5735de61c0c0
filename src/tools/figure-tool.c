/* The tools that draw a figure from two points: rectangle, ellipse, circle and polygon. */
#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/figure.h"
#include "tools/snapping.h"

static BtVec3 square_corner(const BtSketch *sketch, BtVec2 toward, double side)
{
    return bt_figure_place_at(sketch, bt_vec2(toward.x < 0 ? -side : side, toward.y < 0 ? -side : side));
}

static void keep_square(BtSketch *sketch, const BtPointer *pointer, BtVec3 *place)
{
    BtVec3 free;
    if (!pointer->shift && !pointer->control)
        return;
    /* Not from `place`, which Shift has turned to a step of angle. */
    BtVec2 offset = bt_figure_offset_to(
        sketch, bt_pointer_place_at(pointer, bt_figure_origin(sketch), &free) ? free : *place);
    *place = square_corner(sketch, offset, fmax(fabs(offset.x), fabs(offset.y)));
    bt_snap_end(sketch->tool.editor);
}

static bool read_side(BtSketch *sketch, const char *text, BtVec3 *place, GError **error)
{
    double side;
    if (!bt_figure_read(sketch, text, BT_QUANTITY_LENGTH, &side, error))
        return false;
    *place = square_corner(sketch, sketch->has_aim ? bt_figure_offset_to(sketch, sketch->aim) : bt_vec2(1, 1),
                           side);
    return true;
}

static char *size_text(const BtSketch *sketch, const char *prefix, double scale)
{
    BtVec2 size = bt_vec2_scale(bt_figure_offset_to(sketch, sketch->next), scale);
    g_autofree char *height = bt_sketch_length_text(sketch, fabs(size.y));
    return g_strconcat(prefix, bt_number_rounded(fabs(size.x), 5).text, " × ", height, NULL);
}

static bool is_centered(const BtSketch *sketch)
{
    return bt_record_flag(sketch->tool.options, "centered");
}

static bool rectangle_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    BtVec3 to = bt_sketch_point(points, 1)->at;
    *call = bt_op_call("rectangle", NULL);
    bt_op_call_set_vector(call, "from",
                          is_centered(sketch)
                              ? bt_figure_place_at(sketch, bt_vec2_scale(bt_figure_offset_to(sketch, to), -1))
                              : bt_figure_origin(sketch));
    bt_op_call_set_vector(call, "to", to);
    bt_op_call_set_word(call, "plane", bt_plane_choices[sketch->plane].word);
    return true;
}

static char *rectangle_measure(const BtSketch *sketch, const BtObject *previewed)
{
    return previewed ? size_text(sketch, "", is_centered(sketch) ? 2 : 1) : NULL;
}

static const char *rectangle_prompt(const BtSketch *sketch)
{
    if (is_centered(sketch))
        return bt_sketch_count(sketch) == 0
                   ? bt_figure_center_prompt()
                   : _("Place a corner, or type it as @x,y from the centre · Shift makes a square");
    return bt_sketch_count(sketch) == 0
               ? _("Click or drag from a corner, or type x,y and Enter · Esc leaves the tool")
               : _("Place the opposite corner, or type @width,height · Shift makes a square");
}

static void rectangle_init(BtTool *tool)
{
    static const BtSketchKind kind = {.n_points = 2,
                                      .make_call = rectangle_call,
                                      .prompt = rectangle_prompt,
                                      .adjust = keep_square,
                                      .read_number = read_side,
                                      .measure = rectangle_measure,
                                      .draw = bt_figure_draw_spokes};
    bt_sketch_init(tool, &kind);
}

static const BtParam rectangle_params[] = {
    {"centered", N_("From Centre"), N_("The first point is the centre, and not a corner"), BT_ELEMENT_FLAG},
};
static const BtSchema rectangle_options = BT_SCHEMA(NULL, rectangle_params);

const BtToolClass bt_rectangle_tool = {
    .name = "rectangle",
    .label = N_("Draw Rectangle"),
    .help = N_("Drag or click from one corner to the opposite one"),
    .icon = "bt-rectangle-symbolic",
    .key = "q",
    .options = &rectangle_options,
    .size = sizeof(BtSketch),
    .init = rectangle_init,
    BT_SKETCH_METHODS,
};

static bool ellipse_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    BtVec2 corner = bt_figure_offset_to(sketch, bt_sketch_point(points, 1)->at);
    *call = bt_figure_round_call(sketch, "ellipse", bt_figure_origin(sketch));
    bt_record_take(
        call->args, "radii",
        bt_value_new_numbers((double[]){bt_figure_tidy(fabs(corner.x)), bt_figure_tidy(fabs(corner.y))}, 2));
    return true;
}

static char *ellipse_measure(const BtSketch *sketch, const BtObject *previewed)
{
    return previewed ? size_text(sketch, "R ", 1) : NULL;
}

static const char *ellipse_prompt(const BtSketch *sketch)
{
    return bt_sketch_count(sketch) == 0
               ? bt_figure_center_prompt()
               : _("Place a corner of its box, or type both radii as @40,25 · Shift makes it round");
}

static void ellipse_init(BtTool *tool)
{
    static const BtSketchKind kind = {.n_points = 2,
                                      .make_call = ellipse_call,
                                      .prompt = ellipse_prompt,
                                      .adjust = keep_square,
                                      .read_number = read_side,
                                      .measure = ellipse_measure,
                                      .draw = bt_figure_draw_spokes};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_ellipse_tool = {
    .name = "ellipse",
    .label = N_("Draw Ellipse"),
    .help = N_("Drag or click from the centre of an exact ellipse to a corner of its box"),
    .icon = "bt-ellipse-symbolic",
    .key = "e",
    .size = sizeof(BtSketch),
    .init = ellipse_init,
    BT_SKETCH_METHODS,
};

static bool circle_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    *call = bt_figure_round_call(sketch, "circle", bt_figure_origin(sketch));
    bt_op_call_set_number(call, "radius",
                          bt_figure_length(bt_figure_offset_to(sketch, bt_sketch_point(points, 1)->at)));
    return true;
}

static char *circle_measure(const BtSketch *sketch, const BtObject *previewed)
{
    if (!previewed)
        return NULL;
    double radius = bt_record_number(previewed->fields, "radius");
    g_autofree char *half = bt_sketch_length_text(sketch, radius),
                    *whole = bt_sketch_length_text(sketch, 2 * radius);
    return g_strdup_printf("R %s  Ø %s", half, whole);
}

static const char *circle_prompt(const BtSketch *sketch)
{
    return bt_sketch_count(sketch) == 0 ? bt_figure_center_prompt()
                                        : _("Place a point on the circle, or type its radius and Enter");
}

static void circle_init(BtTool *tool)
{
    static const BtSketchKind kind = {.n_points = 2,
                                      .make_call = circle_call,
                                      .prompt = circle_prompt,
                                      .adjust = bt_figure_round_radius,
                                      .measure = circle_measure,
                                      .draw = bt_figure_draw_spokes};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_circle_tool = {
    .name = "circle",
    .label = N_("Draw Circle"),
    .help = N_("Drag or click from the centre of an exact circle to its edge"),
    .icon = "bt-circle-symbolic",
    .key = "o",
    .size = sizeof(BtSketch),
    .init = circle_init,
    BT_SKETCH_METHODS,
};

static bool polygon_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    BtVec2 corner = bt_figure_offset_to(sketch, bt_sketch_point(points, 1)->at);
    *call = bt_figure_round_call(sketch, "polygon", bt_figure_origin(sketch));
    bt_op_call_set_number(call, "radius", bt_figure_length(corner));
    bt_op_call_set_number(call, "start", bt_figure_angle(corner));
    bt_op_call_set_number(call, "sides", bt_record_integer(sketch->tool.options, "sides"));
    return true;
}

static const char *polygon_prompt(const BtSketch *sketch)
{
    return bt_sketch_count(sketch) == 0
               ? bt_figure_center_prompt()
               : _("Place a corner, or type a radius or @radius<angle · Shift steps the angle");
}

static void polygon_init(BtTool *tool)
{
    static const BtSketchKind kind = {.n_points = 2,
                                      .make_call = polygon_call,
                                      .prompt = polygon_prompt,
                                      .adjust = bt_figure_round_radius,
                                      .draw = bt_figure_draw_spokes};
    bt_sketch_init(tool, &kind);
}

static const BtParam polygon_params[] = {
    {"sides", N_("Sides"), N_("The number of its sides"), BT_ELEMENT_INTEGER, .fallback = {6},
     .range = BT_RANGE_BETWEEN, .min = 3, .max = 10000},
};
static const BtSchema polygon_options = BT_SCHEMA(NULL, polygon_params);

const BtToolClass bt_polygon_tool = {
    .name = "polygon",
    .label = N_("Draw Polygon"),
    .help = N_("Drag or click from the centre of a regular polygon to one of its corners"),
    .icon = "bt-polygon-symbolic",
    .key = "y",
    .options = &polygon_options,
    .size = sizeof(BtSketch),
    .init = polygon_init,
    BT_SKETCH_METHODS,
};
