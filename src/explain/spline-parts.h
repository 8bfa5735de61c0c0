/* The parts of the splines lesson. Private to this layer. */
#pragma once

#include "explain/lessons.h"
#include "geom/net.h"

/* One specimen at the chosen parameters. */
typedef struct {
    BtLesson *lesson;
    const BtExplain *explain;
    const BtSpecimen *specimen;
    bool is_first; /* it gets the notes */
    bool is_curve;
    BtSurface net; /* a curve is a strip */
    int n_directions;
    double at[2];
    int spans[2];
    BtCurve *lines[2]; /* through the point, along each direction */
    BtVec3 point;
    double size;
} BtStudy;

static inline bool bt_study_shows(const BtStudy *study, BtExplainKey key)
{
    return bt_explain_get(study->explain, key);
}

/* Whether it is one Bézier piece along this direction. */
static inline bool bt_study_is_bezier(const BtStudy *study, BtDirection direction)
{
    const BtBasis *basis = &study->net.basis[direction];
    return basis->count == basis->degree + 1 && !basis->periodic &&
           basis->knots[1] == basis->knots[basis->degree] &&
           basis->knots[basis->count] == basis->knots[basis->count + basis->degree - 1];
}

void bt_study_add_construction(const BtStudy *study);
/* The part that the selected points move. */
void bt_study_add_influence(const BtStudy *study);
/* The tangents, the normal and the osculating circles. */
void bt_study_add_bending(const BtStudy *study);
