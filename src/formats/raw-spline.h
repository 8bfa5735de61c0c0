/* A spline as another program's file gives it, which may need mending. Private to this layer. */
#pragma once

#include "formats/intake.h"

/* A curve uses only what is along u. */
typedef struct {
    int degree[2], count[2];
    GArray *knots[2];    /* double */
    GArray *points;      /* BtVec3, with u changing fastest */
    GArray *weights;     /* double; empty if all are 1 */
    BtInterval range[2]; /* to keep; all of the domain if it is empty */
} BtRawSpline;

BtRawSpline bt_raw_spline_new(void);
void bt_raw_spline_clear(BtRawSpline *raw);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtRawSpline, bt_raw_spline_clear)

/* One that repeats its first points to close smoothly becomes periodic. Repairs are reported at `line`. */
BtCurve *bt_raw_spline_curve(BtRawSpline *raw, BtIntake *intake, int line, GError **error);
BtSurface *bt_raw_spline_surface(BtRawSpline *raw, BtIntake *intake, int line, GError **error);
/* Sets the knots of joined Bézier pieces that meet at these parameters. The degree must be set. */
void bt_raw_spline_set_pieces(BtRawSpline *raw, BtDirection direction, const double *breaks, int count);
