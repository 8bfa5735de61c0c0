/* Selecting by the rows and columns of a net. Each command tells the user if there is nothing to start from.
 */
#pragma once

#include "tools/drag.h"

/* Whole lines through the selected points: rows, on which u is `fixed`, or columns. */
void bt_editor_select_lines(BtEditor *editor, BtDirection fixed);
void bt_editor_grow_selection(BtEditor *editor);
void bt_editor_shrink_selection(BtEditor *editor);
/* The other points of the objects being edited, or else the other objects. */
void bt_editor_invert_selection(BtEditor *editor);
/* Of the selected objects. */
void bt_editor_select_every_point(BtEditor *editor);

/* Whether a selected object has points; if none has, tells the user what to do. */
bool bt_editor_require_points(BtEditor *editor);
/* NULL unless one plain surface, or some of its points, is all that is selected. */
const BtSurface *bt_editor_only_surface(const BtEditor *editor);
/* Whether some of the selected points are a surface's. */
bool bt_editor_edits_net(const BtEditor *editor);

/* Selects the line of a net under the second press of a double click, whose first was `click`. Shift adds and
 * Ctrl removes. False if it is no such thing. */
bool bt_editor_double_click_net(BtEditor *editor, const BtDrag *click, const BtPointer *pointer);
