#include "support/support.h"
#include "tools/coordinates.h"

static const BtVec3 previous = {1, 2, 3};

static void test_forms(void)
{
    const struct {
        const char *text;
        BtPlane plane;
        BtVec3 place;
    } cases[] = {
        {"10,20", BT_PLANE_TOP, {10, 20, 0}},
        {"10, 20", BT_PLANE_FRONT, {10, 0, 20}},
        {"10,20", BT_PLANE_RIGHT, {0, 10, 20}},
        {"10,20,5", BT_PLANE_FRONT, {10, 20, 5}},
        {"1,500", BT_PLANE_TOP, {1, 500, 0}},
        {"@10,-1", BT_PLANE_FRONT, {11, 2, 2}},
        {"@0,0,.5", BT_PLANE_RIGHT, {1, 2, 3.5}},
        {"30<90", BT_PLANE_FRONT, {0, 0, 30}},
        {"@2<30", BT_PLANE_TOP, {1 + sqrt(3), 3, 3}},
        {"2<60,10", BT_PLANE_FRONT, {1, sqrt(3), 10}},
        {"4<45<30", BT_PLANE_TOP, {sqrt(6), sqrt(6), 2}},
        {"1in,(3+4)*2", BT_PLANE_TOP, {25.4, 14, 0}},
        {"1cm/2<pi/2rad", BT_PLANE_TOP, {0, 5, 0}},
        {"＠１０，５", BT_PLANE_TOP, {11, 7, 3}},
        {"3《180", BT_PLANE_TOP, {-3, 0, 0}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        BtVec3 place = {0};
        bt_coordinates_parse(cases[i].text, cases[i].plane, BT_UNITS_MM, &previous, &place, &error);
        g_assert_no_error(error);
        bt_assert_near(place, cases[i].place, 1e-14);
    }
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"10", "second number"},
        {"10,", "number is missing"},
        {"10<", "angle is missing"},
        {"1,5,2,5", "at most three"},
        {"1,2<3", "angle follows"},
        {"@1,2", "none yet"},
        {"1,2x", "“x”"},
        {"3<4mm", "“mm”"},
        {"1/0,2", "finite"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        BtVec3 place;
        g_assert_false(bt_coordinates_parse(cases[i][0], BT_PLANE_TOP, BT_UNITS_MM, NULL, &place, &error));
        bt_assert_message(error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coordinates/forms", test_forms);
    g_test_add_func("/coordinates/mistakes", test_mistakes);
    return g_test_run();
}
