/* A B-spline basis: the degree and knots of a curve, or of one direction of a surface. */
#pragma once

#include "geom/vec.h"

#define BT_MAX_DEGREE 32

/* A periodic basis has count + degree functions, of which the last `degree` reuse the first points. */
typedef struct {
    int degree;
    int count; /* control points stored */
    bool periodic;
    const double *knots; /* bt_basis_n_knots() of them. Constructors take NULL for the default knots. */
} BtBasis;

typedef struct {
    double min, max;
} BtInterval;

static inline int bt_basis_n_functions(const BtBasis *basis)
{
    return basis->count + (basis->periodic ? basis->degree : 0);
}

static inline int bt_basis_n_knots(const BtBasis *basis)
{
    return bt_basis_n_functions(basis) + basis->degree + 1;
}

static inline BtInterval bt_basis_domain(const BtBasis *basis)
{
    return (BtInterval){basis->knots[basis->degree], basis->knots[bt_basis_n_functions(basis)]};
}

static inline double bt_interval_width(BtInterval interval)
{
    return interval.max - interval.min;
}

static inline BtInterval bt_interval_union(BtInterval a, BtInterval b)
{
    return (BtInterval){fmin(a.min, b.min), fmax(a.max, b.max)};
}

static inline BtInterval bt_interval_add(BtInterval interval, double value)
{
    return bt_interval_union(interval, (BtInterval){value, value});
}

static inline double bt_interval_at(BtInterval interval, double fraction)
{
    return interval.min * (1 - fraction) + interval.max * fraction;
}

/* Checks the degree, the count and, unless they are NULL, the `n_knots` knots. */
bool bt_basis_check(const BtBasis *basis, int n_knots, GError **error);

/* Writes the default knots: clamped and uniform on [0, 1], or (k − degree)/count if periodic. */
void bt_basis_default_knots(const BtBasis *basis, double *knots);
bool bt_basis_has_default_knots(const BtBasis *basis);
bool bt_basis_equal(const BtBasis *a, const BtBasis *b);

/* A span is named by the index of its first knot; it depends on functions span − degree … span.
 * This lists the spans of the domain that are not empty, in order. Free it with g_free(). */
int *bt_basis_spans(const BtBasis *basis, int *n_spans);

static inline BtInterval bt_basis_span_interval(const BtBasis *basis, int span)
{
    return (BtInterval){basis->knots[span], basis->knots[span + 1]};
}

/* `t` clamped to the domain, or wrapped into it if the basis is periodic. */
double bt_basis_confine(const BtBasis *basis, double t);

/* The non-empty span that holds `t`; the domain's end belongs to the last. */
int bt_basis_find_span(const BtBasis *basis, double t);

/* The degree + 1 functions of `span` at `t` and their derivatives up to `order`:
 * derivative k of function span − degree + i is values[k * (degree + 1) + i]. */
void bt_basis_evaluate(const BtBasis *basis, int span, double t, int order, double *values);
