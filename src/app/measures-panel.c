#include "app/measures-panel.h"

#include <glib/gi18n.h>

#include "geom/number.h"
#include "model/measures.h"
#include "tools/grouping.h"
#include "tools/lineage.h"

#define DIGITS 7

typedef struct {
    BtScene *scene;
    bool *chosen; /* NULL for the whole model */
    BtMeasures measures;
    bool capped; /* they are of more than is chosen, which is closed only with its caps or their walls */
} Job;

struct _BtMeasuresPanel {
    BtPanel parent;
    GtkExpander *expander;
    GtkLabel *subject;
    GtkGrid *grid;
    Job *shown;
    bool busy;
};

G_DEFINE_FINAL_TYPE(BtMeasuresPanel, bt_measures_panel, BT_TYPE_PANEL)

static void job_clear(Job *job)
{
    bt_scene_unref(job->scene);
    g_free(job->chosen);
}

static void job_unref(Job *job)
{
    g_atomic_rc_box_release_full(job, (GDestroyNotify)job_clear);
}

static Job *job_new(const BtEditor *editor)
{
    const BtScene *scene = editor->committed;
    Job *job = g_atomic_rc_box_new0(Job);
    job->scene = bt_scene_ref(scene);
    if (bt_selection_count(editor->selection) > 0)
        job->chosen = g_new0(bool, scene->n_items);
    for (int i = 0; job->chosen && i < scene->n_items; i++) {
        const BtObject *object = scene->items[i].result->object;
        job->chosen[i] = scene->items[i].hidden ? bt_selection_find(editor->selection, object->id) != NULL
                                                : bt_selection_covers(editor->selection, scene, object);
    }
    return job;
}

static bool jobs_equal(const Job *a, const Job *b)
{
    return a->scene == b->scene &&
           (a->chosen && b->chosen ? memcmp(a->chosen, b->chosen, a->scene->n_items * sizeof(bool)) == 0
                                   : a->chosen == b->chosen);
}

static void measure_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                              G_GNUC_UNUSED GCancellable *cancellable)
{
    Job *job = data;
    job->measures = bt_scene_measure(job->scene, job->chosen);
    g_autofree bool *whole =
        job->chosen && !job->measures.closed ? bt_scene_with_caps(job->scene, job->chosen) : NULL;
    if (whole && memcmp(whole, job->chosen, job->scene->n_items * sizeof(bool)) != 0) {
        BtMeasures measures = bt_scene_measure(job->scene, whole);
        job->capped = measures.closed;
        if (job->capped)
            job->measures = measures;
    }
    g_task_return_boolean(task, TRUE);
}

/* Takes `text`; with NULL the row is hidden. */
static void show_row(BtMeasuresPanel *self, int row, char *text)
{
    for (int column = 0; column < 2; column++)
        gtk_widget_set_visible(gtk_grid_get_child_at(self->grid, column, row), text != NULL);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(self->grid, 1, row)), text ? text : "");
    g_free(text);
}

static char *amount_text(double amount, const char *unit, const char *power)
{
    return g_strdup_printf("%s %s%s", bt_number_rounded(amount, DIGITS).text, unit, power);
}

static char *volume_text(const BtMeasures *measures, const char *unit)
{
    int open = measures->n_open_edges;
    if (measures->closed)
        return amount_text(measures->solid.volume, unit, "³");
    return open > 0 ? g_strdup_printf(ngettext("None: %d open edge", "None: %d open edges", open), open)
                    : g_strdup(_("None: nothing is enclosed"));
}

static void show_measures(BtMeasuresPanel *self)
{
    const BtMeasures *measures = &self->shown->measures;
    const char *unit = bt_units_choices[self->shown->scene->document->units].word;
    gtk_label_set_text(self->subject, measures->n_curves + measures->n_surfaces == 0 ? _("Nothing to measure")
                                      : self->shown->capped ? _("Of the whole capped solid")
                                      : self->shown->chosen ? _("Of the selection")
                                                            : _("Of all that is visible"));
    show_row(self, 0, measures->n_curves > 0 ? amount_text(measures->length, unit, "") : NULL);
    show_row(self, 1, measures->n_surfaces > 0 ? amount_text(measures->area, unit, "²") : NULL);
    show_row(self, 2, measures->n_surfaces > 0 ? volume_text(measures, unit) : NULL);
    show_row(self, 3, measures->closed ? bt_measures_centroid_text(measures, DIGITS) : NULL);
}

static void update(BtMeasuresPanel *self);

static void on_measured(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    g_autoptr(BtMeasuresPanel) self = held;
    g_task_propagate_boolean(G_TASK(result), NULL);
    self->busy = false;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        g_clear_pointer(&self->shown, job_unref);
        return;
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->grid), TRUE);
    show_measures(self);
    update(self);
}

/* One job runs at a time, and only while its answer would be seen. */
static void update(BtMeasuresPanel *self)
{
    if (self->busy || !gtk_widget_get_mapped(GTK_WIDGET(self)) || !gtk_expander_get_expanded(self->expander))
        return;
    Job *job = job_new(bt_panel_editor(BT_PANEL(self)));
    if (self->shown && jobs_equal(job, self->shown)) {
        job_unref(job);
        return;
    }
    g_clear_pointer(&self->shown, job_unref);
    self->shown = job;
    self->busy = true;
    gtk_widget_set_sensitive(GTK_WIDGET(self->grid), FALSE);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_measured, g_object_ref(self));
    g_task_set_task_data(task, g_atomic_rc_box_acquire(job), (GDestroyNotify)job_unref);
    g_task_run_in_thread(task, measure_in_thread);
}

static void changed(BtPanel *panel, BtChange change)
{
    const BtEditor *editor = bt_panel_editor(panel);
    if (!(change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION | BT_CHANGED_TOOL)))
        return;
    gtk_widget_set_visible(GTK_WIDGET(panel), bt_editor_is_selecting(editor) && !editor->selection->camera &&
                                                  editor->selection->light < 0);
    update(BT_MEASURES_PANEL(panel));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&BT_MEASURES_PANEL(object)->shown, job_unref);
    G_OBJECT_CLASS(bt_measures_panel_parent_class)->finalize(object);
}

static void bt_measures_panel_class_init(BtMeasuresPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/measures-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtMeasuresPanel, expander);
    gtk_widget_class_bind_template_child(widget_class, BtMeasuresPanel, subject);
    gtk_widget_class_bind_template_child(widget_class, BtMeasuresPanel, grid);
    gtk_widget_class_bind_template_callback(widget_class, update);
}

static void bt_measures_panel_init(BtMeasuresPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
