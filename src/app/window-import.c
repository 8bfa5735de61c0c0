/* Importing runs its operation on a worker, and commits what that gives. */
#include "app/dialogs.h"
#include "app/window-private.h"
#include "tools/view-commands.h"

#include <glib/gi18n.h>

typedef struct {
    BtWatch watch;
    GSList *files;
    bool as_points;
    BtOpCall call; /* for the first of them */
    BtScene *scene;
    BtWireCache *wires; /* of the outcome */
} Import;

static void import_free(Import *import)
{
    g_slist_free_full(import->files, g_object_unref);
    bt_op_call_clear(&import->call);
    bt_scene_unref(import->scene);
    g_clear_pointer(&import->wires, bt_wire_cache_free);
    g_free(import);
}

static void import_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             G_GNUC_UNUSED GCancellable *cancellable)
{
    Import *import = data;
    GError *error = NULL;
    BtOutcome *outcome = bt_operation_apply_watched(import->call.operation, import->scene, import->call.args,
                                                    &import->watch, &error);
    if (outcome)
        import->wires = bt_prepare_wires(outcome->scene, import->watch.cancellable);
    if (outcome)
        g_task_return_pointer(task, outcome, (GDestroyNotify)bt_outcome_free);
    else
        g_task_return_error(task, error);
}

static void on_imported(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtOutcome) outcome = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* the window may be gone */

    BtMainWindow *self = window;
    Import *import = g_task_get_task_data(G_TASK(result));
    bt_main_window_stop_reading(self);
    bt_main_window_finish_edits(self);
    if (!outcome) {
        bt_dialog_error(window, _("Could Not Import"), error->message);
    } else if (import->scene != self->editor->committed) {
        bt_main_window_import(self, import->files, import->as_points); /* the model was edited meanwhile */
        return;
    } else {
        bt_editor_use_tool(self->editor, &bt_select_tool);
        bt_main_window_take_wires(self, &import->wires);
        bt_editor_commit_outcome(self->editor, &import->call, outcome, NULL);
        /* A model's views are the user's own, and its camera composes the picture, so they stay if they can.
         */
        bt_main_window_frame_every_pane(self, import->scene->n_items > 0 ? bt_editor_bring_selection_into_view
                                                                         : bt_editor_frame_all);
        bt_main_window_report(self, outcome->warnings);
    }
    bt_main_window_import(self, import->files->next, import->as_points);
}

void bt_main_window_import(BtMainWindow *self, GSList *files, bool as_points)
{
    if (!files)
        return;
    bt_main_window_finish_edits(self);
    Import *import = g_new(Import, 1);
    *import =
        (Import){.as_points = as_points, bt_op_call("import", NULL), bt_scene_ref(self->editor->committed)};
    for (const GSList *link = files; link; link = link->next)
        import->files = g_slist_append(import->files, g_object_ref(link->data));
    g_autofree char *path = bt_file_path(files->data);
    bt_op_call_set_word(&import->call, "file", path);
    bt_op_call_set_word(
        &import->call, "plane",
        bt_plane_choices[bt_views_get(&self->editor->views, bt_main_window_canvas(self)).plane].word);
    bt_op_call_set_word(&import->call, "as", as_points ? "points" : "curves");

    bt_main_window_start_reading(self, &import->watch, files->data);
    g_autoptr(GTask) task = g_task_new(NULL, import->watch.cancellable, on_imported, self);
    g_task_set_task_data(task, import, (GDestroyNotify)import_free);
    g_task_run_in_thread(task, import_in_thread);
}
