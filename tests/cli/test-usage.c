#include "cli/program.h"

static void test_help(void)
{
    g_autofree char *version = bt_test_output("--version");
    g_assert_cmpstr(version, ==, "batten-cli " BT_VERSION "\n");
    g_autofree char *overview = bt_test_output("--help");
    static const char *const commands[] = {"render", "info", "eval", "convert", "run", "ops"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *row = g_strdup_printf("\n  %s ", commands[i]);
        g_assert_nonnull(strstr(overview, row));
        g_autofree char *arguments = g_strconcat(commands[i], " --help", NULL);
        g_autofree char *help = bt_test_output(arguments);
        g_autofree char *example = g_strconcat(":\n  batten-cli ", commands[i], NULL);
        g_assert_nonnull(strstr(help, example));
    }
}

static void test_bad_usage_is_status_2(void)
{
    static const char *const cases[][2] = {
        {"", "Commands:"},
        {"paint", "no command “paint”"},
        {"info", "argument is missing"},
        {"info a.batten b.batten", "“b.batten” is one argument too many"},
        {"info a.batten --jsn", "no option “--jsn”"},
        {"eval a.batten a 0,5", "U must be a number"},
        {"eval a.batten a 0 nan", "V must be a number"},
        {"convert a.batten b.batten --tolerance -1", "greater than 0"},
        {"convert a.batten b.batten --tolerance", "--tolerance"},
        {"run -e group", "-o"},
        {"ops --json --markdown", "neither"},
        {"ops rotate --schema", "neither"},
        {"thumbnail a.batten a.png --size 64x64", "--size must be a whole number"},
        {"render a.batten", "-o"},
        {"render a.batten -o a.png --size 100", "--size must be WxH"},
        {"render a.batten -o a.png --size=0x10", "from 1 to 16384"},
        {"render a.batten -o a.png --samples 1.5", "--samples"},
        {"render a.batten -o a.png --threads -2", "--threads"},
        {"render a.batten -o a.png --engine pov", "trace, preview"},
        {"render a.batten -o a.png --region 0,0,0,0", "--region"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        bt_test_fail(cases[i][0], 2, cases[i][1]);
    g_assert_cmpint(bt_test_count_files(), ==, 0);
}

static void test_bad_input_is_status_1(void)
{
    bt_test_fail("info -- -missing.batten", 1, "-missing.batten");
    bt_test_write("broken.batten", "{\"batten\": 1,\n\"objects\": [");
    bt_test_fail("info broken.batten", 1, "broken.batten");
    bt_test_write("weight.batten",
                  "{\"batten\": 1, \"objects\": [{\"id\": \"壶\", \"type\": \"curve\", \"degree\": 1,"
                  "\"points\": [[0, 0], [1, 0]], \"weights\": [1, 0]}]}");
    bt_test_fail("render weight.batten -o a.png", 1, "weight.batten: object “壶”");
    bt_test_fail("ops rotat", 1, "did you mean “rotate”");
}

static void test_ops_lists_parameters(void)
{
    g_autoptr(json_t) all = bt_test_json("ops --json");
    g_autofree char *text = bt_test_output("ops");
    g_assert_cmpuint(json_array_size(all), >, 20);
    for (size_t i = 0; i < json_array_size(all); i++)
        g_assert_nonnull(strstr(text, json_string_value(json_object_get(json_array_get(all, i), "example"))));

    g_autoptr(json_t) rotate = bt_test_json("ops rotate --json");
    json_t *axis = json_array_get(json_object_get(rotate, "parameters"), 2);
    g_assert_cmpstr(json_string_value(json_object_get(axis, "name")), ==, "axis");
    g_autoptr(json_t) z = json_pack("[iii]", 0, 0, 1);
    g_assert_true(json_equal(json_object_get(axis, "default"), z));
    g_assert_true(json_is_false(json_object_get(axis, "required")));
}

static void test_reference_is_current(void)
{
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(BT_REFERENCE_PATH, &page, NULL, NULL));
    g_autofree char *fresh = bt_test_output("ops --markdown");
    if (!g_str_equal(page, fresh))
        g_test_fail_printf("Run: LC_ALL=C build-aux/run ops --markdown > docs/reference.md");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/cli/usage/help", test_help);
    bt_test_add_in_folder("/cli/usage/bad-usage-is-status-2", test_bad_usage_is_status_2);
    bt_test_add_in_folder("/cli/usage/bad-input-is-status-1", test_bad_input_is_status_1);
    bt_test_add_in_folder("/cli/usage/ops-lists-parameters", test_ops_lists_parameters);
    bt_test_add_in_folder("/cli/usage/reference-is-current", test_reference_is_current);
    return g_test_run();
}
