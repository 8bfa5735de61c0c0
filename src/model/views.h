/* Where the panes look. Views are saved with a document but are no part of it, so undo never moves them. */
#pragma once

#include "model/record.h"

typedef struct {
    BtVec3 eye, target, up;
    double fov;    /* vertical, in degrees */
    double height; /* of the whole picture in model units if the camera is orthographic, else 0 */
} BtCamera;

typedef enum {
    BT_PLANE_TOP,   /* (x, y) */
    BT_PLANE_FRONT, /* (x, z) */
    BT_PLANE_RIGHT, /* (y, z) */
} BtPlane;

typedef struct {
    double left, bottom, right, top;
} BtWindow;

typedef struct {
    bool has_camera; /* otherwise the model is framed */
    BtCamera camera;
    bool has_plane;
    BtPlane plane;
    bool has_window; /* otherwise the model is framed */
    BtWindow window;
} BtViews;

#define BT_DEFAULT_FOV 30.0

extern const BtSchema bt_camera_schema, bt_canvas_schema;
/* By BtPlane, ending with a NULL word. */
extern const BtChoice bt_plane_choices[];

/* Read a checked record into `views`, refusing a camera or window that shows nothing. */
bool bt_views_read_camera(BtViews *views, const BtRecord *camera, GError **error);
bool bt_views_read_canvas(BtViews *views, const BtRecord *canvas, GError **error);
/* NULL if the views have none, or one that would be refused on reading. */
BtRecord *bt_views_camera_record(const BtViews *views);
BtRecord *bt_views_canvas_record(const BtViews *views);
