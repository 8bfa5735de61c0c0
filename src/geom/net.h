/* What curves and surfaces share inside geom. A curve is seen as a strip: a surface with one point and degree
 * 0 in v. So each algorithm is written once, for control nets. */
#pragma once

#include "geom/bezier.h"

/* A view that borrows the curve's arrays and is not counted. */
BtSurface bt_curve_as_strip(const BtCurve *curve);
BtCurve *bt_curve_from_strip(const BtSurface *strip);
/* A counted copy. */
BtSurface *bt_strip_new(const BtCurve *curve);

static inline bool bt_net_is_strip(const BtSurface *net)
{
    return net->basis[BT_V].degree == 0;
}

/* The curve whose control points are the row `across` that runs in `direction`. */
BtCurve *bt_net_row(const BtSurface *net, BtDirection direction, int across);
/* `net` with other rows, which share one basis. */
BtSurface *bt_net_with_rows(const BtSurface *net, BtDirection direction, const GPtrArray *rows);
/* An empty array that owns its curves. */
GPtrArray *bt_curves_new(void);

static inline BtBox bt_curves_hull(const GPtrArray *curves)
{
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < curves->len; i++)
        hull = bt_box_union(hull, ((const BtCurve *)curves->pdata[i])->hull);
    return hull;
}

static inline BtDirection bt_direction_other(BtDirection direction)
{
    return direction == BT_U ? BT_V : BT_U;
}

/* The point that belongs to a basis function: those past the end of a periodic net start it again. */
static inline int bt_basis_point_of(const BtBasis *basis, int function)
{
    return function < basis->count ? function : function % basis->count;
}

/* The index of the point of function `along` in `direction` and function `across` in the other. */
static inline int bt_net_index(const BtBasis basis[2], BtDirection direction, int along, int across)
{
    int i = direction == BT_U ? along : across, j = direction == BT_U ? across : along;
    return bt_basis_point_of(&basis[BT_U], i) * basis[BT_V].count + bt_basis_point_of(&basis[BT_V], j);
}

/* The index of point (i, j) of those that a span depends on. */
static inline int bt_net_span_index(const BtSurface *net, const int span[2], int i, int j)
{
    return bt_net_index(net->basis, BT_U, span[BT_U] - net->basis[BT_U].degree + i,
                        span[BT_V] - net->basis[BT_V].degree + j);
}

static inline double bt_net_weight(const BtSurface *net, int index)
{
    return net->weights ? net->weights[index] : 1;
}

/* A weighted point, measured from a nearby origin so that no digits go on the model's position. */
static inline BtVec4 bt_net_offset(const BtSurface *net, int index, BtVec3 origin)
{
    return bt_vec4_weigh(bt_vec3_sub(net->points[index], origin), bt_net_weight(net, index));
}

static inline int bt_index_of_largest(const double *values, int n)
{
    int largest = 0;
    for (int i = 1; i < n; i++)
        if (values[i] > values[largest])
            largest = i;
    return largest;
}

/* How far rounding may have put a control point from where it was meant to be. */
double bt_net_noise(const BtSurface *net);

/* A weighted average of the `n` points from `first` on in `direction`, in the row `across`. Points that
 * coincide give exactly that point. */
BtVec3 bt_net_blend(const BtSurface *net, BtDirection direction, int first, int across, const double *shares,
                    int n, double *weight);

/* `n` control points, from function `first` on, of the curve on which the parameter `fixed` equals `at`. */
void bt_net_section(const BtSurface *net, BtDirection fixed, double at, int first, int n, BtVec3 *points,
                    double *weights);

/* Bytes for a copy of the arrays of `net`, whose knots may be NULL. */
size_t bt_net_storage_size(const BtSurface *net);
/* Copies the arrays into `storage`, makes `net` refer to the copies and sets its hull. */
void bt_net_store(BtSurface *net, double *storage);

typedef struct {
    int index[2];
    BtBox hull; /* of the points that it depends on */
} BtSpan;

/* The box of the points that the spans from `first` to `last` depend on. */
BtBox bt_net_hull_of_spans(const BtSurface *net, const int first[2], const int last[2]);
/* The spans that are not empty, row by row. Free it with g_free(). */
BtSpan *bt_net_spans(const BtSurface *net, int *n_spans);
