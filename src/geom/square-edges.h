/* Making a net meet its mirror image smoothly. */
#pragma once

#include "geom/match.h"

/* Each edge that lies in the plane, or nearly, is put into it, and the next row is moved to stand straight
 * out from it. `normal` is of unit length. Such edges are noted in `held`. */
BtSurface *bt_net_square_to_plane(const BtSurface *net, BtVec3 origin, BtVec3 normal, BtHeldRows *held);
