/* What the window shows while a worker reads or writes a file, and afterwards. */
#include "app/dialogs.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

#define MOST_REPORTED 8

void bt_main_window_stop_reading(BtMainWindow *self)
{
    g_cancellable_cancel(self->reading.cancellable);
    g_clear_object(&self->reading.cancellable);
    bt_busy_toast_stop(&self->reading.sign);
}

void bt_main_window_start_reading(BtMainWindow *self, BtWatch *watch, GFile *file)
{
    g_autofree char *path = bt_file_path(file), *name = g_filename_display_basename(path),
                    *text = g_strdup_printf(_("Reading “%s”…"), name);
    bt_main_window_stop_reading(self);
    self->reading.cancellable = watch->cancellable = g_cancellable_new();
    bt_busy_toast_start(&self->reading.sign, self->toasts, text, "win.cancel-reading", watch);
}

BtWireCache *bt_prepare_wires(const BtScene *scene, GCancellable *cancellable)
{
    BtWireCache *wires = bt_wire_cache_new();
    for (int i = 0; i < scene->n_items && !g_cancellable_is_cancelled(cancellable); i++)
        if (!scene->items[i].hidden)
            bt_wires_edges(wires, scene->items[i].result);
    return wires;
}

void bt_main_window_take_wires(BtMainWindow *self, BtWireCache **wires)
{
    bt_wire_cache_free(self->editor->wires);
    self->editor->wires = g_steal_pointer(wires);
}

void bt_main_window_write(BtMainWindow *self, BtErrand *errand, const char *text)
{
    bt_errand_finish(&self->writing.errand);
    bt_busy_toast_start(&self->writing.sign, self->toasts, text, NULL, NULL);
    bt_errand_run(errand, &self->writing.errand, BT_PATIENCE_MILLISECONDS);
}

void bt_main_window_end_writing(BtMainWindow *self)
{
    bt_busy_toast_stop(&self->writing.sign);
}

void bt_main_window_report(BtMainWindow *self, const GPtrArray *warnings)
{
    g_autoptr(GString) report = g_string_new(NULL);
    const char *last = "";
    for (guint i = 0; i < warnings->len; i++) {
        const char *warning = warnings->pdata[i], *cause = strstr(warning, ": ");
        g_printerr(_("batten: warning: %s\n"), warning);
        if (i >= MOST_REPORTED)
            continue;
        /* Each starts with its file's path, and the name is shown once. */
        g_autofree char *path = g_strndup(warning, cause ? cause - warning : 0),
                        *name = g_path_get_basename(path);
        if (cause && strncmp(warning, last, cause - warning + 2) != 0)
            g_string_append_printf(report, "%s\n", name);
        g_string_append_printf(report, "• %s\n", cause ? cause + 2 : warning);
        last = warning;
    }
    if (warnings->len > MOST_REPORTED)
        g_string_append_printf(report, ngettext("and %u more", "and %u more", warnings->len - MOST_REPORTED),
                               warnings->len - MOST_REPORTED);
    if (warnings->len > 0)
        bt_main_window_say_until_closed(self, g_strchomp(report->str));
}
