#include "app/color-field.h"

#include "app/dialogs.h"
#include "app/panel.h"
#include "image/srgb.h"

struct _BtColorField {
    AdwBin parent;
    GtkWidget *swatch;
    BtVec3 color;
};

G_DEFINE_FINAL_TYPE(BtColorField, bt_color_field, ADW_TYPE_BIN)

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

static void on_picked(GObject *editor, G_GNUC_UNUSED GParamSpec *property, BtColorField *self)
{
    g_autoptr(GdkRGBA) rgba = NULL;
    g_object_get(editor, "rgba", &rgba, NULL);
    bt_color_field_show(self, bt_vec3(decode(rgba->red), decode(rgba->green), decode(rgba->blue)));
    g_signal_emit_by_name(self, "edited");
}

/* An editor takes long to build, so each field makes its own only when it is opened. */
static void create_popup(GtkMenuButton *button, gpointer field)
{
    GdkRGBA rgba = encode(BT_COLOR_FIELD(field)->color);
    GtkWidget *editor = bt_color_editor_new();
    g_object_set(editor, "rgba", &rgba, NULL);
    g_signal_connect(editor, "notify::rgba", G_CALLBACK(on_picked), field);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", editor, NULL));
}

GtkWidget *bt_color_field_new(const char *name)
{
    BtColorField *self = g_object_new(BT_TYPE_COLOR_FIELD, "hexpand", TRUE, NULL);
    bt_widget_describe(gtk_widget_get_first_child(adw_bin_get_child(ADW_BIN(self))), name, NULL);
    return GTK_WIDGET(self);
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
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->swatch, NULL);
    gtk_widget_add_css_class(button, "color-field");
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_popup, self, NULL);
    adw_bin_set_child(ADW_BIN(self), button);
}
