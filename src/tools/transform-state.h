/* What the transform handles, keys and panel share. Only the editor and tools/transforming.h change it. */
#pragma once

#include "tools/extent.h"
#include "tools/op-call.h"

typedef enum {
    BT_PIVOT_CENTER, /* the middle of the selection's box */
    BT_PIVOT_KEPT,   /* where the last transform left it, so that turning back undoes a turn */
    BT_PIVOT_PLACED, /* by the user */
    BT_PIVOT_CARRIED /* placed, and since moved along with the selection */
} BtPivotKind;

/* All zero is the state for a document just opened. */
typedef struct {
    bool own_axes;
    BtPivotKind pivot_kind;
    BtVec3 pivot;
    struct {
        const char *label; /* marked with N_(); NULL while there is nothing to repeat */
        BtAffine map;
        BtVec3 pivot;
        bool is_relative; /* to the pivot, so that another selection gets it about its own */
        bool same_selection;
    } last;
    /* Measured when first asked for; by whether the axes are the selection's own. */
    bool has_extent[2];
    BtExtent extents[2];
} BtTransformState;

/* These keep the state true. The editor calls the last of them before it records a call's result. */
void bt_transform_state_selected(BtTransformState *state);
void bt_transform_state_undone(BtTransformState *state);
void bt_transform_state_edited(BtTransformState *state, const BtOpCall *call, const BtSelection *selection,
                               const BtScene *before);

const BtExtent *bt_transform_state_extent(BtTransformState *state, const BtSelection *selection,
                                          const BtScene *scene, bool own_axes);
BtVec3 bt_transform_state_pivot(BtTransformState *state, const BtSelection *selection, const BtScene *scene);

static inline bool bt_transform_state_has_placed_pivot(const BtTransformState *state)
{
    return state->pivot_kind >= BT_PIVOT_PLACED;
}
