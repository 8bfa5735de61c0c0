#include "support/support.h"

#include <string.h>

/* One bicubic patch whose point (i, j) is (i, j, 0.5). */
#define ROW(i) #i " 0 0.5 " #i " 1 0.5 " #i " 2 0.5 " #i " 3 0.5\n"
#define POINTS(i) #i ",0,0.5\n" #i ",1,0.5\n" #i ",2,0.5\n" #i ",3,0.5\n"
#define NET ROW(0) ROW(1) ROW(2) ROW(3)
#define ROWS_BACKWARDS POINTS(3) POINTS(2) POINTS(1) POINTS(0)
#define INDICES "13,14,15,16,9,10,11,12,5,6,7,8,1,2,3,4\n"

#define SQUARE "0 0 0\n0 1.5 0\n1 0 0\n1 1.5 -2.25\n"

static BtLoaded *try_load(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return bt_formats_load_bytes("test.bpt", bytes, error);
}

/* `warning` is NULL if there should be none. */
static BtLoaded *load(const char *text, const char *warning)
{
    g_autoptr(GError) error = NULL;
    BtLoaded *loaded = try_load(text, &error);
    g_assert_no_error(error);
    g_assert_false(loaded->native);
    g_assert_cmpuint(loaded->warnings->len, ==, warning ? 1 : 0);
    if (warning) {
        g_assert_true(g_str_has_prefix(loaded->warnings->pdata[0], "test.bpt: "));
        g_assert_nonnull(strstr(loaded->warnings->pdata[0], warning));
    }
    return loaded;
}

static void test_layouts(void)
{
    static const char *const layouts[] = {
        "1\n3 3\n" POINTS(0) POINTS(1) POINTS(2) POINTS(3),
        "1\n" NET,
        "1\n" POINTS(0) POINTS(1) POINTS(2) POINTS(3),
        "1\n" INDICES "16\n" ROWS_BACKWARDS,
        "1\n" INDICES ROWS_BACKWARDS,
        "1\n12 13 14 15\n8 9 10 11\n4 5 6 7\n0 1 2 3\n16\n" ROWS_BACKWARDS,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autoptr(BtLoaded) loaded = load(layouts[i], NULL);
        g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
        g_assert_cmpint(scene->n_items, ==, 1);
        const BtResult *patch = bt_scene_find(scene, "patch1")->result;
        g_assert_cmpstr(patch->object->material, ==, "clay");
        bt_assert_near(bt_surface_point(patch->shapes[0].surface, 0.25, 0.5), bt_vec3(0.75, 1.5, 0.5), 1e-14);
    }
}

static void test_mixed_degrees(void)
{
    g_autoptr(BtLoaded) loaded = load("2\n1 1\n" SQUARE "1 3\n" ROW(0) ROW(1), NULL);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    const BtSurface *second = bt_scene_find(scene, "patch2")->result->shapes[0].surface;
    g_assert_cmpint(second->basis[BT_U].degree, ==, 1);
    g_assert_cmpint(second->basis[BT_V].degree, ==, 3);
    bt_assert_near(bt_surface_point(second, 0.25, 0.5), bt_vec3(0.25, 1.5, 0.5), 1e-14);
}

static void test_files_as_people_save_them(void)
{
    static const struct {
        const char *text, *warning;
    } cases[] = {
        {"\xEF\xBB\xBF"
         "1\r\n1 1\r\n0 0 0\r\n0 1.5 0\r\n1 0 0\r\n1 1.5 -2.25"},
        {"1\r1 1\r0 0 0\r0 1.5 0\r1 0 0\r1 1.5 -2.25\r"},
        {"\n 1 # patch\n\n1\t1 // bilinear\n# Gr\xF6\xDF"
         "e\n0 0 0\n-0 +1.5 0\n1. .0 0\n1 15E-1 -2.25\n\n"},
        {"1,,\n1,1,\n\"0\",\"0\",\"0\"\n0, 1.5, 0\n,,\n1,0,0\n1,1.5,-2.25\n"},
        {"1;;\n1;1;\n0;0;0\n0;1,5;0\n1;0;0\n1;1,5;-2,25\n"},
        {"1\n1 1\n0 0 0\n0 1,5 0\n1 0 0\n1 1,5 -2,25\n"},
        {"1\n1,1\n0,0,0 0,1.5,0\n1,0,0 1,1.5,-2.25\n"},
        {"1\n1 1\n0 0 0\n0 1.5 0\n1 0 0\n1 1.5 −2.25\n"},
        {"Square, version 2\n1\n1 1\n" SQUARE, "skipped 1 line of text, at line 1"},
        {"1\n1 1\nx y z\n" SQUARE "The end\n", "skipped 2 lines of text, the first at line 3"},
        {"1\n2 2\n" SQUARE, "line 2 gives numbers of points in place of degrees"},
    };
    g_autoptr(BtLoaded) clean = load("1\n1 1\n" SQUARE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BtLoaded) loaded = load(cases[i].text, cases[i].warning);
        g_assert_true(bt_document_equal(loaded->document, clean->document));
    }
}

static void test_more_patches_than_promised(void)
{
    g_autoptr(BtLoaded) loaded = load("1\n" NET NET, "but the file has 2; all were read");
    g_assert_cmpint(loaded->document->n_objects, ==, 2);
}

static void test_messages(void)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"Dear diary\n", "not a Bézier patch file"},
        {NET, "line 1: a Bézier patch file starts with the number of patches"},
        {"1\n", "ends after the number of patches"},
        {"1\n1 2 3 4 5\n", "line 2 should hold two degrees"},
        {"2000000000\n" NET, "number of patches as 2000000000, but the file has only 1"},
        {"1\n" NET ROW(4), "the last, patch 2, has 4"},
        {"1\n1 1\n" SQUARE "7\n", "line 7 has 1 number, but each point needs three"},
        {"1\n1 1\n" SQUARE "7 8 9\n", "line 2: patch 1 of degree 1 × 1 needs 4 points, but has 5"},
        {"2\n1 1\n" SQUARE "2 2\n" SQUARE, "line 7: patch 2 of degree 2 × 2 needs 9 points, but has 4"},
        {"1\n33 1\n" SQUARE, "line 2: the degrees of patch 1 must be whole numbers from 1 to 32"},
        {"1\r\n1 1\r\n0 O 0\r\n", "line 3: “O” is not a finite number"},
        {"1\n1 1\n#DIV/0!,0,0\n", "line 3: “#DIV/0!” is not a finite number"},
        {"1\n1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n", "its count of numbers is 15"},
        {"1\n1 1\n0 nan 0\n", "line 3: “nan” is not a finite number"},
        {"1\n1 1\n0 0 0\n0 1.5 0\n1,000 0 0\n1 1 0\n", "line 5 has a comma inside a number"},
        {"1\n1 1\n0 0 0 0 1 0 1 0 0 1 1 1e20\n", "patch 1 reaches past the largest coordinate"},
        {"1\n" INDICES, "ends before its vertices"},
        {"2\n" INDICES "1,2,3,4,5\n", "line 3 should have 16 indices"},
        {"1\n" INDICES "17\n" ROWS_BACKWARDS,
         "line 3 gives the number of vertices as 17, but the file has 16"},
        {"1\n" INDICES "4\n" POINTS(0), "line 2: there is no vertex 13; they run from 1 to 4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_load(cases[i].text, &error));
        bt_assert_message(error, cases[i].message);
    }

    static const char wide[] = {'1', 0, '\n', 0};
    g_autoptr(GBytes) bytes = g_bytes_new_static(wide, sizeof wide);
    g_autoptr(GError) error = NULL;
    g_assert_null(bt_formats_load_bytes("test.bpt", bytes, &error));
    bt_assert_message(error, "save it as UTF-8");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/patches/layouts", test_layouts);
    g_test_add_func("/patches/mixed-degrees", test_mixed_degrees);
    g_test_add_func("/patches/files-as-people-save-them", test_files_as_people_save_them);
    g_test_add_func("/patches/more-patches-than-promised", test_more_patches_than_promised);
    g_test_add_func("/patches/messages", test_messages);
    return g_test_run();
}
