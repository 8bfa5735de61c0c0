/* Each width of vector that this processor has takes the same picture as doubles do, and leaves them little
 * to do. */
#include "trace/models.h"
#include "trace/shots.h"

#define WIDTH 203
#define HEIGHT 150
#define N_PIXELS (WIDTH * HEIGHT)
/* 0.01% */
#define MOST_WRONG (N_PIXELS / 10000)

static const BtCamera above_sheet = {
    .eye = {0.9, -1.2, 0.7}, .target = {0.5, 0.5, 0}, .up = {0, 0, 1}, .fov = 30};

/* Returns the picture in doubles. */
static BtImage *expect_alike(const BtLoaded *loaded, const BtCamera *camera, double most_doubled)
{
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    g_autoptr(BtWorld) world = bt_world_new(scene, NULL, 0, 1, NULL);
    BtShot shot = {world, bt_projection_new(camera, WIDTH, HEIGHT), .n_samples = 1};
    BtImage *exact = bt_test_take(shot, &bt_follower_class_exact, NULL);
    for (BtVectors vectors = BT_VECTORS_PORTABLE; vectors <= bt_vectors(); vectors++) {
        BtTraceCounts counts;
        g_autoptr(BtImage) image = bt_test_take(shot, bt_follower_class_for(vectors), &counts);
        g_test_message("%s: %d wrong, %d doubled", bt_vectors_names[vectors],
                       bt_test_count_differing(image, exact, 8), (int)counts.doubled);
        g_assert_cmpint(bt_test_count_differing(image, exact, 8), <=, MOST_WRONG);
        g_assert_cmpfloat((double)counts.doubled, <=, most_doubled * N_PIXELS);
    }
    return exact;
}

static BtLoaded *lit(const char *objects)
{
    return bt_test_load_members(
        "'objects': [%s, {'id': 'floor', 'type': 'plane', 'origin': [0, 0, -1], 'normal': [0, 0, 1]}],"
        "'materials': {'glass': {'diffuse': 0.1, 'specular': 0.6, 'reflectivity': 0.1, 'transparency': 0.7, "
        "'ior': 1.2},"
        " 'lens': {'diffuse': 0.1, 'transparency': 0.9, 'fresnel': true},"
        " 'copper': {'diffuse': [0.6, 0.2, 0.1], 'specular': 0.5, 'reflectivity': 0.3}},"
        "'lights': [{'type': 'ambient', 'intensity': 1}, {'type': 'point', 'position': [-2, -1, 1], "
        "'intensity': 0.7},"
        " {'type': 'directional', 'direction': [0, 0, -1], 'intensity': 0.4}],"
        "'render': {'bounces': 3, 'background': [0.35, 0.5, 0.75]}",
        objects);
}

typedef struct {
    const char *name;
    BtBasis basis[2];
    double bumps, heaviest, most_doubled;
    const char *more;
} Sheet;

static void test_sheet(gconstpointer data)
{
    const Sheet *sheet = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) surface = bt_test_sheet(rand, sheet->basis, sheet->bumps, sheet->heaviest);
    const char *materials[] = {"copper", "glass", "lens"};
    for (gsize i = 0; i < (sheet->basis[BT_U].degree > 8 ? 1 : G_N_ELEMENTS(materials)); i++) {
        g_autofree char *more = g_strdup_printf(", 'material': '%s' %s", materials[i], sheet->more ?: "");
        g_autofree char *json = bt_test_surface_json("sheet", surface, more);
        g_autoptr(BtLoaded) loaded = lit(json);
        bt_image_unref(expect_alike(loaded, &above_sheet, sheet->most_doubled));
    }
}

static void test_effects(void)
{
    g_autoptr(BtSurface) torus = bt_test_torus(0.4, 0.1);
    g_autofree char *json = bt_test_surface_json("ring", torus, ", 'material': 'copper'");
    g_autoptr(BtLoaded) loaded = bt_test_load_members(
        "'objects': [%s, {'id': 'ball', 'type': 'sphere', 'center': [0.7, 0.6, 0.1], 'radius': 0.2, "
        "'material': 'wood'}],"
        "'materials': {'copper': {'diffuse': [0.6, 0.2, 0.1], 'specular': 0.5, 'shininess': 900, "
        "'reflectivity': 0.6, 'metallic': true},"
        " 'wood': {'pattern': 'wood', 'fresnel': true}},"
        "'lights': [{'type': 'ambient', 'intensity': 1}, {'type': 'point', 'position': [-1, 2, 2], 'radius': "
        "0.5, 'intensity': 2}],"
        "'render': {'ground': true, 'occlusion': true, 'tone': 'soft', 'highlight': 'blinn'}",
        json);
    bt_image_unref(expect_alike(loaded, &above_sheet, 0.01));
}

/* Such rays have parts that are zero, and run along seams and through poles. */
static void test_parallel_camera_along_an_axis(void)
{
    g_autoptr(BtSurface) ball = bt_surface_new_sphere(bt_vec3(0, 0, 0), 0.5);
    g_autofree char *json = bt_test_surface_json("ball", ball, ", 'material': 'glass'");
    g_autoptr(BtLoaded) loaded = lit(json);
    bt_image_unref(
        expect_alike(loaded, &(BtCamera){.eye = {0, 0, 1e7}, .up = {0, 1, 0}, .height = 1.3}, 0.03));
    bt_image_unref(
        expect_alike(loaded, &(BtCamera){.eye = {0, 0, 0.1}, .up = {0, 1, 0}, .height = 1.3}, 0.03));
}

static void test_surfaces_closer_than_floats_can_tell(void)
{
    g_autoptr(BtLoaded) loaded = lit(
        "{'id': 'page', 'type': 'surface', 'degree': 1, 'points': [[[0,0,0], [0,1,0]], [[1,0,0], [1,1,0]]]},"
        "{'id': 'ink', 'type': 'surface', 'degree': 1, 'material': 'copper',"
        " 'points': [[[0.2,0.2,1e-8], [0.2,0.8,1e-8]], [[0.6,0.2,1e-8], [0.6,0.8,1e-8]]]}");
    bt_image_unref(expect_alike(loaded, &above_sheet, 0.2));
}

static void test_scale_and_place(void)
{
    const double scales[] = {1, 0.001, 10000, 1, 1e-20}, shifts[] = {0, 0, 0, 1e6, 0};
    g_autoptr(BtImage) first = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {

        g_autoptr(BtLoaded) loaded = bt_test_still_life(scales[i], bt_vec3(shifts[i], -shifts[i], shifts[i]));
        g_autoptr(BtImage) exact = expect_alike(loaded, &loaded->views.camera, scales[i] < 1e-12 ? 1 : 0.02);
        first = first ?: bt_image_ref(exact);
        g_assert_cmpint(bt_test_count_differing(first, exact, 8), <=, MOST_WRONG);
    }
}

/* A ball of rational patches against the sky: its outline is known, at any zoom. */
static void expect_outline(const BtLoaded *loaded, const BtCamera *camera)
{
    g_autoptr(BtImage) image = expect_alike(loaded, camera, 1);
    BtProjection projection = bt_projection_new(camera, WIDTH, HEIGHT);
    int n_inside = 0;
    for (int i = 0; i < N_PIXELS; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        BtRay ray = bt_projection_ray(&projection, bt_vec2(x + 0.5, y + 0.5));
        bool inside = bt_vec3_length(bt_vec3_cross(ray.origin, ray.direction)) < 1 &&
                      (projection.parallel || bt_vec3_dot(ray.origin, ray.direction) < 0);
        g_assert_cmpint(bt_image_pixel(image, x, y)[2] < 255, ==, inside);
        n_inside += inside;
    }
    g_assert_cmpint(abs(n_inside - N_PIXELS / 2), <, N_PIXELS / 3);
}

static void test_zoom_on_an_outline(void)
{
    g_autoptr(BtSurface) ball = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    g_autofree char *json = bt_test_surface_json("ball", ball, "");
    g_autoptr(BtLoaded) loaded =
        bt_test_load_members("'objects': [%s], 'render': {'background': [0, 0, 1]}", json);
    BtVec3 rim = bt_vec3_unit(bt_vec3(0.7, 0.2, 0.4)),
           back = bt_vec3_unit(bt_vec3_cross(rim, bt_vec3(0.1, 0.2, 1)));
    for (int digits = 1; digits <= 5; digits++) {
        double height = 2 * pow(10, -digits);
        BtCamera far = {bt_vec3_add_scaled(rim, back, 5), rim, {0, 0, 1}, .fov = bt_degrees(height / 5)};
        BtCamera near = {bt_vec3_add_scaled(rim, back, 2 * height), rim, {0, 0, 1}, .fov = 30},
                 parallel = far;
        parallel.height = height;
        expect_outline(loaded, &far);
        expect_outline(loaded, &near);
        expect_outline(loaded, &parallel);
    }
}

int main(int argc, char **argv)
{
    static const Sheet sheets[] = {
        {"bilinear", {{1, 4}, {1, 3}}, 0.2, 1, 0.02},
        {"bicubic", {{3, 7}, {3, 5}}, 0.1, 1, 0.02},
        {"rational", {{2, 5}, {3, 5}}, 0.1, 2, 0.02},
        {"fine", {{3, 60}, {3, 60}}, 0.004, 1.5, 0.05},
        {"crumpled", {{3, 5}, {3, 5}}, 0.6, 1, 0.2},
        {"uneven-weights", {{2, 4}, {3, 4}}, 0.2, 1000, 0.05},
        {"degrees-7-and-5", {{7, 9}, {5, 7}}, 0.1, 4, 0.02},
        {"degree-32", {{32, 33}, {32, 33}}, 0.02, 2, 0.02},
        {"trimmed",
         {{3, 5}, {3, 5}},
         0.1,
         2,
         0.02,
         ", 'trims': [[{'degree': 2, 'points': [[0.9,0.1], [0.9,0.9], [0.1,0.9]]}, {'degree': 1, 'points': "
         "[[0.1,0.9], [0.2,0.2], [0.9,0.1]]}]]"},
    };
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autofree char *path = g_strconcat("/floats/sheet/", sheets[i].name, NULL);
        g_test_add_data_func(path, &sheets[i], test_sheet);
    }
    g_test_add_func("/floats/effects", test_effects);
    g_test_add_func("/floats/parallel-camera-along-an-axis", test_parallel_camera_along_an_axis);
    g_test_add_func("/floats/surfaces-closer-than-floats-can-tell",
                    test_surfaces_closer_than_floats_can_tell);
    g_test_add_func("/floats/scale-and-place", test_scale_and_place);
    g_test_add_func("/floats/zoom-on-an-outline", test_zoom_on_an_outline);
    return g_test_run();
}
