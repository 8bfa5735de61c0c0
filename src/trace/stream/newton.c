/* Newton's method, for a packet of seeds at a time. */
#include "trace/stream/net-points.h"
#include "trace/stream/stream.h"

#define MOST_STEEP_STEPS 6
/* Toward a double root each step only halves the error. */
#define MOST_GRAZING_STEPS 12
/* In patch units: a ray that passes this near meets the patch. */
#define TOLERANCE 5e-7
/* Where the patch is narrower, as beside a pole, floats lose its normal. */
#define LEAST_WIDTH 1e-4
/* A grazing seed that strays this far from the patch's middle has missed it. */
#define ASTRAY 1.5

typedef struct {
    BtVecs origin, direction;
    BtReals u, v;
    BtNetPoints at;
    BtVecs normal; /* ∂S/∂u × ∂S/∂v */
    BtReals rise;  /* that, along the ray */
    BtMask met;
} Roots;

/* Evaluates the patch, and returns the steps toward the rays. */
BT_INLINE void look(Roots *roots, const BtFloatNet *net, BtNetForm form, BtReals step[2])
{
    roots->at = bt_net_points(net, form, roots->u, roots->v);
    roots->normal = bt_vecs_cross(roots->at.du, roots->at.dv);
    roots->rise = bt_vecs_dot(roots->normal, roots->direction);
    BtVecs across = bt_vecs_cross(bt_vecs_sub(roots->at.point, roots->origin), roots->direction);
    roots->met = bt_less(bt_vecs_dot(across, across), bt_reals(TOLERANCE * TOLERANCE));
    BtReals inverse = 1 / roots->rise;
    step[BT_U] = bt_vecs_dot(roots->at.dv, across) * inverse;
    step[BT_V] = -bt_vecs_dot(roots->at.du, across) * inverse;
}

BT_INLINE void roots_init(Roots *roots, const BtSeeds *seeds, int first)
{
    roots->origin = bt_vecs_load(seeds->origin + first, BT_SEEDS_STRIDE);
    roots->direction = bt_vecs_load(seeds->direction + first, BT_SEEDS_STRIDE);
    roots->u = bt_reals_load(seeds->u + first);
    roots->v = bt_reals_load(seeds->v + first);
}

/* One step for all. The packets do not wait for each other, so the processor works on several at once. */
BT_INLINE void step_all(BtSeeds *seeds, const BtFloatNet *net, BtNetForm form)
{
    for (int first = 0; first < seeds->count; first += BT_WIDTH) {
        Roots roots;
        BtReals step[2];
        roots_init(&roots, seeds, first);
        look(&roots, net, form, step);
        bt_reals_store(seeds->u + first, roots.u + step[BT_U]);
        bt_reals_store(seeds->v + first, roots.v + step[BT_V]);
    }
}

BT_INLINE void converge(Roots *roots, const BtFloatNet *net, BtNetForm form, BtMask going, bool grazes)
{
    BtReals first_rise = {0};
    for (int n = 0;; n++) {
        BtReals step[2];
        look(roots, net, form, step);
        going &= ~roots->met;
        if (grazes) {
            first_rise = n <= 1 ? roots->rise : first_rise;
            going &= bt_positive(first_rise * roots->rise) &
                     bt_less(bt_reals_max(bt_reals_abs(roots->u + step[BT_U]),
                                          bt_reals_abs(roots->v + step[BT_V])),
                             bt_reals(ASTRAY));
        }
        if (!bt_any(going) || n == (grazes ? MOST_GRAZING_STEPS : MOST_STEEP_STEPS))
            return;
        roots->u += bt_only(going, step[BT_U]);
        roots->v += bt_only(going, step[BT_V]);
    }
}

/* How far outside its leaf a root is, in
 * `margins`. */
static float beyond_leaf(const BtLeaf *leaf, const Roots *roots, const BtReals margins[2], unsigned lane)
{
    float u = (roots->u[lane] + 1) / 2, v = (roots->v[lane] + 1) / 2;
    float beyond_u = MAX(leaf->min[BT_U] - u, u - leaf->max[BT_U]) / margins[BT_U][lane];
    float beyond_v = MAX(leaf->min[BT_V] - v, v - leaf->max[BT_V]) / margins[BT_V][lane];
    return 2 * MAX(beyond_u, beyond_v);
}

/* A shadow ray through glass must count each crossing once, though leaves that meet may each find it. */
BT_INLINE bool is_news(BtSearcher *searcher, float beyond, const BtCrossings *crossings, unsigned lane)
{
    if (beyond > 1 || beyond < -4)
        return beyond < 0;
    float *last = &searcher->last_at_rim[(int)crossings->id[lane]], before = *last;
    *last = crossings->distance[lane];
    return !(fabsf(*last - before) < 2 * crossings->depth[lane]);
}

static inline BtVec2 in_domain(const BtPatchTree *patch, const Roots *roots, unsigned lane)
{
    const BtInterval *domain = patch->patch->domain;
    return bt_vec2(bt_interval_at(domain[BT_U], CLAMP((roots->u[lane] + 1.0) / 2, 0, 1)),
                   bt_interval_at(domain[BT_V], CLAMP((roots->v[lane] + 1.0) / 2, 0, 1)));
}

BT_INLINE void report(BtSearcher *searcher, const BtSeeds *seeds, int first, const Roots *roots, BtMask live,
                      bool grazes)
{
    const BtPatchTree *patch = searcher->patch;
    const BtBody *body = searcher->body;
    BtReals size = bt_reals(patch->size), clearance = bt_reals(searcher->clearance),
            area = bt_vecs_length(roots->normal);
    BtReals speeds[] = {bt_vecs_length(roots->at.du), bt_vecs_length(roots->at.dv)};
    BtReals along = bt_vecs_dot(bt_vecs_sub(roots->at.point, roots->origin), roots->direction),
            outward = (body->shape->flipped ? -1.0f : 1.0f) / area;
    BtCrossings crossings = {bt_reals_load(seeds->id + first),
                             bt_reals_load(seeds->distance + first) + along * size, roots->rise * outward};
    crossings.depth = bt_crossing_depths(crossings.facing, clearance);

    /* The rounding of neighbouring patches differs, so each reaches a little past its edges. */
    BtReals blur = bt_reals_min(crossings.depth, 10 * clearance) * (float)patch->inverse_size / area;
    BtReals margins[] = {blur * speeds[BT_V], blur * speeds[BT_U]};
    BtMask met = live & roots->met & bt_less(bt_reals_abs(roots->u), 1 + margins[BT_U]) &
                 bt_less(bt_reals_abs(roots->v), 1 + margins[BT_V]);
    BtMask unsure = met & ~bt_less((float)LEAST_WIDTH * (speeds[BT_U] + speeds[BT_V]), area);
    if (!grazes) {
        BtReals slack = bt_reals_load(seeds->slack + first);
        unsure |= live & bt_positive(bt_reals_abs(slack)) &
                  ~(roots->met & bt_less(bt_reals_abs(along), bt_reals_abs(slack)) &
                    bt_positive(slack * roots->rise));
    }
    BtVecs center = bt_vecs(searcher->center), points = bt_vecs_add_scaled(center, roots->at.point, size);
    if (searcher->may_be_coarse)
        unsure |= live & bt_searcher_coarse(searcher,
                                            bt_vecs_pick(roots->met, points,
                                                         bt_vecs_add_scaled(center, roots->origin, size)),
                                            clearance);
    bt_searcher_doubt_lanes(searcher, crossings.id, bt_mask_bits(unsure));

    BtVecs normals = bt_vecs_scale(roots->normal, outward);
    bool counts = !searcher->hits && body->material->transparency > 0;
    BT_EACH_LANE (lane, bt_mask_bits(met & bt_searcher_clear(searcher, &crossings))) {
        unsigned place = (int)seeds->leaf[first + lane], id = (int)crossings.id[lane];
        const BtLeaf *leaf = &patch->groups[place / BT_LANES].leaves[place % BT_LANES];
        if (counts && !is_news(searcher, beyond_leaf(leaf, roots, margins, lane), &crossings, lane))
            continue;
        if (body->kept) {
            BtVec2 at = in_domain(patch, roots, lane);
            if (!bt_trim_tree_keeps(body->kept, at.x, at.y))
                continue;
        }
        if (!bt_searcher_take(searcher, &crossings, lane))
            continue;
        bt_searcher_place(searcher, id, &points, &normals, lane, leaf->tag);
        if (searcher->sight.world->filters)
            searcher->hits[id / BT_WIDTH].at[id % BT_WIDTH] = in_domain(patch, roots, lane);
    }
}

BT_INLINE void solve(BtSearcher *searcher, BtSeeds *seeds, BtNetForm form)
{
    const BtFloatNet *net = searcher->patch->net;
    bool grazes = seeds == &searcher->grazing;
    if (!grazes) {
        step_all(seeds, net, form);
        step_all(seeds, net, form);
    }
    for (int first = 0; first < seeds->count; first += BT_WIDTH) {
        BtMask live = bt_less(bt_reals_lane_numbers(), bt_reals(seeds->count - first));
        Roots roots;
        roots_init(&roots, seeds, first);
        converge(&roots, net, form, live, grazes);
        report(searcher, seeds, first, &roots, live, grazes);
    }
    seeds->count = 0;
}

void bt_seeds_solve(BtSearcher *searcher, BtSeeds *seeds)
{
    BtNetForm form = searcher->patch->net->form;
    if (form == BT_NET_POLYNOMIAL)
        solve(searcher, seeds, BT_NET_POLYNOMIAL);
    else if (form == BT_NET_RATIONAL)
        solve(searcher, seeds, BT_NET_RATIONAL);
    else
        solve(searcher, seeds, BT_NET_BERNSTEIN);
}
