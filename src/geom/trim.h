/* Trimming loops in a surface's (u, v), held as (x, y). What lies inside an odd number of them is kept.
 * Immutable and atomically counted. Wherever a trim may be NULL, the whole domain is kept. */
#pragma once

#include "geom/curve.h"

/* Each curve starts where the one before it ends. */
typedef struct {
    int n_curves;
    const BtCurve *const *curves;
} BtLoop;

typedef struct {
    int n_loops;
    const BtLoop *loops;
} BtTrim;

/* `loops` holds a GPtrArray of BtCurve for each loop. The curves are shared. */
BtTrim *bt_trim_new(const GPtrArray *loops);
/* NULL stays NULL. */
BtTrim *bt_trim_ref(const BtTrim *trim);
void bt_trim_unref(BtTrim *trim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtTrim, bt_trim_unref)

/* An empty array that owns its loops, for bt_trim_new(). */
GPtrArray *bt_loops_new(void);

/* Either may be NULL. */
bool bt_trim_equal(const BtTrim *a, const BtTrim *b);
/* Of the box round the loops' control points. */
double bt_trim_size(const BtTrim *trim);
/* Checks that each loop closes, to a millionth of the size of them all. Messages call the loops `name`. */
bool bt_trim_check(const BtTrim *trim, const char *name, GError **error);

/* The loops under a map of the parameter plane. NULL stays NULL. */
BtTrim *bt_trim_transform(const BtTrim *trim, const BtAffine *map);
/* Exact, to rounding. */
bool bt_trim_keeps(const BtTrim *trim, double u, double v);
