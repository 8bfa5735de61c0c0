/* Dragging the object list's rows into and out of groups. */
#pragma once

#include "app/panel.h"

/* `rows` is the list's set of the BtObjectRows that show an object. */
void bt_object_list_take_drags(BtPanel *list, GtkScrolledWindow *scroller, GHashTable *rows);
