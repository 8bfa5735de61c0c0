/* What the selection means for each item of the scene on show. It is worked out once, because every motion of
 * the pointer and every frame asks. */
#pragma once

#include "tools/editor.h"
#include "view/sieve.h"

typedef struct {
    bool is_selected;
    bool is_covered; /* itself, or through a group */
    bool is_source;
} BtItemNotes;

/* Of very many selected points, those that a pane shows. */
typedef struct {
    BtProjection projection;
    BtDisplayList *markers; /* NULL until the pane is first drawn */
} BtSievedPoints;

struct BtSelectionNotes {
    BtSelection *sources; /* see bt_selection_sources() */
    BtItemNotes *items;
    GArray *covered;     /* the visible items (int) that are */
    GArray *clouds;      /* the visible objects of points, which show whatever is selected */
    unsigned node_kinds; /* see bt_selection_node_kinds() */
    BtSievedPoints sieved[BT_N_PANES];
};

/* They last until the scene or the selection changes. */
const BtSelectionNotes *bt_editor_notes(const BtEditor *editor);
void bt_selection_notes_clear(BtSelectionNotes *notes);
