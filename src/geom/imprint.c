#include "geom/imprint.h"

#include "geom/border-curve.h"
#include "geom/chain.h"
#include "geom/closest.h"
#include "geom/estimates.h"
#include "geom/lattice.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/sorting.h"
#include "geom/surface-path.h"

/* As parts of the curves' size. */
#define FINE 1e-7
#define NEAR 1e-5
#define LEAST_SAMPLES 24
#define MOST_STEPS 24
/* As a part of the domain. */
#define MOST_BEND 0.01
/* It keeps a parameter still where it has no effect, as at a pole. */
#define DAMPING 1e-12

/* A curve's places run on past a seam, as if the domain were repeated there. */
typedef struct {
    BtSurfacePath path;
    const BtChart *chart;
    const BtCurve *curve;
    GArray *parameters;
    BtVec3 *places; /* at those */
    bool is_confined;
    BtVec3 shift; /* that then brings them back */
} Imprint;

static bool edges_meet(const BtCurve *a, const BtCurve *b, double near)
{
    for (int i = 0; i <= 8; i++) {
        double t = bt_interval_at(bt_basis_domain(&a->basis), i / 8.0);
        if (bt_vec3_distance(bt_curve_point(a, t), bt_curve_point(b, t)) > near)
            return false;
    }
    return true;
}

BtChart bt_chart_new(const BtSurface *surface, double size)
{
    BtChart chart = {surface, .fine = FINE * size + 16 * bt_net_noise(surface),
                     .near = NEAR * size + 16 * bt_net_noise(surface)};
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        g_autoptr(BtCurve) first = bt_surface_edge(surface, bt_edge_of(d, false)),
                           last = bt_surface_edge(surface, bt_edge_of(d, true));
        chart.domain[d] = bt_basis_domain(&surface->basis[d]);
        chart.is_pole[bt_edge_of(d, false)] = bt_box_size(first->hull) <= chart.near;
        chart.is_pole[bt_edge_of(d, true)] = bt_box_size(last->hull) <= chart.near;
        chart.closed[d] = !chart.is_pole[bt_edge_of(d, false)] && edges_meet(first, last, chart.near);
    }
    BtAffine map;
    if (bt_surface_is_affine(surface, &map)) {
        BtVec3 by_u = bt_affine_column(&map, 0), by_v = bt_affine_column(&map, 1);
        BtVec3 normal = bt_vec3_scale(bt_vec3_unit(bt_vec3_cross(by_u, by_v)), bt_vec3_length(by_u));
        map = bt_affine_from_frame(bt_affine_column(&map, 3), by_u, by_v, normal);
        chart.is_affine = bt_affine_invert(&map, &chart.to_domain);
        memset(chart.to_domain.m[2], 0, sizeof chart.to_domain.m[2]);
    }
    return chart;
}

BtVec3 bt_chart_onto_edge(const BtChart *chart, BtVec3 place, BtEdge edge)
{
    double at = bt_interval_at(chart->domain[bt_edge_fixed(edge)], bt_edge_is_last(edge));
    return bt_edge_fixed(edge) == BT_U ? bt_vec3(at, place.y, 0) : bt_vec3(place.x, at, 0);
}

bool bt_chart_is_near_edge(const BtChart *chart, BtVec3 place, BtEdge edge)
{
    return bt_vec3_distance(bt_surface_point_within(chart->surface, place),
                            bt_surface_point_within(chart->surface,
                                                    bt_chart_onto_edge(chart, place, edge))) <= chart->near;
}

/* How many times the place has passed the seam. */
static double lap_of(const BtChart *chart, BtVec3 place, BtDirection d)
{
    double past = bt_vec3_get(place, (int)d) - chart->domain[d].min,
           width = bt_interval_width(chart->domain[d]);
    return !chart->closed[d] || (past >= 0 && past < width) ? 0 : floor(past / width);
}

static BtVec3 shift_of(const BtChart *chart, BtVec3 place)
{
    return bt_vec3(-lap_of(chart, place, BT_U) * bt_interval_width(chart->domain[BT_U]),
                   -lap_of(chart, place, BT_V) * bt_interval_width(chart->domain[BT_V]), 0);
}

static BtVec3 wrapped(const BtChart *chart, BtVec3 place)
{
    return bt_vec3_add(place, shift_of(chart, place));
}

/* Gauss–Newton steps to the place whose point is nearest. */
static BtVec3 settle(const BtChart *chart, BtVec3 target, BtVec3 seed)
{
    double at[2] = {seed.x, seed.y}, last_stride = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
        BtVec3 within = wrapped(chart, bt_vec3(at[0], at[1], 0)), slopes[4];
        bt_surface_derivatives(chart->surface, within.x, within.y, 1, slopes);
        BtVec3 miss = bt_vec3_sub(target, slopes[0]),
               by_u = bt_vec3_scale(slopes[2], bt_interval_width(chart->domain[BT_U])),
               by_v = bt_vec3_scale(slopes[1], bt_interval_width(chart->domain[BT_V]));
        double uu = bt_vec3_dot(by_u, by_u), uv = bt_vec3_dot(by_u, by_v), vv = bt_vec3_dot(by_v, by_v),
               damping = DAMPING * (uu + vv);
        double determinant = (uu + damping) * (vv + damping) - uv * uv, along_u = bt_vec3_dot(miss, by_u),
               along_v = bt_vec3_dot(miss, by_v);
        if (!(determinant > 0))
            break;
        double move[2] = {((vv + damping) * along_u - uv * along_v) / determinant,
                          ((uu + damping) * along_v - uv * along_u) / determinant};
        for (int d = 0; d < 2; d++) {
            double before = at[d];
            at[d] += CLAMP(move[d], -0.1, 0.1) * bt_interval_width(chart->domain[d]);
            at[d] = chart->closed[d] ? at[d] : CLAMP(at[d], chart->domain[d].min, chart->domain[d].max);
            move[d] = (at[d] - before) / bt_interval_width(chart->domain[d]);
        }
        /* The next step would shrink at least as much as this one did. */
        double stride = fabs(move[0]) * sqrt(uu) + fabs(move[1]) * sqrt(vv);
        if (stride <= chart->fine / 100 || stride * stride <= last_stride * chart->fine / 100)
            break;
        last_stride = stride;
    }
    return bt_vec3(at[0], at[1], 0);
}

static double distance_from(const BtChart *chart, BtVec3 place, BtVec3 target)
{
    return bt_vec3_distance(bt_surface_point_within(chart->surface, wrapped(chart, place)), target);
}

/* The nearest place of all, in the lap that is nearest to `beside`. */
static BtVec3 search(const BtChart *chart, BtVec3 target, BtVec3 beside)
{
    BtClosest closest = bt_surface_closest(chart->surface, target);
    double at[2] = {closest.u, closest.v};
    for (int d = 0; d < 2; d++)
        if (chart->closed[d])
            at[d] += bt_interval_width(chart->domain[d]) *
                     round((bt_vec3_get(beside, d) - at[d]) / bt_interval_width(chart->domain[d]));
    return bt_vec3(at[0], at[1], 0);
}

static bool is_at_pole(const BtChart *chart, BtVec3 point)
{
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++)
        if (chart->is_pole[edge] &&
            bt_vec3_distance(point, bt_surface_point_within(
                                        chart->surface, bt_chart_onto_edge(chart, bt_vec3(0, 0, 0), edge))) <=
                chart->near)
            return true;
    return false;
}

/* The parabola through the three places from `first` on, if they lie nearly in line; else `seed`. It saves a
 * step of settling. */
static BtVec3 foresee(const Imprint *imprint, int first, double t, BtVec3 seed)
{
    const double *at = &g_array_index(imprint->parameters, double, first);
    const BtVec3 *places = imprint->places + first;
    double guess[2];
    for (int d = BT_U; d <= BT_V; d++) {
        const BtInterval *domain = &imprint->chart->domain[d];
        double start = bt_vec3_get(places[0], d), middle = bt_vec3_get(places[1], d);
        double early = (middle - start) / (at[1] - at[0]),
               late = (bt_vec3_get(places[2], d) - middle) / (at[2] - at[1]);
        guess[d] = start + (t - at[0]) * (early + (t - at[1]) * (late - early) / (at[2] - at[0]));
        guess[d] = imprint->chart->closed[d] ? guess[d] : CLAMP(guess[d], domain->min, domain->max);
        if (!(fabs((late - early) * (t - at[0]) * (t - at[1]) / (at[2] - at[0])) <
              MOST_BEND * bt_interval_width(*domain)))
            return seed;
    }
    return bt_vec3(guess[BT_U], guess[BT_V], 0);
}

/* It starts from `guess`. At a pole, `seed` is the way in, which stands for the parameter that has no value.
 */
static BtVec3 follow(const BtChart *chart, BtVec3 target, BtVec3 seed, BtVec3 guess)
{
    BtVec3 place = settle(chart, target, guess);
    if (!is_at_pole(chart, target))
        return place;
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++)
        if (chart->is_pole[edge] &&
            distance_from(chart, bt_chart_onto_edge(chart, seed, edge), target) <= chart->near)
            return bt_chart_onto_edge(chart, seed, edge);
    return place;
}

/* From the middle to both ends. Returns the greatest distance. */
static double find_places(Imprint *imprint)
{
    const BtChart *chart = imprint->chart;
    int count = (int)imprint->parameters->len, middle = count / 2;
    BtVec3 center = {bt_interval_at(chart->domain[BT_U], 0.5), bt_interval_at(chart->domain[BT_V], 0.5)};
    double worst = 0;
    for (int k = 0; k < count; k++) {
        int i = middle + k < count ? middle + k : count - 1 - k;
        double t = g_array_index(imprint->parameters, double, i);
        BtVec3 target = bt_curve_point(imprint->curve, t);
        BtVec3 seed = k == 0 ? center : imprint->places[i > middle ? i - 1 : i + 1];
        BtVec3 place =
            follow(chart, target, seed, k < 3 ? seed : foresee(imprint, i > middle ? i - 3 : i + 1, t, seed));
        double distance = distance_from(chart, place, target);
        if (distance > fmax(chart->near, 2 * worst)) {
            BtVec3 better = search(chart, target, seed);
            place = distance_from(chart, better, target) < distance / 2 || k == 0 ? better : place;
            distance = distance_from(chart, place, target);
        }
        imprint->places[i] = place;
        worst = fmax(worst, distance);
    }
    return worst;
}

static BtVec3 place_at(const BtSurfacePath *path, double t)
{
    const Imprint *imprint = (const Imprint *)path;
    const BtChart *chart = imprint->chart;
    const double *at = (const double *)imprint->parameters->data;
    int n_steps = (int)imprint->parameters->len - 1, low = bt_find_interval(at, n_steps, t), high = low + 1;
    BtVec3 seed =
        bt_vec3_lerp(imprint->places[low], imprint->places[high], (t - at[low]) / (at[high] - at[low]));
    BtVec3 place = follow(chart, bt_curve_point(imprint->curve, t), seed,
                          foresee(imprint, MIN(low, n_steps - 2), t, seed));
    if (!imprint->is_confined)
        return place;
    place = bt_vec3_add(place, imprint->shift);
    return bt_vec3(CLAMP(place.x, chart->domain[BT_U].min, chart->domain[BT_U].max),
                   CLAMP(place.y, chart->domain[BT_V].min, chart->domain[BT_V].max), 0);
}

/* Samples on the seam are on neither side of it. */
static void add_seam_cuts(const Imprint *imprint, BtDirection d, GArray *cuts)
{
    const BtChart *chart = imprint->chart;
    const double *at = (const double *)imprint->parameters->data;
    bool leaves_lap = false;
    for (guint i = 1; i < imprint->parameters->len; i++)
        leaves_lap |= lap_of(chart, imprint->places[i], d) != lap_of(chart, imprint->places[0], d);
    for (int i = 0, last = -1; leaves_lap && i < (int)imprint->parameters->len; i++) {
        if (bt_chart_is_near_edge(chart, wrapped(chart, imprint->places[i]), bt_edge_of(d, false)))
            continue;
        double lap = lap_of(chart, imprint->places[i], d);
        if (last >= 0 && lap != lap_of(chart, imprint->places[last], d)) {
            BtInterval between = {at[last], at[i]};
            for (int step = 0; step < 50; step++) {
                double t = bt_interval_at(between, 0.5);
                *(lap_of(chart, place_at(&imprint->path, t), d) == lap ? &between.max : &between.min) = t;
            }
            g_array_append_val(cuts, between.max);
        }
        last = i;
    }
}

static double imprint_between_poles(const BtChart *chart, const BtCurve *curve, GPtrArray *paths)
{
    g_autoptr(GArray) parameters =
        bt_basis_samples(&curve->basis, MAX(LEAST_SAMPLES, 3 * curve->basis.count));
    g_autofree BtVec3 *places = g_new0(BtVec3, parameters->len);
    Imprint imprint = {{place_at, chart->surface, &curve->basis}, chart, curve, parameters, places};
    double distance = find_places(&imprint);
    imprint.path.tolerance = fmax(chart->fine, distance / 4);

    BtInterval domain = bt_basis_domain(&curve->basis);
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_append_vals(cuts, (double[]){domain.min, domain.max}, 2);
    for (BtDirection d = BT_U; d <= BT_V; d++)
        if (chart->closed[d])
            add_seam_cuts(&imprint, d, cuts);
    g_autoptr(GArray) parts = bt_domain_cut(domain, cuts, false);
    for (guint i = 0; i < parts->len; i++) {
        BtInterval part = g_array_index(parts, BtInterval, i);
        imprint.is_confined = false;
        imprint.shift = shift_of(chart, place_at(&imprint.path, bt_interval_at(part, 0.47)));
        imprint.is_confined = true;
        g_ptr_array_add(paths, bt_surface_path_in_domain(&imprint.path, part));
    }
    return distance;
}

double bt_chart_imprint(const BtChart *chart, const BtCurve *curve, GPtrArray *paths)
{
    if (chart->is_affine) {
        g_ptr_array_add(paths, bt_curve_transform(curve, &chart->to_domain));
        return 0;
    }
    BtInterval domain = bt_basis_domain(&curve->basis);
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_append_vals(cuts, (double[]){domain.min, domain.max}, 2);
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++) {
        if (!chart->is_pole[edge])
            continue;
        BtVec3 pole =
            bt_surface_point_within(chart->surface, bt_chart_onto_edge(chart, bt_vec3(0, 0, 0), edge));
        BtClosest closest = bt_curve_closest(curve, pole);
        if (closest.distance <= chart->near &&
            MIN(bt_vec3_distance(pole, bt_curve_point(curve, domain.min)),
                bt_vec3_distance(pole, bt_curve_point(curve, domain.max))) > 2 * chart->near)
            g_array_append_val(cuts, closest.u);
    }
    g_autoptr(GArray) parts = bt_domain_cut(domain, cuts, false);
    double distance = 0;
    for (guint i = 0; i < parts->len; i++) {
        g_autoptr(BtCurve) part =
            parts->len > 1 ? bt_curve_part(curve, g_array_index(parts, BtInterval, i)) : bt_curve_ref(curve);
        distance = fmax(distance, imprint_between_poles(chart, part, paths));
    }
    return distance;
}
