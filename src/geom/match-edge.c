/* At each place of the edge, the least change of the derivatives across it is found that joins it smoothly.
 * These changes are fitted along the edge, which is refined until they hold, and they fade out across the
 * net. A seam that holds already therefore stays as it is. Here u runs across the edge and v along it. */
#include "geom/match-edge.h"

#include "geom/band.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/sorting.h"

/* As a part of the domain: closer knots are passed over in fading out, which would otherwise leave a ridge.
 */
#define LEAST_FADE 0.12
#define SAME_KNOT 1e-6
#define NARROWEST_SPAN 1e-4
/* The fit is made true in value, slope and bend at the ends, where another seam may have to agree with it. */
#define END_WEIGHT 1e9
#define NEAR_END_WEIGHT 1e5
#define NEAR_END 0.01
/* The degrees along the edge that are worth their points: for a rough angle or curvature, and for a gap. */
#define SMOOTH_DEGREE 5
#define CLOSE_DEGREE 7
#define MOST_ROUNDS 16
#define MOST_POINTS_ADDED 1500

typedef struct {
    const BtEdgeAim *aim;
    BtSurface *net, *to; /* turned and aligned */
    double start;
} Pair;

static void pair_clear(Pair *pair)
{
    bt_surface_unref(pair->net);
    bt_surface_unref(pair->to);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, pair_clear)

static Pair pair_new(const BtSurface *net, const BtEdgeAim *aim)
{
    Pair pair = {aim, bt_brink_turned((BtBrink){net, aim->edge})};
    pair.to = aim->lies_on ? bt_brink_turned(aim->to) : bt_brink_aligned(aim->to, pair.net, &pair.start);
    return pair;
}

static void set_net(Pair *pair, BtSurface *net)
{
    bt_surface_unref(pair->net);
    pair->net = net;
}

static BtJet edge_jet(const BtSurface *net, double v)
{
    return bt_jet(net, bt_basis_domain(&net->basis[BT_U]).min, v);
}

static BtJet target_jet(const Pair *pair, double v)
{
    BtInterval own = bt_basis_domain(&pair->net->basis[BT_V]);
    double share = bt_net_is_strip(pair->net) ? 0 : (v - own.min) / bt_interval_width(own) + pair->start;
    return edge_jet(pair->to,
                    bt_interval_at(bt_basis_domain(&pair->to->basis[BT_V]), share > 1 ? share - 1 : share));
}

/* The speed across the edge is kept, and so is whatever does not bend the shape. */
static void find_changes(const BtJet *own, const BtJet *to, bool lies_on, BtVec3 changes[3])
{
    changes[0] = bt_vec3_sub(to->point, own->point);
    changes[1] = changes[2] = bt_vec3(0, 0, 0);
    if (!to->is_regular)
        return;
    BtVec3 along = bt_vec3_unit(to->dv), onward = bt_vec3_unit(bt_vec3_across(to->du, along));
    BtVec3 skew = bt_vec3_scale(along, bt_vec3_dot(own->du, along));
    BtVec3 slope = bt_vec3_add_scaled(skew, onward, (lies_on ? 1 : -1) * bt_vec3_distance(own->du, skew));
    changes[1] = bt_vec3_sub(slope, own->du);
    if (own->is_strip)
        changes[2] =
            bt_vec3_sub(bt_vec3_add_scaled(bt_vec3_scale(bt_jet_curvature(to), bt_vec3_dot(slope, slope)),
                                           bt_vec3_unit(slope), bt_vec3_dot(own->duu, bt_vec3_unit(own->du))),
                        own->duu);
    else
        changes[2] = bt_vec3_scale(to->normal, bt_jet_bend(to, slope) - bt_vec3_dot(own->duu, to->normal));
}

/* How the changes fade: a curve whose coordinates are the first three functions of a coarser basis. */
static BtCurve *fade_new(const BtBasis *across)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(across), kept = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    BtInterval domain = bt_basis_domain(across);
    double least = LEAST_FADE * bt_interval_width(domain);
    bt_breaks_add(kept, domain.min, across->degree);
    for (int i = 1; i + 1 < (int)breaks->len; i++) {
        double at = bt_break(breaks, i)->at;
        if (at - bt_break(kept, (int)kept->len - 1)->at >= least && domain.max - at >= least)
            bt_breaks_add(kept, at, 1);
    }
    bt_breaks_add(kept, domain.max, across->degree);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(across->degree, false, kept);
    g_autofree BtVec3 *points = g_new0(BtVec3, basis.count);
    for (int i = 0; i < MIN(3, basis.count); i++)
        points[i] = bt_vec3_axis(i);
    return bt_curve_new(&basis, points, NULL);
}

/* Raises the degree across the edge until the near rows and the far ones are apart. */
static BtCurve *make_room(Pair *pair)
{
    const BtBasis *across = &pair->net->basis[BT_U];
    g_autoptr(BtCurve) fade = fade_new(across);
    int rows = pair->aim->continuity + 1,
        degree = MAX(rows, across->degree + rows + pair->aim->far_rows - fade->basis.count);
    if (degree <= across->degree)
        return g_steal_pointer(&fade);
    set_net(pair, bt_surface_raise_degree(pair->net, BT_U, degree));
    return fade_new(&pair->net->basis[BT_U]);
}

/* The weight's derivatives across the edge, where the functions of `span` along it have these shares. */
static void weigh_edge(const BtSurface *net, int span, const double *shares, double weights[3])
{
    const BtBasis *across = &net->basis[BT_U];
    double slopes[3 * (BT_MAX_DEGREE + 1)];
    weights[0] = !net->weights;
    weights[1] = weights[2] = 0;
    bt_basis_evaluate(across, across->degree, bt_basis_domain(across).min, 2, slopes);
    for (int i = 0; net->weights && i <= MIN(2, across->degree); i++)
        for (int j = 0; j <= net->basis[BT_V].degree; j++)
            for (int order = 0; order < 3; order++)
                weights[order] += slopes[order * (across->degree + 1) + i] * shares[j] *
                                  net->weights[bt_net_span_index(net, (int[]){across->degree, span}, i, j)];
}

/* Asks for the changes at `v`: of the weighted point, as multiples of the fading functions. */
static void ask_at(const Pair *pair, const BtVec3 fade[3], int span, double v, double weight,
                   BtBand *const bands[3])
{
    double shares[BT_MAX_DEGREE + 1], w[3];
    bt_basis_evaluate(&pair->net->basis[BT_V], span, v, 0, shares);
    weigh_edge(pair->net, span, shares, w);
    BtJet own = edge_jet(pair->net, v), to = target_jet(pair, v);
    BtVec3 changes[3], amounts[3];
    find_changes(&own, &to, pair->aim->lies_on, changes);
    /* An error counts by its derivatives, so for more on a narrow span. */
    const BtBasis *along = &pair->net->basis[BT_V];
    double width = fmax(bt_interval_width(bt_basis_span_interval(along, span)) /
                            bt_interval_width(bt_basis_domain(along)),
                        NARROWEST_SPAN);
    for (int order = 0; order <= pair->aim->continuity; order++) {
        BtVec3 rest = bt_vec3_scale(changes[order], w[0]);
        for (int lower = 0; lower < order; lower++) {
            rest = bt_vec3_add_scaled(rest, changes[lower], (lower + 1) * w[order - lower]);
            rest = bt_vec3_add_scaled(rest, amounts[lower], -bt_vec3_get(fade[order], lower));
        }
        amounts[order] = bt_vec3_scale(rest, 1 / bt_vec3_get(fade[order], order));
        if (order == 0 || to.is_regular)
            bt_band_add(bands[order], span, shares, amounts[order],
                        weight * pow(width, order - pair->aim->continuity));
    }
}

/* Closer together toward the ends of a span, which they leave out. */
static double node_of(BtInterval span, int index, int count)
{
    return bt_interval_at(span, 0.5 - 0.5 * cos(G_PI * (index + 0.5) / count));
}

static BtSurface *corrected(const Pair *pair, const BtCurve *fade)
{
    const BtSurface *net = pair->net;
    const BtBasis *along = &net->basis[BT_V];
    g_autoptr(BtBand) places = bt_band_new(along), slopes = bt_band_new(along), bends = bt_band_new(along);
    BtBand *const bands[3] = {places, slopes, bends};
    BtVec3 at_edge[3];
    bt_curve_derivatives(fade, bt_basis_domain(&fade->basis).min, 2, at_edge);
    int n_spans, n_nodes = along->degree + 3;
    g_autofree int *spans = bt_basis_spans(along, &n_spans);
    int n_near = MIN(along->count / 2, 3);
    for (int i = 0; i < n_near; i++)
        ask_at(pair, at_edge, spans[0], bt_interval_at(bt_basis_span_interval(along, spans[0]), i * NEAR_END),
               i == 0 ? END_WEIGHT : NEAR_END_WEIGHT, bands);
    for (int s = 0; s < n_spans; s++)
        for (int i = 0; i < n_nodes; i++)
            ask_at(pair, at_edge, spans[s], node_of(bt_basis_span_interval(along, spans[s]), i, n_nodes), 1,
                   bands);
    for (int i = 0, last = spans[n_spans - 1]; i < n_near; i++)
        ask_at(pair, at_edge, last, bt_interval_at(bt_basis_span_interval(along, last), 1 - i * NEAR_END),
               i == 0 ? END_WEIGHT : NEAR_END_WEIGHT, bands);

    g_autoptr(BtCurve) by_row = bt_curve_rebase(fade, &net->basis[BT_U]);
    g_autofree BtVec3 *points = g_memdup2(net->points, bt_surface_n_points(net) * sizeof(BtVec3));
    for (int order = 0; order <= pair->aim->continuity; order++) {
        g_autofree BtVec3 *amounts = bt_band_solve(bands[order]);
        if (pair->aim->keeps_sides)
            amounts[0] = amounts[along->count - 1] = bt_vec3(0, 0, 0);
        for (int i = 0; i < bt_surface_n_points(net); i++)
            points[i] = bt_vec3_add_scaled(points[i], amounts[i % along->count],
                                           bt_vec3_get(by_row->points[i / along->count], order) /
                                               bt_net_weight(net, i));
    }
    return bt_surface_new(net->basis, points, net->weights);
}

/* How many times its limit the worst part of a mismatch is. */
static double excess_of(BtMismatch mismatch, const BtEdgeAim *aim)
{
    return fmax(mismatch.gap / aim->limits.gap,
                fmax((aim->continuity >= 1) * mismatch.angle / aim->limits.angle,
                     (aim->continuity >= 2) * mismatch.curvature / aim->limits.curvature));
}

/* A span that is far narrower than its neighbour would inherit that one's error. */
static void list_halves(const BtBasis *along, const int *spans, int n_spans, const bool *fails,
                        GArray *halves)
{
    for (int s = 0; s < n_spans; s++) {
        BtInterval span = bt_basis_span_interval(along, spans[s]);
        bool halves_it = fails[s];
        for (int k = MAX(s - 2, 0); k <= MIN(s + 2, n_spans - 1); k++)
            halves_it |= fails[k] && bt_interval_width(span) >
                                         3 * bt_interval_width(bt_basis_span_interval(along, spans[k]));
        if (halves_it && bt_interval_width(span) > NARROWEST_SPAN * bt_interval_width(bt_basis_domain(along)))
            bt_breaks_add(halves, bt_interval_at(span, 0.5), 1);
    }
}

/* `halves`, unless NULL, gets a break in the middle of each span that should be refined. */
static BtMismatch measure(const Pair *pair, const BtSurface *net, BtVec3 *place, GArray *halves)
{
    const BtBasis *along = &net->basis[BT_V];
    int n_spans, n_nodes = 2 * along->degree + 4;
    g_autofree int *spans = bt_basis_spans(along, &n_spans);
    BtMismatch worst = {0};
    double most = -1;
    g_autofree bool *fails = g_new0(bool, n_spans);
    for (int s = 0; s < n_spans; s++) {
        BtInterval span = bt_basis_span_interval(along, spans[s]);

        for (int i = 0; i < n_nodes; i++) {
            double v = node_of(span, i, n_nodes);
            BtJet own = edge_jet(net, v), to = target_jet(pair, v);
            BtMismatch here = bt_jets_compare(&own, &to, !pair->aim->lies_on, pair->aim->size);
            double excess = excess_of(here, pair->aim);
            *place = excess > most ? to.point : *place;
            most = fmax(most, excess);
            fails[s] |= excess > 1;
            worst = bt_mismatch_worst(worst, here);
        }
    }
    if (halves)
        list_halves(along, spans, n_spans, fails, halves);
    return worst;
}

static void add_breaks(Pair *pair, const GArray *more)
{
    const BtBasis *along = &pair->net->basis[BT_V];
    g_autoptr(GArray) breaks = bt_basis_breaks(along);
    double near = SAME_KNOT * bt_interval_width(bt_basis_domain(along));
    for (int i = 0, k = 0; i < (int)more->len; i++) {
        const BtBreak *added = bt_break(more, i);
        while (k + 1 < (int)breaks->len && bt_break(breaks, k)->at < added->at - near)
            k++;
        if (bt_break(breaks, k)->at > added->at + near)
            g_array_insert_vals(breaks, k, added, 1);
        else
            bt_break(breaks, k)->times = MAX(bt_break(breaks, k)->times, added->times);
    }
    g_auto(BtNewBasis) finer = bt_basis_from_breaks(along->degree, false, breaks);
    set_net(pair, bt_surface_rebase(pair->net, BT_V, &finer));
}

/* Where the target is a polynomial spline, this basis holds its edge exactly. */
static void take_on_knots(Pair *pair)
{
    const BtBasis *theirs = &pair->to->basis[BT_V];
    if (theirs->degree > pair->net->basis[BT_V].degree)
        set_net(pair, bt_surface_raise_degree(pair->net, BT_V, theirs->degree));
    const BtBasis *own = &pair->net->basis[BT_V];
    g_autoptr(GArray) breaks = bt_basis_breaks(theirs);
    BtInterval domain = bt_basis_domain(theirs);
    g_array_set_size(breaks, breaks->len - 1);
    for (int i = 0; i < (int)breaks->len; i++) {
        BtBreak *each = bt_break(breaks, i);
        double share = (each->at - domain.min) / bt_interval_width(domain) - pair->start;
        *each = (BtBreak){bt_interval_at(bt_basis_domain(own), share < 0 ? share + 1 : share),
                          MIN(each->times, theirs->degree) + own->degree - theirs->degree};
    }
    g_array_sort(breaks, bt_compare_numbers);
    add_breaks(pair, breaks);
}

BtMismatch bt_edge_mismatch(const BtSurface *net, const BtEdgeAim *aim, BtVec3 *place)
{
    g_auto(Pair) pair = pair_new(net, aim);
    return measure(&pair, pair.net, place, NULL);
}

BtSurface *bt_edge_match(const BtSurface *net, const BtEdgeAim *aim)
{
    g_auto(Pair) pair = pair_new(net, aim);
    g_autoptr(BtCurve) fade = make_room(&pair);
    if (!bt_net_is_strip(net))
        take_on_knots(&pair);
    int most_points = 4 * pair.net->basis[BT_V].count + MOST_POINTS_ADDED;
    for (int round = 0;; round++) {
        g_autoptr(BtSurface) matched = corrected(&pair, fade);
        g_autoptr(GArray) halves = g_array_new(FALSE, FALSE, sizeof(BtBreak));
        BtMismatch worst = measure(&pair, matched, &(BtVec3){0}, halves);
        const BtBasis *along = &matched->basis[BT_V];
        if (halves->len == 0 || bt_net_is_strip(net) || round == MOST_ROUNDS || along->count > most_points)
            return bt_brink_turned_back(matched, aim->edge);
        int degree = worst.gap > aim->limits.gap ? CLOSE_DEGREE : SMOOTH_DEGREE;
        if (along->degree < degree)
            set_net(&pair, bt_surface_raise_degree(pair.net, BT_V, degree));
        else
            add_breaks(&pair, halves);
    }
}
