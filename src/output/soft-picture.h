/* The software painter on several threads. */
#pragma once

#include <gio/gio.h>

#include "paint/soft-painter.h"

/* Paints a part of the prepared frame into an image of its size. False if cancelled; `cancellable` may be
 * NULL. */
bool bt_soft_picture(const BtSoftPainter *painter, int samples, BtRegion part, BtImage *image, int threads,
                     GCancellable *cancellable);
