/* A ball that shows a material. */
#pragma once

#include "model/scene.h"
#include "model/views.h"

/* The radius sets the scale of its patterns and bumps. A NULL `material` is the default one. */
BtScene *bt_material_ball_new(const BtRecord *material, double radius, BtCamera *camera);
