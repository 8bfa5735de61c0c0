/* The inspector's section for the coordinates and weights of the selected control points. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_POINT_EDITOR (bt_point_editor_get_type())
G_DECLARE_FINAL_TYPE(BtPointEditor, bt_point_editor, BT, POINT_EDITOR, BtPanel)
