/* Unbounded planes, drawn as the polygon that they cover in the picture. */
#pragma once

#include "paint/gl-lighting.h"

typedef struct {
    GLuint array, vertices;
} BtGlPlanes;

void bt_gl_planes_init(BtGlPlanes *planes);
void bt_gl_planes_clear(BtGlPlanes *planes);
/* `lighting` must have begun. Its depth is left to be set again. */
void bt_gl_planes_draw(const BtGlPlanes *planes, BtGlLighting *lighting, const BtFramePass *pass,
                       const BtSeenPlane *plane);
