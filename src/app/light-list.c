#include "app/light-list.h"

#include <glib/gi18n.h>

#include "tools/commands.h"
#include "tools/describe.h"

struct _BtLightList {
    BtPanel parent;
    GtkListBox *list; /* the camera, then the lights */
};

G_DEFINE_FINAL_TYPE(BtLightList, bt_light_list, BT_TYPE_PANEL)

static void on_activated(BtLightList *self, GtkListBoxRow *row)
{
    BtSelection *selection = bt_selection_new();
    selection->light = gtk_list_box_row_get_index(row) - 1;
    selection->camera = selection->light < 0;
    bt_editor_choose(bt_panel_editor(BT_PANEL(self)), selection);
}

static void show_row(BtLightList *self, int index, const char *icon, const char *name)
{
    if (!gtk_list_box_get_row_at_index(self->list, index)) {
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
        gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(icon));
        gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
        gtk_list_box_append(self->list, box);
    }
    GtkWidget *box = gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(self->list, index));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), name);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtLightList *self = BT_LIGHT_LIST(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtDocument *document = editor->committed->document;
    if (change & BT_CHANGED_HISTORY) {
        GtkListBoxRow *spare;
        while ((spare = gtk_list_box_get_row_at_index(self->list, document->n_lights + 1)))
            gtk_list_box_remove(self->list, GTK_WIDGET(spare));
        show_row(self, 0, "bt-camera-symbolic", _("Camera"));
        for (int i = 0; i < document->n_lights; i++)
            show_row(self, i + 1, "bt-light-symbolic", bt_describe_light(document->lights[i]));
    }
    if (change & BT_CHANGED_SELECTION) {
        bool ours = editor->selection->camera || editor->selection->light >= 0;
        gtk_list_box_select_row(self->list,
                                ours ? gtk_list_box_get_row_at_index(self->list, editor->selection->light + 1)
                                     : NULL);
    }
}

static void bt_light_list_class_init(BtLightListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/light-list.ui");
    gtk_widget_class_bind_template_child(widget_class, BtLightList, list);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void bt_light_list_init(BtLightList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
