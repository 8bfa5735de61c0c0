#include "geom/nearest.h"

#include <float.h>

#define INLINE G_ALWAYS_INLINE static inline
#define MAX_TERMS (BT_MAX_DEGREE + 1)
#define MOST_STEPS 16
#define MOST_SHORT_STEPS 2
/* As a part of the patch. The error that such a step leaves is about its square. */
#define LAST_STEP 2e-8

typedef struct {
    BtVec3 offset, first[2], second[2], twist;
} Jet;

/* Turns polynomials of degree − 1 into the derivatives of those of `degree`. */
INLINE void differentiate(const double *lower, int degree, double *slopes)
{
#pragma GCC unroll 4
    for (int i = 0; i <= degree; i++)
        slopes[i] = degree * ((i > 0 ? lower[i - 1] : 0) - (i < degree ? lower[i] : 0));
}

/* The Bernstein polynomials, and their derivatives up to `order`, which is 0 or 2. */
INLINE void evaluate_bernstein(int degree, double t, int order, double terms[3][MAX_TERMS])
{
    terms[0][0] = 1;
    terms[1][0] = terms[2][0] = 0;
#pragma GCC unroll 3
    for (int n = 1; n <= degree; n++) {
        if (order > 0 && n == degree)
            differentiate(terms[1], n, terms[2]);
        if (order > 0 && n >= degree - 1)
            differentiate(terms[0], n, terms[1]);
        terms[0][n] = t * terms[0][n - 1];
#pragma GCC unroll 3
        for (int i = n - 1; i >= 0; i--)
            terms[0][i] = (1 - t) * terms[0][i] + (i > 0 ? t * terms[0][i - 1] : 0);
    }
}

/* sums[k][l] is the weighted point's derivative of order k by s and l by t. They start at zero. */
INLINE void sum_of_degree(const BtPatch *patch, int p, int q, const double at[2], int order,
                          BtVec4 sums[3][3])
{
    double in_u[3][MAX_TERMS], in_v[3][MAX_TERMS];
    evaluate_bernstein(p, at[BT_U], order, in_u);
    evaluate_bernstein(q, at[BT_V], order, in_v);
#pragma GCC unroll 3
    for (int l = 0; l <= order; l++) {
#pragma GCC unroll 4
        for (int i = 0; i <= p; i++) {
            BtVec4 row = {0};
#pragma GCC unroll 4
            for (int j = 0; j <= q; j++)
                row = bt_vec4_add_scaled(row, patch->points[i * (q + 1) + j], in_v[l][j]);
#pragma GCC unroll 3
            for (int k = 0; k + l <= order; k++)
                sums[k][l] = bt_vec4_add_scaled(sums[k][l], row, in_u[k][i]);
        }
    }
}

INLINE void sum(const BtPatch *patch, const double at[2], int order, BtVec4 sums[3][3])
{
    if (patch->degree[BT_U] == 3 && patch->degree[BT_V] == 3)
        sum_of_degree(patch, 3, 3, at, order, sums);
    else
        sum_of_degree(patch, patch->degree[BT_U], patch->degree[BT_V], at, order, sums);
}

/* The part of a derivative of the weighted point that does not come from the weight's own. */
static inline BtVec3 less_weight(BtVec4 derivative, BtVec3 point)
{
    return bt_vec3_add_scaled(bt_vec4_xyz(derivative), point, -derivative.w);
}

static Jet jet_at(const BtPatch *patch, BtVec3 to, const double at[2])
{
    BtVec4 sums[3][3] = {0};
    sum(patch, at, 2, sums);
    double scale = 1 / sums[0][0].w;
    BtVec3 point = bt_vec3_scale(bt_vec4_xyz(sums[0][0]), scale);
    BtVec3 by_s = bt_vec3_scale(less_weight(sums[1][0], point), scale),
           by_t = bt_vec3_scale(less_weight(sums[0][1], point), scale);
    BtVec3 twist = bt_vec3_add_scaled(less_weight(sums[1][1], point), by_s, -sums[0][1].w);
    return (Jet){
        bt_vec3_sub(point, to),
        {by_s, by_t},
        {bt_vec3_scale(bt_vec3_add_scaled(less_weight(sums[2][0], point), by_s, -2 * sums[1][0].w), scale),
         bt_vec3_scale(bt_vec3_add_scaled(less_weight(sums[0][2], point), by_t, -2 * sums[0][1].w), scale)},
        bt_vec3_scale(bt_vec3_add_scaled(twist, by_t, -sums[1][0].w), scale)};
}

static BtNearest foot_new(const double at[2], BtVec3 offset, bool settled)
{
    return (BtNearest){{at[BT_U], at[BT_V]}, offset, bt_vec3_dot(offset, offset), settled};
}

/* NaN becomes 0. */
static double fraction(double x)
{
    x = x > 0 ? x : 0;
    return x < 1 ? x : 1;
}

BtNearest bt_nearest_guess(const BtPatch *patch, BtVec3 to)
{
    const BtVec4 *near = patch->points, *far = near + patch->degree[BT_U] * bt_patch_stride(patch, BT_U);
    BtVec3 start = bt_vec4_project(near[0]), end = bt_vec4_project(far[patch->degree[BT_V]]);
    BtVec3 rising = bt_vec3_sub(end, start),
           falling = bt_vec3_sub(bt_vec4_project(far[0]), bt_vec4_project(near[patch->degree[BT_V]]));
    BtVec3 away = bt_vec3_sub(to, bt_vec3_lerp(start, end, 0.5));
    const BtVec3 sides[] = {bt_vec3_add(rising, falling), bt_vec3_sub(rising, falling)}; /* doubled */
    double at[2];
    for (int d = BT_U; d <= BT_V; d++)
        at[d] = fraction(0.5 + 2 * bt_vec3_dot(away, sides[d]) / bt_vec3_dot(sides[d], sides[d]));

    BtVec4 sums[3][3];
    sums[0][0] = (BtVec4){0};
    sum(patch, at, 0, sums);
    return foot_new(at, bt_vec3_sub(bt_vec4_project(sums[0][0]), to), false);
}

/* A parameter stays still if it has no effect, or if it would pass its limit. */
static void find_step(const Jet *jet, const double at[2], const BtInterval *within, double step[2])
{
    double slope[2], bend[2];
    double twist = bt_vec3_dot(jet->first[BT_U], jet->first[BT_V]) + bt_vec3_dot(jet->twist, jet->offset);
    for (int d = BT_U; d <= BT_V; d++) {
        double speed = bt_vec3_dot(jet->first[d], jet->first[d]);
        slope[d] = bt_vec3_dot(jet->first[d], jet->offset);
        bend[d] = speed + bt_vec3_dot(jet->second[d], jet->offset);
        if (!(speed > 0) || at[d] == (slope[d] > 0 ? within[d].min : within[d].max)) {
            slope[d] = twist = 0;
            bend[d] = 1;
        } else if (!(bend[d] > 1e-9 * speed)) {
            twist = 0;
            bend[d] = speed;
        }
    }
    double determinant = bend[BT_U] * bend[BT_V] - twist * twist;
    bool blocked[2];
    for (int d = BT_U; d <= BT_V; d++) {
        step[d] = (slope[1 - d] * twist - slope[d] * bend[1 - d]) / determinant;
        blocked[d] =
            !(determinant > 0) || (step[d] != 0 && at[d] == (step[d] < 0 ? within[d].min : within[d].max));
    }
    /* Where they cannot move together, each that is free moves as if alone. */
    for (int d = BT_U; d <= BT_V && (blocked[BT_U] || blocked[BT_V]); d++)
        step[d] = blocked[d] && !blocked[1 - d] ? 0 : -slope[d] / bend[d];
}

BtNearest bt_nearest_descend(const BtPatch *patch, BtVec3 to, const double start[2], const BtInterval *within)
{
    double at[2], step[2];
    for (int d = BT_U; d <= BT_V; d++)
        at[d] = CLAMP(start[d], within[d].min, within[d].max);
    BtVec3 diagonal = bt_vec3_sub(bt_vec4_project(patch->points[bt_patch_n_points(patch) - 1]),
                                  bt_vec4_project(patch->points[0]));
    BtNearest foot = {{at[BT_U], at[BT_V]}, .square = INFINITY};
    double rounding = 0, noise = 8 * DBL_EPSILON * bt_vec3_length(to);
    int n_short = 0;
    for (int i = 0; i < MOST_STEPS; i++) {
        Jet jet = jet_at(patch, to, at);
        if (!(bt_vec3_dot(jet.offset, jet.offset) <= foot.square + rounding)) {
            for (int d = BT_U; d <= BT_V; d++)
                at[d] = (at[d] + foot.at[d]) / 2;
            continue;
        }
        foot = foot_new(at, jet.offset, false);
        rounding = 16 * DBL_EPSILON * foot.square + noise * (2 * sqrt(foot.square) + noise);
        find_step(&jet, at, within, step);
        BtVec3 move = {0};
        bool is_inside = true;
        for (int d = BT_U; d <= BT_V; d++) {
            at[d] = CLAMP(at[d] + step[d], within[d].min, within[d].max);
            move = bt_vec3_add_scaled(move, jet.first[d], at[d] - foot.at[d]);
            is_inside &= patch->degree[d] == 0 || (at[d] > within[d].min && at[d] < within[d].max);
        }
        /* Under very uneven weights, a short step can go far. */
        bool is_short = fabs(step[BT_U]) + fabs(step[BT_V]) <= LAST_STEP &&
                        bt_vec3_dot(move, move) <= LAST_STEP * LAST_STEP * bt_vec3_dot(diagonal, diagonal);
        /* A short step in one parameter may yet free the other from its limit. */
        n_short = is_short ? n_short + 1 : 0;
        if (is_short && (is_inside || n_short == MOST_SHORT_STEPS || bt_vec3_equal(move, (BtVec3){0})))
            return foot_new(at, bt_vec3_add(jet.offset, move), true);
    }
    return foot;
}

double bt_nearest_bound(const BtNearest *foot, const BtPatch *patch, BtVec3 to)
{
    double least = INFINITY;
    for (int i = 0; i < bt_patch_n_points(patch); i++) {
        double height = bt_vec3_dot(bt_vec4_xyz(patch->points[i]), foot->offset) / patch->points[i].w;
        least = MIN(least, height);
    }
    least -= bt_vec3_dot(to, foot->offset);
    return least > 0 ? least * least / foot->square : 0;
}
