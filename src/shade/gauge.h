/* Zebra stripes and colour maps. data/shaders/gauge.glsl holds the same formulas. */
#pragma once

#include "model/scene.h"
#include "model/views.h"
#include "shade/projection.h"

/* In sRGB: behind the model, and for what has no quality to show, as a plane. */
#define BT_GAUGE_BACKGROUND 0.86
#define BT_GAUGE_BLANK 0.74

/* `display` with its gauge set. A range that the settings leave open is a round number that suits the scene.
 */
BtDisplay bt_display_gauged(BtDisplay display, const BtSettings *analysis, const BtScene *scene);

/* What the stripes run round, or else the pull. */
BtVec3 bt_gauge_axis(const BtDisplay *display, const BtProjection *projection);

/* A colour map's value at a place of a surface. The mean curvature is negative where its outside is convex.
 */
double bt_gauge_value(const BtDisplay *display, const BtShape *shape, BtVec2 at);

/* In sRGB, for a value as a part of the range: blue through white to red, and darker past its ends. */
BtVec3 bt_gauge_ramp(double share);
/* In linear light. `share` is of a curvature; `outside` and `view`, toward the eye, are of unit length. */
BtVec3 bt_gauge_color(const BtDisplay *display, const BtProjection *projection, BtVec3 outside, BtVec3 view,
                      double share);

/* A number with its unit. */
char *bt_gauge_text(BtChannel channel, double value, BtUnits units);
