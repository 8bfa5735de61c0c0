/* Operations that cut, join and build on curves. */
#include "ops/family.h"

const BtFamily bt_curve_family = {NULL, 0};
