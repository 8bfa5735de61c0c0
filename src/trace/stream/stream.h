/* The searcher of floats. All its rays go through the trees together, as a stream that is thinned at each box
 * and packed again, so that the lanes stay full however the rays scatter. It marks as unsure the few rays
 * that floats cannot settle. */
#pragma once

#include "trace/wide/searcher.h"

/* The rounding error of a float point is below this share of the sum of its coordinates' sizes. */
#define BT_PLACE_ROUNDING 4e-7
/* That of a point on a patch grows by this share of the patch's size. */
#define BT_PATCH_ROUNDING 2e-6
/* Floats serve where a pixel is at least this many times as wide as their errors. */
#define BT_PIXEL_IN_ERRORS 4

enum {
    BT_ROW_ORIGIN = 0,
    BT_ROW_DIRECTION = 3,
    BT_ROW_ID = 6, /* the ray's place among those searched */
    BT_ROW_FAR,
    BT_ROW_START,
    BT_N_ROWS,
};

/* Rows of numbers, `stride` apart. Lanes past `count` have a `far` of −∞. */
typedef struct {
    float *rows;
    int count, stride;
} BtStream;

typedef struct {
    BtVecs origin, direction;
    BtReals id, far, start;
} BtStreamRays;

#define BT_SEEDS_STRIDE (512 + 48)
/* Leaves room for the two crossings of each ray in a packet, and for a packet of padding. */
#define BT_MOST_SEEDS (BT_SEEDS_STRIDE - 48)

/* Crossings of the current patch that wait for Newton's method. */
typedef struct {
    /* The ray in patch units, starting about where it crosses. */
    float origin[3 * BT_SEEDS_STRIDE], direction[3 * BT_SEEDS_STRIDE];
    float distance[BT_SEEDS_STRIDE]; /* of that start along the ray itself */
    float id[BT_SEEDS_STRIDE];
    float u[BT_SEEDS_STRIDE], v[BT_SEEDS_STRIDE]; /* from −1 to 1 across the patch */
    /* How far off the start may be, negated if the ray goes against the normal; 0 if the ray may well miss
     * the leaf. */
    float slack[BT_SEEDS_STRIDE];
    float leaf[BT_SEEDS_STRIDE]; /* its group's place in the patch's tree, times BT_LANES, plus its lane */
    int count;
} BtSeeds;

typedef struct {
    const BtBody *body;
    float normal[3], level; /* along that, from the sight's origin */
} BtFloatPlane;

struct BtSearcher {
    BtSight sight;
    BtFloatPlane *planes;
    float near;
    BtHits *hits; /* NULL for shadow rays */
    float *seen;  /* for those */
    /* By id. The last place is that of empty lanes. */
    float far[BT_MOST_RAYS + BT_WIDTH];
    float facings[BT_MOST_RAYS];     /* a hit's cosine to the ray */
    float last[BT_MOST_RAYS];        /* the distance of the last crossing that dimmed a shadow ray */
    float last_at_rim[BT_MOST_RAYS]; /* and of the last near a leaf's rim, which its neighbour may find much
                                        later */
    guint n_changes;                 /* to `far` */
    float *scratch, *unused;         /* a stack of streams */

    const BtBody *body;
    const BtPatchTree *patch;
    BtVec3 center;      /* of the current patch or sphere, from the sight's origin */
    float clearance;    /* a bound on the error of points on it */
    bool may_be_coarse; /* that error could show somewhere */
    BtSeeds steep, grazing;
};

BT_INLINE BtStreamRays bt_stream_rays(const BtStream *stream, int first)
{
    const float *rows = stream->rows + first;
    int stride = stream->stride;
    return (BtStreamRays){bt_vecs_load(rows + BT_ROW_ORIGIN * stride, stride),
                          bt_vecs_load(rows + BT_ROW_DIRECTION * stride, stride),
                          bt_reals_load(rows + BT_ROW_ID * stride), bt_reals_load(rows + BT_ROW_FAR * stride),
                          bt_reals_load(rows + BT_ROW_START * stride)};
}

/* The lanes where `clearance` would show at these points. */
BT_INLINE BtMask bt_searcher_coarse(const BtSearcher *searcher, BtVecs points, BtReals clearance)
{
    return bt_less((float)searcher->sight.pixel + (float)searcher->sight.spread * bt_vecs_length(points),
                   BT_PIXEL_IN_ERRORS * clearance);
}

static inline void bt_searcher_stop(BtSearcher *searcher, int id)
{
    searcher->far[id] = -INFINITY;
    searcher->n_changes++;
}

static inline void bt_searcher_doubt(BtSearcher *searcher, int id)
{
    if (searcher->hits)
        searcher->hits[id / BT_WIDTH].distance[id % BT_WIDTH] = NAN;
    else if (searcher->seen[id] > 0)
        searcher->seen[id] = NAN;
    bt_searcher_stop(searcher, id);
}

BT_INLINE void bt_searcher_doubt_lanes(BtSearcher *searcher, BtReals ids, unsigned lanes)
{
    BT_EACH_LANE (lane, lanes)
        bt_searcher_doubt(searcher, (int)ids[lane]);
}

/* A shadow ray crosses something that lets this share through. */
static inline void bt_searcher_dim(BtSearcher *searcher, int id, double share)
{
    if (share > 0) {
        searcher->seen[id] *= (float)share;
    } else {
        searcher->seen[id] = 0;
        bt_searcher_stop(searcher, id);
    }
}

/* Crossings of the current body. */
typedef struct {
    BtReals id, distance;
    BtReals facing; /* the cosine of the outward normal to the ray */
    BtReals depth;  /* the error of `distance` */
} BtCrossings;

BT_INLINE BtReals bt_crossing_depths(BtReals facing, BtReals clearance)
{
    return clearance / bt_reals_max(bt_reals_abs(facing), bt_reals(1e-3));
}

/* The lanes whose crossing is not that of the surface which the ray leaves. */
BT_INLINE BtMask bt_searcher_clear(const BtSearcher *searcher, const BtCrossings *crossings)
{
    return bt_less(searcher->near + crossings->depth, crossings->distance);
}

/* Takes one lane's crossing. True if it is the nearest hit so far, and then the caller fills in its other
 * members. */
BT_INLINE bool bt_searcher_take(BtSearcher *searcher, const BtCrossings *crossings, unsigned lane)
{
    unsigned id = (int)crossings->id[lane];
    float distance = crossings->distance[lane], depth = crossings->depth[lane],
          facing = crossings->facing[lane];
    if (!searcher->hits) {
        if (distance + depth < searcher->far[id] && !(fabsf(distance - searcher->last[id]) < depth)) {
            searcher->last[id] = distance;
            bt_searcher_dim(searcher, (int)id, bt_lighting_passage(searcher->body->material, facing));
        }
        return false;
    }
    if (!(distance - depth < searcher->far[id]))
        return false;
    BtHits *hits = &searcher->hits[id / BT_WIDTH];
    float look = (float)searcher->body->look, best = hits->distance[id % BT_WIDTH];
    if (distance + depth > best) {
        /* Either the same crossing again, or surfaces too close for floats to put in order. */
        if (distance - depth < best &&
            (hits->look[id % BT_WIDTH] != look || searcher->facings[id] * facing < 0))
            bt_searcher_doubt(searcher, (int)id);
        return false;
    }
    hits->distance[id % BT_WIDTH] = distance;
    hits->look[id % BT_WIDTH] = look;
    searcher->facings[id] = facing;
    searcher->far[id] = distance + depth;
    searcher->n_changes++;
    return true;
}

/* Fills in the hit that was just taken. */
BT_INLINE void bt_searcher_place(BtSearcher *searcher, unsigned id, const BtVecs *points,
                                 const BtVecs *normals, unsigned lane, int leaf)
{
    BtHits *hits = &searcher->hits[id / BT_WIDTH];
    bt_vecs_set(&hits->point, id % BT_WIDTH, bt_vecs_get(points, lane));
    bt_vecs_set(&hits->normal, id % BT_WIDTH, bt_vecs_get(normals, lane));
    hits->leaf[id % BT_WIDTH] = (float)leaf;
    if (searcher->sight.world->filters) {
        hits->bodies[id % BT_WIDTH] = searcher->body;
        hits->corners[id % BT_WIDTH] = NULL;
    }
}

/* Makes current a patch or a sphere within a ball of this centre and diameter. */
static inline void bt_searcher_approach(BtSearcher *searcher, BtVec3 center, double size)
{
    const BtSight *sight = &searcher->sight;
    searcher->center = bt_vec3_sub(center, sight->origin);
    double distance = bt_vec3_taxicab(searcher->center);
    searcher->clearance = (float)(BT_PLACE_ROUNDING * distance + BT_PATCH_ROUNDING * size);
    searcher->may_be_coarse = BT_PIXEL_IN_ERRORS * searcher->clearance >
                              sight->pixel + sight->spread * fmax(distance / sqrt(3) - size / 2, 0);
}

/* Takes the rays through all that `link` leads to. */
#define bt_stream_visit BT_WIDE(bt_stream_visit)
void bt_stream_visit(BtSearcher *searcher, const BtLink *link, const BtStream *stream);

/* Sets aside the rays' likely crossings of a leaf of the current patch, and settles those that need no more.
 */
#define bt_stream_meet_leaf BT_WIDE(bt_stream_meet_leaf)
void bt_stream_meet_leaf(BtSearcher *searcher, const BtLeafGroup *group, int lane, const BtStream *stream);
/* Settles what was set aside. */
#define bt_seeds_solve BT_WIDE(bt_seeds_solve)
void bt_seeds_solve(BtSearcher *searcher, BtSeeds *seeds);

#define bt_stream_meet_sphere BT_WIDE(bt_stream_meet_sphere)
void bt_stream_meet_sphere(BtSearcher *searcher, const BtStream *stream);
/* For a tube's segment or a run of triangles. */
#define bt_stream_meet_item BT_WIDE(bt_stream_meet_item)
void bt_stream_meet_item(BtSearcher *searcher, const BtLink *item, const BtStream *stream);

/* How many floats apart the rows of a stream of `count` rays lie. */
BT_INLINE int bt_stream_stride(int count)
{
    /* An odd number of cache lines keeps the rows from sharing their places in the cache. */
    return ((count + 31) / 16 | 1) * 16;
}

BT_INLINE BtStream bt_stream_begin(BtSearcher *searcher, int most)
{
    BtStream stream = {searcher->unused, 0, bt_stream_stride(most)};
    searcher->unused += BT_N_ROWS * stream.stride;
    return stream;
}

BT_INLINE void bt_stream_add(BtStream *stream, const BtStreamRays *rays, unsigned lanes)
{
    BtPacker packer = bt_packer(lanes);
    float *end = stream->rows + stream->count;
    int stride = stream->stride;
    bt_vecs_pack(end + BT_ROW_ORIGIN * stride, stride, packer, rays->origin);
    bt_vecs_pack(end + BT_ROW_DIRECTION * stride, stride, packer, rays->direction);
    bt_pack(end + BT_ROW_ID * stride, packer, rays->id);
    bt_pack(end + BT_ROW_FAR * stride, packer, rays->far);
    bt_pack(end + BT_ROW_START * stride, packer, rays->start);
    stream->count += packer.count;
}

BT_INLINE void bt_stream_end(const BtStream *stream)
{
    bt_reals_store(stream->rows + BT_ROW_ID * stream->stride + stream->count, bt_reals(BT_MOST_RAYS));
    bt_reals_store(stream->rows + BT_ROW_FAR * stream->stride + stream->count, bt_reals(-INFINITY));
}
