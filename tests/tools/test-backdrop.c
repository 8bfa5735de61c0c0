/* A canvas that paints only what has changed shows what one that starts afresh does. */
#include "paint/backdrop.h"
#include "tools/depict-wires.h"
#include "tools/large-models.h"
#include "tools/monkey.h"
#include "view/grid.h"

typedef struct {
    BtBackdrop *backdrop;
    BtDepicted depicted;
    cairo_surface_t *image;
    double n_painted; /* pixels, in the last frame */
} Canvas;

static void canvas_clear(Canvas *canvas)
{
    bt_backdrop_free(canvas->backdrop);
    bt_depicted_clear(&canvas->depicted);
    cairo_surface_destroy(canvas->image);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canvas, canvas_clear)

static cairo_surface_t *paint(Canvas *canvas, const BtEditor *editor, int scale, int most_bands,
                              double band_rows)
{
    const BtTheme *theme = bt_theme_get(false);
    BtProjection wanted = bt_views_projection(&editor->views, BT_PANE_CANVAS, bt_vec2(200, 160));
    const BtProjection *view = bt_backdrop_begin(canvas->backdrop, &wanted, scale, theme->paper);
    bt_backdrop_spoil(canvas->backdrop, bt_depicted_update(&canvas->depicted, editor, view));
    canvas->n_painted = 0;
    for (BtRect rect; most_bands-- > 0 && bt_backdrop_next(canvas->backdrop, &rect);) {
        rect.max.y = MIN(rect.max.y, rect.min.y + band_rows);
        canvas->n_painted += (rect.max.x - rect.min.x) * (rect.max.y - rect.min.y);
        g_autoptr(GArray) items = bt_depict_items_in(editor, view, rect);
        g_autoptr(BtDisplayList) list = bt_display_list_new();
        bt_grid_add_canvas(list, view, editor->views.plane, 0);
        bt_depict_wires_of(editor, items, view, false, list);
        bt_display_list_sort(list);
        cairo_t *cr = bt_backdrop_paint(canvas->backdrop, rect);
        bt_cairo_paint(&(BtCairoPainter){cr, view, theme}, list);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(canvas->image);
    canvas->image = bt_backdrop_end(canvas->backdrop);
    return canvas->image;
}

static void assert_up_to_date(Canvas *kept, BtEditor *editor, int scale)
{
    cairo_surface_t *shown = paint(kept, editor, scale, G_MAXINT, 37);
    BtFinder *finder = g_steal_pointer(&editor->finder);
    g_auto(Canvas) fresh = {bt_backdrop_new()};
    cairo_surface_t *wanted = paint(&fresh, editor, scale, 1, INFINITY);
    editor->finder = finder;
    const guint8 *a = cairo_image_surface_get_data(shown), *b = cairo_image_surface_get_data(wanted);
    int worst = 0;
    for (int i = 0; i < cairo_image_surface_get_stride(shown) * cairo_image_surface_get_height(shown); i++)
        worst = MAX(worst, abs(a[i] - b[i]));
    g_assert_cmpint(worst, <=, 3);
}

static void move_view(BtEditor *editor, GRand *random)
{
    BtVec2 by = {g_rand_int_range(random, -30, 31), g_rand_int_range(random, -30, 31)};
    int kind = g_rand_int_range(random, 0, 4);
    if (kind == 0)
        bt_views_zoom(&editor->views, BT_PANE_CANVAS, bt_vec3(1, 0, 1), pow(1.01, by.x));
    else
        bt_views_pan(&editor->views, BT_PANE_CANVAS, bt_vec2(200, 160),
                     kind == 1 ? bt_vec2_scale(by, 0.37) : by);
}

static void test_random_work(void)
{
    for (int seed = 1; seed <= 4; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *objects = g_strconcat(BT_TEST_MODEL, ",", bt_test_many_curves(40), NULL);
        g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, objects);
        g_auto(Canvas) canvas = {bt_backdrop_new()};
        for (int step = 0; step < 120; step++) {
            if (step % 3 == 0)
                move_view(user->editor, random);
            (step % 2 ? bt_monkey_act : bt_monkey_work)(user, random);
            /* Some frames run out of time. */
            if (step % 5 == 0)
                paint(&canvas, user->editor, 1 + seed % 2, 2, 20);
            else
                assert_up_to_date(&canvas, user->editor, 1 + seed % 2);
        }
    }
}

static void test_drags_on_large_objects(void)
{
    const char *const models[] = {bt_test_large_net(150, false), bt_test_long_curve(3000, false)};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, models[i]);
        g_auto(Canvas) canvas = {bt_backdrop_new()};
        const BtResult *result = user->editor->scene->items[0].result;
        g_autofree char *id = g_strdup(result->object->id);
        int count = result->handles->count;
        bt_user_choose(user, id);
        assert_up_to_date(&canvas, user->editor, 1);
        for (int step = 0; step < 8; step++) {
            BtVec3 from = bt_user_handle(user, id, g_rand_int_range(random, 0, count));
            bt_user_drag(user, from, bt_vec3_add(from, bt_vec3(0.7, 0, -0.9)));
            assert_up_to_date(&canvas, user->editor, 1);
            g_assert_cmpfloat(canvas.n_painted, >, 0);
            g_assert_cmpfloat(canvas.n_painted, <, 200 * 160 / 4.0);
        }
    }
}

static void test_pan_paints_only_what_it_uncovers(void)
{
    g_autoptr(BtUser) user = bt_user_new(BT_PANE_CANVAS, BT_TEST_MODEL);
    g_auto(Canvas) canvas = {bt_backdrop_new()};
    assert_up_to_date(&canvas, user->editor, 1);
    for (int step = 0; step < 20; step++) {
        bt_views_pan(&user->editor->views, BT_PANE_CANVAS, bt_vec2(200, 160), bt_vec2(3, -2));
        assert_up_to_date(&canvas, user->editor, 1);
        g_assert_cmpfloat(canvas.n_painted, ==, 200 * 160 - 197 * 158);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/backdrop/random-work", test_random_work);
    g_test_add_func("/backdrop/drags-on-large-objects", test_drags_on_large_objects);
    g_test_add_func("/backdrop/pan-paints-only-what-it-uncovers", test_pan_paints_only_what_it_uncovers);
    return g_test_run();
}
