#include "app/color-field.h"

#include "app/color-editor.h"
#include "app/popover.h"
#include "geom/srgb.h"

struct _BtColorField {
    GtkButton parent;
    GtkWidget *swatch;
    BtVec3 color;
};

G_DEFINE_FINAL_TYPE(BtColorField, bt_color_field, GTK_TYPE_BUTTON)

static GdkRGBA encode(BtVec3 color)
{
    return (GdkRGBA){(float)bt_srgb_encode(MIN(color.x, 1)), (float)bt_srgb_encode(MIN(color.y, 1)),
                     (float)bt_srgb_encode(MIN(color.z, 1)), 1};
}

/* Five decimals tell all 8-bit colours apart and keep the file tidy. */
static double decode(float channel)
{
    return round(bt_srgb_decode(channel) * 1e5) / 1e5;
}

void bt_color_field_show(BtColorField *self, BtVec3 color)
{
    if (bt_vec3_equal(color, self->color))
        return;
    self->color = color;
    gtk_widget_queue_draw(self->swatch);
}

BtVec3 bt_color_field_value(BtColorField *self)
{
    return self->color;
}

static void draw_swatch(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width,
                        G_GNUC_UNUSED int height, gpointer field)
{
    GdkRGBA rgba = encode(BT_COLOR_FIELD(field)->color);
    gdk_cairo_set_source_rgba(cr, &rgba);
    cairo_paint(cr);
}

static void on_picked(BtColorField *self, BtColorEditor *editor)
{
    GdkRGBA rgba = bt_color_editor_color(editor);
    bt_color_field_show(self, bt_vec3(decode(rgba.red), decode(rgba.green), decode(rgba.blue)));
    g_signal_emit_by_name(self, "edited");
}

static void on_clicked(BtColorField *self)
{
    BtColorEditor *editor = bt_color_editor_new(encode(self->color));
    g_signal_connect_object(editor, "edited", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
    bt_popover_show_once(GTK_POPOVER(editor), GTK_WIDGET(self));
}

static void bt_color_field_class_init(BtColorFieldClass *class)
{
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bt_color_field_init(BtColorField *self)
{
    self->swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-height", 20, "overflow",
                                GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->swatch, "swatch");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
    gtk_button_set_child(GTK_BUTTON(self), self->swatch);
    gtk_widget_add_css_class(GTK_WIDGET(self), "color-field");
    g_signal_connect(self, "clicked", G_CALLBACK(on_clicked), NULL);
}
