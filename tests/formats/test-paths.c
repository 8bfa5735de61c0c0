#include <glib/gstdio.h>

#include "support/scratch.h"
#include "support/support.h"

static char *model_naming(const char *file)
{
    return g_strdup_printf(
        "{\"batten\": 1, \"objects\": [{\"id\": \"p\", \"type\": \"picture\", \"file\": \"%s\", "
        "\"origin\": [0, 0], \"across\": [1, 0], \"up\": [0, 1]}]}",
        file);
}

/* Writes the file, and the folders that it needs. */
static char *put(const char *folder, const char *name, const char *text)
{
    char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(parent, 0700), ==, 0);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void test_rebased(void)
{
    static const char *const cases[][3] = {
        /* as named in a/b/model.batten, where that is saved, as named there */
        {"art/s.png", "a/b/other.batten", "art/s.png"},
        {"./art/s.png", "a/b/model.batten", "./art/s.png"},
        {"art/s.png", "a/up.batten", "b/art/s.png"},
        {"art/s.png", "a/b/art/down.batten", "s.png"},
        {"art/s.png", "a/bb/side.batten", "../b/art/s.png"},
        {"../b/art/s.png", "top.batten", "a/b/art/s.png"},
    };
    const char *folder = bt_test_scratch_folder();
    g_free(put(folder, "a/b/art/s.png", ""));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *to = put(folder, cases[i][1], ""), *text = model_naming(cases[i][0]);
        g_autofree char *from = put(folder, "a/b/model.batten", text);
        g_autoptr(BtLoaded) loaded = bt_formats_load(from, NULL);
        g_assert_cmpuint(loaded->warnings->len, ==, 0);
        g_assert_true(bt_formats_save(to, loaded->document, NULL, NULL));
        g_autofree char *saved = NULL, *wanted = g_strdup_printf("\"file\": \"%s\"", cases[i][2]);
        g_assert_true(g_file_get_contents(to, &saved, NULL, NULL));
        g_assert_nonnull(strstr(saved, wanted));
    }
}

static void test_missing(void)
{
    g_autofree char *text = model_naming("gone.png"), *path = put(bt_test_scratch_folder(), "m.batten", text);
    g_autoptr(BtLoaded) loaded = bt_formats_load(path, NULL);
    g_assert_cmpint(loaded->document->n_objects, ==, 1);
    g_assert_cmpuint(loaded->warnings->len, ==, 1);
    g_assert_nonnull(strstr(loaded->warnings->pdata[0], "“gone.png”"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/paths/rebased", test_rebased);
    g_test_add_func("/paths/missing", test_missing);
    return g_test_run();
}
