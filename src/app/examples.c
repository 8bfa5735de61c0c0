#include "app/examples.h"

#include "app/panel.h"
#include "formats/paths.h"

#include <glib/gi18n.h>

static bool unpack(const char *name, const char *folder, GError **error)
{
    g_autofree char *source = g_strconcat(BT_RESOURCES "/examples/pictures/", name, NULL);
    g_autofree char *target = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(source, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    return g_file_test(target, G_FILE_TEST_EXISTS) || bt_formats_replace_file(target, bytes, error);
}

/* An example's pictures become files of the user's, so that a saved copy of it can name them. */
static bool unpack_pictures(const char *home, GError **error)
{
    g_autofree char *folder = g_build_filename(home, "pictures", NULL);
    g_auto(GStrv) names =
        g_resources_enumerate_children(BT_RESOURCES "/examples/pictures", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_mkdir_with_parents(folder, 0755);
    for (char **name = names; *name; name++)
        if (!unpack(*name, folder, error))
            return false;
    return true;
}

BtLoaded *bt_example_load(const char *name, GError **error)
{
    g_autofree char *source = g_strconcat(BT_RESOURCES "/examples/", name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(source, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    g_autoptr(BtLoaded) loaded = bytes ? bt_formats_load_bytes(name, bytes, error) : NULL;
    if (!loaded)
        return NULL;
    g_autofree char *home = g_build_filename(g_get_user_data_dir(), "batten", "examples", NULL);
    g_autofree char *path = g_build_filename(home, name, NULL);
    /* Should that fail, the example opens in plain colours and says which pictures it misses. */
    unpack_pictures(home, NULL);
    g_autoptr(BtDocument) as_written = loaded->document;
    loaded->document = bt_paths_resolve(as_written, path, loaded->warnings, error);
    return loaded->document ? g_steal_pointer(&loaded) : NULL;
}

GMenuModel *bt_course_menu_new(void)
{
    static const struct {
        const char *name, *label;
    } course[] = {
        {"de-casteljau", N_("De Casteljau’s Construction")},
        {"de-boor", N_("B-Splines and de Boor")},
        {"weights", N_("Weights and Conics")},
        {"tensor-product", N_("A Tensor-Product Surface")},
        {"lines", N_("Lines in All Octants")},
        {"filling", N_("Filling a Shape with a Hole")},
        {"line-clipping", N_("Clipping Lines")},
        {"polygon-clipping", N_("Clipping a Polygon")},
        {"cyclic-overlap", N_("Cyclic Overlap")},
        {"perspective", N_("Perspective Correction")},
        {"ray", N_("A Ray Through Glass")},
    };
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(course); i++) {
        g_autofree char *action = g_strdup_printf("win.open-example('course-%s.batten')", course[i].name);
        g_menu_append(menu, _(course[i].label), action);
    }
    return G_MENU_MODEL(menu);
}
