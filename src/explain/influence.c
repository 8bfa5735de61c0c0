/* The part of a curve or a surface that a control point moves: where its basis function is not 0. */
#include "explain/spline-parts.h"

#include "geom/rebase.h"

#define MOST_POINTS 16
#define CELLS 20
#define N_SHADES 8
#define STRONGEST 0.6

/* A point near the seam of a periodic basis has two functions. Returns how many intervals it writes. */
static int supports_of(const BtBasis *basis, int point, BtInterval supports[2])
{
    BtInterval domain = bt_basis_domain(basis);
    int count = 0;
    for (int function = point; function < bt_basis_n_functions(basis) && count < 2;
         function += basis->count) {
        supports[count] = (BtInterval){MAX(basis->knots[function], domain.min),
                                       MIN(basis->knots[function + basis->degree + 1], domain.max)};
        count += bt_interval_width(supports[count]) > 0;
    }
    return count;
}

static double function_at(const BtBasis *basis, int point, double at)
{
    double values[BT_MAX_DEGREE + 1], sum = 0;
    int span = bt_basis_find_span(basis, at);
    bt_basis_evaluate(basis, span, at, 0, values);
    for (int i = 0; i <= basis->degree; i++)
        sum += bt_basis_point_of(basis, span - basis->degree + i) == point ? values[i] : 0;
    return sum;
}

static void shade_region(const BtStudy *study, const int point[2], const BtInterval part[2], int hue)
{
    const BtSurface *surface = study->specimen->shape->surface;
    double values[2][CELLS], peak[2] = {0, 0};
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        for (int i = 0; i < CELLS; i++) {
            values[d][i] =
                function_at(&surface->basis[d], point[d], bt_interval_at(part[d], (i + 0.5) / CELLS));
            peak[d] = MAX(peak[d], values[d][i]);
        }
        for (int last = 0; last < 2; last++) {
            g_autoptr(BtCurve) side = bt_surface_isocurve(surface, d, last ? part[d].max : part[d].min);
            bt_signs_take_curve(study->lesson->under, (BtSignBrush){hue, 2.5}, bt_curve_part(side, part[!d]));
        }
    }

    BtVec3 grid[CELLS + 1][CELLS + 1];
    for (int i = 0; i <= CELLS; i++)
        for (int j = 0; j <= CELLS; j++)
            grid[i][j] = bt_surface_point(surface, bt_interval_at(part[BT_U], (double)i / CELLS),
                                          bt_interval_at(part[BT_V], (double)j / CELLS));
    /* Each shade lies on the fainter ones, which leaves no seam between them. */
    for (int shade = 0; shade < N_SHADES; shade++) {
        g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(BtVec3));
        for (int i = 0; i < CELLS; i++)
            for (int j = 0; j < CELLS; j++)
                if (values[BT_U][i] * values[BT_V][j] * N_SHADES >= shade * peak[BT_U] * peak[BT_V])
                    g_array_append_vals(
                        tiles,
                        ((const BtVec3[]){grid[i][j], grid[i + 1][j], grid[i + 1][j + 1], grid[i][j + 1]}),
                        4);
        bt_signs_add(study->lesson->under, BT_SIGN_TILES,
                     (BtSignBrush){hue, .fade = pow(1 - STRONGEST, 1.0 / N_SHADES)},
                     (const BtVec3 *)tiles->data, (int)tiles->len);
    }
}

void bt_study_add_influence(const BtStudy *study)
{
    const GArray *points = study->specimen->points;
    const BtBasis *basis = study->net.basis;
    for (guint k = 0; points && points->len <= MOST_POINTS && k < points->len; k++) {
        int index = g_array_index(points, int, k);
        const int point[] = {index / basis[BT_V].count, index % basis[BT_V].count};
        if (point[BT_U] >= basis[BT_U].count)
            continue;
        BtInterval along[2], across[2];
        int n_across = study->is_curve ? 0 : supports_of(&basis[BT_V], point[BT_V], across);
        for (int i = supports_of(&basis[BT_U], point[BT_U], along) - 1; i >= 0; i--) {
            if (study->is_curve)
                bt_signs_take_curve(study->lesson->under, (BtSignBrush){bt_hue(index), 10, 0.62},
                                    bt_curve_part(study->lines[BT_U], along[i]));
            for (int j = 0; j < n_across; j++)
                shade_region(study, point, (const BtInterval[]){along[i], across[j]}, bt_hue(point[BT_U]));
        }
    }
}
