#include "app/command-menus.h"

#include <glib/gi18n.h>

#include "app/command-table.h"
#include "app/panel.h"
#include "app/popover.h"
#include "tools/curve-form.h"

#define TOOL_COLUMNS 2

static void append_command(GMenu *menu, const BtCommand *command)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(command->label, NULL);
    g_menu_item_set_action_and_target_value(item, command->action,
                                            command->target ? g_variant_new_string(command->target) : NULL);
    g_autofree char *accelerator = bt_command_accelerator(command);
    if (accelerator)
        g_menu_item_set_attribute(item, "accel", "s", accelerator);
    g_menu_append_item(menu, item);
}

/* The new group belongs to `menu`. */
static GMenu *append_group(GMenu *menu)
{
    g_autoptr(GMenu) group = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(group));
    return group;
}

/* Whether a command of another section stands in this one's menu as well. */
static bool is_borrowed(const BtCommand *command, BtSection section)
{
    if (!command->target || command->section == section || !g_str_equal(command->action, "win.operation"))
        return false;
    return (section == BT_SECTION_SURFACE && bt_curve_operation_takes_surfaces(command->target)) ||
           (section == BT_SECTION_CONSTRUCT && g_str_equal(command->target, "bake"));
}

static void append_section(GMenu *menu, const GArray *commands, BtSection section)
{
    GMenu *group = NULL;
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        bool borrowed = is_borrowed(command, section);
        if (command->section != section && !borrowed)
            continue;
        if (!group || (borrowed ? section == BT_SECTION_CONSTRUCT : command->starts_group))
            group = append_group(menu);
        append_command(group, command);
    }
}

static void append_submenus(GMenu *menu, const GArray *commands, BtSection first, BtSection last)
{
    GMenu *group = append_group(menu);
    for (BtSection section = first; section <= last; section++) {
        g_autoptr(GMenu) submenu = g_menu_new();
        append_section(submenu, commands, section);
        g_menu_append_submenu(group, bt_section_label(section), G_MENU_MODEL(submenu));
    }
}

GMenuModel *bt_main_menu_new(void)
{
    g_autoptr(GArray) commands = bt_commands_list();
    GMenu *menu = g_menu_new();
    append_submenus(menu, commands, BT_SECTION_FILE, BT_SECTION_EXPLAIN);
    append_section(menu, commands, BT_SECTION_GENERAL);
    return G_MENU_MODEL(menu);
}

/* The whole Edit menu would make the context menu taller than a small screen. */
static void append_everyday_edits(GMenu *group, const GArray *commands)
{
    static const char *const everyday[] = {"win.cut",    "win.copy",  "win.paste",
                                           "win.delete", "duplicate", NULL};
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (g_strv_contains(everyday, command->target ?: command->action))
            append_command(group, command);
    }
}

void bt_context_menu_open(GtkWidget *parent, GtkWidget *over, BtVec2 pixel)
{
    graphene_point_t at;
    if (!gtk_widget_compute_point(over, parent, &GRAPHENE_POINT_INIT((float)pixel.x, (float)pixel.y), &at))
        return;
    g_autoptr(GArray) commands = bt_commands_list();
    g_autoptr(GMenu) menu = g_menu_new();
    append_everyday_edits(append_group(menu), commands);
    append_submenus(menu, commands, BT_SECTION_EDIT, BT_SECTION_EXPLAIN);

    GtkWidget *popover = gtk_popover_menu_new_from_model_full(G_MENU_MODEL(menu), GTK_POPOVER_MENU_NESTED);
    /* Beside the pointer it slides up where room is short; below it, it would be cut off. */
    gtk_popover_set_position(GTK_POPOVER(popover), GTK_POS_RIGHT);
    gtk_widget_set_valign(popover, GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    bt_popover_show_once(GTK_POPOVER(popover), parent);
}

/* A field that is being typed in keeps its value, before the tool hides it. */
static void leave_field(GtkWidget *button)
{
    GtkRoot *root = gtk_widget_get_root(button);
    if (GTK_IS_EDITABLE(gtk_root_get_focus(root)))
        gtk_root_set_focus(root, NULL);
}

static GtkWidget *tool_button(const BtCommand *command)
{
    GtkWidget *button = command->section == BT_SECTION_TOOLS ? gtk_toggle_button_new() : gtk_button_new();
    gtk_button_set_icon_name(GTK_BUTTON(button), command->icon);
    gtk_button_set_has_frame(GTK_BUTTON(button), FALSE);
    gtk_widget_set_focus_on_click(button, FALSE);
    g_signal_connect(button, "clicked", G_CALLBACK(leave_field), NULL);
    if (command->target)
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", command->target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), command->action);

    g_autofree char *key = bt_command_shortcut_label(command);
    g_autofree char *tooltip = key ? g_strdup_printf(_("%s (%s)\n%s"), command->label, key, command->help)
                                   : g_strdup_printf("%s\n%s", command->label, command->help);
    bt_widget_describe(button, command->label, tooltip);
    return button;
}

static GtkGrid *append_tool_group(GtkBox *bar)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 1, "column-spacing", 1, NULL);
    if (gtk_widget_get_first_child(GTK_WIDGET(bar)))
        gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(bar, grid);
    return GTK_GRID(grid);
}

/* The rarer constructions would make the bar taller than a small screen. */
static bool has_button(const BtCommand *command)
{
    static const char *const everyday[] = {"extrude", "revolve", "loft", "sweep",
                                           "thicken", "cap",     "trim", NULL};
    return command->icon && (command->section != BT_SECTION_CONSTRUCT ||
                             (command->target && g_strv_contains(everyday, command->target)));
}

static GtkWidget *more_button(const GArray *commands, BtSection section)
{
    g_autoptr(GMenu) menu = g_menu_new();
    append_section(menu, commands, section);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "bt-more-symbolic", "has-frame", FALSE, "direction",
                     GTK_ARROW_RIGHT, "focus-on-click", FALSE, "menu-model", menu, NULL);
    bt_widget_describe(button, _("All Constructions"), _("All Constructions"));
    return button;
}

static void attach_tool(GtkGrid *group, GtkWidget *button, int place)
{
    gtk_grid_attach(group, button, place % TOOL_COLUMNS, place / TOOL_COLUMNS, 1, 1);
}

static void append_tools(GtkBox *bar, const GArray *commands, BtSection section)
{
    GtkGrid *group = NULL;
    int filled = 0;
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (command->section != section || !has_button(command))
            continue;
        if (!group || (section == BT_SECTION_TOOLS && command->starts_group)) {
            group = append_tool_group(bar);
            filled = 0;
        }
        attach_tool(group, tool_button(command), filled++);
    }
    if (group && section == BT_SECTION_CONSTRUCT)
        attach_tool(group, more_button(commands, section), filled);
}

void bt_tool_bar_fill(GtkBox *bar)
{
    g_autoptr(GArray) commands = bt_commands_list();
    for (BtSection section = 0; section < BT_N_SECTIONS; section++)
        append_tools(bar, commands, section);
}
