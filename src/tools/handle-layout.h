/* The transform handles of one pane as figures on its screen, from which they are both drawn and picked. */
#pragma once

#include "tools/gesture.h"

#define BT_MOST_FIGURES 32
#define BT_MOST_FIGURE_POINTS 25

/* Of an arrow, in pixels. */
#define BT_SHAFT_START 16
#define BT_HEAD_LENGTH 12

typedef enum {
    BT_ROLE_NONE, /* it is only drawn */
    BT_ROLE_PIVOT,
    BT_ROLE_CORNER,
    BT_ROLE_SIDE,
    BT_ROLE_SHEAR,
    BT_ROLE_ROTATE,
    BT_ROLE_ARROW,
    BT_ROLE_PLANE,
    BT_ROLE_STRETCH,
    BT_ROLE_SPREAD,
    BT_ROLE_NORMAL,
    BT_N_ROLES,
} BtHandleRole;

typedef struct {
    BtHandleRole role;
    int handle; /* figures of one handle share this number */
    BtStyle style;
    bool filled;
    bool yields; /* to a curve under the pointer, since it lies where curves often run */
    int count;
    BtVec2 pixels[BT_MOST_FIGURE_POINTS];
    BtGesture plain, shifted;
} BtFigure;

typedef struct {
    int count, n_handles;
    BtFigure figures[BT_MOST_FIGURES];
} BtHandleLayout;

/* The first figure of a new handle, and a further one of the same handle. */
BtFigure *bt_layout_add(BtHandleLayout *layout, BtHandleRole role, BtStyle style, const BtGesture *gesture);
BtFigure *bt_layout_extend(BtHandleLayout *layout);
/* Makes the last figure the shaft of an arrow, and adds its head `length` pixels from `from`. */
void bt_layout_add_arrow(BtHandleLayout *layout, BtVec2 from, BtVec2 unit, double length);
void bt_figure_add(BtFigure *figure, BtVec2 pixel);
/* Anticlockwise on the screen, in degrees. */
void bt_figure_add_arc(BtFigure *figure, BtVec2 center, double radius, double from, double to);

/* A gesture about the pivot, in the extent's axes. */
BtGesture bt_handle_gesture(const BtEditor *editor, BtGestureKind kind, bool own_axes);

void bt_layout_box(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view);
void bt_layout_gizmo(BtHandleLayout *layout, const BtEditor *editor, const BtProjection *view);
