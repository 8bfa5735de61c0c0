#include "app/analysis-panel.h"

#include "app/drawing-export.h"
#include "app/form.h"
#include "app/note-list.h"
#include "explain/inspection.h"
#include "tools/analysing.h"
#include "tools/look-commands.h"

typedef struct {
    BtScene *scene;
    BtOverlays overlays;
} Job;

struct _BtAnalysisPanel {
    BtPanel parent;
    GtkExpander *expander;
    BtForm *pass_form, *form;
    BtNoteList *notes;
    GCancellable *running; /* NULL while no job runs */
    bool is_stale;         /* something has changed since that job began */
};

G_DEFINE_FINAL_TYPE(BtAnalysisPanel, bt_analysis_panel, BT_TYPE_PANEL)

static void job_free(Job *job)
{
    bt_scene_unref(job->scene);
    bt_overlays_clear(&job->overlays);
    g_free(job);
}

static void inspect_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                              G_GNUC_UNUSED GCancellable *cancellable)
{
    const Job *job = data;
    g_autofree bool *chosen = bt_scene_flag_named(job->scene, (const char *const *)job->overlays.objects);
    g_task_return_pointer(
        task,
        bt_inspect(&(BtInspection){job->scene, job->overlays.earlier, &job->overlays.views.analysis, chosen}),
        (GDestroyNotify)bt_lesson_free);
}

static void inspect(BtAnalysisPanel *self);

static void on_inspected(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer panel)
{
    BtLesson *inspection = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!inspection)
        return; /* cancelled, and the panel may be gone */
    BtAnalysisPanel *self = panel;
    g_clear_object(&self->running);
    bt_editor_set_inspection(bt_panel_editor(panel), inspection);
    if (self->is_stale)
        inspect(self);
}

static void stop(BtAnalysisPanel *self)
{
    g_cancellable_cancel(self->running);
    g_clear_object(&self->running);
}

/* One job runs at a time, so a drag is followed as fast as the model allows. */
static void inspect(BtAnalysisPanel *self)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    self->is_stale = self->running;
    if (!bt_analysis_has_overlays(&editor->views.analysis)) {
        stop(self);
        bt_editor_set_inspection(editor, NULL);
    } else if (!self->running) {
        Job *job = g_new(Job, 1);
        *job = (Job){bt_scene_ref(editor->scene), bt_editor_overlays(editor)};
        self->running = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(NULL, self->running, on_inspected, self);
        g_task_set_task_data(task, job, (GDestroyNotify)job_free);
        g_task_run_in_thread(task, inspect_in_thread);
    }
}

void bt_analysis_panel_open(BtAnalysisPanel *self)
{
    gtk_expander_set_expanded(self->expander, TRUE);
}

static void on_edited(BtAnalysisPanel *self, const BtFormEdit *edit)
{
    bt_editor_set_analysis(bt_panel_editor(BT_PANEL(self)), edit->param->name, edit->value);
}

static void on_pass_edited(BtAnalysisPanel *self, const BtFormEdit *edit)
{
    bt_editor_set_viewport(bt_panel_editor(BT_PANEL(self)), edit->param->name, edit->value);
}

static void show_settings(BtAnalysisPanel *self, const BtEditor *editor)
{
    static const char *const pass[] = {"pass", NULL};
    const BtSettings *settings = &editor->views.analysis;
    g_autoptr(BtRecord) viewport = bt_views_viewport_record(&editor->views),
                        record = bt_settings_record(settings, &bt_analysis_schema);
    bt_form_show_named(self->pass_form, viewport, pass, editor->committed->document->units);
    bt_form_show(self->form, record, NULL, editor->committed->document->units);
    BtChannel channel = editor->views.display.channel;
    bool has_combs = bt_analysis_get(settings, BT_ANALYSIS_COMBS) != 0;
    const bool hidden[BT_N_ANALYSIS_KEYS] = {
        [BT_ANALYSIS_STRIPES] = channel != BT_CHANNEL_ZEBRA,
        [BT_ANALYSIS_STRIPE_ANGLE] = channel != BT_CHANNEL_ZEBRA,
        [BT_ANALYSIS_RANGE] = channel <= BT_CHANNEL_ZEBRA,
        [BT_ANALYSIS_PULL] = channel != BT_CHANNEL_DRAFT,
        [BT_ANALYSIS_COMB_SCALE] = !has_combs,
        [BT_ANALYSIS_COMB_LINES] = !has_combs,
    };
    for (int key = 0; key < BT_N_ANALYSIS_KEYS; key++)
        bt_form_reveal(self->form, bt_analysis_schema.params[key].name, !hidden[key]);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtAnalysisPanel *self = BT_ANALYSIS_PANEL(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    bool is_on = bt_analysis_has_overlays(&editor->views.analysis) ||
                 bt_channel_is_gauge(editor->views.display.channel);
    gtk_widget_set_visible(GTK_WIDGET(self), (is_on || bt_editor_is_selecting(editor)) &&
                                                 !editor->selection->camera && editor->selection->light < 0);
    if (change == BT_CHANGED_ALL)
        gtk_expander_set_expanded(self->expander, is_on);
    if (change & (BT_CHANGED_ANALYSIS | BT_CHANGED_HISTORY) ||
        (change & BT_CHANGED_CAMERA && change != BT_CHANGED_CAMERA))
        show_settings(self, editor);
    if (change & BT_CHANGED_LESSON)
        bt_note_list_show(self->notes, editor->inspection);
    if (change & (BT_CHANGED_ANALYSIS | BT_CHANGED_SCENE | BT_CHANGED_SELECTION))
        inspect(self);
}

static void dispose(GObject *object)
{
    stop(BT_ANALYSIS_PANEL(object));
    G_OBJECT_CLASS(bt_analysis_panel_parent_class)->dispose(object);
}

static void bt_analysis_panel_class_init(BtAnalysisPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    BT_PANEL_CLASS(class)->changed = changed;
    BT_PANEL_CLASS(class)->works_unseen = true;
    g_type_ensure(BT_TYPE_FORM);
    g_type_ensure(BT_TYPE_NOTE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/analysis-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtAnalysisPanel, expander);
    gtk_widget_class_bind_template_child(widget_class, BtAnalysisPanel, pass_form);
    gtk_widget_class_bind_template_child(widget_class, BtAnalysisPanel, form);
    gtk_widget_class_bind_template_child(widget_class, BtAnalysisPanel, notes);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_pass_edited);
}

static void bt_analysis_panel_init(BtAnalysisPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
