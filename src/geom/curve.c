#include "geom/curve.h"

#include "geom/error.h"
#include "geom/number.h"
#include "geom/slopes.h"

#include <glib/gi18n-lib.h>

typedef struct {
    BtCurve curve;
    double storage[];
} CurveBlock;

bool bt_curve_check(const BtBasis *basis, int n_knots, const double *weights, GError **error)
{
    if (!bt_basis_check(basis, n_knots, error))
        return false;
    for (int i = 0; weights && i < basis->count; i++)
        if (weights[i] <= 0)
            return bt_fail(error, _("weight %d is %s, but weights must be positive"), i,
                           bt_number_text(weights[i]).text);
    return true;
}

BtCurve *bt_curve_new(const BtBasis *basis, const BtVec3 *points, const double *weights)
{
    BtSurface strip = bt_curve_as_strip(&(BtCurve){*basis, points, weights});
    CurveBlock *block = g_atomic_rc_box_alloc(sizeof *block + bt_net_storage_size(&strip));
    bt_net_store(&strip, block->storage);
    block->curve = (BtCurve){strip.basis[BT_U], strip.points, strip.weights, strip.hull};
    return &block->curve;
}

BtCurve *bt_curve_ref(const BtCurve *curve)
{
    return g_atomic_rc_box_acquire((BtCurve *)curve);
}

void bt_curve_unref(BtCurve *curve)
{
    g_atomic_rc_box_release(curve);
}

BtCurve *bt_curve_transform(const BtCurve *curve, const BtAffine *map)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) moved = bt_surface_transform(&strip, map);
    return bt_curve_from_strip(moved);
}

BtCurve *bt_curve_reverse(const BtCurve *curve)
{
    BtSurface strip = bt_curve_as_strip(curve);
    g_autoptr(BtSurface) reversed = bt_surface_reverse(&strip, BT_U);
    return bt_curve_from_strip(reversed);
}

BtVec3 bt_curve_point(const BtCurve *curve, double t)
{
    BtSurface strip = bt_curve_as_strip(curve);
    t = bt_basis_confine(&curve->basis, t);
    return bt_site_point(&(BtSite){&strip, {bt_basis_find_span(&curve->basis, t)}, {t}});
}

void bt_curve_derivatives(const BtCurve *curve, double t, int order, BtVec3 *derivatives)
{
    BtSurface strip = bt_curve_as_strip(curve);
    bt_surface_derivatives(&strip, t, 0, order, derivatives);
}

BtVec3 bt_curve_tangent(const BtCurve *curve, double t)
{
    BtSurface strip = bt_curve_as_strip(curve);
    BtSite site = bt_site_find(&strip, t, 0);
    return bt_site_tangent(&site);
}

double bt_curve_curvature(const BtCurve *curve, double t)
{
    BtSurface strip = bt_curve_as_strip(curve);
    BtSite site = bt_site_find(&strip, t, 0);
    return bt_site_curve_curvature(&site);
}
