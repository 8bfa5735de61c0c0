#include "trace/channels.h"

#include "geom/srgb.h"
#include "shade/gauge.h"
#include "trace/dress.h"
#include "trace/jitter.h"

typedef struct {
    BtRay ray;
    BtRayHit hit;
} Glance;

static Glance glance_at(const BtShot *shot, const BtPixels *pixels, int index, BtVec2 within)
{
    Glance glance = {bt_projection_ray(&shot->projection,
                                       bt_vec2(pixels->x[index] + within.x, pixels->y[index] + within.y))};
    bt_world_intersect(shot->world,
                       &(BtProbe){glance.ray, shot->projection.parallel ? -INFINITY : 0, INFINITY}, 1,
                       &glance.hit);
    return glance;
}

static BtVec3 point_of(const Glance *glance)
{
    return bt_ray_at(glance->ray, glance->hit.distance);
}

static BtVec3 grey_of(double level)
{
    return bt_vec3(level, level, level);
}

static BtVec3 gauge_color(const BtShot *shot, const Glance *glance)
{
    const BtRayHit *hit = &glance->hit;
    const BtShape *shape = hit->body->shape;
    if (!shape->surface)
        return grey_of(bt_srgb_decode(BT_GAUGE_BLANK));
    BtDisplay display = {shot->channel, .gauge = shot->gauge};
    /* A sphere's hit has no parameters, and needs none for its curvature. */
    BtVec3 normal = shape->radius > 0 ? bt_vec3_unit(bt_vec3_sub(point_of(glance), shape->origin))
                                      : bt_vec3_scale(bt_surface_normal(shape->surface, hit->at.x, hit->at.y),
                                                      shape->flipped ? -1 : 1);
    bool is_curvature = display.channel == BT_CHANNEL_GAUSSIAN || display.channel == BT_CHANNEL_MEAN;
    double value =
        is_curvature ? bt_gauge_value(&display, shape, shape->radius > 0 ? bt_vec2(0.1, 0.4) : hit->at) : 0;
    return bt_gauge_color(&display, &shot->projection, normal, bt_vec3_scale(glance->ray.direction, -1),
                          value / display.gauge.range);
}

static BtVec3 shading_normal(const BtShot *shot, const Glance *glance)
{
    const BtRayHit *hit = &glance->hit;
    if (!hit->body->coat)
        return bt_vec3_scale(hit->normal, bt_vec3_dot(hit->normal, glance->ray.direction) < 0 ? 1 : -1);
    double width = bt_shot_cone(shot) * (shot->projection.parallel ? 1 : hit->distance);
    return bt_ray_hit_dress(hit, (BtRay){point_of(glance), glance->ray.direction}, width).normal;
}

static BtVec3 color_of(const BtShot *shot, const Glance *glance)
{
    if (!glance->hit.material)
        return grey_of(bt_channel_is_gauge(shot->channel) && !shot->transparent
                           ? bt_srgb_decode(BT_GAUGE_BACKGROUND)
                           : 0);
    if (bt_channel_is_gauge(shot->channel))
        return gauge_color(shot, glance);
    if (shot->channel == BT_CHANNEL_DEPTH)
        return grey_of(bt_depth_grey(shot->depths, bt_projection_depth(&shot->projection, point_of(glance))));
    return bt_vec3_add_scaled(grey_of(0.5), shading_normal(shot, glance), 0.5);
}

void bt_shot_sample_data(const BtShot *shot, const BtPixels *pixels, int sample, BtSamples *samples)
{
    for (int i = 0; i < pixels->count; i++) {
        Glance glance =
            glance_at(shot, pixels, i,
                      shot->n_samples == 1 ? bt_vec2(0.5, 0.5)
                                           : bt_jitter((int)pixels->x[i], (int)pixels->y[i], sample));
        BtVec3 color = color_of(shot, &glance);
        for (int channel = 0; channel < 3; channel++)
            samples->channels[channel][i] = (float)fmax(bt_vec3_get(color, channel), 0);
        samples->channels[3][i] = glance.hit.material || !shot->transparent;
    }
}

void bt_shot_measure(const BtShot *shot, const BtPixels *pixels, BtInterval *depths)
{
    for (int i = 0; i < pixels->count; i++) {
        Glance glance = glance_at(shot, pixels, i, bt_vec2(0.5, 0.5));
        if (glance.hit.material)
            *depths = bt_interval_add(*depths, bt_projection_depth(&shot->projection, point_of(&glance)));
    }
}
