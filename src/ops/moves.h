/* Where an operation sends control points, gathered before any object is changed. */
#pragma once

#include "ops/family.h"
#include "ops/weld.h"

/* Both go by item and then by point, and are NULL for an object that takes no part. */
typedef struct {
    const BtScene *scene;
    BtVec3 **places; /* in the world */
    bool **led;      /* it was told where to go, and does not merely follow */
} BtMoves;

BtMoves bt_moves(const BtScene *scene);
void bt_moves_clear(BtMoves *moves);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtMoves, bt_moves_clear)

/* Lets the object take part, if it does not yet, and returns its places. */
BtVec3 *bt_moves_enter(BtMoves *moves, int item);
void bt_moves_forget(BtMoves *moves, int item);
void bt_moves_lead(BtMoves *moves, BtPointRef ref, BtVec3 to);
BtVec3 bt_moves_shift(const BtMoves *moves, BtPointRef ref);
/* A curve's nodes that are led take along those of their handles that are not. */
void bt_moves_carry_handles(BtMoves *moves, int item);

/* Moves further points so that those that were in line across a seam stay so, in their ratio. Led points give
 * way, as a last resort, only if `led_may_yield`. */
void bt_moves_keep_smooth(BtMoves *moves, bool led_may_yield);
/* Changes the objects, heeding the curves' nodes. */
bool bt_moves_apply(const BtMoves *moves, BtWork *work, GError **error);

static inline BtVec3 bt_scene_point(const BtScene *scene, BtPointRef ref)
{
    return bt_value_vectors(scene->items[ref.item].result->handles)[ref.point];
}

/* In world coordinates; NULL unless the object is a plain surface. */
static inline const BtSurface *bt_result_plain_surface(const BtResult *result)
{
    return result->object->type == &bt_surface_type && result->n_shapes > 0 ? result->shapes[0].surface
                                                                            : NULL;
}
