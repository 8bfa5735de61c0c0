/* A tree over the knot spans, which grows only where questions lead. A node's box starts as that of its
 * control points, and shrinks as its spans are turned into Bézier patches. */
#include "geom/closest.h"

#include "geom/nearest.h"
#include "geom/slopes.h"

typedef struct {
    BtBox box;
    int first[2], counts[2]; /* in the lists of spans */
    int children;            /* the index of the first of two, or 0 */
    BtPatch *patch;          /* of a leaf that has been reached, measured from `origin` */
    BtVec3 origin;
} Node;

/* A leaf that may hold the answer. */
typedef struct {
    int node;
    BtNearest foot;
    double bound; /* on its squared distance, from below */
} Candidate;

struct BtProjector {
    BtSurface net;
    int *spans[2];
    GArray *nodes, *candidates;
    int n_patches;
};

typedef struct {
    BtVec3 to;
    double limit; /* the least squared distance so far */
    guint leader; /* the candidate that has it */
} Question;

BtProjector *bt_projector_new(const BtSurface *net)
{
    BtProjector *projector = g_new(BtProjector, 1);
    *projector = (BtProjector){*net, .nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
                               .candidates = g_array_new(FALSE, FALSE, sizeof(Candidate))};
    Node root = {0};
    for (int d = BT_U; d <= BT_V; d++)
        projector->spans[d] = bt_basis_spans(&net->basis[d], &root.counts[d]);
    g_array_append_val(projector->nodes, root);
    return projector;
}

static Node *node_at(const BtProjector *projector, int index)
{
    return &g_array_index(projector->nodes, Node, index);
}

void bt_projector_free(BtProjector *projector)
{
    for (int i = 0; i < (int)projector->nodes->len; i++)
        g_free(node_at(projector, i)->patch);
    g_array_unref(projector->nodes);
    g_array_unref(projector->candidates);
    g_free(projector->spans[BT_U]);
    g_free(projector->spans[BT_V]);
    g_free(projector);
}

static BtBox hull_of(const BtProjector *projector, const Node *node)
{
    int first[2], last[2];
    for (int d = BT_U; d <= BT_V; d++) {
        first[d] = projector->spans[d][node->first[d]];
        last[d] = projector->spans[d][node->first[d] + node->counts[d] - 1];
    }
    return bt_net_hull_of_spans(&projector->net, first, last);
}

static void branch(BtProjector *projector, int index)
{
    Node halves[] = {*node_at(projector, index), *node_at(projector, index)};
    BtDirection longer = halves[0].counts[BT_V] > halves[0].counts[BT_U] ? BT_V : BT_U;
    halves[0].counts[longer] /= 2;
    halves[1].first[longer] += halves[0].counts[longer];
    halves[1].counts[longer] -= halves[0].counts[longer];
    for (int k = 0; k < 2; k++)
        halves[k].box = hull_of(projector, &halves[k]);
    node_at(projector, index)->children = (int)projector->nodes->len;
    g_array_append_vals(projector->nodes, halves, 2);
}

static BtSite site_of(const BtProjector *projector, const Node *leaf)
{
    return (BtSite){&projector->net,
                    {projector->spans[BT_U][leaf->first[BT_U]], projector->spans[BT_V][leaf->first[BT_V]]}};
}

static void make_patch(BtProjector *projector, Node *leaf)
{
    BtSite site = site_of(projector, leaf);
    leaf->origin = site.net->points[bt_net_span_index(site.net, site.span, 0, 0)];
    leaf->patch = bt_surface_span_patch_from(site.net, site.span, leaf->origin);
    BtBox hull = bt_patch_hull(leaf->patch);
    leaf->box = (BtBox){bt_vec3_add(hull.min, leaf->origin), bt_vec3_add(hull.max, leaf->origin)};
    projector->n_patches++;
}

static double square_distance(const BtBox *box, BtVec3 to)
{
    BtBox point = {to, to};
    BtBox both = bt_box_union(*box, point);
    BtVec3 outside = bt_vec3_add(bt_vec3_sub(both.max, box->max), bt_vec3_sub(box->min, both.min));
    return bt_vec3_dot(outside, outside);
}

static void consider_leaf(BtProjector *projector, int index, Question *question)
{
    Node *leaf = node_at(projector, index);
    if (!leaf->patch) {
        make_patch(projector, leaf);
        if (square_distance(&leaf->box, question->to) > question->limit)
            return;
    }
    BtVec3 to = bt_vec3_sub(question->to, leaf->origin);
    Candidate candidate = {index, bt_nearest_guess(leaf->patch, to)};
    candidate.bound = bt_nearest_bound(&candidate.foot, leaf->patch, to);
    if (candidate.foot.square < question->limit) {
        question->limit = candidate.foot.square;
        question->leader = projector->candidates->len;
    } else if (candidate.bound > question->limit) {
        return;
    }
    g_array_append_val(projector->candidates, candidate);
}

static void gather(BtProjector *projector, int index, Question *question)
{
    const Node *node = node_at(projector, index);
    if (node->counts[BT_U] == 1 && node->counts[BT_V] == 1) {
        consider_leaf(projector, index, question);
        return;
    }
    if (!node->children)
        branch(projector, index);
    int first = node_at(projector, index)->children, n_patches = projector->n_patches;
    const double squares[] = {square_distance(&node_at(projector, first)->box, question->to),
                              square_distance(&node_at(projector, first + 1)->box, question->to)};
    int nearer = squares[1] < squares[0];
    for (int k = 0; k < 2; k++)
        if (!(squares[nearer ^ k] > question->limit))
            gather(projector, first + (nearer ^ k), question);
    if (projector->n_patches > n_patches)
        node_at(projector, index)->box =
            bt_box_union(node_at(projector, first)->box, node_at(projector, first + 1)->box);
}

/* Moves each foot to a local minimum, and leaves the nearest as the leader. */
static void descend(const BtProjector *projector, Question *question)
{
    static const BtInterval whole[] = {{0, 1}, {0, 1}};
    guint count = projector->candidates->len, first = question->leader;
    for (guint k = 0; k < count; k++) {
        Candidate *candidate = &g_array_index(projector->candidates, Candidate, (first + k) % count);
        if (k > 0 && candidate->bound > question->limit)
            continue;
        const Node *leaf = node_at(projector, candidate->node);
        BtVec3 to = bt_vec3_sub(question->to, leaf->origin);
        candidate->foot = bt_nearest_descend(leaf->patch, to, candidate->foot.at, whole);
        candidate->bound = fmax(candidate->bound, bt_nearest_bound(&candidate->foot, leaf->patch, to));
        if (k == 0 || candidate->foot.square < question->limit) {
            question->limit = fmin(question->limit, candidate->foot.square);
            question->leader = (first + k) % count;
        }
    }
}

BtClosest bt_projector_find(BtProjector *projector, BtVec3 to)
{
    Question question = {to, INFINITY};
    g_array_set_size(projector->candidates, 0);
    gather(projector, 0, &question);
    descend(projector, &question);

    Candidate *candidates = &g_array_index(projector->candidates, Candidate, 0);
    const Candidate *best = &candidates[question.leader];
    for (Candidate *each = candidates; each < candidates + projector->candidates->len; each++) {
        if (each->bound >= question.limit)
            continue;
        const Node *leaf = node_at(projector, each->node);
        bt_nearest_prove(&each->foot, leaf->patch, bt_vec3_sub(to, leaf->origin), question.limit);
        question.limit = fmin(question.limit, each->foot.square);
        best = each->foot.square < best->foot.square ? each : best;
    }

    const Node *leaf = node_at(projector, best->node);
    BtSite site = site_of(projector, leaf);
    for (int d = BT_U; d <= BT_V; d++) {
        BtInterval span = leaf->patch->domain[d];
        site.at[d] = CLAMP(bt_interval_at(span, best->foot.at[d]), span.min, span.max);
    }
    BtVec3 point = bt_site_point(&site);
    return (BtClosest){point, site.at[BT_U], site.at[BT_V], bt_vec3_distance(point, to)};
}

BtClosest bt_surface_closest(const BtSurface *surface, BtVec3 to)
{
    g_autoptr(BtProjector) projector = bt_projector_new(surface);
    return bt_projector_find(projector, to);
}

BtClosest bt_curve_closest(const BtCurve *curve, BtVec3 to)
{
    BtSurface strip = bt_curve_as_strip(curve);
    return bt_surface_closest(&strip, to);
}
