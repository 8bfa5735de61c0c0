#include "tools/baking-offer.h"
#include "tools/construction-tool.h"
#include "tools/gestures.h"
#include "tools/input-list.h"
#include "tools/object-tree.h"
#include "tools/operation-tool.h"

/* Its middle is at (4, 0, 2). */
#define SIDE(fields) \
    "{'id': 'side', 'type': 'curve', 'degree': 2, " fields "'points': [[2,0,-2], [6,0,2], [2,0,6]]}"
#define POT "{'id': 'pot', 'type': 'revolve', 'profile': 'side'}"
#define POST "{'id': 'post', 'type': 'curve', 'degree': 1, 'points': [[-8,0,-6], [-8,0,6]]}"

static const BtResult *result_of(const BtUser *user, const char *id)
{
    const BtItem *item = bt_scene_find(user->editor->scene, id);
    g_assert_nonnull(item);
    return item->result;
}

static void check_input(const BtUser *user, const char *id, const char *name, int index, const char *expected)
{
    const BtValue *value = bt_record_value(result_of(user, id)->object->fields, name);
    g_autofree char *text = bt_reference_text(bt_value_reference(value, index));
    g_assert_cmpstr(text, ==, expected);
}

static void check_hint(const BtUser *user, const char *part)
{
    const char *hint = user->editor->tool->class->hint(user->editor->tool);
    g_assert_cmpstr(strstr(hint, part) ? part : hint, ==, part);
}

static void test_asks_for_inputs(gconstpointer data)
{
    const BtOperation *operation = data;
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_VIEWPORT, BT_TEST_MODEL);
    bt_user_start(user, operation->name);
    g_assert_true(bt_tool_next_input(user->editor->tool) == &operation->schema.params[0]);
    check_hint(user, "click a");
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_true(bt_tool_operation(user->editor->tool) == operation);

    /* Whatever comes of these, the form shows either a result or what stands in its way. */
    for (const char *const *id = (const char *const[]){"arch", "left", "right", NULL}; *id; id++) {
        g_assert_true(bt_editor_offer_input(user->editor, *id));
        bool failed = false;
        bt_tool_operation_note(user->editor->tool, &failed);
        g_assert_true(failed != bt_user_sees_preview(user));
    }
    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_false(bt_user_sees_preview(user));
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_pick_then_apply(BtUser *user)
{
    bt_user_start(user, "revolve");
    bt_user_hover(user, bt_vec3(4, 0, 2));
    check_hint(user, "Click to use “side”");
    bt_user_click(user, bt_vec3(4, 0, 2));
    g_assert_true(bt_user_sees_preview(user));
    bt_assert_near(result_of(user, "revolve")->hull.min, bt_vec3(-6, -6, -2), 1e-9);

    bt_user_click(user, bt_vec3(-8, 0, 0));
    check_input(user, "revolve", "profile", 0, "post");
    bt_user_key(user, BT_KEY_ENTER);
    bt_assert_selection(user, "revolve");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_pick_an_edge(BtUser *user)
{
    bt_user_start(user, "extrude");
    bt_user_click(user, bt_vec3(-2, 0, -2));
    check_input(user, "extrude", "profile", 0, "left, edge v1");
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_start(user, "edge");
    bt_user_click(user, bt_vec3(-2, 0, -2));
    check_input(user, "edge", "of", 0, "left, edge v1");
}

static void check_revolves_about(const char *points, BtVec3 origin, BtVec3 axis)
{
    g_autofree char *curve =
        g_strdup_printf("{'id': 'side', 'type': 'curve', 'degree': 1, 'points': %s}", points);
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, curve);
    bt_user_choose(user, "side");
    bt_user_start(user, "revolve");
    const BtRecord *fields = result_of(user, "revolve")->object->fields;
    bt_assert_near(bt_record_vector(fields, "origin"), origin, 1e-9);
    bt_assert_near(bt_record_vector(fields, "axis"), axis, 0);
}

static void test_axis_suits_the_profile(void)
{
    BtVec3 zero = {0, 0, 0};
    check_revolves_about("[[0,0,0], [3,0,0], [2,0,5]]", zero, bt_vec3_axis(2));
    check_revolves_about("[[0,0,0], [3,0,0], [2,5,0]]", zero, bt_vec3_axis(1));
    check_revolves_about("[[-4,0,0], [0,0,2], [5,0,0]]", zero, bt_vec3_axis(0));
    check_revolves_about("[[-1,7,0], [3,7,0], [2,7,5]]", bt_vec3(-1, 7, 0), bt_vec3_axis(2));
}

static void test_typed_values_stay(BtUser *user)
{
    bt_user_choose(user, "side");
    bt_user_start(user, "extrude");
    BtVec3 by = bt_record_vector(user->editor->tool->options, "by");
    g_assert_true(by.x == 0 && by.y > 0 && by.z == 0);
    g_autoptr(BtValue) typed = bt_value_new_vector(bt_vec3(1, 2, 3));
    bt_editor_set_tool_option(user->editor, "by", typed);
    bt_editor_offer_input(user->editor, "post");
    bt_assert_near(result_of(user, "extrude")->hull.max, bt_vec3(-7, 2, 9), 1e-12);
}

static void test_change_an_input(BtUser *user)
{
    bt_user_choose(user, "pot");
    bt_editor_pick_input(user->editor, "profile");
    bt_user_click(user, bt_vec3(-8, 0, 0));
    bt_assert_near(result_of(user, "pot")->hull.max, bt_vec3(8, 8, 6), 1e-9);
    bt_user_key(user, BT_KEY_ESCAPE);
    check_input(user, "pot", "profile", 0, "side");

    bt_editor_pick_input(user->editor, "profile");
    bt_editor_offer_input(user->editor, "pot");
    g_assert_nonnull(strstr(user->message, "is not what Revolve takes"));
    bt_editor_offer_input(user->editor, "post");
    bt_user_key(user, BT_KEY_ENTER);
    check_input(user, "pot", "profile", 0, "post");
    bt_assert_selection(user, "pot");
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_drag_a_hidden_input(BtUser *user)
{
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 0);
    bt_user_choose(user, "pot");
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 3);
    bt_user_press(user, bt_vec3(6, 0, 2));
    user->control = true;
    bt_user_hover(user, bt_vec3(8, 0, 2));
    BtVec3 point = bt_user_handle(user, "side", 1);
    g_assert_cmpfloat(point.x, >, 7.5);
    g_assert_cmpfloat(result_of(user, "pot")->hull.min.x, <, -7.5);
    bt_user_release(user, bt_vec3(8, 0, 2));
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 3);
    g_assert_true(bt_scene_find(user->editor->scene, "side")->hidden);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_frames_an_unaimed_camera(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_VIEWPORT, "");
    bt_editor_open(user->editor, NULL, NULL);
    bt_user_view(user);
    g_auto(BtOpCall) call = bt_op_call("curve", NULL);
    bt_op_call_set_number(&call, "degree", 1);
    bt_record_take(call.args, "points", bt_value_new_vectors((BtVec3[]){{300, 0, 0}, {100, 0, 900}}, 2));
    g_assert_true(bt_editor_commit(user->editor, &call, NULL));
    bt_user_start(user, "revolve");
    g_assert_cmpfloat(bt_user_pointer(user, bt_vec3(100, 0, 900)).pixel.y, >, 0);

    BtVec3 eye = user->editor->views.camera.eye;
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_start(user, "extrude");
    bt_assert_near(user->editor->views.camera.eye, eye, 0);
}

static void test_frames_the_first_primitive(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_VIEWPORT, "");
    bt_editor_open(user->editor, NULL, NULL);
    bt_user_view(user);
    user->pane = BT_PANE_CANVAS;
    bt_user_start(user, "cone");
    bt_assert_near(user->editor->views.camera.target, bt_box_center(result_of(user, "cone")->hull), 10);
}

static void test_failure_is_told(BtUser *user)
{
    bt_user_choose(user, "spindle");
    bt_user_start(user, "revolve");
    bool failed = false;
    g_assert_nonnull(bt_tool_operation_note(user->editor->tool, &failed));
    g_assert_true(failed);
    bt_user_key(user, BT_KEY_ENTER);
    bt_editor_finish_tool(user->editor);
    g_assert_nonnull(user->message);
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_offers_baking(BtUser *user)
{
    bt_user_double_click(user, bt_vec3(-1, -3.8, 2));
    g_assert_nonnull(strstr(user->message, "“pot” follows its inputs"));
    for (const char *const *name = (const char *const[]){"raise-degree", "rebuild", "add-rows", NULL}; *name;
         name++) {
        g_clear_pointer(&user->message, g_free);
        bt_user_start(user, *name);
        g_assert_nonnull(strstr(user->message, "“pot” follows its inputs"));
    }
    g_assert_true(bt_editor_bake(user->editor));
    g_assert_true(result_of(user, "pot")->object->type == &bt_surface_type);
    bt_assert_selection(user, "pot");
    g_assert_true(bt_scene_find(user->editor->scene, "side")->hidden);
    bt_user_start(user, "rebuild");
    const BtBasis *basis = result_of(user, "pot")->shapes[0].surface->basis;
    g_assert_true(basis[BT_U].periodic && basis[BT_U].count == 24 && basis[BT_V].count == 3);
    g_assert_false(bt_editor_offer_baking(user->editor, NULL));
}

static void test_inputs_stand_under_their_construction(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, SIDE("") "," POST "," POT);
    g_autoptr(BtObjectTree) tree = bt_object_tree_new();
    bt_object_tree_show(tree, user->editor->committed->document);
    static const char *const rows[] = {"pot", "side", "post"};
    for (int i = 0; i < 3; i++)
        g_assert_cmpstr(bt_object_tree_object(tree, i)->id, ==, rows[i]);
    g_assert_cmpint(tree->places[0].depth, ==, 1);
}

static void test_point_at_the_side_to_keep(BtUser *user)
{
    bt_user_choose(user, "ball");
    bt_user_start(user, "trim");
    bt_assert_near(bt_record_vector(user->editor->tool->options, "origin"), bt_vec3(0, 0, 4), 1e-9);
    BtVec3 low = {5.5, -1.4, 2.7};
    bt_user_hover(user, low);
    check_hint(user, "Click to keep this side");
    bt_user_click(user, low);
    bt_user_click(user, low);
    check_hint(user, "This side stays");
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_cmpfloat_with_epsilon(bt_scene_bounds(user->editor->committed).max.z, 4, 1e-9);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_pick_a_curve_before_the_surface(BtUser *user)
{
    bt_user_choose(user, "ball");
    bt_user_start(user, "trim");
    bt_user_click(user, bt_vec3(5.5, -2, 4.5));
    check_input(user, "trim", "curves", 0, "port");
}

static void test_own_edge_does_not_cut(BtUser *user)
{
    bt_user_choose(user, "left");
    bt_user_start(user, "trim");
    bt_user_click(user, bt_vec3(-3.95, 0, -5));
    g_assert_null(bt_record_value(user->editor->tool->options, "curves"));
    g_assert_cmpstr(bt_record_word(user->editor->tool->options, "keep"), ==, "inside");
}

static void test_mirror_suits_the_half(BtUser *user)
{
    bt_user_choose(user, "side");
    bt_user_start(user, "symmetry");
    bt_assert_near(result_of(user, "symmetry")->hull.min, bt_vec3(-2, 0, -2), 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        g_autofree char *path = g_strconcat("/construction/asks/", (*operation)->name, NULL);
        if ((*operation)->menu == BT_MENU_CONSTRUCT)
            g_test_add_data_func(path, *operation, test_asks_for_inputs);
    }
    bt_test_add_in_panes("/construction/pick", SIDE("") "," POST, test_pick_then_apply);
    bt_test_add_in_panes("/construction/edge", BT_TEST_PATCHES(""), test_pick_an_edge);
    g_test_add_func("/construction/axis", test_axis_suits_the_profile);
    bt_test_add_in_panes("/construction/typed", SIDE("") "," POST, test_typed_values_stay);
    bt_test_add_in_panes("/construction/change", SIDE("") "," POST "," POT, test_change_an_input);
    bt_test_add_in_panes("/construction/hidden-input", SIDE("'hidden': true, ") "," POT,
                         test_drag_a_hidden_input);
    bt_test_add_in_panes("/construction/failure",
                         "{'id': 'spindle', 'type': 'curve', 'degree': 1, 'points': [[0,0,0], [0,0,5]]}",
                         test_failure_is_told);
    bt_test_add_in_panes("/construction/baking", SIDE("") "," POT, test_offers_baking);
    g_test_add_func("/construction/framing", test_frames_an_unaimed_camera);
    g_test_add_func("/construction/framing-primitive", test_frames_the_first_primitive);
    g_test_add_func("/construction/tree", test_inputs_stand_under_their_construction);
    bt_test_add_in_panes("/construction/trim-side", BT_TEST_BALL, test_point_at_the_side_to_keep);
    bt_test_add_in_panes(
        "/construction/trim-curve",
        BT_TEST_BALL
        ", {'id': 'port', 'type': 'circle', 'center': [5,-2,4.5], 'radius': 0.5, 'normal': [0,1,0]}",
        test_pick_a_curve_before_the_surface);
    bt_test_add_in_panes("/construction/trim-own-edge", BT_TEST_PATCHES(""), test_own_edge_does_not_cut);
    bt_test_add_in_panes("/construction/mirror", SIDE(""), test_mirror_suits_the_half);
    return g_test_run();
}
