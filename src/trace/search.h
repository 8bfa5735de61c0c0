/* One ray's way through a world. Each kind of shape reports to it the crossings that it finds, in any order.
 */
#pragma once

#include <float.h>

#include "geom/mesh.h"
#include "geom/trim-tree.h"
#include "shade/coat.h"
#include "shade/lighting.h"
#include "trace/probe.h"
#include "trace/tree.h"

/* A shape, its tree and its material. */
struct BtBody {
    const BtShape *shape;
    const BtMaterial *material;
    int look; /* its place in the world's looks */
    BtLink root;
    BtTrimTree *kept;     /* NULL unless the shape is trimmed */
    const BtCoat *coat;   /* NULL unless its material has textures */
    const BtMesh *relief; /* what stands for it if it is displaced, else NULL */
};

typedef struct {
    BtProbe probe;         /* `far` draws in as hits are found */
    const BtBody *body;    /* the one being searched */
    BtRayHit *nearest;     /* NULL for a shadow ray, which gathers the rest instead */
    double seen;           /* the product of the transparencies crossed */
    bool doubtful;         /* a crossing may be in the product twice */
    const BtLink *blocker; /* the item of `body` that stopped the ray */
} BtSearch;

/* The sum of the sizes of its coordinates. */
static inline double bt_vec3_taxicab(BtVec3 a)
{
    return fabs(a.x) + fabs(a.y) + fabs(a.z);
}

/* A bound on the rounding error in coordinates as large as those of `point`. */
static inline double bt_rounding_at(BtVec3 point)
{
    return 4 * DBL_EPSILON * bt_vec3_taxicab(point);
}

/* Crossings nearer than this to the hit, along its ray, are the same crossing. */
static inline double bt_ray_hit_depth(const BtRayHit *hit, BtVec3 direction)
{
    double cosine = fabs(bt_vec3_dot(hit->normal, direction));
    return hit->clearance / MAX(cosine, 1e-3);
}

static inline bool bt_search_covers(const BtSearch *search, double distance)
{
    return distance > search->probe.near && distance < search->probe.far;
}

/* A shadow ray crosses the body, which lets this share through. */
static inline void bt_search_dim(BtSearch *search, double share)
{
    search->seen *= share;
    if (search->seen == 0)
        search->probe.far = -INFINITY;
}

/* Takes a crossing that the search covers. `at_seam` says that a neighbour may report it as well. */
static inline void bt_search_report(BtSearch *search, BtRayHit hit, bool at_seam)
{
    if (!search->nearest) {
        search->doubtful |= at_seam;
        bt_search_dim(search, bt_lighting_passage(search->body->material,
                                                  bt_vec3_dot(hit.normal, search->probe.ray.direction)));
        return;
    }
    hit.material = search->body->material;
    hit.body = search->body;
    *search->nearest = hit;
    /* Of surfaces that coincide, the first found stays, so that rounding does not speckle them. */
    search->probe.far = hit.distance - bt_ray_hit_depth(&hit, search->probe.ray.direction);
}
