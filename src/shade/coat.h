/* What a material's textures make of a spot on a surface. data/shaders/coat.glsl holds the same formulas. */
#pragma once

#include "image/texture.h"
#include "model/shape.h"
#include "shade/pattern.h"

/* A material that varies from place to place. */
typedef struct {
    const BtMaterial *material;
    const BtTexture *maps[BT_N_MAPS]; /* NULL where it has none, or the file cannot be read */
    BtVec3 to_picture[2];             /* s and t are these times (u, v, 1) */
    BtAffine to_pattern;
} BtCoat;

/* A piece of a surface as large as a pixel. */
typedef struct {
    BtVec3 point;
    BtVec3 normal;       /* outward */
    BtVec3 footprint[2]; /* its two axes */
    BtVec2 uv;           /* from 0 to 1 across the surface */
    BtVec3 gradients[2]; /* of u and v, along the surface */
} BtSpot;

/* With no maps yet. */
BtCoat bt_coat_new(const BtMaterial *material);
/* Whether its colour or its normal is read from a picture. */
bool bt_coat_has_maps(const BtCoat *coat);

/* These set `uv` and `gradients`, which only maps need: from a place in a surface's domain, or from `point`.
 * The first returns the surface's point there. */
BtVec3 bt_spot_place_on_surface(BtSpot *spot, const BtSurface *surface, BtVec2 at);
void bt_spot_place_on_plane(BtSpot *spot, const BtShape *plane, double size);

/* In place of the material's diffuse. */
BtVec3 bt_coat_color(const BtCoat *coat, const BtSpot *spot);
/* After the bump map and the normal map. */
BtVec3 bt_coat_normal(const BtCoat *coat, const BtSpot *spot);
/* How far the displacement map moves the spot, and its normal then. */
double bt_coat_displacement(const BtCoat *coat, const BtSpot *spot);
BtVec3 bt_coat_displaced_normal(const BtCoat *coat, const BtSpot *spot);
