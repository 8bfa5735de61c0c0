#include "app/look-panel.h"

#include "app/form.h"
#include "model/studio.h"
#include "tools/look-commands.h"

struct _BtLookPanel {
    BtPanel parent;
    BtForm *render_form, *effects_form, *environment_form, *terms_form, *shading_form;
    GtkWidget *terms, *shading;
};

G_DEFINE_FINAL_TYPE(BtLookPanel, bt_look_panel, BT_TYPE_PANEL)

static void on_edited(BtLookPanel *self, const BtFormEdit *edit)
{
    bt_editor_set_render(bt_panel_editor(BT_PANEL(self)), edit->param, edit->value, edit->continuous);
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_HISTORY);
}

static void on_shading_edited(BtLookPanel *self, const BtFormEdit *edit)
{
    bt_editor_set_viewport(bt_panel_editor(BT_PANEL(self)), edit->param->name, edit->value);
}

void bt_look_panel_open_shading(BtLookPanel *self)
{
    for (GtkWidget *section = gtk_widget_get_first_child(GTK_WIDGET(self)); section;
         section = gtk_widget_get_next_sibling(section)) {
        GtkWidget *expander = gtk_widget_get_first_child(section);
        gtk_expander_set_expanded(GTK_EXPANDER(expander),
                                  expander == self->terms || expander == self->shading);
    }
}

static void show_settings(BtLookPanel *self, const BtScene *scene)
{
    static const char *const picture[] = {"size", "samples", "bounces", NULL};
    static const char *const effects[] = {"background-top", "background", "ground",
                                          "ground-height",  "occlusion",  "occlusion-distance",
                                          "tone",           "exposure",   NULL};
    static const char *const environment[] = {"environment",          "environment-intensity",
                                              "environment-rotation", "environment-background",
                                              "environment-light",    NULL};
    static const char *const terms[] = {"highlight", "ambient",    "diffuse",    "specular",
                                        "shadows",   "reflection", "refraction", NULL};
    const BtValue *files = scene->render.environment.files;
    g_autoptr(BtRecord) render = bt_document_render(scene->document), shown = bt_record_copy(render);
    bt_record_take(shown, "background-top", bt_value_new_vector(scene->render.background_top));
    bt_record_take(shown, "environment", files ? bt_value_new_word(files->words[0]) : NULL);
    bt_form_show_named(self->render_form, shown, picture, scene->document->units);
    bt_form_show_named(self->effects_form, shown, effects, scene->document->units);
    bt_form_show_named(self->environment_form, shown, environment, scene->document->units);
    bt_form_show_named(self->terms_form, shown, terms, scene->document->units);
    bt_form_reveal(self->effects_form, "ground-height", scene->render.ground);
    bt_form_reveal(self->effects_form, "occlusion-distance", scene->render.occlusion);
    for (const char *const *name = environment + 1; *name; name++)
        bt_form_reveal(self->environment_form, *name, files != NULL);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtLookPanel *self = BT_LOOK_PANEL(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtChange contents = BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | BT_CHANGED_TOOL;
    bool shown = bt_selection_count(editor->selection) == 0 && bt_editor_is_selecting(editor);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (shown && (change & contents))
        show_settings(self, editor->committed);
    if (shown && (change & (contents | BT_CHANGED_CAMERA))) {
        g_autoptr(BtRecord) viewport = bt_views_viewport_record(&editor->views);
        bt_form_show(self->shading_form, viewport, NULL, editor->committed->document->units);
    }
}

static void bt_look_panel_class_init(BtLookPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/look-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, render_form);
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, effects_form);
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, environment_form);
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, terms_form);
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, shading_form);
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, terms);
    gtk_widget_class_bind_template_child(widget_class, BtLookPanel, shading);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_shading_edited);
}

static void bt_look_panel_init(BtLookPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
