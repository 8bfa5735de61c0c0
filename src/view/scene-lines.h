/* The lines that a drawing of a scene is made of. */
#pragma once

#include "view/device-path.h"
#include "view/wires.h"

/* In painting order. */
typedef enum {
    BT_LINE_HIDDEN,
    BT_LINE_ISOCURVE,
    BT_LINE_EDGE,
    BT_LINE_SILHOUETTE,
    BT_LINE_CURVE,
} BtLineKind;

typedef struct {
    int item; /* its index in the scene */
    BtLineKind kind;
    BtCurve *curve;
} BtSceneLine;

/* An empty array that owns its BtSceneLines. */
GArray *bt_scene_lines_new(void);
/* By item, and then by kind. */
void bt_scene_lines_sort(GArray *lines);

/* The curves and edges, and the isocurves if the sheet shows them, sorted. If it hides lines, also the
 * creases and silhouettes; but nothing is hidden yet. */
GArray *bt_scene_lines(const BtScene *scene, const BtSheet *sheet, BtWireCache *wires);
/* The closed curves as polygons (GArray of BtVec2), clipped to the window. */
GPtrArray *bt_scene_outlines(const BtScene *scene, const BtLens *lens);
