/* Export Mesh and Export Geometry: the format and tolerance, and what they will give. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_MODEL_DIALOG (bt_model_dialog_get_type())
G_DECLARE_FINAL_TYPE(BtModelDialog, bt_model_dialog, BT, MODEL_DIALOG, AdwWindow)

/* Exports the editor's model as it is now. `folder`, which may be NULL, and `stem` suggest the file. */
void bt_model_dialog_show(GtkWindow *parent, const BtEditor *editor, bool as_mesh, GFile *folder,
                          const char *stem);
