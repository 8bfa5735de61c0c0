#include "geom/align.h"

#include "geom/chain.h"
#include "geom/compatible.h"
#include "geom/corners.h"
#include "geom/estimates.h"
#include "geom/knots.h"
#include "geom/rebase.h"

#define STEPS 96
/* In radians. A slighter kink is not worth matching. */
#define CORNER 0.02
/* How far round a curve its seam may stray from the best place, to be at a corner or at a knot. */
#define TO_CORNER (1.0 / 6)
#define TO_KNOT (1.0 / 48)
/* Scores that differ by less than this part are a tie, which the curve as drawn wins. */
#define TIE 1e-7

static const BtInterval unit = {0, 1};

/* Evenly spaced in the parameter, and measured from their mean. */
typedef struct {
    BtVec3 points[STEPS];
} Outline;

static Outline outline_of(const BtCurve *curve)
{
    Outline outline;
    BtVec3 sum = {0};
    for (int i = 0; i < STEPS; i++) {
        double t = bt_interval_at(bt_basis_domain(&curve->basis), (i + 0.5) / STEPS);
        outline.points[i] = bt_vec3_sub(bt_curve_point(curve, t), curve->points[0]);
        sum = bt_vec3_add(sum, outline.points[i]);
    }
    for (int i = 0; i < STEPS; i++)
        outline.points[i] = bt_vec3_add_scaled(outline.points[i], sum, -1.0 / STEPS);
    return outline;
}

/* From −1 to 1: how well point i of `a` goes with point first + i·step of `b`. */
static double likeness(const Outline *a, const Outline *b, int first, int step)
{
    double sum = 0, of_a = 0, of_b = 0;
    for (int i = 0; i < STEPS; i++) {
        sum += bt_vec3_dot(a->points[i], b->points[(first + i * step + STEPS) % STEPS]);
        of_a += bt_vec3_dot(a->points[i], a->points[i]);
        of_b += bt_vec3_dot(b->points[i], b->points[i]);
    }
    return sum == 0 ? 0 : sum / (sqrt(of_a) * sqrt(of_b));
}

/* Zero unless the curve is closed round some area. */
static BtVec3 ring_normal(const BtCurve *curve, BtVec3 *center)
{
    BtVec3 area = bt_curve_area_vector(curve, center);
    bool is_ring = bt_curve_is_closed(curve) && bt_vec3_length(area) > 1e-6 * pow(bt_curve_reach(curve), 2);
    return is_ring ? bt_vec3_unit(area) : bt_vec3(0, 0, 0);
}

/* Whether the curve is a whole circle, which can be turned in itself. */
static bool find_circle(const BtCurve *curve, BtVec3 *center, BtVec3 *normal)
{
    if (!curve->weights)
        return false;
    BtInterval domain = bt_basis_domain(&curve->basis);
    BtVec3 start = bt_curve_start(curve);
    BtVec3 a = bt_vec3_sub(bt_curve_point(curve, bt_interval_at(domain, 0.25)), start);
    BtVec3 b = bt_vec3_sub(bt_curve_point(curve, bt_interval_at(domain, 0.5)), start),
           up = bt_vec3_cross(a, b);
    BtVec3 across = bt_vec3_add_scaled(bt_vec3_scale(b, bt_vec3_dot(a, a)), a, -bt_vec3_dot(b, b));
    BtVec3 spoke = bt_vec3_scale(bt_vec3_cross(across, up), 0.5 / bt_vec3_dot(up, up));
    double radius = bt_vec3_length(spoke), noise = bt_curve_noise(curve);
    *center = bt_vec3_add(start, spoke);
    *normal = bt_vec3_unit(up);
    g_autoptr(GArray) samples = bt_basis_samples(&curve->basis, 32);
    for (guint i = 0; i < samples->len; i++) {
        BtVec3 away = bt_vec3_sub(bt_curve_point(curve, g_array_index(samples, double, i)), *center);
        if (!(fabs(bt_vec3_length(away) - radius) <= noise && fabs(bt_vec3_dot(away, *normal)) <= noise))
            return false;
    }
    BtVec3 middle;
    return bt_vec3_length(bt_curve_area_vector(curve, &middle)) > 3 * radius * radius;
}

/* Turns a circle in itself, so that the spokes `from` point as nearly as they can along the spokes `to`. */
static BtCurve *turn_circle(const BtCurve *circle, BtVec3 center, BtVec3 normal, const BtVec3 *from,
                            const BtVec3 *to, int count)
{
    double sine = 0, cosine = 0;
    for (int i = 0; i < count; i++) {
        sine += bt_vec3_dot(bt_vec3_cross(from[i], to[i]), normal);
        cosine += bt_vec3_dot(from[i], to[i]);
    }
    double degrees = bt_degrees(atan2(sine, cosine)), quarters = 90 * round(degrees / 90);
    BtAffine turn = bt_affine_rotation(center, normal, fabs(degrees - quarters) < 1e-9 ? quarters : degrees);
    return bt_curve_transform(circle, &turn);
}

BtAffine bt_affine_tilt(BtVec3 origin, BtVec3 from, BtVec3 to)
{
    BtVec3 hinge = bt_vec3_cross(bt_vec3_unit(from), bt_vec3_unit(to));
    return bt_vec3_length(hinge) > 1e-12
               ? bt_affine_rotation(origin, hinge, bt_degrees(bt_angle_between(from, to)))
               : bt_affine_identity();
}

BtCurve *bt_curve_start_at(const BtCurve *curve, double at)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    double knot = bt_basis_nearest_knot(&curve->basis, at);
    at = fabs(at - knot) < 1e-7 * bt_interval_width(domain) ? knot : at;
    g_autoptr(BtCurve) moved = NULL;
    BtVec3 center, normal;
    if (at <= domain.min || at >= domain.max) {
        moved = bt_curve_ref(curve);
    } else if (find_circle(curve, &center, &normal)) {
        BtVec3 from = bt_vec3_sub(bt_curve_start(curve), center);
        BtVec3 to = bt_vec3_sub(bt_curve_point(curve, at), center);
        moved = turn_circle(curve, center, normal, &from, &to, 1);
    } else if (curve->basis.periodic) {
        moved = bt_curve_move_seam(curve, at);
    } else {
        g_autoptr(GArray) cut = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(double)), at);
        g_autoptr(GPtrArray) parts = bt_curve_split(curve, cut);
        moved = bt_curve_ref(parts->pdata[0]);
    }
    return bt_curve_over(moved, unit);
}

/* The BtBreaks at which the curve has a corner, with both ends. */
static GArray *corners_of(const BtCurve *curve)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    for (guint k = 0; k < breaks->len; k++) {
        const BtBreak *knot = bt_break(breaks, k);
        if (k == 0 || k + 1 == breaks->len ||
            (knot->times == curve->basis.degree && bt_curve_turn(curve, knot->at) > CORNER))
            g_array_append_vals(corners, knot, 1);
    }
    return corners;
}

/* The nearest place within `reach` of `at` that is a corner, or else any knot; −1 if there is none. */
static double knot_near(const BtCurve *curve, double at, double reach, bool corner)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    double nearest = -1;
    for (guint k = 0; k + 1 < breaks->len; k++) {
        double knot = bt_break(breaks, k)->at, away = fabs(remainder(knot - at, 1));
        if (away < reach - TIE && (!corner || bt_curve_turn(curve, knot) > CORNER)) {
            nearest = knot;
            reach = away;
        }
    }
    return nearest;
}

static double best_seam(const BtCurve *curve, const Outline *wanted, const Outline *own, bool at_corner)
{
    double scores[STEPS];
    int best = 0;
    for (int i = 0; i < STEPS; i++) {
        scores[i] = likeness(wanted, own, i, 1);
        best = scores[i] > scores[best] + TIE ? i : best;
    }
    double before = scores[(best + STEPS - 1) % STEPS], after = scores[(best + 1) % STEPS];
    double bend = before + after - 2 * scores[best];
    double at = fmod((STEPS + best + (bend < -TIE ? (before - after) / (2 * bend) : 0)) / STEPS, 1);

    double corner = at_corner ? knot_near(curve, at, TO_CORNER, true) : -1;
    if (corner >= 0)
        return corner;
    /* Copies of one curve keep their seams, and so their knots stay few. */
    double knot = fabs(remainder(at, 1)) < TO_KNOT ? 0 : knot_near(curve, at, TO_KNOT, false);
    return knot >= 0 ? knot : at;
}

static BtCurve *with_seam_in_line(const BtCurve *curve, const BtCurve *leader)
{
    BtVec3 center, own_normal = ring_normal(curve, &center), normal = ring_normal(leader, &center);
    Outline wanted = outline_of(leader), own = outline_of(curve);
    BtAffine tilt = bt_affine_tilt(bt_vec3(0, 0, 0), normal, own_normal);
    for (int i = 0; i < STEPS; i++)
        wanted.points[i] = bt_affine_vector(&tilt, wanted.points[i]);
    if (find_circle(curve, &center, &normal))
        return turn_circle(curve, center, normal, own.points, wanted.points, STEPS);
    bool at_corner = bt_curve_turn(leader, bt_basis_domain(&leader->basis).min) > CORNER;
    return bt_curve_start_at(curve, best_seam(curve, &wanted, &own, at_corner));
}

static bool is_opposed(const BtCurve *curve, const BtCurve *leader)
{
    BtVec3 from, to, normal = ring_normal(leader, &from), own_normal = ring_normal(curve, &to);
    if (bt_vec3_length(normal) > 0 && bt_vec3_length(own_normal) > 0) {
        /* Rings round a bend may face far apart, but both turn the same way about the step between them. */
        BtVec3 step = bt_vec3_sub(to, from);
        step = bt_vec3_length(step) > 1e-3 * bt_curve_reach(curve) ? bt_vec3_unit(step) : bt_vec3(0, 0, 0);
        return bt_vec3_dot(normal, own_normal) +
                   4 * bt_vec3_dot(normal, step) * bt_vec3_dot(own_normal, step) <
               -TIE;
    }
    Outline wanted = outline_of(leader), own = outline_of(curve);
    return likeness(&wanted, &own, STEPS - 1, -1) > likeness(&wanted, &own, 0, 1) + TIE;
}

/* At a corner the pace may jump without changing the shape. */
BtCurve *bt_curve_corners_in_step(const BtCurve *curve, const BtCurve *leader)
{
    g_autoptr(BtCurve) standard = bt_curve_over(leader, unit);
    g_autoptr(GArray) wanted = corners_of(standard);
    g_autoptr(GArray) own = corners_of(curve);
    double worst = 0;
    for (guint k = 0; own->len == wanted->len && k < own->len; k++)
        worst = fmax(worst, fabs(bt_break(own, k)->at - bt_break(wanted, k)->at));
    if (worst < 1e-12)
        return bt_curve_ref(curve);

    g_autoptr(BtCurve) clamped = bt_curve_clamp(curve);
    g_autoptr(GArray) breaks = bt_basis_breaks(&clamped->basis);
    for (guint k = 0, next = 1; k < breaks->len; k++) {
        double *at = &bt_break(breaks, k)->at;
        next += *at > bt_break(own, next)->at;
        double from = bt_break(own, next - 1)->at, to = bt_break(own, next)->at;
        *at = bt_interval_at((BtInterval){bt_break(wanted, next - 1)->at, bt_break(wanted, next)->at},
                             (*at - from) / (to - from));
    }
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(curve->basis.degree, false, breaks);
    return bt_curve_new(&basis, clamped->points, clamped->weights);
}

BtCurve *bt_curve_aligned(const BtCurve *curve, const BtCurve *leader)
{
    g_autoptr(BtCurve) directed = is_opposed(curve, leader) ? bt_curve_reverse(curve) : bt_curve_ref(curve);
    g_autoptr(BtCurve) standard = bt_curve_over(directed, unit);
    g_autoptr(BtCurve) seamed = bt_curve_is_closed(curve) && bt_curve_is_closed(leader)
                                    ? with_seam_in_line(standard, leader)
                                    : bt_curve_ref(standard);
    return bt_curve_corners_in_step(seamed, leader);
}

/* Möbius's map of the parameter, which a rational curve takes up in its knots and weights. */
BtCurve *bt_curve_retimed(const BtCurve *curve, double from, double to)
{
    g_autoptr(BtCurve) clamped = bt_curve_clamp(curve);
    const BtBasis *old = &clamped->basis;
    double ratio = to * (1 - from) / (from * (1 - to));
    g_autofree double *knots = g_new0(double, bt_basis_n_knots(old));
    g_autofree double *weights = g_new0(double, old->count);
    for (int k = 0; k < bt_basis_n_knots(old); k++)
        knots[k] = ratio * old->knots[k] / (ratio * old->knots[k] + (1 - old->knots[k]));
    for (int i = 0; i < old->count; i++) {
        weights[i] = bt_curve_weight(clamped, i);
        for (int k = i + 1; k <= i + old->degree; k++)
            weights[i] /= ratio * old->knots[k] + (1 - old->knots[k]);
    }
    return bt_curve_new(&(BtBasis){old->degree, old->count, false, knots}, clamped->points, weights);
}
