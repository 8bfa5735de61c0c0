/* Moving the panes' views. A canvas maps a window of its work plane onto the pane; the others share a
 * camera. */
#pragma once

#include "view/work-plane.h"

typedef enum {
    BT_PANE_CANVAS,
    BT_PANE_VIEWPORT,
    BT_PANE_RENDER,
    /* The canvases of the four-pane layout, named for the planes that they start with. */
    BT_PANE_TOP,
    BT_PANE_FRONT,
    BT_PANE_RIGHT,
    BT_N_PANES,
} BtPane;

static inline bool bt_pane_is_canvas(BtPane pane)
{
    return pane != BT_PANE_VIEWPORT && pane != BT_PANE_RENDER;
}

/* A canvas's plane is there even while its view is not set. */
BtView bt_views_get(const BtViews *views, BtPane pane);
/* `view` is a camera's unless the pane is a canvas. */
void bt_views_set(BtViews *views, BtPane pane, const BtView *view);

/* Fits the model into a pane of this size. */
void bt_views_frame(BtViews *views, BtPane pane, const BtScene *scene, BtVec2 size);
/* The same for a box that is not empty. One that is only a point comes to the middle, at the same scale. */
void bt_views_frame_box(BtViews *views, BtPane pane, BtBox box, BtVec2 size);
bool bt_views_are_set(const BtViews *views, BtPane pane);
/* The part of a camera's pane, about its middle, that an exported picture holds; all of it unless that frame
 * shows. */
BtVec2 bt_views_frame_size(const BtViews *views, BtPane pane, BtVec2 size);
/* The pane's view must be set. */
BtProjection bt_views_projection(const BtViews *views, BtPane pane, BtVec2 size);

/* Turns a canvas to another plane, at the same scale and about the same place. */
void bt_views_set_plane(BtViews *views, BtPane pane, BtPlane plane, const BtScene *scene);
/* Moves the picture by `by` pixels. */
void bt_views_pan(BtViews *views, BtPane pane, BtVec2 size, BtVec2 by);
/* Magnifies by `factor`, keeping `anchor` where it is on the screen. */
void bt_views_zoom(BtViews *views, BtPane pane, BtVec3 anchor, double factor);
/* Keeps in place on the screen what `map` magnifies and moves, without turning it. */
void bt_views_follow(BtViews *views, BtPane pane, const BtAffine *map);
/* Fills the pane with what shows between two of its pixels, at `depth` from a camera. */
void bt_views_zoom_to_box(BtViews *views, BtPane pane, BtVec2 size, BtVec2 corner, BtVec2 opposite,
                          double depth);
