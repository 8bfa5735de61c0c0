/* Shapes that are all the points at one distance from something: spheres, and the tubes that show curves. */
#pragma once

#include "trace/search.h"

/* A tube is a chain of capsules. This one runs from points[1] to points[2], and its neighbours go on to
 * points[0] and points[3], which at the curve's ends repeat the nearer point. */
struct BtTubeSegment {
    BtVec3 points[4];
};

/* The radius, for `curve`, that segments and their boxes are made for: at least `radius` and less than twice
 * that. It changes in steps, so most edits of a scene leave its other tubes' trees as they are. */
double bt_tube_reach(const BtCurve *curve, double radius);

/* Free `segments`, which the tree links to, with g_free(). */
BtTree bt_tube_build(const BtCurve *curve, double reach, BtTubeSegment **segments);

void bt_search_tube_segment(BtSearch *search, const BtTubeSegment *segment, double radius);

/* Searches the current body, which is a sphere. */
void bt_search_sphere(BtSearch *search);
