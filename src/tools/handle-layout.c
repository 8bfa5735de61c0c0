#include "tools/handle-layout.h"

#include "tools/transforming.h"

#define DEGREES_PER_PIECE 15
#define HEAD_WIDTH 4.5

static BtFigure *append(BtHandleLayout *layout, const BtFigure *figure)
{
    g_assert(layout->count < BT_MOST_FIGURES);
    layout->figures[layout->count] = *figure;
    return &layout->figures[layout->count++];
}

BtFigure *bt_layout_add(BtHandleLayout *layout, BtHandleRole role, BtStyle style, const BtGesture *gesture)
{
    return append(layout,
                  &(BtFigure){role, ++layout->n_handles, style, .plain = *gesture, .shifted = *gesture});
}

BtFigure *bt_layout_extend(BtHandleLayout *layout)
{
    BtFigure *figure = append(layout, &layout->figures[layout->count - 1]);
    figure->count = 0;
    figure->filled = false;
    return figure;
}

void bt_layout_add_arrow(BtHandleLayout *layout, BtVec2 from, BtVec2 unit, double length)
{
    BtVec2 neck = bt_vec2_add(from, bt_vec2_scale(unit, length)),
           side = {-unit.y * HEAD_WIDTH, unit.x * HEAD_WIDTH};
    BtFigure *shaft = &layout->figures[layout->count - 1];
    shaft->yields = true;
    bt_figure_add(shaft, bt_vec2_add(from, bt_vec2_scale(unit, BT_SHAFT_START)));
    bt_figure_add(shaft, neck);
    BtFigure *head = bt_layout_extend(layout);
    head->filled = true;
    head->yields = false;
    bt_figure_add(head, bt_vec2_add(neck, bt_vec2_scale(unit, BT_HEAD_LENGTH)));
    bt_figure_add(head, bt_vec2_add(neck, side));
    bt_figure_add(head, bt_vec2_sub(neck, side));
}

void bt_figure_add(BtFigure *figure, BtVec2 pixel)
{
    g_assert(figure->count < BT_MOST_FIGURE_POINTS);
    figure->pixels[figure->count++] = pixel;
}

void bt_figure_add_arc(BtFigure *figure, BtVec2 center, double radius, double from, double to)
{
    int pieces = (int)round((to - from) / DEGREES_PER_PIECE);
    for (int i = 0; i <= pieces; i++) {
        double angle = bt_radians(from + (to - from) * i / pieces);
        bt_figure_add(figure, bt_vec2(center.x + radius * cos(angle), center.y - radius * sin(angle)));
    }
}

BtGesture bt_handle_gesture(const BtEditor *editor, BtGestureKind kind, bool own_axes)
{
    const BtExtent *extent = bt_editor_extent_in(editor, own_axes);
    BtVec3 pivot = bt_editor_pivot(editor);
    return (BtGesture){kind,
                       extent->axes,
                       own_axes,
                       .origin = pivot,
                       .hold = pivot,
                       .grip = pivot,
                       .size = bt_extent_size(extent)};
}
