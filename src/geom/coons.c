#include "geom/coons.h"

#include "geom/chain-sorting.h"
#include "geom/chain.h"
#include "geom/compatible.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/outward.h"
#include "geom/place-text.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

/* The curves in one order round a loop. */
typedef struct {
    BtChainLink links[4];
    double gaps[4], total; /* the gap after each */
} Round;

static BtVec3 end_of(const GPtrArray *curves, BtChainLink link, bool last)
{
    return (last != link.reversed ? bt_curve_end : bt_curve_start)(curves->pdata[link.index]);
}

/* The order of the least gaps, among those that begin as `round` does with its first `n` links. */
static Round tightest(const GPtrArray *curves, Round round, int n)
{
    int count = (int)curves->len;
    if (n == count) {
        for (int i = 0; i < count; i++) {
            round.gaps[i] = bt_vec3_distance(end_of(curves, round.links[i], true),
                                             end_of(curves, round.links[(i + 1) % count], false));
            round.total += round.gaps[i];
        }
        return round;
    }
    Round best = {.total = INFINITY};
    for (int choice = 2; choice < 2 * count; choice++) {
        round.links[n] = (BtChainLink){choice / 2, choice % 2};
        bool taken = false;
        for (int i = 0; i < n; i++)
            taken |= round.links[i].index == choice / 2;
        Round next = taken ? best : tightest(curves, round, n + 1);
        best = next.total < best.total ? next : best;
    }
    return best;
}

/* The curve from `from` to `to`, on [0, 1]. A change of pace gives both its ends a weight of 1. */
static BtCurve *edge_between(const BtCurve *curve, bool reversed, BtVec3 from, BtVec3 to)
{
    g_autoptr(BtCurve) turned = reversed ? bt_curve_reverse(curve) : bt_curve_ref(curve);
    g_autoptr(BtCurve) clamped = bt_curve_clamp(turned);
    g_auto(BtNewBasis) basis = bt_basis_over(&clamped->basis, (BtInterval){0, 1});
    int last = basis.count - 1;
    double *knots = (double *)basis.knots;
    double pace = pow(bt_curve_weight(clamped, last) / bt_curve_weight(clamped, 0), 1.0 / basis.degree);
    g_autofree BtVec3 *points = g_memdup2(clamped->points, basis.count * sizeof *points);
    g_autofree double *weights = g_new0(double, basis.count);
    for (int i = 0; i <= last; i++) {
        weights[i] = bt_curve_weight(clamped, i) / bt_curve_weight(clamped, 0);
        for (int k = 1; k <= basis.degree; k++)
            weights[i] /= 1 + (pace - 1) * knots[i + k];
    }
    for (int i = basis.degree + 1; i <= last; i++)
        knots[i] = pace * knots[i] / (1 + (pace - 1) * knots[i]);
    points[0] = from;
    points[last] = to;
    weights[last] = 1;
    return bt_curve_new(&basis, points, weights);
}

static BtCurve *line_between(BtVec3 from, BtVec3 to)
{
    return bt_curve_new_polyline((BtVec3[]){from, to}, 2);
}

/* `pairs` holds for each direction the two edges that run along it. Coons's blend is applied to their control
 * points, and the weights multiply, so they stay positive. */
static BtSurface *blend(GPtrArray *const pairs[2])
{
    g_autoptr(GPtrArray) along_u = bt_curves_compatible(pairs[BT_U]);
    g_autoptr(GPtrArray) along_v = bt_curves_compatible(pairs[BT_V]);
    const BtCurve *bottom = along_u->pdata[0], *top = along_u->pdata[1];
    const BtCurve *left = along_v->pdata[0], *right = along_v->pdata[1];
    int rows = bottom->basis.count, columns = left->basis.count;
    g_autofree BtVec3 *points = g_new0(BtVec3, (size_t)rows * columns);
    g_autofree double *weights = g_new0(double, (size_t)rows *columns);
    for (int index = 0; index < rows * columns; index++) {
        int i = index / columns, j = index % columns;
        double u = bt_basis_point_parameter(&bottom->basis, i), v = bt_basis_point_parameter(&left->basis, j);
        BtVec3 bulge = bt_vec3_lerp(
            bt_vec3_sub(left->points[j], bt_vec3_lerp(left->points[0], left->points[columns - 1], v)),
            bt_vec3_sub(right->points[j], bt_vec3_lerp(right->points[0], right->points[columns - 1], v)), u);
        points[index] = j == 0             ? bottom->points[i]
                        : j == columns - 1 ? top->points[i]
                        : i == 0           ? left->points[j]
                        : i == rows - 1
                            ? right->points[j]
                            : bt_vec3_add(bt_vec3_lerp(bottom->points[i], top->points[i], v), bulge);
        weights[index] =
            bt_interval_at((BtInterval){bt_curve_weight(bottom, i), bt_curve_weight(top, i)}, v) *
            bt_interval_at((BtInterval){bt_curve_weight(left, j), bt_curve_weight(right, j)}, u);
    }
    return bt_surface_new((BtBasis[]){bottom->basis, left->basis}, points, weights);
}

/* `sides` are bottom, right, top and left as they run round the `corners`; an index of −1 is a line. */
static BtSurface *patch_within(const GPtrArray *curves, const BtChainLink sides[4], const BtVec3 corners[4])
{
    g_autoptr(GPtrArray) along_u = bt_curves_new();
    g_autoptr(GPtrArray) along_v = bt_curves_new();
    static const int order[] = {0, 2, 3, 1};
    for (int k = 0; k < 4; k++) {
        int side = order[k], backwards = side >= 2;
        BtVec3 from = corners[(side + backwards) % 4], to = corners[(side + !backwards) % 4];
        g_ptr_array_add(side % 2 ? along_v : along_u,
                        sides[side].index < 0 ? line_between(from, to)
                                              : edge_between(curves->pdata[sides[side].index],
                                                             sides[side].reversed != backwards, from, to));
    }
    return blend((GPtrArray *[]){along_u, along_v});
}

static BtCurve *shifted(const BtCurve *curve, BtVec3 from, BtVec3 to)
{
    BtAffine shift = bt_affine_translation(bt_vec3_sub(to, from));
    return bt_curve_transform(curve, &shift);
}

/* Two curves that meet at one end slide along each other. `starts` are where each begins round the loop. */
static BtSurface *patch_at_corner(const GPtrArray *curves, BtChainLink second, const BtVec3 starts[2],
                                  const BtVec3 ends[2], bool at_end)
{
    g_autoptr(GPtrArray) four = bt_curves_new();
    BtVec3 corner = at_end ? ends[0] : starts[0], first_far = at_end ? starts[0] : ends[0],
           second_far = at_end ? ends[1] : starts[1];
    BtVec3 far = bt_vec3_add(first_far, bt_vec3_sub(second_far, corner));
    g_ptr_array_add(four, bt_curve_ref(curves->pdata[0]));
    g_ptr_array_add(four, bt_curve_ref(curves->pdata[1]));
    g_ptr_array_add(four, shifted(curves->pdata[0], corner, second_far));
    g_ptr_array_add(four, shifted(curves->pdata[1], corner, first_far));
    BtChainLink opposite = {3, !second.reversed};
    return patch_within(
        four, (BtChainLink[]){{0}, at_end ? second : opposite, {2, true}, at_end ? opposite : second},
        (BtVec3[]){starts[0], ends[0], at_end ? second_far : far, at_end ? far : second_far});
}

static bool check_edges(const GPtrArray *curves, const Round *round, double tolerance, GError **error)
{
    int count = (int)curves->len;
    for (guint i = 0; i < curves->len; i++)
        if (bt_curve_is_closed(curves->pdata[i]))
            return bt_fail(error, _("edge %u ends where it starts; split it, or use Loft or Face"), i + 1);
    int widest = bt_index_of_largest(round->gaps, count), next = widest + 1 < count ? widest + 1 : 0;
    if (count == 2 || round->gaps[widest] <= tolerance)
        return true;
    g_autofree char *place = bt_place_text(end_of(curves, round->links[widest], true),
                                           bt_box_size(((const BtCurve *)curves->pdata[0])->hull));
    return bt_fail(error, _("edges %d and %d do not meet: there is a gap of %s at %s"),
                   round->links[widest].index + 1, round->links[next].index + 1,
                   bt_number_rounded(round->gaps[widest], 4).text, place);
}

/* Of two curves, ends that meet count for more than the least gaps in all. */
static Round find_round(const GPtrArray *curves, double tolerance)
{
    Round round = tightest(curves, (Round){0}, 1);
    if (curves->len > 2 || fmin(round.gaps[0], round.gaps[1]) <= tolerance)
        return round;
    Round other = tightest(curves, (Round){{{0}, {1, !round.links[1].reversed}}}, 2);
    return fmin(other.gaps[0], other.gaps[1]) <= tolerance ? other : round;
}

BtSurface *bt_surface_coons(const GPtrArray *curves, double tolerance, double *deviation, GError **error)
{
    Round round = find_round(curves, tolerance);
    if (!check_edges(curves, &round, tolerance, error))
        return NULL;
    int n = (int)curves->len, n_meetings = 0;
    BtVec3 starts[4] = {0}, ends[4] = {0};
    *deviation = 0;
    for (int i = 0; i < n; i++) {
        int next = (i + 1) % n;
        ends[i] = end_of(curves, round.links[i], true);
        starts[next] = end_of(curves, round.links[next], false);
        if (round.gaps[i] > tolerance)
            continue;
        ends[i] = starts[next] = bt_vec3_lerp(ends[i], starts[next], 0.5);
        *deviation =
            fmax(*deviation, round.gaps[i] > bt_curve_noise(curves->pdata[0]) ? round.gaps[i] / 2 : 0);
        n_meetings++;
    }
    const BtChainLink *links = round.links, line = {-1};
    g_autoptr(BtSurface) surface =
        n == 4            ? patch_within(curves, links, starts)
        : n == 3          ? patch_within(curves, (BtChainLink[]){links[0], links[1], line, links[2]},
                                         (BtVec3[]){starts[0], starts[1], starts[2], starts[2]})
        : n_meetings == 1 ? patch_at_corner(curves, links[1], starts, ends, round.gaps[0] <= tolerance)
                          : patch_within(curves, (BtChainLink[]){links[0], line, links[1], line},
                                         (BtVec3[]){starts[0], ends[0], starts[1], ends[1]});
    if (bt_surface_has_area(surface))
        return g_steal_pointer(&surface);
    g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID, _("its edges enclose no area"));
    return NULL;
}
