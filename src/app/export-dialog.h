/* Export Image: the size and engine, a preview of the framing, and the job's progress. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_EXPORT_DIALOG (bt_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(BtExportDialog, bt_export_dialog, BT, EXPORT_DIALOG, AdwWindow)

/* Exports the editor's model as it is now. `folder`, which may be NULL, and `stem` suggest the file. */
void bt_export_dialog_show(GtkWindow *parent, const BtEditor *editor, GFile *folder, const char *stem);
