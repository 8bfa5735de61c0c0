#include "formats/foreign.h"
#include "geom/closest.h"
#include "geom/corners.h"

/* Here a space stands for a line's end. */
#define SECTION(name, body) "0 SECTION 2 " name " " body "0 ENDSEC "
#define ENTITIES(body) SECTION("ENTITIES", body) "0 EOF"

static BtOpened open_dxf(const char *words)
{
    g_autoptr(GString) text = g_string_new(words);
    g_string_replace(text, " ", " \r\n ", 0);
    return bt_test_open("a.dxf", text->str);
}

static void test_closed_is_not_periodic(void)
{
    g_auto(BtOpened) opened = open_dxf(ENTITIES("0 SPLINE 70 1025 71 3 40 0 40 0 40 0 40 0 40 1 40 2 40 2 40 "
                                                "2 40 2 10 0 20 0 10 3 20 0 10 3 20 3 10 0 20 3 10 0 20 0 "));
    const BtCurve *curve = bt_opened_shape(&opened, "curve1")->curve;
    bt_assert_near(bt_curve_point(curve, 1), bt_vec3(2.25, 2.25, 0), 1e-12);
    bt_assert_close(bt_curve_turn(curve, 0), G_PI / 2);
}

static void test_periodic_forms(void)
{
#define SQUARE "10 0 20 0 10 8 20 0 10 8 20 8 10 0 20 8 "
    static const char *const forms[] = {
        ENTITIES("0 SPLINE 70 3 71 2 40 -2 40 -1 40 0 40 1 40 2 40 3 40 4 40 5 40 6 " SQUARE
                 "10 0 20 0 10 8 20 0 "),
        ENTITIES("0 SPLINE 70 3 71 2 40 -2 40 -1 40 0 40 1 40 2 40 3 40 4 40 5 40 6 " SQUARE),
        ENTITIES("0 SPLINE 70 3 71 2 40 0 40 1 40 2 40 3 40 4 " SQUARE),
    };
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_auto(BtOpened) opened = open_dxf(forms[i]);
        g_assert_true(bt_opened_shape(&opened, "curve1")->curve->basis.periodic);
        bt_assert_near(bt_curve_point(bt_opened_shape(&opened, "curve1")->curve, 0.5), bt_vec3(7, 1, 0),
                       1e-12);
    }
}

static void test_fit_points(void)
{
    g_auto(BtOpened) opened = open_dxf(ENTITIES("0 SPLINE 11 0 21 0 11 3 21 4 11 6 21 0 0 SPLINE 12 0 22 1 "
                                                "11 0 21 0 11 1 21 4 11 6 21 5 11 9 21 0 "));
    const BtCurve *loose = bt_opened_shape(&opened, "curve1")->curve,
                  *led = bt_opened_shape(&opened, "curve2")->curve;
    bt_assert_near(bt_curve_point(loose, 5), bt_vec3(3, 4, 0), 1e-12);
    bt_assert_near(bt_curve_end(loose), bt_vec3(6, 0, 0), 0);
    g_assert_cmpfloat(bt_curve_curvature(loose, 0), <, 1e-12);
    bt_assert_near(bt_curve_tangent(led, 0), bt_vec3(0, 1, 0), 1e-12);
    g_assert_cmpfloat(bt_curve_closest(led, bt_vec3(1, 4, 0)).distance +
                          bt_curve_closest(led, bt_vec3(6, 5, 0)).distance,
                      <, 1e-8);
}

static void test_entities(void)
{
    const struct {
        const char *text;
        double length;
        BtVec3 low;
    } cases[] = {
        {ENTITIES("0 ARC 10 5 20 0 40 2 50 270 51 90 230 -1 "), 2 * G_PI, {-7, -2, 0}},
        {ENTITIES("0 circle 10 0 20 0 30 3 40 1 210 1 220 0 230 0 "), 2 * G_PI, {3, -1, -1}},
        {ENTITIES("0 ELLIPSE 11 0 21 2 40 1 41 0 42 6.28319 "), 4 * G_PI, {-2, -2, 0}},
        {ENTITIES("0 LWPOLYLINE 70 1 38 7 10 0 20 0 42 1 10 4 20 0 "), 4 + 2 * G_PI, {0, -2, 7}},
        {ENTITIES(
             "0 POLYLINE 0 VERTEX 10 0 20 0 42 -1 0 VERTEX 10 9 20 9 70 16 0 VERTEX 10 0 20 4 0 SEQEND "),
         2 * G_PI,
         {-2, 0, 0}},
        {SECTION("BLOCKS", "0 BLOCK 2 b 10 1 0 LINE 10 1 11 2 0 ENDBLK ")
             ENTITIES("0 INSERT 2 B 10 5 41 -3 43 0 50 90 70 2 71 3 44 10 45 1 "),
         18,
         {3, -3, 0}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(BtOpened) opened = open_dxf(cases[i].text);
        bt_assert_close(opened.length, cases[i].length);
        bt_assert_near(opened.box.min, cases[i].low, 1e-8);
        g_assert_cmpstr(opened.report, ==, "");
    }
}

static void test_units_layers_and_reports(void)
{
    g_auto(BtOpened) opened =
        open_dxf(SECTION("HEADER", "9 $DWGCODEPAGE 3 ANSI_936 9 $INSUNITS 70 10 ")
                     SECTION("TABLES", "0 LAYER 2 off 62 -7 ")
                         ENTITIES("0 LINE 8 \xB4\xAC\\U+4F53 11 2 0 LINE 8 OFF 11 5 0 LINE 11 x 0 MTEXT 0 "
                                  "POLYLINE 70 64 0 LINE 67 1 11 1 "));
    g_assert_cmpint(opened.scene->document->units, ==, BT_UNITS_FT);
    bt_assert_near(bt_curve_end(bt_opened_shape(&opened, "船体")->curve), bt_vec3(6, 0, 0), 1e-12);
    g_assert_true(bt_scene_find(opened.scene, "OFF")->hidden);
    bt_assert_reported(opened, "LINE: group 11 holds no usable number");
    bt_assert_reported(opened, "1 × MTEXT");
    bt_assert_reported(opened, "polygon mesh");
    bt_assert_reported(opened, "paper space");
    bt_test_refuse_file("a.dxf", "AutoCAD Binary DXF\r\n", "binary");
    bt_test_refuse_file("a.dxf", "0\nSECTION\nhello\n", "line 3");
    bt_test_refuse_file(
        "a.dxf",
        "0\nBLOCK\n2\nb\n0\nENDBLK\n0\nSECTION\n2\nENTITIES\n0\nINSERT\n2\nb\n70\n30000\n71\n30000\n",
        "limit");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dxf/closed-is-not-periodic", test_closed_is_not_periodic);
    g_test_add_func("/dxf/periodic-forms", test_periodic_forms);
    g_test_add_func("/dxf/fit-points", test_fit_points);
    g_test_add_func("/dxf/entities", test_entities);
    g_test_add_func("/dxf/units-layers-and-reports", test_units_layers_and_reports);
    return g_test_run();
}
