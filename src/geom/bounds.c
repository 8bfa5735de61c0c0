#include "geom/bounds.h"

#include "geom/peak.h"

#include <float.h>

#define ACCURACY 1e-11

static BtBox extend_by_span(BtBox box, const BtSurface *net, const BtSpan *span, BtVec3 up)
{
    if (bt_box_reach(span->hull, up) <= bt_box_reach(box, up))
        return box;
    BtVec3 origin = bt_box_center(span->hull);
    g_autofree BtPatch *patch = bt_surface_span_patch_from(net, span->index, origin);
    double tolerance = ACCURACY * bt_box_size(box) + 8 * DBL_EPSILON * bt_box_size(span->hull), at[2];
    if (!bt_patch_peak(patch, up, bt_box_reach(box, up) - bt_vec3_dot(origin, up), tolerance, at))
        return box;
    return bt_box_add(box, bt_surface_point(net, at[BT_U], at[BT_V]));
}

BtBox bt_surface_bounds(const BtSurface *surface)
{
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(surface, &n_spans);
    BtBox box =
        bt_box_add(bt_box_empty(), bt_surface_point(surface, bt_basis_domain(&surface->basis[BT_U]).min,
                                                    bt_basis_domain(&surface->basis[BT_V]).min));
    for (int side = 0; side < 6; side++) {
        BtVec3 up = bt_vec3_scale(bt_vec3_axis(side / 2), side % 2 ? 1 : -1);
        /* The likeliest span goes first, so that most others can be passed over. */
        int likeliest = 0;
        for (int i = 1; i < n_spans; i++)
            if (bt_box_reach(spans[i].hull, up) > bt_box_reach(spans[likeliest].hull, up))
                likeliest = i;
        for (int i = 0; i < n_spans; i++)
            box = extend_by_span(box, surface, &spans[(likeliest + i) % n_spans], up);
    }
    return box;
}

BtBox bt_curve_bounds(const BtCurve *curve)
{
    BtSurface strip = bt_curve_as_strip(curve);
    return bt_surface_bounds(&strip);
}
