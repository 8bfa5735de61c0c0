/* Operations that gather objects into groups, and bring objects in from other models. */
#include "ops/family.h"

const BtFamily bt_group_family = {NULL, 0};
