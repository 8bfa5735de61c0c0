#include "app/recovery.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/window-private.h"

/* Whether the draft can open here with nothing lost: the window is empty, or shows the draft's own file as it
 * is on disk. */
static bool has_room(BtMainWindow *self, const BtDraft *draft)
{
    if (self->reading.cancellable)
        return false;
    g_autofree char *path = self->file ? bt_file_path(self->file) : NULL;
    return !self->name || (path && g_strcmp0(path, draft->origin.path) == 0 &&
                           !bt_history_is_modified(self->editor->history));
}

static void offer_next(BtMainWindow *self);

static void on_answer(GtkWindow *window, BtAnswer answer)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    if (answer == BT_ANSWER_CANCEL) {
        g_clear_list(&self->drafts.orphans, (GDestroyNotify)bt_draft_free);
        return;
    }
    BtDraft *draft = self->drafts.orphans->data;
    self->drafts.orphans = g_list_remove(self->drafts.orphans, draft);
    if (answer == BT_ANSWER_DESTROY) {
        bt_draft_discard(draft);
    } else {
        BtMainWindow *home =
            has_room(self, draft) ? self : bt_main_window_new(gtk_window_get_application(window));
        bt_main_window_recover(home, draft);
        gtk_window_present(GTK_WINDOW(home));
    }
    offer_next(self);
}

static void offer_next(BtMainWindow *self)
{
    if (!self->drafts.orphans)
        return;
    const BtDraft *draft = self->drafts.orphans->data;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(draft->written_at);
    g_autofree char *when = time ? g_date_time_format(time, "%Y-%m-%d %H:%M") : NULL;
    /* Translators: a model's name, and a date with its time. */
    g_autofree char *body = g_strdup_printf(
        _("Batten stopped before the changes to “%s” were saved. It kept them as they were on %s."),
        draft->origin.name, when ?: "?");
    bt_dialog_ask(
        GTK_WINDOW(self),
        &(BtQuestion){_("Recover Unsaved Work?"), body, {_("_Later"), _("_Discard"), _("_Recover")}},
        on_answer);
}

void bt_recovery_offer(BtMainWindow *window)
{
    window->drafts.orphans = bt_drafts_take_orphans();
    offer_next(window);
}
