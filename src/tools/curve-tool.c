/* Drawing Bézier and B-spline curves by clicking their control points. */
#include <glib/gi18n-lib.h>

#include "tools/tool.h"
#include "view/pick.h"

typedef struct {
    BtTool tool;
    GArray *points; /* BtVec3: those clicked */
    BtVec3 next;    /* where a click would put one more */
    bool has_next;
    bool closes; /* the pointer is on the first point */
} CurveTool;

static void init(BtTool *tool)
{
    ((CurveTool *)tool)->points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    tool->cursor = BT_CURSOR_CROSS;
}

static void clear(BtTool *tool)
{
    g_array_unref(((CurveTool *)tool)->points);
}

static BtVec3 point_at(const CurveTool *self, guint index)
{
    return g_array_index(self->points, BtVec3, index);
}

static bool is_bezier(const CurveTool *self)
{
    return self->tool.class == &bt_bezier_tool;
}

/* The clicked points, and the one that the pointer stands for. A Bézier curve closes by ending where it
 * began. */
static GArray *polygon(const CurveTool *self)
{
    GArray *points = g_array_copy(self->points);
    if (self->closes ? is_bezier(self) : self->has_next)
        g_array_append_val(points, self->next);
    return points;
}

/* False while there are too few points. */
static bool make_call(const CurveTool *self, BtCall *call)
{
    g_autoptr(GArray) points = polygon(self);
    int count = (int)points->len;
    if (count < 2)
        return false;
    int wanted = is_bezier(self) ? BT_MAX_DEGREE : bt_record_integer(self->tool.options, "degree");
    *call = bt_call("curve", NULL);
    bt_call_set_number(call, "degree", MIN(wanted, count - 1));
    bt_record_take(call->args, "points", bt_value_new_vectors(&g_array_index(points, BtVec3, 0), count));
    if (self->closes && !is_bezier(self))
        bt_call_set_number(call, "periodic", true);
    return true;
}

static void update(BtTool *tool)
{
    CurveTool *self = (CurveTool *)tool;
    g_auto(BtCall) call = {0};
    tool->busy = self->points->len > 0;
    if (make_call(self, &call)) {
        G_GNUC_UNUSED g_autoptr(BtOutcome) outcome = bt_editor_preview(tool->editor, &call, NULL);
    } else {
        bt_editor_end_preview(tool->editor);
    }
    bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
}

static void start_over(CurveTool *self)
{
    g_array_set_size(self->points, 0);
    self->closes = self->has_next = false;
    update(&self->tool);
}

static void commit(CurveTool *self)
{
    g_auto(BtCall) call = {0};
    self->has_next = false;
    bool enough = make_call(self, &call);
    start_over(self);
    if (enough)
        bt_editor_commit(self->tool.editor, &call, NULL);
}

static void finish(BtTool *tool)
{
    ((CurveTool *)tool)->closes = false;
    commit((CurveTool *)tool);
}

static bool is_near(const BtPointer *pointer, BtVec3 point, double reach)
{
    BtVec2 pixel;
    return bt_projection_to_pixel(&pointer->projection, point, &pixel) &&
           bt_vec2_distance(pixel, pointer->pixel) <= reach;
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    CurveTool *self = (CurveTool *)tool;
    guint count = self->points->len;
    self->closes = count >= 3 && is_near(pointer, point_at(self, 0), BT_POINT_REACH);
    /* Resting on the last point adds nothing, so the second click of a double click only finishes. */
    self->has_next = bt_pointer_place(pointer, &self->next) &&
                     (count == 0 || !is_near(pointer, point_at(self, count - 1), BT_LINE_REACH));
    if (self->closes)
        self->next = point_at(self, 0);
    update(tool);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    CurveTool *self = (CurveTool *)tool;
    motion(tool, pointer);
    bool adds = self->has_next && !self->closes;
    if (adds) {
        g_array_append_val(self->points, self->next);
        self->has_next = false;
        update(tool);
    }
    bool full = is_bezier(self) && self->points->len > BT_MAX_DEGREE;
    if (full)
        bt_editor_say(tool->editor, _("A Bézier curve has at most 33 points; a B-spline can have more"));
    if (full || self->closes || (!adds && pointer->clicks > 1 && self->points->len > 1)) {
        commit(self);
        bt_editor_use_tool(tool->editor, &bt_select_tool);
    }
}

static void leave(BtTool *tool)
{
    CurveTool *self = (CurveTool *)tool;
    self->closes = self->has_next = false;
    update(tool);
}

static void step_back(BtTool *tool)
{
    CurveTool *self = (CurveTool *)tool;
    g_array_set_size(self->points, self->points->len - 1);
    self->closes = false;
    update(tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_BACKSPACE) {
        if (tool->busy)
            step_back(tool);
    } else if (key == BT_KEY_ESCAPE && tool->busy) {
        start_over((CurveTool *)tool);
    } else {
        bt_editor_use_tool(tool->editor, &bt_select_tool);
    }
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    const CurveTool *self = (const CurveTool *)tool;
    g_autoptr(GArray) points = g_array_copy(self->points);
    if (self->has_next || self->closes)
        g_array_append_val(points, self->next);
    if (points->len > 1)
        bt_display_list_add_polyline(list, BT_STYLE_NET, &g_array_index(points, BtVec3, 0), (int)points->len);
    for (guint i = 0; i < points->len; i++)
        bt_display_list_add_marker(list, i < self->points->len ? BT_STYLE_POINT : BT_STYLE_POINT_HOVERED,
                                   g_array_index(points, BtVec3, i));
    if (self->closes)
        bt_display_list_add_label(list, BT_STYLE_GUIDE, self->next, _("Close"));
}

static const char *hint(const BtTool *tool)
{
    const CurveTool *self = (const CurveTool *)tool;
    if (self->points->len == 0)
        return _("Click to place the first control point · Esc leaves the tool");
    if (self->closes)
        return _("Click to close the curve");
    return _(
        "Click to add a point · Enter or double-click finishes · Backspace removes the last · Esc cancels");
}

#define CURVE_TOOL_METHODS \
    .size = sizeof(CurveTool), .init = init, .clear = clear, .press = press, .motion = motion, \
    .leave = leave, .key_press = key_press, .finish = finish, .step_back = step_back, \
    .options_changed = update, .draw = draw, .hint = hint

const BtToolClass bt_bezier_tool = {
    .name = "bezier",
    .label = N_("Draw Bézier Curve"),
    .help = N_("Click the control points of one Bézier curve; each raises its degree"),
    .icon = "bt-bezier-symbolic",
    .key = "b",
    CURVE_TOOL_METHODS,
};

static const BtParam bspline_params[] = {
    {"degree", N_("Degree"), N_("The degree of the curve, once it has enough points"), BT_ELEMENT_INTEGER,
     .fallback = {3}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_DEGREE},
};
static const BtSchema bspline_options = BT_SCHEMA(NULL, bspline_params);

const BtToolClass bt_bspline_tool = {
    .name = "bspline",
    .label = N_("Draw B-Spline Curve"),
    .help = N_("Click the control points of a B-spline; each shapes only the part near it"),
    .icon = "bt-bspline-symbolic",
    .key = "c",
    .options = &bspline_options,
    CURVE_TOOL_METHODS,
};
