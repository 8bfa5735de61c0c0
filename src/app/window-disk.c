/* Noticing that another program has changed the window's file. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"

void bt_main_window_check_disk(BtMainWindow *self)
{
    /* Our own saving changes it too. */
    if (!self->file || self->writing.errand)
        return;
    g_autofree char *path = bt_file_path(self->file);
    bool was_outdated = self->disk.is_outdated;
    self->disk.is_outdated = bt_stamp_is_outdated(&self->disk.stamp, path);
    bt_main_window_update_title(self);
    if (was_outdated || !self->disk.is_outdated)
        return;
    g_autofree char *text = g_strdup_printf(_("“%s” has changed on disk"), self->name);
    AdwToast *toast = bt_main_window_new_toast(self, text);
    g_object_set(toast, "button-label", _("Reload"), "action-name", "win.reload", "timeout", 0, NULL);
    g_set_weak_pointer(&self->disk.toast, toast);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void on_file_changed(BtMainWindow *self, G_GNUC_UNUSED GFile *file, G_GNUC_UNUSED GFile *other,
                            GFileMonitorEvent event)
{
    if (event != G_FILE_MONITOR_EVENT_CHANGED)
        bt_main_window_check_disk(self);
}

void bt_main_window_watch_disk(BtMainWindow *self, const BtStamp *stamp)
{
    if (self->disk.monitor)
        g_file_monitor_cancel(self->disk.monitor);
    g_clear_object(&self->disk.monitor);
    if (self->disk.toast)
        adw_toast_dismiss(self->disk.toast);
    g_clear_weak_pointer(&self->disk.toast);
    self->disk.is_outdated = false;
    if (!self->file)
        return;

    self->disk.stamp = *stamp;
    g_autofree char *path = bt_file_path(self->file), *real = realpath(path, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(real ?: path);
    self->disk.monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->disk.monitor)
        g_signal_connect_object(self->disk.monitor, "changed", G_CALLBACK(on_file_changed), self,
                                G_CONNECT_SWAPPED);
}
