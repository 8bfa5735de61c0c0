/* Writes a model in another format. Both programs call this, and get the same bytes. */
#pragma once

#include <gio/gio.h>

#include "formats/formats.h"

/* The mesh to export: the model's own, moved by its materials' displacement maps. Appends to `warnings` the
 * maps that cannot be read. `cancellable` may be NULL. */
BtModelMesh *bt_convert_mesh(const BtScene *scene, double tolerance, GPtrArray *warnings,
                             GCancellable *cancellable, GError **error);

/* In the format that the ending of `path` and `variant` name; see bt_format_for_writing(). A `tolerance` of 0
 * stands for the default. Appends to `warnings`. */
bool bt_convert_to_file(const char *path, const char *variant, const BtScene *scene, const BtViews *views,
                        double tolerance, GPtrArray *warnings, GError **error);
