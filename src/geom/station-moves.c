/* Each station moves along its normal, and a group at a crease to where its sides' offsets cross. Where
 * neighbours would then pass each other, they slide apart and are put back on the offset. So the part of the
 * offset that lies too near the surface is left out, and the rest is still one sheet. */
#include "geom/stations.h"

/* Normals that differ by less than this, in radians, are one. */
#define SAME_NORMAL 3e-4
/* Neighbours that keep less than the first part of their spacing are pushed to the second. */
#define CROWDED 0.2
#define EASED 0.35
#define MOST_SWEEPS 500
#define MOST_PASSES 4
#define MOST_CORRECTIONS 6
#define MOST_HALVINGS 16
/* The longest mitre, in depths. */
#define LONGEST_MOVE 100

/* How a group may slide. */
typedef struct {
    bool creased;
    BtVec3 crease; /* the line that a creased one keeps to; zero at a corner */
    BtVec3 push;
    int n_pushes, pushed_in; /* the last sweep that moved it */
} Freedom;

/* Two neighbouring groups. */
typedef struct {
    int ends[2];
    BtVec3 way;
    double length, growth; /* how much longer it gets when both move along their normals */
    double due;            /* the length that counts as uncrowded */
} Strut;

static const BtStation *follower_of(const BtStations *stations, const BtStation *station)
{
    return station->follower < 0 ? NULL : &stations->all[station->follower];
}

/* The normal equations for a move that rises by given heights over several planes. */
typedef struct {
    BtVec3 rows[3], rise;
} Planes;

static void add_plane(Planes *planes, BtVec3 normal, double rise)
{
    for (int axis = 0; axis < 3; axis++)
        planes->rows[axis] = bt_vec3_add_scaled(planes->rows[axis], normal, bt_vec3_get(normal, axis));
    planes->rise = bt_vec3_add_scaled(planes->rise, normal, rise);
}

/* Conjugate gradients give the shortest such move where the planes leave it free. */
static BtVec3 solve_planes(const Planes *planes)
{
    BtVec3 move = {0}, rest = planes->rise, way = rest;
    for (int i = 0; i < 3 && bt_vec3_length(rest) > 1e-11 * bt_vec3_length(planes->rise); i++) {
        BtVec3 image = {bt_vec3_dot(planes->rows[0], way), bt_vec3_dot(planes->rows[1], way),
                        bt_vec3_dot(planes->rows[2], way)};
        double before = bt_vec3_dot(rest, rest), stiffness = bt_vec3_dot(way, image);
        if (stiffness <= 1e-10 * bt_vec3_dot(way, way))
            break;
        move = bt_vec3_add_scaled(move, way, before / stiffness);
        rest = bt_vec3_add_scaled(rest, image, -before / stiffness);
        way = bt_vec3_add_scaled(rest, way, bt_vec3_dot(rest, rest) / before);
    }
    return move;
}

static void set_move(const BtStations *stations, BtStation *leader, BtVec3 move)
{
    leader->move = bt_vec3_scale(move, fmin(1, LONGEST_MOVE * stations->depth / bt_vec3_length(move)));
}

static Freedom start_group(const BtStations *stations, BtStation *leader)
{
    Planes planes = {0};
    Freedom freedom = {0};
    double widest = 0;
    bool has_lid = false;
    for (const BtStation *each = leader; each; each = follower_of(stations, each)) {
        add_plane(&planes, each->normal, stations->depth);
        has_lid |= each->grid < 0;
        if (bt_vec3_distance(each->normal, leader->normal) > widest) {
            widest = bt_vec3_distance(each->normal, leader->normal);
            freedom.crease = bt_vec3_unit(bt_vec3_cross(each->normal, leader->normal));
        }
    }
    leader->slid = widest > SAME_NORMAL;
    freedom.creased = leader->slid || has_lid;
    set_move(stations, leader,
             leader->slid ? solve_planes(&planes)
                          : bt_vec3_scale(bt_vec3_unit(planes.rise), stations->depth));
    for (const BtStation *each = leader; each; each = follower_of(stations, each)) {
        if (!leader->slid || fabs(bt_vec3_dot(each->normal, freedom.crease)) > 1e-6)
            freedom.crease = bt_vec3(0, 0, 0);
        leader->miss = fmax(leader->miss, fabs(bt_vec3_dot(each->normal, leader->move) - stations->depth));
    }
    return freedom;
}

static BtFoot foot_of(const BtStations *stations, const BtStation *station, bool widely)
{
    double start[2] = {0};
    for (BtDirection d = BT_U; station->grid >= 0 && d <= BT_V; d++)
        start[d] = stations->grids[station->grid].lines[d][station->line[d]].at;
    const BtStation *leader = &stations->all[station->leader];
    return bt_station_foot(stations, station, start, bt_vec3_add(leader->point, leader->move), widely);
}

/* 1 if the group moves into a hollow, −1 if it moves out from a point or ridge, and else 0. `inward` gets the
 * sum of the ways into its sheets. */
static int hollowness(const BtStations *stations, const BtStation *leader, BtVec3 *inward)
{
    BtVec3 normals = {0};
    double bend = 0, count = 0;
    for (const BtStation *each = leader; each; each = follower_of(stations, each)) {
        normals = bt_vec3_add(normals, each->normal);
        count++;
    }
    for (const BtStation *each = leader; each; each = follower_of(stations, each)) {
        for (int way = 0; way < 4; way++) {
            const BtStation *next = bt_station_beside(stations, each, way / 2, way % 2);
            if (!next || next->leader == each->leader ||
                bt_station_beside(stations, each, way / 2, !(way % 2)))
                continue;
            *inward = bt_vec3_add(*inward, bt_vec3_unit(bt_vec3_sub(next->point, each->point)));
            /* Where the sides meet in a knife's edge, only the neighbours tell. */
            BtVec3 mean = bt_vec3_length(normals) > 1e-3 * count ? normals : next->normal;
            bend += bt_vec3_dot(
                bt_vec3_sub(mean, bt_vec3_scale(each->normal, bt_vec3_dot(mean, each->normal))), *inward);
        }
    }
    return (bend > 0) - (bend < 0);
}

/* The offsets of the sides of a tip that is not round, or of a knife's edge, have no common point nearby. The
 * tip of theirs is where the group has cleared them all, or outside, where it reaches the first. */
static void settle_tip(const BtStations *stations, BtStation *leader)
{
    BtVec3 inward = {0};
    int hollow = hollowness(stations, leader, &inward);
    bool is_knife = bt_vec3_length(leader->move) < stations->depth / 2;
    if (hollow == 0 || (is_knife && hollow < 0))
        return;
    BtVec3 way = bt_vec3_unit(is_knife ? inward : leader->move);
    BtInterval reach = {stations->depth, LONGEST_MOVE * stations->depth};
    for (int i = 0; i < MOST_HALVINGS && leader->miss > 0.05 * stations->tolerance; i++) {
        double length = sqrt(reach.min * reach.max), height = hollow * INFINITY;
        leader->move = bt_vec3_scale(way, length);
        for (const BtStation *each = leader; each; each = follower_of(stations, each))
            height = (hollow > 0 ? fmin : fmax)(height, foot_of(stations, each, false).height);
        leader->miss = fabs(stations->depth - height);
        *(height < stations->depth ? &reach.min : &reach.max) = length;
    }
}

/* Moves a creased group to where the offsets of its curved sides cross. Rounding in the heights would throw
 * it far along sides that are nearly in line, so it keeps only what helps. */
static void settle_crease(const BtStations *stations, BtStation *leader)
{
    BtVec3 best = leader->move;
    leader->miss = INFINITY;
    for (int i = 0; i < MOST_CORRECTIONS && leader->miss > 1e-3 * stations->tolerance; i++) {
        Planes planes = {0};
        double miss = 0;
        for (const BtStation *each = leader; each; each = follower_of(stations, each)) {
            BtFoot foot = foot_of(stations, each, false);
            add_plane(&planes, foot.normal, stations->depth - foot.height);
            miss = fmax(miss, fabs(stations->depth - foot.height));
        }
        if (miss >= leader->miss)
            break;
        leader->miss = miss;
        best = leader->move;
        set_move(stations, leader, bt_vec3_add(best, solve_planes(&planes)));
    }
    leader->move = best;
    if (leader->miss > stations->tolerance)
        settle_tip(stations, leader);
}

/* Going on along its own move keeps it in order with its neighbours, as going along a normal would not. */
static void settle_smooth(const BtStations *stations, BtStation *leader)
{
    BtVec3 best = leader->move;
    leader->miss = INFINITY;
    for (int i = 0; i < MOST_CORRECTIONS; i++) {
        BtFoot nearest = {.distance = INFINITY};
        for (const BtStation *each = leader; each; each = follower_of(stations, each)) {
            BtFoot foot = foot_of(stations, each, true);
            nearest = foot.distance < nearest.distance ? foot : nearest;
        }
        if (fabs(stations->depth - nearest.height) < leader->miss) {
            leader->miss = fabs(stations->depth - nearest.height);
            best = leader->move;
        }
        if (leader->miss <= (i == 0 ? 1e-9 : 0.05) * stations->tolerance)
            break;
        double rise = fmax(bt_vec3_dot(leader->move, nearest.normal), 0.1 * stations->depth);
        set_move(stations, leader,
                 bt_vec3_scale(leader->move, CLAMP(1 + (stations->depth - nearest.height) / rise, 0.5, 2)));
    }
    leader->move = best;
}

static GArray *list_struts(const BtStations *stations)
{
    GArray *struts = g_array_new(FALSE, FALSE, sizeof(Strut));
    for (const BtStation *from = stations->all; from < stations->all + stations->count; from++) {
        for (BtDirection d = BT_U; d <= BT_V; d++) {
            const BtStation *to = bt_station_beside(stations, from, d, true);
            if (!to || to->leader == from->leader)
                continue;
            BtVec3 span = bt_vec3_sub(to->point, from->point), way = bt_vec3_unit(span);
            double growth = stations->depth * bt_vec3_dot(bt_vec3_sub(to->normal, from->normal), way);
            g_array_append_vals(struts,
                                &(Strut){{from->leader, to->leader}, way, bt_vec3_length(span), growth}, 1);
        }
    }
    return struts;
}

static double moved_length(const BtStations *stations, const Strut *strut)
{
    BtVec3 change = bt_vec3_sub(stations->all[strut->ends[1]].move, stations->all[strut->ends[0]].move);
    return strut->length + bt_vec3_dot(change, strut->way);
}

/* How much longer the strut should be. One that a mitre has pulled far out would make the spline ring. */
static double shortfall(const BtStations *stations, const Strut *strut)
{
    double length = moved_length(stations, strut), natural = strut->length + fmax(strut->growth, 0);
    return length < CROWDED * strut->due ? EASED * strut->due - length
           : length > 2.5 * natural      ? 2 * natural - length
                                         : 0;
}

/* All struts push at once, so that a round shape stays round. False if none had to. */
static bool sweep(BtStations *stations, const GArray *struts, Freedom *freedoms, int number)
{
    g_autoptr(GArray) pushed = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < struts->len; i++) {
        const Strut *strut = &g_array_index(struts, Strut, i);
        if (number > 1 &&
            MAX(freedoms[strut->ends[0]].pushed_in, freedoms[strut->ends[1]].pushed_in) != number - 1)
            continue;
        double push = shortfall(stations, strut);
        for (int end = 0; push != 0 && end < 2; end++) {
            Freedom *freedom = &freedoms[strut->ends[end]];
            freedom->push = bt_vec3_add_scaled(freedom->push, strut->way, end ? push / 2 : -push / 2);
            if (freedom->n_pushes++ == 0)
                g_array_append_val(pushed, strut->ends[end]);
        }
    }
    for (guint i = 0; i < pushed->len; i++) {
        Freedom *freedom = &freedoms[g_array_index(pushed, int, i)];
        BtStation *leader = &stations->all[g_array_index(pushed, int, i)];
        BtVec3 push = freedom->creased
                          ? bt_vec3_scale(freedom->crease, bt_vec3_dot(freedom->crease, freedom->push))
                          : freedom->push;
        leader->move = bt_vec3_add_scaled(leader->move, push, fmin(1, 2.0 / freedom->n_pushes));
        leader->slid |= !freedom->creased;
        *freedom = (Freedom){freedom->creased, freedom->crease, .pushed_in = number};
    }
    return pushed->len > 0;
}

bool bt_stations_move(BtStations *stations)
{
    g_autofree Freedom *freedoms = g_new0(Freedom, stations->count);
    for (int i = 0; i < stations->count; i++) {
        if (stations->all[i].leader == i)
            freedoms[i] = start_group(stations, &stations->all[i]);
        if (stations->all[i].slid)
            settle_crease(stations, &stations->all[i]);
    }
    g_autoptr(GArray) struts = list_struts(stations);
    bool folds = false;
    for (guint i = 0; i < struts->len; i++) {
        const Strut *strut = &g_array_index(struts, Strut, i);
        folds |= strut->length + strut->growth < 0;
    }
    /* A tight offset that does not fold is right as it is. */
    for (guint i = 0; i < struts->len; i++) {
        Strut *strut = &g_array_index(struts, Strut, i);
        strut->due = strut->length + (folds ? 0 : fmin(strut->growth, 0));
    }
    for (int pass = 0; pass < MOST_PASSES && sweep(stations, struts, freedoms, 1); pass++) {
        for (int number = 2; number <= MOST_SWEEPS && sweep(stations, struts, freedoms, number);)
            number++;
        for (int i = 0; i < stations->count; i++) {
            if (freedoms[i].pushed_in > 0 && stations->all[i].slid)
                (freedoms[i].creased ? settle_crease : settle_smooth)(stations, &stations->all[i]);
            freedoms[i].pushed_in = 0;
        }
    }
    return folds;
}
