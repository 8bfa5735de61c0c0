#include "trace/patch-search.h"

#include "trace/patch-point.h"

#define MOST_NEWTON_STEPS 7
/* After a step this small the error is about its square, which is within a hit's clearance. */
#define FINAL_STEP 2e-6
/* A crossing this near a leaf's rim, in parts of the leaf, may belong to either side. */
#define RIM 1e-6
/* In tolerances. */
#define CLEARANCE 64

/* c + b·t + a·t² */
typedef struct {
    BtLanes a, b, c;
} Quadratic;

/* The ray in each leaf's box: at `point` for t = 0, half way through, and in the box while |t| ≤ reach. */
typedef struct {
    BtLanes point[3], direction[3];
    BtLanes middle, reach;
    float near, far; /* the search's own limits, which like `middle` are distances along the patch's ray */
} Passage;

/* Where the ray passes through each leaf's shell, and so crosses the leaf at most once. */
typedef struct {
    BtLanes t, spread;
    BtLanes rise; /* positive if the ray goes the way of the normal */
} Crossing;

void bt_patch_search_report(const BtPatchSearch *local, const BtLeaf *leaf, BtVec2 at, BtVec3 point,
                            BtVec3 normal, bool at_seam)
{
    BtSearch *search = local->search;
    double size = local->tree->size;
    double distance =
        local->start + size * bt_vec3_dot(bt_vec3_sub(point, local->ray.origin), local->ray.direction);
    const BtInterval *domain = local->tree->patch->domain;
    at = bt_vec2(bt_interval_at(domain[BT_U], at.x), bt_interval_at(domain[BT_V], at.y));
    if (!bt_search_covers(search, distance) ||
        (search->body->kept && !bt_trim_tree_keeps(search->body->kept, at.x, at.y)))
        return;
    BtRayHit hit = {
        .distance = distance,
        .normal = bt_vec3_scale(normal, (search->body->shape->flipped ? -1 : 1) / bt_vec3_length(normal)),
        .clearance = CLEARANCE * size * bt_patch_search_tolerance(local),
        .leaf = leaf->tag,
        .at = at};
    /* A ray that leaves a small patch at a seam may not be clear of a large neighbour's rounding. */
    if (!at_seam || distance - search->probe.near > bt_ray_hit_depth(&hit, local->ray.direction) / 2)
        bt_search_report(search, hit, at_seam);
}

/* Refines a crossing by Newton's method from `seed`, which runs from −1 to 1 across the leaf, and reports
 * it if it is in the leaf. False if that leaves any doubt. */
static bool refine(const BtPatchSearch *local, const BtLeaf *leaf, BtVec2 seed, BtInterval expected,
                   bool rising)
{
    BtVec2 half = {(leaf->max[BT_U] - leaf->min[BT_U]) / 2, (leaf->max[BT_V] - leaf->min[BT_V]) / 2};
    BtVec2 middle = {leaf->min[BT_U] + half.x, leaf->min[BT_V] + half.y};
    /* Not on the rim, which may be a pole. */
    BtVec2 at = {middle.x + half.x * CLAMP(seed.x, -0.995, 0.995),
                 middle.y + half.y * CLAMP(seed.y, -0.995, 0.995)};

    for (int n = 0; n < MOST_NEWTON_STEPS; n++) {
        BtPatchPoint here = bt_patch_point(local->tree->patch, at);
        BtVec2 step = bt_patch_point_step(&here, local->ray);
        at = bt_vec2_add(at, step);
        if (!(fabs(step.x) < 2 * FINAL_STEP * half.x && fabs(step.y) < 2 * FINAL_STEP * half.y))
            continue;

        BtVec3 point = bt_vec3_add_scaled(bt_vec3_add_scaled(here.point, here.du, step.x), here.dv, step.y);
        BtVec3 normal = bt_vec3_cross(here.du, here.dv);
        double distance = bt_vec3_dot(bt_vec3_sub(point, local->ray.origin), local->ray.direction);
        BtVec2 beyond = {fabs(at.x - middle.x) - half.x, fabs(at.y - middle.y) - half.y};
        bool is_expected = distance > expected.min && distance < expected.max &&
                           (bt_vec3_dot(normal, local->ray.direction) > 0) == rising;
        if (!is_expected || fabs(beyond.x) < RIM * half.x || fabs(beyond.y) < RIM * half.y)
            return false;
        if (beyond.x < 0 && beyond.y < 0)
            bt_patch_search_report(local, leaf, at, point, normal, false);
        return true;
    }
    return false;
}

/* The lanes whose box the ray passes through. */
static inline unsigned pass_boxes(const BtPatchSearch *local, const BtLeafGroup *group, Passage *passage)
{
    BtVec3 origin = local->ray.origin, direction = local->ray.direction;
    double scale = local->tree->inverse_size;
    double near = (local->search->probe.near - local->start) * scale;
    double far = (local->search->probe.far - local->start) * scale;
    /* The whole patch lies within a unit of the ray's start. */
    passage->near = (float)CLAMP(near, -2, 2);
    passage->far = (float)CLAMP(far, -2, 2);

    BtLanes enter = bt_lanes_all(passage->near), leave = bt_lanes_all(passage->far);
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++) {
        const BtLanes *row = group->to_box[k];
        passage->point[k] =
            row[0] * (float)origin.x + row[1] * (float)origin.y + (row[2] * (float)origin.z + row[3]);
        passage->direction[k] =
            row[0] * (float)direction.x + row[1] * (float)direction.y + row[2] * (float)direction.z;
        BtLanes inverse = 1 / passage->direction[k];
        BtLanes low = (-1 - passage->point[k]) * inverse, high = (1 - passage->point[k]) * inverse;
        enter = bt_lanes_max(bt_lanes_min(low, high), enter);
        leave = bt_lanes_min(bt_lanes_max(low, high), leave);
    }
    passage->middle = (enter + leave) * 0.5f;
    passage->reach = (leave - enter) * 0.5f;
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++)
        passage->point[k] += passage->direction[k] * passage->middle;
    return bt_lanes_bits(enter <= leave);
}

static inline Quadratic field_along(const BtLeafGroup *group, BtField field, const Passage *passage)
{
    const BtLanes *c = group->fields[field];
    BtLanes x = passage->point[0], y = passage->point[1], dx = passage->direction[0],
            dy = passage->direction[1];
    BtLanes by_x = c[1] + c[3] * x + c[4] * y, by_y = c[2] + c[5] * y;
    return (Quadratic){(c[3] * dx + c[4] * dy) * dx + c[5] * dy * dy,
                       (by_x + c[3] * x) * dx + (by_y + c[4] * x + c[5] * y) * dy,
                       c[0] + by_x * x + by_y * y};
}

static inline BtLanes quadratic_at(const Quadratic *f, BtLanes t)
{
    return (f->a * t + f->b) * t + f->c;
}

/* The lanes where |f| stays above `bound` for all |t| ≤ reach. */
static inline unsigned quadratic_avoids(const Quadratic *f, BtLanes reach, BtLanes bound)
{
    BtLanes turn = bt_lanes_min(bt_lanes_max(-0.5f * f->b / f->a, -reach), reach);
    BtLanes first = quadratic_at(f, -reach), middle = quadratic_at(f, turn), last = quadratic_at(f, reach);
    return bt_lanes_bits((bt_lanes_min(bt_lanes_min(first, last), middle) > bound) |
                         (bt_lanes_max(bt_lanes_max(first, last), middle) < -bound));
}

/* Reports the crossings of `lanes`, and returns the lanes that are still in doubt. */
static inline unsigned settle(const BtPatchSearch *local, const BtLeafGroup *group, const Passage *passage,
                              const Crossing *crossing, unsigned lanes)
{
    BtSearch *search = local->search;
    lanes &= bt_lanes_bits(bt_lanes_abs(crossing->t) <= passage->reach + crossing->spread);
    if (!lanes)
        return 0;

    BtLanes distance = passage->middle + crossing->t, seeds[2];
    BtLaneMask clear_of_start = distance - crossing->spread > passage->near;
    BtLaneMask certain = clear_of_start & (distance + crossing->spread < passage->far);
#pragma GCC unroll 2
    for (BtField field = BT_FIELD_U; field <= BT_FIELD_V; field++) {
        Quadratic f = field_along(group, field, passage);
        BtLanes slope = bt_lanes_abs(2 * f.a * crossing->t + f.b) + bt_lanes_abs(f.a) * crossing->spread;
        BtLanes error = group->errors[field] + slope * crossing->spread;
        seeds[field] = quadratic_at(&f, crossing->t);
        lanes &= bt_lanes_bits(bt_lanes_abs(seeds[field]) - error <= 1);
        certain &= bt_lanes_abs(seeds[field]) + error < 1;
    }

    const BtMaterial *material = search->body->material;
    bool needs_point =
        search->nearest || search->body->kept || (material->fresnel && material->transparency > 0);
    unsigned doubtful = 0;
    while (lanes && search->seen > 0) {
        int lane = bt_lanes_take(&lanes);
        const BtLeaf *leaf = &group->leaves[lane];
        if (leaf->tag == search->probe.start && !clear_of_start[lane])
            continue;
        double slack = 2 * crossing->spread[lane];
        if (certain[lane] && !needs_point)
            bt_search_dim(search, material->transparency);
        else if (!refine(local, leaf, bt_vec2(seeds[BT_U][lane], seeds[BT_V][lane]),
                         (BtInterval){distance[lane] - slack, distance[lane] + slack},
                         crossing->rise[lane] > 0))
            doubtful |= 1U << lane;
    }
    return doubtful;
}

/* The lanes that a grazing ray surely does not cross. `wobble` bounds the error in the slope of `gap`. */
static unsigned rule_out(const BtSearch *search, const BtLeafGroup *group, const Passage *passage,
                         const Quadratic *gap, BtLanes wobble)
{
    unsigned lanes = 0;
    for (BtField field = BT_FIELD_U; field <= BT_FIELD_V; field++) {
        Quadratic f = field_along(group, field, passage);
        lanes |= quadratic_avoids(&f, passage->reach, 1 + group->errors[field]);
    }
    /* A ray that only ever gains on the leaf that it leaves does not come back to it. */
    BtLaneMask steady = bt_lanes_abs(gap->b) - 2 * bt_lanes_abs(gap->a) * passage->reach > wobble;
    BtLaneMask starts_within = passage->middle - passage->near < 1.01f * passage->reach;
    for (int lane = 0; lane < BT_LANES; lane++)
        if (steady[lane] && starts_within[lane] && group->leaves[lane].tag == search->probe.start)
            lanes |= 1U << lane;
    return lanes & bt_lanes_bits(group->errors[BT_FIELD_HEIGHT] < INFINITY);
}

void bt_search_leaves(BtSearch *search, const BtLeafGroup *group)
{
    const BtPatchTree *tree = group->owner;
    BtVec3 offset = bt_vec3_sub(search->probe.ray.origin, tree->center),
           direction = search->probe.ray.direction;
    double start = -bt_vec3_dot(offset, direction);
    BtVec3 origin = bt_vec3_scale(bt_vec3_add_scaled(offset, direction, start), tree->inverse_size);
    BtPatchSearch local = {search, tree, {origin, direction}, start};

    Passage passage;
    unsigned lanes = pass_boxes(&local, group, &passage);
    if (!lanes)
        return;

    /* The ray's height above the fitted surface. It is within the shell while that is within `error`. */
    Quadratic fitted = field_along(group, BT_FIELD_HEIGHT, &passage);
    Quadratic gap = {-fitted.a, passage.direction[2] - fitted.b, passage.point[2] - fitted.c};
    BtLanes error = group->errors[BT_FIELD_HEIGHT];
    lanes &= ~quadratic_avoids(&gap, passage.reach, error);
    if (!lanes)
        return;

    /* A ray that passes through the shell more steeply than the true surface can slope within it meets that
     * surface at most once on each pass. An infinite error fails this test. */
    BtLanes discriminant = gap.b * gap.b - 4 * gap.a * gap.c;
    BtLanes least_rise = bt_lanes_sqrt(discriminant - 5 * bt_lanes_abs(gap.a) * error);
    BtLanes wobble = group->slope_errors[0] * bt_lanes_abs(passage.direction[0]) +
                     group->slope_errors[1] * bt_lanes_abs(passage.direction[1]);
    unsigned steep = lanes & bt_lanes_bits(least_rise > wobble);

    BtLanes rise = bt_lanes_with_sign(bt_lanes_sqrt(discriminant), gap.b), pivot = -0.5f * (gap.b + rise);
    Crossing passes[2] = {{gap.c / pivot, error / least_rise, rise},
                          {pivot / gap.a, error / least_rise, -rise}};
    unsigned doubtful = lanes & ~steep;
    if (doubtful)
        doubtful &= ~rule_out(search, group, &passage, &gap, wobble);
    for (int i = 0; i < 2; i++)
        doubtful |= settle(&local, group, &passage, &passes[i], steep & ~doubtful);
    while (doubtful && search->seen > 0)
        bt_patch_search_subdivide(&local, &group->leaves[bt_lanes_take(&doubtful)]);
}
