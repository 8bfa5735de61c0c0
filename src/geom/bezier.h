/* The Bézier pieces of a spline, one per knot span, in homogeneous coordinates on [0, 1]. */
#pragma once

#include "geom/surface.h"

typedef struct {
    int degree;
    BtVec4 points[BT_MAX_DEGREE + 1];
} BtBezier;

static inline BtVec3 bt_bezier_end(const BtBezier *bezier, bool last)
{
    return bt_vec4_project(bezier->points[last ? bezier->degree : 0]);
}

static inline BtBox bt_bezier_hull(const BtBezier *bezier)
{
    BtBox hull = bt_box_empty();
    for (int i = 0; i <= bezier->degree; i++)
        hull = bt_box_add(hull, bt_vec4_project(bezier->points[i]));
    return hull;
}

typedef struct {
    int degree[2];
    BtInterval domain[2]; /* the part of the surface's domain that it covers */
    BtVec4 points[];      /* point (i, j) is points[i * (degree[BT_V] + 1) + j] */
} BtPatch;

static inline int bt_patch_n_points(const BtPatch *patch)
{
    return (patch->degree[BT_U] + 1) * (patch->degree[BT_V] + 1);
}

static inline size_t bt_patch_size(const BtPatch *patch)
{
    return sizeof *patch + bt_patch_n_points(patch) * sizeof(BtVec4);
}

/* How far apart in `points` the neighbours along `direction` are. */
static inline int bt_patch_stride(const BtPatch *patch, BtDirection direction)
{
    return direction == BT_U ? patch->degree[BT_V] + 1 : 1;
}

void bt_curve_span_bezier(const BtCurve *curve, int span, BtBezier *bezier);
BtVec3 bt_bezier_point(const BtBezier *bezier, double t);
/* Either output may be `bezier` itself. */
void bt_bezier_split(const BtBezier *bezier, double t, BtBezier *before, BtBezier *after);

/* A patch is one block: free it with g_free(). */
BtPatch *bt_surface_span_patch(const BtSurface *surface, int u_span, int v_span);
/* The same, moved by −`origin`: with a nearby origin, no digits are spent on the model's position. */
BtPatch *bt_surface_span_patch_from(const BtSurface *surface, const int span[2], BtVec3 origin);
BtPatch *bt_patch_copy(const BtPatch *patch);
/* The outputs have the degrees of `patch`, and either may be `patch` itself. */
void bt_patch_split(const BtPatch *patch, BtDirection direction, double t, BtPatch *before, BtPatch *after);
BtBox bt_patch_hull(const BtPatch *patch);
/* The point and first derivatives at (s, t) in [0, 1]². */
BtVec3 bt_patch_evaluate(const BtPatch *patch, double s, double t, BtVec3 *ds, BtVec3 *dt);

/* Which patches of `after` differ from those of `before`, so that caches can keep the rest. Entry
 * a * n_v_spans + b is for the a-th span in u and the b-th in v, as bt_basis_spans() lists them.
 * NULL if the bases differ. Free it with g_free(). */
bool *bt_surface_changed_spans(const BtSurface *before, const BtSurface *after);
