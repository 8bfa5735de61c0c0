#include "app/recent.h"

#include <glib/gi18n.h>

#define APPLICATION_NAME "batten"
#define MOST_FILES 10

void bt_recent_add(GFile *file, bool native)
{
    g_autofree char *uri = g_file_get_uri(file);
    GtkRecentData data = {
        .mime_type = (char *)(native ? "application/x-batten+json" : "text/plain"),
        .app_name = (char *)APPLICATION_NAME,
        .app_exec = (char *)"batten %u",
    };
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void append_file(GMenu *menu, GtkRecentInfo *info)
{
    /* In a menu's label, one underscore would mark an access key. */
    g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-file", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

static void fill(GMenu *menu, GtkRecentManager *manager)
{
    GList *items = g_list_sort(gtk_recent_manager_get_items(manager), newest_first);
    int count = 0;
    g_menu_remove_all(menu);
    for (GList *link = items; link && count < MOST_FILES; link = link->next) {
        if (gtk_recent_info_has_application(link->data, APPLICATION_NAME) &&
            gtk_recent_info_exists(link->data)) {
            append_file(menu, link->data);
            count++;
        }
    }
    if (count == 0)
        g_menu_append(menu, _("No Recent Files"), "win.none");
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

void bt_recent_keep_menu(GMenu *menu)
{
    GtkRecentManager *manager = gtk_recent_manager_get_default();
    g_signal_connect_object(manager, "changed", G_CALLBACK(fill), menu, G_CONNECT_SWAPPED);
    fill(menu, manager);
}
