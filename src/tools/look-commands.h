/* Commands on lights, cameras, materials and render settings. */
#pragma once

#include "tools/tool.h"

/* A call whose `light` names the one with this index. */
BtOpCall bt_op_call_on_light(const char *name, const BtDocument *document, int index);
void bt_editor_select_light(BtEditor *editor, int index);
/* Places it to suit `view`, and selects it. */
void bt_editor_add_light(BtEditor *editor, BtLightKind kind, const BtProjection *view);
/* The selected one. */
void bt_editor_delete_light(BtEditor *editor);
/* By a word of bt_lighting_choices. */
void bt_editor_set_lighting(BtEditor *editor, const char *preset);

/* Keeps the present camera under a free name, and shows the export frame. */
void bt_editor_add_camera(BtEditor *editor);
/* The index of the named view that the camera stands at, or −1. */
int bt_editor_named_camera(const BtEditor *editor);

/* In these, a NULL value leaves the key out. A `continuous` change shares its undo step with the one before.
 */
void bt_editor_set_render(BtEditor *editor, const BtParam *param, const BtValue *value, bool continuous);
/* For the selected light. Switching its falloff rescales it, so that the camera's target stays as bright. */
void bt_editor_set_light(BtEditor *editor, const BtParam *param, const BtValue *value, bool continuous);
/* For the selected objects. A first texture also gets a size that suits them. */
void bt_editor_set_material(BtEditor *editor, const BtParam *param, const BtValue *value, bool continuous);
/* A key of bt_viewport_schema, which is no edit. */
void bt_editor_set_viewport(BtEditor *editor, const char *name, const BtValue *value);
