#include "trace/round.h"

#include "geom/mesh.h"

/* How far a tube's axis may stray from the curve, as a part of its reach. */
#define STRAY 0.02
/* A joint that turns further is shaded as the corner it is. */
#define SMOOTH_COSINE 0.85

static const BtInterval no_crossing = {INFINITY, -INFINITY};

/* The distances at which a ray, whose direction may be of any length, is inside a ball about the origin. */
static BtInterval cross_ball(BtVec3 origin, BtVec3 direction, double radius)
{
    double speed_squared = bt_vec3_dot(direction, direction);
    double middle = speed_squared > 0 ? -bt_vec3_dot(origin, direction) / speed_squared : 0;
    /* Working from the nearest point keeps a small, far ball from vanishing in the rounding. */
    BtVec3 nearest = bt_vec3_add_scaled(origin, direction, middle);
    double depth_squared = radius * radius - bt_vec3_dot(nearest, nearest);
    if (depth_squared <= 0)
        return no_crossing;
    double half = sqrt(depth_squared / speed_squared);
    return (BtInterval){middle - half, middle + half};
}

static BtRayHit round_hit(const BtSearch *search, double distance, BtVec3 outward, double radius)
{
    double rounding = bt_rounding_at(search->probe.ray.origin) + 4 * DBL_EPSILON * (fabs(distance) + radius);
    return (BtRayHit){.distance = distance, .normal = bt_vec3_unit(outward), .clearance = 16 * rounding};
}

void bt_search_sphere(BtSearch *search)
{
    const BtShape *sphere = search->body->shape;
    BtRay ray = {bt_vec3_sub(search->probe.ray.origin, sphere->origin), search->probe.ray.direction};
    BtInterval inside = cross_ball(ray.origin, ray.direction, sphere->radius);
    for (int end = 0; end < 2; end++) {
        double distance = end ? inside.max : inside.min;
        if (bt_search_covers(search, distance))
            bt_search_report(search, round_hit(search, distance, bt_ray_at(ray, distance), sphere->radius),
                             false);
    }
}

double bt_tube_reach(const BtCurve *curve, double radius)
{
    double size = bt_box_size(curve->hull);
    return size > 0 ? size * exp2(ceil(log2(radius / size))) : radius;
}

BtTree bt_tube_build(const BtCurve *curve, double reach, BtTubeSegment **segments)
{
    g_autoptr(GArray) samples = bt_curve_flatten(curve, STRAY * reach);
    g_autofree BtVec3 *points = g_new(BtVec3, samples->len + 1);
    int count = 0;
    for (guint i = 0; i < samples->len; i++) {
        BtVec3 point = g_array_index(samples, BtCurveSample, i).point;
        if (count == 0 || bt_vec3_distance(point, points[count - 1]) > 1e-4 * reach)
            points[count++] = point;
    }
    g_assert(count > 0);
    if (count == 1)
        points[count++] = points[0];

    int last = count - 1;
    bool closed = count > 3 && bt_vec3_distance(points[0], points[last]) <= 1e-4 * reach;
    BtVec3 before = points[closed ? last - 1 : 0], after = points[closed ? 1 : last];
    if (closed)
        points[last] = points[0];

    *segments = g_new(BtTubeSegment, last);
    g_autofree BtBranch *branches = g_new(BtBranch, last);
    for (int i = 0; i < last; i++) {
        (*segments)[i] = (BtTubeSegment){
            {i > 0 ? points[i - 1] : before, points[i], points[i + 1], i + 1 < last ? points[i + 2] : after}};
        branches[i] = (BtBranch){bt_box_padded(bt_box_of_points(points + i, 2), reach),
                                 {BT_LINK_SEGMENT, .segment = &(*segments)[i]}};
    }
    return bt_tree_build(branches, last);
}

/* The distances at which a ray is inside the capsule from the origin to `end`. */
static BtInterval cross_capsule(BtRay ray, BtVec3 end, double radius)
{
    BtVec3 axis = bt_vec3_unit(end);
    double height = bt_vec3_dot(ray.origin, axis), climb = bt_vec3_dot(ray.direction, axis);
    BtInterval wall = cross_ball(bt_vec3_add_scaled(ray.origin, axis, -height),
                                 bt_vec3_add_scaled(ray.direction, axis, -climb), radius);
    if (wall.min > wall.max)
        return no_crossing;

    BtInterval first = cross_ball(ray.origin, ray.direction, radius);
    BtInterval second = cross_ball(bt_vec3_sub(ray.origin, end), ray.direction, radius);
    double length = bt_vec3_length(end);
    double entry = height + climb * wall.min, exit = height + climb * wall.max;
    return (BtInterval){entry > 0 && entry < length ? wall.min : MIN(first.min, second.min),
                        exit > 0 && exit < length ? wall.max : MAX(first.max, second.max)};
}

/* How far from `from` to `to`, from 0 to 1, the point nearest to `point` is. */
static double nearest_fraction(BtVec3 point, BtVec3 from, BtVec3 to)
{
    BtVec3 leg = bt_vec3_sub(to, from);
    double advance = bt_vec3_dot(bt_vec3_sub(point, from), leg);
    return advance > 0 ? MIN(advance / bt_vec3_dot(leg, leg), 1) : 0;
}

static BtVec3 offset_from_leg(BtVec3 point, BtVec3 from, BtVec3 to)
{
    return bt_vec3_sub(point, bt_vec3_lerp(from, to, nearest_fraction(point, from, to)));
}

/* Turns the capsule's normal to stand across the curve's own tangent, so that the joints do not show. */
static BtVec3 smooth_normal(const BtVec3 points[4], BtVec3 point)
{
    BtVec3 outward = offset_from_leg(point, points[1], points[2]);
    BtVec3 axis = bt_vec3_unit(bt_vec3_sub(points[2], points[1])), tangents[2];
    double fraction = nearest_fraction(point, points[1], points[2]);
    for (int end = 0; end < 2; end++) {
        BtVec3 next = bt_vec3_unit(bt_vec3_sub(points[2 * end + 1], points[2 * end]));
        bool smooth = bt_vec3_dot(next, axis) > SMOOTH_COSINE;
        if (!smooth && fraction == end)
            return outward;
        tangents[end] = smooth ? bt_vec3_unit(bt_vec3_add(next, axis)) : axis;
    }
    BtVec3 tangent = bt_vec3_unit(bt_vec3_lerp(tangents[0], tangents[1], fraction));
    return bt_vec3_across(outward, tangent);
}

void bt_search_tube_segment(BtSearch *search, const BtTubeSegment *segment, double radius)
{
    BtVec3 points[4];
    for (int i = 0; i < 4; i++)
        points[i] = bt_vec3_sub(segment->points[i], segment->points[1]);
    BtRay ray = {bt_vec3_sub(search->probe.ray.origin, segment->points[1]), search->probe.ray.direction};
    BtInterval inside = cross_capsule(ray, points[2], radius);

    for (int end = 0; end < 2; end++) {
        double distance = end ? inside.max : inside.min;
        if (!bt_search_covers(search, distance))
            continue;
        BtVec3 point = bt_ray_at(ray, distance);
        BtRayHit hit =
            round_hit(search, distance, smooth_normal(points, point), radius + bt_vec3_length(points[2]));
        /* What lies within a neighbour is not the tube's surface. */
        if (bt_vec3_length(offset_from_leg(point, points[0], points[1])) > radius - hit.clearance &&
            bt_vec3_length(offset_from_leg(point, points[2], points[3])) > radius - hit.clearance)
            bt_search_report(search, hit, true);
    }
}
