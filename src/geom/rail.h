/* Frames along a curve that turn no more than they must, by Wang's double reflection. */
#pragma once

#include "geom/curve.h"

typedef struct {
    BtVec3 point;
    BtVec3 tangent, normal; /* of unit length, and at right angles */
    double length;          /* along the curve from its start */
} BtRailFrame;

/* A smooth stretch between corners or ends. */
typedef struct {
    BtRailFrame ends[2];
    BtVec3 mitres[2]; /* the normals of the planes that halve the corners at its start and end; else zero */
} BtRailLeg;

typedef struct {
    BtCurve *curve; /* the same shape over [0, 1], without spans in which it stands still */
    bool closed;
    double length;
    double gap;    /* in radians: what the last frame of a closed rail must turn to meet the first */
    GArray *posts; /* private */
    GArray *legs;
} BtRail;

/* Fails if the curve has no length or doubles back. Clear the rail in either case. */
bool bt_rail_init(BtRail *rail, const BtCurve *curve, GError **error);
void bt_rail_clear(BtRail *rail);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtRail, bt_rail_clear)

/* At a corner, the frame that leaves it. */
BtRailFrame bt_rail_frame(const BtRail *rail, double t, const BtRailLeg **leg);
