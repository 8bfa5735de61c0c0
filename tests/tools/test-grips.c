#include "tools/gestures.h"
#include "tools/grips.h"

#define SIDE "{'id': 'side', 'type': 'curve', 'degree': 2, 'points': [[2,0,-2], [6,0,2], [2,0,6]]}"
#define MADE(type, fields) "{'id': 'made', 'type': '" type "', " fields "}"

static const BtRecord *fields_of(const BtUser *user)
{
    return bt_scene_find(user->editor->scene, "made")->result->object->fields;
}

static BtVec3 knob_of(BtUser *user, const char *name)
{
    bt_user_choose(user, "made");
    BtProjection view = bt_user_view(user);
    BtGrips grips = bt_editor_grips(user->editor, &view);
    for (int i = 0; i < grips.count; i++)
        if (g_str_equal(grips.grips[i].param->name, name))
            return grips.grips[i].at;
    g_assert_not_reached();
}

static void drag_knob(BtUser *user, const char *name, BtVec3 by)
{
    BtVec3 knob = knob_of(user, name);
    bt_user_drag(user, knob, bt_vec3_add(knob, by));
}

static void test_radius(BtUser *user)
{
    BtVec3 knob = knob_of(user, "radius");
    g_assert_cmpfloat_with_epsilon(bt_vec3_length(knob), 2, 1e-12);
    bt_user_press(user, knob);
    bt_user_hover(user, bt_vec3_scale(knob, 2));
    g_assert_cmpfloat(bt_record_number(fields_of(user), "radius"), ==, 4);
    bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_release(user, knob);
    g_assert_cmpfloat(bt_record_number(fields_of(user), "radius"), ==, 2);

    /* Past the centre there is no radius, so the last good one stays. */
    bt_user_press(user, knob);
    bt_user_hover(user, bt_vec3_scale(knob, 0.5));
    bt_user_hover(user, bt_vec3_scale(knob, -1));
    bt_user_release(user, bt_vec3_scale(knob, -1));
    g_assert_cmpfloat(bt_record_number(fields_of(user), "radius"), ==, 1);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_extrusion(BtUser *user)
{
    drag_knob(user, "by", bt_vec3(-3, 0, 1));
    BtVec3 by = bt_record_vector(fields_of(user), "by");
    g_assert_cmpfloat_with_epsilon(by.x, -8, 0.2);
    g_assert_true(by.y == 0 && by.z == 0);
}

/* The knob goes with the construction's own transform, and sets the length before it. */
static void test_transformed(BtUser *user)
{
    bt_assert_near(knob_of(user, "by"), bt_vec3(-2, 0, 5), 1e-12);
    drag_knob(user, "by", bt_vec3(-4, 0, 0));
    g_assert_cmpfloat_with_epsilon(bt_record_vector(fields_of(user), "by").x, -7, 0.1);
}

static void test_angle(BtUser *user)
{
    BtVec3 knob = knob_of(user, "angle");
    bt_user_press(user, knob);
    BtVec3 place = knob;
    for (int turn = -10; turn >= -60; turn -= 10) {
        BtAffine back = bt_affine_rotation(bt_vec3(0, 0, 0), bt_vec3_axis(2), turn);
        place = bt_affine_point(&back, knob);
        bt_user_hover(user, place);
    }
    bt_user_release(user, place);
    g_assert_cmpfloat_with_epsilon(bt_record_number(fields_of(user), "angle"), 300, 1);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_axis(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, SIDE "," MADE("revolve", "'profile': 'side'"));
    drag_knob(user, "origin", bt_vec3(-2, 0, -1));
    bt_assert_near(bt_record_vector(fields_of(user), "origin"), bt_vec3(-2, 0, 0), 0.03);
    user->shift = true;
    BtVec3 knob = knob_of(user, "axis");
    bt_user_drag(user, knob, bt_vec3(-7.1, 0, 5));
    bt_assert_near(bt_record_vector(fields_of(user), "axis"), bt_vec3(-G_SQRT2 / 2, 0, G_SQRT2 / 2), 1e-12);
}

static void test_fraction(BtUser *user)
{
    bt_assert_near(knob_of(user, "fraction"), bt_vec3(-2, 0, -4), 1e-12);
    drag_knob(user, "fraction", bt_vec3(1, 0, 0));
    g_assert_cmpfloat_with_epsilon(bt_record_number(fields_of(user), "fraction"), 0.75, 0.006);
}

static void test_plane(BtUser *user)
{
    drag_knob(user, "origin", bt_vec3(-1, 0, 0));
    bt_assert_near(bt_record_vector(fields_of(user), "origin"), bt_vec3(-1, 0, 0), 0.1);
}

static void test_top_radius_leaves_nought_and_returns(void)
{
    g_autoptr(BtUser) user =
        bt_user_new(BT_PANE_CANVAS, MADE("cone", "'base': [0,0,0], 'radius': 4, 'height': 5"));
    drag_knob(user, "top-radius", bt_vec3(2, 0, 0));
    g_assert_cmpfloat_with_epsilon(bt_record_number(fields_of(user), "top-radius"), 2, 0.1);
    drag_knob(user, "top-radius", bt_vec3(-5, 0, 0));
    g_assert_cmpfloat(bt_record_number(fields_of(user), "top-radius"), ==, 0);
}

/* The plane's outline is larger than the pane. */
static void test_plane_knob_is_in_reach(BtUser *user)
{
    BtVec2 pixel = bt_user_pointer(user, knob_of(user, "origin")).pixel;
    g_assert_true(pixel.x > 0 && pixel.x < 600 && pixel.y > 0 && pixel.y < 400);
}

static void test_hidden_under_a_trim(BtUser *user)
{
    BtVec3 knob = knob_of(user, "radius");
    bt_user_drag(user, knob, bt_vec3_scale(knob, 2));
    g_assert_cmpfloat_with_epsilon(bt_scene_bounds(user->editor->committed).max.z, 4, 1e-6);
}

static void test_in_the_form(BtUser *user)
{
    /* The window places what is added by the canvas's view. */
    BtPane pane = user->pane;
    user->pane = BT_PANE_CANVAS;
    bt_user_start(user, "sphere");
    user->pane = pane;
    const BtRecord *options = user->editor->tool->options;
    BtProjection view = bt_user_view(user);
    BtGrip grip = bt_grips(user->editor->committed, options, NULL, &view).grips[0];
    double radius = bt_record_number(options, "radius");
    bt_user_drag(user, grip.at, bt_vec3_lerp(grip.from, grip.at, 2));
    g_assert_cmpfloat_with_epsilon(bt_record_number(user->editor->tool->options, "radius"), 2 * radius,
                                   0.1 * radius);
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/grips/radius", MADE("sphere", "'center': [0,0,0], 'radius': 2"), test_radius);
    bt_test_add_in_panes("/grips/extrusion", SIDE "," MADE("extrude", "'profile': 'side', 'by': [-5,0,0]"),
                         test_extrusion);
    bt_test_add_in_panes(
        "/grips/transformed",
        SIDE
        "," MADE("extrude", "'profile': 'side', 'by': [-5,0,0], 'transform': [2,0,0,0, 0,2,0,0, 0,0,2,1]"),
        test_transformed);
    bt_test_add_in_panes("/grips/angle", SIDE "," MADE("revolve", "'profile': 'side'"), test_angle);
    g_test_add_func("/grips/axis", test_axis);
    bt_test_add_in_panes("/grips/fraction",
                         BT_TEST_PATCHES("") "," MADE("isocurve", "'of': 'left', 'direction': 'u'"),
                         test_fraction);
    bt_test_add_in_panes("/grips/plane", SIDE "," MADE("symmetry", "'of': 'side', 'normal': [1,0,0]"),
                         test_plane);
    g_test_add_func("/grips/top-radius", test_top_radius_leaves_nought_and_returns);
    bt_test_add_in_panes(
        "/grips/plane-in-reach",
        "{'id': 'ball', 'type': 'sphere', 'center': [0,0,0], 'radius': 30}," MADE("trim", "'of': 'ball'"),
        test_plane_knob_is_in_reach);
    bt_test_add_in_panes(
        "/grips/hidden",
        MADE("sphere", "'center': [0,0,0], 'radius': 2, 'hidden': true") ", {'id': 'dome', 'type': 'trim', "
                                                                         "'of': 'made'}",
        test_hidden_under_a_trim);
    bt_test_add_in_panes("/grips/form", "", test_in_the_form);
    return g_test_run();
}
