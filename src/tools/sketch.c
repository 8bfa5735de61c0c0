#include "tools/sketch.h"

#include <glib/gi18n-lib.h>

#include "tools/snapping.h"
#include "view/pick.h"

void bt_sketch_init(BtTool *tool, const BtSketchKind *kind)
{
    BtSketch *self = (BtSketch *)tool;
    self->kind = kind;
    self->points = g_array_new(FALSE, FALSE, sizeof(BtSketchPoint));
    self->typed = g_string_new(NULL);
    self->hint = g_string_new(NULL);
    tool->cursor = BT_CURSOR_CROSS;
}

bool bt_tool_is_sketch(const BtTool *tool)
{
    return tool->class->typed == bt_sketch_typed;
}

void bt_sketch_clear(BtTool *tool)
{
    BtSketch *self = (BtSketch *)tool;
    g_array_unref(self->points);
    g_string_free(self->typed, TRUE);
    g_string_free(self->hint, TRUE);
    g_clear_error(&self->mistake);
    g_free(self->end.id);
    g_free(self->previewed);
}

const BtVec3 *bt_sketch_anchor(const BtSketch *sketch)
{
    if (bt_sketch_count(sketch) == 0)
        return NULL;
    return sketch->kind->n_points > 0 ? &bt_sketch_point(sketch->points, 0)->at : &bt_sketch_last(sketch)->at;
}

BtValue *bt_sketch_places(const GArray *points, int first)
{
    int count = (int)points->len - first;
    g_autofree BtVec3 *places = g_new(BtVec3, count);
    for (int i = 0; i < count; i++)
        places[i] = bt_sketch_point(points, first + i)->at;
    return count > 0 ? bt_value_new_vectors(places, count) : NULL;
}

BtOpCall bt_sketch_continue_call(const BtSketch *sketch)
{
    BtOpCall call = bt_op_call_on("continue-curve", sketch->end.id);
    bt_op_call_set_word(&call, "end", sketch->end.is_first ? "start" : "end");
    bt_op_call_set_number(&call, "close", sketch->closes);
    return call;
}

BtVec2 bt_sketch_flatten(const BtSketch *sketch, BtVec3 offset)
{
    BtDrawingAxes axes = bt_drawing_axes(sketch->plane);
    return bt_vec2(bt_vec3_dot(offset, axes.right), bt_vec3_dot(offset, axes.up));
}

bool bt_sketch_may_close(const BtSketch *sketch)
{
    int count = bt_sketch_count(sketch), earlier = sketch->end.id ? sketch->end.n_points - 1 : 0;
    return count > 0 && sketch->kind->least_to_close > 0 && count + earlier >= sketch->kind->least_to_close;
}

static bool make_call(BtSketch *self, bool with_next, BtOpCall *call)
{
    g_autoptr(GArray) points = g_array_copy(self->points);
    BtSketchPoint next = bt_sketch_corner(self->next);
    if (with_next && self->has_next && !self->closes)
        g_array_append_val(points, next);
    return (points->len > 1 || self->closes) && self->kind->make_call(self, points, call);
}

void bt_sketch_update(BtTool *tool)
{
    BtSketch *self = (BtSketch *)tool;
    g_clear_error(&self->mistake);
    self->next = self->aim;
    self->has_next = self->has_aim;
    self->closes = self->aim_closes;
    if (self->typed->len > 0)
        bt_sketch_follow_typed(self);
    tool->busy = self->points->len > 0 || self->typed->len > 0;
    g_clear_pointer(&self->previewed, g_free);
    g_auto(BtOpCall) call = {0};
    if (make_call(self, true, &call)) {
        g_autoptr(BtOutcome) outcome = bt_editor_preview(tool->editor, &call, NULL);
        self->previewed = outcome ? g_strdup(outcome->created->pdata[0]) : NULL;
    } else {
        bt_editor_end_preview(tool->editor);
    }
    bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
}

void bt_sketch_drop_aim(BtSketch *sketch)
{
    sketch->has_aim = sketch->aim_closes = sketch->has_next = sketch->closes = sketch->on_last = false;
    g_clear_pointer(&sketch->previewed, g_free);
    if (bt_sketch_count(sketch) == 0)
        g_clear_pointer(&sketch->end.id, g_free);
    bt_snap_end(sketch->tool.editor);
}

static void start_over(BtSketch *self)
{
    g_array_set_size(self->points, 0);
    g_string_truncate(self->typed, 0);
    self->pressed = self->stroking = false;
    bt_sketch_drop_aim(self);
    bt_sketch_update(&self->tool);
}

static void commit(BtSketch *self)
{
    g_auto(BtOpCall) call = {0};
    bool enough = make_call(self, false, &call);
    start_over(self);
    if (enough)
        bt_editor_commit(self->tool.editor, &call, NULL);
}

void bt_sketch_finish(BtTool *tool)
{
    BtSketch *self = (BtSketch *)tool;
    self->closes = self->stroking = false;
    commit(self);
}

void bt_sketch_complete(BtSketch *sketch)
{
    commit(sketch);
    if (!sketch->kind->stays)
        bt_editor_use_tool(sketch->tool.editor, &bt_select_tool);
}

bool bt_sketch_place(BtSketch *sketch)
{
    BtEditor *editor = sketch->tool.editor;
    BtSketchPoint point = bt_sketch_corner(sketch->next);
    bool is_last = bt_sketch_count(sketch) + 1 == sketch->kind->n_points;
    if (is_last && !sketch->previewed) {
        bt_editor_say(editor, _("That point gives the shape no size; choose another"));
        return true;
    }
    if (!sketch->closes)
        g_array_append_val(sketch->points, point);
    const char *limit = sketch->kind->limit ? sketch->kind->limit(sketch) : NULL;
    if (limit)
        bt_editor_say(editor, limit);
    if (is_last || limit || sketch->closes) {
        bt_sketch_complete(sketch);
        return false;
    }
    sketch->last_is_typed = sketch->typed->len > 0;
    g_string_truncate(sketch->typed, 0);
    bt_sketch_drop_aim(sketch);
    if (bt_sketch_count(sketch) == 1)
        bt_editor_select(editor, bt_selection_new());
    bt_sketch_update(&sketch->tool);
    return true;
}

/* A figure is flat, so what the pointer snaps to counts where it shows on the figure's plane. */
static bool keep_flat(const BtSketch *self, const BtPointer *pointer, BtVec3 *place)
{
    BtVec3 anchor = *bt_sketch_anchor(self), normal = bt_drawing_axes(self->plane).normal;
    BtVec2 pixel;
    return bt_vec3_dot(bt_vec3_sub(*place, anchor), normal) == 0 ||
           (bt_projection_to_pixel(&pointer->projection, *place, &pixel) &&
            bt_pick_on_plane(&pointer->projection, pixel, anchor, normal, place));
}

static bool aim_freely(BtSketch *self, const BtPointer *pointer)
{
    const BtVec3 *anchor = bt_sketch_anchor(self);
    BtVec3 free;
    if (!bt_snap_place(self->tool.editor, pointer, anchor, &self->aim))
        return false;
    if (!anchor)
        return true;
    self->unsnapped = bt_pointer_place_at(pointer, *anchor, &free) && bt_vec3_equal(free, self->aim);
    if (self->kind->n_points > 0 && !keep_flat(self, pointer, &self->aim))
        return false;
    if (self->kind->adjust)
        self->kind->adjust(self, pointer, &self->aim);
    return !bt_vec3_equal(self->aim, *anchor);
}

static void take_aim(BtSketch *self, const BtPointer *pointer)
{
    int count = bt_sketch_count(self);
    bt_sketch_drop_aim(self);
    if (count == 0 || self->kind->n_points == 0)
        self->plane = bt_pointer_plane(pointer);
    if (count == 0 && self->kind->continues && !pointer->shift && self->typed->len == 0)
        self->end = bt_curve_end_find(self->tool.editor, pointer, self->kind->continues);

    /* Resting on the last point adds nothing, so the second click of a double click only finishes. */
    self->on_last = count > 0 && bt_pointer_distance(pointer, bt_sketch_last(self)->at) <= BT_SKETCH_SLACK;
    if (self->on_last)
        return;
    self->aim_closes =
        bt_sketch_may_close(self) && bt_pointer_distance(pointer, bt_sketch_home(self)) <= BT_POINT_REACH;
    if (self->aim_closes)
        self->aim = bt_sketch_home(self);
    else if (count == 0 && self->end.id)
        self->aim = self->end.at;
    else if (!aim_freely(self, pointer))
        return;
    self->has_aim = true;
}

void bt_sketch_motion(BtTool *tool, const BtPointer *pointer)
{
    take_aim((BtSketch *)tool, pointer);
    bt_sketch_update(tool);
}

void bt_sketch_press(BtTool *tool, const BtPointer *pointer)
{
    BtSketch *self = (BtSketch *)tool;
    g_string_truncate(self->typed, 0);
    bt_sketch_motion(tool, pointer);
    if (pointer->clicks > 1 && bt_sketch_count(self) > 1 && self->kind->n_points == 0) {
        self->closes = false;
        bt_sketch_complete(self);
    } else if (self->has_next && bt_sketch_place(self)) {
        self->pressed = true;
        self->pressed_at = pointer->pixel;
    }
}

void bt_sketch_release(BtTool *tool, const BtPointer *pointer)
{
    BtSketch *self = (BtSketch *)tool;
    bool dragged = self->pressed && bt_vec2_distance(pointer->pixel, self->pressed_at) > 2 * BT_SKETCH_SLACK;
    self->pressed = false;
    if (!dragged || bt_sketch_count(self) != 1 || (self->kind->n_points == 0 && !self->kind->drag_finishes))
        return;
    bt_sketch_motion(tool, pointer);
    if (self->has_next && bt_sketch_place(self) && self->kind->drag_finishes)
        bt_sketch_complete(self);
}

void bt_sketch_leave(BtTool *tool)
{
    BtSketch *self = (BtSketch *)tool;
    /* A length that is being typed keeps its direction. */
    if (self->typed->len == 0)
        bt_sketch_drop_aim(self);
    bt_sketch_update(tool);
}

/* After a key has changed the points. */
static void aim_again(BtSketch *self)
{
    BtEditor *editor = self->tool.editor;
    BtPointer pointer = editor->pointer;
    if (!editor->has_pointer) {
        bt_sketch_leave(&self->tool);
        return;
    }

    bt_sketch_motion(&self->tool, &pointer);
}

void bt_sketch_step_back(BtTool *tool)
{
    BtSketch *self = (BtSketch *)tool;
    GString *typed = self->typed;
    if (typed->len > 0) {
        g_string_truncate(typed, g_utf8_prev_char(typed->str + typed->len) - typed->str);
        bt_sketch_update(tool);
    } else {
        g_array_set_size(self->points, self->stroking ? 0 : self->points->len - 1);
        self->pressed = self->stroking = self->last_is_typed = false;
        aim_again(self);
    }
}

static void enter_typed(BtSketch *self)
{
    BtEditor *editor = self->tool.editor;
    if (self->mistake)
        bt_editor_say(editor, self->mistake->message);
    else if (bt_sketch_place(self))
        aim_again(self);
}

bool bt_sketch_key_press(BtTool *tool, BtKey key)
{
    BtSketch *self = (BtSketch *)tool;
    if (key == BT_KEY_BACKSPACE) {
        if (tool->busy)
            bt_sketch_step_back(tool);
    } else if (self->typed->len > 0 && key == BT_KEY_ENTER) {
        enter_typed(self);
    } else if (self->typed->len > 0) {
        g_string_truncate(self->typed, 0);
        bt_sketch_update(tool);
    } else if (key == BT_KEY_ESCAPE && tool->busy) {
        start_over(self);
    } else {
        bt_editor_use_tool(tool->editor, &bt_select_tool);
    }
    return true;
}
