#include "geom/chain-sorting.h"
#include "geom/corners.h"
#include "geom/known-splines.h"
#include "geom/net.h"

#define N_SIDES 20011
/* The sides come in this order round the polygon. */
#define STRIDE 7919

static BtVec3 corner_at(int index)
{
    double angle = 2 * G_PI * (index % N_SIDES) / N_SIDES;
    return bt_vec3(cos(angle), sin(angle), 0);
}

/* Every third one runs clockwise. */
static GPtrArray *scattered_sides(int count)
{
    GPtrArray *sides = bt_curves_new();
    for (int i = 0; i < count; i++) {
        int from = i * STRIDE % N_SIDES, back = i % 3 == 2;
        g_ptr_array_add(sides,
                        known_polyline(2, (BtVec3[]){corner_at(from + back), corner_at(from + !back)}));
    }
    return sides;
}

static void check_runs_anticlockwise(const BtChain *chain)
{
    const BtChainLink *links = (const BtChainLink *)chain->links->data;
    for (guint i = 0; i < chain->links->len; i++) {
        g_assert_cmpint(links[i].index * STRIDE % N_SIDES, ==, (links[0].index * STRIDE + i) % N_SIDES);
        g_assert_cmpint(links[i].reversed, ==, links[i].index % 3 == 2);
    }
}

static void test_scattered_polygon(void)
{
    for (int n_missing = 0; n_missing <= 1; n_missing++) {
        g_autoptr(GPtrArray) sides = scattered_sides(N_SIDES - n_missing);
        double least_gap;
        g_autoptr(GArray) chains = bt_curves_sort_into_chains(sides, 1e-9, &least_gap);
        g_assert_cmpuint(chains->len, ==, 1);
        const BtChain *chain = &g_array_index(chains, BtChain, 0);
        g_assert_cmpuint(chain->links->len, ==, sides->len);
        g_assert_cmpint(chain->closed, ==, n_missing == 0);
        g_assert_true(isinf(least_gap));
        check_runs_anticlockwise(chain);
    }
}

static void test_least_gap(void)
{
    g_autoptr(GPtrArray) lines = bt_curves_new();
    g_ptr_array_add(lines, known_polyline(2, (BtVec3[]){{0, 0}, {1, 0}}));
    g_ptr_array_add(lines, known_polyline(2, (BtVec3[]){{9, 0}, {1.5, 0}}));
    g_ptr_array_add(lines, known_polyline(2, (BtVec3[]){{9, 0.25}, {9, 5}}));
    double least_gap;
    g_autoptr(GArray) chains = bt_curves_sort_into_chains(lines, 0.25, &least_gap);
    g_assert_cmpuint(chains->len, ==, 2);
    g_assert_cmpfloat(least_gap, ==, 0.5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chain-sorting/scattered-polygon", test_scattered_polygon);
    g_test_add_func("/chain-sorting/least-gap", test_least_gap);
    return g_test_run();
}
