/* Taking rays through a world's trees. */
#include "trace/patch-search.h"
#include "trace/round.h"
#include "trace/triangles.h"
#include "trace/world.h"

/* The world's tree links to those of shapes, and they to those of patches. */
#define STACK_SIZE (3 * BT_TREE_MAX_DEPTH * (BT_LANES - 1) + 1)
/* Lengthens a distance in floats by more than its rounding. */
#define LONGER (1 + 8 * FLT_EPSILON)

/* A ray as boxes see it, starting no earlier than where it may first meet one. */
typedef struct {
    BtVec3 origin;
    double start; /* along the search's ray */
    BtLanes inverse[3];
    int falling[3]; /* 1 if the ray meets a box's greater side first */
} BoxRay;

typedef struct {
    const BtLink *link;
    float distance;
} Pending;

/* False if the probe passes the whole tree by. */
static inline bool box_ray_init(BoxRay *box_ray, const BtWorld *world, const BtProbe *probe)
{
    BtVec3 offset = bt_vec3_sub(probe->ray.origin, world->center), direction = probe->ray.direction;
    double middle = -bt_vec3_dot(offset, direction);
    BtVec3 nearest = bt_vec3_add_scaled(offset, direction, middle);
    if (!(bt_vec3_dot(nearest, nearest) < world->radius * world->radius) ||
        middle + world->radius < probe->near)
        return false;

    box_ray->start = MAX(probe->near, middle - world->radius);
    box_ray->origin = bt_ray_at(probe->ray, box_ray->start);
    BtLanes inverse = 1 / (BtLanes){(float)direction.x, (float)direction.y, (float)direction.z, 1};
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        box_ray->inverse[axis] = bt_lanes_all(inverse[axis]);
        box_ray->falling[axis] = inverse[axis] < 0;
    }
    return true;
}

/* The children whose boxes the ray enters before `limit`, and where it does. */
static inline unsigned enter_children(const BtTreeNode *node, const BoxRay *ray, float limit,
                                      BtLanes *distances)
{
    BtVec3 offset = bt_vec3_sub(node->origin, ray->origin);
    float shift[3] = {(float)offset.x, (float)offset.y, (float)offset.z};
    BtLanes enter = bt_lanes_all(0), leave = bt_lanes_all(limit);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        int falling = ray->falling[axis];
        enter = bt_lanes_max((node->bounds[axis][falling] + shift[axis]) * ray->inverse[axis], enter);
        leave = bt_lanes_min((node->bounds[axis][1 - falling] + shift[axis]) * ray->inverse[axis], leave);
    }
    *distances = enter;
    return bt_lanes_bits(enter <= leave * LONGER);
}

static inline float search_limit(const BtSearch *search, const BoxRay *ray)
{
    return (float)(search->probe.far - ray->start) * LONGER;
}

void bt_search_item(BtSearch *search, const BtWorld *world, const BtLink *item)
{
    if (item->kind == BT_LINK_LEAVES)
        bt_search_leaves(search, item->leaves);
    else if (item->kind == BT_LINK_SEGMENT)
        bt_search_tube_segment(search, item->segment, world->tube_radius);
    else if (item->kind == BT_LINK_SPHERE)
        bt_search_sphere(search);
    else if (item->kind == BT_LINK_TRIANGLES)
        bt_search_triangles(search, item->corners);
}

/* Goes depth first, so a body's own tree is done before the next body is entered. */
static void search_tree(BtSearch *search, const BtWorld *world)
{
    BoxRay ray;
    if (!box_ray_init(&ray, world, &search->probe))
        return;
    Pending stack[STACK_SIZE], *top = stack;
    float limit = search_limit(search, &ray);
    const BtLink *link = &world->tree.root.link;

    for (;;) {
        if (link->kind == BT_LINK_NODE) {
            const BtTreeNode *node = link->node;
            BtLanes distances;
            unsigned lanes = enter_children(node, &ray, limit, &distances);
            if (lanes) {
                /* The nearest child comes next, and the others wait. */
                int nearest = bt_lanes_take(&lanes);
                while (lanes) {
                    int lane = bt_lanes_take(&lanes);
                    int later = distances[lane] < distances[nearest] ? nearest : lane;
                    nearest += lane - later;
                    *top++ = (Pending){&node->children[later], distances[later]};
                }
                link = &node->children[nearest];
                continue;
            }
        } else if (link->kind == BT_LINK_BODY) {
            search->body = link->body;
            link = &link->body->root;
            continue;
        } else if (link->kind == BT_LINK_PATCH) {
            link = &link->patch->tree.root.link;
            continue;
        } else {
            bt_search_item(search, world, link);
            if (search->seen == 0) {
                search->blocker = link;
                return;
            }
            limit = search_limit(search, &ray);
        }

        do {
            if (top == stack)
                return;
            top--;
        } while (top->distance > limit);
        link = top->link;
    }
}

static inline void search_planes(BtSearch *search, const BtWorld *world)
{
    const BtRay *ray = &search->probe.ray;
    for (int i = 0; i < world->n_planes; i++) {
        search->body = world->planes[i];
        const BtShape *plane = search->body->shape;
        double distance = bt_vec3_dot(bt_vec3_sub(plane->origin, ray->origin), plane->normal) /
                          bt_vec3_dot(ray->direction, plane->normal);
        if (!bt_search_covers(search, distance))
            continue;
        double rounding =
            bt_rounding_at(ray->origin) + bt_rounding_at(plane->origin) + 4 * DBL_EPSILON * fabs(distance);
        bt_search_report(
            search, (BtRayHit){.distance = distance, .normal = plane->normal, .clearance = 16 * rounding},
            false);
    }
}

/* Planes come last, so that a flat surface that lies in one shows. */
static void search_world(BtSearch *search, const BtWorld *world)
{
    search_tree(search, world);
    if (search->seen > 0)
        search_planes(search, world);
}

void bt_world_intersect(const BtWorld *world, const BtProbe *probes, int count, BtRayHit *hits)
{
    for (int i = 0; i < count; i++) {
        hits[i].material = NULL;
        search_world(&(BtSearch){.probe = probes[i], .nearest = &hits[i], .seen = 1}, world);
    }
}

/* Steps from each crossing to the next, so that one that two patches share counts once. */
static double transmit_in_order(const BtWorld *world, BtProbe probe)
{
    double seen = 1;
    while (seen > 0) {
        BtRayHit hit;
        bt_world_intersect(world, &probe, 1, &hit);
        if (!hit.material)
            break;
        seen *= bt_lighting_passage(hit.material, bt_vec3_dot(hit.normal, probe.ray.direction));
        probe.near = hit.distance + bt_ray_hit_depth(&hit, probe.ray.direction);
        probe.start = hit.leaf;
    }
    return seen;
}

/* Whether what stopped the `last` shadow ray stops this one too, as is likely. */
static inline bool has_same_blocker(const BtWorld *world, const BtProbe *probe, const BtSearch *last)
{
    if (!last->blocker)
        return false;
    BtSearch search = {.probe = *probe, .body = last->body, .seen = 1};
    bt_search_item(&search, world, last->blocker);
    return search.seen == 0;
}

void bt_world_transmit(const BtWorld *world, const BtProbe *probes, int count, double *seen)
{
    BtSearch search = {0};
    for (int i = 0; i < count; i++) {
        if (has_same_blocker(world, &probes[i], &search)) {
            seen[i] = 0;
            continue;
        }
        search = (BtSearch){.probe = probes[i], .seen = 1};
        search_world(&search, world);
        seen[i] = search.doubtful && search.seen > 0 ? transmit_in_order(world, probes[i]) : search.seen;
    }
}
