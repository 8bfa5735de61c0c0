#include "ops/driver.h"

#define SIX_POINTS "curve id=a degree=3 points=[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0]]"

static void test_move_in_the_world(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(SIX_POINTS " transform=0,-2,0,7,2,0,0,0,0,0,1,0\n"
                                 "sphere id=ball center=1,1,1 radius=1\n"
                                 "move-points objects=a,ball,a points=[[1,1],[0],[1,2]] by=4,0,0");
    bt_assert_near(bt_test_handle(scene, "a", 0), bt_vec3(7, 0, 0), 0);
    bt_assert_near(bt_test_handle(scene, "a", 1), bt_vec3(11, 2, 0), 0);
    bt_assert_near(bt_test_handle(scene, "a", 2), bt_vec3(11, 4, 0), 0);
    bt_test_expect_field(scene, "ball", "center", "5,1,1");
    bt_test_apply(&scene, "place-points objects=a,ball points=0 x=-1 z=3");
    bt_assert_near(bt_test_handle(scene, "a", 0), bt_vec3(-1, 0, 3), 0);
    bt_test_expect_field(scene, "ball", "center", "-1,1,3");
}

static void test_weights(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SIX_POINTS "\nbezier-patch id=b size=1 degree=1,2\n"
                                                        "place-points objects=a,b points=1,5 weight=3");
    bt_test_expect_field(scene, "a", "weights", "1,3,1,1,1,3");
    bt_test_expect_field(scene, "b", "weights", "[[1,3,1],[1,1,3]]");
    bt_test_apply(&scene, "place-points objects=a points=1,5 weight=1");
    bt_test_expect_field(scene, "a", "weights", NULL);
}

static void test_bad_choices(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SIX_POINTS "\ngroup id=g\nsphere id=ball center=0,0,0 radius=1");
    bt_test_refuse(scene, "move-points objects=a points=6 by=1,0,0",
                   "no point 6; its points run from 0 to 5");
    bt_test_refuse(scene, "move-points objects=a points=-1 by=1,0,0", "negative");
    bt_test_refuse(scene, "move-points objects=g points=0 by=1,0,0", "“g” has no points");
    bt_test_refuse(scene, "move-points objects=a points=[[0],[1]] by=1,0,0", "one for each object");
    bt_test_refuse(scene, "place-points objects=a points=0", "at least one of");
    bt_test_refuse(scene, "place-points objects=a points=0 weight=0", "greater than 0");
    bt_test_refuse(scene, "place-points objects=ball points=0 weight=2", "“ball” has no weights");
}

static void test_delete_from_curve(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SIX_POINTS " knots=2,2,2,2,3,7,9,9,9,9 weights=1,2,3,4,5,6\n"
                                                        "delete-points objects=a points=4");
    bt_test_expect_field(scene, "a", "knots", "2,2,2,2,3,9,9,9,9");
    BtVec3 second = bt_test_handle(scene, "a", 1);
    bt_test_apply(&scene, "delete-points objects=a points=0,4");
    bt_test_expect_field(scene, "a", "degree", "2");
    bt_assert_near(bt_test_handle(scene, "a", 0), second, 0);
    bt_test_expect_field(scene, "a", "knots", "2,2,2,9,9,9");
    bt_test_apply(&scene, "delete-points objects=a points=0,1");
    g_assert_cmpint(scene->n_items, ==, 0);
}

static void test_every_deletion_keeps_the_domain(void)
{
    static const char *const curves[] = {
        SIX_POINTS,
        SIX_POINTS " knots=0,1,2,4,5,7,8,9,11,12",
        SIX_POINTS " knots=0,0,0,0,1,1,3,3,3,3",
        SIX_POINTS " periodic=true",
        SIX_POINTS " periodic=true knots=-6,-4,-1,0,1,3,4,6,9,10,11,13,14",
        SIX_POINTS " periodic=true knots=-1,-1,-1,0,0,0,1,1,1,2,2,2,3",
    };
    for (size_t c = 0; c < G_N_ELEMENTS(curves); c++) {
        g_autoptr(BtScene) before = bt_test_build(curves[c]);
        const BtBasis *was = &bt_test_shape(before, "a")->curve->basis;
        for (int dropped = 1; dropped < 64; dropped++) {
            int left = 6 - __builtin_popcount(dropped);
            if (left < 2)
                continue;
            g_autoptr(GString) line = g_string_new("delete-points objects=a points=");
            for (int i = 0; i < 6; i++)
                if (dropped & 1 << i)
                    g_string_append_printf(line, "%d,", i);
            g_autoptr(BtScene) scene = bt_scene_ref(before);
            bt_test_apply(&scene, g_string_truncate(line, line->len - 1)->str);
            const BtBasis *basis = &bt_test_shape(scene, "a")->curve->basis;
            g_assert_cmpint(basis->count, ==, left);
            g_assert_cmpint(basis->degree, ==, MIN(3, left - 1));
            g_assert_true(basis->periodic == was->periodic);
            g_assert_cmpfloat(bt_basis_domain(basis).min, ==, bt_basis_domain(was).min);
            g_assert_cmpfloat(bt_basis_domain(basis).max, ==, bt_basis_domain(was).max);
        }
    }
}

static void test_delete_from_surface(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("bezier-patch id=a size=2 degree=2\nsphere id=b center=0,0,0 radius=1");
    bt_test_refuse(scene, "delete-points objects=a points=0,1,2,4", "whole rows or columns");
    bt_test_refuse(scene, "delete-points objects=a points=0,1,2,3,4,5", "two rows and two columns");
    bt_test_apply(&scene, "delete-points objects=a points=0,1,2,4,7");
    bt_test_expect_field(scene, "a", "points", "[[[0,-1],[0,1]],[[1,-1],[1,1]]]");
    bt_test_expect_field(scene, "a", "degree", "1,1");
    bt_test_apply(&scene, "delete-points objects=a,b points=[[0,1,2,3],[0]]");
    g_assert_cmpint(scene->n_items, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/points/move-in-the-world", test_move_in_the_world);
    g_test_add_func("/ops/points/weights", test_weights);
    g_test_add_func("/ops/points/bad-choices", test_bad_choices);
    g_test_add_func("/ops/points/delete-from-curve", test_delete_from_curve);
    g_test_add_func("/ops/points/every-deletion-keeps-the-domain", test_every_deletion_keeps_the_domain);
    g_test_add_func("/ops/points/delete-from-surface", test_delete_from_surface);
    return g_test_run();
}
