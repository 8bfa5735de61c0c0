/* Which curve plays which part in a construction, and dragging the points of its inputs. */
#include "tools/construction-tool.h"
#include "tools/depict.h"
#include "tools/gestures.h"

#define LINE(id, points) "{'id': '" id "', 'type': 'curve', 'degree': 1, 'points': " points "}"
#define RING(id, center, radius) \
    "{'id': '" id "', 'type': 'circle', 'center': " center ", 'radius': " radius "}"
#define RINGS RING("root", "[0,0,-6]", "4") "," RING("tip", "[2,0,6]", "1") "," RING("waist", "[0,0,0]", "2")
#define PATH LINE("path", "[[0,0,-8], [0,0,8]]")

static void start_with(BtUser *user, const char *operation, const char *ids)
{
    g_auto(GStrv) words = g_strsplit(ids, " ", -1);
    BtSelection *selection = bt_selection_new();
    for (char **id = words; *id; id++)
        bt_selection_add(selection, *id);
    bt_editor_select(user->editor, selection);
    bt_user_start(user, operation);
}

static void check_inputs(const BtUser *user, const char *name, const char *ids)
{
    const BtValue *value = bt_record_value(user->editor->tool->options, name);
    g_autofree char *text = g_strjoinv(" ", (char **)value->words);
    g_assert_cmpstr(text, ==, ids);
}

static void check_dealt(const char *objects, const char *operation, const char *selected, const char *name,
                        const char *ids)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, objects);
    start_with(user, operation, selected);
    check_inputs(user, name, ids);
}

static void test_sections_line_up(void)
{
    check_dealt(RINGS, "loft", "root tip waist", "sections", "root waist tip");
    check_dealt(RINGS, "loft", "tip root waist", "sections", "tip root waist");
    /* Up the outside of a cup and down its inside. */
    check_dealt(RING("a", "[0,0,0]", "4") "," RING("b", "[0,0,6]", "4") "," RING(
                    "c", "[0,0,6]", "3") "," RING("d", "[0,0,1]", "3"),
                "loft", "a b c d", "sections", "a b c d");
}

static void test_section_takes_its_place(BtUser *user)
{
    start_with(user, "loft", "tip root");
    bt_user_click(user, bt_vec3(2, 0, 0));
    check_inputs(user, "sections", "tip waist root");
}

static void test_profile_is_told_from_rails(void)
{
    check_dealt(PATH "," RING("bore", "[0,0,-8]", "1"), "sweep", "path bore", "profile", "bore");
    check_dealt(RING("bore", "[0,0,-8]", "9") "," PATH, "sweep", "bore path", "profile", "bore");
    check_dealt(RING("frame", "[0,0,0]", "9") "," LINE("bead", "[[9,0,0], [9,0,1]]"), "sweep", "frame bead",
                "profile", "bead");
    check_dealt(RING("bore", "[0,0,-8]", "1") "," PATH, "sweep", "path bore", "profile", "path");
    static const char hull[] = LINE("port", "[[-8,0,0], [0,2,0], [8,0,0]]") "," LINE(
        "starboard", "[[-8,0,0], [0,-2,0], [8,0,0]]") "," LINE("frame", "[[0,2,0], [0,0,-2], [0,-2,0]]");
    check_dealt(hull, "birail", "port starboard frame", "profile", "frame");
    check_dealt(hull, "birail", "port starboard frame", "rails", "port starboard");
}

static bool is_put_on_rail(const char *profile)
{
    g_autofree char *objects = g_strconcat(profile, "," PATH, NULL);
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, objects);
    start_with(user, "sweep", "bore path");
    return bt_record_flag(user->editor->tool->options, "place");
}

static void test_stray_profile_is_put_on_rail(void)
{
    g_assert_false(is_put_on_rail(RING("bore", "[1,0,-8]", "1")));
    g_assert_true(is_put_on_rail(RING("bore", "[9,0,-8]", "1")));
    g_assert_true(is_put_on_rail(RING("bore", "[0,0,-8]", "1, 'normal': [0,1,0]")));
    g_assert_false(is_put_on_rail(LINE("bore", "[[0,0,-8], [1,0,-8]]")));
    g_assert_true(is_put_on_rail(LINE("bore", "[[1,0,-8], [1,0,-7]]")));
}

#define PATCH \
    LINE("a", "[[-6,0,-6], [6,0,-6]]") \
    "," LINE("b", "[[6,0,-6], [0,0,6]]") "," LINE( \
        "c", \
        "[[0,0,6], [-4,0,1], [-6,0,-6]]") ", {'id': 'patch', 'type': 'coons', 'edges': ['a', 'b', 'c']}"

static const char *failure_of(const BtUser *user, const char *id)
{
    return bt_scene_find(user->editor->scene, id)->result->failure;
}

static void test_fellows_stay_in_view(BtUser *user)
{
    bt_user_choose(user, "patch");
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 7);
    bt_user_drag(user, bt_vec3(-4, 0, 1), bt_vec3(-7, 0, 2));
    bt_assert_selection(user, "c:1");
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), ==, 7);
}

static void test_corner_stays_joined(BtUser *user)
{
    bt_user_drag(user, bt_vec3(6, 0, -6), bt_vec3(8, 0, -3));
    g_assert_cmpfloat(bt_user_handle(user, "a", 1).x, >, 7);
    bt_assert_near(bt_user_handle(user, "b", 0), bt_user_handle(user, "a", 1), 0);
    g_assert_null(failure_of(user, "patch"));
    g_assert_null(user->message);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_trailing_edge_stays_closed(BtUser *user)
{
    bt_user_drag(user, bt_vec3(6, 0, 0), bt_vec3(8, 0, 2));
    g_assert_cmpfloat(bt_user_handle(user, "foil", 0).x, >, 7);
    bt_assert_near(bt_user_handle(user, "foil", 4), bt_user_handle(user, "foil", 0), 0);
}

static void test_breakage_is_told(BtUser *user)
{
    user->editor->weld = false;
    bt_user_drag(user, bt_vec3(6, 0, -6), bt_vec3(8, 0, -3));
    g_assert_true(g_str_has_prefix(user->message, "“patch” cannot be built: "));
    g_clear_pointer(&user->message, g_free);
    bt_user_drag(user, bt_vec3(-4, 0, 1), bt_vec3(-7, 0, 2));
    g_assert_null(user->message);
}

static void test_keel_stays_in_mirror(BtUser *user)
{
    bt_user_choose(user, "hull");
    bt_user_drag(user, bt_vec3(1, 0, -6), bt_vec3(3, 0, -8));
    BtVec3 keel = bt_user_handle(user, "frame", 0);
    g_assert_cmpfloat(keel.x, ==, 1);
    g_assert_cmpfloat(keel.z, <, -6.5);
    bt_user_undo_all(user);

    bt_user_press(user, bt_vec3(1, 0, -6));
    user->control = true;
    bt_user_release(user, bt_vec3(3, 0, -8));
    user->control = false;
    g_assert_cmpfloat(bt_user_handle(user, "frame", 0).x, >, 2.5);
    bt_user_drag(user, bt_vec3(7, 0, 4), bt_vec3(9, 0, 4));
    g_assert_cmpfloat(bt_user_handle(user, "frame", 1).x, >, 8.5);
}

static void test_capped_section_stays_flat(BtUser *user)
{
    bt_user_choose(user, "ends");
    bt_user_drag(user, bt_vec3(5, 0, 5), bt_vec3(8.3, 0, 7.1));
    bt_assert_near(bt_user_handle(user, "rib", 2), bt_vec3(8.3, 0, 7.1), 0.03);
    g_assert_cmpfloat(bt_user_handle(user, "rib", 2).y, ==, 0);
    g_assert_cmpint(bt_scene_find(user->editor->scene, "ends")->result->n_shapes, ==, 2);
}

static void test_hints_promise_only_handles_that_exist(BtUser *user)
{
    const BtTool *tool = user->editor->tool;
    bt_user_choose(user, "patch");
    g_assert_null(strstr(tool->class->hint(tool), "handle"));
    bt_user_choose(user, "ball");
    g_assert_nonnull(strstr(tool->class->hint(tool), "handle"));
}

static void test_one_part_of_several(BtUser *user)
{
    start_with(user, "isocurve", "can");
    g_assert_true(bt_user_sees_preview(user));
    bt_editor_offer_input(user->editor, "can");
    g_assert_false(bt_user_sees_preview(user));
    bt_editor_offer_input(user->editor, "can");
    g_assert_true(bt_user_sees_preview(user));
}

static void test_failure_shows_what_it_replaced(BtUser *user)
{
    g_assert_nonnull(failure_of(user, "wall"));
    BtProjection view = bt_user_view(user);
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_depict_wires(user->editor, &view, false, list);
    g_assert_cmpuint(list->marks->len, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/inputs/line-up", test_sections_line_up);
    bt_test_add_in_panes("/inputs/seat", RINGS, test_section_takes_its_place);
    g_test_add_func("/inputs/profile", test_profile_is_told_from_rails);
    g_test_add_func("/inputs/put-on-rail", test_stray_profile_is_put_on_rail);
    bt_test_add_in_panes("/inputs/fellows", PATCH, test_fellows_stay_in_view);
    bt_test_add_in_panes("/inputs/corner", PATCH, test_corner_stays_joined);
    bt_test_add_in_panes("/inputs/breakage", PATCH, test_breakage_is_told);
    bt_test_add_in_panes(
        "/inputs/keel",
        LINE("frame",
             "[[1,0,-6], [7,0,4]]") ", {'id': 'half', 'type': 'extrude', 'profile': 'frame', 'by': [0,5,0]}"
                                    ", {'id': 'hull', 'type': 'symmetry', 'of': 'half', 'origin': [1,0,0], "
                                    "'normal': [1,0,0]}",
        test_keel_stays_in_mirror);
    bt_test_add_in_panes(
        "/inputs/flat",
        LINE("rib",
             "[[-5,0,-5], [5,0,-5], [5,0,5], [-5,0,5], [-5,0,-5]]") ", {'id': 'wall', 'type': 'extrude', "
                                                                    "'profile': 'rib', 'by': [0,5,0]}"
                                                                    ", {'id': 'ends', 'type': 'cap', 'of': "
                                                                    "'wall'}",
        test_capped_section_stays_flat);
    bt_test_add_in_panes("/inputs/hints", PATCH "," BT_TEST_BALL, test_hints_promise_only_handles_that_exist);
    bt_test_add_in_panes("/inputs/one-part",
                         "{'id': 'can', 'type': 'cylinder', 'base': [0,0,0], 'radius': 2, 'height': 3}",
                         test_one_part_of_several);
    bt_test_add_in_panes("/inputs/replaced",
                         "{'id': 'ball', 'type': 'sphere', 'center': [0,0,0], 'radius': 2, 'hidden': true}, "
                         "{'id': 'wall', 'type': 'thicken', 'of': 'ball', 'thickness': 3}",
                         test_failure_shows_what_it_replaced);
    bt_test_add_in_panes(
        "/inputs/trailing-edge",
        "{'id': 'foil', 'type': 'interpolate', 'points': [[6,0,0], [0,0,2], [-6,0,0], [0,0,-2], [6,0,0]]}, "
        "{'id': 'wing', 'type': 'extrude', 'profile': 'foil', 'by': [0,5,0]}",
        test_trailing_edge_stays_closed);
    return g_test_run();
}
