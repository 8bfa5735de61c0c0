#include "app/material-editor.h"

#include <glib/gi18n.h>

#include "app/form.h"
#include "tools/grouping.h"
#include "tools/picture-commands.h"

struct _BtMaterialEditor {
    BtPanel parent;
    GtkDropDown *chooser;
    GtkStringList *names; /* the default, then the document's materials */
    BtForm *color_form, *finish_form;
    bool showing;
};

G_DEFINE_FINAL_TYPE(BtMaterialEditor, bt_material_editor, BT_TYPE_PANEL)

static void on_edited(BtMaterialEditor *self, const BtFormEdit *edit)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    g_auto(BtCall) call = bt_call("set-material", editor->selection);
    bt_call_add_field(&call, edit->param, edit->value);
    bt_editor_commit(editor, &call, edit->continuous ? edit->param->name : NULL);
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_HISTORY);
}

static void on_chosen(BtMaterialEditor *self)
{
    if (self->showing)
        return;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    guint row = gtk_drop_down_get_selected(self->chooser);
    g_autoptr(BtSelection) objects = bt_selection_ungrouped(editor->selection, editor->committed);
    g_auto(BtCall) call = bt_call("set", objects);
    bt_call_add_field(&call, bt_schema_find(&bt_object_schema, "material"),
                      row > 0 ? bt_record_value(editor->committed->document->materials[row - 1], "id")
                              : NULL);
    bt_editor_commit(editor, &call, NULL);
}

static void show_names(BtMaterialEditor *self, const BtDocument *document, const BtRecord *chosen)
{
    g_autofree const char **names = g_new0(const char *, document->n_materials + 2);
    guint n_rows = g_list_model_get_n_items(G_LIST_MODEL(self->names)), chosen_row = 0;
    bool same = (int)n_rows == document->n_materials + 1;
    names[0] = _("Default");
    for (int row = 1; row <= document->n_materials; row++) {
        names[row] = bt_record_word(document->materials[row - 1], "id");
        same = same && g_str_equal(names[row], gtk_string_list_get_string(self->names, row));
        if (document->materials[row - 1] == chosen)
            chosen_row = row;
    }
    self->showing = true;
    if (!same)
        gtk_string_list_splice(self->names, 0, n_rows, names);
    gtk_drop_down_set_selected(self->chooser, chosen_row);
    self->showing = false;
}

/* The colour comes first, since it is what most people are looking for. */
static bool is_color(const BtParam *param)
{
    return g_str_equal(param->name, "diffuse");
}

static bool is_finish(const BtParam *param)
{
    return !is_color(param) && !g_str_equal(param->name, "id");
}

static void changed(BtPanel *panel, BtChange change)
{
    if (!(change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | BT_CHANGED_TOOL)))
        return;
    BtMaterialEditor *self = BT_MATERIAL_EDITOR(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtDocument *document = editor->committed->document;
    g_autoptr(BtSelection) objects = bt_selection_ungrouped(editor->selection, editor->committed);
    bool shown = bt_selection_count(objects) > 0 && bt_editor_is_selecting(editor) &&
                 !bt_editor_selected_picture(editor);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown)
        return;
    const BtItem *item = bt_scene_find(editor->committed, bt_selection_get(objects, 0)->id);
    const BtRecord *material =
        bt_document_material(document, bt_record_word(item->result->object->fields, "material"));
    show_names(self, document, material);
    g_autoptr(BtRecord) resolved = material ? bt_record_copy(material) : bt_record_new(&bt_material_schema);
    bt_record_take(resolved, "ambient", bt_value_new_vector(item->material->ambient));
    bt_form_show(self->color_form, resolved, is_color, document->units);
    bt_form_show(self->finish_form, resolved, is_finish, document->units);
}

static void bt_material_editor_class_init(BtMaterialEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/material-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, chooser);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, names);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, color_form);
    gtk_widget_class_bind_template_child(widget_class, BtMaterialEditor, finish_form);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void bt_material_editor_init(BtMaterialEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
