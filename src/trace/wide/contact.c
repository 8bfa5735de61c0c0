#include "trace/wide/contact.h"

#include "trace/dress.h"

BT_INLINE BtFinishes finishes_of(const BtLook *look)
{
    const BtMaterial *material = look->material;
    const BtFinish *finish = &look->finish;
    return (BtFinishes){{bt_vecs(finish->ambient), bt_vecs(finish->diffuse), bt_vecs(finish->specular),
                         bt_vecs(finish->tint), bt_reals(finish->shininess), bt_reals(material->reflectivity),
                         bt_reals(material->transparency), bt_reals(material->ior),
                         bt_reals(material->fresnel)}};
}

static void dress_lanes(BtContacts *contacts, const BtSight *sight, unsigned lanes)
{
    const BtHits *hits = contacts->hits;
    BT_EACH_LANE (lane, lanes) {
        BtRayHit hit = {.normal = bt_vecs_get(&hits->normal, lane),
                        .body = hits->bodies[lane],
                        .at = hits->at[lane],
                        .corners = hits->corners[lane]};
        BtRay arrival = {bt_sight_point(sight, &contacts->point, lane),
                         bt_vecs_get(&contacts->direction, lane)};
        BtDress dress = bt_ray_hit_dress(&hit, arrival, contacts->width[lane]);
        BtFinish finish =
            bt_lighting_finish(hit.body->material, dress.color, &sight->world->scene->render.terms);
        bt_vecs_set(&contacts->normal, lane, dress.normal);
        bt_vecs_set(&contacts->origin, lane, bt_vec3_add(bt_vecs_get(&contacts->origin, lane), dress.lift));
        bt_vecs_set(&contacts->finish.ambient, lane, finish.ambient);
        bt_vecs_set(&contacts->finish.diffuse, lane, finish.diffuse);
        bt_vecs_set(&contacts->finish.specular, lane, finish.specular);
        bt_vecs_set(&contacts->finish.tint, lane, finish.tint);
    }
}

bool bt_contacts_init(BtContacts *contacts, const BtSight *sight, const BtRays *rays, const BtPaths *paths,
                      const BtHits *hits)
{
    contacts->live = bt_at_most(bt_reals(0), hits->look) & bt_equal(hits->distance, hits->distance);
    unsigned lanes = bt_mask_bits(contacts->live);
    if (!lanes)
        return false;
    contacts->hits = hits;
    contacts->point = hits->point;
    contacts->direction = rays->direction;
    contacts->normal = bt_vecs_signed(hits->normal, -bt_vecs_dot(hits->normal, rays->direction));
    contacts->origin = bt_vecs_add_scaled(hits->point, contacts->normal, hits->clearance);
    contacts->leaf = hits->leaf;
    contacts->width = paths->width + paths->spread * hits->distance;

    /* One look at a time; most packets have only one. */
    unsigned coated = 0;
    for (unsigned left = lanes; left;) {
        BtReal index = hits->look[__builtin_ctz(left)];
        const BtLook *look = &sight->world->looks[(int)index];
        BtMask alike = bt_equal(hits->look, bt_reals(index));
        if (left == lanes) {
            contacts->finish = finishes_of(look);
        } else {
            BtFinishes finish = finishes_of(look);
            for (gsize i = 0; i < G_N_ELEMENTS(finish.members); i++)
                contacts->finish.members[i] = bt_pick(alike, finish.members[i], contacts->finish.members[i]);
        }
        coated |= look->is_coated ? left & bt_mask_bits(alike) : 0;
        left &= ~bt_mask_bits(alike);
    }
    if (coated)
        dress_lanes(contacts, sight, coated);
    return true;
}

bool bt_contacts_init_ground(BtContacts *contacts, const BtSight *sight, const BtRays *rays,
                             const BtPaths *paths, const BtHits *hits, BtReal near)
{
    if (isnan(sight->world->ground))
        return false;
    BtReals ground = bt_reals(sight->world->ground - sight->origin.z);
    BtReals distance = (ground - rays->origin.z) / rays->direction.z;
    contacts->live = bt_rays_live(rays) & bt_less(hits->look, bt_reals(0)) & bt_positive(-rays->direction.z) &
                     bt_less(bt_reals(near), distance) & bt_less(distance, bt_reals(INFINITY));
    if (!bt_any(contacts->live))
        return false;
    contacts->hits = NULL;
    contacts->point = bt_vecs_add_scaled(rays->origin, rays->direction, distance);
    contacts->point.z = ground;
    contacts->origin = contacts->point;
    contacts->direction = rays->direction;
    contacts->normal = bt_vecs(bt_vec3_axis(2));
    contacts->leaf = bt_reals(0);
    contacts->width = paths->width + paths->spread * distance;
    contacts->finish = (BtFinishes){{bt_vecs_grey(bt_reals(BT_AMBIENT_SHARE)), bt_vecs_grey(bt_reals(1))}};
    return true;
}
