/* New, open, save and close, none of which loses unsaved work without asking. */
#include "app/window-private.h"
#include "view/ray-view.h"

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

static void set_source(BtMainWindow *self, GFile *file, bool may_overwrite)
{
    GFile *target = may_overwrite ? file : NULL;
    g_set_object(&self->file, target);
    g_clear_object(&self->folder);
    if (!file)
        return;
    g_autofree char *path = bt_file_path(file);
    g_autofree char *name = g_filename_display_basename(path);
    set_name(self, name);
    self->folder = g_file_get_parent(file);
    bt_recent_add(file, may_overwrite);
}

typedef struct {
    BtErrand errand;
    BtMainWindow *window;
    GFile *file;
    BtDocument *document;
    BtViews views;
    BtWindowStep next;
    GError *error;
} Saving;

static void saving_work(BtErrand *errand)
{
    Saving *saving = (Saving *)errand;
    g_autofree char *path = bt_file_path(saving->file);
    bt_formats_save(path, saving->document, &saving->views, &saving->error);
}

static void leave_document(BtMainWindow *self, BtWindowStep step);

static void saving_done(BtErrand *errand)
{
    Saving *saving = (Saving *)errand;
    BtMainWindow *self = saving->window;
    bt_main_window_end_writing(self);
    if (saving->error) {
        bt_dialog_error(GTK_WINDOW(self), _("Could Not Save"), saving->error->message);
        return;
    }
    set_source(self, saving->file, true);
    bt_editor_mark_saved(self->editor, saving->document);
    /* It may have been edited again meanwhile. */
    if (saving->next)
        leave_document(self, saving->next);
}

static void saving_clear(BtErrand *errand)
{
    Saving *saving = (Saving *)errand;
    g_object_unref(saving->file);
    bt_document_unref(saving->document);
    g_clear_error(&saving->error);
}

static const BtErrandClass saving_class = {sizeof(Saving), saving_work, saving_done, saving_clear};

/* Waits for the file that is being written. The step that was to follow it is overtaken by the caller's. */
static void finish_writing(BtMainWindow *self)
{
    if (self->writing.errand && self->writing.errand->class == &saving_class)
        ((Saving *)self->writing.errand)->next = NULL;
    bt_errand_finish(&self->writing.errand);
}

static void write_file(GtkWindow *window, GFile *file)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    Saving *saving = (Saving *)bt_errand_new(&saving_class);
    saving->window = self;
    saving->file = g_object_ref(file);
    saving->document = bt_document_ref(self->editor->committed->document);
    saving->views = bt_views_at_rest(&self->editor->views);
    saving->next = g_steal_pointer(&self->after_saving);
    finish_writing(self);
    bt_main_window_write(self, &saving->errand, _("Saving…"));
}

static void save_then(BtMainWindow *self, bool asks_where, BtWindowStep next)
{
    bt_main_window_finish_edits(self);
    self->after_saving = next;
    if (self->file && !asks_where) {
        write_file(GTK_WINDOW(self), self->file);
        return;
    }
    const BtFormat *native = bt_formats(NULL);
    g_autofree char *stem = bt_main_window_stem(self);
    g_autofree char *name = g_strconcat(stem, ".", native->endings[0], NULL);
    bt_dialog_save(GTK_WINDOW(self),
                   &(BtFileQuestion){_("Save Model"), _(native->label), native->endings, self->folder, name},
                   write_file);
}

static void on_unsaved_answer(GtkWindow *window, bool save)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    if (save)
        save_then(self, false, self->after_saving);
    else
        self->after_saving(self);
}

/* Takes `step` once the document is saved or given up. */
static void leave_document(BtMainWindow *self, BtWindowStep step)
{
    finish_writing(self);
    bt_main_window_finish_edits(self);
    if (!bt_history_is_modified(self->editor->history)) {
        step(self);
        return;
    }
    self->after_saving = step;
    bt_dialog_unsaved(GTK_WINDOW(self), self->name, on_unsaved_answer);
}

/* Takes over `loaded`. If it is cancelled, the rest is missing. */
static BtOpened *opened_new(BtLoaded *loaded, GCancellable *cancellable)
{
    BtOpened *opened = g_new(BtOpened, 1);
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
}

static void show_opened(BtMainWindow *self)
{
    BtOpened *opened = self->opening.opened;
    const BtLoaded *loaded = opened ? opened->loaded : NULL;
    set_name(self, self->opening.name);
    set_source(self, self->opening.file, loaded && loaded->native);
    if (opened) {
        bt_main_window_take_wires(self, &opened->wires);
        bt_editor_open_scene(self->editor, opened->scene, &loaded->views);
    } else {
        bt_editor_open(self->editor, NULL, NULL);
    }
    bt_main_window_show_editor(self, true);
    bt_main_window_resume_lesson(self);
    if (loaded)
        bt_main_window_report(self, loaded->warnings);
    clear_opening(self);
}

/* Takes over `opened`; with NULL, starts a new model. `file` may be NULL. */
static void open_loaded(BtMainWindow *self, BtOpened *opened, GFile *file, const char *name)
{
    bt_main_window_stop_reading(self);
    clear_opening(self);
    self->opening.opened = opened;
    self->opening.name = g_strdup(name);
    g_set_object(&self->opening.file, file);
    leave_document(self, show_opened);
}

static void load_in_thread(GTask *task, gpointer file, gpointer watch, GCancellable *cancellable)
{
    g_autofree char *path = bt_file_path(file);
    GError *error = NULL;
    BtLoaded *loaded = bt_formats_load_as(path, &(BtReadOptions){.watch = watch}, &error);
    if (loaded)
        g_task_return_pointer(task, opened_new(loaded, cancellable), (GDestroyNotify)opened_free);
    else
        g_task_return_error(task, error);
}

static void on_loaded(GObject *file, GAsyncResult *result, gpointer window)
{
    g_autoptr(GError) error = NULL;
    BtOpened *opened = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* the window may be gone */
    BtMainWindow *self = window;
    bt_main_window_stop_reading(self);
    if (opened) {
        open_loaded(self, opened, G_FILE(file), NULL);
        return;
    }
    if (!self->name)
        bt_main_window_show_editor(self, false);
    bt_dialog_error(window, _("Could Not Open"), error->message);
}

void bt_main_window_open(BtMainWindow *self, GFile *file)
{
    BtWatch *watch = g_new0(BtWatch, 1);
    bt_main_window_start_reading(self, watch, file);
    /* A window that starts on a file has no need of the welcome page and its thumbnails. */
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_stack_set_visible_child_name(self->pages, "loading");
    g_autoptr(GTask) task = g_task_new(file, watch->cancellable, on_loaded, self);
    g_task_set_task_data(task, watch, g_free);
    g_task_run_in_thread(task, load_in_thread);
}

static void on_chosen_to_open(GtkWindow *window, GFile *file)
{
    bt_main_window_open(BT_MAIN_WINDOW(window), file);
}

BT_WINDOW_ACTION(new_model)
{
    open_loaded(window, NULL, NULL, _("Untitled"));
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
        open_loaded(window, opened_new(loaded, NULL), NULL, name);
    else
        bt_dialog_error(window, _("Could Not Open"), error->message);
}

BT_WINDOW_ACTION(save)
{
    save_then(window, false, NULL);
}

BT_WINDOW_ACTION(save_as)
{
    save_then(window, true, NULL);
}

static void destroy(BtMainWindow *self)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean on_close_request(BtMainWindow *self)
{
    leave_document(self, destroy);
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
        {"save", save},
        {"save-as", save_as},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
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
    set_source(self, NULL, false);
    set_name(self, NULL);
}
