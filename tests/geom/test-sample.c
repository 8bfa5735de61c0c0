#include "geom/sample.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"
#include "geom/slopes.h"
#include "geom/sorting.h"

#include <stdlib.h>

#define MOST_LINES 70

/* A sphere, for its poles, and then random surfaces. */
static BtSurface *surface_for(int round, GRand *rand)
{
    if (round == 0)
        return bt_surface_new_sphere(bt_vec3(1, 2, 3), 2);
    while (round % 4 == 1) {
        g_autoptr(BtSurface) surface = random_surface(rand, 3);
        if (surface->basis[BT_U].degree == 3 && surface->basis[BT_V].degree == 3)
            return g_steal_pointer(&surface);
    }
    return random_surface(rand, round % 10 ? 4 : BT_MAX_DEGREE);
}

/* Against the general code, which also finds each derivative's noise and the limits at poles. */
static void check_sample(const BtSurface *surface, double u, double v, BtVec3 point, BtVec3 normal)
{
    BtSite site = bt_site_find(surface, u, v);
    BtVec3 expected;
    bt_site_derivatives(&site, 0, &expected, &(double){0});
    check_point(point, expected, 1e-13);
    check_point(normal, bt_site_normal(&site), 1e-7);
}

/* Some are on knots and on the domain's ends. */
static double parameter_for(int index, GRand *rand, const BtBasis *basis)
{
    return index % 3 ? random_parameter(rand, basis)
                     : basis->knots[g_rand_int_range(rand, basis->degree, bt_basis_n_functions(basis) + 1)];
}

static void test_slopes(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        g_autoptr(BtSurface) surface = surface_for(round, rand);
        double u = parameter_for(round, rand, &surface->basis[BT_U]),
               v = random_parameter(rand, &surface->basis[BT_V]);
        BtSite site = bt_site_find(surface, u, v);
        BtVec3 slopes[2], expected[4];
        bt_site_derivatives(&site, 1, expected, (double[4]){0});
        check_point(bt_site_slopes(&site, slopes), expected[0], 1e-14);
        check_point(slopes[BT_U], expected[2], 1e-11);
        check_point(slopes[BT_V], expected[1], 1e-11);
        BtSurfaceSample sample = bt_surface_sample(surface, u, v);
        check_sample(surface, u, v, sample.point, sample.normal);
    }
}

static void test_places(gconstpointer vectors)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int round = 0; round < 100; round++) {
        g_autoptr(BtSurface) surface = surface_for(round, rand);
        int count = 23 - round % 23;
        g_autofree BtVec2 *places = g_new0(BtVec2, count);
        g_autofree BtVec3 *points = g_new0(BtVec3, count), *normals = g_new0(BtVec3, count);
        for (int i = 0; i < count; i++) {
            places[i].x = parameter_for(i + 1, rand, &surface->basis[BT_U]) + (i == 5 ? 100 : 0);
            places[i].y = parameter_for(i, rand, &surface->basis[BT_V]) - (i == 7 ? 100 : 0);
        }
        bt_surface_sample_places(surface, places, count, points, normals, GPOINTER_TO_INT(vectors));
        for (int i = 0; i < count; i++)
            check_sample(surface, places[i].x, places[i].y, points[i], normals[i]);
    }
}

static void test_grids(gconstpointer vectors)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (int round = 0; round < 60; round++) {
        g_autoptr(BtSurface) surface = surface_for(round, rand);
        double lines[2][MOST_LINES];
        const int counts[] = {1 + round % 6, round % 2 ? round % 11 + 1 : MOST_LINES - round % 5};
        for (int d = BT_U; d <= BT_V; d++) {
            for (int i = 0; i < counts[d]; i++)
                lines[d][i] = parameter_for(i, rand, &surface->basis[d]);
            qsort(lines[d], counts[d], sizeof(double), bt_compare_numbers);
        }
        int count = counts[BT_U] * counts[BT_V];
        g_autofree BtVec3 *points = g_new0(BtVec3, count), *normals = g_new0(BtVec3, count);
        bt_surface_sample_grid(surface, &(BtGrid){{lines[BT_U], lines[BT_V]},
                                                  {counts[BT_U], counts[BT_V]},
                                                  counts[BT_V],
                                                  points,
                                                  normals,
                                                  .vectors = GPOINTER_TO_INT(vectors)});
        for (int k = 0; k < count; k++)
            check_sample(surface, lines[BT_U][k / counts[BT_V]], lines[BT_V][k % counts[BT_V]], points[k],
                         normals[k]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sample/slopes", test_slopes);
    for (BtVectors vectors = BT_VECTORS_PORTABLE; vectors <= MIN(bt_vectors(), BT_VECTORS_AVX2); vectors++) {
        g_autofree char *places = g_strconcat("/sample/places/", bt_vectors_names[vectors], NULL),
                        *grids = g_strconcat("/sample/grids/", bt_vectors_names[vectors], NULL);
        g_test_add_data_func(places, GINT_TO_POINTER(vectors), test_places);
        g_test_add_data_func(grids, GINT_TO_POINTER(vectors), test_grids);
    }
    return g_test_run();
}
