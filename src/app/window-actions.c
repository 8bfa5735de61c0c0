/* The window's general commands, and the enabling of every feature's actions. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/export-dialog.h"
#include "app/help.h"
#include "app/shortcuts-window.h"
#include "tools/operation-tool.h"

BT_WINDOW_ACTION(use_tool)
{
    const BtToolClass *class = bt_tool_find(g_variant_get_string(target, NULL));
    if (class)
        bt_editor_use_tool(editor_of(window), class);
}

BT_WINDOW_ACTION(start_operation)
{
    BtMainWindow *self = window;
    const BtOperation *operation = bt_operation_find(g_variant_get_string(target, NULL));
    BtPane canvas = bt_main_window_canvas(self);
    BtProjection view = bt_editor_projection(self->editor, canvas, bt_main_window_pane_size(self, canvas));
    if (operation && operation->menu != BT_MENU_NONE)
        bt_editor_start_operation(self->editor, operation, &view);
}

BT_WINDOW_ACTION(reveal_inspector)
{
    gtk_widget_set_visible(BT_MAIN_WINDOW(window)->inspector, TRUE);
}

BT_WINDOW_ACTION(focus_pane)
{
    BtMainWindow *self = window;
    gtk_widget_grab_focus(self->panes[self->editor->pointer.pane]);
}

BT_WINDOW_ACTION(palette)
{
    gtk_menu_button_popup(BT_MAIN_WINDOW(window)->palette_button);
}

BT_WINDOW_ACTION(export_image)
{
    BtMainWindow *self = window;
    g_autofree char *stem = bt_main_window_stem(self);
    bt_main_window_finish_edits(self);
    bt_export_dialog_show(window, self->editor, self->folder, stem);
}

BT_WINDOW_ACTION(examples)
{
    bt_main_window_show_editor(window, false);
}

BT_WINDOW_ACTION(resume)
{
    bt_main_window_show_editor(window, true);
}

BT_WINDOW_ACTION(shortcuts)
{
    bt_shortcuts_window_show(window);
}

BT_WINDOW_ACTION(help)
{
    bt_help_show(window);
}

BT_WINDOW_ACTION(say)
{
    bt_main_window_say(window, g_variant_get_string(target, NULL));
}

BT_WINDOW_ACTION(warn)
{
    bt_main_window_say_until_closed(window, g_variant_get_string(target, NULL));
}

static void update(BtMainWindow *self)
{
    bt_main_window_set_state(self, "tool", g_variant_new_string(self->editor->tool->class->name));
    bt_main_window_enable(self, "reload", true);
    bt_main_window_enable(self, "save", true);
    bt_main_window_enable(self, "save-as", true);
}

static void init(BtMainWindow *self)
{
    static const GActionEntry always_enabled[] = {
        {"reveal-inspector", reveal_inspector},
        {"focus-pane", focus_pane},
        {"palette", palette},
        {"resume", resume},
        {"shortcuts", shortcuts},
        {"help", help},
        {"say", say, "s"},
        {"warn", warn, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), always_enabled, G_N_ELEMENTS(always_enabled), self);
}

static const BtCommand commands[] = {
    {BT_SECTION_FILE, "win.new", NULL, N_("New"), "<Control>n", N_("Start an empty model")},
    {BT_SECTION_FILE, "app.new-window", NULL, N_("New Window"), "<Control><Shift>n"},
    {BT_SECTION_FILE, "win.open", NULL, N_("Open…"), "<Control>o",
     N_("Open a model, or IGES, OBJ, DXF, SVG, patches, an airfoil or a table")},
    {BT_SECTION_FILE, "win.reload", NULL, N_("Reload"), "<Control>r",
     N_("Read the model’s file again, as after a script has changed it")},
    {BT_SECTION_FILE, "win.save", NULL, N_("Save"), "<Control>s", .starts_group = true},
    {BT_SECTION_FILE, "win.save-as", NULL, N_("Save As…"), "<Control><Shift>s"},
    {BT_SECTION_FILE, "win.export-image", NULL, N_("Export Image…"), "<Control>e",
     N_("Render a PNG, JPEG or PPM picture of any size"), .starts_group = true},
    {BT_SECTION_GENERAL, "win.palette", NULL, N_("Search Commands"), "<Control>k"},
    {BT_SECTION_GENERAL, "win.examples", NULL, N_("Examples"), NULL,
     N_("Show the welcome page with its example models")},
    {BT_SECTION_GENERAL, "win.preferences", NULL, N_("Preferences"), "<Control>comma",
     N_("Choose the style, units, grid, nudge steps and what the right button does")},
    {BT_SECTION_GENERAL, "win.shortcuts", NULL, N_("Keyboard Shortcuts"), "<Control>question"},
    {BT_SECTION_GENERAL, "win.help", NULL, N_("Help"), "F1", N_("Open the manual in a browser")},
    {BT_SECTION_GENERAL, "app.about", NULL, N_("About Batten")},
    {BT_SECTION_GENERAL, "window.close", NULL, N_("Close Window"), "<Control>w", .starts_group = true},
    {BT_SECTION_GENERAL, "app.quit", NULL, N_("Quit"), "<Control>q"},
};

static const GActionEntry actions[] = {
    {"tool", use_tool, "s", "''"},
    {"operation", start_operation, "s"},
    {"export-image", export_image},
    {"examples", examples},
};

const BtFeature bt_general_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};

void bt_main_window_add_actions(BtMainWindow *self)
{
    for (const BtFeature *const *feature = bt_features(); *feature; feature++) {
        g_action_map_add_action_entries(G_ACTION_MAP(self), (*feature)->actions, (*feature)->n_actions, self);
        if ((*feature)->init)
            (*feature)->init(self);
    }
}

static GSimpleAction *action_named(BtMainWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void bt_main_window_enable(BtMainWindow *self, const char *action, bool enabled)
{
    g_simple_action_set_enabled(action_named(self, action), enabled && bt_main_window_is_editing(self));
}

void bt_main_window_set_state(BtMainWindow *self, const char *action, GVariant *state)
{
    g_simple_action_set_state(action_named(self, action), state);
}

void bt_main_window_update_actions(BtMainWindow *self)
{
    for (const BtFeature *const *feature = bt_features(); *feature; feature++)
        if ((*feature)->update)
            (*feature)->update(self);
}

void bt_main_window_reset_actions(BtMainWindow *self)
{
    for (const BtFeature *const *feature = bt_features(); *feature; feature++)
        for (int i = 0; i < (*feature)->n_actions; i++)
            bt_main_window_enable(self, (*feature)->actions[i].name, true);
    g_simple_action_set_enabled(action_named(self, "resume"), self->name != NULL);
    bt_main_window_update_actions(self);
}
