/* The pen: joined cubic Bézier pieces, with a click for a corner and a drag for a smooth node. */
#include <glib/gi18n-lib.h>

#include "geom/prolong.h"
#include "tools/sketch.h"
#include "tools/snapping.h"

#define DEGREE 3
/* A handle dragged within some 10° of the way that a piece arrives goes on in line with it. */
#define IN_LINE 0.985

typedef enum {
    PULL_BOTH,    /* the handles of a new node */
    PULL_AFTER,   /* only the leading handle of a node that was there */
    PULL_CLOSING, /* the handles of the node that closes the path */
} Pull;

typedef struct {
    BtSketch sketch;
    Pull pull; /* while the button is down */
    bool dragging;
    BtVec3 handle;         /* under the pointer */
    BtSketchPoint closing; /* the node at home, as the closing drag has it */
} PenTool;

static BtVec3 mirrored(BtVec3 handle, BtVec3 node)
{
    return bt_vec3_add(node, bt_vec3_sub(node, handle));
}

static bool is_closing(const PenTool *self)
{
    return self->sketch.pressed && self->pull == PULL_CLOSING;
}

/* An end of the continued curve, with `before` as its handle. */
static BtSketchPoint end_node(const BtSketch *sketch, bool is_first)
{
    BtSketchPoint node =
        bt_sketch_corner(is_first == sketch->end.is_first ? sketch->end.at : sketch->end.other_end);
    const BtItem *item = bt_scene_find(sketch->tool.editor->committed, sketch->end.id);
    const BtValue *handles = item ? item->result->handles : NULL;
    if (!handles || handles->count < 2)
        return node;
    BtNodes nodes = bt_nodes_of(item->result->object);
    node.at = node.after = bt_value_vectors(handles)[is_first ? 0 : handles->count - 1];
    node.before = bt_value_vectors(handles)[is_first ? 1 : handles->count - 2];
    if (nodes.count > 0)
        node.kind = bt_nodes_kind(&nodes, is_first ? 0 : nodes.count - 1);
    if (node.kind != BT_NODE_CORNER)
        node.after = mirrored(node.before, node.at);
    return node;
}

/* The node at which the path closes, with `after` as the handle of the piece that is already there. */
static BtSketchPoint home_node(const PenTool *self)
{
    const BtSketch *sketch = &self->sketch;
    if (is_closing(self))
        return self->closing;
    if (!sketch->end.id)
        return *bt_sketch_point(sketch->points, 0);
    BtSketchPoint end = end_node(sketch, !sketch->end.is_first);
    return (BtSketchPoint){end.at, end.after, end.before, end.kind};
}

static bool make_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    g_autoptr(GArray) nodes = g_array_copy((GArray *)points);
    if (sketch->closes) {
        BtSketchPoint home = home_node((PenTool *)sketch);
        g_array_append_val(nodes, home);
        if (!sketch->end.id)
            *bt_sketch_point(nodes, 0) = home;
    }
    int count = (int)nodes->len, n_controls = DEGREE * (count - 1) + 1;
    g_autofree BtVec3 *controls = g_new(BtVec3, n_controls + 2);
    g_autofree BtNode *kinds = g_new(BtNode, count);
    BtVec3 *control = controls;
    for (int i = 0; i < count; i++) {
        const BtSketchPoint *node = bt_sketch_point(nodes, i);
        *control++ = node->before;
        *control++ = node->at;
        *control++ = node->after;
        kinds[i] = node->kind;
    }
    if (sketch->end.id) {
        *call = bt_sketch_continue_call(sketch);
        bt_record_take(call->args, "points",
                       bt_value_new_vectors(controls + 2, n_controls - 1 - sketch->closes));
        bt_fields_set_nodes(call->args, kinds, count);
    } else {
        g_autoptr(BtCurve) curve = bt_curve_new_pieces(DEGREE, controls + 1, n_controls);
        *call = bt_op_call("curve", NULL);
        bt_fields_set_path(call->args, curve, kinds);
    }
    return true;
}

/* `handle`, turned into line with `other` across the node if it nearly is; false if it is not. */
static bool bring_into_line(BtVec3 node, BtVec3 other, BtVec3 *handle)
{
    BtVec3 way = bt_vec3_unit(bt_vec3_sub(node, other)), offset = bt_vec3_sub(*handle, node);
    if (bt_vec3_dot(bt_vec3_unit(offset), way) < IN_LINE)
        return false;
    *handle = bt_vec3_add_scaled(node, way, bt_vec3_dot(offset, way));
    return true;
}

static void pull_closing(PenTool *self, bool cusp)
{
    BtSketchPoint *node = &self->closing;
    node->before = mirrored(self->handle, node->at);
    double length = bt_vec3_distance(node->after, node->at);
    bool smooth = !cusp && length > 0;
    if (smooth && self->sketch.end.id)
        smooth = bring_into_line(node->at, node->after, &node->before);
    else if (smooth)
        node->after = bt_vec3_add_scaled(node->at, bt_vec3_unit(bt_vec3_sub(self->handle, node->at)), length);
    node->kind = smooth ? BT_NODE_SMOOTH : BT_NODE_CORNER;
}

static void pull_last(PenTool *self, bool cusp)
{
    BtSketchPoint *node = bt_sketch_last(&self->sketch);
    node->after = self->handle;
    bool smooth = !cusp && (self->pull == PULL_BOTH || bring_into_line(node->at, node->before, &node->after));
    if (smooth && self->pull == PULL_BOTH)
        node->before = mirrored(node->after, node->at);
    node->kind = smooth ? BT_NODE_SMOOTH : BT_NODE_CORNER;
    self->handle = node->after;
}

static const BtSketchPoint *held_node(const PenTool *self)
{
    return is_closing(self) ? &self->closing : bt_sketch_last(&self->sketch);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    PenTool *self = (PenTool *)tool;
    if (!self->sketch.pressed) {
        bt_sketch_motion(tool, pointer);
        return;
    }
    if (!self->dragging && bt_vec2_distance(pointer->pixel, self->sketch.pressed_at) <= BT_SKETCH_SLACK)
        return;
    if (!bt_snap_place(tool->editor, pointer, &held_node(self)->at, &self->handle))
        return;
    self->dragging = true;
    (is_closing(self) ? pull_closing : pull_last)(self, pointer->control);
    bt_sketch_update(tool);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    PenTool *self = (PenTool *)tool;
    BtSketch *sketch = &self->sketch;
    sketch->pressed = self->dragging = false;
    g_string_truncate(sketch->typed, 0);
    bt_sketch_motion(tool, pointer);
    int count = bt_sketch_count(sketch);
    if (pointer->clicks > 1 && count > 1) {
        sketch->closes = false;
        bt_sketch_complete(sketch);
        return;
    }

    self->pull = PULL_AFTER;
    if (sketch->closes) {
        self->closing = home_node(self);
        self->pull = PULL_CLOSING;
    } else if (sketch->has_next) {
        bt_sketch_place(sketch);
        if (count == 0 && sketch->end.id)
            *bt_sketch_last(sketch) = end_node(sketch, sketch->end.is_first);
        else
            self->pull = PULL_BOTH;
    } else if (count > 0) {
        /* A click on the last node draws its leading handle in, and a drag pulls out another. A typed node
         * has had no drag yet, so it gets both. */
        if (sketch->last_is_typed)
            self->pull = PULL_BOTH;
        sketch->last_is_typed = false;
        bt_sketch_last(sketch)->after = bt_sketch_last(sketch)->at;
        bt_sketch_last(sketch)->kind = BT_NODE_CORNER;
    }
    sketch->pressed = bt_sketch_count(sketch) > 0;
    sketch->pressed_at = pointer->pixel;
    bt_sketch_update(tool);
}

static void release(BtTool *tool, G_GNUC_UNUSED const BtPointer *pointer)
{
    PenTool *self = (PenTool *)tool;
    if (is_closing(self)) {
        bt_sketch_complete(&self->sketch);
        return;
    }
    self->sketch.pressed = false;
    self->sketch.on_last &= !self->dragging;
    bt_snap_end(tool->editor);
    bt_sketch_update(tool);
}

static void draw_handles(const BtSketchPoint *node, BtDisplayList *list)
{
    const BtVec3 handles[] = {node->before, node->after};
    for (int i = 0; i < 2; i++) {
        if (bt_vec3_equal(handles[i], node->at))
            continue;
        bt_display_list_add_line(list, BT_STYLE_ARM, node->at, handles[i]);
        bt_display_list_add_shaped_marker(list, BT_STYLE_POINT, BT_MARKER_CIRCLE, handles[i]);
    }
}

/* Only the handles of the piece being shaped show, so that a traced picture stays in view. */
static void draw(const BtSketch *sketch, BtDisplayList *list)
{
    const PenTool *self = (const PenTool *)sketch;
    int count = bt_sketch_count(sketch);
    for (int i = MAX(count - 2, 0); i < count; i++)
        if (i > 0 || !is_closing(self) || sketch->end.id)
            draw_handles(bt_sketch_point(sketch->points, i), list);
    if (is_closing(self))
        draw_handles(&self->closing, list);
    BtStyle last = sketch->on_last && !sketch->pressed && !sketch->has_next ? BT_STYLE_POINT_HOVERED
                                                                            : BT_STYLE_POINT_SELECTED;
    for (int i = 0; i < count; i++) {
        const BtSketchPoint *node = bt_sketch_point(sketch->points, i);
        bt_display_list_add_shaped_marker(list, i < count - 1 ? BT_STYLE_POINT : last,
                                          node->kind == BT_NODE_CORNER ? BT_MARKER_DIAMOND : BT_MARKER_SQUARE,
                                          node->at);
    }
}

static char *measure(const BtSketch *sketch, G_GNUC_UNUSED const BtObject *previewed)
{
    const PenTool *self = (const PenTool *)sketch;
    return sketch->pressed && self->dragging ? bt_sketch_step_text(sketch, held_node(self)->at, self->handle)
                                             : NULL;
}

static const char *prompt(const BtSketch *sketch)
{
    if (sketch->pressed)
        return _("Drag out the handles · Shift steps the angle · Ctrl moves one handle alone, for a cusp");
    if (bt_sketch_count(sketch) == 0)
        return _("Click for a corner, drag for a smooth node, or type x,y and Enter · Esc leaves the tool");
    if (sketch->last_is_typed)
        return _("Drag from the typed node to make it smooth, or place the next · Enter finishes · Backspace "
                 "takes back");
    return _("Click a corner, drag a smooth node, or type x,y or @length<angle · Enter finishes · Backspace "
             "takes back");
}

static void init(BtTool *tool)
{
    static const BtSketchKind kind = {.least_to_close = 2,
                                      .make_call = make_call,
                                      .prompt = prompt,
                                      .continues = bt_curve_takes_cubics,
                                      .measure = measure,
                                      .draw = draw};
    bt_sketch_init(tool, &kind);
}

const BtToolClass bt_pen_tool = {
    .name = "pen",
    .label = N_("Draw with the Pen"),
    .help = N_("Joined Bézier pieces: click for a corner, drag for a smooth node, and click the first node "
               "to close"),
    .icon = "bt-pen-symbolic",
    .key = "p",
    .size = sizeof(PenTool),
    .init = init,
    .clear = bt_sketch_clear,
    .press = press,
    .motion = motion,
    .release = release,
    .options_changed = bt_sketch_update,
    BT_SKETCH_KEY_METHODS,
};
