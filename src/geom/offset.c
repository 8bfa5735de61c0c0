#include "geom/offset.h"

#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/simplify.h"
#include "geom/tidy.h"
#include "geom/track.h"

#include <glib/gi18n-lib.h>

/* A sharp corner that turns more than this would be a long spike, so it stays round. */
#define MOST_MITRE bt_radians(160)

typedef struct {
    BtPath path;
    const BtTrack *track;
    int leg;
} LegPath;

static BtVec3 point_of_leg(const BtPath *path, double at)
{
    const LegPath *self = (const LegPath *)path;
    return bt_track_point(self->track, self->leg, at);
}

/* The greatest distance from the path to the curve, at several places between each two samples. */
static double measure(const BtPath *path, const BtCurve *curve)
{
    g_autoptr(BtLocator) locator = bt_locator_new(curve);
    int steps = 2 + 48 * curve->basis.count / path->n_samples;
    double farthest = 0;
    for (int k = 1; k < path->n_samples; k++) {
        for (int i = 0; i < steps; i++) {
            double at =
                bt_interval_at((BtInterval){path->samples[k - 1], path->samples[k]}, (double)i / steps);
            farthest = fmax(farthest, bt_locator_find(locator, path->point(path, at), farthest).distance);
        }
    }
    return farthest;
}

static BtCurve *fit_stretch(const BtTrack *track, const BtStretch *stretch, const BtCurve *source,
                            double *deviation, GError **error)
{
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_append_vals(samples, &stretch->part.min, 1);
    for (int i = stretch->first; i <= stretch->last; i++) {
        double at = g_array_index(track->posts, BtPost, i).at;
        if (at > stretch->part.min && at < stretch->part.max)
            g_array_append_val(samples, at);
    }
    g_array_append_vals(samples, &stretch->part.max, 1);
    LegPath path = {
        {point_of_leg, &g_array_index(samples, double, 0), NULL, (int)samples->len}, track, stretch->leg};
    for (int k = 0; k < 2 && fabs(bt_vec3_dot(bt_curve_tangent(source, bt_interval_at(stretch->part, k)),
                                              track->offset.normal)) < 1e-6;
         k++)
        path.path.tangents[k] = bt_curve_tangent(source, bt_interval_at(stretch->part, k));

    for (int round = 0; round < 4; round++) {
        BtFitGoal goal = {3, .tolerance = ldexp(0.9 * track->offset.tolerance, -round)};
        g_autoptr(BtCurve) fitted = bt_curve_fit_path(&path.path, goal, NULL, NULL);
        if (!fitted)
            break;
        double reached = measure(&path.path, fitted);
        if (reached <= track->offset.tolerance) {
            *deviation = fmax(*deviation, reached);
            return g_steal_pointer(&fitted);
        }
    }
    bt_fit_fail(track->offset.tolerance, error);
    return NULL;
}

/* Whether the map takes the curve to its offset. */
static bool offsets(const BtAffine *map, const BtCurve *source, const BtOffset *offset)
{
    BtInterval domain = bt_basis_domain(&source->basis);
    int steps = 3 * source->basis.count;
    double slack = fmin(1e-10 * fabs(offset->distance), offset->tolerance / 100) + bt_curve_noise(source);
    for (int i = 0; i <= steps; i++) {
        double at = bt_interval_at(domain, (double)i / steps);
        if (!(bt_vec3_distance(bt_affine_point(map, bt_curve_point(source, at)),
                               bt_curve_beside(source, at, offset->normal, offset->distance)) <= slack))
            return false;
    }
    return true;
}

/* A line is moved, and a circular arc scaled about its centre. NULL for anything else. */
static BtCurve *offset_exactly(const BtCurve *source, const BtOffset *offset)
{
    double middle = bt_interval_at(bt_basis_domain(&source->basis), 0.5);
    BtVec3 point = bt_curve_point(source, middle);
    BtAffine map = bt_affine_translation(
        bt_vec3_sub(bt_curve_beside(source, middle, offset->normal, offset->distance), point));
    if (offsets(&map, source, offset))
        return bt_curve_transform(source, &map);
    double curvature = bt_curve_signed_curvature(source, middle, offset->normal);
    double factor = 1 - offset->distance * curvature;
    map = bt_affine_scaling(bt_curve_beside(source, middle, offset->normal, 1 / curvature),
                            bt_vec3(factor, factor, factor));
    return offsets(&map, source, offset) ? bt_curve_transform(source, &map) : NULL;
}

static BtCurve *mitre(const BtTrack *track, const BtLeg *leg, const BtStretch *stretch)
{
    double reach = fabs(track->offset.distance * tan(leg->turn / 2));
    BtVec3 tip = bt_vec3_add_scaled(stretch->start, bt_curve_tangent(leg->curve, 0), reach);
    return bt_curve_new_polyline((BtVec3[]){stretch->start, tip, stretch->end}, 3);
}

static BtCurve *build_stretch(const BtTrack *track, const BtStretch *stretch, double *deviation,
                              GError **error)
{
    const BtLeg *leg = &g_array_index(track->legs, BtLeg, stretch->leg);
    if (track->offset.sharp && leg->turn != 0 && fabs(leg->turn) <= MOST_MITRE &&
        bt_interval_width(stretch->part) == 1)
        return mitre(track, leg, stretch);
    const BtBasis *basis = &leg->curve->basis;
    BtInterval part = {bt_basis_snap(basis, stretch->part.min), bt_basis_snap(basis, stretch->part.max)};
    g_autoptr(BtCurve) source = bt_curve_part(leg->curve, part);
    if (leg->turn != 0)
        return g_steal_pointer(&source);
    BtCurve *exact = offset_exactly(source, &track->offset);
    return exact ? exact : fit_stretch(track, stretch, source, deviation, error);
}

static const BtStretch *stretch_at(const GArray *stretches, int index)
{
    return &g_array_index(stretches, BtStretch, index);
}

/* By stretch, the one that goes on from its end, or −1. `led` flags those that go on from another. */
static int *link_stretches(const BtTrack *track, const GArray *stretches, bool *led)
{
    int count = (int)stretches->len, *next = g_new0(int, count);
    double reach = track->offset.tolerance / 2 + 32 * sqrt(track->noise * fabs(track->offset.distance));
    for (int i = 0; i < count; i++) {
        int after = (i + 1) % count;
        bool follows =
            (after > 0 || track->closed) &&
            bt_vec3_distance(stretch_at(stretches, i)->end, stretch_at(stretches, after)->start) <= reach;
        next[i] = follows ? after : -1;
        led[after] = follows;
    }
    for (int i = 0; i < count; i++) {
        if (next[i] >= 0)
            continue;
        double nearest = reach;
        for (int k = 0; k < count; k++) {
            double gap =
                led[k] ? INFINITY
                       : bt_vec3_distance(stretch_at(stretches, i)->end, stretch_at(stretches, k)->start);
            if (gap <= nearest) {
                nearest = gap;
                next[i] = k;
            }
        }
        if (next[i] >= 0)
            led[next[i]] = true;
    }
    return next;
}

static bool has_loose_ends(const BtTrack *track, const GArray *stretches)
{
    g_autofree bool *led = g_new0(bool, stretches->len);
    g_autofree int *next = link_stretches(track, stretches, led);
    int n_loose = 0;
    for (guint i = 0; i < stretches->len; i++)
        n_loose += next[i] < 0;
    return n_loose > !track->closed;
}

/* Follows the links from `first`, and flags the stretches as `built`. */
static BtCurve *build_curve(const BtTrack *track, const GArray *stretches, const int *next, int first,
                            bool *built, double *deviation, GError **error)
{
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    int i = first;
    for (; i >= 0 && !built[i]; i = next[i]) {
        built[i] = true;
        g_autoptr(BtCurve) piece = build_stretch(track, stretch_at(stretches, i), deviation, error);
        if (!piece)
            return NULL;
        g_ptr_array_add(pieces, bt_curve_over(piece, (BtInterval){0, bt_box_size(piece->hull)}));
        double gap = next[i] < 0 ? 0
                                 : bt_vec3_distance(stretch_at(stretches, i)->end,
                                                    stretch_at(stretches, next[i])->start);
        *deviation = fmax(*deviation, gap > 100 * track->noise ? gap / 2 : 0);
    }
    g_autoptr(BtCurve) chain = bt_curves_chain(pieces, i == first);
    g_autoptr(BtCurve) whole = bt_curve_over(chain, (BtInterval){0, 1});
    /* A mitre leaves points in the middle of straight sides. */
    g_autoptr(BtCurve) lean =
        whole->basis.degree == 1 ? bt_curve_simplify(whole, 0, NULL) : g_steal_pointer(&whole);
    return bt_curve_tidy(lean);
}

/* Positive if a closed curve runs anticlockwise about the normal. */
static double enclosed_area(const BtCurve *curve, BtVec3 normal)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    BtVec3 origin = bt_curve_start(curve), last = {0};
    int steps = 4 * curve->basis.degree;
    double area = 0;
    for (guint k = 1; k < breaks->len; k++) {
        BtInterval span = {bt_break(breaks, k - 1)->at, bt_break(breaks, k)->at};
        for (int i = 1; i <= steps; i++) {
            BtVec3 point =
                bt_vec3_sub(bt_curve_point(curve, bt_interval_at(span, (double)i / steps)), origin);
            area += bt_vec3_dot(bt_vec3_cross(last, point), normal) / 2;
            last = point;
        }
    }
    return area;
}

/* 1 if positive distances lie to the left, or −1. */
static int positive_side(const BtCurve *curve, BtVec3 normal)
{
    return bt_curve_is_closed(curve) && enclosed_area(curve, normal) > 0 ? -1 : 1;
}

double bt_curve_offset_distance(const BtCurve *curve, BtVec3 normal, double nearest, BtVec3 place)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    double at = bt_basis_snap(&curve->basis, nearest);
    BtVec3 arriving, leaving, away = bt_vec3_cross(bt_vec3_sub(place, bt_curve_point(curve, at)), normal);
    bt_curve_directions(curve, at, &arriving, &leaving);
    if (!bt_curve_is_closed(curve) && (at == domain.min || at == domain.max))
        return bt_vec3_dot(away, at == domain.min ? leaving : arriving);
    return positive_side(curve, normal) *
           copysign(bt_vec3_length(away), bt_vec3_dot(away, bt_vec3_add(arriving, leaving)));
}

GPtrArray *bt_curve_offset(const BtCurve *curve, BtOffset offset, double *deviation, GError **error)
{
    offset.distance *= positive_side(curve, offset.normal);
    g_auto(BtTrack) track = bt_track_lay(curve, offset);
    g_autoptr(GArray) stretches = bt_track_stretches(&track);
    if (has_loose_ends(&track, stretches)) {
        bt_track_allow_crossings(&track);
        g_array_unref(stretches);
        stretches = bt_track_stretches(&track);
    }
    int count = (int)stretches->len;
    if (count == 0) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("nothing is left at that distance; make it smaller, or offset to the other side"));
        return NULL;
    }

    g_autofree bool *led = g_new0(bool, count);
    g_autofree bool *built = g_new0(bool, count);
    g_autofree int *next = link_stretches(&track, stretches, led);
    g_autoptr(GPtrArray) curves = bt_curves_new();
    *deviation = 0;
    /* Open curves go first, each from its start; what remains are loops. */
    for (int i = 0; i < 2 * count; i++) {
        if (built[i % count] || (i < count && led[i]))
            continue;
        BtCurve *next_curve = build_curve(&track, stretches, next, i % count, built, deviation, error);
        if (!next_curve)
            return NULL;
        g_ptr_array_add(curves, next_curve);
    }
    return g_steal_pointer(&curves);
}
