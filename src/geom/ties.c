#include "geom/ties.h"

/* The share of a fault that may remain. Points that are in line only to a few digits contradict each other by
 * that much, and mending it would fling them. */
#define SLACK 1e-3
#define MOST_STEPS 200

static const BtVec3 zero = {0, 0, 0};

/* How far the middle is from where the ends would have it. */
static BtVec3 fault_of(const BtTie *tie, const BtVec3 *shifts)
{
    return bt_vec3_sub(shifts[tie->middle],
                       bt_vec3_lerp(shifts[tie->ends[0]], shifts[tie->ends[1]], tie->fraction));
}

static double share_of_end(const BtTie *tie, int end)
{
    return end ? tie->fraction : 1 - tie->fraction;
}

static void carry_ends(const BtTie *tie, BtVec3 *shifts, bool *carried)
{
    BtVec3 fault = fault_of(tie, shifts);
    double free_share = 0;
    for (int end = 0; end < 2; end++)
        free_share += carried[tie->ends[end]] ? 0 : share_of_end(tie, end);
    for (int end = 0; end < 2; end++) {
        int point = tie->ends[end];
        if (!carried[point])
            shifts[point] = bt_vec3_add_scaled(shifts[point], fault, 1 / free_share);
        carried[point] = true;
    }
}

/* Led middles come first, since the ends that they carry may be middles in turn. */
static void carry(const GArray *ties, const int *stiffness, BtVec3 *shifts, int n_points)
{
    g_autofree bool *carried = g_new0(bool, n_points);
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < ties->len; i++) {
            const BtTie *tie = &g_array_index(ties, BtTie, i);
            if ((stiffness[tie->middle] >= BT_STIFFNESS_LED) == (pass == 0) &&
                MAX(stiffness[tie->ends[0]], stiffness[tie->ends[1]]) < BT_STIFFNESS_LED &&
                !bt_vec3_equal(shifts[tie->middle], zero))
                carry_ends(tie, shifts, carried);
        }
    }
}

/* Ties that share points that can move, and those points. */
typedef struct {
    GArray *ties, *points;
} Cluster;

static void cluster_clear(Cluster *cluster)
{
    g_array_unref(cluster->ties);
    g_array_unref(cluster->points);
}

static int root_of(int *parents, int point)
{
    while (parents[point] != point)
        point = parents[point] = parents[parents[point]];
    return point;
}

/* Returns one of the tie's points that can move, or −1. */
static int unite(const BtTie *tie, const int *stiffness, int *parents)
{
    const int points[] = {tie->middle, tie->ends[0], tie->ends[1]};
    int root = -1;
    for (int i = 0; i < 3; i++) {
        if (stiffness[points[i]] == BT_STIFFNESS_FIXED)
            continue;
        int own = root_of(parents, points[i]);
        root = parents[own] = root < 0 ? own : root;
    }
    return root;
}

static GArray *find_clusters(const GArray *ties, const int *stiffness, int n_points)
{
    GArray *clusters = g_array_new(FALSE, FALSE, sizeof(Cluster));
    g_array_set_clear_func(clusters, (GDestroyNotify)cluster_clear);
    g_autofree int *parents = g_new0(int, n_points);
    g_autofree guint *numbers = g_new0(guint, n_points); /* by root: its cluster's, from 1 */
    for (int i = 0; i < n_points; i++)
        parents[i] = i;
    for (guint i = 0; i < ties->len; i++)
        unite(&g_array_index(ties, BtTie, i), stiffness, parents);

    for (guint i = 0; i < ties->len; i++) {
        const BtTie *tie = &g_array_index(ties, BtTie, i);
        int root = unite(tie, stiffness, parents);
        if (root < 0)
            continue;
        if (numbers[root] == 0) {
            Cluster cluster = {g_array_new(FALSE, FALSE, sizeof(BtTie)),
                               g_array_new(FALSE, FALSE, sizeof(int))};
            numbers[root] = g_array_append_val(clusters, cluster)->len;
        }
        g_array_append_vals(g_array_index(clusters, Cluster, numbers[root] - 1).ties, tie, 1);
    }
    for (int i = 0; i < n_points; i++) {
        guint number = numbers[root_of(parents, i)];
        if (number > 0)
            g_array_append_val(g_array_index(clusters, Cluster, number - 1).points, i);
    }
    return clusters;
}

/* The arrays go by point. `step` is zero at those that do not move. */
typedef struct {
    const int *stiffness;
    BtVec3 *shifts, *change, *descent, *step;
} Solver;

static double sum_of_squares(const BtVec3 *vectors, guint count)
{
    double sum = 0;
    for (guint i = 0; i < count; i++)
        sum += bt_vec3_dot(vectors[i], vectors[i]);
    return sum;
}

static double find_faults(const Cluster *cluster, const BtVec3 *shifts, BtVec3 *faults)
{
    for (guint i = 0; i < cluster->ties->len; i++)
        faults[i] = fault_of(&g_array_index(cluster->ties, BtTie, i), shifts);
    return sum_of_squares(faults, cluster->ties->len);
}

/* The way in which the points up to `level` lessen the faults fastest; returns its square. */
static double find_descent(const Solver *solver, const Cluster *cluster, int level, const BtVec3 *faults)
{
    const int *points = (const int *)cluster->points->data;
    BtVec3 *descent = solver->descent;
    for (guint i = 0; i < cluster->points->len; i++)
        descent[points[i]] = zero;
    for (guint i = 0; i < cluster->ties->len; i++) {
        const BtTie *tie = &g_array_index(cluster->ties, BtTie, i);
        descent[tie->middle] = bt_vec3_sub(descent[tie->middle], faults[i]);
        for (int end = 0; end < 2; end++)
            descent[tie->ends[end]] =
                bt_vec3_add_scaled(descent[tie->ends[end]], faults[i], share_of_end(tie, end));
    }
    double square = 0;
    for (guint i = 0; i < cluster->points->len; i++) {
        if (solver->stiffness[points[i]] > level)
            descent[points[i]] = zero;
        square += sum_of_squares(&descent[points[i]], 1);
    }
    return square;
}

/* Conjugate gradients on the normal equations, which from zero reach the least change. Sets `change`, and
 * returns the square of the faults that are left. */
static double solve(const Solver *solver, const Cluster *cluster, int level)
{
    const int *points = (const int *)cluster->points->data;
    guint n_ties = cluster->ties->len;
    g_autofree BtVec3 *faults = g_new0(BtVec3, n_ties), *effects = g_new0(BtVec3, n_ties);
    double first = find_faults(cluster, solver->shifts, faults), left = first, previous = INFINITY;
    for (guint i = 0; i < cluster->points->len; i++)
        solver->change[points[i]] = solver->step[points[i]] = zero;

    for (int n = 0; n < MOST_STEPS && left > 1e-28 * first; n++) {
        double steepness = find_descent(solver, cluster, level, faults);
        if (steepness <= SLACK * SLACK * left)
            break;
        for (guint i = 0; i < cluster->points->len; i++)
            solver->step[points[i]] =
                bt_vec3_add_scaled(solver->descent[points[i]], solver->step[points[i]], steepness / previous);
        double length = steepness / find_faults(cluster, solver->step, effects);
        for (guint i = 0; i < cluster->points->len; i++)
            solver->change[points[i]] =
                bt_vec3_add_scaled(solver->change[points[i]], solver->step[points[i]], length);
        for (guint i = 0; i < n_ties; i++)
            faults[i] = bt_vec3_add_scaled(faults[i], effects[i], length);
        left = sum_of_squares(faults, n_ties);
        previous = steepness;
    }
    return left;
}

static void mend_cluster(const Solver *solver, const Cluster *cluster, double noise)
{
    const int *points = (const int *)cluster->points->data;
    g_autofree BtVec3 *faults = g_new0(BtVec3, cluster->ties->len);
    double fault = find_faults(cluster, solver->shifts, faults);
    if (fault <= cluster->ties->len * noise * noise)
        return;
    unsigned levels = 0;
    for (guint i = 0; i < cluster->points->len; i++)
        levels |= 1U << solver->stiffness[points[i]];
    for (int level = 0; level < BT_STIFFNESS_FIXED; level++)
        if ((levels >> level & 1) && solve(solver, cluster, level) <= SLACK * SLACK * fault)
            break;
    for (guint i = 0; i < cluster->points->len; i++)
        solver->shifts[points[i]] = bt_vec3_add(solver->shifts[points[i]], solver->change[points[i]]);
}

void bt_ties_mend(const GArray *ties, const int *stiffness, BtVec3 *shifts, int n_points, double noise)
{
    if (ties->len == 0)
        return;
    carry(ties, stiffness, shifts, n_points);
    g_autoptr(GArray) clusters = find_clusters(ties, stiffness, n_points);
    g_autofree BtVec3 *change = g_new0(BtVec3, n_points), *descent = g_new0(BtVec3, n_points),
                      *step = g_new0(BtVec3, n_points);
    Solver solver = {stiffness, shifts, change, descent, step};
    for (guint i = 0; i < clusters->len; i++)
        mend_cluster(&solver, &g_array_index(clusters, Cluster, i), noise);
}
