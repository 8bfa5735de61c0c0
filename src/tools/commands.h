/* Commands that act on the selection. */
#pragma once

#include "ops/weld.h"
#include "tools/editor.h"

/* The selected points, as an array of BtPointRef. */
GArray *bt_selection_point_refs(const BtSelection *selection, const BtScene *scene);
/* Of the points that would move, the one nearest the pointer; its item is −1 if none shows. */
BtPointRef bt_editor_nearest_point(const BtEditor *editor, const BtPointer *pointer);
/* Adds to a selection of points those welded to them, if the editor welds. */
void bt_editor_weld(const BtEditor *editor, BtSelection *selection);
/* Sets an operation's `weld` and `keep-smooth` as the user has them. */
void bt_editor_heed_seams(const BtEditor *editor, BtRecord *args);
/* Every point of the selected objects and of the selected groups' members. */
BtSelection *bt_editor_all_points(const BtEditor *editor);
/* Every object outside groups that can be edited. */
BtSelection *bt_editor_all_objects(const BtEditor *editor);
/* A call that moves the selection once it is given `by`, taking welded neighbours' edges along. */
BtOpCall bt_editor_move_call(const BtEditor *editor);

/* Every point of the objects whose points are being edited, or else every object that can be edited. */
void bt_editor_select_all(BtEditor *editor);
void bt_editor_delete(BtEditor *editor);
void bt_editor_rename(BtEditor *editor, const char *id, const char *new_id);
/* A context menu acts on the selection, so an object under the pointer that is not in it becomes it. */
void bt_editor_select_for_menu(BtEditor *editor, const BtPointer *pointer);
/* Selects from outside the panes, as from a list: the select tool takes over first. Takes over `selection`.
 */
void bt_editor_choose(BtEditor *editor, BtSelection *selection);
