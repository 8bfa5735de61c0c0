/* One row of the object list: the object's icon or a group's fold, its name, and buttons to lock and hide it.
 */
#pragma once

#include "app/panel.h"
#include "tools/object-tree.h"

#define BT_TYPE_OBJECT_ROW (bt_object_row_get_type())
G_DECLARE_FINAL_TYPE(BtObjectRow, bt_object_row, BT, OBJECT_ROW, BtPanel)

/* The row follows the object of this id, or with NULL none. The tree must outlive it. */
void bt_object_row_set_id(BtObjectRow *self, const BtObjectTree *tree, const char *id);
const char *bt_object_row_id(BtObjectRow *self);
/* Of the row at this place in `list`, or NULL. The list item round a row counts, and so does the gap below
 * it. */
const char *bt_object_row_id_at(GtkWidget *list, double x, double y);
void bt_object_row_rename(BtObjectRow *self);
