#include "tools/line-transforms.h"

#include <glib/gi18n-lib.h>

#include "tools/backlog.h"
#include "tools/commands.h"
#include "tools/point-pair.h"
#include "tools/transform-tool.h"
#include "tools/transforming.h"

typedef struct {
    BtTool tool;
    BtPointPair pair;
    BtPointer pointer;
} LineTool;

static const BtToolClass mirror_tool;

static void init(BtTool *tool)
{
    tool->cursor = BT_CURSOR_CROSS;
}

static void clear(G_GNUC_UNUSED BtTool *tool)
{
}

static BtVec3 direction_of(const LineTool *self)
{
    return bt_vec3_unit(bt_vec3_sub(self->pair.points[1], self->pair.points[0]));
}

/* The mirror stands on the drawing plane; on a line that itself stands on that, it is seen edge on. */
static BtVec3 mirror_normal(const LineTool *self)
{
    BtVec3 upright = bt_vec3_axis(bt_plane_axes(bt_pointer_plane(&self->pointer)).normal);
    BtVec3 normal = bt_vec3_cross(direction_of(self), upright);
    if (bt_vec3_length(normal) < 1e-9)
        normal = bt_vec3_cross(upright, self->pointer.projection.ahead);
    return bt_vec3_length(normal) < 1e-9 ? self->pointer.projection.right : normal;
}

static BtOpCall mirror_call(const LineTool *self)
{
    const BtEditor *editor = self->tool.editor;
    bool copies = bt_record_flag(self->tool.options, "copy");
    BtOpCall call = bt_op_call("mirror", editor->selection);
    bt_op_call_set_vector(&call, "origin", self->pair.points[0]);
    bt_op_call_set_vector(&call, "normal", mirror_normal(self));
    bt_op_call_set_number(&call, "copy", copies);
    if (editor->selection->n_points > 0) {
        if (!copies)
            bt_editor_heed_seams(editor, call.args);
        bt_op_call_set_number(&call, "falloff", editor->aids.falloff);
    }
    return call;
}

static void preview(BtTool *tool)
{
    const LineTool *self = (const LineTool *)tool;
    if (tool->class != &mirror_tool || !bt_point_pair_is_line(&self->pair)) {
        bt_editor_end_preview(tool->editor);
        return;
    }
    g_auto(BtOpCall) call = mirror_call(self);
    bt_editor_preview_soon(tool->editor, &call);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    LineTool *self = (LineTool *)tool;
    self->pointer = *pointer;
    bt_point_pair_aim(&self->pair, tool->editor, pointer);
    /* A canvas shows no depth, so the line runs at the pivot's. */
    if (self->pair.n_placed == 0 && bt_pane_is_canvas(pointer->pane)) {
        BtVec3 depth = bt_vec3_axis(bt_plane_axes(bt_pointer_plane(pointer)).normal);
        BtVec3 *first = &self->pair.points[0];
        *first = bt_vec3_add(bt_vec3_sub(*first, bt_vec3_mul(*first, depth)),
                             bt_vec3_mul(bt_editor_pivot(tool->editor), depth));
    }
    preview(tool);
}

static void quit(BtTool *tool)
{
    tool->busy = false;
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    LineTool *self = (LineTool *)tool;
    motion(tool, pointer);
    bt_point_pair_place(&self->pair, tool->editor);
    if (self->pair.n_placed < 2)
        return;
    tool->busy = false;
    if (tool->class == &mirror_tool) {
        g_auto(BtOpCall) call = mirror_call(self);
        bt_editor_commit_soon(tool->editor, &call, NULL);
        quit(tool);
    } else {
        bt_editor_start_turn(tool->editor, self->pair.points[0], direction_of(self));
    }
}

static void leave(BtTool *tool)
{
    BtPointPair *pair = &((LineTool *)tool)->pair;
    bt_point_pair_keep(pair, tool->editor, pair->n_placed);
    preview(tool);
}

static void step_back(BtTool *tool)
{
    bt_point_pair_keep(&((LineTool *)tool)->pair, tool->editor, 0);
    preview(tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_ESCAPE)
        quit(tool);
    else if (key == BT_KEY_BACKSPACE)
        step_back(tool);
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    bt_point_pair_draw(&((const LineTool *)tool)->pair, list);
}

static const char *hint(const BtTool *tool)
{
    return tool->busy ? _("Click a second point of the line · Shift holds the angle · Esc cancels")
                      : _("Click a point of the line · Esc cancels");
}

static const BtParam mirror_params[] = {
    {"copy", N_("Copy"), N_("Leave the objects as they are, and transform copies."), BT_ELEMENT_FLAG},
};
static const BtSchema mirror_options = BT_SCHEMA(NULL, mirror_params);

#define LINE_TOOL \
    .size = sizeof(LineTool), .init = init, .clear = clear, .press = press, .motion = motion, \
    .leave = leave, .key_press = key_press, .finish = quit, .step_back = step_back, \
    .options_changed = preview, .draw = draw, .hint = hint

static const BtToolClass mirror_tool = {
    .name = "mirror-in-line",
    .label = N_("Mirror in a Line"),
    .help = N_("Click two points of the line to reflect the selection in"),
    .options = &mirror_options,
    LINE_TOOL,
};

static const BtToolClass rotate_tool = {
    .name = "rotate-about-line",
    .label = N_("Rotate About a Line"),
    .help = N_("Click two points of the axis, then turn the selection or type the angle"),
    LINE_TOOL,
};

void bt_editor_mirror_in_line(BtEditor *editor)
{
    if (!bt_editor_prepare_transform(editor))
        return;
    bt_editor_use_tool(editor, &mirror_tool);
    g_autoptr(BtValue) copies = bt_value_new_number(editor->selection->n_points == 0);
    bt_editor_set_tool_option(editor, "copy", copies);
}

void bt_editor_rotate_about_line(BtEditor *editor)
{
    if (bt_editor_prepare_transform(editor))
        bt_editor_use_tool(editor, &rotate_tool);
}
