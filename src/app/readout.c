#include "app/readout.h"

#include "app/panel.h"

struct _BtReadout {
    GtkGrid parent;
    GtkLabel *world, *normalised, *device;
};

G_DEFINE_FINAL_TYPE(BtReadout, bt_readout, GTK_TYPE_GRID)

void bt_readout_show(BtReadout *self, const BtMapping *mapping, BtVec2 device, const char *world_unit,
                     const char *device_unit)
{
    g_auto(BtReading) reading = bt_mapping_read(mapping, device);
    g_autofree char *in_world = g_strjoin(" ", reading.world, world_unit, NULL);
    g_autofree char *on_device = g_strjoin(" ", reading.device, device_unit, NULL);
    gtk_label_set_text(self->world, in_world);
    gtk_label_set_text(self->normalised, reading.normalised);
    gtk_label_set_text(self->device, on_device);
}

void bt_readout_clear(BtReadout *self)
{
    gtk_label_set_text(self->world, "–");
    gtk_label_set_text(self->normalised, "–");
    gtk_label_set_text(self->device, "–");
}

static void bt_readout_class_init(BtReadoutClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/readout.ui");
    gtk_widget_class_bind_template_child(widget_class, BtReadout, world);
    gtk_widget_class_bind_template_child(widget_class, BtReadout, normalised);
    gtk_widget_class_bind_template_child(widget_class, BtReadout, device);
}

static void bt_readout_init(BtReadout *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_readout_clear(self);
}
