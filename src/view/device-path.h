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
/* False if the point falls outside the window. */
bool bt_lens_place(const BtLens *lens, BtVec3 point, BtVec2 *place);

/* These append BtStep to `steps`, starting with a move, or nothing if nothing shows. */
void bt_path_add_curve(GArray *steps, const BtLens *lens, const BtCurve *curve);
void bt_path_add_polyline(GArray *steps, const BtLens *lens, const BtVec3 *points, int count);
