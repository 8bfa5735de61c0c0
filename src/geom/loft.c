#include "geom/loft.h"

#include "geom/align.h"
#include "geom/compatible.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/interpolate.h"
#include "geom/net.h"
#include "geom/outward.h"

#include <glib/gi18n-lib.h>

/* The distinct rows of a net, and the parameters at which a surface passes them. */
typedef struct {
    BtPassage passage;
    int count;
    int *rows;
    double *sites;
} Stations;

static void stations_clear(Stations *stations)
{
    g_free(stations->rows);
    g_free(stations->sites);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stations, stations_clear)

static double mean_step(const BtSurface *net, BtDirection direction, int from, int to)
{
    int width = net->basis[bt_direction_other(direction)].count;
    double sum = 0;
    for (int across = 0; across < width; across++)
        sum += bt_vec3_distance(net->points[bt_net_index(net->basis, direction, from, across)],
                                net->points[bt_net_index(net->basis, direction, to, across)]);
    return sum / width;
}

/* Spaced by the distances between the rows. */
static Stations list_stations(const BtSurface *net, BtDirection direction, BtPassage passage)
{
    int n_rows = net->basis[direction].count, last = 0;
    int *rows = g_new0(int, n_rows + 1);
    double *sites = g_new0(double, n_rows + 1), same = 128 * bt_net_noise(net);
    for (int row = 1; row < n_rows + passage.closed; row++) {
        double step = mean_step(net, direction, rows[last], row);
        if (step > same) {
            rows[++last] = row;
            sites[last] = sites[last - 1] + step;
        }
    }
    for (int i = 1; i <= last; i++)
        sites[i] /= sites[last];
    return (Stations){passage, last + !passage.closed, rows, sites};
}

static bool has_enough(const Stations *stations)
{
    return stations->count >= 2 + stations->passage.closed;
}

static BtCurve *through(const Stations *stations, const BtVec3 *values)
{
    return bt_curve_through(values, stations->sites, stations->count, stations->passage.degree,
                            stations->passage.closed);
}

/* Interpolates in homogeneous coordinates. NULL if a weight comes out too small. */
static BtCurve *through_weighted(const Stations *stations, const BtVec3 *points, const BtVec3 *weights)
{
    g_autofree BtVec3 *weighted = g_new0(BtVec3, stations->count);
    for (int i = 0; i < stations->count; i++)
        weighted[i] = bt_vec3_scale(bt_vec3_sub(points[i], points[0]), weights[i].x);
    g_autoptr(BtCurve) above = through(stations, weighted);
    g_autoptr(BtCurve) below = through(stations, weights);
    int count = above->basis.count;
    g_autofree BtVec3 *solved = g_new0(BtVec3, count);
    g_autofree double *solved_weights = g_new0(double, count);
    for (int i = 0; i < count; i++) {
        solved_weights[i] = below->points[i].x;
        if (!(solved_weights[i] > 1e-6 * below->hull.max.x))
            return NULL;
        solved[i] = i == count - 1 && !stations->passage.closed
                        ? points[stations->count - 1]
                        : bt_vec3_add_scaled(points[0], above->points[i], 1 / solved_weights[i]);
    }
    return bt_curve_new(&above->basis, solved, solved_weights);
}

/* The net whose lines in `direction` pass through the points of those of `net`, or NULL. */
static BtSurface *pass_through(const BtSurface *net, BtDirection direction, const Stations *stations)
{
    g_autoptr(GPtrArray) lines = bt_curves_new();
    g_autofree BtVec3 *points = g_new0(BtVec3, stations->count), *weights = g_new0(BtVec3, stations->count);
    for (int across = 0; across < net->basis[bt_direction_other(direction)].count; across++) {
        for (int i = 0; i < stations->count; i++) {
            int index = bt_net_index(net->basis, direction, stations->rows[i], across);
            points[i] = net->points[index];
            weights[i].x = bt_net_weight(net, index);
        }
        BtCurve *line =
            net->weights ? through_weighted(stations, points, weights) : through(stations, points);
        if (!line)
            return NULL;
        g_ptr_array_add(lines, line);
    }
    return bt_net_with_rows(net, direction, lines);
}

/* Those of the sections that are not points. Each gets the knots of all, so unlike ones multiply; NULL as
 * soon as that is too many. */
static GPtrArray *list_curves(const GPtrArray *sections, bool align, GError **error)
{
    g_autoptr(GPtrArray) curves = bt_curves_new();
    double width = 0;
    for (guint i = 0; i < sections->len && width * sections->len <= BT_MAX_BUILT_POINTS; i++) {
        const BtCurve *section = sections->pdata[i],
                      *before = curves->len > 0 ? curves->pdata[curves->len - 1] : NULL;
        if (bt_curve_is_point(section))
            continue;
        BtCurve *curve = align && before ? bt_curve_aligned(section, before) : bt_curve_ref(section);
        g_ptr_array_add(curves, curve);
        if (!before || !bt_basis_equal(&curve->basis, &before->basis))
            width += curve->basis.count;
    }
    if (width * sections->len <= BT_MAX_BUILT_POINTS)
        return g_steal_pointer(&curves);
    g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                _("it would have more than %d control points; rebuild its sections with fewer"),
                BT_MAX_BUILT_POINTS);
    return NULL;
}

/* A net with a row for each section. A point is repeated, with the weights of a curve beside it. */
static BtSurface *stack(const GPtrArray *sections, const GPtrArray *curves)
{
    g_autoptr(GPtrArray) alike = bt_curves_weighed_alike(curves);
    const BtBasis *basis = &((const BtCurve *)alike->pdata[0])->basis;
    int height = (int)sections->len, taken = 0;
    g_autofree BtVec3 *points = g_new0(BtVec3, (size_t)basis->count * height);
    g_autofree double *weights = g_new0(double, (size_t)basis->count *height);
    for (int j = 0; j < height; j++) {
        const BtCurve *section = sections->pdata[j];
        bool is_point = bt_curve_is_point(section);
        taken += !is_point;
        const BtCurve *curve = alike->pdata[MAX(taken - 1, 0)];
        for (int i = 0; i < basis->count; i++) {
            points[i * height + j] = is_point ? section->points[0] : curve->points[i];
            weights[i * height + j] = bt_curve_weight(curve, i) / bt_curve_weight(curve, 0);
        }
    }
    return bt_surface_new((BtBasis[]){*basis, {1, height}}, points, weights);
}

BtSurface *bt_surface_loft(const GPtrArray *sections, BtPassage passage, bool align, GError **error)
{
    g_autoptr(GPtrArray) curves = list_curves(sections, align, error);
    if (!curves)
        return NULL;
    if (curves->len == 0)
        return bt_no_surface(error, _("none of its sections has any length"));

    g_autoptr(BtSurface) net = stack(sections, curves);
    g_auto(Stations) stations = list_stations(net, BT_V, passage);
    if (!has_enough(&stations))
        return bt_no_surface(error, passage.closed ? _("a closed loft needs at least 3 different sections")
                                                   : _("its sections all lie in the same place"));
    g_autoptr(BtSurface) surface = pass_through(net, BT_V, &stations);
    if (!surface)
        return bt_no_surface(error,
                             _("the weights of its sections differ too much; rebuild them, or use degree 1"));
    return bt_surface_finish(surface, _("its sections lie along one line, so it covers no area"), error);
}

BtSurface *bt_surface_through_grid(const BtVec3 *points, const int counts[2], const BtPassage passages[2],
                                   GError **error)
{
    const char *too_few = _("“points” needs at least 2 different rows and columns, or 3 where it is closed");
    if (counts[BT_U] < 2 || counts[BT_V] < 2)
        return bt_no_surface(error, too_few);
    g_autoptr(BtSurface) net =
        bt_surface_new((BtBasis[]){{1, counts[BT_U]}, {1, counts[BT_V]}}, points, NULL);
    g_auto(Stations) along_u = list_stations(net, BT_U, passages[BT_U]);
    g_auto(Stations) along_v = list_stations(net, BT_V, passages[BT_V]);
    if (!has_enough(&along_u) || !has_enough(&along_v))
        return bt_no_surface(error, too_few);
    g_autoptr(BtSurface) half_way = pass_through(net, BT_U, &along_u);
    g_autoptr(BtSurface) surface = pass_through(half_way, BT_V, &along_v);
    return bt_surface_finish(surface, _("its points lie along one line, so it covers no area"), error);
}
