#include "geom/closest.h"
#include "geom/known-splines.h"
#include "geom/measure.h"
#include "ops/driver.h"

#define BALL "sphere id=a center=0,0,0 radius=10\nbake\n"
#define SADDLE \
    "surface id=a degree=2,2 points=[[[0,0,0],[0,5,3],[0,10,0]],[[5,0,-2],[5,5,1],[5,10,-3]]," \
    "[[10,0,0],[10,5,4],[10,10,1]]] weights=[[1,1,1],[1,1.5,1],[1,1,1]]"
#define FLAT "surface id=a degree=1,1 points=[[[0,0],[0,4]],[[10,0],[10,4]]]"

static const BtSurface *net_of(const BtScene *scene, const char *id)
{
    return bt_test_shape(scene, id)->surface;
}

static void expect_counts(const BtScene *scene, int along_u, int along_v)
{
    g_assert_cmpint(net_of(scene, "a")->basis[BT_U].count, ==, along_u);
    g_assert_cmpint(net_of(scene, "a")->basis[BT_V].count, ==, along_v);
}

static double farthest_from(const BtSurface *from, const BtSurface *to)
{
    double farthest = 0;
    for (int i = 0; i <= 12; i++)
        for (int j = 0; j <= 6; j++)
            farthest =
                fmax(farthest,
                     bt_surface_closest(to, surface_point_at_fractions(from, i / 12.0, j / 6.0)).distance);
    return farthest;
}

static double off_the_ball(const BtSurface *surface)
{
    double farthest = 0;
    for (int i = 0; i <= 97; i++)
        for (int j = 0; j <= 31; j++)
            farthest = fmax(
                farthest, fabs(bt_vec3_length(surface_point_at_fractions(surface, i / 97.0, j / 31.0)) - 10));
    return farthest;
}

static void test_periodic_rebuild(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL "rebuild objects=a direction=u count=48 periodic=true");
    const BtSurface *net = net_of(scene, "a");
    expect_counts(scene, 48, 5);
    g_assert_true(net->basis[BT_U].periodic && bt_basis_has_default_knots(&net->basis[BT_U]));
    g_assert_cmpfloat(off_the_ball(net), <, 1e-4);
    for (int i = 0; i < 48; i++) {
        BtVec3 point = net->points[5 * i + 2], next = net->points[5 * ((i + 1) % 48) + 2];
        check_point(net->points[5 * i], bt_vec3(0, 0, -10), 0);
        check_near(bt_vec3_distance(point, next), 2 * bt_vec3_length(point) * sin(G_PI / 48), 1e-6);
    }
    g_assert_cmpfloat(bt_vec3_dot(bt_surface_normal(net, 0.3, 0.4), bt_surface_point(net, 0.3, 0.4)), >, 9.9);
}

static void test_rebuild_both_ways(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL "rebuild objects=a count=24 count-v=12");
    expect_counts(scene, 24, 12);
    g_assert_null(net_of(scene, "a")->weights);
    g_assert_cmpfloat(off_the_ball(net_of(scene, "a")), <, 2e-3);
    g_autoptr(BtScene) close = bt_test_build(BALL "rebuild objects=a tolerance=0.01");
    g_assert_cmpfloat(off_the_ball(net_of(close, "a")), <=, 0.01);
    g_assert_cmpint(bt_surface_n_points(net_of(close, "a")), <, 24 * 12);
    bt_test_refuse(scene, "rebuild objects=a", "either");
    bt_test_refuse(scene, "rebuild objects=a count=9 direction=v periodic=true", "not closed");
    bt_test_refuse(scene, "rebuild objects=a count=9000", "up to");
}

static void test_rebuild_keeps_creases(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "surface id=a degree=1,1 points=[[[0,0,0],[0,4,0]],[[3,0,4],[3,4,4]],[[6,0,0],[6,4,0]]]\n"
        "rebuild objects=a count=9 count-v=4");
    expect_counts(scene, 9, 4);
    check_near(bt_face_area(&(BtFace){net_of(scene, "a")}), 40, 1e-6);
}

static void test_rows(void)
{
    g_autoptr(BtScene) before = bt_test_build(SADDLE);
    g_autoptr(BtScene) scene = bt_test_build(SADDLE "\nadd-rows objects=a");
    expect_counts(scene, 4, 4);
    bt_test_apply(&scene, "add-rows objects=a points=0,4");
    expect_counts(scene, 5, 4);
    check_point(bt_surface_point(net_of(scene, "a"), 0.3, 0.8),
                bt_surface_point(net_of(before, "a"), 0.3, 0.8), 1e-13);
    bt_test_refuse(scene, "add-rows objects=a points=0", "neighbouring");
    bt_test_apply(&scene, "delete-rows objects=a points=9\ndelete-rows objects=a points=1 direction=v");
    expect_counts(scene, 4, 3);
    g_assert_cmpfloat(farthest_from(net_of(scene, "a"), net_of(before, "a")), <, 1e-8);
    bt_test_refuse(scene, "delete-rows objects=a", "select a point");
}

static void test_split(void)
{
    g_autoptr(BtScene) scene = bt_test_build(FLAT "\nsplit objects=a near=7,1,5 direction=v");
    check_near(bt_face_area(&(BtFace){net_of(scene, "a")}), 10, 1e-6);
    check_near(bt_face_area(&(BtFace){net_of(scene, "a-2")}), 30, 1e-6);
    bt_test_refuse(scene, "split objects=a at=0", "ends there");

    g_autoptr(BtScene) ring =
        bt_test_build(BALL "rebuild objects=a direction=u count=8\nsplit objects=a at=0.25");
    g_assert_false(net_of(ring, "a")->basis[BT_U].periodic);
    g_assert_null(bt_scene_find(ring, "a-2"));
    bt_test_apply(&ring, "split objects=a at=0.75");
    check_near(bt_face_area(&(BtFace){net_of(ring, "a")}), bt_face_area(&(BtFace){net_of(ring, "a-2")}),
               1e-4);
}

static void test_extend(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(FLAT "\nextend objects=a length=2 end=both\n"
                           "extend objects=a length=1 direction=v end=start shape=straight");
    check_point(net_of(scene, "a")->hull.min, bt_vec3(-2, -1, 0), 1e-8);
    check_point(net_of(scene, "a")->hull.max, bt_vec3(12, 4, 0), 1e-8);
    check_point(bt_surface_point(net_of(scene, "a"), 0.5, 0.5), bt_vec3(5, 2, 0), 1e-8);

    g_autoptr(BtScene) dome = bt_test_build(BALL "split objects=a at=0.5 direction=v");
    bt_test_refuse(dome, "extend objects=a length=3", "closed");
    bt_test_refuse(dome, "extend objects=a length=3 direction=v end=start", "single point");
    bt_test_apply(&dome, "extend objects=a length=3 direction=v shape=straight\n"
                         "extend objects=a-2 length=3 direction=v end=start");
    check_near(bt_face_area(&(BtFace){net_of(dome, "a")}), 260 * G_PI, 1e-3);
    check_near(bt_face_area(&(BtFace){net_of(dome, "a-2")}), 200 * G_PI * (1 + sin(0.3)), 1e-3);
}

static void test_make_periodic(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL "make-periodic objects=a");
    g_assert_true(net_of(scene, "a")->basis[BT_U].periodic);
    g_assert_cmpfloat(off_the_ball(net_of(scene, "a")), <, 1e-12);
    g_autoptr(BtScene) open = bt_test_build(SADDLE "\nmake-periodic objects=a direction=v");
    expect_counts(open, 3, 3);
    bt_test_expect_field(open, "a", "periodic", "false,true");
    g_autoptr(BtScene) flat = bt_test_build(FLAT);
    bt_test_refuse(flat, "make-periodic objects=a", "at least 3");
}

static void test_turn(void)
{
    g_autoptr(BtScene) before = bt_test_build(SADDLE);
    BtVec3 place = bt_surface_point(net_of(before, "a"), 0.2, 0.7),
           inward = bt_vec3_scale(bt_surface_normal(net_of(before, "a"), 0.2, 0.7), -1);
    g_autoptr(BtScene) swapped = bt_test_build(SADDLE "\nswap-directions objects=a");
    check_point(bt_surface_point(net_of(swapped, "a"), 0.7, 0.2), place, 1e-13);
    check_point(bt_surface_normal(net_of(swapped, "a"), 0.7, 0.2), inward, 1e-13);
    g_autoptr(BtScene) flipped = bt_test_build(SADDLE "\nflip objects=a\ncircle id=b center=0,0 radius=1");
    check_point(bt_surface_point(net_of(flipped, "a"), 0.8, 0.7), place, 1e-13);
    check_point(bt_surface_normal(net_of(flipped, "a"), 0.8, 0.7), inward, 1e-13);
    bt_test_refuse(flipped, "flip objects=b", "not a surface");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/surface/periodic-rebuild", test_periodic_rebuild);
    g_test_add_func("/surface/rebuild-both-ways", test_rebuild_both_ways);
    g_test_add_func("/surface/rebuild-keeps-creases", test_rebuild_keeps_creases);
    g_test_add_func("/surface/rows", test_rows);
    g_test_add_func("/surface/split", test_split);
    g_test_add_func("/surface/extend", test_extend);
    g_test_add_func("/surface/make-periodic", test_make_periodic);
    g_test_add_func("/surface/turn", test_turn);
    return g_test_run();
}
