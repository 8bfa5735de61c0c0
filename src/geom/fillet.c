#include "geom/fillet.h"

#include "geom/chain.h"
#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/rebase.h"
#include "geom/tidy.h"

#include <glib/gi18n-lib.h>

/* The stretch from one corner or end to the next. */
typedef struct {
    BtCurve *curve;
    BtInterval kept;
    bool ends_in_chosen_corner;
    BtCurve *arc; /* that follows it, or NULL */
} Side;

static void side_clear(Side *side)
{
    bt_curve_unref(side->curve);
    g_clear_pointer(&side->arc, bt_curve_unref);
}

/* By break, whether it is chosen. The two ends are one. */
static bool *flag_chosen(const BtBasis *basis, const GArray *breaks, const GArray *chosen)
{
    g_autofree bool *starts = g_new0(bool, bt_basis_n_knots(basis)); /* by span */
    BtInterval domain = bt_basis_domain(basis);
    for (guint i = 0; chosen && i < chosen->len; i++) {
        double at = g_array_index(chosen, double, i);
        at = at == domain.max ? domain.min : at;
        int span = bt_basis_find_span(basis, at);
        starts[span] |= basis->knots[span] == at;
    }
    bool *flags = g_new0(bool, breaks->len);
    for (guint k = 1; k < breaks->len; k++)
        flags[k] = !chosen || starts[bt_basis_find_span(basis, bt_break(breaks, k % (breaks->len - 1))->at)];
    return flags;
}

static GArray *list_sides(const BtCurve *curve, const GArray *chosen)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    g_autofree bool *is_chosen = flag_chosen(&curve->basis, breaks, chosen);
    GArray *sides = g_array_new(FALSE, FALSE, sizeof(Side));
    g_array_set_clear_func(sides, (GDestroyNotify)side_clear);
    double start = bt_break(breaks, 0)->at;
    for (guint k = 1; k < breaks->len; k++) {
        BtInterval part = {start, bt_break(breaks, k)->at};
        bool is_last = k + 1 == breaks->len;
        bool is_corner =
            (!is_last || bt_curve_is_closed(curve)) && bt_curve_turn(curve, part.max) > BT_LEAST_CORNER;
        if (!is_corner && !is_last)
            continue;
        Side side = {bt_curve_part(curve, part), part, is_corner && is_chosen[k]};
        start = part.max;
        if (bt_box_size(side.curve->hull) > bt_curve_noise(curve)) {
            g_array_append_val(sides, side);
            continue;
        }
        /* A repeated point makes two corners of one. */
        if (sides->len > 0)
            g_array_index(sides, Side, sides->len - 1).ends_in_chosen_corner |= side.ends_in_chosen_corner;
        side_clear(&side);
    }
    return sides;
}

/* Going from one parameter toward the other, where the curve first is `distance` from where it began. */
static double reach_out(const BtCurve *curve, BtInterval way, double distance)
{
    BtVec3 corner = bt_curve_point(curve, way.min);
    BtInterval bracket = way;
    int steps = 4 * curve->basis.count;
    for (int i = 1; i <= steps; i++) {
        bracket =
            (BtInterval){bt_interval_at(way, (i - 1.0) / steps), bt_interval_at(way, (double)i / steps)};
        if (bt_vec3_distance(bt_curve_point(curve, bracket.max), corner) >= distance)
            break;
    }
    for (int i = 0; i < 54; i++) {
        double middle = bt_interval_at(bracket, 0.5);
        *(bt_vec3_distance(bt_curve_point(curve, middle), corner) < distance ? &bracket.min : &bracket.max) =
            middle;
    }
    return bracket.max;
}

/* Newton's method for the place where the two sides' offsets meet, which is the arc's centre. Returns from
 * one offset to the other. */
static BtVec3 find_touches(const BtCurve *sides[2], BtVec3 normal, double radius, double at[2])
{
    BtVec3 gap = {0};
    for (int step = 0; step < 60; step++) {
        gap = bt_vec3_sub(bt_curve_beside(sides[1], at[1], normal, radius),
                          bt_curve_beside(sides[0], at[0], normal, radius));
        BtVec3 slopes[2];
        for (int k = 0; k < 2; k++) {
            BtVec3 d[2];
            bt_curve_derivatives(sides[k], at[k], 1, d);
            slopes[k] = bt_vec3_scale(d[1], 1 - radius * bt_curve_signed_curvature(sides[k], at[k], normal));
        }
        double area = bt_vec3_dot(bt_vec3_cross(slopes[0], slopes[1]), normal);
        if (bt_vec3_length(gap) <= 1e-14 * radius || area == 0)
            break;
        for (int k = 0; k < 2; k++) {
            const BtBasis *basis = &sides[k]->basis;
            double move = bt_vec3_dot(bt_vec3_cross(gap, slopes[1 - k]), normal) / area;
            double leash = bt_interval_width(bt_basis_domain(basis)) / basis->count;
            at[k] = bt_basis_confine(basis, at[k] + CLAMP(move, -leash, leash));
        }
    }
    return gap;
}

static char *place_text(BtVec3 point)
{
    return g_strdup_printf("(%s, %s, %s)", bt_number_rounded(point.x, 6).text,
                           bt_number_rounded(point.y, 6).text, bt_number_rounded(point.z, 6).text);
}

static bool lacks_room(BtVec3 corner, GError **error)
{
    g_autofree char *place = place_text(corner);
    return bt_fail(error, _("there is no room for this radius at the corner %s; make it smaller"), place);
}

static bool round_corner(Side *before, Side *after, double radius, double noise, GError **error)
{
    const BtCurve *sides[2] = {before->curve, after->curve};
    BtInterval in = bt_basis_domain(&sides[0]->basis), out = bt_basis_domain(&sides[1]->basis);
    BtVec3 corner = bt_curve_end(sides[0]), arriving, leaving, other;
    bt_curve_directions(sides[0], in.max, &arriving, &other);
    bt_curve_directions(sides[1], out.min, &other, &leaving);
    double turn = bt_angle_between(arriving, leaving), tolerance = 1e-9 * radius + noise;
    BtVec3 normal = bt_vec3_unit(bt_vec3_cross(arriving, leaving));
    if (turn > G_PI - BT_LEAST_CORNER)
        return lacks_room(corner, error);

    double at[2] = {reach_out(sides[0], (BtInterval){in.max, in.min}, radius * tan(turn / 2)),
                    reach_out(sides[1], out, radius * tan(turn / 2))};
    BtVec3 gap = find_touches(sides, normal, radius, at);
    if (!(bt_vec3_length(bt_vec3_cross(gap, normal)) <= tolerance))
        return lacks_room(corner, error);
    if (bt_vec3_length(gap) > 1000 * tolerance) {
        g_autofree char *place = place_text(corner);
        return bt_fail(error, _("the sides of the corner %s do not lie in one plane, so no arc touches both"),
                       place);
    }
    BtVec3 center = bt_curve_beside(sides[0], at[0], normal, radius);
    BtVec3 x = bt_vec3_sub(bt_curve_point(sides[0], at[0]), center), y = bt_vec3_cross(normal, x);
    BtVec3 end = bt_vec3_sub(bt_curve_point(sides[1], at[1]), center);
    double sweep = bt_number_tidy(bt_degrees(atan2(bt_vec3_dot(end, y), bt_vec3_dot(end, x))), 360);
    g_autoptr(BtCurve) arc = bt_curve_new_arc(center, x, y, 0, sweep > 0 ? sweep : sweep + 360);
    before->arc = bt_curve_over(arc, (BtInterval){0, (in.max - at[0]) + (at[1] - out.min)});
    before->kept.max = at[0];
    after->kept.min = at[1];
    return true;
}

/* Arcs may use up a side between them, but not overlap. */
static bool add_side(GPtrArray *pieces, const Side *side, double noise, GError **error)
{
    BtVec3 start = bt_curve_point(side->curve, side->kept.min);
    bool used_up =
        bt_vec3_distance(start, bt_curve_point(side->curve, side->kept.max)) <= noise &&
        bt_vec3_distance(start, bt_curve_point(side->curve, bt_interval_at(side->kept, 0.5))) <= noise;
    if (!used_up && side->kept.min >= side->kept.max)
        return lacks_room(bt_curve_end(side->curve), error);
    if (!used_up)
        g_ptr_array_add(
            pieces,
            bt_curve_part(side->curve, (BtInterval){bt_basis_snap(&side->curve->basis, side->kept.min),
                                                    bt_basis_snap(&side->curve->basis, side->kept.max)}));
    if (side->arc)
        g_ptr_array_add(pieces, bt_curve_ref(side->arc));
    return true;
}

BtCurve *bt_curve_round_corners(const BtCurve *curve, double radius, const GArray *chosen, GError **error)
{
    g_autoptr(GArray) sides = list_sides(curve, chosen);
    double noise = bt_curve_noise(curve);
    bool any = false;
    for (guint i = 0; i < sides->len; i++) {
        Side *side = &g_array_index(sides, Side, i),
             *next = &g_array_index(sides, Side, (i + 1) % sides->len);
        any |= side->ends_in_chosen_corner;
        if (side->ends_in_chosen_corner && !round_corner(side, next, radius, noise, error))
            return NULL;
    }
    if (!any) {
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID,
                            chosen ? _("none of these points is a corner") : _("it has no corners"));
        return NULL;
    }
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    for (guint i = 0; i < sides->len; i++)
        if (!add_side(pieces, &g_array_index(sides, Side, i), noise, error))
            return NULL;
    g_autoptr(BtCurve) chain = bt_curves_chain(pieces, bt_curve_is_closed(curve));
    g_autoptr(BtCurve) rounded = bt_curve_over(chain, bt_basis_domain(&curve->basis));
    return bt_curve_tidy(rounded);
}
