/* Marching squares, with each crossing solved on the exact surface. */
#include "geom/contour.h"

#include "geom/knots.h"
#include "geom/root.h"

/* As a part of the domain. The error that it brings is about its square. */
#define INSET 5e-5
#define SHORTEST 1e-11
#define MOST_HALVINGS 6

typedef struct {
    BtHeightField *field;
    int count[2];
    double *heights;   /* by grid point; NAN until asked for */
    GHashTable *links; /* of Link */
} March;

/* A contour's way through one cell. An edge of the grid is twice its first point, plus its BtDirection. */
typedef struct {
    gint64 from, to;
    bool follows, passed;
} Link;

static BtVec3 place_of(const March *march, gint64 point)
{
    GArray *const *lines = march->field->survey->lines;
    return bt_vec3(g_array_index(lines[BT_U], double, point / march->count[BT_V]),
                   g_array_index(lines[BT_V], double, point % march->count[BT_V]), 0);
}

static gint64 stride_of(const March *march, BtDirection direction)
{
    return direction == BT_U ? march->count[BT_V] : 1;
}

static double grid_height(const March *march, gint64 point)
{
    return march->field->sign * bt_blade_height(march->field->blade, march->field->survey->points[point]);
}

static double height_of(const March *march, gint64 point)
{
    if (isnan(march->heights[point])) {
        BtVec3 at = place_of(march, point);
        double height = bt_box_distance(march->field->limits, at) > 0 ? bt_height_field_at(march->field, at)
                                                                      : grid_height(march, point);
        march->heights[point] = fabs(height) > march->field->survey->noise ? height : 0;
    }
    return march->heights[point];
}

/* A point on the blade is positive unless a neighbour is negative, so a blade that only touches cuts nothing.
 */
static bool is_positive(const March *march, gint64 point)
{
    if (height_of(march, point) != 0)
        return height_of(march, point) > 0;
    for (int side = 0; side < 4; side++) {
        BtDirection direction = side / 2;
        int way = side % 2 ? 1 : -1,
            next = (int)(point / stride_of(march, direction) % march->count[direction]) + way;
        if (next >= 0 && next < march->count[direction] &&
            height_of(march, point + way * stride_of(march, direction)) < 0)
            return false;
    }
    return true;
}

static double inset_of(const March *march, BtDirection fixed, bool last)
{
    gint64 first = last * (march->count[fixed] - 1) * stride_of(march, fixed);
    for (int i = 0; i < march->count[!fixed]; i++)
        if (fabs(grid_height(march, first + i * stride_of(march, !fixed))) > 16 * march->field->survey->noise)
            return 0;
    return INSET;
}

static bool is_near_blade(const March *march, gint64 point)
{
    const BtBlade *blade = march->field->blade;
    BtVec3 at = march->field->survey->points[point];
    double reach = 3 * march->field->survey->pitch + blade->range.max;
    return isinf(reach) || (fabs(at.x - blade->origin.x) <= reach && fabs(at.y - blade->origin.y) <= reach);
}

/* Going anticlockwise round the cell, a contour starts where positive gives way to negative. */
static void link_cell(const March *march, gint64 point, GPtrArray *in_order)
{
    gint64 row = stride_of(march, BT_U), corners[4] = {point, point + row, point + row + 1, point + 1};
    gint64 edges[4] = {2 * point + BT_U, 2 * (point + row) + BT_V, 2 * (point + 1) + BT_U, 2 * point + BT_V};
    bool positive[4];
    for (int i = 0; i < 4; i++)
        positive[i] = is_positive(march, corners[i]);
    bool is_saddle = positive[0] == positive[2] && positive[1] == positive[3] && positive[0] != positive[1];
    BtVec3 middle = bt_vec3_lerp(place_of(march, corners[0]), place_of(march, corners[2]), 0.5);
    int turn = is_saddle && bt_height_field_at(march->field, middle) <= 0 ? 3 : 1;
    for (int i = 0; i < 4; i++) {
        if (!positive[i] || positive[(i + 1) % 4])
            continue;
        int end = (i + turn) % 4;
        while (positive[end] || !positive[(end + 1) % 4])
            end = (end + turn) % 4;
        Link *link = g_memdup2(&(Link){edges[i], edges[end]}, sizeof *link);
        g_hash_table_add(march->links, link);
        g_ptr_array_add(in_order, link);
    }
}

static BtWaypoint crossing_of(const March *march, gint64 edge)
{
    BtDirection direction = edge % 2;
    gint64 points[2] = {edge / 2, edge / 2 + stride_of(march, direction)};
    BtVec3 ends[2] = {place_of(march, points[0]), place_of(march, points[1])};
    double heights[2] = {height_of(march, points[0]), height_of(march, points[1])};
    BtWaypoint crossing = {heights[0] == 0 && heights[1] == 0 ? ends[is_positive(march, points[0])]
                           : heights[0] == 0 || heights[1] == 0
                               ? ends[heights[1] == 0]
                               : bt_height_field_root(march->field, ends, heights)};
    double fixed = bt_vec3_get(ends[0], !direction);
    crossing.on_knot =
        bt_basis_nearest_knot(&march->field->survey->surface->basis[!direction], fixed) == fixed;
    return crossing;
}

/* Gathers the parts of a contour that lie between the blade's ends. */
typedef struct {
    const BtHeightField *field;
    GPtrArray *contours;
    GArray *current; /* the last of those, or NULL */
} Clip;

typedef struct {
    const BtHeightField *field;
    BtVec3 from, to;
    double end;
} Stretch;

static BtVec3 stretch_place(const Stretch *stretch, double t)
{
    BtVec3 at = bt_vec3_lerp(stretch->from, stretch->to, t);
    bt_height_field_settle(stretch->field, bt_vec3_sub(stretch->to, stretch->from), &at);
    return at;
}

static double along_at(const BtHeightField *field, BtVec3 at)
{
    return bt_blade_along(field->blade, bt_height_field_point(field, at));
}

static double past_end(gconstpointer data, double t)
{
    const Stretch *stretch = data;
    return along_at(stretch->field, stretch_place(stretch, t)) - stretch->end;
}

static BtWaypoint end_between(const BtHeightField *field, const BtWaypoint ends[2], const double along[2],
                              int which)
{
    double end = CLAMP(along[which], field->blade->range.min, field->blade->range.max);
    if (fabs(end - along[which]) <= field->survey->noise)
        return ends[which];
    Stretch stretch = {field, ends[0].at, ends[1].at, end};
    double t =
        bt_root(past_end, &stretch, (BtInterval){0, 1}, (double[]){along[0] - end, along[1] - end}, 1e-11);
    return (BtWaypoint){stretch_place(&stretch, t)};
}

static void add_step(Clip *clip, BtWaypoint from, BtWaypoint to)
{
    if (bt_vec3_distance(from.at, to.at) <= SHORTEST)
        return;
    if (!clip->current ||
        bt_vec3_distance(g_array_index(clip->current, BtWaypoint, clip->current->len - 1).at, from.at) >
            100 * SHORTEST) {
        clip->current = g_array_new(FALSE, FALSE, sizeof(BtWaypoint));
        g_array_append_val(clip->current, from);
        g_ptr_array_add(clip->contours, clip->current);
    }
    g_array_append_val(clip->current, to);
}

/* Where the surface turns away from the direction of projection, the contour doubles back along the blade.
 * Such steps are halved. */
static void clip_step(Clip *clip, BtWaypoint from, BtWaypoint to, int halvings)
{
    const BtHeightField *field = clip->field;
    BtInterval range = field->blade->range;
    double along[2] = {along_at(field, from.at), along_at(field, to.at)};
    double low = fmin(along[0], along[1]), high = fmax(along[0], along[1]), noise = field->survey->noise;
    if (high + field->survey->pitch < range.min || low - field->survey->pitch > range.max ||
        bt_vec3_distance(from.at, to.at) <= SHORTEST)
        return;
    if (isfinite(range.max) && halvings < MOST_HALVINGS) {
        BtWaypoint middle = {stretch_place(&(Stretch){field, from.at, to.at}, 0.5)};
        if (fabs(along_at(field, middle.at) - (low + high) / 2) > 0.2 * (high - low) + noise) {
            clip_step(clip, from, middle, halvings + 1);
            clip_step(clip, middle, to, halvings + 1);
            return;
        }
    }
    /* A wall along the projection may hold a whole step at one end; that belongs to the blade that starts. */
    if (high - low <= noise ? low < range.min - noise || low >= range.max - noise
                            : high <= range.min || low >= range.max)
        return;
    const BtWaypoint ends[2] = {from, to};
    add_step(clip, end_between(field, ends, along, 0), end_between(field, ends, along, 1));
}

static void follow(const March *march, Link *link, GPtrArray *contours)
{
    Clip clip = {march->field, contours};
    BtWaypoint from = crossing_of(march, link->from);
    for (; link && !link->passed; link = g_hash_table_lookup(march->links, &link->to)) {
        link->passed = true;
        BtWaypoint to = crossing_of(march, link->to);
        clip_step(&clip, from, to, 0);
        from = to;
    }
}

GPtrArray *bt_height_field_contours(BtHeightField *field)
{
    int rows = (int)field->survey->lines[BT_U]->len, columns = (int)field->survey->lines[BT_V]->len;
    g_assert(rows > 1 && columns > 1);
    gint64 n_points = (gint64)rows * columns;
    g_autofree double *heights = g_new0(double, n_points);
    for (gint64 point = 0; point < n_points; point++)
        heights[point] = NAN;
    g_autoptr(GHashTable) links = g_hash_table_new(g_int64_hash, g_int64_equal);
    March march = {field, {rows, columns}, heights, links};
    field->limits = (BtBox){{inset_of(&march, BT_U, false), inset_of(&march, BT_V, false), 0},
                            {1 - inset_of(&march, BT_U, true), 1 - inset_of(&march, BT_V, true), 0}};

    g_autoptr(GPtrArray) in_order = g_ptr_array_new_with_free_func(g_free);
    for (gint64 point = 0; point < n_points - columns; point++)
        if (is_near_blade(&march, point) && point % columns < columns - 1)
            link_cell(&march, point, in_order);
    for (guint i = 0; i < in_order->len; i++) {
        Link *next = g_hash_table_lookup(links, &((const Link *)in_order->pdata[i])->to);
        if (next)
            next->follows = true;
    }
    GPtrArray *contours = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int closed = 0; closed < 2; closed++) {
        for (guint i = 0; i < in_order->len; i++) {
            Link *link = in_order->pdata[i];
            if (!link->passed && (closed || !link->follows))
                follow(&march, link, contours);
        }
    }
    return contours;
}
