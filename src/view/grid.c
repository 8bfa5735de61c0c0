#include "view/grid.h"

#include "view/navigate.h"

#define LEAST_CANVAS_PIXELS 10
#define LEAST_GROUND_PIXELS 24
#define GROUND_STEPS 30

BtGridSpacing bt_grid_spacing(double least)
{
    double power = pow(10, floor(log10(least)));
    if (least <= power)
        return (BtGridSpacing){power, 5};
    if (least <= 2 * power)
        return (BtGridSpacing){2 * power, 5};
    return least <= 5 * power ? (BtGridSpacing){5 * power, 2} : (BtGridSpacing){10 * power, 5};
}

static BtGridSpacing spacing_in_steps(double least, double chosen)
{
    if (chosen <= 0)
        return bt_grid_spacing(least);
    BtGridSpacing spacing = bt_grid_spacing(fmax(least / chosen, 1));
    spacing.step *= chosen;
    return spacing;
}

BtGridSpacing bt_grid_spacing_for_pixel(double pixel, double chosen)
{
    return spacing_in_steps(pixel * LEAST_CANVAS_PIXELS, chosen);
}

/* Lines along the axis `along`, at each step of the axis `across`. */
static void add_lines(BtDisplayList *list, BtGridSpacing spacing, int along, BtInterval length, int across,
                      BtInterval width)
{
    double first = ceil(width.min / spacing.step);
    int count = (int)(floor(width.max / spacing.step) - first) + 1;
    for (int i = 0; i < count; i++) {
        double index = first + i;
        BtStyle style = fmod(index, spacing.major) == 0 ? BT_STYLE_GRID_MAJOR : BT_STYLE_GRID;
        BtVec3 base = bt_vec3_scale(bt_vec3_axis(across), index * spacing.step);
        bt_display_list_add_line(list, index == 0 ? (BtStyle)(BT_STYLE_AXIS_X + along) : style,
                                 bt_vec3_add_scaled(base, bt_vec3_axis(along), length.min),
                                 bt_vec3_add_scaled(base, bt_vec3_axis(along), length.max));
    }
}

static void add_grid(BtDisplayList *list, BtGridSpacing spacing, BtPlane plane, BtVec3 center, BtVec2 reach)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    double x = bt_vec3_get(center, axes.right), y = bt_vec3_get(center, axes.up);
    BtInterval wide = {x - reach.x, x + reach.x}, high = {y - reach.y, y + reach.y};
    add_lines(list, spacing, axes.right, wide, axes.up, high);
    add_lines(list, spacing, axes.up, high, axes.right, wide);
}

void bt_grid_add_canvas(BtDisplayList *list, const BtProjection *projection, BtPlane plane, double chosen)
{
    /* A pixel past the edges, where a line can still show. */
    BtVec2 reach =
        bt_vec2_scale(bt_vec2(projection->width + 2, projection->height + 2), projection->pixel / 2);
    add_grid(list, bt_grid_spacing_for_pixel(projection->pixel, chosen), plane, projection->eye, reach);
}

BtGridSpacing bt_grid_spacing_for_ground(const BtProjection *projection, BtVec3 target, double chosen)
{
    double pixel = bt_projection_pixel_size(projection, bt_projection_depth(projection, target));
    return spacing_in_steps(pixel * MAX(LEAST_GROUND_PIXELS, projection->height / 16), chosen);
}

void bt_grid_add_ground(BtDisplayList *list, const BtProjection *projection, BtVec3 target, double chosen)
{
    BtGridSpacing spacing = bt_grid_spacing_for_ground(projection, target, chosen);
    double reach = GROUND_STEPS * spacing.step;
    add_grid(list, spacing, BT_PLANE_TOP, target, bt_vec2(reach, reach));
}
