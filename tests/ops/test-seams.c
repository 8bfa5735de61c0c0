/* Smooth seams stay smooth, judged by the surfaces' normals on their two sides. */
#include "ops/driver.h"

/* Row 3 of `a` is row 0 of `b`, whose rows lie twice as far apart. */
#define PAIR "bezier-patch id=a size=3\nbezier-patch id=b size=6,3 center=4.5,0,0"
/* `c` and `d` lie beyond the last columns of those. */
#define FOUR PAIR "\nbezier-patch id=c size=3 center=0,3,0\nbezier-patch id=d size=6,3 center=4.5,3,0"

static void expect_smooth(const BtScene *scene, const char *first, const char *second, BtDirection across,
                          double size)
{
    const BtSurface *a = bt_test_shape(scene, first)->surface, *b = bt_test_shape(scene, second)->surface;
    for (int k = 0; k <= 6; k++) {
        double on_a[2] = {k / 6.0, k / 6.0}, on_b[2] = {k / 6.0, k / 6.0};
        on_a[across] = 1;
        on_b[across] = 0;
        bt_assert_near(bt_surface_point(a, on_a[0], on_a[1]), bt_surface_point(b, on_b[0], on_b[1]),
                       1e-8 * size);
        bt_assert_near(bt_surface_normal(a, on_a[0], on_a[1]), bt_surface_normal(b, on_b[0], on_b[1]), 1e-6);
    }
}

static void expect_four_smooth(const BtScene *scene, double size)
{
    expect_smooth(scene, "a", "b", BT_U, size);
    expect_smooth(scene, "c", "d", BT_U, size);
    expect_smooth(scene, "a", "c", BT_V, size);
    expect_smooth(scene, "b", "d", BT_V, size);
}

static void test_partner_swings(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(PAIR "\nmove-points objects=a points=9 by=0,0,1 keep-smooth=true");
    bt_assert_near(bt_test_handle(scene, "b", 1), bt_vec3(1.5, -0.5, 0), 0);
    bt_assert_near(bt_test_handle(scene, "b", 5), bt_vec3(3.5, -0.5, -2), 1e-12);
    bt_assert_near(bt_test_handle(scene, "b", 6), bt_vec3(3.5, 0.5, 0), 0);
    expect_smooth(scene, "a", "b", BT_U, 1);
}

static void test_seam_carries_both_sides(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(PAIR "\nmove-points objects=a points=13 by=0,0,1 keep-smooth=true");
    g_assert_cmpfloat_with_epsilon(bt_test_handle(scene, "a", 9).z, 1, 1e-12);
    g_assert_cmpfloat_with_epsilon(bt_test_handle(scene, "b", 5).z, 1, 1e-12);
    expect_smooth(scene, "a", "b", BT_U, 1);
}

static void test_what_stays(void)
{
    static const char *const changes[] = {"move-points objects=b rows=1 by=0,0,1", "lock objects=b",
                                          "hide objects=b"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(BtScene) scene = bt_test_build(PAIR);
        bt_test_apply(&scene, changes[i]);
        const BtObject *before = bt_test_object(scene, "b");
        bt_test_apply(&scene, "move-points objects=a points=9 by=0,0,1 keep-smooth=true");
        g_assert_true(bt_test_object(scene, "b") == before);
    }
}

static void test_every_point_round_a_corner(void)
{
    static const char *const edits[] = {"move-points by=0.1,-0.2,0.5", "move-along distance=0.5",
                                        "place-points z=0.5", "move-points by=0,0,0.5 falloff=2.5"};
    for (size_t edit = 0; edit < G_N_ELEMENTS(edits); edit++) {
        g_autoptr(BtScene) scene = bt_test_build(FOUR);
        for (int point = 0; point < 16; point++) {
            g_autofree char *line =
                g_strdup_printf("%s objects=a points=%d keep-smooth=true", edits[edit], point);
            bt_test_apply(&scene, line);
            expect_four_smooth(scene, 1);
        }
    }
}

static void test_other_edits_at_any_scale(void)
{
    static const struct {
        const char *change;
        double size;
    } models[] = {
        {"scale by=1", 1}, {"scale by=0.001", 0.001}, {"scale by=10000", 10000}, {"translate by=1e6,0,0", 1}};
    static const char *const edits[] = {"pull-surface at=0.8,0.7 by=0,0,", "translate by=0,0,",
                                        "move-along rows=-2 distance=", "move-along rows=all distance="};
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autofree char *lines = g_strdup_printf(FOUR "\n%s objects=a,b,c,d", models[i].change);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        char size[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_dtostr(size, sizeof size, models[i].size);
        for (size_t k = 0; k < G_N_ELEMENTS(edits); k++) {
            g_autofree char *line = g_strdup_printf("%s%s objects=a keep-smooth=true", edits[k], size);
            bt_test_apply(&scene, line);
            expect_four_smooth(scene, models[i].size);
        }
    }
}

/* Two quarters of a knob, whose third rows lie on its axis. That must not make them count as copies. */
static void test_collapsed_line(void)
{
    static const char knob[] =
        "surface id=a degree=3 points=[[[0,0,3],[0,0,3],[0,0,3],[0,0,3]],[[4,0,3],[4,2,3],[2,4,3],[0,4,3]],"
        "[[0,0,1],[0,0,1],[0,0,1],[0,0,1]],[[2,0,0],[2,1,0],[1,2,0],[0,2,0]]]\n"
        "surface id=b degree=3 "
        "points=[[[0,0,3],[0,0,3],[0,0,3],[0,0,3]],[[0,4,3],[-2,4,3],[-4,2,3],[-4,0,3]],"
        "[[0,0,1],[0,0,1],[0,0,1],[0,0,1]],[[0,2,0],[-1,2,0],[-2,1,0],[-2,0,0]]]\n";
    for (int point = 4; point < 16; point++) {
        g_autofree char *lines =
            g_strdup_printf("%smove-points objects=a points=%d by=0.1,0.2,0.3 keep-smooth=true", knob, point);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        const BtSurface *a = bt_test_shape(scene, "a")->surface, *b = bt_test_shape(scene, "b")->surface;
        bt_assert_near(bt_surface_point(a, 0.6, 1), bt_surface_point(b, 0.6, 0), 1e-12);
        bt_assert_near(bt_surface_normal(a, 0.6, 1), bt_surface_normal(b, 0.6, 0), 1e-9);
    }
}

/* A revolved surface has seams of its own: where it closes, and at its double knots. */
static void test_within_one_surface(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("sphere id=ball center=0,0,0 radius=5\nbake\n"
                      "move-points objects=ball rows=1 columns=2 by=1,0.5,0.3 keep-smooth=true");
    const BtSurface *ball = bt_test_shape(scene, "ball")->surface;
    for (int k = 1; k < 8; k++) {
        double t = k / 8.0;
        bt_assert_near(bt_surface_normal(ball, 0, t), bt_surface_normal(ball, 1, t), 1e-7);
        bt_assert_near(bt_surface_normal(ball, 0.25 - 1e-9, t), bt_surface_normal(ball, 0.25 + 1e-9, t),
                       1e-6);
        bt_assert_near(bt_surface_normal(ball, t, 0.5 - 1e-9), bt_surface_normal(ball, t, 0.5 + 1e-9), 1e-6);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/seams/partner-swings", test_partner_swings);
    g_test_add_func("/ops/seams/seam-carries-both-sides", test_seam_carries_both_sides);
    g_test_add_func("/ops/seams/what-stays", test_what_stays);
    g_test_add_func("/ops/seams/every-point-round-a-corner", test_every_point_round_a_corner);
    g_test_add_func("/ops/seams/other-edits-at-any-scale", test_other_edits_at_any_scale);
    g_test_add_func("/ops/seams/within-one-surface", test_within_one_surface);
    g_test_add_func("/ops/seams/collapsed-line", test_collapsed_line);
    return g_test_run();
}
