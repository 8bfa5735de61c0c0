#include "tools/nudge.h"

#include "tools/backlog.h"
#include "tools/commands.h"
#include "tools/snapping.h"
#include "tools/tool.h"
#include "view/grid.h"

#define LEAST_PIXELS 1.5

static double step_of(const BtEditor *editor, const BtPointer *pointer)
{
    if (editor->preferences.nudge_step > 0)
        return editor->preferences.nudge_step;
    if (bt_aids_snap_to(&editor->aids, BT_SNAP_GRID))
        return bt_snap_grid_step(editor, pointer);
    /* Not the selection's depth, or the step would change as it moves. */
    double depth = bt_projection_depth(&pointer->projection, editor->views.camera.target);
    return bt_grid_spacing(LEAST_PIXELS * bt_projection_pixel_size(&pointer->projection, depth)).step;
}

bool bt_editor_nudge(BtEditor *editor, const BtPointer *pointer, BtVec2 way)
{
    /* A held key must not queue slow edits. */
    if (editor->tool->busy || bt_editor_awaits_commit(editor))
        return true;
    if (bt_selection_count(editor->selection) == 0)
        return false;
    double step = step_of(editor, pointer) * (pointer->shift ? editor->preferences.nudge_factor : 1);
    BtVec3 by = bt_vec3_add_scaled(bt_vec3_scale(pointer->projection.right, way.x * step),
                                   pointer->projection.up, way.y * step);
    g_auto(BtOpCall) call = bt_editor_move_call(editor);
    bt_op_call_set_vector(&call, "by", by);
    bt_editor_commit_soon(editor, &call, "nudge");
    return true;
}
