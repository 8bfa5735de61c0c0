#include "geom/contour.h"

#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/lobatto.h"
#include "geom/net.h"

/* As a part of the surface's size, and of its domain. */
#define ACCURACY 2e-8
#define DOMAIN_ACCURACY 1e-7
#define MOST_HALVINGS 20
/* Halvings for each waypoint: where a blade grazes the surface, its contour may be only noise. */
#define EFFORT 16
#define CORNER_ANGLE 1e-3
/* A piece strays no farther than this, in radians, from its chord. */
#define MOST_TURN 0.7

typedef struct {
    const BtHeightField *field;
    GPtrArray *pieces;
    double deviation;
    int effort;
} Fit;

/* Raises `deviation` to how far the contour is from `at`, and tells whether that is near enough. */
static bool follows(const Fit *fit, BtVec3 chord, BtVec3 at, double *deviation)
{
    BtVec3 exact = at;
    if (!bt_height_field_settle(fit->field, chord, &exact))
        return false;
    *deviation = fmax(*deviation, bt_vec3_distance(bt_height_field_point(fit->field, at),
                                                   bt_height_field_point(fit->field, exact)));
    return bt_vec3_distance(at, exact) <= DOMAIN_ACCURACY &&
           *deviation <= ACCURACY * fit->field->survey->size + fit->field->survey->noise;
}

static void add_piece(Fit *fit, const BtCurve *piece, double deviation)
{
    double length = bt_vec3_distance(bt_curve_start(piece), bt_curve_end(piece));
    g_ptr_array_add(fit->pieces, bt_curve_over(piece, (BtInterval){0, length}));
    fit->deviation = fmax(fit->deviation, deviation);
}

/* Adds the piece, which runs evenly along its chord, if it follows the contour. */
static bool try_piece(Fit *fit, const BtCurve *piece, const BtWaypoint *way, int count)
{
    BtVec3 chord = bt_vec3_sub(way[count - 1].at, way[0].at);
    double deviation = 0;
    for (int i = 0; i < BT_LOBATTO_DEGREE + count - 2; i++) {
        double t = i < BT_LOBATTO_DEGREE
                       ? bt_lobatto_node((i + 3) % BT_LOBATTO_DEGREE + 0.5)
                       : bt_vec3_dot(bt_vec3_sub(way[i - BT_LOBATTO_DEGREE + 1].at, way[0].at), chord) /
                             bt_vec3_dot(chord, chord);
        if (!follows(fit, chord, bt_curve_point(piece, t), &deviation))
            return false;
    }
    add_piece(fit, piece, deviation);
    return true;
}

static bool try_one_piece(Fit *fit, const BtWaypoint *way, int count)
{
    BtVec3 ends[2] = {way[0].at, way[count - 1].at}, chord = bt_vec3_sub(ends[1], ends[0]);
    for (int i = 1; i < count; i++)
        if (!(bt_vec3_dot(bt_vec3_unit(bt_vec3_sub(way[i].at, way[i - 1].at)), bt_vec3_unit(chord)) >
              cos(MOST_TURN)))
            return false;
    g_autoptr(BtCurve) line = bt_curve_new_polyline(ends, 2);
    if (try_piece(fit, line, way, count))
        return true;
    BtVec3 values[BT_LOBATTO_DEGREE + 1] = {ends[0], [BT_LOBATTO_DEGREE] = ends[1]};
    for (int i = 1; i < BT_LOBATTO_DEGREE; i++) {
        values[i] = bt_vec3_lerp(ends[0], ends[1], bt_lobatto_node(i));
        if (!bt_height_field_settle(fit->field, chord, &values[i]))
            return false;
    }
    g_autoptr(BtCurve) curve = bt_lobatto_curve(values);
    return try_piece(fit, curve, way, count);
}

/* The knot nearest to the middle, since no polynomial follows a contour across one; or else the middle. */
static int best_cut(const BtWaypoint *way, int count)
{
    for (int i = 0; i < count; i++) {
        int cut = count / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (cut > 0 && cut < count - 1 && way[cut].on_knot)
            return cut;
    }
    return count / 2;
}

/* Where contours cross, the way across a chord may only touch them. False if it gets no nearer. */
static bool descend(const BtHeightField *field, BtVec3 chord, BtVec3 *at)
{
    double start = bt_height_field_at(field, *at), least = fabs(start);
    BtVec3 step = bt_vec3_scale(bt_vec3(-chord.y, chord.x, 0), start > 0 ? -0.25 : 0.25);
    for (int i = 0; i < 80; i++) {
        BtVec3 next = bt_vec3(CLAMP(at->x + step.x, 0, 1), CLAMP(at->y + step.y, 0, 1), 0);
        double height = fabs(bt_height_field_at(field, next));
        if (height < least) {
            least = height;
            *at = next;
        } else {
            step = bt_vec3_scale(step, -0.5);
        }
    }
    return least < fabs(start) / 2;
}

static void fit_way(Fit *fit, const BtWaypoint *way, int count, int halvings)
{
    if (try_one_piece(fit, way, count))
        return;
    if (count > 2) {
        int cut = best_cut(way, count);
        fit_way(fit, way, cut + 1, 0);
        fit_way(fit, way + cut, count - cut, 0);
        return;
    }
    BtVec3 chord = bt_vec3_sub(way[1].at, way[0].at), middle = bt_vec3_lerp(way[0].at, way[1].at, 0.5);
    BtWaypoint halves[3] = {way[0], {middle}, way[1]};
    if (halvings < MOST_HALVINGS && bt_vec3_length(chord) > 10 * DOMAIN_ACCURACY && fit->effort-- > 0 &&
        (bt_height_field_settle(fit->field, chord, &halves[1].at) ||
         descend(fit->field, chord, &halves[1].at))) {
        fit_way(fit, halves, 2, halvings + 1);
        fit_way(fit, halves + 1, 2, halvings + 1);
        return;
    }
    g_autoptr(BtCurve) line = bt_curve_new_polyline((BtVec3[]){way[0].at, way[1].at}, 2);
    add_piece(fit, line, fabs(bt_height_field_at(fit->field, middle)));
}

/* So short a piece has no direction to speak of. */
static bool is_speck(const BtCurve *piece)
{
    return bt_box_size(piece->hull) < 1e-3;
}

static bool meet_at_corner(const BtCurve *before, const BtCurve *after)
{
    return !is_speck(before) && !is_speck(after) &&
           bt_angle_between(bt_curve_tangent(before, bt_basis_domain(&before->basis).max),
                            bt_curve_tangent(after, 0)) > CORNER_ANGLE;
}

void bt_contour_fit(const BtHeightField *field, const GArray *waypoints, GPtrArray *curves, double *deviation)
{
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    Fit fit = {field, pieces, *deviation, EFFORT * ((int)waypoints->len + 4)};
    fit_way(&fit, (const BtWaypoint *)waypoints->data, (int)waypoints->len, 0);
    *deviation = fit.deviation;
    g_autoptr(GPtrArray) run = g_ptr_array_new();
    for (guint i = 0; i < pieces->len; i++) {
        g_ptr_array_add(run, pieces->pdata[i]);
        if (i + 1 == pieces->len || meet_at_corner(pieces->pdata[i], pieces->pdata[i + 1])) {
            g_ptr_array_add(curves, bt_curves_chain(run, false));
            g_ptr_array_set_size(run, 0);
        }
    }
}
