/* The parts of curves that show near a pixel, cut so short that each is as good as straight. They start the
 * search for an exact place on the curves themselves. */
#pragma once

#include "shade/projection.h"

typedef struct {
    const BtCurve *curve; /* borrowed */
    int span;
    BtInterval t;
    BtVec2 from, to;
    double distance; /* from the pixel */
} BtChord;

/* Appends to an array of BtChord those within `reach` pixels. */
void bt_chords_near(const BtProjection *projection, BtVec2 pixel, double reach, const BtCurve *curve,
                    GArray *chords);
/* The same for the knot spans that start with the control points `from` up to but not including `to`. */
void bt_chords_near_part(const BtProjection *projection, BtVec2 pixel, double reach, const BtCurve *curve,
                         int from, int to, GArray *chords);
/* Nearest first. */
void bt_chords_sort(GArray *chords);

/* The parameter at which the curve, about this chord, shows nearest to the pixel. */
double bt_chord_nearest(const BtProjection *projection, const BtChord *chord, BtVec2 pixel);
/* The parameters at which the pictures of two curves cross, if they do at these chords. */
bool bt_chords_cross(const BtProjection *projection, const BtChord *a, const BtChord *b, double t[2]);
