#include "app/clipboard.h"

#include "ops/paste.h"
#include "tools/clipboard.h"

void bt_clipboard_put(GtkWidget *widget, char *text)
{
    if (!text)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    GdkContentProvider *offers[2] = {gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    int count = 1;
    if (bt_text_is_model(text))
        offers[count++] = gdk_content_provider_new_for_bytes(BT_MODEL_MIME_TYPE, bytes);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(offers, count);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content);
}

typedef struct {
    GtkWidget *widget; /* weak */
    BtPasteFunc paste;
} Request;

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Request *request = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (request->widget && gtk_widget_get_realized(request->widget))
        request->paste(request->widget, text);
    g_clear_weak_pointer(&request->widget);
}

void bt_clipboard_get(GtkWidget *widget, BtPasteFunc paste)
{
    Request *request = g_new0(Request, 1);
    request->paste = paste;
    g_set_weak_pointer(&request->widget, widget);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_text_read, request);
}
