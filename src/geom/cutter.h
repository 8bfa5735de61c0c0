/* What divides space in two, to trim surfaces with: a plane, or curves drawn out along a direction. In the
 * cutter's own coordinates nothing depends on z. */
#pragma once

#include "geom/trim-tree.h"

/* A smooth stretch of the outline, as a graph over its chord. Beyond its ends it runs straight on. */
typedef struct {
    BtVec2 origin, axis;
    BtInterval range; /* along the axis: from 0 to the chord's length, or unbounded */
    BtBezier graph;   /* of degree 0 if it is straight */
} BtBlade;

double bt_blade_along(const BtBlade *blade, BtVec3 point);
/* Zero on the blade and positive on its left. */
double bt_blade_height(const BtBlade *blade, BtVec3 point);

typedef struct {
    BtVec3 origin;
    BtAffine turn; /* to its own coordinates, from the world's less `origin` */
    double size;   /* of what it cuts */
    GArray *blades;
    BtTrimTree *inside; /* NULL for a plane, whose inside is where y is negative */
    bool keeps_inside;
} BtCutter;

/* Each serves for what lies in `box`. A plane's inside is behind it. */
BtCutter *bt_cutter_new_plane(BtVec3 origin, BtVec3 normal, BtBox box);
/* Inside lies what an odd number of outlines hold. One that stays open runs straight on at both ends, and
 * holds what is on its left as seen from where `along` points. Ends meet within `tolerance`. */
BtCutter *bt_cutter_new_curves(const GPtrArray *curves, BtVec3 along, BtBox box, double tolerance,
                               GError **error);
void bt_cutter_free(BtCutter *cutter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtCutter, bt_cutter_free)

/* `point` is in its own coordinates. What lies in a plane, to within `noise`, is kept. */
bool bt_cutter_keeps(const BtCutter *cutter, BtVec3 point, double noise);
