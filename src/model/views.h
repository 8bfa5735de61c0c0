/* Where the panes look. Their views are saved with a document but are no part of it, so undo never moves
 * them. Only a view that has been given a name is in the document. */
#pragma once

#include "model/analysis.h"
#include "model/explain.h"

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

/* What one pane shows: a window of a work plane, or what a camera sees. */
typedef struct {
    bool is_camera;
    BtCamera camera;
    BtPlane plane;
    BtWindow window;
} BtView;

typedef enum {
    BT_SHADING_PHONG,
    BT_SHADING_GOURAUD,
    BT_SHADING_FLAT,
} BtShading;

typedef enum {
    BT_CHANNEL_COLOR,
    BT_CHANNEL_DEPTH,
    BT_CHANNEL_NORMAL,
    BT_CHANNEL_ZEBRA,
    BT_CHANNEL_GAUSSIAN,
    BT_CHANNEL_MEAN,
    BT_CHANNEL_DRAFT,
} BtChannel;

/* Its pixels are numbers, and not sRGB. */
static inline bool bt_channel_is_data(BtChannel channel)
{
    return channel == BT_CHANNEL_DEPTH || channel == BT_CHANNEL_NORMAL;
}

/* It shows the surfaces' quality: see shade/gauge.h. */
static inline bool bt_channel_is_gauge(BtChannel channel)
{
    return channel >= BT_CHANNEL_ZEBRA;
}

typedef struct {
    int stripes;
    double stripe_angle;
    double range;
    BtVec3 pull; /* of unit length */
} BtGauge;

/* What a picture shows, and how the engines that draw triangles shade them. All zero is the default. */
typedef struct {
    BtChannel channel; /* the "pass" */
    BtShading shading;
    int density;   /* the cells along each side of a knot span; 0 to suit the view */
    bool averaged; /* a vertex's normal is the mean of its triangles', and not the surface's own */
    bool wireframe;
    bool
        affine; /* the software painter interpolates across the picture, with no correction for perspective */
    BtGauge gauge; /* set for each picture by bt_display_gauged() */
} BtDisplay;

typedef struct {
    BtDisplay display;
    BtExplain explain;
    BtSettings analysis;
    bool shows_frame;    /* of the exported picture */
    double frame_aspect; /* its width over its height while it shows, else 0; not saved */
    bool has_camera;     /* otherwise the model is framed */
    BtCamera camera;
    bool has_plane;
    BtPlane plane;
    bool has_window; /* otherwise the model is framed */
    BtWindow window;
    struct {
        bool is_set;
        BtPlane plane;
        BtWindow window;
    } quarters[3]; /* the canvases of the four-pane layout, which are not saved */
} BtViews;

#define BT_DEFAULT_FOV 30.0
#define BT_MAX_NAMED_VIEWS 1000
#define BT_MAX_MESH_DENSITY 64

/* The parameters that follow a camera's `eye`. */
/* clang-format off */
#define BT_CAMERA_AIM_PARAMS \
    {"target", N_("Target"), N_("The point in the middle of the picture."), BT_ELEMENT_VECTOR, \
     .quantity = BT_QUANTITY_POSITION}, \
    {"up", N_("Up"), \
     N_("The direction that shows as up. Left out, it is z, or y if the camera looks along z."), \
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_OPTIONAL}, \
    {"fov", N_("Field of View"), N_("The angle from the bottom of the picture to its top."), \
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_ANGLE, .fallback = {BT_DEFAULT_FOV}, \
     .range = BT_RANGE_BETWEEN, .min = 1e-6, .max = 179}, \
    {"height", N_("Height"), \
     N_("The height of the whole picture for a parallel projection. Left out, the camera has perspective."), \
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_OPTIONAL, \
     .range = BT_RANGE_POSITIVE}
/* clang-format on */

extern const BtSchema bt_camera_schema, bt_canvas_schema, bt_viewport_schema, bt_named_view_schema;
/* By BtPlane, ending with a NULL word. */
extern const BtChoice bt_plane_choices[];

/* Leaves `window` as it is if the record has none of that name. */
bool bt_window_read(const BtRecord *record, const char *name, BtWindow *window, GError **error);
/* Sets `eye` and the keys that aim it. */
void bt_camera_write(BtRecord *record, const BtCamera *camera);

/* Read a checked record into `views`, refusing a camera or window that shows nothing. */
bool bt_views_read_camera(BtViews *views, const BtRecord *camera, GError **error);
bool bt_views_read_canvas(BtViews *views, const BtRecord *canvas, GError **error);
void bt_views_read_viewport(BtViews *views, const BtRecord *viewport);
/* It holds what differs from the default. */
BtRecord *bt_views_viewport_record(const BtViews *views);
/* NULL if the views have none, or one that would be refused on reading. */
BtRecord *bt_views_camera_record(const BtViews *views);
BtRecord *bt_views_canvas_record(const BtViews *views);

bool bt_view_equal(const BtView *a, const BtView *b);
/* Sets the plane, or `is_camera`, if `name` is a plane's word or "camera". No named view may have one of
 * these. */
bool bt_view_find_standard(const char *name, BtView *view);

/* A named view is a record in the document, with an id and the keys of a canvas or those of a camera. */
BtRecord *bt_named_view_new(const char *id, const BtView *view);
/* Refuses a checked record that mixes the two kinds, or shows nothing. */
bool bt_named_view_read(const BtRecord *record, BtView *view, GError **error);
/* Without the error, for a record of a document. */
BtView bt_named_view_get(const BtRecord *record);
