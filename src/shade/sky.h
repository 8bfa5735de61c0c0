/* What lies beyond the model: the background, the environment and the lamps. trace/wide/lighting.h and
 * data/shaders/sky.glsl hold the same formulas. `spread` is the angle, in radians, that a ray stands for. */
#pragma once

#include "shade/stage.h"

/* In reflections the gradient runs from this z of a direction to the horizon, as for a camera that looks a
 * little down. */
#define BT_SKY_FOOT (-0.6)
/* A lamp's edge fades between these shares of its area. */
#define BT_LAMP_CORE 0.6
#define BT_LAMP_RIM 1.4
/* A small lamp is shown no brighter than this times its energy, or its reflections would sparkle. */
#define BT_MOST_GLARE 24

bool bt_sky_shows_environment(const BtStage *stage);
bool bt_sky_lights(const BtStage *stage);
/* Whether any light has a radius. */
bool bt_sky_has_lamps(const BtScene *scene);

/* For a ray from the camera that hits nothing. `height` runs from 0 at the picture's bottom to 1 at its top.
 */
BtVec3 bt_sky_behind(const BtStage *stage, BtVec3 direction, double spread, double height);
/* For a mirrored or refracted ray that hits nothing. */
BtVec3 bt_sky_along(const BtStage *stage, BtVec3 direction, double spread);
/* What such a ray sees, within `far`, of the lights that have a radius. */
BtVec3 bt_sky_lamps(const BtScene *scene, BtRay ray, double far);

/* These two need bt_sky_lights(). What a white matt surface returns of the environment, if nothing shades it.
 */
BtVec3 bt_sky_diffused(const BtStage *stage, BtVec3 normal);
/* Where to send shadow rays for that: see bt_environment_pick(). */
void bt_sky_pick(const BtStage *stage, BtVec3 normal, const BtVec2 *squares, int count, BtVec3 *directions);
