/* The drawing tools, worked on the front plane of both panes. */
#include "formats/value-text.h"
#include "geom/closest.h"
#include "tools/depict.h"
#include "tools/gestures.h"
#include "tools/view-commands.h"

/* Two pixels. */
#define NEAR 0.11

static BtVec3 at(double x, double z)
{
    return bt_vec3(x, 0, z);
}

static void take(BtUser *user, const char *tool)
{
    bt_editor_use_tool(user->editor, bt_tool_find(tool));
}

static void set_option(BtUser *user, const char *name, BtValue *value)
{
    bt_editor_set_tool_option(user->editor, name, value);
    bt_value_unref(value);
}

/* A newline is Enter. */
static void type(BtUser *user, const char *text)
{
    for (; *text; text++)
        g_assert_true(*text == '\n' ? bt_editor_key(user->editor, BT_KEY_ENTER)
                                    : bt_editor_type(user->editor, (gunichar)*text));
}

static const BtResult *newest(const BtUser *user)
{
    const BtScene *scene = user->editor->scene;
    g_assert_cmpint(scene->n_items, >, 0);
    return scene->items[scene->n_items - 1].result;
}

static void expect(const BtUser *user, const char *name, const char *text)
{
    const BtObject *object = newest(user)->object;
    const BtParam *param = bt_schema_find(&object->type->schema, name);
    g_autoptr(BtValue) expected = bt_value_parse(param, text, NULL);
    const BtValue *found = bt_record_value(object->fields, name);
    g_assert_nonnull(found);
    g_assert_cmpint(found->count, ==, expected->count);
    for (int i = 0; i < found->count && found->words; i++)
        g_assert_cmpstr(found->words[i], ==, expected->words[i]);
    for (int i = 0; i < found->count * found->width; i++)
        g_assert_cmpfloat_with_epsilon(found->numbers[i], expected->numbers[i],
                                       param->quantity == BT_QUANTITY_ANGLE ? 1 : NEAR);
}

static void expect_label(const BtUser *user, const char *part)
{
    BtProjection view = bt_user_view(user);
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_depict_overlay(user->editor, user->pane, &view, list);
    bool found = false;
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        found = found || (mark->kind == BT_MARK_LABEL && strstr(mark->text, part));
    }
    if (!found)
        g_test_fail_printf("no label says “%s”", part);
}

static void expect_one_step(BtUser *user)
{
    g_assert_false(bt_user_sees_preview(user));
    g_assert_false(user->editor->tool->busy);
    bt_assert_selection(user, newest(user)->object->id);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_pen(BtUser *user)
{
    take(user, "pen");
    bt_user_click(user, at(-6, 0));
    bt_user_drag(user, at(-2, 4), at(0, 4));
    bt_user_drag(user, at(9, 9), at(8, 8));
    bt_user_key(user, BT_KEY_BACKSPACE);
    bt_user_press(user, at(4, 0));
    bt_user_hover(user, at(4, -2));
    user->control = true;
    bt_user_hover(user, at(6, 2));
    bt_user_release(user, at(6, 2));
    user->control = false;
    bt_user_double_click(user, at(8, -4));
    expect(user, "points",
           "[[-6,0,0],[-6,0,0],[-4,0,4],[-2,0,4],[0,0,4],[4,0,2],[4,0,0],[6,0,2],[8,0,-4],[8,0,-4]]");
    expect(user, "nodes", "corner,smooth,corner,corner");
    expect_one_step(user);
}

static void test_pen_closes(BtUser *user)
{
    take(user, "pen");
    bt_user_drag(user, at(-4, 0), at(-4, 2));
    bt_user_drag(user, at(4, 0), at(4, -2));
    bt_user_hover(user, at(-4.1, 0.1));
    expect_label(user, "Close");
    bt_user_drag(user, at(-4.1, 0.1), at(-4, 6));
    expect(user, "points", "[[-4,0,0],[-4,0,2],[4,0,2],[4,0,0],[4,0,-2],[-4,0,-6],[-4,0,0]]");
    expect(user, "nodes", "smooth,smooth,smooth");
    bt_assert_near(bt_user_handle(user, "curve", 0), bt_user_handle(user, "curve", 6), 0);
    expect_one_step(user);
}

static void test_pen_retracts(BtUser *user)
{
    take(user, "pen");
    bt_user_click(user, at(-6, 0));
    bt_user_drag(user, at(-2, 4), at(0, 4));
    bt_user_click(user, at(-2, 4));
    type(user, "@4,0\n\n");
    expect(user, "points", "[[-6,0,0],[-6,0,0],[-4,0,4],[-2,0,4],[-2,0,4],[2,0,4],[2,0,4]]");
    expect(user, "nodes", "corner,corner,corner");
}

static void test_pen_smooths_typed(BtUser *user)
{
    take(user, "pen");
    bt_user_click(user, at(-6, 0));
    type(user, "@4,4\n");
    bt_user_hover(user, at(-2, 4));
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_HOVERED), ==, 1);
    bt_user_drag(user, at(-2, 4), at(0, 4));
    type(user, "@4,-4\n");
    bt_user_drag(user, at(2, 0), at(2, -2));
    bt_user_drag(user, at(2, 0), at(4, 0));
    type(user, "@4,-4\n\n");
    expect(user, "points",
           "[[-6,0,0],[-6,0,0],[-4,0,4],[-2,0,4],[0,0,4],[2,0,2],[2,0,0],[4,0,0],[6,0,-4],[6,0,-4]]");
    expect(user, "nodes", "corner,smooth,corner,corner");
}

#define PATH \
    "{'id': 'path', 'type': 'curve', 'degree': 3, 'points': [[-4,0,0], [-4,0,2], [0,0,2], [0,0,0]], " \
    "'nodes': ['corner', 'smooth']}"

static void test_pen_continues(BtUser *user)
{
    take(user, "pen");
    bt_user_hover(user, at(0.1, 0.1));
    expect_label(user, "Continue “path”");
    bt_user_click(user, at(0.1, 0.1));
    bt_user_click(user, at(4, -4));
    bt_user_click(user, at(-4, 0));
    expect(user, "points",
           "[[-4,0,0],[-4,0,2],[0,0,2],[0,0,0],[0,0,-2],[4,0,-4],[4,0,-4],[4,0,-4],[-4,0,0],[-4,0,0]]");
    expect(user, "nodes", "corner,smooth,corner,corner");
    expect_one_step(user);

    take(user, "pen");
    bt_user_drag(user, at(-4, 0), at(-4.3, -4));
    bt_user_double_click(user, at(-8, -4));
    expect(user, "points", "[[-8,0,-4],[-8,0,-4],[-4,0,-4],[-4,0,0],[-4,0,2],[0,0,2],[0,0,0]]");
    expect(user, "nodes", "corner,smooth,smooth");
    expect_one_step(user);

    take(user, "pen");
    user->shift = true;
    bt_user_click(user, at(0, 0));
    type(user, "5,5\n\n");
    g_assert_cmpint(user->editor->committed->n_items, ==, 2);
}

static void test_paths_continue(BtUser *user)
{
    static const char *const tools[] = {"bezier", "bspline", "interpolate", "line"};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(tools); i++) {
        take(user, tools[i / 2]);
        bt_user_hover(user, at(0, 0));
        type(user, "-4,0\n-2,4\n2,4\n4,0\n\n");
        g_autoptr(BtCurve) before = bt_curve_ref(newest(user)->shapes[0].curve);
        double side = i % 2 ? -1 : 1;
        take(user, tools[i / 2]);
        bt_user_click(user, at(4 * side, 0));
        bt_user_click(user, at(6 * side, -4));
        bt_user_double_click(user, at(8 * side, -6));
        g_assert_cmpint(user->editor->committed->n_items, ==, 1);
        g_assert_cmpint(newest(user)->handles->count, ==, 6);
        bt_assert_near(bt_value_vectors(newest(user)->handles)[i % 2 ? 0 : 5], at(8 * side, -6), NEAR);
        for (int k = 0; k <= 10 && newest(user)->object->type->plain; k++)
            g_assert_cmpfloat(
                bt_curve_closest(newest(user)->shapes[0].curve, bt_curve_point(before, k / 10.0)).distance, <,
                1e-9);
        g_assert_cmpint(bt_user_undo_all(user), ==, 2);
    }
}

static void test_through_points(BtUser *user)
{
    take(user, "interpolate");
    bt_user_click(user, at(-4, 0));
    bt_user_click(user, at(0, 4));
    bt_user_click(user, at(4, 0));
    bt_user_click(user, at(-4, 0));
    expect(user, "closed", "true");
    bt_user_drag(user, at(0, 4), at(0, 7));
    BtVec3 moved = bt_user_handle(user, "interpolate", 1);
    g_assert_cmpfloat(moved.z, >, 6.5);
    g_assert_cmpfloat(bt_curve_closest(newest(user)->shapes[0].curve, moved).distance, <, 1e-9);
}

static void test_lines(BtUser *user)
{
    take(user, "line");
    bt_user_drag(user, at(-4, 0), at(2, 4));
    expect(user, "points", "[[-4,0,0],[2,0,4]]");
    expect_one_step(user);

    take(user, "line");
    bt_user_click(user, at(-4, 2));
    user->shift = true;
    bt_user_hover(user, at(2, 2.4));
    expect_label(user, "∠ 0°");
    type(user, "25.4mm/4\n@3<90\n-4,2\n");
    expect(user, "points", "[[-4,0,2],[2.35,0,2],[2.35,0,5]]");
    expect(user, "periodic", "true");
    expect_one_step(user);
}

static void test_typing(BtUser *user)
{
    for (const BtToolClass *const *tool = bt_tools() + 1; *tool; tool++) {
        take(user, (*tool)->name);
        bt_user_hover(user, at(7, 7));
        g_assert_nonnull(strstr((*tool)->hint(user->editor->tool), "type x,y"));
        g_assert_false(bt_editor_type(user->editor, 'v'));
        type(user, "1,3q\n");
        g_assert_nonnull(strstr(user->message, "“q”"));
        g_clear_pointer(&user->message, g_free);
        bt_user_key(user, BT_KEY_BACKSPACE);
        expect_label(user, "x 1  y 0  z 3");
        g_assert_nonnull(strstr((*tool)->hint(user->editor->tool), "1,3"));
        type(user, "\n77");
        bt_user_key(user, BT_KEY_ESCAPE);
        type(user, "@3,4\n");
        if (user->editor->tool->busy)
            type(user, "@5<180\n");
        bt_editor_finish_tool(user->editor);
        g_assert_null(user->message);
        bt_assert_near(bt_value_vectors(newest(user)->handles)[0],
                       *tool == &bt_polygon_tool ? at(4, 7) : at(1, 3), 1e-11);
        expect_one_step(user);
    }
}

static void test_typing_after_turning_the_view(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, "");
    bt_user_hover(user, at(7, 7));
    bt_editor_face(user->editor, user->pane, bt_vec2(600, 400), BT_PLANE_RIGHT);
    take(user, "line");
    type(user, "1,2\n3,4\n\n");
    expect(user, "points", "[[0,1,2],[0,3,4]]");
}

static void test_boxes(BtUser *user)
{
    take(user, "rectangle");
    bt_user_click(user, at(-4, -2));
    bt_user_click(user, at(-4, -2));
    type(user, "@5,0\n");
    g_assert_nonnull(strstr(user->message, "no size"));
    bt_user_hover(user, at(2, 2));
    bt_user_key(user, BT_KEY_ESCAPE);
    expect_label(user, "6 × 4 mm");
    bt_user_click(user, at(2, 2));
    expect(user, "points", "[[-4,0,-2],[2,0,-2],[2,0,2],[-4,0,2]]");
    expect_one_step(user);

    take(user, "ellipse");
    bt_user_drag(user, at(2, 2), at(-4, 4));
    expect(user, "radii", "6,2");
    expect(user, "normal", "0,-1,0");
    expect_one_step(user);

    take(user, "rectangle");
    set_option(user, "centered", bt_value_new_number(true));
    user->shift = true;
    bt_user_drag(user, at(2, 2), at(6, 3));
    expect(user, "points", "[[-2,0,-2],[6,0,-2],[6,0,6],[-2,0,6]]");
}

static void test_round_figures(BtUser *user)
{
    take(user, "circle");
    bt_user_click(user, at(2, 2));
    bt_user_hover(user, at(5.3, 4.4));
    type(user, "0.7");
    expect_label(user, "R 0.7 mm");
    type(user, "\n");
    g_assert_cmpfloat(bt_record_number(newest(user)->object->fields, "radius"), ==, 0.7);
    expect_one_step(user);

    take(user, "polygon");
    set_option(user, "sides", bt_value_new_number(4));
    bt_user_drag(user, at(2, 2), at(2, 6));
    expect(user, "points", "[[2,0,6],[-2,0,2],[2,0,-2],[6,0,2]]");
    expect_one_step(user);
    take(user, "polygon");
    g_assert_cmpint(bt_record_integer(user->editor->tool->options, "sides"), ==, 4);
}

static void test_arc(BtUser *user)
{
    take(user, "arc");
    bt_user_drag(user, at(0, 0), at(0, 4));
    bt_user_hover(user, at(4, 0));
    expect(user, "angle", "-90");
    bt_user_hover(user, at(2, -4));
    bt_user_click(user, at(-6, 0));
    expect(user, "start", "90");
    expect(user, "angle", "-270");
    expect(user, "radius", "4");
    expect_one_step(user);

    take(user, "arc");
    type(user, "0,0\n3<30\n200\n");
    expect(user, "angle", "200");
    expect_one_step(user);

    take(user, "arc");
    set_option(user, "from", bt_value_new_word("ends"));
    type(user, "-4,0\n4,0\n");
    bt_user_hover(user, at(0, -8));
    expect(user, "center", "0,0,-3");
    expect(user, "angle", "253.7");
    type(user, "3\n");
    g_assert_nonnull(strstr(user->message, "at least 4"));
    bt_user_key(user, BT_KEY_BACKSPACE);
    type(user, "5\n");
    expect(user, "center", "0,0,3");
    expect(user, "angle", "106.3");
    expect_one_step(user);
}

static BtVec3 wave(double x)
{
    return at(x, 2 * sin(x * G_PI / 4));
}

static void stroke_wave(BtUser *user, double from, double to)
{
    bt_user_press(user, wave(from));
    for (int i = 1; i <= 60; i++)
        bt_user_hover(user, wave(from + (to - from) * i / 60));
    bt_user_release(user, wave(to));
}

static void test_freehand(BtUser *user)
{
    take(user, "freehand");
    stroke_wave(user, -8, 4);
    int count = newest(user)->handles->count;
    g_assert_cmpint(count, <=, 9);
    expect_label(user, "of the stroke");
    set_option(user, "smoothing", bt_value_new_number(0.5));
    g_assert_cmpint(newest(user)->handles->count, >, count);

    stroke_wave(user, 4, 8);
    set_option(user, "smoothing", bt_value_new_number(1));
    g_assert_cmpint(user->editor->committed->n_items, ==, 1);
    for (int x = -8; x <= 8; x++)
        g_assert_cmpfloat(bt_curve_closest(newest(user)->shapes[0].curve, wave(x)).distance, <, NEAR);
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);

    bt_user_click(user, at(4, 0));
    g_assert_cmpint(user->editor->scene->n_items, ==, 0);
    bt_user_press(user, at(4, 0));
    for (int i = 1; i <= 60; i++)
        bt_user_hover(user, at(4 * cos(i * G_PI / 30), 4 * sin(i * G_PI / 30)));
    bt_user_release(user, at(4, 0.1));
    expect(user, "periodic", "true");
    expect_one_step(user);
}

/* Any order of events; the harness checks the editor at each change. */
static void test_any_gestures(BtUser *user)
{
    static void (*const gestures[])(BtUser *, BtVec3) = {bt_user_hover, bt_user_press, bt_user_release,
                                                         bt_user_click, bt_user_click, bt_user_double_click};
    static const char *const texts[] = {"2", "@2,2", "4,4", "0", "3<", "0,0,0"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    const BtDocument *original = user->editor->committed->document;
    int n_tools = 1;
    while (bt_tools()[n_tools + 1])
        n_tools++;
    for (int i = 0; i < (g_test_thorough() ? 60000 : 1500); i++) {
        int act = g_rand_int_range(random, 0, 12), pick = g_rand_int_range(random, 0, 6);
        if (i % 20 == 0 || user->editor->tool->class == &bt_select_tool)
            take(user, bt_tools()[1 + i / 20 % n_tools]->name);
        user->shift = g_rand_int_range(random, 0, 6) == 0;
        user->control = g_rand_int_range(random, 0, 6) == 0;
        if (act == 0)
            type(user, texts[pick]);
        else if (act == 1)
            bt_user_key(user, pick % 3);
        else if (act == 2)
            (pick < 3 ? bt_editor_undo : bt_editor_leave)(user->editor);
        else
            gestures[pick](user,
                           at(2 * g_rand_int_range(random, -2, 3), 2 * g_rand_int_range(random, -1, 3)));
        g_assert_true(user->editor->tool->busy || !bt_user_sees_preview(user));
        if (i % 300 == 299) {
            bt_editor_finish_tool(user->editor);
            bt_user_undo_all(user);
            g_assert_true(user->editor->scene->document == original);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/drawing/pen", "", test_pen);
    bt_test_add_in_panes("/drawing/pen-closes", "", test_pen_closes);
    bt_test_add_in_panes("/drawing/pen-retracts", "", test_pen_retracts);
    bt_test_add_in_panes("/drawing/pen-smooths-typed", "", test_pen_smooths_typed);
    bt_test_add_in_panes("/drawing/pen-continues", PATH, test_pen_continues);
    bt_test_add_in_panes("/drawing/paths-continue", "", test_paths_continue);
    bt_test_add_in_panes("/drawing/through-points", "", test_through_points);
    bt_test_add_in_panes("/drawing/typing", "", test_typing);
    bt_test_add_in_panes("/drawing/boxes", "", test_boxes);
    bt_test_add_in_panes("/drawing/round-figures", "", test_round_figures);
    bt_test_add_in_panes("/drawing/arc", "", test_arc);
    bt_test_add_in_panes("/drawing/freehand", "", test_freehand);
    bt_test_add_in_panes("/drawing/any-gestures", PATH, test_any_gestures);
    bt_test_add_in_panes("/drawing/lines", "", test_lines);
    g_test_add_func("/drawing/typing-after-turning-the-view", test_typing_after_turning_the_view);
    return g_test_run();
}
