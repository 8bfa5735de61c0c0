#include "app/color-editor.h"

#include "app/panel.h"

struct _BtColorEditor {
    GtkPopover parent;
    GtkWidget *pad;
    GtkRange *hue_slider;
    GtkEditable *hex;
    float hue, saturation, value;
    bool showing;
};

G_DEFINE_FINAL_TYPE(BtColorEditor, bt_color_editor, GTK_TYPE_POPOVER)

static GdkRGBA from_hsv(float hue, float saturation, float value)
{
    GdkRGBA color = {.alpha = 1};
    gtk_hsv_to_rgb(hue, saturation, value, &color.red, &color.green, &color.blue);
    return color;
}

GdkRGBA bt_color_editor_color(BtColorEditor *self)
{
    return from_hsv(self->hue, self->saturation, self->value);
}

static void show_color(BtColorEditor *self, bool in_hex)
{
    GdkRGBA color = bt_color_editor_color(self);
    g_autofree char *hex = g_strdup_printf("#%02lx%02lx%02lx", lroundf(color.red * 255),
                                           lroundf(color.green * 255), lroundf(color.blue * 255));
    self->showing = true;
    if (in_hex)
        gtk_editable_set_text(self->hex, hex);
    gtk_range_set_value(self->hue_slider, self->hue);
    self->showing = false;
    gtk_widget_queue_draw(self->pad);
}

static void on_hue(BtColorEditor *self)
{
    if (self->showing)
        return;
    self->hue = (float)gtk_range_get_value(self->hue_slider);
    show_color(self, true);
    g_signal_emit_by_name(self, "edited");
}

static void on_hex(BtColorEditor *self)
{
    const char *text = gtk_editable_get_text(self->hex);
    g_autofree char *hex = g_strstrip(g_strconcat(*text == '#' ? "" : "#", text, NULL));
    GdkRGBA color;
    if (self->showing || strlen(hex) != strlen("#rrggbb") || !gdk_rgba_parse(&color, hex))
        return;
    gtk_rgb_to_hsv(color.red, color.green, color.blue, &self->hue, &self->saturation, &self->value);
    show_color(self, false);
    g_signal_emit_by_name(self, "edited");
}

static void on_pad_dragged(BtColorEditor *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
                           GtkGesture *gesture)
{
    BtVec2 at;
    gtk_gesture_get_point(gesture, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture)),
                          &at.x, &at.y);
    self->saturation = (float)CLAMP(at.x / gtk_widget_get_width(self->pad), 0, 1);
    self->value = (float)CLAMP(1 - at.y / gtk_widget_get_height(self->pad), 0, 1);
    show_color(self, true);
    g_signal_emit_by_name(self, "edited");
}

/* Lays a grey over the pad, opaque at `from` and gone at `to`. */
static void paint_fade(cairo_t *cr, BtVec2 from, BtVec2 to, double grey)
{
    cairo_pattern_t *fade = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    cairo_pattern_add_color_stop_rgba(fade, 0, grey, grey, grey, 1);
    cairo_pattern_add_color_stop_rgba(fade, 1, grey, grey, grey, 0);
    cairo_set_source(cr, fade);
    cairo_paint(cr);
    cairo_pattern_destroy(fade);
}

static void draw_pad(G_GNUC_UNUSED GtkDrawingArea *pad, cairo_t *cr, int width, int height, gpointer editor)
{
    const BtColorEditor *self = editor;
    GdkRGBA pure = from_hsv(self->hue, 1, 1);
    gdk_cairo_set_source_rgba(cr, &pure);
    cairo_paint(cr);
    paint_fade(cr, bt_vec2(0, 0), bt_vec2(width, 0), 1);
    paint_fade(cr, bt_vec2(0, height), bt_vec2(0, 0), 0);
    for (int white = 0; white < 2; white++) {
        cairo_arc(cr, self->saturation * (double)width, (1 - self->value) * (double)height, 6, 0, 2 * G_PI);
        cairo_set_source_rgb(cr, white, white, white);
        cairo_set_line_width(cr, white ? 1.5 : 3);
        cairo_stroke(cr);
    }
}

BtColorEditor *bt_color_editor_new(GdkRGBA color)
{
    BtColorEditor *self = g_object_new(BT_TYPE_COLOR_EDITOR, NULL);
    gtk_rgb_to_hsv(color.red, color.green, color.blue, &self->hue, &self->saturation, &self->value);
    show_color(self, true);
    return self;
}

static void bt_color_editor_class_init(BtColorEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/color-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BtColorEditor, pad);
    gtk_widget_class_bind_template_child(widget_class, BtColorEditor, hue_slider);
    gtk_widget_class_bind_template_child(widget_class, BtColorEditor, hex);
    gtk_widget_class_bind_template_callback(widget_class, on_hue);
    gtk_widget_class_bind_template_callback(widget_class, on_hex);
    gtk_widget_class_bind_template_callback(widget_class, on_pad_dragged);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void bt_color_editor_init(BtColorEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->pad), draw_pad, self, NULL);
}
