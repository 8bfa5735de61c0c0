/* The box and the gizmo, round a kite that spans x −4…4 and z −2…2. */
#include "tools/gestures.h"
#include "tools/handle-layout.h"
#include "tools/transforming.h"
#include "view/pick.h"

#define KITE \
    "{'id': 'kite', 'type': 'curve', 'degree': 1, 'points': [[-4,0,-2], [4,0,-2], [4,0,2], [-3,0,2]]}"

enum {
    X = 1,
    Y = 2,
    Z = 4
};

static void choose_kite(BtUser *user)
{
    bt_user_choose(user, "kite");
    user->control = true; /* no snapping */
}

/* The place in the kite's plane that shows under the first such handle. */
static BtVec3 handle_at(const BtUser *user, BtHandleRole role, BtAxisSet lock)
{
    BtProjection view = bt_user_view(user);
    g_autofree BtHandleLayout *layout = g_new0(BtHandleLayout, 1);
    (user->pane == BT_PANE_CANVAS ? bt_layout_box : bt_layout_gizmo)(layout, user->editor, &view);
    const BtFigure *figure = layout->figures;
    while (figure->role != role || figure->plain.lock != lock)
        g_assert_true(++figure < layout->figures + layout->count);
    BtVec3 place;
    g_assert_true(bt_pick_on_plane(&view, figure->pixels[1], bt_vec3(0, 0, 0), bt_vec3_axis(1), &place));
    return place;
}

static void pull(BtUser *user, BtHandleRole role, BtAxisSet lock, BtVec3 by)
{
    BtVec3 from = handle_at(user, role, lock);
    bt_user_drag(user, from, bt_vec3_add(from, by));
}

static void test_box(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, KITE);
    choose_kite(user);
    pull(user, BT_ROLE_CORNER, 0, bt_vec3(4, 0, 2));
    bt_assert_handle(user, "kite", 0, bt_vec3(-4, 0, -2));
    bt_assert_handle(user, "kite", 2, bt_vec3(8, 0, 4));
    bt_editor_undo(user->editor);
    user->shift = true;
    pull(user, BT_ROLE_SIDE, Z, bt_vec3(3, 0, 1));
    bt_assert_handle(user, "kite", 0, bt_vec3(-4, 0, -3));
    user->shift = false;
    pull(user, BT_ROLE_SHEAR, X, bt_vec3(3, 0, 1));
    bt_assert_handle(user, "kite", 1, bt_vec3(4, 0, -3));
    bt_assert_handle(user, "kite", 2, bt_vec3(7, 0, 3));
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);
}

static void test_gizmo(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_VIEWPORT, KITE);
    choose_kite(user);
    BtVec3 knob = handle_at(user, BT_ROLE_STRETCH, Z);
    bt_user_drag(user, knob, bt_vec3_scale(knob, 1.5));
    bt_assert_near(bt_user_handle(user, "kite", 2), bt_vec3(4, 0, 3), 0.1);
    bt_editor_undo(user->editor);
    BtVec3 wedge = handle_at(user, BT_ROLE_SPREAD, X | Z);
    bt_user_drag(user, wedge, bt_vec3_scale(wedge, 1.45));
    bt_assert_near(bt_user_handle(user, "kite", 2), bt_vec3(6, 0, 3), 0.15);
    bt_editor_undo(user->editor);
    pull(user, BT_ROLE_PLANE, X | Z, bt_vec3(1, 0, -2));
    bt_assert_near(bt_user_handle(user, "kite", 2), bt_vec3(5, 0, 0), 0.1);
    bt_editor_undo(user->editor);
    pull(user, BT_ROLE_ARROW, Z, bt_vec3(1, 0, 3));
    BtVec3 moved = bt_user_handle(user, "kite", 2);
    g_assert_true(moved.x == 4 && moved.y == 0);
    g_assert_cmpfloat_with_epsilon(moved.z, 5, 0.2);
}

static void test_turn_about_a_moved_pivot(BtUser *user)
{
    bt_user_choose(user, "kite");
    bt_user_drag(user, bt_vec3(0, 0, 0), bt_vec3(-3.9, 0, -1.9));
    bt_assert_near(bt_editor_pivot(user->editor), bt_vec3(-4, 0, -2), 1e-12);
    BtVec3 from = handle_at(user, BT_ROLE_ROTATE, user->pane == BT_PANE_CANVAS ? 0 : Y);
    bt_user_drag(user, from, bt_vec3(-4 - (from.z + 2), 0, -2 + (from.x + 4)));
    bt_assert_near(bt_user_handle(user, "kite", 1), bt_vec3(-4, 0, 6), 1e-12);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);

    /* The control point under the pivot comes first, but the pivot's ticks stand clear of it. */
    bt_user_double_click(user, bt_vec3(-4, 0, -2.65));
    bt_assert_near(bt_editor_pivot(user->editor), bt_vec3(0, 0, 0), 1e-12);
}

static void test_escape_and_click_change_nothing(BtUser *user)
{
    choose_kite(user);
    BtVec3 from = handle_at(user, BT_ROLE_ROTATE, user->pane == BT_PANE_CANVAS ? 0 : Y);
    bt_user_click(user, from);
    bt_user_press(user, from);
    bt_user_hover(user, bt_vec3(-5, 0, 1));
    g_assert_true(bt_user_sees_preview(user));
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_release(user, bt_vec3(-5, 0, 1));
    bt_assert_selection(user, "kite");
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_points_come_first(BtUser *user)
{
    bt_user_choose(user, "ball");
    bt_user_click(user, bt_vec3(5, 0, 4));
    bt_assert_selection(user, "ball:0");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tools/handles/box", test_box);
    g_test_add_func("/tools/handles/gizmo", test_gizmo);
    bt_test_add_in_panes("/tools/handles/turn-about-a-moved-pivot", KITE, test_turn_about_a_moved_pivot);
    bt_test_add_in_panes("/tools/handles/escape-and-click", KITE, test_escape_and_click_change_nothing);
    bt_test_add_in_panes("/tools/handles/points-come-first", BT_TEST_BALL, test_points_come_first);
    return g_test_run();
}
