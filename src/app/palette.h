/* The command palette: type a few letters to find any command. */
#pragma once

#include <gtk/gtk.h>

#define BT_TYPE_PALETTE (bt_palette_get_type())
G_DECLARE_FINAL_TYPE(BtPalette, bt_palette, BT, PALETTE, GtkPopover)
