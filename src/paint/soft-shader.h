/* What a facet or a plane shows at a pixel. As in data/shaders/surface.frag, no ray is traced: there is no
 * shadow, and a mirror shows only the sky and the lamps. */
#pragma once

#include "paint/facets.h"

typedef struct {
    BtVec3 color;   /* linear, or the value of the depth or the normal pass */
    double through; /* the share of what lies behind that is added */
} BtShade;

/* The light that reaches a point, before the material's colours. */
typedef struct {
    BtVec3 diffuse, specular, mirrored;
    double fresnel;
} BtLit;

/* One for each thread. */
typedef struct {
    const BtFramePass *pass;
    const BtFacets *facets;
    BtVec3 ambient;
    struct {
        int facet, side;
        BtLit corners[3];
    } last; /* for flat and Gouraud shading */
} BtSoftShader;

BtSoftShader bt_soft_shader(const BtFramePass *pass, const BtFacets *facets);
/* `center` is the pixel's, which may lie just outside the facet. */
BtShade bt_soft_shade_facet(BtSoftShader *shader, int facet, BtVec2 center);
/* `remoteness` is where the plane was met, should the pixel's centre be above its horizon. */
BtShade bt_soft_shade_plane(const BtSoftShader *shader, const BtSeenPlane *plane, BtVec2 center,
                            double remoteness);
/* Linear, and ready for the picture. */
BtVec3 bt_soft_shade_background(const BtSoftShader *shader, BtVec2 center);
