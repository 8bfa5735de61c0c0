#include "trace/dress.h"

/* A grazing ray's footprint is no longer than this many widths. */
#define MOST_STRETCH 1e4

/* Gives the spot the smooth normal, and returns its place in the surface's domain. Shadow rays start from
 * above the corners' tangent planes, or the facets would shade each other. */
static BtVec2 smooth_triangle(const BtRayHit *hit, bool entering, BtSpot *spot, BtVec3 *lift)
{
    const double shares[] = {1 - hit->at.x - hit->at.y, hit->at.x, hit->at.y};
    double outward = hit->body->shape->flipped ? -1 : 1, side = entering ? outward : -outward;
    BtVec2 at = {0, 0};
    BtVec3 normal = {0, 0, 0};
    for (int k = 0; k < 3; k++) {
        const BtVertex *corner = &hit->body->relief->vertices[hit->corners[k]];
        double below = side * bt_vec3_dot(bt_vec3_sub(corner->point, spot->point), corner->normal);
        *lift = bt_vec3_add_scaled(*lift, corner->normal, side * shares[k] * MAX(below, 0));
        normal = bt_vec3_add_scaled(normal, corner->normal, outward * shares[k]);
        at = bt_vec2_add(at, bt_vec2_scale(corner->uv, shares[k]));
    }
    spot->normal = bt_vec3_unit(normal);
    return at;
}

static void set_footprint(BtSpot *spot, BtVec3 direction, double width)
{
    BtVec3 across = bt_vec3_cross(direction, spot->normal);
    across = bt_vec3_length(across) > 1e-6 ? bt_vec3_unit(across) : bt_vec3_perpendicular(spot->normal);
    spot->footprint[0] = bt_vec3_scale(across, width);
    spot->footprint[1] =
        bt_vec3_scale(bt_vec3_cross(spot->normal, across),
                      width * fmin(1 / fabs(bt_vec3_dot(direction, spot->normal)), MOST_STRETCH));
}

BtDress bt_ray_hit_dress(const BtRayHit *hit, BtRay arrival, double width)
{
    const BtShape *shape = hit->body->shape;
    /* A tube has no (u, v), so only the pattern shows on it. */
    const BtCoat *coat = shape->kind != BT_SHAPE_CURVE
                             ? hit->body->coat
                             : &(BtCoat){hit->body->material, .to_pattern = hit->body->coat->to_pattern};
    bool entering = bt_vec3_dot(hit->normal, arrival.direction) < 0;
    BtSpot spot = {arrival.origin, hit->normal};
    BtVec3 lift = {0, 0, 0};
    BtVec2 at = hit->corners ? smooth_triangle(hit, entering, &spot, &lift) : hit->at;
    set_footprint(&spot, arrival.direction, width);
    if (shape->kind == BT_SHAPE_PLANE)
        bt_spot_place_on_plane(&spot, shape, coat->material->texture_size);
    else if (bt_coat_has_maps(coat))
        bt_spot_place_on_surface(&spot, shape->surface, at);
    return (BtDress){bt_coat_color(coat, &spot),
                     bt_vec3_scale(bt_coat_normal(coat, &spot), entering ? 1 : -1), lift};
}
