#include "cli/program.h"

#include <glib/gstdio.h>

static void enter_folder(char **folder, G_GNUC_UNUSED gconstpointer data)
{
    *folder = g_dir_make_tmp("batten-test-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(*folder));
}

static void run_test(G_GNUC_UNUSED char **folder, gconstpointer test)
{
    ((GTestFunc)test)();
}

static void remove_folder(char **folder, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    for (const char *name = g_dir_read_name(listing); name; name = g_dir_read_name(listing))
        g_assert_no_errno(g_remove(name));
    g_assert_no_errno(g_chdir(".."));
    g_assert_no_errno(g_rmdir(*folder));
    g_free(*folder);
}

void bt_test_add_in_folder(const char *path, GTestFunc test)
{
    g_test_add(path, char *, test, enter_folder, run_test, remove_folder);
}

void bt_test_write(const char *name, const char *text)
{
    g_assert_true(g_file_set_contents_full(name, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

GBytes *bt_test_read(const char *name)
{
    char *contents = NULL;
    gsize length = 0;
    return g_file_get_contents(name, &contents, &length, NULL) ? g_bytes_new_take(contents, length) : NULL;
}

void bt_test_expect_file(const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = bt_test_read(name);
    g_assert_nonnull(bytes);
    g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, text);
}

int bt_test_count_files(void)
{
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

GSubprocess *bt_test_start(const char *arguments)
{
    g_autofree char *program = g_shell_quote(BT_CLI_PATH);
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, (const char *const *)words, &error);
    g_assert_no_error(error);
    return process;
}

static int finish(GSubprocess *process, char **out, char **err)
{
    g_autoptr(GError) error = NULL;
    g_subprocess_communicate_utf8(process, NULL, NULL, out, err, &error);
    g_assert_no_error(error);
    if (!g_subprocess_get_if_exited(process))
        g_error("batten-cli was killed: %s", *err);
    return g_subprocess_get_exit_status(process);
}

char *bt_test_output(const char *arguments)
{
    g_autoptr(GSubprocess) process = bt_test_start(arguments);
    g_autofree char *out = NULL, *err = NULL;
    int status = finish(process, &out, &err);
    g_assert_cmpstr(err, ==, "");
    g_assert_cmpint(status, ==, 0);
    return g_steal_pointer(&out);
}

json_t *bt_test_json(const char *arguments)
{
    g_autofree char *out = bt_test_output(arguments);
    json_t *json = json_loads(out, JSON_REJECT_DUPLICATES, NULL);
    if (!json)
        g_error("This is not JSON: %s", out);
    return json;
}

void bt_test_run(const char *arguments)
{
    g_autofree char *out = bt_test_output(arguments);
    g_assert_cmpstr(out, ==, "");
}

void bt_test_expect_failure(GSubprocess *process, int status, const char *part)
{
    g_autofree char *out = NULL, *err = NULL;
    int ended = finish(process, &out, &err);
    if (ended != status || !strstr(err, part))
        g_error("Expected status %d and “%s”, but got %d and: %s", status, part, ended, err);
    g_assert_cmpstr(out, ==, "");
}

void bt_test_fail(const char *arguments, int status, const char *part)
{
    g_autoptr(GSubprocess) process = bt_test_start(arguments);
    bt_test_expect_failure(process, status, part);
}
