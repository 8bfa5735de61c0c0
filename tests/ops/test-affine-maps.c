/* The transforms against their textbook formulas, on points, in own axes, and where they are singular. */
#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/random-splines.h"
#include "ops/driver.h"
#include "ops/targets.h"

#define ARC "curve id=arc degree=2 points=[[1,0],[1,1],[0,1]] weights=1,1,2\n"

/* Rodrigues' formula for 40° about the line through (1, 2, 3) along (2, −1, 2). */
static BtVec3 turned(BtVec3 point)
{
    BtVec3 origin = {1, 2, 3}, axis = {2.0 / 3, -1.0 / 3, 2.0 / 3}, arm = bt_vec3_sub(point, origin);
    double angle = 40 * G_PI / 180;
    BtVec3 sum = bt_vec3_add_scaled(origin, arm, cos(angle));
    sum = bt_vec3_add_scaled(sum, bt_vec3_cross(axis, arm), sin(angle));
    return bt_vec3_add_scaled(sum, axis, bt_vec3_dot(axis, arm) * (1 - cos(angle)));
}

static const char *const maps[] = {
    "translate by=1,-2,3",
    "rotate angle=40 axis=2,-1,2 origin=1,2,3",
    "scale by=2,3,0.5 origin=1,1,1",
    "mirror normal=1,-1,0 origin=2,0,0",
    "shear by=0.5 along=0,0,2 across=3,0,7 origin=1,0,0",
    "transform matrix=1,2,3,4,0,1,5,6,1,0,1,-1",
};

static BtVec3 by_formula(guint map, BtVec3 p)
{
    const BtVec3 images[] = {
        {p.x + 1, p.y - 2, p.z + 3},
        turned(p),
        {2 * p.x - 1, 3 * p.y - 2, (p.z + 1) / 2},
        {p.y + 2, p.x - 2, p.z},
        {p.x, p.y, p.z + (p.x - 1) / 2},
        {p.x + 2 * p.y + 3 * p.z + 4, p.y + 5 * p.z + 6, p.x + p.z - 1},
    };
    return images[map];
}

static BtScene *scene_of(const BtCurve *curve)
{
    g_autoptr(BtScene) start = bt_test_build("curve id=a degree=1 points=[[0,0],[1,0]]");
    g_autoptr(BtObject) object =
        bt_target_with_spline(bt_test_object(start, "a"), &(BtShape){BT_SHAPE_CURVE, (BtCurve *)curve}, NULL);
    g_autoptr(BtEdit) edit = bt_edit_new(start->document);
    bt_edit_replace(edit, 0, object);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    return bt_scene_new(document, NULL);
}

static void test_transforming_points_transforms_the_curve(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (guint round = 0; round < 240; round++) {
        guint map = round % G_N_ELEMENTS(maps);
        g_autoptr(BtCurve) curve = random_curve(random, 7);
        g_autoptr(BtScene) scene = scene_of(curve);
        g_autoptr(GString) line = g_string_new(maps[map]);
        g_string_append(line, " objects=a");
        for (int i = 0; round >= 120 && i < curve->basis.count; i++)
            g_string_append_printf(line, "%s%d", i ? "," : " points=", i);
        bt_test_apply(&scene, line->str);
        for (int sample = 0; sample < 5; sample++) {
            double t = random_parameter(random, &curve->basis);
            bt_assert_near(bt_curve_point(bt_test_shape(scene, "a")->curve, t),
                           by_formula(map, bt_curve_point(curve, t)), 1e-12);
        }
    }
}

static void test_drawn_types_stay_live(void)
{
    static const char *const makers[] = {
        "interpolate id=a points=[[0,0,0],[3,1,1],[4,5,0],[1,6,4],[0,3,2]]",
        "interpolate id=a points=[[0,0],[3,1],[4,5],[1,6]] closed=true",
        "circle id=a center=1,2,3 radius=2 normal=1,2,2",
    };
    for (guint round = 0; round < G_N_ELEMENTS(makers) * G_N_ELEMENTS(maps); round++) {
        guint map = round % G_N_ELEMENTS(maps);
        g_autoptr(BtScene) before = bt_test_build(makers[round / G_N_ELEMENTS(maps)]);
        g_autoptr(BtScene) after = bt_scene_ref(before);
        g_autofree char *line = g_strconcat(maps[map], " objects=a", NULL);
        bt_test_apply(&after, line);
        g_assert_true(bt_test_object(after, "a")->type == bt_test_object(before, "a")->type);
        const BtCurve *was = bt_test_shape(before, "a")->curve, *is = bt_test_shape(after, "a")->curve;
        for (int i = 0; i < 7; i++) {
            BtVec3 expected = by_formula(map, bt_curve_point(was, i / 7.0));
            bt_assert_near(bt_curve_closest(is, expected).point, expected, 1e-7);
        }
    }
}

static void test_some_points(void)
{
    g_autoptr(BtScene) scene = bt_test_build(ARC "rotate objects=arc points=0,1 angle=90 origin=1,0,0");
    bt_test_expect_field(scene, "arc", "points", "[[1,0],[0,0],[0,1]]");
    bt_test_expect_field(scene, "arc", "weights", "1,1,2");
    bt_test_refuse(scene, "scale objects=arc points=3 by=2", "has no point 3");
    bt_test_refuse(scene, "scale objects=arc points=0 by=2 copy=true", "only whole objects");
    bt_test_refuse(scene, "shear objects=arc by=1 along=1,1,0 across=-2,-2,0", "parallel");
}

static void test_own_axes(void)
{
    /* A 10 by 5 rectangle whose long side runs along (0.6, 0.8), and an upright line. */
    g_autoptr(BtScene) scene = bt_test_build("curve id=a degree=1 points=[[0,0],[6,8],[2,11],[-4,3],[0,0]]\n"
                                             "curve id=b degree=1 points=[[20,0,0],[20,0,4]]\n"
                                             "scale objects=a,b by=2,1,1 axes=own");
    bt_assert_near(bt_test_handle(scene, "a", 0), bt_vec3(-3, -4, 0), 1e-13);
    bt_assert_near(bt_test_handle(scene, "a", 2), bt_vec3(5, 15, 0), 1e-13);
    bt_assert_near(bt_test_handle(scene, "b", 1), bt_vec3(20, 0, 6), 1e-13);
    bt_test_apply(&scene, "translate objects=a points=0 by=0,5,1 axes=own");
    bt_assert_near(bt_test_handle(scene, "a", 0), bt_vec3(-7, -1, 1), 1e-13);

    bt_test_apply(&scene, "circle id=c center=0,0,0 radius=1\nscale objects=c by=3,1,1\n"
                          "rotate objects=c angle=90\ntranslate objects=c by=2,1,0 axes=own");
    bt_assert_near(bt_test_handle(scene, "c", 0), bt_vec3(-1, 2, 0), 1e-13);

    bt_test_apply(&scene, "bezier-patch id=p size=2 plane=top\ngroup id=g\nset objects=b parent=g\n"
                          "rotate objects=p,g angle=90 axis=1,0,0");
    BtVec3 corner = bt_test_handle(scene, "p", 0), end = bt_test_handle(scene, "b", 0);
    bt_test_apply(&scene, "translate objects=p,g by=0,1,3 axes=own");
    bt_assert_near(bt_test_handle(scene, "p", 0), bt_vec3_add(corner, bt_vec3(0, -3, 1)), 1e-13);
    bt_assert_near(bt_test_handle(scene, "b", 0), bt_vec3_add(end, bt_vec3(0, -3, 1)), 1e-13);
}

static void test_singular_maps(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "group id=g\ncurve id=a degree=2 points=[[0,0,1],[1,2,3],[2,0,5]] parent=g\nbezier-patch id=p size=2 "
        "plane=top\n"
        "circle id=c center=0,0,4 radius=1\ncircle id=tilted center=0,0,0 radius=5 normal=0,3,4\n"
        "interpolate id=i points=[[0,0,0],[3,1,1],[4,5,0],[1,6,4]]\n"
        "scale objects=g,p,c,tilted,i by=2,2,0");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[2,4],[4,0]]");
    bt_test_expect_field(scene, "g", "transform", NULL);
    bt_test_expect_field(scene, "i", "points", "[[0,0],[6,2],[8,10],[2,12]]");
    bt_test_expect_field(scene, "c", "center", "0,0,0");
    bt_test_expect_field(scene, "c", "radius", "2");
    bt_assert_near(bt_curve_bounds(bt_test_shape(scene, "tilted")->curve).max, bt_vec3(10, 8, 0), 1e-8);
    bt_test_refuse(scene, "scale objects=a by=0", "shrink object “a” to a point");
    bt_test_refuse(scene, "scale objects=p by=1,0,1", "squeeze surface “p” onto a line");
    bt_test_refuse(scene, "scale objects=c by=1,0,1", "would flatten object “c”");
}

static void test_copy(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(ARC "lock objects=arc\nmirror objects=arc normal=1,0,0 copy=true");
    bt_test_expect_field(scene, "arc", "points", "[[1,0],[1,1],[0,1]]");
    bt_test_expect_field(scene, "arc-copy", "points", "[[-1,0],[-1,1],[0,1]]");
}

static void test_weld(void)
{
    g_autoptr(BtScene) scene = bt_test_build("surface id=a degree=1,1 points=[[[0,0],[0,1]],[[1,0],[1,1]]]\n"
                                             "surface id=b degree=1,1 points=[[[1,0],[1,1]],[[2,0],[2,1]]]\n"
                                             "scale objects=a by=1,3,1 weld=true");
    bt_test_expect_field(scene, "b", "points", "[[[1,0],[1,3]],[[2,0],[2,1]]]");
    bt_test_apply(&scene, "translate objects=a by=0,0,1");
    bt_test_expect_field(scene, "b", "points", "[[[1,0],[1,3]],[[2,0],[2,1]]]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/affine-maps/transforming-points-transforms-the-curve",
                    test_transforming_points_transforms_the_curve);
    g_test_add_func("/ops/affine-maps/drawn-types-stay-live", test_drawn_types_stay_live);
    g_test_add_func("/ops/affine-maps/some-points", test_some_points);
    g_test_add_func("/ops/affine-maps/own-axes", test_own_axes);
    g_test_add_func("/ops/affine-maps/singular", test_singular_maps);
    g_test_add_func("/ops/affine-maps/copy", test_copy);
    g_test_add_func("/ops/affine-maps/weld", test_weld);
    return g_test_run();
}
