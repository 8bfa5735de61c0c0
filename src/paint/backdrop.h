/* The canvas's picture of the model, kept from frame to frame so that only what has changed is painted. A pan
 * shifts it. Until a part is painted again, it shows what it showed before, moved and scaled to the view. */
#pragma once

#include "paint/cairo-painter.h"
#include "raster/clip.h"

typedef struct BtBackdrop BtBackdrop;

BtBackdrop *bt_backdrop_new(void);
void bt_backdrop_free(BtBackdrop *backdrop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBackdrop, bt_backdrop_free)

/* Starts a frame. `view` is a canvas's, and a pixel of it is `scale` of the image's wide. The view to paint
 * in is returned: it differs by a fiftieth of a pixel at most. */
const BtProjection *bt_backdrop_begin(BtBackdrop *backdrop, const BtProjection *view, int scale,
                                      BtColor paper);
/* What shows of the box is to be painted again. */
void bt_backdrop_spoil(BtBackdrop *backdrop, BtBox box);

/* A rectangle of whole pixels that is to be painted, if any. They come down the picture and start again from
 * the top, so that every part gets its turn even if no frame has time for all. */
bool bt_backdrop_next(const BtBackdrop *backdrop, BtRect *rect);
/* A context that is clipped to the rectangle, now bare paper, which from then on counts as painted. */
cairo_t *bt_backdrop_paint(BtBackdrop *backdrop, BtRect rect);

/* Ends the frame, and gives a copy of the picture to paint over. Destroy it. */
cairo_surface_t *bt_backdrop_end(BtBackdrop *backdrop);
