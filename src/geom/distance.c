#include "geom/distance.h"

#include "geom/closure.h"
#include "geom/locator.h"
#include "geom/net.h"
#include "geom/pace.h"

/* A sample this near to the greatest distance so far may stand beside a greater one. */
#define CONTENDER 0.6
#define MOST_STEPS 64
#define CLIMBS 16

/* Where the search for the nearest point starts. */
typedef enum {
    SEARCH_SAME_PARAMETERS,
    SEARCH_SAME_LENGTHS,
    SEARCH_NONE, /* the point of the same parameters counts */
} Search;

/* One of the two ways round. */
typedef struct {
    const BtSurface *from, *to;
    Search search;
    double noise, farthest;
    BtLocator *locator; /* of `to`, if it is a strip */
    BtPace *from_paces[2], *to_paces[2];
    bool closed[2]; /* `to` is, so the search may cross its seam */
} Survey;

static double confine(const Survey *survey, BtDirection direction, double at)
{
    const BtBasis *basis = &survey->to->basis[direction];
    BtInterval domain = bt_basis_domain(basis);
    if (survey->closed[direction] && (at < domain.min || at > domain.max))
        at += copysign(bt_interval_width(domain), domain.min - at);
    return bt_basis_confine(basis, at);
}

/* Gauss–Newton steps over `to`, which are halved until they help. */
static double descend(const Survey *survey, BtVec3 point, double u, double v, double enough)
{
    const BtSurface *to = survey->to;
    double best = bt_vec3_distance(bt_surface_point(to, u, v), point);
    for (int step = 0; step < 20 && best > enough; step++) {
        BtVec3 d[4];
        bt_surface_derivatives(to, u, v, 1, d);
        BtVec3 gap = bt_vec3_sub(point, d[0]);
        double uu = bt_vec3_dot(d[2], d[2]), uv = bt_vec3_dot(d[2], d[1]), vv = bt_vec3_dot(d[1], d[1]);
        double along_u = bt_vec3_dot(gap, d[2]), along_v = bt_vec3_dot(gap, d[1]), area = uu * vv - uv * uv;
        /* Along an edge, or at a pole, only one of the parameters can move. */
        const BtVec2 moves[] = {
            {(along_u * vv - along_v * uv) / area, (along_v * uu - along_u * uv) / area},
            {along_u / uu, 0},
            {0, along_v / vv},
        };
        double before = best, start_u = u, start_v = v;
        for (int k = 0; k < 12 && best > enough && (k % 3 > 0 || best == before); k++) {
            BtVec2 move = bt_vec2_scale(moves[k % 3], ldexp(1, -k / 3));
            if (!isfinite(move.x + move.y))
                continue;
            double next_u = confine(survey, BT_U, start_u + move.x);
            double next_v = confine(survey, BT_V, start_v + move.y);
            double distance = bt_vec3_distance(bt_surface_point(to, next_u, next_v), point);
            if (distance < best) {
                best = distance;
                u = next_u;
                v = next_v;
            }
        }
        if (best > before * (1 - 1e-5))
            break;
    }
    return best;
}

/* Exact only if it is a contender. */
static double gap_at(Survey *survey, BtVec2 at)
{
    BtVec3 point = bt_surface_point(survey->from, at.x, at.y);
    double enough = fmax(CONTENDER * survey->farthest, survey->noise);
    if (survey->search == SEARCH_SAME_LENGTHS)
        at = bt_vec2(bt_pace_match(survey->from_paces[BT_U], survey->to_paces[BT_U], at.x),
                     bt_pace_match(survey->from_paces[BT_V], survey->to_paces[BT_V], at.y));
    double gap = survey->locator
                     ? bt_locator_find(survey->locator, point, enough).distance
                     : descend(survey, point, at.x, at.y, survey->search == SEARCH_NONE ? INFINITY : enough);
    survey->farthest = fmax(survey->farthest, gap > survey->noise ? gap : 0);
    return gap;
}

static bool contends(const Survey *survey, double gap)
{
    return gap > survey->noise && gap > CONTENDER * survey->farthest;
}

/* A compass search, since the distance has a crease wherever two points are equally near. */
static void climb(Survey *survey, BtVec2 at, BtVec2 step, double gap)
{
    static const BtVec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int halvings = 0, moves = 0; halvings < CLIMBS && moves < 4 * CLIMBS; moves++) {
        double before = gap, lowest = gap;
        for (int k = 0; k < (survey->locator ? 2 : 4) && gap == before; k++) {
            BtVec2 next = {bt_basis_confine(&survey->from->basis[BT_U], at.x + ways[k].x * step.x),
                           bt_basis_confine(&survey->from->basis[BT_V], at.y + ways[k].y * step.y)};
            double there = gap_at(survey, next);
            lowest = fmin(lowest, there);
            if (there > gap) {
                gap = there;
                at = next;
            }
        }
        if (gap > before)
            continue;
        if (gap + (gap - lowest) <= survey->farthest * (1 + 1e-5))
            return;
        step = bt_vec2_scale(step, 0.5);
        halvings++;
    }
}

/* Small shapes are sampled more densely, and so is one that has fewer spans than the other. */
static int steps_per_span(const Survey *survey, BtDirection direction)
{
    const BtBasis *basis = &survey->from->basis[direction];
    int plenty = survey->locator ? 1000 : 48;
    int detail = 2 * survey->to->basis[direction].count / (basis->count - basis->degree * !basis->periodic);
    return basis->degree == 0 ? 0 : MAX(2 * basis->degree + detail, MIN(MOST_STEPS, plenty / basis->count));
}

static void survey_span(Survey *survey, const BtSpan *span)
{
    int n_u = steps_per_span(survey, BT_U), n_v = steps_per_span(survey, BT_V), columns = n_v + 1;
    BtInterval u = bt_basis_span_interval(&survey->from->basis[BT_U], span->index[BT_U]);
    BtInterval v = bt_basis_span_interval(&survey->from->basis[BT_V], span->index[BT_V]);
    BtVec2 step = {bt_interval_width(u) / n_u, n_v ? bt_interval_width(v) / n_v : 0};
    g_autofree double *gaps = g_new0(double, (size_t)(n_u + 1) * columns);
    for (int i = 0; i <= n_u; i++)
        for (int j = 0; j <= n_v; j++)
            gaps[i * columns + j] = gap_at(survey, bt_vec2(u.min + i * step.x, v.min + j * step.y));

    for (int i = 0; i <= n_u; i++) {
        for (int j = 0; j <= n_v; j++) {
            const double *gap = gaps + i * columns + j;
            bool is_peak = (i == 0 || *gap >= gap[-columns]) && (i == n_u || *gap >= gap[columns]) &&
                           (j == 0 || *gap >= gap[-1]) && (j == n_v || *gap >= gap[1]);
            if (is_peak && contends(survey, *gap))
                climb(survey, bt_vec2(u.min + i * step.x, v.min + j * step.y), bt_vec2_scale(step, 0.5),
                      *gap);
        }
    }
}

static double farthest_from(const BtSurface *from, const BtSurface *to, Search search, double at_least)
{
    g_autoptr(BtLocator) locator =
        bt_net_is_strip(to) ? bt_locator_new(&(BtCurve){to->basis[BT_U], to->points, to->weights, to->hull})
                            : NULL;
    Survey survey = {from, to, search, 4 * bt_net_noise(from), at_least, locator};
    for (BtDirection d = BT_U; !locator && d <= BT_V; d++) {
        survey.closed[d] = bt_surface_is_closed(to, d);
        survey.from_paces[d] = search == SEARCH_SAME_LENGTHS ? bt_pace_new(from, d) : NULL;
        survey.to_paces[d] = search == SEARCH_SAME_LENGTHS ? bt_pace_new(to, d) : NULL;
    }
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(from, &n_spans);
    for (int i = 0; i < n_spans; i++)
        survey_span(&survey, &spans[i]);
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        g_clear_pointer(&survey.from_paces[d], bt_pace_free);
        g_clear_pointer(&survey.to_paces[d], bt_pace_free);
    }
    return survey.farthest;
}

double bt_net_distance(const BtSurface *a, const BtSurface *b)
{
    return farthest_from(b, a, SEARCH_SAME_PARAMETERS, farthest_from(a, b, SEARCH_SAME_PARAMETERS, 0));
}

double bt_surface_distance(const BtSurface *a, const BtSurface *b)
{
    return farthest_from(b, a, SEARCH_SAME_LENGTHS, farthest_from(a, b, SEARCH_SAME_LENGTHS, 0));
}

double bt_surface_drift(const BtSurface *a, const BtSurface *b)
{
    return farthest_from(b, a, SEARCH_NONE, farthest_from(a, b, SEARCH_NONE, 0));
}

double bt_curve_distance(const BtCurve *a, const BtCurve *b)
{
    BtSurface first = bt_curve_as_strip(a), second = bt_curve_as_strip(b);
    return bt_net_distance(&first, &second);
}
