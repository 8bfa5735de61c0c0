/* The surfaces and solids that need no other object. */
#pragma once

#include "model/object.h"

extern const BtObjectType bt_grid_surface_type, bt_box_type, bt_cylinder_type, bt_cone_type, bt_torus_type;
