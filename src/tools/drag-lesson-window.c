/* Dragging the window of the pixel view or of clipping. */
#include "tools/explaining.h"

#include "view/lesson-window.h"
#include "view/rect-grip.h"

#include <glib/gi18n-lib.h>

static const BtRect everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

static bool shows_window(const BtEditor *editor, BtPane pane)
{
    return bt_topic_window_key(bt_editor_topic(editor)) >= 0 && bt_pane_is_canvas(pane) &&
           bt_views_get(&editor->views, pane).plane == editor->views.plane;
}

static BtRect window_of(const BtEditor *editor, const BtExplain *explain)
{
    return bt_window_rect(
        bt_lesson_window(explain, bt_editor_topic(editor), editor->committed, editor->views.plane));
}

static BtRect to_pixels(const BtEditor *editor, BtRect window, const BtProjection *projection)
{
    BtVec2 low = {0}, high = {0};
    bt_projection_to_pixel(projection, bt_plane_point(editor->views.plane, window.min), &low);
    bt_projection_to_pixel(projection, bt_plane_point(editor->views.plane, window.max), &high);
    return bt_rect_between(low, high);
}

bool bt_lesson_window_is_at(const BtEditor *editor, const BtPointer *pointer)
{
    if (!shows_window(editor, pointer->pane))
        return false;
    BtRectGrip grip = bt_rect_grip(
        to_pixels(editor, window_of(editor, &editor->views.explain), &pointer->projection), pointer->pixel);
    return !grip.is_new && (grip.x || grip.y);
}

void bt_lesson_window_draw(const BtEditor *editor, BtPane pane, bool hovered, BtDisplayList *list)
{
    if (!shows_window(editor, pane))
        return;
    BtVec3 corners[5];
    bt_plane_outline(editor->views.plane, window_of(editor, &editor->views.explain), corners);
    if (hovered)
        bt_display_list_add_polyline(list, BT_STYLE_HOVERED, corners, 5);
    for (int i = 0; i < 4; i++)
        bt_display_list_add_marker(list, hovered ? BT_STYLE_HANDLE_HOVERED : BT_STYLE_HANDLE, corners[i]);
}

const char *bt_lesson_window_hint(void)
{
    return _("Drag a side to move the window, or a corner to resize it · Esc cancels");
}

static void update(BtDrag *drag)
{
    BtEditor *editor = drag->editor;
    const BtProjection *projection = &drag->start.projection;
    BtRect window = window_of(editor, &drag->explain), pixels = to_pixels(editor, window, projection);
    BtRectGrip grip = bt_rect_grip(pixels, drag->start.pixel);
    BtRect moved = bt_rect_drag(pixels, grip.x && grip.y ? grip : (BtRectGrip){0}, drag->start.pixel,
                                drag->now.pixel, everywhere);

    /* Each side moves by a round amount, so one that has not moved keeps its digits. */
    double pixel = projection->pixel;
    BtVec3 low = bt_round_to_pixel(
        bt_vec3_scale(bt_vec3(moved.min.x - pixels.min.x, pixels.max.y - moved.max.y, 0), pixel), pixel);
    BtVec3 high = bt_round_to_pixel(
        bt_vec3_scale(bt_vec3(moved.max.x - pixels.max.x, pixels.min.y - moved.min.y, 0), pixel), pixel);
    const double sides[] = {window.min.x + low.x, window.min.y + low.y, window.max.x + high.x,
                            window.max.y + high.y};
    g_autoptr(BtValue) value = bt_value_new_grid(sides, 1, 1, 4);
    bt_editor_set_explain(
        editor, bt_schema_param(&bt_explain_schema, bt_topic_window_key(bt_editor_topic(editor))), value);
}

static void begin(BtDrag *drag)
{
    drag->explain = drag->editor->views.explain;
}

static void cancel(BtDrag *drag)
{
    drag->editor->views.explain = drag->explain;
    bt_editor_changed(drag->editor, BT_CHANGED_EXPLAIN);
}

static void draw(const BtDrag *drag, BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    bt_lesson_window_draw(drag->editor, pane, true, list);
}

static const char *hint(G_GNUC_UNUSED const BtDrag *drag)
{
    return bt_lesson_window_hint();
}

const BtDragClass bt_lesson_window_drag = {begin, update, draw, hint, cancel};
