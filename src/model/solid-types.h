/* The constructions that offset surfaces, and the one that fills edges. */
#pragma once

#include "model/object.h"

extern const BtObjectType bt_coons_type, bt_offset_surface_type, bt_thicken_type;
