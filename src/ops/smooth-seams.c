/* Finding the control points that are in line across seams, and keeping them so. A seam is a line of the net
 * that the surface passes through: an edge, or a knot that repeats as often as the degree. */
#include "geom/knots.h"
#include "geom/neighbour.h"
#include "geom/net.h"
#include "geom/ties.h"
#include "ops/moves.h"

/* The sine of the greatest angle that still counts as in line; patch files keep few digits. */
#define IN_LINE 1e-3
/* A change reaches past the nearest patches only along a line of the net that has collapsed. */
#define NEIGHBOUR_RINGS 2

/* From a point of a seam to the next one away from it. */
typedef struct {
    int joint;
    BtPointRef root, tip;
    BtVec3 way; /* zero where they coincide */
} Arm;

/* Welded points make one joint. */
typedef struct {
    BtPointRef ref;
    int joint;
} Member;

typedef struct {
    BtMoves *moves;
    int **joints; /* by item and point: its number from 1, or 0 while it has none */
    int n_joints;
    GArray *members, *arms;
} Seams;

static const BtSurface *surface_of(const Seams *seams, int item)
{
    return bt_result_plain_surface(seams->moves->scene->items[item].result);
}

/* If the point has no joint yet, it gets `joint`, or with −1 a new one. */
static int join(Seams *seams, BtPointRef ref, int joint)
{
    if (!seams->joints[ref.item])
        seams->joints[ref.item] = g_new0(int, bt_surface_n_points(surface_of(seams, ref.item)));
    int *number = &seams->joints[ref.item][ref.point];
    if (*number == 0) {
        Member member = {ref, joint < 0 ? seams->n_joints++ : joint};
        g_array_append_val(seams->members, member);
        *number = member.joint + 1;
    }
    return *number - 1;
}

static GArray *list_rims(const Seams *seams, const bool *items)
{
    GArray *refs = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    for (int item = 0; item < seams->moves->scene->n_items; item++) {
        const BtSurface *surface = items[item] ? surface_of(seams, item) : NULL;
        int rows = surface ? surface->basis[BT_U].count : 0,
            columns = surface ? surface->basis[BT_V].count : 0;
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column += row == 0 || row == rows - 1 ? 1 : columns - 1)
                g_array_append_vals(refs, &(BtPointRef){item, row * columns + column}, 1);
    }
    return refs;
}

/* Flags the surfaces that move and their neighbours, and gives their edges joints. */
static bool *join_rims(Seams *seams)
{
    const BtScene *scene = seams->moves->scene;
    bool *near = g_new0(bool, scene->n_items);
    for (int item = 0; item < scene->n_items; item++)
        near[item] = seams->moves->places[item] && surface_of(seams, item);
    for (int ring = 0; ring < NEIGHBOUR_RINGS; ring++) {
        g_autoptr(GArray) own = list_rims(seams, near);
        bt_weld_extend(scene, own);
        for (guint i = 0; i < own->len; i++)
            near[g_array_index(own, BtPointRef, i).item] = true;
    }

    g_autoptr(GArray) rims = list_rims(seams, near);
    g_autoptr(GArray) welds = bt_weld_group(scene, rims);
    for (guint i = 0; i < welds->len; i++) {
        BtWeld weld = g_array_index(welds, BtWeld, i);
        join(seams, weld.point, join(seams, g_array_index(rims, BtPointRef, weld.leader), -1));
    }
    return near;
}

static bool is_seam(const BtBasis *basis, int line)
{
    return line >= 0 && bt_basis_pins_point(basis, line);
}

static void add_arms(Seams *seams, int item, BtDirection direction, int line, int next)
{
    const BtSurface *surface = surface_of(seams, item);
    double tolerance = BT_WELD_TOLERANCE * bt_box_size(surface->hull);
    for (int across = 0; across < surface->basis[bt_direction_other(direction)].count; across++) {
        Arm arm = {.root = {item, bt_net_index(surface->basis, direction, line, across)},
                   .tip = {item, bt_net_index(surface->basis, direction, next, across)}};
        BtVec3 root = surface->points[arm.root.point];
        BtVec3 beside =
            surface->points[bt_net_index(surface->basis, direction, line, across ? across - 1 : 1)];
        bool is_pole = bt_vec3_distance(root, beside) <= tolerance;
        if (is_pole)
            continue;
        if (bt_vec3_distance(root, surface->points[arm.tip.point]) > tolerance)
            arm.way = bt_vec3_sub(surface->points[arm.tip.point], root);
        arm.joint = join(seams, arm.root, -1);
        if (join(seams, arm.tip, -1) != arm.joint)
            g_array_append_val(seams->arms, arm);
    }
}

static void find_arms(Seams *seams, int item, BtDirection direction)
{
    const BtBasis *basis = &surface_of(seams, item)->basis[direction];
    for (int line = 0; line < basis->count; line++) {
        for (int side = -1; side <= 1 && is_seam(basis, line); side += 2) {
            int next = bt_basis_neighbour(basis, line, side);
            if (next >= 0 && !is_seam(basis, next))
                add_arms(seams, item, direction, line, next);
        }
    }
}

static int compare_arms(gconstpointer a, gconstpointer b)
{
    return ((const Arm *)a)->joint - ((const Arm *)b)->joint;
}

/* Two arms of no length count as in line, so that a line of the net that has collapsed opens no crease. */
static void tie_if_in_line(Seams *seams, const Arm *a, const Arm *b, GArray *ties)
{
    if (bt_vec3_length(bt_vec3_add(bt_vec3_unit(a->way), bt_vec3_unit(b->way))) > IN_LINE)
        return;
    double back = bt_vec3_length(a->way), ahead = bt_vec3_length(b->way);
    BtTie tie = {.middle = a->joint, .fraction = back > 0 ? back / (back + ahead) : 0.5};
    tie.ends[0] = join(seams, a->tip, -1);
    tie.ends[1] = join(seams, b->tip, -1);
    g_array_append_val(ties, tie);
}

static GArray *find_ties(Seams *seams)
{
    g_autofree bool *near = join_rims(seams);
    for (int item = 0; item < seams->moves->scene->n_items; item++)
        for (BtDirection direction = BT_U; near[item] && direction <= BT_V; direction++)
            find_arms(seams, item, direction);
    g_array_sort(seams->arms, compare_arms);

    GArray *ties = g_array_new(FALSE, FALSE, sizeof(BtTie));
    const Arm *arms = (const Arm *)seams->arms->data;
    for (guint i = 0; i < seams->arms->len; i++)
        for (guint j = i + 1; j < seams->arms->len && arms[j].joint == arms[i].joint; j++)
            tie_if_in_line(seams, &arms[i], &arms[j], ties);
    return ties;
}

/* A seam gives way after the points beside it; but before one that lies between two seams, or the change
 * would run on from seam to seam. */
static int stiffness_of_line(const BtBasis *basis, int line)
{
    if (is_seam(basis, line))
        return 1;
    bool is_between = is_seam(basis, bt_basis_neighbour(basis, line, -1)) &&
                      is_seam(basis, bt_basis_neighbour(basis, line, 1));
    return is_between ? 3 : 0;
}

static int stiffness_of(const Seams *seams, BtPointRef ref, bool led_may_yield)
{
    const bool *led = seams->moves->led[ref.item];
    if (led && led[ref.point])
        return led_may_yield ? BT_STIFFNESS_LED : BT_STIFFNESS_FIXED;
    const BtBasis *basis = seams->moves->scene->items[ref.item].result->shapes[0].surface->basis;
    return stiffness_of_line(&basis[BT_U], ref.point / basis[BT_V].count) +
           stiffness_of_line(&basis[BT_V], ref.point % basis[BT_V].count);
}

static void mend(const Seams *seams, const GArray *ties, bool led_may_yield)
{
    const Member *members = (const Member *)seams->members->data;
    g_autofree int *stiffness = g_new0(int, seams->n_joints);
    g_autofree BtVec3 *asked = g_new0(BtVec3, seams->n_joints);
    double noise = 0;
    for (guint i = 0; i < seams->members->len; i++) {
        Member member = members[i];
        stiffness[member.joint] =
            MAX(stiffness[member.joint], stiffness_of(seams, member.ref, led_may_yield));
        asked[member.joint] = bt_moves_shift(seams->moves, member.ref);
        noise =
            fmax(noise, 4 * DBL_EPSILON * bt_vec3_length(bt_scene_point(seams->moves->scene, member.ref)));
    }
    g_autofree BtVec3 *shifts = g_memdup2(asked, seams->n_joints * sizeof *asked);
    bt_ties_mend(ties, stiffness, shifts, seams->n_joints, noise);
    for (guint i = 0; i < seams->members->len; i++) {
        BtVec3 change = bt_vec3_sub(shifts[members[i].joint], asked[members[i].joint]);
        if (bt_vec3_length(change) <= noise)
            continue;
        BtVec3 *place = &bt_moves_enter(seams->moves, members[i].ref.item)[members[i].ref.point];
        *place = bt_vec3_add(*place, change);
    }
}

static bool moves_near_seam(const BtSurface *surface, const BtVec3 *places, BtDirection direction)
{
    const BtBasis *basis = &surface->basis[direction];
    for (int line = 0; line < basis->count; line++) {
        bool is_near = line <= 1 || line >= basis->count - 2 || is_seam(basis, line - 1) ||
                       is_seam(basis, line) || is_seam(basis, line + 1);
        for (int across = 0; is_near && across < surface->basis[bt_direction_other(direction)].count;
             across++) {
            int point = bt_net_index(surface->basis, direction, line, across);
            if (!bt_vec3_equal(places[point], surface->points[point]))
                return true;
        }
    }
    return false;
}

/* A point in the middle of a large net has nothing to do with its long edges. */
static bool may_bend_seams(const BtMoves *moves)
{
    for (int item = 0; item < moves->scene->n_items; item++) {
        const BtVec3 *places = moves->places[item];
        const BtSurface *surface = places ? bt_result_plain_surface(moves->scene->items[item].result) : NULL;
        if (surface && (moves_near_seam(surface, places, BT_U) || moves_near_seam(surface, places, BT_V)))
            return true;
    }
    return false;
}

void bt_moves_keep_smooth(BtMoves *moves, bool led_may_yield)
{
    if (!may_bend_seams(moves))
        return;
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_autoptr(GArray) arms = g_array_new(FALSE, FALSE, sizeof(Arm));
    Seams seams = {moves, g_new0(int *, moves->scene->n_items), 0, members, arms};
    g_autoptr(GArray) ties = find_ties(&seams);
    if (ties->len > 0)
        mend(&seams, ties, led_may_yield);
    for (int item = 0; item < moves->scene->n_items; item++)
        g_free(seams.joints[item]);
    g_free(seams.joints);
}
