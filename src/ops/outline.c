/* Operations that add lines, polygons and other simple outlines. */
#include "ops/family.h"

const BtFamily bt_outline_family = {NULL, 0};
