#include "geom/closest.h"
#include "geom/measure.h"
#include "model/nodes.h"
#include "ops/driver.h"

static const BtCurve *curve_of(const BtScene *scene, const char *id)
{
    return bt_test_shape(scene, id)->curve;
}

static BtVec3 point_at(const BtCurve *curve, double fraction)
{
    return bt_curve_point(curve, bt_interval_at(bt_basis_domain(&curve->basis), fraction));
}

static void assert_lies_on(const BtCurve *part, const BtCurve *whole, double tolerance)
{
    for (int i = 0; i <= 20; i++)
        g_assert_cmpfloat(bt_curve_closest(whole, point_at(part, i / 20.0)).distance, <=, tolerance);
}

static void test_circle(void)
{
    g_autoptr(BtScene) scene = bt_test_build("circle id=flat center=1,2,3 radius=5\n"
                                             "circle id=tilted center=1,2,3 radius=5 normal=1,2,2");
    bt_assert_near(point_at(curve_of(scene, "flat"), 0), bt_vec3(6, 2, 3), 0);
    bt_assert_near(point_at(curve_of(scene, "flat"), 0.25), bt_vec3(1, 7, 3), 0);
    const BtCurve *tilted = curve_of(scene, "tilted");
    bt_assert_near(point_at(tilted, 0), point_at(tilted, 1), 0);
    g_assert_cmpfloat_with_epsilon(bt_curve_length(tilted), 10 * G_PI, 1e-8);
    for (int i = 0; i < 37; i++) {
        BtVec3 spoke = bt_vec3_sub(point_at(tilted, i / 37.0), bt_vec3(1, 2, 3));
        bt_assert_near(bt_vec3_cross(spoke, bt_curve_tangent(tilted, i / 37.0)),
                       bt_vec3(5 / 3.0, 10 / 3.0, 10 / 3.0), 1e-13);
    }
    bt_test_refuse(scene, "circle center=0,0 radius=0", "greater than 0");
    bt_test_refuse(scene, "circle center=0,0 radius=1 normal=0,0,0", "normal");
}

static void test_arc(void)
{
    static const double angles[] = {1e-3, 30, 90, 91, 200, 360, -45, -270, -360};
    for (guint i = 0; i < G_N_ELEMENTS(angles); i++) {
        g_autofree char *line = g_strdup_printf("arc center=1,0 radius=2 start=20 angle=%g", angles[i]);
        g_autoptr(BtScene) scene = bt_test_build(line);
        const BtCurve *arc = curve_of(scene, "arc");
        for (int half = 0; half <= 2; half++) {
            double angle = bt_radians(20 + angles[i] * half / 2);
            bt_assert_near(point_at(arc, half / 2.0), bt_vec3(1 + 2 * cos(angle), 2 * sin(angle), 0), 1e-14);
        }
        g_assert_cmpfloat_with_epsilon(bt_curve_length(arc), 2 * bt_radians(fabs(angles[i])), 1e-8);
        bt_test_refuse(scene, "arc center=0,0 radius=1 angle=0", "cannot be 0");
        bt_test_refuse(scene, "arc center=0,0 radius=1 angle=361", "360");
    }
}

static void test_ellipse(void)
{
    g_autoptr(BtScene) scene = bt_test_build("ellipse center=0,0,0 radii=5,3 normal=0,-1,0 x-axis=0,7,1");
    /* The distances to the foci add up to the long axis. */
    for (int i = 0; i < 37; i++) {
        BtVec3 point = point_at(curve_of(scene, "ellipse"), i / 37.0);
        g_assert_cmpfloat_with_epsilon(bt_vec3_distance(point, bt_vec3(0, 0, 4)) +
                                           bt_vec3_distance(point, bt_vec3(0, 0, -4)),
                                       10, 1e-14);
        g_assert_cmpfloat(point.y, ==, 0);
    }
}

static void test_types_follow_transforms(void)
{
    const BtVec3 origin = {0, 0, 0};
    const struct {
        const char *line;
        BtAffine map;
    } moves[] = {
        {"rotate objects=a angle=30 axis=1,0,0", bt_affine_rotation(origin, bt_vec3(1, 0, 0), 30)},
        {"rotate objects=a angle=70 axis=1,2,3", bt_affine_rotation(origin, bt_vec3(1, 2, 3), 70)},
        {"mirror objects=a normal=0,1,1", bt_affine_reflection(origin, bt_vec3(0, 1, 1))},
        {"scale objects=a by=-2", bt_affine_scaling(origin, bt_vec3(-2, -2, -2))},
        {"scale objects=a by=1,2,3", bt_affine_scaling(origin, bt_vec3(1, 2, 3))},
    };
    static const char *const objects[] = {"circle id=a center=1,2,3 radius=2",
                                          "arc id=a center=1,2,3 radius=2 start=20 angle=100 normal=1,0,0",
                                          "arc id=a center=1,2,3 radius=2 angle=-100 x-axis=1,1,1",
                                          "ellipse id=a center=1,2,3 radii=4,1 normal=1,0,0",
                                          "interpolate id=a points=[[0,0],[1,2,1],[5,2],[6,0,3]]"};
    for (guint i = 0; i < G_N_ELEMENTS(objects); i++) {
        g_autoptr(BtScene) scene = bt_test_build(objects[i]);
        for (guint m = 0; m < G_N_ELEMENTS(moves); m++) {
            g_autoptr(BtCurve) expected = bt_curve_transform(curve_of(scene, "a"), &moves[m].map);
            bt_test_apply(&scene, moves[m].line);
            assert_lies_on(expected, curve_of(scene, "a"), 1e-7);
            assert_lies_on(curve_of(scene, "a"), expected, 1e-7);
        }
    }
}

static void test_interpolate(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("interpolate id=plain points=[[0,0],[4,0],[4,3],[0,3]] closed=true\n"
                      "interpolate id=repeat points=[[0,0],[4,0],[4,3],[0,3],[0,0]] closed=true\n"
                      "interpolate id=three points=[[0,0],[3,4],[6,0]]");
    for (int i = 0; i <= 16; i++) {
        double t = i / 16.0;
        bt_assert_near(point_at(curve_of(scene, "repeat"), t), point_at(curve_of(scene, "plain"), t), 0);
        bt_assert_near(point_at(curve_of(scene, "three"), t), bt_vec3(6 * t, 16 * t * (1 - t), 0), 1e-14);
    }
    bt_test_apply(&scene, "move-points objects=plain points=2 by=1,1,1");
    bt_assert_near(bt_test_handle(scene, "plain", 2), bt_vec3(5, 4, 1), 0);
    for (int i = 0; i < 4; i++)
        g_assert_cmpfloat(
            bt_curve_closest(curve_of(scene, "plain"), bt_test_handle(scene, "plain", i)).distance, <, 1e-9);
    bt_test_refuse(scene, "interpolate points=[[1,1],[1,1]]", "2 different points");
    bt_test_refuse(scene, "interpolate points=[[0,0],[1,1],[0,0]] closed=true", "3 if");
}

static void test_through_points_come_and_go(void)
{
    g_autoptr(BtScene) scene = bt_test_build("interpolate id=a points=[[0,0],[3,4],[6,0]]\n"
                                             "insert-point objects=a near=4.5,3,0");
    bt_assert_near(bt_test_handle(scene, "a", 2), bt_vec3(4.5, 3, 0), 1e-7);
    bt_test_apply(&scene, "delete-points objects=a points=2");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[3,4],[6,0]]");
}

static void test_outlines(void)
{
    g_autoptr(BtScene) scene = bt_test_build("line from=0,0 to=3,4\n"
                                             "polyline points=[[0,0],[4,0],[4,3],[0,0]] closed=true\n"
                                             "rectangle from=0.1,5,0.3 to=-2,5,0.7\n"
                                             "polygon center=1,1 radius=2 sides=4 start=90\n"
                                             "polygon id=hexagon center=0,0 radius=2 normal=1,1,1");
    g_assert_cmpfloat_with_epsilon(bt_curve_length(curve_of(scene, "line")), 5, 1e-9);
    g_assert_cmpfloat_with_epsilon(bt_curve_length(curve_of(scene, "polyline")), 12, 1e-9);
    g_assert_cmpfloat_with_epsilon(bt_curve_length(curve_of(scene, "hexagon")), 12, 1e-9);
    bt_test_expect_field(scene, "polyline", "points", "[[0,0],[4,0],[4,3]]");
    bt_test_expect_field(scene, "rectangle", "points", "[[0.1,5,0.3],[0.1,5,0.7],[-2,5,0.7],[-2,5,0.3]]");
    bt_test_expect_field(scene, "polygon", "points", "[[1,3],[-1,1],[1,-1],[3,1]]");
    bt_test_refuse(scene, "line from=1,1 to=1,1", "different ends");
    bt_test_refuse(scene, "polyline points=[[0,0],[1,1]] closed=true", "3 if");
    bt_test_refuse(scene, "rectangle from=0,0 to=4,3 plane=front", "width and a height");
    bt_test_refuse(scene, "polygon center=0,0 radius=1 sides=2", "from 3");
}

static void test_continuing_keeps_the_shape(void)
{
    static const char *const curves[] = {
        "degree=1",
        "degree=2 weights=1,3,0.5,2,9,0.2",
        "degree=3",
        "degree=3 knots=0,1,2,3,5,6,7,8,9,10",
        "degree=3 transform=2,0,0,1,0,1,1,0,0,0,1,4",
        "degree=5",
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(curves); i++) {
        bool first = i % 2;
        g_autofree char *line =
            g_strconcat("curve id=a points=[[0,0],[1,3],[4,3,1],[6,0],[7,2.5],[10,6]] ", curves[i / 2], NULL);
        g_autoptr(BtScene) scene = bt_test_build(line);
        g_autoptr(BtCurve) before = bt_curve_ref(curve_of(scene, "a"));
        bt_test_apply(&scene, first ? "continue-curve objects=a end=start points=[[-4,-3],[20,1,2]]"
                                    : "continue-curve objects=a points=[[14,8],[20,1,2]]");
        const BtCurve *after = curve_of(scene, "a");
        g_assert_cmpint(after->basis.count, ==, 8);
        assert_lies_on(before, after, 1e-9);
        bt_assert_near(point_at(after, !first), bt_vec3(20, 1, 2), 1e-13);
        bt_assert_near(point_at(after, first), point_at(before, first), 1e-13);
        /* Knots that all differ leave it as smooth at the joint as anywhere. */
        for (int k = after->basis.degree; k < after->basis.count; k++)
            g_assert_cmpfloat(after->basis.knots[k], <, after->basis.knots[k + 1]);
    }
}

static void test_continuing_by_kind(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=pen degree=3 points=[[0,0],[0,1],[1,1],[1,0]] nodes=corner,symmetric\n"
        "continue-curve objects=pen end=start points=[[0,-2],[-1,-2],[-1,0]] nodes=smooth,corner\n"
        "line from=0,0 to=4,0\n"
        "continue-curve objects=line end=start points=[[0,3]] close=true\n"
        "interpolate id=through points=[[0,0],[1,1]]\n"
        "continue-curve objects=through end=start points=[[-1,1],[-2,0]] close=true\n"
        "circle center=0,0 radius=1");
    bt_test_expect_field(scene, "pen", "points", "[[-1,0],[-1,-2],[0,-2],[0,0],[0,1],[1,1],[1,0]]");
    bt_test_expect_field(scene, "pen", "nodes", "corner,smooth,symmetric");
    bt_test_expect_field(scene, "line", "points", "[[0,3],[0,0],[4,0]]");
    bt_test_expect_field(scene, "line", "periodic", "true");
    bt_test_expect_field(scene, "through", "points", "[[-2,0],[-1,1],[0,0],[1,1]]");
    bt_test_refuse(scene, "continue-curve objects=line points=[[9,9]]", "closed");
    bt_test_refuse(scene, "continue-curve objects=through points=[[9,9]]", "closed");
    bt_test_refuse(scene, "continue-curve objects=circle points=[[9,9]]", "not a curve given by points");
    bt_test_refuse(scene, "continue-curve objects=pen", "“points”");
    bt_test_refuse(scene, "continue-curve objects=pen points=[[9,9]] nodes=corner,corner", "3 points");
    bt_test_refuse(scene, "continue-curve objects=pen points=[[9,9],[8,8],[7,9]] knots=0,1,2,3,4,5,6,7",
                   "equal");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/drawing/circle", test_circle);
    g_test_add_func("/ops/drawing/arc", test_arc);
    g_test_add_func("/ops/drawing/ellipse", test_ellipse);
    g_test_add_func("/ops/drawing/interpolate", test_interpolate);
    g_test_add_func("/ops/drawing/outlines", test_outlines);
    g_test_add_func("/ops/drawing/continuing-keeps-the-shape", test_continuing_keeps_the_shape);
    g_test_add_func("/ops/drawing/continuing-by-kind", test_continuing_by_kind);
    g_test_add_func("/ops/drawing/types-follow-transforms", test_types_follow_transforms);
    g_test_add_func("/ops/drawing/through-points-come-and-go", test_through_points_come_and_go);
    return g_test_run();
}
