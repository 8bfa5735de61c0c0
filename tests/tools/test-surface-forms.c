#include "geom/knots.h"
#include "tools/gestures.h"

/* u runs along x and v along z, each with a knot half way. */
#define WALL \
    "{'id': 'a', 'type': 'surface', 'degree': [1,1], 'points': [[[-4,0,0], [-4,0,2], [-4,0,4]]," \
    "[[0,0,0], [0,0,2], [0,0,4]], [[4,0,0], [4,0,2], [4,0,4]]]}"

static const BtSurface *net_of(const BtUser *user)
{
    return user->editor->committed->items[0].result->shapes[0].surface;
}

static void expect_counts(const BtUser *user, int along_u, int along_v)
{
    g_assert_cmpint(net_of(user)->basis[BT_U].count, ==, along_u);
    g_assert_cmpint(net_of(user)->basis[BT_V].count, ==, along_v);
}

static void click_with(BtUser *user, const char *operation, BtVec3 place)
{
    bt_user_choose(user, "a");
    bt_user_start(user, operation);
    bt_user_click(user, place);
}

static void test_knots(BtUser *user)
{
    click_with(user, "insert-knot", bt_vec3(2, 0, 1));
    expect_counts(user, 4, 3);
    g_assert_cmpfloat_with_epsilon(bt_basis_nearest_knot(&net_of(user)->basis[BT_U], 0.7), 0.75, 0.01);
    user->shift = true;
    click_with(user, "insert-knot", bt_vec3(-2, 0, 1));
    user->shift = false;
    expect_counts(user, 4, 4);
    click_with(user, "remove-knot", bt_vec3(-2, 0, 1.1));
    expect_counts(user, 4, 3);
    click_with(user, "remove-knot", bt_vec3(1.9, 0, 3.5));
    expect_counts(user, 3, 3);
    g_assert_cmpint(bt_user_undo_all(user), ==, 4);
}

static void test_split_and_extend(BtUser *user)
{
    click_with(user, "split", bt_vec3(2, 0, 1));
    bt_assert_selection(user, "a a-2");
    bt_assert_near(net_of(user)->hull.max, bt_vec3(2, 0, 4), 0.05);
    bt_user_choose(user, "a");
    bt_user_start(user, "extend");
    bt_user_drag(user, bt_vec3(-1, 0, 4), bt_vec3(-1, 0, 6));
    bt_user_key(user, BT_KEY_ENTER);
    bt_assert_near(net_of(user)->hull.max, bt_vec3(2, 0, 6), 0.3);
}

static void test_delete_rows(BtUser *user)
{
    BtSelection *selection = bt_selection_new();
    bt_selection_add_point(selection, "a", 1);
    bt_selection_add_point(selection, "a", 4);
    bt_editor_select(user->editor, selection);
    bt_user_start(user, "delete-rows");
    bt_user_key(user, BT_KEY_ENTER);
    expect_counts(user, 3, 2);
}

static void test_rebuild(BtUser *user)
{
    bt_user_choose(user, "a");
    bt_user_start(user, "rebuild");
    g_autoptr(BtValue) five = bt_value_new_number(5), seven = bt_value_new_number(7);
    bt_editor_set_tool_option(user->editor, "count-v", five);
    bt_editor_set_tool_option(user->editor, "count", seven);
    bt_user_key(user, BT_KEY_ENTER);
    expect_counts(user, 7, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/surface-forms/knots", WALL, test_knots);
    bt_test_add_in_panes("/surface-forms/split-and-extend", WALL, test_split_and_extend);
    bt_test_add_in_panes("/surface-forms/delete-rows", WALL, test_delete_rows);
    bt_test_add_in_panes("/surface-forms/rebuild", WALL, test_rebuild);
    return g_test_run();
}
