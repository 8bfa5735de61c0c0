#include "geom/extend.h"

#include "geom/chain.h"
#include "geom/closure.h"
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

static bool has_sound_weights(const BtSurface *net, double least)
{
    for (int i = 0; net->weights && i < bt_surface_n_points(net); i++)
        if (!(net->weights[i] > least))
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
    BtSurface strip = bt_curve_as_strip(more);
    return has_sound_weights(&strip, least) ? bt_curve_length(more) : INFINITY;
}

/* Where the last span is longer by `length`; NAN if it turns back at the end, or does not reach that far. */
static double continued_end(const BtCurve *curve, double length, BtVec3 tangent)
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
        return NAN;
    g_autoptr(BtCurve) more = continuation(curve, bracket.max);
    return bt_vec3_dot(bt_curve_tangent(more, end), tangent) > 0 ? bracket.max : NAN;
}

/* NULL if `end` is NAN, or its weights give out before there. */
static BtSurface *net_continued(const BtSurface *net, BtDirection direction, double end)
{
    if (isnan(end))
        return NULL;
    g_autoptr(GArray) breaks = bt_basis_breaks(&net->basis[direction]);
    bt_break(breaks, breaks->len - 1)->at = end;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(net->basis[direction].degree, false, breaks);
    g_autoptr(BtSurface) longer = bt_surface_rebase(net, direction, &basis);
    return has_sound_weights(longer, 0) ? g_steal_pointer(&longer) : NULL;
}

static BtCurve *continued(const BtCurve *curve, double length, BtVec3 tangent)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) longer = net_continued(&strip, BT_U, continued_end(curve, length, tangent));
    g_autoptr(BtCurve) untidy = longer ? bt_curve_from_strip(longer) : NULL;
    return untidy ? bt_curve_tidy(untidy) : NULL;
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

/* How the weight of a clamped row changes over its last leg, as a part of the last one. */
static double last_weight_step(const BtCurve *row)
{
    return row->weights ? 1 - row->weights[row->basis.count - 2] / row->weights[row->basis.count - 1] : 0;
}

/* Runs on for `legs` times its last leg, in homogeneous space, less `common` of the weight's step. So rows
 * with weights in proportion keep them, and together the rows follow the surface's tangents. */
static BtCurve *row_run_on(const BtCurve *row, const BtBasis *basis, double legs, double common)
{
    int last = row->basis.count - 1;
    g_autofree BtVec3 *points = g_new0(BtVec3, basis->count);
    g_autofree double *weights = g_new0(double, basis->count);
    double step = last_weight_step(row);
    BtVec3 leg = bt_vec3_scale(bt_vec3_sub(row->points[last], row->points[last - 1]), 1 - step);
    for (int i = 0; i < basis->count; i++) {
        double run = legs * MAX(i - last, 0) / basis->degree, growth = 1 + run * (step - common);
        points[i] = bt_vec3_add_scaled(row->points[MIN(i, last)], leg, run / growth);
        weights[i] = bt_curve_weight(row, MIN(i, last)) * growth;
    }
    return bt_curve_new(basis, points, weights);
}

/* Both are clamped. NULL if the middle stands still at its end, or the weights give out. */
static BtSurface *run_on_straight(const BtSurface *surface, BtDirection direction, const BtCurve *middle,
                                  double length)
{
    const BtBasis *old = &middle->basis;
    double common = last_weight_step(middle), end = bt_basis_domain(old).max;
    double leg =
        (1 - common) * bt_vec3_distance(middle->points[old->count - 1], middle->points[old->count - 2]);
    if (leg <= 100 * bt_curve_noise(middle))
        return NULL;
    g_autoptr(GArray) breaks = bt_basis_breaks(old);
    bt_breaks_add(breaks, end + length / leg * (end - old->knots[old->count - 1]) / old->degree, 1);
    if (bt_basis_snap(old, bt_break(breaks, breaks->len - 1)->at) == end)
        return NULL;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree, false, breaks);
    g_autoptr(GPtrArray) rows = bt_curves_new();
    for (int across = 0; across < surface->basis[bt_direction_other(direction)].count; across++) {
        g_autoptr(BtCurve) row = bt_net_row(surface, direction, across);
        g_ptr_array_add(rows, row_run_on(row, &basis, length / leg, common));
    }
    g_autoptr(BtSurface) longer = bt_net_with_rows(surface, direction, rows);
    return has_sound_weights(longer, 0) ? g_steal_pointer(&longer) : NULL;
}

static BtSurface *extend_last_edge(const BtSurface *surface, BtDirection direction, double length,
                                   bool straight)
{
    BtDirection across = bt_direction_other(direction);
    BtInterval domain = bt_basis_domain(&surface->basis[direction]);
    g_autoptr(BtSurface) clamped = bt_surface_part(surface, direction, domain);
    g_autoptr(BtCurve) middle =
        bt_surface_isocurve(clamped, across, bt_interval_at(bt_basis_domain(&surface->basis[across]), 0.5));
    if (straight)
        return run_on_straight(clamped, direction, middle, length);
    return net_continued(clamped, direction,
                         continued_end(middle, length, bt_curve_tangent(middle, domain.max)));
}

static BtSurface *extend_first_edge(const BtSurface *surface, BtDirection direction, double length,
                                    bool straight)
{
    g_autoptr(BtSurface) reversed = bt_surface_reverse(surface, direction);
    g_autoptr(BtSurface) longer = extend_last_edge(reversed, direction, length, straight);
    if (!longer)
        return NULL;
    g_autoptr(BtSurface) forward = bt_surface_reverse(longer, direction);
    double end = bt_basis_domain(&surface->basis[direction]).max;
    BtBasis bases[2] = {forward->basis[BT_U], forward->basis[BT_V]};
    g_auto(BtNewBasis) shifted = bt_basis_over(
        &bases[direction], (BtInterval){end - bt_interval_width(bt_basis_domain(&bases[direction])), end});
    bases[direction] = shifted;
    return bt_surface_new(bases, forward->points, forward->weights);
}

static bool check_edge(const BtSurface *surface, BtEdge edge, BtExtension kind, GError **error)
{
    g_autoptr(BtCurve) border = bt_surface_edge(surface, edge);
    if (bt_box_size(border->hull) <= 100 * bt_net_noise(surface))
        return bt_fail(error, _("that edge is a single point; extend another"));
    if (bt_surface_is_closed(surface, bt_edge_fixed(edge)))
        return bt_fail(error, _("it is closed in that direction, so it has no edge there to extend"));
    return kind != BT_EXTENSION_ARC ||
           bt_fail(error, _("only a curve can go on along an arc; extend a surface smoothly or straight"));
}

BtSurface *bt_surface_extend(const BtSurface *surface, BtEdge edge, double length, BtExtension kind,
                             GError **error)
{
    if (!check_edge(surface, edge, kind, error))
        return NULL;
    BtSurface *longer = (bt_edge_is_last(edge) ? extend_last_edge : extend_first_edge)(
        surface, bt_edge_fixed(edge), length, kind == BT_EXTENSION_STRAIGHT);
    if (!longer)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("it cannot go on like that so far; try another length or shape"));
    return longer;
}
