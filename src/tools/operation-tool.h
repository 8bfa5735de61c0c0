/* Running an operation from a menu: it previews while its arguments, the tool's options, are adjusted. */
#pragma once

#include "tools/tool.h"

/* Runs `operation` on the selection: at once if there is nothing to adjust, else as the current tool, with
 * starting values that suit `view`. If it cannot run, tells the user what to select. */
void bt_editor_start_operation(BtEditor *editor, const BtOperation *operation, const BtProjection *view);

/* The operation being adjusted, or NULL if the tool is another kind. */
const BtOperation *bt_tool_operation(const BtTool *tool);
/* Why it fails with these arguments, or else its remark, or NULL. */
const char *bt_tool_operation_note(const BtTool *tool, bool *failed);

/* Whether a form asks for this argument; the selection gives the others. */
bool bt_operation_asks_for(const BtParam *param);
/* The same for the tool's own form, which also leaves out what means nothing for its objects. */
bool bt_tool_asks_for(const BtTool *tool, const BtParam *param);
