/* IGES entities as splines. Each comes with its own matrix applied. */
#pragma once

#include "formats/iges/file.h"
#include "formats/raw-spline.h"

/* A stretch of a spline's domain where IGES counts evenly in an angle, as one rational piece does not.
 * Elsewhere, and at the ends of such stretches, the two agree. */
typedef struct {
    BtInterval part;
    double angle; /* in radians */
} BtIgesTurn;

/* The spline's parameter for that of IGES. `turns` holds BtIgesTurn, in order. */
double bt_iges_warp(const GArray *turns, double at);
/* One for each span of an arc through this many radians. */
void bt_iges_add_turns(GArray *turns, const BtBasis *basis, double angle);

bool bt_iges_is_curve(const BtIgesEntity *entity);
/* It has the domain that IGES gives it. Appends to `turns` unless that is NULL. `entity` may be NULL, which
 * is an error. */
BtCurve *bt_iges_curve(const BtIges *file, BtIgesEntity *entity, GArray *turns, GError **error);
/* Appends the curve, or each member of a composite one, under `map`, which may be NULL. */
bool bt_iges_add_curves(const BtIges *file, BtIgesEntity *entity, const BtAffine *map, GPtrArray *curves,
                        GError **error);
/* The parameters of a rational B-spline curve or surface. */
void bt_iges_read_spline(BtIgesCursor *cursor, int n_directions, BtRawSpline *raw);
/* The Bézier points of a + b·s + c·s² + d·s³ from 0 to `width`, in place. They lie `stride` apart. */
void bt_iges_power_to_bezier(BtVec3 *terms, int stride, double width);

typedef struct {
    BtSurface *surface;
    GArray *turns[2];
    bool takes_paths; /* its parameters are those of IGES, but for the turns */
    bool overlaps;    /* itself, so that a point has several places */
} BtIgesSurface;

void bt_iges_surface_clear(BtIgesSurface *surface);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtIgesSurface, bt_iges_surface_clear)
bool bt_iges_is_surface(const BtIgesEntity *entity);
/* One that has no bounds of its own is made large enough for the curves of `border`. Clear `surface` whatever
 * happens. */
bool bt_iges_surface(const BtIges *file, BtIgesEntity *entity, const GPtrArray *border,
                     BtIgesSurface *surface, GError **error);
/* A plane, cylinder, cone, sphere or torus. */
BtSurface *bt_iges_analytic(const BtIges *file, BtIgesEntity *entity, const GPtrArray *border,
                            GError **error);

/* A surface, or a trimmed or bounded one, or a solid's face. Clear `face` whatever happens. */
bool bt_iges_face(const BtIges *file, BtIgesEntity *entity, BtShape *face, GError **error);
