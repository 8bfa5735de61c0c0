#include "app/model-dialog.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"
#include "app/dialogs.h"
#include "app/number-field.h"
#include "formats/formats.h"
#include "geom/number.h"
#include "output/convert.h"
#include "tools/wording.h"

#define SHOWN_DIGITS 4

/* Writes the file if it has a path. Else it makes the mesh, or tries the format out for what that would lose.
 */
typedef struct {
    const BtFormat *format;
    BtScene *scene;
    double tolerance;
    BtModelMesh *mesh;
    char *path;
    GPtrArray *warnings;
} Job;

struct _BtModelDialog {
    AdwWindow parent;
    GtkDropDown *format;
    GtkStringList *format_labels;
    AdwActionRow *format_row, *tolerance_row;
    BtNumberField *tolerance;
    GtkLabel *triangles, *open_edges, *size, *note;
    GtkWidget *settings, *export_button, *show_button, *figures;
    GtkSpinner *spinner;
    GPtrArray *formats;
    BtScene *scene;
    BtModelMesh *mesh; /* NULL unless it is ready, and has the tolerance that is shown */
    GFile *folder;
    char *stem;
    GCancellable *closing;
    bool as_mesh, is_ready, busy, closed;
};

G_DEFINE_FINAL_TYPE(BtModelDialog, bt_model_dialog, ADW_TYPE_WINDOW)

static void job_free(Job *job)
{
    bt_scene_unref(job->scene);
    g_clear_pointer(&job->mesh, bt_model_mesh_unref);
    g_free(job->path);
    g_ptr_array_unref(job->warnings);
    g_free(job);
}

static void work_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                           GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    if (job->format->write_shapes && job->path)
        bt_convert_to_file(job->path, job->format->variant, job->scene, NULL, job->tolerance, job->warnings,
                           &error);
    else if (job->format->write_shapes)
        g_bytes_unref(
            bt_formats_write_shapes(job->format, "model", job->scene, job->tolerance, job->warnings, &error));
    else if (job->path)
        bt_formats_save_mesh(job->path, job->mesh, job->warnings, &error);
    else
        job->mesh = bt_convert_mesh(job->scene, job->tolerance, job->warnings, cancellable, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void set_busy(BtModelDialog *self, bool busy)
{
    self->busy = busy;
    gtk_spinner_set_spinning(self->spinner, busy);
    gtk_widget_set_sensitive(self->export_button, !busy && self->is_ready);
}

static const BtFormat *chosen_format(BtModelDialog *self)
{
    return self->formats->pdata[gtk_drop_down_get_selected(self->format)];
}

static void start(BtModelDialog *self, GFile *file, GAsyncReadyCallback done)
{
    Job *job = g_new(Job, 1);
    *job = (Job){chosen_format(self),
                 bt_scene_ref(self->scene),
                 bt_number_field_value(self->tolerance),
                 file && self->mesh ? bt_model_mesh_ref(self->mesh) : NULL,
                 file ? bt_file_path(file) : NULL,
                 g_ptr_array_new_with_free_func(g_free)};
    set_busy(self, true);
    g_autoptr(GTask) task = g_task_new(NULL, self->closing, done, g_object_ref(self));
    g_task_set_task_data(task, job, (GDestroyNotify)job_free);
    g_task_run_in_thread(task, work_in_thread);
}

static char *joined(GPtrArray *sentences)
{
    g_ptr_array_add(sentences, NULL);
    return g_strjoinv("\n", (char **)sentences->pdata);
}

static void show_note(BtModelDialog *self, const char *text, bool is_warning)
{
    (is_warning ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->note), "warning");
    gtk_label_set_text(self->note, text);
    gtk_widget_set_visible(GTK_WIDGET(self->note), *text != '\0');
}

static void show_mesh(BtModelDialog *self, GPtrArray *warnings)
{
    const BtModelMesh *mesh = self->mesh;
    BtBox box = bt_box_of_points(mesh->stitched->places, mesh->stitched->n_places);
    BtVec3 extent = bt_vec3_sub(box.max, box.min);
    g_autofree char *triangles = g_strdup_printf("%'d", mesh->stitched->n_triangles);
    g_autofree char *edges = g_strdup_printf("%'d", mesh->n_open_edges);
    g_autofree char *size = g_strdup_printf("%s × %s × %s %s", bt_number_rounded(extent.x, SHOWN_DIGITS).text,
                                            bt_number_rounded(extent.y, SHOWN_DIGITS).text,
                                            bt_number_rounded(extent.z, SHOWN_DIGITS).text,
                                            bt_units_choices[self->scene->document->units].word);
    gtk_label_set_text(self->triangles, triangles);
    gtk_label_set_text(self->open_edges, mesh->n_open_edges > 0 ? edges : _("None: it is watertight"));
    gtk_label_set_text(self->size, size);
    gtk_widget_set_visible(self->show_button, mesh->n_open_edges > 0);

    bt_model_mesh_warn(mesh, warnings);
    g_autofree char *note = joined(warnings);
    show_note(self, note, true);
}

static void prepare(BtModelDialog *self);

static void on_prepared(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    g_autoptr(BtModelDialog) self = held;
    g_autoptr(GError) error = NULL;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_task_propagate_boolean(G_TASK(result), &error);
    if (self->closed)
        return;
    bool outdated = job->tolerance != bt_number_field_value(self->tolerance) ||
                    (!self->as_mesh && job->format != chosen_format(self));
    g_autofree char *losses = self->as_mesh ? NULL : joined(job->warnings);
    if (error)
        bt_error_reword(error, NULL);
    self->is_ready = !outdated && !error;
    self->mesh = outdated ? NULL : g_steal_pointer(&job->mesh);
    set_busy(self, false);
    if (outdated)
        prepare(self);
    else if (error)
        show_note(self, error->message, true);
    else if (self->as_mesh)
        show_mesh(self, job->warnings);
    else
        show_note(self, *losses ? losses : _("Every visible curve and surface is written exactly."), *losses);
}

/* One mesh is made at a time, so that typing a tolerance does not start one for every digit. */
static void prepare(BtModelDialog *self)
{
    double tolerance = bt_number_field_value(self->tolerance);
    if (self->busy || self->closed || (self->mesh && self->mesh->tolerance == tolerance))
        return;
    g_clear_pointer(&self->mesh, bt_model_mesh_unref);
    self->is_ready = false;
    gtk_label_set_text(self->triangles, "");
    if (!self->as_mesh)
        show_note(self, _("Checking…"), false);
    set_busy(self, false);
    if (tolerance > 0)
        start(self, NULL, on_prepared);
    else
        show_note(self, _("The tolerance must be greater than 0."), true);
}

static void on_format_chosen(BtModelDialog *self)
{
    if (!self->scene)
        return;
    adw_action_row_set_subtitle(self->format_row, _(chosen_format(self)->help));
    gtk_widget_set_visible(GTK_WIDGET(self->tolerance_row),
                           self->as_mesh || chosen_format(self)->needs_tolerance);
    prepare(self);
}

static void on_written(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer held)
{
    g_autoptr(BtModelDialog) self = held;
    g_autoptr(GError) error = NULL;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_task_propagate_boolean(G_TASK(result), &error);
    if (self->closed)
        return;
    set_busy(self, false);
    gtk_widget_set_sensitive(self->settings, TRUE);
    if (error) {
        bt_dialog_error(GTK_WINDOW(self), _("Could Not Export"), error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(job->path);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    bt_dialog_conclude(GTK_WINDOW(self), done, job->warnings);
}

static void on_file_chosen(GtkWindow *dialog, GFile *file)
{
    BtModelDialog *self = BT_MODEL_DIALOG(dialog);
    if (!self->is_ready)
        return;
    start(self, file, on_written);
    gtk_widget_set_sensitive(self->settings, FALSE);
}

static void on_export(BtModelDialog *self)
{
    const BtFormat *format = chosen_format(self);
    g_autofree char *name = g_strconcat(self->stem, ".", format->endings[0], NULL);
    bt_dialog_save(GTK_WINDOW(self),
                   &(BtFileQuestion){gtk_window_get_title(GTK_WINDOW(self)), _(format->label),
                                     format->endings, self->folder, name},
                   on_file_chosen);
}

static void on_show_edges(BtModelDialog *self)
{
    g_action_group_change_action_state(G_ACTION_GROUP(gtk_window_get_transient_for(GTK_WINDOW(self))),
                                       "show-open-edges", g_variant_new_boolean(TRUE));
    gtk_window_close(GTK_WINDOW(self));
}

static gboolean on_close(BtModelDialog *self)
{
    self->closed = true;
    g_cancellable_cancel(self->closing);
    return GDK_EVENT_PROPAGATE;
}

/* It starts on the first that holds no more than the model has. */
static void list_formats(BtModelDialog *self, const BtScene *scene)
{
    bool has_surfaces = false;
    for (int i = 0; i < scene->n_items; i++)
        has_surfaces |= !scene->items[i].hidden && scene->items[i].result->n_shapes > 0 &&
                        scene->items[i].result->shapes->surface;
    int count, first = -1;
    for (const BtFormat *format = bt_formats(&count); count > 0; count--, format++) {
        if (self->as_mesh ? !format->write_mesh : !format->write_shapes)
            continue;
        if (first < 0 && (self->as_mesh || has_surfaces || format->holds == BT_HOLDS_CURVES))
            first = (int)self->formats->len;
        g_ptr_array_add(self->formats, (BtFormat *)format);
        gtk_string_list_append(self->format_labels, _(format->label));
    }
    gtk_drop_down_set_selected(self->format, first);
}

void bt_model_dialog_show(GtkWindow *parent, const BtEditor *editor, bool as_mesh, GFile *folder,
                          const char *stem)
{
    BtModelDialog *self = g_object_new(BT_TYPE_MODEL_DIALOG, "transient-for", parent, "title",
                                       as_mesh ? _("Export Mesh") : _("Export Geometry"), NULL);
    self->as_mesh = as_mesh;
    gtk_widget_set_visible(self->figures, as_mesh);
    list_formats(self, editor->committed);
    self->scene = bt_scene_ref(editor->committed);
    self->folder = folder ? g_object_ref(folder) : NULL;
    self->stem = g_strdup(stem);
    BtUnits units = self->scene->document->units;
    g_autofree char *meaning =
        g_strdup_printf(_("The most that it may deviate, in %s"), bt_units_choices[units].word);
    adw_action_row_set_subtitle(self->tolerance_row, meaning);
    bt_number_field_show(self->tolerance, bt_mesh_default_tolerance(self->scene),
                         (BtNumberFormat){BT_QUANTITY_LENGTH, units, SHOWN_DIGITS, .live = true});
    on_format_chosen(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(as_mesh ? GTK_WIDGET(self->tolerance) : GTK_WIDGET(self->format));
}

static void dispose(GObject *object)
{
    BtModelDialog *self = BT_MODEL_DIALOG(object);
    self->closed = true;
    G_OBJECT_CLASS(bt_model_dialog_parent_class)->dispose(object);
    g_clear_pointer(&self->formats, g_ptr_array_unref);
    g_clear_pointer(&self->scene, bt_scene_unref);
    g_clear_pointer(&self->mesh, bt_model_mesh_unref);
    g_clear_object(&self->folder);
    g_clear_object(&self->closing);
    g_clear_pointer(&self->stem, g_free);
}

static void bt_model_dialog_class_init(BtModelDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(BT_TYPE_NUMBER_FIELD);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/model-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, format);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, format_labels);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, format_row);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, tolerance_row);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, tolerance);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, triangles);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, open_edges);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, size);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, note);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, settings);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, export_button);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, show_button);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, BtModelDialog, figures);
    gtk_widget_class_bind_template_callback(widget_class, on_format_chosen);
    gtk_widget_class_bind_template_callback(widget_class, prepare);
    gtk_widget_class_bind_template_callback(widget_class, on_show_edges);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_close);
}

static void bt_model_dialog_init(BtModelDialog *self)
{
    self->formats = g_ptr_array_new();
    self->closing = g_cancellable_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_widget_make_accessible(GTK_WIDGET(self));
}
