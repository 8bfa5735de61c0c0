/* The Bernstein polynomials of one degree, and their slopes, at one parameter. Unlike powers of the
 * parameter, they stay accurate at every degree. */
#pragma once

#include "geom/basis.h"

/* Inlined, so that loops over a known degree unroll. */
#define BT_UNROLLED static inline __attribute__((always_inline))

typedef struct {
    double value[BT_MAX_DEGREE + 1], slope[BT_MAX_DEGREE + 1];
} BtBernstein;

BT_UNROLLED void bt_bernstein_evaluate(BtBernstein *basis, int degree, double t)
{
    basis->value[0] = 1;
    basis->slope[0] = 0;
#pragma GCC unroll 3
    for (int n = 1; n <= degree; n++) {
        double before = 0;
#pragma GCC unroll 4
        for (int i = 0; i <= n; i++) {
            double here = i < n ? basis->value[i] : 0;
            if (n == degree)
                basis->slope[i] = n * (before - here);
            basis->value[i] = i == 0 ? (1 - t) * here : t * before + (1 - t) * here;
            before = here;
        }
    }
}
