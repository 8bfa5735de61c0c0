#include "tools/tool.h"

#include "view/pick.h"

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

BtTool *bt_tool_new(const BtToolClass *class, BtEditor *editor)
{
    BtTool *tool = g_malloc0(class->size);
    tool->class = class;
    tool->editor = editor;
    tool->options = class->options ? bt_record_new(class->options) : NULL;
    if (class->init)
        class->init(tool);
    return tool;
}

void bt_tool_free(BtTool *tool)
{
    tool->class->clear(tool);
    g_clear_pointer(&tool->options, bt_record_unref);
    g_free(tool);
}

void bt_editor_finish_tool(BtEditor *editor)
{
    if (editor->tool->busy)
        editor->tool->class->finish(editor->tool);
}

void bt_editor_use_tool(BtEditor *editor, const BtToolClass *class)
{
    bt_editor_finish_tool(editor);
    bt_tool_free(editor->tool);
    editor->tool = bt_tool_new(class, editor);
    bt_editor_end_preview(editor);
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

void bt_editor_set_tool_option(BtEditor *editor, const char *name, const BtValue *value)
{
    BtTool *tool = editor->tool;
    g_autoptr(BtRecord) old = tool->options;
    tool->options = bt_record_copy(old);
    bt_record_take(tool->options, name, value ? bt_value_ref(value) : NULL);
    if (tool->class->options_changed)
        tool->class->options_changed(tool);
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

void bt_editor_press(BtEditor *editor, const BtPointer *pointer)
{
    if (editor->tool->class->press)
        editor->tool->class->press(editor->tool, pointer);
}

void bt_editor_motion(BtEditor *editor, const BtPointer *pointer)
{
    if (editor->tool->class->motion)
        editor->tool->class->motion(editor->tool, pointer);
}

void bt_editor_release(BtEditor *editor, const BtPointer *pointer)
{
    if (editor->tool->class->release)
        editor->tool->class->release(editor->tool, pointer);
}

void bt_editor_leave(BtEditor *editor)
{
    if (editor->tool->class->leave)
        editor->tool->class->leave(editor->tool);
}

bool bt_editor_key(BtEditor *editor, BtKey key)
{
    return editor->tool->class->key_press(editor->tool, key);
}

static double round_to_power(double x, double exponent)
{
    /* Dividing by a whole power gives the double nearest the decimal; multiplying by its inverse does not. */
    double power = pow(10, fabs(exponent));
    return (exponent < 0 ? round(x * power) / power : round(x / power) * power) + 0.0;
}

BtVec3 bt_round_to_pixel(BtVec3 point, double pixel)
{
    double exponent = floor(log10(pixel));
    return bt_vec3(round_to_power(point.x, exponent), round_to_power(point.y, exponent),
                   round_to_power(point.z, exponent));
}

bool bt_pointer_place(const BtPointer *pointer, BtVec3 *place)
{
    const BtProjection *projection = &pointer->projection;
    BtVec3 ahead = projection->ahead;
    /* The ground serves until it is seen too flat to draw on. */
    int normal = fabs(ahead.x) > fabs(ahead.y) ? 0 : 1;
    if (fabs(ahead.z) > 0.2)
        normal = 2;
    if (!bt_pick_on_plane(projection, pointer->pixel, bt_vec3(0, 0, 0), bt_vec3_axis(normal), place))
        return false;
    *place = bt_round_to_pixel(*place, bt_projection_pixel_size(projection, bt_projection_depth(projection, *place)));
    return true;
}
