#include "app/explain-panel.h"

#include "app/examples.h"
#include "app/form.h"
#include "app/lesson-maker.h"
#include "app/note-list.h"
#include "app/scrubber.h"
#include "tools/explaining.h"
#include "view/lesson-window.h"

#include <glib/gi18n.h>

#define N_OVERLAYS (BT_EXPLAIN_LABELS - BT_EXPLAIN_CONSTRUCTION + 1)

struct _BtExplainPanel {
    BtPanel parent;
    GtkMenuButton *examples;
    GtkBox *topics, *forms;
    GtkGrid *overlays;
    GtkWidget *fit_button, *forget_button, *bitmap_button;
    BtScrubber *u, *v, *step;
    BtNoteList *notes;
    GtkCheckButton *checks[N_OVERLAYS];
    BtForm *form_of[BT_TOPIC_RAY + 1];
    BtLessonMaker *maker;
    BtTopic topic;
};

G_DEFINE_FINAL_TYPE(BtExplainPanel, bt_explain_panel, BT_TYPE_PANEL)

static const char *const form_keys[BT_TOPIC_RAY + 1][7] = {
    [BT_TOPIC_PIXELS] = {"resolution", "raster", "fill", "outlines", "antialias", "pixel-window"},
    [BT_TOPIC_CLIPPING] = {"clipper", "clip-window"},
    [BT_TOPIC_VISIBILITY] = {"visibility", "affine"},
};

static const BtParam *param_of(BtExplainKey key)
{
    return bt_schema_param(&bt_explain_schema, (int)key);
}

BtTopic bt_explain_panel_topic(BtExplainPanel *self)
{
    return self->topic;
}

void bt_explain_panel_pause(BtExplainPanel *self)
{
    bt_scrubber_pause(self->u);
    bt_scrubber_pause(self->v);
    bt_scrubber_pause(self->step);
}

static void on_edited(BtExplainPanel *self, const BtFormEdit *edit)
{
    bt_editor_set_explain(bt_panel_editor(BT_PANEL(self)), edit->param, edit->value);
}

static void on_checked(BtExplainPanel *self, GtkCheckButton *check)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    bool active = gtk_check_button_get_active(check);
    for (int i = 0; i < N_OVERLAYS; i++)
        if (self->checks[i] == check &&
            bt_explain_get(&editor->views.explain, BT_EXPLAIN_CONSTRUCTION + i) != active)
            bt_editor_set_explain_number(editor, BT_EXPLAIN_CONSTRUCTION + i, active);
}

static void on_moved(BtExplainPanel *self, BtScrubber *scrubber)
{
    BtExplainKey key = scrubber == self->step ? BT_EXPLAIN_STEP
                       : scrubber == self->u  ? BT_EXPLAIN_U
                                              : BT_EXPLAIN_V;
    bt_editor_set_explain_number(bt_panel_editor(BT_PANEL(self)), key, bt_scrubber_value(scrubber));
}

static void on_fit(BtExplainPanel *self)
{
    bt_editor_fit_lesson_window(bt_panel_editor(BT_PANEL(self)));
}

static void on_forget(BtExplainPanel *self)
{
    bt_editor_forget_ray(bt_panel_editor(BT_PANEL(self)));
}

static void show_settings(BtExplainPanel *self, const BtEditor *editor)
{
    const BtExplain *explain = &editor->views.explain;
    g_autoptr(BtRecord) record = bt_explain_record(explain);
    for (BtTopic topic = 0; topic <= BT_TOPIC_RAY; topic++)
        if (self->form_of[topic])
            bt_form_show_named(self->form_of[topic], topic == self->topic ? record : NULL, form_keys[topic],
                               editor->committed->document->units);
    bt_form_reveal(self->form_of[BT_TOPIC_PIXELS], param_of(BT_EXPLAIN_OUTLINES)->name,
                   bt_explain_get(explain, BT_EXPLAIN_FILL));
    bt_form_reveal(self->form_of[BT_TOPIC_VISIBILITY], param_of(BT_EXPLAIN_AFFINE)->name,
                   bt_explain_get(explain, BT_EXPLAIN_VISIBILITY) != BT_VISIBILITY_OPENGL);
    for (int i = 0; i < N_OVERLAYS; i++)
        gtk_check_button_set_active(self->checks[i], bt_explain_get(explain, BT_EXPLAIN_CONSTRUCTION + i));

    gtk_widget_set_visible(GTK_WIDGET(self->overlays), self->topic == BT_TOPIC_SPLINES);
    gtk_widget_set_visible(self->fit_button, bt_topic_window_key(self->topic) >= 0);
    gtk_widget_set_visible(self->forget_button, self->topic == BT_TOPIC_RAY);
    gtk_widget_set_sensitive(self->forget_button, bt_explain_numbers(explain, BT_EXPLAIN_PIXEL) != NULL);
    gtk_widget_set_visible(self->bitmap_button, self->topic == BT_TOPIC_PIXELS);
}

static void show_parameter(BtScrubber *scrubber, const BtBasisView *view)
{
    gtk_widget_set_visible(GTK_WIDGET(scrubber), view && view->curve);
    if (view && view->curve)
        bt_scrubber_show_parameter(scrubber, (const char[]){view->letter, '\0'}, view->at,
                                   bt_basis_domain(&view->curve->basis));
}

static void show_lesson(BtExplainPanel *self, const BtEditor *editor)
{
    const BtLesson *lesson = editor->lesson;
    const char *name = self->topic == BT_TOPIC_SPLINES ? _("Level")
                       : self->topic == BT_TOPIC_RAY   ? _("Ray")
                                                       : _("Step");
    show_parameter(self->u, lesson ? &lesson->bases[BT_U] : NULL);
    show_parameter(self->v, lesson ? &lesson->bases[BT_V] : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->step), lesson && lesson->n_steps > 0);
    if (lesson && lesson->n_steps > 0)
        bt_scrubber_show_step(self->step, name, bt_explain_get(&editor->views.explain, BT_EXPLAIN_STEP),
                              lesson->n_steps);
    bt_note_list_show(self->notes, lesson);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtExplainPanel *self = BT_EXPLAIN_PANEL(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    bool is_open = bt_editor_topic(editor) != BT_TOPIC_NONE;
    self->topic = bt_editor_topic(editor) ?: self->topic;
    gtk_widget_set_visible(GTK_WIDGET(self), is_open);
    if (is_open && change & (BT_CHANGED_EXPLAIN | BT_CHANGED_HISTORY))
        show_settings(self, editor);
    if (change & BT_CHANGED_LESSON)
        show_lesson(self, editor);
    if (self->maker)
        bt_lesson_maker_follow(self->maker, change);
}

static void attached(BtPanel *panel)
{
    BT_EXPLAIN_PANEL(panel)->maker = bt_lesson_maker_new(bt_panel_editor(panel));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&BT_EXPLAIN_PANEL(object)->maker, bt_lesson_maker_free);
    G_OBJECT_CLASS(bt_explain_panel_parent_class)->dispose(object);
}

static void bt_explain_panel_class_init(BtExplainPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_NOTE_LIST);
    g_type_ensure(BT_TYPE_SCRUBBER);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/explain-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, examples);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, topics);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, forms);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, overlays);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, fit_button);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, forget_button);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, bitmap_button);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, u);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, v);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, step);
    gtk_widget_class_bind_template_child(widget_class, BtExplainPanel, notes);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_fit);
    gtk_widget_class_bind_template_callback(widget_class, on_forget);
}

static void add_topic(BtExplainPanel *self, BtTopic topic)
{
    const BtChoice *choice = &param_of(BT_EXPLAIN_TOPIC)->choices[topic];
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(choice->label), "hexpand", TRUE,
                                     "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", choice->word);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.topic");
    gtk_box_append(self->topics, button);
    if (!form_keys[topic][0])
        return;
    self->form_of[topic] = g_object_new(BT_TYPE_FORM, NULL);
    g_signal_connect_swapped(self->form_of[topic], "edited", G_CALLBACK(on_edited), self);
    gtk_box_append(self->forms, GTK_WIDGET(self->form_of[topic]));
}

static void bt_explain_panel_init(BtExplainPanel *self)
{
    self->topic = BT_TOPIC_SPLINES;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GMenuModel) examples = bt_course_menu_new();
    gtk_menu_button_set_menu_model(self->examples, examples);
    for (BtTopic topic = BT_TOPIC_SPLINES; topic <= BT_TOPIC_RAY; topic++)
        add_topic(self, topic);
    for (int i = 0; i < N_OVERLAYS; i++) {
        const BtParam *param = param_of(BT_EXPLAIN_CONSTRUCTION + i);
        self->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(param->label), "tooltip-text",
                                       _(param->help), "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(self->checks[i], "toggled", G_CALLBACK(on_checked), self);
        gtk_grid_attach(self->overlays, GTK_WIDGET(self->checks[i]), i / 4, i % 4, 1, 1);
    }
}
