#include "support/scratch.h"

#include <ftw.h>
#include <glib/gstdio.h>

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int kind,
                        G_GNUC_UNUSED struct FTW *place)
{
    return g_remove(path);
}

static void remove_folder(gpointer folder)
{
    g_assert_cmpint(nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS), ==, 0);
    g_free(folder);
}

const char *bt_test_scratch_folder(void)
{
    char *folder = g_dir_make_tmp("batten-XXXXXX", NULL);
    g_assert_nonnull(folder);
    g_test_queue_destroy(remove_folder, folder);
    return folder;
}
