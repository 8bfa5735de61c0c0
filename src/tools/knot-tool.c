#include "tools/knot-tool.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/tool.h"

typedef struct {
    BtTool tool;
    BtKnotStrip *strip; /* NULL while listeners first hear of the tool */
} KnotTool;

static BtKnotStrip *strip_of(const BtTool *tool)
{
    return ((const KnotTool *)tool)->strip;
}

static void clear(G_GNUC_UNUSED BtTool *tool)
{
}

static BtEditor *give_way(BtTool *tool)
{
    BtEditor *editor = tool->editor;
    bt_editor_use_tool(editor, &bt_select_tool);
    return editor;
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    bt_editor_press(give_way(tool), pointer);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    if (!tool->busy)
        bt_editor_motion(give_way(tool), pointer);
}

static void finish(BtTool *tool)
{
    bt_knot_strip_release(strip_of(tool));
}

static void step_back(BtTool *tool)
{
    bt_knot_strip_cancel(strip_of(tool));
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key != BT_KEY_ESCAPE)
        return false;
    if (tool->busy)
        step_back(tool);
    else if (!isnan(strip_of(tool)->chosen.at))
        bt_knot_strip_blur(strip_of(tool));
    else
        return bt_editor_key(give_way(tool), key);
    return true;
}

static void mark(const BtShape *shape, BtKnotPlace place, BtDisplayList *list)
{
    if (isnan(place.at))
        return;
    BtVec3 point;
    if (shape->kind == BT_SHAPE_CURVE) {
        point = bt_curve_point(shape->curve, place.at);
    } else {
        g_autoptr(BtCurve) line = bt_surface_isocurve(shape->surface, place.direction, place.at);
        bt_display_list_add_curve(list, BT_STYLE_HOVERED, line);
        point = bt_curve_point(line, bt_interval_at(bt_basis_domain(&line->basis), 0.5));
    }
    g_autofree char *text =
        g_strdup_printf("%c = %s", "uv"[place.direction], bt_number_rounded(place.at, 6).text);
    bt_display_list_add_marker(list, BT_STYLE_SNAP, point);
    bt_display_list_add_label(list, BT_STYLE_SNAP, point, text);
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    const BtKnotStrip *strip = strip_of(tool);
    const BtResult *result = strip ? bt_knot_strip_result(strip, tool->editor->scene) : NULL;
    if (result)
        mark(&result->shapes[0],
             tool->busy || isnan(strip->hovered.at) ? bt_knot_strip_current(strip) : strip->hovered, list);
}

static const char *hint(const BtTool *tool)
{
    if (tool->busy)
        return _("Release to place the knot · It merges with a neighbour that it reaches · Esc cancels");
    if (!strip_of(tool) || isnan(strip_of(tool)->chosen.at))
        return _("Drag a knot to move it, with Shift all its copies · Double-click to insert one");
    return _("Drag the knot or type its value · Delete removes it · Arrows choose, with Shift they move");
}

static const BtToolClass knot_tool = {
    .name = "select", /* whose button stays down meanwhile */
    .passing = true,
    .size = sizeof(KnotTool),
    .clear = clear,
    .press = press,
    .motion = motion,
    .key_press = key_press,
    .finish = finish,
    .step_back = step_back,
    .draw = draw,
    .hint = hint,
};

bool bt_knot_tool_take_up(BtKnotStrip *strip)
{
    BtEditor *editor = strip->editor;
    if (editor->tool->class == &bt_select_tool && !editor->tool->busy) {
        bt_editor_use_tool(editor, &knot_tool);
        ((KnotTool *)editor->tool)->strip = strip;
    }
    return editor->tool->class == &knot_tool;
}

void bt_knot_tool_put_down(BtKnotStrip *strip)
{
    if (strip->editor->tool->class == &knot_tool)
        give_way(strip->editor->tool);
}
