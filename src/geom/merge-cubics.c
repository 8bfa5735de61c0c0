#include "geom/merge-cubics.h"

#define N_SAMPLES 48
#define MOST_STEPS 40

/* Measured from the first point. */
typedef struct {
    BtVec3 end, ways[2]; /* the unit directions of the handles */
    BtVec3 samples[N_SAMPLES];
} Problem;

typedef struct {
    double lengths[2]; /* of the handles */
    double t[N_SAMPLES];
    double error;
} Guess;

static BtVec3 cubic_at(const BtVec3 p[4], double t, BtVec3 *slope)
{
    BtVec3 a = bt_vec3_lerp(p[0], p[1], t), b = bt_vec3_lerp(p[1], p[2], t), c = bt_vec3_lerp(p[2], p[3], t);
    BtVec3 d = bt_vec3_lerp(a, b, t), e = bt_vec3_lerp(b, c, t);
    *slope = bt_vec3_scale(bt_vec3_sub(e, d), 3);
    return bt_vec3_lerp(d, e, t);
}

static void cubic_of(const Problem *problem, const Guess *guess, BtVec3 p[4])
{
    p[0] = bt_vec3(0, 0, 0);
    p[1] = bt_vec3_scale(problem->ways[0], guess->lengths[0]);
    p[2] = bt_vec3_add_scaled(problem->end, problem->ways[1], guess->lengths[1]);
    p[3] = problem->end;
}

/* Slides each parameter to its sample's foot on the guess, and sums the squared distances. */
static void settle(const Problem *problem, Guess *guess)
{
    BtVec3 p[4], slope;
    cubic_of(problem, guess, p);
    guess->error = 0;
    for (int i = 0; i < N_SAMPLES; i++) {
        BtVec3 gap = bt_vec3_sub(problem->samples[i], cubic_at(p, guess->t[i], &slope));
        for (int step = 0; step < 4 && bt_vec3_dot(slope, slope) > 0; step++) {
            double shift = bt_vec3_dot(gap, slope) / bt_vec3_dot(slope, slope);
            guess->t[i] = fmin(fmax(guess->t[i] + fmin(fmax(shift, -0.1), 0.1), 0), 1);
            gap = bt_vec3_sub(problem->samples[i], cubic_at(p, guess->t[i], &slope));
        }
        guess->error += bt_vec3_dot(gap, gap);
    }
}

/* Gauss–Newton on the distances across the curve, since sliding along it costs nothing. */
static bool find_step(const Problem *problem, const Guess *guess, double step[2])
{
    BtVec3 p[4], slope;
    cubic_of(problem, guess, p);
    double aa = 0, ab = 0, bb = 0, ar = 0, br = 0;
    for (int i = 0; i < N_SAMPLES; i++) {
        double t = guess->t[i], s = 1 - t;
        BtVec3 gap = bt_vec3_sub(problem->samples[i], cubic_at(p, t, &slope)), tangent = bt_vec3_unit(slope);
        BtVec3 a = bt_vec3_across(bt_vec3_scale(problem->ways[0], 3 * s * s * t), tangent);
        BtVec3 b = bt_vec3_across(bt_vec3_scale(problem->ways[1], 3 * s * t * t), tangent);
        aa += bt_vec3_dot(a, a);
        ab += bt_vec3_dot(a, b);
        bb += bt_vec3_dot(b, b);
        ar += bt_vec3_dot(a, gap);
        br += bt_vec3_dot(b, gap);
    }
    double damping = 1e-9 * (aa + bb) + 1e-12, determinant = (aa + damping) * (bb + damping) - ab * ab;
    step[0] = (ar * (bb + damping) - br * ab) / determinant;
    step[1] = (br * (aa + damping) - ar * ab) / determinant;
    return isfinite(step[0]) && isfinite(step[1]);
}

static Guess improved(const Problem *problem, Guess guess, double longest)
{
    settle(problem, &guess);
    double step[2], share = 1;
    for (int i = 0; i < MOST_STEPS && find_step(problem, &guess, step); i++) {
        Guess next = guess;
        for (int k = 0; k < 2; k++)
            next.lengths[k] = fmin(fmax(guess.lengths[k] + share * step[k], 1e-3 * longest), longest);
        settle(problem, &next);
        share = next.error < guess.error ? fmin(2 * share, 1) : share / 4;
        if (next.error < guess.error)
            guess = next;
    }
    return guess;
}

/* Samples the pieces, each of which takes its `widths` share of the parameter, and starts a guess from that.
 */
static Guess sample(Problem *problem, const BtVec3 *points, const double *widths, int n_pieces)
{
    double total = 0, before = 0;
    for (int k = 0; k < n_pieces; k++)
        total += widths[k];
    Guess guess = {0};
    for (int i = 0, k = 0; i < N_SAMPLES; i++) {
        guess.t[i] = (i + 0.5) / N_SAMPLES;
        while (k < n_pieces - 1 && before + widths[k] <= guess.t[i] * total)
            before += widths[k++];
        BtVec3 slope, place = cubic_at(points + 3 * k, (guess.t[i] * total - before) / widths[k], &slope);
        problem->samples[i] = bt_vec3_sub(place, points[0]);
    }
    guess.lengths[0] = bt_vec3_distance(points[1], points[0]) * total / widths[0];
    guess.lengths[1] =
        bt_vec3_distance(points[3 * n_pieces - 1], points[3 * n_pieces]) * total / widths[n_pieces - 1];
    return guess;
}

static BtVec3 way_from(const BtVec3 *end, int stride, int count)
{
    int i = 1;
    while (i < count && bt_vec3_equal(end[i * stride], *end))
        i++;
    return bt_vec3_unit(bt_vec3_sub(end[i * stride], *end));
}

/* Where a cubic was cut, the handles at the cut are as long as the parts of the parameter on either side. */
static bool widths_of_cuts(const BtVec3 *points, int n_pieces, double *widths)
{
    widths[0] = 1;
    for (int k = 1; k < n_pieces; k++) {
        const BtVec3 *node = points + 3 * k;
        widths[k] = widths[k - 1] * bt_vec3_distance(node[1], node[0]) / bt_vec3_distance(node[-1], node[0]);
        if (!(widths[k] > 1e-9 && widths[k] < 1e9))
            return false;
    }
    return true;
}

void bt_cubics_merge(const BtVec3 *points, int n_pieces, BtVec3 merged[4])
{
    int last = 3 * n_pieces;
    g_autofree double *widths = g_new0(double, n_pieces);
    double length = 0;
    bool straight = true;
    for (int k = 0; k < n_pieces; k++) {
        const BtVec3 *p = points + 3 * k;
        straight &= bt_vec3_equal(p[0], p[1]) && bt_vec3_equal(p[2], p[3]);
        for (int i = 0; i < 3; i++)
            widths[k] += bt_vec3_distance(p[i], p[i + 1]);
        length += widths[k];
    }
    memcpy(merged, (BtVec3[]){points[0], points[1], points[last - 1], points[last]}, 4 * sizeof(BtVec3));
    if (straight || n_pieces == 1)
        return;

    Problem problem = {bt_vec3_sub(points[last], points[0]),
                       {way_from(points, 1, last), way_from(points + last, -1, last)}};
    Guess best = sample(&problem, points, widths, n_pieces);
    best.lengths[0] = best.lengths[1] = length / 3;
    best = improved(&problem, best, 2 * length);
    if (widths_of_cuts(points, n_pieces, widths)) {
        Guess uncut = improved(&problem, sample(&problem, points, widths, n_pieces), 2 * length);
        if (uncut.error < best.error)
            best = uncut;
    }
    merged[1] = bt_vec3_add_scaled(points[0], problem.ways[0], best.lengths[0]);
    merged[2] = bt_vec3_add_scaled(points[last], problem.ways[1], best.lengths[1]);
}
