#include "geom/measure.h"

#include "geom/grid.h"
#include "geom/pieces.h"

/* Clenshaw–Curtis rules of 17 and 9 nodes. Unlike Gauss's they sample the ends, so they notice a cusp that
 * lies close to one. */
#define INTERVALS 16
#define NODES (INTERVALS + 1)

/* Weights that differ by more than this can crowd most of a piece in between two nodes. */
#define UNEVEN 16

/* The work that one shape may take, in control points halved, and what each span gets on top. */
#define MAX_POINTS (1 << 20)
#define MIN_SPLITS 32

typedef enum {
    LENGTH = 1,
    AREA = 2,
    VOLUME = 3,
} Dimension;

typedef struct {
    Dimension dimension;
    BtVec3 apex; /* in the coordinates of the span being integrated */
    double fine[NODES], coarse[NODES];
    BtBernstein at_nodes[2][NODES];
} Rule;

static double node_weight(int intervals, int node)
{
    if (node == 0 || node == intervals)
        return 0.5 / (intervals * intervals - 1);
    double sum = 1;
    for (int k = 2; k <= intervals; k += 2)
        sum -= (k == intervals ? 1 : 2) * cos(G_PI * k * node / intervals) / (k * k - 1);
    return sum / intervals;
}

static void rule_init(Rule *rule, const BtSurface *net, Dimension dimension)
{
    rule->dimension = dimension;
    for (int i = 0; i < NODES; i++) {
        rule->fine[i] = node_weight(INTERVALS, i);
        rule->coarse[i] = i % 2 ? 0 : node_weight(INTERVALS / 2, i / 2);
        for (int d = 0; d < 2; d++)
            bt_bernstein_evaluate(net->basis[d].degree, (1 - cos(G_PI * i / INTERVALS)) / 2,
                                  &rule->at_nodes[d][i]);
    }
}

static double density(const Rule *rule, BtPatchSample sample)
{
    if (rule->dimension == LENGTH)
        return bt_vec3_length(sample.ds);
    BtVec3 normal = bt_vec3_cross(sample.ds, sample.dt);
    if (rule->dimension == AREA)
        return bt_vec3_length(normal);
    return bt_vec3_dot(bt_vec3_sub(sample.point, rule->apex), normal) / 3;
}

/* Roughly the most that a patch of this size can add. */
static double magnitude(const Rule *rule, const BtPatch *patch)
{
    BtBox hull = bt_patch_hull(patch);
    double size = bt_box_size(hull);
    if (rule->dimension == LENGTH)
        return size;
    return size * size * (rule->dimension == AREA ? 1 : size + bt_box_distance(hull, rule->apex));
}

/* The largest ratio of two weights in one row. */
static double unevenness(const BtPatch *patch, BtDirection direction)
{
    BtDirection other = bt_direction_other(direction);
    double most = 1;
    for (int j = 0; j <= patch->degree[other]; j++) {
        double low = INFINITY, high = 0;
        for (int i = 0; i <= patch->degree[direction]; i++) {
            double w =
                patch->points[i * bt_patch_stride(patch, direction) + j * bt_patch_stride(patch, other)].w;
            low = MIN(low, w);
            high = MAX(high, w);
        }
        most = MAX(most, high / low);
    }
    return most;
}

/* Takes the patch. The piece's priority is the likely error of its value. */
static BtPiece estimate(const Rule *rule, BtPatch *patch)
{
    double value = 0, error[2] = {0};
    for (int i = 0; i < NODES; i++) {
        BtPatchRow row;
        bt_patch_row(patch, &rule->at_nodes[BT_U][i], &row);
        double fine = 0, coarse = 0;
        if (rule->dimension == LENGTH)
            fine = coarse = density(rule, bt_patch_row_sample(&row, &rule->at_nodes[BT_V][0]));
        for (int j = 0; rule->dimension != LENGTH && j < NODES; j++) {
            double here = density(rule, bt_patch_row_sample(&row, &rule->at_nodes[BT_V][j]));
            fine += rule->fine[j] * here;
            coarse += rule->coarse[j] * here;
        }
        value += rule->fine[i] * fine;
        error[BT_U] += (rule->fine[i] - rule->coarse[i]) * fine;
        error[BT_V] += rule->fine[i] * (fine - coarse);
    }

    double in_u = unevenness(patch, BT_U), in_v = unevenness(patch, BT_V);
    if (MAX(in_u, in_v) > UNEVEN) {
        double most = magnitude(rule, patch);
        return (BtPiece){patch, most, in_u >= in_v ? BT_U : BT_V, CLAMP(value, -most, most)};
    }
    in_u = fabs(error[BT_U]);
    in_v = fabs(error[BT_V]);
    return (BtPiece){patch, in_u + in_v, in_u >= in_v ? BT_U : BT_V, value};
}

/* Takes the patch, and halves the least certain piece of it until the errors add up to little enough. */
static double integrate_patch(const Rule *rule, BtPatch *patch, int max_splits)
{
    double accuracy = rule->dimension == LENGTH ? 1e-11 : 2e-8, rounding = 1e-14 * magnitude(rule, patch);
    g_auto(BtPieces) pieces = {0};
    BtPiece whole = estimate(rule, patch);
    bt_pieces_push(&pieces, whole);
    double sum = whole.value, error = whole.priority;
    for (int splits = 0; splits < max_splits && error > accuracy * fabs(sum) + rounding; splits++) {
        BtPatch *halves[2];
        BtPiece parent = bt_pieces_halve_first(&pieces, halves);
        sum -= parent.value;
        error -= parent.priority;
        for (int i = 0; i < 2; i++) {
            BtPiece half = estimate(rule, halves[i]);
            sum += half.value;
            error += half.priority;
            bt_pieces_push(&pieces, half);
        }
    }
    return sum;
}

static double integrate(const BtSurface *net, Dimension dimension, BtVec3 apex)
{
    Rule rule;
    rule_init(&rule, net, dimension);
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(net, &n_spans);
    double sum = 0;
    for (int i = 0; i < n_spans; i++) {
        BtVec3 origin = bt_box_center(spans[i].hull);
        BtPatch *patch = bt_surface_span_patch_from(net, spans[i].index, origin);
        rule.apex = bt_vec3_sub(apex, origin);
        sum += integrate_patch(&rule, patch, MIN_SPLITS + MAX_POINTS / n_spans / bt_patch_n_points(patch));
    }
    return sum;
}

double bt_curve_length(const BtCurve *curve)
{
    BtSurface strip = bt_curve_as_strip(curve);
    return integrate(&strip, LENGTH, bt_vec3(0, 0, 0));
}

double bt_surface_area(const BtSurface *surface)
{
    return integrate(surface, AREA, bt_vec3(0, 0, 0));
}

double bt_surface_cone_volume(const BtSurface *surface, BtVec3 apex)
{
    return integrate(surface, VOLUME, apex);
}
