#include "shade/gauge.h"

#include "geom/conic.h"
#include "geom/number.h"
#include "geom/sorting.h"
#include "geom/srgb.h"

#define DRAFT_RANGE 45
#define SAMPLES_IN_ALL 600
/* The share of the area that a range holds. */
#define HELD 0.8

typedef struct {
    double size, area; /* sorted by the first */
} Sample;

double bt_gauge_value(const BtDisplay *display, const BtShape *shape, BtVec2 at)
{
    double side = shape->flipped ? -1 : 1;
    if (display->channel == BT_CHANNEL_DRAFT)
        return bt_degrees(asin(CLAMP(
            side * bt_vec3_dot(bt_surface_normal(shape->surface, at.x, at.y), display->gauge.pull), -1, 1)));
    BtSurfaceCurvature curvature = bt_surface_curvature(shape->surface, at.x, at.y);
    return display->channel == BT_CHANNEL_GAUSSIAN ? curvature.gaussian : side * curvature.mean;
}

/* A round number, so that it holds still through small edits. */
static double suitable_range(const BtDisplay *display, const BtScene *scene)
{
    g_autoptr(GPtrArray) shapes = g_ptr_array_new();
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++)
        for (int k = 0; k < item->result->n_shapes && !item->hidden; k++)
            if (item->result->shapes[k].surface)
                g_ptr_array_add(shapes, (gpointer)&item->result->shapes[k]);
    if (shapes->len == 0)
        return 1;
    Sample samples[SAMPLES_IN_ALL];
    double area = 0;
    for (int i = 0; i < SAMPLES_IN_ALL; i++) {
        const BtShape *shape = shapes->pdata[(gsize)i * shapes->len / SAMPLES_IN_ALL];
        BtInterval us = bt_basis_domain(&shape->surface->basis[BT_U]),
                   vs = bt_basis_domain(&shape->surface->basis[BT_V]);
        BtVec2 at = {bt_interval_at(us, fmod(0.5 + i * 0.7548777, 1)),
                     bt_interval_at(vs, fmod(0.5 + i * 0.5698403, 1))};
        BtVec3 d[4];
        bt_surface_derivatives(shape->surface, at.x, at.y, 1, d);
        samples[i] = (Sample){fabs(bt_gauge_value(display, shape, at)),
                              bt_vec3_length(bt_vec3_cross(d[1], d[2])) * bt_interval_width(us) *
                                  bt_interval_width(vs)};
        area += samples[i].area;
    }
    qsort(samples, SAMPLES_IN_ALL, sizeof *samples, bt_compare_numbers);
    int last = 0;
    for (area *= HELD; last + 1 < SAMPLES_IN_ALL && area > samples[last].area; last++)
        area -= samples[last].area;
    double flat =
        pow(0.1 / fmax(bt_box_size(scene->hull), 1e-30), display->channel == BT_CHANNEL_GAUSSIAN ? 2 : 1);
    double least = 1.001 * fmax(samples[last].size, flat), power = pow(10, floor(log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

BtDisplay bt_display_gauged(BtDisplay display, const BtSettings *analysis, const BtScene *scene)
{
    const double *pull = bt_settings_get(analysis, &bt_analysis_schema, BT_ANALYSIS_PULL),
                 *range = bt_settings_given(analysis, BT_ANALYSIS_RANGE);
    display.gauge = (BtGauge){0};
    if (!bt_channel_is_gauge(display.channel))
        return display;
    display.gauge = (BtGauge){(int)bt_analysis_get(analysis, BT_ANALYSIS_STRIPES),
                              bt_analysis_get(analysis, BT_ANALYSIS_STRIPE_ANGLE), DRAFT_RANGE,
                              bt_vec3_unit(bt_vec3(pull[0], pull[1], pull[2]))};
    if (range)
        display.gauge.range = *range;
    else if (display.channel == BT_CHANNEL_GAUSSIAN || display.channel == BT_CHANNEL_MEAN)
        display.gauge.range = suitable_range(&display, scene);
    return display;
}

BtVec3 bt_gauge_axis(const BtDisplay *display, const BtProjection *projection)
{
    BtVec2 turn = bt_direction_at(display->gauge.stripe_angle);
    return display->channel == BT_CHANNEL_ZEBRA
               ? bt_vec3_add_scaled(bt_vec3_scale(projection->up, turn.x), projection->right, -turn.y)
               : display->gauge.pull;
}

BtVec3 bt_gauge_ramp(double share)
{
    BtVec3 middle = share < 0 ? bt_vec3(0.42, 0.72, 0.90) : bt_vec3(0.99, 0.72, 0.36),
           end = share < 0 ? bt_vec3(0.16, 0.33, 0.76) : bt_vec3(0.84, 0.20, 0.15);
    double size = fabs(share);
    return size > 1     ? bt_vec3_scale(end, 0.5)
           : size > 0.5 ? bt_vec3_lerp(middle, end, 2 * size - 1)
                        : bt_vec3_lerp(bt_vec3(0.97, 0.97, 0.95), middle, 2 * size);
}

BtVec3 bt_gauge_color(const BtDisplay *display, const BtProjection *projection, BtVec3 outside, BtVec3 view,
                      double share)
{
    BtVec3 axis = bt_gauge_axis(display, projection), color;
    double facing = bt_vec3_dot(outside, view);
    if (display->channel == BT_CHANNEL_ZEBRA) {
        double latitude =
            asin(CLAMP(bt_vec3_dot(bt_vec3_sub(bt_vec3_scale(outside, 2 * facing), view), axis), -1, 1));
        color = sin(2 * display->gauge.stripes * latitude) > 0 ? bt_vec3(0.98, 0.98, 0.98)
                                                               : bt_vec3(0.1, 0.1, 0.12);
    } else {
        color = bt_gauge_ramp(display->channel == BT_CHANNEL_DRAFT
                                  ? bt_degrees(asin(CLAMP(bt_vec3_dot(outside, axis), -1, 1))) /
                                        display->gauge.range
                                  : share);
    }
    /* A little shading shows the form. */
    color = bt_vec3_scale(color, 0.8 + 0.2 * fabs(facing));
    return bt_srgb_decode_color(color);
}

char *bt_gauge_text(BtChannel channel, double value, BtUnits units)
{
    BtNumberText number = bt_number_rounded(value, 3);
    return channel == BT_CHANNEL_DRAFT ? g_strconcat(number.text, "°", NULL)
                                       : g_strconcat(number.text, " /", bt_units_choices[units].word,
                                                     channel == BT_CHANNEL_GAUSSIAN ? "²" : "", NULL);
}
