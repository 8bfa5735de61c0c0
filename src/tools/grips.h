/* Handles for the lengths, angles, axes and planes among the fields of a construction or primitive. They are
 * laid out from the parameters' quantities and names. */
#pragma once

#include "tools/editor.h"

#define BT_MOST_GRIPS 4
#define BT_GRIP_TRACK_STEPS 50

typedef enum {
    BT_GRIP_LENGTH, /* a number, or one of a list, that slides along `way` */
    BT_GRIP_VECTOR, /* a displacement, which grows along `way` or leans with Shift */
    BT_GRIP_AXIS,   /* a place on a line that runs along `way`; it moves across that */
    BT_GRIP_PLANE,  /* a place in a plane that faces `way`; it moves along that */
    BT_GRIP_DIRECTION,
    BT_GRIP_ANGLE,    /* about `way` */
    BT_GRIP_FRACTION, /* from 0 to 1 along `track` */
} BtGripKind;

/* Places and ways are the world's. */
typedef struct {
    const BtParam *param; /* NULL for no grip */
    int index;            /* within a list of numbers */
    BtGripKind kind;
    BtVec3 from, at; /* what it is measured from or turns about, and its knob */
    BtVec3 way;      /* of what slides: how far the knob goes for one unit */
    bool stands_off; /* the knob is not at the place that it sets, so it snaps to nothing */
    BtAffine map;    /* from the parameters' coordinates */
    BtVec3 track[BT_GRIP_TRACK_STEPS + 1];
} BtGrip;

typedef struct {
    const BtRecord *fields; /* borrowed, as is the view */
    const BtProjection *view;
    int count, n_outline;
    BtGrip grips[BT_MOST_GRIPS];
    BtVec3 outline[5]; /* of an axis or a plane */
} BtGrips;

/* `result` is the object that has these fields, or NULL for one that is yet to be added. */
BtGrips bt_grips(const BtScene *scene, const BtRecord *fields, const BtResult *result,
                 const BtProjection *view);
/* Whether some view would show any. */
bool bt_fields_have_grips(const BtRecord *fields);
/* The one selected object as the panes show it, if it may have grips; else NULL. */
const BtResult *bt_editor_gripped(const BtEditor *editor);
BtGrips bt_editor_grips(const BtEditor *editor, const BtProjection *view);

/* The one under the pointer, which may be NULL only if there are no grips. */
BtGrip bt_grips_find(const BtGrips *grips, const BtPointer *pointer);
bool bt_grip_is_same(const BtGrip *a, const BtGrip *b);
/* The `active` one is highlighted and shows its value. */
void bt_grips_draw(const BtGrips *grips, const BtGrip *active, BtDisplayList *list);
char *bt_grip_hint(const BtGrip *grip, bool held);
const char *bt_grip_held_hint(void);

/* The fields once the pointer has dragged the grip from `start` to `now`. `held` are those at the press, and
 * `last` those of the previous motion. */
BtRecord *bt_grip_drag(BtEditor *editor, const BtGrip *grip, const BtRecord *held, const BtRecord *last,
                       const BtPointer *start, const BtPointer *now);
/* `set`, for the object's own parameters as `fields` has them. */
BtOpCall bt_op_call_to_set(const BtObject *object, const BtRecord *fields);
