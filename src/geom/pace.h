/* How far along a surface each parameter of one direction lies, by the mean length of a few isocurves. */
#pragma once

#include "geom/surface.h"

typedef struct BtPace BtPace;

BtPace *bt_pace_new(const BtSurface *surface, BtDirection direction);
void bt_pace_free(BtPace *pace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtPace, bt_pace_free)

/* The isocurves (BtCurve) that it goes by. */
const GPtrArray *bt_pace_curves(const BtPace *pace);

/* The part of the whole length, from 0 to 1, that lies before `at`; and the inverse. */
double bt_pace_share(const BtPace *pace, double at);
double bt_pace_parameter(const BtPace *pace, double share);
/* Quickly and roughly, the parameter of `to` that lies as far along as `at` does in `from`. */
double bt_pace_match(const BtPace *from, const BtPace *to, double at);
