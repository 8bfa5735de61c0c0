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
            BtPickQuery query = {&projection, {x, y}, INFINITY};
            double depth = bt_pick_surface(&query, scene->items[0].result);
            BtRay ray = bt_projection_ray(&projection, query.pixel);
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

/* The ball has lost what lies above z = 1, so from above its inside shows through a hole of radius √3. */
static void test_trimmed(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'ball', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 2},"
        "{'id': 'bowl', 'type': 'trim', 'of': 'ball', 'origin': [0, 0, 1], 'keep': 'inside'}]}");
    const BtResult *bowl = scene->items[1].result;
    BtProjection projection =
        bt_projection_new(&(BtCamera){{0, 0, 9}, .up = {0, 1, 0}, .height = 6}, 400, 300);
    for (int x = 0; x < 100; x += 10) {
        double height = sqrt(4 - pow(x / 50.0, 2)), z = height > 1 ? -height : height;
        g_assert_cmpfloat_with_epsilon(
            bt_pick_surface(&(BtPickQuery){&projection, {200 + x, 150.3}, INFINITY}, bowl),
            bt_projection_depth(&projection, bt_vec3(0, 0, z)), 0.05);
    }

    g_autoptr(BtWireCache) wires = bt_wire_cache_new();
    const GPtrArray *edges = bt_wires_edges(wires, bowl);
    g_assert_cmpuint(edges->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(((const BtCurve *)edges->pdata[0])->hull.min.z, 1, 1e-9);
    for (int x = 0; x < 80; x += 10) {
        BtPick pick = bt_pick_wire(&(BtPickQuery){&projection, {200 + x, 150}, INFINITY}, bowl, wires);
        g_assert_cmpfloat(pick.depth, >, bt_projection_depth(&projection, bt_vec3(0, 0, 0)));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pick/sphere", test_sphere);
    g_test_add_func("/pick/from-inside", test_from_inside);
    g_test_add_func("/pick/trimmed", test_trimmed);
    return g_test_run();
}
