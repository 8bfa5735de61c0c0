/* The select tool: hover, click, box selection, and dragging points and objects. */
#include <glib/gi18n-lib.h>

#include "tools/commands.h"
#include "tools/depict.h"
#include "tools/handles.h"
#include "tools/hit.h"
#include "view/pick.h"

#define DRAG_THRESHOLD 3.0

typedef enum {
    IDLE,
    PRESSED,
    MOVING,
    BOXING,
} State;

typedef struct {
    BtTool tool;
    State state;
    char *hovered; /* the id of the object under the pointer */
    BtHit hit;     /* under the pointer when idle, else under the press; `item` may be stale */
    BtHandle handle;
    BtPointer start, now;
    BtSelection *before; /* the selection at the press */
    BtCall move;
    BtVec3 grip; /* the place that was taken hold of */
} SelectTool;

static void clear(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    g_clear_pointer(&self->hovered, g_free);
    g_clear_pointer(&self->before, bt_selection_free);
    bt_call_clear(&self->move);
}

static void set_state(SelectTool *self, State state)
{
    self->state = state;
    self->tool.busy = state != IDLE;
    bt_editor_changed(self->tool.editor, BT_CHANGED_OVERLAY);
}

static void set_hit(SelectTool *self, BtHit hit)
{
    BtEditor *editor = self->tool.editor;
    const char *id = hit.item >= 0 ? editor->scene->items[hit.item].result->object->id : NULL;
    if (g_strcmp0(id, self->hovered) == 0 && hit.kind == self->hit.kind && hit.point == self->hit.point) {
        self->hit = hit;
        return;
    }
    self->hit = hit;
    g_free(self->hovered);
    self->hovered = g_strdup(id);
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

static void hover(SelectTool *self, const BtPointer *pointer)
{
    BtHit hit = bt_hit_find(self->tool.editor, pointer, self->hovered);
    BtHandle handle = hit.kind == BT_HIT_POINT ? 0 : bt_handles_find(self->tool.editor, pointer);
    set_hit(self, handle ? (BtHit){BT_HIT_NOTHING, -1, -1, INFINITY} : hit);
    if (handle != self->handle) {
        self->handle = handle;
        bt_editor_changed(self->tool.editor, BT_CHANGED_OVERLAY);
    }
}

static void leave(BtTool *tool)
{
    if (!tool->busy)
        set_hit((SelectTool *)tool, (BtHit){BT_HIT_NOTHING, -1, -1, INFINITY});
}

static bool hit_is_selected(const SelectTool *self)
{
    const BtSelection *selection = self->tool.editor->selection;
    if (self->hit.kind == BT_HIT_POINT)
        return bt_selection_has_point(selection, self->hovered, self->hit.point);
    return self->hovered && selection->n_points == 0 && bt_selection_find(selection, self->hovered);
}

static void remove_hit_point(const SelectTool *self, BtSelection *selection)
{
    /* Points welded to it look like the same point, and would pull it along. */
    g_autoptr(BtSelection) same = bt_selection_new();
    bt_selection_add_point(same, self->hovered, self->hit.point);
    bt_editor_weld(self->tool.editor, same);
    for (int i = 0; i < bt_selection_count(same); i++) {
        const BtSelected *selected = bt_selection_get(same, i);
        for (guint k = 0; k < selected->points->len; k++)
            bt_selection_remove_point(selection, selected->id, bt_selected_point(selected, k));
    }
}

/* Shift adds what was hit, Ctrl removes it, and otherwise it becomes the selection. */
static void select_hit(SelectTool *self)
{
    BtEditor *editor = self->tool.editor;
    bool adds = self->start.shift, removes = self->start.control;
    BtSelection *selection = adds || removes ? bt_selection_copy(editor->selection) : bt_selection_new();
    /* The ground is under every empty place, where a click should first of all clear the selection. */
    bool missed = self->hit.kind == BT_HIT_NOTHING || (self->hit.kind == BT_HIT_PLANE && !adds && !removes &&
                                                       !bt_selection_is_empty(self->before));
    if (self->hit.kind == BT_HIT_POINT && removes)
        remove_hit_point(self, selection);
    else if (self->hit.kind == BT_HIT_POINT)
        bt_selection_add_point(selection, self->hovered, self->hit.point);
    else if (!missed && removes)
        bt_selection_remove(selection, self->hovered);
    else if (!missed)
        bt_selection_add(selection, self->hovered);
    bt_editor_select(editor, selection);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    if (tool->busy)
        return;
    hover(self, pointer);
    if (self->handle) {
        bt_handles_press(tool->editor, pointer, self->handle);
        return;
    }
    self->start = self->now = *pointer;
    g_clear_pointer(&self->before, bt_selection_free);
    self->before = bt_selection_copy(tool->editor->selection);
    set_state(self, PRESSED);
}

/* A drag across a surface that is not selected makes a box, or nothing on a shaded model could be boxed. */
static bool drag_moves(const SelectTool *self)
{
    if (self->start.control)
        return false;
    return self->hit.kind == BT_HIT_POINT || (self->hit.kind == BT_HIT_LINE && !self->start.shift) ||
           (self->hit.kind == BT_HIT_SURFACE && !self->start.shift && hit_is_selected(self));
}

static void begin_move(SelectTool *self)
{
    if (!hit_is_selected(self))
        select_hit(self);
    bt_call_clear(&self->move);
    self->move = bt_editor_move_call(self->tool.editor);
    self->grip = bt_projection_from_pixel(&self->start.projection, self->start.pixel, self->hit.depth);
    set_state(self, MOVING);
}

static void update_move(SelectTool *self)
{
    const BtProjection *projection = &self->now.projection;
    double depth = bt_projection_depth(projection, self->grip);
    double pixel = bt_projection_pixel_size(projection, depth);
    if (pixel <= 0)
        return; /* the camera has been zoomed past it */
    BtVec3 by = bt_vec3_sub(bt_projection_from_pixel(projection, self->now.pixel, depth), self->grip);
    bt_call_set_vector(&self->move, "by", bt_round_to_pixel(by, pixel));
    G_GNUC_UNUSED g_autoptr(BtOutcome) outcome = bt_editor_preview(self->tool.editor, &self->move, NULL);
}

/* The points in the box, of the objects that it may take from. `whole` says that it cuts through none. */
static BtSelection *points_in_box(const SelectTool *self, const BtSelection *among, bool *whole)
{
    const BtScene *scene = self->tool.editor->scene;
    BtSelection *caught = bt_selection_new();
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(int));
    *whole = true;
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (scene->items[i].hidden || scene->items[i].locked ||
            (among && !bt_selection_find(among, result->object->id)))
            continue;
        g_array_set_size(points, 0);
        bt_pick_handles_in(&self->now.projection, bt_rect_between(self->start.pixel, self->now.pixel), result,
                           points);
        for (guint k = 0; k < points->len; k++)
            bt_selection_add_point(caught, result->object->id, g_array_index(points, int, k));
        *whole &= points->len == 0 || (int)points->len == result->handles->count;
    }
    return caught;
}

static void update_box(SelectTool *self)
{
    bool adds = self->start.shift, removes = self->start.control, whole;
    /* Where objects overlap, selecting one first keeps the box to its points. */
    bool narrow = !adds && self->before->n_points == 0;
    g_autoptr(BtSelection) caught = points_in_box(self, narrow ? self->before : NULL, &whole);
    if (narrow && whole) {
        bt_selection_free(caught);
        caught = points_in_box(self, NULL, &whole);
    }

    BtSelection *selection = adds || removes ? bt_selection_copy(self->before) : bt_selection_new();
    bool by_objects = whole && selection->n_points == 0;
    for (int i = 0; i < bt_selection_count(caught); i++) {
        const BtSelected *selected = bt_selection_get(caught, i);
        if (by_objects)
            (removes ? bt_selection_remove : bt_selection_add)(selection, selected->id);
        for (guint k = 0; !by_objects && k < selected->points->len; k++)
            (removes ? bt_selection_remove_point : bt_selection_add_point)(selection, selected->id,
                                                                           bt_selected_point(selected, k));
    }
    bt_editor_select(self->tool.editor, selection);
    bt_editor_changed(self->tool.editor, BT_CHANGED_OVERLAY);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    SelectTool *self = (SelectTool *)tool;
    if (self->state == IDLE) {
        hover(self, pointer);
        return;
    }
    if (pointer->pane != self->start.pane)
        return;
    self->now = *pointer;
    if (self->state == PRESSED && bt_vec2_distance(pointer->pixel, self->start.pixel) > DRAG_THRESHOLD) {
        if (drag_moves(self))
            begin_move(self);
        else
            set_state(self, BOXING);
    }
    if (self->state == MOVING)
        update_move(self);
    else if (self->state == BOXING)
        update_box(self);
}

static void finish(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    State state = self->state;
    set_state(self, IDLE);
    if (state == MOVING)
        bt_editor_commit(tool->editor, &self->move, NULL);
    else if (state == PRESSED)
        select_hit(self);
}

static void release(BtTool *tool, const BtPointer *pointer)
{
    if (!tool->busy)
        return;
    motion(tool, pointer);
    finish(tool);
    hover((SelectTool *)tool, pointer);
}

static void step_back(BtTool *tool)
{
    SelectTool *self = (SelectTool *)tool;
    set_state(self, IDLE);
    bt_editor_end_preview(tool->editor);
    bt_editor_select(tool->editor, g_steal_pointer(&self->before));
    leave(tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    const BtSelection *selection = tool->editor->selection;
    if (key != BT_KEY_ESCAPE)
        return false;
    if (tool->busy)
        step_back(tool);
    else
        bt_editor_select(tool->editor,
                         selection->n_points > 0 ? bt_selection_objects(selection) : bt_selection_new());
    return true;
}

static void draw_box(const SelectTool *self, const BtProjection *projection, BtDisplayList *list)
{
    BtVec2 a = self->start.pixel, b = self->now.pixel;
    const BtVec2 pixels[] = {a, {b.x, a.y}, b, {a.x, b.y}, a};
    BtVec3 corners[G_N_ELEMENTS(pixels)];
    for (guint i = 0; i < G_N_ELEMENTS(pixels); i++)
        corners[i] = bt_projection_from_pixel(projection, pixels[i], 1 + bt_vec3_length(projection->eye));
    bt_display_list_add_polyline(list, BT_STYLE_GUIDE, corners, G_N_ELEMENTS(corners));
}

static void draw(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    const SelectTool *self = (const SelectTool *)tool;
    if (self->state <= PRESSED)
        bt_handles_draw(tool->editor, pane, projection, self->handle, list);
    if (self->state == BOXING && pane == self->start.pane)
        draw_box(self, projection, list);
    else if (self->state <= PRESSED && self->hovered && self->hit.kind != BT_HIT_PLANE)
        bt_depict_hover(tool->editor, self->hovered, self->hit.point, projection, list);
}

static const char *hint(const BtTool *tool)
{
    const SelectTool *self = (const SelectTool *)tool;
    const BtSelection *selection = tool->editor->selection;
    if (self->handle)
        return bt_handles_hint(self->handle);
    if (self->state == MOVING)
        return _("Release to place · Esc cancels");
    if (self->state == BOXING)
        return _("Release to select what is in the box · Esc cancels");
    if (self->hit.kind == BT_HIT_POINT)
        return _("Drag to move this point · Shift-click adds it · Ctrl-click removes it");
    if (selection->n_points > 0)
        return _("Drag a selected point to move them all · Shift adds · Ctrl removes · Esc clears");
    if (bt_selection_count(selection) > 0)
        return _("Drag a control point to reshape, or the object to move it · Shift adds · Esc clears");
    if (tool->editor->scene->n_items == 0)
        return _("Draw a curve or add a surface with the tools on the left");
    return _("Point at an object to see its control points · Drag a box to select several");
}

const BtToolClass bt_select_tool = {
    .name = "select",
    .label = N_("Select and Move"),
    .help = N_("Select objects and control points, and drag them"),
    .icon = "bt-select-symbolic",
    .key = "v",
    .size = sizeof(SelectTool),
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .leave = leave,
    .key_press = key_press,
    .finish = finish,
    .step_back = step_back,
    .draw = draw,
    .hint = hint,
};
