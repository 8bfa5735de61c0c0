#include "tools/handles.h"

#include <glib/gi18n-lib.h>

#include "tools/along-gesture.h"
#include "tools/hit.h"
#include "tools/transform-tool.h"
#include "tools/transforming.h"

/* In pixels. */
#define REACH 6.0
#define PIVOT_RADIUS 7.5
#define PIVOT_TICK 4

/* A ring with four ticks, open in the middle, where a control point may lie. */
static void add_pivot(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view)
{
    static const BtVec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    BtGesture gesture = bt_handle_gesture(editor, BT_GESTURE_PIVOT, editor->transform->own_axes);
    BtVec2 center;
    if (!bt_projection_to_pixel(view, gesture.origin, &center))
        return;
    center = bt_vec2(floor(center.x) + 0.5, floor(center.y) + 0.5);
    BtFigure *ring = bt_layout_add(layout, BT_ROLE_PIVOT, BT_STYLE_PIVOT, &gesture);
    ring->yields = !bt_transform_state_has_placed_pivot(editor->transform);
    bt_figure_add_arc(ring, center, PIVOT_RADIUS, 0, 360);
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        BtFigure *tick = bt_layout_extend(layout);
        bt_figure_add(tick, bt_vec2_add(center, bt_vec2_scale(ways[i], PIVOT_RADIUS)));
        bt_figure_add(tick, bt_vec2_add(center, bt_vec2_scale(ways[i], PIVOT_RADIUS + PIVOT_TICK)));
    }
}

static BtHandleLayout *lay_out(const BtEditor *editor, BtPane pane, const BtProjection *view)
{
    BtHandleLayout *layout = g_new(BtHandleLayout, 1);
    layout->count = layout->n_handles = 0;
    /* They would crowd a lesson's own marks. */
    if (bt_explain_topic(&editor->views.explain) != BT_TOPIC_NONE)
        return layout;
    /* One point has no size or direction, and shows its weight and normal instead. */
    if (editor->selection->n_points == 1) {
        bt_layout_normal(layout, editor, view);
        return layout;
    }
    const BtExtent *extent = bt_editor_extent(editor);
    if (!extent->is_free || bt_box_is_empty(extent->box))
        return layout;
    (bt_pane_is_canvas(pane) ? bt_layout_box : bt_layout_gizmo)(layout, editor, view);
    if (layout->count > 0)
        add_pivot(layout, editor, view);
    return layout;
}

static BtHandle handle_of(const BtFigure *figure)
{
    return figure->handle * BT_N_ROLES + (int)figure->role;
}

static double distance_to_segment(BtVec2 pixel, BtVec2 from, BtVec2 to)
{
    BtVec2 way = bt_vec2_sub(to, from);
    double share = bt_vec2_dot(bt_vec2_sub(pixel, from), way) / fmax(bt_vec2_dot(way, way), 1e-9);
    return bt_vec2_distance(pixel, bt_vec2_lerp(from, to, CLAMP(share, 0, 1)));
}

/* The inside of a ring or a filled shape counts as well: none is larger than the pointer's aim. */
static double distance_to(const BtFigure *figure, BtVec2 pixel)
{
    double least = INFINITY;
    BtVec2 middle = {0, 0};
    for (int i = 0; i < figure->count; i++) {
        least = fmin(least, distance_to_segment(pixel, figure->pixels[MAX(i - 1, 0)], figure->pixels[i]));
        middle = bt_vec2_add(middle, bt_vec2_scale(figure->pixels[i], 1.0 / figure->count));
    }
    return fmin(least, bt_vec2_distance(pixel, middle));
}

static bool is_over_curve(const BtEditor *editor, const BtPointer *pointer)
{
    BtHit hit = bt_hit_find(editor, pointer, NULL);
    return hit.kind == BT_HIT_LINE && editor->scene->items[hit.item].result->shapes[0].kind == BT_SHAPE_CURVE;
}

BtHandle bt_handles_find(const BtEditor *editor, const BtPointer *pointer)
{
    g_autofree BtHandleLayout *layout = lay_out(editor, pointer->pane, &pointer->projection);
    const BtFigure *best = NULL;
    double least = REACH;
    for (int i = 0; i < layout->count; i++) {
        const BtFigure *figure = &layout->figures[i];
        double distance = distance_to(figure, pointer->pixel);
        if (figure->role != BT_ROLE_NONE && distance < least) {
            least = distance;
            best = figure;
        }
    }
    return !best || (best->yields && is_over_curve(editor, pointer)) ? 0 : handle_of(best);
}

void bt_handles_draw(const BtEditor *editor, BtPane pane, const BtProjection *projection, BtHandle hovered,
                     BtDisplayList *list)
{
    g_autofree BtHandleLayout *layout = lay_out(editor, pane, projection);
    for (int i = 0; i < layout->count; i++) {
        const BtFigure *figure = &layout->figures[i];
        double depth = bt_projection_depth(projection, bt_editor_pivot(editor));
        BtVec3 points[BT_MOST_FIGURE_POINTS];
        for (int k = 0; k < figure->count; k++)
            points[k] = bt_projection_from_pixel(projection, figure->pixels[k], depth);
        bool is_hovered = pane == editor->pointer.pane && handle_of(figure) == hovered;
        (figure->filled ? bt_display_list_add_area : bt_display_list_add_polyline)(
            list, is_hovered ? BT_STYLE_HANDLE_HOVERED : figure->style, points, figure->count);
        /* So that colour is not all that tells the axes apart. */
        if (figure->role == BT_ROLE_STRETCH && figure->count > 0)
            bt_display_list_add_label(list, figure->style, points[0],
                                      (const char[]){(char)('x' + figure->style - BT_STYLE_HANDLE_X), '\0'});
    }
}

const char *bt_handles_hint(BtHandle handle)
{
    static const char *const hints[BT_N_ROLES] = {
        [BT_ROLE_NONE] = N_("Drag a handle to transform the selection"),
        [BT_ROLE_PIVOT] = N_("Drag to move the pivot, about which the selection turns and scales · A double "
                             "click centres it"),
        [BT_ROLE_CORNER] = N_("Drag to scale in proportion · Shift swaps the opposite corner and the pivot"),
        [BT_ROLE_SIDE] = N_("Drag to stretch · Shift swaps the opposite side and the pivot"),
        [BT_ROLE_SHEAR] = N_("Drag along the side to shear · Shift swaps the opposite side and the pivot"),
        [BT_ROLE_ROTATE] = N_("Drag to rotate about the pivot"),
        [BT_ROLE_ARROW] = N_("Drag to move along this axis"),
        [BT_ROLE_PLANE] = N_("Drag to move in this plane"),
        [BT_ROLE_SPREAD] = N_("Drag to scale in this plane, leaving the third axis alone"),
        [BT_ROLE_NORMAL] = N_("Drag to move along the normal · N does so for any points"),
        [BT_ROLE_STRETCH] = N_("Drag to scale along this axis · With Shift, along all three"),
    };
    return _(hints[handle % BT_N_ROLES]);
}

void bt_handles_press(BtEditor *editor, const BtPointer *pointer, BtHandle handle)
{
    if (handle % BT_N_ROLES == BT_ROLE_PIVOT && pointer->clicks == 2) {
        bt_editor_place_pivot(editor, NULL);
        return;
    }
    g_autofree BtHandleLayout *layout = lay_out(editor, pointer->pane, &pointer->projection);
    for (int i = 0; i < layout->count; i++) {
        if (handle_of(&layout->figures[i]) == handle) {
            bt_editor_drag_gesture(editor, pointer, &layout->figures[i].plain, &layout->figures[i].shifted);
            return;
        }
    }
}
