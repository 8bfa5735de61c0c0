/* Times the ray tracer on generated models, and the live renderer's answer to a camera move and to an edit.
 */
#include "bench/clock.h"

#include "output/live-render.h"
#include "trace/models.h"
#include "trace/pass.h"

#define WIDTH 1280
#define HEIGHT 720
#define REPEATS 3

static void time_tracing(const char *name, const BtLoaded *loaded)
{
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    g_autoptr(BtImage) image = bt_image_new(WIDTH, HEIGHT);
    double building = INFINITY, tracing = INFINITY;
    BtTraceCounts counts = {0};
    int patches = 0;
    for (int i = 0; i < REPEATS; i++) {
        double start = bt_cpu_milliseconds();
        g_autoptr(BtWorld) world = bt_world_new(scene, NULL, bt_relief_budget(WIDTH, HEIGHT), 1, NULL);
        double built = bt_cpu_milliseconds();
        BtPass pass = {
            .shot = {world, bt_projection_new(&loaded->views.camera, WIDTH, HEIGHT), .n_samples = 1},
            .region = {0, 0, WIDTH, HEIGHT},
            .last = 1,
            .image = image,
            .threads = 1};
        bt_pass_run(&pass, &counts, NULL);
        building = fmin(building, built - start);
        tracing = fmin(tracing, bt_cpu_milliseconds() - built);
        patches = world->n_patches;
    }
    g_print("%-14s %6d patches, build %7.1f ms, trace %6.0f ms, %5.2f million rays a second\n", name, patches,
            building, tracing, (double)counts.rays / tracing / 1000);
}

static BtLoaded *landscape_new(int degree, int count, double bumps)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) sheet =
        bt_test_sheet(rand, (BtBasis[]){{degree, count}, {degree, count}}, bumps, 1.5);
    g_autofree char *json = bt_test_surface_json("land", sheet, ", 'material': 'wet'");
    return bt_test_load_members(
        "'objects': [%s], 'materials': {'wet': {'specular': 0.5, 'reflectivity': 0.3}},"
        "'lights': [{'type': 'directional', 'direction': [2, 1, -2], 'intensity': 1}],"
        "'camera': {'eye': [0.5, -0.9, 0.9], 'target': [0.5, 0.4, 0], 'up': [0, 0, 1], 'fov': 26}",
        json);
}

static void note_frame(G_GNUC_UNUSED const BtLiveFrame *frame, gpointer arrived)
{
    *(bool *)arrived = true;
}

static void time_first_frames(const char *name, const BtLoaded *loaded)
{
    bool arrived;
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    g_autoptr(BtScene) edited = bt_test_lift_middle_point(scene, 0.002);
    BtLiveRender *live = bt_live_render_new(note_frame, &arrived);
    double milliseconds[3];
    for (int step = 0; step < 3; step++) {
        arrived = false;
        gint64 start = g_get_monotonic_time();
        bt_live_render_restart(live, step < 2 ? scene : edited, &loaded->views.camera,
                               &(BtDisplay){BT_CHANNEL_COLOR}, WIDTH, HEIGHT);
        while (!arrived)
            g_main_context_iteration(NULL, true);
        milliseconds[step] = (double)(g_get_monotonic_time() - start) / 1000;
        bt_live_render_stop(live);
    }
    bt_live_render_free(live);
    g_print(
        "%-14s first live frame: %.0f ms when opened, %.0f ms after a camera move, %.0f ms after an edit\n",
        name, milliseconds[0], milliseconds[1], milliseconds[2]);
}

/* Model files that are named, each with a camera, are timed too. */
int main(int argc, char **argv)
{
    g_autoptr(BtLoaded) still_life = bt_test_still_life(1, bt_vec3(0, 0, 0));
    g_autoptr(BtLoaded) large_net = landscape_new(3, 201, 0.001);
    g_autoptr(BtLoaded) small_net = landscape_new(3, 66, 0.003);
    g_autoptr(BtLoaded) huge_net = landscape_new(3, 629, 0.0003);
    g_autoptr(BtLoaded) middle_degree = landscape_new(7, 16, 0.03);
    g_autoptr(BtLoaded) high_degree = landscape_new(32, 33, 0.03);
    time_tracing("glass ring", still_life);
    time_tracing("small net", small_net);
    time_tracing("large net", large_net);
    time_tracing("ten times that", huge_net);
    time_tracing("degree 7", middle_degree);
    time_tracing("degree 32", high_degree);
    for (int i = 1; i < argc; i++) {
        g_autoptr(BtLoaded) loaded = bt_formats_load(argv[i], NULL);
        g_autofree char *name = g_path_get_basename(argv[i]);
        g_assert(loaded && loaded->views.has_camera);
        time_tracing(name, loaded);
    }
    time_first_frames("glass ring", still_life);
    time_first_frames("large net", large_net);
    return 0;
}
