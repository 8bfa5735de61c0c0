#pragma once

#include "paint/cairo-painter.h"

/* Paints nothing in a perspective view, which cairo cannot map an image to. */
void bt_cairo_paint_picture(const BtCairoPainter *painter, const BtShownPicture *picture);
