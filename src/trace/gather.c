#include "trace/gather.h"

#include "shade/sky.h"
#include "trace/jitter.h"

/* The ground is pale, so it returns this much of the ambient light that it keeps off. */
#define GROUND_RETURN 0.5
/* So does any surface, a little: this much reaches even the deepest hollow. */
#define LEAST_AMBIENT 0.2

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

static inline BtVec2 square_for(const BtContact *contact, int use)
{
    return bt_jitter_scatter(contact->path.rank, bt_jitter_hash((guint64)use << 8 | contact->path.bounces));
}

/* Evenly over the directions within an angle of `axis`, weighted by their cosine to it. */
static inline BtVec3 within_cone(BtVec3 axis, double sine, BtVec2 square)
{
    BtVec3 x = bt_vec3_perpendicular(axis), y = bt_vec3_cross(axis, x);
    double out = sine * sqrt(square.x);
    float angle = (float)(2 * G_PI * square.y);
    BtVec3 aside = bt_vec3_add_scaled(bt_vec3_scale(x, out * cosf(angle)), y, out * sinf(angle));
    return bt_vec3_unit(bt_vec3_add_scaled(aside, axis, sqrt(1 - out * out)));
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

static void add_ambient(Shadows *shadows, BtContact *contact, BtVec3 energy, double reach)
{
    BtVec3 color = bt_vec3_mul(contact->finish.ambient, energy);
    if (!expect(contact, color) || reach == 0) {
        contact->color = bt_vec3_add(contact->color, color);
        return;
    }
    contact->color = bt_vec3_add_scaled(contact->color, color, LEAST_AMBIENT);
    color = bt_vec3_scale(color, 1 - LEAST_AMBIENT);
    BtVec3 direction = within_cone(contact->normal, 1, square_for(contact, FOR_OCCLUSION));
    double ground = shadows->world->ground;
    if (contact->point.z > ground && contact->point.z + reach * direction.z < ground)
        color = bt_vec3_scale(color, GROUND_RETURN);
    send(shadows, contact, color, direction, reach);
}

/* The light's size moves only its shadow ray, so what is in full light has no noise. */
static inline void add_light(Shadows *shadows, BtContact *contact, int index, bool soft)
{
    const BtScene *scene = shadows->world->scene;
    BtIncidence incidence = bt_lighting_incidence(&scene->lights[index], contact->point);
    BtVec3 color = bt_vec3_mul(
        incidence.energy, bt_lighting_response(&contact->finish, scene->render.highlight, contact->normal,
                                               incidence.toward, bt_vec3_scale(contact->direction, -1)));
    if (!expect(contact, color))
        return;
    BtVec3 direction = incidence.toward;
    if (soft && incidence.sine > 0) {
        direction = within_cone(direction, incidence.sine, square_for(contact, FOR_LIGHTS + index));
        double rise = bt_vec3_dot(direction, contact->normal);
        direction = bt_vec3_add_scaled(direction, contact->normal, -2 * MIN(rise, 0));
    }
    /* Stopping short keeps a light that lies in a surface from being hidden by it. */
    send(shadows, contact, color, direction, incidence.distance * (1 - 1e-6));
}

static void add_environment(Shadows *shadows, BtContact *contact, bool draft)
{
    const BtStage *stage = shadows->world->stage;
    BtVec3 color = bt_vec3_mul(contact->finish.diffuse, bt_sky_diffused(stage, contact->normal));
    if (expect(contact, color) && !draft)
        send(shadows, contact, color,
             bt_sky_pick(stage, contact->normal, square_for(contact, FOR_ENVIRONMENT)), INFINITY);
    else
        contact->color = bt_vec3_add(contact->color, color);
}

int bt_gather(const BtWorld *world, BtContact *contacts, int count, bool draft)
{
    const BtScene *scene = world->scene;
    Shadows shadows;
    shadows.world = world;
    shadows.count = shadows.n_traced = 0;

    BtVec3 ambient = bt_lighting_ambient(scene);
    for (int i = 0; i < count; i++)
        add_ambient(&shadows, &contacts[i], ambient, draft ? 0 : world->reach);
    collect(&shadows);
    for (int light = 0; light < scene->n_lights; light++) {
        for (int i = 0; i < count && scene->lights[light].kind != BT_LIGHT_AMBIENT; i++)
            add_light(&shadows, &contacts[i], light, !draft);
        collect(&shadows);
    }
    for (int i = 0; i < count && bt_sky_lights(world->stage); i++)
        add_environment(&shadows, &contacts[i], draft);
    collect(&shadows);
    return shadows.n_traced;
}
