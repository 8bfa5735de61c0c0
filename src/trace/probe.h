/* The rays that are sent into a world, and what they find. */
#pragma once

#include "geom/box.h"
#include "model/look.h"

typedef struct BtBody BtBody;

typedef struct {
    BtRay ray;
    double near, far; /* the stretch of the ray that counts; either may be infinite */
    int start;        /* the `leaf` of the hit which the ray leaves, or 0; it saves finding that hit again */
} BtProbe;

typedef struct {
    const BtMaterial *material; /* NULL for a miss, and then nothing else is set */
    double distance;
    BtVec3 normal;    /* of unit length, pointing outside */
    double clearance; /* a ray that starts this far off the surface is clear of its rounding errors */
    int leaf;         /* its tag; 0 unless the hit is on a patch */
    const BtBody *body;
    BtVec2 at; /* in a surface's domain; on a triangle, the shares of its second and third corner */
    const guint32 *corners; /* of the triangle of a displaced surface, else NULL */
} BtRayHit;
