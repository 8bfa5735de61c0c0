/* However deep the zoom, and however large, small or far the model, an outline is painted where doubles put
 * it.
 */
#include "paint/facets.h"
#include "paint/gl-offscreen.h"
#include "paint/pictures.h"
#include "paint/soft-painter.h"
#include "support/support.h"

#define SIDE 256
#define N_MOVES 4
#define CAP_HEIGHT 0.3 /* in radii */

typedef enum {
    LENS_PARALLEL,
    LENS_NARROW,
    LENS_NEAR,
    N_LENSES,
} Lens;

/* White on black. If it is a cap, only the part above CAP_HEIGHT is there. */
typedef struct {
    double radius, shift;
    bool is_cap;
} Ball;

static BtVec3 center_of(Ball ball)
{
    return bt_vec3(ball.shift, -ball.shift, ball.shift);
}

static BtScene *scene_of(Ball ball)
{
    BtVec3 center = center_of(ball);
    g_autofree char *cap = g_strdup_printf(
        ", {'id': 'cap', 'type': 'trim', 'of': 'ball', 'origin': [%.17g, %.17g, %.17g], 'normal': [0, 0, 1], "
        " 'material': 'm'}",
        center.x, center.y, center.z + CAP_HEIGHT * ball.radius);
    g_autofree char *json = g_strdup_printf(
        "{'batten': 1, 'render': {'background': 0}, 'lights': [{'type': 'ambient', 'intensity': 1}], "
        "'materials': {'m': {'ambient': 1}}, 'objects': [{'id': 'ball', 'type': 'sphere', 'material': 'm', "
        "'center': [%.17g, %.17g, %.17g], 'radius': %.17g, 'hidden': %s}%s]}",
        center.x, center.y, center.z, ball.radius, ball.is_cap ? "true" : "false", ball.is_cap ? cap : "");
    return bt_test_scene(json);
}

static bool is_hit(Ball ball, const BtProjection *projection, BtVec2 pixel)
{
    BtRay ray = bt_projection_ray(projection, pixel);
    BtVec3 from = bt_vec3_sub(ray.origin, center_of(ball)), along = bt_vec3_unit(ray.direction);
    BtVec3 nearest = bt_vec3_add_scaled(from, along, -bt_vec3_dot(from, along));
    double half_chord = sqrt(ball.radius * ball.radius - bt_vec3_dot(nearest, nearest));
    return half_chord > 0 && bt_vec3_dot(from, along) < 0 &&
           (!ball.is_cap || nearest.z + half_chord * fabs(along.z) > CAP_HEIGHT * ball.radius);
}

/* It looks at a place on the outline, a few pixels aside. */
static BtCamera camera_on(Ball ball, Lens lens, double zoom, GRand *random)
{
    double turn = g_rand_double_range(random, 0, 2 * G_PI), height = 2.5 * ball.radius / zoom;
    double rise = ball.is_cap ? CAP_HEIGHT : g_rand_double_range(random, -0.8, 0.8),
           out = sqrt(1 - rise * rise);
    BtVec3 normal = {out * cos(turn), out * sin(turn), rise};
    /* A cap's rim is seen face on, and the line of sight leaves the ball below the cap. */
    BtVec3 back = ball.is_cap ? normal : bt_vec3_unit(bt_vec3_cross(normal, bt_vec3(0.3, 0.2, 1)));
    BtVec3 target = bt_vec3_add_scaled(
        center_of(ball), normal,
        ball.radius + (ball.is_cap ? 0 : height * g_rand_double_range(random, 0.01, 0.03)));
    double distance = lens == LENS_NEAR ? 2 * height : 5 * ball.radius;
    return (BtCamera){.eye = bt_vec3_add_scaled(target, back, distance),
                      .target = target,
                      .up = {0.1, 0.3, 1},
                      .fov = 2 * atan(height / 2 / distance) * 180 / G_PI,
                      .height = lens == LENS_PARALLEL ? height : 0};
}

/* Every pixel that is a pixel clear of the outline must be wholly on its own side. */
static void check_outline(Ball ball, const BtProjection *projection, const BtImage *image)
{
    int counts[2] = {0, 0}, n_wrong = 0;
    for (int y = 0; y < SIDE; y += 3) {
        for (int x = 0; x < SIDE; x++) {
            int hits = 0;
            for (int k = 0; k < 4; k++)
                hits += is_hit(ball, projection, bt_vec2(x + (k & 1 ? 1.7 : -0.7), y + (k & 2 ? 1.7 : -0.7)));
            if (hits % 4 != 0)
                continue;
            counts[hits / 4]++;
            n_wrong += fabs(bt_test_pixel(image, x, y).x - 255.0 * hits / 4) > 8;
        }
    }
    g_assert_cmpint(MIN(counts[0], counts[1]), >, SIDE * SIDE / 30);
    g_assert_cmpint(n_wrong, ==, 0);
}

static BtImage *paint_softly(BtSoftPainter *painter, const BtFrame *frame)
{
    BtImage *image = bt_image_new(SIDE, SIDE);
    bt_soft_painter_prepare(painter, frame, false);
    for (int band = 0; band * BT_BAND_ROWS < SIDE; band++)
        bt_soft_painter_paint(painter, band, 1, (BtRegion){0, 0, SIDE, SIDE}, image);
    return image;
}

static void check_ball(Ball ball, double zoom)
{
    g_autoptr(BtScene) scene = scene_of(ball);
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(BtGlOffscreen) offscreen = bt_gl_offscreen_new(BT_GL_DESKTOP, NULL);
    g_autoptr(BtSoftPainter) soft = bt_soft_painter_new();
    for (int i = 0; i < N_LENSES * N_MOVES; i++) {
        g_test_message("radius %g, shift %g, zoom %g, view %d", ball.radius, ball.shift, zoom, i);
        BtCamera camera = camera_on(ball, i % N_LENSES, zoom, random);
        BtFrame frame = {.scene = scene, .projection = bt_projection_new(&camera, SIDE, SIDE), .scale = 1};
        if (i < N_LENSES) {
            g_autoptr(BtImage) image = paint_softly(soft, &frame);
            check_outline(ball, &frame.projection, image);
        }
        frame.tile = (BtRegion){0, 0, SIDE, SIDE};
        g_autoptr(BtImage) image = bt_gl_offscreen_paint(offscreen, &frame, NULL);
        check_outline(ball, &frame.projection, image);
    }
}

static void test_silhouette(void)
{
    for (int power = 1; power <= 5; power++)
        check_ball((Ball){1}, pow(10, power));
}

static void test_scale_and_place(void)
{
    const Ball balls[] = {{0.001}, {10000}, {10, 1e6}};
    for (gsize i = 0; i < G_N_ELEMENTS(balls); i++) {
        check_ball(balls[i], 3);
        check_ball(balls[i], 1e5);
    }
}

static void test_trimmed_edge(void)
{
    check_ball((Ball){1, .is_cap = true}, 100);
    check_ball((Ball){1, .is_cap = true}, 1e5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/zoom/silhouette", test_silhouette);
    g_test_add_func("/zoom/scale-and-place", test_scale_and_place);
    g_test_add_func("/zoom/trimmed-edge", test_trimmed_edge);
    return g_test_run();
}
