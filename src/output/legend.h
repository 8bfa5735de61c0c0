/* The key in the lower left corner of a colour map's picture. */
#pragma once

#include "image/image.h"
#include "model/document.h"
#include "model/views.h"

/* To suit a picture of this size. NULL if it is no colour map, or too small to spare the room. */
BtImage *bt_legend_image(const BtDisplay *display, BtUnits units, int width, int height);
/* Into a strip that holds this part of a picture of this height. */
void bt_legend_stamp(const BtImage *legend, int height, BtRegion part, BtImage *strip);
