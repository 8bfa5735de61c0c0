#include "geom/band.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/knots.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

/* Points nearer than this part of their spread are the same. */
#define SAME 1e-10

typedef struct {
    BtVec3 point;
    double at;
} Station;

/* The distinct points with parameters in [0, 1]. A closed run ends with its first point again. */
static GArray *list_stations(const BtVec3 *points, int count, bool closed, BtSpacing spacing,
                             double *parameters)
{
    GArray *stations = g_array_new(FALSE, FALSE, sizeof(Station));
    double same = SAME * bt_box_size(bt_box_of_points(points, count));
    Station last = {points[0], 0};
    g_array_append_val(stations, last);
    for (int i = 0; i < count + closed; i++) {
        BtVec3 point = points[i < count ? i : 0];
        double step = bt_vec3_distance(last.point, point);
        if (step > same) {
            last = (Station){point, last.at + (spacing == BT_SPACING_CHORD ? step : sqrt(step))};
            g_array_append_val(stations, last);
        }
        if (parameters && i < count)
            parameters[i] = last.at;
    }
    for (guint i = 0; i < stations->len; i++)
        g_array_index(stations, Station, i).at /= last.at;
    for (int i = 0; parameters && i < count; i++)
        parameters[i] /= last.at;
    return stations;
}

/* An odd degree has its knots at the stations, an even one half way between. An open curve has none near its
 * ends, so that it has as many points as stations. */
static BtNewBasis choose_basis(const Station *stations, int count, int degree, bool closed)
{
    g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(BtBreak));
    int between = degree % 2 == 0, margin = closed ? 0 : (degree + 1) / 2;
    if (!closed)
        bt_breaks_add(breaks, 0, 1);
    for (int i = margin; i < (closed ? count : count - margin - between); i++)
        bt_breaks_add(breaks, (stations[i].at + stations[i + between].at) / 2, 1);
    bt_breaks_add(breaks, bt_break(breaks, 0)->at + 1, 1);
    return bt_basis_from_breaks(degree, closed, breaks);
}

static BtCurve *solve(const BtBasis *basis, const Station *stations)
{
    g_autoptr(BtBand) band = bt_band_new(basis);
    BtVec3 origin = stations[0].point;
    int late = stations[0].at < bt_basis_domain(basis).min;
    for (int i = late; i < basis->count + late; i++) {
        double shares[BT_MAX_DEGREE + 1];
        int span = bt_basis_find_span(basis, stations[i].at);
        bt_basis_evaluate(basis, span, stations[i].at, 0, shares);
        bt_band_add(band, span, shares, bt_vec3_sub(stations[i].point, origin), 1);
    }
    g_autofree BtVec3 *points = bt_band_solve(band);
    for (int i = 0; i < basis->count; i++)
        points[i] = bt_basis_pins_point(basis, i) ? stations[i].point : bt_vec3_add(points[i], origin);
    return bt_curve_new(basis, points, NULL);
}

BtCurve *bt_curve_interpolate(const BtVec3 *points, int count, int degree, bool closed, BtSpacing spacing,
                              double *parameters, GError **error)
{
    g_autoptr(GArray) listed = count > 0 ? list_stations(points, count, closed, spacing, parameters) : NULL;
    int distinct = listed ? (int)listed->len - closed : 0;
    if (distinct < 2 + closed) {
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID,
                            closed ? _("a closed curve needs at least 3 different points")
                                   : _("a curve needs at least 2 different points"));
        return NULL;
    }
    const Station *stations = &g_array_index(listed, Station, 0);
    g_auto(BtNewBasis) basis = choose_basis(stations, distinct, MIN(degree, distinct - !closed), closed);
    g_autoptr(BtCurve) curve = solve(&basis, stations);
    if (bt_basis_domain(&basis).min == 0)
        return g_steal_pointer(&curve);

    g_autoptr(BtCurve) turned = bt_curve_move_seam(curve, 1);
    g_auto(BtNewBasis) from_zero = bt_basis_over(&turned->basis, (BtInterval){0, 1});
    return bt_curve_new(&from_zero, turned->points, NULL);
}
