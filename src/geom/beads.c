#include "geom/beads.h"

#include "geom/box-tree.h"
#include "geom/deviation.h"
#include "geom/path-breaks.h"
#include "geom/sorting.h"

/* A step may cross this many cells of a face that did not set the pace. */
#define LONGEST 2
#define MAX_PARTS 64
#define MAX_DEPTH 8
#define MAX_UNTANGLINGS 12

typedef struct {
    double t;
    int place;
    int end;     /* −1 for the side's first, 1 for its last, or else 0 */
    bool pinned; /* `t` is an end or a break of this very side */
} Bead;

struct BtBeads {
    BtSewing *sewing;
    const BtJoins *joins;
    const BtTiling *tilings;
    GArray **strings; /* of Bead, by side */
};

/* A part of a side as it lies in one tile. */
typedef struct {
    int tile[2];
    BtDirection along;
    BtInterval at, cells; /* from its start to its end, which may be the lower */
} Stretch;

static Bead *bead_at(const BtBeads *beads, int side, guint index)
{
    return &g_array_index(beads->strings[side], Bead, index);
}

static int compare_beads(const Bead *a, const Bead *b)
{
    return a->end != b->end ? a->end - b->end : (a->t > b->t) - (a->t < b->t);
}

static void sort_joint(BtBeads *beads, int index)
{
    const BtJoint *joint = &beads->joins->joints[index];
    for (int k = 0; k < joint->n_sides; k++)
        g_array_sort(beads->strings[joint->sides[k]], (GCompareFunc)compare_beads);
}

/* Appends a bead at a new place to every side of the joint. */
static int thread(BtBeads *beads, int side, double t, bool pinned)
{
    const BtJoint *joint = &beads->joins->joints[beads->joins->sides[side].joint];
    BtVec3 point = bt_joins_point(beads->joins, side, t);
    int place = joint->collapsed ? joint->corners[0] : bt_sewing_add_place(beads->sewing, point);
    for (int k = 0; k < joint->n_sides; k++) {
        int other = joint->sides[k];
        Bead bead = {other == side ? t : bt_joins_match(beads->joins, side, t, point, other), place, 0,
                     pinned && other == side};
        g_array_append_val(beads->strings[other], bead);
    }
    return place;
}

static bool is_at(const BtBeads *beads, int place, BtVec3 point)
{
    return bt_vec3_distance(bt_sewing_place(beads->sewing, place), point) <= 2 * beads->joins->tolerance;
}

/* A break takes the place of a bead that lies there already, so that like faces get no slivers. */
static void pin_breaks(BtBeads *beads, int side, const GArray *breaks)
{
    const double *all = (const double *)breaks->data;
    BtInterval part = beads->joins->sides[side].part;
    int last_place = bead_at(beads, side, 0)->place;
    guint next = 1;
    for (int i = bt_find_interval(all, (int)breaks->len, part.min) + 1;
         i < (int)breaks->len && all[i] < part.max; i++) {
        while (bead_at(beads, side, next)->end == 0 && bead_at(beads, side, next)->t < all[i])
            next++;
        BtVec3 point = bt_joins_point(beads->joins, side, all[i]);
        Bead *near = bead_at(beads, side, next - is_at(beads, bead_at(beads, side, next - 1)->place, point));
        bool found = is_at(beads, near->place, point);
        last_place = found ? near->place : last_place;
        Bead bead = {all[i], last_place, 0, true};
        if (found && !near->pinned)
            *near = bead;
        else if (found || is_at(beads, last_place, point))
            g_array_append_val(beads->strings[side], bead);
        else
            last_place = thread(beads, side, all[i], true);
    }
    sort_joint(beads, beads->joins->sides[side].joint);
}

static BtPin pin_of(const BtBeads *beads, int side, const Bead *bead)
{
    const BtTiling *tiling = &beads->tilings[beads->joins->sides[side].face];
    BtVec3 at = bt_curve_point(beads->joins->sides[side].path, bead->t);
    return (BtPin){{bt_tiling_snap(tiling, BT_U, at.x), bt_tiling_snap(tiling, BT_V, at.y)}, bead->place};
}

/* From the bead `index` to the next, along the direction in which it crosses more cells. */
static Stretch stretch_at(const BtBeads *beads, int side, guint index)
{
    const BtTiling *tiling = &beads->tilings[beads->joins->sides[side].face];
    BtPin from = pin_of(beads, side, bead_at(beads, side, index)),
          to = pin_of(beads, side, bead_at(beads, side, index + 1));
    Stretch stretch = {0};
    for (int d = BT_U; d <= BT_V; d++)
        stretch.tile[d] = bt_tiling_find(tiling, d, (from.at[d] + to.at[d]) / 2);
    for (int d = BT_U; d <= BT_V; d++) {
        BtInterval cells = {bt_tiling_cells_to(tiling, stretch.tile, d, from.at[d]),
                            bt_tiling_cells_to(tiling, stretch.tile, d, to.at[d])};
        if (fabs(bt_interval_width(cells)) > fabs(bt_interval_width(stretch.cells)))
            stretch = (Stretch){{stretch.tile[BT_U], stretch.tile[BT_V]}, d, {from.at[d], to.at[d]}, cells};
    }
    return stretch;
}

/* Cuts the steps that cross more than `most` cells, on the lattice's own lines where they run along it. */
static void follow_lattice(BtBeads *beads, int side, double most)
{
    const BtTiling *tiling = &beads->tilings[beads->joins->sides[side].face];
    for (guint i = 0, count = beads->strings[side]->len; i + 1 < count; i++) {
        Stretch stretch = stretch_at(beads, side, i);
        BtInterval part = {bead_at(beads, side, i)->t, bead_at(beads, side, i + 1)->t};
        double cells = fabs(bt_interval_width(stretch.cells));
        for (int k = 1, parts = cells > most ? bt_parts_for_cells(cells) : 1; k < parts; k++) {
            double at = bt_tiling_at(tiling, stretch.tile, stretch.along,
                                     bt_interval_at(stretch.cells, (double)k / parts));
            thread(beads, side, bt_interval_at(part, (at - stretch.at.min) / bt_interval_width(stretch.at)),
                   false);
        }
    }
    sort_joint(beads, beads->joins->sides[side].joint);
}

/* The side whose face has the most cells along the joint. */
static int find_leader(const BtBeads *beads, const BtJoint *joint)
{
    int leader = joint->sides[0];
    double most = 0;
    for (int k = 0; k < joint->n_sides && joint->n_sides > 1; k++) {
        double cells = 0;
        for (guint i = 0; i + 1 < beads->strings[joint->sides[k]]->len; i++)
            cells += fabs(bt_interval_width(stretch_at(beads, joint->sides[k], i).cells));
        leader = cells > most ? joint->sides[k] : leader;
        most = fmax(most, cells);
    }
    return leader;
}

/* `bent` is the sag, in chords, from which a part is cut whatever the tolerance. */
static void follow_curve(BtBeads *beads, int side, BtInterval part, const BtVec3 ends[2], double bent,
                         int depth)
{
    const BtJoins *joins = beads->joins;
    double sag = 0, allowed = BT_EDGE_SHARE * beads->sewing->tolerance;
    for (int i = 1, n = MAX(4, 2 * joins->sides[side].path->basis.degree); i < n; i++)
        sag = fmax(sag, bt_distance_to_chord(bt_joins_point(joins, side, bt_interval_at(part, (double)i / n)),
                                             ends[0], ends[1]));
    if (depth == MAX_DEPTH || (sag <= 1.01 * allowed && sag <= fmax(bent * bt_vec3_distance(ends[0], ends[1]),
                                                                    4 * joins->tolerance))) {
        beads->sewing->deviation = fmax(beads->sewing->deviation, sag);
        return;
    }
    int parts = (int)CLAMP(ceil(1.1 * sqrt(sag / allowed)), 2, MAX_PARTS);
    BtVec3 piece[2] = {{0}, ends[0]};
    for (int i = 1; i <= parts; i++) {
        BtInterval own = {bt_interval_at(part, (i - 1.0) / parts), bt_interval_at(part, (double)i / parts)};
        piece[0] = piece[1];
        piece[1] = i < parts ? bt_sewing_place(beads->sewing, thread(beads, side, own.max, false)) : ends[1];
        follow_curve(beads, side, own, piece, 1.2 * BT_MAX_SAG, depth + 1);
    }
}

static void divide_joint(BtBeads *beads, int index)
{
    const BtJoint *joint = &beads->joins->joints[index];
    int leader = find_leader(beads, joint);
    follow_lattice(beads, leader, 1);
    if (joint->collapsed)
        return;
    for (guint i = 0, count = beads->strings[leader]->len; i + 1 < count; i++) {
        BtInterval part = {bead_at(beads, leader, i)->t, bead_at(beads, leader, i + 1)->t};
        const BtVec3 ends[] = {bt_joins_point(beads->joins, leader, part.min),
                               bt_joins_point(beads->joins, leader, part.max)};
        /* Two curves between the same corners must not become one line. */
        follow_curve(beads, leader, part, ends, count == 2 ? 0 : 1.2 * BT_MAX_SAG, 0);
    }
    sort_joint(beads, index);
    for (int k = 0; k < joint->n_sides; k++)
        follow_lattice(beads, joint->sides[k], LONGEST);
}

GArray *bt_beads_outline(const BtBeads *beads, int face)
{
    const BtJoins *joins = beads->joins;
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(BtBorderStep));
    for (int side = joins->first_sides[face], first = side, end = joins->first_sides[face + 1]; side < end;
         side++) {
        BtBorderStep step = {
            {{{0}}, pin_of(beads, side, bead_at(beads, side, 0))}, side, {0, joins->sides[side].part.min}};
        for (guint i = 1; i < beads->strings[side]->len; i++) {
            const Bead *bead = bead_at(beads, side, i);
            step = (BtBorderStep){{step.ends[1], pin_of(beads, side, bead)}, side, {step.part.max, bead->t}};
            g_array_append_val(steps, step);
        }
        bool closing = side + 1 == end || joins->sides[side + 1].loop != joins->sides[side].loop;
        int next = closing ? first : side + 1;
        step = (BtBorderStep){{step.ends[1], pin_of(beads, next, bead_at(beads, next, 0))}, side};
        g_array_append_val(steps, step);
        first = closing ? side + 1 : first;
    }
    return steps;
}

static BtVec3 step_end(const BtBorderStep *step, int end)
{
    return bt_vec3(step->ends[end].at[BT_U], step->ends[end].at[BT_V], 0);
}

static bool straddles(const BtBorderStep *step, const BtBorderStep *line)
{
    BtVec3 from = step_end(line, 0), along = bt_vec3_sub(step_end(line, 1), from);
    return bt_vec3_cross(along, bt_vec3_sub(step_end(step, 0), from)).z *
               bt_vec3_cross(along, bt_vec3_sub(step_end(step, 1), from)).z <
           0;
}

/* Where borders run closer together than the tolerance, their steps may cross. This halves those that do. */
static bool untangle(BtBeads *beads, int face)
{
    g_autoptr(GArray) outline = bt_beads_outline(beads, face);
    const BtBorderStep *steps = (const BtBorderStep *)outline->data;
    g_autofree BtBox *boxes = g_new0(BtBox, outline->len + 1);
    for (guint i = 0; i < outline->len; i++)
        boxes[i] = bt_box_of_points((BtVec3[]){step_end(&steps[i], 0), step_end(&steps[i], 1)}, 2);
    g_autoptr(BtBoxTree) tree = bt_box_tree_new(boxes, (int)outline->len);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) joints = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < outline->len; i++) {
        const BtBorderStep *step = &steps[i];
        double length = bt_vec3_distance(bt_sewing_place(beads->sewing, step->ends[0].place),
                                         bt_sewing_place(beads->sewing, step->ends[1].place));
        if (step->part.min == step->part.max || length < 16 * beads->joins->tolerance)
            continue;
        bt_box_tree_find(tree, bt_box_center(boxes[i]), bt_box_size(boxes[i]) / 2, found);
        bool crossed = false;
        for (guint k = 0; k < found->len && !crossed; k++) {
            const BtBorderStep *other = &steps[g_array_index(found, int, k)];
            crossed = other != step && straddles(step, other) && straddles(other, step);
        }
        /* A seam's other side may have been halved at this very place. */
        int joint = beads->joins->sides[step->side].joint;
        const BtSide *halved = g_hash_table_lookup(joints, &beads->joins->joints[joint]);
        if (crossed && (!halved || halved == &beads->joins->sides[step->side])) {
            thread(beads, step->side, bt_interval_at(step->part, 0.5), false);
            g_hash_table_insert(joints, (BtJoint *)&beads->joins->joints[joint],
                                (BtSide *)&beads->joins->sides[step->side]);
        }
    }
    g_autoptr(GList) sides = g_hash_table_get_values(joints);
    for (const GList *link = sides; link; link = link->next)
        sort_joint(beads, ((const BtSide *)link->data)->joint);
    return sides != NULL;
}

static void start_strings(BtBeads *beads)
{
    const BtJoins *joins = beads->joins;
    for (int i = 0; i < joins->n_sides; i++) {
        const BtSide *side = &joins->sides[i];
        const int *corners = joins->joints[side->joint].corners;
        const Bead ends[] = {{side->part.min, corners[!side->forward], -1, true},
                             {side->part.max, corners[side->forward], 1, true}};
        beads->strings[i] = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Bead)), ends, 2);
    }
    for (int i = 0; i < joins->n_sides;) {
        const BtSide *first = &joins->sides[i];
        g_autoptr(GArray) breaks = bt_path_breaks(first->path, joins->faces[first->face].surface);
        do
            pin_breaks(beads, i++, breaks);
        while (i < joins->n_sides && joins->sides[i].path == first->path &&
               joins->sides[i].face == first->face);
    }
}

BtBeads *bt_beads_new(BtSewing *sewing, const BtTiling *tilings)
{
    const BtJoins *joins = sewing->joins;
    BtBeads *beads = g_new(BtBeads, 1);
    *beads = (BtBeads){sewing, joins, tilings, g_new0(GArray *, joins->n_sides + 1)};
    start_strings(beads);
    for (int i = 0; i < joins->n_joints; i++)
        divide_joint(beads, i);
    bool tangled = true;
    for (int round = 0; tangled && round < MAX_UNTANGLINGS; round++) {
        tangled = false;
        for (int face = 0; face < joins->n_faces; face++)
            tangled |= joins->faces[face].trim && untangle(beads, face);
    }
    sewing->n_shared = (int)sewing->places->len;
    for (int i = 0; i < joins->n_joints; i++) {
        int side = joins->joints[i].sides[0];
        for (guint k = 1; k < beads->strings[side]->len; k++)
            bt_sewing_link(sewing, bead_at(beads, side, k - 1)->place, bead_at(beads, side, k)->place);
    }
    return beads;
}

void bt_beads_free(BtBeads *beads)
{
    for (int i = 0; i < beads->joins->n_sides; i++)
        g_array_unref(beads->strings[i]);
    g_free(beads->strings);
    g_free(beads);
}
