/* Where the selection is and how large, along the world's axes or its own. */
#pragma once

#include "tools/selection.h"

typedef struct {
    BtAffine axes; /* the rotation from the boxes' coordinates to the world's */
    BtBox box;     /* tight; empty if nothing with a place is selected */
    BtBox reach;   /* of the control points too */
    bool is_free;  /* some of it shows, and none of it is locked */
} BtExtent;

/* The own axes of several objects are the first one's. */
BtExtent bt_selection_extent(const BtSelection *selection, const BtScene *scene, bool own_axes);

static inline BtVec3 bt_extent_size(const BtExtent *extent)
{
    return bt_box_is_empty(extent->box) ? bt_vec3(0, 0, 0) : bt_vec3_sub(extent->box.max, extent->box.min);
}

/* In the world, the corner from which the size is measured, and the middle. */
BtVec3 bt_extent_corner(const BtExtent *extent);
BtVec3 bt_extent_center(const BtExtent *extent);
