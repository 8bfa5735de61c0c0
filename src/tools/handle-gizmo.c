/* The viewport's handles, of one size on the screen: for each axis an arrow to move by, a knob beyond it to
 * scale by, and in the plane at right angles to it a square to move by, an arc to turn by and a wedge to
 * scale by. */
#include "tools/handle-layout.h"
#include "tools/transforming.h"

/* In pixels from the pivot. */
#define SHAFT_END 64
#define KNOB_GAP 13
#define KNOB_RADIUS 4
#define SQUARE_START 20
#define SQUARE_END 32
#define ARC_RADIUS 58
#define ARC_PIECES 12
#define WEDGE_START 72
#define WEDGE_LENGTH 10
#define WEDGE_WIDTH 6

/* An axis seen more nearly end on than this sine, or a plane more nearly edge on, gets no handles. */
#define GRAZING 0.22

/* It is drawn without perspective, so that it looks the same wherever it stands. */
typedef struct {
    const BtEditor *editor;
    BtVec2 center;
    BtVec2 way[3];    /* of a pixel's length along each axis */
    double facing[3]; /* how far each points at the viewer */
    double pixel;
} Gizmo;

static BtVec2 step(BtVec2 from, BtVec2 way, double length)
{
    return bt_vec2_add(from, bt_vec2_scale(way, length));
}

static BtFigure *add(BtHandleLayout *layout, const Gizmo *gizmo, BtHandleRole role, int axis,
                     BtGestureKind kind)
{
    BtGesture gesture = bt_handle_gesture(gizmo->editor, kind, gizmo->editor->transform->own_axes);
    gesture.lock = role == BT_ROLE_PLANE || role == BT_ROLE_SPREAD ? BT_ALL_AXES & ~(1U << axis) : 1U << axis;
    return bt_layout_add(layout, role, BT_STYLE_HANDLE_X + axis, &gesture);
}

static void add_axis(BtHandleLayout *layout, const Gizmo *gizmo, int axis)
{
    double shown = bt_vec2_distance(gizmo->way[axis], bt_vec2(0, 0));
    if (shown < GRAZING)
        return;
    BtVec2 unit = bt_vec2_scale(gizmo->way[axis], 1 / shown);
    double length = fmax(SHAFT_END * shown, BT_SHAFT_START + BT_HEAD_LENGTH);
    add(layout, gizmo, BT_ROLE_ARROW, axis, BT_GESTURE_MOVE);
    bt_layout_add_arrow(layout, gizmo->center, unit, length);

    BtFigure *knob = add(layout, gizmo, BT_ROLE_STRETCH, axis, BT_GESTURE_SCALE);
    length += BT_HEAD_LENGTH + KNOB_GAP;
    knob->filled = true;
    knob->plain.lever = knob->plain.lock;
    knob->plain.hold = bt_vec3_add_scaled(knob->plain.origin, bt_affine_column(&knob->plain.axes, axis),
                                          length / shown * gizmo->pixel);
    knob->shifted = knob->plain;
    knob->shifted.lock = 0;
    bt_figure_add_arc(knob, step(gizmo->center, unit, length), KNOB_RADIUS, 0, 360);
}

/* On the diagonal between the plane's two `ways`, which is `diagonal` in the world. */
static void add_wedge(BtHandleLayout *layout, const Gizmo *gizmo, int normal, const BtVec2 ways[2],
                      BtVec3 diagonal)
{
    BtVec2 way = bt_vec2_scale(bt_vec2_add(ways[0], ways[1]), G_SQRT2 / 2);
    double shown = bt_vec2_distance(way, bt_vec2(0, 0));
    BtVec2 unit = bt_vec2_scale(way, 1 / shown), side = {-unit.y, unit.x};
    double length = fmax(WEDGE_START * shown, ARC_RADIUS * shown + WEDGE_LENGTH);
    BtVec2 base = step(gizmo->center, unit, length);
    BtFigure *wedge = add(layout, gizmo, BT_ROLE_SPREAD, normal, BT_GESTURE_SCALE);
    wedge->filled = true;
    wedge->plain.lever = wedge->plain.lock;
    wedge->plain.hold =
        bt_vec3_add_scaled(wedge->plain.origin, bt_vec3_unit(diagonal), length / shown * gizmo->pixel);
    wedge->shifted = wedge->plain;
    bt_figure_add(wedge, step(base, side, WEDGE_WIDTH));
    bt_figure_add(wedge, step(base, unit, WEDGE_LENGTH));
    bt_figure_add(wedge, step(base, side, -WEDGE_WIDTH));
}

/* They lie in the quarter that is nearest the viewer, where those of the three planes never overlap. */
static void add_plane(BtHandleLayout *layout, const Gizmo *gizmo, int normal)
{
    if (fabs(gizmo->facing[normal]) < GRAZING)
        return;
    BtVec2 ways[2];
    BtVec3 diagonal = {0, 0, 0};
    for (int i = 0; i < 2; i++) {
        int axis = (normal + 1 + i) % 3;
        double sign = gizmo->facing[axis] < -GRAZING ? -1 : 1;
        ways[i] = bt_vec2_scale(gizmo->way[axis], sign);
        diagonal = bt_vec3_add_scaled(diagonal,
                                      bt_affine_column(&bt_editor_extent(gizmo->editor)->axes, axis), sign);
    }
    BtFigure *square = add(layout, gizmo, BT_ROLE_PLANE, normal, BT_GESTURE_MOVE);
    square->filled = true;
    for (int corner = 0; corner < 4; corner++) {
        BtVec2 edge = step(gizmo->center, ways[0], corner == 1 || corner == 2 ? SQUARE_END : SQUARE_START);
        bt_figure_add(square, step(edge, ways[1], corner >= 2 ? SQUARE_END : SQUARE_START));
    }
    BtFigure *arc = add(layout, gizmo, BT_ROLE_ROTATE, normal, BT_GESTURE_ROTATE);
    arc->yields = true;
    for (int i = 0; i <= ARC_PIECES; i++) {
        double angle = bt_radians(12 + 66.0 * i / ARC_PIECES);
        bt_figure_add(arc, step(step(gizmo->center, ways[0], ARC_RADIUS * cos(angle)), ways[1],
                                ARC_RADIUS * sin(angle)));
    }
    add_wedge(layout, gizmo, normal, ways, diagonal);
}

void bt_layout_gizmo(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view)
{
    BtVec3 pivot = bt_editor_pivot(editor);
    Gizmo gizmo = {editor, .pixel = bt_projection_pixel_size(view, bt_projection_depth(view, pivot))};
    if (!bt_projection_to_pixel(view, pivot, &gizmo.center))
        return;
    BtVec3 sight = bt_projection_ray(view, gizmo.center).direction;
    for (int i = 0; i < 3; i++) {
        BtVec3 axis = bt_affine_column(&bt_editor_extent(editor)->axes, i);
        BtVec2 tip = gizmo.center;
        bt_projection_to_pixel(view, bt_vec3_add_scaled(pivot, axis, gizmo.pixel), &tip);
        gizmo.way[i] = bt_vec2_sub(tip, gizmo.center);
        gizmo.facing[i] = -bt_vec3_dot(axis, sight);
    }
    for (int i = 0; i < 3; i++)
        add_plane(layout, &gizmo, i);
    for (int i = 0; i < 3; i++)
        add_axis(layout, &gizmo, i);
}
