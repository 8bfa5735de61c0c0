/* One move, turn, scale or shear in the making: how the pointer or typed numbers give its amount, and how the
 * amount gives a map. */
#pragma once

#include "ops/along.h"
#include "tools/editor.h"

typedef enum {
    BT_GESTURE_MOVE,
    BT_GESTURE_ROTATE,
    BT_GESTURE_SCALE,
    BT_GESTURE_SHEAR,
    BT_GESTURE_PIVOT, /* a move of the pivot alone */
} BtGestureKind;

/* A bit for each axis. */
typedef unsigned BtAxisSet;
#define BT_ALL_AXES 7U

static inline bool bt_axis_set_has(BtAxisSet set, int axis)
{
    return set >> axis & 1;
}

static inline int bt_axis_set_count(BtAxisSet set)
{
    return bt_axis_set_has(set, 0) + bt_axis_set_has(set, 1) + bt_axis_set_has(set, 2);
}

typedef struct {
    BtGestureKind kind;
    BtAffine axes; /* a rotation */
    bool own_axes;
    BtAxisSet lock; /* those that it moves, scales or slides along, or the one that it turns about; or none */
    BtAxisSet lever; /* of a scale or shear handle: those along which it stands off from the origin */
    BtVec3 origin;   /* stays in place */
    BtVec3 hold;     /* follows the pointer */
    BtVec3 grip;     /* the point of the selection that snaps */
    bool snaps;
    BtVec3 size; /* of the selection, along the axes */
    /* The distances or factors along the axes; or, as x, the angle or the shear's factor. */
    BtVec3 amount;
    bool slides; /* a move of each point `along` a direction of its own; the z axis is the grip's */
    BtAlong along;
} BtGesture;

/* A rotation whose z axis runs along `way`. */
static inline BtAffine bt_axes_about(BtVec3 way)
{
    BtVec3 z = bt_vec3_unit(way), x = bt_vec3_unit(bt_vec3_perpendicular(z));
    return bt_affine_from_frame(bt_vec3(0, 0, 0), x, bt_vec3_cross(z, x), z);
}

static inline BtAxisSet bt_gesture_free_axes(const BtGesture *gesture)
{
    return gesture->lock ? gesture->lock : BT_ALL_AXES;
}

/* Along each of its free axes. */
void bt_gesture_set_factor(BtGesture *gesture, double factor);
/* Gives it the amount that changes nothing. */
void bt_gesture_reset(BtGesture *gesture);
/* Sets the amount for a pointer that has come from the pixel `start`. A turn counts on past a full one. */
void bt_gesture_follow(BtGesture *gesture, BtEditor *editor, BtVec2 start, const BtPointer *pointer);
/* Sets the amount from "12", "3in", "10, 5" or "1,5; 2". */
bool bt_gesture_read(BtGesture *gesture, const char *text, const BtPointer *pointer, BtUnits units,
                     GError **error);

/* The line that a turn is about: the locked axis, or else the one that points at the viewer. */
BtVec3 bt_gesture_turning_axis(const BtGesture *gesture, const BtProjection *view);
BtAffine bt_gesture_map(const BtGesture *gesture, const BtProjection *view);
/* The amount, for the user. */
char *bt_gesture_describe(const BtGesture *gesture, BtUnits units);
