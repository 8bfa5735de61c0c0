#include "support/scratch.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool save_in_metres(const char *path, GError **error)
{
    g_autoptr(BtLoaded) model = bt_test_load("{'batten': 1, 'units': 'm'}");
    return bt_formats_save(path, model->document, &model->views, error);
}

static void assert_in_metres(const char *path)
{
    g_autoptr(BtLoaded) loaded = bt_formats_load(path, NULL);
    g_assert_nonnull(loaded);
    g_assert_cmpint(loaded->document->units, ==, BT_UNITS_M);
}

static void assert_unreadable(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(bt_formats_load(path, &error));
    bt_assert_message(error, path);
    bt_assert_message(error, cause);
}

static void assert_unwritable(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(save_in_metres(path, &error));
    bt_assert_message(error, path);
    bt_assert_message(error, cause);
}

static void test_endings(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "Größe 1.5.BATTEN", NULL);
    g_assert_true(save_in_metres(path, NULL));
    assert_in_metres(path);
    g_assert_true(bt_format_for_path("a.Igs") == bt_format_for_path("a.iges"));
    g_assert_null(bt_format_for_path("a.batten/b"));

    g_autofree char *patches = g_build_filename(folder, "a.bpt", NULL),
                    *unknown = g_build_filename(folder, "teapot", NULL);
    assert_unwritable(patches, "with the ending .batten");
    g_assert_true(g_file_set_contents(unknown, "1", -1, NULL));
    assert_unreadable(unknown, "it reads .batten, .igs");
}

static void test_missing(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "no-folder/a.batten", NULL);
    assert_unreadable(path, "cannot read the file: No such file or directory");
    assert_unwritable(path, "cannot write the file: No such file or directory");
}

static void test_folder(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "folder.batten", NULL);
    g_assert_cmpint(g_mkdir(path, 0700), ==, 0);
    assert_unreadable(path, "not a file");
    assert_unwritable(path, "not a file");
}

static void test_size_limit(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "sparse.batten", NULL);
    g_assert_true(g_file_set_contents(path, "", 0, NULL));
    g_assert_cmpint(truncate(path, BT_MAX_FILE_MEGABYTES * 1000000L + 1), ==, 0);
    assert_unreadable(path, "larger than the limit of 500 MB");
}

static void test_link_and_permissions(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "real.batten", NULL),
                    *link = g_build_filename(folder, "link.batten", NULL);
    g_autofree char *longer = g_strnfill(1000, 'x');
    g_assert_true(g_file_set_contents(path, longer, -1, NULL));
    g_assert_cmpint(g_chmod(path, 0660), ==, 0);
    g_assert_cmpint(symlink("real.batten", link), ==, 0);

    umask(022);
    g_assert_true(save_in_metres(link, NULL));
    assert_in_metres(path);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0660);
}

static void test_link_to_a_file_yet_to_be(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autofree char *path = g_build_filename(folder, "real.batten", NULL),
                    *link = g_build_filename(folder, "link.batten", NULL);
    g_assert_cmpint(symlink("real.batten", link), ==, 0);
    g_assert_true(save_in_metres(link, NULL));
    assert_in_metres(path);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
}

typedef enum {
    FULL_DISK,
    KILL,
    READ_ONLY_FOLDER,
} Mishap;

static void kill_self(G_GNUC_UNUSED int number)
{
    raise(SIGKILL);
}

/* A limit on file sizes stands in for a full disk, and its signal comes in the middle of the writing. */
static bool fails_to_save(const char *path, Mishap mishap)
{
    const uid_t nobody = 65534;
    signal(SIGXFSZ, mishap == KILL ? kill_self : SIG_IGN);
    if (mishap != READ_ONLY_FOLDER)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, 10});
    else if (getuid() == 0 && setuid(nobody) != 0)
        return false;
    g_autoptr(GError) error = NULL;
    return !save_in_metres(path, &error) && strstr(error->message, "link.batten: cannot write the file: ") &&
           g_str_has_suffix(error->message, g_strerror(mishap == FULL_DISK ? EFBIG : EACCES));
}

static void test_failed_save_keeps_the_file(void)
{
    for (Mishap mishap = FULL_DISK; mishap <= READ_ONLY_FOLDER; mishap++) {
        const char *folder = bt_test_scratch_folder();
        g_autofree char *path = g_build_filename(folder, "real.batten", NULL),
                        *link = g_build_filename(folder, "link.batten", NULL);
        g_assert_true(g_file_set_contents(path, "before", -1, NULL));
        g_assert_cmpint(symlink("real.batten", link), ==, 0);
        g_chmod(path, 0666);
        g_chmod(folder, mishap == READ_ONLY_FOLDER ? 0555 : 0700);

        pid_t child = fork();
        if (child == 0)
            _exit(!fails_to_save(link, mishap));
        int status = -1;
        waitpid(child, &status, 0);
        g_chmod(folder, 0700);
        g_assert_cmpint(status, ==, mishap == KILL ? SIGKILL : 0);
        g_autofree char *contents = NULL;
        g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
        g_assert_cmpstr(contents, ==, "before");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/files/endings", test_endings);
    g_test_add_func("/files/missing", test_missing);
    g_test_add_func("/files/folder", test_folder);
    g_test_add_func("/files/size-limit", test_size_limit);
    g_test_add_func("/files/link-and-permissions", test_link_and_permissions);
    g_test_add_func("/files/link-to-a-file-yet-to-be", test_link_to_a_file_yet_to_be);
    g_test_add_func("/files/failed-save-keeps-the-file", test_failed_save_keeps_the_file);
    return g_test_run();
}
