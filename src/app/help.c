#include "app/help.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/install-paths.h"

/* A program that runs from its build folder shows the manual that was built with it. */
static char *first_page(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *built = g_canonicalize_filename("../../docs/html/index.html", program);
    return g_strdup(g_file_test(built, G_FILE_TEST_EXISTS) ? built : BT_MANUAL_DIR "/index.html");
}

static void on_shown(GObject *parent, GAsyncResult *result, gpointer held)
{
    g_autofree char *page = held;
    g_autoptr(GError) error = NULL;
    if (gtk_show_uri_full_finish(GTK_WINDOW(parent), result, &error))
        return;
    g_autofree char *cause = g_strdup_printf("%s\n\n%s", page, error->message);
    bt_dialog_error(GTK_WINDOW(parent), _("Cannot Open the Manual"), cause);
}

void bt_help_show(GtkWindow *parent)
{
    char *page = first_page();
    g_autofree char *uri = g_filename_to_uri(page, NULL, NULL);
    gtk_show_uri_full(parent, uri, GDK_CURRENT_TIME, NULL, on_shown, page);
}
