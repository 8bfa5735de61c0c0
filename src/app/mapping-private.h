/* Shared by the mapping window's own source files. */
#pragma once

#include "app/bounds-fields.h"
#include "app/mapping-area.h"
#include "app/mapping-steps.h"
#include "app/mapping-window.h"
#include "app/readout.h"

struct _BtMappingWindow {
    AdwWindow parent;
    BtMappingArea *world_area, *page_area;
    BtBoundsFields *window_fields, *viewport_fields;
    BtNumberField *page_width, *page_height;
    GtkDropDown *page_kind;
    GtkStringList *page_kinds;
    GtkMenuButton *view_button;
    GMenu *view_menu, *show_menu;
    GtkEntry *scale_entry;
    GtkLabel *world_note, *page_note, *hint;
    BtReadout *readout;
    BtMappingSteps *steps;

    GSimpleActionGroup *actions;
    BtBoard board;
    BtView offered;     /* by the main window, when it last showed this one */
    char *view_name;    /* a standard or a named view */
    BtDocument *listed; /* whose named views are in the menu */
    bool showing;       /* the widgets are being set from the board */
    GFile *folder;
    char *stem;
};

void bt_mapping_window_add_actions(BtMappingWindow *self);
/* Sets the menus, and the states of the actions, from the board. */
void bt_mapping_window_show_choices(BtMappingWindow *self);

/* Sets every widget from the board. */
void bt_mapping_window_show_board(BtMappingWindow *self);
/* After a typed or chosen change: also brings the window into sight, and tells of `error` unless that is
 * NULL. */
void bt_mapping_window_settle(BtMappingWindow *self, GError *error);
/* In place of the hint, until the next change. */
void bt_mapping_window_say(BtMappingWindow *self, const char *text, bool is_error);
