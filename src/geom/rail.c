#include "geom/rail.h"

#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

/* In radians: the most that the tangent turns from post to post, and at a corner. */
#define STEP_TURN 0.05
#define SHARPEST_CORNER 3.1
#define POSTS_PER_SPAN 6
#define MOST_HALVINGS 24

typedef struct {
    double at;
    BtRailFrame frame;
    int leg;
} Post;

static Post *last_post(const BtRail *rail)
{
    return &g_array_index(rail->posts, Post, rail->posts->len - 1);
}

static BtRailLeg *last_leg(const BtRail *rail)
{
    return &g_array_index(rail->legs, BtRailLeg, rail->legs->len - 1);
}

/* A zero `normal` leaves the vector as it is. */
static BtVec3 reflect(BtVec3 vector, BtVec3 normal)
{
    normal = bt_vec3_unit(normal);
    return bt_vec3_add_scaled(vector, normal, -2 * bt_vec3_dot(vector, normal));
}

static BtRailFrame step_to(const BtRail *rail, const BtRailFrame *from, BtVec3 point, BtVec3 tangent)
{
    BtVec3 chord = bt_vec3_sub(point, from->point);
    double distance = bt_vec3_length(chord), turn = bt_angle_between(from->tangent, tangent);
    /* A chord that is mostly rounding has no direction to trust. */
    BtVec3 mirror = distance > 16 * bt_curve_noise(rail->curve) ? chord : bt_vec3_add(from->tangent, tangent);
    BtVec3 normal =
        reflect(reflect(from->normal, mirror), bt_vec3_sub(tangent, reflect(from->tangent, mirror)));
    normal = bt_vec3_unit(bt_vec3_across(normal, tangent));
    return (BtRailFrame){point, tangent, normal, from->length + distance * (1 + turn * turn / 24)};
}

static void add_post(BtRail *rail, double at, BtVec3 tangent)
{
    Post post = {at, step_to(rail, &last_post(rail)->frame, bt_curve_point(rail->curve, at), tangent),
                 (int)rail->legs->len - 1};
    g_array_append_val(rail->posts, post);
}

/* False at a cusp. */
static bool advance(BtRail *rail, double to, BtVec3 tangent, int halvings)
{
    const Post *last = last_post(rail);
    if (bt_angle_between(last->frame.tangent, tangent) <= STEP_TURN) {
        add_post(rail, to, tangent);
        return true;
    }
    double middle = (last->at + to) / 2;
    return halvings < MOST_HALVINGS &&
           advance(rail, middle, bt_curve_tangent(rail->curve, middle), halvings + 1) &&
           advance(rail, to, tangent, halvings + 1);
}

/* Lays posts to the end of the span, and round the corner there. False where the rail doubles back. */
static bool follow_span(BtRail *rail, BtInterval span)
{
    BtVec3 arriving, leaving;
    bt_curve_directions(rail->curve, span.max, &arriving, &leaving);
    for (int i = 1; i <= POSTS_PER_SPAN; i++) {
        double at = bt_interval_at(span, (double)i / POSTS_PER_SPAN);
        if (!advance(rail, at, i < POSTS_PER_SPAN ? bt_curve_tangent(rail->curve, at) : arriving, 0))
            return false;
    }
    last_leg(rail)->ends[1] = last_post(rail)->frame;
    rail->length = last_post(rail)->frame.length;
    double turn = span.max < 1 || rail->closed ? bt_angle_between(arriving, leaving) : 0;
    if (turn <= BT_SMOOTH_ANGLE)
        return true;

    BtVec3 mitre = bt_vec3_add(arriving, leaving);
    last_leg(rail)->mitres[1] = mitre;
    if (span.max < 1) {
        g_array_append_vals(rail->legs, &(BtRailLeg){.mitres = {mitre}}, 1);
        add_post(rail, span.max, leaving);
        last_leg(rail)->ends[0] = last_post(rail)->frame;
    } else {
        g_array_index(rail->legs, BtRailLeg, 0).mitres[0] = mitre;
    }
    return turn < SHARPEST_CORNER;
}

static bool stands_still(const BtCurve *curve, int span)
{
    BtBox hull = bt_box_empty();
    for (int i = span - curve->basis.degree; i <= span; i++)
        hull = bt_box_add(hull, curve->points[bt_basis_point_of(&curve->basis, i)]);
    return bt_box_size(hull) <= bt_curve_noise(curve);
}

/* NULL if nothing is left. */
static BtCurve *without_halts(const BtCurve *curve)
{
    int n_spans = 0, n_still = 0;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int k = 0; k < n_spans; k++)
        n_still += stands_still(curve, spans[k]);
    if (n_still == 0 || n_still == n_spans)
        return n_still == 0 ? bt_curve_ref(curve) : NULL;
    g_autoptr(GPtrArray) parts = bt_curves_new();
    for (int k = 0; k < n_spans; k++)
        if (!stands_still(curve, spans[k]))
            g_ptr_array_add(parts, bt_curve_part(curve, bt_basis_span_interval(&curve->basis, spans[k])));
    return bt_curves_chain(parts, bt_curve_is_closed(curve));
}

bool bt_rail_init(BtRail *rail, const BtCurve *curve, GError **error)
{
    *rail = (BtRail){.closed = bt_curve_is_closed(curve),
                     .posts = g_array_new(FALSE, FALSE, sizeof(Post)),
                     .legs = g_array_new(FALSE, FALSE, sizeof(BtRailLeg))};
    g_autoptr(BtCurve) moving = without_halts(curve);
    if (!moving)
        return bt_fail(error, _("its rail has no length"));
    g_autoptr(BtCurve) ended = moving->basis.periodic ? bt_curve_ref(moving) : bt_curve_clamp(moving);
    rail->curve = bt_curve_over(ended, (BtInterval){0, 1});

    BtVec3 tangent = bt_curve_tangent(rail->curve, 0);
    BtRailFrame first = {bt_curve_start(rail->curve), tangent, bt_vec3_perpendicular(tangent)};
    g_array_append_vals(rail->posts, &(Post){0, first}, 1);
    g_array_append_vals(rail->legs, &(BtRailLeg){.ends = {first}}, 1);
    g_autoptr(GArray) breaks = bt_basis_breaks(&rail->curve->basis);
    for (guint k = 1; k < breaks->len; k++)
        if (!follow_span(rail, (BtInterval){bt_break(breaks, k - 1)->at, bt_break(breaks, k)->at}))
            return bt_fail(error, _("its rail doubles back on itself"));
    if (rail->closed) {
        BtVec3 normal = step_to(rail, &last_post(rail)->frame, first.point, tangent).normal;
        rail->gap = atan2(bt_vec3_dot(bt_vec3_cross(normal, first.normal), tangent),
                          bt_vec3_dot(normal, first.normal));
    }
    return true;
}

void bt_rail_clear(BtRail *rail)
{
    g_clear_pointer(&rail->curve, bt_curve_unref);
    g_clear_pointer(&rail->posts, g_array_unref);
    g_clear_pointer(&rail->legs, g_array_unref);
}

BtRailFrame bt_rail_frame(const BtRail *rail, double t, const BtRailLeg **leg)
{
    const Post *posts = &g_array_index(rail->posts, Post, 0);
    int low = 0;
    for (int high = (int)rail->posts->len; high - low > 1;) {
        int middle = (low + high) / 2;
        if (posts[middle].at <= t)
            low = middle;
        else
            high = middle;
    }
    *leg = &g_array_index(rail->legs, BtRailLeg, posts[low].leg);
    return posts[low].at == t ? posts[low].frame
                              : step_to(rail, &posts[low].frame, bt_curve_point(rail->curve, t),
                                        bt_curve_tangent(rail->curve, t));
}
