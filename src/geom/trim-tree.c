#include "geom/trim-tree.h"

#include "geom/sorting.h"

/* As a part of the domain. */
#define INSET 1e-9
/* Halving a piece this often leaves only rounding. */
#define MAX_HALVINGS 52
/* A box that a piece's hull still meets after this many counts as met. */
#define BOX_HALVINGS 12

/* One piece, a run of pieces that follow each other, or some whole loops. */
typedef struct {
    BtBox hull;
    double first_v, last_v; /* equal for whole loops */
    int piece;              /* −1 if it has halves instead */
    int halves[2];
} Node;

struct BtTrimTree {
    GArray *pieces; /* BtBezier */
    GArray *nodes;  /* the last is the root */
    BtInterval limits[2];
};

static const BtBezier *piece_at(const BtTrimTree *tree, int index)
{
    return &g_array_index(tree->pieces, BtBezier, index);
}

static const Node *node_at(const BtTrimTree *tree, int index)
{
    return &g_array_index(tree->nodes, Node, index);
}

/* Rounding leaves gaps between pieces, which no line may slip through. */
static void bridge(BtTrimTree *tree, BtVec3 to)
{
    BtVec3 from = bt_bezier_end(piece_at(tree, (int)tree->pieces->len - 1), true);
    if (!bt_vec3_equal(from, to))
        g_array_append_vals(tree->pieces, &(BtBezier){1, {bt_vec4_weigh(from, 1), bt_vec4_weigh(to, 1)}}, 1);
}

static void add_pieces(BtTrimTree *tree, const BtLoop *loop)
{
    guint first = tree->pieces->len;
    for (int k = 0; k < loop->n_curves; k++) {
        int n_spans;
        g_autofree int *spans = bt_basis_spans(&loop->curves[k]->basis, &n_spans);
        for (int s = 0; s < n_spans; s++) {
            BtBezier piece;
            bt_curve_span_bezier(loop->curves[k], spans[s], &piece);
            if (tree->pieces->len > first)
                bridge(tree, bt_bezier_end(&piece, false));
            g_array_append_val(tree->pieces, piece);
        }
    }
    bridge(tree, bt_bezier_end(piece_at(tree, (int)first), false));
}

/* Adds a tree over the nodes, and gives its root without adding that. */
static Node join(BtTrimTree *tree, const Node *nodes, int count)
{
    if (count == 1)
        return nodes[0];
    Node halves[2] = {join(tree, nodes, count / 2), join(tree, nodes + count / 2, count - count / 2)};
    int index = (int)tree->nodes->len;
    g_array_append_vals(tree->nodes, halves, 2);
    return (Node){bt_box_union(halves[0].hull, halves[1].hull),
                  halves[0].first_v,
                  halves[1].last_v,
                  -1,
                  {index, index + 1}};
}

static Node add_loop(BtTrimTree *tree, const BtLoop *loop)
{
    int first = (int)tree->pieces->len;
    add_pieces(tree, loop);
    int count = (int)tree->pieces->len - first;
    g_autofree Node *leaves = g_new0(Node, count);
    for (int i = 0; i < count; i++) {
        const BtBezier *piece = piece_at(tree, first + i);
        leaves[i] = (Node){bt_bezier_hull(piece), bt_bezier_end(piece, false).y, bt_bezier_end(piece, true).y,
                           first + i};
    }
    Node whole = join(tree, leaves, count);
    whole.first_v = whole.last_v = 0;
    return whole;
}

static int compare_loops(gconstpointer a, gconstpointer b)
{
    return bt_compare_numbers(&((const Node *)a)->hull.min.y, &((const Node *)b)->hull.min.y);
}

BtTrimTree *bt_trim_tree_new(const BtTrim *trim, const BtSurface *surface)
{
    if (!trim)
        return NULL;
    BtTrimTree *tree = g_new(BtTrimTree, 1);
    *tree = (BtTrimTree){g_array_new(FALSE, FALSE, sizeof(BtBezier)),
                         g_array_new(FALSE, FALSE, sizeof(Node)),
                         {{-INFINITY, INFINITY}, {-INFINITY, INFINITY}}};
    for (BtDirection d = BT_U; surface && d <= BT_V; d++) {
        BtInterval domain = bt_basis_domain(&surface->basis[d]);
        tree->limits[d] = (BtInterval){bt_interval_at(domain, INSET), bt_interval_at(domain, 1 - INSET)};
    }
    g_autoptr(GArray) loops = g_array_new(FALSE, FALSE, sizeof(Node));
    for (int i = 0; i < trim->n_loops; i++)
        g_array_append_vals(loops, (Node[]){add_loop(tree, &trim->loops[i])}, 1);
    g_array_sort(loops, compare_loops);
    Node root =
        loops->len > 0 ? join(tree, (const Node *)loops->data, (int)loops->len) : (Node){bt_box_empty()};
    g_array_append_val(tree->nodes, root);
    return tree;
}

void bt_trim_tree_free(BtTrimTree *tree)
{
    g_array_unref(tree->pieces);
    g_array_unref(tree->nodes);
    g_free(tree);
}

static const Node *root_of(const BtTrimTree *tree)
{
    return node_at(tree, (int)tree->nodes->len - 1);
}

static double confined(const BtTrimTree *tree, BtDirection direction, double at)
{
    return CLAMP(at, tree->limits[direction].min, tree->limits[direction].max);
}

static bool straddles(BtBox hull, BtDirection fixed, double at)
{
    return bt_vec3_get(hull.min, (int)fixed) <= at && bt_vec3_get(hull.max, (int)fixed) > at;
}

/* Seen along the chord, 1 if all the control points pass on the left of the place, −1 on the right, or else
 * 0. */
static int side_passed(const BtBezier *piece, BtVec3 chord, BtVec2 at)
{
    int sum = 0;
    for (int i = 0; i <= piece->degree; i++) {
        BtVec4 point = piece->points[i];
        double left = chord.x * (point.y - at.y * point.w) - chord.y * (point.x - at.x * point.w);
        sum += (left > 0) - (left < 0);
    }
    return sum / (piece->degree + 1);
}

static bool piece_crosses(const BtBezier *piece, BtVec2 at, int halvings)
{
    /* With the place outside its hull, a piece crosses as its chord does. The strip along the chord narrows
     * twice as fast as the box. */
    BtVec3 from = bt_bezier_end(piece, false), to = bt_bezier_end(piece, true);
    bool chord_straddles = (from.y > at.y) != (to.y > at.y);
    int side = side_passed(piece, bt_vec3_sub(to, from), at);
    if (side != 0)
        return chord_straddles && (side < 0) == (to.y > from.y);
    BtBox hull = bt_bezier_hull(piece);
    if (hull.max.x <= at.x || !straddles(hull, BT_V, at.y))
        return false;
    if (hull.min.x > at.x || halvings == MAX_HALVINGS)
        return chord_straddles;
    BtBezier before, after;
    bt_bezier_split(piece, 0.5, &before, &after);
    return piece_crosses(&before, at, halvings + 1) != piece_crosses(&after, at, halvings + 1);
}

bool bt_bezier_crosses_ray(const BtBezier *piece, BtVec2 at)
{
    return piece_crosses(piece, at, 0);
}

static bool node_crosses(const BtTrimTree *tree, const Node *node, BtVec2 at)
{
    if (node->hull.max.x <= at.x || !straddles(node->hull, BT_V, at.y))
        return false;
    if (node->hull.min.x > at.x)
        return (node->first_v > at.y) != (node->last_v > at.y);
    if (node->piece >= 0)
        return bt_bezier_crosses_ray(piece_at(tree, node->piece), at);
    return node_crosses(tree, node_at(tree, node->halves[0]), at) !=
           node_crosses(tree, node_at(tree, node->halves[1]), at);
}

bool bt_trim_tree_keeps(const BtTrimTree *tree, double u, double v)
{
    return !tree ||
           node_crosses(tree, root_of(tree), bt_vec2(confined(tree, BT_U, u), confined(tree, BT_V, v)));
}

static bool overlaps(BtBox hull, const BtInterval part[2])
{
    return hull.min.x <= part[BT_U].max && hull.max.x >= part[BT_U].min && hull.min.y <= part[BT_V].max &&
           hull.max.y >= part[BT_V].min;
}

static bool piece_may_cut(const BtBezier *piece, const BtInterval part[2], int halvings)
{
    if (!overlaps(bt_bezier_hull(piece), part))
        return false;
    if (halvings == BOX_HALVINGS)
        return true;
    BtBezier before, after;
    bt_bezier_split(piece, 0.5, &before, &after);
    return piece_may_cut(&before, part, halvings + 1) || piece_may_cut(&after, part, halvings + 1);
}

static bool node_may_cut(const BtTrimTree *tree, const Node *node, const BtInterval part[2])
{
    if (!overlaps(node->hull, part))
        return false;
    return node->piece >= 0 ? piece_may_cut(piece_at(tree, node->piece), part, 0)
                            : node_may_cut(tree, node_at(tree, node->halves[0]), part) ||
                                  node_may_cut(tree, node_at(tree, node->halves[1]), part);
}

bool bt_trim_tree_may_cut(const BtTrimTree *tree, const BtInterval part[2])
{
    if (!tree)
        return false;
    BtInterval inner[2];
    for (BtDirection d = BT_U; d <= BT_V; d++)
        inner[d] = (BtInterval){confined(tree, d, part[d].min), confined(tree, d, part[d].max)};
    return node_may_cut(tree, root_of(tree), inner);
}

typedef struct {
    BtDirection fixed;
    double at;
    GArray *crossings; /* the other parameter */
} Line;

static void cross_piece(const Line *line, const BtBezier *piece, int halvings)
{
    BtBox hull = bt_bezier_hull(piece);
    if (!straddles(hull, line->fixed, line->at))
        return;
    int fixed = (int)line->fixed;
    BtVec3 from = bt_bezier_end(piece, false), to = bt_bezier_end(piece, true), way = bt_vec3_sub(to, from);
    /* What is left after half of the halvings is straight. */
    if (piece->degree > 1 && halvings < MAX_HALVINGS / 2) {
        BtBezier before, after;
        bt_bezier_split(piece, 0.5, &before, &after);
        cross_piece(line, &before, halvings + 1);
        cross_piece(line, &after, halvings + 1);
    } else if ((bt_vec3_get(from, fixed) > line->at) != (bt_vec3_get(to, fixed) > line->at)) {
        double share = (line->at - bt_vec3_get(from, fixed)) / bt_vec3_get(way, fixed);
        g_array_append_vals(line->crossings, (double[]){bt_vec3_get(bt_vec3_lerp(from, to, share), !fixed)},
                            1);
    }
}

static void cross_node(const BtTrimTree *tree, const Line *line, const Node *node)
{
    if (!straddles(node->hull, line->fixed, line->at))
        return;
    if (node->piece >= 0)
        cross_piece(line, piece_at(tree, node->piece), 0);
    for (int half = 0; node->piece < 0 && half < 2; half++)
        cross_node(tree, line, node_at(tree, node->halves[half]));
}

GArray *bt_trim_tree_stretches(const BtTrimTree *tree, BtDirection fixed, double at, BtInterval range)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(BtInterval));
    if (!tree)
        return g_array_append_val(stretches, range);
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
    cross_node(tree, &(Line){fixed, confined(tree, fixed, at), crossings}, root_of(tree));
    g_array_sort(crossings, bt_compare_numbers);
    for (guint i = 1; i < crossings->len; i += 2) {
        BtInterval kept = {fmax(g_array_index(crossings, double, i - 1), range.min),
                           fmin(g_array_index(crossings, double, i), range.max)};
        if (bt_interval_width(kept) > 100 * INSET * bt_interval_width(range))
            g_array_append_val(stretches, kept);
    }
    return stretches;
}
