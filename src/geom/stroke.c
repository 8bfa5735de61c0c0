#include "geom/stroke.h"

#include <glib/gi18n-lib.h>

#include "geom/corners.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/sorting.h"

/* A corner turns by more than this, seen over this many tolerances to either side. */
#define CORNER_DEGREES 45.0
#define CORNER_REACH 4.0
/* Seen from twice as far, a bend turns twice as much and a corner no more. */
#define CORNER_SHARE 0.7
#define MOST_SAMPLES 3000

/* The stroke as a polyline, by the length along it. */
typedef struct {
    BtPath path;
    BtVec3 *points;
    double *lengths;
    bool *corners;
    int count;
    bool closed;
} Trace;

static void trace_clear(Trace *trace)
{
    g_free(trace->points);
    g_free(trace->lengths);
    g_free(trace->corners);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trace, trace_clear)

static double total_length(const Trace *trace)
{
    return trace->lengths[trace->count - 1];
}

static BtVec3 trace_point(const BtPath *path, double at)
{
    const Trace *trace = (const Trace *)path;
    if (at >= total_length(trace))
        return trace->points[trace->count - 1];
    int low = bt_find_interval(trace->lengths, trace->count - 1, at), high = low + 1;
    return bt_vec3_lerp(trace->points[low], trace->points[high],
                        fmax(at - trace->lengths[low], 0) / (trace->lengths[high] - trace->lengths[low]));
}

static Trace trace_new(const BtStroke *stroke)
{
    Trace trace = {.path.point = trace_point,
                   .points = g_new(BtVec3, stroke->count),
                   .lengths = g_new0(double, stroke->count),
                   .corners = g_new0(bool, stroke->count)};
    for (int i = 0; i < stroke->count; i++) {
        double length =
            i > 0 ? total_length(&trace) + bt_vec3_distance(stroke->points[i], stroke->points[i - 1]) : 0;
        if (i == 0 || length > total_length(&trace))
            trace.lengths[trace.count++] = length;
        trace.points[trace.count - 1] = stroke->points[i];
        trace.corners[trace.count - 1] |= stroke->pinned && stroke->pinned[i];
    }
    trace.closed = trace.count > 2 && bt_vec3_equal(trace.points[0], trace.points[trace.count - 1]);
    return trace;
}

static double turn_at(const Trace *trace, int index, double reach)
{
    double at = trace->lengths[index], total = total_length(trace), before = at - reach, after = at + reach;
    if (trace->closed) {
        before += before < 0 ? total : 0;
        after -= after > total ? total : 0;
    }
    BtVec3 in = bt_vec3_sub(trace->points[index], trace_point(&trace->path, before));
    BtVec3 out = bt_vec3_sub(trace_point(&trace->path, after), trace->points[index]);
    return bt_degrees(bt_angle_between(in, out));
}

static bool is_sharp(const Trace *trace, int index, double reach)
{
    double turn = turn_at(trace, index, reach);
    return turn > CORNER_DEGREES && turn > CORNER_SHARE * turn_at(trace, index, 2 * reach);
}

/* Of each run of sharp points, the sharpest. The hooks that a hand makes as it lands and lifts are none. */
static void find_corners(Trace *trace, double reach)
{
    int best = -1;
    for (int i = 0; i < trace->count; i++) {
        if (best >= 0 && (i == trace->count - 1 || trace->lengths[i] > trace->lengths[best] + 2 * reach)) {
            trace->corners[best] = true;
            best = -1;
        }
        bool inside = trace->lengths[i] >= reach && trace->lengths[i] <= total_length(trace) - reach;
        if (inside && is_sharp(trace, i, reach) &&
            (best < 0 || turn_at(trace, i, reach) > turn_at(trace, best, reach)))
            best = i;
    }
}

/* A quick hand leaves gaps between its points, in which the fit must be held too. */
static void sample(const Trace *trace, double spacing, GArray *samples, GArray *corners)
{
    for (int i = 0; i < trace->count; i++) {
        BtInterval gap = {trace->lengths[MAX(i - 1, 0)], trace->lengths[i]};
        int steps = MAX((int)ceil(bt_interval_width(gap) / spacing), 1);
        for (int step = 1; step <= steps; step++) {
            double at = bt_interval_at(gap, (double)step / steps);
            bool corner = step == steps && trace->corners[i];
            g_array_append_val(samples, at);
            g_array_append_val(corners, corner);
        }
    }
}

BtCurve *bt_stroke_fit(const BtStroke *stroke, BtStrokeReport *report, GError **error)
{
    g_assert(stroke->count >= 2 && stroke->tolerance > 0);
    g_auto(Trace) trace = trace_new(stroke);
    if (trace.count < 2) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("the stroke has no length"));
        return NULL;
    }
    double reach = CORNER_REACH * stroke->tolerance;
    find_corners(&trace, reach);
    trace.corners[0] = trace.corners[trace.count - 1] = false;
    *report = (BtStrokeReport){0};
    for (int i = 0; i < trace.count; i++)
        report->n_corners += trace.corners[i];

    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(bool));
    sample(&trace, fmax(reach, total_length(&trace) / MOST_SAMPLES), samples, corners);
    trace.path.samples = (const double *)samples->data;
    trace.path.corners = (const bool *)corners->data;
    trace.path.n_samples = (int)samples->len;
    BtFitGoal goal = {.degree = 3,
                      .periodic = stroke->may_be_periodic && trace.closed && !is_sharp(&trace, 0, reach),
                      .tolerance = stroke->tolerance};
    return bt_curve_fit_path(&trace.path, goal, &report->deviation, error);
}
