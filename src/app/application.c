/* The application: it opens windows, and holds the actions that belong to none. */
#include "app/application.h"

#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/dialogs.h"
#include "app/recovery.h"
#include "app/tooltips.h"

static void present(BtMainWindow *window)
{
    gtk_window_present(GTK_WINDOW(window));
    GList *windows = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(window)));
    if (!windows->next)
        bt_recovery_offer(window);
}

static void on_activate(GtkApplication *application)
{
    present(bt_main_window_new(application));
}

static void on_open(GtkApplication *application, GFile **files, int n_files)
{
    for (int i = 0; i < n_files; i++) {
        BtMainWindow *window = bt_main_window_new(application);
        bt_main_window_open(window, files[i]);
        present(window);
    }
}

static void new_window(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *target,
                       gpointer application)
{
    on_activate(application);
}

static void about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *target, gpointer application)
{
    bt_dialog_about(gtk_application_get_active_window(application));
}

/* Each window asks about its own unsaved work. */
static void quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *target, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

static void on_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"new-window", new_window}, {"about", about}, {"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    gtk_window_set_default_icon_name(BT_APP_ID);
    bt_tooltips_widen();
#ifdef __GLIBC__
    /* Else each step of a drag on a large net would give its arrays back to the system, and fault them in
     * again. */
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

static int on_local_options(G_GNUC_UNUSED GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("batten %s\n", BT_VERSION);
    return 0;
}

GApplication *bt_application_new(void)
{
    GApplication *application = G_APPLICATION(adw_application_new(BT_APP_ID, G_APPLICATION_HANDLES_OPEN));
    g_set_application_name(_("Batten"));
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(application, _("Edit Bézier and B-spline curves and surfaces."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return application;
}
