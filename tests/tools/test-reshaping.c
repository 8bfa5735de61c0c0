#include "geom/closest.h"
#include "geom/distance.h"
#include "tools/gestures.h"
#include "tools/nudge.h"
#include "tools/reshaping.h"
#include "tools/soft.h"

/* Its first node's handle is retracted. */
#define PATH \
    "{'id': 'a', 'type': 'curve', 'degree': 3, 'knots': [0,0,0,0,1,1,1,2,2,2,2]," \
    "'points': [[-8,0,1], [-8,0,1], [-5,0,6], [-2,0,6], [1,0,6], [8,0,6], [8,0,1]]," \
    "'nodes': ['corner', 'symmetric', 'corner']}"
#define SPLINE \
    "{'id': 'a', 'type': 'curve', 'degree': 3, 'points': [[-8,0,1], [-5,0,7], [1,0,2], [5,0,8], [8,0,1]]}"
#define THROUGH "{'id': 'a', 'type': 'interpolate', 'points': [[-8,0,1], [-4,0,5], [2,0,3], [8,0,1]]}"
#define ROD "{'id': 'a', 'type': 'curve', 'degree': 1, 'points': [[1,0,1], [2,0,1], [3,0,1], [8,0,1]]}"

static const BtObject *object_of(const BtUser *user)
{
    return user->editor->scene->items[0].result->object;
}

static const BtCurve *curve_of(const BtUser *user)
{
    return user->editor->scene->items[0].result->shapes[0].curve;
}

static BtVec3 on_curve(const BtUser *user, double fraction)
{
    return bt_curve_point(curve_of(user), bt_interval_at(bt_basis_domain(&curve_of(user)->basis), fraction));
}

static BtVec3 beside(const BtUser *user, BtVec3 place, double right, double up)
{
    BtProjection view = bt_user_view(user);
    return bt_vec3_add_scaled(bt_vec3_add_scaled(place, view.right, right), view.up, up);
}

static void test_bend(BtUser *user)
{
    const BtObjectType *type = object_of(user)->type;
    BtVec3 from = on_curve(user, 0.75), to = beside(user, from, 0.7, -2);
    bt_user_hover(user, from);
    g_assert_nonnull(strstr(user->editor->tool->class->hint(user->editor->tool), "bend"));
    bt_user_drag(user, from, to);
    g_assert_cmpfloat(bt_curve_closest(curve_of(user), to).distance, <, 0.02);
    bt_assert_near(on_curve(user, 0), bt_vec3(-8, 0, 1), 1e-12);
    bt_assert_near(on_curve(user, 1), bt_vec3(8, 0, 1), 1e-12);
    g_assert_true(object_of(user)->type == type);
    BtNodes nodes = bt_nodes_of(object_of(user));
    g_assert_true(nodes.count == 0 || bt_nodes_kind(&nodes, 1) == BT_NODE_SYMMETRIC);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_insert_and_delete(BtUser *user)
{
    g_autoptr(BtCurve) before = bt_curve_ref(curve_of(user));
    int count = user->editor->scene->items[0].result->handles->count;
    bt_user_double_click(user, on_curve(user, 0.75));
    g_assert_cmpint(user->editor->scene->items[0].result->handles->count, >, count);
    g_assert_cmpint(user->editor->selection->n_points, ==, 1);
    g_assert_cmpfloat(bt_curve_distance(before, curve_of(user)), <,
                      object_of(user)->type->plain ? 1e-10 : 0.5);
    bt_editor_delete(user->editor);
    g_assert_cmpint(user->editor->scene->items[0].result->handles->count, ==, count);
    g_assert_cmpfloat(bt_curve_distance(before, curve_of(user)), <, 1e-8);
    g_assert_nonnull(strstr(user->message, "eviation"));
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);
}

static void test_nodes(BtUser *user)
{
    bt_user_click(user, bt_vec3(-8, 0, 1));
    bt_assert_selection(user, "a:0");
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 6);
    BtVec3 handle = {1, 0, 6}, to = beside(user, handle, 1, 2);
    bt_user_drag(user, handle, to);
    bt_assert_handle(user, "a", 2, bt_vec3_lerp(to, bt_vec3(-2, 0, 6), 2));
    bt_user_double_click(user, bt_vec3(-2, 0, 6));
    g_assert_cmpuint(bt_selection_node_kinds(user->editor->selection, user->editor->scene), ==,
                     1 << BT_NODE_CORNER);
    bt_editor_set_nodes(user->editor, BT_NODE_SMOOTH);
    g_assert_cmpuint(bt_selection_node_kinds(user->editor->selection, user->editor->scene), ==,
                     1 << BT_NODE_SMOOTH);
    bt_user_drag(user, bt_vec3(-9.5, 0, 9.5), bt_vec3(4, 0, 0));
    bt_assert_selection(user, "a:0,3");
}

static void test_polyline_gains_nodes(BtUser *user)
{
    bt_user_click(user, bt_vec3(3, 0, 1));
    bt_editor_set_nodes(user->editor, BT_NODE_SYMMETRIC);
    bt_assert_selection(user, "a:6");
    bt_assert_handle(user, "a", 7, bt_vec3(4, 0, 1));
}

static void test_weight_handle(BtUser *user)
{
    bt_user_click(user, bt_vec3(-5, 0, 7));
    BtPointer pointer = bt_user_pointer(user, bt_vec3(-5, 0, 7));
    pointer.pixel.x += 64;
    bt_editor_press(user->editor, &pointer);
    pointer.pixel.x += 32;
    bt_editor_release(user->editor, &pointer);
    g_assert_cmpfloat(curve_of(user)->weights[1], ==, 4);
    bt_assert_handle(user, "a", 1, bt_vec3(-5, 0, 7));
    pointer.clicks = 2;
    bt_editor_press(user->editor, &pointer);
    bt_editor_release(user->editor, &pointer);
    g_assert_null(curve_of(user)->weights);
}

static void test_soft(BtUser *user)
{
    BtVec3 from = {1, 0, 1}, to = beside(user, from, 1, 4);
    bt_user_click(user, from);
    bt_editor_set_falloff(user->editor, 2);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_SOFT + 2), ==, 1);
    g_assert_false(bt_editor_wheel_falloff(user->editor, 1));
    bt_user_press(user, from);
    bt_user_hover(user, to);
    bt_assert_handle(user, "a", 1, beside(user, bt_vec3(2, 0, 1), 0.5, 2));
    bt_assert_handle(user, "a", 2, bt_vec3(3, 0, 1));
    g_assert_true(bt_editor_wheel_falloff(user->editor, 5));
    g_assert_cmpfloat(bt_user_handle(user, "a", 2).z, >, 2);
    bt_user_release(user, to);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
    double radius = user->editor->aids.falloff;
    bt_editor_toggle_falloff(user->editor);
    g_assert_cmpfloat(user->editor->aids.falloff, ==, 0);
    bt_editor_toggle_falloff(user->editor);
    g_assert_cmpfloat(user->editor->aids.falloff, ==, radius);
}

static void test_nudge(BtUser *user)
{
    BtPointer pointer = bt_user_pointer(user, bt_vec3(0, 0, 0));
    g_assert_false(bt_editor_nudge(user->editor, &pointer, bt_vec2(1, 0)));
    bt_user_click(user, bt_vec3(8, 0, 1));
    for (int i = 0; i < 3; i++)
        g_assert_true(bt_editor_nudge(user->editor, &pointer, bt_vec2(1, 0)));
    pointer.shift = true;
    bt_editor_nudge(user->editor, &pointer, bt_vec2(0, -1));
    bt_assert_near(bt_user_handle(user, "a", 3), beside(user, bt_vec3(8, 0, 1), 0.3, -1), 1e-12);
    bt_user_choose(user, "a");
    bt_editor_nudge(user->editor, &pointer, bt_vec2(0, 1));
    bt_assert_near(bt_user_handle(user, "a", 0), beside(user, bt_vec3(1, 0, 1), 0, 1), 1e-12);
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);
}

#define GROUPS \
    "{'id': 'outer', 'type': 'group'}, {'id': 'inner', 'type': 'group', 'parent': 'outer'}," \
    "{'id': 'a', 'type': 'curve', 'parent': 'inner', 'degree': 2, 'points': [[-7,0,2], [-5,0,6], " \
    "[-3,0,2]]}," \
    "{'id': 'b', 'type': 'curve', 'parent': 'outer', 'degree': 2, 'points': [[3,0,-6], [5,0,6], [7,0,-6]]}"

static void test_clicks_go_into_groups(BtUser *user)
{
    static const char *const steps[] = {"outer", "inner", "a", "a"};
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        bt_user_click(user, bt_vec3(-6, 0, 3.5));
        bt_assert_selection(user, steps[i]);
    }
    bt_user_click(user, bt_vec3(4, 0, -1.5));
    bt_assert_selection(user, "b");
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_assert_selection(user, "outer");
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_click(user, bt_vec3(-5, 0, 6));
    bt_assert_selection(user, "a:1");
}

static void test_drag_moves_the_group(BtUser *user)
{
    BtVec3 from = {-6, 0, 3.5};
    bt_user_drag(user, from, beside(user, from, 1, 1));
    bt_assert_selection(user, "outer");
    bt_assert_handle(user, "b", 0, beside(user, bt_vec3(3, 0, -6), 1, 1));
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_drag(user, bt_vec3(-9, 0, 8), bt_vec3(-1, 0, 0));
    bt_assert_selection(user, "inner");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/bend/path", PATH, test_bend);
    bt_test_add_in_panes("/bend/spline", SPLINE, test_bend);
    bt_test_add_in_panes("/bend/through", THROUGH, test_bend);
    bt_test_add_in_panes("/insert/path", PATH, test_insert_and_delete);
    bt_test_add_in_panes("/insert/spline", SPLINE, test_insert_and_delete);
    bt_test_add_in_panes("/insert/through", THROUGH, test_insert_and_delete);
    bt_test_add_in_panes("/nodes/path", PATH, test_nodes);
    bt_test_add_in_panes("/nodes/polyline", ROD, test_polyline_gains_nodes);
    bt_test_add_in_panes("/weight", SPLINE, test_weight_handle);
    bt_test_add_in_panes("/soft", ROD, test_soft);
    bt_test_add_in_panes("/nudge", ROD, test_nudge);
    bt_test_add_in_panes("/groups/clicks", GROUPS, test_clicks_go_into_groups);
    bt_test_add_in_panes("/groups/drag", GROUPS, test_drag_moves_the_group);
    return g_test_run();
}
