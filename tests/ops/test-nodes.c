#include "geom/distance.h"
#include "model/nodes.h"
#include "ops/driver.h"

#define KNOTS " knots=0,0,0,0,1,1,1,2,2,2,2"
#define WAVE(kind) \
    "curve id=a degree=3 points=[[0,0],[0,4],[2,4],[4,4],[6,4],[8,4],[8,0]]" KNOTS " nodes=corner," kind \
    ",corner"
#define LOOP \
    "curve id=a degree=3 points=[[0,0],[2,0],[2,4],[0,4],[-2,4],[-2,0],[0,0]]" KNOTS \
    " nodes=symmetric,symmetric,symmetric"

#define assert_point(scene, index, x, y) \
    bt_assert_near(bt_test_handle(scene, "a", index), bt_vec3(x, y, 0), 1e-12)

static void test_node_carries_its_handles(void)
{
    g_autoptr(BtScene) scene = bt_test_build(WAVE("corner") "\nmove-points objects=a points=3 by=1,1,0");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[0,4],[3,5],[5,5],[7,5],[8,4],[8,0]]");
    bt_test_apply(&scene, "place-points objects=a points=3 y=9");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[0,4],[3,9],[5,9],[7,9],[8,4],[8,0]]");
    bt_test_apply(&scene, "rotate objects=a points=3 angle=90 origin=5,9,0");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[0,4],[5,7],[5,9],[5,11],[8,4],[8,0]]");
}

static void test_handle_swings_its_partner(void)
{
#define SWING "\nplace-points objects=a points=4 x=7 y=8"
    g_autoptr(BtScene) corner = bt_test_build(WAVE("corner") SWING);
    g_autoptr(BtScene) smooth = bt_test_build(WAVE("smooth") SWING);
    g_autoptr(BtScene) symmetric =
        bt_test_build(WAVE("symmetric") "\nmove-points objects=a points=4 by=1,4,0");
    assert_point(corner, 2, 2, 4);
    assert_point(smooth, 2, 2.8, 2.4);
    assert_point(symmetric, 2, 1, 0);
}

static void test_closed_ends_are_one_node(void)
{
    g_autoptr(BtScene) scene = bt_test_build(LOOP "\nmove-points objects=a points=6 by=0,-1,0");
    bt_test_expect_field(scene, "a", "points", "[[0,-1],[2,-1],[2,4],[0,4],[-2,4],[-2,-1],[0,-1]]");
    bt_test_apply(&scene, "move-points objects=a points=1 by=1,1,0");
    assert_point(scene, 5, -3, -2);
}

static void test_quadratic_nodes_slide(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=a degree=2 points=[[0,0],[0,4],[1,4],[4,4],[4,0]] knots=0,0,0,1,1,2,2,2 "
                      "nodes=corner,smooth,corner\nmove-points objects=a points=3 by=0,4,0");
    bt_test_expect_field(scene, "a", "points", "[[0,0],[0,4],[1,5],[4,8],[4,0]]");
}

static void test_any_move_keeps_the_kinds(void)
{
    static const char *const lines[] = {"move-points by=1,2,3", "move-points by=1,-1,0 falloff=5",
                                        "rotate angle=40 axis=1,1,1 falloff=3", "place-points x=3.5"};
    static const char *const curves[] = {WAVE("smooth"),
                                         WAVE("symmetric") " transform=2,1,0,0,0,1,0,5,0,0,1,0", LOOP};
    for (int trial = 0; trial < 12 * 127; trial++) {
        g_autoptr(BtScene) scene = bt_test_build(curves[trial % 3]);
        g_autoptr(GString) line = g_string_new(lines[trial / 3 % 4]);
        g_string_append(line, " objects=a points=");
        for (int i = 0; i < 7; i++)
            if ((trial / 12 + 1) & 1 << i)
                g_string_append_printf(line, "%d,", i);
        bt_test_apply(&scene, g_string_truncate(line, line->len - 1)->str);
        BtNodes nodes = bt_nodes_of(bt_test_object(scene, "a"));
        g_assert_true(nodes.closed || trial % 3 != 2);
        for (int node = 0; node < nodes.count; node++)
            if (bt_nodes_satisfied(&nodes, bt_test_shape(scene, "a")->curve->points, node) <
                bt_nodes_kind(&nodes, node))
                g_error("“%s” bends node %d of curve %d", line->str, node, trial % 3);
    }
}

static void test_words_never_change_the_shape(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=a degree=3 points=[[0,0],[0,4],[2,4],[4,4],[4,9],[8,4],[8,0]]" KNOTS
                      " nodes=corner,symmetric,corner\nmove-points objects=a points=0,3 by=1,0,0");
    bt_test_expect_field(scene, "a", "points", "[[1,0],[1,4],[3,4],[5,4],[5,9],[8,4],[8,0]]");
    bt_test_refuse(scene, "set objects=a nodes=corner,corner", "so 3, but has 2");
    bt_test_refuse(scene, "set objects=a knots=0,0,0,0,1,2,3,4,4,4,4", "needs joined");
}

static void test_set_nodes(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=a degree=1 points=[[-3,-3],[0,0],[6,-6]]\n"
                                             "set-nodes objects=a points=1 kind=smooth");
    bt_test_expect_field(scene, "a", "nodes", "corner,smooth,corner");
    assert_point(scene, 2, -sqrt(2), 0);
    assert_point(scene, 4, 2 * sqrt(2), 0);
    bt_test_apply(&scene, "set-nodes objects=a points=2 kind=symmetric");
    assert_point(scene, 2, -1.5 * sqrt(2), 0);
    bt_test_apply(&scene, "set-nodes objects=a kind=corner\nbezier-patch id=b size=1\n"
                          "curve id=c degree=2 points=[[0,0],[1,1],[2,0],[3,1]]");
    bt_test_expect_field(scene, "a", "nodes", "corner,corner,corner");
    assert_point(scene, 4, 1.5 * sqrt(2), 0);
    bt_test_refuse(scene, "set-nodes objects=b kind=smooth", "has no nodes");
    bt_test_refuse(scene, "set-nodes objects=c kind=smooth", "has no nodes");
}

static void test_lone_handle_leads(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=a degree=3 points=[[0,0],[0,0],[0,6],[0,6],[4,6],[8,4],[8,0]]" KNOTS
                      "\nset-nodes objects=a points=3 kind=smooth");
    assert_point(scene, 2, -2, 6);
    assert_point(scene, 4, 4, 6);
    bt_test_apply(&scene, "delete-points objects=a points=4\nset-nodes objects=a points=3 kind=smooth");
    assert_point(scene, 2, -2, 6);
    assert_point(scene, 4, 10.0 / 3, 6);
}

static void test_deleting_undoes_inserting(void)
{
    g_autoptr(BtScene) before = bt_test_build(WAVE("smooth"));
    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "insert-point objects=a near=0,2,0\ninsert-point objects=a near=2,4,0\n"
                          "delete-points objects=a points=3,6");
    bt_test_expect_field(scene, "a", "nodes", "corner,smooth,corner");
    for (int i = 0; i < 7; i++)
        bt_assert_near(bt_test_handle(scene, "a", i), bt_test_handle(before, "a", i), 1e-9);
}

static void test_delete_node(void)
{
    g_autoptr(BtScene) before = bt_test_build(WAVE("smooth"));
    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "delete-points objects=a points=3");
    g_assert_cmpfloat(bt_test_handle(scene, "a", 1).x, ==, 0);
    g_assert_cmpfloat(bt_test_handle(scene, "a", 2).x, ==, 8);
    /* Leaving the handles as they were would sink the top by 1. */
    g_assert_cmpfloat(bt_curve_distance(bt_test_shape(scene, "a")->curve, bt_test_shape(before, "a")->curve),
                      <, 0.3);
    bt_test_apply(&scene, "delete-points objects=a points=1");
    assert_point(scene, 1, 0, 0);
    bt_test_apply(&scene, "delete-points objects=a points=0");
    g_assert_cmpint(scene->n_items, ==, 0);
}

static void test_delete_where_it_closes(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=a degree=1 periodic=true points=[[0,0],[4,0],[4,4],[0,4]]\n"
                      "set-nodes objects=a points=2 kind=smooth\n"
                      "delete-points objects=a points=0");
    BtNodes nodes = bt_nodes_of(bt_test_object(scene, "a"));
    g_assert_true(nodes.closed);
    bt_test_expect_field(scene, "a", "nodes", "corner,smooth,corner,corner");
    assert_point(scene, 7, 0, 4);
    assert_point(scene, 8, 4, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nodes/carry-handles", test_node_carries_its_handles);
    g_test_add_func("/nodes/swing", test_handle_swings_its_partner);
    g_test_add_func("/nodes/closed", test_closed_ends_are_one_node);
    g_test_add_func("/nodes/quadratic", test_quadratic_nodes_slide);
    g_test_add_func("/nodes/any-move", test_any_move_keeps_the_kinds);
    g_test_add_func("/nodes/only-words", test_words_never_change_the_shape);
    g_test_add_func("/nodes/set", test_set_nodes);
    g_test_add_func("/nodes/lone-handle-leads", test_lone_handle_leads);
    g_test_add_func("/nodes/delete/undoes-inserting", test_deleting_undoes_inserting);
    g_test_add_func("/nodes/delete/least-change", test_delete_node);
    g_test_add_func("/nodes/delete/closed", test_delete_where_it_closes);
    return g_test_run();
}
