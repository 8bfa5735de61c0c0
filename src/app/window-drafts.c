/* Keeping a draft of the window's unsaved work. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "view/ray-view.h"

/* From the first edit that no draft holds, so neither steady work nor a slow writing can put it off. */
#define DELAY_MILLISECONDS 700

typedef struct {
    BtErrand errand;
    BtMainWindow *window; /* NULL if it no longer cares */
    BtDraft *draft;       /* the window's, which leaves it alone meanwhile */
    BtDraftOrigin origin;
    BtDocument *document;
    BtViews views;
    GError *error;
} Drafting;

static void drafting_work(BtErrand *errand)
{
    Drafting *drafting = (Drafting *)errand;
    bt_draft_write(drafting->draft, &drafting->origin, drafting->document, &drafting->views,
                   &drafting->error);
}

static void drafting_done(BtErrand *errand)
{
    Drafting *drafting = (Drafting *)errand;
    BtMainWindow *self = drafting->window;
    if (!self)
        return;
    if (drafting->error && !self->drafts.is_failing) {
        g_autofree char *text =
            g_strdup_printf(_("Unsaved work would not survive a crash. %s"), drafting->error->message);
        bt_main_window_say_until_closed(self, text);
    }
    self->drafts.is_failing = drafting->error;
    bt_main_window_keep_draft(self);
}

static void drafting_clear(BtErrand *errand)
{
    Drafting *drafting = (Drafting *)errand;
    bt_draft_origin_clear(&drafting->origin);
    bt_document_unref(drafting->document);
    g_clear_error(&drafting->error);
}

static const BtErrandClass drafting_class = {sizeof(Drafting), drafting_work, drafting_done, drafting_clear};

static void write_draft(gpointer window)
{
    BtMainWindow *self = window;
    self->drafts.timer = 0;
    self->drafts.due_at = 0;
    self->drafts.draft = self->drafts.draft ?: bt_draft_new();
    g_clear_pointer(&self->drafts.held, bt_document_unref);
    self->drafts.held = bt_document_ref(bt_history_current(self->editor->history));

    Drafting *drafting = (Drafting *)bt_errand_new(&drafting_class);
    drafting->window = self;
    drafting->draft = self->drafts.draft;
    drafting->origin =
        (BtDraftOrigin){g_strdup(self->name), self->file ? bt_file_path(self->file) : NULL, self->disk.stamp};
    drafting->document = bt_document_ref(self->drafts.held);
    drafting->views = bt_views_at_rest(&self->editor->views);
    bt_errand_run(&drafting->errand, &self->drafts.errand, 0);
}

static void stop_drafting(BtMainWindow *self)
{
    if (self->drafts.errand)
        ((Drafting *)self->drafts.errand)->window = NULL;
    bt_errand_finish(&self->drafts.errand);
    g_clear_handle_id(&self->drafts.timer, g_source_remove);
    self->drafts.due_at = 0;
    g_clear_pointer(&self->drafts.held, bt_document_unref);
}

void bt_main_window_drop_draft(BtMainWindow *self)
{
    stop_drafting(self);
    g_clear_pointer(&self->drafts.draft, bt_draft_discard);
}

void bt_main_window_keep_draft(BtMainWindow *self)
{
    if (!self->name)
        return;
    const BtHistory *history = self->editor->history;
    gint64 now = g_get_monotonic_time() / 1000;
    if (!self->drafts.due_at && self->drafts.held != bt_history_current(history))
        self->drafts.due_at = now + DELAY_MILLISECONDS;
    if (self->drafts.errand)
        return;
    if (!bt_history_is_modified(history))
        bt_main_window_drop_draft(self);
    else if (self->drafts.due_at && !self->drafts.timer)
        self->drafts.timer = g_timeout_add_once(MAX(0, self->drafts.due_at - now), write_draft, self);
}

void bt_main_window_leave_draft(BtMainWindow *self)
{
    stop_drafting(self);
    g_clear_pointer(&self->drafts.draft, bt_draft_free);
    g_clear_list(&self->drafts.orphans, (GDestroyNotify)bt_draft_free);
}
