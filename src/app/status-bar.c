#include "app/status-bar.h"

#include <glib/gi18n.h>

#include "app/command-table.h"
#include "app/number-field.h"
#include "tools/describe.h"
#include "tools/render-keys.h"
#include "tools/sketch.h"

#define LEAST_ANGLE_STEP 0.01

struct _BtStatusBar {
    BtPanel parent;
    GtkLabel *hint, *position;
    GtkMenuButton *snap;
    GtkBox *snap_kinds;
    BtNumberField *angle_step;
    char *breakage; /* what the preview cannot build, or NULL */
};

G_DEFINE_FINAL_TYPE(BtStatusBar, bt_status_bar, BT_TYPE_PANEL)

/* A pixel of the viewport is no one place, unless something is being drawn or snapped there. */
static bool find_position(const BtEditor *editor, BtVec3 *place)
{
    const BtSketch *sketch = bt_tool_is_sketch(editor->tool) ? (const BtSketch *)editor->tool : NULL;
    if (editor->aids.mark.name)
        *place = editor->aids.mark.at;
    else if (sketch && sketch->has_aim && !sketch->pressed && !sketch->stroking)
        *place = sketch->aim;
    else
        return bt_pane_is_canvas(editor->pointer.pane) && bt_pointer_place(&editor->pointer, place);
    return true;
}

static void show_position(BtStatusBar *self, const BtEditor *editor)
{
    g_autoptr(GString) text = g_string_new(NULL);
    BtVec3 place;
    if (editor->has_pointer && find_position(editor, &place)) {
        const BtProjection *view = &editor->pointer.projection;
        int unseen =
            bt_pane_is_canvas(editor->pointer.pane) ? bt_plane_axes(bt_projection_plane(view)).normal : -1;
        double pixel = bt_projection_pixel_size(view, bt_projection_depth(view, place));
        int decimals = pixel > 0 ? (int)MAX(0, -floor(log10(pixel))) : 0;
        for (int axis = 0; axis < 3; axis++)
            if (axis != unseen)
                g_string_append_printf(text, "%s%c %.*f", text->len > 0 ? "   " : "", 'x' + axis, decimals,
                                       bt_vec3_get(place, axis));
        g_string_append_printf(text, " %s", bt_units_choices[editor->scene->document->units].word);
    }
    gtk_label_set_text(self->position, text->str);
}

static void show_snapping(BtStatusBar *self, const BtEditor *editor)
{
    g_autofree char *label = bt_aids_describe(&editor->aids);
    if (g_strcmp0(label, gtk_menu_button_get_label(self->snap)) != 0)
        gtk_menu_button_set_label(self->snap, label);
    gtk_widget_set_sensitive(GTK_WIDGET(self->snap_kinds), editor->aids.snapping);
    bt_number_field_show(self->angle_step, editor->aids.angle_step,
                         (BtNumberFormat){BT_QUANTITY_ANGLE, .digits = 6});
}

static void on_angle_step(BtStatusBar *self)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    editor->aids.angle_step = fmin(fmax(bt_number_field_value(self->angle_step), LEAST_ANGLE_STEP), 180);
    bt_editor_changed(editor, BT_CHANGED_TOOL);
}

/* Check buttons, unlike a menu's items, let several be changed in one visit. */
static void add_snap_kinds(BtStatusBar *self)
{
    g_autoptr(GArray) commands = bt_commands_list();
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        if (g_str_has_prefix(command->action, "win.snap-to-"))
            gtk_box_append(self->snap_kinds,
                           g_object_new(GTK_TYPE_CHECK_BUTTON, "label", command->label, "tooltip-text",
                                        command->help, "action-name", command->action, NULL));
    }
}

static void changed(BtPanel *panel, BtChange change)
{
    BtStatusBar *self = BT_STATUS_BAR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    bool in_render = editor->has_pointer && editor->pointer.pane == BT_PANE_RENDER && !editor->tool->busy;
    if (change & (BT_CHANGED_SCENE | BT_CHANGED_HISTORY)) {
        g_free(self->breakage);
        self->breakage = bt_describe_breakage(editor->committed, editor->scene);
    }
    const char *breakage = bt_editor_is_selecting(editor) ? self->breakage : NULL;
    const char *hint = breakage    ? breakage
                       : in_render ? bt_render_pane_hint(editor)
                                   : editor->tool->class->hint(editor->tool);
    if (!g_str_equal(hint, gtk_label_get_text(self->hint)))
        gtk_label_set_text(self->hint, hint);
    if (change & (BT_CHANGED_POINTER | BT_CHANGED_OVERLAY | BT_CHANGED_WINDOW))
        show_position(self, editor);
    if (change & BT_CHANGED_TOOL)
        show_snapping(self, editor);
}

static void finalize(GObject *object)
{
    g_free(BT_STATUS_BAR(object)->breakage);
    G_OBJECT_CLASS(bt_status_bar_parent_class)->finalize(object);
}

static void bt_status_bar_class_init(BtStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_NUMBER_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, hint);
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, position);
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, snap);
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, snap_kinds);
    gtk_widget_class_bind_template_child(widget_class, BtStatusBar, angle_step);
    gtk_widget_class_bind_template_callback(widget_class, on_angle_step);
}

static void bt_status_bar_init(BtStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_snap_kinds(self);
}
