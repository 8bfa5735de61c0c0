/* Powers and angles in every lane. */
#pragma once

#include "trace/wide/reals.h"

/* For bases in (0, 1] and results above 2⁻¹⁰⁰. In floats it is good to about 3·10⁻⁶ of the result. */
BT_INLINE BtReals bt_reals_pow(BtReals base, BtReals exponent)
{
#if BT_WIDTH == 2
    return (BtReals){pow(base[0], exponent[0]), pow(base[1], exponent[1])};
#else
    /* The base is 2ⁿ·m, with m between √½ and √2, where the series of ln m = 2·atanh s is quick. */
    BtWholes n = ((BtWholes)base - (BtWholes)bt_reals(G_SQRT2 / 2)) >> 23;
    BtReals m = (BtReals)((BtWholes)base - n * (1 << 23)), s = (m - 1) / (m + 1), ss = s * s;
    BtReals log = s * (float)(2 / G_LN2) * (1 + ss * (1.0f / 3 + ss * (1.0f / 5 + ss * (1.0f / 7))));
    BtReals power = bt_reals_max(exponent * (__builtin_convertvector(n, BtReals) + log), bt_reals(-100));

    BtWholes whole = __builtin_convertvector(power - 0.5f, BtWholes);
    BtReals x = (power - __builtin_convertvector(whole, BtReals)) * (float)G_LN2;
    BtReals rest = 1 + x * (1 + x * (1.0f / 2 + x * (1.0f / 6 + x * (1.0f / 24 + x * (1.0f / 120)))));
    return rest * (BtReals)((whole + 127) << 23);
#endif
}

/* Once round the unit circle from (−1, 0) as `turn` runs from 0 to 1, to about 10⁻⁶. */
BT_INLINE void bt_reals_circle(BtReals turn, BtReals *x, BtReals *y)
{
    BtReals half = (turn - 0.5f) * (BtReal)G_PI, h = half * half;
    BtReals sine =
        half * (1 - h * (1.0f / 6 -
                         h * (1.0f / 120 - h * (1.0f / 5040 - h * (1.0f / 362880 - h * (1.0f / 39916800))))));
    BtReals cosine =
        1 - h * (1.0f / 2 - h * (1.0f / 24 - h * (1.0f / 720 - h * (1.0f / 40320 - h * (1.0f / 3628800)))));
    *x = cosine * cosine - sine * sine;
    *y = 2 * sine * cosine;
}

BT_INLINE BtReals bt_reals_smoothstep(double from, double to, BtReals x)
{
    BtReals t = bt_reals_clamp((x - (BtReal)from) * (BtReal)(1 / (to - from)), bt_reals(0), bt_reals(1));
    return t * t * (3 - 2 * t);
}
