/* The mirrored and the refracted ray that go on from a contact. */
#pragma once

#include "trace/contact.h"

#define BT_LEAST_WEIGHT (1.0 / 1024)

/* The ray leaves on the side that it came from if `side` is 1, and on the other if it is −1. False if it
 * would count for too little. */
static inline bool bt_contact_send(const BtContact *contact, const BtWorld *world, double side,
                                   BtVec3 direction, BtVec3 share, BtProbe *probe, BtPath *path)
{
    BtVec3 weight = bt_vec3_mul(contact->path.weight, share);
    if (MAX(MAX(weight.x, weight.y), weight.z) < BT_LEAST_WEIGHT)
        return false;
    *path = contact->path;
    path->weight = weight;
    path->bounces++;
    if (world->filters)
        path->spread += (side > 0 ? 2 : 0.5) * path->width * bt_contact_curvature(contact);
    /* A bumped normal can send the ray to the wrong side. */
    double rise = bt_vec3_dot(direction, contact->hit->normal);
    if ((contact->entering ? side : -side) * rise < 0)
        direction = bt_vec3_add_scaled(direction, contact->hit->normal, -2 * rise);
    /* Rounding must not grow from bounce to bounce. */
    *probe =
        (BtProbe){{bt_vec3_add_scaled(contact->point, contact->clear, side), bt_vec3_renormalized(direction)},
                  0,
                  INFINITY,
                  contact->hit->leaf};
    return true;
}

/* Writes up to two probes and paths, and returns how many. `kept` gets the share of the contact's own colour.
 */
static inline int bt_contact_branch(const BtContact *contact, const BtWorld *world, BtProbe *probes,
                                    BtPath *paths, double *kept)
{
    const BtRenderSettings *settings = &world->scene->render;
    /* A bumped normal can also face away from the ray. */
    double away = bt_vec3_dot(contact->normal, contact->direction);
    BtVec3 normal =
        away > 0 ? bt_vec3_add_scaled(contact->normal, contact->direction, -2 * away) : contact->normal;
    BtScatter scatter =
        bt_lighting_scatter(contact->hit->material, contact->direction, normal, contact->entering);
    double rest = *kept = 1 - scatter.fresnel, passed = rest * scatter.transparency;
    int count = 0;
    if (contact->path.bounces == settings->bounces)
        return 0;
    if (settings->terms.reflection && scatter.fresnel + scatter.reflectivity > 0)
        count +=
            bt_contact_send(contact, world, 1, scatter.mirrored,
                            bt_vec3_add_scaled(bt_vec3(scatter.fresnel, scatter.fresnel, scatter.fresnel),
                                               contact->finish.tint, rest * scatter.reflectivity),
                            probes, paths);
    if (settings->terms.refraction && passed > 0)
        count += bt_contact_send(contact, world, -1, scatter.refracted, bt_vec3(passed, passed, passed),
                                 probes + count, paths + count);
    return count;
}
