/* The fast paths for large models give what looking at everything does. */
#include "tools/depict.h"
#include "tools/gestures.h"
#include "tools/hit.h"
#include "tools/large-models.h"
#include "tools/snap-targets.h"
#include "view/screen-path.h"
#include "view/thin-net.h"

static BtVec3 random_place(GRand *random)
{
    double x = g_rand_double_range(random, -9, 9);
    return bt_vec3(x, 0, g_rand_double_range(random, -9, 9));
}

static BtSnapMark snap_at(const BtEditor *editor, BtPointer pointer)
{
    g_autoptr(GPtrArray) guides = g_ptr_array_new();
    BtSnapMark mark;
    bt_snap_find_target(&(BtSnapQuery){editor, pointer, NULL, guides}, &mark);
    return mark;
}

static void assert_finder_agrees(BtUser *user, BtVec3 place)
{
    BtEditor *editor = user->editor;
    BtPointer pointer = bt_user_pointer(user, place);
    BtHit hit = bt_hit_find(editor, &pointer, NULL);
    BtSnapMark mark = snap_at(editor, pointer);
    BtFinder *finder = g_steal_pointer(&editor->finder);
    BtHit slow_hit = bt_hit_find(editor, &pointer, NULL);
    BtSnapMark slow_mark = snap_at(editor, pointer);
    editor->finder = finder;

    g_assert_cmpint(hit.kind, ==, slow_hit.kind);
    g_assert_cmpint(hit.item, ==, slow_hit.item);
    g_assert_cmpint(hit.point, ==, slow_hit.point);
    g_assert_cmpstr(mark.name, ==, slow_mark.name);
    bt_assert_near(mark.at, slow_mark.at, 1e-6);
}

static void test_hits_and_snaps(void)
{
    const char *const models[] = {
        bt_test_large_net(30, false),  bt_test_large_net(21, true), bt_test_long_curve(300, false),
        bt_test_long_curve(290, true), bt_test_cloud(700),          bt_test_many_curves(200)};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(models); i++) {
        g_autofree char *objects = g_strconcat(models[i / 2], ",", BT_TEST_BALL, NULL);
        g_autoptr(BtUser) user = bt_user_new(i % 2 ? BT_PANE_VIEWPORT : BT_PANE_CANVAS, objects);
        for (int step = 1; step <= 200; step++) {
            assert_finder_agrees(user, random_place(random));
            if (step % 20 == 0) {
                BtVec3 from = random_place(random);
                bt_user_drag(user, from, random_place(random));
            }
            if (step == 100)
                bt_views_zoom(&user->editor->views, user->pane, bt_vec3(4, 0, 0), 3);
        }
    }
}

static void test_snaps_to_the_nearest_in_a_crowd(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, bt_test_many_curves(1500));
    const BtScene *scene = user->editor->scene;
    for (BtSnapKind kind = 0; kind < BT_N_SNAP_KINDS; kind++)
        user->editor->aids.snaps[kind] = kind == BT_SNAP_POINTS;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int step = 0; step < 100; step++) {
        BtPointer pointer = bt_user_pointer(user, random_place(random));
        double least = INFINITY;
        for (int i = 0; i < 4 * scene->n_items; i++)
            least = fmin(least, bt_pointer_distance(
                                    &pointer, bt_value_vectors(scene->items[i / 4].result->handles)[i % 4]));
        BtSnapMark mark = snap_at(user->editor, pointer);
        g_assert_cmpint(mark.name != NULL, ==, least <= BT_SNAP_REACH);
        if (mark.name)
            g_assert_cmpfloat(bt_pointer_distance(&pointer, mark.at), ==, least);
    }
}

static void test_long_curve_needs_few_segments(void)
{
    for (int periodic = 0; periodic < 4; periodic++) {
        g_autoptr(BtUser) user = bt_user_new(periodic < 2 ? BT_PANE_CANVAS : BT_PANE_VIEWPORT,
                                             bt_test_long_curve(30000, periodic % 2));
        const BtCurve *curve = user->editor->scene->items[0].result->shapes[0].curve;
        BtProjection view = bt_user_view(user);
        g_auto(BtScreenPath) path = bt_screen_path(&view, bt_rect_grow(bt_projection_rect(&view), 1000));
        bt_screen_path_add_spans(&path, curve, 0, curve->basis.count);
        g_assert_cmpuint(path.segments->len, <, 3000);

        const BtSegment *segments = (const BtSegment *)path.segments->data;
        for (guint i = 1; i < path.segments->len; i++)
            g_assert_cmpfloat(bt_vec2_distance(segments[i - 1].to, segments[i].from), <, 1e-6);
        for (int sample = 0; sample <= 700; sample++) {
            BtVec2 pixel = {0, 0};
            bt_projection_to_pixel(&view, bt_curve_point(curve, sample / 700.0), &pixel);
            double least = INFINITY;
            for (guint i = 0; i < path.segments->len; i++)
                least = fmin(least, bt_segment_distance(segments[i].from, segments[i].to, pixel));
            g_assert_cmpfloat(least, <, 0.11);
        }
    }
}

static void test_dense_net_is_thinned_until_it_is_near(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, bt_test_large_net(130, false));
    bt_user_choose(user, "net");
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), >, 64);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT), <, BT_FEW_POINTS);

    const BtResult *net = user->editor->scene->items[0].result;
    bt_views_zoom(&user->editor->views, user->pane, bt_user_handle(user, "net", 130 * 60 + 70), 8);
    BtProjection view = bt_user_view(user);
    g_autoptr(BtDisplayList) lines = bt_display_list_new();
    g_autoptr(GArray) points = bt_thin_net(user->editor->finder, net, &view, lines);
    g_autofree bool *shows = g_new0(bool, net->handles->count);
    for (guint i = 0; i < points->len; i++)
        shows[g_array_index(points, int, i)] = true;
    for (int i = 0; i < net->handles->count; i++) {
        BtVec2 pixel;
        if (bt_projection_to_pixel(&view, bt_value_vectors(net->handles)[i], &pixel) &&
            bt_rect_contains(bt_projection_rect(&view), pixel))
            g_assert_true(shows[i]);
    }
}

static void test_boxes_add_and_remove_points(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, bt_test_cloud(9000));
    const BtVec3 *points = bt_value_vectors(user->editor->scene->items[0].result->handles);
    bt_user_drag(user, bt_vec3(-9.5, 0, -9.5), bt_vec3(3, 0, 3));
    user->shift = true;
    bt_user_drag(user, bt_vec3(9.5, 0, 9.5), bt_vec3(-1, 0, 1));
    user->shift = false;
    user->control = true;
    bt_user_drag(user, bt_vec3(9.5, 0, -9.5), bt_vec3(0, 0, 2));
    int count = 0;
    for (int i = 0; i < 9000; i++) {
        double x = points[i].x, z = points[i].z;
        bool is_in = ((x < 3 && z < 3) || (x > -1 && z > 1)) && !(x > 0 && z < 2);
        g_assert_cmpint(bt_selection_has_point(user->editor->selection, "cloud", i), ==, is_in);
        count += is_in;
    }
    g_assert_cmpint(user->editor->selection->n_points, ==, count);

    int n_markers = bt_user_count_markers(user, BT_STYLE_POINT_SELECTED);
    g_assert_cmpint(n_markers, <, count / 2);
    bt_views_zoom(&user->editor->views, user->pane, bt_vec3(-4, 0, -4), 20);
    g_assert_cmpint(bt_user_count_markers(user, BT_STYLE_POINT_SELECTED), <, n_markers / 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/large/hits-and-snaps", test_hits_and_snaps);
    g_test_add_func("/large/snaps-to-the-nearest-in-a-crowd", test_snaps_to_the_nearest_in_a_crowd);
    g_test_add_func("/large/long-curve-needs-few-segments", test_long_curve_needs_few_segments);
    g_test_add_func("/large/dense-net-is-thinned-until-it-is-near",
                    test_dense_net_is_thinned_until_it_is_near);
    g_test_add_func("/large/boxes-add-and-remove-points", test_boxes_add_and_remove_points);
    return g_test_run();
}
