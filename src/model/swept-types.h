/* The constructions that make one surface from curves. */
#pragma once

#include "model/object.h"

extern const BtObjectType bt_extrude_type, bt_revolve_type;
