/* Paints a scene with our own rasteriser: the `zbuffer` and `painter` engines, and the viewport where there
 * is no OpenGL. */
#pragma once

#include "paint/facets.h"

/* More are not taken. */
#define BT_MOST_SOFT_SAMPLES 64

typedef struct BtSoftPainter BtSoftPainter;

BtSoftPainter *bt_soft_painter_new(void);
void bt_soft_painter_free(BtSoftPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtSoftPainter, bt_soft_painter_free)

/* Gets ready for a frame that has pixels and no tile, matte or depths. It borrows what the frame points to.
 * If `sorted`, the painter's algorithm takes the place of the depth test. NULL if the frame is cancelled. */
const BtStage *bt_soft_painter_prepare(BtSoftPainter *painter, const BtFrame *frame, bool sorted);
/* Paints the rows of `held` that lie in one band into an image of that region. Threads may paint different
 * bands at once. */
void bt_soft_painter_paint(const BtSoftPainter *painter, int band, int samples, BtRegion held,
                           BtImage *image);
