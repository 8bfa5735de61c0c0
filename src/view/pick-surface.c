/* Finding a surface under a pixel by halving its patches on the screen. */
#include "geom/net.h"
#include "geom/trim-tree.h"
#include "view/pick.h"
#include "view/screen-path.h"

#define SURFACE_PIXELS 0.5
#define MOST_HALVINGS 96

static double side_length(const BtPatch *patch, int from, int to)
{
    return bt_vec2_distance(bt_screen_pixel(patch->points[from]), bt_screen_pixel(patch->points[to]));
}

/* The longest control polygon of the screen patch in one direction, in pixels. */
static double patch_extent(const BtPatch *patch, BtDirection direction)
{
    int stride[2] = {patch->degree[BT_V] + 1, 1};
    double longest = 0;
    for (int line = 0; line <= patch->degree[!direction]; line++) {
        double length = 0;
        for (int k = 0; k < patch->degree[direction]; k++) {
            int at = line * stride[!direction] + k * stride[direction];
            length += side_length(patch, at, at + stride[direction]);
        }
        longest = MAX(longest, length);
    }
    return longest;
}

/* Halves a screen patch, which it uses up, until the pieces over the pixel are points. */
static void search_patch(BtPickQuery *query, const BtTrimTree *kept, BtPatch *patch, int halvings)
{
    int count = bt_patch_n_points(patch);
    for (; halvings < MOST_HALVINGS; halvings++) {
        if (!bt_screen_points_may_show(patch->points, count, bt_rect_around(query->pixel, 0)))
            return;
        bool in_front = true;
        double nearest = INFINITY;
        for (int i = 0; i < count; i++) {
            in_front &= patch->points[i].w > 0;
            nearest = MIN(nearest, bt_screen_depth(query->projection, patch->points[i]));
        }
        if (nearest >= query->farthest)
            return;
        BtDirection direction = halvings % 2;
        if (in_front) {
            double along_u = patch_extent(patch, BT_U), along_v = patch_extent(patch, BT_V);
            if (MAX(along_u, along_v) < SURFACE_PIXELS) {
                if (bt_trim_tree_keeps(kept, bt_interval_at(patch->domain[BT_U], 0.5),
                                       bt_interval_at(patch->domain[BT_V], 0.5)))
                    query->farthest = nearest;
                return;
            }
            direction = along_u > along_v ? BT_U : BT_V;
        } else if (halvings > 24) {
            return; /* the eye lies in the surface */
        }
        g_autofree BtPatch *first_half = bt_patch_copy(patch);
        bt_patch_split(patch, direction, 0.5, first_half, patch);
        search_patch(query, kept, first_half, halvings + 1);
    }
}

typedef struct {
    const int *spans;
    int count;
} SpanRange;

static BtBox range_hull(const BtSurface *surface, const SpanRange range[2])
{
    const SpanRange *u = &range[BT_U], *v = &range[BT_V];
    return bt_net_hull_of_spans(surface, (int[]){u->spans[0], v->spans[0]},
                                (int[]){u->spans[u->count - 1], v->spans[v->count - 1]});
}

static void search_spans(BtPickQuery *query, const BtSurface *surface, const BtTrimTree *kept,
                         const SpanRange range[2])
{
    if (!bt_screen_box_may_show(query->projection, range_hull(surface, range),
                                bt_rect_around(query->pixel, 0)))
        return;
    BtDirection longer = range[BT_U].count >= range[BT_V].count ? BT_U : BT_V;
    int half = range[longer].count / 2;
    if (half > 0) {
        SpanRange part[2] = {range[BT_U], range[BT_V]};
        part[longer].count = half;
        search_spans(query, surface, kept, part);
        part[longer] = (SpanRange){range[longer].spans + half, range[longer].count - half};
        search_spans(query, surface, kept, part);
        return;
    }
    g_autofree BtPatch *patch = bt_surface_span_patch(surface, range[BT_U].spans[0], range[BT_V].spans[0]);
    for (int i = 0; i < bt_patch_n_points(patch); i++)
        patch->points[i] = bt_screen_point(query->projection, patch->points[i]);
    search_patch(query, kept, patch, 0);
}

static void search_tile(BtPickQuery *query, const BtSurface *surface, const BtTrimTree *kept, BtNetTile tile)
{
    g_autofree int *spans = g_new(int, tile.to[BT_U] - tile.from[BT_U] + tile.to[BT_V] - tile.from[BT_V]);
    SpanRange range[2];
    int count = 0;
    for (BtDirection direction = BT_U; direction <= BT_V; direction++) {
        const BtBasis *basis = &surface->basis[direction];
        int first = count, end = MIN(tile.to[direction] + basis->degree, bt_basis_n_functions(basis));
        for (int span = tile.from[direction] + basis->degree; span < end; span++)
            if (basis->knots[span] < basis->knots[span + 1])
                spans[count++] = span;
        if (count == first)
            return;
        range[direction] = (SpanRange){spans + first, count - first};
    }
    search_spans(query, surface, kept, range);
}

double bt_pick_surface(const BtPickQuery *query, const BtResult *result)
{
    BtPickQuery search = *query;
    BtWedge wedge = bt_wedge(query->projection, bt_rect_around(query->pixel, 0));
    for (int i = 0; i < result->n_shapes; i++) {
        const BtSurface *surface = result->shapes[i].surface;
        if (!surface || !bt_wedge_meets(&wedge, surface->hull))
            continue;
        g_autoptr(GArray) tiles = bt_finder_tiles(query->finder, result, i, &wedge);
        g_autoptr(BtTrimTree) kept = bt_trim_tree_new(result->shapes[i].trim, surface);
        for (guint k = 0; k < tiles->len; k++)
            search_tile(&search, surface, kept, g_array_index(tiles, BtNetTile, k));
    }
    return search.farthest;
}
