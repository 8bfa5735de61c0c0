#include "geom/joins.h"

#include "geom/verge-cuts.h"

#include <float.h>

/* Of the faces' size. Far from the origin, rounding may be more than that. */
#define TOLERANCE 1e-6
#define ROUNDING (64 * DBL_EPSILON)
/* In tolerances: sides are known to meet at their stations only, and may part a little in between. */
#define PARTING 64

typedef struct {
    BtJoins joins;
    int *members; /* what the joints' lists of sides point into */
    BtVerges verges;
    GArray *runs; /* by side */
} Block;

/* A side that lies along the one being matched. */
typedef struct {
    int side;
    bool along; /* it runs the same way */
} Mate;

typedef struct {
    const BtFace *faces;
    const int *bodies;
    const BtVerges *verges;
    const BtRun *runs; /* one for each side */
    int n_runs;
    GArray *passes;
    BtSide *sides;
    GArray *joints;
    int *next_member;
} Joiner;

/* The stations strictly inside a run. */
typedef struct {
    const BtVergeStation *first;
    int count;
} Inner;

static Inner inner_stations(const BtVerges *verges, const BtRun *run)
{
    int first = bt_verges_station_at(verges, run->verge, run->part.min) + 1;
    int last = bt_verges_station_at(verges, run->verge, run->part.max);
    return (Inner){&verges->stations[first],
                   MAX(0, last - first + (verges->stations[last].t < run->part.max))};
}

/* A place well inside the run, on its longest chord. */
static BtVergeStation choose_probe(const BtVerges *verges, const BtRun *run, BtVec3 *heading)
{
    Inner inner = inner_stations(verges, run);
    BtVergeStation probe = {.t = run->part.min};
    double longest = -1;
    for (const BtVergeStation *to = inner.first; to <= inner.first + inner.count; to++) {
        BtInterval part = {fmax(to[-1].t, run->part.min), fmin(to->t, run->part.max)};
        BtVec3 chord = bt_vec3_sub(to->point, to[-1].point);
        double length = bt_vec3_length(chord) * bt_interval_width(part) / (to->t - to[-1].t);
        if (length > longest) {
            longest = length;
            probe.t = bt_interval_at(part, 0.5);
            *heading = chord;
        }
    }
    probe.point = bt_verge_point(&verges->verges[run->verge], probe.t);
    return probe;
}

static int run_at(const Joiner *joiner, const BtVergePass *pass)
{
    int low = 0, high = joiner->n_runs - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        const BtRun *run = &joiner->runs[middle];
        if (run->verge < pass->verge || (run->verge == pass->verge && run->part.max < pass->t))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Most often two runs are the same curve, and so have the same stations. */
static bool stations_agree(Inner a, Inner b, bool along, double tolerance)
{
    bool agree = a.count == b.count;
    for (int i = 0; agree && i < a.count; i++)
        agree = bt_vec3_distance(a.first[i].point, b.first[along ? i : b.count - 1 - i].point) <= tolerance;
    return agree;
}

static bool stations_lie_on(const Joiner *joiner, Inner inner, const BtRun *run)
{
    for (int i = 0; i < inner.count; i++) {
        bt_verges_find(joiner->verges, run->verge, inner.first[i].point, joiner->verges->tolerance,
                       joiner->passes);
        if (joiner->passes->len == 0)
            return false;
    }
    return true;
}

static bool runs_coincide(const Joiner *joiner, const BtRun *a, const BtRun *b, bool along)
{
    if (b->collapsed || a->corners[0] != b->corners[!along] || a->corners[1] != b->corners[along])
        return false;
    Inner in_a = inner_stations(joiner->verges, a), in_b = inner_stations(joiner->verges, b);
    return stations_agree(in_a, in_b, along, joiner->verges->tolerance) ||
           (stations_lie_on(joiner, in_a, b) && stations_lie_on(joiner, in_b, a));
}

static int compare_mates(const Mate *a, const Mate *b)
{
    return a->side - b->side;
}

/* The side itself, and those not yet in a joint that coincide with it, in order. */
static GArray *find_mates(const Joiner *joiner, int side)
{
    GArray *mates = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Mate)), &((Mate){side, true}), 1);
    const BtRun *run = &joiner->runs[side];
    if (run->collapsed)
        return mates;
    BtVec3 heading = {0};
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(BtVergePass));
    bt_verges_find(joiner->verges, -1, choose_probe(joiner->verges, run, &heading).point,
                   joiner->verges->tolerance, passes);
    for (guint i = 0; i < passes->len; i++) {
        const BtVergePass *pass = &g_array_index(passes, BtVergePass, i);
        int other = run_at(joiner, pass);
        bool along = run->corners[0] == run->corners[1] ? bt_vec3_dot(heading, pass->heading) > 0
                                                        : run->corners[0] == joiner->runs[other].corners[0];
        if (other != side && joiner->sides[other].joint < 0 &&
            runs_coincide(joiner, run, &joiner->runs[other], along)) {
            joiner->sides[other].joint = 0;
            g_array_append_vals(mates, &((Mate){other, along}), 1);
        }
    }
    g_array_sort(mates, (GCompareFunc)compare_mates);
    return mates;
}

static void add_joint(Joiner *joiner, const Mate *mates, int count, bool touching)
{
    const BtRun *run = &joiner->runs[mates->side];
    BtJoint joint = {
        {run->corners[0], run->corners[1]}, count, joiner->next_member, run->collapsed, touching};
    for (int i = 0; i < count; i++) {
        BtSide *side = &joiner->sides[mates[i].side];
        side->joint = (int)joiner->joints->len;
        side->forward = mates[i].along == mates->along;
        *joiner->next_member++ = mates[i].side;
    }
    g_array_append_val(joiner->joints, joint);
}

static void take_pair(Joiner *joiner, GArray *mates, guint first, guint second)
{
    add_joint(joiner, (Mate[]){g_array_index(mates, Mate, first), g_array_index(mates, Mate, second)}, 2,
              true);
    g_array_remove_index(g_array_remove_index(mates, second), first);
}

/* −1 past either end. */
static int body_of(const Joiner *joiner, const GArray *mates, int index)
{
    if (index < 0 || index >= (int)mates->len)
        return -1;
    int face = joiner->sides[g_array_index(mates, Mate, index).side].face;
    return joiner->bodies ? joiner->bodies[face] : face;
}

static int way_of(const Joiner *joiner, const GArray *mates, guint index)
{
    Mate mate = g_array_index(mates, Mate, index);
    return mate.along != joiner->faces[joiner->sides[mate.side].face].flipped ? 1 : -1;
}

/* Where solids touch, takes out the pair of sides that belongs to each: the two of one body, or else two that
 * face the same way, the earliest first. */
static void take_pairs(Joiner *joiner, GArray *mates)
{
    for (int i = (int)mates->len - 2; i >= 0; i--) {
        int body = body_of(joiner, mates, i);
        if (body_of(joiner, mates, i + 1) == body && body_of(joiner, mates, i - 1) != body &&
            body_of(joiner, mates, i + 2) != body)
            take_pair(joiner, mates, i, i + 1);
    }
    int balance = 0;
    for (guint i = 0; i < mates->len; i++)
        balance += way_of(joiner, mates, i);
    while (balance == 0 && mates->len > 0) {
        guint second = 1;
        while (way_of(joiner, mates, second) == way_of(joiner, mates, 0))
            second++;
        take_pair(joiner, mates, 0, second);
    }
}

static void join_sides(Joiner *joiner)
{
    for (int side = 0; side < joiner->n_runs; side++) {
        if (joiner->sides[side].joint >= 0)
            continue;
        g_autoptr(GArray) mates = find_mates(joiner, side);
        bool touching = mates->len > 2 && mates->len % 2 == 0;
        if (touching)
            take_pairs(joiner, mates);
        if (mates->len > 0)
            add_joint(joiner, (const Mate *)mates->data, (int)mates->len, touching);
    }
}

double bt_joining_tolerance(BtBox hull)
{
    return bt_box_is_empty(hull)
               ? 0
               : fmax(TOLERANCE * bt_box_size(hull), ROUNDING * bt_vec3_length(bt_box_center(hull)));
}

BtJoins *bt_joins_new_of_bodies(const BtFace *faces, const int *bodies, int n_faces, double tolerance)
{
    BtVerges verges = bt_verges_lay(faces, n_faces, tolerance);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    GArray *runs = bt_verges_cut(&verges, corners);
    int n_sides = (int)runs->len, *first_sides = g_new0(int, n_faces + 1);
    BtSide *sides = g_new0(BtSide, n_sides);
    for (int i = 0; i < n_sides; i++) {
        const BtRun *run = &g_array_index(runs, BtRun, i);
        const BtVerge *verge = &verges.verges[run->verge];
        sides[i] =
            (BtSide){verge->face, verge->border.loop, verge->border.path, run->part, verge->border.edge, -1};
        first_sides[verge->face + 1]++;
    }
    for (int face = 0; face < n_faces; face++)
        first_sides[face + 1] += first_sides[face];

    Block *block = g_new(Block, 1);
    *block = (Block){.members = g_new0(int, n_sides), verges, runs};
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(BtVergePass));
    GArray *joints = g_array_new(FALSE, FALSE, sizeof(BtJoint));
    join_sides(&(Joiner){faces, bodies, &verges, (const BtRun *)runs->data, n_sides, passes, sides, joints,
                         block->members});

    block->joins = (BtJoins){tolerance, n_faces, (int)corners->len, (int)joints->len, n_sides, faces};
    block->joins.corners = (BtVec3 *)g_array_free(corners, FALSE);
    block->joins.joints = (BtJoint *)g_array_free(joints, FALSE);
    block->joins.sides = sides;
    block->joins.first_sides = first_sides;
    return &block->joins;
}

BtJoins *bt_joins_new(const BtFace *faces, int n_faces, double tolerance)
{
    return bt_joins_new_of_bodies(faces, NULL, n_faces, tolerance);
}

void bt_joins_free(BtJoins *joins)
{
    Block *block = (Block *)joins;
    bt_verges_clear(&block->verges);
    g_array_unref(block->runs);
    g_free((BtVec3 *)joins->corners);
    g_free((BtJoint *)joins->joints);
    g_free((BtSide *)joins->sides);
    g_free((int *)joins->first_sides);
    g_free(block->members);
    g_free(joins);
}

int bt_joins_count_open(const BtJoins *joins)
{
    int count = 0;
    for (int i = 0; i < joins->n_joints; i++)
        count += bt_joint_is_open(&joins->joints[i]);
    return count;
}

BtVec3 bt_joins_point(const BtJoins *joins, int side, double t)
{
    const Block *block = (const Block *)joins;
    return bt_verge_point(&block->verges.verges[g_array_index(block->runs, BtRun, side).verge], t);
}

double bt_joins_match(const BtJoins *joins, int side, double t, BtVec3 point, int other)
{
    const BtSide *from = &joins->sides[side], *to = &joins->sides[other];
    double share = (t - from->part.min) / bt_interval_width(from->part);
    double best = bt_interval_at(to->part, from->forward == to->forward ? share : 1 - share);
    double least = bt_vec3_distance(bt_joins_point(joins, other, best), point);
    if (least <= joins->tolerance / 64)
        return best;

    const Block *block = (const Block *)joins;
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(BtVergePass));
    bt_verges_find(&block->verges, g_array_index(block->runs, BtRun, other).verge, point,
                   PARTING * joins->tolerance, passes);
    for (guint i = 0; i < passes->len; i++) {
        double at = CLAMP(g_array_index(passes, BtVergePass, i).t, to->part.min, to->part.max);
        double distance = bt_vec3_distance(bt_joins_point(joins, other, at), point);
        best = distance < least ? at : best;
        least = fmin(least, distance);
    }
    return best;
}
