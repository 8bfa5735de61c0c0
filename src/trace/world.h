/* A scene made ready for rays. It is immutable, so any number of threads may search it. */
#pragma once

#include "shade/reliefs.h"
#include "trace/shape-tree.h"

/* A material that some bodies share. */
typedef struct {
    const BtMaterial *material;
    BtFinish finish; /* where no texture changes it */
    bool is_coated;
} BtLook;

typedef struct {
    const BtScene *scene; /* held */
    BtStage *stage;
    BtReliefs *reliefs;
    double ground; /* its z, or NAN if there is none */
    double reach;  /* of the occlusion, or 0 if there is none */
    bool filters;  /* it has textures or an environment, so the widths of rays matter */
    int n_patches;
    int n_built_patches; /* the others are shared with the previous world */
    double tube_radius;

    /* Every shape of the scene has a place in the next two; an item's first is at first_shapes[item]. */
    int n_shapes, *first_shapes;
    BtBody *bodies;
    BtShapeTree **shape_trees; /* NULL for planes, spheres and what is not shown */

    BtLook *looks;

    int n_planes;
    const BtBody **planes;
    BtTree tree; /* of the other bodies that are shown */
    BtVec3 center;
    double radius; /* of a ball about `center` that holds the tree */
} BtWorld;

/* Shares the trees of whatever has not changed since `previous`, which may be NULL. `relief_budget` is from
 * bt_relief_budget(). NULL if cancelled. */
BtWorld *bt_world_new(const BtScene *scene, const BtWorld *previous, int relief_budget, int threads,
                      GCancellable *cancellable);
/* Only the exact surfaces, to tell what they hide: it has no curves, planes, stage or effects. */
BtWorld *bt_world_new_bare(const BtScene *scene, int threads, GCancellable *cancellable);
void bt_world_free(BtWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtWorld, bt_world_free)

/* Searches one item at the foot of the current body's tree. */
void bt_search_item(BtSearch *search, const BtWorld *world, const BtLink *item);
/* The first hit of each probe. */
void bt_world_intersect(const BtWorld *world, const BtProbe *probes, int count, BtRayHit *hits);
/* For each probe, the product of the transparencies of the surfaces that it crosses. */
void bt_world_transmit(const BtWorld *world, const BtProbe *probes, int count, double *seen);
