#include "geom/random-splines.h"

#define MAX_EXTRA_POINTS 4
#define MAX_COUNT (BT_MAX_DEGREE + 1 + MAX_EXTRA_POINTS)
#define MAX_KNOTS (MAX_COUNT + 2 * BT_MAX_DEGREE + 1)

typedef enum {
    CLAMPED,
    UNCLAMPED,
    PERIODIC,
    N_KINDS,
} Kind;

BtVec3 random_point(GRand *rand)
{
    double x = g_rand_double_range(rand, -1, 1), y = g_rand_double_range(rand, -1, 1);
    return bt_vec3(x, y, g_rand_double_range(rand, -1, 1));
}

double random_parameter(GRand *rand, const BtBasis *basis)
{
    return bt_interval_at(bt_basis_domain(basis), g_rand_double(rand));
}

static BtBasis random_basis(GRand *rand, int max_degree, double knots[MAX_KNOTS])
{
    Kind kind = g_rand_int_range(rand, 0, N_KINDS);
    BtBasis basis = {g_rand_int_range(rand, 1, max_degree + 1), 0, kind == PERIODIC, knots};
    /* Periodic splines may have fewer points than their degree, though with far fewer they shrink to a dot.
     */
    int fewest = kind == PERIODIC ? basis.degree / 2 + 2 : basis.degree + 1;
    basis.count = g_rand_int_range(rand, fewest, basis.degree + 2 + MAX_EXTRA_POINTS);
    do {
        double gaps[MAX_KNOTS];
        knots[0] = g_rand_double_range(rand, -5, 5);
        for (int i = 1; i < bt_basis_n_knots(&basis); i++) {
            gaps[i] = g_rand_int_range(rand, 0, 6) == 0 ? 0 : g_rand_double_range(rand, 0.1, 1);
            if (kind == CLAMPED && (i <= basis.degree || i > basis.count))
                gaps[i] = 0;
            if (kind == PERIODIC && i > basis.count)
                gaps[i] = gaps[i - basis.count];
            knots[i] = knots[i - 1] + gaps[i];
        }
    } while (!bt_basis_check(&basis, bt_basis_n_knots(&basis), NULL));
    return basis;
}

static void random_net(GRand *rand, int count, BtVec3 *points, double *weights)
{
    bool rational = g_rand_boolean(rand);
    for (int i = 0; i < count; i++) {
        points[i] = random_point(rand);
        weights[i] = rational ? exp(g_rand_double_range(rand, -1, 1)) : 1;
    }
}

BtCurve *random_curve(GRand *rand, int max_degree)
{
    double knots[MAX_KNOTS], weights[MAX_COUNT];
    BtVec3 points[MAX_COUNT];
    BtBasis basis = random_basis(rand, max_degree, knots);
    random_net(rand, basis.count, points, weights);
    return bt_curve_new(&basis, points, weights);
}

BtSurface *random_surface(GRand *rand, int max_degree)
{
    double knots[2][MAX_KNOTS], weights[MAX_COUNT * MAX_COUNT];
    BtVec3 points[MAX_COUNT * MAX_COUNT];
    BtBasis basis[2];
    for (int d = 0; d < 2; d++)
        basis[d] = random_basis(rand, max_degree, knots[d]);
    random_net(rand, basis[BT_U].count * basis[BT_V].count, points, weights);
    return bt_surface_new(basis, points, weights);
}
