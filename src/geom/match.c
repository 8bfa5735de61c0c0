#include "geom/match.h"

#include "geom/chain.h"
#include "geom/compatible.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/match-edge.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/outward.h"
#include "geom/place-text.h"
#include "geom/rebase.h"

#include <glib/gi18n.h>

#define DEFAULT_TOLERANCE 1e-8
/* Each later match may add as much again to an earlier seam's faults. */
#define SHARE_OF_LIMITS 0.2
/* Times that is accepted of the newest seam, and half as much of an earlier one's change. */
#define LENIENCE 4.0
#define MOST_TURNS 4

static const char *const edge_names[] = {NULL, "u0", "u1", "v0", "v1"};

static bool check_brink(BtBrink brink, int continuity, GError **error)
{
    if (brink.net->basis[bt_edge_fixed(brink.edge)].periodic)
        return bt_net_is_strip(brink.net)
                   ? bt_fail(error, _("a periodic curve has no ends"))
                   : bt_fail(error, _("a surface that is periodic there has no edge %s"),
                             edge_names[brink.edge]);
    if (bt_net_is_strip(brink.net)) {
        BtVec3 outward;
        bt_brink_middle(brink, &outward);
        return continuity == 0 || bt_vec3_length(outward) > 0 ||
               bt_fail(error,
                       _("a curve has two control points at that end, and so no tangent; drag them apart"));
    }
    g_autoptr(BtCurve) edge = bt_surface_edge(brink.net, brink.edge);
    return !bt_curve_is_point(edge) || bt_fail(error, _("edge %s is only a point"), edge_names[brink.edge]);
}

static BtEdgeAim aim_of(BtEdge edge, BtBrink to, int continuity, const BtMatchGoal *goal, double size)
{
    BtEdge far = bt_edge_of(bt_edge_fixed(edge), !bt_edge_is_last(edge));
    return (BtEdgeAim){edge,
                       to,
                       false,
                       continuity,
                       MAX(goal->held.rows[far], 1),
                       size,
                       {goal->tolerance, SHARE_OF_LIMITS * BT_G1_DEGREES, SHARE_OF_LIMITS * BT_G2_SHARE}};
}

static char *describe_fault(BtMismatch mismatch, BtMismatch limits)
{
    switch (bt_mismatch_grade(mismatch, limits)) {
    case -1:
        return g_strdup_printf(_("a gap of %s"), bt_number_rounded(mismatch.gap, 2).text);
    case 0:
        return g_strdup_printf(_("an angle of %s°"), bt_number_rounded(mismatch.angle, 2).text);
    default:
        return g_strdup_printf(_("a difference of %s%% in curvature"),
                               bt_number_rounded(100 * mismatch.curvature, 2).text);
    }
}

/* `rival` is an earlier match that is to blame, or none. */
static bool check_seam(const BtSurface *net, const BtEdgeAim *aim, BtEdge rival, double *gap, GError **error)
{
    BtVec3 place = {0};
    BtMismatch mismatch = bt_edge_mismatch(net, aim, &place);
    *gap = fmax(*gap, mismatch.gap);
    double lenience = aim->lies_on ? LENIENCE / 2 : LENIENCE;
    BtMismatch limits = {aim->limits.gap, lenience * aim->limits.angle, lenience * aim->limits.curvature};
    if (bt_mismatch_grade(mismatch, limits) >= aim->continuity)
        return true;
    g_autofree char *fault = describe_fault(mismatch, limits), *where = bt_place_text(place, aim->size);
    if (rival != BT_EDGE_NONE)
        return bt_fail(
            error,
            _("its edge %s is matched already, and the two neighbours disagree at their corner, which would "
              "leave %s near %s; match the neighbours to each other first, or ask for less continuity"),
            edge_names[rival], fault, where);
    return bt_fail(error,
                   _("%s is left near %s, where one of the edges has a corner or a crease; split it there, "
                     "or ask for less continuity"),
                   fault, where);
}

static void match_again(BtSurface **net, const BtEdgeAim *aim)
{
    g_autoptr(BtSurface) before = *net;
    *net = bt_edge_match(before, aim);
}

/* Matches the edges beside the new seam to what they were, and the new seam again, in turn. Each match leaves
 * alone what holds, so this settles at once if the neighbours agree at their corner. */
static bool restore_sides(BtSurface **net, const BtSurface *original, const BtEdgeAim *aim,
                          const BtMatchGoal *goal, GError **error)
{
    BtEdge rival = BT_EDGE_NONE;
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        double gap = 0;
        for (int last = 0; last < 2; last++) {
            BtEdge edge = bt_edge_of(bt_direction_other(bt_edge_fixed(aim->edge)), last);
            BtEdgeAim side =
                aim_of(edge, (BtBrink){original, edge}, goal->held.rows[edge] - 1, goal, aim->size);
            side.lies_on = true;
            if (side.continuity < 0 || check_seam(*net, &side, edge, &gap, NULL))
                continue;
            rival = edge;
            /* The first time, it may still move the new seam's corner. */
            side.keeps_sides = turn > 0;
            match_again(net, &side);
            if (!check_seam(*net, &side, edge, &gap, error))
                return false;
        }
        if (rival == BT_EDGE_NONE || goal->yields ||
            (turn > 0 && check_seam(*net, aim, rival, &gap, turn + 1 == MOST_TURNS ? error : NULL)))
            return true;
        BtEdgeAim again = *aim;
        again.keeps_sides = true;
        match_again(net, &again);
    }
    return false;
}

BtSurface *bt_net_match(BtBrink own, BtBrink to, BtMatchGoal goal, double *gap, GError **error)
{
    if (!check_brink(own, goal.continuity, error) || !check_brink(to, goal.continuity, error))
        return NULL;
    double size = bt_box_size(own.net->hull);
    goal.tolerance = fmax(goal.tolerance > 0 ? goal.tolerance : DEFAULT_TOLERANCE * size,
                          64 * fmax(bt_net_noise(own.net), bt_net_noise(to.net)));
    BtEdgeAim aim = aim_of(own.edge, to, goal.continuity, &goal, size);
    g_autoptr(BtSurface) net = bt_edge_match(own.net, &aim);
    return restore_sides(&net, own.net, &aim, &goal, error) &&
                   (goal.yields || check_seam(net, &aim, BT_EDGE_NONE, gap, error))
               ? g_steal_pointer(&net)
               : NULL;
}

/* The edge u0, from this part of its domain round to there again. */
static BtCurve *edge_from(const BtSurface *net, double start)
{
    g_autoptr(BtCurve) edge = bt_surface_edge(net, BT_EDGE_U0);
    if (start == 0)
        return g_steal_pointer(&edge);
    BtInterval domain = bt_basis_domain(&edge->basis);
    g_autoptr(GPtrArray) parts = bt_curves_new();
    g_ptr_array_add(parts, bt_curve_part(edge, (BtInterval){bt_interval_at(domain, start), domain.max}));
    g_ptr_array_add(parts, bt_curve_part(edge, (BtInterval){domain.min, bt_interval_at(domain, start)}));
    return bt_curves_chain(parts, true);
}

/* Straight from one edge to the other, with the rows of each half spaced by its bulge. */
static BtSurface *bridge_new(BtBrink from, BtBrink to, int continuity, const double bulges[2])
{
    double start;
    g_autoptr(BtSurface) first = bt_brink_turned(from), second = bt_brink_aligned(to, first, &start);
    BtSurface ends[2] = {*first, *second};
    g_autoptr(GPtrArray) edges = bt_curves_new(), alike = NULL;
    if (!bt_net_is_strip(first)) {
        g_ptr_array_add(edges, edge_from(first, 0));
        g_ptr_array_add(edges, edge_from(second, start));
        g_autoptr(GPtrArray) compatible = bt_curves_compatible(edges);
        alike = bt_curves_weighed_alike(compatible);
    }
    for (int i = 0; alike && i < 2; i++) {
        const BtCurve *edge = alike->pdata[i];
        ends[i] = (BtSurface){{[BT_V] = edge->basis}, edge->points, edge->weights};
    }
    int degree = 2 * continuity + 1, columns = ends[0].basis[BT_V].count, count = (degree + 1) * columns;
    g_autofree BtVec3 *points = g_new0(BtVec3, count);
    g_autofree double *weights = g_new0(double, count);
    for (int i = 0; i < count; i++) {
        int row = i / columns, column = i % columns, side = row > continuity;
        points[i] = bt_vec3_lerp(ends[side].points[column], ends[!side].points[column],
                                 bulges[side] * (side ? degree - row : row) / degree);
        weights[i] = bt_net_weight(&ends[side], column) / bt_net_weight(&ends[side], 0);
    }
    return bt_surface_new((BtBasis[]){{degree, degree + 1}, ends[0].basis[BT_V]}, points, weights);
}

BtSurface *bt_net_blend_edges(BtBrink from, BtBrink to, int continuity, const double bulges[2], double *gap,
                              GError **error)
{
    if (!check_brink(from, continuity, error) || !check_brink(to, continuity, error))
        return NULL;
    g_autoptr(BtSurface) bridge = bridge_new(from, to, continuity, bulges);
    if (bt_net_is_strip(bridge) ? bt_box_size(bridge->hull) <= 64 * bt_net_noise(bridge)
                                : !bt_surface_has_area(bridge))
        return bt_no_surface(
            error, _("the two touch, which leaves no room between them; move one away, or use Match"));
    BtMatchGoal goal = {continuity};
    goal.held.rows[BT_EDGE_U0] = goal.held.rows[BT_EDGE_U1] = (guint8)(continuity + 1);
    g_autoptr(BtSurface) half = bt_net_match((BtBrink){bridge, BT_EDGE_U0}, from, goal, gap, error);
    return half ? bt_net_match((BtBrink){half, BT_EDGE_U1}, to, goal, gap, error) : NULL;
}
