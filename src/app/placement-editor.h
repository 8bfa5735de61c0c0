/* Fields for where the selection is, how large it is, and where its pivot lies. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_PLACEMENT_EDITOR (bt_placement_editor_get_type())
G_DECLARE_FINAL_TYPE(BtPlacementEditor, bt_placement_editor, BT, PLACEMENT_EDITOR, BtPanel)
