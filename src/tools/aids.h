/* The user's settings for snapping and soft selection, and the snap last made. */
#pragma once

#include "geom/vec.h"

/* Plain data. */
typedef struct {
    double falloff; /* the reach of soft selection in model units; 0 when it is off */
} BtAids;

BtAids bt_aids_default(void);
