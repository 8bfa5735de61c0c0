/* The sure way to find a leaf's crossings. Seen along the ray, they are the places where the piece covers the
 * origin. Weights are positive, so the weighted x and y of its control points bound where that can be. */
#include "trace/patch-point.h"
#include "trace/patch-search.h"

/* A ray that lies in a curved surface would keep every piece along it alive. */
#define MOST_PIECES 2000
#define MOST_NEWTON_STEPS 6
/* In tolerances: a piece that looks this small is a point. */
#define POINT_SIZE 24

typedef struct {
    const BtPatchSearch *local;
    const BtLeaf *leaf;
    double tolerance;
    int pieces_left;
} Hunt;

typedef struct {
    BtInterval side[2];
} Rectangle;

static inline BtInterval interval_add(BtInterval interval, double value)
{
    return (BtInterval){MIN(interval.min, value), MAX(interval.max, value)};
}

static inline BtVec2 seen_leg(BtVec4 from, BtVec4 to)
{
    return (BtVec2){to.x - from.x, to.y - from.y};
}

static BtVec2 unit_or_x(BtVec2 a)
{
    double length = sqrt(bt_vec2_dot(a, a));
    return length > 0 ? bt_vec2_scale(a, 1 / length) : bt_vec2(1, 0);
}

/* At a pole, the normal a little way into the patch. Zero if there is no area. */
static BtVec3 normal_near(const Hunt *hunt, BtVec2 at)
{
    double inward = 1e-9;
    for (;;) {
        BtPatchPoint here = bt_patch_point(hunt->local->tree->patch, at);
        BtVec3 normal = bt_vec3_cross(here.du, here.dv);
        double speed = bt_vec3_length(here.du) + bt_vec3_length(here.dv);
        if (bt_vec3_length(normal) > 1e4 * hunt->local->tree->tolerance * speed || inward > 0.1)
            return normal;
        at = bt_vec2_lerp(at, bt_vec2(0.5, 0.5), inward);
        inward *= 4;
    }
}

static void report(const Hunt *hunt, BtVec2 at, BtVec3 point)
{
    BtVec3 normal = normal_near(hunt, at);
    if (bt_vec3_length(normal) > 0)
        bt_patch_search_report(hunt->local, hunt->leaf, at, point, normal, true);
}

static BtVec2 rectangle_middle(const Rectangle *part)
{
    return bt_vec2(bt_interval_at(part->side[BT_U], 0.5), bt_interval_at(part->side[BT_V], 0.5));
}

/* Newton's method, kept within `part`. False if it finds no crossing there. */
static bool converge(const Hunt *hunt, const Rectangle *part)
{
    BtRay ray = hunt->local->ray;
    BtVec2 at = rectangle_middle(part);
    int times_outside = 0;
    for (int n = 0; n < MOST_NEWTON_STEPS && times_outside < 2; n++) {
        BtPatchPoint here = bt_patch_point(hunt->local->tree->patch, at);
        BtVec3 miss = bt_vec3_cross(bt_vec3_sub(here.point, ray.origin), ray.direction);
        if (bt_vec3_dot(miss, miss) <= hunt->tolerance * hunt->tolerance) {
            report(hunt, at, here.point);
            return true;
        }
        BtVec2 next = bt_vec2_add(at, bt_patch_point_step(&here, ray));
        at = bt_vec2(CLAMP(next.x, part->side[BT_U].min, part->side[BT_U].max),
                     CLAMP(next.y, part->side[BT_V].min, part->side[BT_V].max));
        times_outside += at.x != next.x || at.y != next.y;
    }
    return false;
}

/* The legs of the control net along one direction, as the ray sees them. */
typedef struct {
    bool advance;    /* all go the way of their own direction's chord */
    BtInterval lean; /* how far they then go along the other chord, for each step along their own */
    double length;   /* a measure of the longest row */
} Legs;

static Legs survey_legs(const BtPatch *piece, BtDirection direction, const BtVec2 chords[2])
{
    int columns = piece->degree[BT_V] + 1, next = bt_patch_stride(piece, direction);
    BtVec2 own = chords[direction], other = chords[!direction];
    double area = bt_vec2_cross(own, other), longest = 0;
    Legs legs = {.advance = true, .lean = {INFINITY, -INFINITY}};
    for (int i = 0; i <= piece->degree[BT_U] - (direction == BT_U); i++) {
        for (int j = 0; j < columns - (direction == BT_V); j++) {
            BtVec2 leg = seen_leg(piece->points[i * columns + j], piece->points[i * columns + j + next]);
            double step = bt_vec2_cross(leg, other);
            legs.advance &= step * area > 0;
            legs.lean = interval_add(legs.lean, bt_vec2_cross(own, leg) / step);
            longest = MAX(longest, bt_vec2_dot(leg, leg));
        }
    }
    legs.length = sqrt(longest) * piece->degree[direction];
    return legs;
}

/* If no leg along u can line up with one along v, the piece covers each point at most once. */
static bool covers_once(const Legs *u, const Legs *v)
{
    return u->advance && v->advance && u->lean.min * v->lean.min < 1 && u->lean.max * v->lean.max < 1 &&
           u->lean.min * v->lean.max < 1 && u->lean.max * v->lean.min < 1;
}

typedef enum {
    LOOK_MISSED,
    LOOK_POINT,
    LOOK_AREA,
} Look;

static Look look_at(const Hunt *hunt, const BtPatch *piece, const BtVec2 chords[2])
{
    int longer = bt_vec2_dot(chords[BT_V], chords[BT_V]) > bt_vec2_dot(chords[BT_U], chords[BT_U]);
    BtVec2 major = unit_or_x(chords[longer]), other = unit_or_x(chords[!longer]);
    BtInterval along = {INFINITY, -INFINITY}, across = along, aside = along, depth = along;
    for (const BtVec4 *point = piece->points; point < piece->points + bt_patch_n_points(piece); point++) {
        double inverse = 1 / point->w;
        BtVec2 seen = {point->x * inverse, point->y * inverse};
        along = interval_add(along, bt_vec2_dot(seen, major));
        across = interval_add(across, bt_vec2_cross(seen, major));
        aside = interval_add(aside, bt_vec2_cross(seen, other));
        depth = interval_add(depth, point->z * inverse);
    }

    const BtPatchSearch *local = hunt->local;
    double gap =
        MAX(MAX(MAX(along.min, -along.max), MAX(across.min, -across.max)), MAX(aside.min, -aside.max));
    if (gap > hunt->tolerance || local->start + depth.max * local->tree->size < local->search->probe.near ||
        local->start + depth.min * local->tree->size > local->search->probe.far)
        return LOOK_MISSED;
    double length = along.max - along.min, width = across.max - across.min;
    if (MAX(length, width) <= POINT_SIZE * hunt->tolerance)
        return LOOK_POINT;
    /* A piece seen exactly edge on hides nothing. */
    return width < hunt->tolerance / 4 ? LOOK_MISSED : LOOK_AREA;
}

/* Overwrites `piece`, which covers `part` of the patch. */
static void hunt_in(Hunt *hunt, BtPatch *piece, Rectangle part)
{
    int q = piece->degree[BT_V], last = bt_patch_n_points(piece) - 1;
    BtVec2 rising = seen_leg(piece->points[0], piece->points[last]);
    BtVec2 falling = seen_leg(piece->points[q], piece->points[last - q]);
    BtVec2 chords[2] = {bt_vec2_add(rising, falling), bt_vec2_sub(rising, falling)};

    Look look = hunt->pieces_left-- > 0 ? look_at(hunt, piece, chords) : LOOK_MISSED;
    if (look == LOOK_POINT) {
        BtVec2 at = rectangle_middle(&part);
        report(hunt, at, bt_patch_point(hunt->local->tree->patch, at).point);
    }
    if (look != LOOK_AREA)
        return;

    Legs u = survey_legs(piece, BT_U, chords), v = survey_legs(piece, BT_V, chords);
    if (covers_once(&u, &v) && converge(hunt, &part))
        return;

    BtDirection direction = v.length > u.length ? BT_V : BT_U;
    g_autofree BtPatch *second_piece = bt_patch_copy(piece);
    bt_patch_split(piece, direction, 0.5, piece, second_piece);
    Rectangle second = part;
    part.side[direction].max = second.side[direction].min = bt_interval_at(part.side[direction], 0.5);
    hunt_in(hunt, piece, part);
    hunt_in(hunt, second_piece, second);
}

void bt_patch_search_subdivide(const BtPatchSearch *local, const BtLeaf *leaf)
{
    BtRay ray = local->ray;
    BtVec3 x = bt_vec3_perpendicular(ray.direction), y = bt_vec3_cross(ray.direction, x);
    g_autofree BtPatch *piece = bt_patch_copy(local->tree->patch), *offcut = bt_patch_copy(piece);
    for (BtVec4 *point = piece->points; point < piece->points + bt_patch_n_points(piece); point++) {
        BtVec3 offset = bt_vec3_add_scaled(bt_vec3(point->x, point->y, point->z), ray.origin, -point->w);
        *point = (BtVec4){bt_vec3_dot(offset, x), bt_vec3_dot(offset, y), bt_vec3_dot(offset, ray.direction),
                          point->w};
    }

    Rectangle part;
    for (BtDirection direction = BT_U; direction <= BT_V; direction++) {
        BtInterval side = part.side[direction] = (BtInterval){leaf->min[direction], leaf->max[direction]};
        if (side.max < 1)
            bt_patch_split(piece, direction, side.max, piece, offcut);
        if (side.min > 0)
            bt_patch_split(piece, direction, side.min / side.max, offcut, piece);
    }
    Hunt hunt = {local, leaf, bt_patch_search_tolerance(local), MOST_PIECES};
    hunt_in(&hunt, piece, part);
}
