/* The drags of the select tool, one file each. */
#pragma once

#include "tools/hit.h"

typedef struct BtDrag BtDrag;

typedef struct {
    void (*begin)(BtDrag *drag); /* may be NULL */
    void (*update)(BtDrag *drag);
    void (*draw)(const BtDrag *drag, BtPane pane, const BtProjection *projection,
                 BtDisplayList *list); /* may be NULL */
    const char *(*hint)(const BtDrag *drag);
    void (*cancel)(BtDrag *drag); /* takes back what is no preview; may be NULL */
} BtDragClass;

struct BtDrag {
    BtEditor *editor;
    BtHit hit; /* under the press, in the committed scene */
    int light; /* or the light there, else −1 */
    BtPointer start, now;
    BtSelection *before; /* the selection at the press */
    BtOpCall call;       /* what the release commits, if it has `args` */
    BtVec3 grip;         /* the place of the model that follows the pointer */
    BtVec3 plane;        /* the unit normal of a plane that the grip keeps to, or zero */
    BtValue *through;    /* while a curve through points is bent: those points, and a new one at the grip */
    bool shift_spent;    /* Shift chose this drag, so it holds to no angle until it is pressed anew */
    BtExplain explain;   /* while a lesson's window is dragged: the settings at the press */
};

extern const BtDragClass bt_move_drag, bt_bend_drag, bt_pull_drag, bt_box_drag, bt_weight_drag, bt_param_drag;

/* Whether a plain drag at the hit would bend a curve, rather than move its object. */
bool bt_drag_would_bend(const BtEditor *editor, BtHit hit);
/* The same for pulling a surface, which must be all that is selected. */
bool bt_drag_would_pull(const BtEditor *editor, BtHit hit);
