#include "tools/gestures.h"
#include "tools/snapping.h"

#define CURVE(id, degree, points) \
    "{'id': '" id "', 'type': 'curve', 'degree': " #degree ", 'points': " points "},"
#define PROBE \
    "{'id': 'probe', 'type': 'curve', 'degree': 1, 'points': [[-9,0,-8.5], [-9,0,-6.5], [-6,0,-8.5]]}"
/* The slope crosses the ring at (5 + √5, 0, 5). The rail is far from even in its parameter. */
#define MODEL \
    BT_TEST_ARCH \
    ",{'id': 'ring', 'type': 'circle', 'center': [5,0,3], 'radius': 3, 'normal': [0,1,0]}," CURVE( \
        "slope", 1, "[[6,0,5], [12,0,5]]") CURVE("rail", 2, "[[1,0,-4], [2,0,-4], [9,0,-4]]") PROBE

static const BtVec3 start = {-9, 0, -8.5};

/* Drags the probe's first point to some three pixels from `near`, and leaves the button down. */
static BtVec3 approach(BtUser *user, BtVec3 near)
{
    if (user->editor->tool->busy)
        bt_user_key(user, BT_KEY_ESCAPE);
    bt_user_press(user, start);
    bt_user_hover(user, bt_vec3(-8, 0, -3));
    bt_user_hover(user, bt_vec3_add(near, bt_vec3(0.11, 0, 0.09)));
    return bt_user_handle(user, "probe", 0);
}

#define assert_snap(user, text) g_assert_cmpstr((user)->editor->aids.mark.name, ==, text)

static void check(BtUser *user, BtVec3 target, const char *name, double tolerance)
{
    bt_assert_near(approach(user, target), target, tolerance);
    assert_snap(user, name);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_SNAP), ==, 1);
}

static void test_targets(BtUser *user)
{
    check(user, bt_vec3(-7, 0, 2), "Endpoint", 0);
    check(user, bt_vec3(-5, 0, 6), "Control point", 0);
    check(user, bt_vec3(5, 0, 3), "Centre", 0);
    check(user, bt_vec3(2, 0, 3), "Node", 1e-14);
    check(user, bt_vec3(5, 0, -4), "Midpoint", 0);
    check(user, bt_vec3(-5, 0, 4), "Midpoint", 0);
    check(user, bt_vec3(5 + sqrt(5), 0, 5), "Intersection", 1e-12);
    check(user, bt_vec3(-6, 0, -8.5), "Endpoint", 0);
    bt_user_release(user, bt_vec3(-6.1, 0, -8.4));
    bt_assert_near(bt_user_handle(user, "probe", 0), bt_vec3(-6, 0, -8.5), 0);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_SNAP), ==, 0);
}

static void test_on_curve(BtUser *user)
{
    BtVec3 on_ring = {5 - 3 * cos(0.4), 0, 3 - 3 * sin(0.4)};
    approach(user, on_ring);
    assert_snap(user, NULL);
    user->editor->aids.snaps[BT_SNAP_CURVES] = true;
    BtVec3 at = approach(user, on_ring);
    assert_snap(user, "On curve");
    g_assert_cmpfloat_with_epsilon(bt_vec3_distance(at, bt_vec3(5, 0, 3)), 3, 1e-12);
    bt_assert_near(at, on_ring, 0.2);
}

static void test_off(BtUser *user)
{
    user->control = true;
    approach(user, bt_vec3(-7, 0, 2));
    assert_snap(user, NULL);
    user->control = false;
    user->editor->aids.snapping = false;
    approach(user, bt_vec3(-7, 0, 2));
    assert_snap(user, NULL);
}

static void test_axes(BtUser *user)
{
    BtVec3 at = approach(user, bt_vec3(-9, 0, 8));
    assert_snap(user, "Along z");
    g_assert_true(at.x == -9 && at.y == 0);
    at = approach(user, bt_vec3(0, 0, 8));
    assert_snap(user, "Z axis");
    g_assert_true(at.x == 0 && at.y == 0);
    /* Close to the start the axes leave room between them. */
    bt_user_hover(user, bt_vec3_add(start, bt_vec3(0.25, 0, 0.12)));
    assert_snap(user, NULL);
}

static BtVec3 place(BtUser *user, const BtVec3 *from, BtVec3 near)
{
    BtPointer pointer = bt_user_pointer(user, near);
    BtVec3 at;
    g_assert_true(bt_snap_place(user->editor, &pointer, from, &at));
    return at;
}

static void test_placing(BtUser *user)
{
    bt_assert_near(place(user, NULL, bt_vec3(0.1, 0, 0.1)), bt_vec3(0, 0, 0), 0);
    assert_snap(user, "Origin");
    /* Along x from the previous point, to where that meets the arch. */
    bt_assert_near(place(user, &(BtVec3){-1, 0, 3.5}, bt_vec3(-4.1, 0, 3.4)), bt_vec3(-4, 0, 3.5), 0);
    assert_snap(user, "Intersection");

    user->shift = true;
    BtVec3 at = place(user, &(BtVec3){1, 0, -9}, bt_vec3(6, 0, -6.3));
    g_assert_cmpfloat_with_epsilon(atan2(at.z + 9, at.x - 1), G_PI / 6, 1e-14);
    BtPointer pointer = bt_user_pointer(user, at);
    g_assert_cmpfloat(bt_snap_angle(user->editor, &pointer, 41), ==, 45);
    user->shift = pointer.shift = false;
    g_assert_cmpfloat(bt_snap_angle(user->editor, &pointer, 41), ==, 41);

    user->editor->aids.snaps[BT_SNAP_GRID] = true;
    bt_assert_near(place(user, NULL, bt_vec3(-4.1, 0, -3.9)), bt_vec3(-4, 0, -4), 0);
    assert_snap(user, "Grid");
}

static void test_depth(BtUser *user)
{
    bool flat = user->pane == BT_PANE_CANVAS;
    bt_assert_near(approach(user, bt_vec3(2, 3, 2)), bt_vec3(2, flat ? 0 : 3, 2), 0);
    approach(user, bt_vec3(4, 0, 4));
    assert_snap(user, flat ? "Intersection" : NULL);
    approach(user, bt_vec3(-5, 6, 4));
    assert_snap(user, flat ? "Endpoint" : NULL);
    approach(user, bt_vec3(3, 0, -3));
    assert_snap(user, NULL);
}

static void test_object_snaps_by_its_end(BtUser *user)
{
    user->shift = true;
    bt_user_drag(user, bt_vec3(-9, 0, -7.8), bt_vec3(-7.1, 0, 2.75));
    bt_assert_near(bt_user_handle(user, "probe", 0), bt_vec3(-7, 0, 2), 1e-14);
    bt_assert_near(bt_user_handle(user, "probe", 2), bt_vec3(-4, 0, 2), 1e-14);
}

static void test_description(void)
{
    BtAids aids = {.snapping = true, .snaps = {[BT_SNAP_POINTS] = true, [BT_SNAP_GRID] = true}};
    g_autofree char *on = bt_aids_describe(&aids);
    g_assert_cmpstr(on, ==, "Snap: grid, points");
    aids.snapping = false;
    g_autofree char *off = bt_aids_describe(&aids);
    g_assert_cmpstr(off, ==, "Snap: off");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/snap/targets", MODEL, test_targets);
    bt_test_add_in_panes("/snap/on-curve", MODEL, test_on_curve);
    bt_test_add_in_panes("/snap/off", MODEL, test_off);
    bt_test_add_in_panes("/snap/axes", MODEL, test_axes);
    bt_test_add_in_panes("/snap/placing", MODEL, test_placing);
    bt_test_add_in_panes("/snap/object", MODEL, test_object_snaps_by_its_end);
    bt_test_add_in_panes(
        "/snap/depth",
        CURVE("far", 1, "[[2,3,2], [9,3,9]]") CURVE("near", 1, "[[1,0,4], [12,0,4]]") CURVE(
            "behind", 1,
            "[[-5,6,4], [-5,6,9]]") "{'id': 'ball', 'type': 'sphere', 'center': [-4.4,0,4.6], 'radius': 2},"
                                    "{'id': 'gone', 'type': 'circle', 'center': [3,0,-3], 'radius': 1, "
                                    "'hidden': true}," PROBE,
        test_depth);
    g_test_add_func("/snap/description", test_description);
    return g_test_run();
}
