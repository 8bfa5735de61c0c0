/* A trim from paths that may end on the sides of the domain. */
#pragma once

#include "geom/imprint.h"

/* What is known of which side of the paths is kept. */
typedef struct {
    bool only_holes;            /* the domain's own sides bound the rest */
    bool oriented;              /* it is surely their left, seen from the side of ∂S/∂u × ∂S/∂v */
    const BtTrim *const *rough; /* if not NULL, it points to a trim that keeps nearly the same */
    bool has_witness;
    BtVec3 witness; /* a place that is kept */
} BtClues;

/* NULL if all is kept, and one with no loops if nothing is. */
BtTrim *bt_chart_enclose(const BtChart *chart, const GPtrArray *paths, BtClues clues);
