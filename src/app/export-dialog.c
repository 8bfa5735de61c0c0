#include "app/export-dialog.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"
#include "app/dialogs.h"
#include "app/picture.h"
#include "output/turntable.h"
#include "view/ray-view.h"

#define PREVIEW_WIDTH 384.0
#define PREVIEW_HEIGHT 216.0
#define PROGRESS_MILLISECONDS 100
/* The clipboard takes a picture whole. */
#define MOST_COPIED_MEGAPIXELS 70

typedef struct {
    BtRenderJob job;
    char *path; /* NULL for the clipboard */
    BtImage *image;
    BtProgress progress;
} Export;

struct _BtExportDialog {
    AdwWindow parent;
    GtkPicture *preview;
    GtkSpinButton *width, *height, *samples, *frames;
    GtkDropDown *engine, *camera, *pass;
    GtkSwitch *transparent, *deep;
    GtkWidget *settings, *export_button, *copy_button;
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
    job.display = self->views.display;
    job.display.channel = gtk_drop_down_get_selected(self->pass);
    job.format = (BtPixelFormat){gtk_switch_get_active(self->transparent), gtk_switch_get_active(self->deep)};
    job.first_frame = 1;
    job.last_frame = gtk_spin_button_get_value_as_int(self->frames);
    job.n_frames = job.last_frame > 1 ? job.last_frame : 0;
    if (gtk_drop_down_get_selected(self->camera) > 0) {
        const BtDocument *document = self->scene->document;
        const char *name = gtk_string_object_get_string(gtk_drop_down_get_selected_item(self->camera));
        job.views.camera = bt_named_view_get(document->views[bt_document_find_view(document, name)]).camera;
    }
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
    job.samples = MIN(job.samples, 8);
    gtk_widget_set_sensitive(self->copy_button, job.n_frames == 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->samples), job.engine != BT_ENGINE_PREVIEW);
    bt_picture_render(self->preview, &job, start_over(self));
}

static void export_free(Export *export)
{
    bt_scene_unref((BtScene *)export->job.scene);
    g_clear_pointer(&export->image, bt_image_unref);
    g_ptr_array_unref(export->job.warnings);
    g_free(export->path);
    g_free(export);
}

static void export_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             GCancellable *cancellable)
{
    Export *export = data;
    GError *error = NULL;
    if (export->path)
        bt_render_to_file(&export->job, export->path, &export->progress, NULL, cancellable, &error);
    else
        export->image =
            bt_render_to_image_with_progress(&export->job, &export->progress, cancellable, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static gboolean show_progress(gpointer dialog)
{
    BtExportDialog *self = dialog;
    g_autofree char *text = bt_progress_text(&self->export->progress);
    gtk_progress_bar_set_fraction(self->progress, bt_progress_fraction(&self->export->progress));
    gtk_progress_bar_set_text(self->progress, text);
    return G_SOURCE_CONTINUE;
}

static void set_export(BtExportDialog *self, Export *export)
{
    self->export = export;
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (export)
        self->progress_timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    gtk_progress_bar_set_fraction(self->progress, 0);
    gtk_progress_bar_set_text(self->progress, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), export != NULL);
    gtk_widget_set_sensitive(self->settings, !export);
    gtk_widget_set_sensitive(self->export_button, !export);
    gtk_widget_set_sensitive(self->copy_button, !export);
}

/* Hands a copied picture over, and says what has been done. */
static char *conclude(BtExportDialog *self, const Export *export)
{
    if (export->image) {
        g_autoptr(GdkTexture) texture = bt_picture_texture(export->image);
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self)), texture);
        return g_strdup(_("Copied the picture"));
    }
    int count = export->job.n_frames;
    g_autofree char *first = count > 0 ? bt_turntable_path(export->path, 1) : g_strdup(export->path);
    g_autofree char *name = g_filename_display_basename(first);
    if (count > 0)
        return g_strdup_printf(
            ngettext("Exported %d frame, from “%s” on", "Exported %d frames, from “%s” on", count), count,
            name);
    return g_strdup_printf(_("Exported “%s”"), name);
}

static void on_exported(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    g_autoptr(BtExportDialog) self = held;
    g_autoptr(GError) error = NULL;
    bool done = g_task_propagate_boolean(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    set_export(self, NULL);
    if (!done) {
        on_setting_changed(self);
        bt_dialog_error(GTK_WINDOW(self), _("Could Not Export"), error->message);
        return;
    }
    const Export *export = g_task_get_task_data(G_TASK(result));
    g_autofree char *text = conclude(self, export);
    bt_dialog_conclude(GTK_WINDOW(self), text, export->job.warnings);
}

/* `file` is NULL for the clipboard. */
static void start(GtkWindow *dialog, GFile *file)
{
    BtExportDialog *self = BT_EXPORT_DIALOG(dialog);
    Export *export = g_new(Export, 1);
    *export = (Export){job_of(self), file ? bt_file_path(file) : NULL};
    export->job.warnings = g_ptr_array_new_with_free_func(g_free);
    bt_scene_ref(self->scene);
    set_export(self, export);
    g_autoptr(GTask) task = g_task_new(NULL, start_over(self), on_exported, g_object_ref(self));
    g_task_set_task_data(task, export, (GDestroyNotify)export_free);
    g_task_run_in_thread(task, export_in_thread);
}

/* The chooser has seen only the pattern of a turntable's names. */
static void on_file_chosen(GtkWindow *dialog, GFile *file)
{
    g_autofree char *pattern = bt_file_path(file);
    for (int frame = 1; frame <= job_of(BT_EXPORT_DIALOG(dialog)).n_frames; frame++) {
        g_autofree char *path = bt_turntable_path(pattern, frame), *name = g_filename_display_basename(path);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            bt_dialog_replace(dialog, name, file, start);
            return;
        }
    }
    start(dialog, file);
}

/* With the numbers that are still being typed. */
static BtRenderJob typed_job(BtExportDialog *self)
{
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    gtk_spin_button_update(self->samples);
    gtk_spin_button_update(self->frames);
    return job_of(self);
}

static void on_export(BtExportDialog *self)
{
    static const char *const endings[] = {"png", "jpg", "jpeg", "ppm", NULL}, *const png[] = {"png", NULL};
    BtRenderJob job = typed_job(self);
    bool needs_png = job.format.alpha || job.format.deep;
    g_autofree char *name = g_strconcat(self->stem, job.n_frames > 0 ? "-####.png" : ".png", NULL);
    bt_dialog_save(GTK_WINDOW(self),
                   &(BtFileQuestion){_("Export Image"),
                                     needs_png ? _("PNG Pictures") : _("PNG, JPEG and PPM Pictures"),
                                     needs_png ? png : endings, self->folder, name},
                   on_file_chosen);
}

static void on_copy(BtExportDialog *self)
{
    BtRenderJob job = typed_job(self);
    g_autofree char *refusal =
        g_strdup_printf(_("The clipboard takes up to %d megapixels. Export a larger picture to a file."),
                        MOST_COPIED_MEGAPIXELS);
    if (1e-6 * job.width * job.height > MOST_COPIED_MEGAPIXELS)
        bt_dialog_error(GTK_WINDOW(self), _("Could Not Copy"), refusal);
    else
        start(GTK_WINDOW(self), NULL);
}

static void add_row(GtkDropDown *drop_down, const char *text)
{
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(drop_down)), text);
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
    gtk_drop_down_set_selected(self->pass, editor->views.display.channel);
    const BtDocument *document = editor->committed->document;
    for (int i = 0; i < document->n_views; i++)
        if (bt_named_view_get(document->views[i]).is_camera)
            add_row(self->camera, bt_record_word(document->views[i], "id"));
    self->views = bt_views_at_rest(&editor->views);
    if (bt_explain_topic(&self->views.explain) == BT_TOPIC_VISIBILITY) {
        static const BtEngine engines[] = {BT_ENGINE_ZBUFFER, BT_ENGINE_PAINTER, BT_ENGINE_PREVIEW};
        gtk_drop_down_set_selected(self->engine,
                                   engines[bt_explain_get(&self->views.explain, BT_EXPLAIN_VISIBILITY)]);
        self->views.display.affine = bt_explain_get(&self->views.explain, BT_EXPLAIN_AFFINE);
    }
    self->scene = bt_scene_ref(editor->committed);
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
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, camera);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, pass);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, frames);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, transparent);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, deep);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, copy_button);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, settings);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, export_button);
    gtk_widget_class_bind_template_child(widget_class, BtExportDialog, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_setting_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void bt_export_dialog_init(BtExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_widget_make_accessible(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->width, 1, BT_MAX_PICTURE_SIDE);
    gtk_spin_button_set_range(self->height, 1, BT_MAX_PICTURE_SIDE);
    gtk_spin_button_set_range(self->samples, 1, BT_MAX_SAMPLES);
    gtk_spin_button_set_range(self->frames, 1, BT_MAX_FRAMES);
    for (const BtChoice *choice = bt_engine_choices; choice->word; choice++)
        add_row(self->engine, _(choice->label));
    for (const BtChoice *choice = bt_schema_find(&bt_viewport_schema, "pass")->choices; choice->word;
         choice++)
        add_row(self->pass, _(choice->label));
    add_row(self->camera, _("Present View"));
}
