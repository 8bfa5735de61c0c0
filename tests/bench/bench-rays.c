/* Times tracing alone at each width of vector, against Embree where that is installed, and counts the pixels
 * that differ from a slow reference. Usage: bench-rays MODEL STEPS, where Embree gets STEPS × STEPS pairs of
 * triangles a patch. */
#include "bench/clock.h"
#include "formats/formats.h"
#include "trace/shots.h"
#ifdef HAVE_EMBREE
#include "bench/embree-world.h"
#endif

#define REPEATS 5
/* What takes longer is timed once. */
#define LONG_MILLISECONDS 3000
#define WRONG_LEVELS 8

typedef struct {
    double milliseconds;
    int n_wrong;
    BtTraceCounts counts;
} Timing;

/* With no fit to trust, doubles find every crossing by subdivision, which relies only on the convex hull
 * property. */
static BtImage *take_reference(BtShot shot)
{
    g_autoptr(BtWorld) world = bt_world_new(shot.world->scene, NULL, 0, 1, NULL);
    for (BtShapeTree **tree = world->shape_trees; tree < world->shape_trees + world->n_shapes; tree++)
        for (int patch = 0; *tree && patch < (*tree)->n_patches; patch++)
            for (int group = 0; group < (*tree)->patches[patch]->n_groups; group++)
                (*tree)->patches[patch]->groups[group].errors[BT_FIELD_HEIGHT] = bt_lanes_all(INFINITY);
    shot.world = world;
    return bt_test_take(shot, &bt_follower_class_exact, NULL);
}

static Timing time_follower(BtShot shot, const BtFollowerClass *follower, const BtImage *exact)
{
    Timing timing = {INFINITY};
    for (int i = 0; i < REPEATS && (i == 0 || timing.milliseconds < LONG_MILLISECONDS); i++) {
        double start = bt_cpu_milliseconds();
        g_autoptr(BtImage) image = bt_test_take(shot, follower, &timing.counts);
        timing.milliseconds = fmin(timing.milliseconds, bt_cpu_milliseconds() - start);
        timing.n_wrong = bt_test_count_differing(image, exact, WRONG_LEVELS);
    }
    return timing;
}

#ifdef HAVE_EMBREE
static void time_embree(BtShot shot, int steps, const BtImage *exact, const Timing *ours)
{
    BtEmbreeWorld embree = bt_embree_world_new(shot.world, shot.projection.eye, steps);
    shot.world = &embree.world;
    for (BtVectors vectors = BT_VECTORS_PORTABLE; vectors <= bt_vectors(); vectors++) {
        Timing best = {INFINITY};
        for (int hint = 0; hint < 2; hint++) {
            embree.is_coherent = hint;
            Timing timing = time_follower(shot, bt_embree_follower(vectors), exact);
            best = timing.milliseconds < best.milliseconds ? timing : best;
        }
        g_print("  %-8s Embree on %d triangles %.0f ms, %d wrong pixels: %.2f times as long\n",
                bt_vectors_names[vectors], embree.n_triangles, best.milliseconds, best.n_wrong,
                best.milliseconds / ours[vectors].milliseconds);
    }
    bt_embree_world_clear(&embree);
}
#endif

int main(int argc, char **argv)
{
    g_assert(argc == 3);
    g_autoptr(BtLoaded) loaded = bt_formats_load(argv[1], NULL);
    g_assert(loaded && loaded->views.has_camera);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    double start = bt_cpu_milliseconds();
    g_autoptr(BtWorld) world = bt_world_new(scene, NULL, 0, 1, NULL);
    double built = bt_cpu_milliseconds();
    BtShot shot = {world, bt_projection_new(&loaded->views.camera, scene->render.width, scene->render.height),
                   .n_samples = 1};
    g_autoptr(BtImage) exact = take_reference(shot);
    g_print("  trees %.0f ms; the reference %.0f ms\n", built - start, bt_cpu_milliseconds() - built);

    Timing ours[BT_VECTORS_AVX512 + 1];
    for (BtVectors vectors = BT_VECTORS_PORTABLE; vectors <= bt_vectors(); vectors++) {
        Timing timing = ours[vectors] = time_follower(shot, bt_follower_class_for(vectors), exact);
        g_print("  %-8s tracing %.0f ms, %.1f million rays a second, %d pixels left to doubles, %d wrong "
                "(%.4f%%, target 0.01%%)\n",
                bt_vectors_names[vectors], timing.milliseconds,
                (double)timing.counts.rays / timing.milliseconds / 1000, (int)timing.counts.doubled,
                timing.n_wrong, 100.0 * timing.n_wrong / exact->width / exact->height);
    }
#ifdef HAVE_EMBREE
    int steps = (int)g_ascii_strtoll(argv[2], NULL, 10);
    if (steps > 0)
        time_embree(shot, steps, exact, ours);
#endif
    return 0;
}
