/* The mirrored and the refracted rays that go on from contacts. */
#include "trace/wide/contact.h"

/* A ray that would count for less in its pixel is not sent. */
#define LEAST_WEIGHT (1.0 / 1024)

/* The surfaces' greatest curvatures, by which they spread the rays that go on from them. */
static BtReals curvatures(const BtHits *hits, BtMask lanes)
{
    BtReals curvature = {0};
    BT_EACH_LANE (lane, bt_mask_bits(lanes)) {
        const BtShape *shape = hits->bodies[lane]->shape;
        if (shape->radius > 0) {
            curvature[lane] = (BtReal)(1 / shape->radius);
        } else if (hits->leaf[lane] != 0) {
            BtSurfaceCurvature bend =
                bt_surface_curvature(shape->surface, hits->at[lane].x, hits->at[lane].y);
            double greatest = fabs(bend.mean) + sqrt(fmax(bend.mean * bend.mean - bend.gaussian, 0));
            curvature[lane] = isfinite(greatest) ? (BtReal)greatest : 0;
        }
    }
    return curvature;
}

/* The rays leave on the side to which `outward`, the true normal or its opposite, points. */
BT_INLINE void send(BtOffshoots *offshoots, const BtContacts *contacts, const BtPaths *paths, BtVecs outward,
                    BtVecs direction, BtVecs share)
{
    BtVecs weight = bt_vecs_mul(paths->weight, share);
    offshoots->live = contacts->live & bt_at_most(bt_reals(LEAST_WEIGHT),
                                                  bt_reals_max(bt_reals_max(weight.x, weight.y), weight.z));
    if (!bt_any(offshoots->live))
        return;
    offshoots->paths = (BtPaths){weight, contacts->width, paths->spread, paths->pixel};
    /* A bumped normal can send the ray to the wrong side. */
    BtReals rise = bt_reals_min(bt_vecs_dot(direction, outward), bt_reals(0));
    /* Rounding must not grow from bounce to bounce. */
    offshoots->rays.direction = bt_vecs_renormalized(bt_vecs_add_scaled(direction, outward, -2 * rise));
    offshoots->rays.origin = bt_vecs_add_scaled(contacts->point, outward, contacts->hits->clearance);
    offshoots->rays.start = contacts->leaf;
}

/* How the light divides where the material lets some in. */
typedef struct {
    BtVecs refracted;
    BtReals reflectivity, transparency;
    BtReals
        fresnel; /* what is mirrored first; the other shares, and the surface's own colour, get the rest */
} Division;

BT_INLINE void refract(Division *division, const BtContacts *contacts, BtVecs normal, BtReals cosine,
                       BtMask leaving)
{
    const BtFinishes *finish = &contacts->finish;
    /* No ray travels within an opaque material, so both its sides are seen from the air. */
    BtReals ratio = bt_pick(leaving & bt_positive(finish->transparency), finish->ior, 1 / finish->ior);
    BtReals bent_squared = 1 - ratio * ratio * (1 - cosine * cosine), bent = bt_reals_sqrt(bent_squared);
    BtMask passes = bt_at_most(bt_reals(0), bent_squared);
    division->transparency = bt_only(passes, finish->transparency);
    division->reflectivity += finish->transparency - division->transparency;
    division->refracted =
        bt_vecs_add_scaled(bt_vecs_scale(contacts->direction, ratio), normal, ratio * cosine - bent);
    if (!bt_any(bt_positive(finish->fresnel)))
        return;
    /* The mean of both polarisations: bt_lighting_fresnel(), and from within as well. */
    BtReals across = (ratio * cosine - bent) / (ratio * cosine + bent),
            along = (cosine - ratio * bent) / (cosine + ratio * bent);
    division->fresnel = finish->fresnel * bt_pick(passes & bt_positive(cosine),
                                                  (across * across + along * along) / 2, bt_reals(1));
}

BtReals bt_contacts_branch(const BtContacts *contacts, const BtWorld *world, const BtPaths *paths,
                           BtOffshoots offshoots[2])
{
    const BtRenderSettings *settings = &world->scene->render;
    const BtFinishes *finish = &contacts->finish;
    offshoots[0].live = offshoots[1].live = bt_mask_none();
    bool admits = bt_any(contacts->live & bt_positive(finish->transparency + finish->fresnel));
    if (!admits && !bt_any(contacts->live & bt_positive(finish->reflectivity)))
        return bt_reals(1);

    /* A bumped normal can also face away from the ray. */
    BtReals away = bt_vecs_dot(contacts->normal, contacts->direction), cosine = bt_reals_abs(away);
    BtVecs normal = bt_vecs_add_scaled(contacts->normal, contacts->direction, -(away + cosine));
    BtReals facing = bt_vecs_dot(contacts->hits->normal, contacts->direction);
    Division division = {.reflectivity = finish->reflectivity};
    if (admits)
        refract(&division, contacts, normal, cosine, bt_positive(facing));
    BtReals kept = 1 - division.fresnel;
    if (contacts->bounces == settings->bounces)
        return kept;

    if (settings->terms.reflection)
        send(&offshoots[0], contacts, paths, bt_vecs_signed(contacts->hits->normal, -facing),
             bt_vecs_add_scaled(contacts->direction, normal, 2 * cosine),
             bt_vecs_add_scaled(bt_vecs_grey(division.fresnel), finish->tint, kept * division.reflectivity));
    if (settings->terms.refraction && admits)
        send(&offshoots[1], contacts, paths, bt_vecs_signed(contacts->hits->normal, facing),
             division.refracted, bt_vecs_grey(kept * division.transparency));
    if (world->filters) {
        BtReals spread = contacts->width * curvatures(contacts->hits, offshoots[0].live | offshoots[1].live);
        offshoots[0].paths.spread = paths->spread + 2 * spread;
        offshoots[1].paths.spread = paths->spread + 0.5f * spread;
    }
    return kept;
}
