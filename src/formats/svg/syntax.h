/* The small languages of SVG's attributes. */
#pragma once

#include "geom/affine.h"
#include "geom/curve.h"

#define BT_SVG_PIXELS_AN_INCH 96.0

/* Steps past blanks and one comma, then the number. */
bool bt_svg_next_number(const char **at, double *number);
/* In pixels; `whole` is what 100% stands for. False if it is no length. */
bool bt_svg_length(const char *text, double whole, double *length);
/* False if it is no list of transforms. */
bool bt_svg_transform(const char *text, BtAffine *map);
/* Appends a curve for each subpath. False if there is a fault, before which all is read. */
bool bt_svg_path(const char *text, GPtrArray *curves);
