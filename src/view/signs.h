/* Signs: the coloured lines, areas and names of a figure, in world coordinates. The panes and the exported
 * drawings show them through the same code. */
#pragma once

#include "geom/curve.h"
#include "view/theme.h"

/* The theme's hues count from 1. */
enum {
    BT_HUE_SELECTED = -1,
    BT_HUE_INK,
};

/* The hue for the nth of many things, from 0. */
static inline int bt_hue(int index)
{
    return 1 + index % BT_N_HUES;
}

BtColor bt_hue_color(const BtTheme *theme, int hue);

/* Sizes are in pixels. */
typedef struct {
    int hue;
    double size; /* a line's width, or a dot's */
    double fade; /* from 0, opaque, to 1 */
    bool dashed;
    double length; /* of an arrow whose second point only gives its direction; else 0 */
} BtSignBrush;

typedef enum {
    BT_SIGN_CURVE,
    BT_SIGN_LINE,  /* through its points */
    BT_SIGN_ARROW, /* from its first point to its second, with its text, if any, at the tip */
    BT_SIGN_DOTS,
    BT_SIGN_RINGS,
    BT_SIGN_AREA,
    BT_SIGN_HULL,  /* the convex hull of its points, as it is seen: an outline, faintly filled */
    BT_SIGN_TILES, /* an area of quadrilaterals */
    BT_SIGN_TAG,   /* text beside its first point and away from its second, or on it if they are the same. One
                      that finds no room is left out. */
} BtSignKind;

typedef struct {
    BtSignKind kind;
    BtSignBrush brush;
    int first, count; /* its points among all the signs' */
    BtCurve *curve;
    char *text;
} BtSign;

typedef struct {
    GArray *signs;  /* BtSign, in painting order; but all text is on top */
    GArray *points; /* BtVec3 */
} BtSigns;

BtSigns *bt_signs_new(void);
void bt_signs_free(BtSigns *signs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtSigns, bt_signs_free)

void bt_signs_add(BtSigns *signs, BtSignKind kind, BtSignBrush brush, const BtVec3 *points, int count);
/* Takes over the curve. */
void bt_signs_take_curve(BtSigns *signs, BtSignBrush brush, BtCurve *curve);
void bt_signs_add_line(BtSigns *signs, BtSignBrush brush, BtVec3 from, BtVec3 to);
/* `text` may be NULL. */
void bt_signs_add_arrow(BtSigns *signs, BtSignBrush brush, BtVec3 from, BtVec3 to, const char *text);
void bt_signs_add_tag(BtSigns *signs, int hue, BtVec3 at, BtVec3 away_from, const char *text);
