/* The `preview` engine: the viewport's OpenGL painter with no display, grid or handles. */
#pragma once

#include <gio/gio.h>

#include "image/image.h"
#include "model/scene.h"
#include "model/views.h"

/* The crop `region`, never empty, of a picture of this size. The calling thread must have no OpenGL context
 * current; other threads may. Fails with BT_ERROR_UNAVAILABLE where there is no driver. */
BtImage *bt_preview_render(const BtScene *scene, const BtCamera *camera, int width, int height,
                           BtRegion region, GCancellable *cancellable, GError **error);
