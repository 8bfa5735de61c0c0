/* The tools of the tool bar. */
#include "tools/tool.h"

const BtToolClass *const *bt_tools(void)
{
    static const BtToolClass *const tools[] = {&bt_select_tool, &bt_bezier_tool, &bt_bspline_tool, NULL};
    return tools;
}

const BtToolClass *bt_tool_find(const char *name)
{
    const BtToolClass *const *class = bt_tools();
    while (*class && !g_str_equal((*class)->name, name))
        class ++;
    return *class;
}
