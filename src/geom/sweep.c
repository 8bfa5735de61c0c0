#include "geom/sweep.h"

#include "geom/align.h"
#include "geom/carry.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/estimates.h"
#include "geom/rail.h"
#include "geom/rebase.h"
#include "geom/revolve.h"

/* A profile that misses the end of the rail by less than this part of its size was meant to be there. */
#define AT_END 0.02

typedef struct {
    BtMotion motion;
    const BtRail *rail;
    double turn; /* in radians, from start to end */
    double scale;
} Sweeping;

/* The profile's x and y lie across the rail, and its z along it. */
static BtAffine square_frame(const Sweeping *sweeping, BtRailFrame frame)
{
    double done = frame.length / sweeping->rail->length, size = 1 + (sweeping->scale - 1) * done;
    double angle = sweeping->turn * done;
    BtVec3 x = bt_vec3_add_scaled(bt_vec3_scale(frame.normal, size * cos(angle)),
                                  bt_vec3_cross(frame.tangent, frame.normal), size * sin(angle));
    return bt_affine_from_frame(frame.point, x, bt_vec3_cross(frame.tangent, x),
                                bt_vec3_scale(frame.tangent, size));
}

/* Toward a corner, each point slides along the tangent until it lies in the mitre. */
static BtAffine sweep_at(const BtMotion *motion, double t)
{
    const Sweeping *sweeping = (const Sweeping *)motion;
    const BtRailLeg *leg = NULL;
    BtRailFrame frame = bt_rail_frame(sweeping->rail, t, &leg);
    BtAffine map = square_frame(sweeping, frame);
    BtVec3 axes[3] = {bt_affine_column(&map, 0), bt_affine_column(&map, 1), bt_affine_column(&map, 2)};
    for (int end = 0; end < 2; end++) {
        double facing = bt_vec3_dot(leg->ends[end].tangent, leg->mitres[end]);
        if (facing == 0)
            continue;
        double other = leg->ends[!end].length,
               share = (frame.length - other) / (leg->ends[end].length - other);
        BtAffine there = square_frame(sweeping, leg->ends[end]);
        for (int axis = 0; axis < 3; axis++) {
            double beyond = bt_vec3_dot(bt_affine_column(&there, axis), leg->mitres[end]) / facing;
            axes[axis] = bt_vec3_add_scaled(axes[axis], frame.tangent, -share * beyond);
        }
    }
    return bt_affine_from_frame(frame.point, axes[0], axes[1], axes[2]);
}

/* The parameter of the rail at which the profile was drawn. */
static double find_anchor(const BtCurve *profile, const BtCurve *rail)
{
    BtVec3 center, normal;
    bt_curve_area_vector(profile, &center);
    bool flat = bt_curve_flatness(profile, &normal) == BT_FLATNESS_FLAT;
    BtClosest nearest = bt_curve_closest(rail, center);
    double reach = bt_curve_reach(profile), anchor = nearest.u, within = nearest.distance + reach;
    for (int end = 0; end < 2; end++) {
        double at = bt_interval_at(bt_basis_domain(&rail->basis), end);
        BtVec3 point = bt_curve_point(rail, at), away = bt_vec3_sub(point, center);
        double miss = flat ? fabs(bt_vec3_dot(away, normal)) : bt_curve_closest(profile, point).distance;
        if (miss <= AT_END * reach && bt_vec3_length(away) < within) {
            anchor = at;
            within = bt_vec3_length(away) - 1e-6 * reach;
        }
    }
    return anchor;
}

/* The rail from the profile on, or from the nearer end. `midway` gets whether the profile is at neither end.
 */
static BtCurve *rail_from_profile(const BtCurve *profile, const BtCurve *rail, bool *midway)
{
    double at = find_anchor(profile, rail);
    if (bt_curve_is_closed(rail))
        return bt_curve_start_at(rail, at);
    BtInterval domain = bt_basis_domain(&rail->basis);
    double fraction = (at - domain.min) / bt_interval_width(domain);
    *midway = fraction > 0 && fraction < 1;
    return fraction > 0.5 ? bt_curve_reverse(rail) : bt_curve_ref(rail);
}

/* The least turn that puts the profile square to the frame, with its middle on the rail. */
static BtCurve *placed(const BtCurve *profile, BtRailFrame frame)
{
    BtVec3 center, normal = bt_curve_area_vector(profile, &center);
    if (bt_curve_flatness(profile, &normal) == BT_FLATNESS_STRAIGHT) {
        BtVec3 along = bt_curve_tangent(profile, bt_basis_domain(&profile->basis).min);
        normal = bt_vec3_cross(bt_vec3_cross(along, frame.tangent), along);
        normal = bt_vec3_length(normal) > 1e-9 ? normal : frame.normal;
    }
    normal = bt_vec3_scale(normal, bt_vec3_dot(normal, frame.tangent) < -1e-9 ? -1 : 1);
    BtAffine tilt = bt_affine_tilt(center, normal, frame.tangent);
    BtAffine shift = bt_affine_translation(bt_vec3_sub(frame.point, center));
    BtAffine both = bt_affine_then(&tilt, &shift);
    return bt_curve_transform(profile, &both);
}

BtSurface *bt_surface_sweep(const BtCurve *profile, const BtCurve *rail, BtSweep sweep, double *deviation,
                            GError **error)
{
    if (!bt_profile_check(profile, error))
        return NULL;
    bool midway = false;
    g_autoptr(BtCurve) way = sweep.place || bt_curve_is_point(rail)
                                 ? bt_curve_ref(rail)
                                 : rail_from_profile(profile, rail, &midway);
    g_auto(BtRail) frames = {0};
    if (!bt_rail_init(&frames, way, error))
        return NULL;
    double anchor = midway ? find_anchor(profile, frames.curve) : 0;

    bool returns = sweep.scale == 1 && fmod(sweep.twist, 360) == 0;
    g_autoptr(BtCurve) guide = returns ? bt_curve_ref(frames.curve) : bt_curve_clamp(frames.curve);
    Sweeping sweeping = {{sweep_at, guide}, &frames, bt_radians(sweep.twist) + frames.gap, sweep.scale};
    const BtRailLeg *leg = NULL;
    BtRailFrame frame = bt_rail_frame(&frames, anchor, &leg);
    BtAffine drawn_in = square_frame(&sweeping, frame);
    g_autoptr(BtCurve) drawn = sweep.place ? placed(profile, frame) : bt_curve_ref(profile);
    return bt_surface_carry(drawn, &drawn_in, &sweeping.motion, sweep.tolerance, deviation, error);
}
