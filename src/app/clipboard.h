/* The desktop's clipboard, as text. */
#pragma once

#include <gtk/gtk.h>

/* Takes over `text`; NULL leaves the clipboard as it is. A model is offered under its own type as well. */
void bt_clipboard_put(GtkWidget *widget, char *text);

/* `text` is NULL if the clipboard holds none. */
typedef void (*BtPasteFunc)(GtkWidget *widget, const char *text);
/* Calls `paste` later, unless the widget's window has gone by then. */
void bt_clipboard_get(GtkWidget *widget, BtPasteFunc paste);
