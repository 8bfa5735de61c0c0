/* Naming rows and columns, moving along the normal and the net, and pulling a surface. */
#include "ops/driver.h"

/* Five rows at x = −2…2, each of four points at y = −1.5…1.5. */
#define SHEET "bezier-patch id=net degree=4,3 size=4,3"
/* Four rows round the z axis, of three points each. */
#define TUBE \
    "surface id=net degree=2 periodic=true,false " \
    "points=[[[2,0,0],[2,0,1],[2,0,2]],[[0,2,0],[0,2,1],[0,2,2]]," \
    "[[-2,0,0],[-2,0,1],[-2,0,2]],[[0,-2,0],[0,-2,1],[0,-2,2]]]"
#define BALL "sphere id=net center=0,0,0 radius=5\nbake"

static void expect_moved(const char *model, const char *lines, const char *expected)
{
    g_autoptr(BtScene) before = bt_test_build(model);
    g_autofree char *all = g_strdup_printf("%s\nmove-points objects=net by=0,0,1 %s", model, lines);
    g_autoptr(BtScene) after = bt_test_build(all);
    g_autoptr(GString) moved = g_string_new(NULL);
    for (int i = 0; i < bt_scene_find(after, "net")->result->handles->count; i++)
        if (!bt_vec3_equal(bt_test_handle(before, "net", i), bt_test_handle(after, "net", i)))
            g_string_append_printf(moved, "%s%d", moved->len ? " " : "", i);
    g_assert_cmpstr(moved->str, ==, expected);
}

static void test_rows_and_columns(void)
{
    expect_moved(SHEET, "rows=1", "4 5 6 7");
    expect_moved(SHEET, "columns=-1", "3 7 11 15 19");
    expect_moved(SHEET, "rows=all/2 columns=0", "0 8 16");
    expect_moved(SHEET, "rows=1../3 columns=1..2", "5 6 17 18");
    expect_moved(SHEET, "rows=0,-2.. columns=..0", "0 12 16");
    expect_moved(SHEET, "rows=all/9223372036854775807 columns=0", "0");
    expect_moved(TUBE, "rows=3..0 columns=1", "1 10");
    expect_moved("curve id=net degree=1 points=[[0,0],[1,0],[2,0],[3,0]]", "columns=1../2", "1 3");
}

static void test_bad_lines(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SHEET "\ngroup id=empty");
    bt_test_refuse(scene, "move-along objects=net distance=1", "either");
    bt_test_refuse(scene, "move-along objects=net distance=1 points=0 rows=0", "either");
    bt_test_refuse(scene, "move-along objects=net distance=1 rows=5", "0 to 4");
    bt_test_refuse(scene, "move-along objects=net distance=1 columns=-5", "0 to 3");
    bt_test_refuse(scene, "move-along objects=net distance=1 rows=3..1", "ends before");
    bt_test_refuse(scene, "move-along objects=net distance=1 rows=all/0", "all/0");
    bt_test_refuse(scene, "move-along objects=net distance=1 rows=1.5", "1.5");
    bt_test_refuse(scene, "move-along objects=empty distance=1 rows=0", "no points");
}

static void test_flutes(void)
{
    g_autoptr(BtScene) scene = bt_test_build(TUBE "\nscale objects=net rows=all/2 by=0.5,0.5,1");
    bt_assert_near(bt_test_handle(scene, "net", 2), bt_vec3(1, 0, 2), 0);
    bt_assert_near(bt_test_handle(scene, "net", 5), bt_vec3(0, 2, 2), 0);
    bt_assert_near(bt_test_handle(scene, "net", 7), bt_vec3(-1, 0, 1), 0);
}

static void test_along_normal(void)
{
    g_autoptr(BtScene) scene = bt_test_build(TUBE "\nmove-along objects=net rows=1 distance=3");
    bt_assert_near(bt_test_handle(scene, "net", 4), bt_vec3(0, 5, 1), 1e-12);
    bt_assert_near(bt_test_handle(scene, "net", 1), bt_vec3(2, 0, 1), 0);
}

/* The distance is the world's, and outward stays outward under a mirror. */
static void test_normal_under_a_transform(void)
{
    g_autoptr(BtScene) scene = bt_test_build(TUBE "\nset objects=net transform=-3,0,0,0,0,3,0,0,0,0,3,0\n"
                                                  "move-along objects=net rows=0 distance=1");
    bt_assert_near(bt_test_handle(scene, "net", 1), bt_vec3(-7, 0, 3), 1e-12);
}

static void test_pole_moves_as_one(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL "\nmove-along objects=net points=0 distance=1 weld=true");
    const BtSurface *ball = bt_test_shape(scene, "net")->surface;
    for (int row = 0; row < ball->basis[BT_U].count; row++)
        bt_assert_near(ball->points[row * ball->basis[BT_V].count], bt_vec3(0, 0, -6), 1e-9);
}

static void test_along_net(void)
{
    g_autoptr(BtScene) scene = bt_test_build(TUBE "\nmove-along objects=net points=0 distance=0.5 along=u\n"
                                                  "move-along objects=net points=8 distance=0.5 along=v\n"
                                                  "curve id=bent degree=1 points=[[0,0],[0,4],[3,4]]\n"
                                                  "move-along objects=bent points=1 distance=5 along=u");
    bt_assert_near(bt_test_handle(scene, "net", 0), bt_vec3(2, 0.5, 0), 1e-12);
    bt_assert_near(bt_test_handle(scene, "net", 8), bt_vec3(-2, 0, 2.5), 1e-12);
    bt_assert_near(bt_test_handle(scene, "bent", 1), bt_vec3(3, 8, 0), 1e-12);
    bt_test_refuse(scene, "move-along objects=bent points=1 distance=1", "along u only");
}

/* Half way to the radius the share is a half, and each follower takes its own normal. */
static void test_falloff(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(TUBE "\nmove-along objects=net rows=0 distance=2 falloff=5.656854249492381");
    bt_assert_near(bt_test_handle(scene, "net", 4), bt_vec3(0, 3, 1), 1e-12);
}

static void test_pull_lands_exactly(void)
{
    static const char *const models[] = {SHEET, TUBE, BALL,
                                         BALL "\nset objects=net transform=0,2,0,1e6,1,0,0,0,0,0,1,0"};
    static const char *const seams[] = {"", "weld=true", "keep-smooth=true"};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (size_t n = 0; n < 8 * G_N_ELEMENTS(models) * G_N_ELEMENTS(seams); n++) {
        g_autoptr(BtScene) scene = bt_test_build(models[n % G_N_ELEMENTS(models)]);
        int u = g_rand_int_range(random, 0, 9), v = g_rand_int_range(random, 0, 9);
        BtVec3 before = bt_surface_point(bt_test_shape(scene, "net")->surface, u / 8.0, v / 8.0);
        g_autofree char *line = g_strdup_printf("pull-surface objects=net at=%de-3,%de-3 by=1,-2,0.5 %s",
                                                u * 125, v * 125, seams[n % G_N_ELEMENTS(seams)]);
        bt_test_apply(&scene, line);
        bt_assert_near(bt_surface_point(bt_test_shape(scene, "net")->surface, u / 8.0, v / 8.0),
                       bt_vec3_add(before, bt_vec3(1, -2, 0.5)), 1e-8);
    }
}

/* The least change gives each point its share over the sum of the shares' squares: here 3/4 and 1/4 over 5/8.
 */
static void test_pull_changes_least(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("bezier-patch id=net degree=1 size=2\npull-surface objects=net at=0,0.25 by=0,0,5");
    static const double heights[] = {6, 2, 0, 0};
    for (int i = 0; i < 4; i++)
        g_assert_cmpfloat_with_epsilon(bt_test_handle(scene, "net", i).z, heights[i], 1e-12);
    bt_test_refuse(scene, "pull-surface objects=net at=0,2 by=0,0,1", "net");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/nets/rows-and-columns", test_rows_and_columns);
    g_test_add_func("/ops/nets/bad-lines", test_bad_lines);
    g_test_add_func("/ops/nets/flutes", test_flutes);
    g_test_add_func("/ops/nets/along-normal", test_along_normal);
    g_test_add_func("/ops/nets/normal-under-a-transform", test_normal_under_a_transform);
    g_test_add_func("/ops/nets/pole-moves-as-one", test_pole_moves_as_one);
    g_test_add_func("/ops/nets/along-net", test_along_net);
    g_test_add_func("/ops/nets/falloff", test_falloff);
    g_test_add_func("/ops/nets/pull-lands-exactly", test_pull_lands_exactly);
    g_test_add_func("/ops/nets/pull-changes-least", test_pull_changes_least);
    return g_test_run();
}
