/* The nodes of a curve of joined Bézier pieces: its ends and joints, which are points 0, degree, 2·degree… */
#pragma once

#include "model/object.h"

typedef enum {
    BT_NODE_CORNER,
    BT_NODE_SMOOTH,    /* its two handles stay in line */
    BT_NODE_SYMMETRIC, /* and equally long */
} BtNode;

/* By BtNode, ending with a NULL word. */
extern const BtChoice bt_node_choices[];
