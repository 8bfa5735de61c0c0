#include "trace/contact.h"

/* A grazing ray's footprint is no longer than this many widths. */
#define MOST_STRETCH 1e4

/* Gives the spot the smooth normal, and returns its place in the surface's domain. Shadow rays start from
 * above the corners' tangent planes, or the facets would shade each other. */
static BtVec2 smooth_triangle(const BtRayHit *hit, BtSpot *spot, BtContact *contact)
{
    const double shares[] = {1 - hit->at.x - hit->at.y, hit->at.x, hit->at.y};
    double outward = hit->body->shape->flipped ? -1 : 1, side = contact->entering ? outward : -outward;
    BtVec2 at = {0, 0};
    BtVec3 normal = {0, 0, 0};
    for (int k = 0; k < 3; k++) {
        const BtVertex *corner = &hit->body->relief->vertices[hit->corners[k]];
        double below = side * bt_vec3_dot(bt_vec3_sub(corner->point, spot->point), corner->normal);
        contact->lift = bt_vec3_add_scaled(contact->lift, corner->normal, side * shares[k] * MAX(below, 0));
        normal = bt_vec3_add_scaled(normal, corner->normal, outward * shares[k]);
        at = bt_vec2_add(at, bt_vec2_scale(corner->uv, shares[k]));
    }
    spot->normal = bt_vec3_unit(normal);
    return at;
}

static void set_footprint(BtSpot *spot, BtVec3 direction, double width)
{
    BtVec3 across = bt_vec3_cross(direction, spot->normal);
    across = bt_vec3_length(across) > 1e-9 ? bt_vec3_unit(across) : bt_vec3_perpendicular(spot->normal);
    spot->footprint[0] = bt_vec3_scale(across, width);
    spot->footprint[1] =
        bt_vec3_scale(bt_vec3_cross(spot->normal, across),
                      width * fmin(1 / fabs(bt_vec3_dot(direction, spot->normal)), MOST_STRETCH));
}

/* Sets the normal, and returns the colour. */
static BtVec3 apply_coat(BtContact *contact)
{
    const BtRayHit *hit = contact->hit;
    const BtShape *shape = hit->body->shape;
    /* A tube has no (u, v), so only the pattern shows on it. */
    const BtCoat *coat = shape->kind != BT_SHAPE_CURVE
                             ? hit->body->coat
                             : &(BtCoat){hit->material, .to_pattern = hit->body->coat->to_pattern};
    BtSpot spot = {contact->point, hit->normal};
    BtVec2 at = hit->corners ? smooth_triangle(hit, &spot, contact) : hit->at;
    set_footprint(&spot, contact->direction, contact->path.width);
    if (shape->kind == BT_SHAPE_PLANE)
        bt_spot_place_on_plane(&spot, shape, coat->material->texture_size);
    else if (bt_coat_has_maps(coat))
        bt_spot_place_on_surface(&spot, shape->surface, at);
    contact->normal = bt_vec3_scale(bt_coat_normal(coat, &spot), contact->entering ? 1 : -1);
    return bt_coat_color(coat, &spot);
}

void bt_contact_init(BtContact *contact, const BtWorld *world, const BtPath *path, BtRay ray,
                     const BtRayHit *hit)
{
    contact->path = *path;
    contact->path.width += path->spread * hit->distance;
    contact->hit = hit;
    contact->point = bt_ray_at(ray, hit->distance);
    contact->direction = ray.direction;
    contact->entering = bt_vec3_dot(hit->normal, ray.direction) < 0;
    contact->normal = bt_vec3_scale(hit->normal, contact->entering ? 1 : -1);
    contact->clear = bt_vec3_scale(contact->normal, hit->clearance);
    contact->lift = contact->color = contact->unshadowed = bt_vec3(0, 0, 0);
    BtVec3 color = hit->body->coat ? apply_coat(contact) : hit->material->diffuse;
    contact->finish = bt_lighting_finish(hit->material, color, &world->scene->render.terms);
}

bool bt_contact_init_ground(BtContact *contact, const BtWorld *world, const BtPath *path,
                            const BtProbe *probe)
{
    double distance = (world->ground - probe->ray.origin.z) / probe->ray.direction.z;
    if (!(probe->ray.direction.z < 0 && distance > probe->near && isfinite(distance)))
        return false;
    *contact = (BtContact){
        .path = *path,
        .point = bt_ray_at(probe->ray, distance),
        .direction = probe->ray.direction,
        .normal = {0, 0, 1},
        .finish = {.ambient = {BT_AMBIENT_SHARE, BT_AMBIENT_SHARE, BT_AMBIENT_SHARE}, .diffuse = {1, 1, 1}},
    };
    contact->path.width += path->spread * distance;
    return true;
}

double bt_contact_curvature(const BtContact *contact)
{
    const BtShape *shape = contact->hit->body->shape;
    if (shape->radius > 0)
        return 1 / shape->radius;
    if (!contact->hit->leaf)
        return 0;
    BtSurfaceCurvature bend = bt_surface_curvature(shape->surface, contact->hit->at.x, contact->hit->at.y);
    double greatest = fabs(bend.mean) + sqrt(fmax(bend.mean * bend.mean - bend.gaussian, 0));
    return isfinite(greatest) ? greatest : 0;
}
