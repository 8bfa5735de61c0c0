/* A stream at the shell of one leaf, which trace/leaf.h describes. It does in floats what
 * trace/patch-search.c does for one ray in doubles, and tests/trace/test-floats.c holds the two together. */
#include "trace/stream/stream.h"

/* Seeds stay off the rim, which may be a pole. */
#define INMOST 0.99

/* A leaf, with its bounds widened by the rounding of rays. */
typedef struct {
    const BtLeafGroup *group;
    int lane;
    float half[3]; /* of its box */
    float errors[BT_N_FIELDS];
    float gradients[2][2];    /* bounds on those of the parameters, along x and y */
    float middle[2], span[2]; /* of its parameters, which run from −1 to 1 across the patch */
    float tag, place;
    bool needs_point; /* a shadow ray cannot be settled without one */
} Shell;

/* Rays in the box: at `point` for t = 0, half way through, and in the box while |t| ≤ reach. t is in patch
 * units. */
typedef struct {
    BtVecs point, direction;
    BtReals reach;
    BtReals near, far; /* the rays' own limits */
    /* At t = 0: */
    BtVecs in_patch;
    BtReals distance;
} Passages;

/* c + b·t + a·t² */
typedef struct {
    BtReals a, b, c;
} Quadratics;

static inline Shell shell_new(const BtSearcher *searcher, const BtLeafGroup *group, int lane)
{
    const BtBody *body = searcher->body;
    const BtLeaf *leaf = &group->leaves[lane];
    Shell shell = {group, lane, .tag = (float)leaf->tag,
                   .place = (float)((group - searcher->patch->groups) * BT_LANES + lane),
                   .needs_point = searcher->hits || body->kept ||
                                  (body->material->fresnel && body->material->transparency > 0)};
    float blur[3], margin = searcher->clearance * (float)searcher->patch->inverse_size;
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++) {
        blur[k] = margin * group->fineness[k][lane];
        shell.half[k] = 1 + blur[k];
    }
#pragma GCC unroll 2
    for (int k = 0; k < 2; k++) {
        shell.gradients[k][0] = group->gradients[k][0][lane];
        shell.gradients[k][1] = group->gradients[k][1][lane];
        shell.errors[k] =
            group->errors[k][lane] + blur[0] * shell.gradients[k][0] + blur[1] * shell.gradients[k][1];
        shell.span[k] = leaf->max[k] - leaf->min[k];
        shell.middle[k] = leaf->max[k] + leaf->min[k] - 1;
    }
    shell.errors[BT_FIELD_HEIGHT] = group->errors[BT_FIELD_HEIGHT][lane] + 2 * blur[2];
    return shell;
}

BT_INLINE BtReals pass_slab(const Shell *shell, int k, BtVecs origin, BtVecs direction, BtReals *along,
                            BtReals *enter, BtReals *leave)
{
    const BtLanes *row = shell->group->to_box[k];
    BtVecs axis = {bt_reals(row[0][shell->lane]), bt_reals(row[1][shell->lane]),
                   bt_reals(row[2][shell->lane])};
    BtReals at = origin.x * axis.x + (origin.y * axis.y + (origin.z * axis.z + row[3][shell->lane]));
    *along = bt_vecs_dot(direction, axis);
    BtReals inverse = -1 / *along, side = bt_reals_signed(bt_reals(shell->half[k]), *along);
    *enter = bt_reals_max((at + side) * inverse, *enter);
    *leave = bt_reals_min((at - side) * inverse, *leave);
    return at;
}

BT_INLINE BtMask pass_box(const BtSearcher *searcher, const Shell *shell, const BtStreamRays *rays,
                          Passages *passages)
{
    BtReals scale = bt_reals(searcher->patch->inverse_size);
    /* Starting where they pass the patch's centre, the rays have the patch's own digits. */
    BtVecs offset = bt_vecs_sub(rays->origin, bt_vecs(searcher->center));
    BtReals before = bt_vecs_dot(offset, rays->direction);
    BtVecs origin = bt_vecs_scale(bt_vecs_add_scaled(offset, rays->direction, -before), scale), at;
    BtReals near = (searcher->near + before) * scale, far = (rays->far + before) * scale, enter = near,
            leave = far;
    at.x = pass_slab(shell, 0, origin, rays->direction, &passages->direction.x, &enter, &leave);
    at.y = pass_slab(shell, 1, origin, rays->direction, &passages->direction.y, &enter, &leave);
    at.z = pass_slab(shell, 2, origin, rays->direction, &passages->direction.z, &enter, &leave);
    BtReals middle = (enter + leave) * 0.5f;
    passages->reach = leave - middle;
    passages->point = bt_vecs_add_scaled(at, passages->direction, middle);
    passages->near = near - middle;
    passages->far = far - middle;
    passages->in_patch = bt_vecs_add_scaled(origin, rays->direction, middle);
    passages->distance = middle * (float)searcher->patch->size - before;
    return bt_at_most(enter, leave);
}

BT_INLINE Quadratics field_along(const Shell *shell, BtField field, const Passages *passages)
{
    const BtLanes *c = shell->group->fields[field];
    int k = shell->lane;
    BtReals x = passages->point.x, y = passages->point.y, dx = passages->direction.x,
            dy = passages->direction.y;
    BtReals by_x = c[1][k] + c[3][k] * x + c[4][k] * y, by_y = c[2][k] + c[5][k] * y;
    return (Quadratics){(c[3][k] * dx + c[4][k] * dy) * dx + c[5][k] * dy * dy,
                        (by_x + c[3][k] * x) * dx + (by_y + c[4][k] * x + c[5][k] * y) * dy,
                        c[0][k] + by_x * x + by_y * y};
}

BT_INLINE BtReals field_at(const Shell *shell, BtField field, const Passages *passages, BtReals t)
{
    const BtLanes *c = shell->group->fields[field];
    int k = shell->lane;
    BtReals x = passages->point.x + passages->direction.x * t,
            y = passages->point.y + passages->direction.y * t;
    return c[0][k] + (c[1][k] + c[3][k] * x + c[4][k] * y) * x + (c[2][k] + c[5][k] * y) * y;
}

/* The lanes where |f| stays above `bound` for all |t| ≤ reach. */
BT_INLINE BtMask avoids(const Quadratics *f, BtReals reach, float bound)
{
    BtReals turn = bt_reals_clamp(-0.5f * f->b / f->a, -reach, reach);
    BtReals middle = (f->a * turn + f->b) * turn + f->c, ends = f->a * reach * reach + f->c,
            swing = bt_reals_abs(f->b) * reach;
    return bt_less(bt_reals(bound), bt_reals_min(ends - swing, middle)) |
           bt_less(bt_reals_max(ends + swing, middle), bt_reals(-bound));
}

/* `at` runs from −1 to 1 across the leaf. */
BT_INLINE void sow(BtSearcher *searcher, BtSeeds *seeds, const Shell *shell, const BtStreamRays *rays,
                   const Passages *passages, unsigned lanes, BtReals t, const BtReals at[2], BtReals slack)
{
    BtPacker packer = bt_packer(lanes);
    int end = seeds->count;
    bt_vecs_pack(seeds->origin + end, BT_SEEDS_STRIDE, packer,
                 bt_vecs_add_scaled(passages->in_patch, rays->direction, t));
    bt_vecs_pack(seeds->direction + end, BT_SEEDS_STRIDE, packer, rays->direction);
    bt_pack(seeds->distance + end, packer, passages->distance + t * (float)searcher->patch->size);
    bt_pack(seeds->id + end, packer, rays->id);
    bt_pack(seeds->u + end, packer,
            shell->middle[0] + shell->span[0] * bt_reals_clamp(at[0], bt_reals(-INMOST), bt_reals(INMOST)));
    bt_pack(seeds->v + end, packer,
            shell->middle[1] + shell->span[1] * bt_reals_clamp(at[1], bt_reals(-INMOST), bt_reals(INMOST)));
    bt_pack(seeds->slack + end, packer, slack);
    bt_reals_store(seeds->leaf + end, bt_reals(shell->place));
    seeds->count = end + packer.count;
}

/* These lanes pass steeply through the shell within `spread` of t, and so cross the leaf there at most once.
 */
BT_INLINE void cross(BtSearcher *searcher, const Shell *shell, const BtStreamRays *rays,
                     const Passages *passages, BtMask lanes, BtReals t, BtReals spread, BtReals rise)
{
    lanes &= bt_at_most(bt_reals_abs(t), passages->reach + spread);
    BtMask clear = bt_less(passages->near, t - spread);
    lanes &= clear | ~bt_equal(rays->start, bt_reals(shell->tag));
    if (!bt_any(lanes))
        return;

    BtMask certain = clear & bt_less(t + spread, passages->far);
    BtReals at[2];
#pragma GCC unroll 2
    for (BtField field = BT_FIELD_U; field <= BT_FIELD_V; field++) {
        BtReals slope = shell->gradients[field][0] * bt_reals_abs(passages->direction.x) +
                        shell->gradients[field][1] * bt_reals_abs(passages->direction.y);
        BtReals error = shell->errors[field] + slope * spread;
        at[field] = field_at(shell, field, passages, t);
        lanes &= bt_at_most(bt_reals_abs(at[field]) - error, bt_reals(1));
        certain &= bt_less(bt_reals_abs(at[field]) + error, bt_reals(1));
    }
    if (!shell->needs_point) {
        BT_EACH_LANE (lane, bt_mask_bits(lanes & certain))
            bt_searcher_dim(searcher, (int)rays->id[lane], searcher->body->material->transparency);
        lanes &= ~certain;
    }
    if (!bt_any(lanes))
        return;
    BtMask likely = bt_less(bt_reals_max(bt_reals_abs(at[BT_U]), bt_reals_abs(at[BT_V])), bt_reals(1));
    sow(searcher, &searcher->steep, shell, rays, passages, bt_mask_bits(lanes), t, at,
        bt_only(likely, bt_reals_signed(2 * spread, rise)));
}

/* A grazing ray gets a seed where it enters the shell and another where it leaves. From each, Newton's method
 * runs to the nearest crossing, or turns back. `wobble` bounds the error in the slope of `gap`. */
BT_INLINE void graze(BtSearcher *searcher, const Shell *shell, const BtStreamRays *rays,
                     const Passages *passages, BtMask lanes, const Quadratics *gap, BtReals wobble)
{
    for (BtField field = BT_FIELD_U; field <= BT_FIELD_V; field++) {
        Quadratics f = field_along(shell, field, passages);
        lanes &= ~avoids(&f, passages->reach, 1 + shell->errors[field]);
    }
    /* A ray that only ever gains on the leaf that it leaves does not come back to it. */
    BtMask leaving =
        bt_equal(rays->start, bt_reals(shell->tag)) & bt_less(-passages->near, 1.01f * passages->reach);
    lanes &= ~(leaving & bt_less(wobble, bt_reals_abs(gap->b) - 2 * bt_reals_abs(gap->a) * passages->reach));
    if (!bt_any(lanes))
        return;

    BtReals outer = gap->c - bt_reals_signed(bt_reals(shell->errors[BT_FIELD_HEIGHT]), gap->a);
    BtReals pivot =
        -0.5f * (gap->b + bt_reals_signed(bt_reals_sqrt(gap->b * gap->b - 4 * gap->a * outer), gap->b));
    BtReals one = outer / pivot, other = pivot / gap->a;
    BtReals ends[] = {bt_reals_max(bt_reals_min(one, other), -passages->reach),
                      bt_reals_min(bt_reals_max(one, other), passages->reach)};
    for (int end = 0; end < 2; end++) {
        BtReals at[] = {field_at(shell, BT_FIELD_U, passages, ends[end]),
                        field_at(shell, BT_FIELD_V, passages, ends[end])};
        sow(searcher, &searcher->grazing, shell, rays, passages, bt_mask_bits(end ? lanes : lanes & ~leaving),
            ends[end], at, bt_reals(0));
    }
}

void bt_stream_meet_leaf(BtSearcher *searcher, const BtLeafGroup *group, int lane, const BtStream *stream)
{
    Shell shell = shell_new(searcher, group, lane);
    float error = shell.errors[BT_FIELD_HEIGHT];
    for (int first = 0; first < stream->count; first += BT_WIDTH) {
        BtStreamRays rays = bt_stream_rays(stream, first);
        Passages passages;
        BtMask lanes = pass_box(searcher, &shell, &rays, &passages) & bt_less(bt_reals(-INFINITY), rays.far);
        if (!bt_any(lanes))
            continue;
        if (isinf(error)) {
            bt_searcher_doubt_lanes(searcher, rays.id, bt_mask_bits(lanes));
            continue;
        }

        /* The rays' height above the fitted surface. They are in the shell while that is within `error`. */
        Quadratics fitted = field_along(&shell, BT_FIELD_HEIGHT, &passages);
        Quadratics gap = {-fitted.a, passages.direction.z - fitted.b, passages.point.z - fitted.c};
        lanes &= ~avoids(&gap, passages.reach, error);
        if (!bt_any(lanes))
            continue;

        /* A ray that passes through the shell more steeply than the true surface can slope within it meets
         * that surface at most once on each pass. */
        BtReals discriminant = gap.b * gap.b - 4 * gap.a * gap.c;
        BtReals least_rise = bt_reals_sqrt(discriminant - 5 * error * bt_reals_abs(gap.a));
        BtReals wobble = group->slope_errors[0][lane] * bt_reals_abs(passages.direction.x) +
                         group->slope_errors[1][lane] * bt_reals_abs(passages.direction.y);
        BtMask steep = bt_less(wobble, least_rise);
        BtReals rise = bt_reals_signed(bt_reals_sqrt(discriminant), gap.b), pivot = -0.5f * (gap.b + rise),
                spread = error / least_rise;
        cross(searcher, &shell, &rays, &passages, lanes & steep, gap.c / pivot, spread, rise);
        cross(searcher, &shell, &rays, &passages, lanes & steep, pivot / gap.a, spread, -rise);
        if (searcher->steep.count > BT_MOST_SEEDS)
            bt_seeds_solve(searcher, &searcher->steep);
        if (bt_any(lanes & ~steep)) {
            graze(searcher, &shell, &rays, &passages, lanes & ~steep, &gap, wobble);
            if (searcher->grazing.count > BT_MOST_SEEDS)
                bt_seeds_solve(searcher, &searcher->grazing);
        }
    }
}
