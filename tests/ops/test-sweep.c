#include "ops/built.h"

#include "geom/measure.h"
#include "geom/random-splines.h"
#include "geom/sweep.h"

#define DISC "circle id=disc center=0,0,0 radius=0.5\n"

static double deviation_of(const BtScene *scene)
{
    return bt_test_shape(scene, "it")->deviation;
}

static void test_lines_and_arcs_are_exact(void)
{
    g_autoptr(BtScene) scene = bt_test_build("circle id=rail center=0,0,0 radius=3\n"
                                             "circle id=ring center=1.8,-2.4,0 radius=1 normal=4,3,0\n"
                                             "sweep id=it profile=ring rail=rail");
    built_expect_volume(scene, "it", 6 * G_PI * G_PI, 1e-8);
    g_assert_cmpfloat(deviation_of(scene), ==, 0);
    g_assert_cmpint(bt_surface_n_points(bt_test_shape(scene, "it")->surface), ==, 81);

    /* The profile is at the far end of this rail. */
    bt_test_apply(&scene, DISC "curve id=line degree=1 points=[[0,0,6],[0,0,0]]\n"
                               "set objects=it profile=disc rail=line scale=0");
    built_expect_volume(scene, "it", G_PI / 2, 1e-8);
    bt_assert_near(built_point(scene, "it", 0.3, 1), bt_vec3(0, 0, 6), 1e-15);
    g_assert_cmpfloat(deviation_of(scene), ==, 0);
}

static void test_tube_keeps_its_tolerance(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        DISC "curve id=rail degree=3 points=[[1,2,3],[1,2,3],[9,0,4],[9,9,0],[0,9,9],[0,0,15]]\n"
             "sweep id=it profile=disc rail=rail place=true");
    const BtCurve *rail = bt_test_shape(scene, "rail")->curve;
    for (int round = 0; round < 2; round++) {
        g_assert_cmpfloat(deviation_of(scene), >, 0);
        g_assert_cmpfloat(deviation_of(scene), <=, round ? 1e-7 : 1.2e-4);
        for (int i = 0; i < BUILT_SAMPLES; i++) {
            BtVec3 spoke =
                bt_vec3_sub(built_sample(scene, "it", i), bt_curve_point(rail, built_fractions(i).y));
            g_assert_cmpfloat_with_epsilon(bt_vec3_length(spoke), 0.5, deviation_of(scene));
            g_assert_cmpfloat_with_epsilon(bt_vec3_dot(spoke, bt_curve_tangent(rail, built_fractions(i).y)),
                                           0, deviation_of(scene));
        }
        bt_test_apply(&scene, "set objects=it tolerance=1e-7");
    }
}

/* Against Frenet's frame, one that does not twist turns back by the torsion, c / (r² + c²), per length. */
static void test_no_twist_along_a_helix(void)
{
    g_autoptr(GString) lines = g_string_new("interpolate id=rail degree=7 points=[");
    for (int i = 0; i <= 48; i++)
        g_string_append_printf(lines, "%s[%.17g,%.17g,%.17g]", i ? "," : "", 4 * cos(G_PI * i / 24),
                               4 * sin(G_PI * i / 24), 3 * G_PI * i / 24);
    g_string_append(lines, "]\ncurve id=spoke degree=1 points=[[4,0,0],[3,0,0]]\n"
                           "sweep id=it profile=spoke rail=rail tolerance=1e-6");
    g_autoptr(BtScene) scene = bt_test_build(lines->str);
    double angle = -3.0 / 25 * 5 * 2 * G_PI;
    BtVec3 expected = bt_vec3(-cos(angle), -0.6 * sin(angle), 0.8 * sin(angle));
    bt_assert_near(bt_vec3_sub(built_point(scene, "it", 1, 1), built_point(scene, "it", 0, 1)), expected,
                   1e-5);
}

static void test_twist_on_request(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=rail degree=1 points=[[0,0,0],[0,0,8]]\n"
                                             "curve id=spoke degree=1 points=[[0,0,2],[1,0,2]]\n"
                                             "sweep id=it profile=spoke rail=rail twist=360");
    for (int i = 0; i <= 10; i++) {
        double angle = 2 * G_PI * (i / 10.0 - 0.25);
        bt_assert_near(built_point(scene, "it", 1, i / 10.0), bt_vec3(cos(angle), sin(angle), 0.8 * i), 1e-4);
    }
}

static void test_closed_rail_closes(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=square degree=1 periodic=true points=[[-0.3,-0.3],[0.3,-0.3],[0.3,0.3],[-0.3,0.3]]\n"
        "curve id=rail degree=3 periodic=true "
        "points=[[9,0,0],[5,8,7],[-4,9,-3],[-9,0,1],[-3,-7,8],[4,-9,-6]]\n"
        "sweep id=it profile=square rail=rail place=true");
    g_assert_true(bt_test_shape(scene, "it")->surface->basis[BT_V].periodic);
    built_expect_volume(scene, "it", 0.36 * bt_curve_length(bt_test_shape(scene, "rail")->curve), 1e-4);
}

static void test_corners_are_mitred(void)
{
    for (int periodic = 0; periodic < 2; periodic++) {
        g_autofree char *lines = g_strdup_printf(
            "curve id=rail degree=1 points=[[0,0],[8,0],[8,0],[8,6]%s\n"
            "circle id=ring center=0,0,0 radius=0.5 normal=1,0,0\nsweep id=it profile=ring rail=rail",
            periodic ? "] periodic=true" : ",[0,0]]");
        g_autoptr(BtScene) scene = bt_test_build(lines);
        built_expect_volume(scene, "it", 24 * G_PI / 4, 1e-8);
        g_assert_cmpfloat(deviation_of(scene), ==, 0);
    }
}

static void test_two_rails(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=a degree=2 points=[[0,-1,0],[5,-4,1],[10,0,0]]\n"
        "curve id=b degree=3 points=[[10,0,0],[8,2,0],[5,3,1],[2,2,0],[0,1,0]]\n"
        "curve id=rib degree=2 points=[[0,1,0],[0,0,-3],[0,-1,0]]\nbirail id=it profile=rib rails=a,b");
    g_assert_cmpfloat(built_miss(scene, "it", "a") + built_miss(scene, "it", "b"), <, 1e-7);
    g_assert_cmpfloat(built_miss(scene, "it", "rib"), <, 1e-7);
    bt_assert_near(built_point(scene, "it", 0.4, 1), bt_vec3(10, 0, 0), 1e-13);

    /* This one joins the rails at unlike parameters. */
    bt_test_apply(&scene, "curve id=mid degree=2 points=[[4,-2.28,0.48],[5,0,-3],[5,2.5,0.5]]\n"
                          "set objects=it profile=mid");
    g_assert_cmpfloat(built_miss(scene, "it", "a") + built_miss(scene, "it", "b"), <, 1e-7);
    g_assert_cmpfloat(built_miss(scene, "it", "mid"), <=, deviation_of(scene));
}

static void test_closed_profile_on_two_rails(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "circle id=outer center=0,0,0 radius=4\narc id=inner center=0,0,0 radius=2 start=17 angle=-360\n"
        "circle id=ring center=1.8,-2.4,0 radius=1 normal=4,3,0\nbirail id=it profile=ring "
        "rails=outer,inner");
    built_expect_volume(scene, "it", 6 * G_PI * G_PI, 1e-6);
    bt_test_apply(&scene, DISC "curve id=a degree=1 points=[[0.5,0,0],[1,0,3]]\n"
                               "curve id=b degree=1 points=[[-1,0,3],[-0.5,0,0]]\n"
                               "set objects=it profile=disc rails=a,b");
    built_expect_volume(scene, "it", 1.75 * G_PI - G_PI, 1e-8);
    g_assert_cmpfloat(deviation_of(scene), ==, 0);
}

static void test_two_rails_with_corners(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=a degree=1 points=[[0,-1,0],[5,-1,0],[8,-2,4]]\n"
        "curve id=b degree=1 points=[[0,1,0],[5,1,0],[8,2,4]] knots=0,0,1,4,4\n"
        "curve id=rib degree=1 points=[[0,1,0],[0,0,1],[0,-1,0]]\nbirail id=it profile=rib rails=a,b");
    /* The rib leans back by the mean of the rails' directions before and after their corners. */
    double lean = atan2(4, sqrt(26) + 3);
    bt_assert_near(built_point(scene, "it", 0.5, 0.5), bt_vec3(5 - sin(lean), 0, cos(lean)), 1e-12);
}

static void test_nothing_to_sweep(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        DISC "curve id=dot degree=1 points=[[1,0],[1,0]]\ncurve id=up degree=1 points=[[0,0,0],[0,0,2]]\n"
             "curve id=back degree=1 points=[[0,0,0],[0,0,2],[0,0,1]]\n"
             "curve id=cusp degree=3 points=[[0,0,0],[3,0,3],[0,0,3],[3,0,0]]");
    built_expect_failure(scene, "sweep id=it profile=dot rail=up", "profile has no length");
    built_expect_failure(scene, "sweep id=it profile=disc rail=dot", "rail has no length");
    built_expect_failure(scene, "sweep id=it profile=disc rail=back", "doubles back");
    built_expect_failure(scene, "sweep id=it profile=disc rail=cusp", "doubles back");
    built_expect_failure(scene, "sweep id=it profile=up rail=up", "no area");
    built_expect_failure(scene, "birail id=it profile=disc rails=up", "at least 2");
    built_expect_failure(scene, "birail id=it profile=disc rails=up,dot", "no length");
    built_expect_failure(scene, "birail id=it profile=disc rails=up,up", "two different points");
    built_expect_failure(scene, "birail id=it profile=up rails=up,back", "across its rails");
}

static void test_any_curves_give_a_surface_or_a_reason(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int round = 0; round < 24; round++) {
        g_autoptr(BtCurve) profile = random_curve(rand, 3);
        g_autoptr(BtCurve) a = random_curve(rand, 3);
        g_autoptr(BtCurve) b = random_curve(rand, 3);
        g_autoptr(GError) error = NULL;
        double deviation = 0;
        g_autoptr(BtSurface) surface =
            round % 2
                ? bt_surface_sweep(profile, a, (BtSweep){0, 1, round % 4 == 1, 0.01}, &deviation, &error)
                : bt_surface_birail(profile, (const BtCurve *[]){a, b}, 0.01, &deviation, &error);
        g_assert_true(!surface != !error);
        g_test_message("%d: %s", round, error ? error->message : "built");
        for (int i = 0; surface && i < bt_surface_n_points(surface); i++)
            g_assert_true(isfinite(bt_vec3_length(surface->points[i])));
        g_assert_cmpfloat(deviation, <=, 0.01);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/sweep/lines-and-arcs", test_lines_and_arcs_are_exact);
    g_test_add_func("/ops/sweep/tolerance", test_tube_keeps_its_tolerance);
    g_test_add_func("/ops/sweep/helix", test_no_twist_along_a_helix);
    g_test_add_func("/ops/sweep/twist", test_twist_on_request);
    g_test_add_func("/ops/sweep/closed-rail", test_closed_rail_closes);
    g_test_add_func("/ops/sweep/mitres", test_corners_are_mitred);
    g_test_add_func("/ops/sweep/two-rails", test_two_rails);
    g_test_add_func("/ops/sweep/closed-profile-on-two-rails", test_closed_profile_on_two_rails);
    g_test_add_func("/ops/sweep/two-rails-with-corners", test_two_rails_with_corners);
    g_test_add_func("/ops/sweep/nothing-to-sweep", test_nothing_to_sweep);
    g_test_add_func("/ops/sweep/any-curves", test_any_curves_give_a_surface_or_a_reason);
    return g_test_run();
}
