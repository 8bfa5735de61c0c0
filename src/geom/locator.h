/* Answers many questions about what is nearest on one curve, each in logarithmic time. */
#pragma once

#include "geom/closest.h"

typedef struct BtLocator BtLocator;

BtLocator *bt_locator_new(const BtCurve *curve);
void bt_locator_free(BtLocator *locator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtLocator, bt_locator_free)

/* The nearest point, or the first one found that is no farther than `enough`. */
BtClosest bt_locator_find(const BtLocator *locator, BtVec3 to, double enough);
