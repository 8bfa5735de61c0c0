/* What Copy, Cut and Paste do, as text going out and coming in. The window carries it to the clipboard. */
#pragma once

#include "tools/editor.h"

#define BT_MODEL_MIME_TYPE "application/x-batten+json"

/* The selected objects as a model, or the selected points as a table. NULL, and the user is told why, if
 * there is nothing to copy. */
char *bt_editor_copy(BtEditor *editor);
/* The same, but NULL also if they cannot be deleted. */
char *bt_editor_cut(BtEditor *editor);
/* `text` is NULL if the clipboard holds none. A new, empty model's panes frame what is pasted. */
void bt_editor_paste(BtEditor *editor, const char *text);

/* Gives `paste` or `paste-points` its text and the work plane, and commits it. */
bool bt_editor_commit_paste(BtEditor *editor, BtOpCall *call, const char *text);
/* A table of these points in world coordinates, with weights if they are all control points. */
char *bt_points_as_table(const BtSelection *points, const BtScene *scene);
