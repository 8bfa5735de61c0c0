#include "formats/draft.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <utime.h>

static char *in_drafts(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "batten", name, NULL);
}

static int count_files(void)
{
    g_autofree char *folder = in_drafts("");
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (g_dir_read_name(entries))
        count++;
    return count;
}

static BtDraft *draft_in(const char *units, const BtDraftOrigin *origin)
{
    g_autofree char *text = g_strdup_printf("{'batten': 1, 'units': '%s'}", units);
    g_autoptr(BtLoaded) model = bt_test_load(text);
    BtDraft *draft = bt_draft_new();
    g_assert_true(bt_draft_write(draft, origin, model->document, NULL, NULL));
    return draft;
}

static BtDraft *only_orphan(void)
{
    g_autoptr(GList) orphans = bt_drafts_take_orphans();
    g_assert_cmpuint(g_list_length(orphans), ==, 1);
    return orphans->data;
}

static BtUnits units_of(const BtDraft *draft)
{
    g_autoptr(BtLoaded) loaded = bt_formats_load(draft->path, NULL);
    g_assert_nonnull(loaded);
    return loaded->document->units;
}

static void test_holders_keep_apart(void)
{
    BtDraftOrigin origin = {(char *)"hull.batten", (char *)"/boats/hull.batten"};
    BtDraft *first = draft_in("m", &origin), *second = draft_in("cm", &origin);
    g_assert_null(bt_drafts_take_orphans());
    g_assert_cmpint(units_of(first), ==, BT_UNITS_M);
    bt_draft_discard(first);
    bt_draft_free(second);

    BtDraft *orphan = only_orphan();
    g_assert_cmpint(units_of(orphan), ==, BT_UNITS_CM);
    g_assert_null(bt_drafts_take_orphans());
    bt_draft_discard(orphan);
    g_assert_cmpint(count_files(), ==, 0);
}

static void test_a_kill_leaves_an_orphan(void)
{
    BtDraftOrigin origin = {(char *)" 船体\n[1]=", (char *)"/b\xe5tar/a b%.batten", {"1.5 20 3"}};
    pid_t child = fork();
    if (child == 0) {
        draft_in("m", &origin);
        raise(SIGSTOP);
    }
    g_assert_cmpint(waitpid(child, NULL, WUNTRACED), ==, child);
    GList *while_alive = bt_drafts_take_orphans();
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    g_assert_null(while_alive);

    g_autoptr(BtDraft) orphan = only_orphan();
    g_assert_cmpint(units_of(orphan), ==, BT_UNITS_M);
    g_assert_cmpstr(orphan->origin.name, ==, origin.name);
    g_assert_cmpstr(orphan->origin.path, ==, origin.path);
    g_assert_cmpstr(orphan->origin.stamp.text, ==, origin.stamp.text);
}

static void put(const char *name, const char *contents, time_t age)
{
    g_autofree char *path = in_drafts(name), *folder = in_drafts("");
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    g_assert_cmpint(g_utime(path, &(struct utimbuf){time(NULL) - age, time(NULL) - age}), ==, 0);
}

static void put_fixture(const char *fixture, const char *name, time_t age)
{
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "formats", "fixtures", fixture, NULL),
                                      &contents, NULL, NULL));
    put(name, contents, age);
}

static void test_what_earlier_runs_left(void)
{
    const time_t year = 365L * 24 * 60 * 60;
    put_fixture("format-1.batten", "old.batten", year);
    put_fixture("format-1.batten.note", "old.batten.note", year);
    put("bare.batten", "{\"batten\": 1}", 60);
    put("lone.batten.note", "", year);
    put(".batten-OLD123", "{", year);
    put(".batten-NEW123", "{", 0);

    GList *orphans = bt_drafts_take_orphans();
    g_assert_cmpuint(g_list_length(orphans), ==, 2);
    const BtDraft *bare = orphans->data, *old = orphans->next->data;
    g_assert_cmpstr(bare->origin.name, ==, "Untitled");
    g_assert_null(bare->origin.path);
    g_assert_cmpstr(old->origin.name, ==, "hull 2.batten");
    g_assert_cmpstr(old->origin.path, ==, "/boats/hull 2.batten");
    g_assert_cmpstr(old->origin.stamp.text, ==, "1798718400.250000000 5120 77");
    g_list_free_full(orphans, (GDestroyNotify)bt_draft_discard);
    g_assert_cmpint(count_files(), ==, 1);
}

static void test_stamps(void)
{
    g_autofree char *path = in_drafts("model");
    put("model", "one", 0);
    BtStamp stamp = bt_stamp_of(path);
    g_chmod(path, 0600);
    g_assert_false(bt_stamp_is_outdated(&stamp, path));
    put("model", "two", 0);
    g_assert_true(bt_stamp_is_outdated(&stamp, path));
    g_unlink(path);
    g_assert_false(bt_stamp_is_outdated(&stamp, path));
}

static void run_and_tidy(gconstpointer test)
{
    (*(const GTestFunc *)test)();
    g_autofree char *folder = in_drafts("");
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = in_drafts(name);
        g_unlink(path);
    }
    g_rmdir(folder);
}

int main(int argc, char **argv)
{
    /* GLib's own isolation of folders leaks. */
    g_autofree char *state = g_dir_make_tmp("batten-test-XXXXXX", NULL);
    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/drafts/holders-keep-apart", &(GTestFunc){test_holders_keep_apart}, run_and_tidy);
    g_test_add_data_func("/drafts/a-kill-leaves-an-orphan", &(GTestFunc){test_a_kill_leaves_an_orphan},
                         run_and_tidy);
    g_test_add_data_func("/drafts/what-earlier-runs-left", &(GTestFunc){test_what_earlier_runs_left},
                         run_and_tidy);
    g_test_add_data_func("/drafts/stamps", &(GTestFunc){test_stamps}, run_and_tidy);
    int status = g_test_run();
    g_rmdir(state);
    return status;
}
