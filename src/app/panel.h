/* A part of the window that shows an editor and follows its changes. */
#pragma once

#include <adwaita.h>

#include "tools/tool.h"

#define BT_RESOURCES "/app/batten/Batten"

#define BT_TYPE_PANEL (bt_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(BtPanel, bt_panel, BT, PANEL, GtkBox)

struct _BtPanelClass {
    GtkBoxClass parent_class;
    /* Called once, when the panel gets its editor. May be NULL. */
    void (*attached)(BtPanel *panel);
    void (*changed)(BtPanel *panel, BtChange change);
    bool works_unseen; /* it does more than show, so it follows the editor even while it is folded away */
};

/* The editor must outlive the panel. */
void bt_panel_attach(BtPanel *panel, BtEditor *editor);
BtEditor *bt_panel_editor(BtPanel *panel);
void bt_panel_changed(BtPanel *panel, BtChange change);
/* The same, but a panel that is folded away gets its changes only when it is shown again. */
void bt_panel_follow(BtPanel *panel, BtChange change, bool is_folded);

/* Gives a widget its tooltip and its name for screen readers, which a tooltip alone does not. */
void bt_widget_describe(GtkWidget *widget, const char *name, const char *tooltip);
/* A small flat button that takes a field's value away. */
GtkWidget *bt_clear_button_new(const char *name);
