/* The models that the welcome page offers. */
#include "cli/program.h"

static void test_all_build(void)
{
    g_autoptr(GDir) folder = g_dir_open(BT_EXAMPLES_PATH, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".batten"))
            continue;
        count++;
        g_autofree char *render =
            g_strdup_printf("render '%s/%s' -o a.png --size 16x9 --samples 1", BT_EXAMPLES_PATH, name);
        bt_test_run(render);
        g_autofree char *arguments = g_strdup_printf("info '%s/%s' --json", BT_EXAMPLES_PATH, name);
        g_autoptr(json_t) info = bt_test_json(arguments);
        g_assert_cmpuint(json_array_size(json_object_get(info, "bbox")), ==, 2);
    }
    g_assert_cmpint(count, >, 0);
}

static double figure_in(const char *report, const char *name)
{
    const char *line = strstr(report, name);
    g_assert_nonnull(line);
    return g_ascii_strtod(strchr(line, ':') + 1, NULL);
}

static void expect_nothing_to_mend(const char *path)
{
    static const char *const repairs[] = {
        "Total disconnected facets", "Degenerate facets", "Edges fixed",  "Facets removed", "Facets added",
        "Facets reversed",           "Backwards edges",   "Normals fixed"};
    g_autofree char *convert = g_strdup_printf("convert '%s' a.stl", path);
    bt_test_run(convert);
    g_autofree char *report = NULL;
    g_assert_true(g_spawn_command_line_sync("admesh a.stl", &report, NULL, NULL, NULL));
    g_assert_cmpfloat(figure_in(report, "Number of parts"), ==, 1);
    for (guint i = 0; i < G_N_ELEMENTS(repairs); i++)
        g_assert_cmpfloat(figure_in(report, repairs[i]), ==, 0);

    g_autofree char *measure = g_strdup_printf("info '%s' --json", path);
    g_autoptr(json_t) info = bt_test_json(measure);
    double volume = json_number_value(json_object_get(info, "volume"));
    g_assert_cmpfloat_with_epsilon(figure_in(report, "Volume"), volume, 0.003 * volume);
}

static void test_solids_print_without_repair(void)
{
    g_autofree char *admesh = g_find_program_in_path("admesh");
    if (!admesh) {
        g_test_skip("ADMesh is not installed");
        return;
    }
    expect_nothing_to_mend(BT_EXAMPLES_PATH "/vase.batten");
    expect_nothing_to_mend(BT_EXAMPLES_PATH "/wing.batten");
    expect_nothing_to_mend(BT_EXAMPLES_PATH "/kayak.batten");
    /* The wing's sections have knots that nearly coincide, and off the axes its slivers round worse. */
    bt_test_run("run '" BT_EXAMPLES_PATH "/wing.batten' -o turned.batten"
                " -e 'rotate objects=root,middle,outer,bend,tip,wing,ends angle=33 axis=1,2,3'");
    expect_nothing_to_mend("turned.batten");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/examples/all-build", test_all_build);
    bt_test_add_in_folder("/examples/solids-print-without-repair", test_solids_print_without_repair);
    return g_test_run();
}
