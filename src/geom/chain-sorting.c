#include "geom/chain-sorting.h"

#include "geom/corners.h"
#include "geom/point-tree.h"

/* End 2i is the start of curve i, and end 2i + 1 its end. */
typedef struct {
    const BtVec3 *places;
    BtPointTree *unused;
    bool *is_used; /* by curve */
} Ends;

static void use_curve(Ends *ends, int curve)
{
    ends->is_used[curve] = true;
    bt_point_tree_remove(ends->unused, 2 * curve);
    bt_point_tree_remove(ends->unused, 2 * curve + 1);
}

/* `arms` gets the links before the seed and those after it, each from the seed outward. True if they close.
 */
static bool grow_arms(Ends *ends, int seed, double tolerance, GArray *arms[2], double *least_gap)
{
    BtVec3 tips[2] = {ends->places[2 * seed], ends->places[2 * seed + 1]};
    use_curve(ends, seed);
    for (;;) {
        BtNearestPoint before = bt_point_tree_nearest(ends->unused, tips[0], INFINITY),
                       after = bt_point_tree_nearest(ends->unused, tips[1], INFINITY);
        int side = after.distance <= before.distance;
        BtNearestPoint next = side ? after : before;
        double across = bt_vec3_distance(tips[0], tips[1]);
        if (arms[0]->len + arms[1]->len > 0 && across <= tolerance && across <= next.distance)
            return true;
        if (next.index < 0 || next.distance > tolerance) {
            *least_gap = fmin(*least_gap, next.distance);
            return false;
        }
        g_array_append_vals(arms[side], &(BtChainLink){next.index / 2, next.index % 2 == side}, 1);
        use_curve(ends, next.index / 2);
        tips[side] = ends->places[next.index ^ 1];
    }
}

static BtChain grow_chain(Ends *ends, int seed, double tolerance, double *least_gap)
{
    g_autoptr(GArray) before = g_array_new(FALSE, FALSE, sizeof(BtChainLink));
    g_autoptr(GArray) after = g_array_new(FALSE, FALSE, sizeof(BtChainLink));
    BtChain chain = {g_array_new(FALSE, FALSE, sizeof(BtChainLink)),
                     grow_arms(ends, seed, tolerance, (GArray *[]){before, after}, least_gap)};
    for (guint i = before->len; i > 0; i--)
        g_array_append_vals(chain.links, &g_array_index(before, BtChainLink, i - 1), 1);
    g_array_append_vals(chain.links, &(BtChainLink){seed, false}, 1);
    g_array_append_vals(chain.links, after->data, after->len);
    return chain;
}

static void chain_clear(BtChain *chain)
{
    g_array_unref(chain->links);
}

GArray *bt_curves_sort_into_chains(const GPtrArray *curves, double tolerance, double *least_gap)
{
    int count = (int)curves->len;
    g_autofree BtVec3 *places = g_new0(BtVec3, 2 * (size_t)count);
    g_autofree bool *is_used = g_new0(bool, count);
    for (int i = 0; i < count; i++) {
        places[2 * i] = bt_curve_start(curves->pdata[i]);
        places[2 * i + 1] = bt_curve_end(curves->pdata[i]);
    }
    g_autoptr(BtPointTree) unused = bt_point_tree_new(places, 2 * count);
    GArray *chains = g_array_new(FALSE, FALSE, sizeof(BtChain));
    g_array_set_clear_func(chains, (GDestroyNotify)chain_clear);
    *least_gap = INFINITY;
    for (int seed = 0; seed < count; seed++) {
        if (is_used[seed])
            continue;
        BtChain chain = grow_chain(&(Ends){places, unused, is_used}, seed, tolerance, least_gap);
        g_array_append_val(chains, chain);
    }
    return chains;
}
