/* What runs along the domain's sides is dropped, and the rest is linked into chains. Between the places where
 * those reach the sides, the sides are kept and lost in turn, which leaves two trims, each the other's
 * complement. A place that is known to be kept, or lost, picks one. */
#include "geom/enclose.h"

#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/mend-loops.h"
#include "geom/net.h"
#include "geom/surface-path.h"
#include "geom/trim-tree.h"

/* As parts of the domain. */
#define FARTHEST_SNAP 0.05
#define BESIDE 1e-4
#define EDGE_SAMPLES 12
#define ROUGH_SAMPLES 9
#define AREA_SAMPLES 400
/* As a share of the domain: nearer to a half, an area tells nothing. */
#define EVEN 0.01

/* End 2i is the start of path i, and end 2i + 1 its end. */
typedef struct {
    BtVec3 place;
    int mate;     /* the end that it meets, or −1 on a side */
    double round; /* on a side: how far round the domain, from 0 to 4 */
    int index;
} End;

typedef struct {
    BtChart chart;
    GPtrArray *paths;
    End *ends;
    GArray *shore; /* the ends on the sides, in order round them */
    BtClues clues;
} Work;

static bool is_open_side(const BtChart *chart, BtEdge edge)
{
    return !chart->closed[bt_edge_fixed(edge)] && !chart->is_pole[edge];
}

static BtEdge side_under(const BtChart *chart, const BtCurve *path)
{
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++) {
        int i = 0;
        while (i <= EDGE_SAMPLES &&
               bt_chart_is_near_edge(chart,
                                     bt_curve_point(path, bt_interval_at(bt_basis_domain(&path->basis),
                                                                         (double)i / EDGE_SAMPLES)),
                                     edge))
            i++;
        if (i > EDGE_SAMPLES)
            return edge;
    }
    return BT_EDGE_NONE;
}

static void take_paths_off_sides(Work *work, const GPtrArray *all)
{
    for (guint i = 0; i < all->len; i++) {
        BtEdge edge = side_under(&work->chart, all->pdata[i]);
        if (edge == BT_EDGE_NONE) {
            g_ptr_array_add(work->paths, bt_curve_ref(all->pdata[i]));
        } else if (is_open_side(&work->chart, edge)) {
            work->clues.has_witness = true;
            work->clues.witness = bt_chart_onto_edge(&work->chart, bt_curve_middle(all->pdata[i]), edge);
        }
    }
}

static double share_of(const BtChart *chart, BtVec3 place, BtDirection d)
{
    return CLAMP((bt_vec3_get(place, (int)d) - chart->domain[d].min) / bt_interval_width(chart->domain[d]), 0,
                 1);
}

static double share_from(const BtChart *chart, BtVec3 place, BtEdge edge)
{
    return fabs(share_of(chart, place, bt_edge_fixed(edge)) - bt_edge_is_last(edge));
}

/* With `anyway`, on the nearest side however far that is. */
static bool land(const BtChart *chart, End *end, bool anyway)
{
    BtEdge best = BT_EDGE_NONE;
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++)
        if ((anyway || (share_from(chart, end->place, edge) <= FARTHEST_SNAP &&
                        bt_chart_is_near_edge(chart, end->place, edge))) &&
            (!best || share_from(chart, end->place, edge) < share_from(chart, end->place, best)))
            best = edge;
    if (!best)
        return false;
    end->place = bt_chart_onto_edge(chart, end->place, best);
    double u = share_of(chart, end->place, BT_U), v = share_of(chart, end->place, BT_V);
    end->round = best == BT_EDGE_V0 ? u : best == BT_EDGE_U1 ? 1 + v : best == BT_EDGE_V1 ? 3 - u : 4 - v;
    return true;
}

static double gap_between(const BtChart *chart, const End *a, const End *b)
{
    return hypot(share_of(chart, a->place, BT_U) - share_of(chart, b->place, BT_U),
                 share_of(chart, a->place, BT_V) - share_of(chart, b->place, BT_V));
}

static int find_mate(const Work *work, const bool *done, int index)
{
    const BtChart *chart = &work->chart;
    const End *end = &work->ends[index];
    int count = 2 * (int)work->paths->len, best = -1;
    double least = INFINITY;
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++)
        least = fmin(least, 2 * share_from(chart, end->place, edge) + BESIDE);
    for (int step = 1; step < count; step++) {
        int other = (index + step) % count;
        if (done[other] || gap_between(chart, end, &work->ends[other]) >= least)
            continue;
        best = other;
        least = gap_between(chart, end, &work->ends[other]);
        if (bt_vec3_distance(bt_surface_point_within(chart->surface, end->place),
                             bt_surface_point_within(chart->surface, work->ends[other].place)) <= chart->near)
            break;
    }
    return best;
}

static int compare_rounds(gconstpointer a, gconstpointer b)
{
    return (((const End *)a)->round > ((const End *)b)->round) -
           (((const End *)a)->round < ((const End *)b)->round);
}

static void link_ends(Work *work)
{
    int count = 2 * (int)work->paths->len;
    g_autofree bool *done = g_new0(bool, count);
    for (int i = 0; i < count; i++) {
        work->ends[i] =
            (End){(i % 2 ? bt_curve_end : bt_curve_start)(work->paths->pdata[i / 2]), -1, .index = i};
        done[i] = land(&work->chart, &work->ends[i], false);
    }
    /* The paths' ends first, since the start that follows is nearly always the mate. */
    for (int k = 0; k < count; k++) {
        int i = k < count / 2 ? 2 * k + 1 : 2 * k - count, mate = done[i] ? -1 : find_mate(work, done, i);
        if (mate >= 0) {
            work->ends[i].mate = mate;
            work->ends[mate].mate = i;
            done[mate] = true;
        } else if (!done[i]) {
            land(&work->chart, &work->ends[i], true);
        }
        done[i] = true;
    }
    for (int i = 0; i < count; i++)
        if (work->ends[i].mate < 0)
            g_array_append_val(work->shore, work->ends[i]);
    g_array_sort(work->shore, compare_rounds);
}

/* Anticlockwise from one end to the next, or the same way back. */
static void add_sides(const BtChart *chart, const End *from, const End *to, bool wraps, bool backwards,
                      GPtrArray *loop)
{
    BtVec3 places[6] = {from->place};
    int count = 1;
    for (int corner = (int)floor(from->round) + 1; corner < to->round + 4 * wraps && count < 5; corner++)
        places[count++] = bt_vec3(bt_interval_at(chart->domain[BT_U], corner % 4 == 1 || corner % 4 == 2),
                                  bt_interval_at(chart->domain[BT_V], corner % 4 >= 2), 0);
    places[count++] = to->place;
    for (int i = 1; i < count; i++)
        g_ptr_array_add(
            loop, bt_curve_new_polyline(
                      backwards ? (BtVec3[]){places[count - i], places[count - i - 1]} : places + i - 1, 2));
}

/* The sides are kept from each end of the shore whose rank has this parity to the next. */
static BtTrim *build_trim(const Work *work, int parity)
{
    int n_paths = (int)work->paths->len, n_shore = (int)work->shore->len;
    const End *shore = (const End *)work->shore->data;
    g_autofree int *ranks = g_new0(int, 2 * (size_t)n_paths);
    g_autofree bool *used = g_new0(bool, n_paths);
    g_autoptr(GPtrArray) loops = bt_loops_new();
    for (int i = 0; i < n_shore; i++)
        ranks[shore[i].index] = i;
    if (n_shore == 0 && parity)
        g_ptr_array_add(loops, bt_domain_loop(work->chart.surface));

    for (int first = 0; first < n_paths; first++) {
        g_autoptr(GPtrArray) loop = bt_curves_new();
        for (int entry = 2 * first; !used[entry / 2];) {
            int path = entry / 2, exit = entry ^ 1;
            g_autoptr(BtCurve) landed = bt_curve_with_ends(
                work->paths->pdata[path], work->ends[2 * path].place, work->ends[2 * path + 1].place);
            g_ptr_array_add(loop, (entry % 2 ? bt_curve_reverse : bt_curve_ref)(landed));
            used[path] = true;
            entry = work->ends[exit].mate;
            if (entry >= 0 || n_shore == 0)
                continue;
            bool backwards = ranks[exit] % 2 != parity;
            int from = backwards ? (ranks[exit] + n_shore - 1) % n_shore : ranks[exit],
                to = (from + 1) % n_shore;
            add_sides(&work->chart, &shore[from], &shore[to], to == 0, backwards, loop);
            entry = shore[backwards ? from : to].index;
        }
        if (loop->len > 0)
            g_ptr_array_add(loops, bt_loop_closed(loop, work->chart.surface, &(double){0}));
    }
    return bt_loops_trim(loops, work->chart.surface);
}

static bool keeps(const Work *work, const BtTrim *trim, BtVec3 place)
{
    if (trim && trim->n_loops == 0)
        return false;
    g_autoptr(BtTrimTree) tree = bt_trim_tree_new(trim, work->chart.surface);
    return bt_trim_tree_keeps(tree, place.x, place.y);
}

static bool keeps_left(const Work *work, const BtTrim *trim)
{
    const BtCurve *longest = work->paths->pdata[0];
    for (guint i = 1; i < work->paths->len; i++)
        if (bt_box_size(((const BtCurve *)work->paths->pdata[i])->hull) > bt_box_size(longest->hull))
            longest = work->paths->pdata[i];
    return keeps(work, trim,
                 bt_curve_beside(longest, bt_interval_at(bt_basis_domain(&longest->basis), 0.47),
                                 bt_vec3_axis(2), BESIDE * bt_box_size(longest->hull)));
}

/* The share of the domain on which they agree. */
static double likeness(const BtChart *chart, const BtTrim *a, const BtTrim *b, int n_samples)
{
    int n_agreeing = 0;
    for (int i = 0; i < n_samples; i++) {
        double u = bt_interval_at(chart->domain[BT_U], (i + 0.5) / n_samples),
               v = bt_interval_at(chart->domain[BT_V], fmod(0.3 + i * 0.618, 1));
        n_agreeing += bt_trim_keeps(a, u, v) == bt_trim_keeps(b, u, v);
    }
    return (double)n_agreeing / n_samples;
}

static bool is_right(const Work *work, const BtTrim *trim)
{
    const BtClues given = work->clues;
    const BtChart *chart = &work->chart;
    if (given.rough)
        return likeness(chart, trim, *given.rough, ROUGH_SAMPLES) > 0.5;
    if (work->clues.has_witness && !given.only_holes)
        return keeps(work, trim, work->clues.witness);
    if (work->shore->len == 0 && (given.only_holes || !given.oriented))
        return !given.only_holes;
    BtVec3 inside = {bt_interval_at(chart->domain[BT_U], 0.37), bt_interval_at(chart->domain[BT_V], 0.37)};
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++)
        if (is_open_side(chart, edge))
            return keeps(work, trim, bt_chart_onto_edge(chart, inside, edge)) == given.only_holes;
    /* A face that is over half of a sphere or a torus nearly always comes with its seam. */
    double kept = given.oriented ? 0.5 : likeness(chart, trim, NULL, AREA_SAMPLES);
    return fabs(kept - 0.5) > EVEN ? (kept > 0.5) == given.only_holes : keeps_left(work, trim);
}

BtTrim *bt_chart_enclose(const BtChart *chart, const GPtrArray *paths, BtClues clues)
{
    g_autoptr(GArray) shore = g_array_new(FALSE, FALSE, sizeof(End));
    g_autoptr(GPtrArray) inner = bt_curves_new();
    Work work = {*chart, inner, .shore = shore, clues};
    take_paths_off_sides(&work, paths);
    if (inner->len == 0 && !clues.rough)
        return NULL;

    G_GNUC_UNUSED g_autofree End *ends = work.ends = g_new0(End, 2 * (size_t)inner->len + 1);
    link_ends(&work);
    g_autoptr(BtTrim) trim = build_trim(&work, 0);
    return is_right(&work, trim) ? g_steal_pointer(&trim) : build_trim(&work, 1);
}
