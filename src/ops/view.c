/* Operations on the named views. */
#include "ops/family.h"

const BtFamily bt_view_family = {NULL, 0};
