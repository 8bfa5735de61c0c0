#include "tools/figure.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/quantity.h"

BtVec3 bt_figure_origin(const BtSketch *sketch)
{
    return *bt_sketch_anchor(sketch);
}

BtVec2 bt_figure_offset_to(const BtSketch *sketch, BtVec3 place)
{
    return bt_sketch_flatten(sketch, bt_vec3_sub(place, bt_figure_origin(sketch)));
}

BtVec3 bt_figure_place_at(const BtSketch *sketch, BtVec2 offset)
{
    BtDrawingAxes axes = bt_drawing_axes(sketch->plane);
    return bt_vec3_add_scaled(bt_vec3_add_scaled(bt_figure_origin(sketch), axes.right, offset.x), axes.up,
                              offset.y);
}

double bt_figure_tidy(double number)
{
    return bt_number_round(number, 13);
}

double bt_figure_length(BtVec2 offset)
{
    return bt_figure_tidy(hypot(offset.x, offset.y));
}

double bt_figure_angle(BtVec2 offset)
{
    return bt_figure_tidy(bt_degrees(atan2(offset.y, offset.x)));
}

BtOpCall bt_figure_round_call(const BtSketch *sketch, const char *operation, BtVec3 center)
{
    BtOpCall call = bt_op_call(operation, NULL);
    bt_op_call_set_vector(&call, "center", center);
    bt_op_call_set_vector(&call, "normal",
                          bt_vec3_add(bt_drawing_axes(sketch->plane).normal, bt_vec3(0, 0, 0)));
    if (bt_schema_find(&call.operation->schema, "x-axis"))
        bt_op_call_set_vector(&call, "x-axis", bt_drawing_axes(sketch->plane).right);
    return call;
}

bool bt_figure_read(const BtSketch *sketch, const char *text, BtQuantity quantity, double *number,
                    GError **error)
{
    return bt_quantity_parse(text, quantity, sketch->tool.editor->committed->document->units, number, error);
}

void bt_figure_draw_spokes(const BtSketch *sketch, BtDisplayList *list)
{
    int count = bt_sketch_count(sketch);
    for (int i = 1; i < count; i++)
        bt_display_list_add_line(list, BT_STYLE_GUIDE, bt_figure_origin(sketch),
                                 bt_sketch_point(sketch->points, i)->at);
    if (count > 0 && sketch->has_next)
        bt_display_list_add_line(list, BT_STYLE_GUIDE, bt_figure_origin(sketch), sketch->next);
    for (int i = 0; i < count; i++)
        bt_display_list_add_marker(list, BT_STYLE_POINT, bt_sketch_point(sketch->points, i)->at);
}

const char *bt_figure_center_prompt(void)
{
    return _("Click or drag from the centre, or type x,y and Enter · Esc leaves the tool");
}

void bt_figure_round_radius(BtSketch *sketch, const BtPointer *pointer, BtVec3 *place)
{
    BtVec2 offset = bt_figure_offset_to(sketch, *place);
    double radius = bt_figure_length(offset);
    if (!sketch->unsnapped || radius == 0)
        return;
    double pixel =
        bt_projection_pixel_size(&pointer->projection, bt_projection_depth(&pointer->projection, *place));
    *place = bt_figure_place_at(
        sketch, bt_vec2_scale(offset, bt_round_to_pixel(bt_vec3(radius, 0, 0), pixel).x / radius));
}
