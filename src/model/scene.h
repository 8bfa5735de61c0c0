/* A document evaluated: each object's shapes in world coordinates. Immutable and atomically counted, so
 * workers can hold one. Results are shared with the previous scene wherever nothing that they depend on
 * changed, so a cache can tell by a result's address whether it is still good. */
#pragma once

#include "model/document.h"

struct BtResult {
    const BtObject *object;
    BtAffine world; /* from the object's own coordinates */
    int n_shapes;
    const BtShape *shapes;
    const BtValue *handles; /* the points that a user drags, in world coordinates, or NULL */
    BtBox hull;             /* of the shapes' control points */
    const char *failure;    /* why it has no shapes, without its id; or NULL */
};

typedef struct {
    const BtResult *result;
    const BtMaterial *material;
    bool hidden, locked; /* itself, or through a group */
    bool feeds_surface;  /* a construction makes a surface from it */
} BtItem;

typedef struct {
    const BtDocument *document;
    int n_items, n_lights;
    const BtItem *items; /* in the order of the document's objects */
    const BtLight *lights;
    BtRenderSettings render;
    BtBox hull; /* of the visible items' control points */
} BtScene;

/* `previous` may be NULL. */
BtScene *bt_scene_new(const BtDocument *document, const BtScene *previous);
BtScene *bt_scene_ref(const BtScene *scene);
void bt_scene_unref(BtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtScene, bt_scene_unref)

BtResult *bt_result_ref(const BtResult *result);
void bt_result_unref(BtResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtResult, bt_result_unref)

/* Those of an object of points, in world coordinates; NULL for any other. */
static inline const BtValue *bt_result_points(const BtResult *result)
{
    return result->object->type == &bt_points_type ? result->handles : NULL;
}

/* NULL if there is no such object. */
const BtItem *bt_scene_find(const BtScene *scene, const char *id);
/* The tight box of the visible curves, surfaces and points. */
BtBox bt_scene_bounds(const BtScene *scene);
