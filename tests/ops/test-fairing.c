#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/distance.h"
#include "geom/measure.h"
#include "model/buoyancy.h"
#include "model/measures.h"
#include "ops/driver.h"
#include "support/support.h"

typedef BtVec3 PointMaker(GRand *rand, int index);

/* `head` ends with "points=". With `columns`, they are a grid. */
static BtScene *build_with_points(const char *head, PointMaker *maker, int count, int columns)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(83);
    g_autoptr(GString) line = g_string_new(head);
    for (int i = 0; i < count; i++) {
        BtVec3 point = maker(rand, i);
        g_string_append_printf(line, "%s[%.17g,%.17g,%.17g]",
                               i == 0                        ? (columns ? "[[" : "[")
                               : columns && i % columns == 0 ? "],["
                                                             : ",",
                               point.x, point.y, point.z);
    }
    return bt_test_build(g_string_append(line, columns ? "]]" : "]")->str);
}

static double variation_of(const BtCurve *curve)
{
    double sum = 0;
    for (int i = 1; i <= 4000; i++)
        sum += fabs(bt_curve_signed_curvature(curve, i / 4000.0, bt_vec3_axis(2)) -
                    bt_curve_signed_curvature(curve, (i - 1) / 4000.0, bt_vec3_axis(2)));
    return sum;
}

static BtVec3 noisy_sine(GRand *rand, int index)
{
    return bt_vec3(2.5 * index, 10 * sin(G_PI * index / 20) + g_rand_double_range(rand, -0.3, 0.3), 0);
}

static void test_noisy_sine(void)
{
    static const char *const heads[] = {
        "interpolate id=a points=", "curve id=a degree=3 points=", "curve id=a degree=2 points="};
    for (guint i = 0; i < G_N_ELEMENTS(heads); i++) {
        g_autoptr(BtScene) rough = build_with_points(heads[i], noisy_sine, 41, 0),
                           scene = bt_scene_ref(rough);
        bt_test_apply(&scene, "fair objects=a tolerance=0.5");
        const BtCurve *before = bt_test_shape(rough, "a")->curve, *after = bt_test_shape(scene, "a")->curve;
        g_test_message("variation %g to %g", variation_of(before), variation_of(after));
        g_assert_cmpfloat(variation_of(after), <, variation_of(before) / 5);
        g_assert_cmpfloat(bt_curve_distance(before, after), <=, 0.5);
        bt_assert_near(bt_curve_start(after), bt_curve_start(before), 0);
        bt_assert_near(bt_curve_end(after), bt_curve_end(before), 0);
    }
}

static void test_what_is_held(void)
{
    g_autoptr(BtScene) rough = build_with_points("curve id=a degree=3 points=", noisy_sine, 41, 0),
                       scene = bt_scene_ref(rough);
    bt_test_apply(&scene, "fair objects=a tolerance=1 strength=0.1 hold=tangent points=1,2,3,4");
    for (int i = 0; i < 41; i++)
        g_assert_true(bt_vec3_equal(bt_test_handle(scene, "a", i), bt_test_handle(rough, "a", i)) ==
                      (i < 2 || i > 4));
    g_assert_cmpfloat(bt_curve_distance(bt_test_shape(rough, "a")->curve, bt_test_shape(scene, "a")->curve),
                      <=, 0.1);

    bt_test_apply(
        &scene,
        "circle id=ring center=0,0,0 radius=5\nfair objects=ring tolerance=1\n"
        "curve id=path degree=3 points=[[0,0],[1,2],[3,3],[4,3],[7,3],[8,1],[9,0],[10,3],[12,5],[14,1]] "
        "knots=0,0,0,0,1,1,1,2,2,2,3,3,3,3\n"
        "fair objects=path tolerance=0.3");
    g_assert_true(bt_test_object(scene, "ring")->type == &bt_circle_type);
    const BtCurve *path = bt_test_shape(scene, "path")->curve;
    g_assert_false(bt_vec3_equal(path->points[4], bt_vec3(7, 3, 0)));
    g_assert_cmpfloat(bt_curve_turn(path, 1), <, BT_SMOOTH_ANGLE);
    bt_assert_near(path->points[6], bt_vec3(9, 0, 0), 0);
    bt_test_apply(&scene, "curve id=line degree=1 points=[[0,0],[1,1],[2,0]]");
    bt_test_refuse(scene, "fair objects=line tolerance=1", "no control point is free");
}

static BtVec3 noisy_dome(GRand *rand, int index)
{
    int row = index / 14, column = index % 14;
    bool is_inner = row % 13 != 0 && column % 13 != 0;
    return bt_vec3(10 * row, 10 * column,
                   10 * sin(G_PI * row / 13) * sin(G_PI * column / 13) +
                       is_inner * g_rand_double_range(rand, -0.5, 0.5));
}

static double roughness_of(const BtSurface *surface)
{
    double sum = 0;
    for (int i = 1; i <= 200; i++)
        for (int k = 1; k < 10; k++)
            sum += fabs(bt_surface_curvature(surface, i / 200.0, k / 10.0).mean -
                        bt_surface_curvature(surface, (i - 1) / 200.0, k / 10.0).mean);
    return sum;
}

static void test_surface(void)
{
    g_autoptr(BtScene) rough = build_with_points("surface id=a degree=3 points=", noisy_dome, 14 * 14, 14),
                       scene = bt_scene_ref(rough);
    bt_test_apply(&scene, "fair objects=a tolerance=0.5");
    const BtSurface *before = bt_test_shape(rough, "a")->surface, *after = bt_test_shape(scene, "a")->surface;
    g_test_message("roughness %g to %g", roughness_of(before), roughness_of(after));
    g_assert_cmpfloat(roughness_of(after), <, roughness_of(before) / 3);
    g_assert_cmpfloat(bt_net_distance(before, after), <=, 0.5);
    for (int i = 0; i < 14; i++)
        g_assert_true(bt_vec3_equal(after->points[i], before->points[i]) &&
                      bt_vec3_equal(after->points[14 * i + 13], before->points[14 * i + 13]));
}

static BtVec3 naca_0012(G_GNUC_UNUSED GRand *rand, int index)
{
    double x = 0.5 + 0.5 * cos(G_PI * index / 60),
           half = 0.6 * (0.2969 * sqrt(x) - x * (0.126 + x * (0.3516 - x * (0.2843 - 0.1015 * x))));
    return bt_vec3(x, index < 60 ? half : -half, 0);
}

static void test_airfoil(void)
{
    g_autoptr(BtScene) scene = build_with_points("interpolate id=foil points=", naca_0012, 121, 0);
    bt_test_apply(&scene, "fit objects=foil tolerance=1e-4");
    const BtCurve *fitted = bt_test_shape(scene, "foil-fit")->curve;
    g_test_message("%d points", fitted->basis.count);
    g_assert_cmpint(fitted->basis.count, <=, 17);
    for (int i = 0; i <= 120; i++)
        g_assert_cmpfloat(bt_curve_closest(fitted, naca_0012(NULL, i)).distance, <=, 1e-4);
    bt_test_apply(&scene,
                  "set objects=foil hidden=false\nclose objects=foil smooth=false\nface id=rib curves=foil");
    BtBox box = bt_curve_bounds(bt_test_shape(scene, "foil")->curve);
    g_assert_cmpfloat_with_epsilon(box.max.y - box.min.y, 0.12003, 1e-5);
    g_assert_cmpfloat_with_epsilon(bt_scene_measure(scene, NULL).area, 0.08221, 1e-5);
}

static BtVec3 gable(G_GNUC_UNUSED GRand *rand, int index)
{
    return bt_vec3(index, 0.02 * (index < 20 ? index * index : (40 - index) * (40 - index)), 0);
}

static BtVec3 scattered(GRand *rand, G_GNUC_UNUSED int index)
{
    double u = g_rand_double_range(rand, 0, 60), v = g_rand_double_range(rand, 0, 30);
    return bt_vec3(0.6 * u - 0.8 * v, 3 * sin(u / 10) * cos(v / 10), 0.8 * u + 0.6 * v);
}

static void test_corners_and_clouds(void)
{
    g_autoptr(BtScene) scene = build_with_points("points id=a points=", gable, 41, 0);
    bt_test_apply(&scene, "fit objects=a points=20 tolerance=0.05");
    const BtCurve *fitted = bt_test_shape(scene, "a-fit")->curve;
    g_assert_cmpint(fitted->basis.count, ==, 7);
    bt_assert_near(fitted->points[3], bt_vec3(20, 8, 0), 1e-9);

    g_autoptr(BtScene) cloud = build_with_points("points id=a points=", scattered, 600, 0);
    bt_test_apply(&cloud, "fit-surface objects=a tolerance=0.02");
    const BtSurface *sheet = bt_test_shape(cloud, "a-fit")->surface;
    g_assert_cmpint(bt_surface_n_points(sheet), <, 100);
    for (int i = 0; i < 600; i += 7)
        g_assert_cmpfloat(bt_surface_closest(sheet, bt_test_handle(cloud, "a", i)).distance, <=, 0.02);
    bt_test_apply(&cloud, "points id=b points=[[0,0],[1,1],[2,2]]");
    bt_test_refuse(cloud, "fit-surface objects=b tolerance=1", "do not spread");
}

#define WIGLEY \
    "surface id=half degree=2 " \
    "points=[[[-50,0,-6.25],[-50,0,-3.125],[-50,0,0]],[[0,0,-6.25],[0,10,-3.125],[0,10,0]],[[50,0,-6.25],[" \
    "50,0,-3.125],[50,0,0]]]"

static BtBuoyancy float_at(const BtScene *scene, double level)
{
    BtBuoyancy buoyancy;
    g_autoptr(GError) error = NULL;
    bt_scene_float(scene, level, &buoyancy, NULL, &error);
    g_assert_no_error(error);
    return buoyancy;
}

static void test_hull(void)
{
    g_autoptr(BtScene) scene = bt_test_build(WIGLEY);
    g_assert_cmpint(float_at(scene, 0).n_leaks, >, 0);
    bt_test_apply(&scene, "symmetry id=hull of=half");
    BtBuoyancy full = float_at(scene, 0);
    g_assert_cmpfloat_with_epsilon(full.solid.volume, 2777.778, 1e-3);
    bt_assert_near(full.solid.centroid, bt_vec3(0, 0, -6.25 * 3 / 8), 1e-6);
    g_assert_cmpfloat_with_epsilon(float_at(scene, -3.125).solid.volume, 2000.0 / 3 * 6.25 * 5 / 24, 1e-4);
    g_assert_cmpint(float_at(scene, 1).n_leaks, >, 0);
    g_assert_cmpfloat(float_at(scene, -7).solid.volume, ==, 0);

    g_autoptr(BtScene) ball = bt_test_build("sphere id=ball center=3,0,1 radius=2");
    BtBuoyancy cap = float_at(ball, 0);
    g_assert_cmpfloat_with_epsilon(cap.solid.volume, G_PI * 5 / 3, 1e-6);
    g_assert_cmpfloat_with_epsilon(cap.wetted_area, 4 * G_PI, 1e-6);
    bt_assert_near(cap.solid.centroid, bt_vec3(3, 0, 1 - 0.75 * 9 / 5), 1e-6);
}

static void test_sections(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("sphere id=ball center=0,0,0 radius=5\nsections id=s of=ball spacing=3 normal=1,2,2");
    const BtResult *result = bt_scene_find(scene, "s")->result;
    g_assert_cmpint(result->n_shapes, ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(bt_curve_length(result->shapes[i].curve), 2 * G_PI * (i == 1 ? 5 : 4),
                                       1e-5);

    bt_test_apply(&scene,
                  WIGLEY "\nsymmetry id=hull of=half\nsections id=water of=hull spacing=3.125 normal=0,0,1\n"
                         "trim id=top of=ball origin=0,0,0 normal=0,0,1\nsections id=arch of=top "
                         "origin=3,0,0 spacing=1 count=1");
    result = bt_scene_find(scene, "water")->result;
    g_assert_cmpint(result->n_shapes, ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(bt_curve_bounds(result->shapes[i].curve).max.y,
                                       5 * (1 - (2 - i) * (2 - i) / 4.0), 1e-6);
    g_assert_cmpfloat_with_epsilon(bt_curve_length(bt_test_shape(scene, "arch")->curve), 4 * G_PI, 1e-5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fairing/noisy-sine", test_noisy_sine);
    g_test_add_func("/fairing/what-is-held", test_what_is_held);
    g_test_add_func("/fairing/surface", test_surface);
    g_test_add_func("/fairing/airfoil", test_airfoil);
    g_test_add_func("/fairing/corners-and-clouds", test_corners_and_clouds);
    g_test_add_func("/fairing/hull", test_hull);
    g_test_add_func("/fairing/sections", test_sections);
    return g_test_run();
}
