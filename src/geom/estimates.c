#include "geom/estimates.h"

#include "geom/corners.h"
#include "geom/knots.h"

GArray *bt_basis_samples(const BtBasis *basis, int wanted)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    int n_spans = (int)breaks->len - 1, steps = MAX(wanted / n_spans, 2);
    GArray *samples = g_array_sized_new(FALSE, FALSE, sizeof(double), n_spans * steps + 1);
    for (int k = 0; k < n_spans; k++) {
        BtInterval span = {bt_break(breaks, k)->at, bt_break(breaks, k + 1)->at};
        for (int i = 0; i < steps; i++)
            g_array_append_vals(samples, (double[]){bt_interval_at(span, (double)i / steps)}, 1);
    }
    return g_array_append_vals(samples, &bt_break(breaks, n_spans)->at, 1);
}

BtVec3 bt_curve_area_vector(const BtCurve *curve, BtVec3 *center)
{
    g_autoptr(GArray) samples = bt_basis_samples(&curve->basis, 64);
    BtVec3 start = bt_curve_start(curve), last = {0}, area = {0}, moment = {0};
    double length = 0;
    for (guint i = 1; i < samples->len; i++) {
        BtVec3 next = bt_vec3_sub(bt_curve_point(curve, g_array_index(samples, double, i)), start);
        double step = bt_vec3_distance(last, next);
        area = bt_vec3_add_scaled(area, bt_vec3_cross(last, next), 0.5);
        moment = bt_vec3_add_scaled(moment, bt_vec3_add(last, next), step / 2);
        length += step;
        last = next;
    }
    *center = length > 0 ? bt_vec3_add_scaled(start, moment, 1 / length) : start;
    return area;
}

double bt_curve_reach(const BtCurve *curve)
{
    double reach = 0;
    for (int i = 1; i < curve->basis.count; i++)
        reach = fmax(reach, bt_vec3_distance(curve->points[0], curve->points[i]));
    return reach;
}

bool bt_curve_is_point(const BtCurve *curve)
{
    return bt_box_size(curve->hull) <= bt_curve_noise(curve);
}
