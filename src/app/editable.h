/* On X11, GTK drops a selection that is made in the same millisecond as the last one ends, and what is then
 * typed joins the old text instead of replacing it. These end a selection and let that millisecond pass. */
#pragma once

#include <gtk/gtk.h>

void bt_editable_deselect(GtkEditable *editable);
void bt_editable_set_text(GtkEditable *editable, const char *text);
