#include "geom/pace.h"

#include "geom/gauss.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/sorting.h"

#define N_CURVES 5
#define MOST_NEWTON_STEPS 40

struct BtPace {
    GPtrArray *curves;
    bool stands; /* it has no length, so the parameter serves for it */
    int n_steps;
    double *parameters, *shares; /* at the ends of the steps, none of which holds a knot */
    double length;
};

static double speed_at(const BtPace *pace, double at)
{
    double speed = pace->stands;
    for (guint i = 0; !pace->stands && i < pace->curves->len; i++) {
        BtVec3 derivatives[2];
        bt_curve_derivatives(pace->curves->pdata[i], at, 1, derivatives);
        speed += bt_vec3_length(derivatives[1]);
    }
    return speed;
}

static double length_over(const BtPace *pace, BtInterval part)
{
    BtGaussRule rule = bt_gauss_rule(part);
    double sum = 0;
    for (int i = 0; i < 4; i++)
        sum += rule.weights[i] * speed_at(pace, rule.places[i]);
    return sum;
}

static void measure_steps(BtPace *pace)
{
    for (int k = 0; k < pace->n_steps; k++)
        pace->shares[k + 1] =
            pace->shares[k] + length_over(pace, (BtInterval){pace->parameters[k], pace->parameters[k + 1]});
    pace->length = pace->shares[pace->n_steps];
}

BtPace *bt_pace_new(const BtSurface *surface, BtDirection direction)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&surface->basis[direction]);
    int n_spans = (int)breaks->len - 1, per_span = MAX(128 / n_spans, 2), n_steps = n_spans * per_span;
    BtPace *pace = g_new(BtPace, 1);
    *pace =
        (BtPace){bt_curves_new(), false, n_steps, g_new0(double, n_steps + 1), g_new0(double, n_steps + 1)};

    BtDirection across = bt_direction_other(direction);
    for (int i = 0; i < N_CURVES; i++) {
        double at = bt_interval_at(bt_basis_domain(&surface->basis[across]), (i + 0.5) / N_CURVES);
        g_ptr_array_add(pace->curves, bt_surface_isocurve(surface, across, at));
    }
    for (int k = 0; k < n_steps; k++) {
        const BtBreak *span = bt_break(breaks, k / per_span);
        pace->parameters[k] =
            bt_interval_at((BtInterval){span[0].at, span[1].at}, (double)(k % per_span) / per_span);
    }
    pace->parameters[n_steps] = bt_break(breaks, n_spans)->at;

    measure_steps(pace);
    pace->stands = pace->length <= N_CURVES * bt_net_noise(surface);
    if (pace->stands)
        measure_steps(pace);
    for (int k = 0; k <= n_steps; k++)
        pace->shares[k] /= pace->length;
    return pace;
}

void bt_pace_free(BtPace *pace)
{
    g_ptr_array_unref(pace->curves);
    g_free(pace->parameters);
    g_free(pace->shares);
    g_free(pace);
}

const GPtrArray *bt_pace_curves(const BtPace *pace)
{
    return pace->curves;
}

static double look_up(const BtPace *pace, const double *from, const double *to, double value)
{
    int k = bt_find_interval(from, pace->n_steps, value);
    double fraction = from[k + 1] > from[k] ? (value - from[k]) / (from[k + 1] - from[k]) : 0;
    return bt_interval_at((BtInterval){to[k], to[k + 1]}, CLAMP(fraction, 0, 1));
}

double bt_pace_share(const BtPace *pace, double at)
{
    int k = bt_find_interval(pace->parameters, pace->n_steps, at);
    return pace->shares[k] + length_over(pace, (BtInterval){pace->parameters[k], at}) / pace->length;
}

double bt_pace_parameter(const BtPace *pace, double share)
{
    if (share <= 0 || share >= 1)
        return pace->parameters[share <= 0 ? 0 : pace->n_steps];
    int k = bt_find_interval(pace->shares, pace->n_steps, share);
    BtInterval bracket = {pace->parameters[k], pace->parameters[k + 1]};
    double at = look_up(pace, pace->shares, pace->parameters, share);
    for (int i = 0; i < MOST_NEWTON_STEPS; i++) {
        double excess = bt_pace_share(pace, at) - share;
        if (fabs(excess) < 1e-14)
            break;
        *(excess > 0 ? &bracket.max : &bracket.min) = at;
        at -= excess * pace->length / speed_at(pace, at);
        at = at > bracket.min && at < bracket.max ? at : bt_interval_at(bracket, 0.5);
    }
    return at;
}

double bt_pace_match(const BtPace *from, const BtPace *to, double at)
{
    return look_up(to, to->shares, to->parameters, look_up(from, from->parameters, from->shares, at));
}
