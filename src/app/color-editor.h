/* A colour editor small enough to leave the panes in view: a saturation and value pad, a hue slider, and hex.
 * Its colour is sRGB-encoded.
 *
 * It emits "edited" at each change that the user makes. */
#pragma once

#include <gtk/gtk.h>

#define BT_TYPE_COLOR_EDITOR (bt_color_editor_get_type())
G_DECLARE_FINAL_TYPE(BtColorEditor, bt_color_editor, BT, COLOR_EDITOR, GtkPopover)

BtColorEditor *bt_color_editor_new(GdkRGBA color);
GdkRGBA bt_color_editor_color(BtColorEditor *self);
