/* How each kind of line, marker and label looks, so that every pane and painter agrees. */
#pragma once

#include <stdbool.h>

#include "geom/vec.h"

#define BT_N_SOFT_STYLES 4
#define BT_N_HUES 7
/* No pen, with its halo, inks a pixel that is farther from its line. */
#define BT_WIRE_REACH 5.0

/* What a thing in a display list is; the theme says how that looks. */
typedef enum {
    BT_STYLE_GRID,
    BT_STYLE_GRID_MAJOR,
    BT_STYLE_AXIS_X,
    BT_STYLE_AXIS_Y,
    BT_STYLE_AXIS_Z,
    BT_STYLE_ISOCURVE,
    BT_STYLE_EDGE,
    BT_STYLE_CURVE,
    BT_STYLE_LOCKED,
    BT_STYLE_HOVERED_ISOCURVE,
    BT_STYLE_HOVERED,
    BT_STYLE_SELECTED_ISOCURVE,
    BT_STYLE_SELECTED,
    BT_STYLE_OPEN_EDGE,
    BT_STYLE_NET,
    BT_STYLE_ARM, /* from a node to its handle */
    BT_STYLE_POINT,
    BT_STYLE_POINT_SOFT, /* the first of BT_N_SOFT_STYLES, for ever greater shares of a soft selection */
    BT_STYLE_POINT_SOFT_LAST = BT_STYLE_POINT_SOFT + BT_N_SOFT_STYLES - 1,
    BT_STYLE_POINT_HOVERED,
    BT_STYLE_POINT_SELECTED,
    BT_STYLE_GUIDE,
    BT_STYLE_HANDLE, /* of a transform */
    BT_STYLE_HANDLE_HOVERED,
    BT_STYLE_HANDLE_X,
    BT_STYLE_HANDLE_Y,
    BT_STYLE_HANDLE_Z,
    BT_STYLE_PIVOT,
    BT_STYLE_SNAP,
    BT_STYLE_SNAP_GUIDE,
    BT_STYLE_FALLOFF,
    BT_STYLE_WEIGHT,
    BT_STYLE_LIGHT,
    BT_STYLE_CLOUD, /* a point of an object of points */
    BT_STYLE_POINT_LOCKED,
    BT_N_STYLES,
} BtStyle;

/* sRGB-encoded, not premultiplied. */
typedef struct {
    double red, green, blue, alpha;
} BtColor;

static inline BtColor bt_color_faded(BtColor color, double share)
{
    color.alpha *= share;
    return color;
}

static inline BtVec3 bt_color_vector(BtColor color)
{
    return bt_vec3(color.red, color.green, color.blue);
}

typedef enum {
    BT_MARKER_SQUARE,
    BT_MARKER_CIRCLE,
    BT_MARKER_DIAMOND,
    BT_MARKER_DOTTED_SQUARE,
} BtMarkerShape;

typedef struct {
    BtColor color; /* of a line or label, or a marker's outline */
    BtColor fill;  /* of a marker or an area */
    double width;  /* of a line, in logical pixels */
    double size;   /* of a marker, in logical pixels */
    BtMarkerShape shape;
    bool dashed;
} BtPen;

typedef struct {
    BtColor paper;               /* the canvas */
    BtColor sky_top, sky_bottom; /* the viewport */
    BtColor text;
    BtPen pens[BT_N_STYLES];
    BtColor hues[BT_N_HUES]; /* that tell the parts of a figure apart */
} BtTheme;

const BtTheme *bt_theme_get(bool dark);
/* The same colours on pure white or black, with stronger and wider lines. */
const BtTheme *bt_theme_get_high_contrast(bool dark);
