#include "geom/root.h"

#define MOST_STEPS 60

/* False position, with Anderson and Björck's cure for an end that sticks. */
double bt_root(BtRootFunction *function, gconstpointer data, BtInterval range, const double values[2],
               double precision)
{
    double old = range.min, at = range.max, old_value = values[0], value = values[1];
    if (old_value == 0)
        return old;
    for (int step = 0; step < MOST_STEPS && value != 0 && fabs(at - old) > precision; step++) {
        double next = at + (old - at) * value / (value - old_value);
        if (step > 2 && fabs(next - at) <= precision / 16)
            return next;
        double next_value = function(data, next);
        if ((next_value > 0) != (value > 0)) {
            old = at;
            old_value = value;
        } else {
            double shrink = 1 - next_value / value;
            old_value *= shrink > 0.1 ? shrink : 0.5;
        }
        at = next;
        value = next_value;
    }
    return at;
}
