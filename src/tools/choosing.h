/* What clicks on the model select. */
#pragma once

#include "tools/hit.h"

typedef enum {
    BT_CHOOSE_ONLY,
    BT_CHOOSE_DEEPER, /* the same, but a selected group gives way to its member */
    BT_CHOOSE_ADD,
    BT_CHOOSE_REMOVE,
} BtChoosing;

/* The hit is in the committed scene. */
bool bt_hit_is_selected(const BtEditor *editor, BtHit hit);
void bt_editor_choose_hit(BtEditor *editor, BtHit hit, BtChoosing how);
/* What Esc leaves: the objects of the selected points, the group round the selected members, or nothing. */
void bt_editor_select_outward(BtEditor *editor);
