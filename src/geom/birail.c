#include "geom/align.h"
#include "geom/carry.h"
#include "geom/chain.h"
#include "geom/closest.h"
#include "geom/compatible.h"
#include "geom/corners.h"
#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/outward.h"
#include "geom/revolve.h"
#include "geom/sweep.h"

#include <glib/gi18n-lib.h>

#define CONTACT_ROUNDS 8
/* The most that one rail is hurried so that both reach the profile together. */
#define MOST_HURRY 4

typedef struct {
    BtMotion motion;
    const BtCurve *rails[2]; /* compatible */
    const BtVec3 *jumps;     /* by knot: how the heading changes at a corner there */
} Straddling;

/* Where the rails go, between them. It turns gradually about a corner, so that the surface does not tear. */
static BtVec3 heading(const Straddling *straddling, double t)
{
    const BtBasis *basis = &straddling->rails[0]->basis;
    int span = bt_basis_find_span(basis, t);
    BtInterval interval = bt_basis_span_interval(basis, span);
    double done = (t - interval.min) / bt_interval_width(interval);
    BtVec3 sum =
        bt_vec3_add(bt_curve_tangent(straddling->rails[0], t), bt_curve_tangent(straddling->rails[1], t));
    sum = bt_vec3_add_scaled(sum, straddling->jumps[span], -pow(1 - done, 3) / 2);
    return bt_vec3_add_scaled(sum, straddling->jumps[span + 1], pow(done, 3) / 2);
}

static BtVec3 *list_jumps(const BtCurve *const rails[2], bool closed)
{
    const BtBasis *basis = &rails[0]->basis;
    BtVec3 *jumps = g_new0(BtVec3, bt_basis_n_knots(basis));
    for (int k = basis->degree; k <= bt_basis_n_functions(basis); k++) {
        for (int r = 0; r < 2 && (closed || (basis->knots[k] > 0 && basis->knots[k] < 1)); r++) {
            BtVec3 arriving, leaving;
            bt_curve_directions(rails[r], basis->knots[k], &arriving, &leaving);
            jumps[k] = bt_vec3_add(jumps[k], bt_vec3_sub(leaving, arriving));
        }
    }
    return jumps;
}

/* x runs from one point to the other, and y and z are as long. */
static BtAffine frame_between(BtVec3 from, BtVec3 to, BtVec3 ahead)
{
    BtVec3 x = bt_vec3_sub(to, from), up = bt_vec3_cross(ahead, x);
    up = bt_vec3_length(up) > 1e-9 * bt_vec3_length(x) ? bt_vec3_unit(up) : bt_vec3(0, 0, 0);
    return bt_affine_from_frame(from, x, bt_vec3_scale(up, bt_vec3_length(x)), bt_vec3_cross(x, up));
}

static BtAffine straddle_at(const BtMotion *motion, double t)
{
    const Straddling *straddling = (const Straddling *)motion;
    return frame_between(bt_curve_point(straddling->rails[0], t), bt_curve_point(straddling->rails[1], t),
                         heading(straddling, t));
}

/* The point of a closed profile that rides on the rail. */
static BtVec3 nearest_to_rail(const BtCurve *profile, const BtCurve *rail)
{
    BtVec3 center;
    bt_curve_area_vector(profile, &center);
    BtClosest best = bt_curve_closest(profile, bt_curve_closest(rail, center).point);
    for (int round = 0; round < CONTACT_ROUNDS && best.distance > bt_curve_noise(profile); round++)
        best = bt_curve_closest(profile, bt_curve_closest(rail, best.point).point);
    for (int end = 0; end < 2; end++) {
        BtClosest at_end = bt_curve_closest(profile, end ? bt_curve_end(rail) : bt_curve_start(rail));
        best = at_end.distance <= best.distance ? at_end : best;
    }
    return best.point;
}

/* The points of the profile that ride on each rail. */
static void find_riders(const BtCurve *profile, const BtCurve *const rails[2], BtVec3 riders[2])
{
    if (bt_curve_is_closed(profile)) {
        for (int r = 0; r < 2; r++)
            riders[r] = nearest_to_rail(profile, rails[r]);
        return;
    }
    BtVec3 ends[2] = {bt_curve_start(profile), bt_curve_end(profile)};
    double gain = 0;
    for (int r = 0; r < 2; r++)
        gain += bt_curve_closest(rails[r], ends[r]).distance - bt_curve_closest(rails[r], ends[!r]).distance;
    bool swapped = gain > bt_curve_noise(profile);
    riders[0] = ends[swapped];
    riders[1] = ends[!swapped];
}

/* Closed rails that start at the profile and run the same way. */
static void pair_loops(const BtCurve *const rails[2], const BtVec3 riders[2], GPtrArray *paired)
{
    BtCurve *first = bt_curve_start_at(rails[0], bt_curve_closest(rails[0], riders[0]).u);
    g_autoptr(BtCurve) second = bt_curve_start_at(rails[1], bt_curve_closest(rails[1], riders[1]).u);
    bool opposed = bt_vec3_dot(bt_curve_tangent(first, 0), bt_curve_tangent(second, 0)) +
                       bt_vec3_dot(bt_curve_tangent(first, 1), bt_curve_tangent(second, 1)) <
                   -1e-9;
    g_autoptr(BtCurve) directed = opposed ? bt_curve_reverse(second) : bt_curve_ref(second);
    g_ptr_array_add(paired, first);
    g_ptr_array_add(paired, bt_curve_corners_in_step(directed, first));
}

/* Open rails that run the same way and reach the profile together, at the returned parameter. */
static double pair_lines(const BtCurve *const rails[2], const BtVec3 riders[2], GPtrArray *paired)
{
    BtCurve *first = bt_curve_over(rails[0], (BtInterval){0, 1});
    g_autoptr(BtCurve) second = bt_curve_aligned(rails[1], first);
    double a = bt_curve_closest(first, riders[0]).u, b = bt_curve_closest(second, riders[1]).u;
    double early = a * (1 - b), late = b * (1 - a);
    bool hurries = fabs(a - b) > 1e-7 && early < MOST_HURRY * late && late < MOST_HURRY * early;
    g_ptr_array_add(paired, first);
    g_ptr_array_add(paired, hurries ? bt_curve_retimed(second, b, a) : g_steal_pointer(&second));
    return hurries || fabs(a - 0.5) >= fabs(b - 0.5) ? a : b;
}

BtSurface *bt_surface_birail(const BtCurve *profile, const BtCurve *const rails[2], double tolerance,
                             double *deviation, GError **error)
{
    if (!bt_profile_check(profile, error))
        return NULL;
    if (bt_curve_is_point(rails[0]) || bt_curve_is_point(rails[1]))
        return bt_no_surface(error, _("one of its rails has no length"));
    BtVec3 riders[2];
    find_riders(profile, rails, riders);
    if (bt_vec3_distance(riders[0], riders[1]) <= 1e-6 * bt_curve_reach(profile))
        return bt_no_surface(error, _("its profile must meet its rails at two different points"));

    bool closed = bt_curve_is_closed(rails[0]) && bt_curve_is_closed(rails[1]);
    g_autoptr(GPtrArray) paired = bt_curves_new();
    double anchor = 0;
    if (closed)
        pair_loops(rails, riders, paired);
    else
        anchor = pair_lines(rails, riders, paired);

    g_autoptr(GPtrArray) alike = bt_curves_weighed_alike(paired);
    Straddling straddling = {{straddle_at, alike->pdata[0]}, {alike->pdata[0], alike->pdata[1]}};
    g_autofree BtVec3 *jumps = list_jumps(straddling.rails, closed);
    straddling.jumps = jumps;
    BtAffine drawn_in = frame_between(riders[0], riders[1], heading(&straddling, anchor));
    return bt_surface_carry(profile, &drawn_in, &straddling.motion, tolerance, deviation, error);
}
