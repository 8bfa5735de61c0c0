/* What copies of objects are called. */
#pragma once

#include "ops/names.h"

/* Claims "lid-copy" or the like for a copy of "lid", and of "lid-copy2" as well. */
const char *bt_name_copy(BtNames *names, const char *id);
