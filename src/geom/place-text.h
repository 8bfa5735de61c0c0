/* Naming a place in a message. */
#pragma once

#include "geom/vec.h"

/* Such as "(1, 2.5, 3)", rounded to about a thousandth of `size`, which is positive. */
char *bt_place_text(BtVec3 place, double size);
