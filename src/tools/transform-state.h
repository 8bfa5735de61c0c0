/* What the transform handles, keys and panel share. */
#pragma once

#include "geom/affine.h"

/* Plain data; all zero is the state for a document just opened. */
typedef struct {
    bool has_pivot; /* the user has moved it; cleared whenever the selection changes */
} BtTransformState;
