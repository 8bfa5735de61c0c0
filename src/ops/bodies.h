/* Targets as the bodies that move in one piece: a group with its members, a construction with those of its
 * inputs that are targets too. */
#pragma once

#include "ops/targets.h"

typedef struct {
    int count;
    int *of;      /* by object: its body, or −1 */
    int *leaders; /* by body: its first target */
} BtBodies;

BtBodies bt_bodies(const BtScene *scene, const GArray *targets);
void bt_bodies_clear(BtBodies *bodies);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtBodies, bt_bodies_clear)

/* By body, the tight box of what shows of it, or else of all of it: along the body's `axes`, or the world's
 * if that is NULL. Free it with g_free(). */
BtBox *bt_bodies_boxes(const BtBodies *bodies, const BtScene *scene, const BtAffine *axes);
/* By object, its body's map or NULL, as bt_objects_moved_each() takes them. Free it with g_free(). */
const BtAffine **bt_bodies_spread(const BtBodies *bodies, const BtScene *scene, const BtAffine *maps);

/* An object's own axes, as a rotation: those of its curve or plain surface, or else of its transform. */
BtAffine bt_result_own_axes(const BtResult *result);
/* The tight box of its shapes, or else of its points, measured along `axes`, a rotation. */
BtBox bt_result_box(const BtResult *result, const BtAffine *axes);
