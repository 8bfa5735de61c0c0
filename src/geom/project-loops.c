#include "geom/project-loops.h"

#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/mend-loops.h"
#include "geom/net.h"

/* Twins are sought in a loop of no more curves; the search is quadratic. */
#define MOST_TWINNED 500
/* As a part of the loops' size: however rough they are, points farther apart stay apart. */
#define MOST_NEAR 1e-3

static bool are_twins(const BtCurve *a, const BtCurve *b, double near)
{
    return bt_vec3_distance(a->hull.min, b->hull.min) <= near &&
           bt_vec3_distance(a->hull.max, b->hull.max) <= near &&
           bt_vec3_distance(bt_curve_middle(a), bt_curve_middle(b)) <= near;
}

/* A curve that the loop runs along twice is a seam of the program that wrote it, with the face on both sides.
 * Returns the miss. */
static double add_paths(const BtChart *chart, const GPtrArray *given, GPtrArray *paths, BtClues *clues)
{
    g_autoptr(GPtrArray) loop = bt_loop_ordered(given, NULL);
    g_autofree bool *is_twin = g_new0(bool, loop->len);
    double miss = 0;
    for (guint i = 0; i < loop->len; i++) {
        const BtCurve *curve = loop->pdata[i];
        miss = fmax(miss,
                    bt_vec3_distance(bt_curve_end(curve), bt_curve_start(loop->pdata[(i + 1) % loop->len])));
        if (bt_box_size(curve->hull) <= chart->near)
            continue;
        for (guint k = i + 1; k < loop->len && loop->len <= MOST_TWINNED && !is_twin[i]; k++) {
            if (is_twin[k] || !are_twins(curve, loop->pdata[k], chart->near))
                continue;
            BtClosest closest = bt_surface_closest(chart->surface, bt_curve_middle(curve));
            clues->witness = bt_vec3(closest.u, closest.v, 0);
            clues->has_witness = is_twin[i] = is_twin[k] = true;
        }
        if (!is_twin[i])
            miss = fmax(miss, bt_chart_imprint(chart, curve, paths));
    }
    return miss;
}

BtTrim *bt_project_loops(const BtSurface *surface, const GPtrArray *loops, BtClues clues, double *miss)
{
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < loops->len; i++)
        hull = bt_box_union(hull, bt_curves_hull(loops->pdata[i]));
    double size = fmin(bt_box_size(hull), bt_box_size(surface->hull)), own_miss = 0;
    BtChart chart = bt_chart_new(surface, size);
    g_autoptr(GPtrArray) paths = bt_curves_new();
    for (guint i = 0; i < loops->len; i++)
        own_miss = fmax(own_miss, add_paths(&chart, loops->pdata[i], paths, &clues));
    *miss = fmax(*miss, own_miss);
    chart.near = fmax(chart.near, fmin(2 * own_miss, MOST_NEAR * size));
    return bt_chart_enclose(&chart, paths, clues);
}
