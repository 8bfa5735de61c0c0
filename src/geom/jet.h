/* A net's derivatives at one place, and how far two such places are from joining smoothly. */
#pragma once

#include "geom/surface.h"

/* A strip has none along v, and its `normal` is zero. */
typedef struct {
    BtVec3 point, du, dv, duu, duv, dvv, normal;
    bool is_strip;
    bool is_regular; /* it has a tangent, or a tangent plane, that rounding does not swamp */
} BtJet;

BtJet bt_jet(const BtSurface *net, double u, double v);
/* The second fundamental form: the normal curvature along `way`, times its length squared. */
double bt_jet_bend(const BtJet *jet, BtVec3 way);
/* Of the line along u: toward the osculating circle's centre, and as long as the curvature. */
BtVec3 bt_jet_curvature(const BtJet *jet);

typedef struct {
    double gap;
    double angle;     /* in degrees */
    double curvature; /* the greatest difference in any direction, as a part of the greater curvature or of
                         1/size */
} BtMismatch;

/* Below these, a seam counts as G1 and as G2. */
#define BT_G1_DEGREES 0.01
#define BT_G2_SHARE 0.01

/* `opposed` says that their normals, or two strips' tangents, should point opposite ways. Where either is not
 * regular there is only a gap. */
BtMismatch bt_jets_compare(const BtJet *a, const BtJet *b, bool opposed, double size);

static inline BtMismatch bt_mismatch_worst(BtMismatch a, BtMismatch b)
{
    return (BtMismatch){fmax(a.gap, b.gap), fmax(a.angle, b.angle), fmax(a.curvature, b.curvature)};
}

/* The highest continuity, 0 to 2, at which it stays within the limits; −1 if the gap is too wide. */
static inline int bt_mismatch_grade(BtMismatch mismatch, BtMismatch limits)
{
    return !(mismatch.gap <= limits.gap)               ? -1
           : !(mismatch.angle <= limits.angle)         ? 0
           : !(mismatch.curvature <= limits.curvature) ? 1
                                                       : 2;
}
