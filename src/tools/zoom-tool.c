/* One dragged box, to which its pane then zooms. */
#include <glib/gi18n-lib.h>

#include "tools/hit.h"
#include "tools/view-commands.h"

#define CLICK_SLACK 4.0
#define CLICK_FACTOR 2.0

typedef struct {
    BtTool tool;
    const BtToolClass *previous;
    bool dragging;
    BtPointer start;
    BtVec2 corner;
} ZoomTool;

static void init(BtTool *tool)
{
    tool->cursor = BT_CURSOR_CROSS;
}

static void clear(G_GNUC_UNUSED BtTool *tool)
{
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    ZoomTool *self = (ZoomTool *)tool;
    self->dragging = true;
    self->start = *pointer;
    self->corner = pointer->pixel;
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    ZoomTool *self = (ZoomTool *)tool;
    if (!self->dragging)
        return;
    self->corner = pointer->pixel;
    bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
}

/* Of the surface in the box's middle, so that a camera closes in on that and then orbits about it. */
static double depth_within(const BtEditor *editor, BtPointer pointer, BtVec2 middle)
{
    if (bt_pane_is_canvas(pointer.pane))
        return 0;
    pointer.pixel = middle;
    double depth = bt_hit_depth(editor, &pointer);
    return isinf(depth) ? bt_projection_depth(&pointer.projection, editor->views.camera.target) : depth;
}

static void release(BtTool *tool, const BtPointer *pointer)
{
    const ZoomTool *self = (const ZoomTool *)tool;
    if (!self->dragging)
        return;
    BtEditor *editor = tool->editor;
    BtVec2 from = self->start.pixel, to = pointer->pixel, middle = bt_vec2_lerp(from, to, 0.5);
    double depth = depth_within(editor, *pointer, middle);
    BtViews views = editor->views;
    if (bt_vec2_distance(from, to) > CLICK_SLACK)
        bt_views_zoom_to_box(&views, pointer->pane,
                             bt_vec2(pointer->projection.width, pointer->projection.height), from, to, depth);
    else
        bt_views_zoom(&views, pointer->pane, bt_projection_from_pixel(&pointer->projection, middle, depth),
                      pointer->shift ? 1 / CLICK_FACTOR : CLICK_FACTOR);
    BtView view = bt_views_get(&views, pointer->pane);
    bt_editor_go_to(editor, pointer->pane, &view);
    bt_editor_use_tool(editor, self->previous);
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_ESCAPE)
        bt_editor_use_tool(tool->editor, ((ZoomTool *)tool)->previous);
    return key == BT_KEY_ESCAPE;
}

static void draw(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    const ZoomTool *self = (const ZoomTool *)tool;
    if (!self->dragging || pane != self->start.pane)
        return;
    BtVec2 a = self->start.pixel, b = self->corner;
    const BtVec2 pixels[] = {a, {b.x, a.y}, b, {a.x, b.y}, a};
    BtVec3 corners[G_N_ELEMENTS(pixels)];
    for (guint i = 0; i < G_N_ELEMENTS(pixels); i++)
        corners[i] = bt_projection_from_pixel(projection, pixels[i], 1 + bt_vec3_length(projection->eye));
    bt_display_list_add_polyline(list, BT_STYLE_GUIDE, corners, G_N_ELEMENTS(corners));
}

static const char *hint(const BtTool *tool)
{
    return ((const ZoomTool *)tool)->dragging
               ? _("Release to zoom to the box · Esc cancels")
               : _("Drag a box round what to enlarge · Click zooms in, Shift-click out · Esc cancels");
}

static const BtToolClass zoom_tool = {
    .name = "zoom",
    .label = N_("Zoom to Box"),
    .passing = true,
    .size = sizeof(ZoomTool),
    .init = init,
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .key_press = key_press,
    .draw = draw,
    .hint = hint,
};

void bt_editor_start_zoom_box(BtEditor *editor)
{
    if (editor->tool->class == &zoom_tool)
        return;
    const BtToolClass *previous = bt_tool_find(editor->tool->class->name);
    bt_editor_use_tool(editor, &zoom_tool);
    ((ZoomTool *)editor->tool)->previous = previous ? previous : &bt_select_tool;
}
