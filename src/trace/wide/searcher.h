/* Finds what packets of rays meet. In floats that is the work of trace/stream; doubles go one ray at a time.
 */
#pragma once

#include "trace/follower.h"
#include "trace/wide/vecs.h"

/* The most that are searched at once. */
#define BT_MOST_RAYS (4 * BT_TILE_PIXELS)
#define BT_MOST_PACKETS (BT_MOST_RAYS / BT_WIDTH)

/* A world as one picture sees it. */
typedef struct {
    const BtWorld *world;
    BtVec3 origin;        /* from which the points in packets are measured */
    double pixel, spread; /* a pixel's width there, and how much that grows in a unit of distance */
} BtSight;

typedef struct {
    BtVecs origin, direction;
    BtReals far;   /* −∞ in a lane that has no ray */
    BtReals start; /* as in BtProbe */
} BtRays;

/* The lanes of BtRayHit. Those that hit nothing hold only `distance` and `look`. */
typedef struct {
    BtReals distance; /* NAN where floats cannot tell what the ray hits */
    BtReals look;     /* its place in the world's looks, or −1 for a miss */
    BtVecs point, normal;
    BtReals
        clearance; /* 0 if the searcher can itself tell a ray that leaves a surface from one that meets it */
    BtReals leaf;
    /* Only in a world that `filters`: */
    const BtBody *bodies[BT_WIDTH];
    const guint32 *corners[BT_WIDTH];
    BtVec2 at[BT_WIDTH];
} BtHits;

typedef struct BtSearcher BtSearcher;

typedef struct {
    BtSearcher *(*create)(const BtSight *sight);
    void (*free)(BtSearcher *searcher);
    /* As bt_world_intersect(). The rays count from `near`, which is 0 or −∞. */
    void (*intersect)(BtSearcher *searcher, const BtRays *packets, int count, BtReal near, BtHits *hits);
    /* As bt_world_transmit(), with NAN where floats cannot tell. */
    void (*transmit)(BtSearcher *searcher, const BtRays *packets, int count, BtReals *seen);
} BtSearcherClass;

#define bt_searcher_class BT_WIDE(bt_searcher_class)
extern const BtSearcherClass bt_searcher_class;

BT_INLINE BtMask bt_rays_live(const BtRays *rays)
{
    return bt_less(bt_reals(-INFINITY), rays->far);
}

BT_INLINE BtVec3 bt_sight_point(const BtSight *sight, const BtVecs *points, unsigned lane)
{
    return bt_vec3_add(sight->origin, bt_vecs_get(points, lane));
}

BT_INLINE BtVecs bt_sight_offset(const BtSight *sight, BtVec3 point)
{
    return bt_vecs(bt_vec3_sub(point, sight->origin));
}

/* Fills all of a lane but `clearance`. */
static inline void bt_hits_set(BtHits *hits, unsigned lane, const BtRayHit *hit, BtVec3 point)
{
    hits->distance[lane] = (BtReal)hit->distance;
    hits->look[lane] = (BtReal)hit->body->look;
    bt_vecs_set(&hits->point, lane, point);
    bt_vecs_set(&hits->normal, lane, hit->normal);
    hits->leaf[lane] = (BtReal)hit->leaf;
    hits->bodies[lane] = hit->body;
    hits->corners[lane] = hit->corners;
    hits->at[lane] = hit->at;
}
