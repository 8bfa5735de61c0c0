#include "geom/surface-path.h"

#include "geom/chain.h"
#include "geom/knots.h"
#include "geom/lobatto.h"
#include "geom/net.h"
#include "geom/root.h"

/* As a part of the piece that is being cut. */
#define LEAST_CUT 1e-6
#define CUT_PRECISION 1e-13
#define MOST_CUTS 30
/* Noise that is above the tolerance would be cut for ever. */
#define MOST_CUTS_A_SPAN 24
#define LINE_SAMPLES 16

typedef struct {
    const BtSurfacePath *path;
    bool in_space;
    int cuts_left;
    GPtrArray *pieces;
    GArray *breaks;
    double deviation;
} Fit;

double bt_surface_confine(const BtSurface *surface, BtDirection direction, BtVec3 place)
{
    BtInterval domain = bt_basis_domain(&surface->basis[direction]);
    return CLAMP(bt_vec3_get(place, (int)direction), domain.min, domain.max);
}

BtVec3 bt_surface_point_within(const BtSurface *surface, BtVec3 place)
{
    return bt_surface_point(surface, bt_surface_confine(surface, BT_U, place),
                            bt_surface_confine(surface, BT_V, place));
}

typedef struct {
    const BtSurfacePath *path;
    BtDirection direction;
    double knot;
} Crossing;

static double past_knot(gconstpointer data, double t)
{
    const Crossing *crossing = data;
    return bt_vec3_get(crossing->path->place(crossing->path, t), (int)crossing->direction) - crossing->knot;
}

/* Where the path leaves the span that it is in at `range.min`, on its way to `range.max`; or NAN. */
static double leave_span(const BtSurfacePath *path, BtInterval range, BtVec3 start)
{
    BtVec3 end = path->place(path, range.max);
    double first = NAN;
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        const BtBasis *basis = &path->surface->basis[d];
        double from = bt_surface_confine(path->surface, d, start),
               to = bt_surface_confine(path->surface, d, end);
        int span = bt_basis_find_span(basis, from);
        if (span == bt_basis_find_span(basis, to))
            continue;
        Crossing crossing = {path, d, basis->knots[span + (to > from)]};
        double t = bt_root(past_knot, &crossing, range, (double[]){from - crossing.knot, to - crossing.knot},
                           CUT_PRECISION * fabs(bt_interval_width(range)));
        first = fabs(first - range.min) < fabs(t - range.min) ? first : t;
    }
    return first;
}

/* Where the path crosses a knot of the surface, since no polynomial follows it there; or else the middle. */
static double best_cut(const BtSurfacePath *path, BtInterval part)
{
    double middle = bt_interval_at(part, 0.5);
    BtVec3 center = path->place(path, middle);
    for (int side = 0; side < 2; side++) {
        double far = bt_interval_at(part, side ? 1 - LEAST_CUT : LEAST_CUT);
        double cut = leave_span(path, (BtInterval){middle, far}, center);
        if (!isnan(cut))
            return cut;
    }
    return middle;
}

static double error_at(const Fit *fit, const BtCurve *piece, BtInterval part, double fraction)
{
    const BtSurfacePath *path = fit->path;
    BtVec3 value = bt_curve_point(piece, fraction);
    return bt_vec3_distance(
        fit->in_space ? value : bt_surface_point_within(path->surface, value),
        bt_surface_point_within(path->surface, path->place(path, bt_interval_at(part, fraction))));
}

/* The `count` breaks from `first` on lie inside the part. */
static void fit_part(Fit *fit, BtInterval part, int first, int count, int depth)
{
    const BtSurfacePath *path = fit->path;
    BtVec3 values[BT_LOBATTO_DEGREE + 1];
    for (int i = 0; i <= BT_LOBATTO_DEGREE; i++) {
        BtVec3 place = path->place(path, bt_interval_at(part, bt_lobatto_node(i)));
        values[i] = fit->in_space ? bt_surface_point_within(path->surface, place) : place;
    }
    g_autoptr(BtCurve) piece = bt_lobatto_curve(values);
    double error = 0;
    for (int i = 0; i < BT_LOBATTO_DEGREE; i++)
        error = fmax(error, error_at(fit, piece, part, bt_lobatto_node(i + 0.5)));
    for (int i = first; i < first + count && error <= path->tolerance; i++)
        error = fmax(error, error_at(fit, piece, part,
                                     (bt_break(fit->breaks, i)->at - part.min) / bt_interval_width(part)));
    /* The samples may lie a little beside the peaks of the error. */
    error *= 1.25;

    bool can_cut = depth < MOST_CUTS && fit->cuts_left > 0 &&
                   bt_interval_width(part) > 1e-9 * (fabs(part.min) + fabs(part.max));
    if (error > path->tolerance && (count > 0 || can_cut)) {
        int before = count / 2;
        double cut = count > 0 ? bt_break(fit->breaks, first + before)->at : best_cut(path, part);
        fit->cuts_left -= count == 0;
        fit_part(fit, (BtInterval){part.min, cut}, first, before, depth + (count == 0));
        fit_part(fit, (BtInterval){cut, part.max}, first + before + 1, MAX(count - before - 1, 0),
                 depth + (count == 0));
        return;
    }
    fit->deviation = fmax(fit->deviation, error);
    g_ptr_array_add(fit->pieces, bt_curve_over(piece, part));
}

/* For this many spans of the path, which may cross all of the surface's. */
static int most_cuts(const BtSurfacePath *path, int n_spans)
{
    return MOST_CUTS_A_SPAN * (n_spans + path->surface->basis[BT_U].count + path->surface->basis[BT_V].count);
}

BtCurve *bt_surface_path_in_space(const BtSurfacePath *path, double *deviation)
{
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    g_autoptr(GArray) breaks = bt_basis_breaks(path->basis);
    Fit fit = {path, true, 0, pieces, breaks};
    for (int i = 1; i < (int)breaks->len; i++) {
        fit.cuts_left = most_cuts(path, 1);
        fit_part(&fit, (BtInterval){bt_break(breaks, i - 1)->at, bt_break(breaks, i)->at}, 0, 0, 0);
    }
    if (deviation)
        *deviation = fmax(*deviation, fit.deviation);
    return bt_curves_chain(pieces, false);
}

static bool follows_line(const BtSurfacePath *path, BtInterval part, const BtVec3 ends[2], int n_samples)
{
    BtVec3 scale = {1 / bt_interval_width(bt_basis_domain(&path->surface->basis[BT_U])),
                    1 / bt_interval_width(bt_basis_domain(&path->surface->basis[BT_V]))};
    BtVec3 chord = bt_vec3_mul(bt_vec3_sub(ends[1], ends[0]), scale);
    for (int i = 0; i <= n_samples; i++) {
        BtVec3 place = path->place(path, bt_interval_at(part, (double)i / n_samples));
        double along = bt_vec3_dot(bt_vec3_mul(bt_vec3_sub(place, ends[0]), scale), chord);
        BtVec3 foot =
            bt_vec3_lerp(ends[0], ends[1], along > 0 ? MIN(along / bt_vec3_dot(chord, chord), 1) : 0);
        if (bt_vec3_distance(bt_surface_point_within(path->surface, foot),
                             bt_surface_point_within(path->surface, place)) > path->tolerance)
            return false;
    }
    return true;
}

BtCurve *bt_surface_path_in_domain(const BtSurfacePath *path, BtInterval part)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(path->basis);
    int first = 0, count = 0;
    for (int i = 0; i < (int)breaks->len; i++) {
        first += bt_break(breaks, i)->at <= part.min;
        count += bt_break(breaks, i)->at > part.min && bt_break(breaks, i)->at < part.max;
    }
    BtVec3 from = path->place(path, part.min), middle = path->place(path, bt_interval_at(part, 0.5)),
           to = path->place(path, part.max);
    const BtVec3 lines[3][2] = {
        {{middle.x, from.y}, {middle.x, to.y}}, {{from.x, middle.y}, {to.x, middle.y}}, {from, to}};
    for (int i = 0; i < 3; i++)
        if (follows_line(path, part, lines[i], LINE_SAMPLES + 2 * count + 1))
            return bt_curve_new_polyline(lines[i], 2);

    g_autoptr(GPtrArray) pieces = bt_curves_new();
    fit_part(&(Fit){path, false, most_cuts(path, count + 1), pieces, breaks}, part, first, count, 0);
    return bt_curves_chain(pieces, false);
}
