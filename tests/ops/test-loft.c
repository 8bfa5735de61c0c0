#include "ops/built.h"

#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/loft.h"
#include "geom/net.h"
#include "geom/random-splines.h"

static void test_opposed_sections(void)
{
    for (int degrees = 0; degrees < 360; degrees += 30) {
        g_autofree char *lines = g_strdup_printf("circle id=a center=0,0,0 radius=2\n"
                                                 "arc id=b center=0,0,2 radius=1 start=%d angle=-360\n"
                                                 "loft id=it sections=a,b",
                                                 degrees);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        for (int i = 0; i <= 10; i++) {
            BtVec3 point = built_point(scene, "it", i / 10.0, 0.5);
            bt_assert_near(bt_vec3(hypot(point.x, point.y), 0, point.z), bt_vec3(1.5, 0, 1), 1e-13);
        }
        double cone_to_top_cap = G_PI * 2 / 3;
        built_expect_volume(scene, "it", 14.66077 - cone_to_top_cap, 1e-6);
        g_assert_cmpint(bt_test_shape(scene, "it")->surface->basis[BT_U].count, ==, 9);
    }
}

static void test_twist_is_kept_on_request(void)
{
    g_autoptr(BtScene) scene = bt_test_build("circle id=a center=0,0,0 radius=1\n"
                                             "arc id=b center=0,0,2 radius=1 start=90 angle=360\n"
                                             "loft id=it sections=a,b align=false");
    bt_assert_near(built_point(scene, "it", 0, 0.5), bt_vec3(0.5, 0.5, 1), 1e-14);
}

#define UNLIKE_RINGS \
    "circle id=a center=0,0,0 radius=2\n" \
    "curve id=b degree=3 periodic=true points=[[0,4,2],[3,1,2],[2,-3,2],[-3,-3,3],[-4,1,2]]\n" \
    "ellipse id=c center=1,0,5 radii=3,1 x-axis=1,1,0 normal=0,0.2,-1\n" \
    "interpolate id=d points=[[-2,0,8],[0,-1,8],[2,0,8],[0,3,8]] closed=true degree=2\n"

static void test_unlike_sections_stay_smooth(void)
{
    g_autoptr(BtScene) scene = bt_test_build(UNLIKE_RINGS "loft id=it sections=a,b,c,d");
    for (const char *id = "abcd"; *id; id++)
        g_assert_cmpfloat(built_miss(scene, "it", (char[]){*id, 0}), <, 1e-7);
    const BtSurface *surface = bt_test_shape(scene, "it")->surface;
    for (int j = 1; j < 10; j++) {
        g_autoptr(BtCurve) ring = bt_surface_isocurve(surface, BT_V, j / 10.0);
        for (int k = 0; k < bt_basis_n_knots(&ring->basis); k++)
            g_assert_cmpfloat(bt_curve_turn(ring, ring->basis.knots[k]), <, 1e-7);
        /* A twist would pinch it to under half of the narrowest section. */
        g_assert_cmpfloat(bt_curve_closest(ring, bt_box_center(ring->hull)).distance, >, 0.5);
    }
    g_assert_cmpfloat(built_volume(scene, "it"), >, 0);
}

static void test_corners_meet_corners(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=a degree=1 points=[[-2,-1,0],[2,-1,0],[2,1,0],[-2,1,0],[-2,-1,0]] knots=0,0,4,6,10,12,12\n"
        "curve id=b degree=1 periodic=true points=[[1,1,3],[1,0,3],[1,-1,3],[-1,-1,3],[-1,1,3]]\n"
        "loft id=it sections=a,b");
    double prismoid = 3 * (8 + 4 * 6 + 4) / 6.0, cone_to_top_cap = 4;
    built_expect_volume(scene, "it", prismoid - cone_to_top_cap, 1e-12);
}

static void test_open_sections_and_points(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=bow degree=1 points=[[-5,0,1],[-5,0,1]]\ncurve id=stern degree=1 points=[[6,0,1],[6,0,1]]\n"
        "curve id=a degree=2 points=[[-2,-1,1],[-2,0,-1],[-2,1,1]]\n"
        "arc id=b center=2,0,1 radius=1 normal=1,0,0 x-axis=0,1,0 angle=-180\n"
        "loft id=it sections=bow,a,a,b,stern");
    g_assert_cmpfloat(built_miss(scene, "it", "a") + built_miss(scene, "it", "b"), <, 1e-7);
    for (int i = 0; i <= 10; i++) {
        bt_assert_near(built_point(scene, "it", i / 10.0, 0), bt_vec3(-5, 0, 1), 0);
        bt_assert_near(built_point(scene, "it", i / 10.0, 1), bt_vec3(6, 0, 1), 0);
        g_assert_cmpfloat(built_point(scene, "it", 0, i / 10.0).y, <=, 0);
    }
}

static void test_closed_round_a_bend(void)
{
    for (int degree = 1; degree <= 3; degree++) {
        g_autofree char *lines = g_strdup_printf(
            "circle id=a center=4,0,0 radius=1 normal=0,1,0\ncircle id=b center=0,4,0 radius=1 normal=1,0,0\n"
            "circle id=c center=-4,0,0 radius=1 normal=0,1,0\ncircle id=d center=0,-4,0 radius=1 "
            "normal=1,0,0\n"
            "loft id=it sections=a,b,c,d,a closed=true degree=%d",
            degree);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        g_assert_true(bt_test_shape(scene, "it")->surface->basis[BT_V].periodic);
        g_assert_cmpfloat(built_miss(scene, "it", "c"), <, 1e-7);
        /* Pappus, with a square for the circle that the sections go round. */
        built_expect_volume(scene, "it", degree == 1 ? 16 * G_PI : 8 * G_PI * G_PI,
                            degree == 1 ? 1e-8 : 0.06);
    }
}

static void test_random_sections_are_kept(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int round = 0; round < 60; round++) {
        g_autoptr(GPtrArray) sections = bt_curves_new();
        for (int k = 0; k < 2; k++)
            g_ptr_array_add(sections, random_curve(rand, 4));
        g_autoptr(BtSurface) surface = bt_surface_loft(sections, (BtPassage){3}, true, NULL);
        g_assert_nonnull(surface);
        g_assert_true(bt_surface_check(
            surface->basis,
            (int[]){bt_basis_n_knots(&surface->basis[BT_U]), bt_basis_n_knots(&surface->basis[BT_V])},
            surface->weights, NULL));
        for (int k = 0; k < 2; k++) {
            const BtCurve *section = sections->pdata[k];
            g_autoptr(BtCurve) edge = bt_surface_isocurve(surface, BT_V, k);
            BtVec3 point = bt_curve_point(section, random_parameter(rand, &section->basis));
            g_assert_cmpfloat(bt_curve_closest(edge, point).distance, <, 1e-7);
            g_assert_cmpfloat(bt_curve_closest(section, bt_curve_point(edge, g_rand_double(rand))).distance,
                              <, 1e-7);
        }
    }
}

static void test_nothing_to_loft(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=p degree=1 points=[[1,0],[1,0]]\ncurve id=q degree=1 points=[[2,0],[2,0]]\n"
                      "curve id=a degree=1 points=[[4,0],[5,0]]\ncurve id=b degree=1 points=[[4,1],[5,1]]");
    built_expect_failure(scene, "loft id=it sections=a", "at least 2");
    built_expect_failure(scene, "loft id=it sections=p,q", "any length");
    built_expect_failure(scene, "loft id=it sections=a,a", "same place");
    built_expect_failure(scene, "loft id=it sections=p,a", "one line");
    built_expect_failure(scene, "loft id=it sections=a,b closed=true", "at least 3");
}

static void test_grid_surface(void)
{
    g_autoptr(BtScene) scene = bt_test_build("flat-grid-surface id=it count=5,3 size=8,4\n"
                                             "move-points objects=it points=7,9 by=0.3,0,2");
    bt_assert_near(bt_test_handle(scene, "it", 7), bt_vec3(0.3, 0, 2), 0);
    for (const char *const *line =
             (const char *const[]){"set objects=it degree=2,1", "set objects=it closed=true",
                                   "set objects=it degree=5", NULL};
         *line; line++) {
        bt_test_apply(&scene, *line);
        for (int i = 0; i < 15; i++)
            g_assert_cmpfloat(
                bt_surface_closest(bt_test_shape(scene, "it")->surface, bt_test_handle(scene, "it", i))
                    .distance,
                <, 1e-7);
    }
    bt_test_refuse(scene, "grid-surface points=[[[0,0],[1,0]]]", "at least 2 different");
    bt_test_refuse(scene, "grid-surface points=[[[0,0],[1,0]],[[0,0],[1,0]]]", "at least 2 different");
    bt_test_refuse(scene, "grid-surface points=[[[0,0],[1,0]],[[2,0],[3,0]]]", "one line");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/loft/opposed-sections", test_opposed_sections);
    g_test_add_func("/ops/loft/twist-on-request", test_twist_is_kept_on_request);
    g_test_add_func("/ops/loft/unlike-sections", test_unlike_sections_stay_smooth);
    g_test_add_func("/ops/loft/corners", test_corners_meet_corners);
    g_test_add_func("/ops/loft/open-sections-and-points", test_open_sections_and_points);
    g_test_add_func("/ops/loft/closed", test_closed_round_a_bend);
    g_test_add_func("/ops/loft/random-sections", test_random_sections_are_kept);
    g_test_add_func("/ops/loft/nothing-to-loft", test_nothing_to_loft);
    g_test_add_func("/ops/loft/grid-surface", test_grid_surface);
    return g_test_run();
}
