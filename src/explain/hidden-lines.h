/* Hidden-line removal. The tracer tells what the exact surfaces hide, so no mesh and no depth buffer come
 * into it. */
#pragma once

#include <gio/gio.h>

#include "view/scene-lines.h"

/* The parts of `lines` (BtSceneLine) that can be seen, and the hidden ones too if the sheet dashes those.
 * NULL if cancelled; `cancellable` may be NULL. */
GArray *bt_hide_lines(const BtScene *scene, const BtSheet *sheet, const GArray *lines,
                      GCancellable *cancellable);
