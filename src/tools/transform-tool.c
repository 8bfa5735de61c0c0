#include "tools/transform-tool.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "geom/tube.h"
#include "ops/moves.h"
#include "tools/along-gesture.h"
#include "tools/backlog.h"
#include "tools/baking-offer.h"
#include "tools/commands.h"
#include "tools/gesture-guides.h"
#include "tools/net-selection.h"
#include "tools/snapping.h"
#include "tools/transforming.h"

/* The sine within which a line counts as one of the world's axes. */
#define UPRIGHT 1e-9
#define MOST_TYPED 80

typedef struct {
    BtTool tool;
    BtGesture gesture, plain, shifted;
    bool dragged;    /* by a handle, with the button down */
    bool on_line;    /* it turns about a line that the user has given, so there is no axis to lock */
    bool has_moved;  /* the pointer has left its start */
    bool has_start;  /* a pointer has been seen in a pane */
    bool seeks_pane; /* it began outside the panes, so it starts afresh in each that the pointer enters */
    BtVec3 start;    /* under the pointer at first; a place and not a pixel, since the view may move */
    BtPointer pointer;
    GString *typed;
    GError *error; /* what is wrong with the typed text or the result */
    char *label, *hint;
} TransformTool;

static const BtToolClass transform_tool;

static const char *const labels[] = {N_("Move"), N_("Rotate"), N_("Scale"), N_("Shear"), N_("Move Pivot")};

static void init(BtTool *tool)
{
    ((TransformTool *)tool)->typed = g_string_new(NULL);
    tool->cursor = BT_CURSOR_CROSS;
}

static void clear(BtTool *tool)
{
    TransformTool *self = (TransformTool *)tool;
    g_string_free(self->typed, TRUE);
    g_clear_error(&self->error);
    g_free(self->label);
    g_free(self->hint);
}

static const char *instructions(const TransformTool *self)
{
    if (self->typed->len > 0)
        return _("Enter applies · Backspace corrects · Esc cancels");
    if (self->dragged)
        return _("Release to place · Or type the amount · Esc cancels");
    if (self->gesture.slides)
        return _("Click to place, or type the distance · N, U, V choose the direction · Esc cancels");
    if (self->on_line)
        return _("Click to place, or type the angle · Esc cancels");
    return _(
        "Click to place, or type the amount · X, Y, Z lock (twice: own axis; Shift: plane) · Esc cancels");
}

static void describe(TransformTool *self)
{
    g_autofree char *amount = bt_gesture_describe(&self->gesture, self->tool.editor->scene->document->units);
    const char *axes = self->gesture.own_axes && self->gesture.lock ? _(" (own axes)") : "";
    g_free(self->label);
    g_free(self->hint);
    if (self->typed->len == 0)
        self->label = g_strconcat(amount, axes, NULL);
    else
        self->label = g_strconcat(self->typed->str, "▏ =  ", self->error ? "?" : amount, axes, NULL);
    /* Translators: the gesture, its amount, and what to do next, as in "Rotate: 30° · Enter applies". */
    self->hint = g_strdup_printf(_("%s: %s · %s"), _(labels[self->gesture.kind]), self->label,
                                 self->error ? self->error->message : instructions(self));
}

static BtOpCall call_of(const TransformTool *self)
{
    if (self->gesture.slides)
        return bt_gesture_along_call(&self->gesture, self->tool.editor);
    BtAffine map = bt_gesture_map(&self->gesture, &self->pointer.projection);
    return bt_editor_map_call(self->tool.editor, &map, labels[self->gesture.kind]);
}

static void update(BtTool *tool)
{
    TransformTool *self = (TransformTool *)tool;
    BtEditor *editor = tool->editor;
    BtVec2 start;
    g_clear_error(&self->error);
    if (self->typed->len > 0) {
        bt_snap_end(editor);
        bt_gesture_read(&self->gesture, self->typed->str, &self->pointer, editor->scene->document->units,
                        &self->error);
    } else if (self->has_moved && bt_projection_to_pixel(&self->pointer.projection, self->start, &start)) {
        bt_gesture_follow(&self->gesture, editor, start, &self->pointer);
    }
    if (self->gesture.kind != BT_GESTURE_PIVOT) {
        g_auto(BtOpCall) call = call_of(self);
        /* What is typed must say what is wrong with it, and a drag must show every step that it gets. */
        if (self->typed->len == 0)
            bt_editor_preview_soon(editor, &call);
        else
            bt_editor_preview_when_ready(editor, &call, self->error ? NULL : &self->error);
    }
    describe(self);
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

static void aim_along(TransformTool *self, const BtPointer *pointer, BtAlong along)
{
    const BtEditor *editor = self->tool.editor;
    g_autoptr(GArray) refs = bt_selection_point_refs(editor->selection, editor->committed);
    BtPointRef held = bt_editor_nearest_point(editor, pointer);
    if (editor->selection->n_points > 0)
        bt_gesture_aim_along(&self->gesture, editor->committed,
                             held.item >= 0 ? held : g_array_index(refs, BtPointRef, 0), along);
}

/* Of the points that move, the one nearest the pointer is the one that the user means to snap. */
static void start_at(TransformTool *self, const BtPointer *pointer)
{
    const BtEditor *editor = self->tool.editor;
    BtGesture *gesture = &self->gesture;
    if (!self->dragged && gesture->slides) {
        aim_along(self, pointer, gesture->along);
    } else if (!self->dragged && gesture->kind == BT_GESTURE_MOVE &&
               !bt_transform_state_has_placed_pivot(editor->transform)) {
        BtPointRef held = bt_editor_nearest_point(editor, pointer);
        gesture->grip = gesture->hold =
            held.item >= 0 ? bt_scene_point(editor->committed, held) : bt_editor_pivot(editor);
    }
    self->pointer = *pointer;
    self->start = bt_projection_from_pixel(&pointer->projection, pointer->pixel,
                                           bt_projection_depth(&pointer->projection, gesture->hold));
    self->has_start = true;
    self->has_moved = false;
    bt_gesture_reset(gesture);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    TransformTool *self = (TransformTool *)tool;
    if (!self->has_start || (self->seeks_pane && pointer->pane != self->pointer.pane))
        start_at(self, pointer);
    if (pointer->pane != self->pointer.pane)
        return;
    if (self->dragged && pointer->shift != self->pointer.shift && self->typed->len == 0) {
        BtVec3 amount = self->gesture.amount;
        self->gesture = pointer->shift ? self->shifted : self->plain;
        self->gesture.amount = amount;
    }
    self->pointer = *pointer;
    BtVec2 start;
    self->has_moved |= bt_projection_to_pixel(&pointer->projection, self->start, &start) &&
                       bt_vec2_distance(start, pointer->pixel) > BT_DRAG_THRESHOLD;
    update(tool);
}

static void cancel(BtTool *tool)
{
    tool->busy = false;
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void finish(BtTool *tool)
{
    TransformTool *self = (TransformTool *)tool;
    BtAffine map = bt_gesture_map(&self->gesture, &self->pointer.projection);
    tool->busy = false;
    if (self->error) {
        bt_editor_say(tool->editor, self->error->message);
    } else if (!bt_affine_is_identity(&map) && self->gesture.kind == BT_GESTURE_PIVOT) {
        BtVec3 place = bt_affine_point(&map, self->gesture.grip);
        bt_editor_place_pivot(tool->editor, &place);
    } else if (!bt_affine_is_identity(&map)) {
        g_auto(BtOpCall) call = call_of(self);
        bt_editor_commit_soon(tool->editor, &call, NULL);
    }
    cancel(tool);
}

/* A mistyped amount stays to be corrected. */
static void confirm(BtTool *tool)
{
    const TransformTool *self = (const TransformTool *)tool;
    if (self->error && self->typed->len > 0)
        bt_editor_say(tool->editor, self->error->message);
    else
        finish(tool);
}

static void press(BtTool *tool, G_GNUC_UNUSED const BtPointer *pointer)
{
    confirm(tool);
}

static void release(BtTool *tool, const BtPointer *pointer)
{
    BtEditor *editor = tool->editor;
    if (!((TransformTool *)tool)->dragged)
        return;
    motion(tool, pointer);
    finish(tool);
    bt_editor_motion(editor, pointer);
}

static bool key_press(BtTool *tool, BtKey key)
{
    TransformTool *self = (TransformTool *)tool;
    GString *typed = self->typed;
    if (key == BT_KEY_ESCAPE) {
        cancel(tool);
    } else if (key == BT_KEY_ENTER) {
        confirm(tool);
    } else if (key == BT_KEY_BACKSPACE && typed->len > 0) {
        g_string_truncate(typed, g_utf8_prev_char(typed->str + typed->len) - typed->str);
        bt_gesture_reset(&self->gesture);
        update(tool);
    }
    return true;
}

static void use_axes(TransformTool *self, bool own_axes)
{
    const BtExtent *extent = bt_editor_extent_in(self->tool.editor, own_axes);
    self->gesture.own_axes = own_axes;
    self->gesture.axes = extent->axes;
    self->gesture.size = bt_extent_size(extent);
}

/* The same key again changes to the other axes, and a third time unlocks. */
static void lock(TransformTool *self, BtAxisSet set)
{
    bool usual = self->tool.editor->transform->own_axes;
    bool again = set == self->gesture.lock && !self->gesture.slides,
         unlocks = again && self->gesture.own_axes != usual;
    self->gesture.slides = false;
    self->gesture.lock = unlocks ? 0 : set;
    use_axes(self, again && !unlocks ? !usual : usual);
    bt_gesture_reset(&self->gesture);
}

/* The BtAlong that a letter turns a move of a net's points into, or −1. After a digit, n belongs to a unit.
 */
static int along_for_key(const TransformTool *self, gunichar letter)
{
    if (self->dragged || self->gesture.kind != BT_GESTURE_MOVE || !bt_editor_edits_net(self->tool.editor))
        return -1;
    if (letter == 'n')
        return self->typed->len == 0 ? BT_ALONG_NORMAL : -1;
    return letter == 'u' || letter == 'v' ? BT_ALONG_U + (letter == 'v') : -1;
}

static bool typed(BtTool *tool, gunichar character)
{
    TransformTool *self = (TransformTool *)tool;
    gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    /* Chinese input methods type full-width letters, digits and commas. */
    if (g_unichar_iswide(character) &&
        g_unichar_fully_decompose(character, TRUE, plain, G_N_ELEMENTS(plain)) == 1)
        character = plain[0];
    if (character == '%' || character == '[' || character == ']')
        return false;
    gunichar lower = g_unichar_tolower(character);
    if (lower >= 'x' && lower <= 'z') {
        BtAxisSet axis = 1U << (lower - 'x');
        if (!(self->dragged || self->on_line) || self->gesture.kind == BT_GESTURE_PIVOT)
            lock(self, lower == character ? axis : BT_ALL_AXES & ~axis);
    } else if (along_for_key(self, lower) >= 0) {
        aim_along(self, &self->pointer, along_for_key(self, lower));
    } else if (self->typed->len < MOST_TYPED &&
               (self->typed->len > 0 || !g_unichar_isalpha(character) || lower == 's' || lower == 'p')) {
        g_string_append_unichar(self->typed, character);
    }
    update(tool);
    return true;
}

static void draw(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    const TransformTool *self = (const TransformTool *)tool;
    if (!self->label)
        return;
    bt_gesture_draw_guides(&self->gesture, projection, list);
    if (self->has_start && pane == self->pointer.pane)
        bt_gesture_draw_at_pointer(&self->gesture, self->start, &self->pointer, self->label, list);
}

static const char *hint(const BtTool *tool)
{
    const TransformTool *self = (const TransformTool *)tool;
    return self->hint ? self->hint : instructions(self);
}

static const BtToolClass transform_tool = {
    .name = "transform",
    .passing = true,
    .size = sizeof(TransformTool),
    .init = init,
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .key_press = key_press,
    .typed = typed,
    .finish = finish,
    .step_back = cancel,
    .options_changed = update,
    .draw = draw,
    .hint = hint,
};

static TransformTool *take_up(BtEditor *editor, const BtGesture *gesture)
{
    bt_editor_use_tool(editor, &transform_tool);
    TransformTool *self = (TransformTool *)editor->tool;
    self->tool.busy = true;
    self->gesture = *gesture;
    bt_gesture_reset(&self->gesture);
    return self;
}

void bt_editor_start_gesture(BtEditor *editor, BtGestureKind kind)
{
    if (!bt_editor_prepare_transform(editor))
        return;
    BtVec3 pivot = bt_editor_pivot(editor);
    TransformTool *self = take_up(editor, &(BtGesture){kind, .origin = pivot, .hold = pivot, .grip = pivot});
    use_axes(self, editor->transform->own_axes);
    self->seeks_pane = !editor->has_pointer || editor->pointer.pane == BT_PANE_RENDER;
    /* Until a pointer comes, typed numbers refer to the pane that was last in use. */
    self->pointer.pane = editor->pointer.pane;
    self->pointer.projection = bt_editor_projection(editor, editor->pointer.pane, bt_vec2(600, 400));
    if (!self->seeks_pane) {
        BtPointer pointer = editor->pointer;

        start_at(self, &pointer);
    }
    update(&self->tool);
}

void bt_editor_start_turn(BtEditor *editor, BtVec3 origin, BtVec3 axis)
{
    bt_editor_place_pivot(editor, &origin);
    bt_editor_start_gesture(editor, BT_GESTURE_ROTATE);
    if (!bt_editor_is_in_gesture(editor))
        return;
    TransformTool *self = (TransformTool *)editor->tool;
    self->gesture.axes = bt_axes_about(axis);
    self->gesture.own_axes = false;
    self->gesture.lock = 1U << 2;
    self->on_line = true;
    update(&self->tool);
}

/* The world's own axes serve where they can, so that the third coordinate stays exactly. */
static void lock_across(TransformTool *self, BtVec3 axis)
{
    for (int i = 0; i < 3; i++) {
        if (bt_vec3_length(bt_vec3_cross(axis, bt_vec3_axis(i))) < UPRIGHT) {
            use_axes(self, false);
            self->gesture.lock = BT_ALL_AXES & ~(1U << i);
            return;
        }
    }
    self->gesture.axes = bt_axes_about(axis);
    self->gesture.own_axes = true;
    self->gesture.size = bt_vec3(0, 0, 0);
    self->gesture.lock = BT_ALL_AXES & ~(1U << 2);
}

void bt_editor_start_scale_about_axis(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    const BtSurface *surface = bt_editor_only_surface(editor);
    BtVec3 origin, axis;
    if (!surface || !(bt_surface_tube_axis(surface, BT_U, &origin, &axis) ||
                      bt_surface_tube_axis(surface, BT_V, &origin, &axis))) {
        bt_editor_say(editor, _("Select points of one surface that runs all the way round, as a vase does"));
        return;
    }
    bt_editor_place_pivot(editor, &origin);
    bt_editor_start_gesture(editor, BT_GESTURE_SCALE);
    if (!bt_editor_is_in_gesture(editor))
        return;
    lock_across((TransformTool *)editor->tool, axis);
    update(editor->tool);
}

void bt_editor_start_move_along(BtEditor *editor, BtAlong along)
{
    bt_editor_finish_tool(editor);
    if (!bt_editor_edits_net(editor) && (along != BT_ALONG_U || editor->selection->n_points == 0)) {
        if (!bt_editor_offer_baking(editor, NULL))
            bt_editor_say(editor, _("Select control points of a surface first"));
        return;
    }
    bt_editor_start_gesture(editor, BT_GESTURE_MOVE);
    TransformTool *self = (TransformTool *)editor->tool;
    aim_along(self, &self->pointer, along);
    update(&self->tool);
}

void bt_editor_drag_gesture(BtEditor *editor, const BtPointer *pointer, const BtGesture *plain,
                            const BtGesture *shifted)
{
    TransformTool *self = take_up(editor, pointer->shift ? shifted : plain);
    self->plain = *plain;
    self->shifted = *shifted;
    self->dragged = true;
    start_at(self, pointer);
    update(&self->tool);
}

bool bt_editor_is_in_gesture(const BtEditor *editor)
{
    return editor->tool->class == &transform_tool;
}
