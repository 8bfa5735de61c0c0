/* What a body's textures make of a hit on it. */
#pragma once

#include "trace/search.h"

typedef struct {
    BtVec3 color;  /* in place of the material's diffuse */
    BtVec3 normal; /* for shading, on the ray's side */
    BtVec3 lift;   /* from where a ray can start to where a shadow ray can */
} BtDress;

/* For a body with a coat. `arrival` starts at the hit, and stands for a beam of this `width`. */
BtDress bt_ray_hit_dress(const BtRayHit *hit, BtRay arrival, double width);
