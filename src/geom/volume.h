/* The shells that joined faces make, which way they face, and the space that they enclose. */
#pragma once

#include "geom/joins.h"

/* Writes by face whether its outside is against ∂S/∂u × ∂S/∂v, once faces agree with most of their shell and
 * closed shells face away from what they enclose. An inward shell within another is a cavity, and so stays.
 * True if all shells are closed, and they enclose some space. */
bool bt_joins_orient(const BtJoins *joins, bool *flipped);

typedef struct {
    double volume;
    BtVec3 centroid;
} BtSolid;

/* For faces that bt_joins_orient() found closed, with what it wrote. */
BtSolid bt_joins_solid(const BtJoins *joins, const bool *flipped);

/* The same for faces that are open only in the plane z = `level`, which closes them. With `each_shell`, no
 * shell is taken for a cavity, whichever way it faces. */
BtSolid bt_joins_solid_below(const BtJoins *joins, const bool *flipped, double level, bool each_shell);
