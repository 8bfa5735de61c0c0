/* Operations that give a shape another representation. */
#include "ops/family.h"

const BtFamily bt_rebuild_family = {NULL, 0};
