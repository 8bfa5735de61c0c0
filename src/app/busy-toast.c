#include "app/busy-toast.h"

#include <glib/gi18n.h>

#define PROGRESS_MILLISECONDS 300

static gboolean show_progress(gpointer data)
{
    BtBusyToast *busy = data;
    /* Translators: what is being done, and how far it has come. */
    g_autofree char *title = busy->watch
                                 ? g_markup_printf_escaped(_("%s %d%%"), busy->text, busy->watch->percent)
                                 : g_markup_escape_text(busy->text, -1);
    if (!busy->toast) {
        busy->toast =
            g_object_new(ADW_TYPE_TOAST, "timeout", 0, "priority", ADW_TOAST_PRIORITY_HIGH, "button-label",
                         busy->cancel_action ? _("Cancel") : NULL, "action-name", busy->cancel_action, NULL);
        adw_toast_overlay_add_toast(busy->overlay, g_object_ref(busy->toast));
        gtk_widget_set_cursor_from_name(GTK_WIDGET(busy->overlay), "progress");
    }
    adw_toast_set_title(busy->toast, title);
    return G_SOURCE_CONTINUE;
}

void bt_busy_toast_start(BtBusyToast *busy, AdwToastOverlay *overlay, const char *text,
                         const char *cancel_action, const BtWatch *watch)
{
    if (!busy->timer)
        *busy = (BtBusyToast){overlay, g_strdup(text), cancel_action, watch,
                              g_timeout_add(PROGRESS_MILLISECONDS, show_progress, busy)};
}

void bt_busy_toast_stop(BtBusyToast *busy)
{
    g_clear_handle_id(&busy->timer, g_source_remove);
    g_free(busy->text);
    if (busy->toast) {
        gtk_widget_set_cursor(GTK_WIDGET(busy->overlay), NULL);
        adw_toast_dismiss(busy->toast);
        g_object_unref(busy->toast);
    }
    *busy = (BtBusyToast){0};
}

bool bt_busy_toast_cancel(BtBusyToast *busy)
{
    return busy->cancel_action &&
           gtk_widget_activate_action_variant(GTK_WIDGET(busy->overlay), busy->cancel_action, NULL);
}
