#include "geom/de-boor.h"

#include "geom/net.h"

static double weight_of(const BtCurve *curve, int function)
{
    return bt_curve_weight(curve, bt_basis_point_of(&curve->basis, function));
}

BtDeBoor *bt_de_boor_new(const BtCurve *curve, double t)
{
    const BtBasis *basis = &curve->basis;
    BtDeBoor *scheme = g_new0(BtDeBoor, 1);
    int degree = scheme->degree = basis->degree,
        first = scheme->first = bt_basis_find_span(basis, t) - degree;
    for (int i = 0; i <= degree; i++) {
        scheme->levels[0][i].point = curve->points[bt_basis_point_of(basis, first + i)];
        scheme->levels[0][i].weight = weight_of(curve, first + i);
    }
    for (int level = 1; level <= degree; level++) {
        for (int i = 0; i + level <= degree; i++) {
            double from = basis->knots[first + i + level], to = basis->knots[first + i + degree + 1];
            double share = (t - from) / (to - from), pull = share * scheme->levels[level - 1][i + 1].weight;
            double weight = (1 - share) * scheme->levels[level - 1][i].weight + pull;
            scheme->levels[level][i].share = share;
            scheme->levels[level][i].weight = weight;
            scheme->levels[level][i].point = bt_vec3_lerp(
                scheme->levels[level - 1][i].point, scheme->levels[level - 1][i + 1].point, pull / weight);
        }
    }
    return scheme;
}

int bt_curve_shares(const BtCurve *curve, int span, double t, double shares[BT_MAX_DEGREE + 1])
{
    int degree = curve->basis.degree;
    bt_basis_evaluate(&curve->basis, span, t, 0, shares);
    double sum = 0;
    for (int i = 0; i <= degree; i++)
        sum += shares[i] *= weight_of(curve, span - degree + i);
    for (int i = 0; i <= degree; i++)
        shares[i] /= sum;
    return span - degree;
}
