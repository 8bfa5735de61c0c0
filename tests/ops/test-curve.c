/* Known answers of the operations in the Curve menu. */
#include "geom/corners.h"
#include "geom/known-splines.h"
#include "geom/measure.h"
#include "geom/sampling.h"
#include "ops/driver.h"

#define ARCH "curve id=a degree=2 points=[[0,0],[4,8],[8,0]]"
#define ARC "curve id=a degree=2 points=[[1,0],[1,1],[0,1]] weights=1,1,2"
#define FRAME "rectangle id=a from=0,0 to=60,40"
#define ELBOW "polyline id=a points=[[0,0],[10,0],[10,10]]"

static const BtCurve *curve_of(const BtScene *scene, const char *id)
{
    return bt_test_shape(scene, id)->curve;
}

static void check_length(const BtScene *scene, const char *id, double length)
{
    check_near(bt_curve_length(curve_of(scene, id)), length, 1e-8 * length);
}

static void check_ends(const BtScene *scene, const char *id, BtVec3 start, BtVec3 end)
{
    bt_assert_near(bt_curve_start(curve_of(scene, id)), start, 1e-8);
    bt_assert_near(bt_curve_end(curve_of(scene, id)), end, 1e-8);
}

static void check_round(const BtCurve *curve, BtVec3 center, double radius)
{
    for (int i = 0; i <= 50; i++)
        check_near(bt_vec3_distance(curve_point_at_fraction(curve, i / 50.0), center), radius,
                   1e-12 * radius);
}

static void test_split(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARCH "\nsplit objects=a at=0.25");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[1,2],[2,3]]");
    bt_test_expect_field(scene, "a-2", "points", "[[2,3],[5,6],[8,0]]");
    bt_test_apply(&scene, "split objects=a-2 near=4,9,0");
    check_ends(scene, "a-2", bt_vec3(2, 3, 0), bt_vec3(4, 4, 0));
    bt_test_refuse(scene, "split objects=a at=0", "it ends there already");
    bt_test_refuse(scene, "split objects=a", "say where");

    g_autoptr(BtScene) loop = bt_test_build(FRAME "\nsplit objects=a points=1,3");
    bt_test_expect_field(loop, "a", "points", "[[60,0],[60,40],[0,40]]");
    bt_test_expect_field(loop, "a-2", "points", "[[0,40],[0,0],[60,0]]");
}

static void test_join(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "\nline id=b from=0,0 to=1,0\n"
                                                 "line id=c from=0,0 to=0,1\n"
                                                 "join objects=a,b,c");
    g_assert_cmpint(scene->n_items, ==, 1);
    g_assert_true(bt_curve_is_closed(curve_of(scene, "a")));
    check_length(scene, "a", 2 + G_PI / 2);
}

static void test_join_across_gap(void)
{
    g_autoptr(BtScene) scene = bt_test_build("line id=a from=0,0 to=4,0\nline id=b from=9,3 to=4,1");
    bt_test_refuse(scene, "join objects=a,b", "the nearest ends are 1 mm apart");
    bt_test_refuse(scene, "join objects=a", "two or more");
    bt_test_apply(&scene, "join objects=a,b tolerance=1");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[4,0.5],[9,3]]");
}

static void test_close_and_open(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ELBOW "\nclose objects=a");
    check_length(scene, "a", 20 + sqrt(200));
    bt_test_apply(&scene, "open objects=a");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[10,0],[10,10]]");

    g_autoptr(BtScene) smooth = bt_test_build(ARCH "\nclose objects=a smooth=true");
    g_assert_true(bt_curve_is_closed(curve_of(smooth, "a")));
    g_assert_cmpfloat(bt_curve_turn(curve_of(smooth, "a"), 0), <, 1e-12);
    g_assert_cmpfloat(bt_curve_turn(curve_of(smooth, "a"), 1), <, 1e-12);
    bt_assert_near(bt_curve_point(curve_of(smooth, "a"), 0.5), bt_vec3(4, 4, 0), 1e-12);
}

static void test_periodic(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=a degree=3 points=[[0,0],[6,0],[6,6],[0,6]]\nmake-periodic objects=a");
    check_ends(scene, "a", bt_vec3(5, 1, 0), bt_vec3(5, 1, 0));
    bt_test_apply(&scene, "open objects=a");
    check_ends(scene, "a", bt_vec3(0, 0, 0), bt_vec3(0, 6, 0));

    g_autoptr(BtScene) drop =
        bt_test_build("curve id=a degree=3 points=[[0,0],[9,3],[3,9],[0,0]]\nmake-periodic objects=a");
    g_assert_cmpfloat(bt_curve_turn(curve_of(drop, "a"), 0), <, 1e-9);

    g_autoptr(BtScene) ring = bt_test_build("circle id=a center=1,2,3 radius=5\nmake-periodic objects=a");
    check_round(curve_of(ring, "a"), bt_vec3(1, 2, 3), 5);
}

static void test_curve_through_points_stays_one(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "interpolate id=a points=[[0,0],[4,0],[4,3],[0,3]]\nclose objects=a\nreverse objects=a");
    bt_test_expect_field(scene, "a", "closed", "true");
    bt_test_apply(&scene, "open objects=a");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[0,3],[4,3],[4,0]]");
    g_assert_true(bt_test_object(scene, "a")->type == &bt_interpolate_type);
}

static void test_extend(void)
{
    g_autoptr(BtScene) straight = bt_test_build(ARC "\nextend objects=a length=2 end=both shape=straight");
    check_ends(straight, "a", bt_vec3(1, -2, 0), bt_vec3(-2, 1, 0));
    bt_assert_near(bt_curve_point(curve_of(straight, "a"), 0.5), bt_vec3(0.6, 0.8, 0), 1e-12);

    for (int smooth = 0; smooth < 2; smooth++) {
        g_autoptr(BtScene) scene = bt_test_build(ARC);
        bt_test_apply(&scene, smooth ? "extend objects=a length=1" : "extend objects=a length=1 shape=arc");
        check_ends(scene, "a", bt_vec3(1, 0, 0), bt_vec3(-sin(1), cos(1), 0));
        check_round(curve_of(scene, "a"), bt_vec3(0, 0, 0), 1);
        bt_test_refuse(scene, "extend objects=a length=7 shape=arc", "more than once round");
    }

    g_autoptr(BtScene) parabola = bt_test_build(ARCH);
    double length = bt_curve_length(curve_of(parabola, "a"));
    bt_test_apply(&parabola, "extend objects=a length=5 end=start");
    check_length(parabola, "a", length + 5);
    BtVec3 start = bt_curve_start(curve_of(parabola, "a"));
    check_near(start.y, start.x * (8 - start.x) / 4, 1e-10);

    g_autoptr(BtScene) closed = bt_test_build(FRAME);
    bt_test_refuse(closed, "extend objects=a length=1", "it is closed");
}

static void test_offset_exactly(void)
{
    g_autoptr(BtScene) line = bt_test_build("line id=a from=0,0 to=4,3\noffset objects=a distance=5");
    bt_test_expect_field(line, "a-offset", "points", "[[-3,4],[1,7]]");

    g_autoptr(BtScene) ring = bt_test_build("circle id=a center=1,2,3 radius=5 normal=1,1,1");
    bt_test_refuse(ring, "offset objects=a distance=-6", "nothing is left");
    bt_test_apply(&ring,
                  "offset objects=a distance=2\nreverse objects=a\noffset objects=a-offset distance=-4");
    check_round(curve_of(ring, "a-offset"), bt_vec3(1, 2, 3), 7);
    check_round(curve_of(ring, "a-offset-offset"), bt_vec3(1, 2, 3), 3);
    check_length(ring, "a-offset", 14 * G_PI);
}

static void test_offset_corners(void)
{
    static const struct {
        const char *line;
        double length;
    } cases[] = {
        {"offset objects=a distance=5", 200 + 10 * G_PI},
        {"offset objects=a distance=5 corners=sharp", 240},
        {"offset objects=a distance=-5", 160},
        {"round-corners objects=a radius=8\noffset objects=a distance=-5", 136 + 6 * G_PI},
        {"round-corners objects=a radius=3\noffset objects=a distance=-5", 160},
        {"round-corners objects=a radius=5\noffset objects=a distance=-5", 160},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BtScene) scene = bt_test_build(FRAME);
        bt_test_apply(&scene, cases[i].line);
        check_length(scene, "a-offset", cases[i].length);
        g_assert_true(bt_curve_is_closed(curve_of(scene, "a-offset")));
    }
}

static void test_offset_parts_at_a_waist(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("polyline id=a closed=true points=[[0,0],[30,9],[60,0],[60,20],[30,11],[0,20]]\n"
                      "offset objects=a distance=-3");
    g_assert_cmpint(scene->n_items, ==, 3);
    for (int i = 1; i < 3; i++) {
        BtInterval gaps = sampled_gaps(scene->items[i].result->shapes[0].curve, curve_of(scene, "a"));
        check_near(gaps.min, 3, 1e-9);
        check_near(gaps.max, 3, 1e-9);
    }
}

static void test_round_corners(void)
{
    g_autoptr(BtScene) elbow = bt_test_build(ELBOW);
    bt_test_refuse(elbow, "round-corners objects=a radius=11",
                   "no room for this radius at the corner (10, 0, 0)");
    bt_test_refuse(elbow, "round-corners objects=a points=0 radius=1", "none of these points is a corner");
    bt_test_apply(&elbow, "round-corners objects=a radius=4");
    bt_test_expect_field(elbow, "a", "points", "[[0,0],[3,0],[6,0],[10,0],[10,4],[10,7],[10,10]]");
    check_length(elbow, "a", 12 + 2 * G_PI);
    bt_test_refuse(elbow, "round-corners objects=a radius=1", "it has no corners");

    g_autoptr(BtScene) one = bt_test_build(FRAME "\nround-corners objects=a points=0 radius=10");
    check_length(one, "a", 180 + 5 * G_PI);
    g_autoptr(BtScene) slot = bt_test_build(FRAME "\nround-corners objects=a radius=20");
    check_length(slot, "a", 40 + 40 * G_PI);
}

/* In a quarter disc of radius 1, an arc of radius r by the rim has its centre at (√(1 − 2r), r). */
static void test_round_curved_corner(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "\nline id=b from=0,0 to=1,0\n"
                                                 "join objects=a,b\n"
                                                 "round-corners objects=a radius=0.18");
    double angle = atan2(0.18, 0.8);
    check_length(scene, "a", 0.8 + 0.18 * (G_PI / 2 + angle) + G_PI / 2 - angle);
}

static void test_beziers_and_back(void)
{
    const char *points = "[[0,0],[6,12],[18,12],[24,0],[36,6]]";
    g_autofree char *line = g_strdup_printf("curve id=a degree=3 points=%s\nto-bezier objects=a", points);
    g_autoptr(BtScene) scene = bt_test_build(line);
    bt_test_expect_field(scene, "a", "points", "[[0,0],[6,12],[12,12],[16.5,9],[21,6],[24,0],[36,6]]");
    bt_test_expect_field(scene, "a", "nodes", "corner,smooth,corner");
    bt_test_apply(&scene, "to-bspline objects=a");
    bt_test_expect_field(scene, "a", "points", points);
    bt_test_expect_field(scene, "a", "nodes", NULL);
}

static void test_tip_survives_thinning(void)
{
    g_autoptr(BtScene) scene = bt_test_build("polyline id=a points=[[0,0],[2,0],[9,0],[5,0],[5,4]]\n"
                                             "to-bspline objects=a");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[9,0],[5,0],[5,4]]");
}

static void test_rebuild(void)
{
    g_autoptr(BtScene) scene = bt_test_build(FRAME "\nrebuild objects=a tolerance=0.01");
    check_near(bt_curve_length(curve_of(scene, "a")), 200, 1e-3);
    g_assert_cmpint(curve_of(scene, "a")->basis.count, ==, 12);
    bt_test_refuse(scene, "rebuild objects=a", "either “count” or “tolerance”");
    bt_test_refuse(scene, "rebuild objects=a count=5 tolerance=1", "either “count” or “tolerance”");

    g_autoptr(BtScene) ring = bt_test_build("circle id=a center=0,0,0 radius=1\nrebuild objects=a count=8");
    g_assert_true(curve_of(ring, "a")->basis.periodic);
    check_near(bt_curve_length(curve_of(ring, "a")), 2 * G_PI, 0.01);
}

static void test_bake(void)
{
    g_autoptr(BtScene) scene = bt_test_build("circle id=a center=1,2,3 radius=5\n"
                                             "set objects=a transform=2,0,0,1,0,2,0,0,0,0,2,0\n"
                                             "bake");
    g_assert_true(bt_test_object(scene, "a")->type == &bt_curve_type);
    bt_test_expect_field(scene, "a", "transform", NULL);
    check_round(curve_of(scene, "a"), bt_vec3(3, 4, 6), 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/curve/split", test_split);
    g_test_add_func("/ops/curve/join", test_join);
    g_test_add_func("/ops/curve/join-across-gap", test_join_across_gap);
    g_test_add_func("/ops/curve/close-and-open", test_close_and_open);
    g_test_add_func("/ops/curve/periodic", test_periodic);
    g_test_add_func("/ops/curve/through-points", test_curve_through_points_stays_one);
    g_test_add_func("/ops/curve/extend", test_extend);
    g_test_add_func("/ops/curve/offset-exactly", test_offset_exactly);
    g_test_add_func("/ops/curve/offset-corners", test_offset_corners);
    g_test_add_func("/ops/curve/offset-waist", test_offset_parts_at_a_waist);
    g_test_add_func("/ops/curve/round-corners", test_round_corners);
    g_test_add_func("/ops/curve/round-curved-corner", test_round_curved_corner);
    g_test_add_func("/ops/curve/beziers-and-back", test_beziers_and_back);
    g_test_add_func("/ops/curve/tip-survives-thinning", test_tip_survives_thinning);
    g_test_add_func("/ops/curve/rebuild", test_rebuild);
    g_test_add_func("/ops/curve/bake", test_bake);
    return g_test_run();
}
