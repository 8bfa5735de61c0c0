/* What a window passes on to the next: its size, its panes and side bars, and the switches for snapping. */
#include "app/window-private.h"

#include "app/explain-panel.h"
#include "app/point-table.h"

static void recall_aids(BtEditor *editor, GSettings *settings)
{
    guint snaps = g_settings_get_flags(settings, "snaps");
    for (int kind = 0; kind < BT_N_SNAP_KINDS; kind++)
        editor->aids.snaps[kind] = snaps >> kind & 1;
    editor->aids.snapping = g_settings_get_boolean(settings, "snapping");
    editor->aids.angle_step = g_settings_get_double(settings, "angle-step");
    editor->aids.keeps_smooth = g_settings_get_boolean(settings, "keep-seams-smooth");
    editor->weld = g_settings_get_boolean(settings, "keep-seams-closed");
}

static void remember_aids(const BtEditor *editor, GSettings *settings)
{
    guint snaps = 0;
    for (int kind = 0; kind < BT_N_SNAP_KINDS; kind++)
        snaps |= (guint)editor->aids.snaps[kind] << kind;
    g_settings_set_flags(settings, "snaps", snaps);
    g_settings_set_boolean(settings, "snapping", editor->aids.snapping);
    g_settings_set_double(settings, "angle-step", editor->aids.angle_step);
    g_settings_set_boolean(settings, "keep-seams-smooth", editor->aids.keeps_smooth);
    g_settings_set_boolean(settings, "keep-seams-closed", editor->weld);
}

static void remember_panes(BtMainWindow *self, GSettings *settings)
{
    double shares[BT_N_DIVIDERS] = {0};
    if (g_settings_get_boolean(settings, "four-panes") == self->four_panes)
        g_settings_get(settings, "dividers", "(ddd)", &shares[0], &shares[1], &shares[2]);
    bt_main_window_read_dividers(self, shares);
    g_settings_set(settings, "dividers", "(ddd)", shares[0], shares[1], shares[2]);
    g_settings_set_boolean(settings, "four-panes", self->four_panes);
}

static bool shows(BtMainWindow *self, GType panel)
{
    return gtk_widget_get_visible(GTK_WIDGET(bt_main_window_panel(self, panel)));
}

void bt_main_window_remember_layout(BtMainWindow *self)
{
    g_autoptr(GSettings) settings = g_settings_new(BT_APP_ID);
    g_settings_delay(settings);
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(settings, "window-width", width);
    g_settings_set_int(settings, "window-height", height);
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    /* These two borrow the object list's room. */
    if (!shows(self, BT_TYPE_EXPLAIN_PANEL) && !shows(self, BT_TYPE_POINT_TABLE_PANEL))
        g_settings_set_boolean(settings, "show-objects", gtk_widget_get_visible(self->side_bar));
    g_settings_set_boolean(settings, "show-inspector", gtk_widget_get_visible(self->inspector));
    remember_panes(self, settings);
    remember_aids(self->editor, settings);
    g_settings_apply(settings);
}

void bt_main_window_recall_layout(BtMainWindow *self)
{
    GSettings *settings = self->settings;
    g_object_set(self, "default-width", g_settings_get_int(settings, "window-width"), "default-height",
                 g_settings_get_int(settings, "window-height"), "maximized",
                 g_settings_get_boolean(settings, "window-maximized"), NULL);
    gtk_widget_set_visible(self->side_bar, g_settings_get_boolean(settings, "show-objects"));
    gtk_widget_set_visible(self->inspector, g_settings_get_boolean(settings, "show-inspector"));
    if (g_settings_get_boolean(settings, "four-panes")) {
        bt_main_window_set_four_panes(self, true);
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    }
    double shares[BT_N_DIVIDERS];
    g_settings_get(settings, "dividers", "(ddd)", &shares[0], &shares[1], &shares[2]);
    if (shares[0] > 0 || !self->four_panes)
        bt_main_window_place_dividers(self, shares);
    recall_aids(self->editor, settings);
}
