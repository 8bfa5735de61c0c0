/* The inspector's section for the material of the selected objects. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_MATERIAL_EDITOR (bt_material_editor_get_type())
G_DECLARE_FINAL_TYPE(BtMaterialEditor, bt_material_editor, BT, MATERIAL_EDITOR, BtPanel)
