#include "model/nodes.h"

#include <float.h>
#include <glib/gi18n-lib.h>

/* Of the handles' lengths. */
#define TOLERANCE 1e-9

const BtChoice bt_node_choices[] = {
    {"corner", N_("Corner")}, {"smooth", N_("Smooth")}, {"symmetric", N_("Symmetric")}, {NULL}};

int bt_basis_count_nodes(const BtBasis *basis)
{
    int degree = basis->degree, pieces = (basis->count - 1) / degree;
    if (basis->periodic || (basis->count - 1) % degree != 0)
        return 0;
    const double *knots = basis->knots;
    if (!knots)
        return pieces == 1 || degree == 1 ? pieces + 1 : 0;
    for (int node = 0; node <= pieces; node++)
        if (knots[node * degree + 1] != knots[node * degree + degree])
            return 0;
    return pieces + 1;
}

BtNodes bt_nodes_of(const BtObject *object)
{
    const BtValue *words = object->type == &bt_curve_type ? bt_record_value(object->fields, "nodes") : NULL;
    if (!words)
        return (BtNodes){0};
    const BtValue *points = bt_record_value(object->fields, "points");
    bool closed = bt_vec3_equal(bt_value_vectors(points)[0], bt_value_vectors(points)[points->count - 1]);
    return (BtNodes){words->count, bt_record_integer(object->fields, "degree"), closed, words->words};
}

static bool is_seam(const BtNodes *nodes, int node)
{
    return nodes->closed && (node == 0 || node == nodes->count - 1);
}

BtNode bt_nodes_kind(const BtNodes *nodes, int node)
{
    const char *word = nodes->words[is_seam(nodes, node) ? 0 : node];
    BtNode kind = BT_NODE_CORNER;
    while (kind < BT_NODE_SYMMETRIC && !g_str_equal(word, bt_node_choices[kind].word))
        kind++;
    return kind;
}

BtNode *bt_nodes_kinds(const BtNodes *nodes)
{
    BtNode *kinds = g_new(BtNode, nodes->count);
    for (int node = 0; node < nodes->count; node++)
        kinds[node] = bt_nodes_kind(nodes, node);
    return kinds;
}

int bt_nodes_handle(const BtNodes *nodes, int node, int side)
{
    if (is_seam(nodes, node))
        node = side ? 0 : nodes->count - 1;
    if (nodes->degree < 2 || node == (side ? nodes->count - 1 : 0))
        return -1;
    return node * nodes->degree + (side ? 1 : -1);
}

int bt_nodes_owner(const BtNodes *nodes, int point)
{
    if (nodes->count == 0)
        return -1;
    int node = point / nodes->degree, past = point % nodes->degree;
    if (past <= 1)
        return node;
    return past == nodes->degree - 1 ? node + 1 : -1;
}

bool bt_nodes_is_retracted(const BtNodes *nodes, const BtVec3 *points, int point)
{
    int node = bt_nodes_owner(nodes, point), at = node * nodes->degree;
    return node >= 0 && at != point && bt_vec3_equal(points[at], points[point]);
}

int bt_nodes_followers(const BtNodes *nodes, int node, int followers[3])
{
    int count = 0;
    /* In degree 2 a handle belongs as much to the next node, so a corner has no claim on it. */
    bool carries = nodes->degree > 2 || bt_nodes_kind(nodes, node) != BT_NODE_CORNER;
    for (int side = 0; carries && side < 2; side++)
        if (bt_nodes_handle(nodes, node, side) >= 0)
            followers[count++] = bt_nodes_handle(nodes, node, side);
    if (is_seam(nodes, node))
        followers[count++] = (nodes->count - 1 - node) * nodes->degree;
    return count;
}

BtNode bt_nodes_satisfied(const BtNodes *nodes, const BtVec3 *points, int node)
{
    int before = bt_nodes_handle(nodes, node, 0), after = bt_nodes_handle(nodes, node, 1);
    if (before < 0 || after < 0)
        return nodes->degree < 2 ? BT_NODE_CORNER : BT_NODE_SYMMETRIC;
    BtVec3 at = points[node * nodes->degree];
    BtVec3 in = bt_vec3_sub(at, points[before]), out = bt_vec3_sub(points[after], at);
    double span = bt_vec3_length(in) + bt_vec3_length(out);
    double slack = TOLERANCE * span + 8 * DBL_EPSILON * bt_vec3_length(at);
    if (bt_vec3_distance(in, out) <= slack)
        return BT_NODE_SYMMETRIC;
    bool in_line = bt_vec3_length(bt_vec3_cross(in, out)) <= slack * span && bt_vec3_dot(in, out) >= 0;
    return in_line ? BT_NODE_SMOOTH : BT_NODE_CORNER;
}

static BtVec3 swung(BtNode kind, BtVec3 node, BtVec3 leader, BtVec3 partner)
{
    BtVec3 way = bt_vec3_sub(node, leader);
    if (kind == BT_NODE_SYMMETRIC)
        return bt_vec3_add(node, way);
    return bt_vec3_add_scaled(node, bt_vec3_unit(way), bt_vec3_distance(partner, node));
}

static double share_of_first(BtVec3 first, BtVec3 node, BtVec3 second)
{
    double a = bt_vec3_distance(first, node), b = bt_vec3_distance(node, second);
    return a + b > 0 ? a / (a + b) : 0.5;
}

static void align_node(const BtNodes *nodes, int node, const BtVec3 *before, const bool *led, BtVec3 *after)
{
    BtNode kind = bt_nodes_kind(nodes, node);
    int at = node * nodes->degree, a = bt_nodes_handle(nodes, node, 0), b = bt_nodes_handle(nodes, node, 1);
    if (a < 0 || b < 0 || bt_nodes_satisfied(nodes, after, node) >= kind)
        return;
    bool moved = !bt_vec3_equal(before[a], after[a]) || !bt_vec3_equal(before[b], after[b]);
    if (!moved || (led[a] && led[at] && led[b]))
        return;
    if (nodes->degree == 2 || (led[a] && led[b])) {
        double share = kind == BT_NODE_SYMMETRIC ? 0.5 : share_of_first(before[a], before[at], before[b]);
        after[at] = bt_vec3_lerp(after[a], after[b], share);
        if (is_seam(nodes, node))
            after[(nodes->count - 1) * nodes->degree] = after[at];
    } else if (led[a] || led[b]) {
        int leader = led[a] ? a : b, partner = led[a] ? b : a;
        after[partner] = swung(kind, after[at], after[leader], after[partner]);
    }
}

void bt_nodes_align(const BtNodes *nodes, const BtVec3 *before, const bool *led, BtVec3 *after)
{
    for (int node = 0; node < nodes->count - nodes->closed; node++)
        align_node(nodes, node, before, led, after);
}

void bt_fields_set_nodes(BtRecord *fields, const BtNode *kinds, int count)
{
    g_autofree const char **words = g_new(const char *, count);
    for (int node = 0; node < count; node++)
        words[node] = bt_node_choices[kinds[node]].word;
    bt_record_take(fields, "nodes", count > 0 ? bt_value_new_words(words, count) : NULL);
}
