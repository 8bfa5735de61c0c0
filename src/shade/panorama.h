/* Pictures of all directions, by longitude and latitude: +y is in the middle, +x to its right and +z at the
 * top. */
#pragma once

#include "image/texture.h"

BtVec2 bt_panorama_place(BtVec3 direction);
BtVec3 bt_panorama_direction(BtVec2 place);
/* Averaged over the angle `spread`, in radians. */
BtVec3 bt_panorama_color(const BtTexture *panorama, BtVec3 direction, double spread);

/* From one picture, which is an unfolded cube if its sides are as 4:3, 3:4 or 6:1 and else a panorama
 * already; or from a cube's six faces. */
BtTexture *bt_panorama_new(const BtTexture *const *pictures, int count);
