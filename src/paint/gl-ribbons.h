/* Lines in the picture as ribbons of triangles with soft edges, drawn in batches and in order. */
#pragma once

#include "paint/gl-pass.h"

typedef struct BtGlRibbons BtGlRibbons;

typedef struct {
    BtVec2 pixel;
    double depth;   /* as in the depth buffer, but not kept to its range */
    double opacity; /* a factor on the pen's */
} BtRibbonPoint;

BtGlRibbons *bt_gl_ribbons_new(GError **error);
void bt_gl_ribbons_free(BtGlRibbons *ribbons);

/* Pixels from the middle of a pen's ribbon to its edge. */
double bt_ribbon_reach(const BtPen *pen, double scale);

/* Neighbouring points must differ. */
void bt_gl_ribbons_add(BtGlRibbons *ribbons, const BtGlPass *pass, const BtPen *pen,
                       const BtRibbonPoint *points, int count);
/* Draws those that are still waiting. */
void bt_gl_ribbons_flush(BtGlRibbons *ribbons);
