#include "app/shortcuts-window.h"

#include <glib/gi18n.h>

#include "app/command-table.h"

/* GTK 4.8 can fill a shortcuts window only from a builder's XML. */

static void append_property(GString *xml, const char *name, const char *value)
{
    g_autofree char *element = g_markup_printf_escaped("<property name='%s'>%s</property>", name, value);
    g_string_append(xml, element);
}

static void open_child(GString *xml, const char *class, const char *title)
{
    g_string_append_printf(xml, "<child><object class='%s'>", class);
    append_property(xml, "title", title);
}

static void close_child(GString *xml)
{
    g_string_append(xml, "</object></child>");
}

static void append_section(GString *xml, const GArray *commands, BtSection section)
{
    bool opened = false;
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (command->section != section || !command->shortcut)
            continue;
        if (!opened)
            open_child(xml, "GtkShortcutsGroup", bt_section_label(section));
        opened = true;
        g_autofree char *accelerator = bt_command_accelerator(command);
        open_child(xml, "GtkShortcutsShortcut", command->label);
        append_property(xml, "accelerator", accelerator);
        close_child(xml);
    }
    if (opened)
        close_child(xml);
}

static void append_mouse(GString *xml)
{
    static const struct {
        const char *title, *how;
    } rows[] = {
        {N_("Select, Move or Box-Select"), N_("Left button; Shift adds and Ctrl removes")},
        {N_("Orbit, or Pan the Canvas"), N_("Middle or right drag, or Alt and left drag")},
        {N_("Pan"), N_("Shift with the same drags, or scroll with two fingers")},
        {N_("Zoom at the Pointer"), N_("Wheel, or pinch")},
        {N_("Context Menu"), N_("Right click")},
    };
    open_child(xml, "GtkShortcutsGroup", _("Mouse and Touchpad"));
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        open_child(xml, "GtkShortcutsShortcut", _(rows[i].title));
        append_property(xml, "subtitle", _(rows[i].how));
        close_child(xml);
    }
    close_child(xml);
}

void bt_shortcuts_window_show(GtkWindow *parent)
{
    g_autoptr(GArray) commands = bt_commands_list();
    g_autoptr(GString) xml = g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
    append_property(xml, "modal", "true");
    open_child(xml, "GtkShortcutsSection", _("Shortcuts"));
    append_property(xml, "section-name", "shortcuts");
    append_property(xml, "max-height", "12");
    append_mouse(xml);
    for (BtSection section = 0; section < BT_N_SECTIONS; section++)
        append_section(xml, commands, section);
    close_child(xml);
    g_string_append(xml, "</object></interface>");

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
