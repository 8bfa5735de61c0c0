#include "geom/abut.h"

#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/estimates.h"
#include "geom/jet.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/rows.h"

#define PROBES 8

static void replace(BtSurface **net, BtSurface *next)
{
    bt_surface_unref(*net);
    *net = next;
}

BtSurface *bt_brink_turned(BtBrink brink)
{
    BtSurface *net =
        bt_edge_fixed(brink.edge) == BT_V ? bt_surface_swap_directions(brink.net) : bt_surface_ref(brink.net);
    for (BtDirection d = BT_U; d <= BT_V; d++)
        if (net->basis[d].degree > 0 && !bt_basis_is_clamped(&net->basis[d]))
            replace(&net, bt_surface_part(net, d, bt_basis_domain(&net->basis[d])));
    if (bt_edge_is_last(brink.edge))
        replace(&net, bt_surface_reverse(net, BT_U));
    return net;
}

BtSurface *bt_brink_turned_back(const BtSurface *turned, BtEdge edge)
{
    BtSurface *net = bt_edge_is_last(edge) ? bt_surface_reverse(turned, BT_U) : bt_surface_ref(turned);
    if (bt_edge_fixed(edge) == BT_V)
        replace(&net, bt_surface_swap_directions(net));
    return net;
}

static BtVec3 point_along(const BtCurve *curve, double share)
{
    return bt_curve_point(curve,
                          bt_interval_at(bt_basis_domain(&curve->basis), share > 1 ? share - 1 : share));
}

/* The sum of the distances at equal paces. */
static double separation(const BtCurve *own, const BtCurve *other, double *start)
{
    BtInterval domain = bt_basis_domain(&other->basis);
    *start = 0;
    if (bt_curve_is_closed(own) && bt_curve_is_closed(other)) {
        double at = bt_curve_closest(other, bt_curve_start(own)).u,
               knot = bt_basis_nearest_knot(&other->basis, at);
        at = fabs(at - knot) <= 1e-7 * bt_interval_width(domain) ? knot : at;
        *start = fmod((at - domain.min) / bt_interval_width(domain), 1);
    }
    double sum = 0;
    for (int i = 0; i <= PROBES; i++)
        sum += bt_vec3_distance(point_along(own, (double)i / PROBES),
                                point_along(other, *start + (double)i / PROBES));
    return sum;
}

BtSurface *bt_brink_aligned(BtBrink other, const BtSurface *own, double *start)
{
    g_autoptr(BtSurface) forward = bt_brink_turned(other);
    *start = 0;
    if (bt_net_is_strip(own))
        return g_steal_pointer(&forward);
    g_autoptr(BtSurface) backward = bt_surface_reverse(forward, BT_V);
    g_autoptr(BtCurve) edge = bt_surface_edge(own, BT_EDGE_U0), with = bt_surface_edge(forward, BT_EDGE_U0),
                       against = bt_surface_edge(backward, BT_EDGE_U0);
    double backward_start;
    if (separation(edge, with, start) <= separation(edge, against, &backward_start))
        return g_steal_pointer(&forward);
    *start = backward_start;
    return g_steal_pointer(&backward);
}

BtVec3 bt_brink_middle(BtBrink brink, BtVec3 *outward)
{
    g_autoptr(BtSurface) net = bt_brink_turned(brink);
    BtJet jet = bt_jet(net, bt_basis_domain(&net->basis[BT_U]).min,
                       bt_interval_at(bt_basis_domain(&net->basis[BT_V]), 0.5));
    BtVec3 along = bt_vec3_unit(jet.dv);
    *outward = bt_vec3_unit(bt_vec3_sub(bt_vec3_scale(along, bt_vec3_dot(jet.du, along)), jet.du));
    return jet.point;
}

static double distance_apart(BtBrink a, BtBrink b)
{
    BtVec3 outward;
    if (bt_net_is_strip(a.net))
        return bt_vec3_distance(bt_brink_middle(a, &outward), bt_brink_middle(b, &outward));
    g_autoptr(BtCurve) own = bt_surface_edge(a.net, a.edge), other = bt_surface_edge(b.net, b.edge),
                       reversed = bt_curve_reverse(other);
    double start;
    if (a.net->basis[bt_edge_fixed(a.edge)].periodic || b.net->basis[bt_edge_fixed(b.edge)].periodic ||
        bt_curve_is_point(own) || bt_curve_is_point(other))
        return INFINITY;
    return fmin(separation(own, other, &start), separation(own, reversed, &start));
}

void bt_nets_nearest_edges(const BtSurface *a, const BtSurface *b, BtEdge edges[2])
{
    BtEdge last = bt_net_is_strip(a) ? BT_EDGE_U1 : BT_EDGE_V1;
    double least = INFINITY;
    edges[0] = edges[1] = BT_EDGE_U0;
    for (BtEdge own = BT_EDGE_U0; own <= last; own++) {
        for (BtEdge other = BT_EDGE_U0; other <= last; other++) {
            double distance = distance_apart((BtBrink){a, own}, (BtBrink){b, other});
            if (distance < least) {
                least = distance;
                edges[0] = own;
                edges[1] = other;
            }
        }
    }
}
