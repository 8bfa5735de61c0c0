/* A pane's popover: its earlier views, ways to zoom, a canvas's window as numbers, and the named views. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_VIEW_MENU (bt_view_menu_get_type())
G_DECLARE_FINAL_TYPE(BtViewMenu, bt_view_menu, BT, VIEW_MENU, GtkPopover)

/* Gives the button a menu for the pane that draws in `area`. It is made when first opened. */
void bt_view_menu_attach(GtkMenuButton *button, BtEditor *editor, BtPane pane, GtkWidget *area);
/* Passes a change on to the button's menu, if that is open. */
void bt_view_menu_follow(GtkMenuButton *button, BtChange change);
