/* Things to draw, in world coordinates and in painting order. Tools and analyses add to it; painters read it.
 */
#pragma once

#include "image/bitmap.h"
#include "model/picture.h"
#include "shade/projection.h"
#include "view/theme.h"

typedef enum {
    BT_MARK_CURVE,    /* an exact curve, which the painter flattens for its view */
    BT_MARK_POLYLINE, /* through its points */
    BT_MARK_AREA,     /* a small filled polygon, such as an arrowhead, shown only if wholly near the view */
    BT_MARK_MARKERS,  /* one at each of its points */
    BT_MARK_LABEL,    /* plain text beside its point */
} BtMarkKind;

typedef struct {
    BtMarkKind kind;
    BtStyle style;
    BtCurve *curve;
    int first, count; /* its points within the list's */
    char *text;
    bool has_shape; /* its markers have `shape`, and not their style's */
    BtMarkerShape shape;
} BtMark;

typedef struct {
    BtBitmap *bitmap;
    BtPictureFrame frame;
    double opacity;
} BtShownPicture;

typedef struct {
    GArray *pictures; /* BtShownPicture, under every mark */
    GArray *marks;    /* BtMark */
    GArray *points;   /* BtVec3 */
} BtDisplayList;

BtDisplayList *bt_display_list_new(void);
void bt_display_list_free(BtDisplayList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtDisplayList, bt_display_list_free)

void bt_display_list_add_curve(BtDisplayList *list, BtStyle style, const BtCurve *curve);
void bt_display_list_add_polyline(BtDisplayList *list, BtStyle style, const BtVec3 *points, int count);
void bt_display_list_add_line(BtDisplayList *list, BtStyle style, BtVec3 from, BtVec3 to);
void bt_display_list_add_area(BtDisplayList *list, BtStyle style, const BtVec3 *points, int count);
void bt_display_list_add_marker(BtDisplayList *list, BtStyle style, BtVec3 at);
void bt_display_list_add_shaped_marker(BtDisplayList *list, BtStyle style, BtMarkerShape shape, BtVec3 at);
void bt_display_list_add_label(BtDisplayList *list, BtStyle style, BtVec3 at, const char *text);

/* Puts the marks in the order of their styles, and otherwise keeps it. */
void bt_display_list_sort(BtDisplayList *list);

static inline const BtVec3 *bt_display_list_points(const BtDisplayList *list, const BtMark *mark)
{
    return &g_array_index(list->points, BtVec3, mark->first);
}
