#include "geom/triangulation.h"

/* Of the terms of the circle test: less than this may be rounding. */
#define ROUNDING 1e-12

typedef struct {
    int from, to;
} Pair;

static gint64 turn(BtSquareSpot a, BtSquareSpot b, BtSquareSpot c)
{
    return (gint64)(b.x - a.x) * (c.y - a.y) - (gint64)(b.y - a.y) * (c.x - a.x);
}

static BtSquareSpot spot_of(const BtTriangulation *mesh, int edge)
{
    return mesh->nodes[mesh->edges[edge].from].spot;
}

static int end_of(const BtTriangulation *mesh, int edge)
{
    return mesh->edges[bt_edge_next(edge)].from;
}

static int apex_of(const BtTriangulation *mesh, int edge)
{
    return mesh->edges[bt_edge_previous(edge)].from;
}

static void put(BtTriangulation *mesh, int slot, BtHalfEdge edge)
{
    mesh->edges[slot] = edge;
    if (edge.twin >= 0)
        mesh->edges[edge.twin].twin = slot;
    mesh->nodes[edge.from].leaving = slot;
    mesh->facets[slot / 3].fresh = true;
}

static int add_node(BtTriangulation *mesh, BtSquareSpot spot)
{
    if (mesh->n_nodes == mesh->capacity) {
        mesh->capacity = MAX(64, 2 * mesh->capacity);
        mesh->nodes = g_renew(BtTriangulationNode, mesh->nodes, mesh->capacity);
        mesh->facets = g_renew(BtTriangleState, mesh->facets, 2 * (gsize)mesh->capacity);
        mesh->edges = g_renew(BtHalfEdge, mesh->edges, 6 * (gsize)mesh->capacity);
    }
    mesh->nodes[mesh->n_nodes] = (BtTriangulationNode){spot};
    return mesh->n_nodes++;
}

void bt_triangulation_start(BtTriangulation *mesh, BtVec2 scale)
{
    static const BtHalfEdge edges[] = {{0, -1}, {1, -1}, {2, 3}, {0, 2}, {2, -1}, {3, -1}};
    if (!mesh->doubtful)
        mesh->doubtful = g_array_new(FALSE, FALSE, sizeof(int));
    mesh->scale = scale;
    mesh->n_nodes = 0;
    for (int i = 0; i < 4; i++)
        add_node(mesh, (BtSquareSpot){(i == 1 || i == 2) * BT_SQUARE_SIDE, (i > 1) * BT_SQUARE_SIDE});
    mesh->n_facets = 2;
    mesh->facets[0].inside = mesh->facets[1].inside = false;
    for (int i = 0; i < 6; i++)
        put(mesh, i, edges[i]);
}

void bt_triangulation_clear(BtTriangulation *mesh)
{
    g_free(mesh->nodes);
    g_free(mesh->edges);
    g_free(mesh->facets);
    g_clear_pointer(&mesh->doubtful, g_array_unref);
}

static bool can_flip(const BtTriangulation *mesh, int edge)
{
    int twin = mesh->edges[edge].twin;
    BtSquareSpot near = spot_of(mesh, bt_edge_previous(edge)), far = spot_of(mesh, bt_edge_previous(twin));
    return turn(far, near, spot_of(mesh, edge)) > 0 && turn(near, far, spot_of(mesh, twin)) > 0;
}

/* The edge and its twin become the other diagonal. */
static void flip(BtTriangulation *mesh, int edge)
{
    int twin = mesh->edges[edge].twin;
    const int slots[] = {bt_edge_next(edge), bt_edge_previous(edge), bt_edge_next(twin),
                         bt_edge_previous(twin)};
    BtHalfEdge ring[4];
    for (int i = 0; i < 4; i++)
        ring[i] = mesh->edges[slots[i]];
    for (int i = 0; i < 4; i++)
        put(mesh, slots[i], ring[(i + 1) % 4]);
    put(mesh, edge, (BtHalfEdge){ring[3].from, twin});
    put(mesh, twin, (BtHalfEdge){ring[1].from, edge});
}

/* Whether the vertex beyond the edge lies in the circle through its triangle. */
static bool is_crowded(const BtTriangulation *mesh, int edge)
{
    BtSquareSpot far = spot_of(mesh, bt_edge_previous(mesh->edges[edge].twin));
    BtVec2 at[3];
    for (int i = 0; i < 3; i++) {
        BtSquareSpot spot = spot_of(mesh, edge - edge % 3 + i);
        at[i] = bt_vec2((spot.x - far.x) * mesh->scale.x, (spot.y - far.y) * mesh->scale.y);
    }
    double sum = 0, size = 0;
    for (int i = 0; i < 3; i++) {
        BtVec2 a = at[(i + 1) % 3], b = at[(i + 2) % 3];
        double lift = bt_vec2_dot(at[i], at[i]);
        sum += lift * (a.x * b.y - a.y * b.x);
        size += lift * (fabs(a.x * b.y) + fabs(a.y * b.x));
    }
    return sum > ROUNDING * size;
}

/* Lawson's flips, outward from one edge. */
static void relax(BtTriangulation *mesh, int edge)
{
    GArray *stack = mesh->doubtful;
    for (guint depth = 0;; edge = g_array_index(stack, int, --depth)) {
        int twin = mesh->edges[edge].twin;
        if (twin >= 0 && !mesh->edges[edge].fixed && is_crowded(mesh, edge) && can_flip(mesh, edge)) {
            flip(mesh, edge);
            if (stack->len < depth + 4)
                g_array_set_size(stack, 2 * depth + 4);
            for (int i = 0; i < 4; i++)
                g_array_index(stack, int, depth++) =
                    (i % 2 ? bt_edge_next : bt_edge_previous)(i < 2 ? edge : twin);
        }
        if (depth == 0)
            return;
    }
}

/* Joins a new vertex to the edges round it, which are those of one triangle or two. There are only two if it
 * lies on a side of the square. */
static int add_fan(BtTriangulation *mesh, BtSquareSpot spot, const int *slots, int count)
{
    BtHalfEdge ring[4] = {0};
    int facets[4] = {0}, ends[4] = {0};
    for (int i = 0; i < count; i++) {
        ring[i] = mesh->edges[slots[i]];
        ends[i] = end_of(mesh, slots[i]);
    }
    int node = add_node(mesh, spot);
    for (int i = 0; i < count; i++) {
        facets[i] = i > 0 && slots[i] / 3 == slots[i - 1] / 3 ? mesh->n_facets++ : slots[i] / 3;
        mesh->facets[facets[i]].inside = mesh->facets[slots[i] / 3].inside;
    }
    for (int i = 0; i < count; i++) {
        int after = 3 * facets[(i + 1) % count] + 2, before = 3 * facets[(i + count - 1) % count] + 1;
        put(mesh, 3 * facets[i], ring[i]);
        put(mesh, 3 * facets[i] + 1, (BtHalfEdge){ends[i], count == 2 && i == 1 ? -1 : after});
        put(mesh, 3 * facets[i] + 2, (BtHalfEdge){node, count == 2 && i == 0 ? -1 : before});
    }
    for (int i = 0; i < count; i++)
        relax(mesh, 3 * facets[i]);
    return node;
}

static int add_on_edge(BtTriangulation *mesh, BtSquareSpot spot, int edge)
{
    int twin = mesh->edges[edge].twin;
    return add_fan(
        mesh, spot,
        (int[]){bt_edge_next(edge), bt_edge_previous(edge), bt_edge_next(twin), bt_edge_previous(twin)},
        twin < 0 ? 2 : 4);
}

int bt_triangulation_add(BtTriangulation *mesh, BtSquareSpot spot, int near)
{
    /* Trying the edges in no fixed order keeps the walk from going in circles. */
    int facet = mesh->nodes[near].leaving / 3, touched = -1;
    for (guint32 dice = 1, i = 0; i < 3;) {
        int edge = 3 * facet + (int)(((dice >> 16) + i++) % 3);
        BtSquareSpot from = spot_of(mesh, edge);
        if (from.x == spot.x && from.y == spot.y)
            return mesh->edges[edge].from;
        gint64 side = turn(from, spot_of(mesh, bt_edge_next(edge)), spot);
        if (side == 0)
            touched = edge;
        if (side < 0) {
            facet = mesh->edges[edge].twin / 3;
            touched = -1;
            dice = dice * 1664525 + 1013904223;
            i = 0;
        }
    }
    return touched >= 0 ? add_on_edge(mesh, spot, touched)
                        : add_fan(mesh, spot, (int[]){3 * facet, 3 * facet + 1, 3 * facet + 2}, 3);
}

/* The next edge anticlockwise from the same vertex. At a side of the square it starts over. */
static int next_leaving(const BtTriangulation *mesh, int edge)
{
    int next = mesh->edges[bt_edge_previous(edge)].twin;
    if (next >= 0)
        return next;
    while (mesh->edges[edge].twin >= 0)
        edge = bt_edge_next(mesh->edges[edge].twin);
    return edge;
}

int bt_triangulation_find(const BtTriangulation *mesh, int from, int to)
{
    int start = mesh->nodes[from].leaving, edge = start;
    while (end_of(mesh, edge) != to)
        if ((edge = next_leaving(mesh, edge)) == start)
            return -1;
    return edge;
}

/* An edge along a side of the square may run either way, and needs no mark. */
static void mark(BtTriangulation *mesh, int from, int to, bool border)
{
    int edge = from == to ? -1 : bt_triangulation_find(mesh, from, to);
    for (int i = 0; i < 2 && edge >= 0; i++, edge = mesh->edges[edge].twin) {
        mesh->edges[edge].fixed = true;
        mesh->edges[edge].border ^= border;
    }
}

/* Goes from one vertex toward another, as far as the first vertex on the way, which it gives. `crossed` gets
 * the edges between, each from right to left. */
static int walk(const BtTriangulation *mesh, int from, int to, GArray **crossed)
{
    BtSquareSpot start = mesh->nodes[from].spot, end = mesh->nodes[to].spot;
    int edge = mesh->nodes[from].leaving;
    for (;; edge = next_leaving(mesh, edge)) {
        gint64 right = turn(start, spot_of(mesh, bt_edge_next(edge)), end);
        gint64 left = turn(start, end, spot_of(mesh, bt_edge_previous(edge)));
        if (right > 0 && left > 0)
            break;
        if (right >= 0 && left >= 0)
            return right == 0 ? end_of(mesh, edge) : apex_of(mesh, edge);
    }
    *crossed = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (edge = bt_edge_next(edge);;) {
        g_array_append_vals(*crossed, &((Pair){mesh->edges[edge].from, end_of(mesh, edge)}), 1);
        int twin = mesh->edges[edge].twin;
        gint64 side = turn(start, end, spot_of(mesh, bt_edge_previous(twin)));
        if (side == 0)
            return apex_of(mesh, twin);
        edge = side > 0 ? bt_edge_next(twin) : bt_edge_previous(twin);
    }
}

static bool is_blocked(const BtTriangulation *mesh, const GArray *crossed)
{
    for (guint i = 0; i < crossed->len; i++) {
        Pair pair = g_array_index(crossed, Pair, i);
        if (mesh->edges[bt_triangulation_find(mesh, pair.from, pair.to)].fixed)
            return true;
    }
    return false;
}

/* Along the ends of the crossed edges, on the side where they stray less. */
static void go_round(BtTriangulation *mesh, Pair way, const GArray *crossed, bool border)
{
    const Pair *pairs = (const Pair *)crossed->data;
    BtSquareSpot start = mesh->nodes[way.from].spot, end = mesh->nodes[way.to].spot;
    gint64 right = 0, left = 0;
    for (guint i = 0; i < crossed->len; i++) {
        right = MAX(right, turn(end, start, mesh->nodes[pairs[i].from].spot));
        left = MAX(left, turn(start, end, mesh->nodes[pairs[i].to].spot));
    }
    for (guint i = 0; i < crossed->len; i++) {
        int next = right < left ? pairs[i].from : pairs[i].to;
        mark(mesh, way.from, next, border);
        way.from = next;
    }
    mark(mesh, way.from, way.to, border);
}

/* Sloan's method: flips what can be flipped, until nothing crosses. */
static void clear_way(BtTriangulation *mesh, Pair way, GArray *crossed)
{
    BtSquareSpot start = mesh->nodes[way.from].spot, end = mesh->nodes[way.to].spot;
    Pair *pairs = (Pair *)crossed->data;
    for (guint count = crossed->len, left = 0; count > 0; count = left, left = 0) {
        for (guint i = 0; i < count; i++) {
            int edge = bt_triangulation_find(mesh, pairs[i].from, pairs[i].to);
            if (can_flip(mesh, edge))
                flip(mesh, edge);
            gint64 a = turn(start, end, spot_of(mesh, edge)),
                   b = turn(start, end, spot_of(mesh, bt_edge_next(edge)));
            if ((a < 0 && b > 0) || (a > 0 && b < 0))
                pairs[left++] = (Pair){mesh->edges[edge].from, end_of(mesh, edge)};
        }
    }
}

void bt_triangulation_fix(BtTriangulation *mesh, int from, int to, bool border)
{
    while (from != to) {
        g_autoptr(GArray) crossed = NULL;
        Pair way = {from, walk(mesh, from, to, &crossed)};
        if (crossed && is_blocked(mesh, crossed)) {
            go_round(mesh, way, crossed, border);
        } else {
            if (crossed)
                clear_way(mesh, way, crossed);
            mark(mesh, way.from, way.to, border);
        }
        from = way.to;
    }
}

void bt_triangulation_settle(BtTriangulation *mesh)
{
    for (int edge = 0; edge < 3 * mesh->n_facets; edge++)
        if (mesh->edges[edge].twin > edge)
            relax(mesh, edge);

    g_autofree int *queue = g_new0(int, mesh->n_facets);
    g_autofree bool *reached = g_new0(bool, mesh->n_facets);
    reached[0] = true;
    for (int i = 0, count = 1; i < count; i++) {
        for (int k = 0; k < 3; k++) {
            BtHalfEdge edge = mesh->edges[3 * queue[i] + k];
            if (edge.twin < 0 || reached[edge.twin / 3])
                continue;
            reached[edge.twin / 3] = true;
            mesh->facets[edge.twin / 3].inside = mesh->facets[queue[i]].inside != edge.border;
            queue[count++] = edge.twin / 3;
        }
    }
}

int bt_triangulation_split(BtTriangulation *mesh, int edge)
{
    int twin = mesh->edges[edge].twin;
    BtSquareSpot from = spot_of(mesh, edge), to = spot_of(mesh, twin);
    BtSquareSpot middle = {from.x + (to.x - from.x) / 2, from.y + (to.y - from.y) / 2};
    const BtSquareSpot ring[] = {to, spot_of(mesh, bt_edge_previous(edge)), from,
                                 spot_of(mesh, bt_edge_previous(twin))};
    for (int i = 0; i < 4; i++)
        if (turn(ring[i], ring[(i + 1) % 4], middle) <= 0)
            return -1;
    return add_on_edge(mesh, middle, edge);
}
