/* The kept side of a loop changes wherever another crosses it. The loops are cut there, and the pieces are
 * linked anew with the kept side on their left. */
#include "geom/untangle.h"

#include "geom/box-tree.h"
#include "geom/clearance.h"
#include "geom/corners.h"
#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/rebase.h"

/* As parts of the loops' size: how far beside a path its sides are told apart, how near ends meet, and the
 * longest stretch between two like sides that is only the tip of a cusp. */
#define BESIDE 1e-9
#define MEETING 2e-7
#define CUSP 1e-3

/* They are shared among the loops, so that a surface with many holes still follows a drag. */
#define SAMPLES_IN_ALL 1024
#define MOST_SAMPLES_A_CURVE 64
#define SEARCH_STEPS 60
#define MOST_CHANGES_BETWEEN_SAMPLES 16
/* Less than a half, so that samples and searches miss the corners at knots. */
#define OFF_CENTER 0.47

/* A stretch of a path along which the same side is kept. */
typedef struct {
    const BtCurve *path;
    int loop, side;
    BtInterval part;
} Run;

typedef struct {
    const BtTrimTree *kept;
    double size;
    GArray *runs;
} Tangle;

int bt_path_kept_side(const BtCurve *path, double t, const BtTrimTree *kept, double size)
{
    BtVec3 left = bt_curve_beside(path, t, bt_vec3_axis(2), BESIDE * size);
    BtVec3 right = bt_curve_beside(path, t, bt_vec3_axis(2), -BESIDE * size);
    return bt_trim_tree_keeps(kept, left.x, left.y) - bt_trim_tree_keeps(kept, right.x, right.y);
}

static int side_at(const Tangle *tangle, const Run *run, double t)
{
    return bt_path_kept_side(run->path, t, tangle->kept, tangle->size);
}

/* The run's side holds at the start of `between` and not at its end. */
static double find_change(const Tangle *tangle, const Run *run, BtInterval between)
{
    for (int step = 0; step < SEARCH_STEPS; step++) {
        double t = bt_interval_at(between, OFF_CENTER);
        *(side_at(tangle, run, t) == run->side ? &between.min : &between.max) = t;
    }
    return between.max;
}

static void add_runs(Tangle *tangle, const BtCurve *path, int loop, int n_samples)
{
    g_autoptr(GArray) samples = bt_basis_samples(&path->basis, n_samples);
    const double *at = (const double *)samples->data;
    BtInterval domain = bt_basis_domain(&path->basis);
    double last = bt_interval_at(domain, MEETING);
    Run run = {path, loop, .part = domain};
    run.side = side_at(tangle, &run, last);
    for (guint i = 1; i <= samples->len; i++) {
        double t = i < samples->len ? bt_interval_at((BtInterval){at[i - 1], at[i]}, OFF_CENTER)
                                    : bt_interval_at(domain, 1 - MEETING);
        for (int k = 0; k < MOST_CHANGES_BETWEEN_SAMPLES && last < t && side_at(tangle, &run, t) != run.side;
             k++) {
            last = run.part.max = find_change(tangle, &run, (BtInterval){last, t});
            g_array_append_val(tangle->runs, run);
            run = (Run){path, loop, side_at(tangle, &run, last), {last, domain.max}};
        }
        last = fmax(last, t);
    }
    g_array_append_val(tangle->runs, run);
}

static double extent_of(const Run *run)
{
    BtBox box = bt_box_empty();
    for (int i = 0; i <= 3; i++)
        box = bt_box_add(box, bt_curve_point(run->path, bt_interval_at(run->part, i / 3.0)));
    return bt_box_size(box);
}

static bool is_tangled(const Tangle *tangle)
{
    const Run *before = NULL;
    for (guint i = 0; i < tangle->runs->len; i++) {
        const Run *run = &g_array_index(tangle->runs, Run, i);
        if (extent_of(run) <= (run->side == 0 ? CUSP : MEETING) * tangle->size)
            continue;
        if (run->side == 0 || (before && before->loop == run->loop && before->side != run->side))
            return true;
        before = run;
    }
    return false;
}

static GPtrArray *list_pieces(const Tangle *tangle)
{
    GPtrArray *pieces = bt_curves_new();
    for (guint i = 0; i < tangle->runs->len; i++) {
        const Run *run = &g_array_index(tangle->runs, Run, i);
        if (run->side == 0 || extent_of(run) <= MEETING / 4 * tangle->size)
            continue;
        g_autoptr(BtCurve) part = bt_curve_part(run->path, run->part);
        g_ptr_array_add(pieces, run->side > 0 ? bt_curve_ref(part) : bt_curve_reverse(part));
    }
    return pieces;
}

static BtBoxTree *start_tree_new(const GPtrArray *pieces)
{
    g_autofree BtBox *starts = g_new0(BtBox, pieces->len);
    for (guint i = 0; i < pieces->len; i++)
        starts[i] = bt_box_add(bt_box_empty(), bt_curve_start(pieces->pdata[i]));
    return bt_box_tree_new(starts, (int)pieces->len);
}

/* NULL if a piece has none to follow it. */
static BtTrim *link_pieces(const GPtrArray *pieces, double gap)
{
    g_autoptr(BtBoxTree) starts = start_tree_new(pieces);
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree bool *taken = g_new0(bool, pieces->len);
    g_autoptr(GPtrArray) loops = bt_loops_new();
    for (int first = 0; first < (int)pieces->len; first++) {
        if (taken[first])
            continue;
        GPtrArray *loop = bt_curves_new();
        g_ptr_array_add(loops, loop);
        int next = first;
        do {
            taken[next] = true;
            g_ptr_array_add(loop, bt_curve_ref(pieces->pdata[next]));
            bt_box_tree_find(starts, bt_curve_end(pieces->pdata[next]), gap, near);
            next = -1;
            for (guint k = 0; k < near->len && next != first; k++) {
                int candidate = g_array_index(near, int, k);
                next = candidate == first || !taken[candidate] ? candidate : next;
            }
            if (next < 0)
                return NULL;
        } while (next != first);
    }
    return loops->len > 0 ? bt_trim_new(loops) : NULL;
}

BtTrim *bt_trim_untangled(const BtTrim *trim)
{
    if (!trim)
        return NULL;
    if (bt_trim_is_clear(trim, MEETING * bt_trim_size(trim)))
        return bt_trim_ref(trim);
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(trim, NULL);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    Tangle tangle = {kept, bt_trim_size(trim), runs};
    for (int i = 0; i < trim->n_loops; i++) {
        const BtLoop *loop = &trim->loops[i];
        int n_samples = MIN(SAMPLES_IN_ALL / trim->n_loops / loop->n_curves, MOST_SAMPLES_A_CURVE);
        for (int k = 0; k < loop->n_curves; k++)
            add_runs(&tangle, loop->curves[k], i, n_samples);
    }
    if (!is_tangled(&tangle))
        return bt_trim_ref(trim);
    g_autoptr(GPtrArray) pieces = list_pieces(&tangle);
    return link_pieces(pieces, MEETING * tangle.size) ?: bt_trim_ref(trim);
}
