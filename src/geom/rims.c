#include "geom/rims.h"

#include "geom/border-curve.h"
#include "geom/joins.h"
#include "geom/net.h"

/* Curves are fitted this much closer than edges must be to meet. */
#define FITTING 0.01

/* An open joint, passed from one of its corners. */
typedef struct {
    int side, from;
    bool along; /* the way that its side runs */
} Step;

typedef struct {
    const BtJoins *joins;
    GArray **open_sides; /* by corner; NULL where there are none */
    bool *passed;        /* by side */
    double deviation;
    GPtrArray *loops;
} Walk;

static int corner_of(const BtJoins *joins, int side, bool last)
{
    return joins->joints[joins->sides[side].joint].corners[joins->sides[side].forward == last];
}

static bool is_open(const BtJoins *joins, int side)
{
    return bt_joint_is_open(&joins->joints[joins->sides[side].joint]);
}

/* A flipped face's boundary runs against its sides, and its neighbour's against that. */
static bool rim_runs_along(const BtJoins *joins, int side)
{
    return joins->faces[joins->sides[side].face].flipped;
}

static bool next_step(const Walk *walk, int corner, Step *step)
{
    bool found = false;
    for (guint i = 0; i < walk->open_sides[corner]->len; i++) {
        int side = g_array_index(walk->open_sides[corner], int, i);
        bool along = corner_of(walk->joins, side, false) == corner;
        if (!walk->passed[side] && (!found || along == rim_runs_along(walk->joins, side))) {
            *step = (Step){side, corner, along};
            found = true;
        }
    }
    return found;
}

/* Where the faces disagree, most of their length decides which way the loop runs. */
static void add_loop(Walk *walk, const Step *steps, guint count)
{
    const BtJoins *joins = walk->joins;
    g_autoptr(GPtrArray) curves = bt_curves_new();
    double agreement = 0;
    for (guint i = 0; i < count; i++) {
        const BtSide *side = &joins->sides[steps[i].side];
        BtCurve *curve = bt_border_curve(joins->faces[side->face].surface, side->path, side->part,
                                         FITTING * joins->tolerance, &walk->deviation);
        agreement +=
            (steps[i].along == rim_runs_along(joins, steps[i].side) ? 1 : -1) * bt_box_size(curve->hull);
        g_ptr_array_add(curves, curve);
    }
    GPtrArray *loop = bt_curves_new();
    for (guint i = 0; i < count; i++) {
        guint k = agreement < 0 ? count - 1 - i : i;
        g_ptr_array_add(
            loop, (steps[k].along == (agreement < 0) ? bt_curve_reverse : bt_curve_ref)(curves->pdata[k]));
    }
    g_ptr_array_add(walk->loops, loop);
}

/* A loop is taken off whenever the way comes back to a corner, so loops that touch stay apart. */
static void walk_from(Walk *walk, int side)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    bool along = rim_runs_along(walk->joins, side);
    Step step = {side, corner_of(walk->joins, side, !along), along};
    int corner;
    do {
        walk->passed[step.side] = true;
        g_array_append_val(steps, step);
        corner = corner_of(walk->joins, step.side, step.along);
        for (guint i = 0; i < steps->len; i++) {
            if (g_array_index(steps, Step, i).from == corner) {
                add_loop(walk, &g_array_index(steps, Step, i), steps->len - i);
                g_array_set_size(steps, i);
            }
        }
    } while (steps->len > 0 && next_step(walk, corner, &step));
}

GPtrArray *bt_faces_rims(const BtFace *faces, int n_faces, double tolerance, double *deviation)
{
    g_autoptr(BtJoins) joins = bt_joins_new(faces, n_faces, tolerance);
    g_autofree GArray **open_sides = g_new0(GArray *, joins->n_corners);
    g_autofree bool *passed = g_new0(bool, joins->n_sides);
    for (int end = 0; end < 2 * joins->n_sides; end++) {
        int side = end / 2;
        if (!is_open(joins, side))
            continue;
        GArray **list = &open_sides[corner_of(joins, side, end % 2)];
        *list = g_array_append_val(*list ?: g_array_new(FALSE, FALSE, sizeof(int)), side);
    }
    Walk walk = {joins, open_sides, passed, *deviation, bt_loops_new()};
    /* The edges u0, u1, v0 and v1 come before what was trimmed. */
    for (int face = 0; face < n_faces; face++)
        for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1 + 1; edge++)
            for (int side = joins->first_sides[face]; side < joins->first_sides[face + 1]; side++)
                if (!passed[side] && is_open(joins, side) &&
                    (edge > BT_EDGE_V1 || joins->sides[side].edge == edge))
                    walk_from(&walk, side);
    for (int corner = 0; corner < joins->n_corners; corner++)
        g_clear_pointer(&open_sides[corner], g_array_unref);
    *deviation = walk.deviation;
    return walk.loops;
}
