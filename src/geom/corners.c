#include "geom/corners.h"

#include "geom/site.h"

/* The first tangent found from `span` on, going by `step`: at `at`, or else at the near end of a span. */
static BtVec3 direction_from(const BtCurve *curve, int span, double at, int step)
{
    const BtBasis *basis = &curve->basis;
    BtSurface strip = bt_curve_as_strip(curve);
    for (; span >= basis->degree && span < bt_basis_n_functions(basis); span += step) {
        BtInterval interval = bt_basis_span_interval(basis, span);
        if (interval.min == interval.max || (step < 0 && interval.min >= at))
            continue;
        BtVec3 tangent =
            bt_site_tangent(&(BtSite){&strip, {span, 0}, {CLAMP(at, interval.min, interval.max), 0}});
        if (bt_vec3_length(tangent) > 0)
            return tangent;
    }
    return bt_vec3(0, 0, 0);
}

void bt_curve_directions(const BtCurve *curve, double at, BtVec3 *arriving, BtVec3 *leaving)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    bool inside = at > domain.min && at < domain.max;
    double before = inside ? at : domain.max, after = inside ? at : domain.min;
    *arriving = direction_from(curve, bt_basis_find_span(&curve->basis, before), before, -1);
    *leaving = direction_from(curve, bt_basis_find_span(&curve->basis, after), after, 1);
}

double bt_curve_turn(const BtCurve *curve, double at)
{
    BtVec3 arriving, leaving;
    bt_curve_directions(curve, at, &arriving, &leaving);
    return bt_angle_between(arriving, leaving);
}

double bt_curve_signed_curvature(const BtCurve *curve, double at, BtVec3 normal)
{
    BtVec3 d[3];
    bt_curve_derivatives(curve, at, 2, d);
    double speed = bt_vec3_length(bt_vec3_cross(d[1], normal));
    return speed > 0 ? bt_vec3_dot(bt_vec3_cross(d[1], d[2]), normal) / (speed * speed * speed) : 0;
}

BtVec3 bt_curve_beside(const BtCurve *curve, double at, BtVec3 normal, double distance)
{
    BtVec3 left = bt_vec3_unit(bt_vec3_cross(normal, bt_curve_tangent(curve, at)));
    return bt_vec3_add_scaled(bt_curve_point(curve, at), left, distance);
}

BtFlatness bt_curve_flatness(const BtCurve *curve, BtVec3 *normal)
{
    BtVec3 along = {0}, across = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 1; i < curve->basis.count; i++) {
            BtVec3 away = bt_vec3_sub(curve->points[i], curve->points[0]), *longest = pass ? &across : &along;
            away = pass ? bt_vec3_cross(bt_vec3_unit(along), away) : away;
            if (bt_vec3_length(away) > bt_vec3_length(*longest))
                *longest = away;
        }
    }
    if (bt_vec3_length(across) <= 1e-9 * bt_vec3_length(along) + bt_curve_noise(curve))
        return BT_FLATNESS_STRAIGHT;
    *normal = bt_vec3_unit(bt_vec3_scale(across, bt_vec3_dot(across, bt_vec3(0.3, -0.5, 0.81)) < 0 ? -1 : 1));
    for (int i = 1; i < curve->basis.count; i++)
        if (fabs(bt_vec3_dot(bt_vec3_sub(curve->points[i], curve->points[0]), *normal)) >
            1e-6 * bt_vec3_length(along) + bt_curve_noise(curve))
            return BT_FLATNESS_TWISTED;
    return BT_FLATNESS_FLAT;
}

BtVec3 bt_curve_start(const BtCurve *curve)
{
    return bt_curve_point(curve, bt_basis_domain(&curve->basis).min);
}

BtVec3 bt_curve_end(const BtCurve *curve)
{
    return bt_curve_point(curve, bt_basis_domain(&curve->basis).max);
}

double bt_curve_noise(const BtCurve *curve)
{
    BtSurface strip = bt_curve_as_strip(curve);
    return 16 * bt_net_noise(&strip);
}

bool bt_curve_is_closed(const BtCurve *curve)
{
    return curve->basis.periodic ||
           bt_vec3_distance(bt_curve_start(curve), bt_curve_end(curve)) <= bt_curve_noise(curve);
}

bool bt_curve_is_loop(const BtCurve *curve)
{
    return curve->basis.periodic ||
           (bt_curve_is_closed(curve) &&
            bt_curve_turn(curve, bt_basis_domain(&curve->basis).min) <= BT_SMOOTH_ANGLE);
}
