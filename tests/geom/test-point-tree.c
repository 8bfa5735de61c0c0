#include "geom/point-tree.h"

#include <glib.h>

#define MOST_POINTS 150

/* On a coarse lattice, so that many are equally near. */
static BtVec3 lattice_point(GRand *random)
{
    int x = g_rand_int_range(random, 0, 9), y = g_rand_int_range(random, 0, 9);
    return bt_vec3(x, y, g_rand_boolean(random));
}

static BtNearestPoint nearest_of_all(const BtVec3 *points, const bool *is_removed, int count, BtVec3 to,
                                     double reach)
{
    BtNearestPoint nearest = {-1, reach};
    for (int i = 0; i < count; i++)
        if (!is_removed[i] && bt_vec3_distance(points[i], to) < nearest.distance)
            nearest = (BtNearestPoint){i, bt_vec3_distance(points[i], to)};
    return nearest;
}

static void test_against_every_point(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    BtVec3 points[MOST_POINTS];
    for (int i = 0; i < MOST_POINTS; i++)
        points[i] = lattice_point(random);
    for (int count = 0; count <= MOST_POINTS; count++) {
        g_autoptr(BtPointTree) tree = bt_point_tree_new(points, count);
        bool is_removed[MOST_POINTS] = {0};
        /* Only every other question is sure of an answer, and the last ones find the tree empty. */
        for (int question = 0; question < 2 * count + 2; question++) {
            BtVec3 to = lattice_point(random);
            double reach = question % 2 ? 2 : INFINITY;
            BtNearestPoint found = bt_point_tree_nearest(tree, to, reach),
                           expected = nearest_of_all(points, is_removed, count, to, reach);
            g_assert_cmpint(found.index, ==, expected.index);
            g_assert_cmpfloat(found.distance, ==, expected.distance);
            if (found.index >= 0) {
                bt_point_tree_remove(tree, found.index);
                is_removed[found.index] = true;
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/point-tree/against-every-point", test_against_every_point);
    return g_test_run();
}
