/* Commands that move a pane's view, each as one step of its trail, and those on the named views. */
#pragma once

#include "tools/tool.h"

void bt_editor_go_to(BtEditor *editor, BtPane pane, const BtView *view);
void bt_editor_step_view(BtEditor *editor, BtPane pane, BtTrailWay way);

void bt_editor_frame_all(BtEditor *editor, BtPane pane, BtVec2 size);
void bt_editor_frame_selection(BtEditor *editor, BtPane pane, BtVec2 size);
/* Frames everything, unless the pane shows the selection already. */
void bt_editor_bring_selection_into_view(BtEditor *editor, BtPane pane, BtVec2 size);
/* About the middle of the pane. */
void bt_editor_zoom(BtEditor *editor, BtPane pane, BtVec2 size, double factor);
/* Frames what the panes show in a camera that still has the view which an empty model is given. */
void bt_editor_frame_unaimed_camera(BtEditor *editor);
/* Looks square at a work plane. */
void bt_editor_face(BtEditor *editor, BtPane pane, BtVec2 size, BtPlane plane);
/* Takes up a tool for one box to zoom to, after which the present one comes back. */
void bt_editor_start_zoom_box(BtEditor *editor);

/* These are edits. False, having told the user why, if they are refused. */
bool bt_editor_save_view(BtEditor *editor, BtPane pane, const char *name);
bool bt_editor_rename_view(BtEditor *editor, const char *name, const char *new_name);
bool bt_editor_delete_view(BtEditor *editor, const char *name);
/* A camera's view goes to the camera, and any other to `canvas`. */
void bt_editor_recall_view(BtEditor *editor, BtPane canvas, const char *name);
