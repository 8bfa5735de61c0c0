/* The form of a construction or primitive: it previews while its inputs are picked, its handles dragged and
 * its fields, the tool's options, typed. */
#pragma once

#include "tools/tool.h"

/* Whether this tool is the one that runs the operation. */
bool bt_operation_constructs(const BtOperation *operation);
/* The inputs come from the selection, and the starting values suit them and `view`. */
void bt_editor_start_construction(BtEditor *editor, const BtOperation *operation, const BtProjection *view);
/* The next picks go to this input: of the open form, or else of the selected construction, whose form opens.
 */
void bt_editor_pick_input(BtEditor *editor, const char *name);

/* Picks or drops a whole object, as from the list. False unless the current tool is taking inputs. */
bool bt_editor_offer_input(BtEditor *editor, const char *id);
bool bt_tool_takes_inputs(const BtTool *tool);
bool bt_tool_has_picked(const BtTool *tool, const char *id);
/* The parameter that the next pick is meant for, or NULL. */
const BtParam *bt_tool_next_input(const BtTool *tool);

/* For operation-tool.h, which speaks for both kinds of form. NULL if the tool is another kind. */
const BtOperation *bt_construction_tool_operation(const BtTool *tool);
const char *bt_construction_tool_note(const BtTool *tool, bool *failed);
