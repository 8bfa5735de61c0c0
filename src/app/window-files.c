/* The window's file commands, and how a model comes into it: new, opened, reloaded or recovered. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/examples.h"
#include "app/recent.h"
#include "model/stoppable-scene.h"
#include "tools/backlog.h"

char *bt_main_window_stem(BtMainWindow *self)
{
    const char *dot = strrchr(self->name, '.');
    return dot && dot > self->name ? g_strndup(self->name, dot - self->name) : g_strdup(self->name);
}

static void set_name(BtMainWindow *self, const char *name)
{
    g_free(self->name);
    self->name = g_strdup(name);
}

void bt_main_window_set_source(BtMainWindow *self, GFile *file, const BtStamp *stamp)
{
    GFile *target = stamp ? file : NULL;
    g_set_object(&self->file, target);
    g_clear_object(&self->folder);
    /* The draft's note must be written again. */
    g_clear_pointer(&self->drafts.held, bt_document_unref);
    bt_main_window_watch_disk(self, stamp);
    if (!file)
        return;
    g_autofree char *path = bt_file_path(file);
    g_autofree char *name = g_filename_display_basename(path);
    set_name(self, name);
    self->folder = g_file_get_parent(file);
    bt_recent_add(file, stamp != NULL);
}

/* Takes over `loaded`. If it is cancelled, the rest is missing. */
static BtOpened *opened_new(BtLoaded *loaded, GCancellable *cancellable)
{
    BtOpened *opened = g_new0(BtOpened, 1);
    opened->loaded = loaded;
    opened->scene = bt_scene_new_unless(loaded->document, NULL, cancellable);
    opened->wires = opened->scene ? bt_prepare_wires(opened->scene, cancellable) : NULL;
    return opened;
}

static void opened_free(BtOpened *opened)
{
    g_clear_pointer(&opened->wires, bt_wire_cache_free);
    g_clear_pointer(&opened->scene, bt_scene_unref);
    bt_loaded_free(opened->loaded);
    g_free(opened);
}

static void clear_opening(BtMainWindow *self)
{
    g_clear_pointer(&self->opening.opened, opened_free);
    g_clear_object(&self->opening.file);
    g_clear_pointer(&self->opening.name, g_free);
    g_clear_pointer(&self->opening.draft, bt_draft_free);
}

static void show_opened(BtMainWindow *self)
{
    BtOpened *opened = self->opening.opened;
    const BtLoaded *loaded = opened ? opened->loaded : NULL;
    set_name(self, self->opening.name);
    bool may_overwrite = loaded && loaded->native && self->opening.file;
    bt_main_window_set_source(self, self->opening.file, may_overwrite ? &opened->stamp : NULL);
    if (opened) {
        bt_main_window_take_wires(self, &opened->wires);
        bt_editor_open_scene(self->editor, opened->scene, &loaded->views);
    } else {
        bt_editor_open(self->editor, NULL, NULL);
    }
    if (self->opening.draft) {
        self->drafts.draft = g_steal_pointer(&self->opening.draft);
        bt_editor_mark_saved(self->editor, NULL);
    }
    bt_main_window_show_editor(self, true);
    bt_main_window_resume_lesson(self);
    bt_main_window_check_disk(self);
    if (loaded)
        bt_main_window_report(self, loaded->warnings);
    clear_opening(self);
}

/* Takes over `opened`, and the `draft` that it may come from; with neither, starts a new model. `file` may be
 * NULL. */
static void open_loaded(BtMainWindow *self, BtOpened *opened, GFile *file, const char *name, BtDraft *draft)
{
    bt_main_window_stop_reading(self);
    clear_opening(self);
    self->opening.opened = opened;
    self->opening.name = g_strdup(name);
    self->opening.draft = draft;
    g_set_object(&self->opening.file, file);
    bt_main_window_leave_document(self, show_opened);
}

typedef struct Reading Reading;
struct Reading {
    BtWatch watch;
    GFile *file;
    BtDraft *draft; /* whose file that is, or NULL */
    void (*show)(BtMainWindow *self, Reading *reading, BtOpened *opened);
};

static void reading_free(Reading *reading)
{
    g_object_unref(reading->file);
    g_clear_pointer(&reading->draft, bt_draft_free);
    g_free(reading);
}

static void load_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                           GCancellable *cancellable)
{
    Reading *reading = data;
    g_autofree char *path = bt_file_path(reading->file);
    /* Taken first, so that a change during the reading counts as one after it. */
    BtStamp stamp = reading->draft ? reading->draft->origin.stamp : bt_stamp_of(path);
    GError *error = NULL;
    BtLoaded *loaded = bt_formats_load_as(path, &(BtReadOptions){.watch = &reading->watch}, &error);
    if (!loaded) {
        g_task_return_error(task, error);
        return;
    }
    BtOpened *opened = opened_new(loaded, cancellable);
    opened->stamp = stamp;
    g_task_return_pointer(task, opened, (GDestroyNotify)opened_free);
}

static void on_loaded(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer window)
{
    g_autoptr(GError) error = NULL;
    BtOpened *opened = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* the window may be gone */
    BtMainWindow *self = window;
    Reading *reading = g_task_get_task_data(G_TASK(result));
    bt_main_window_stop_reading(self);
    if (opened) {
        reading->show(self, reading, opened);
        return;
    }
    if (!self->name)
        bt_main_window_show_editor(self, false);
    bt_dialog_error(window, _("Could Not Open"), error->message);
}

/* Takes over the members of `wanted`. */
static void read_model(BtMainWindow *self, Reading wanted)
{
    Reading *reading = g_memdup2(&wanted, sizeof wanted);
    bt_main_window_start_reading(self, &reading->watch, reading->file);
    /* A window that starts on a file has no need of the welcome page and its thumbnails. */
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_stack_set_visible_child_name(self->pages, "loading");
    g_autoptr(GTask) task = g_task_new(NULL, reading->watch.cancellable, on_loaded, self);
    g_task_set_task_data(task, reading, (GDestroyNotify)reading_free);
    g_task_run_in_thread(task, load_in_thread);
}

static void show_file(BtMainWindow *self, Reading *reading, BtOpened *opened)
{
    open_loaded(self, opened, reading->file, NULL, NULL);
}

void bt_main_window_open(BtMainWindow *self, GFile *file)
{
    read_model(self, (Reading){.file = g_object_ref(file), .show = show_file});
}

static void show_draft(BtMainWindow *self, Reading *reading, BtOpened *opened)
{
    BtDraft *draft = g_steal_pointer(&reading->draft);
    g_autoptr(GFile) file = draft->origin.path ? g_file_new_for_path(draft->origin.path) : NULL;
    open_loaded(self, opened, file, draft->origin.name, draft);
}

void bt_main_window_recover(BtMainWindow *self, BtDraft *draft)
{
    read_model(self, (Reading){.file = g_file_new_for_path(draft->path), .draft = draft, .show = show_draft});
}

/* As one more step of the history, so that Undo brings back what it replaces. The views stay. */
static void show_reloaded(BtMainWindow *self, Reading *reading, BtOpened *opened)
{
    bt_main_window_finish_edits(self);
    bool was_modified = bt_history_is_modified(self->editor->history);
    bt_main_window_set_source(self, reading->file, &opened->stamp);
    bt_main_window_take_wires(self, &opened->wires);
    bt_editor_reload(self->editor, opened->scene, _("Reload"));
    if (was_modified)
        bt_main_window_say(self, _("Reloaded. Undo brings back your unsaved changes."));
    bt_main_window_report(self, opened->loaded->warnings);
    bt_main_window_check_disk(self);
    opened_free(opened);
}

BT_WINDOW_ACTION(reload)
{
    BtMainWindow *self = window;
    if (self->file)
        read_model(self, (Reading){.file = g_object_ref(self->file), .show = show_reloaded});
    else
        bt_main_window_say(self, _("This model has no file of its own yet"));
}

static void on_chosen_to_open(GtkWindow *window, GFile *file)
{
    bt_main_window_open(BT_MAIN_WINDOW(window), file);
}

BT_WINDOW_ACTION(new_model)
{
    open_loaded(window, NULL, NULL, _("Untitled"), NULL);
}

void bt_main_window_choose_model(BtMainWindow *self, const char *title, BtFileChosen chosen)
{
    g_auto(GStrv) endings = bt_formats_endings(false);
    bt_dialog_open(GTK_WINDOW(self),
                   &(BtFileQuestion){title, _("Models, Drawings and Tables"), (const char *const *)endings,
                                     self->folder},
                   chosen);
}

BT_WINDOW_ACTION(choose_and_open)
{
    bt_main_window_choose_model(window, _("Open Model"), on_chosen_to_open);
}

BT_WINDOW_ACTION(cancel_reading)
{
    BtMainWindow *self = window;
    bt_main_window_stop_reading(self);
    if (!self->name)
        bt_main_window_show_editor(self, false);
}

BT_WINDOW_ACTION(cancel_edit)
{
    bt_editor_give_up(editor_of(window));
}

BT_WINDOW_ACTION(open_file)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(target, NULL));
    bt_main_window_open(window, file);
}

BT_WINDOW_ACTION(open_example)
{
    const char *name = g_variant_get_string(target, NULL);
    g_autoptr(GError) error = NULL;
    BtLoaded *loaded = bt_example_load(name, &error);
    if (loaded)
        open_loaded(window, opened_new(loaded, NULL), NULL, name, NULL);
    else
        bt_dialog_error(window, _("Could Not Open"), error->message);
}

BT_WINDOW_ACTION(save)
{
    bt_main_window_save(window, false, NULL);
}

BT_WINDOW_ACTION(save_as)
{
    bt_main_window_save(window, true, NULL);
}

static void destroy(BtMainWindow *self)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean on_close_request(BtMainWindow *self)
{
    bt_main_window_leave_document(self, destroy);
    return GDK_EVENT_STOP;
}

static bool is_picture(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    g_auto(GStrv) endings = bt_bitmap_endings();
    return !bt_format_for_path(name) && bt_name_has_ending(name, endings);
}

static bool are_foreign(const GSList *files)
{
    for (; files; files = files->next) {
        g_autofree char *name = g_file_get_basename(files->data);
        if (bt_format_for_path(name) == bt_formats(NULL))
            return false;
    }
    return true;
}

/* One picture, or other programs' files, join the model. Else the first file opens here, and each further one
 * in a window of its own. */
static gboolean on_drop(BtMainWindow *self, const GValue *value)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    if (files && !files->next && bt_main_window_is_editing(self) && is_picture(files->data)) {
        bt_main_window_add_picture(GTK_WINDOW(self), files->data);
        return TRUE;
    }
    if (files && bt_main_window_is_editing(self) && are_foreign(files)) {
        bt_main_window_import(self, files, false);
        return TRUE;
    }
    for (GSList *link = files; link; link = link->next) {
        BtMainWindow *window =
            link == files ? self : bt_main_window_new(gtk_window_get_application(GTK_WINDOW(self)));
        bt_main_window_open(window, link->data);
        gtk_window_present(GTK_WINDOW(window));
    }
    return files != NULL;
}

void bt_main_window_init_files(BtMainWindow *self)
{
    static const GActionEntry actions[] = {
        {"new", new_model},
        {"open", choose_and_open},
        {"open-file", open_file, "s"},
        {"open-example", open_example, "s"},
        {"cancel-reading", cancel_reading},
        {"cancel-edit", cancel_edit},
        {"reload", reload},
        {"save", save},
        {"save-as", save_as},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
    /* Not every file system tells of its changes. */
    g_signal_connect(self, "notify::is-active", G_CALLBACK(bt_main_window_check_disk), NULL);
    bt_recent_keep_menu(self->recent_menu);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

void bt_main_window_clear_files(BtMainWindow *self)
{
    bt_main_window_stop_reading(self);
    bt_errand_abandon(&self->writing.errand);
    bt_main_window_end_writing(self);
    clear_opening(self);
    bt_main_window_leave_draft(self);
    bt_main_window_set_source(self, NULL, NULL);
    set_name(self, NULL);
}
