/* Moving the panes' views. A canvas maps a window of its work plane onto the pane; the others share a
 * camera. */
#pragma once

#include "shade/projection.h"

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

/* The world axes (0 to 2) that run right and up in a work plane, and the one at right angles to it. */
typedef struct {
    int right, up, normal;
} BtPlaneAxes;

BtPlaneAxes bt_plane_axes(BtPlane plane);
/* The plane that shows most of the model. */
BtPlane bt_plane_for_scene(const BtScene *scene);

/* The work plane that a view faces most squarely: a canvas's own. */
BtPlane bt_projection_plane(const BtProjection *projection);

/* A canvas's plane is there even while its view is not set. */
BtView bt_views_get(const BtViews *views, BtPane pane);
/* `view` is a camera's unless the pane is a canvas. */
void bt_views_set(BtViews *views, BtPane pane, const BtView *view);
/* The box, seen square on, with a margin. */
BtWindow bt_window_around(BtPlane plane, BtBox box);
/* Whether doubles can tell the pixels of this window apart, and a file can hold it. */
bool bt_window_check(const BtWindow *window, GError **error);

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

/* Turns about the target as the pointer moves `by` pixels, keeping z upright. */
void bt_camera_orbit(BtCamera *camera, BtVec2 by);
/* Turns about the eye, to the right and up. */
void bt_camera_look(BtCamera *camera, BtVec2 degrees);
/* Moves right and ahead, by these parts of the distance to the target. A parallel camera zooms instead of
 * advancing. */
void bt_camera_walk(BtCamera *camera, BtVec2 by);
/* Looks square at a work plane. */
void bt_camera_face(BtCamera *camera, BtPlane plane);
/* What is at the target's distance keeps its size. */
void bt_camera_set_parallel(BtCamera *camera, bool parallel);
