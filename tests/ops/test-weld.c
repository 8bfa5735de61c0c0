#include "ops/driver.h"
#include "ops/weld.h"

/* Points 12 to 15 of `left` meet points 0 to 3 of `right`. */
#define PAIR "bezier-patch id=left size=3\nbezier-patch id=right size=3 center=3,0,0"
#define HAND_COPY "\nbezier-patch id=left2 size=3\nbezier-patch id=right2 size=3 center=3,0,0"

static void expect_welds(const BtScene *scene, const char *id, int point, const char *expected)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    BtPointRef given = {bt_document_find(scene->document, id), point};
    g_array_append_val(points, given);
    bt_weld_extend(scene, points);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 1; i < points->len; i++) {
        BtPointRef ref = g_array_index(points, BtPointRef, i);
        g_string_append_printf(found, "%s%s:%d", i > 1 ? " " : "", scene->document->objects[ref.item]->id,
                               ref.point);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void test_only_when_asked(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(PAIR "\nmove-points objects=left points=13 by=0,0,1\n"
                           "move-points objects=left points=14 by=0,0,1 weld=true\n"
                           "move-points objects=left,right points=[[15],[3]] by=0,0,1 weld=true");
    g_assert_cmpfloat(bt_test_handle(scene, "right", 1).z, ==, 0);
    g_assert_cmpfloat(bt_test_handle(scene, "right", 2).z, ==, 1);
    g_assert_cmpfloat(bt_test_handle(scene, "right", 3).z, ==, 1);
}

static void test_at_any_scale(void)
{
    static const char *const changes[] = {
        "scale objects=left,right by=0.00001", "scale objects=left,right by=10000",
        "translate objects=left,right by=1e6,1e6,1e6", "rotate objects=left,right angle=37 axis=1,2,3"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(BtScene) scene = bt_test_build(PAIR "\nmove-points objects=right points=1 by=0,0,1e-7\n"
                                                      "move-points objects=right points=2 by=0,0,1e-4");
        bt_test_apply(&scene, changes[i]);
        expect_welds(scene, "left", 13, "right:1");
        expect_welds(scene, "left", 14, "");
    }
}

static void test_only_free_neighbours(void)
{
    static const char *const changes[] = {"hide objects=right", "lock objects=right",
                                          "set objects=right shell=lid", "translate objects=right by=-1,0,0"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(BtScene) scene = bt_test_build(PAIR "\ncurve degree=1 points=[[1.5,-0.5],[9,9]]");
        bt_test_apply(&scene, changes[i]);
        expect_welds(scene, "left", 13, "");
    }
}

static void test_poles_and_own_seams(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "surface id=cone degree=1 points=[[[0,0,1],[0,0,1],[0,0,1],[0,0,1]],[[1,0],[0,1],[-1,0],[1,0]]]");
    expect_welds(scene, "cone", 1, "cone:0 cone:2 cone:3");
    expect_welds(scene, "cone", 4, "cone:7");
}

static void test_copies_keep_to_themselves(void)
{
    g_autoptr(BtScene) scene = bt_test_build(PAIR "\nduplicate objects=left,right" HAND_COPY);
    expect_welds(scene, "left", 13, "right:1");
    expect_welds(scene, "left-copy", 13, "right-copy:1");
    expect_welds(scene, "left2", 13, "right2:1");
    bt_test_apply(&scene, "move-points objects=left2 points=5,6,0 by=0,0,1\nhide objects=left");
    expect_welds(scene, "left2", 13, "right2:1");
    expect_welds(scene, "left2", 1, "");
}

static void test_copy_of_an_edited_copy(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("bezier-patch id=a size=3\nbezier-patch id=b size=3\nbezier-patch id=c size=3\n"
                      "move-points objects=b,c points=[[5,6],[5,6,9,10]] by=0,0,1");
    expect_welds(scene, "c", 0, "");
}

static void test_nets_with_no_interior(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("bezier-patch id=a size=2 degree=1\n"
                      "bezier-patch id=twin size=2 degree=1\n"
                      "surface id=wall degree=1 points=[[[-1,-1],[-1,1]],[[-1,-1,2],[-1,1,2]]]");
    expect_welds(scene, "a", 0, "wall:0");
    expect_welds(scene, "twin", 0, "");
}

static void test_weights_keep_the_seam_closed(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(PAIR "\nplace-points objects=right points=0,1,2,3 weight=2\n"
                           "place-points objects=left points=13 weight=3 z=1 weld=true");
    g_assert_cmpfloat(bt_test_shape(scene, "right")->surface->weights[1], ==, 6);
    bt_assert_near(bt_surface_point(bt_test_shape(scene, "left")->surface, 1, 0.4),
                   bt_surface_point(bt_test_shape(scene, "right")->surface, 0, 0.4), 1e-14);
}

static void test_agrees_with_comparing_all_pairs(void)
{
    g_autoptr(BtScene) scene = bt_test_build("");
    for (int i = 0; i < 36; i++) {
        g_autofree char *line =
            g_strdup_printf("bezier-patch size=2 degree=2 center=%d,%d", i / 6 * 2, i % 6 * 2);
        bt_test_apply(&scene, line);
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    for (int i = 0; i < 36 * 9; i += g_rand_int_range(random, 1, 9))
        g_array_append_vals(points, &((BtPointRef){i / 9, i % 9}), 1);

    guint expected = 0;
    for (int i = 0; i < 36 * 9; i++) {
        BtVec3 place = bt_value_vectors(scene->items[i / 9].result->handles)[i % 9];
        bool coincides = false;
        for (guint k = 0; k < points->len; k++) {
            BtPointRef ref = g_array_index(points, BtPointRef, k);
            coincides |=
                bt_vec3_equal(place, bt_value_vectors(scene->items[ref.item].result->handles)[ref.point]);
        }
        expected += coincides;
    }
    g_assert_cmpuint(expected, >, points->len);
    bt_weld_extend(scene, points);
    g_assert_cmpuint(points->len, ==, expected);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/weld/only-when-asked", test_only_when_asked);
    g_test_add_func("/ops/weld/at-any-scale", test_at_any_scale);
    g_test_add_func("/ops/weld/only-free-neighbours", test_only_free_neighbours);
    g_test_add_func("/ops/weld/poles-and-own-seams", test_poles_and_own_seams);
    g_test_add_func("/ops/weld/copies-keep-to-themselves", test_copies_keep_to_themselves);
    g_test_add_func("/ops/weld/copy-of-an-edited-copy", test_copy_of_an_edited_copy);
    g_test_add_func("/ops/weld/nets-with-no-interior", test_nets_with_no_interior);
    g_test_add_func("/ops/weld/weights-keep-the-seam-closed", test_weights_keep_the_seam_closed);
    g_test_add_func("/ops/weld/agrees-with-comparing-all-pairs", test_agrees_with_comparing_all_pairs);
    return g_test_run();
}
