#include "geom/sampling.h"

#define LEAST_SAMPLES 400
#define LEAST_PER_SPAN 12

typedef struct {
    double at;
    BtVec3 point;
} Sample;

static GArray *sample(const BtCurve *curve)
{
    const BtBasis *basis = &curve->basis;
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    int end = bt_basis_n_functions(basis), steps = MAX(LEAST_PER_SPAN, LEAST_SAMPLES / (end - basis->degree));
    for (int span = basis->degree; span < end; span++) {
        BtInterval interval = bt_basis_span_interval(basis, span);
        for (int i = 0; i < steps && interval.min < interval.max; i++) {
            double at = bt_interval_at(interval, (double)i / steps);
            g_array_append_vals(samples, &(Sample){at, bt_curve_point(curve, at)}, 1);
        }
    }
    double last = bt_basis_domain(basis).max;
    return g_array_append_vals(samples, &(Sample){last, bt_curve_point(curve, last)}, 1);
}

static double nearest_within(const BtCurve *curve, BtInterval bracket, BtVec3 point)
{
    for (int i = 0; i < 40; i++) {
        double left = bt_interval_at(bracket, 0.49), right = bt_interval_at(bracket, 0.51);
        if (bt_vec3_distance(bt_curve_point(curve, left), point) <
            bt_vec3_distance(bt_curve_point(curve, right), point))
            bracket.max = right;
        else
            bracket.min = left;
    }
    return bt_vec3_distance(bt_curve_point(curve, bt_interval_at(bracket, 0.5)), point);
}

static double distance_to_chord(const Sample *ends, BtVec3 point)
{
    BtVec3 chord = bt_vec3_sub(ends[1].point, ends[0].point), away = bt_vec3_sub(point, ends[0].point);
    double along = fmin(fmax(bt_vec3_dot(away, chord) / bt_vec3_dot(chord, chord), 0), 1);
    return bt_vec3_distance(away, bt_vec3_scale(chord, along));
}

/* Looks closely under every chord that is nearly the nearest. */
static double gap_to(const BtCurve *curve, const GArray *samples, BtVec3 point)
{
    const Sample *all = (const Sample *)samples->data;
    g_autofree double *rough = g_new0(double, samples->len);
    double least = INFINITY, gap = INFINITY;
    for (guint k = 0; k + 1 < samples->len; k++) {
        rough[k] = distance_to_chord(all + k, point);
        least = fmin(least, rough[k]);
    }
    for (guint k = 0; k + 1 < samples->len; k++)
        if (rough[k] <= least + bt_vec3_distance(all[k].point, all[k + 1].point) / 50)
            gap = fmin(gap, nearest_within(curve, (BtInterval){all[k].at, all[k + 1].at}, point));
    return gap;
}

BtInterval sampled_gaps(const BtCurve *from, const BtCurve *to)
{
    g_autoptr(GArray) points = sample(from);
    g_autoptr(GArray) targets = sample(to);
    BtInterval gaps = {INFINITY, 0};
    for (guint i = 0; i < points->len; i++) {
        double gap = gap_to(to, targets, g_array_index(points, Sample, i).point);
        gaps = (BtInterval){fmin(gaps.min, gap), fmax(gaps.max, gap)};
    }
    return gaps;
}

double sampled_distance(const BtCurve *a, const BtCurve *b)
{
    return fmax(sampled_gaps(a, b).max, sampled_gaps(b, a).max);
}
