/* Offering Make Editable to a user who reaches for the net or knots of a construction or primitive. */
#pragma once

#include "tools/editor.h"

/* Whether it has shapes that `bake` would give control points. */
bool bt_result_can_be_baked(const BtResult *result);

/* False, with no offer, unless such a surface is selected. `then` names the operation that the user wants
 * afterwards, or is NULL. */
bool bt_editor_offer_baking(BtEditor *editor, const char *then);
/* The same, if the call is one on nets and knots that cannot be made as things stand. */
bool bt_editor_offer_baking_for(BtEditor *editor, const BtOpCall *call);
/* Makes the selected objects editable, and leaves what they have become selected. */
bool bt_editor_bake(BtEditor *editor);
