#include "app/light-list.h"

#include "app/accessibility.h"

#include <glib/gi18n.h>

#include "ops/presets.h"
#include "tools/commands.h"
#include "tools/describe.h"
#include "tools/look-commands.h"
#include "tools/view-commands.h"

struct _BtLightList {
    BtPanel parent;
    GtkListBox *list; /* the camera, the named cameras, then the lights */
    GMenu *presets;
    int n_cameras; /* with the first */
};

G_DEFINE_FINAL_TYPE(BtLightList, bt_light_list, BT_TYPE_PANEL)

static GtkLabel *label_of(GtkListBoxRow *row)
{
    return GTK_LABEL(gtk_widget_get_last_child(gtk_list_box_row_get_child(row)));
}

static void on_activated(BtLightList *self, GtkListBoxRow *row)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    int index = gtk_list_box_row_get_index(row);
    BtSelection *selection = bt_selection_new();
    selection->camera = index < self->n_cameras;
    selection->light = selection->camera ? -1 : index - self->n_cameras;
    bt_editor_choose(editor, selection);
    if (index > 0 && index < self->n_cameras) {
        editor->views.shows_frame = true;
        bt_editor_recall_view(editor, BT_PANE_CANVAS, gtk_label_get_text(label_of(row)));
        bt_editor_view_changed(editor, BT_PANE_VIEWPORT);
    }
}

static void show_row(BtLightList *self, int index, const char *icon, const char *name)
{
    if (!gtk_list_box_get_row_at_index(self->list, index)) {
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
        gtk_box_append(GTK_BOX(box), gtk_image_new());
        gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
        gtk_list_box_append(self->list, box);
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    GtkLabel *label = label_of(row);
    bt_widget_name(GTK_WIDGET(row), name);
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_widget_get_prev_sibling(GTK_WIDGET(label))), icon);
    gtk_label_set_text(label, name);
}

static void show_rows(BtLightList *self, const BtDocument *document)
{
    static const char *const icons[BT_N_LIGHT_TYPES] = {"bt-ambient-symbolic", "bt-light-symbolic",
                                                        "bt-directional-symbolic"};
    int count = 0;
    show_row(self, count++, "bt-camera-symbolic", _("Camera"));
    for (int i = 0; i < document->n_views; i++)
        if (bt_record_value(document->views[i], "eye"))
            show_row(self, count++, "bt-camera-symbolic", bt_record_word(document->views[i], "id"));
    self->n_cameras = count;
    for (int i = 0; i < document->n_lights; i++)
        show_row(self, count++, icons[bt_light_kind(document->lights[i])],
                 bt_describe_light(document->lights[i]));
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(spare));
}

/* That of the named camera which the panes look through, or else the first. */
static int camera_row(const BtEditor *editor)
{
    int row = 0;
    for (int i = bt_editor_named_camera(editor); i >= 0; i--)
        row += bt_record_value(editor->committed->document->views[i], "eye") != NULL;
    return row;
}

static void changed(BtPanel *panel, BtChange change)
{
    BtLightList *self = BT_LIGHT_LIST(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtSelection *selection = editor->selection;
    if (change & BT_CHANGED_HISTORY)
        show_rows(self, editor->committed->document);
    if (change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | (selection->camera ? BT_CHANGED_CAMERA : 0))) {
        int row = selection->light >= 0 ? self->n_cameras + selection->light : -1;
        gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(
                                                self->list, selection->camera ? camera_row(editor) : row));
    }
}

static void bt_light_list_class_init(BtLightListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/light-list.ui");
    gtk_widget_class_bind_template_child(widget_class, BtLightList, list);
    gtk_widget_class_bind_template_child(widget_class, BtLightList, presets);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void bt_light_list_init(BtLightList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const BtChoice *preset = bt_lighting_choices; preset->word; preset++) {
        g_autofree char *action = g_strconcat("win.lighting::", preset->word, NULL);
        g_menu_append(self->presets, _(preset->label), action);
    }
}
