#include "explain/lessons.h"
#include "support/support.h"
#include "trace/models.h"

#define CUBIC "{'id': 'c', 'type': 'curve', 'degree': 3, 'points': [[0,0], [0,8], [8,8], [8,0]]}"
#define LINE(ends) "{'id': 'l', 'type': 'curve', 'degree': 1, 'points': " ends "}"

static BtLesson *lesson_of(const BtScene *scene, const BtViews *views)
{
    g_autoptr(GArray) specimens = bt_specimens_find(scene, NULL, NULL);
    g_autoptr(BtWorld) world = NULL;
    return bt_lesson_of(bt_explain_topic(&views->explain), scene, views, specimens, &world, NULL, NULL);
}

/* Some note has each of these rows, whose cells have spaces between them here. */
static void expect_rows(const char *objects, const char *explain, const char *const *rows)
{
    g_autoptr(BtLoaded) loaded = bt_test_load_members(
        "'objects': [%s], 'canvas': {'plane': 'top'}, 'explain': {%s}", objects, explain);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    g_autoptr(BtLesson) lesson = lesson_of(scene, &loaded->views);
    g_autoptr(GString) all = g_string_new("\n");
    for (guint i = 0; i < lesson->notes->len; i++) {
        const BtNote *note = lesson->notes->pdata[i];
        for (guint row = 0; row < note->rows->len; row++)
            g_string_append_printf(all, "%s\n", (const char *)note->rows->pdata[row]);
    }
    g_strdelimit(all->str, "\t", ' ');
    for (; *rows; rows++)
        if (!strstr(all->str, *rows))
            g_error("expected “%s” in%s", *rows, all->str);
}

#define EXPECT_ROWS(objects, explain, ...) \
    expect_rows(objects, explain, (const char *const[]){__VA_ARGS__, NULL})

static void test_de_casteljau(void)
{
    EXPECT_ROWS(CUBIC, "'topic': 'splines', 'u': 0.5", "P₀¹ 0.5 0 4\n", "P₁² 0.5 6 6\n", "P₀³ 0.5 4 6\n",
                "N₁(u) = 0.375\n");
    EXPECT_ROWS(
        "{'id': 'c', 'type': 'curve', 'degree': 2, 'periodic': true, 'points': [[0,0], [0,8], [8,8], [8,0]]}",
        "'topic': 'splines', 'u': 1.875", "P₃  8 0\nP₀  0 0\nP₁  0 8\n", "N₀(u) = 0.75\n");
}

static void test_decision_variables(void)
{

    EXPECT_ROWS(
        LINE("[[0.5,7.5], [5.5,5.5]]"),
        "'topic': 'pixels', 'pixel-window': [0,0,8,8], 'resolution': 8, 'step': 6, 'raster': 'bresenham'",
        "0 0 0 -1 straight", "1 1 0 3 diagonal", "2 2 1 -3 straight", "3 3 1 1 diagonal", "5 5 2  end");
    EXPECT_ROWS(
        LINE("[[0.5,7.5], [5.5,5.5]]"),
        "'topic': 'pixels', 'pixel-window': [0,0,8,8], 'resolution': 8, 'step': 6, 'raster': 'midpoint'",
        "0 0 0 0.5 straight", "1 1 0 -1.5 diagonal");
}

static void test_region_codes(void)
{
    EXPECT_ROWS(LINE("[[50,150], [450,250]]"),
                "'topic': 'clipping', 'clip-window': [100,100,400,300], 'step': 3", "0001 0010\n",
                "(100, 162.5) 0000 0010\n", "(400, 237.5) 0000 0000\n");
}

static void test_a_point_moves_only_its_spans(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'c', 'type': 'curve', 'degree': 2, 'knots': [0,0,0,1,2,3,4,5,5,5],"
        "'points': [[0,0], [1,3], [2,0], [3,3], [4,0], [5,3], [6,0]]}]}");
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(int)),
                      specimens = g_array_new(FALSE, FALSE, sizeof(BtSpecimen));
    g_array_append_vals(points, &(int){3}, 1);
    bt_specimens_add(specimens, scene, &scene->items[0], points);
    g_autoptr(BtLesson) lesson = bt_splines_lesson(specimens, &(BtExplain){0});
    const BtSign *sign = &g_array_index(lesson->under->signs, BtSign, 0);
    BtInterval moved = bt_basis_domain(&sign->curve->basis);
    g_assert_cmpint(sign->brush.hue, ==, bt_hue(3));
    bt_assert_near(bt_curve_point(sign->curve, moved.min), bt_vec3(1.5, 1.5, 0), 1e-12);
    bt_assert_near(bt_curve_point(sign->curve, moved.max), bt_vec3(4.5, 1.5, 0), 1e-12);
}

static void test_every_step_has_a_note(void)
{
    static const char *const settings[] = {
        "'topic': 'splines', 'hull': true, 'knots': true, 'tangent': true, 'circle': true",
        "'topic': 'pixels', 'resolution': 9, 'fill': 'non-zero', 'outlines': true",
        "'topic': 'pixels', 'resolution': 9, 'fill': 'even-odd', 'antialias': true",
        "'topic': 'clipping'",
        "'topic': 'clipping', 'clipper': 'midpoint'",
        "'topic': 'clipping', 'clipper': 'liang-barsky'",
        "'topic': 'clipping', 'clipper': 'sutherland-hodgman'",
        "'topic': 'ray', 'pixel': [640, 360]"};
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(BtLoaded) loaded = bt_test_load_members(
            "'objects': [{'id': 's', 'type': 'sphere', 'center': [4,4,0], 'radius': 2}, " CUBIC
            ", " LINE("[[-3,1], [11,3], [4,12], [-3,1]]") "], 'explain': {%s}",
            settings[i]);
        g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
        g_autoptr(BtLesson) whole = lesson_of(scene, &loaded->views);
        g_assert_cmpint(whole->n_steps, >, 0);
        for (int step = 1; step <= whole->n_steps + 1; step += 1 + whole->n_steps / 40) {
            bt_explain_set(&loaded->views.explain, BT_EXPLAIN_STEP, step);
            g_autoptr(BtLesson) lesson = lesson_of(scene, &loaded->views);
            g_assert_cmpint(lesson->n_steps, ==, whole->n_steps);
            g_assert_cmpuint(lesson->notes->len, >, 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/de-casteljau", test_de_casteljau);
    g_test_add_func("/lessons/decision-variables", test_decision_variables);
    g_test_add_func("/lessons/region-codes", test_region_codes);
    g_test_add_func("/lessons/a-point-moves-only-its-spans", test_a_point_moves_only_its_spans);
    g_test_add_func("/lessons/every-step-has-a-note", test_every_step_has_a_note);
    return g_test_run();
}
