/* The parts of the clipping lesson. Private to this layer. */
#pragma once

#include "explain/lessons.h"
#include "view/lesson-window.h"

/* A curve as straight lines, on the plane. */
typedef struct {
    const char *id;
    GArray *points; /* BtVec2 */
    bool is_closed; /* the last point is the first again */
} BtFlatChain;

typedef struct {
    BtLesson *lesson;
    BtRect window;
    double size;    /* of the window */
    int step;       /* G_MAXINT for the end */
    GArray *chains; /* BtFlatChain */
} BtClipping;

#define BT_HUE_KEPT bt_hue(1)
#define BT_HUE_AT_WORK bt_hue(0)

static inline BtVec3 bt_clipping_point(const BtClipping *clipping, BtVec2 at)
{
    return bt_plane_point(clipping->lesson->plane, at);
}

/* Translated. */
const char *bt_clip_side_name(BtClipSide side);
/* Such as "(1, 2)". */
char *bt_clipping_place(const BtClipping *clipping, BtVec2 at);
/* The whole line that a side of the window lies on. */
void bt_clipping_add_side(const BtClipping *clipping, BtClipSide side, BtSignBrush brush);

void bt_clipping_add_lines(const BtClipping *clipping, BtClipper clipper);
void bt_clipping_add_polygons(const BtClipping *clipping);
