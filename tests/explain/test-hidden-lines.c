#include "explain/hidden-lines.h"
#include "geom/measure.h"
#include "support/support.h"
#include "trace/models.h"

#define UNIT_BALL "{'id': 'ball', 'type': 'sphere', 'center': [0,0,0], 'radius': 1}"

static GArray *lines_of(const char *objects, BtCamera camera)
{
    g_autoptr(BtLoaded) loaded = bt_test_load_members("'objects': [%s]", objects);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    BtSheetPlan plan = {.sheet = {.view = {true, camera}, .page.size = {800, 800}, .hiding = BT_HIDING_DASH},
                        .has_camera = true,
                        .has_page = true};
    BtSheet sheet;
    g_assert_true(bt_sheet_lay_out(&plan, scene, &sheet, NULL));
    g_autoptr(BtWireCache) wires = bt_wire_cache_new();
    g_autoptr(GArray) all = bt_scene_lines(scene, &sheet, wires);
    return bt_hide_lines(scene, &sheet, all, NULL);
}

static double length_of(const GArray *lines, int item, BtLineKind kind)
{
    double length = 0;
    for (guint i = 0; i < lines->len; i++) {
        const BtSceneLine *line = &g_array_index(lines, BtSceneLine, i);
        length += line->item == item && line->kind == kind ? bt_curve_length(line->curve) : 0;
    }
    return length;
}

static void test_outline_of_a_ball(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(63);
    for (int round = 0; round < 12; round++) {
        double distance = g_rand_double_range(rand, 2.5, 6);
        BtCamera camera = {bt_vec3_scale(bt_test_direction(rand), distance), .up = {0, 0, 1}, .fov = 60,
                           .height = round % 2 ? 4 : 0};
        g_autoptr(GArray) lines = lines_of(UNIT_BALL, camera);
        double radius = round % 2 ? 1 : sqrt(1 - 1 / (distance * distance));
        g_assert_cmpfloat_with_epsilon(length_of(lines, 0, BT_LINE_SILHOUETTE), 2 * G_PI * radius, 2e-3);
        g_assert_cmpfloat(length_of(lines, 0, BT_LINE_HIDDEN), ==, 0);
    }
}

static void test_a_ball_hides_a_chord_of_a_line(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(64);
    for (int round = 0; round < 20; round++) {
        double z = g_rand_double_range(rand, -0.95, 0.95), y = g_rand_double_range(rand, -1.2, 1.2);
        g_autofree char *objects = g_strdup_printf(
            UNIT_BALL ", {'id': 'line', 'type': 'curve', 'degree': 1, 'points': [%s, %s]}",
            bt_test_vector_text(bt_vec3(-1.8, y, z)).text, bt_test_vector_text(bt_vec3(1.8, y, z)).text);
        g_autoptr(GArray) lines = lines_of(objects, (BtCamera){{0, -10, 0}, .up = {0, 0, 1}, .height = 4});
        /* In front of the middle, only what is within the ball is hidden. */
        double hidden = 2 * sqrt(MAX(1 - z * z - (y < 0 ? y * y : 0), 0));
        g_assert_cmpfloat_with_epsilon(length_of(lines, 1, BT_LINE_HIDDEN), hidden, 0.01);
        g_assert_cmpfloat_with_epsilon(length_of(lines, 1, BT_LINE_CURVE), 3.6 - hidden, 0.01);
    }
}

static void test_a_cube_shows_nine_edges(void)
{
    g_autoptr(GArray) lines = lines_of("{'id': 'cube', 'type': 'box', 'size': [2,2,2]}",
                                       (BtCamera){{7, -9, 6}, .up = {0, 0, 1}, .fov = 30});
    g_assert_cmpfloat_with_epsilon(length_of(lines, 0, BT_LINE_EDGE), 18, 0.05);
    g_assert_cmpfloat_with_epsilon(length_of(lines, 0, BT_LINE_HIDDEN), 6, 0.05);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hidden-lines/outline-of-a-ball", test_outline_of_a_ball);
    g_test_add_func("/hidden-lines/a-ball-hides-a-chord", test_a_ball_hides_a_chord_of_a_line);
    g_test_add_func("/hidden-lines/a-cube-shows-nine-edges", test_a_cube_shows_nine_edges);
    return g_test_run();
}
