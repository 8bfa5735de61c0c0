/* The commands of the Edit menu. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "tools/commands.h"

BT_WINDOW_ACTION(undo)
{
    bt_editor_undo(editor_of(window));
}

BT_WINDOW_ACTION(redo)
{
    bt_editor_redo(editor_of(window));
}

BT_WINDOW_ACTION(select_all)
{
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
    show_step(self->undo_button, _("Undo"), undo_step);
    show_step(self->redo_button, _("Redo"), redo_step);
}

static const BtCommand commands[] = {
    {BT_SECTION_EDIT, "win.undo", NULL, N_("Undo"), "<Control>z"},
    {BT_SECTION_EDIT, "win.redo", NULL, N_("Redo"), "<Control><Shift>z|<Control>y"},
    {BT_SECTION_EDIT, "win.select-all", NULL, N_("Select All"), "<Control>a",
     N_("Select every object, or every point of the objects being edited"), .starts_group = true},
    {BT_SECTION_EDIT, "win.rename", NULL, N_("Rename"), "F2"},
    {BT_SECTION_EDIT, "win.delete", NULL, N_("Delete"), "Delete|KP_Delete",
     N_("Delete the selected objects or control points")},
};

static const GActionEntry actions[] = {
    {"undo", undo},
    {"redo", redo},
    {"select-all", select_all},
    {"delete", delete_selection},
    {"rename", rename_object},
};

const BtFeature bt_edit_feature = {BT_FEATURE(commands, actions), .update = update};
