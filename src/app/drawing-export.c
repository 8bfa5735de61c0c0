#include "app/drawing-export.h"

#include "app/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    BtScene *scene;
    BtSheetPlan plan;
    BtOverlays overlays;
    char *path;
    void (*say)(GtkWindow *window, const char *text);
} Export;

BtOverlays bt_editor_overlays(const BtEditor *editor)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int i = 0; i < bt_selection_count(editor->selection); i++)
        g_strv_builder_add(ids, bt_selection_get(editor->selection, i)->id);
    return (BtOverlays){editor->views, g_strv_builder_end(ids),
                        editor->earlier ? bt_scene_ref(editor->earlier) : NULL};
}

static void export_free(Export *export)
{
    bt_scene_unref(export->scene);
    bt_overlays_clear(&export->overlays);
    g_free(export->path);
    g_free(export);
}

static void export_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             G_GNUC_UNUSED GCancellable *cancellable)
{
    const Export *export = data;
    GError *error = NULL;
    if (bt_draw_to_file(export->scene, &export->plan, &export->overlays, export->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_exported(GObject *window, GAsyncResult *result, gpointer held)
{
    g_autoptr(GApplication) application = held;
    g_application_release(application);

    const Export *export = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), name);
    bool done = g_task_propagate_boolean(G_TASK(result), &error);
    if (!gtk_widget_get_realized(GTK_WIDGET(window)))
        return;
    if (done)
        export->say(GTK_WINDOW(window), text);
    else
        bt_dialog_error(GTK_WINDOW(window), _("Could Not Export"), error->message);
}

void bt_drawing_export(GtkWindow *window, const BtEditor *editor, const BtSheetPlan *plan, GFile *file,
                       void (*say)(GtkWindow *window, const char *text))
{
    Export *export = g_new(Export, 1);
    *export =
        (Export){bt_scene_ref(editor->committed), *plan, bt_editor_overlays(editor), bt_file_path(file), say};
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(window, NULL, on_exported, g_object_ref(g_application_get_default()));
    g_task_set_task_data(task, export, (GDestroyNotify)export_free);
    g_task_run_in_thread(task, export_in_thread);
}
