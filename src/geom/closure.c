#include "geom/closure.h"

#include "geom/chain.h"
#include "geom/coarsen.h"
#include "geom/corners.h"
#include "geom/distance.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

static BtCurve *closing_piece(const BtCurve *curve, bool smooth)
{
    BtVec3 from = bt_curve_end(curve), to = bt_curve_start(curve), arriving, leaving;
    if (!smooth)
        return bt_curve_new_polyline((BtVec3[]){from, to}, 2);
    bt_curve_directions(curve, bt_basis_domain(&curve->basis).min, &arriving, &leaving);
    /* These handles give a good likeness of a circular arc where one would fit. */
    BtVec3 chord = bt_vec3_sub(to, from);
    double bend = (bt_angle_between(arriving, chord) + bt_angle_between(chord, leaving)) / 2;
    double reach = bt_vec3_length(chord) / fmax(1.5 * (1 + cos(bend)), 1);
    const BtVec3 points[] = {from, bt_vec3_add_scaled(from, arriving, reach),
                             bt_vec3_add_scaled(to, leaving, -reach), to};
    return bt_curve_new(&(BtBasis){3, 4}, points, NULL);
}

BtCurve *bt_curve_close(const BtCurve *curve, bool smooth)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    double span = bt_interval_width(bt_basis_domain(&curve->basis)) / (breaks->len - 1);
    g_autoptr(BtCurve) piece = closing_piece(curve, smooth);
    g_autoptr(GPtrArray) pieces = bt_curves_new();
    g_ptr_array_add(pieces, bt_curve_ref(curve));
    g_ptr_array_add(pieces, bt_curve_over(piece, (BtInterval){0, span}));
    return bt_curves_chain(pieces, true);
}

BtCurve *bt_curve_open(const BtCurve *curve, GError **error)
{
    const BtBasis *basis = &curve->basis;
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    if (basis->periodic && (int)breaks->len == basis->count + 1)
        return bt_curve_new(&(BtBasis){MIN(basis->degree, basis->count - 1), basis->count}, curve->points,
                            curve->weights);
    if (breaks->len > 2)
        return bt_curve_part(curve,
                             (BtInterval){bt_break(breaks, 0)->at, bt_break(breaks, breaks->len - 2)->at});
    g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                _("it is a single piece, so nothing would be left; split it"));
    return NULL;
}

/* Multiplying a Bézier piece's weights by a geometric series changes its pace but not its shape. */
static BtCurve *with_equal_end_weights(const BtCurve *clamped)
{
    int count = clamped->basis.count, degree = clamped->basis.degree;
    if (!clamped->weights || fabs(clamped->weights[count - 1] / clamped->weights[0] - 1) < 1e-13)
        return bt_curve_ref(clamped);
    g_autoptr(GArray) breaks = bt_basis_breaks(&clamped->basis);
    bt_break(breaks, breaks->len - 2)->times = degree;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(degree, false, breaks);
    g_autoptr(BtCurve) cut = bt_curve_rebase(clamped, &basis);
    g_autofree double *weights = g_memdup2(cut->weights, basis.count * sizeof *weights);
    double ratio = weights[0] / weights[basis.count - 1];
    for (int i = 1; i <= degree; i++)
        weights[basis.count - 1 - degree + i] *= pow(ratio, (double)i / degree);
    return bt_curve_new(&basis, cut->points, weights);
}

BtCurve *bt_curve_loop(const BtCurve *curve)
{
    g_autoptr(BtCurve) clamped = bt_curve_clamp(curve);
    g_autoptr(BtCurve) even = with_equal_end_weights(clamped);
    g_autoptr(GArray) breaks = bt_basis_breaks(&even->basis);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(even->basis.degree, true, breaks);
    return bt_curve_new(&basis, even->points, even->weights);
}

/* Halves its spans until a loop of few points has enough left when its seam has lost its copies. */
static BtSurface *with_points_to_spare(const BtSurface *loop, BtDirection direction)
{
    const BtBasis *old = &loop->basis[direction];
    if (old->degree == 1 || old->count - (old->degree - 1) > 3)
        return bt_surface_ref(loop);
    g_autoptr(GArray) breaks = bt_basis_breaks(old);
    for (guint k = breaks->len - 1; k > 0; k--) {
        BtBreak middle = {(bt_break(breaks, k - 1)->at + bt_break(breaks, k)->at) / 2, 1};
        g_array_insert_val(breaks, k, middle);
    }
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree, true, breaks);
    g_autoptr(BtSurface) finer = bt_surface_rebase(loop, direction, &basis);
    return with_points_to_spare(finer, direction);
}

static BtSurface *with_one_seam_knot_less(const BtSurface *eased, BtDirection direction,
                                          const BtSurface *loop)
{
    const BtBasis *basis = &eased->basis[direction];
    g_autofree bool *dropped = g_new0(bool, bt_basis_n_knots(basis));
    dropped[bt_basis_find_knot(basis, bt_basis_domain(&loop->basis[direction]).min, NULL)] = true;
    g_autoptr(GPtrArray) rows = bt_curves_new();
    for (int across = 0; across < loop->basis[bt_direction_other(direction)].count; across++) {
        g_autoptr(BtCurve) row = bt_net_row(eased, direction, across);
        g_autoptr(BtCurve) target = bt_net_row(loop, direction, across);
        g_ptr_array_add(rows, bt_curve_drop_knots(row, dropped, target));
    }
    return bt_net_with_rows(eased, direction, rows);
}

/* Takes copies of the seam's knot out: down to one at a corner, else for as long as the shape stays. */
static BtSurface *ease_loop(const BtSurface *loop, BtDirection direction, bool is_corner)
{
    BtSurface *eased = is_corner ? with_points_to_spare(loop, direction) : bt_surface_ref(loop);
    for (int times = loop->basis[direction].degree; times > 1 && eased->basis[direction].count > 3; times--) {
        g_autoptr(BtSurface) next = with_one_seam_knot_less(eased, direction, loop);
        if (!is_corner && bt_net_distance(loop, next) > 16 * bt_net_noise(loop))
            break;
        bt_surface_unref(eased);
        eased = g_steal_pointer(&next);
    }
    return eased;
}

static BtCurve *ease_seam(const BtCurve *curve)
{
    g_autoptr(BtCurve) loop = bt_curve_loop(curve);
    g_autoptr(BtSurface) strip = bt_strip_new(loop);
    bool is_corner = bt_curve_turn(loop, bt_basis_domain(&loop->basis).min) > BT_SMOOTH_ANGLE;
    g_autoptr(BtSurface) eased = ease_loop(strip, BT_U, is_corner);
    return bt_curve_from_strip(eased);
}

BtCurve *bt_curve_make_periodic(const BtCurve *curve, GError **error)
{
    const BtBasis *basis = &curve->basis;
    if (basis->periodic)
        return bt_curve_ref(curve);
    bool closed = bt_curve_is_closed(curve);
    if (basis->count - closed < 3) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("a closed curve needs at least 3 different points"));
        return NULL;
    }
    if (closed)
        return ease_seam(curve);
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    if ((int)breaks->len == basis->count - basis->degree + 1)
        return bt_curve_new(&(BtBasis){basis->degree, basis->count, true}, curve->points, curve->weights);
    g_autoptr(BtCurve) bridged = bt_curve_close(curve, true);
    return ease_seam(bridged);
}

bool bt_surface_is_closed(const BtSurface *surface, BtDirection direction)
{
    BtInterval domain = bt_basis_domain(&surface->basis[direction]);
    g_autoptr(BtCurve) first = bt_surface_isocurve(surface, direction, domain.min);
    g_autoptr(BtCurve) last = bt_surface_isocurve(surface, direction, domain.max);
    BtSurface a = bt_curve_as_strip(first), b = bt_curve_as_strip(last);
    for (int i = 0; i < first->basis.count; i++) {
        double ratio =
            bt_net_weight(&a, i) * bt_net_weight(&b, 0) / (bt_net_weight(&b, i) * bt_net_weight(&a, 0));
        if (bt_vec3_distance(a.points[i], b.points[i]) > 100 * bt_net_noise(surface) ||
            fabs(ratio - 1) > 1e-10)
            return false;
    }
    return true;
}

bool bt_surface_is_loop(const BtSurface *surface, BtDirection direction)
{
    if (surface->basis[direction].periodic || !bt_surface_is_closed(surface, direction))
        return surface->basis[direction].periodic;
    BtDirection across = bt_direction_other(direction);
    const BtBasis *seam = &surface->basis[across];
    for (int i = 0; i < seam->count; i++) {
        g_autoptr(BtCurve) ring = bt_surface_isocurve(surface, across, bt_basis_point_parameter(seam, i));
        if (bt_box_size(ring->hull) > 1e-6 * bt_box_size(surface->hull) &&
            bt_curve_turn(ring, bt_basis_domain(&ring->basis).min) > BT_SMOOTH_ANGLE)
            return false;
    }
    return true;
}

/* The first `count` points of each row, under another basis. */
static BtSurface *with_basis(const BtSurface *surface, BtDirection direction, const BtBasis *basis)
{
    g_autoptr(GPtrArray) rows = bt_curves_new();
    for (int across = 0; across < surface->basis[bt_direction_other(direction)].count; across++) {
        g_autoptr(BtCurve) row = bt_net_row(surface, direction, across);
        g_ptr_array_add(rows, bt_curve_new(basis, row->points, row->weights));
    }
    return bt_net_with_rows(surface, direction, rows);
}

BtSurface *bt_surface_make_periodic(const BtSurface *surface, BtDirection direction, GError **error)
{
    const BtBasis *old = &surface->basis[direction];
    if (old->periodic)
        return bt_surface_ref(surface);
    bool closed = bt_surface_is_closed(surface, direction);
    if (old->count - closed < 3) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("a closed surface needs at least 3 different rows of points; add some first"));
        return NULL;
    }
    if (!closed)
        return with_basis(surface, direction, &(BtBasis){old->degree, old->count, true});

    g_autoptr(BtSurface) clamped = bt_surface_part(surface, direction, bt_basis_domain(old));
    g_autoptr(GArray) breaks = bt_basis_breaks(old);
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree, true, breaks);
    g_autoptr(BtSurface) loop = with_basis(clamped, direction, &basis);
    return ease_loop(loop, direction, !bt_surface_is_loop(surface, direction));
}
