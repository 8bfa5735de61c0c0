/* Operations that align, distribute and repeat objects. */
#include "ops/family.h"

const BtFamily bt_arrange_family = {NULL, 0};
