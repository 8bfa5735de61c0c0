#include "app/command-table.h"

#include <glib/gi18n.h>

#include "app/typing-guide.h"
#include "tools/tool.h"

const BtFeature *const *bt_features(void)
{
    static const BtFeature *const features[] = {
        &bt_general_feature,  &bt_edit_feature,     &bt_aids_feature,        &bt_transform_feature,
        &bt_view_feature,     &bt_picture_feature,  &bt_drawing_feature,     &bt_construction_feature,
        &bt_net_feature,      &bt_exchange_feature, &bt_look_feature,        &bt_explain_feature,
        &bt_analysis_feature, &bt_stepping_feature, &bt_preferences_feature, NULL,
    };
    return features;
}

static const char *english_section_label(BtSection section)
{
    static const char *const labels[BT_N_SECTIONS] = {
        N_("File"),
        N_("Edit"),
        N_("Select"),
        N_("Tools"),
        N_("Snapping"),
        N_("Add"),
        N_("Construct"),
        N_("Transform"),
        N_("Arrange"),
        N_("Curve"),
        N_("Surface"),
        N_("Knots and Degree"),
        N_("Fair and Analyse"),
        N_("Light and Shading"),
        N_("View"),
        N_("Explain"),
        N_("General"),
    };
    return labels[section];
}

const char *bt_section_label(BtSection section)
{
    return _(english_section_label(section));
}

static void add(GArray *commands, BtCommand command)
{
    command.english.section = english_section_label(command.section);
    command.english.label = command.label;
    command.english.help = command.help;
    command.label = _(command.label);
    command.help = command.help ? _(command.help) : NULL;
    g_array_append_val(commands, command);
}

static void add_operations(GArray *commands, BtSection section)
{
    static const BtMenu menus[BT_N_SECTIONS] = {
        [BT_SECTION_EDIT] = BT_MENU_EDIT,           [BT_SECTION_ADD] = BT_MENU_ADD,
        [BT_SECTION_TRANSFORM] = BT_MENU_TRANSFORM, [BT_SECTION_ARRANGE] = BT_MENU_ARRANGE,
        [BT_SECTION_CURVE] = BT_MENU_CURVE,         [BT_SECTION_SHAPE] = BT_MENU_SHAPE,
        [BT_SECTION_CONSTRUCT] = BT_MENU_CONSTRUCT, [BT_SECTION_SURFACE] = BT_MENU_SURFACE,
        [BT_SECTION_FAIR] = BT_MENU_FAIR,
    };
    for (const BtOperation *const *each = bt_operations(); *each; each++) {
        const BtOperation *operation = *each;
        if (operation->menu != BT_MENU_NONE && operation->menu == menus[section])
            add(commands,
                (BtCommand){section, "win.operation", operation->name, operation->label, operation->shortcut,
                            operation->help, operation->icon, operation->starts_group});
    }
}

GArray *bt_commands_list(void)
{
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(BtCommand));
    for (BtSection section = 0; section < BT_N_SECTIONS; section++) {
        for (const BtToolClass *const *tool = bt_tools(); section == BT_SECTION_TOOLS && *tool; tool++)
            add(commands, (BtCommand){section, "win.tool", (*tool)->name, (*tool)->label, (*tool)->key,
                                      (*tool)->help, (*tool)->icon, (*tool)->starts_group});
        for (const BtFeature *const *feature = bt_features(); *feature; feature++)
            for (int i = 0; i < (*feature)->n_commands; i++)
                if ((*feature)->commands[i].section == section)
                    add(commands, (*feature)->commands[i]);
        add_operations(commands, section);
    }
    return commands;
}

GArray *bt_commands_with_keys(BtSection section)
{
    GArray *commands = bt_commands_list();
    for (guint i = commands->len; i-- > 0;) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (command->section != section || !command->shortcut)
            g_array_remove_index(commands, i);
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

static void claim_keys(GHashTable *taken, const char *shortcut)
{
    g_auto(GStrv) keys = g_strsplit(shortcut, "|", 0);
    for (char **key = keys; *key; key++)
        if (!g_hash_table_add(taken, g_strdup(*key)))
            g_critical("Two commands have the key %s", *key);
}

GtkEventController *bt_commands_key_controller(void)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GtkEventController *controller = gtk_shortcut_controller_new();
    g_autoptr(GArray) commands = bt_commands_list();
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (!command->shortcut)
            continue;
        claim_keys(taken, command->shortcut);
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->shortcut),
                                                 gtk_named_action_new(command->action));
        if (command->target)
            gtk_shortcut_set_arguments(shortcut, g_variant_new_string(command->target));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
    }
    return controller;
}
