#include "formats/iges/geometry.h"
#include "geom/chain.h"
#include "geom/compatible.h"
#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/pace.h"
#include "geom/rebase.h"
#include "geom/revolve.h"
#include "geom/rows.h"

#include <glib/gi18n-lib.h>

/* Where the two rails of a ruled surface keep different paces, this many rulings are put exactly. */
#define RULINGS 24
#define MOST_TURNS 200

static BtSurface *take_over(BtSurface *surface, BtDirection direction, BtInterval domain)
{
    g_autoptr(BtSurface) before = surface;
    g_auto(BtNewBasis) moved = bt_basis_over(&before->basis[direction], domain);
    BtBasis basis[2] = {before->basis[BT_U], before->basis[BT_V]};
    basis[direction] = moved;
    return bt_surface_new(basis, before->points, before->weights);
}

static void read_power_surface(BtIgesCursor *cursor, BtRawSpline *raw)
{
    cursor->next = MIN(2, cursor->entity->n_numbers);
    int m = bt_iges_count(cursor, 1), n = bt_iges_count(cursor, 1);
    g_autoptr(GArray) u_breaks = g_array_new(FALSE, FALSE, sizeof(double)),
                      v_breaks = g_array_new(FALSE, FALSE, sizeof(double));
    bt_iges_numbers(cursor, m + 1, u_breaks);
    bt_iges_numbers(cursor, n + 1, v_breaks);
    /* Each row of patches but the last is followed by one that means nothing. */
    if (!bt_iges_has(cursor, n > 0 ? 48 * (m * (n + 1.0) - 1) : -1))
        return;
    const double *u = (const double *)u_breaks->data, *v = (const double *)v_breaks->data;
    raw->degree[BT_U] = raw->degree[BT_V] = 3;
    bt_raw_spline_set_pieces(raw, BT_U, u, m + 1);
    bt_raw_spline_set_pieces(raw, BT_V, v, n + 1);
    g_array_set_size(raw->points, raw->count[BT_U] * raw->count[BT_V]);
    for (int patch = 0; patch < m * (n + 1); patch++) {
        int i = patch / (n + 1), j = patch % (n + 1);
        double numbers[48];
        BtVec3 terms[16];
        for (int k = 0; k < 48; k++)
            numbers[k] = bt_iges_number(cursor);
        if (j == n)
            continue;
        for (int k = 0; k < 16; k++)
            terms[k] = bt_vec3(numbers[k], numbers[16 + k], numbers[32 + k]);
        for (int k = 0; k < 4; k++)
            bt_iges_power_to_bezier(terms + 4 * k, 1, u[i + 1] - u[i]);
        for (int k = 0; k < 4; k++)
            bt_iges_power_to_bezier(terms + k, 4, v[j + 1] - v[j]);
        for (int k = 0; k < 16; k++)
            g_array_index(raw->points, BtVec3, (3 * j + k / 4) * raw->count[BT_U] + 3 * i + k % 4) = terms[k];
    }
}

static BtSurface *read_revolved(BtIgesCursor *cursor, BtIgesSurface *made, GError **error)
{
    BtIgesEntity *axis = bt_iges_part(cursor), *generatrix = bt_iges_part(cursor);
    double start = bt_iges_number(cursor), end = bt_iges_number(cursor),
           sweep = bt_sweep_between(bt_degrees(start), bt_degrees(end));
    /* A thread's flank winds round several times. */
    made->overlaps = end - start > 2 * G_PI + 1e-4 && end - start < 2 * G_PI * MOST_TURNS;
    sweep = made->overlaps ? bt_degrees(end - start) : sweep;
    if (axis && axis->type == BT_IGES_LINE)
        axis->form = 0; /* only its direction counts */
    g_autoptr(BtCurve) line = bt_iges_curve(cursor->file, axis, NULL, error),
                       profile =
                           line ? bt_iges_curve(cursor->file, generatrix, made->turns[BT_U], error) : NULL;
    if (!profile ||
        !bt_iges_check(cursor, !bt_vec3_equal(bt_curve_start(line), bt_curve_end(line)) && fabs(start) < 1e6,
                       error))
        return NULL;
    g_autoptr(BtSurface) turned = bt_surface_turn(
        profile, bt_curve_start(line), bt_vec3_unit(bt_vec3_sub(bt_curve_end(line), bt_curve_start(line))),
        bt_degrees(start), sweep);
    BtSurface *surface =
        take_over(bt_surface_swap_directions(turned), BT_V, (BtInterval){start, start + bt_radians(sweep)});
    bt_iges_add_turns(made->turns[BT_V], &surface->basis[BT_V], bt_radians(sweep));
    return surface;
}

static void normalize_turns(GArray *turns, BtInterval domain)
{
    for (guint i = 0; i < turns->len; i++) {
        BtInterval *part = &g_array_index(turns, BtIgesTurn, i).part;
        *part = (BtInterval){(part->min - domain.min) / bt_interval_width(domain),
                             (part->max - domain.min) / bt_interval_width(domain)};
    }
}

static BtSurface *read_tabulated(BtIgesCursor *cursor, BtIgesSurface *made, GError **error)
{
    g_autoptr(BtCurve) directrix =
        bt_iges_curve(cursor->file, bt_iges_part(cursor), made->turns[BT_U], error);
    if (!directrix || !bt_iges_check(cursor, true, error))
        return NULL;
    normalize_turns(made->turns[BT_U], bt_basis_domain(&directrix->basis));
    return take_over(
        bt_surface_slide(directrix, bt_vec3_sub(bt_iges_point(cursor), bt_curve_start(directrix))), BT_U,
        (BtInterval){0, 1});
}

/* The same shape, which passes each of its `stops` at an even step of its domain. */
static BtCurve *repaced(const BtCurve *curve, const double stops[RULINGS + 1])
{
    g_autoptr(GPtrArray) parts = bt_curves_new();
    for (int k = 0; k < RULINGS; k++) {
        BtInterval between = {bt_basis_snap(&curve->basis, stops[k]),
                              bt_basis_snap(&curve->basis, stops[k + 1])};
        g_autoptr(BtCurve) part =
            between.min < between.max
                ? bt_curve_part(curve, between)
                : bt_curve_new_polyline(
                      (BtVec3[]){bt_curve_point(curve, stops[k]), bt_curve_point(curve, stops[k])}, 2);
        g_ptr_array_add(parts, bt_curve_over(part, (BtInterval){k, k + 1}));
    }
    return bt_curves_chain(parts, false);
}

/* Over [0, 1], with the parameters of its rulings. */
static BtCurve *read_rail(const BtIgesCursor *cursor, BtIgesEntity *entity, bool backwards,
                          double stops[RULINGS + 1], GError **error)
{
    g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(BtIgesTurn));
    g_autoptr(BtCurve) given = NULL;
    if (entity && entity->type == BT_IGES_POINT) {
        BtIgesCursor own = bt_iges_cursor(cursor->file, entity);
        BtAffine map = bt_iges_map(cursor->file, entity, NULL);
        BtVec3 apex = bt_affine_point(&map, bt_iges_point(&own));
        given = bt_curve_new_polyline((BtVec3[]){apex, apex}, 2);
    } else if (!(given = bt_iges_curve(cursor->file, entity, turns, error)) || !entity) {
        return NULL;
    }
    normalize_turns(turns, bt_basis_domain(&given->basis));
    g_autoptr(BtCurve) rail = bt_curve_over(given, (BtInterval){0, 1});
    bool by_length = cursor->entity->form == 0 && entity->type != BT_IGES_ARC &&
                     entity->type != BT_IGES_LINE && entity->type != BT_IGES_POINT;
    g_autoptr(BtSurface) ribbon = by_length ? bt_surface_slide(rail, bt_vec3(0, 0, 0)) : NULL;
    g_autoptr(BtPace) pace = ribbon ? bt_pace_new(ribbon, BT_U) : NULL;
    for (int k = 0; k <= RULINGS; k++) {
        double share = (double)k / RULINGS,
               at = pace ? bt_pace_parameter(pace, share) : bt_iges_warp(turns, share);
        stops[backwards ? RULINGS - k : k] = backwards ? 1 - at : at;
    }
    return (backwards ? bt_curve_reverse : bt_curve_ref)(rail);
}

static BtSurface *read_ruled(BtIgesCursor *cursor, GError **error)
{
    BtIgesEntity *first = bt_iges_part(cursor), *second = bt_iges_part(cursor);
    double stops[2][RULINGS + 1], mismatch = 0;
    g_autoptr(BtCurve) near = read_rail(cursor, first, false, stops[0], error),
                       far = near ? read_rail(cursor, second, bt_iges_integer(cursor) == 1, stops[1], error)
                                  : NULL;
    if (!far || !bt_iges_check(cursor, true, error))
        return NULL;
    for (int k = 0; k <= RULINGS && bt_box_size(near->hull) > 0 && bt_box_size(far->hull) > 0; k++)
        mismatch = fmax(mismatch, fabs(stops[0][k] - stops[1][k]));
    g_autoptr(GPtrArray) rails = bt_curves_new();
    g_ptr_array_add(rails, mismatch > 1e-6 ? repaced(near, stops[0]) : bt_curve_ref(near));
    g_ptr_array_add(rails, mismatch > 1e-6 ? repaced(far, stops[1]) : bt_curve_ref(far));
    if (mismatch > 1e-6)
        bt_intake_repair(cursor->file->intake, cursor->entity->line,
                         _("ruled surface that no spline holds, now exact at its edges and 25 rulings"));
    g_autoptr(GPtrArray) rows = bt_curves_compatible(rails);
    g_autoptr(BtSurface) frame = bt_surface_slide(rows->pdata[0], bt_vec3(0, 0, 0));
    return bt_net_with_rows(frame, BT_U, rows);
}

void bt_iges_surface_clear(BtIgesSurface *surface)
{
    g_clear_pointer(&surface->surface, bt_surface_unref);
    g_clear_pointer(&surface->turns[BT_U], g_array_unref);
    g_clear_pointer(&surface->turns[BT_V], g_array_unref);
}

static bool is_analytic(int type)
{
    return type == BT_IGES_PLANE || (type >= BT_IGES_PLANE_SURFACE && type <= BT_IGES_TORUS && type % 2 == 0);
}

bool bt_iges_is_surface(const BtIgesEntity *entity)
{
    int type = entity->type;
    return is_analytic(type) || type == BT_IGES_POWER_SURFACE || type == BT_IGES_RULED ||
           type == BT_IGES_REVOLVED || type == BT_IGES_TABULATED || type == BT_IGES_SPLINE_SURFACE;
}

static BtSurface *read_net(BtIgesCursor *cursor, GError **error)
{
    g_auto(BtRawSpline) raw = bt_raw_spline_new();
    if (cursor->entity->type == BT_IGES_SPLINE_SURFACE)
        bt_iges_read_spline(cursor, 2, &raw);
    else
        read_power_surface(cursor, &raw);
    return bt_iges_check(cursor, true, error)
               ? bt_raw_spline_surface(&raw, cursor->file->intake, cursor->entity->line, error)
               : NULL;
}

bool bt_iges_surface(const BtIges *file, BtIgesEntity *entity, const GPtrArray *border,
                     BtIgesSurface *surface, GError **error)
{
    if (!entity || !bt_iges_is_surface(entity))
        return entity ? bt_fail(error, _("its surface is an entity %d, which Batten does not read"),
                                entity->type)
                      : bt_fail(error, _("its surface is missing"));
    *surface = (BtIgesSurface){
        NULL,
        {g_array_new(FALSE, FALSE, sizeof(BtIgesTurn)), g_array_new(FALSE, FALSE, sizeof(BtIgesTurn))},
        !is_analytic(entity->type)};
    BtIgesCursor cursor = bt_iges_cursor(file, entity);
    g_autoptr(BtSurface) own = !surface->takes_paths ? bt_iges_analytic(file, entity, border, error)
                               : entity->type == BT_IGES_REVOLVED  ? read_revolved(&cursor, surface, error)
                               : entity->type == BT_IGES_TABULATED ? read_tabulated(&cursor, surface, error)
                               : entity->type == BT_IGES_RULED     ? read_ruled(&cursor, error)
                                                                   : read_net(&cursor, error);
    if (!own)
        return false;
    BtAffine map = bt_iges_map(file, entity, NULL);
    surface->surface = bt_affine_is_identity(&map) ? bt_surface_ref(own) : bt_surface_transform(own, &map);
    return bt_iges_check(&cursor,
                         bt_vec3_length(surface->surface->hull.min) +
                                 bt_vec3_length(surface->surface->hull.max) <
                             4 * BT_MAX_NUMBER,
                         error);
}
