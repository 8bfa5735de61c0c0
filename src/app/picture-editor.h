/* The inspector's section for a background picture. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_PICTURE_EDITOR (bt_picture_editor_get_type())
G_DECLARE_FINAL_TYPE(BtPictureEditor, bt_picture_editor, BT, PICTURE_EDITOR, BtPanel)
