/* The side bar that lists the objects. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_OBJECT_LIST (bt_object_list_get_type())
G_DECLARE_FINAL_TYPE(BtObjectList, bt_object_list, BT, OBJECT_LIST, BtPanel)

/* Lets the user type a new name for the selected object. */
void bt_object_list_rename(BtObjectList *self);
