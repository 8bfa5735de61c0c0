/* What a press at the pointer would take hold of. */
#pragma once

#include "tools/tool.h"

typedef enum {
    BT_HIT_NOTHING,
    BT_HIT_POINT,
    BT_HIT_LINE,
    BT_HIT_SURFACE,
    BT_HIT_PLANE,
} BtHitKind;

typedef struct {
    BtHitKind kind;
    int item;  /* index in the editor's scene */
    int point; /* the handle of a BT_HIT_POINT, else −1 */
    double depth;
} BtHit;

/* Points come before lines and lines before surfaces. Points that already show, those of the selection, of
 * its sources and of the object `shown` (may be NULL), come first, and can be taken even behind a surface. */
BtHit bt_hit_find(const BtEditor *editor, const BtPointer *pointer, const char *shown);

/* The object that the ray tracer shows there: no points, and no curves that it leaves out. */
BtHit bt_hit_find_rendered(const BtEditor *editor, const BtPointer *pointer);

/* Whether the object is a curve that points of its own shape freely, so that it bends and takes more of them.
 */
bool bt_object_is_free_curve(const BtObject *object);
/* The parameter at which a curve that was hit shows nearest to the pointer. */
double bt_hit_parameter(const BtCurve *curve, const BtPointer *pointer);

/* The depth of the surface under the pointer, locked or not, or INFINITY. */
double bt_hit_depth(const BtEditor *editor, const BtPointer *pointer);
/* The depth beyond which things are hidden there, in either of the editor's scenes. */
double bt_hit_farthest(const BtEditor *editor, const BtScene *scene, const BtPointer *pointer);
/* The items (int, rising) of either of the editor's scenes that may show within `reach` pixels of it. */
GArray *bt_hit_items_near(const BtEditor *editor, const BtScene *scene, const BtPointer *pointer,
                          double reach);
