/* Making a net meet its mirror image smoothly. */
#pragma once

#include "geom/match.h"

/* Each edge that lies in the plane, or nearly, is put into it and made to leave it at right angles. `normal`
 * is of unit length. The matches in `held` are kept. */
BtSurface *bt_net_square_to_plane(const BtSurface *net, BtVec3 origin, BtVec3 normal, BtHeldRows held,
                                  GError **error);
