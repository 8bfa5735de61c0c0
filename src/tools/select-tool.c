/* The select tool: hover and clicks, and the choice of the drag that a press turns into. */
#include "tools/select-tool.h"

#include <glib/gi18n-lib.h>

#include "tools/backlog.h"
#include "tools/baking-offer.h"
#include "tools/choosing.h"
#include "tools/depict.h"
#include "tools/explaining.h"
#include "tools/grips.h"
#include "tools/grouping.h"
#include "tools/handles.h"
#include "tools/light-handles.h"
#include "tools/look-commands.h"
#include "tools/net-selection.h"
#include "tools/reshaping.h"
#include "tools/select-hints.h"
#include "tools/snapping.h"
#include "tools/weight-handle.h"

/* A control point beats a handle only this close, in pixels, or none could be reached on a dense net. */
#define SURE_POINT_REACH 5.0

/* What is under the pointer: a handle of any kind, or else the hit. */
typedef struct {
    BtHit hit;
    int light; /* or −1 */
    BtHandle handle;
    bool weight;
    BtGrip grip;
    bool lesson_window;
} Aim;

typedef struct {
    BtTool tool;
    Aim aim;       /* under the pointer, or while busy under the press */
    char *hovered; /* the id of the object that is hit */
    char *grip_hint;
    const BtDragClass *class; /* NULL until a press has become a drag */
    BtDrag drag;
    bool clicked; /* `drag` is still that of the last press, which was a plain click */
} SelectTool;

static const Aim no_aim = {{BT_HIT_NOTHING, -1, -1, INFINITY}, -1};

static void init(BtTool *tool)
{
    ((SelectTool *)tool)->aim = no_aim;
}

static void clear_drag(BtDrag *drag)
{
    g_clear_pointer(&drag->before, bt_selection_free);
    g_clear_pointer(&drag->through, bt_value_unref);
    bt_op_call_clear(&drag->call);
}

static void clear(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    g_clear_pointer(&self->hovered, g_free);
    g_free(self->grip_hint);
    clear_drag(&self->drag);
}

static void set_aim(SelectTool *self, Aim aim)
{
    BtEditor *editor = self->tool.editor;
    const char *id = aim.hit.item >= 0 ? editor->scene->items[aim.hit.item].result->object->id : NULL;
    bool same = g_strcmp0(id, self->hovered) == 0 && aim.hit.kind == self->aim.hit.kind &&
                aim.hit.point == self->aim.hit.point && aim.handle == self->aim.handle &&
                aim.light == self->aim.light && aim.weight == self->aim.weight &&
                aim.lesson_window == self->aim.lesson_window && bt_grip_is_same(&aim.grip, &self->aim.grip);
    self->aim = aim;
    g_free(self->grip_hint);
    self->grip_hint = aim.grip.param ? bt_grip_hint(&aim.grip, false) : NULL;
    g_free(self->hovered);
    self->hovered = g_strdup(id);
    bt_editor_changed(editor, same ? 0 : BT_CHANGED_OVERLAY);
}

/* The hit, brought up to date: the document may have changed since the pointer last moved. */
static BtHit current_hit(const SelectTool *self)
{
    const BtScene *scene = self->tool.editor->committed;
    BtHit hit = self->aim.hit;
    hit.item = self->hovered ? bt_document_find(scene->document, self->hovered) : -1;
    const BtResult *result = hit.item >= 0 ? scene->items[hit.item].result : NULL;
    return result && hit.point < (result->handles ? result->handles->count : 0) ? hit : no_aim.hit;
}

static bool is_right_on_point(const BtScene *scene, BtHit hit, const BtPointer *pointer)
{
    BtVec2 pixel;
    return hit.kind == BT_HIT_POINT &&
           bt_projection_to_pixel(&pointer->projection,
                                  bt_value_vectors(scene->items[hit.item].result->handles)[hit.point],
                                  &pixel) &&
           bt_vec2_distance(pixel, pointer->pixel) <= SURE_POINT_REACH;
}

static void hover(SelectTool *self, const BtPointer *pointer)
{
    const BtEditor *editor = self->tool.editor;
    Aim aim = {bt_hit_find(editor, pointer, self->hovered), -1};
    /* With a light selected, the points that show are only those of an object that happens to be near. */
    bool on_point = editor->selection->light < 0 && is_right_on_point(editor->scene, aim.hit, pointer);
    aim.light = on_point ? -1 : bt_light_handles_find(editor, pointer);
    if (!on_point && aim.light < 0) {
        aim.weight = bt_weight_handle_is_at(editor, pointer);
        BtGrips grips = bt_editor_grips(editor, &pointer->projection);
        aim.grip = bt_grips_find(&grips, pointer);
        aim.handle = aim.weight || aim.grip.param ? 0 : bt_handles_find(editor, pointer);
        aim.lesson_window = !aim.weight && !aim.grip.param && bt_lesson_window_is_at(editor, pointer);
    }
    if (aim.light >= 0 || aim.weight || aim.handle || aim.grip.param || aim.lesson_window)
        aim.hit = no_aim.hit;
    set_aim(self, aim);
}

static void leave(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    self->clicked = false;
    if (!tool->busy)
        set_aim(self, no_aim);
}

/* Whether the last click was on a surface that has no net. */
static bool reaches_for_net(const SelectTool *self)
{
    BtHit hit = self->drag.hit;
    return (hit.kind == BT_HIT_LINE || hit.kind == BT_HIT_SURFACE) &&
           bt_result_can_be_baked(self->tool.editor->committed->items[hit.item].result) &&
           bt_selection_unit(self->drag.before, self->tool.editor->committed,
                             self->tool.editor->committed->items[hit.item].result->object)
                   ->type != &bt_group_type;
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    if (tool->busy)
        return;
    /* It means what its first click hit, whatever handles or panels that click has brought up since. */
    bool is_double = pointer->clicks == 2 && self->clicked;
    self->clicked = false;
    if (is_double && bt_editor_double_click(tool->editor, self->drag.hit, &self->drag.start))
        return;
    if (is_double && reaches_for_net(self) && bt_editor_offer_baking(tool->editor, NULL))
        return;
    if (!self->aim.weight && bt_editor_double_click_net(tool->editor, &self->drag, pointer))
        return;
    hover(self, pointer);
    if (self->aim.handle) {
        bt_handles_press(tool->editor, pointer, self->aim.handle);
        return;
    }
    clear_drag(&self->drag);
    self->drag = (BtDrag){tool->editor, self->aim.hit, self->aim.light,
                          *pointer,     *pointer,      bt_selection_copy(tool->editor->selection)};
    tool->busy = true;
    bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
}

static const BtDragClass *choose_drag(const SelectTool *self)
{
    const BtEditor *editor = self->tool.editor;
    const BtPointer *start = &self->drag.start;
    BtHit hit = self->drag.hit;
    if (self->drag.light >= 0)
        return &bt_light_drag;
    if (self->aim.weight)
        return &bt_weight_drag;
    if (self->aim.grip.param)
        return &bt_param_drag;
    if (self->aim.lesson_window)
        return &bt_lesson_window_drag;
    if (hit.kind == BT_HIT_POINT)
        return &bt_move_drag;
    if (hit.kind == BT_HIT_LINE && editor->committed->items[hit.item].result->shapes[0].curve)
        return !start->shift && bt_drag_would_bend(editor, hit) ? &bt_bend_drag : &bt_move_drag;
    if (bt_drag_would_pull(editor, hit) && !start->control)
        return start->shift ? &bt_move_drag : &bt_pull_drag;
    /* A drag across a surface that is not selected makes a box, or nothing on a shaded model could be boxed.
     */
    bool holds = hit.kind == BT_HIT_LINE || (hit.kind == BT_HIT_SURFACE && bt_hit_is_selected(editor, hit));
    return holds && !start->shift && !start->control ? &bt_move_drag : &bt_box_drag;
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    BtDrag *drag = &self->drag;
    if (!tool->busy) {
        hover(self, pointer);
        return;
    }
    if (pointer->pane != drag->start.pane)
        return;
    drag->now = *pointer;
    if (!self->class && bt_vec2_distance(pointer->pixel, drag->start.pixel) > BT_DRAG_THRESHOLD) {
        self->class = choose_drag(self);
        if (self->class->begin)
            self->class->begin(drag);
        bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
    }
    if (self->class)
        self->class->update(drag);
}

static void click(SelectTool *self)
{
    BtEditor *editor = self->tool.editor;
    const BtPointer *pointer = &self->drag.start;
    BtHit hit = self->drag.hit;
    if (self->drag.light >= 0)
        bt_editor_select_light(editor, self->drag.light);
    else if (self->aim.weight && pointer->clicks == 2)
        bt_editor_reset_weights(editor);
    else if (self->aim.weight || self->aim.grip.param)
        return;
    else if (pointer->shift || pointer->control)
        bt_editor_choose_hit(editor, hit, pointer->control ? BT_CHOOSE_REMOVE : BT_CHOOSE_ADD);
    else
        bt_editor_choose_hit(editor, hit, BT_CHOOSE_DEEPER);
    self->clicked = !self->aim.weight && !pointer->shift && !pointer->control;
}

static void stop(SelectTool *self)
{
    self->class = NULL;
    self->tool.busy = false;
    bt_snap_end(self->tool.editor);
    bt_editor_changed(self->tool.editor, BT_CHANGED_OVERLAY);
}

static void finish(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    bool dragged = self->class;
    stop(self);
    if (!dragged)
        click(self);
    else if (self->drag.call.args)
        bt_editor_commit_soon(tool->editor, &self->drag.call, NULL);
}

static void release(BtTool *tool, const BtPointer *pointer)
{
    if (tool->busy) {
        motion(tool, pointer);
        finish(tool);
    }
    hover((SelectTool *)tool, pointer);
}

/* A drag cannot outlast the document that it began on. */
static void abandon(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->class && self->class->cancel)
        self->class->cancel(&self->drag);
    stop(self);
    bt_editor_end_preview(tool->editor);
    leave(tool);
}

static void step_back(BtTool *tool)
{
    abandon(tool);
    bt_editor_select(tool->editor, g_steal_pointer(&((SelectTool *)tool)->drag.before));
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key != BT_KEY_ESCAPE)
        return false;
    if (tool->busy)
        step_back(tool);
    else
        bt_editor_select_outward(tool->editor);
    return true;
}

void bt_select_tool_draw_handles(const BtTool *tool, BtPane pane, const BtProjection *projection,
                                 BtDisplayList *list)
{
    const SelectTool *self = (const SelectTool *)tool;
    if (tool->class == &bt_select_tool && !self->class)
        bt_handles_draw(tool->editor, pane, projection, self->aim.handle, list);
}

static void draw(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    const SelectTool *self = (const SelectTool *)tool;
    if (!self->class || self->class == &bt_param_drag) {
        BtGrips grips = bt_editor_grips(tool->editor, projection);
        bt_grips_draw(&grips, &self->aim.grip, list);
    }
    if (self->class) {
        if (self->class->draw)
            self->class->draw(&self->drag, pane, projection, list);
        return;
    }
    bt_lesson_window_draw(tool->editor, pane, self->aim.lesson_window, list);
    bt_weight_handle_draw(tool->editor, projection, self->aim.weight, list);
    if (self->hovered && self->aim.hit.kind != BT_HIT_PLANE)
        bt_depict_hover(tool->editor, self->hovered, self->aim.hit.point, projection, list);
    bt_light_handles_draw(tool->editor, projection, self->aim.light, list);
}

static const char *hint(const BtTool *tool)
{
    const SelectTool *self = (const SelectTool *)tool;
    if (self->class)
        return self->class->hint(&self->drag);
    int light = self->aim.light >= 0 ? self->aim.light : tool->editor->selection->light;
    if (light >= 0 && light < tool->editor->committed->n_lights && !self->hovered)
        return bt_light_handles_hint(tool->editor, light);
    if (self->grip_hint)
        return self->grip_hint;
    if (self->aim.lesson_window)
        return bt_lesson_window_hint();
    if (self->aim.handle)
        return bt_handles_hint(self->aim.handle);
    if (self->aim.weight)
        return _("Drag to change how strongly the point pulls · Double-click sets it back to 1");
    return bt_select_hint(tool->editor, current_hit(self));
}

const BtToolClass bt_select_tool = {
    .name = "select",
    .label = N_("Select and Move"),
    .help = N_("Select objects and control points, and drag them"),
    .icon = "bt-select-symbolic",
    .key = "v",
    .size = sizeof(SelectTool),
    .init = init,
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .leave = leave,
    .key_press = key_press,
    .finish = finish,
    .step_back = step_back,
    .options_changed = abandon,
    .draw = draw,
    .hint = hint,
};
