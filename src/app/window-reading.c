/* What the window shows while a worker reads a file, and afterwards. */
#include "app/dialogs.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 300
#define MOST_REPORTED 8

static gboolean show_progress(gpointer window)
{
    BtMainWindow *self = window;
    g_autofree char *title =
        g_markup_printf_escaped(_("Reading “%s”… %d%%"), self->reading.name, self->reading.watch->percent);
    if (!self->reading.toast) {
        self->reading.toast =
            g_object_new(ADW_TYPE_TOAST, "timeout", 0, "priority", ADW_TOAST_PRIORITY_HIGH, "button-label",
                         _("Cancel"), "action-name", "win.cancel-reading", NULL);
        adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->reading.toast));
    }
    adw_toast_set_title(self->reading.toast, title);
    return G_SOURCE_CONTINUE;
}

void bt_main_window_stop_reading(BtMainWindow *self)
{
    g_cancellable_cancel(self->reading.cancellable);
    g_clear_object(&self->reading.cancellable);
    g_clear_handle_id(&self->reading.timer, g_source_remove);
    g_clear_pointer(&self->reading.name, g_free);
    if (self->reading.toast)
        adw_toast_dismiss(self->reading.toast);
    g_clear_object(&self->reading.toast);
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
}

void bt_main_window_start_reading(BtMainWindow *self, BtWatch *watch, GFile *file)
{
    g_autofree char *path = bt_file_path(file);
    bt_main_window_stop_reading(self);
    self->reading.cancellable = watch->cancellable = g_cancellable_new();
    self->reading.watch = watch;
    self->reading.name = g_filename_display_basename(path);
    self->reading.timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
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
