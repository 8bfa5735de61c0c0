/* Curves as lines and cubic Béziers in a device's coordinates, clipped in doubles. A piece that is a cubic
 * there stays exactly that, clipped or not; any other is matched to BT_PATH_TOLERANCE. */
#pragma once

#include "geom/curve.h"
#include "shade/projection.h"
#include "view/sheet.h"

#define BT_PATH_TOLERANCE 0.005

typedef enum {
    BT_STEP_MOVE,
    BT_STEP_LINE,
    BT_STEP_CUBIC,
    BT_STEP_CLOSE,
} BtStepKind;

typedef struct {
    BtStepKind kind;
    BtVec2 handles[2]; /* of a cubic */
    BtVec2 to;
} BtStep;

/* Takes the world through a sheet's view and mapping. */
typedef struct {
    BtProjection projection; /* to the window's plane, in model units */
    BtVec2 scale, shift;     /* and from there to the device */
    BtRect clip;
} BtLens;

BtLens bt_lens_new(const BtSheet *sheet);
/* That of a pane, which lets a little more through than shows. */
BtLens bt_lens_of_pane(const BtProjection *projection);
/* A weighted world point as a weighted device point, whose weight is not positive behind a perspective
 * camera. */
BtVec4 bt_lens_map(const BtLens *lens, BtVec4 weighted);
/* The least length in the world that shows as one unit of the device, at this point. */
double bt_lens_unit(const BtLens *lens, BtVec3 point);
bool bt_lens_may_show(const BtLens *lens, BtBox box);
/* False if the point falls outside the window. */
bool bt_lens_place(const BtLens *lens, BtVec3 point, BtVec2 *place);

/* These append BtStep to `steps`, starting with a move, or nothing if nothing shows. */
void bt_path_add_curve(GArray *steps, const BtLens *lens, const BtCurve *curve);
void bt_path_add_polyline(GArray *steps, const BtLens *lens, const BtVec3 *points, int count);

/* These give a polygon of BtVec2 that encloses what the window holds of a closed curve, or of a polygon in
 * the world. */
GArray *bt_lens_outline(const BtLens *lens, const BtCurve *curve);
GArray *bt_lens_polygon(const BtLens *lens, const BtVec3 *points, int count);
/* Parameters (double) from the curve's start to its end, whose points are at most `spacing` apart within the
 * window. */
GArray *bt_lens_samples(const BtLens *lens, const BtCurve *curve, double spacing);
