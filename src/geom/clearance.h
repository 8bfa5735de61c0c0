/* A quick proof, from control points, that loops cross neither themselves nor each other. */
#pragma once

#include "geom/trim.h"

/* True only if the loops are farther than `gap` apart wherever one piece does not follow another, and no more
 * where it does. False may also mean that they come too close to tell quickly. */
bool bt_trim_is_clear(const BtTrim *trim, double gap);
