/* A swatch that opens a colour editor. Its value is linear; it shows and edits it as sRGB.
 *
 * It emits "edited" at each change that the user makes. */
#pragma once

#include <gtk/gtk.h>

#include "geom/vec.h"

#define BT_TYPE_COLOR_FIELD (bt_color_field_get_type())
G_DECLARE_FINAL_TYPE(BtColorField, bt_color_field, BT, COLOR_FIELD, GtkButton)

void bt_color_field_show(BtColorField *self, BtVec3 color);
BtVec3 bt_color_field_value(BtColorField *self);
