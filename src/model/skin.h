/* A scene's surfaces, joined: what volume, export meshes and open edges are all taken from. */
#pragma once

#include "geom/joins.h"
#include "model/scene.h"

typedef struct {
    const BtScene *scene; /* held */
    const BtJoins *joins;
    const int *items; /* by face: its object's index. An object's faces follow each other. */
    /* By face, whether its outside is against ∂S/∂u × ∂S/∂v once neighbours agree and closed shells face
     * away from what they enclose. */
    const bool *flipped;
    bool closed; /* every shell is, and they enclose some space */
} BtSkin;

/* Edges that lie this close together are joined. */
double bt_scene_tolerance(const BtScene *scene);

/* Of the objects flagged in `chosen`; with NULL, of the visible ones. */
BtSkin *bt_skin_new(const BtScene *scene, const bool *chosen);
void bt_skin_free(BtSkin *skin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtSkin, bt_skin_free)
