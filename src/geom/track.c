#include "geom/track.h"

#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/measure.h"
#include "geom/rebase.h"

#include <float.h>

/* Beyond what the spans need, a curve gets no more than about this many posts. */
#define MOST_POSTS 4000
#define MOST_HALVINGS 14

static void leg_clear(BtLeg *leg)
{
    g_clear_pointer(&leg->curve, bt_curve_unref);
}

static void add_corner(BtTrack *track, const BtCurve *before, const BtCurve *after)
{
    BtVec3 normal = track->offset.normal, arriving, leaving, other;
    double distance = track->offset.distance;
    bt_curve_directions(before, bt_basis_domain(&before->basis).max, &arriving, &other);
    bt_curve_directions(after, bt_basis_domain(&after->basis).min, &other, &leaving);
    BtVec3 from = bt_vec3_unit(bt_vec3_cross(normal, arriving)),
           to = bt_vec3_unit(bt_vec3_cross(normal, leaving));
    double turn = atan2(bt_vec3_dot(bt_vec3_cross(from, to), normal), bt_vec3_dot(from, to));
    if (fabs(turn) > G_PI - BT_SMOOTH_ANGLE)
        turn = -copysign(G_PI, distance);

    BtLeg leg = {0};
    if (turn * distance < 0 && fabs(turn * distance) > track->offset.tolerance / 10) {
        BtVec3 x = bt_vec3_scale(from, distance);
        leg = (BtLeg){
            bt_curve_new_arc(bt_curve_end(before), x, bt_vec3_cross(normal, x), 0, bt_degrees(turn)), turn};
    }
    if (leg.curve || (turn * distance > 0 && fabs(turn) > 1e-9))
        g_array_append_val(track->legs, leg);
}

/* Joints of Bézier pieces part the legs too, so that a line or an arc among them is seen for what it is. */
static void add_legs(BtTrack *track, const BtCurve *curve)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    const BtCurve *first = NULL, *last = NULL;
    double start = bt_break(breaks, 0)->at;
    for (guint k = 1; k < breaks->len; k++) {
        BtBreak end = *bt_break(breaks, k);
        bool stands =
            bt_vec3_length(bt_curve_tangent(curve, (end.at + bt_break(breaks, k - 1)->at) / 2)) == 0;
        if (k + 1 < breaks->len && end.times < curve->basis.degree && !stands &&
            bt_curve_turn(curve, end.at) <= BT_SMOOTH_ANGLE)
            continue;
        g_autoptr(BtCurve) part = bt_curve_part(curve, (BtInterval){start, end.at});
        start = end.at;
        if (bt_box_size(part->hull) <= bt_curve_noise(curve))
            continue;
        if (last)
            add_corner(track, last, part);
        last = part;
        first = first ? first : part;
        g_array_append_vals(track->legs, &(BtLeg){g_steal_pointer(&part)}, 1);
    }
    if (track->closed && last)
        add_corner(track, last, first);
}

BtVec3 bt_track_point(const BtTrack *track, int leg, double at)
{
    const BtLeg *own = &g_array_index(track->legs, BtLeg, leg);
    return own->turn != 0 ? bt_curve_point(own->curve, at)
                          : bt_curve_beside(own->curve, at, track->offset.normal, track->offset.distance);
}

static BtPost post_at(const BtTrack *track, int leg, double at)
{
    const BtLeg *own = &g_array_index(track->legs, BtLeg, leg);
    BtPost post = {leg, at, bt_track_point(track, leg, at)};
    post.shortfall = fabs(track->offset.distance) - bt_locator_find(track->locator, post.point, 0).distance;
    post.kept = post.shortfall <= track->noise;
    post.folded =
        !post.kept && own->turn == 0 &&
        track->offset.distance * bt_curve_signed_curvature(own->curve, at, track->offset.normal) > 1;
    return post;
}

/* Posts must be close enough that nothing deeper than the tolerance intrudes between two that are kept, and
 * that nothing to keep lies between two that are not. */
static void add_posts_between(BtTrack *track, BtPost a, BtPost b, double spacing, int halvings)
{
    const BtCurve *curve = g_array_index(track->legs, BtLeg, a.leg).curve;
    double gap = bt_vec3_distance(a.point, b.point);
    bool may_hide = !a.kept && !b.kept && a.shortfall + b.shortfall < gap && gap > spacing / 16;
    bool bends =
        bt_angle_between(bt_curve_tangent(curve, a.at), bt_curve_tangent(curve, b.at)) > bt_radians(4);
    if (halvings == MOST_HALVINGS || !(gap > spacing || may_hide || bends))
        return;
    BtPost middle = post_at(track, a.leg, (a.at + b.at) / 2);
    add_posts_between(track, a, middle, spacing, halvings + 1);
    g_array_append_val(track->posts, middle);
    add_posts_between(track, middle, b, spacing, halvings + 1);
}

static void add_posts(BtTrack *track, int leg, double spacing)
{
    const BtCurve *curve = g_array_index(track->legs, BtLeg, leg).curve;
    if (!curve) {
        g_array_append_vals(track->posts, &(BtPost){leg, .folded = true}, 1);
        return;
    }
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    BtPost last = post_at(track, leg, bt_break(breaks, 0)->at);
    g_array_append_val(track->posts, last);
    int steps = 2 * curve->basis.degree;
    for (guint k = 1; k < breaks->len; k++) {
        BtInterval span = {bt_break(breaks, k - 1)->at, bt_break(breaks, k)->at};
        for (int i = 1; i <= steps; i++) {
            BtPost next = post_at(track, leg, bt_interval_at(span, (double)i / steps));
            add_posts_between(track, last, next, spacing, 0);
            g_array_append_val(track->posts, next);
            last = next;
        }
    }
}

BtTrack bt_track_lay(const BtCurve *curve, BtOffset offset)
{
    double distance = fabs(offset.distance);
    BtTrack track = {
        offset,
        bt_curve_is_closed(curve),
        2e-14 * (bt_box_size(curve->hull) + distance) + 16 * DBL_EPSILON * bt_vec3_length(curve->hull.min),
        bt_locator_new(curve),
        g_array_new(FALSE, FALSE, sizeof(BtLeg)),
        g_array_new(FALSE, FALSE, sizeof(BtPost)),
    };
    g_array_set_clear_func(track.legs, (GDestroyNotify)leg_clear);
    add_legs(&track, curve);
    double spacing =
        fmax(sqrt(8 * distance * offset.tolerance), (bt_curve_length(curve) + distance) / MOST_POSTS);
    for (int leg = 0; leg < (int)track.legs->len; leg++)
        add_posts(&track, leg, spacing);
    return track;
}

void bt_track_clear(BtTrack *track)
{
    bt_locator_free(track->locator);
    g_array_unref(track->legs);
    g_array_unref(track->posts);
}

/* Where the offset stops keeping its distance is where it crosses another part of itself. */
static double find_edge(const BtTrack *track, const BtPost *kept, const BtPost *beside)
{
    if (!beside || beside->leg != kept->leg)
        return kept->at;
    BtInterval bracket = {kept->at, beside->at};
    double enough = fabs(track->offset.distance) - track->noise;
    for (int i = 0; i < 48; i++) {
        double middle = bt_interval_at(bracket, 0.5);
        BtVec3 point = bt_track_point(track, kept->leg, middle);
        *(bt_locator_find(track->locator, point, enough).distance > enough ? &bracket.min : &bracket.max) =
            middle;
    }
    return bracket.min;
}

GArray *bt_track_stretches(const BtTrack *track)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(BtStretch));
    const BtPost *posts = (const BtPost *)track->posts->data;
    int count = (int)track->posts->len;
    for (int first = 0, last = 0; first < count; first = ++last) {
        if (!posts[first].kept)
            continue;
        int leg = posts[first].leg;
        while (last + 1 < count && posts[last + 1].kept && posts[last + 1].leg == leg)
            last++;
        BtInterval part = {find_edge(track, &posts[first], first > 0 ? &posts[first - 1] : NULL),
                           find_edge(track, &posts[last], last + 1 < count ? &posts[last + 1] : NULL)};
        BtStretch stretch = {leg,
                             first,
                             last,
                             part,
                             bt_track_point(track, leg, part.min),
                             bt_track_point(track, leg, part.max)};
        /* Where the offset only grazes its limit, rounding keeps a speck of it. */
        BtVec3 middle = bt_track_point(track, leg, bt_interval_at(part, 0.5));
        if (bt_vec3_distance(stretch.start, middle) > 4 * sqrt(track->noise * fabs(track->offset.distance)))
            g_array_append_val(stretches, stretch);
    }
    return stretches;
}

void bt_track_allow_crossings(BtTrack *track)
{
    BtPost *posts = (BtPost *)track->posts->data;
    int count = (int)track->posts->len, start = 0;
    while (track->closed && start < count && !posts[start].kept)
        start++;
    for (int first = start, end = start; first < start + count; first = ++end) {
        bool folds = false;
        for (; end < start + count && !posts[end % count].kept; end++)
            folds |= posts[end % count].folded;
        for (int i = first; i < end && !folds; i++)
            posts[i % count].kept = true;
    }
}
