/* The untrimmed offset of a curve, and which parts of it keep their distance. Private to this layer. */
#pragma once

#include "geom/locator.h"
#include "geom/offset.h"

/* A smooth stretch of the curve to stay beside, or an arc round an outer corner. */
typedef struct {
    BtCurve *curve; /* NULL for an inner corner, where the offsets of the two sides cross */
    double turn;    /* of an arc, in radians; else 0 */
} BtLeg;

typedef struct {
    int leg;
    double at;
    BtVec3 point;
    double shortfall; /* how much too near to the curve it is */
    bool folded;      /* the offset runs backwards here */
    bool kept;
} BtPost;

typedef struct {
    BtOffset offset; /* its distance is to the left */
    bool closed;
    double noise;
    BtLocator *locator;
    GArray *legs, *posts;
} BtTrack;

/* A part of a leg that is kept, with the posts from `first` to `last` on it. */
typedef struct {
    int leg, first, last;
    BtInterval part;
    BtVec3 start, end;
} BtStretch;

BtTrack bt_track_lay(const BtCurve *curve, BtOffset offset);
void bt_track_clear(BtTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtTrack, bt_track_clear)

BtVec3 bt_track_point(const BtTrack *track, int leg, double at);
/* BtStretches in order. */
GArray *bt_track_stretches(const BtTrack *track);
/* Keeps also what merely passes near another part of the curve, so that only loops are cut away. */
void bt_track_allow_crossings(BtTrack *track);
