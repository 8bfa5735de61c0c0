/* Commands that act on the selection. */
#pragma once

#include "tools/editor.h"

/* Adds to a selection of points those welded to them, if the editor welds. */
void bt_editor_weld(const BtEditor *editor, BtSelection *selection);
/* A call that moves the selection once it is given `by`, taking welded neighbours' edges along. */
BtCall bt_editor_move_call(const BtEditor *editor);

/* Every point of the objects whose points are being edited, or else every object that can be edited. */
void bt_editor_select_all(BtEditor *editor);
void bt_editor_delete(BtEditor *editor);
void bt_editor_rename(BtEditor *editor, const char *id, const char *new_id);
