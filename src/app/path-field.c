#include "app/path-field.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/panel.h"
#include "image/bitmap.h"

/* On the window, while its file chooser is open. */
#define ASKING_FIELD "bt-asking-field"

struct _BtPathField {
    GtkBox parent;
    GtkWidget *button, *name, *clear;
    char *path;
};

G_DEFINE_FINAL_TYPE(BtPathField, bt_path_field, GTK_TYPE_BOX)

static void on_chosen(GtkWindow *window, GFile *file)
{
    g_autoptr(BtPathField) self = g_object_steal_data(G_OBJECT(window), ASKING_FIELD);
    g_autofree char *path = bt_file_path(file);
    g_signal_emit_by_name(self, "edited", path);
}

static void on_clicked(BtPathField *self)
{
    g_auto(GStrv) ordinary = bt_bitmap_endings();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)ordinary);
    g_strv_builder_add(builder, "hdr");
    g_auto(GStrv) endings = g_strv_builder_end(builder);
    g_autoptr(GFile) file = self->path ? g_file_new_for_path(self->path) : NULL,
                     folder = file ? g_file_get_parent(file) : NULL;

    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    g_object_set_data_full(G_OBJECT(window), ASKING_FIELD, g_object_ref(self), g_object_unref);
    bt_dialog_open(window,
                   &(BtFileQuestion){_("Choose a Picture"), _("Pictures"), (const char *const *)endings,
                                     folder && g_file_query_exists(folder, NULL) ? folder : NULL},
                   on_chosen);
}

static void on_cleared(BtPathField *self)
{
    g_signal_emit_by_name(self, "edited", NULL);
}

void bt_path_field_show(BtPathField *self, const char *path)
{
    g_free(self->path);
    self->path = g_strdup(path);
    bool missing = path && !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *whole = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_autofree char *note = missing ? g_strdup_printf(_("The file %s is missing"), whole) : NULL;
    gtk_label_set_text(GTK_LABEL(self->name), name ?: _("Choose…"));
    gtk_widget_set_tooltip_text(self->button, note ?: whole);
    (missing ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->name, "error");
    gtk_widget_set_visible(self->clear, path != NULL);
}

GtkWidget *bt_path_field_new(const char *label)
{
    BtPathField *self = g_object_new(BT_TYPE_PATH_FIELD, "spacing", 2, NULL);
    bt_widget_describe(self->button, label, NULL);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_free(BT_PATH_FIELD(object)->path);
    G_OBJECT_CLASS(bt_path_field_parent_class)->finalize(object);
}

static void bt_path_field_class_init(BtPathFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("edited", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void bt_path_field_init(BtPathField *self)
{
    self->name = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                              "hexpand", TRUE, NULL);
    self->button = g_object_new(GTK_TYPE_BUTTON, "child", self->name, NULL);
    gtk_widget_add_css_class(self->button, "path-field");
    self->clear = bt_clear_button_new(_("Remove the Picture"));
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(on_cleared), self);
    gtk_box_append(GTK_BOX(self), self->button);
    gtk_box_append(GTK_BOX(self), self->clear);
}
