/* Where a continuous function of one variable is zero. */
#pragma once

#include "geom/basis.h"

typedef double BtRootFunction(gconstpointer data, double at);

/* `values` are the function's at the ends of `range`, and differ in sign. Stops at steps below `precision`.
 */
double bt_root(BtRootFunction *function, gconstpointer data, BtInterval range, const double values[2],
               double precision);
