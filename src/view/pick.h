/* What of one object lies under a pixel. */
#pragma once

#include "raster/clip.h"
#include "view/finder.h"
#include "view/wires.h"

/* How near the pointer must be, in logical pixels. */
#define BT_POINT_REACH 9.0
#define BT_LINE_REACH 5.0

typedef struct {
    const BtProjection *projection;
    BtVec2 pixel;
    double farthest;  /* anything deeper is hidden; INFINITY where nothing hides */
    BtFinder *finder; /* may be NULL */
} BtPickQuery;

typedef struct {
    int point;       /* the handle's index, or −1 */
    double distance; /* in pixels; INFINITY for a miss */
    double depth;
} BtPick;

static inline BtPick bt_pick_miss(void)
{
    return (BtPick){-1, INFINITY, INFINITY};
}

/* Nearer to the pointer or, where the two look the same, nearer to the viewer. */
bool bt_pick_is_better(BtPick a, BtPick b);

/* Of handles that look as near as the nearest, the one in front. */
BtPick bt_pick_handle_within(const BtPickQuery *query, const BtResult *result, double reach);
/* How near a handle must be to have a chance against `best`. */
double bt_pick_reach_to_beat(BtPick best);
BtPick bt_pick_wire(const BtPickQuery *query, const BtResult *result, BtWireCache *wires);
/* The depth of the nearest surface under the pixel, or `query->farthest` if none is nearer. */
double bt_pick_surface(const BtPickQuery *query, const BtResult *result);
/* The same for unbounded planes. */
double bt_pick_plane(const BtPickQuery *query, const BtResult *result);

/* Appends to `points`, an array of int, the handles that show within `rect`. */
void bt_pick_handles_in(const BtProjection *projection, BtRect rect, const BtResult *result, GArray *points);

/* The point of a plane, given by a point and a unit normal, that shows at `pixel`; false if none does. */
bool bt_pick_on_plane(const BtProjection *projection, BtVec2 pixel, BtVec3 origin, BtVec3 normal,
                      BtVec3 *hit);
