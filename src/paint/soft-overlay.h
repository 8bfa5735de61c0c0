/* The background pictures and the lines of a frame, which the software painter lays over its surfaces. */
#pragma once

#include "paint/line-plotter.h"

/* A part of the picture that has its surfaces. */
typedef struct {
    BtRegion region;
    const double *remoteness; /* of the opaque surfaces, by the region's pixels */
    BtImage *image;
    BtRegion held; /* the part of the picture that the image holds */
} BtSoftBand;

void bt_soft_paint_pictures(const BtSoftBand *band, const BtFramePass *pass);
void bt_soft_paint_lines(const BtSoftBand *band, const BtFramePass *pass, const BtLinePlot *plot);
