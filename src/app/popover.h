/* Popovers that are made for one showing. */
#pragma once

#include <gtk/gtk.h>

/* Pops it up from `parent`, which must have a layout manager, and destroys it once it has closed. */
void bt_popover_show_once(GtkPopover *popover, GtkWidget *parent);
