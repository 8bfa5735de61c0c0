#include "trace/gather.h"

#include "shade/sky.h"
#include "trace/jitter.h"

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

typedef struct {
    const BtWorld *world;
    int count, n_traced;
    BtProbe probes[BT_BATCH];
    BtContact *contacts[BT_BATCH];
    BtVec3 colors[BT_BATCH]; /* what each adds if nothing is in the way */
} Shadows;

/* One of 2^`bits` points for this use. */
static inline BtVec2 square_for(const BtContact *contact, int use, int bits, int index)
{
    return bt_jitter_scatter(contact->path.rank >> bits | bt_jitter_reverse(index),
                             bt_jitter_hash((guint64)use << 8 | contact->path.bounces));
}

typedef struct {
    BtVec3 x, y, axis;
    double sine; /* of the angle from its axis to its side */
} Cone;

static inline Cone cone_new(BtVec3 axis, double sine)
{
    BtVec3 x = bt_vec3_perpendicular(axis);
    return (Cone){x, bt_vec3_cross(axis, x), axis, sine};
}

/* Evenly over its directions, weighted by their cosine to its axis. */
static inline BtVec3 within_cone(const Cone *cone, BtVec2 square)
{
    double out = cone->sine * sqrt(square.x);
    float angle = (float)(2 * G_PI * square.y);
    BtVec3 aside = bt_vec3_add_scaled(bt_vec3_scale(cone->x, out * cosf(angle)), cone->y, out * sinf(angle));
    return bt_vec3_renormalized(bt_vec3_add_scaled(aside, cone->axis, sqrt(1 - out * out)));
}

/* Counts `color` as what an open sky would give. False if that is nothing. */
static inline bool expect(BtContact *contact, BtVec3 color)
{
    contact->unshadowed = bt_vec3_add(contact->unshadowed, color);
    return color.x + color.y + color.z > 0;
}

static inline void send(Shadows *shadows, BtContact *contact, BtVec3 color, BtVec3 direction, double far)
{
    BtVec3 origin = bt_vec3_add(contact->point, bt_vec3_add(contact->clear, contact->lift));
    shadows->probes[shadows->count] =
        (BtProbe){{origin, direction}, 0, far, contact->hit ? contact->hit->leaf : NULL};
    shadows->contacts[shadows->count] = contact;
    shadows->colors[shadows->count++] = color;
}

static void collect(Shadows *shadows)
{
    double seen[BT_BATCH];
    bool stops = shadows->world->scene->render.terms.shadows;
    int n_rays = stops ? shadows->count : 0;
    bt_world_transmit(shadows->world, shadows->probes, n_rays, seen);
    for (int i = 0; i < shadows->count; i++)
        shadows->contacts[i]->color =
            bt_vec3_add_scaled(shadows->contacts[i]->color, shadows->colors[i], stops ? seen[i] : 1);
    shadows->n_traced += n_rays;
    shadows->count = 0;
}

/* Makes room for the 2^bits rays that the contact gets for one source, and returns `bits`. */
static inline int allot(Shadows *shadows, const BtContact *contact, int wanted)
{
    int bits = contact->path.bounces == 0 ? wanted : 0;
    if (shadows->count + (1 << bits) > BT_BATCH)
        collect(shadows);
    return bits;
}

/* Whether nothing can lie within that cone and distance, as for most of the ground. */
static bool is_in_the_open(const BtWorld *world, BtVec3 point, BtVec3 axis, double sine, double far)
{
    BtVec3 offset = bt_vec3_sub(world->center, point);
    double along = bt_vec3_dot(offset, axis),
           aside = bt_vec3_length(bt_vec3_add_scaled(offset, axis, -along));
    return world->n_planes == 0 && (aside * sqrt(1 - sine * sine) - along * sine > world->radius ||
                                    bt_vec3_length(offset) - far > world->radius);
}

static void add_ambient(Shadows *shadows, BtContact *contact, BtVec3 energy, double reach)
{
    BtVec3 color = bt_vec3_mul(contact->finish.ambient, energy);
    if (!expect(contact, color) || reach == 0 ||
        (!contact->hit && is_in_the_open(shadows->world, contact->point, contact->normal, 1, reach))) {
        contact->color = bt_vec3_add(contact->color, color);
        return;
    }
    contact->color = bt_vec3_add_scaled(contact->color, color, LEAST_AMBIENT);
    Cone cone = cone_new(contact->normal, 1);
    int bits = allot(shadows, contact, contact->hit ? 1 : GROUND_BITS);
    double ground = shadows->world->ground, share = (1 - LEAST_AMBIENT) / (1 << bits);
    for (int i = 0; i < 1 << bits; i++) {
        BtVec3 direction = within_cone(&cone, square_for(contact, FOR_OCCLUSION, bits, i));
        bool grounded = contact->point.z > ground && contact->point.z + reach * direction.z < ground;
        send(shadows, contact, bt_vec3_scale(color, grounded ? GROUND_RETURN * share : share), direction,
             reach);
    }
}

/* The light's size moves only its shadow rays, so what is in full light has no noise. */
static void send_soft(Shadows *shadows, BtContact *contact, BtVec3 color, const BtIncidence *light, int index,
                      double far)
{
    if (!contact->hit && is_in_the_open(shadows->world, contact->point, light->toward, light->sine, far)) {
        contact->color = bt_vec3_add(contact->color, color);
        return;
    }
    Cone cone = cone_new(light->toward, light->sine);
    int bits = allot(shadows, contact, contact->hit ? 0 : GROUND_BITS);
    for (int i = 0; i < 1 << bits; i++) {
        BtVec3 direction = within_cone(&cone, square_for(contact, FOR_LIGHTS + index, bits, i));
        double rise = bt_vec3_dot(direction, contact->normal);
        send(shadows, contact, bt_vec3_scale(color, 1.0 / (1 << bits)),
             bt_vec3_add_scaled(direction, contact->normal, -2 * MIN(rise, 0)), far);
    }
}

static inline void add_light(Shadows *shadows, BtContact *contact, int index, bool soft)
{
    const BtScene *scene = shadows->world->scene;
    BtIncidence incidence = bt_lighting_incidence(&scene->lights[index], contact->point);
    BtVec3 color = bt_vec3_mul(
        incidence.energy, bt_lighting_response(&contact->finish, scene->render.highlight, contact->normal,
                                               incidence.toward, bt_vec3_scale(contact->direction, -1)));
    if (!expect(contact, color))
        return;
    /* Stopping short keeps a light that lies in a surface from being hidden by it. */
    double far = incidence.distance * (1 - 1e-6);
    if (soft && incidence.sine > 0)
        send_soft(shadows, contact, color, &incidence, index, far);
    else
        send(shadows, contact, color, incidence.toward, far);
}

static void add_environment(Shadows *shadows, BtContact *contact, bool draft)
{
    const BtStage *stage = shadows->world->stage;
    BtVec3 color = bt_vec3_mul(contact->finish.diffuse, bt_sky_diffused(stage, contact->normal));
    if (!expect(contact, color) || draft) {
        contact->color = bt_vec3_add(contact->color, color);
        return;
    }
    int bits = allot(shadows, contact, ENVIRONMENT_BITS), count = 1 << bits;
    BtVec2 squares[1 << ENVIRONMENT_BITS];
    BtVec3 directions[1 << ENVIRONMENT_BITS];
    for (int i = 0; i < count; i++)
        squares[i] = square_for(contact, FOR_ENVIRONMENT, bits, i);
    bt_sky_pick(stage, contact->normal, squares, count, directions);
    for (int i = 0; i < count; i++)
        send(shadows, contact, bt_vec3_scale(color, 1.0 / count), directions[i], INFINITY);
}

int bt_gather_source(const BtWorld *world, BtContact *contacts, int count, int source, bool draft)
{
    Shadows shadows;
    shadows.world = world;
    shadows.count = shadows.n_traced = 0;
    if (source == BT_SOURCE_AMBIENT) {
        BtVec3 ambient = bt_lighting_ambient(world->scene);
        for (int i = 0; i < count; i++)
            add_ambient(&shadows, &contacts[i], ambient, draft ? 0 : world->reach);
    } else if (source == BT_SOURCE_ENVIRONMENT) {
        for (int i = 0; i < count && bt_sky_lights(world->stage); i++)
            add_environment(&shadows, &contacts[i], draft);
    } else if (world->scene->lights[source].kind != BT_LIGHT_AMBIENT) {
        for (int i = 0; i < count; i++)
            add_light(&shadows, &contacts[i], source, !draft);
    }
    collect(&shadows);
    return shadows.n_traced;
}

int bt_gather(const BtWorld *world, BtContact *contacts, int count, bool draft)
{
    int n_traced = 0;
    for (int source = BT_SOURCE_AMBIENT; source < world->scene->n_lights; source++)
        n_traced += bt_gather_source(world, contacts, count, source, draft);
    return n_traced + bt_gather_source(world, contacts, count, BT_SOURCE_ENVIRONMENT, draft);
}
