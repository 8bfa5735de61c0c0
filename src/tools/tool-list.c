/* The tools of the tool bar. */
#include "tools/tool.h"

const BtToolClass *const *bt_tools(void)
{
    static const BtToolClass *const tools[] = {
        &bt_select_tool,
        &bt_pen_tool,
        &bt_bezier_tool,
        &bt_bspline_tool,
        &bt_through_tool,
        &bt_freehand_tool,
        &bt_line_tool,
        &bt_rectangle_tool,
        &bt_circle_tool,
        &bt_ellipse_tool,
        &bt_arc_tool,
        &bt_polygon_tool,
        NULL,
    };
    return tools;
}

const BtToolClass *bt_tool_find(const char *name)
{
    const BtToolClass *const *class = bt_tools();
    while (*class && !g_str_equal((*class)->name, name))
        class ++;
    return *class;
}
