/* Reading and building knot vectors. */
#pragma once

#include "geom/basis.h"

/* A distinct knot of the domain. The ends of a basis that is not periodic count as often as the degree. */
typedef struct {
    double at;
    int times;
} BtBreak;

/* A basis that owns its knots. */
typedef BtBasis BtNewBasis;
void bt_new_basis_clear(BtNewBasis *basis);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtNewBasis, bt_new_basis_clear)

/* BtBreaks from the domain's start to its end, both included. */
GArray *bt_basis_breaks(const BtBasis *basis);
/* Clamped unless it is periodic. The `times` of the last break are ignored. */
BtNewBasis bt_basis_from_breaks(int degree, bool periodic, const GArray *breaks);

static inline BtBreak *bt_break(const GArray *breaks, int index)
{
    return &g_array_index(breaks, BtBreak, index);
}

static inline void bt_breaks_add(GArray *breaks, double at, int times)
{
    g_array_append_vals(breaks, &(BtBreak){at, times}, 1);
}

/* Fills in the knots outside the domain of a periodic basis from those within. */
void bt_knots_wrap(double *knots, int degree, int count);

/* The knot of the domain that is nearest to `at`. */
double bt_basis_nearest_knot(const BtBasis *basis, double at);
/* The knot within rounding of `at`, or else `at`. */
double bt_basis_snap(const BtBasis *basis, double at);
/* Snaps `at` and checks that it lies in the domain. */
bool bt_basis_place(const BtBasis *basis, double *at, GError **error);
/* The index of the first knot that equals `at` to six digits of the domain, or −1 with `error` set. That of a
 * periodic basis is one of the `count` from index `degree` on. */
int bt_basis_find_knot(const BtBasis *basis, double at, GError **error);

/* Greville's abscissa: the parameter that a control point belongs to. It may lie outside the domain. */
double bt_basis_point_parameter(const BtBasis *basis, int point);
/* Whether the spline passes through this control point, whatever the others are. */
bool bt_basis_pins_point(const BtBasis *basis, int point);
bool bt_basis_is_clamped(const BtBasis *basis);

/* Gives one copy of the knot `at` the value `to`. The copies at a clamped end go together. */
bool bt_basis_move_knot(const BtBasis *basis, double at, double to, BtNewBasis *moved, GError **error);
/* The same spacing over another domain. */
BtNewBasis bt_basis_over(const BtBasis *basis, BtInterval domain);
