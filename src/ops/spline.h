/* Changes to a plain curve or surface that other families share. */
#pragma once

#include "geom/surface.h"
#include "model/object.h"

BtObject *bt_object_reversed(const BtObject *object, BtDirection direction, GError **error);
