/* The ends of open curves, from which a drawing can go on. */
#pragma once

#include "tools/editor.h"

typedef struct {
    char *id; /* NULL for none; free it with g_free() */
    bool is_first;
    BtVec3 at, other_end;
    int n_points;
} BtCurveEnd;

typedef bool (*BtCurveFilter)(const BtObject *object, const BtCurve *curve);

/* The nearest within reach, of the visible, unlocked curves that pass `filter`. */
BtCurveEnd bt_curve_end_find(const BtEditor *editor, const BtPointer *pointer, BtCurveFilter filter);
/* A filter: whether cubic pieces can be joined to either end. */
bool bt_curve_takes_cubics(const BtObject *object, const BtCurve *curve);
