#include "cli/program.h"

static void expect_same_files(const char *a, const char *b)
{
    g_autoptr(GBytes) first = bt_test_read(a);
    g_assert_nonnull(first);
    bt_test_expect_file(b, g_bytes_get_data(first, NULL));
}

static void test_scripts_as_people_save_them(void)
{
    bt_test_run("run -o clean.batten -e 'group id=a' -e 'rename objects=a id=壶' -e 'hide objects=壶'"
                " -e 'rename objects=壶 id=c'");
    static const char *const scripts[] = {
        "rename objects=a id=壶\nhide objects=壶\n",
        "\xEF\xBB\xBFrename objects=a id=壶\r\n\r\n  # it's next\r\nhide objects=壶 # now",
        "rename objects=a id=壶\rhide objects=壶\r",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        bt_test_write("脚本.txt", scripts[i]);
        bt_test_run("run -e 'group id=a' --script=脚本.txt -e 'rename objects=壶 id=c' --output 模型.batten");
        expect_same_files("clean.batten", "模型.batten");
    }
}

static void test_failure_names_the_line_and_writes_nothing(void)
{
    bt_test_write("out.batten", "old");
    bt_test_write("steps.txt", "# Title\r\n\r\ngroup id=a\r\nhide objects=b\r\n");
    bt_test_fail("run -o out.batten --script steps.txt", 1,
                 "steps.txt: line 4: hide: there is no object “b”");
    bt_test_fail("run -o out.batten -e group -e 'sphere radius=-1'", 1, "operation 2: sphere: ");
    bt_test_fail("run -o out.batten --script none.txt", 1, "none.txt");
    bt_test_write("latin.txt", "group id=caf\xE9");
    bt_test_fail("run -o out.batten --script latin.txt", 1, "latin.txt: the script is not UTF-8");
    bt_test_fail("run -o out.batten -e 'sphere id=far center=1e15,0,0 radius=1e15'", 1, "object “far”");
    bt_test_fail("run -o no/folder.batten", 1, "no/folder.batten");
    bt_test_expect_file("out.batten", "old");
}

static void test_failed_construction_is_reported(void)
{
    bt_test_write(
        "a.batten",
        "{\"batten\": 1, \"objects\": [{\"id\": \"bowl\", \"type\": \"revolve\", \"profile\": \"dot\"},"
        "{\"id\": \"dot\", \"type\": \"curve\", \"degree\": 1, \"points\": [[1, 0], [1, 0]]}]}");
    const char *reason = "object “bowl”: its profile has no length";
    bt_test_fail("info a.batten", 1, reason);
    bt_test_fail("eval a.batten bowl 0 0", 1, "its profile has no length");
    bt_test_fail("render a.batten -o a.png", 1, reason);
    bt_test_fail("run a.batten -o b.batten -e 'group id=g'", 1, reason);
    g_assert_cmpint(bt_test_count_files(), ==, 1);
    bt_test_run("run a.batten -o b.batten -e 'move-points objects=dot points=1 by=0,0,1'");
}

static void test_edit_in_place_keeps_the_views(void)
{
    bt_test_write("a.batten", "{\"batten\": 1, \"camera\": {\"eye\": [1, 2, 3], \"target\": [0, 0, 0]}}");
    bt_test_run("convert a.batten before.batten");
    bt_test_run("run a.batten -o a.batten -e 'group id=g' -e 'delete objects=g'");
    expect_same_files("before.batten", "a.batten");
    g_autoptr(GBytes) bytes = bt_test_read("a.batten");
    g_assert_nonnull(strstr(g_bytes_get_data(bytes, NULL), "[1, 2, 3]"));
}

static void test_formats_keep_a_length(void)
{
    static const char *const outputs[] = {"a.igs", "a.dxf", "a.svg", "a.csv", "a.obj"};
    bt_test_run("run -o a.batten -e 'curve degree=1 points=[[0,0],[3,4]]'");
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autofree char *convert =
            g_strconcat("convert a.batten ", outputs[i], i == 4 ? " --as free-form" : "", NULL);
        g_autoptr(GSubprocess) process = bt_test_start(convert);
        g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
        g_autofree char *info = g_strconcat("info --json ", outputs[i], NULL), *output = bt_test_output(info);
        g_assert_cmpfloat_with_epsilon(
            g_ascii_strtod(strstr(output, "\"length\":") + strlen("\"length\":"), NULL), 5, 1e-9);
    }
}

static void test_convert(void)
{
    bt_test_write("square.BPT", "1\n1 1\n0 0 0\n0 2 0\n3 0 0\n3 2 0\n");
    bt_test_run("convert square.BPT square.Batten --tolerance=0.01");
    g_autoptr(json_t) info = bt_test_json("info square.Batten --json");
    g_assert_cmpfloat_with_epsilon(json_number_value(json_object_get(info, "area")), 6, 1e-6);
    bt_test_fail("convert square.BPT square.xyz", 1, "square.xyz");
    g_assert_cmpint(bt_test_count_files(), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/cli/run/failed-construction", test_failed_construction_is_reported);
    bt_test_add_in_folder("/cli/run/scripts-as-people-save-them", test_scripts_as_people_save_them);
    bt_test_add_in_folder("/cli/run/failure-names-the-line-and-writes-nothing",
                          test_failure_names_the_line_and_writes_nothing);
    bt_test_add_in_folder("/cli/run/edit-in-place-keeps-the-views", test_edit_in_place_keeps_the_views);
    bt_test_add_in_folder("/cli/run/convert", test_convert);
    bt_test_add_in_folder("/cli/run/formats-keep-a-length", test_formats_keep_a_length);
    return g_test_run();
}
