/* The curves and the box of what is kept of a surface. Each array owns its BtCurves. */
#pragma once

#include "geom/face.h"
#include "geom/trim-tree.h"

/* The kept parts of the isocurve, in order. `tree` is the face's, and may be NULL. */
GPtrArray *bt_kept_isocurves(const BtSurface *surface, const BtTrimTree *tree, BtDirection fixed, double at);

/* The kept isocurves along which the surface has a sharp fold, its seams among them. */
GPtrArray *bt_face_creases(const BtFace *face);
/* Tight, as bt_surface_bounds() is. */
BtBox bt_face_bounds(const BtFace *face);
