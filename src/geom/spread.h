/* Sharing out the spans of a fit over [0, 1]. Private to this layer. */
#pragma once

#include "geom/knots.h"

/* `fences` are the BtBreaks that never move: the ends and the corners. A run lies between two. `needs` says
 * for each span of `breaks`, which hold the fences, how many spans it deserves. The new breaks make `n_spans`
 * in all; or with 0 as many as each run needs, and for a single run `fewest` at least. */
GArray *bt_breaks_spread(const GArray *fences, const GArray *breaks, const double *needs, int n_spans,
                         int fewest);
/* Every run is cut evenly, into a number of spans that suits its width. */
GArray *bt_breaks_spread_evenly(const GArray *fences, int n_spans);

/* How many spans it takes to bring the error of one down to `aim`, as far as that can be foreseen. */
static inline double bt_span_need(double error, double aim, int degree)
{
    return fmin(fmax(pow(error / aim, 1.0 / (degree + 1)), 0.4), 6);
}
