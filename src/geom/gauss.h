/* Gauss and Legendre's rule of four points, for a function that is smooth on the interval. */
#pragma once

#include "geom/basis.h"

typedef struct {
    double places[4], weights[4];
} BtGaussRule;

static inline BtGaussRule bt_gauss_rule(BtInterval interval)
{
    static const double nodes[] = {0.33998104358485626, 0.86113631159405258};
    static const double weights[] = {0.65214515486254614, 0.34785484513745386};
    BtGaussRule rule;
    for (int i = 0; i < 4; i++) {
        rule.places[i] = bt_interval_at(interval, (1 + (i % 2 ? 1 : -1) * nodes[i / 2]) / 2);
        rule.weights[i] = weights[i / 2] * bt_interval_width(interval) / 2;
    }
    return rule;
}
