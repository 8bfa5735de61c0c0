#include "output/live-render.h"
#include "output/render.h"
#include "trace/models.h"

typedef struct {
    BtLoaded *loaded;
    BtScene *scene;
    BtLiveRender *live;
    BtLiveFrame frame; /* the last one */
    int n_frames;
} Pane;

static void on_frame(const BtLiveFrame *frame, gpointer data)
{
    Pane *pane = data;
    g_clear_pointer(&pane->frame.image, bt_image_unref);
    pane->frame = *frame;
    bt_image_ref(frame->image);
    pane->n_frames++;
}

static void pane_set_up(Pane *pane, G_GNUC_UNUSED gconstpointer data)
{
    pane->loaded = bt_test_still_life(1, bt_vec3(0, 0, 0));
    pane->scene = bt_scene_new(pane->loaded->document, NULL);
    pane->live = bt_live_render_new(on_frame, pane);
}

static void pane_tear_down(Pane *pane, G_GNUC_UNUSED gconstpointer data)
{
    g_clear_pointer(&pane->live, bt_live_render_free);
    g_clear_pointer(&pane->frame.image, bt_image_unref);
    bt_scene_unref(pane->scene);
    bt_loaded_free(pane->loaded);
}

static void restart(Pane *pane, int width, int height)
{
    bt_live_render_restart(pane->live, pane->scene, &pane->loaded->views.camera,
                           &(BtDisplay){BT_CHANNEL_COLOR}, width, height);
}

static void wait_for_frame(Pane *pane)
{
    for (int seen = pane->n_frames; pane->n_frames == seen;)
        g_main_context_iteration(NULL, true);
}

static void assert_no_more_frames(void)
{
    g_usleep(50000);
    g_assert_false(g_main_context_iteration(NULL, false));
}

static void assert_converges_to_the_export(Pane *pane)
{
    BtRenderJob job = bt_render_job_new(pane->scene, &pane->loaded->views);
    restart(pane, job.width, job.height);
    do
        wait_for_frame(pane);
    while (pane->frame.samples < pane->frame.total);
    g_assert_cmpint(pane->frame.total, ==, job.samples);

    g_autoptr(BtImage) expected = bt_render_to_image(&job, NULL, NULL);
    const BtImage *image = pane->frame.image;
    g_assert_cmpmem(image->pixels, 3 * image->width * image->height, expected->pixels,
                    3 * job.width * job.height);
    assert_no_more_frames();
}

static void test_converges(Pane *pane, G_GNUC_UNUSED gconstpointer data)
{
    assert_converges_to_the_export(pane);

    /* The same ids with other shapes: nothing stale may be kept. */
    bt_scene_unref(pane->scene);
    bt_loaded_free(pane->loaded);
    pane->loaded = bt_test_still_life(2, bt_vec3(1, 0, 0));
    pane->scene = bt_scene_new(pane->loaded->document, NULL);
    assert_converges_to_the_export(pane);
}

static void test_frames_arrive_during_a_drag(Pane *pane, G_GNUC_UNUSED gconstpointer data)
{
    while (pane->n_frames < 3) {
        restart(pane, 1001, 600);
        g_usleep(200);
        g_main_context_iteration(NULL, false);
    }
    g_assert_cmpint(pane->frame.samples, ==, 0);
    g_assert_cmpint(pane->frame.image->width, >=, 126);
    g_assert_cmpint(pane->frame.image->width, <, 1001);
    assert_converges_to_the_export(pane);
}

static void test_stop(Pane *pane, G_GNUC_UNUSED gconstpointer data)
{
    restart(pane, 800, 600);
    wait_for_frame(pane);
    bt_live_render_stop(pane->live);
    int n_frames = pane->n_frames;
    g_main_context_iteration(NULL, false);
    assert_no_more_frames();
    g_assert_cmpint(pane->n_frames, ==, n_frames);
    assert_converges_to_the_export(pane);
}

static void test_free_while_working(Pane *pane, G_GNUC_UNUSED gconstpointer data)
{
    restart(pane, 800, 600);
    wait_for_frame(pane);
    restart(pane, 0, 0);
    restart(pane, 64, 64);
    g_clear_pointer(&pane->live, bt_live_render_free);
    assert_no_more_frames();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/live-render/converges", Pane, NULL, pane_set_up, test_converges, pane_tear_down);
    g_test_add("/live-render/frames-arrive-during-a-drag", Pane, NULL, pane_set_up,
               test_frames_arrive_during_a_drag, pane_tear_down);
    g_test_add("/live-render/stop", Pane, NULL, pane_set_up, test_stop, pane_tear_down);
    g_test_add("/live-render/free-while-working", Pane, NULL, pane_set_up, test_free_while_working,
               pane_tear_down);
    return g_test_run();
}
