/* The tool that selects every nth row or column, and shows which while its options are adjusted. */
#pragma once

#include "tools/tool.h"

extern const BtToolClass bt_every_nth_tool;

/* On the selected objects. It starts from a selected line or point, and keeps within a selected band. */
void bt_editor_start_every_nth(BtEditor *editor);
