/* Curves and lines as they fall on the screen: flattened to a fraction of a pixel at any zoom, and clipped in
 * doubles, because cairo loses lines that reach far outside its surface. */
#pragma once

#include "raster/clip.h"
#include "view/display-list.h"
#include "view/wedge.h"

/* The most knot spans that share a segment. */
#define BT_SPANS_PER_RUN 32

typedef struct {
    BtVec2 from, to;
    double depth; /* near its middle */
} BtSegment;

typedef struct {
    const BtProjection *projection;
    BtRect clip;
    BtRect focus; /* within `clip`: segments that miss it may be left out, and the rest do not depend on it */
    GArray *segments; /* BtSegment; where a line goes on, `from` is the last `to` within rounding */
} BtScreenPath;

BtScreenPath bt_screen_path(const BtProjection *projection, BtRect clip);
void bt_screen_path_clear(BtScreenPath *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtScreenPath, bt_screen_path_clear)

/* `mark` is a curve or a polyline of `list`. */
void bt_screen_path_add_mark(BtScreenPath *path, const BtDisplayList *list, const BtMark *mark);
/* The part of a curve whose knot spans start with the control points `from` up to but not including `to`. */
void bt_screen_path_add_spans(BtScreenPath *path, const BtCurve *curve, int from, int to);
void bt_screen_path_add_line(BtScreenPath *path, BtVec3 from, BtVec3 to);

/* A weighted world point as a weighted screen point. A rational Bézier piece whose control points
 * are mapped so is its own exact picture. The weight is not positive behind a perspective camera. */
BtVec4 bt_screen_point(const BtProjection *projection, BtVec4 point);
/* The depth of a screen point that is in front of the camera. */
double bt_screen_depth(const BtProjection *projection, BtVec4 point);

static inline BtVec2 bt_screen_pixel(BtVec4 point)
{
    return (BtVec2){point.x / point.w, point.y / point.w};
}

/* False only if nothing in the hull of the screen points, or in the box, can show within `rect`. */
bool bt_screen_points_may_show(const BtVec4 *points, int count, BtRect rect);
bool bt_screen_box_may_show(const BtProjection *projection, BtBox box, BtRect rect);

double bt_segment_distance(BtVec2 from, BtVec2 to, BtVec2 point);
/* Of `count` control points, which may run on round a periodic curve. */
BtBox bt_curve_part_hull(const BtCurve *curve, int first, int count);
