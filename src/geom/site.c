#include "geom/site.h"

#include "geom/slopes.h"

#define MAX_TERMS (BT_MAX_DEGREE + 1)

/* Curvature at a singular place is extrapolated from places this far apart, as a part of the span. */
#define LIMIT_STEP 1e-3
static const double limit_shares[] = {3, -3, 1};

/* A term of a Taylor series. */
typedef struct {
    BtVec3 value;
    double noise;
} Term;

BtSite bt_site_find(const BtSurface *net, double u, double v)
{
    BtSite site = {net, .at = {u, v}};
    for (int d = 0; d < 2; d++) {
        site.at[d] = bt_basis_confine(&net->basis[d], site.at[d]);
        site.span[d] = bt_basis_find_span(&net->basis[d], site.at[d]);
    }
    return site;
}

/* The derivatives of the weighted offset from the nearest control point, which is returned. Points that
 * coincide with it add exactly nothing, so a collapsed edge has no derivative along it. `gains` may be NULL,
 * or gets how much each derivative magnifies an error in the other points. */
static BtVec3 weighted_derivatives(const BtSite *site, int order, int columns, BtVec4 *sums, double *gains)
{
    const BtSurface *net = site->net;
    int n_u = net->basis[BT_U].degree + 1, n_v = net->basis[BT_V].degree + 1;
    double in_u[MAX_TERMS * MAX_TERMS], in_v[MAX_TERMS * MAX_TERMS];
    bt_basis_evaluate(&net->basis[BT_U], site->span[BT_U], site->at[BT_U], order, in_u);
    bt_basis_evaluate(&net->basis[BT_V], site->span[BT_V], site->at[BT_V], columns - 1, in_v);
    int row_starts[MAX_TERMS], places[MAX_TERMS];
    for (int i = 0; i < n_u; i++)
        row_starts[i] =
            bt_basis_point_of(&net->basis[BT_U], site->span[BT_U] - n_u + 1 + i) * net->basis[BT_V].count;
    for (int j = 0; j < n_v; j++)
        places[j] = bt_basis_point_of(&net->basis[BT_V], site->span[BT_V] - n_v + 1 + j);
    BtVec3 origin = net->points[bt_net_span_index(net, site->span, bt_index_of_largest(in_u, n_u),
                                                  bt_index_of_largest(in_v, n_v))];

    for (int l = 0; l < columns; l++) {
        BtVec4 rows[MAX_TERMS];
        double row_gains[MAX_TERMS];
        for (int i = 0; i < n_u; i++) {
            BtVec4 row = {0};
            double gain = 0;
            for (int j = 0; j < n_v; j++) {
                int index = row_starts[i] + places[j];
                BtVec4 offset = bt_net_offset(net, index, origin);
                row = bt_vec4_add_scaled(row, offset, in_v[l * n_v + j]);
                if (gains && !bt_vec3_equal(net->points[index], origin))
                    gain += fabs(in_v[l * n_v + j]) * offset.w;
            }
            rows[i] = row;
            row_gains[i] = gain;
        }
        for (int k = 0; k + l <= order; k++) {
            BtVec4 sum = {0};
            double gain = 0;
            for (int i = 0; i < n_u; i++) {
                sum = bt_vec4_add_scaled(sum, rows[i], in_u[k * n_u + i]);
                gain += row_gains[i] * fabs(in_u[k * n_u + i]);
            }
            if (!net->weights)
                sum.w = k + l == 0;
            sums[k * columns + l] = sum;
            if (gains)
                gains[k * columns + l] = gain;
        }
    }
    return origin;
}

/* Solves Leibniz's rule for derivative (k, l) of the quotient, given the lower ones. */
static void divide_by_weight(const BtVec4 *sums, int columns, int k, int l, BtVec3 *derivatives,
                             double *gains)
{
    int index = k * columns + l;
    BtVec4 rest = sums[index];
    double k_choose_i = 1;
    for (int i = 0; i <= k; i++) {
        double ways = k_choose_i;
        for (int j = 0; j <= l; j++) {
            int step = i * columns + j;
            double share = ways * sums[step].w;
            if (step > 0 && share != 0) {
                rest = bt_vec4_add_scaled(rest, bt_vec4_weigh(derivatives[index - step], 1), -share);
                if (gains)
                    gains[index] += fabs(share) * gains[index - step];
            }
            ways = ways * (l - j) / (j + 1);
        }
        k_choose_i = k_choose_i * (k - i) / (i + 1);
    }
    rest.w = sums[0].w;
    derivatives[index] = bt_vec4_project(rest);
    if (gains)
        gains[index] /= rest.w;
}

static void find_derivatives(const BtSite *site, int order, int columns, BtVec3 *derivatives, double *noise)
{
    BtVec4 sums[MAX_TERMS * MAX_TERMS];
    BtVec3 origin = weighted_derivatives(site, order, columns, sums, noise);
    for (int l = 0; l < columns; l++)
        for (int k = 0; k + l <= order; k++)
            divide_by_weight(sums, columns, k, l, derivatives, noise);
    derivatives[0] = bt_vec3_add(derivatives[0], origin);

    double point_noise = noise ? bt_net_noise(site->net) : 0;
    for (int l = 0; noise && l < columns; l++)
        for (int k = 0; k + l <= order; k++)
            noise[k * columns + l] *= point_noise;
}

void bt_site_derivatives(const BtSite *site, int order, BtVec3 *derivatives, double *noise)
{
    g_assert(order >= 0 && order < MAX_TERMS);
    int columns = site->net->basis[BT_V].degree == 0 ? 1 : order + 1;
    if (order > 1 || noise) {
        find_derivatives(site, order, columns, derivatives, noise);
    } else if (order == 0) {
        derivatives[0] = bt_site_point(site);
    } else {
        BtVec3 slopes[2];
        derivatives[0] = bt_site_slopes(site, slopes);
        derivatives[1] = slopes[BT_V];
        derivatives[columns] = slopes[BT_U];
    }
}

/* The width of the span, signed to point from the site into the span. */
static double inward(const BtSite *site, BtDirection direction)
{
    BtInterval span = bt_basis_span_interval(&site->net->basis[direction], site->span[direction]);
    return site->at[direction] <= bt_interval_at(span, 0.5) ? span.max - span.min : span.min - span.max;
}

static BtSite step_inward(const BtSite *site, double fraction)
{
    BtSite inside = *site;
    for (BtDirection d = BT_U; d <= BT_V; d++)
        inside.at[d] += fraction * inward(site, d);
    return inside;
}

BtVec3 bt_site_tangent(const BtSite *site)
{
    BtVec3 derivatives[MAX_TERMS];
    double noise[MAX_TERMS];
    for (int order = 1; order <= site->net->basis[BT_U].degree; order++) {
        bt_site_derivatives(site, order, derivatives, noise);
        if (bt_vec3_length(derivatives[order]) > noise[order]) {
            /* The velocity at a distance h is about this derivative times h^(order − 1). */
            bool backwards = order % 2 == 0 && inward(site, BT_U) < 0;
            return bt_vec3_unit(bt_vec3_scale(derivatives[order], backwards ? -1 : 1));
        }
    }
    return bt_vec3(0, 0, 0);
}

static Term cross_terms(Term a, Term b)
{
    return (Term){bt_vec3_cross(a.value, b.value),
                  a.noise * bt_vec3_length(b.value) + b.noise * bt_vec3_length(a.value)};
}

static void add_term(Term *sum, Term term, double factor)
{
    sum->value = bt_vec3_add_scaled(sum->value, term.value, factor);
    sum->noise += term.noise * fabs(factor);
}

/* Expands ∂S/∂u × ∂S/∂v in h at the site + h·step, from derivatives up to `order`, and finds the first of
 * `n_terms` terms that stands out from the noise. */
static bool leading_normal(const BtSite *site, BtVec2 step, int order, int n_terms, BtVec3 *normal)
{
    BtVec3 derivatives[MAX_TERMS * MAX_TERMS];
    double noise[MAX_TERMS * MAX_TERMS];
    bt_site_derivatives(site, order, derivatives, noise);

    Term along_u[MAX_TERMS] = {0}, along_v[MAX_TERMS] = {0};
    double u_factor = 1;
    for (int k = 0; k < order; k++) {
        double factor = u_factor;
        for (int l = 0; k + l < order; l++) {
            int du = (k + 1) * (order + 1) + l, dv = k * (order + 1) + l + 1;
            add_term(&along_u[k + l], (Term){derivatives[du], noise[du]}, factor);
            add_term(&along_v[k + l], (Term){derivatives[dv], noise[dv]}, factor);
            factor *= step.y / (l + 1);
        }
        u_factor *= step.x / (k + 1);
    }

    for (int power = 0; power < n_terms; power++) {
        Term sum = {0};
        for (int i = MAX(0, power - order + 1); i <= MIN(power, order - 1); i++)
            add_term(&sum, cross_terms(along_u[i], along_v[power - i]), 1);
        if (bt_vec3_length(sum.value) > sum.noise) {
            *normal = bt_vec3_unit(sum.value);
            return true;
        }
    }
    return false;
}

BtVec3 bt_site_normal(const BtSite *site)
{
    BtVec2 diagonal = {inward(site, BT_U), inward(site, BT_V)};
    BtVec2 aslant = {diagonal.x, diagonal.y * M_SQRT1_2};
    int highest = MIN(site->net->basis[BT_U].degree + site->net->basis[BT_V].degree, BT_MAX_DEGREE);
    BtVec3 normal;
    /* Cheapest first: a regular place, a common pole, any pole, and a fold that runs along the diagonal. */
    if (leading_normal(site, diagonal, 1, 1, &normal) || leading_normal(site, diagonal, 4, 4, &normal) ||
        leading_normal(site, diagonal, highest, 2 * highest, &normal) ||
        leading_normal(site, aslant, highest, 2 * highest, &normal))
        return normal;
    return bt_vec3(0, 0, 0);
}

static double finite_or_zero(double value)
{
    return isfinite(value) ? value : 0;
}

/* False if the curve is too slow here for the formula to be trusted. */
static bool curve_curvature(const BtSite *site, double *curvature)
{
    BtVec3 derivatives[3];
    double noise[3];
    bt_site_derivatives(site, 2, derivatives, noise);
    double speed = bt_vec3_length(derivatives[1]);
    double bend = bt_vec3_length(bt_vec3_cross(bt_vec3_unit(derivatives[1]), derivatives[2]));
    *curvature = finite_or_zero(bend / speed / speed);
    return speed > noise[1];
}

BtVec3 bt_site_normal_of_slopes(const BtSite *site, BtVec3 ds, BtVec3 dt, double noise)
{
    BtVec3 normal = bt_vec3_cross(ds, dt);
    double area = bt_vec3_length(normal), speed = sqrt(bt_vec3_dot(ds, ds) + bt_vec3_dot(dt, dt));
    return area > BT_TRUSTED_SLOPE * noise * speed ? bt_vec3_scale(normal, 1 / area) : bt_site_normal(site);
}

double bt_site_curve_curvature(const BtSite *site)
{
    double curvature, limit = 0;
    if (curve_curvature(site, &curvature))
        return curvature;
    for (size_t i = 0; i < G_N_ELEMENTS(limit_shares); i++) {
        BtSite inside = step_inward(site, (i + 1.0) * LIMIT_STEP);
        curve_curvature(&inside, &curvature);
        limit += limit_shares[i] * curvature;
    }
    return fmax(finite_or_zero(limit), 0);
}

/* False at a pole, and so near one that the formula would magnify the noise. */
static bool surface_curvature(const BtSite *site, BtSurfaceCurvature *curvature)
{
    enum {
        DV = 1,
        DVV = 2,
        DU = 3,
        DUV = 4,
        DUU = 6
    };
    BtVec3 d[9];
    double noise[9];
    bt_site_derivatives(site, 2, d, noise);
    Term area = cross_terms((Term){d[DU], noise[DU]}, (Term){d[DV], noise[DV]});
    BtVec3 normal = bt_vec3_unit(area.value);

    double e = bt_vec3_dot(d[DU], d[DU]), f = bt_vec3_dot(d[DU], d[DV]), g = bt_vec3_dot(d[DV], d[DV]);
    double l = bt_vec3_dot(d[DUU], normal), m = bt_vec3_dot(d[DUV], normal), n = bt_vec3_dot(d[DVV], normal);
    double metric = bt_vec3_dot(area.value, area.value);
    curvature->gaussian = finite_or_zero((l * n - m * m) / metric);
    curvature->mean = finite_or_zero((e * n - 2 * f * m + g * l) / (2 * metric));

    double aspect = fabs(inward(site, BT_U) / inward(site, BT_V));
    return sqrt(metric) > area.noise + 1e-6 * fmax(e * aspect, g / aspect);
}

BtSurfaceCurvature bt_site_surface_curvature(const BtSite *site)
{
    BtSurfaceCurvature curvature, limit = {0};
    if (surface_curvature(site, &curvature))
        return curvature;
    for (size_t i = 0; i < G_N_ELEMENTS(limit_shares); i++) {
        BtSite inside = step_inward(site, (i + 1.0) * LIMIT_STEP);
        surface_curvature(&inside, &curvature);
        limit.gaussian += limit_shares[i] * curvature.gaussian;
        limit.mean += limit_shares[i] * curvature.mean;
    }
    return limit;
}
