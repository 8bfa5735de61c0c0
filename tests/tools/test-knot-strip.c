#include "geom/number.h"
#include "tools/gestures.h"
#include "tools/knot-strip.h"

/* A pixel is 0.01 of the domain, 0 to 10. */
#define WIDTH (1000 + 2 * BT_KNOT_MARGIN)
#define MODEL \
    "{'id': 'wave', 'type': 'curve', 'degree': 2, 'knots': [0,0,0,2,5,8,10,10,10]," \
    "'points': [[-8,0,0], [-5,0,4], [-2,0,0], [2,0,4], [5,0,0], [8,0,4]]}," BT_TEST_BALL \
    "," BT_TEST_PATCHES("")

static BtKnotPointer at(double value)
{
    return (BtKnotPointer){BT_U, BT_KNOT_MARGIN + 100 * value, WIDTH};
}

static BtKnotStrip strip_on(BtUser *user, const char *id)
{
    bt_user_choose(user, id);
    return bt_knot_strip(user->editor);
}

static void expect_knots(const BtKnotStrip *strip, BtDirection direction, const char *expected)
{
    const BtBasis *basis = bt_knot_strip_basis(strip, direction);
    g_autoptr(GString) inner = g_string_new(NULL);
    for (int i = basis->degree + 1; i < basis->count; i++)
        g_string_append_printf(inner, "%s%s", inner->len ? " " : "", bt_number_text(basis->knots[i]).text);
    g_assert_cmpstr(inner->str, ==, expected);
}

static void drag(BtKnotStrip *strip, double from, double to)
{
    bt_knot_strip_press(strip, at(from));
    bt_knot_strip_motion(strip, at(to));
    bt_knot_strip_release(strip);
}

static void test_drag_previews_and_commits_once(BtUser *user)
{
    BtKnotStrip strip = strip_on(user, "wave");
    bt_knot_strip_press(&strip, at(5.04));
    bt_knot_strip_motion(&strip, at(6.04));
    expect_knots(&strip, BT_U, "2 6 8");
    g_assert_true(bt_user_sees_preview(user));
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_knot_strip_motion(&strip, at(7));
    bt_knot_strip_release(&strip);
    expect_knots(&strip, BT_U, "2 5 8");

    drag(&strip, 5, 5.02);
    drag(&strip, 0, 1);
    drag(&strip, 5, 3.3);
    expect_knots(&strip, BT_U, "2 3.3 8");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_neighbours_stop_and_merge(BtUser *user)
{
    BtKnotStrip strip = strip_on(user, "wave");
    drag(&strip, 2, 9);
    expect_knots(&strip, BT_U, "5 5 8");
    drag(&strip, 8, 1);
    expect_knots(&strip, BT_U, "5 5 5.02");
    drag(&strip, 5.05, 20);
    expect_knots(&strip, BT_U, "5 5 9.98");
    BtKnotPointer shifted = at(5);
    shifted.shift = true;
    bt_knot_strip_press(&strip, shifted);
    bt_knot_strip_motion(&strip, at(6));
    bt_knot_strip_release(&strip);
    drag(&strip, 6, 4);
    expect_knots(&strip, BT_U, "4 6 9.98");
    g_assert_null(user->message);
}

static void test_insert_and_remove(BtUser *user)
{
    BtKnotStrip strip = strip_on(user, "wave");
    bt_knot_strip_remove(&strip);
    g_assert_nonnull(strstr(user->message, "Click the knot"));
    bt_knot_strip_double_click(&strip, at(3.5));
    bt_knot_strip_double_click(&strip, at(3.53));
    expect_knots(&strip, BT_U, "2 3.5 3.5 5 8");
    bt_knot_strip_remove(&strip);
    bt_knot_strip_remove(&strip);
    expect_knots(&strip, BT_U, "2 5 8");
    bt_assert_handle(user, "wave", 2, bt_vec3(-2, 0, 0));
    bt_knot_strip_remove(&strip);
    g_assert_nonnull(strstr(user->message, " mm"));
}

static void test_keys(BtUser *user)
{
    BtKnotStrip strip = strip_on(user, "wave");
    bt_knot_strip_enter(&strip, 1);
    bt_knot_strip_step(&strip, BT_U, 1);
    bt_knot_strip_nudge(&strip, 1);
    bt_knot_strip_nudge(&strip, 1);
    expect_knots(&strip, BT_U, "1 2.2 5 8");
    bt_knot_strip_enter(&strip, 3);
    bt_knot_strip_insert(&strip);
    expect_knots(&strip, BT_U, "1 3 4 5 8");
    g_assert_cmpint(bt_user_undo_all(user), ==, 4);
    bt_knot_strip_follow(&strip);
    g_assert_true(isnan(strip.chosen.at));
}

static void test_hover_marks_the_place(BtUser *user)
{
    BtKnotStrip strip = strip_on(user, "wave");
    bt_knot_strip_motion(&strip, at(5));
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    BtProjection view = bt_user_view(user);
    user->editor->tool->class->draw(user->editor->tool, user->pane, &view, list);
    bt_assert_near(g_array_index(list->points, BtVec3, 0), bt_vec3(0, 0, 2), 1e-12);

    bt_knot_strip_press(&strip, at(5));
    bt_knot_strip_release(&strip);
    bt_knot_strip_leave(&strip);
    bt_user_click(user, bt_vec3(-5, 0, 4));
    bt_assert_selection(user, "wave:1");
    g_assert_true(user->editor->tool->class == &bt_select_tool);
}

static void test_when_it_applies(BtUser *user)
{
    BtKnotStrip strip = strip_on(user, "ball");
    g_assert_null(bt_knot_strip_basis(&strip, BT_U));
    bt_user_choose(user, "wave");
    g_assert_null(bt_knot_strip_basis(&strip, BT_V));
    bt_user_start(user, "lock");
    g_assert_null(bt_knot_strip_basis(&strip, BT_U));
    bt_user_choose(user, "left");
    bt_knot_strip_double_click(&strip, (BtKnotPointer){BT_V, BT_KNOT_MARGIN + 250, WIDTH});
    expect_knots(&strip, BT_U, "");
    expect_knots(&strip, BT_V, "0.25");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/tools/knot-strip/drag-previews-and-commits-once", MODEL,
                         test_drag_previews_and_commits_once);
    bt_test_add_in_panes("/tools/knot-strip/neighbours-stop-and-merge", MODEL,
                         test_neighbours_stop_and_merge);
    bt_test_add_in_panes("/tools/knot-strip/insert-and-remove", MODEL, test_insert_and_remove);
    bt_test_add_in_panes("/tools/knot-strip/keys", MODEL, test_keys);
    bt_test_add_in_panes("/tools/knot-strip/hover-marks-the-place", MODEL, test_hover_marks_the_place);
    bt_test_add_in_panes("/tools/knot-strip/when-it-applies", MODEL, test_when_it_applies);
    return g_test_run();
}
