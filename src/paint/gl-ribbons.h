/* Lines in the picture as ribbons of triangles with soft edges, drawn in batches and in order. */
#pragma once

#include "paint/line-plotter.h"

typedef struct BtGlRibbons BtGlRibbons;

BtGlRibbons *bt_gl_ribbons_new(GError **error);
void bt_gl_ribbons_free(BtGlRibbons *ribbons);
void bt_gl_ribbons_draw(BtGlRibbons *ribbons, const BtFramePass *pass, const BtLinePlot *plot);
