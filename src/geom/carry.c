#include "geom/carry.h"

#include "geom/compatible.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/interpolate.h"
#include "geom/knots.h"
#include "geom/outward.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

#define USUAL_TOLERANCE 1e-4
#define CHECKS_PER_SPAN 6
/* The error may peak a little higher between checks. */
#define PEAK_MARGIN 1.15
#define MOST_ROUNDS 20
#define MOST_ADDED_SPANS 20000

typedef struct {
    BtCurve *columns[4];
} Fit;

static void fit_clear(Fit *fit)
{
    for (int c = 0; c < 4; c++)
        g_clear_pointer(&fit->columns[c], bt_curve_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fit, fit_clear)

/* `guide` is the motion's own, refined. */
static Fit fit_motion(const BtMotion *motion, const BtCurve *guide)
{
    int count = guide->basis.count;
    g_autofree double *sites = bt_basis_sites(&guide->basis);
    g_autofree BtVec3 *values = g_new0(BtVec3, 4 * (size_t)count);
    for (int i = 0; i < count; i++) {
        BtAffine map = motion->at(motion, sites[i]);
        for (int c = 0; c < 4; c++)
            values[c * count + i] = bt_affine_column(&map, c);
    }
    Fit fit;
    for (int c = 0; c < 4; c++)
        fit.columns[c] = bt_curve_with_values(&guide->basis, guide->weights, sites, &values[c * count]);
    return fit;
}

/* The farthest that a point of `box` strays within the span. */
static double span_error(const Fit *fit, const BtMotion *motion, BtBox box, BtInterval span)
{
    double worst = 0;
    for (int i = 0; i < CHECKS_PER_SPAN; i++) {
        double t = bt_interval_at(span, (double)i / CHECKS_PER_SPAN);
        BtAffine exact = motion->at(motion, t);
        BtVec3 off[4];
        for (int c = 0; c < 4; c++)
            off[c] = bt_vec3_sub(bt_curve_point(fit->columns[c], t), bt_affine_column(&exact, c));
        BtAffine error = bt_affine_from_frame(off[3], off[0], off[1], off[2]);
        for (int corner = 0; corner < 8; corner++) {
            double stray = bt_vec3_length(bt_affine_point(&error, bt_box_corner(box, corner)));
            worst = isnan(stray) ? INFINITY : fmax(worst, stray);
        }
    }
    return PEAK_MARGIN * worst;
}

/* The fit's breaks, and more in the spans that stray too far. */
static GArray *finer_breaks(const Fit *fit, const BtMotion *motion, BtBox box, double tolerance,
                            double *worst)
{
    const BtBasis *basis = &fit->columns[0]->basis;
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    GArray *finer = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    *worst = 0;
    for (guint k = 0; k + 1 < breaks->len; k++) {
        BtInterval span = {bt_break(breaks, k)->at, bt_break(breaks, k + 1)->at};
        double error = span_error(fit, motion, box, span);
        double needed = ceil(pow(error / tolerance, 1.0 / (basis->degree + 1)));
        int pieces = error > tolerance && bt_interval_width(span) > 1e-9 ? (int)CLAMP(needed, 2, 4) : 1;
        *worst = fmax(*worst, error);
        g_array_append_vals(finer, bt_break(breaks, k), 1);
        for (int i = 1; i < pieces; i++)
            bt_breaks_add(finer, bt_interval_at(span, (double)i / pieces), 1);
    }
    return g_array_append_vals(finer, bt_break(breaks, breaks->len - 1), 1);
}

static BtCurve *with_breaks(const BtCurve *curve, const GArray *breaks)
{
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(curve->basis.degree, curve->basis.periodic, breaks);
    return bt_curve_rebase(curve, &basis);
}

/* At least cubic, and one order less smooth at each knot; where it has a corner, not smooth at all. */
static BtCurve *loosened(const BtCurve *guide)
{
    g_autoptr(BtCurve) raised = bt_curve_raise_degree(guide, MAX(guide->basis.degree, 3));
    g_autoptr(GArray) breaks = bt_basis_breaks(&raised->basis);
    for (guint k = 0; k < breaks->len; k++) {
        BtBreak *knot = bt_break(breaks, k);
        bool corner = bt_curve_turn(raised, knot->at) > BT_SMOOTH_ANGLE;
        knot->times = corner ? raised->basis.degree : MIN(knot->times + 1, raised->basis.degree);
    }
    return with_breaks(raised, breaks);
}

static BtSurface *make_net(const BtCurve *profile, const Fit *fit)
{
    const BtCurve *path = fit->columns[3];
    int rows = profile->basis.count, length = path->basis.count;
    g_autofree BtVec3 *points = g_new0(BtVec3, (size_t)rows * length);
    g_autofree double *weights = g_new0(double, (size_t)rows *length);
    for (int j = 0; j < length; j++) {
        BtAffine map = bt_affine_from_frame(path->points[j], fit->columns[0]->points[j],
                                            fit->columns[1]->points[j], fit->columns[2]->points[j]);
        for (int i = 0; i < rows; i++) {
            points[i * length + j] = bt_affine_point(&map, profile->points[i]);
            weights[i * length + j] = bt_curve_weight(profile, i) * bt_curve_weight(path, j);
        }
    }
    return bt_surface_new((BtBasis[]){profile->basis, path->basis}, points, weights);
}

BtSurface *bt_surface_carry(const BtCurve *profile, const BtAffine *drawn_in, const BtMotion *motion,
                            double tolerance, double *deviation, GError **error)
{
    BtAffine into_own;
    if (!bt_affine_invert(drawn_in, &into_own))
        return bt_no_surface(error, _("its profile must lie across its rails, where they are apart"));
    g_autoptr(BtCurve) own = bt_curve_transform(profile, &into_own);
    tolerance = tolerance > 0 ? tolerance : USUAL_TOLERANCE * bt_curve_reach(profile);
    double exact = 4 * (bt_curve_noise(motion->guide) + bt_curve_noise(profile));
    double most = fmin((double)BT_MAX_BUILT_POINTS / profile->basis.count,
                       4.0 * motion->guide->basis.count + MOST_ADDED_SPANS);
    g_autoptr(BtCurve) guide = bt_curve_ref(motion->guide);
    for (int round = 0; round < MOST_ROUNDS && guide->basis.count <= most; round++) {
        g_auto(Fit) fit = fit_motion(motion, guide);
        double worst = 0, allowed = round == 0 ? exact : fmax(tolerance, exact);
        g_autoptr(GArray) breaks = finer_breaks(&fit, motion, own->hull, allowed, &worst);
        if (worst <= allowed) {
            *deviation = worst > exact ? worst : 0;
            g_autoptr(BtSurface) surface = make_net(own, &fit);
            return bt_surface_finish(surface, _("its profile runs along its way, so it covers no area"),
                                     error);
        }
        g_autoptr(BtCurve) coarser = guide;
        guide = round == 0 ? loosened(coarser) : with_breaks(coarser, breaks);
    }
    if ((gint64)guide->basis.count * profile->basis.count > BT_MAX_BUILT_POINTS) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("it would have more than %d control points; rebuild its profile with fewer"),
                    BT_MAX_BUILT_POINTS);
        return NULL;
    }
    return bt_no_surface(
        error, _("it cannot follow a rail within its tolerance; ease the sharpest bend, or allow more"));
}
