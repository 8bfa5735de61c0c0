/* Anti-aliased strokes with round ends and joins, some twenty times as fast as cairo's. Lines are gathered as
 * each pixel's distance from the nearest, and then inked at once, so where they meet they are no darker. */
#pragma once

#include "geom/vec.h"
#include "image/image.h"

typedef struct {
    guint32 *pixels; /* premultiplied ARGB, as cairo has them */
    int stride;      /* in pixels */
    BtRegion region; /* nothing outside it is touched, and what is painted inside does not depend on it */
} BtPixmap;

typedef struct BtBrush BtBrush;

BtBrush *bt_brush_new(BtPixmap target);
void bt_brush_free(BtBrush *brush);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBrush, bt_brush_free)

/* Inks what has been gathered, unless this is the same ink. `rgb` is 0xRRGGBB, and `width` at least 1. */
void bt_brush_dip(BtBrush *brush, guint32 rgb, double alpha, double width);
/* The ends are to be clipped to within a few thousand pixels of the picture. */
void bt_brush_line(BtBrush *brush, BtVec2 from, BtVec2 to);
/* Inks what has been gathered. */
void bt_brush_lift(BtBrush *brush);

/* With an opaque colour. */
void bt_pixmap_fill(const BtPixmap *pixmap, BtRegion region, guint32 rgb);
