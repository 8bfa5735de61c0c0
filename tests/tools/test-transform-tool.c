/* G, R and S, and the commands beside them. The arch spans x −7…−3 and z 2…4, so its pivot is (−5, 0, 3). */
#include "tools/gestures.h"
#include "tools/transform-stack.h"
#include "tools/transform-tool.h"
#include "tools/transforming.h"

#define assert_at(user, id, point, x, y, z) \
    bt_assert_near(bt_user_handle(user, id, point), bt_vec3(x, y, z), 1e-8)

static void type(BtUser *user, const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        g_assert_true(bt_editor_type(user->editor, g_utf8_get_char(text)));
}

static void enter(BtUser *user, BtGestureKind kind, const char *text)
{
    bt_editor_start_gesture(user->editor, kind);
    type(user, text);
    bt_user_key(user, BT_KEY_ENTER);
}

static void choose_arch(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_user_hover(user, bt_vec3(-1, 0, 3));
}

static void test_typed_amounts(BtUser *user)
{
    choose_arch(user);
    enter(user, BT_GESTURE_MOVE, "z1cm/4");
    assert_at(user, "arch", 0, -7, 0, 4.5);
    enter(user, BT_GESTURE_MOVE, "１，2,-2.5");
    assert_at(user, "arch", 0, -6, 2, 2);
    enter(user, BT_GESTURE_MOVE, "Z-1,0;-2");
    enter(user, BT_GESTURE_SCALE, "x1,5");
    assert_at(user, "arch", 0, -8, 0, 2);
    enter(user, BT_GESTURE_ROTATE, "zpi/2rad");
    assert_at(user, "arch", 0, -5, -3, 2);
    enter(user, BT_GESTURE_SCALE, "sqrt(4)");
    assert_at(user, "arch", 0, -5, -6, 1);
    g_assert_cmpstr(bt_history_undo_label(user->editor->history), ==, "Scale");
    g_assert_cmpint(bt_user_undo_all(user), ==, 6);
}

static void test_two_numbers_lie_in_the_pane(BtUser *user)
{
    choose_arch(user);
    enter(user, BT_GESTURE_MOVE, "1,2");
    bool front = user->pane == BT_PANE_CANVAS;
    assert_at(user, "arch", 0, -6, front ? 0 : 2, front ? 4 : 2);
}

static void test_mistakes(BtUser *user)
{
    bt_editor_start_gesture(user->editor, BT_GESTURE_MOVE);
    g_assert_nonnull(strstr(user->message, "Select"));
    choose_arch(user);
    enter(user, BT_GESTURE_MOVE, "x2+");
    g_assert_nonnull(strstr(user->message, "missing"));
    bt_user_key(user, BT_KEY_BACKSPACE);
    assert_at(user, "arch", 0, -5, 0, 2);
    bt_user_key(user, BT_KEY_ESCAPE);
    enter(user, BT_GESTURE_SCALE, "0");
    g_assert_nonnull(strstr(user->message, "to a point"));
    bt_editor_undo(user->editor);
    g_assert_false(bt_editor_is_in_gesture(user->editor) || bt_user_sees_preview(user));
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_pointer(BtUser *user)
{
    user->control = true;
    choose_arch(user);
    bt_editor_start_gesture(user->editor, BT_GESTURE_ROTATE);
    type(user, "y");
    bt_user_hover(user, bt_vec3(-3, 0, 5));
    bt_user_click(user, bt_vec3(-3, 0, 5));
    bt_assert_handle(user, "arch", 1, bt_vec3(-5 - 3 * G_SQRT2 / 2, 0, 3 + 3 * G_SQRT2 / 2));
    bt_editor_undo(user->editor);

    bt_user_hover(user, bt_vec3(-3, 0, 2));
    bt_editor_start_gesture(user->editor, BT_GESTURE_MOVE);
    type(user, "x");
    bt_user_hover(user, bt_vec3(4, 0, 2));
    bt_assert_handle(user, "arch", 2, bt_vec3(4, 0, 2));
    type(user, "Y");
    bt_user_click(user, bt_vec3(1, 0, -1));
    bt_assert_handle(user, "arch", 2, bt_vec3(1, 0, -1));
    bt_assert_selection(user, "arch");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_move_snaps(BtUser *user)
{
    choose_arch(user);
    bt_user_hover(user, bt_vec3(-3, 0, 2));
    bt_editor_start_gesture(user->editor, BT_GESTURE_MOVE);
    type(user, "Y");
    bt_user_click(user, bt_vec3(4.1, 0, -1.9));
    assert_at(user, "arch", 2, 4, 0, -2);
}

static void test_own_axis(BtUser *user)
{
    choose_arch(user);
    enter(user, BT_GESTURE_ROTATE, "z90");
    enter(user, BT_GESTURE_MOVE, "xx3");
    assert_at(user, "arch", 0, -5, 1, 2);
    enter(user, BT_GESTURE_SCALE, "yy3");
    assert_at(user, "arch", 0, -5, 1, 0);
}

static void test_turning_back_undoes_a_turn(BtUser *user)
{
    choose_arch(user);
    enter(user, BT_GESTURE_ROTATE, "y30");
    bt_editor_repeat_transform(user->editor);
    enter(user, BT_GESTURE_ROTATE, "y-60");
    assert_at(user, "arch", 0, -7, 0, 2);
}

static void test_repeat(BtUser *user)
{
    choose_arch(user);
    bt_editor_repeat_transform(user->editor);
    g_assert_nonnull(strstr(user->message, "first"));
    enter(user, BT_GESTURE_SCALE, "2");
    bt_user_choose(user, "ball");
    bt_editor_repeat_transform(user->editor);
    assert_at(user, "ball", 0, 5, 0, 4);
    g_assert_cmpfloat_with_epsilon(bt_extent_size(bt_editor_extent(user->editor)).x, 8, 1e-12);

    bt_editor_place_pivot(user->editor, &(BtVec3){0, 0, 0});
    enter(user, BT_GESTURE_ROTATE, "z90");
    bt_user_start(user, "duplicate");
    bt_editor_repeat_transform(user->editor);
    assert_at(user, "ball-copy", 0, -5, 0, 4);
}

static void test_points_keep_seams(BtUser *user)
{
    BtSelection *selection = bt_selection_new();
    bt_selection_add_point(selection, "left", 2);
    bt_selection_add_point(selection, "left", 3);
    bt_editor_choose(user->editor, selection);
    enter(user, BT_GESTURE_SCALE, "2");
    assert_at(user, "right", 0, 0, 0, -8);
    assert_at(user, "left", 0, -4, 0, -6);
}

static void test_size_flip_and_align(BtUser *user)
{
    choose_arch(user);
    bt_editor_resize(user->editor, 2, 5, false);
    assert_at(user, "arch", 1, -5, 0, 12);
    bt_editor_resize(user->editor, 0, 2, true);
    assert_at(user, "arch", 1, -6, 0, 7);
    bt_editor_resize(user->editor, 1, 2, false);
    g_assert_nonnull(strstr(user->message, "flat"));
    bt_editor_flip(user->editor, bt_user_view(user).up);
    assert_at(user, "arch", 0, -7, 0, 4.5);
    bt_editor_select_all(user->editor);
    bt_editor_align(user->editor, bt_user_view(user).right, false);
    assert_at(user, "arch", 2, 7, 0, 4.5);
}

/* Whatever is pressed, the editor stays whole (see gestures.c), and undo leads back to the start. */
static void test_any_order(BtUser *user)
{
    static const char keys[] = "xyzXYZ0123.,;-/()m";
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(BtDocument) start = bt_document_ref(user->editor->committed->document);
    for (int i = 0; i < 1500; i++) {
        BtVec3 place = {g_rand_double_range(random, -9, 9), 0, g_rand_double_range(random, -9, 9)};
        BtProjection view = bt_user_view(user);
        int choice = g_rand_int_range(random, 0, 60), action = g_rand_int_range(random, 0, 12);
        user->shift = choice % 7 == 0;
        if (action == 0)
            bt_user_choose(user, start->objects[choice % start->n_objects]->id);
        else if (action == 1)
            bt_editor_start_gesture(user->editor, choice % 3);
        else if (action == 2)
            bt_stack_add(user->editor, choice % BT_N_TRANSFORMS, &view);
        else if (action == 3)
            bt_editor_key(user->editor, choice % 3);
        else if (action == 4)
            (choice % 2 ? bt_editor_undo : bt_editor_repeat_transform)(user->editor);
        else if (action == 5)
            bt_editor_use_own_axes(user->editor, choice % 2);
        else if (action < 8)
            bt_editor_type(user->editor, keys[choice % (sizeof keys - 1)]);
        else
            (choice % 3 == 0   ? bt_user_press
             : choice % 3 == 1 ? bt_user_release
                               : bt_user_hover)(user, place);
    }
    bt_editor_finish_tool(user->editor);
    g_assert_cmpint(bt_user_undo_all(user), >, 10);
    g_assert_true(bt_document_equal(user->editor->committed->document, start));
}

/* A pixel is about 0.05, so it goes in hundredths, wherever it starts. */
static void test_locked_move_is_round(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_editor_shift(user->editor, bt_vec3(1.0 / 3, 0, 0));
    bt_user_hover(user, bt_vec3(-3, 0, 2));
    bt_editor_start_gesture(user->editor, BT_GESTURE_MOVE);
    type(user, "x");
    bt_user_hover(user, bt_vec3(-1.5, 0, 2));
    bt_user_key(user, BT_KEY_ENTER);
    double moved = bt_user_handle(user, "arch", 0).x + 7 - 1.0 / 3;
    g_assert_cmpfloat_with_epsilon(moved, 1.5, 0.1);
    g_assert_cmpfloat_with_epsilon(moved, round(moved * 100) / 100, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/tools/transform/typed-amounts", BT_TEST_MODEL, test_typed_amounts);
    bt_test_add_in_panes("/tools/transform/two-numbers", BT_TEST_MODEL, test_two_numbers_lie_in_the_pane);
    bt_test_add_in_panes("/tools/transform/mistakes", BT_TEST_MODEL, test_mistakes);
    bt_test_add_in_panes("/tools/transform/pointer", BT_TEST_MODEL, test_pointer);
    bt_test_add_in_panes("/tools/transform/move-snaps", BT_TEST_MODEL, test_move_snaps);
    bt_test_add_in_panes("/tools/transform/locked-move-is-round", BT_TEST_MODEL, test_locked_move_is_round);
    bt_test_add_in_panes("/tools/transform/own-axis", BT_TEST_MODEL, test_own_axis);
    bt_test_add_in_panes("/tools/transform/turning-back", BT_TEST_MODEL, test_turning_back_undoes_a_turn);
    bt_test_add_in_panes("/tools/transform/repeat", BT_TEST_MODEL, test_repeat);
    bt_test_add_in_panes("/tools/transform/points-keep-seams", BT_TEST_MODEL, test_points_keep_seams);
    bt_test_add_in_panes("/tools/transform/size-flip-and-align", BT_TEST_MODEL, test_size_flip_and_align);
    bt_test_add_in_panes("/tools/transform/any-order", BT_TEST_MODEL, test_any_order);
    return g_test_run();
}
