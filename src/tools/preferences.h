/* What the user has chosen for every model. Plain data, which the window fills in. */
#pragma once

#include "model/document.h"

/* A click of the right button opens the menu whichever it is. */
typedef enum {
    BT_RIGHT_DRAG_ORBITS, /* as the middle button does */
    BT_RIGHT_DRAG_PANS,
    BT_RIGHT_DRAG_IDLE,
} BtRightDrag;

typedef struct {
    BtUnits units; /* of new models */
    bool shows_grid;
    double grid_step, nudge_step; /* in the model's units; 0 follows the zoom */
    double nudge_factor;          /* with Shift */
    BtRightDrag right_drag;
} BtPreferences;
