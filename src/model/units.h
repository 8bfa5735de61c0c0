/* Converting lengths between the units that a document may have. */
#pragma once

#include "model/document.h"

/* What a length in `from` is multiplied by to be in `to`. */
static inline double bt_units_ratio(BtUnits from, BtUnits to)
{
    static const double millimetres[] = {
        [BT_UNITS_MM] = 1,    [BT_UNITS_CM] = 10,    [BT_UNITS_M] = 1000,
        [BT_UNITS_IN] = 25.4, [BT_UNITS_FT] = 304.8,
    };
    return millimetres[from] / millimetres[to];
}
