/* Giving an operation its `at`, `to` or `near` by pointing at a curve or surface. */
#pragma once

#include "tools/editor.h"

typedef enum {
    BT_AIM_NONE,
    BT_AIM_PLACE,       /* anywhere on the shape */
    BT_AIM_KNOT,        /* one of its knots */
    BT_AIM_DESTINATION, /* where that knot goes */
} BtAim;

/* What the operation wants pointed at first. */
BtAim bt_aim_of(const BtOperation *operation);

/* Sets the arguments to what is pointed at among `targets` (BtResult), and `objects` to its owner. False if
 * the pointer is too far from them. */
bool bt_aim_point(BtEditor *editor, BtAim aim, const GPtrArray *targets, const BtPointer *pointer,
                  BtRecord *args);

/* Whether the place is a line across a surface, which bt_aim_turn() makes run the other way. */
bool bt_aim_can_turn(BtAim aim, const GPtrArray *targets, const BtRecord *args);
void bt_aim_turn(BtRecord *args);

/* Marks the place that the arguments name, and the knots to choose from. */
void bt_aim_draw(BtAim aim, const GPtrArray *targets, const BtRecord *args, BtDisplayList *list);
const char *bt_aim_hint(BtAim aim, bool can_turn);
