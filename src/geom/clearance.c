#include "geom/clearance.h"

#include "geom/bezier.h"
#include "geom/box-tree.h"

#define MOST_HALVINGS 6
/* The cosine of the widest angle at which a leg still advances. */
#define ADVANCE 0.01
/* Many long pieces side by side would take quadratic time. */
#define MOST_PAIRS_A_PIECE 64

typedef struct {
    BtBezier bezier;
    int next;
} Piece;

static BtVec3 heading(const BtBezier *piece)
{
    return bt_vec3_unit(bt_vec3_sub(bt_bezier_end(piece, true), bt_bezier_end(piece, false)));
}

/* What always advances along one way cannot come back to itself. */
static bool advances(const BtBezier *piece, BtVec3 way)
{
    for (int i = 0; i < piece->degree; i++) {
        BtVec3 leg = bt_vec3_sub(bt_vec4_project(piece->points[i + 1]), bt_vec4_project(piece->points[i]));
        if (bt_vec3_dot(leg, way) < ADVANCE * bt_vec3_length(leg))
            return false;
    }
    return true;
}

static BtInterval shadow_of(const BtBezier *piece, BtVec3 way)
{
    BtInterval shadow = {INFINITY, -INFINITY};
    for (int i = 0; i <= piece->degree; i++) {
        double at = bt_vec3_dot(bt_vec4_xyz(piece->points[i]), way) / piece->points[i].w;
        shadow = (BtInterval){MIN(shadow.min, at), MAX(shadow.max, at)};
    }
    return shadow;
}

static bool are_parted(const BtBezier *a, const BtBezier *b, double gap)
{
    for (int i = 0; i < 4; i++) {
        BtVec3 along = heading(i % 2 ? b : a), way = i < 2 ? along : bt_vec3(-along.y, along.x, 0);
        BtInterval first = shadow_of(a, way), second = shadow_of(b, way);
        if (first.max + gap < second.min || second.max + gap < first.min)
            return true;
    }
    return false;
}

static bool are_clear(const BtBezier *a, const BtBezier *b, bool b_follows, double gap, int halvings)
{
    if (b_follows) {
        BtVec3 way = bt_vec3_unit(bt_vec3_add(heading(a), heading(b)));
        if (advances(a, way) && advances(b, way))
            return true;
    } else if (are_parted(a, b, gap)) {
        return true;
    }
    if (halvings == MOST_HALVINGS)
        return false;
    BtBezier of_a[2], of_b[2];
    bt_bezier_split(a, 0.5, &of_a[0], &of_a[1]);
    bt_bezier_split(b, 0.5, &of_b[0], &of_b[1]);
    for (int i = 0; i < 4; i++)
        if (!are_clear(&of_a[i / 2], &of_b[i % 2], b_follows && i == 2, gap, halvings + 1))
            return false;
    return true;
}

/* In parts that advance, and halved at least `forced` times. */
static bool add_pieces(GArray *pieces, const BtBezier *bezier, int forced, int halvings)
{
    if (halvings >= forced && advances(bezier, heading(bezier)))
        return g_array_append_vals(pieces, &(Piece){*bezier, (int)pieces->len + 1}, 1);
    BtBezier before, after;
    bt_bezier_split(bezier, 0.5, &before, &after);
    return halvings < MOST_HALVINGS && add_pieces(pieces, &before, forced, halvings + 1) &&
           add_pieces(pieces, &after, forced, halvings + 1);
}

/* In three pieces or more, so that no two follow each other at both ends. */
static bool add_loop(GArray *pieces, const BtLoop *loop)
{
    int first = (int)pieces->len;
    for (int k = 0; k < loop->n_curves; k++) {
        int n_spans;
        g_autofree int *spans = bt_basis_spans(&loop->curves[k]->basis, &n_spans);
        for (int s = 0; s < n_spans; s++) {
            BtBezier bezier;
            bt_curve_span_bezier(loop->curves[k], spans[s], &bezier);
            if (!add_pieces(pieces, &bezier, loop->n_curves * n_spans < 3 ? 2 : 0, 0))
                return false;
        }
    }
    g_array_index(pieces, Piece, pieces->len - 1).next = first;
    return true;
}

bool bt_trim_is_clear(const BtTrim *trim, double gap)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Piece));
    for (int i = 0; i < trim->n_loops; i++)
        if (!add_loop(list, &trim->loops[i]))
            return false;
    const Piece *pieces = (const Piece *)list->data;
    int count = (int)list->len;
    g_autofree BtBox *hulls = g_new0(BtBox, count);
    for (int i = 0; i < count; i++)
        hulls[i] = bt_bezier_hull(&pieces[i].bezier);

    g_autoptr(BtBoxTree) tree = bt_box_tree_new(hulls, count);
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int));
    gint64 pairs_left = (gint64)MOST_PAIRS_A_PIECE * count;
    for (int i = 0; i < count; i++) {
        const BtBezier *own = &pieces[i].bezier, *next = &pieces[pieces[i].next].bezier;
        bt_box_tree_find(tree, bt_box_center(hulls[i]), bt_box_size(hulls[i]) / 2 + gap, near);
        pairs_left -= near->len;
        if (pairs_left < 0 || bt_vec3_distance(bt_bezier_end(own, true), bt_bezier_end(next, false)) > gap ||
            !are_clear(own, next, true, gap, 0))
            return false;
        for (guint n = 0; n < near->len; n++) {
            int k = g_array_index(near, int, n);
            if (k > i && k != pieces[i].next && pieces[k].next != i &&
                !are_clear(own, &pieces[k].bezier, false, gap, 0))
                return false;
        }
    }
    return true;
}
