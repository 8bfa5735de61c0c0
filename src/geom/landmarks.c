#include "geom/landmarks.h"

#include "geom/bezier.h"
#include "geom/gauss.h"

#define LEAST_PANELS 64

static double speed_at(const BtCurve *curve, double t)
{
    BtVec3 derivatives[2];
    bt_curve_derivatives(curve, t, 1, derivatives);
    return bt_vec3_length(derivatives[1]);
}

static double length_over(const BtCurve *curve, BtInterval panel)
{
    BtGaussRule rule = bt_gauss_rule(panel);
    double sum = 0;
    for (int i = 0; i < 4; i++)
        sum += rule.weights[i] * speed_at(curve, rule.places[i]);
    return sum;
}

static double parameter_after(const BtCurve *curve, BtInterval panel, double length)
{
    BtInterval bracket = panel;
    for (int step = 0; step < 50; step++) {
        double t = bt_interval_at(bracket, 0.5);
        *(length_over(curve, (BtInterval){panel.min, t}) < length ? &bracket.min : &bracket.max) = t;
    }
    return bt_interval_at(bracket, 0.5);
}

typedef struct {
    BtInterval t;
    double before; /* the length up to its start */
} Panel;

double bt_curve_halfway(const BtCurve *curve, BtInterval part)
{
    const BtBasis *basis = &curve->basis;
    int first = bt_basis_find_span(basis, part.min), end = first + 1;
    while (end < bt_basis_n_functions(basis) && basis->knots[end] < part.max)
        end++;
    int per_span = MAX(LEAST_PANELS / (end - first), 1);
    g_autoptr(GArray) panels = g_array_new(FALSE, FALSE, sizeof(Panel));
    double total = 0;
    for (int span = first; span < end; span++) {
        BtInterval whole = {fmax(basis->knots[span], part.min), fmin(basis->knots[span + 1], part.max)};
        for (int k = 0; k < per_span && (span == first || whole.min < whole.max); k++) {
            Panel panel = {
                {bt_interval_at(whole, (double)k / per_span), bt_interval_at(whole, (k + 1.0) / per_span)},
                total};
            g_array_append_val(panels, panel);
            total += length_over(curve, panel.t);
        }
    }
    const Panel *panel = &g_array_index(panels, Panel, panels->len - 1);
    while (panel->before > total / 2)
        panel--;
    return parameter_after(curve, panel->t, total / 2 - panel->before);
}

static bool piece_center(const BtBezier *piece, BtVec3 *center)
{
    const BtVec4 *p = piece->points;
    double shape = p[1].w * p[1].w / (p[0].w * p[2].w); /* below 1 for an ellipse */
    if (shape > 1 - 1e-6)
        return false;
    BtVec3 middle = bt_vec3_lerp(bt_vec4_project(p[0]), bt_vec4_project(p[2]), 0.5);
    *center = bt_vec3_lerp(bt_vec4_project(p[1]), middle, 1 / (1 - shape));
    return true;
}

bool bt_curve_conic_center(const BtCurve *curve, BtVec3 *center)
{
    const BtBasis *basis = &curve->basis;
    if (basis->degree != 2 || !curve->weights)
        return false;
    bool found = false;
    for (int span = basis->degree; span < bt_basis_n_functions(basis); span++) {
        if (basis->knots[span] == basis->knots[span + 1])
            continue;
        BtBezier piece;
        BtVec3 own;
        bt_curve_span_bezier(curve, span, &piece);
        if (!piece_center(&piece, &own) ||
            (found && bt_vec3_distance(own, *center) > 1e-7 * bt_box_size(curve->hull)))
            return false;
        if (!found)
            *center = own;
        found = true;
    }
    return found;
}
