/* The user's settings for snapping, soft selection and seams, and the snap last made. */
#pragma once

#include "model/param.h"

/* Where two are at one place, the earlier names it. */
typedef enum {
    BT_SNAP_ENDS,
    BT_SNAP_CENTERS,
    BT_SNAP_POINTS, /* of curves and of selected surfaces */
    BT_SNAP_NETS,   /* the points of every surface */
    BT_SNAP_INTERSECTIONS,
    BT_SNAP_MIDPOINTS,
    BT_SNAP_CURVES,
    BT_SNAP_AXES,
    BT_SNAP_ANGLES,
    BT_SNAP_GRID,
    BT_N_SNAP_KINDS,
} BtSnapKind;

typedef struct {
    const char *name; /* translated; NULL while nothing is snapped to */
    BtVec3 at;
    bool has_guide, has_angle;
    BtVec3 guide; /* the place that it is lined up with */
    double degrees;
} BtSnapMark;

/* Plain data. */
typedef struct {
    bool snapping;
    bool snaps[BT_N_SNAP_KINDS];
    double angle_step; /* degrees */
    BtSnapMark mark;
    double falloff;      /* the reach of soft selection in model units; 0 when it is off */
    double last_falloff; /* what it comes back on with */
    bool keeps_smooth;   /* seams that are kept closed */
    bool shows_outside;
    bool shows_lights; /* even while none is selected */
} BtAids;

BtAids bt_aids_default(void);

static inline bool bt_aids_snap_to(const BtAids *aids, BtSnapKind kind)
{
    return aids->snapping && aids->snaps[kind];
}

/* Such as "Snap: grid, points", translated. */
char *bt_aids_describe(const BtAids *aids);
