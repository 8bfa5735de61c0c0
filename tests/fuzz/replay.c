/* Gives a target each file that the command line names, and each file of such a folder. */
#include "fuzz/target.h"

static void replay(gconstpointer path)
{
    g_autofree char *data = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    bt_fuzz_one(data, size);
}

static void add_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path), *test = g_strconcat("/fuzz/", name, NULL);
    g_test_add_data_func_full(test, g_strdup(path), replay, g_free);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 1; i < argc; i++) {
        g_autoptr(GDir) folder = g_dir_open(argv[i], 0, NULL);
        if (!folder)
            add_file(argv[i]);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            g_autofree char *path = g_build_filename(argv[i], name, NULL);
            add_file(path);
        }
    }
    return g_test_run();
}
