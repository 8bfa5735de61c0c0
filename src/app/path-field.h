/* A button that names a picture file and lets the user choose another, or none.
 *
 * It emits "edited" with the path, or with NULL. */
#pragma once

#include <gtk/gtk.h>

#define BT_TYPE_PATH_FIELD (bt_path_field_get_type())
G_DECLARE_FINAL_TYPE(BtPathField, bt_path_field, BT, PATH_FIELD, GtkBox)

GtkWidget *bt_path_field_new(const char *label);
/* `path` may be NULL. */
void bt_path_field_show(BtPathField *self, const char *path);
