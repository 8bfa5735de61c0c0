/* What takes a whole picture to see, in both engines. */
#include "output/convert.h"
#include "output/sample-pictures.h"
#include "output/scenes.h"
#include "paint/pictures.h"
#include "trace/models.h"

#define FOR_ENGINES(engine) for (BtEngine engine = BT_ENGINE_TRACE; (engine) <= BT_ENGINE_PREVIEW; (engine)++)
#define TO_THE_HORIZON "'camera': {'eye': [0,0,1], 'target': [3,10,1], 'fov': 20},"

/* The greatest departure from mid grey in the rows just below the horizon, where a pixel spans many squares.
 */
static double unrest_at_horizon(BtEngine engine, const char *members)
{
    g_autoptr(BtImage) image =
        bt_test_render((BtRenderJob){.engine = engine, .width = 200, .height = 100}, members);
    double unrest = 0, contrast = 0;
    for (int x = 0; x < 200; x++) {
        for (int y = 52; y < 60; y++)
            unrest = fmax(unrest, fabs(bt_test_linear(image, x, y).x - 0.5));
        contrast = fmax(contrast, fabs(bt_test_linear(image, x, 99).x - 0.5));
    }
    g_assert_cmpfloat(contrast, >, 0.45);
    return unrest;
}

static void test_no_moire(void)
{
    bt_test_enter_pictures();
    FOR_ENGINES (engine) {
        g_assert_cmpfloat(
            unrest_at_horizon(
                engine,
                TO_THE_HORIZON MADE_OF(
                    FLOOR, "'diffuse': 1, 'pattern': 'checker', 'pattern-color': 0, 'texture-size': 1") NOON),
            <, 0.01);
        g_assert_cmpfloat(
            unrest_at_horizon(
                engine, TO_THE_HORIZON MADE_OF(FLOOR, "'texture': 'squares.png', 'texture-size': 2") NOON),
            <, 0.01);
        g_assert_cmpfloat(
            unrest_at_horizon(
                engine, TO_THE_HORIZON MADE_OF(
                            FLOOR, "'texture': 'squares.png', 'texture-size': 2, 'filter': 'nearest'") NOON),
            >, 0.45);
    }
}

static void test_engines_agree_on_textures(void)
{
    static const char *const materials[] = {
        "'pattern': 'wood', 'texture-size': 0.15, 'pattern-axis': [1,2,1]",
        "'pattern': 'marble', 'texture-size': 0.7, 'pattern-origin': [4,-3,2]",
        "'texture': 'four.png', 'texture-scale': [5,3], 'texture-rotation': 20",
        "'bump': 'ramp.png', 'bump-height': 2, 'normal-map': 'north.png', 'specular': 0.3, 'shininess': 8",
        "'displacement': 'four.png', 'displacement-height': 0.2, 'texture-scale': [3,2]",
    };
    bt_test_enter_pictures();
    for (gsize i = 0; i < G_N_ELEMENTS(materials); i++) {
        g_autofree char *members = g_strdup_printf(
            OVER(0, 0, 2) MADE_OF(BALL(0, 1), "%s") NOON RENDER("'shadows': false"), materials[i]);
        g_autoptr(BtImage) traced = bt_test_render((BtRenderJob){.width = 200, .height = 200}, members);
        g_autoptr(BtImage) previewed =
            bt_test_render((BtRenderJob){.engine = BT_ENGINE_PREVIEW, .width = 200, .height = 200}, members);
        g_autoptr(BtImage) plain = bt_test_render((BtRenderJob){.width = 200, .height = 200},
                                                  OVER(0, 0, 2) MADE_OF(BALL(0, 1), "") NOON);
        g_assert_cmpfloat(bt_test_agreement(traced, previewed, 8), >, 0.95);
        g_assert_cmpfloat(bt_test_agreement(traced, plain, 8), <, 0.8);
    }
}

#define SWOLLEN MADE_OF(BALL(0, 1), "'displacement': 'white.png', 'displacement-height': 0.5")

static void test_displacement_moves_the_outline(void)
{
    bt_test_enter_pictures();
    FOR_ENGINES (engine) {
        g_autoptr(BtImage) image = bt_test_render(
            (BtRenderJob){.engine = engine, .format.alpha = true, .width = 100, .height = 100, .samples = 4},
            OVER(0, 0, 4) SWOLLEN NOON);
        double area = 0;
        for (int i = 0; i < 100 * 100; i++)
            area += bt_image_get(image, i % 100, i / 100).w * 0.04 * 0.04;
        g_assert_cmpfloat_with_epsilon(area, G_PI * 1.5 * 1.5, 0.05);
        g_assert_cmpfloat(bt_image_get(image, 0, 0).w, ==, 0);
        /* At 0.3 from the middle, n·l is √(1 − 0.2²). */
        g_assert_cmpfloat_with_epsilon(bt_test_linear(image, 57, 50).x, 0.6 * sqrt(0.96), 0.01);
    }
}

static void test_displaced_floor_starves_nothing(void)
{
    bt_test_enter_pictures();
    g_autoptr(BtImage) image = bt_test_render(
        (BtRenderJob){.display.channel = BT_CHANNEL_NORMAL, .width = 100, .height = 100},
        OVER(0, 0, 4) MADE_OF(
            BALL(0, 1) ", {'id': 'floor', 'type': 'surface', 'degree': [1,1], 'material': 'm', 'points': "
                       "[[[-900,-900,-2], [-900,900,-2]], [[900,-900,-2], [900,900,-2]]]}",
            "'displacement': 'white.png', 'displacement-height': 0.5") DARK);
    g_assert_cmpfloat_with_epsilon(16 * bt_test_coverage(image, bt_test_pixel(image, 0, 0)), G_PI * 1.5 * 1.5,
                                   0.05);
}

/* The ball is framed and stands on the ground as if it had been made that large. */
static void test_studio_heeds_displacement(void)
{
    bt_test_enter_pictures();
    BtRenderJob job = {.format.alpha = true, .width = 96, .height = 64, .samples = 8};
    g_autoptr(BtImage) swollen = bt_test_render(job, SWOLLEN "'render': {'occlusion': false}");
    g_autoptr(BtImage) large =
        bt_test_render(job, MADE_OF(BALL(0, 1.5), "") "'render': {'occlusion': false}");
    double difference = 0;
    for (int x = 0; x < 96; x++) {
        for (int y = 0; y < 64; y++)
            difference += fabs(bt_image_get(swollen, x, y).w - bt_image_get(large, x, y).w) / (96 * 64);
        g_assert_cmpfloat(bt_image_get(large, x, 63).w, ==, 0);
    }
    g_assert_cmpfloat(difference, <, 0.003);
    g_assert_cmpfloat(bt_image_get(large, 70, 52).w, >, 0.1);
}

/* Asserts that each edge has one triangle on either side. */
static double closed_volume(const char *members)
{
    g_autoptr(BtLoaded) loaded = bt_test_load_members("%s", members);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BtModelMesh) mesh = bt_convert_mesh(scene, 0.002, warnings, NULL, NULL);
    g_assert_cmpfloat(mesh->stitched->deviation, <=, 0.002);
    g_autofree gint64 *balances = g_new0(gint64, mesh->stitched->n_places);
    double volume = 0;
    for (int i = 0; i < mesh->stitched->n_triangles; i++) {
        BtVec3 corners[3];
        for (int k = 0; k < 3; k++) {
            guint32 from = bt_model_mesh_corner(mesh, i, k)->place,
                    to = bt_model_mesh_corner(mesh, i, (k + 1) % 3)->place;
            balances[MIN(from, to)] += (gint64)to * to - (gint64)from * from;
            corners[k] = mesh->stitched->places[from];
        }
        volume += bt_vec3_dot(corners[0], bt_vec3_cross(corners[1], corners[2])) / 6;
    }
    for (int i = 0; i < mesh->stitched->n_places; i++)
        g_assert_cmpint(balances[i], ==, 0);
    return volume;
}

static void test_displaced_meshes_stay_closed(void)
{
    bt_test_enter_pictures();
    g_assert_cmpfloat_with_epsilon(closed_volume(SWOLLEN DARK), 4 * G_PI / 3 * pow(1.5, 3), 0.06);
    /* The plain cap is stretched along with the side. The map's mean is a half, and its variance 1/108. */
    g_assert_cmpfloat_with_epsilon(
        closed_volume(
            MADE_OF("{'id': 'c', 'type': 'circle', 'center': [0,0,0], 'radius': 1},"
                    "{'id': 'side', 'type': 'extrude', 'profile': 'c', 'by': [0,0,2], 'material': 'm'},"
                    "{'id': 'ends', 'type': 'cap', 'of': 'side'}",
                    "'displacement': 'four.png', 'displacement-height': 0.2, 'texture-scale': [4,2]") DARK),
        2 * G_PI * 1.1 * 1.1, 0.04);
}

/* The square is tilted so that its depth falls evenly from left to right. */
#define TILTED \
    OVER(0, 0, 4) \
    "'objects': [{'id': 's', 'type': 'surface', 'degree': [1,1], 'points': [[[-1,-1,-1], [-1,1,-1]], " \
    "[[1,-1,1], [1,1,1]]]}]"

static void test_depth_and_normals(void)
{
    FOR_ENGINES (engine) {
        BtRenderJob job = {.engine = engine,
                           .display.channel = BT_CHANNEL_DEPTH,
                           .format.deep = true,
                           .width = 20,
                           .height = 20};
        g_autoptr(BtImage) depth = bt_test_render(job, TILTED);
        /* OpenGL blends two triangles in the pixel on their diagonal. */
        for (int x = 0; x < 20; x++)
            g_assert_cmpfloat_with_epsilon(bt_image_get(depth, x, 10).y, x >= 5 && x < 15 ? (x - 5) / 9.0 : 0,
                                           x == 9 && engine == BT_ENGINE_PREVIEW ? 0.04 : 1e-4);
        job.display.channel = BT_CHANNEL_NORMAL;
        g_autoptr(BtImage) normal = bt_test_render(job, TILTED);
        bt_assert_near(bt_vec4_xyz(bt_image_get(normal, 8, 8)),
                       bt_vec3(0.5 - sqrt(0.125), 0.5, 0.5 + sqrt(0.125)), 1e-4);
        bt_assert_near(bt_vec4_xyz(bt_image_get(normal, 1, 1)), bt_vec3(0, 0, 0), 0);
    }
}

static BtVec3 previewed(BtDisplay display, const char *members, int x, int y)
{
    g_autoptr(BtImage) image = bt_test_render(
        (BtRenderJob){
            .engine = BT_ENGINE_PREVIEW, .display = display, .format.deep = true, .width = 41, .height = 41},
        members);
    return display.channel == BT_CHANNEL_COLOR ? bt_test_linear(image, x, y)
                                               : bt_vec4_xyz(bt_image_get(image, x, y));
}

/* A lamp 1 above the square's middle gives n·l = 1 there, 1/√2 at the middles of its sides and 1/√3 at its
 * corners. */
static void test_shading(void)
{
    const char *lit =
        OVER(0, 0, 2.05) MADE_OF(SQUARE, "") "'lights': [{'type': 'point', 'position': [0,0,1]}]";
    g_assert_cmpfloat_with_epsilon(previewed((BtDisplay){.density = 1}, lit, 20, 20).x, 0.6, 1e-3);
    g_assert_cmpfloat_with_epsilon(
        previewed((BtDisplay){.shading = BT_SHADING_GOURAUD, .density = 1}, lit, 20, 20).x, 0.6 / sqrt(3),
        1e-3);
    g_assert_cmpfloat_with_epsilon(
        previewed((BtDisplay){.shading = BT_SHADING_GOURAUD, .density = 2}, lit, 30, 20).x,
        0.3 * (1 + sqrt(0.5)), 1e-3);
    BtDisplay flat = {.shading = BT_SHADING_FLAT, .density = 2};
    bt_assert_near(previewed(flat, lit, 25, 18), previewed(flat, lit, 38, 10), 0);
    g_assert_cmpfloat(bt_vec3_distance(previewed(flat, lit, 25, 18), previewed(flat, lit, 15, 38)), >, 0.1);

    BtDisplay wired = {.density = 1, .wireframe = true};
    g_assert_cmpfloat(previewed(wired, lit, 20, 20).x, <, 0.2);
    g_assert_cmpfloat_with_epsilon(previewed(wired, lit, 30, 20).x, 0.6 / sqrt(1.25), 1e-3);
}

/* As one cell an arch is flat, but at its ends its own normals lean 45°. */
static void test_vertex_normals(void)
{
    const char *arch =
        OVER(0, 0, 2.05) "'objects': [{'id': 's', 'type': 'surface', 'degree': [2,1], 'points': "
                         "[[[-1,-1,0], [-1,1,0]], [[0,-1,1], [0,1,1]], [[1,-1,0], [1,1,0]]]}]";
    BtDisplay display = {BT_CHANNEL_NORMAL, .density = 1};
    bt_assert_near(previewed(display, arch, 30, 20), bt_vec3(0.5 + 0.5 / sqrt(5), 0.5, 0.5 + 1 / sqrt(5)),
                   1e-3);
    display.averaged = true;
    bt_assert_near(previewed(display, arch, 30, 20), bt_vec3(0.5, 0.5, 1), 1e-3);
}

#define STUDIO MADE_OF(BALL(0, 1), "'pattern': 'marble', 'fresnel': true") "'units': 'mm'"

/* The region lies across the strips and tiles of both engines. */
static void test_regions(void)
{
    for (int i = 0; i < 6; i++) {
        BtRenderJob job = {
            .engine = i % 2, .display.channel = i / 2, .width = 24, .height = 1100, .samples = 3};
        const char *members = "'camera': {'eye': [0,-9,3], 'target': [0,0,4], 'fov': 50}," STUDIO;
        g_autoptr(BtImage) whole = bt_test_render(job, members);
        job.region = (BtRegion){5, 930, 13, 120};
        job.threads = 1;
        g_autoptr(BtImage) crop = bt_test_render(job, members);
        g_assert_cmpfloat(bt_test_coverage(crop, bt_test_pixel(crop, 0, 0)), >, 0.5);
        for (int y = 0; y < crop->height; y++)
            g_assert_cmpmem(bt_image_pixel(crop, 0, y), 3 * 13, bt_image_pixel(whole, 5, 930 + y), 3 * 13);
    }
}

static void test_studio_follows_the_model(void)
{
    BtRenderJob job = {.width = 96, .height = 64, .samples = 16};
    g_autoptr(BtImage) unit = bt_test_render(job, MADE_OF(BALL(0, 1), "") "'units': 'mm'");
    g_autoptr(BtImage) tiny = bt_test_render(job, MADE_OF(BALL(5, 0.001), "") "'units': 'mm'");
    g_autoptr(BtImage) huge = bt_test_render(job, MADE_OF(BALL(-1e6, 1e4), "") "'units': 'mm'");
    g_assert_cmpfloat(bt_test_agreement(unit, tiny, 2), >, 0.995);
    g_assert_cmpfloat(bt_test_agreement(unit, huge, 2), >, 0.995);
    /* The background pales downward, and the shadow lies under the ball. */
    g_assert_cmpfloat(bt_test_pixel(unit, 0, 63).x, >, bt_test_pixel(unit, 0, 0).x + 50);
    g_assert_cmpfloat(bt_test_pixel(unit, 70, 54).x, <, bt_test_pixel(unit, 0, 54).x - 40);
}

static void test_curves_show_in_the_studio(void)
{
    g_autoptr(BtImage) image = bt_test_render(
        (BtRenderJob){.width = 1, .height = 1},
        OVER(0, 0, 1) "'objects': [{'id': 'c', 'type': 'curve', 'degree': 1, 'points': [[-1,0], [1,0]]}]");
    g_assert_cmpfloat(bt_test_linear(image, 0, 0).y, <, 0.05);
}

static void test_studio_converges_quickly(void)
{
    g_autoptr(BtImage) usual =
        bt_test_render((BtRenderJob){.width = 64, .height = 40, .samples = 16}, STUDIO);
    g_autoptr(BtImage) final =
        bt_test_render((BtRenderJob){.width = 64, .height = 40, .samples = 512}, STUDIO);
    g_assert_cmpfloat(bt_test_agreement(usual, final, 3), >, 0.95);
}

#define ON_THE_TABLE(center) \
    "'camera': {'eye': [0,-9,5], 'target': [0,0,0]}," \
    "'objects': [{'id': 'a', 'type': 'sphere', 'center': " center ", 'radius': 1}]," \
    "'lights': [{'type': 'point', 'position': [5,-3,4]}, {'type': 'directional', 'direction': [0,1,0], " \
    "'intensity': 0.2}]" RENDER("'environment': 'four.png', 'environment-intensity': 0.3, 'shadows': false")

/* After a quarter turn what was on the right is at the back, under the same lights. */
static void test_turntable(void)
{
    bt_test_enter_pictures();
    FOR_ENGINES (engine) {
        BtRenderJob job = {.engine = engine, .width = 80, .height = 60};
        g_autoptr(BtImage) moved = bt_test_render(job, ON_THE_TABLE("[0,1.5,0]"));
        job.n_frames = 4;
        job.first_frame = job.last_frame = 2;
        g_autoptr(BtImage) turned = bt_test_render(job, ON_THE_TABLE("[1.5,0,0]"));
        g_assert_cmpfloat(bt_test_agreement(moved, turned, 2), >, 0.99);
    }
}

static void test_unreadable_picture_warns(void)
{
    bt_test_enter_pictures();
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents("squares.png", &bytes, &length, NULL));
    g_assert_true(g_file_set_contents("four.png", bytes, (gssize)length - 60, NULL));
    FOR_ENGINES (engine) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(BtImage) image =
            bt_test_render((BtRenderJob){.engine = engine, .width = 1, .height = 1, .warnings = warnings},
                           OVER(0, 0, 1) MADE_OF(SQUARE, "'texture': 'four.png'") NOON);
        g_assert_cmpfloat_with_epsilon(bt_test_linear(image, 0, 0).x, 0.6, 0.01);
        g_assert_cmpuint(warnings->len, ==, 1);
        g_assert_nonnull(strstr(warnings->pdata[0], "four.png"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pictures/no-moire", test_no_moire);
    g_test_add_func("/pictures/engines-agree-on-textures", test_engines_agree_on_textures);
    g_test_add_func("/pictures/displacement-moves-the-outline", test_displacement_moves_the_outline);
    g_test_add_func("/pictures/displaced-meshes-stay-closed", test_displaced_meshes_stay_closed);
    g_test_add_func("/pictures/depth-and-normals", test_depth_and_normals);
    g_test_add_func("/pictures/shading", test_shading);
    g_test_add_func("/pictures/vertex-normals", test_vertex_normals);
    g_test_add_func("/pictures/regions", test_regions);
    g_test_add_func("/pictures/studio-follows-the-model", test_studio_follows_the_model);
    g_test_add_func("/pictures/studio-converges-quickly", test_studio_converges_quickly);
    g_test_add_func("/pictures/turntable", test_turntable);
    g_test_add_func("/pictures/unreadable-picture-warns", test_unreadable_picture_warns);
    g_test_add_func("/pictures/displaced-floor-starves-nothing", test_displaced_floor_starves_nothing);
    g_test_add_func("/pictures/studio-heeds-displacement", test_studio_heeds_displacement);
    g_test_add_func("/pictures/curves-show-in-the-studio", test_curves_show_in_the_studio);
    return g_test_run();
}
