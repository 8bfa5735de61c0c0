#include "support/support.h"
#include "view/pick.h"

/* Picks a sphere of radius 2 about the origin on a grid of pixels. */
static void check_sphere(BtCamera camera)
{
    g_autoptr(BtScene) scene = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'ball', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 2}]}");
    BtProjection projection = bt_projection_new(&camera, 400, 300);
    int hits = 0;
    for (int y = 0; y <= 300; y += 25) {
        for (int x = 0; x <= 400; x += 25) {
            BtProbe probe = {&projection, {x, y}, INFINITY};
            double depth = bt_pick_surface(&probe, scene->items[0].result);
            BtRay ray = bt_projection_ray(&projection, probe.pixel);
            double along = -bt_vec3_dot(ray.origin, ray.direction);
            double apart = bt_vec3_length(bt_ray_at(ray, along));
            if (apart > 2.05)
                g_assert_true(isinf(depth));
            if (apart > 1.9)
                continue;
            double half_chord = sqrt(4 - apart * apart);
            BtVec3 exact = bt_ray_at(ray, along > half_chord ? along - half_chord : along + half_chord);
            g_assert_cmpfloat_with_epsilon(depth, bt_projection_depth(&projection, exact),
                                           3 * bt_projection_pixel_size(&projection, depth));
            hits++;
        }
    }
    g_assert_cmpint(hits, >, 20);
}

static void test_sphere(void)
{
    check_sphere((BtCamera){{3, -9, 4}, .up = {0, 0, 1}, .fov = 30});
    check_sphere((BtCamera){{0, 0, 9}, .up = {0, 1, 0}, .height = 5});
    check_sphere((BtCamera){{3, -9, 4}, .up = {0, 0, 1}, .height = 5e-6});
}

static void test_from_inside(void)
{
    check_sphere((BtCamera){{0.3, -0.5, 0.2}, .up = {0, 0, 1}, .fov = 60});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pick/sphere", test_sphere);
    g_test_add_func("/pick/from-inside", test_from_inside);
    return g_test_run();
}
