/* The model's own lines as display lists, and which of them have changed. */
#pragma once

#include "tools/selection-notes.h"

/* The background pictures, and the visible objects' curves, edges and isocurves, the selected ones last. Over
 * `shaded` surfaces, the displaced have none: their wires would lie under the relief. */
void bt_depict_wires(const BtEditor *editor, const BtProjection *projection, bool shaded,
                     BtDisplayList *list);

/* The items (int) that may ink a part of a pane, and the same for them alone. */
GArray *bt_depict_items_in(const BtEditor *editor, const BtProjection *projection, BtRect rect);
void bt_depict_wires_of(const BtEditor *editor, const GArray *items, const BtProjection *projection,
                        bool shaded, BtDisplayList *list);

/* The state of the editor that a canvas last showed. All zero is none. */
typedef struct {
    BtScene *scene;
    BtItemNotes *items;
} BtDepicted;

void bt_depicted_clear(BtDepicted *depicted);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtDepicted, bt_depicted_clear)
/* Brings it up to date, and gives a box round the wires that differ. */
BtBox bt_depicted_update(BtDepicted *depicted, const BtEditor *editor, const BtProjection *projection);
