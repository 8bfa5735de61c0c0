#include "app/picture-editor.h"

#include "tools/picture-commands.h"

struct _BtPictureEditor {
    BtPanel parent;
    GtkLabel *name, *problem;
};

G_DEFINE_FINAL_TYPE(BtPictureEditor, bt_picture_editor, BT_TYPE_PANEL)

static void changed(BtPanel *panel, BtChange change)
{
    if (!(change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | BT_CHANGED_TOOL)))
        return;
    BtPictureEditor *self = BT_PICTURE_EDITOR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtObject *picture = bt_editor_is_selecting(editor) ? bt_editor_selected_picture(editor) : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), picture != NULL);
    if (!picture)
        return;
    const char *path = bt_record_word(picture->fields, "file");
    g_autofree char *name = g_path_get_basename(path), *whole = g_canonicalize_filename(path, NULL);
    gtk_label_set_text(self->name, name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), whole);
    g_autoptr(GError) error = NULL;
    g_autoptr(BtBitmap) bitmap = bt_bitmap_cache_get(editor->bitmaps, path, &error);
    gtk_label_set_text(self->problem, bitmap ? "" : error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), !bitmap);
}

static void bt_picture_editor_class_init(BtPictureEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/picture-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BtPictureEditor, name);
    gtk_widget_class_bind_template_child(widget_class, BtPictureEditor, problem);
}

static void bt_picture_editor_init(BtPictureEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
