#include "view/thin-net.h"

#include "geom/neighbour.h"
#include "geom/net.h"
#include "model/nodes.h"

/* In pixels. A marker is 7 or 9 wide. */
#define LEAST_SPACING 18.0
#define MARGIN 40

#define LEAST_LINES 8
#define MOST_POINTS 5000
#define MOST_SAMPLES 128

/* The mean distance on the screen from a point to the next. */
static double spacing_of(const BtSurface *net, const GArray *tiles, BtDirection direction,
                         const BtProjection *projection)
{
    double sum = 0;
    int count = 0, stride = direction == BT_U ? net->basis[BT_V].count : 1;
    for (guint k = 0; k < tiles->len; k += 1 + tiles->len / MOST_SAMPLES) {
        const int *at = g_array_index(tiles, BtNetTile, k).from;
        const BtVec3 *point = net->points + (gsize)at[BT_U] * net->basis[BT_V].count + at[BT_V];
        BtVec2 from, to;
        if (at[direction] + 1 < net->basis[direction].count &&
            bt_projection_to_pixel(projection, point[0], &from) &&
            bt_projection_to_pixel(projection, point[stride], &to)) {
            sum += MIN(bt_vec2_distance(from, to), LEAST_SPACING);
            count++;
        }
    }
    return count > 0 ? sum / count : LEAST_SPACING;
}

/* Powers of two, so that a point that shows goes on showing as the view comes nearer. */
static void choose_steps(const BtSurface *net, const GArray *tiles, const BtProjection *projection,
                         int steps[2])
{
    double count = 0, spacing[2];
    for (guint k = 0; k < tiles->len; k++) {
        BtNetTile tile = g_array_index(tiles, BtNetTile, k);
        count += (tile.to[BT_U] - tile.from[BT_U]) * (tile.to[BT_V] - tile.from[BT_V]);
    }
    for (BtDirection direction = BT_U; direction <= BT_V; direction++) {
        steps[direction] = 1;
        spacing[direction] = spacing_of(net, tiles, direction, projection);
    }
    bool is_crowded = count > BT_FEW_POINTS;
    while (is_crowded) {
        for (BtDirection direction = BT_U; direction <= BT_V; direction++)
            if (net->basis[direction].count < 2 * LEAST_LINES * steps[direction])
                spacing[direction] = INFINITY;
        BtDirection closer = spacing[BT_U] <= spacing[BT_V] ? BT_U : BT_V;
        is_crowded = spacing[closer] < 0.8 * LEAST_SPACING || count > MOST_POINTS;
        if (is_crowded) {
            steps[closer] *= 2;
            spacing[closer] *= 2;
            count /= 2;
        }
    }
}

/* The first row that shows from `row` on. The last one always does. */
static int shown_from(const BtBasis *basis, int step, int row)
{
    return row < basis->count ? MIN((row + step - 1) & -step, basis->count - 1) : row;
}

/* The lines of a thinned net are not the net's own, and look it. */
static void add_line(const BtSurface *net, const BtNodes *nodes, bool is_thinned, int from, int to,
                     BtDisplayList *lines)
{
    bool is_arm = nodes->degree > 1 && (from % nodes->degree == 0 || to % nodes->degree == 0);
    BtStyle style = is_thinned ? BT_STYLE_LOCKED : is_arm ? BT_STYLE_ARM : BT_STYLE_NET;
    if (is_arm || nodes->count == 0 || nodes->degree > 3)
        bt_display_list_add_line(lines, style, net->points[from], net->points[to]);
}

GArray *bt_thin_net(BtFinder *finder, const BtResult *result, const BtProjection *projection,
                    BtDisplayList *lines)
{
    const BtSurface net = bt_shape_net(result->shapes);
    const BtBasis *u = &net.basis[BT_U], *v = &net.basis[BT_V];
    BtWedge wedge = bt_wedge(projection, bt_rect_grow(bt_projection_rect(projection), MARGIN));
    g_autoptr(GArray) tiles = bt_finder_tiles(finder, result, 0, &wedge);
    int steps[2];
    choose_steps(&net, tiles, projection, steps);
    bool is_thinned = steps[BT_U] * steps[BT_V] > 1;
    BtNodes nodes = is_thinned ? (BtNodes){0} : bt_nodes_of(result->object);

    GArray *points = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint k = 0; k < tiles->len; k++) {
        BtNetTile tile = g_array_index(tiles, BtNetTile, k);
        for (int i = shown_from(u, steps[BT_U], tile.from[BT_U]), below; i < tile.to[BT_U]; i = below) {
            below = shown_from(u, steps[BT_U], i + 1);
            for (int j = shown_from(v, steps[BT_V], tile.from[BT_V]), next; j < tile.to[BT_V]; j = next) {
                next = shown_from(v, steps[BT_V], j + 1);
                int point = i * v->count + j;
                g_array_append_val(points, point);
                if (below < u->count || u->periodic)
                    add_line(&net, &nodes, is_thinned, point, bt_net_index(net.basis, BT_U, below, j), lines);
                if (next < v->count || v->periodic)
                    add_line(&net, &nodes, is_thinned, point, bt_net_index(net.basis, BT_U, i, next), lines);
            }
        }
    }
    return points;
}

void bt_net_add_arms(const BtResult *result, int point, BtDisplayList *lines)
{
    const BtSurface net = bt_shape_net(result->shapes);
    const int at[] = {point / net.basis[BT_V].count, point % net.basis[BT_V].count};
    for (BtDirection direction = BT_U; direction <= BT_V; direction++) {
        for (int side = -1; side <= 1; side += 2) {
            int next = bt_basis_neighbour(&net.basis[direction], at[direction], side);
            if (next >= 0)
                bt_display_list_add_line(
                    lines, BT_STYLE_ARM, net.points[point],
                    net.points[bt_net_index(net.basis, direction, next, at[bt_direction_other(direction)])]);
        }
    }
}
