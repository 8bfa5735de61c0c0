#include "geom/extend.h"

#include "geom/chain.h"
#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/measure.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/tidy.h"

#include <glib/gi18n-lib.h>

/* A continued weight below this part of the last one sends its point far away. */
#define LIGHTEST 0.2

static bool has_sound_weights(const BtCurve *curve, double least)
{
    for (int i = 0; curve->weights && i < curve->basis.count; i++)
        if (!(curve->weights[i] > least))
            return false;
    return true;
}

/* The last span, continued from the end of the domain to `to`. */
static BtCurve *continuation(const BtCurve *curve, double to)
{
    g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    bt_breaks_add(breaks, bt_basis_domain(&curve->basis).max, 1);
    bt_breaks_add(breaks, to, 1);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(curve->basis.degree, false, breaks);
    return bt_curve_rebase(curve, &basis);
}

static double continued_length(const BtCurve *curve, double to)
{
    g_autoptr(BtCurve) more = continuation(curve, to);
    double least = more->weights ? LIGHTEST * more->weights[0] : 0;
    return has_sound_weights(more, least) ? bt_curve_length(more) : INFINITY;
}

/* NULL if the last span turns back at the end, or does not reach that far. */
static BtCurve *continued(const BtCurve *curve, double length, BtVec3 tangent)
{
    double end = bt_basis_domain(&curve->basis).max;
    double step =
        bt_interval_width(bt_basis_span_interval(&curve->basis, bt_basis_find_span(&curve->basis, end)));
    BtInterval bracket = {end, end + step};
    for (int i = 0; i < 40 && continued_length(curve, bracket.max) < length; i++)
        bracket = (BtInterval){bracket.max, end + 2 * (bracket.max - end)};
    for (int i = 0; i < 60; i++) {
        double middle = bt_interval_at(bracket, 0.5);
        *(middle <= end || continued_length(curve, middle) < length ? &bracket.min : &bracket.max) = middle;
    }
    if (!(fabs(continued_length(curve, bracket.max) - length) <= 1e-9 * length + bt_curve_noise(curve)))
        return NULL;
    g_autoptr(BtCurve) more = continuation(curve, bracket.max);
    if (bt_vec3_dot(bt_curve_tangent(more, end), tangent) <= 0)
        return NULL;

    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    bt_break(breaks, breaks->len - 1)->at = bracket.max;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(curve->basis.degree, false, breaks);
    g_autoptr(BtCurve) longer = bt_curve_rebase(curve, &basis);
    return has_sound_weights(longer, 0) ? bt_curve_tidy(longer) : NULL;
}

static BtCurve *extend_end(const BtCurve *curve, double length, BtExtension kind, GError **error)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    BtVec3 tangent, at_start, d[3];
    bt_curve_directions(curve, domain.max, &tangent, &at_start);
    if (bt_vec3_length(tangent) == 0) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("the curve has no length"));
        return NULL;
    }
    BtCurve *smooth = kind == BT_EXTENSION_SMOOTH ? continued(curve, length, tangent) : NULL;
    if (smooth)
        return smooth;

    bt_curve_derivatives(curve, domain.max, 2, d);
    double speed = bt_vec3_length(d[1]), usual_speed = bt_box_size(curve->hull) / bt_interval_width(domain);
    bool stands = speed < 1e-6 * usual_speed;
    double curvature = kind == BT_EXTENSION_STRAIGHT || stands ? 0 : bt_curve_curvature(curve, domain.max);
    if (length * curvature > 2 * G_PI) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("the arc would go more than once round; make it shorter"));
        return NULL;
    }
    BtVec3 out =
        bt_vec3_scale(bt_vec3_unit(bt_vec3_cross(tangent, bt_vec3_cross(tangent, d[2]))), 1 / curvature);
    g_autoptr(BtCurve) piece =
        length * curvature < BT_SMOOTH_ANGLE
            ? bt_curve_new_polyline((BtVec3[]){d[0], bt_vec3_add_scaled(d[0], tangent, length)}, 2)
            : bt_curve_new_arc(bt_vec3_sub(d[0], out), out, bt_vec3_scale(tangent, 1 / curvature), 0,
                               bt_degrees(length * curvature));
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    g_ptr_array_add(pieces, bt_curve_ref(curve));
    g_ptr_array_add(pieces, bt_curve_over(piece, (BtInterval){0, length / (stands ? usual_speed : speed)}));
    return bt_curves_chain(pieces, false);
}

BtCurve *bt_curve_extend(const BtCurve *curve, bool at_start, double length, BtExtension kind, GError **error)
{
    if (!at_start)
        return extend_end(curve, length, kind, error);
    g_autoptr(BtCurve) reversed = bt_curve_reverse(curve);
    g_autoptr(BtCurve) longer = extend_end(reversed, length, kind, error);
    if (!longer)
        return NULL;
    g_autoptr(BtCurve) forward = bt_curve_reverse(longer);
    double end = bt_basis_domain(&curve->basis).max;
    return bt_curve_over(forward,
                         (BtInterval){end - bt_interval_width(bt_basis_domain(&forward->basis)), end});
}
