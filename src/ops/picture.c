/* Operations on background pictures. */
#include "ops/family.h"

const BtFamily bt_picture_family = {NULL, 0};
