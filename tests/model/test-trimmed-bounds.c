#include "support/support.h"

/* Of the part of the unit sphere that lies beyond `distance` along a normal, in a direction at this cosine to
 * it. */
static double cap_reach(double distance, double cosine)
{
    return cosine >= distance ? 1
                              : distance * cosine + sqrt((1 - distance * distance) * (1 - cosine * cosine));
}

static void test_caps_of_a_sphere(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < 40; i++) {
        BtVec3 normal =
            bt_vec3_unit(bt_vec3(g_rand_double_range(random, -1, 1), g_rand_double_range(random, -1, 1),
                                 g_rand_double_range(random, -1, 1)));
        double distance = g_rand_double_range(random, -0.8, 0.8);
        BtVec3 origin = bt_vec3_scale(normal, distance);
        /* Every other one is tilted, so that its summits lie within its knot spans. */
        g_autofree char *json = g_strdup_printf(
            "{'batten': 1, 'objects': [{'id': 'ball', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 1, "
            "'hidden': true%s}, {'id': 'cap', 'type': 'trim', 'of': 'ball', 'origin': [%.17g, %.17g, %.17g], "
            "'normal': [%.17g, %.17g, %.17g]}]}",
            i % 2 ? ", 'transform': [0.36, 0.48, -0.8, 0, -0.8, 0.6, 0, 0, 0.48, 0.64, 0.6, 0]" : "",
            origin.x, origin.y, origin.z, normal.x, normal.y, normal.z);
        g_autoptr(BtScene) scene = bt_test_scene(json);
        BtBox box = bt_scene_bounds(scene);
        for (int axis = 0; axis < 3; axis++) {
            double cosine = bt_vec3_get(normal, axis);
            g_assert_cmpfloat_with_epsilon(bt_vec3_get(box.max, axis), cap_reach(distance, cosine), 1e-5);
            g_assert_cmpfloat_with_epsilon(-bt_vec3_get(box.min, axis), cap_reach(distance, -cosine), 1e-5);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trimmed-bounds/caps", test_caps_of_a_sphere);
    return g_test_run();
}
