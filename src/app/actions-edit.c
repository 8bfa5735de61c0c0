/* The commands of the Edit menu, and the panels that edit points and knots as numbers. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/clipboard.h"
#include "app/knot-panel.h"
#include "app/palette.h"
#include "app/point-table.h"
#include "tools/backlog.h"
#include "tools/clipboard.h"
#include "tools/commands.h"

BT_WINDOW_ACTION(undo)
{
    bt_editor_undo_soon(editor_of(window));
}

BT_WINDOW_ACTION(redo)
{
    bt_editor_redo_soon(editor_of(window));
}

static BtPointTablePanel *point_table_of(BtMainWindow *self)
{
    return BT_POINT_TABLE_PANEL(bt_main_window_panel(self, BT_TYPE_POINT_TABLE_PANEL));
}

BT_WINDOW_ACTION(cut)
{
    bt_clipboard_put(window, bt_editor_cut(editor_of(window)));
}

BT_WINDOW_ACTION(copy)
{
    bt_clipboard_put(window, bt_editor_copy(editor_of(window)));
}

static void paste_text(GtkWidget *window, const char *text)
{
    if (!BT_MAIN_WINDOW(window)->name)
        g_action_group_activate_action(G_ACTION_GROUP(window), "new", NULL);
    bt_editor_paste(BT_MAIN_WINDOW(window)->editor, text);
}

BT_WINDOW_ACTION(paste)
{
    bt_clipboard_get(window, paste_text);
}

BT_WINDOW_ACTION(show_points)
{
    BtMainWindow *self = window;
    bt_point_table_panel_toggle(point_table_of(self), self->side_bar);
}

BT_WINDOW_ACTION(edit_knots)
{
    bt_knot_panel_focus(BT_KNOT_PANEL(bt_main_window_panel(window, BT_TYPE_KNOT_PANEL)));
}

BT_WINDOW_ACTION(select_all)
{
    /* An empty field passes Ctrl+A on. */
    GtkWidget *focus = gtk_window_get_focus(window);
    if (!GTK_IS_EDITABLE(focus) || !gtk_widget_get_mapped(focus) ||
        gtk_widget_get_ancestor(focus, BT_TYPE_PALETTE))
        bt_editor_select_all(editor_of(window));
}

BT_WINDOW_ACTION(delete_selection)
{
    bt_editor_delete(editor_of(window));
}

BT_WINDOW_ACTION(rename_object)
{
    BtMainWindow *self = window;
    gtk_widget_set_visible(self->side_bar, TRUE);
    bt_object_list_rename(self->object_list);
}

static void show_step(GtkWidget *button, const char *verb, const char *step)
{
    /* Translators: "Undo" or "Redo", and the edit, as in "Undo: Move Points". */
    g_autofree char *tooltip = step ? g_strdup_printf(_("%s: %s"), verb, step) : g_strdup(verb);
    if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(button)) != 0)
        gtk_widget_set_tooltip_text(button, tooltip);
}

static void update(BtMainWindow *self)
{
    const BtEditor *editor = self->editor;
    const char *undo_step = bt_history_undo_label(editor->history);
    const char *redo_step = bt_history_redo_label(editor->history);
    bt_main_window_enable(self, "undo", undo_step || editor->tool->busy);
    bt_main_window_enable(self, "redo", redo_step);
    /* A new window has no model yet, and pasting starts one. */
    if (!self->name)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "paste")),
                                    TRUE);
    show_step(self->undo_button, _("Undo"), undo_step);
    show_step(self->redo_button, _("Redo"), redo_step);
}

static void init(BtMainWindow *self)
{
    GtkBox *columns = GTK_BOX(gtk_widget_get_parent(self->side_bar));
    BtPanel *table = bt_main_window_add_panel(self, columns, BT_TYPE_POINT_TABLE_PANEL);
    gtk_box_reorder_child_after(columns, GTK_WIDGET(table), self->side_bar);
    bt_main_window_add_panel(self, self->strips, BT_TYPE_KNOT_PANEL);
}

static const BtCommand commands[] = {
    {BT_SECTION_EDIT, "win.undo", NULL, N_("Undo"), "<Control>z"},
    {BT_SECTION_EDIT, "win.redo", NULL, N_("Redo"), "<Control><Shift>z|<Control>y"},
    {BT_SECTION_EDIT, "win.cut", NULL, N_("Cut"), "<Control>x", .starts_group = true},
    {BT_SECTION_EDIT, "win.copy", NULL, N_("Copy"), "<Control>c",
     N_("Copy the selected objects, or the selected points as a table")},
    {BT_SECTION_EDIT, "win.paste", NULL, N_("Paste"), "<Control>v",
     N_("Add copied objects, or make a curve from a table of numbers")},
    {BT_SECTION_EDIT, "win.delete", NULL, N_("Delete"), "Delete|KP_Delete",
     N_("Delete the selected objects or control points")},
    {BT_SECTION_EDIT, "win.rename", NULL, N_("Rename"), "F2", .starts_group = true},
    {BT_SECTION_EDIT, "win.show-points", NULL, N_("Table of Points"), "<Control>t",
     N_("Edit the selected object’s points as in a spreadsheet")},
    {BT_SECTION_SELECT, "win.select-all", NULL, N_("Select All"), "<Control>a",
     N_("Select every object, or every point of the objects being edited")},
    {BT_SECTION_SHAPE, "win.edit-knots", NULL, N_("Edit Knots"), "<Control><Shift>k",
     N_("Work on the knot strip with the keyboard")},
};

static const GActionEntry actions[] = {
    {"undo", undo},
    {"redo", redo},
    {"cut", cut},
    {"copy", copy},
    {"paste", paste},
    {"show-points", show_points},
    {"edit-knots", edit_knots},
    {"select-all", select_all},
    {"delete", delete_selection},
    {"rename", rename_object},
};

const BtFeature bt_edit_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
