#include "ops/driver.h"

static void test_spellings_agree(void)
{
    g_autoptr(BtScene) clean = bt_test_build("curve id=a degree=1 points=[[0,0],[1,2]]");
    static const char *const lines[] = {
        "  curve\tid=a  degree=1 points=[[0,0],[1,2]]\r",
        "curve 'id=a' degree=\"1\" points='[[0, 0], [1, 2]]'",
        "curve points=[ [0, 0], [1, 2] ] id=a degree=1",
        "curve id=a degree=1 points=[[0,0],[1,2]] # it's a line",
        "curve id=a degree=1 points=[[0,0],[1,2]]\t# it's a line",
        "curve id=a degree=1 points=[[0,0],[1,2]] weights= #",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(BtScene) scene = bt_test_build(lines[i]);
        g_assert_true(bt_document_equal(scene->document, clean->document));
    }
}

static void test_names_stay_text(void)
{
    static const char *const ids[] = {"壶嘴", "a#1", "two words", "x=1", "007", "true"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autofree char *lines = g_strdup_printf("group id='%s'\nhide objects='%s'", ids[i], ids[i]);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        g_assert_true(bt_test_object(scene, ids[i])->hidden);
    }
}

static void test_blank_lines(void)
{
    g_assert_true(bt_line_is_blank(""));
    g_assert_true(bt_line_is_blank(" \t\r"));
    g_assert_true(bt_line_is_blank("  # group"));
    g_assert_false(bt_line_is_blank("group # one"));
}

static void test_mistakes_are_named(void)
{
    g_autoptr(BtScene) scene = bt_test_build("group id=a");
    bt_test_refuse(scene, "translte objects=a", "did you mean “translate”");
    bt_test_refuse(scene, "ROTATE objects=a", "did you mean “rotate”");
    bt_test_refuse(scene, "frobnicate", "“batten-cli ops” lists them");
    bt_test_refuse(scene, "translate objects=a to=1,2,3", "no key “to”; the keys are objects, by");
    bt_test_refuse(scene, "show-all objects=a", "takes no keys");
    bt_test_refuse(scene, "translate objects=a", "translate: “by” is missing");
    bt_test_refuse(scene, "translate objects=a by=1,2,3 by=1,2,3", "“by” is given twice");
    bt_test_refuse(scene, "translate a", "“a” is not of the form key=value");
    bt_test_refuse(scene, "set objects=a hidden", "“hidden” is not of the form key=value");
    bt_test_refuse(scene, "set objects=a fields=hidden=true", "no key “fields”");
    bt_test_refuse(scene, "hide objects=b", "there is no object “b”");
    bt_test_refuse(scene, "hide objects='a", "not closed");
    bt_test_refuse(scene, "# nothing", "names no operation");
    bt_test_refuse(scene, "hide objects=\xff", "UTF-8");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/line/spellings-agree", test_spellings_agree);
    g_test_add_func("/ops/line/names-stay-text", test_names_stay_text);
    g_test_add_func("/ops/line/blank-lines", test_blank_lines);
    g_test_add_func("/ops/line/mistakes-are-named", test_mistakes_are_named);
    return g_test_run();
}
