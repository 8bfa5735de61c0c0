/* Writes a drawing on a worker. */
#pragma once

#include "output/draw.h"
#include "tools/editor.h"

#include <gtk/gtk.h>

/* The overlays of the selection, or of everything if that is empty. */
BtOverlays bt_editor_overlays(const BtEditor *editor);

/* Unless `window` has closed by then, `say` gets the news, or a dialog the error. */
void bt_drawing_export(GtkWindow *window, const BtEditor *editor, const BtSheetPlan *plan, GFile *file,
                       void (*say)(GtkWindow *window, const char *text));
