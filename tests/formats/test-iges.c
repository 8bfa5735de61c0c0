#include "formats/foreign.h"
#include "formats/iges-text.h"
#include "geom/corners.h"

static BtOpened open_iges(const char *entities)
{
    g_autofree char *text = bt_test_iges_text(BT_TEST_IGES_GLOBAL, entities);
    return bt_test_open("a.igs", text);
}

static void test_curves(void)
{
    const struct {
        const char *entities;
        double length;
        BtVec3 high;
    } cases[] = {
        {"100,1.,0,0,2D0,0,0,-2;m3 124,1,0,0,5,0,1,0,0,0,0,1,0;", 3 * G_PI, {7, 2, 1}},
        {"110,0,0,0,3,0,0; 110,3,0,0,3,4,0; 102,2,1,3;", 7, {3, 4, 0}},
        {"104,1,0,1,0,0,-4,0,2,0,2,0;f1", 4 * G_PI, {2, 2, 0}},
        {"104,1,0,0,0,-1,0,0,0,0,1,1;f3", sqrt(5) / 2 + asinh(2) / 4, {1, 1, 0}},
        {"106,1,3,2,0,0,3,0,3,4;f63", 12, {3, 4, 2}},
        {"112,3,1,2,1,0,1,0,1,0,0,0,0,1,0,0,0,0,0,1,1,0,0,1,2,1,0,0,0,0,0;",
         sqrt(5) / 2 + asinh(2) / 4,
         {1, 1, 0}},
        {"126,1,1,0,0,1,0,0,0,4,4,1,1,0,0,0,8,0,0,1,3;", 4, {6, 0, 0}},
        {"110,0,0,0,1,0,0; 308,0,1Ha,1,1; 408,3,0,0,5,2; 408,3,9,0,0,;", 3, {10, 0, 5}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].entities);
        g_auto(BtOpened) opened = open_iges(cases[i].entities);
        bt_assert_close(opened.length, cases[i].length);
        bt_assert_near(opened.box.max, cases[i].high, 1e-8);
        g_assert_cmpstr(opened.report, ==, "");
    }
    g_auto(BtOpened) hyperbola = open_iges("104,1,0,-1,0,0,-1,0,1.25,-.75,1.25,.75;f2");
    bt_assert_near(bt_curve_middle(bt_opened_shape(&hyperbola, "curve1")->curve), bt_vec3(1, 0, 0), 1e-12);
}

#define Z_AXIS "110,0,0,0,0,0,1; "
#define FRAME "116,0,0,0; 123,0,0,1; "
#define SQUARE "128,1,1,1,1,0,0,1,0,0,0,0,1,1,0,0,1,1,1,1,1,1,0,0,0,4,0,0,0,4,0,4,4,0,0,1,0,1; "
#define ZEROS "0,0,0,0,0,0,0,0,0,0,0"

static void test_surfaces_and_faces(void)
{
    const struct {
        const char *entities;
        double area;
    } cases[] = {
        {"100,0,0,0,2,0,2,0; 108,0,0,1,0,1;f1", 4 * G_PI},
        {"114,3,1,1,1,0,2,0,3,0,1,0,0,0," ZEROS ",0,0,0,0,1," ZEROS ",0,0,0,0,0," ZEROS ";", 6},
        {"110,0,0,0,2,0,0; 110,2,3,0,0,3,0; 118,1,3,1,0;f1", 6},
        {"100,0,0,0,3,0,3,0; 116,0,0,4; 118,1,3,0,0;", 15 * G_PI},

        {Z_AXIS "110,2,0,0,2,0,5; 120,1,3,1,2.5;", 15},
        {Z_AXIS "110,2,0,0,2,0,5; 120,1,3,-5,5;", 100},
        {"100,0,0,0,2,0,-2,0; 122,1,2,0,5;", 10 * G_PI},
        {FRAME "196,1,2;", 16 * G_PI},
        {FRAME "198,1,3,5,1;", 20 * G_PI * G_PI},
        /* Only a hole, in (u, v); and members out of order and backwards, with a gap. */
        {SQUARE "100,0,.5,.5,.75,.5,.75,.5; 142,0,1,3,0,1; 144,1,0,1,0,5;", 16 - G_PI},
        {SQUARE
         "110,0,0,0,1,0,0; 110,0,1,0,0,1E-8,0; 110,0,1,0,1,0,0; 102,3,3,5,7; 142,0,1,9,0,1; 144,1,1,0,11;",
         8},
        /* A triangle in the height and the angle of a cylinder. */
        {Z_AXIS
         "110,2,0,0,2,0,5; 120,1,3,0,6.283185307; 106,1,3,0,0,1,1,1,0,4;f63 142,0,5,7,0,1; 144,5,1,0,9;",
         15},
        /* Curves in space only: a band with no seam, a cone round its apex, and a cap of a sphere. */
        {FRAME "192,1,3,2; 100,0,0,0,0,2,0,2; 100,5,0,0,2,0,2,0; 141,0,1,5,1,7,1,0; 141,0,1,5,1,9,2,0; "
               "143,0,5,2,11,13;",
         20 * G_PI},
        {FRAME "194,1,3,3,45; 100,0,0,0,3,0,3,0; 142,0,5,0,7,2; 144,5,1,0,9;", 9 * G_SQRT2 * G_PI},
        {FRAME "196,1,5; 100,3,0,0,4,0,4,0; 502,1,4,0,3; 504,1,7,9,1,9,1; 508,1,0,11,1,1,0; 510,5,1,1,13; "
               "514,1,15,1; 186,17,1,0;",
         20 * G_PI},
        {FRAME "196,1,5; 100,3,0,0,4,0,4,0; 502,1,4,0,3; 504,1,7,9,1,9,1; 508,1,0,11,1,0,0; 510,5,1,1,13;",
         80 * G_PI},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].entities);
        g_auto(BtOpened) opened = open_iges(cases[i].entities);
        bt_assert_close(opened.area, cases[i].area);
        g_assert_cmpfloat(opened.length, ==, 0);
        g_assert_cmpstr(opened.report, ==, "");
    }
}

static void test_header_names_and_reports(void)
{
    g_autofree char *text = bt_test_iges_text(
        "1H,,1H;,,30Hshort,,,32,38,6,308,15,,1.,3,4HINCH;",
        "110,0,0,0,2,0,0,0,1,3;c-5 406,1,4Ha,b;f15 314,100,0,20; 212,0; 126,900,3,0; 102,1,99;");
    g_auto(BtOpened) opened = bt_test_open("a.IGES", text);
    g_assert_cmpint(opened.scene->document->units, ==, BT_UNITS_IN);
    bt_assert_close(opened.length, 2);
    bt_assert_reported(opened, "wrong length of a string");
    bt_assert_reported(opened, "1 × text 212 (line 9)");
    bt_assert_reported(opened, "an entity 126 are damaged");
    bt_assert_reported(opened, "a curve is missing");

    g_auto(BtOpened) named = open_iges("110,0,0,0,2,0,0,0,1,3;c-5 406,1,3Ha,b;f15 314,100,0,20;");
    g_assert_cmpstr(bt_scene_find(named.scene, "a,b")->result->object->material, ==, "color-ff0033");
    g_autofree char *ring = bt_test_iges_text(";", "308,0,1Ha,1,3; 408,1; 408,1;"),
                    *notes = bt_test_iges_text(";", "212,0; 216,0;");
    bt_test_refuse_file("a.igs", ring, "nested deeper");
    bt_test_refuse_file("a.igs", notes, "holds 1 × text 212");
    bt_test_refuse_file("a.igs", "solid\n", "line 1");
    bt_test_refuse_file("a.stp", "ISO-10303-21;", "writes STEP but does not read it");
}

static void test_rulings_join_equal_lengths(void)
{
    g_auto(BtOpened) opened =
        open_iges("126,2,2,0,0,1,0,0,0,0,1,1,1,1,1,1,0,0,0,.1,0,0,2,0,0,0,1; 110,0,3,0,2,3,0; 118,1,3,0,0;");
    const BtSurface *surface = bt_opened_shape(&opened, "surface1")->surface;
    for (int k = 0; k <= 4; k++)
        bt_assert_near(
            bt_surface_point(surface, bt_interval_at(bt_basis_domain(&surface->basis[BT_U]), k / 4.0), 0),
            bt_vec3(k / 2.0, 0, 0), 1e-9);
}

static void test_a_lone_solid_has_the_name_of_its_file(void)
{
    g_auto(BtOpened) opened = open_iges(SQUARE SQUARE "514,2,1,1,3,1; 186,5,1,0;");
    g_assert_cmpint(opened.scene->n_items, ==, 3);
    g_assert_cmpstr(bt_scene_find(opened.scene, "surface2")->result->object->parent, ==, "a");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/iges/curves", test_curves);
    g_test_add_func("/iges/surfaces-and-faces", test_surfaces_and_faces);
    g_test_add_func("/iges/header-names-and-reports", test_header_names_and_reports);
    g_test_add_func("/iges/a-lone-solid-has-the-name-of-its-file",
                    test_a_lone_solid_has_the_name_of_its_file);
    g_test_add_func("/iges/rulings-join-equal-lengths", test_rulings_join_equal_lengths);
    return g_test_run();
}
