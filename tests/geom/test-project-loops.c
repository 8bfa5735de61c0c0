#include "geom/conic.h"
#include "geom/measure.h"
#include "geom/net.h"
#include "geom/project-loops.h"
#include "geom/random-splines.h"
#include "geom/unseam.h"

/* A cap of the unit sphere about any axis, so that its circle may cross the seam, or go round a pole or
 * through one. */
static void test_caps_of_a_sphere(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(75);
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    for (int round = 0; round < 60; round++) {
        BtVec3 axis = round < 3 ? bt_vec3_axis(round) : bt_vec3_unit(random_point(rand)),
               x = bt_vec3_perpendicular(axis), y = bt_vec3_cross(axis, x);
        double height = round % 5 == 0 && round > 2 ? axis.z
                        : round < 3                 ? 0
                                                    : g_rand_double_range(rand, -0.95, 0.95),
               radius = sqrt(1 - height * height), miss = 0;
        g_autoptr(GPtrArray) loops = bt_loops_new();
        g_ptr_array_add(loops, bt_curves_new());
        static const int order[] = {0, 2, 1, 3};
        for (int i = 0; i < 4; i++)
            g_ptr_array_add(loops->pdata[0],
                            bt_curve_new_arc(bt_vec3_scale(axis, height), bt_vec3_scale(x, radius),
                                             bt_vec3_scale(y, radius), 90 * (order[i] + (i == 1)),
                                             i == 1 ? -90 : 90));
        g_autoptr(BtTrim) trim = bt_project_loops(sphere, loops, (BtClues){.oriented = true}, &miss);
        BtFace face = {sphere, false, trim};
        g_test_message("round %d", round);
        g_assert_cmpfloat(miss, <, 1e-5);
        g_assert_cmpfloat_with_epsilon(bt_face_area(&face), 2 * G_PI * (1 - height), 1e-5);

        g_autoptr(GArray) halves = bt_faces_new();
        bt_face_unseam(&face, halves);
        double area = 0;
        for (guint i = 0; i < halves->len; i++)
            area += bt_face_area(&g_array_index(halves, BtFace, i));
        g_assert_cmpfloat_with_epsilon(area, 2 * G_PI * (1 - height), 1e-5);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/project-loops/caps-of-a-sphere", test_caps_of_a_sphere);
    return g_test_run();
}
