#include "tools/gestures.h"

static const BtVec3 places[] = {{-6, 0, 0}, {-3, 0, 5}, {1, 0, 6}, {5, 0, 1}, {2, 0, -5}};

static void draw(BtUser *user, const BtToolClass *tool, int count)
{
    bt_editor_use_tool(user->editor, tool);
    for (int i = 0; i < count; i++)
        bt_user_click(user, places[i]);
}

static const BtCurve *shown_curve(const BtUser *user, int degree, int count)
{
    g_assert_cmpint(user->editor->scene->n_items, ==, 1);
    const BtCurve *curve = user->editor->scene->items[0].result->shapes[0].curve;
    g_assert_cmpint(curve->basis.degree, ==, degree);
    g_assert_cmpint(curve->basis.count, ==, count);
    return curve;
}

static void assert_done(BtUser *user)
{
    g_assert_false(bt_user_sees_preview(user));
    g_assert_true(user->editor->tool->class == &bt_select_tool);
    bt_assert_selection(user, user->editor->scene->document->objects[0]->id);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_bezier(BtUser *user)
{
    draw(user, &bt_bezier_tool, 4);
    bt_user_hover(user, places[4]);
    bt_assert_near(shown_curve(user, 4, 5)->points[4], places[4], 0);
    g_assert_cmpint(user->editor->committed->n_items, ==, 0);
    bt_user_key(user, BT_KEY_ENTER);
    for (int i = 0; i < 4; i++)
        bt_assert_near(shown_curve(user, 3, 4)->points[i], places[i], 0);
    assert_done(user);
}

static void test_bspline(BtUser *user)
{
    draw(user, &bt_bspline_tool, 4);
    g_autoptr(BtValue) two = bt_value_new_number(2), zero = bt_value_new_number(0);
    bt_editor_set_tool_option(user->editor, "degree", two);
    shown_curve(user, 2, 4);
    bt_editor_set_tool_option(user->editor, "degree", zero);
    g_assert_nonnull(user->message);
    bt_user_double_click(user, places[4]);
    bt_assert_near(shown_curve(user, 2, 5)->points[4], places[4], 0);
    assert_done(user);
}

static void test_step_back(BtUser *user)
{
    draw(user, &bt_bspline_tool, 5);
    bt_user_key(user, BT_KEY_BACKSPACE);
    /* The pointer stands for one more, until it leaves. */
    shown_curve(user, 3, 5);
    bt_editor_leave(user->editor);
    shown_curve(user, 3, 4);
    bt_editor_undo(user->editor);
    shown_curve(user, 2, 3);
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_key(user, BT_KEY_BACKSPACE);
    g_assert_cmpint(user->editor->scene->n_items, ==, 0);
    bt_user_click(user, places[0]);
    bt_user_hover(user, places[1]);
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_cmpint(user->editor->scene->n_items, ==, 0);
}

static void test_close(BtUser *user)
{
    draw(user, &bt_bspline_tool, 4);
    bt_user_click(user, places[0]);
    g_assert_true(shown_curve(user, 3, 4)->basis.periodic);
    assert_done(user);

    draw(user, &bt_bezier_tool, 4);
    bt_user_click(user, places[0]);
    bt_assert_near(shown_curve(user, 4, 5)->points[4], places[0], 0);
    assert_done(user);
}

static void test_longest_bezier(BtUser *user)
{
    draw(user, &bt_bezier_tool, 0);
    for (int i = 0; i <= BT_MAX_DEGREE; i++)
        bt_user_click(user, bt_vec3(i / 2.0 - 8, 0, i % 2));
    shown_curve(user, BT_MAX_DEGREE, BT_MAX_DEGREE + 1);
    g_assert_nonnull(strstr(user->message, "at most 33"));
    assert_done(user);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/draw/bezier", "", test_bezier);
    bt_test_add_in_panes("/draw/bspline", "", test_bspline);
    bt_test_add_in_panes("/draw/step-back", "", test_step_back);
    bt_test_add_in_panes("/draw/close", "", test_close);
    bt_test_add_in_panes("/draw/longest-bezier", "", test_longest_bezier);
    return g_test_run();
}
