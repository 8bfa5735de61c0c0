/* Whole ray-traced pictures. */
#include <pthread.h>

#include "geom/srgb.h"
#include "output/render.h"
#include "support/scratch.h"
#include "trace/models.h"
#include "trace/shots.h"

static BtImage *render(const BtLoaded *loaded, BtRegion region, int threads)
{
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    BtRenderJob job = bt_render_job_new(scene, &loaded->views);
    job.region = region;
    job.threads = threads;
    g_autoptr(GError) error = NULL;
    BtImage *image = bt_render_to_image(&job, NULL, &error);
    g_assert_no_error(error);
    return image;
}

static BtImage *render_whole(const BtLoaded *loaded)
{
    return render(loaded, (BtRegion){0}, 1);
}

/* Where a ray from outside meets the unit sphere, or infinity. */
static double meet_unit_sphere(BtVec3 origin, BtVec3 direction)
{
    double b = bt_vec3_dot(origin, direction), discriminant = b * b - bt_vec3_dot(origin, origin) + 1;
    return discriminant > 0 && b < 0 ? -b - sqrt(discriminant) : INFINITY;
}

/* The scene of the next test, traced with no help from the product. */
static double expected_grey(BtVec3 direction)
{
    BtVec3 eye = {0, -5, 0}, lamp = {-3, -4, 5};
    double to_ball = meet_unit_sphere(eye, direction),
           to_floor = direction.z < 0 ? -1 / direction.z : INFINITY;
    if (isinf(to_ball) && isinf(to_floor))
        return 0.3;
    BtVec3 point = bt_vec3_add_scaled(eye, direction, MIN(to_ball, to_floor));
    BtVec3 n = to_ball < to_floor ? point : bt_vec3(0, 0, 1), l = bt_vec3_unit(bt_vec3_sub(lamp, point));
    if (bt_vec3_dot(n, l) <= 0 || (to_floor < to_ball && isfinite(meet_unit_sphere(point, l))))
        return 0.05;
    BtVec3 r = bt_vec3_sub(bt_vec3_scale(n, 2 * bt_vec3_dot(n, l)), l);
    return 0.05 + 0.5 * bt_vec3_dot(n, l) + 0.4 * pow(fmax(0, -bt_vec3_dot(r, direction)), 40);
}

static void test_rational_sphere_is_a_sphere(void)
{
    g_autoptr(BtSurface) upright = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    BtAffine show_pole = bt_affine_rotation(bt_vec3(0, 0, 0), bt_vec3(1, 0, 0), 90);
    g_autoptr(BtSurface) sphere = bt_surface_transform(upright, &show_pole);
    g_autofree char *json = bt_test_surface_json("s", sphere, ", 'material': 'm'");
    /* An odd size puts pixels exactly on the seams and the pole. */
    g_autoptr(BtLoaded) loaded = bt_test_load_members(
        "'objects': [%s, {'id': 'floor', 'type': 'plane', 'origin': [0, 0, -1], 'normal': [0, 0, 1], "
        "'material': 'm'}],"
        "'materials': {'m': {'ambient': 0.05, 'diffuse': 0.5, 'specular': 0.4, 'shininess': 40}},"
        "'lights': [{'type': 'ambient', 'intensity': 1}, {'type': 'point', 'position': [-3, -4, 5], "
        "'intensity': 1}],"
        "'camera': {'eye': [0, -5, 0], 'target': [0, 0, 0], 'up': [0, 0, 1], 'fov': 30},"
        "'render': {'size': [241, 201], 'samples': 1, 'background': 0.3}",
        json);
    g_autoptr(BtImage) image = render_whole(loaded), expected = bt_image_new(241, 201);

    double pixel = 2 * tan(G_PI / 12) / 201;
    for (int y = 0; y < 201; y++) {
        for (int x = 0; x < 241; x++) {
            double grey = expected_grey(bt_vec3_unit(bt_vec3((x - 120) * pixel, 1, (100 - y) * pixel)));
            memset(bt_image_pixel(expected, x, y), (int)lround(255 * bt_srgb_encode(grey)), 3);
        }
    }
    g_assert_cmpint(bt_test_count_differing(image, expected, 1), ==, 0);
}

/* From within a closed body, lit from its centre, any crack would be black and any blemish dark. */
static void test_closed_body_has_no_cracks(void)
{
    static const char *const targets[] = {"[0, 0, 1]", "[0, 0, -1]", "[1, 0, 0]", "[0, 1, 1]"};
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    g_autofree char *json = bt_test_surface_json("s", sphere, "");
    for (gsize i = 0; i < 3 * G_N_ELEMENTS(targets); i++) {
        g_autoptr(BtLoaded) loaded = bt_test_load_members(
            "'objects': [%s], 'lights': [{'type': 'point', 'position': [0, 0, 0], 'intensity': 1}],"
            "'camera': {'eye': [0, 0, 0], 'target': %s, 'up': [0, 1, 0], 'fov': %s},"
            "'render': {'size': [15, 15], 'samples': 1, 'background': 0}",
            json, targets[i / 3], (const char *[]){"120", "0.1", "0.0001"}[i % 3]);
        g_autoptr(BtImage) image = render_whole(loaded);
        for (int k = 0; k < 3 * 15 * 15; k++)
            g_assert_cmpint(image->pixels[k], ==, 203); /* 0.6 */
    }
}

static void test_scale_and_place_change_nothing(void)
{
    static const struct {
        double scale;
        BtVec3 shift;
    } placings[] = {{0.001, {0, 0, 0}}, {10000, {0, 0, 0}}, {1, {1e6, -1e6, 1e6}}};

    g_autoptr(BtLoaded) plain = bt_test_still_life(1, bt_vec3(0, 0, 0));
    g_autoptr(BtImage) expected = render_whole(plain);
    for (gsize i = 0; i < G_N_ELEMENTS(placings); i++) {
        g_autoptr(BtLoaded) placed = bt_test_still_life(placings[i].scale, placings[i].shift);
        g_autoptr(BtImage) image = render_whole(placed);
        g_assert_cmpint(bt_test_count_differing(image, expected, 2), <=, 2);
    }
}

static BtImage *render_ring_on(const char *ground)
{
    g_autoptr(BtSurface) torus = bt_test_torus(2, 0.5);
    g_autofree char *json = bt_test_surface_json("ring", torus, "");
    g_autoptr(BtLoaded) loaded =
        bt_test_load_members("'objects': [%s, {'id': 'ground', %s}], 'lights': [{'type': 'directional', "
                             "'direction': [2, -1, -1], 'intensity': 1}],"
                             "'camera': {'eye': [1, -9, 7], 'target': [0, 0, 0], 'up': [0, 0, 1], 'fov': 30},"
                             "'render': {'size': [96, 64], 'samples': 1}",
                             json, ground);
    return render_whole(loaded);
}

static void test_small_object_in_a_large_scene(void)
{
    g_autoptr(BtImage) on_plane =
        render_ring_on("'type': 'plane', 'origin': [0, 0, -0.5], 'normal': [0, 0, 1]");
    g_autoptr(BtImage) on_patch =
        render_ring_on("'type': 'surface', 'degree': [1, 1], 'points': [[[-1e6, -1e6, -0.5], [-1e6, 2e6, "
                       "-0.5]], [[3e6, -1e6, -0.5], [1e6, 1e6, -0.5]]]");
    g_assert_cmpint(bt_test_count_differing(on_plane, on_patch, 1), <=, 2);
}

static void test_samples_average_in_linear_light(void)
{
    /* The sheet covers the right quarter of the only pixel. */
    g_autoptr(BtLoaded) loaded = bt_test_load_members(
        "'objects': [{'id': 's', 'type': 'surface', 'degree': [1, 1], 'material': 'm',"
        " 'points': [[[0.25, -2], [0.25, 2]], [[2, -2], [2, 2]]]}], 'materials': {'m': {'ambient': [1, 2, "
        "8]}},"
        "'lights': [{'type': 'ambient', 'intensity': 1}], 'render': {'size': [1, 1], 'samples': 8, "
        "'background': 0},"
        "'camera': {'eye': [0, 0, 5], 'target': [0, 0, 0], 'up': [0, 1, 0], 'height': 1}");
    g_autoptr(BtImage) image = render_whole(loaded);
    g_assert_cmpmem(image->pixels, 3, ((guint8[]){137, 188, 255}), 3);
}

static void test_threads_and_regions_change_nothing(void)
{
    g_autoptr(BtLoaded) loaded = bt_test_still_life(1, bt_vec3(0, 0, 0));
    g_autoptr(BtImage) whole = render_whole(loaded), threaded = render(loaded, (BtRegion){0}, 5);
    g_assert_cmpint(bt_test_count_differing(whole, threaded, 0), ==, 0);

    BtRegion region = {21, 7, 75, 38};
    g_autoptr(BtImage) crop = render(loaded, region, 2);
    g_assert_cmpint(crop->height, ==, region.height);
    for (int y = 0; y < region.height; y++)
        g_assert_cmpmem(bt_image_pixel(crop, 0, y), 3 * crop->width,
                        bt_image_pixel(whole, region.x, region.y + y), 3 * region.width);
}

typedef struct {
    BtLoaded *loaded;
    BtScene *scene;
    BtRenderJob job;
    char *path; /* holds "old" */
    BtProgress progress;
    GCancellable *cancellable;
    GError *error;
} Export;

static void export_set_up(Export *export, G_GNUC_UNUSED gconstpointer data)
{
    export->loaded = bt_test_still_life(1, bt_vec3(0, 0, 0));
    export->scene = bt_scene_new(export->loaded->document, NULL);
    export->job = bt_render_job_new(export->scene, &export->loaded->views);
    export->cancellable = g_cancellable_new();
    export->path = g_build_filename(bt_test_scratch_folder(), "out.ppm", NULL);
    g_assert_true(g_file_set_contents(export->path, "old", -1, NULL));
}

static void export_tear_down(Export *export, G_GNUC_UNUSED gconstpointer data)
{
    g_clear_error(&export->error);
    g_object_unref(export->cancellable);
    g_free(export->path);
    bt_scene_unref(export->scene);
    bt_loaded_free(export->loaded);
}

static void test_file(Export *export, G_GNUC_UNUSED gconstpointer data)
{
    BtRenderStats stats;
    export->job.views.has_camera = false;
    g_assert_true(bt_render_to_file(&export->job, export->path, &export->progress, &stats, NULL, NULL));
    g_assert_cmpfloat(bt_progress_fraction(&export->progress), ==, 1);
    g_assert_cmpint(stats.patches, ==, 16 + 3 * 2);
    g_assert_cmpuint(stats.rays, >, 96 * 64 * 3);

    g_autoptr(BtImage) image = bt_render_to_image(&export->job, NULL, NULL);
    g_autofree char *bytes = NULL;
    gsize length, header = strlen("P6\n96 64\n255\n");
    g_assert_true(g_file_get_contents(export->path, &bytes, &length, NULL));
    g_assert_cmpmem(bytes + header, length - header, image->pixels, 96 * 64 * 3);
}

static void assert_export_fails(Export *export, const char *path, const char *message)
{
    g_clear_error(&export->error);
    g_assert_false(
        bt_render_to_file(&export->job, path, &export->progress, NULL, export->cancellable, &export->error));
    bt_assert_message(export->error, message);
    g_autofree char *bytes = NULL;
    g_assert_true(g_file_get_contents(export->path, &bytes, NULL, NULL));
    g_assert_cmpstr(bytes, ==, "old");
}

static void test_refusals(Export *export, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *nowhere = g_build_filename(bt_test_scratch_folder(), "missing", "out.png", NULL);
    assert_export_fails(export, nowhere, "out.png: cannot write the picture");
    g_assert_cmpint(export->progress.pixels_done, ==, 0);
    export->job.region = (BtRegion){90, 0, 7, 1};
    assert_export_fails(export, export->path,
                        "the region 90,0,7,1 must hold a pixel and lie within the 96×64 picture");
    export->job.samples = 0;
    assert_export_fails(export, export->path, "the number of samples is 0");
    export->job.width = BT_MAX_PICTURE_SIDE + 1;
    assert_export_fails(export, export->path, "each side must be from 1 to 16384 pixels");
}

static void *cancel_once_started(void *data)
{
    Export *export = data;
    while (export->progress.pixels_done == 0)
        g_usleep(1000);
    g_cancellable_cancel(export->cancellable);
    return NULL;
}

static void test_cancel(Export *export, G_GNUC_UNUSED gconstpointer data)
{
    export->job.width = export->job.height = 512;
    export->job.samples = 128;
    pthread_t thread;
    g_assert_cmpint(pthread_create(&thread, NULL, cancel_once_started, export), ==, 0);
    assert_export_fails(export, export->path, "ancel");
    pthread_join(thread, NULL);
    g_assert_error(export->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpfloat(bt_progress_fraction(&export->progress), <, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/rational-sphere-is-a-sphere", test_rational_sphere_is_a_sphere);
    g_test_add_func("/render/closed-body-has-no-cracks", test_closed_body_has_no_cracks);
    g_test_add_func("/render/scale-and-place-change-nothing", test_scale_and_place_change_nothing);
    g_test_add_func("/render/small-object-in-a-large-scene", test_small_object_in_a_large_scene);
    g_test_add_func("/render/samples-average-in-linear-light", test_samples_average_in_linear_light);
    g_test_add_func("/render/threads-and-regions-change-nothing", test_threads_and_regions_change_nothing);
    g_test_add("/render/file", Export, NULL, export_set_up, test_file, export_tear_down);
    g_test_add("/render/refusals", Export, NULL, export_set_up, test_refusals, export_tear_down);
    g_test_add("/render/cancel", Export, NULL, export_set_up, test_cancel, export_tear_down);
    return g_test_run();
}
