#include "app/knot-panel.h"

#include <glib/gi18n.h>

#include "app/editable.h"
#include "app/knot-line.h"
#include "app/number-field.h"
#include "tools/knot-tool.h"

struct _BtKnotPanel {
    BtPanel parent;
    GtkWidget *u_name, *u_line, *v_name, *v_line, *remove_button;
    BtNumberField *field;
    BtKnotStrip strip;
    double last_x;
    /* What the lines were last drawn from. */
    BtResult *drawn;
    BtKnotStrip drawn_strip;
};

G_DEFINE_FINAL_TYPE(BtKnotPanel, bt_knot_panel, BT_TYPE_PANEL)

static BtDirection direction_of(BtKnotPanel *self, GtkWidget *line)
{
    return line == self->u_line ? BT_U : BT_V;
}

GtkWidget *bt_knot_panel_line(BtKnotPanel *self, BtDirection direction)
{
    return direction == BT_U ? self->u_line : self->v_line;
}

static GtkWidget *chosen_line(BtKnotPanel *self)
{
    return bt_knot_panel_line(self, self->strip.chosen.direction);
}

static BtKnotPointer pointer_of(BtKnotPanel *self, GtkEventController *controller, double x)
{
    GtkWidget *line = gtk_event_controller_get_widget(controller);
    return (BtKnotPointer){direction_of(self, line), x, gtk_widget_get_width(line),
                           gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK};
}

static void draw(GtkDrawingArea *line, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                 gpointer panel)
{
    BtKnotPanel *self = panel;
    bt_knot_line_paint(GTK_WIDGET(line), cr, &self->strip, direction_of(self, GTK_WIDGET(line)));
}

static void on_motion(BtKnotPanel *self, double x, G_GNUC_UNUSED double y, GtkEventController *controller)
{
    /* GTK repeats the last position after each change of layout. */
    if (x != self->last_x)
        bt_knot_strip_motion(&self->strip, pointer_of(self, controller, x));
    self->last_x = x;
}

static void on_leave(BtKnotPanel *self)
{
    self->last_x = NAN;
    bt_knot_strip_leave(&self->strip);
}

static void on_press(BtKnotPanel *self, double x, G_GNUC_UNUSED double y, GtkEventController *gesture)
{
    gtk_widget_grab_focus(gtk_event_controller_get_widget(gesture));
    bt_knot_strip_press(&self->strip, pointer_of(self, gesture, x));
}

static void on_release(BtKnotPanel *self)
{
    bt_knot_strip_release(&self->strip);
}

static void on_click(BtKnotPanel *self, int clicks, double x, G_GNUC_UNUSED double y,
                     GtkEventController *gesture)
{
    if (clicks == 2)
        bt_knot_strip_double_click(&self->strip, pointer_of(self, gesture, x));
}

static void on_blur(BtKnotPanel *self)
{
    /* When it is the window that loses the focus, the knot stays chosen. */
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        !(focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self))))
        bt_knot_strip_blur(&self->strip);
}

static void on_line_focus(BtKnotPanel *self, GtkEventController *controller)
{
    BtDirection direction = direction_of(self, gtk_event_controller_get_widget(controller));
    if (direction != self->strip.chosen.direction)
        self->strip.chosen = (BtKnotPlace){direction, NAN};
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_TOOL);
}

static void on_insert(BtKnotPanel *self)
{
    gtk_widget_grab_focus(chosen_line(self));
    bt_knot_strip_insert(&self->strip);
}

static void on_remove(BtKnotPanel *self)
{
    gtk_widget_grab_focus(chosen_line(self));
    bt_knot_strip_remove(&self->strip);
}

static void on_edited(BtKnotPanel *self)
{
    if (!isnan(bt_number_field_value(self->field)))
        bt_knot_strip_enter(&self->strip, bt_number_field_value(self->field));
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_TOOL);
}

static void on_entered(BtKnotPanel *self)
{
    gtk_widget_grab_focus(chosen_line(self));
}

/* With an empty text it starts from the knot's own value. */
static void start_typing(BtKnotPanel *self, const char *text)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->field));
    if (*text) {
        bt_editable_set_text(GTK_EDITABLE(self->field), text);
        gtk_editable_set_position(GTK_EDITABLE(self->field), -1);
    }
}

static gboolean on_key(BtKnotPanel *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    gunichar character = gdk_keyval_to_unicode(key);
    int way = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    if (way && (state & GDK_SHIFT_MASK))
        bt_knot_strip_nudge(&self->strip, way);
    else if (way)
        bt_knot_strip_step(&self->strip, self->strip.chosen.direction, way);
    else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
        on_remove(self);
    else if (key == GDK_KEY_Insert || character == '+')
        on_insert(self);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        start_typing(self, "");
    else if (character > 0 && character < 128 && strchr("0123456789.,-(", (char)character))
        start_typing(self, (const char[]){(char)character, '\0'});
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

void bt_knot_panel_focus(BtKnotPanel *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self))) {
        bt_editor_say(self->strip.editor,
                      _("Select one curve or surface given by control points to edit its knots"));
        return;
    }
    gtk_widget_grab_focus(self->u_line);
    bt_knot_strip_step(&self->strip, BT_U, 1);
}

static bool is_same_place(BtKnotPlace a, BtKnotPlace b)
{
    return a.direction == b.direction && (a.at == b.at || (isnan(a.at) && isnan(b.at)));
}

/* Pointing at the model and dragging its points leave the lines as they are. */
static bool needs_drawing(BtKnotPanel *self, BtChange change)
{
    const BtKnotStrip *strip = &self->strip;
    const BtResult *result = bt_knot_strip_result(strip, strip->editor->scene);
    g_autoptr(BtResult) before = self->drawn;
    bool is_same = before && !(change & ~(BT_CHANGED_SCENE | BT_CHANGED_OVERLAY)) &&
                   is_same_place(strip->hovered, self->drawn_strip.hovered) &&
                   is_same_place(bt_knot_strip_current(strip), bt_knot_strip_current(&self->drawn_strip));
    if (is_same && before != result) {
        const BtSurface was = bt_shape_net(before->shapes), is = bt_shape_net(result->shapes);
        is_same = bt_basis_equal(&was.basis[BT_U], &is.basis[BT_U]) &&
                  bt_basis_equal(&was.basis[BT_V], &is.basis[BT_V]);
    }
    self->drawn = bt_result_ref(result);
    self->drawn_strip = *strip;
    return !is_same;
}

static void changed(BtPanel *panel, BtChange change)
{
    BtKnotPanel *self = BT_KNOT_PANEL(panel);
    if (!(change & ~(BT_CHANGED_POINTER | BT_CHANGED_CAMERA)))
        return;
    bt_knot_strip_follow(&self->strip);
    bool shown = bt_knot_strip_basis(&self->strip, BT_U), has_v = bt_knot_strip_basis(&self->strip, BT_V);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown) {
        g_clear_pointer(&self->drawn, bt_result_unref);
        return;
    }
    gtk_widget_set_visible(self->u_name, has_v);
    gtk_widget_set_visible(self->v_name, has_v);
    gtk_widget_set_visible(self->v_line, has_v);
    double at = bt_knot_strip_current(&self->strip).at;
    gtk_widget_set_sensitive(self->remove_button, !isnan(at));
    bt_number_field_show(self->field, at, (BtNumberFormat){.digits = 6, .may_be_empty = true});
    if (needs_drawing(self, change)) {
        gtk_widget_queue_draw(self->u_line);
        gtk_widget_queue_draw(self->v_line);
    }
}

static void attached(BtPanel *panel)
{
    BT_KNOT_PANEL(panel)->strip = bt_knot_strip(bt_panel_editor(panel));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&BT_KNOT_PANEL(object)->drawn, bt_result_unref);
    G_OBJECT_CLASS(bt_knot_panel_parent_class)->finalize(object);
}

static void bt_knot_panel_class_init(BtKnotPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_NUMBER_FIELD);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/knot-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtKnotPanel, u_name);
    gtk_widget_class_bind_template_child(widget_class, BtKnotPanel, u_line);
    gtk_widget_class_bind_template_child(widget_class, BtKnotPanel, v_name);
    gtk_widget_class_bind_template_child(widget_class, BtKnotPanel, v_line);
    gtk_widget_class_bind_template_child(widget_class, BtKnotPanel, remove_button);
    gtk_widget_class_bind_template_child(widget_class, BtKnotPanel, field);
    gtk_widget_class_bind_template_callback(widget_class, on_blur);
    gtk_widget_class_bind_template_callback(widget_class, on_insert);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_entered);
}

static GtkEventController *add_controller(GtkWidget *line, GtkEventController *controller)
{
    gtk_widget_add_controller(line, controller);
    return controller;
}

static void init_line(BtKnotPanel *self, GtkWidget *line)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(line), draw, self, NULL);
    GtkEventController *motion = add_controller(line, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    GtkEventController *drag = add_controller(line, GTK_EVENT_CONTROLLER(gtk_gesture_drag_new()));
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(add_controller(line, GTK_EVENT_CONTROLLER(gtk_gesture_click_new())), "released",
                             G_CALLBACK(on_click), self);
    g_signal_connect_swapped(add_controller(line, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(on_key), self);
    g_signal_connect_swapped(add_controller(line, gtk_event_controller_focus_new()), "enter",
                             G_CALLBACK(on_line_focus), self);
}

static void bt_knot_panel_init(BtKnotPanel *self)
{
    self->last_x = NAN;
    gtk_widget_init_template(GTK_WIDGET(self));
    init_line(self, self->u_line);
    init_line(self, self->v_line);
}
