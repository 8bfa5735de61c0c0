#include "app/export-dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/picture.h"

#define PREVIEW_WIDTH 384.0
#define PREVIEW_HEIGHT 216.0
#define PROGRESS_MILLISECONDS 100

typedef struct {
    BtRenderJob job;
    char *path;
    BtProgress progress;
} Export;

struct _BtExportDialog {
    AdwWindow parent;
    GtkPicture *preview;
    GtkSpinButton *width, *height, *samples;
    GtkDropDown *engine;
    GtkStringList *engines;
    GtkWidget *settings, *export_button;
    GtkProgressBar *progress;
    BtScene *scene;
    BtViews views;
    GFile *folder;
    char *stem;
    GCancellable *cancellable; /* of the preview or the export, whichever was started last */
    Export *export;            /* while one runs; its task owns it */
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(BtExportDialog, bt_export_dialog, ADW_TYPE_WINDOW)

static BtRenderJob job_of(BtExportDialog *self)
{
    BtRenderJob job = bt_render_job_new(self->scene, &self->views);
    job.width = gtk_spin_button_get_value_as_int(self->width);
    job.height = gtk_spin_button_get_value_as_int(self->height);
    job.samples = gtk_spin_button_get_value_as_int(self->samples);
    job.engine = gtk_drop_down_get_selected(self->engine);
    return job;
}

static GCancellable *start_over(BtExportDialog *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    self->cancellable = g_cancellable_new();
    return self->cancellable;
}

static void on_setting_changed(BtExportDialog *self)
{
    if (!self->scene || self->export)
        return;
    BtRenderJob job = job_of(self);
    double shrink = MIN(PREVIEW_WIDTH / job.width, PREVIEW_HEIGHT / job.height) *
                    gtk_widget_get_scale_factor(GTK_WIDGET(self));
    job.width = (int)ceil(job.width * shrink);
    job.height = (int)ceil(job.height * shrink);
    job.samples = MIN(job.samples, 4);
    gtk_widget_set_sensitive(GTK_WIDGET(self->samples), job.engine == BT_ENGINE_TRACE);
    bt_picture_render(self->preview, &job, start_over(self));
}

static void export_free(Export *export)
{
    bt_scene_unref((BtScene *)export->job.scene);
    g_free(export->path);
    g_free(export);
}

static void export_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             GCancellable *cancellable)
{
    Export *export = data;
    GError *error = NULL;
    if (bt_render_to_file(&export->job, export->path, &export->progress, NULL, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static gboolean show_progress(gpointer dialog)
{
    BtExportDialog *self = dialog;
    gtk_progress_bar_set_fraction(self->progress,
                                  g_atomic_int_get(&self->export->progress.thousandths) / 1000.0);
    return G_SOURCE_CONTINUE;
}

static void set_export(BtExportDialog *self, Export *export)
{
    self->export = export;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (export)
        self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    gtk_progress_bar_set_fraction(self->progress, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), export != NULL);
    gtk_widget_set_sensitive(self->settings, !export);
    gtk_widget_set_sensitive(self->export_button, !export);
}

static void on_exported(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    g_autoptr(BtExportDialog) self = held;
    g_autoptr(GError) error = NULL;
    bool done = g_task_propagate_boolean(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_autofree char *name = g_filename_display_basename(self->export->path);
    set_export(self, NULL);
    if (!done) {
        bt_dialog_error(GTK_WINDOW(self), _("Could Not Export"), error->message);
        return;
    }
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), name);
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))), "win.say", "s",
                               text);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_file_chosen(GtkWindow *dialog, GFile *file)
{
    BtExportDialog *self = BT_EXPORT_DIALOG(dialog);
    Export *export = g_new(Export, 1);
    *export = (Export){job_of(self), bt_file_path(file)};
    bt_scene_ref(self->scene);
    set_export(self, export);
    g_autoptr(GTask) task = g_task_new(NULL, start_over(self), on_exported, g_object_ref(self));
    g_task_set_task_data(task, export, (GDestroyNotify)export_free);
    g_task_run_in_thread(task, export_in_thread);
}

static void on_export(BtExportDialog *self)
{
    static const char *const endings[] = {"png", "jpg", "jpeg", "ppm", NULL};
    g_autofree char *name = g_strconcat(self->stem, ".png", NULL);
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    gtk_spin_button_update(self->samples);
    bt_dialog_save(
        GTK_WINDOW(self),
        &(BtFileQuestion){_("Export Image"), _("PNG, JPEG and PPM Pictures"), endings, self->folder, name},
        on_file_chosen);
}

static gboolean on_close(BtExportDialog *self)
{
    g_cancellable_cancel(self->cancellable);
    set_export(self, NULL);
    return GDK_EVENT_PROPAGATE;
}

void bt_export_dialog_show(GtkWindow *parent, const BtEditor *editor, GFile *folder, const char *stem)
{
    BtExportDialog *self = g_object_new(BT_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    const BtRenderSettings *settings = &editor->committed->render;
    gtk_spin_button_set_value(self->width, settings->width);
    gtk_spin_button_set_value(self->height, settings->height);
    gtk_spin_button_set_value(self->samples, settings->samples);
    self->scene = bt_scene_ref(editor->committed);
    self->views = editor->views;
    self->folder = folder ? g_object_ref(folder) : NULL;
    self->stem = g_strdup(stem);
    on_setting_changed(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
}

static void dispose(GObject *object)
{
    BtExportDialog *self = BT_EXPORT_DIALOG(object);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->scene, bt_scene_unref);
    g_clear_object(&self->folder);
    g_clear_pointer(&self->stem, g_free);
    G_OBJECT_CLASS(bt_export_dialog_parent_class)->dispose(object);
}

static void bt_export_dialog_class_init(BtExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, width);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, height);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, samples);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, engine);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, engines);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, settings);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, export_button);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_setting_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void bt_export_dialog_init(BtExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->width, 1, BT_MAX_PICTURE_SIDE);
    gtk_spin_button_set_range(self->height, 1, BT_MAX_PICTURE_SIDE);
    gtk_spin_button_set_range(self->samples, 1, BT_MAX_SAMPLES);
    for (const BtChoice *choice = bt_engine_choices; choice->word; choice++)
        gtk_string_list_append(self->engines, _(choice->label));
}
