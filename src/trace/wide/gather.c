#include "trace/wide/gather.h"

#include "trace/jitter.h"
#include "trace/wide/lighting.h"

/* The ground is pale, so it returns this much of the ambient light that it keeps off. */
#define GROUND_RETURN 0.5
/* So does any surface, a little: this much reaches even the deepest hollow. */
#define LEAST_AMBIENT 0.2

/* Where grain shows most, what the camera sees gets 2 to this power of shadow rays for a source. */
#define ENVIRONMENT_BITS 2
#define GROUND_BITS 2

/* What a sample's points are for. Each light has a number after these. */
enum {
    FOR_OCCLUSION,
    FOR_ENVIRONMENT,
    FOR_LIGHTS,
};

/* What one source would give to some contacts. */
typedef struct {
    BtShadows *shadows;
    const BtContacts *contacts;
    BtGathered *gathered;
    BtMask lanes; /* those still in question */
    BtVecs color;
} Offer;

/* One of 2^`bits` points for this use. */
BT_INLINE BtSquares squares_for(const BtContacts *contacts, int use, int bits, int index)
{
    return bt_scatter(contacts->ranks >> bits | bt_jitter_reverse(index),
                      bt_jitter_hash((guint64)use << 8 | contacts->bounces));
}

typedef struct {
    BtVecs x, y, axis;
    BtReals sine; /* of the angle from its axis to its side */
} Cones;

BT_INLINE Cones cones_new(BtVecs axis, BtReals sine)
{
    BtVecs size = bt_vecs_abs(axis);
    BtMask steep = bt_at_most(bt_reals_max(size.x, size.y), size.z);
    BtVecs x = bt_vecs_unit(
        bt_vecs_pick(steep, (BtVecs){axis.z, bt_reals(0), -axis.x}, (BtVecs){-axis.y, axis.x, bt_reals(0)}));
    return (Cones){x, bt_vecs_cross(axis, x), axis, sine};
}

/* Evenly over their directions, weighted by their cosine to the axis. */
BT_INLINE BtVecs within_cones(const Cones *cones, BtSquares squares)
{
    BtReals out = cones->sine * bt_reals_sqrt(squares.x), x, y;
    bt_reals_circle(squares.y, &x, &y);
    BtVecs aside = bt_vecs_add_scaled(bt_vecs_scale(cones->x, out * x), cones->y, out * y);
    return bt_vecs_renormalized(bt_vecs_add_scaled(aside, cones->axis, bt_reals_sqrt(1 - out * out)));
}

/* Counts `color`, which is zero in lanes that are not live, as what an open sky would give. False if that is
 * nothing. */
BT_INLINE bool expect(Offer *offer, BtVecs color)
{
    offer->color = color;
    offer->gathered->unshadowed = bt_vecs_add(offer->gathered->unshadowed, color);
    offer->lanes = bt_positive(bt_vecs_sum(color));
    return bt_any(offer->lanes);
}

/* Gives `lanes` this share with no ray. */
BT_INLINE void grant(const Offer *offer, BtMask lanes, double share)
{
    offer->gathered->color =
        bt_vecs_add_scaled(offer->gathered->color, offer->color, bt_only(lanes, bt_reals(share)));
}

BT_INLINE void send(const Offer *offer, BtReals share, BtVecs direction, BtReals far)
{
    BtShadows *shadows = offer->shadows;
    if (shadows->count == BT_MOST_PACKETS)
        bt_shadows_collect(shadows);
    int place = shadows->count++;
    shadows->rays[place] = (BtRays){offer->contacts->origin, direction,
                                    bt_pick(offer->lanes, far, bt_reals(-INFINITY)), offer->contacts->leaf};
    shadows->colors[place] = bt_vecs_scale(offer->color, bt_only(offer->lanes, share));
    shadows->targets[place] = offer->gathered;
    if (shadows->sight->world->scene->render.terms.shadows)
        shadows->n_traced += bt_lanes_count(bt_mask_bits(offer->lanes));
}

void bt_shadows_collect(BtShadows *shadows)
{
    bool stops = shadows->sight->world->scene->render.terms.shadows;
    if (stops)
        bt_searcher_class.transmit(shadows->searcher, shadows->rays, shadows->count, shadows->seen);
    for (int i = 0; i < shadows->count; i++)
        shadows->targets[i]->color = bt_vecs_add_scaled(shadows->targets[i]->color, shadows->colors[i],
                                                        stops ? shadows->seen[i] : bt_reals(1));
    shadows->count = 0;
}

/* The contacts get 2 to this power of rays for one source. */
BT_INLINE int allot(const BtContacts *contacts, int on_surfaces)
{
    if (contacts->bounces > 0)
        return 0;
    return contacts->hits ? on_surfaces : GROUND_BITS;
}

/* Grants the lanes where nothing can lie within that cone and distance, as on most of the ground. False if no
 * others are left. */
BT_INLINE bool grant_in_the_open(Offer *offer, BtVecs axis, BtReals sine, BtReals far)
{
    const BtSight *sight = offer->shadows->sight;
    if (offer->contacts->hits || sight->world->n_planes > 0)
        return true;
    BtVecs offset = bt_vecs_sub(bt_sight_offset(sight, sight->world->center), offer->contacts->point);
    BtReals along = bt_vecs_dot(offset, axis),
            aside = bt_vecs_length(bt_vecs_add_scaled(offset, axis, -along));
    BtMask open = bt_less(
        bt_reals(sight->world->radius),
        bt_reals_max(aside * bt_reals_sqrt(1 - sine * sine) - along * sine, bt_vecs_length(offset) - far));
    grant(offer, offer->lanes & open, 1);
    offer->lanes &= ~open;
    return bt_any(offer->lanes);
}

static void add_ambient(Offer *offer)
{
    const BtContacts *contacts = offer->contacts;
    const BtSight *sight = offer->shadows->sight;
    if (!expect(offer, bt_vecs_only(contacts->live,
                                    bt_vecs_mul(contacts->finish.ambient, bt_vecs(offer->shadows->ambient)))))
        return;
    if (offer->shadows->draft || sight->world->reach == 0) {
        grant(offer, offer->lanes, 1);
        return;
    }
    BtReals reach = bt_reals(sight->world->reach), ground = bt_reals(sight->world->ground - sight->origin.z);
    if (!grant_in_the_open(offer, contacts->normal, bt_reals(1), reach))
        return;
    grant(offer, offer->lanes, LEAST_AMBIENT);
    Cones cones = cones_new(contacts->normal, bt_reals(1));
    int bits = allot(contacts, 1);
    double share = (1 - LEAST_AMBIENT) / (1 << bits);
    for (int i = 0; i < 1 << bits; i++) {
        BtVecs direction = within_cones(&cones, squares_for(contacts, FOR_OCCLUSION, bits, i));
        BtMask grounded =
            bt_less(ground, contacts->point.z) & bt_less(contacts->point.z + reach * direction.z, ground);
        send(offer, bt_pick(grounded, bt_reals(GROUND_RETURN * share), bt_reals(share)), direction, reach);
    }
}

/* The light's size moves only its shadow rays, so what is in full light has no noise. */
static void send_soft(Offer *offer, const BtIncidences *light, int index, BtReals far)
{
    const BtContacts *contacts = offer->contacts;
    if (!grant_in_the_open(offer, light->toward, light->sine, far))
        return;
    Cones cones = cones_new(light->toward, light->sine);
    int bits = allot(contacts, 0);
    for (int i = 0; i < 1 << bits; i++) {
        BtVecs direction = within_cones(&cones, squares_for(contacts, FOR_LIGHTS + index, bits, i));
        BtReals rise = bt_reals_min(bt_vecs_dot(direction, contacts->normal), bt_reals(0));
        send(offer, bt_reals(1.0 / (1 << bits)), bt_vecs_add_scaled(direction, contacts->normal, -2 * rise),
             far);
    }
}

static void add_light(Offer *offer, int index)
{
    const BtSight *sight = offer->shadows->sight;
    const BtScene *scene = sight->world->scene;
    BtIncidences incidence = bt_incidences(sight, &scene->lights[index], offer->contacts->point);
    BtVecs response = bt_contacts_response(offer->contacts, scene->render.highlight, incidence.toward);
    if (!expect(offer, bt_vecs_only(offer->contacts->live, bt_vecs_mul(incidence.energy, response))))
        return;
    BtReals far = incidence.distance * (BtReal)BT_SHADOW_REACH;
    if (!offer->shadows->draft && scene->lights[index].radius > 0)
        send_soft(offer, &incidence, index, far);
    else
        send(offer, bt_reals(1), incidence.toward, far);
}

static void add_environment(Offer *offer)
{
    const BtContacts *contacts = offer->contacts;
    const BtStage *stage = offer->shadows->sight->world->stage;
    BtVecs diffused = {0};
    BT_EACH_LANE (lane, bt_mask_bits(contacts->live))
        bt_vecs_set(&diffused, lane, bt_sky_diffused(stage, bt_vecs_get(&contacts->normal, lane)));
    if (!expect(offer, bt_vecs_mul(contacts->finish.diffuse, diffused)) || offer->shadows->draft) {
        grant(offer, offer->lanes, 1);
        return;
    }
    int bits = allot(contacts, ENVIRONMENT_BITS), count = 1 << bits;
    BtSquares squares[1 << ENVIRONMENT_BITS];
    BtVecs directions[1 << ENVIRONMENT_BITS] = {0};
    for (int i = 0; i < count; i++)
        squares[i] = squares_for(contacts, FOR_ENVIRONMENT, bits, i);
    BT_EACH_LANE (lane, bt_mask_bits(offer->lanes)) {
        BtVec2 own[1 << ENVIRONMENT_BITS];
        BtVec3 picked[1 << ENVIRONMENT_BITS];
        for (int i = 0; i < count; i++)
            own[i] = bt_vec2(squares[i].x[lane], squares[i].y[lane]);
        bt_sky_pick(stage, bt_vecs_get(&contacts->normal, lane), own, count, picked);
        for (int i = 0; i < count; i++)
            bt_vecs_set(&directions[i], lane, picked[i]);
    }
    for (int i = 0; i < count; i++)
        send(offer, bt_reals(1.0 / count), directions[i], bt_reals(INFINITY));
}

void bt_shadows_init(BtShadows *shadows, const BtSight *sight, BtSearcher *searcher, bool draft)
{
    shadows->count = 0;
    shadows->sight = sight;
    shadows->searcher = searcher;
    shadows->ambient = bt_lighting_ambient(sight->world->scene);
    shadows->draft = draft;
    shadows->n_traced = 0;
}

void bt_gather_source(BtShadows *shadows, const BtContacts *contacts, int source, BtGathered *gathered)
{
    const BtWorld *world = shadows->sight->world;
    Offer offer;
    offer.shadows = shadows;
    offer.contacts = contacts;
    offer.gathered = gathered;
    if (source == BT_SOURCE_AMBIENT)
        add_ambient(&offer);
    else if (source == BT_SOURCE_ENVIRONMENT && bt_sky_lights(world->stage))
        add_environment(&offer);
    else if (source >= 0 && world->scene->lights[source].kind != BT_LIGHT_AMBIENT)
        add_light(&offer, source);
}
