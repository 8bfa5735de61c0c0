/* Putting a background picture into the model, and giving it its true size. */
#pragma once

#include "tools/tool.h"

/* Scales the selection so that two clicked points lie a typed distance apart. */
extern const BtToolClass bt_two_point_scale_tool;

/* Adds the image so that it fills `view`, and takes up the tool that scales it. */
bool bt_editor_add_picture(BtEditor *editor, const char *path, const BtProjection *view, GError **error);
/* NULL unless the selection is one picture. */
const BtObject *bt_editor_selected_picture(const BtEditor *editor);
/* The one selected picture shows this image instead, at its old width and new proportions. */
bool bt_editor_replace_picture(BtEditor *editor, const char *path, GError **error);
/* If it cannot run, tells the user what to select. */
void bt_editor_scale_by_two_points(BtEditor *editor);
