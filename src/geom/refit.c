/* Fitting a curve to another curve. */
#include "geom/corners.h"
#include "geom/distance.h"
#include "geom/fit.h"
#include "geom/knots.h"

#define SHARP bt_radians(30)
#define TIGHTENINGS 5

typedef struct {
    BtPath path;
    const BtCurve *curve;
    GArray *samples, *corners;
} CurvePath;

static void curve_path_clear(CurvePath *path)
{
    g_array_unref(path->samples);
    g_array_unref(path->corners);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CurvePath, curve_path_clear)

static BtVec3 point_of_curve(const BtPath *path, double at)
{
    return bt_curve_point(((const CurvePath *)path)->curve, at);
}

bool bt_fit_keeps_corner(const BtCurve *curve, const GArray *breaks, int index, double tolerance)
{
    double at = bt_break(breaks, index)->at, turn = bt_curve_turn(curve, at);
    if (turn < bt_radians(1))
        return false;
    BtVec3 point = bt_curve_point(curve, at);
    int before = index > 0 ? index - 1 : (int)breaks->len - 2;
    double side = INFINITY;
    for (int k = 0; k < 2; k++) {
        const BtBreak *span = bt_break(breaks, k ? index : before);
        side = fmin(side, 2 * bt_vec3_distance(point, bt_curve_point(curve, (span[0].at + span[1].at) / 2)));
    }
    return side * (turn > SHARP ? 0.5 : turn / 16) > tolerance;
}

static CurvePath curve_path(const BtCurve *curve, BtFitGoal goal)
{
    CurvePath self = {{point_of_curve},
                      curve,
                      g_array_new(FALSE, FALSE, sizeof(double)),
                      g_array_new(FALSE, FALSE, sizeof(bool))};
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    int n_spans = (int)breaks->len - 1, degree = curve->basis.degree;
    int steps = MAX(2 * degree - 1, MIN(64, 256 / n_spans));
    double tolerance = goal.count > 0 ? bt_box_size(curve->hull) / 200 : goal.tolerance;
    for (int k = 0; k <= n_spans; k++) {
        bool corner =
            k < n_spans && (k > 0 || goal.periodic) && bt_fit_keeps_corner(curve, breaks, k, tolerance);
        for (int i = 0; i < (k < n_spans ? steps : 1); i++, corner = false) {
            double at = bt_break(breaks, k)->at;
            at += i > 0 ? (bt_break(breaks, k + 1)->at - at) * i / steps : 0;
            g_array_append_val(self.samples, at);
            g_array_append_val(self.corners, corner);
        }
    }
    self.path.samples = &g_array_index(self.samples, double, 0);
    self.path.corners = &g_array_index(self.corners, bool, 0);
    self.path.n_samples = (int)self.samples->len;
    return self;
}

/* A fit sees only its samples, so the true distance may turn out a little greater than it aimed for. */
static BtCurve *fit_and_measure(const CurvePath *path, BtFitGoal goal, double *deviation, GError **error)
{
    double tolerance = goal.tolerance;
    for (int round = 0; round < TIGHTENINGS && (goal.count > 0 || tolerance > bt_curve_noise(path->curve));
         round++) {
        goal.tolerance *= round > 0 ? 0.7 : 0.97;
        g_autoptr(BtCurve) fitted = bt_curve_fit_path(&path->path, goal, NULL, goal.count > 0 ? error : NULL);
        if (!fitted)
            break;
        *deviation = bt_curve_distance(path->curve, fitted);
        if (goal.count > 0 || *deviation <= tolerance)
            return g_steal_pointer(&fitted);
    }
    if (goal.count == 0)
        bt_fit_fail(tolerance, error);
    return NULL;
}

BtCurve *bt_curve_fit_curve(const BtCurve *curve, BtFitGoal goal, double *deviation, GError **error)
{
    g_auto(CurvePath) path = curve_path(curve, goal);
    double by_length = 0, by_pace = 0;
    g_autoptr(BtCurve) best = fit_and_measure(&path, goal, &by_length, error);
    if (!best)
        return NULL;

    /* A polynomial is simplest in its own parameter, most other shapes in their length. */
    path.path.keeps_pace = true;
    g_autoptr(BtCurve) paced = curve->basis.degree > 1 ? fit_and_measure(&path, goal, &by_pace, NULL) : NULL;
    bool is_better =
        paced && (paced->basis.count == best->basis.count ? by_pace < by_length
                                                          : paced->basis.count < best->basis.count);
    if (deviation)
        *deviation = is_better ? by_pace : by_length;
    return is_better ? g_steal_pointer(&paced) : g_steal_pointer(&best);
}
