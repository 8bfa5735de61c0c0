/* Export Mesh: the format and tolerance, and the triangles and open edges that they give. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_MESH_DIALOG (bt_mesh_dialog_get_type())
G_DECLARE_FINAL_TYPE(BtMeshDialog, bt_mesh_dialog, BT, MESH_DIALOG, AdwWindow)

/* Exports the editor's model as it is now. `folder`, which may be NULL, and `stem` suggest the file. */
void bt_mesh_dialog_show(GtkWindow *parent, const BtEditor *editor, GFile *folder, const char *stem);
