#include "app/command-table.h"

#include <glib/gi18n.h>

#include "tools/tool.h"

static const BtCommand window_commands[] = {
    {BT_SECTION_FILE, "win.new", NULL, N_("New"), "<Control>n", N_("Start an empty model")},
    {BT_SECTION_FILE, "app.new-window", NULL, N_("New Window"), "<Control><Shift>n"},
    {BT_SECTION_FILE, "win.open", NULL, N_("Open…"), "<Control>o", N_("Open a model or a Bézier patch file")},
    {BT_SECTION_FILE, "win.save", NULL, N_("Save"), "<Control>s", .starts_group = true},
    {BT_SECTION_FILE, "win.save-as", NULL, N_("Save As…"), "<Control><Shift>s"},
    {BT_SECTION_FILE, "win.export-image", NULL, N_("Export Image…"), "<Control>e",
     N_("Render a PNG, JPEG or PPM picture of any size")},
    {BT_SECTION_EDIT, "win.undo", NULL, N_("Undo"), "<Control>z"},
    {BT_SECTION_EDIT, "win.redo", NULL, N_("Redo"), "<Control><Shift>z|<Control>y"},
    {BT_SECTION_EDIT, "win.select-all", NULL, N_("Select All"), "<Control>a",
     N_("Select every object, or every point of the objects being edited"), .starts_group = true},
    {BT_SECTION_EDIT, "win.rename", NULL, N_("Rename"), "F2"},
    {BT_SECTION_EDIT, "win.delete", NULL, N_("Delete"), "Delete|KP_Delete",
     N_("Delete the selected objects or control points")},
    {BT_SECTION_TOOLS, "win.weld", NULL, N_("Keep Seams Closed"), NULL,
     N_("Move coincident edge points of neighbouring patches together")},
    {BT_SECTION_VIEW, "win.frame", "", N_("Frame All"), "Home|KP_Home", N_("Fit the model into the pane")},
    {BT_SECTION_VIEW, "win.maximize", "", N_("Maximize Pane"), "m",
     N_("Let one pane fill the window, or bring the others back")},
    {BT_SECTION_VIEW, "win.face", "front", N_("Look from the Front"), "1|KP_1", .starts_group = true},
    {BT_SECTION_VIEW, "win.face", "right", N_("Look from the Right"), "3|KP_3"},
    {BT_SECTION_VIEW, "win.face", "top", N_("Look from the Top"), "7|KP_7"},
    {BT_SECTION_VIEW, "win.parallel", NULL, N_("Parallel Projection"), "5|KP_5",
     N_("Switch the camera between perspective and parallel")},
    {BT_SECTION_VIEW, "win.show-objects", NULL, N_("Object List"), "F9", .starts_group = true},
    {BT_SECTION_VIEW, "win.show-inspector", NULL, N_("Inspector"), "<Shift>F9"},
    {BT_SECTION_GENERAL, "win.palette", NULL, N_("Search Commands"), "<Control>k"},
    {BT_SECTION_GENERAL, "win.examples", NULL, N_("Examples"), NULL,
     N_("Show the welcome page with its example models")},
    {BT_SECTION_GENERAL, "win.shortcuts", NULL, N_("Keyboard Shortcuts"), "<Control>question"},
    {BT_SECTION_GENERAL, "app.about", NULL, N_("About Batten")},
    {BT_SECTION_GENERAL, "window.close", NULL, N_("Close Window"), "<Control>w", .starts_group = true},
    {BT_SECTION_GENERAL, "app.quit", NULL, N_("Quit"), "<Control>q"},
};

const char *bt_section_label(BtSection section)
{
    static const char *const labels[BT_N_SECTIONS] = {
        N_("File"),      N_("Edit"),  N_("Tools"), N_("Add"),
        N_("Transform"), N_("Shape"), N_("View"),  N_("General"),
    };
    return _(labels[section]);
}

static void add(GArray *commands, BtCommand command)
{
    command.label = _(command.label);
    command.help = command.help ? _(command.help) : NULL;
    g_array_append_val(commands, command);
}

static void add_operations(GArray *commands, BtSection section)
{
    static const BtMenu menus[BT_N_SECTIONS] = {
        [BT_SECTION_EDIT] = BT_MENU_EDIT,
        [BT_SECTION_ADD] = BT_MENU_ADD,
        [BT_SECTION_TRANSFORM] = BT_MENU_TRANSFORM,
        [BT_SECTION_SHAPE] = BT_MENU_SHAPE,
    };
    for (const BtOperation *const *each = bt_operations(); *each; each++) {
        const BtOperation *operation = *each;
        if (operation->menu != BT_MENU_NONE && operation->menu == menus[section])
            add(commands, (BtCommand){section, "win.operation", operation->name, operation->label,
                                      operation->shortcut, operation->help, operation->icon});
    }
}

GArray *bt_commands_list(void)
{
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(BtCommand));
    for (BtSection section = 0; section < BT_N_SECTIONS; section++) {
        for (const BtToolClass *const *tool = bt_tools(); section == BT_SECTION_TOOLS && *tool; tool++)
            add(commands, (BtCommand){section, "win.tool", (*tool)->name, (*tool)->label, (*tool)->key,
                                      (*tool)->help, (*tool)->icon});
        for (guint i = 0; i < G_N_ELEMENTS(window_commands); i++)
            if (window_commands[i].section == section)
                add(commands, window_commands[i]);
        add_operations(commands, section);
    }
    return commands;
}

char *bt_command_accelerator(const BtCommand *command)
{
    return command->shortcut ? g_strndup(command->shortcut, strcspn(command->shortcut, "|")) : NULL;
}

char *bt_command_shortcut_label(const BtCommand *command)
{
    g_autofree char *accelerator = bt_command_accelerator(command);
    guint key;
    GdkModifierType modifiers;
    return accelerator && gtk_accelerator_parse(accelerator, &key, &modifiers)
               ? gtk_accelerator_get_label(key, modifiers)
               : NULL;
}

void bt_command_activate(const BtCommand *command, GtkWidget *from)
{
    gtk_widget_activate_action_variant(from, command->action,
                                       command->target ? g_variant_new_string(command->target) : NULL);
}

GtkEventController *bt_commands_key_controller(void)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    g_autoptr(GArray) commands = bt_commands_list();
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (!command->shortcut)
            continue;
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->shortcut),
                                                 gtk_named_action_new(command->action));
        if (command->target)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_string(command->target));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    return controller;
}
