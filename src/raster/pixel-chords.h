/* A curve as lines between pixels. */
#pragma once

#include "raster/line.h"

/* `pixels` (BtPixel) are those nearest to a curve, in order. This keeps just enough of them that the lines
 * between draw the same curve, less the pixels that only thicken a diagonal step. */
void bt_pixels_keep_chord_ends(GArray *pixels);
