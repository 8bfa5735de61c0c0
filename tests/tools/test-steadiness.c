/* The canvas does not jitter at 100,000× zoom, however large the model is and wherever it lies. */
#include "tools/depict-wires.h"
#include "tools/gestures.h"
#include "view/grid.h"
#include "view/screen-path.h"

#define SLACK_PIXELS 0.01

typedef struct {
    double scale, offset;
} Placing;

static const BtVec2 pane = {400, 300};

static BtVec3 placed(Placing placing, double x, double z)
{
    return bt_vec3(x * placing.scale + placing.offset, 0, z * placing.scale - placing.offset);
}

/* The parabola z = x²/10, a circle, and a patch's edge all pass through (3, 0.9). */
static BtUser *user_new(Placing placing)
{
    g_autofree char *objects =
        g_strdup_printf("{'id': 'all', 'type': 'group', 'transform': [%g,0,0,%g, 0,%g,0,0, 0,0,%g,%g]},"
                        "{'id': 'bowl', 'parent': 'all', 'type': 'curve', 'degree': 2, 'points': "
                        "[[-10,0,10], [0,0,-10], [10,0,10]]},"
                        "{'id': 'arc', 'parent': 'all', 'type': 'curve', 'degree': 2, 'points': [[5,0,-3.1], "
                        "[5,0,1.9], [0,0,1.9]],"
                        " 'weights': [1, 0.7071067811865476, 1]},"
                        "{'id': 'patch', 'parent': 'all', 'type': 'surface', 'degree': [1,1],"
                        " 'points': [[[2,0,-1.1], [4.5,0,3.9]], [[9,0,-1], [9,0,3]]]}",
                        placing.scale, placing.offset, placing.scale, placing.scale, -placing.offset);
    return bt_user_new(BT_PANE_CANVAS, objects);
}

/* In the model's own units, from the nearest of the three. */
static double distance_from_model(double x, double z)
{
    double bowl = fabs(z - x * x / 10) / hypot(1, x / 5), arc = fabs(hypot(x, z + 3.1) - 5);
    return fmin(fmin(bowl, arc), fabs(z - 0.9 - 2 * (x - 3)) / sqrt(5));
}

static void assert_wires_in_place(const BtEditor *editor, const BtProjection *view, BtVec2 anchor,
                                  double unit)
{
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_depict_wires(editor, view, false, list);
    g_auto(BtScreenPath) path = bt_screen_path(view, bt_projection_rect(view));
    for (guint i = 0; i < list->marks->len; i++)
        bt_screen_path_add_mark(&path, list, &g_array_index(list->marks, BtMark, i));
    double length = 0;
    for (guint i = 0; i < path.segments->len; i++) {
        BtSegment segment = g_array_index(path.segments, BtSegment, i);
        length += bt_vec2_distance(segment.from, segment.to);
        for (int end = 0; end < 2; end++) {
            BtVec2 offset = bt_vec2_scale(bt_vec2_sub(end ? segment.to : segment.from, anchor), unit);
            g_assert_cmpfloat(distance_from_model(3 + offset.x, 0.9 - offset.y) / unit, <,
                              0.1 + SLACK_PIXELS);
        }
    }
    g_assert_cmpfloat(length, >, 3 * pane.y);
}

/* Every upright line of the grid is a whole number of steps from the anchor, which lies on one. */
static void assert_grid_in_place(const BtProjection *view, BtVec2 anchor)
{
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    bt_grid_add_canvas(list, view, BT_PLANE_FRONT, 0);
    double step = bt_grid_spacing_for_pixel(view->pixel, 0).step / view->pixel;
    int count = 0;
    for (guint i = 0; i < list->marks->len; i++) {
        const BtVec3 *ends = bt_display_list_points(list, &g_array_index(list->marks, BtMark, i));
        BtVec2 pixel;
        if (ends[0].x == ends[1].x && bt_projection_to_pixel(view, ends[0], &pixel)) {
            g_assert_cmpfloat(fabs(remainder(pixel.x - anchor.x, step)), <, SLACK_PIXELS);
            count++;
        }
    }
    g_assert_cmpint(count, >=, (int)(pane.x / step));
}

static void test_steady(gconstpointer data)
{
    const Placing placing = *(const Placing *)data;
    g_autoptr(BtUser) user = user_new(placing);
    BtViews *views = &user->editor->views;
    bt_views_frame(views, BT_PANE_CANVAS, user->editor->scene, pane);
    BtProjection view = bt_views_projection(views, BT_PANE_CANVAS, pane);
    BtVec3 crossing = placed(placing, 3, 0.9);
    BtVec2 anchor = {0, 0};
    bt_projection_to_pixel(&view, crossing, &anchor);
    double unit = view.pixel / placing.scale;

    /* 1.2⁶⁴ is 117,000. The anchor and the scale are tracked apart from the view. */
    for (int step = 0; step < 64 + 40; step++) {
        if (step < 64) {
            bt_views_zoom(views, BT_PANE_CANVAS, crossing, 1.2);
            unit /= 1.2;
        } else {
            BtVec2 by = step % 2 ? bt_vec2(1, -1) : bt_vec2(-1.37, 0.61);
            bt_views_pan(views, BT_PANE_CANVAS, pane, by);
            anchor = bt_vec2_add(anchor, by);
        }
        if (step < 40)
            continue;
        view = bt_views_projection(views, BT_PANE_CANVAS, pane);
        BtVec2 pixel = {0, 0};
        bt_projection_to_pixel(&view, crossing, &pixel);
        g_assert_cmpfloat(bt_vec2_distance(pixel, anchor), <, SLACK_PIXELS);
        assert_wires_in_place(user->editor, &view, anchor, unit);
        assert_grid_in_place(&view, anchor);
    }
}

int main(int argc, char **argv)
{
    static const Placing plain = {1, 0}, small = {0.001, 0}, large = {10000, 0}, far = {1, 1e6};
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/steadiness/plain", &plain, test_steady);
    g_test_add_data_func("/steadiness/small", &small, test_steady);
    g_test_add_data_func("/steadiness/large", &large, test_steady);
    g_test_add_data_func("/steadiness/far", &far, test_steady);
    return g_test_run();
}
