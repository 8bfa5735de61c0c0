#include "geom/revolve.h"

#include "geom/chain.h"
#include "geom/compatible.h"
#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/outward.h"

#include <glib/gi18n-lib.h>

bool bt_profile_check(const BtCurve *profile, GError **error)
{
    return !bt_curve_is_point(profile) || bt_fail(error, _("its profile has no length"));
}

/* Whether the volume that the profile would turn, with flat ends, is negative. */
static bool runs_down(const BtCurve *profile, BtVec3 origin, BtVec3 axis)
{
    g_autoptr(GArray) samples = bt_basis_samples(&profile->basis, 128);
    double volume = 0, widest = 0;
    BtVec2 last = {0};
    for (guint i = 0; i < samples->len; i++) {
        BtVec3 away = bt_vec3_sub(bt_curve_point(profile, g_array_index(samples, double, i)), origin);
        BtVec2 next = {bt_vec3_length(bt_vec3_cross(axis, away)), bt_vec3_dot(axis, away)};
        if (i > 0)
            volume += (last.x * last.x + last.x * next.x + next.x * next.x) * (next.y - last.y);
        widest = fmax(widest, next.x);
        last = next;
    }
    return volume < -16 * bt_curve_noise(profile) * widest * widest;
}

/* From the axis to the point; zero if only rounding keeps it off. */
static BtVec3 spoke_to(BtVec3 point, BtVec3 origin, BtVec3 axis, double noise)
{
    BtVec3 away = bt_vec3_sub(point, origin), spoke = bt_vec3_across(away, axis);
    return bt_vec3_length(spoke) > noise + 1e-14 * bt_vec3_length(away) ? spoke : bt_vec3(0, 0, 0);
}

static BtCurve *unit_arc(double start, double degrees)
{
    int count = MAX((int)ceil(fabs(degrees) / 360), 1);
    g_autoptr(GPtrArray) arcs = bt_curves_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(arcs, bt_curve_new_arc(bt_vec3(0, 0, 0), bt_vec3_axis(0), bt_vec3_axis(1),
                                               start + i * degrees / count, degrees / count));
    return count > 1 ? bt_curves_chain(arcs, false) : bt_curve_ref(arcs->pdata[0]);
}

BtSurface *bt_surface_turn(const BtCurve *profile, BtVec3 origin, BtVec3 axis, double start, double degrees)
{
    g_autoptr(BtCurve) arc = unit_arc(start, degrees);
    int rows = arc->basis.count, columns = profile->basis.count;
    g_autofree BtVec3 *points = g_new(BtVec3, (size_t)rows * columns);
    g_autofree double *weights = g_new(double, (size_t)rows *columns);
    for (int j = 0; j < columns; j++) {
        BtVec3 spoke = spoke_to(profile->points[j], origin, axis, bt_curve_noise(profile));
        BtVec3 ahead = bt_vec3_cross(axis, spoke);
        for (int i = 0; i < rows; i++) {
            BtVec3 move =
                bt_vec3_add_scaled(bt_vec3_scale(spoke, arc->points[i].x - 1), ahead, arc->points[i].y);
            points[i * columns + j] = bt_vec3_add(profile->points[j], move);
            weights[i * columns + j] = bt_curve_weight(arc, i) * bt_curve_weight(profile, j);
        }
    }
    return bt_surface_new((BtBasis[]){arc->basis, profile->basis}, points, weights);
}

BtSurface *bt_surface_new_turned(const BtCurve *profile)
{
    return bt_surface_turn(profile, bt_vec3(0, 0, 0), bt_vec3_axis(2), 0, 360);
}

BtSurface *bt_surface_revolve(const BtCurve *profile, BtVec3 origin, BtVec3 axis, double degrees,
                              GError **error)
{
    if (!bt_profile_check(profile, error))
        return NULL;
    g_autoptr(BtCurve) arc = unit_arc(0, degrees);
    if ((gint64)arc->basis.count * profile->basis.count > BT_MAX_BUILT_POINTS) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("it would have more than %d control points; rebuild its profile with fewer"),
                    BT_MAX_BUILT_POINTS);
        return NULL;
    }
    axis = bt_vec3_unit(axis);
    bool backwards = runs_down(profile, origin, axis) != (degrees < 0);
    g_autoptr(BtSurface) surface =
        bt_surface_turn(profile, origin, axis, backwards ? degrees : 0, backwards ? -degrees : degrees);
    if (bt_surface_has_area(surface))
        return g_steal_pointer(&surface);
    return bt_no_surface(
        error, _("its profile lies on the axis or circles it, so it covers no area; change the axis"));
}

BtSurface *bt_surface_slide(const BtCurve *profile, BtVec3 by)
{
    int rows = profile->basis.count;
    g_autofree BtVec3 *points = g_new(BtVec3, 2 * (size_t)rows);
    g_autofree double *weights = g_new(double, 2 * (size_t)rows);
    for (int i = 0; i < rows; i++) {
        points[2 * i] = profile->points[i];
        points[2 * i + 1] = bt_vec3_add(profile->points[i], by);
        weights[2 * i] = weights[2 * i + 1] = bt_curve_weight(profile, i);
    }
    return bt_surface_new((BtBasis[]){profile->basis, {1, 2}}, points, weights);
}

BtSurface *bt_surface_extrude(const BtCurve *profile, BtVec3 by, GError **error)
{
    if (!bt_profile_check(profile, error))
        return NULL;
    g_autoptr(BtSurface) surface = bt_surface_slide(profile, by);
    return bt_surface_finish(surface, _("“by” is zero or runs along its profile, so it covers no area"),
                             error);
}
