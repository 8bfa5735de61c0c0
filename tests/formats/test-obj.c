#include "formats/foreign.h"
#include "geom/conic.h"

static void test_curves(void)
{
    g_auto(BtOpened) opened = bt_test_open(
        "a.obj", "v 2 0 0\r\nv 2 2 0 0.70710678118654757\r\nv 0 2 0 # end\r\ng quarter\r\ncstype rat "
                 "bezier\r\ndeg 2\r\ncurv 0 1 -3 \\\r\n -2 -1\r\nparm u 0 1\r\n"
                 "o half\ncstype bspline\ndeg 1\ncurv 9 0.5 1 2\nparm u 0 0 1 1\nend\nf 1 2 3\nf 1/1 2/2 "
                 "3/3\ncurv 0 1 1 7\nparm u 0 0 1 1");
    bt_assert_close(opened.length, G_PI + 1);
    bt_assert_near(bt_opened_shape(&opened, "half")->curve->points[0], bt_vec3(2, 2, 0), 1e-12);
    bt_assert_reported(opened, "2 × face of a polygon mesh (the first at line 16)");
    bt_assert_reported(opened, "curv: a vertex is missing");
    bt_test_refuse_file("a.obj", "v 0 0 0\nf 1 1 1\n", "holds 1 × face of a polygon mesh");
}

static void test_a_hole_without_a_trim(void)
{
    g_auto(BtOpened) opened = bt_test_open(
        "a.obj",
        "vp .25 .25\nvp .75 .25\nvp .25 .75\ncstype bspline\ndeg 1\ncurv2 1 2 3 1\nparm u 0 0 1 2 3 3\nend\n"
        "v 0 0 0\nv 4 0 0\nv 0 2 0\nv 4 2 0\ndeg 1 1\nsurf 0 0 0 0 1 2 3 4\nparm u 0 0 1 1\nparm v 0 0 1 "
        "1\nhole 3 0 -1\nend\n");
    bt_assert_close(opened.area, 7);
    bt_assert_near(bt_surface_point(bt_opened_shape(&opened, "surface1")->surface, 1, 0), bt_vec3(4, 0, 0),
                   0);
}

static void test_knots_that_repeat_too_often(void)
{
    g_auto(BtOpened) opened = bt_test_open(
        "a.obj",
        "v 0 0 0\nv 3 0 0\nv 3 4 0\ncstype bspline\ndeg 1\ncurv 0 2 1 1 2 2 3\nparm u 0 0 0 1 1 2 2\n");
    bt_assert_close(opened.length, 7);
    g_assert_cmpstr(opened.report, ==, "");
}

static void test_a_long_loop_in_any_order(void)
{
    enum {
        COUNT = 2500,
        STRIDE = 1013
    };
    g_autoptr(GString) text = g_string_new("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\ncstype bezier\ndeg 1 1\n");
    for (int i = 0; i < COUNT; i++) {
        BtVec2 way = bt_direction_at(360.0 * i / COUNT);
        g_string_append_printf(text, "vp %s %s\n", bt_number_text(0.5 + 0.4 * way.x).text,
                               bt_number_text(0.5 + 0.4 * way.y).text);
    }
    for (int i = 0; i < COUNT; i++)
        g_string_append_printf(text, "curv2 %d %d\nparm u 0 1\nend\n", i + 1, (i + 1) % COUNT + 1);
    g_string_append(text, "surf 0 1 0 1 1 2 3 4\nparm u 0 1\nparm v 0 1\ntrim");
    for (int i = 0; i < COUNT; i++)
        g_string_append_printf(text, " 0 1 %d", i * STRIDE % COUNT + 1);
    g_auto(BtOpened) opened = bt_test_open("a.obj", text->str);
    bt_assert_close(opened.area, 0.08 * COUNT * sin(2 * G_PI / COUNT));
    g_assert_cmpstr(opened.report, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/obj/curves", test_curves);
    g_test_add_func("/obj/a-hole-without-a-trim", test_a_hole_without_a_trim);
    g_test_add_func("/obj/knots-that-repeat-too-often", test_knots_that_repeat_too_often);
    g_test_add_func("/obj/a-long-loop-in-any-order", test_a_long_loop_in_any_order);
    return g_test_run();
}
