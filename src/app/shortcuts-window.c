#include "app/shortcuts-window.h"

#include <glib/gi18n.h>

#include "app/command-table.h"
#include "app/panel.h"

struct _BtShortcutsWindow {
    AdwWindow parent;
    GtkBox *left, *right;
};

G_DEFINE_FINAL_TYPE(BtShortcutsWindow, bt_shortcuts_window, ADW_TYPE_WINDOW)

static void append_heading(GtkBox *column, const char *title)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 18, NULL);
    gtk_widget_add_css_class(label, "heading");
    gtk_box_append(column, label);
}

static void append_row(GtkBox *column, const char *title, GtkWidget *how)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(row), how);
    gtk_box_append(column, row);
}

static void append_section(GtkBox *column, BtSection section)
{
    g_autoptr(GArray) commands = bt_commands_with_keys(section);
    if (commands->len > 0)
        append_heading(column, bt_section_label(section));
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        g_autofree char *accelerator = bt_command_accelerator(command);
        append_row(column, command->label, gtk_shortcut_label_new(accelerator));
    }
}

typedef struct {
    const char *title, *how; /* marked with N_() */
} Gesture;

static void append_gestures(GtkBox *column, const char *heading, const Gesture *rows, guint count)
{
    append_heading(column, heading);
    for (guint i = 0; i < count; i++) {
        GtkWidget *how = gtk_label_new(_(rows[i].how));
        gtk_widget_add_css_class(how, "dim-label");
        append_row(column, _(rows[i].title), how);
    }
}

static void append_drawing(GtkBox *column)
{
    static const Gesture rows[] = {
        {N_("Place a Typed Point"), N_("10,20 or 10,20,5, then Enter")},
        {N_("Count from the Previous Point"), N_("@10,0 or @30<45")},
        {N_("Cylindrical or Spherical"), N_("30<45,10 or 30<45<20")},
        {N_("Go Toward the Pointer"), N_("A length alone")},
        {N_("Take Back a Point"), N_("Backspace")},
        {N_("Finish"), N_("Enter, double or right click")},
    };
    append_gestures(column, _("While Drawing"), rows, G_N_ELEMENTS(rows));
}

static void append_mouse(GtkBox *column)
{
    static const Gesture rows[] = {
        {N_("Select, Move or Box-Select"), N_("Left button")},
        {N_("Add to or Remove from the Selection"), N_("Shift or Ctrl")},
        {N_("Bend a Curve"), N_("Drag it")},
        {N_("Move a Curve"), N_("Shift-drag")},
        {N_("Insert a Point"), N_("Double click")},
        {N_("Suspend Snapping"), N_("Hold Ctrl")},
        {N_("Step the Angle, or Keep Square"), N_("Hold Shift")},
        {N_("Orbit, or Pan the Canvas"), N_("Middle, right or Alt drag")},
        {N_("Pan"), N_("The same with Shift, or two fingers")},
        {N_("Zoom at the Pointer"), N_("Wheel or pinch")},
        {N_("Context Menu"), N_("Right click")},
    };
    append_gestures(column, _("Mouse and Touchpad"), rows, G_N_ELEMENTS(rows));
}

static void append_pane_keys(GtkBox *column)
{
    static const Gesture rows[] = {
        {N_("Nudge the Selection"), N_("Arrow keys")},
        {N_("Orbit, or Pan the Canvas"), N_("Ctrl and arrow keys")},
        {N_("Pan"), N_("The same with Shift")},
        {N_("Context Menu"), N_("Menu key")},
        {N_("Move a Divider"), N_("F8, then arrow keys")},
    };
    append_gestures(column, _("Keys in a Pane"), rows, G_N_ELEMENTS(rows));
}

static void append_render_pane(GtkBox *column)
{
    static const Gesture rows[] = {
        {N_("Orbit"), N_("Drag")},
        {N_("Select What Is Seen"), N_("Click")},
        {N_("Move"), N_("W, A, S, D")},
        {N_("Look Around"), N_("Arrow keys")},
        {N_("Reset the Camera"), N_("Space")},
        {N_("More or Fewer Samples"), N_("+ or −")},
        {N_("Restart"), N_("R")},
    };
    append_gestures(column, _("In the Render Pane"), rows, G_N_ELEMENTS(rows));
}

void bt_shortcuts_window_show(GtkWindow *parent)
{
    gtk_window_present(g_object_new(BT_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL));
}

static void bt_shortcuts_window_class_init(BtShortcutsWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/shortcuts-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BtShortcutsWindow, left);
    gtk_widget_class_bind_template_child(widget_class, BtShortcutsWindow, right);
}

static void bt_shortcuts_window_init(BtShortcutsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    append_mouse(self->left);
    append_pane_keys(self->left);
    append_render_pane(self->left);
    for (BtSection section = 0; section < BT_N_SECTIONS; section++) {
        bool shapes_the_model = section >= BT_SECTION_TOOLS && section <= BT_SECTION_SHAPE;
        append_section(shapes_the_model ? self->right : self->left, section);
        if (section == BT_SECTION_TOOLS)
            append_drawing(self->right);
    }
}
