#include "geom/quadrature.h"

#include "geom/pieces.h"

/* Weights that differ by more than this can crowd most of a piece in between two nodes. */
#define UNEVEN 16

/* The work that one shape may take, in control points halved, and what each span gets on top. */
#define MAX_POINTS (1 << 20)
#define MIN_SPLITS 32

/* Clenshaw–Curtis rules, each checked by the one of half as many intervals. Unlike Gauss's they sample the
 * ends, so they notice a cusp that lies close to one. */
static const struct {
    int intervals, max_splits;
    double accuracy;
} plans[] = {
    [BT_INTEGRAND_LENGTH] = {16, G_MAXINT, 1e-11}, [BT_INTEGRAND_AREA] = {16, G_MAXINT, 2e-8},
    [BT_INTEGRAND_VOLUME] = {16, G_MAXINT, 2e-8},  [BT_INTEGRAND_ROUGH_VOLUME] = {4, 0, 1},
    [BT_INTEGRAND_SOLID_ANGLE] = {8, 400, 1e-4},
};

/* The pieces that get halved are parts of the span's own patch, or regions of a `carrier`'s unit square. */
typedef struct {
    const BtRule *rule;
    BtVec3 apex; /* in the coordinates of the span */
    const BtPatch *carrier;
} Task;

static double node_weight(int intervals, int node)
{
    if (node == 0 || node == intervals)
        return 0.5 / (intervals * intervals - 1);
    double sum = 1;
    for (int k = 2; k <= intervals; k += 2)
        sum -= (k == intervals ? 1 : 2) * cos(G_PI * k * node / intervals) / (k * k - 1);
    return sum / intervals;
}

void bt_rule_init(BtRule *rule, const BtSurface *net, BtIntegrand integrand, BtVec3 apex, int n_parts)
{
    int intervals = plans[integrand].intervals;
    int n_points = (net->basis[BT_U].degree + 1) * (net->basis[BT_V].degree + 1);
    rule->integrand = integrand;
    rule->net = net;
    rule->apex = apex;
    rule->n_nodes = intervals + 1;
    rule->max_splits = MIN(plans[integrand].max_splits, MIN_SPLITS + MAX_POINTS / MAX(n_parts, 1) / n_points);
    for (int i = 0; i <= intervals; i++) {
        rule->nodes[i] = (1 - cos(G_PI * i / intervals)) / 2;
        rule->fine[i] = node_weight(intervals, i);
        rule->coarse[i] = i % 2 ? 0 : node_weight(intervals / 2, i / 2);
        for (int d = 0; d < 2; d++)
            bt_bernstein_evaluate(&rule->at_nodes[d][i], net->basis[d].degree, rule->nodes[i]);
    }
}

static double density(const Task *task, BtPatchSample sample)
{
    BtVec3 normal = bt_vec3_cross(sample.ds, sample.dt), ray = bt_vec3_sub(sample.point, task->apex);
    switch (task->rule->integrand) {
    case BT_INTEGRAND_LENGTH:
        return bt_vec3_length(sample.ds);
    case BT_INTEGRAND_AREA:
        return bt_vec3_length(normal);
    case BT_INTEGRAND_SOLID_ANGLE: {
        double square = bt_vec3_dot(ray, ray);
        return square > 0 ? bt_vec3_dot(bt_vec3_unit(ray), normal) / square : 0;
    }
    default:
        return bt_vec3_dot(ray, normal) / 3;
    }
}

/* Roughly the most that a piece of this size can add. */
static double magnitude(const Task *task, const BtPatch *piece)
{
    BtBox hull = bt_patch_hull(task->carrier ? task->carrier : piece);
    double size = bt_box_size(hull), area = size * size;
    if (task->carrier) {
        BtBox region = bt_patch_hull(piece);
        area *= (region.max.x - region.min.x) * (region.max.y - region.min.y);
    }
    double distance = bt_box_distance(hull, task->apex);
    switch (task->rule->integrand) {
    case BT_INTEGRAND_LENGTH:
        return size;
    case BT_INTEGRAND_AREA:
        return area;
    case BT_INTEGRAND_SOLID_ANGLE:
        return fmin(4 * G_PI, area / (distance * distance));
    default:
        return area * (size + distance);
    }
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

/* A region's lines are upright, so each is part of one row of the carrier. */
static void sample_region_line(const Task *task, const BtPatch *region, int line, BtPatchSample *samples)
{
    const BtRule *rule = task->rule;
    BtPatchSample foot = bt_patch_sample(region, rule->nodes[line], 0);
    BtBernstein bernstein = {0};
    BtPatchRow row;
    bt_bernstein_evaluate(&bernstein, task->carrier->degree[BT_U], CLAMP(foot.point.x, 0, 1));
    bt_patch_row(task->carrier, &bernstein, &row);
    for (int j = 0; j < rule->n_nodes; j++) {
        bt_bernstein_evaluate(&bernstein, row.degree, CLAMP(foot.point.y + rule->nodes[j] * foot.dt.y, 0, 1));
        samples[j] = bt_patch_row_sample(&row, &bernstein);
    }
}

static double stretch_of_line(const Task *task, const BtPatch *piece, int line)
{
    if (!task->carrier)
        return 1;
    BtPatchSample foot = bt_patch_sample(piece, task->rule->nodes[line], 0);
    return foot.ds.x * foot.dt.y;
}

/* The error is signed. */
static BtIntegral integrate_line(const Task *task, const BtPatch *piece, int line)
{
    const BtRule *rule = task->rule;
    BtPatchSample samples[BT_MAX_NODES];
    if (task->carrier) {
        sample_region_line(task, piece, line, samples);
    } else {
        BtPatchRow row;
        bt_patch_row(piece, &rule->at_nodes[BT_U][line], &row);
        if (rule->integrand == BT_INTEGRAND_LENGTH)
            return (BtIntegral){density(task, bt_patch_row_sample(&row, &rule->at_nodes[BT_V][0]))};
        for (int j = 0; j < rule->n_nodes; j++)
            samples[j] = bt_patch_row_sample(&row, &rule->at_nodes[BT_V][j]);
    }
    BtIntegral sum = {0};
    double stretch = stretch_of_line(task, piece, line);
    for (int j = 0; j < rule->n_nodes; j++) {
        double here = stretch * density(task, samples[j]);
        sum.value += rule->fine[j] * here;
        sum.error += (rule->fine[j] - rule->coarse[j]) * here;
        /* A thin cone's centroid is three quarters of the way to its base. */
        sum.moment = bt_vec3_add_scaled(sum.moment, bt_vec3_sub(samples[j].point, task->apex),
                                        0.75 * rule->fine[j] * here);
    }
    return sum;
}

/* `worst` gets the direction in which halving gains most. */
static BtIntegral estimate(const Task *task, const BtPatch *piece, BtDirection *worst)
{
    const BtRule *rule = task->rule;
    BtIntegral sum = {0};
    double error[2] = {0};
    for (int i = 0; i < rule->n_nodes; i++) {
        BtIntegral line = integrate_line(task, piece, i);
        bt_integral_add(&sum, line, rule->fine[i]);
        error[BT_U] += (rule->fine[i] - rule->coarse[i]) * line.value;
        error[BT_V] += rule->fine[i] * line.error;
    }

    double in_u = unevenness(piece, BT_U), in_v = unevenness(piece, BT_V);
    if (MAX(in_u, in_v) > UNEVEN) {
        double most = magnitude(task, piece);
        *worst = in_u >= in_v ? BT_U : BT_V;
        return (BtIntegral){CLAMP(sum.value, -most, most), most};
    }
    *worst = fabs(error[BT_U]) >= fabs(error[BT_V]) ? BT_U : BT_V;
    sum.error = fabs(error[BT_U]) + fabs(error[BT_V]);
    return sum;
}

static BtIntegral enqueue(const Task *task, BtPieces *pieces, BtPatch *piece)
{
    BtDirection worst;
    BtIntegral integral = estimate(task, piece, &worst);
    bt_pieces_push(pieces, (BtPiece){piece, integral.error, worst, integral.value});
    return integral;
}

/* Takes `whole`, and halves the least certain piece of it until the errors add up to little enough. */
static BtIntegral integrate(const Task *task, BtPatch *whole)
{
    const BtRule *rule = task->rule;
    double accuracy = plans[rule->integrand].accuracy;
    /* However thin a region is, its coordinates are rounded as those of its whole span are. */
    double rounding = 1e-14 * magnitude(&(Task){rule, task->apex}, task->carrier ? task->carrier : whole);
    g_auto(BtPieces) pieces = {0};
    BtIntegral sum = enqueue(task, &pieces, whole);
    while (pieces.count <= rule->max_splits && sum.error > accuracy * fabs(sum.value) + rounding) {
        BtPatch *halves[2];
        BtPiece parent = bt_pieces_halve_first(&pieces, halves);
        sum.value -= parent.value;
        sum.error -= parent.priority;
        for (int i = 0; i < 2; i++)
            bt_integral_add(&sum, enqueue(task, &pieces, halves[i]), 1);
    }
    if (rule->integrand == BT_INTEGRAND_VOLUME && pieces.count > 1) {
        /* The queue keeps no moments. */
        sum = (BtIntegral){0};
        for (int i = 0; i < pieces.count; i++)
            bt_integral_add(&sum, estimate(task, pieces.heap[i].patch, &pieces.heap[i].direction), 1);
    }
    return sum;
}

static BtPatch *span_patch(Task *task, const int span[2])
{
    const BtSurface *net = task->rule->net;
    BtVec3 origin = net->points[bt_net_span_index(net, span, 0, 0)];
    task->apex = bt_vec3_sub(task->rule->apex, origin);
    return bt_surface_span_patch_from(net, span, origin);
}

BtIntegral bt_rule_over_span(const BtRule *rule, const int span[2])
{
    Task task = {rule};
    return integrate(&task, span_patch(&task, span));
}

BtIntegral bt_rule_under_curve(const BtRule *rule, const int span[2], const BtBezier *curve, double floor)
{
    BtPatch header = {{curve->degree, 1}}, *region = g_malloc0(bt_patch_size(&header));
    *region = header;
    for (int i = 0; i <= curve->degree; i++) {
        BtVec4 top = curve->points[i];
        region->points[2 * i] = (BtVec4){top.x, floor * top.w, 0, top.w};
        region->points[2 * i + 1] = top;
    }
    Task task = {rule};
    g_autofree BtPatch *carrier = span_patch(&task, span);
    task.carrier = carrier;
    return integrate(&task, region);
}
