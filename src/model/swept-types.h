/* The constructions that make one surface from curves. */
#pragma once

#include "model/object.h"

extern const BtObjectType bt_extrude_type, bt_revolve_type, bt_loft_type, bt_sweep_type, bt_birail_type;
