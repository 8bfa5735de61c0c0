/* The inspector's section for the current tool's options, or the arguments of the operation being adjusted.
 */
#pragma once

#include "app/panel.h"

#define BT_TYPE_TOOL_OPTIONS (bt_tool_options_get_type())
G_DECLARE_FINAL_TYPE(BtToolOptions, bt_tool_options, BT, TOOL_OPTIONS, BtPanel)
