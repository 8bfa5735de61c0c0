/* Writes a line drawing to a file. Both programs call this, and get the same bytes. */
#pragma once

#include "output/compose.h"

/* The ending of `path` picks SVG, PDF or PNG. A filled PNG on a page of pixels is always a raster drawing. On
 * failure an existing file is as it was. */
bool bt_draw_to_file(const BtScene *scene, const BtSheetPlan *plan, const BtOverlays *overlays,
                     const char *path, GError **error);
