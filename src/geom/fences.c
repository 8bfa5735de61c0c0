#include "geom/fences.h"

#include "geom/sorting.h"

/* A vertex on a knot line. */
typedef struct {
    double at;
    int place;
    bool covered; /* a border runs from it to the next */
} Post;

typedef struct {
    GArray *posts;
    int *crossings; /* the indices of the posts on the other direction's knots */
} Fence;

struct BtFences {
    BtSewing *sewing;
    const BtTiling *tiling;
    Fence *fences[2]; /* by the direction that is constant along them, and by knot */
    int *crossings;   /* by knot in u and knot in v: the place, or −1 */
    GArray **steps;   /* by tile */
};

/* The index of the knot that equals `at`, or −1. */
static int knot_at(const BtTiling *tiling, BtDirection direction, double at)
{
    int knot = bt_find_interval(tiling->knots[direction], tiling->counts[direction] + 1, at);
    return tiling->knots[direction][knot] == at ? knot : -1;
}

static int *crossing_at(const BtFences *fences, BtDirection fixed, int knot, int other)
{
    int row = fences->tiling->counts[BT_V] + 1;
    return &fences->crossings[fixed == BT_U ? knot * row + other : other * row + knot];
}

static void add_posts(BtFences *fences, const BtPin *pin, const BtPin *far)
{
    const int knots[] = {knot_at(fences->tiling, BT_U, pin->at[BT_U]),
                         knot_at(fences->tiling, BT_V, pin->at[BT_V])};
    if (knots[BT_U] >= 0 && knots[BT_V] >= 0)
        *crossing_at(fences, BT_U, knots[BT_U], knots[BT_V]) = pin->place;
    for (int d = BT_U; d <= BT_V; d++) {
        Post post = {pin->at[!d], pin->place, far->at[d] == pin->at[d] && far->at[!d] > pin->at[!d]};
        if (knots[d] >= 0)
            g_array_append_val(fences->fences[d][knots[d]].posts, post);
    }
}

/* A step along a knot line goes to the tile on its left. */
static void give_to_tile(BtFences *fences, const BtBorderStep *step)
{
    const BtTiling *tiling = fences->tiling;
    const double *from = step->ends[0].at, *to = step->ends[1].at;
    int tile[2];
    for (int d = BT_U; d <= BT_V; d++) {
        int knot = from[d] == to[d] ? knot_at(tiling, d, from[d]) : -1;
        bool left_is_lower = (to[!d] > from[!d]) == (d == BT_U);
        tile[d] = knot < 0 ? bt_tiling_find(tiling, d, fmin(from[d], to[d])) : knot - left_is_lower;
        if (tile[d] < 0 || tile[d] == tiling->counts[d])
            return;
    }
    GArray **steps = &fences->steps[bt_tiling_index(tiling, tile)];
    *steps = g_array_append_vals(*steps ? *steps : g_array_new(FALSE, FALSE, sizeof(BtBorderStep)), step, 1);
}

/* Only a gap between two trimming curves can pass a knot line without a vertex on it. */
static void add_step(BtFences *fences, BtBorderStep step)
{
    const BtTiling *tiling = fences->tiling;
    const double *from = step.ends[0].at, *to = step.ends[1].at;
    for (int d = BT_U; d <= BT_V; d++) {
        double knot = tiling->knots[d][bt_tiling_find(tiling, d, fmin(from[d], to[d])) + 1];
        if (knot >= fmax(from[d], to[d]))
            continue;
        double share = (knot - from[d]) / (to[d] - from[d]);
        BtPin middle = step.ends[share > 0.5];
        middle.at[d] = knot;
        middle.at[!d] = bt_tiling_snap(tiling, !d, from[!d] + share * (to[!d] - from[!d]));
        add_step(fences, (BtBorderStep){{step.ends[0], middle}});
        add_step(fences, (BtBorderStep){{middle, step.ends[1]}});
        return;
    }
    if (from[BT_U] == to[BT_U] && from[BT_V] == to[BT_V])
        return;
    add_posts(fences, &step.ends[0], &step.ends[1]);
    add_posts(fences, &step.ends[1], &step.ends[0]);
    give_to_tile(fences, &step);
}

static int add_place(BtFences *fences, BtDirection fixed, int knot, double along)
{
    double at[2] = {along, along};
    at[fixed] = fences->tiling->knots[fixed][knot];
    return bt_sewing_add_place(fences->sewing,
                               bt_surface_point(fences->tiling->face.surface, at[BT_U], at[BT_V]));
}

/* Between two posts, as closely as the finer of the tiles on either side needs. */
static void fill_gap(BtFences *fences, BtDirection fixed, int knot, const Post gap[2], GArray *posts)
{
    const BtTiling *tiling = fences->tiling;
    BtDirection along = bt_direction_other(fixed);
    int tiles[2][2];
    for (int i = 0; i < 2; i++) {
        tiles[i][fixed] = knot - i;
        tiles[i][along] = bt_tiling_find(tiling, along, gap[0].at);
    }
    const int *tile = tiles[tiling->lattices[bt_tiling_index(tiling, tiles[1])].steps[along] >
                            tiling->lattices[bt_tiling_index(tiling, tiles[0])].steps[along]];
    BtInterval cells = {bt_tiling_cells_to(tiling, tile, along, gap[0].at),
                        bt_tiling_cells_to(tiling, tile, along, gap[1].at)};
    int parts = bt_parts_for_cells(bt_interval_width(cells));
    if (parts == 1 && !bt_sewing_link(fences->sewing, gap[0].place, gap[1].place))
        parts = 2;
    for (int i = 1; i < parts; i++) {
        double at = bt_tiling_at(tiling, tile, along, bt_interval_at(cells, (double)i / parts));
        g_array_append_vals(posts, &((Post){at, add_place(fences, fixed, knot, at)}), 1);
    }
}

static int compare_posts(const Post *a, const Post *b)
{
    return a->at != b->at ? (a->at > b->at) - (a->at < b->at) : b->covered - a->covered;
}

static void complete_fence(BtFences *fences, BtDirection fixed, int knot)
{
    const BtTiling *tiling = fences->tiling;
    const double *knots = tiling->knots[!fixed];
    int n_knots = tiling->counts[!fixed] + 1;
    Fence *fence = &fences->fences[fixed][knot];
    g_autoptr(GArray) given = fence->posts;
    for (int i = 0; i < n_knots; i++) {
        int *place = crossing_at(fences, fixed, knot, i);
        if (*place < 0)
            *place = add_place(fences, fixed, knot, knots[i]);
        g_array_append_vals(given, &((Post){knots[i], *place}), 1);
    }
    g_array_sort(given, (GCompareFunc)compare_posts);

    fence->posts = g_array_new(FALSE, FALSE, sizeof(Post));
    fence->crossings = g_new0(int, n_knots);
    Post gap[2] = {0};
    for (int i = 0, next = 0; i < (int)given->len; i++) {
        if (i > 0 && g_array_index(given, Post, i).at == gap[0].at)
            continue;
        gap[1] = g_array_index(given, Post, i);
        if (i > 0 && !gap[0].covered && knot > 0 && knot < tiling->counts[fixed])
            fill_gap(fences, fixed, knot, gap, fence->posts);
        if (next < n_knots && gap[1].at == knots[next])
            fence->crossings[next++] = (int)fence->posts->len;
        g_array_append_val(fence->posts, gap[1]);
        gap[0] = gap[1];
    }
}

BtFences *bt_fences_new(BtSewing *sewing, const BtTiling *tiling, const GArray *outline)
{
    const int *counts = tiling->counts;
    int n_crossings = (counts[BT_U] + 1) * (counts[BT_V] + 1);
    BtFences *fences = g_new(BtFences, 1);
    *fences = (BtFences){sewing,
                         tiling,
                         {g_new0(Fence, counts[BT_U] + 1), g_new0(Fence, counts[BT_V] + 1)},
                         g_new0(int, n_crossings),
                         g_new0(GArray *, n_crossings)};
    for (int i = 0; i < n_crossings; i++)
        fences->crossings[i] = -1;
    for (int d = BT_U; d <= BT_V; d++)
        for (int knot = 0; knot <= counts[d]; knot++)
            fences->fences[d][knot].posts = g_array_new(FALSE, FALSE, sizeof(Post));
    for (guint i = 0; i < outline->len; i++)
        add_step(fences, g_array_index(outline, BtBorderStep, i));
    for (int d = BT_U; d <= BT_V; d++)
        for (int knot = 0; knot <= counts[d]; knot++)
            complete_fence(fences, d, knot);
    return fences;
}

void bt_fences_free(BtFences *fences)
{
    const int *counts = fences->tiling->counts;
    for (int d = BT_U; d <= BT_V; d++) {
        for (int knot = 0; knot <= counts[d]; knot++) {
            g_array_unref(fences->fences[d][knot].posts);
            g_free(fences->fences[d][knot].crossings);
        }
        g_free(fences->fences[d]);
    }
    for (int i = 0; i < counts[BT_U] * counts[BT_V]; i++)
        g_clear_pointer(&fences->steps[i], g_array_unref);
    g_free(fences->steps);
    g_free(fences->crossings);
    g_free(fences);
}

const GArray *bt_fences_steps(const BtFences *fences, const int tile[2])
{
    return fences->steps[bt_tiling_index(fences->tiling, tile)];
}

void bt_fences_surround(const BtFences *fences, const int tile[2], GArray *pins)
{
    g_array_set_size(pins, 0);
    for (int side = 0; side < 4; side++) {
        BtDirection along = side % 2 ? BT_V : BT_U, fixed = bt_direction_other(along);
        int knot = tile[fixed] + (side == 1 || side == 2), backward = side > 1;
        const Fence *fence = &fences->fences[fixed][knot];
        for (int i = fence->crossings[tile[along] + backward]; i != fence->crossings[tile[along] + !backward];
             i += backward ? -1 : 1) {
            Post post = g_array_index(fence->posts, Post, i);
            BtPin pin = {{post.at, post.at}, post.place};
            pin.at[fixed] = fences->tiling->knots[fixed][knot];
            g_array_append_val(pins, pin);
        }
    }
}
