/* The canvas's handles: a frame that stands clear of every control point, with brackets at its corners, bars
 * on its sides, slanted tabs to shear by and a knob to turn by. */
#include "tools/handle-layout.h"
#include "tools/transforming.h"

/* In pixels. */
#define MARGIN 17
#define ARM 10
#define THICKNESS 3
#define KNOB_STEM 20
#define KNOB_RADIUS 6.5
#define LEAST_TO_SCALE 4
#define LEAST_FOR_BARS 16
#define LEAST_FOR_TABS 70

/* Index 0 runs more nearly to the right, and 1 up. */
typedef struct {
    const BtEditor *editor;
    const BtExtent *extent;
    bool own_axes;
    int axis[2];
    double sign[2]; /* −1 where the axis points left or down */
    BtVec2 way[2];  /* on the screen */
    BtVec2 center;
    double length[2]; /* of the control points' reach, in pixels */
} Frame;

static bool find_frame(Frame *frame, const BtProjection *view, bool own_axes)
{
    const BtExtent *extent = bt_editor_extent_in(frame->editor, own_axes);
    int normal = 0;
    while (normal < 3 && fabs(bt_vec3_dot(bt_affine_column(&extent->axes, normal), view->ahead)) < 1 - 1e-9)
        normal++;
    if (normal == 3)
        return false;
    int first = normal == 0, second = normal == 2 ? 1 : 2;
    BtVec3 leading = bt_affine_column(&extent->axes, first);
    bool swaps = fabs(bt_vec3_dot(leading, view->up)) > fabs(bt_vec3_dot(leading, view->right));
    *frame = (Frame){frame->editor, extent, own_axes, {swaps ? second : first, swaps ? first : second}};
    for (int i = 0; i < 2; i++) {
        BtVec3 axis = bt_affine_column(&extent->axes, frame->axis[i]);
        frame->sign[i] = copysign(1, bt_vec3_dot(axis, i == 0 ? view->right : view->up));
        frame->way[i] = bt_vec2_scale(bt_vec2(bt_vec3_dot(axis, view->right), -bt_vec3_dot(axis, view->up)),
                                      frame->sign[i]);
        frame->length[i] =
            bt_vec3_get(bt_vec3_sub(extent->reach.max, extent->reach.min), frame->axis[i]) / view->pixel;
    }
    return bt_projection_to_pixel(view, bt_affine_point(&extent->axes, bt_box_center(extent->reach)),
                                  &frame->center);
}

static BtVec2 offset(const Frame *frame, BtVec2 pixel, double right, double up)
{
    return bt_vec2_add(pixel,
                       bt_vec2_add(bt_vec2_scale(frame->way[0], right), bt_vec2_scale(frame->way[1], up)));
}

/* `right` and `up` run from −1 to 1. It lies in the middle of a pixel, so that upright shapes are sharp. */
static BtVec2 on_frame(const Frame *frame, double right, double up)
{
    BtVec2 pixel = offset(frame, frame->center, right * (frame->length[0] / 2 + MARGIN),
                          up * (frame->length[1] / 2 + MARGIN));
    return bt_vec2(floor(pixel.x) + 0.5, floor(pixel.y) + 0.5);
}

/* The same place on one of the extent's boxes, in the world. */
static BtVec3 on_box(const Frame *frame, BtBox box, int right, int up)
{
    BtVec3 middle = bt_box_center(box);
    double place[3] = {middle.x, middle.y, middle.z};
    for (int i = 0; i < 2; i++) {
        double side = (i == 0 ? right : up) * frame->sign[i];
        if (side != 0)
            place[frame->axis[i]] = bt_vec3_get(side > 0 ? box.max : box.min, frame->axis[i]);
    }
    return bt_affine_point(&frame->extent->axes, bt_vec3(place[0], place[1], place[2]));
}

static bool has_breadth(const Frame *frame, int i)
{
    return frame->length[i] >= LEAST_TO_SCALE &&
           bt_vec3_get(bt_extent_size(frame->extent), frame->axis[i]) > 0;
}

/* The opposite side stays, or else a pivot that the user has placed; Shift chooses the other. */
static BtFigure *add_lever(BtHandleLayout *layout, const Frame *frame, BtHandleRole role, int right, int up)
{
    BtGesture gesture = bt_handle_gesture(
        frame->editor, role == BT_ROLE_SHEAR ? BT_GESTURE_SHEAR : BT_GESTURE_SCALE, frame->own_axes);
    gesture.lever = (right ? 1U << frame->axis[0] : 0) | (up ? 1U << frame->axis[1] : 0);
    if (role != BT_ROLE_CORNER)
        gesture.lock = role == BT_ROLE_SIDE ? gesture.lever : 1U << frame->axis[right != 0];
    gesture.hold = on_box(frame, frame->extent->reach, right, up);
    gesture.grip = on_box(frame, frame->extent->box, right, up);
    gesture.snaps = true;
    BtFigure *figure = bt_layout_add(layout, role, BT_STYLE_HANDLE, &gesture);
    figure->filled = true;
    bool placed = bt_transform_state_has_placed_pivot(frame->editor->transform);
    (placed ? &figure->shifted : &figure->plain)->origin = on_box(frame, frame->extent->box, -right, -up);
    return figure;
}

static void add_corner(BtHandleLayout *layout, const Frame *frame, int right, int up)
{
    static const double out = THICKNESS / 2.0, in = -THICKNESS / 2.0, end = THICKNESS / 2.0 - ARM;
    const BtVec2 bracket[] = {{out, out}, {end, out}, {end, in}, {in, in}, {in, end}, {out, end}};
    BtFigure *figure = add_lever(layout, frame, BT_ROLE_CORNER, right, up);
    for (guint i = 0; i < G_N_ELEMENTS(bracket); i++)
        bt_figure_add(figure,
                      offset(frame, on_frame(frame, right, up), right * bracket[i].x, up * bracket[i].y));
}

/* A parallelogram on the side that runs along way[along]. */
static void add_tab(BtFigure *figure, const Frame *frame, BtVec2 center, int along, BtVec2 half, double slant)
{
    const BtVec2 corners[] = {{half.x + slant, half.y},
                              {slant - half.x, half.y},
                              {-half.x - slant, -half.y},
                              {half.x - slant, -half.y}};
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        bt_figure_add(figure, along == 0 ? offset(frame, center, corners[i].x, corners[i].y)
                                         : offset(frame, center, corners[i].y, corners[i].x));
}

static void add_side(BtHandleLayout *layout, const Frame *frame, int right, int up)
{
    int along = right != 0;
    if (!has_breadth(frame, !along) || (frame->length[along] < LEAST_FOR_BARS && has_breadth(frame, along)))
        return;
    add_tab(add_lever(layout, frame, BT_ROLE_SIDE, right, up), frame, on_frame(frame, right, up), along,
            bt_vec2(6.5, THICKNESS / 2.0), 0);
    if (right + up > 0 && frame->length[along] >= LEAST_FOR_TABS)
        add_tab(add_lever(layout, frame, BT_ROLE_SHEAR, right, up), frame,
                on_frame(frame, right ? 1 : 0.5, up ? 1 : 0.5), along, bt_vec2(4, 3.5), 2.5);
}

/* A circling arrow. */
static void add_knob(BtHandleLayout *layout, const Frame *frame)
{
    BtGesture gesture = bt_handle_gesture(frame->editor, BT_GESTURE_ROTATE, frame->own_axes);
    BtVec2 center = offset(frame, on_frame(frame, 0, 1), 0, KNOB_STEM);
    bt_figure_add_arc(bt_layout_add(layout, BT_ROLE_ROTATE, BT_STYLE_HANDLE, &gesture), center, KNOB_RADIUS,
                      -195, 90);
    BtFigure *head = bt_layout_extend(layout);
    head->filled = true;
    bt_figure_add(head, bt_vec2(center.x - 5.5, center.y - KNOB_RADIUS));
    bt_figure_add(head, bt_vec2(center.x + 0.5, center.y - KNOB_RADIUS - 4));
    bt_figure_add(head, bt_vec2(center.x + 0.5, center.y - KNOB_RADIUS + 4));
}

void bt_layout_box(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view)
{
    static const int ring[][2] = {{1, 1},  {0, 1},  {-1, 1}, {-1, 0}, {-1, -1},
                                  {0, -1}, {1, -1}, {1, 0},  {1, 1}};
    Frame frame = {editor};
    /* Own axes serve where the canvas looks along one of them. */
    if (!find_frame(&frame, view, editor->transform->own_axes) && !find_frame(&frame, view, false))
        return;
    if (!has_breadth(&frame, 0) && !has_breadth(&frame, 1))
        return;
    BtFigure *outline = bt_layout_add(layout, BT_ROLE_NONE, BT_STYLE_SELECTED_ISOCURVE, &(BtGesture){0});
    for (guint i = 0; i < G_N_ELEMENTS(ring); i += 2)
        bt_figure_add(outline, on_frame(&frame, ring[i][0], ring[i][1]));
    for (guint i = 0; i < G_N_ELEMENTS(ring) - 1; i++)
        (i % 2 ? add_side : add_corner)(layout, &frame, ring[i][0], ring[i][1]);
    add_knob(layout, &frame);
}
