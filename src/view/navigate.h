/* Moving the panes' views. The canvas maps a window of its work plane onto the pane; the others share a
 * camera. */
#pragma once

#include "shade/projection.h"

typedef enum {
    BT_PANE_CANVAS,
    BT_PANE_VIEWPORT,
    BT_PANE_RENDER,
} BtPane;

/* The world axes (0 to 2) that run right and up in a work plane, and the one at right angles to it. */
typedef struct {
    int right, up, normal;
} BtPlaneAxes;

BtPlaneAxes bt_plane_axes(BtPlane plane);
/* The plane that shows most of the model. */
BtPlane bt_plane_for_scene(const BtScene *scene);

/* Fits the model into a pane of this size. */
void bt_views_frame(BtViews *views, BtPane pane, const BtScene *scene, BtVec2 size);
bool bt_views_are_set(const BtViews *views, BtPane pane);
/* The pane's view must be set. */
BtProjection bt_views_projection(const BtViews *views, BtPane pane, BtVec2 size);

/* Turns the canvas to another plane, at the same scale and about the same place. */
void bt_views_set_plane(BtViews *views, BtPlane plane, const BtScene *scene);
/* Moves the picture by `by` pixels. */
void bt_views_pan(BtViews *views, BtPane pane, BtVec2 size, BtVec2 by);
/* Magnifies by `factor`, keeping `anchor` where it is on the screen. */
void bt_views_zoom(BtViews *views, BtPane pane, BtVec3 anchor, double factor);

/* Turns about the target as the pointer moves `by` pixels, keeping z upright. */
void bt_camera_orbit(BtCamera *camera, BtVec2 by);
/* Looks square at a work plane. */
void bt_camera_face(BtCamera *camera, BtPlane plane);
/* What is at the target's distance keeps its size. */
void bt_camera_set_parallel(BtCamera *camera, bool parallel);
