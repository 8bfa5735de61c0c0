/* Saving, and leaving a document, neither of which loses anyone's work without asking. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "view/ray-view.h"

typedef struct {
    BtErrand errand;
    BtMainWindow *window;
    GFile *file;
    BtDocument *document;
    BtViews views;
    BtWindowStep next;
    bool is_guarded; /* it must not replace anything newer than `stamp` */
    BtStamp stamp;   /* and afterwards, that of what it wrote */
    bool was_stopped;
    GError *error;
} Saving;

static void saving_work(BtErrand *errand)
{
    Saving *saving = (Saving *)errand;
    g_autofree char *path = bt_file_path(saving->file);
    saving->was_stopped = saving->is_guarded && bt_stamp_is_outdated(&saving->stamp, path);
    if (!saving->was_stopped && bt_formats_save(path, saving->document, &saving->views, &saving->error))
        saving->stamp = bt_stamp_of(path);
}

static void ask_about_overwriting(BtMainWindow *self);

static void saving_done(BtErrand *errand)
{
    Saving *saving = (Saving *)errand;
    BtMainWindow *self = saving->window;
    bt_main_window_end_writing(self);
    if (saving->was_stopped) {
        self->after_saving = saving->next;
        ask_about_overwriting(self);
    } else if (saving->error) {
        bt_dialog_error(GTK_WINDOW(self), _("Could Not Save"), saving->error->message);
    } else {
        bt_main_window_set_source(self, saving->file, &saving->stamp);
        bt_editor_mark_saved(self->editor, saving->document);
        /* It may have been edited again meanwhile. */
        if (saving->next)
            bt_main_window_leave_document(self, saving->next);
    }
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

static void write_file(BtMainWindow *self, GFile *file, bool is_guarded)
{
    Saving *saving = (Saving *)bt_errand_new(&saving_class);
    saving->window = self;
    saving->file = g_object_ref(file);
    saving->document = bt_document_ref(self->editor->committed->document);
    saving->views = bt_views_at_rest(&self->editor->views);
    saving->next = g_steal_pointer(&self->after_saving);
    finish_writing(self);
    saving->is_guarded = is_guarded && g_file_equal(saving->file, self->file);
    saving->stamp = self->disk.stamp;
    bt_main_window_write(self, &saving->errand, _("Saving…"));
}

/* The chooser has asked about replacing it. */
static void on_chosen(GtkWindow *window, GFile *file)
{
    write_file(BT_MAIN_WINDOW(window), file, false);
}

void bt_main_window_save(BtMainWindow *self, bool asks_where, BtWindowStep next)
{
    bt_main_window_finish_edits(self);
    self->after_saving = next;
    if (self->file && !asks_where) {
        write_file(self, self->file, true);
        return;
    }
    const BtFormat *native = bt_formats(NULL);
    g_autofree char *stem = bt_main_window_stem(self);
    g_autofree char *name = g_strconcat(stem, ".", native->endings[0], NULL);
    bt_dialog_save(GTK_WINDOW(self),
                   &(BtFileQuestion){_("Save Model"), _(native->label), native->endings, self->folder, name},
                   on_chosen);
}

static void on_overwriting_answer(GtkWindow *window, BtAnswer answer)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    if (answer == BT_ANSWER_KEEP)
        bt_main_window_save(self, true, self->after_saving);
    else if (answer == BT_ANSWER_DESTROY && self->file)
        write_file(self, self->file, false);
}

static void ask_about_overwriting(BtMainWindow *self)
{
    g_autofree char *body = g_strdup_printf(
        _("Another program or window has changed “%s”. Overwriting it loses those changes."), self->name);
    bt_dialog_ask(
        GTK_WINDOW(self),
        &(BtQuestion){_("File Changed on Disk"), body, {_("_Cancel"), _("_Overwrite"), _("Save _As…")}},
        on_overwriting_answer);
}

static void on_unsaved_answer(GtkWindow *window, BtAnswer answer)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    if (answer == BT_ANSWER_KEEP) {
        bt_main_window_save(self, false, self->after_saving);
    } else if (answer == BT_ANSWER_DESTROY) {
        bt_main_window_drop_draft(self);
        self->after_saving(self);
    }
}

void bt_main_window_leave_document(BtMainWindow *self, BtWindowStep step)
{
    finish_writing(self);
    bt_main_window_finish_edits(self);
    if (!bt_history_is_modified(self->editor->history)) {
        bt_main_window_drop_draft(self);
        step(self);
        return;
    }
    self->after_saving = step;
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that are lost unless you save them."), self->name);
    bt_dialog_ask(GTK_WINDOW(self),
                  &(BtQuestion){_("Save Changes?"), body, {_("_Cancel"), _("_Discard"), _("_Save")}},
                  on_unsaved_answer);
}
