/* A line drawing of a scene: paths and names in its page's coordinates, clipped to the sheet's window. Each
 * kind of file, and the mapping view, only writes these out. */
#pragma once

#include "view/device-path.h"
#include "view/wires.h"

typedef struct {
    double width;
    double darkness; /* from 0, the paper's colour, to 1 */
    double dash;     /* the length of the dashes and of their gaps, or 0 */
    bool hollow;     /* filled with the paper's colour */
} BtInk;

typedef struct {
    const char *id;   /* of its object, or NULL */
    const char *kind; /* "curve", "edge", "grid" and so on */
    BtInk ink;
    guint first, count; /* its steps within the drawing's */
} BtStroke;

typedef struct {
    const char *text;
    BtVec2 at; /* where its base line starts */
} BtCaption;

typedef struct {
    BtScene *scene; /* holds the ids */
    BtPage page;
    GArray *strokes;  /* BtStroke, in painting order */
    GArray *steps;    /* BtStep */
    GArray *captions; /* BtCaption */
    double text_size;
} BtDrawing;

BtDrawing *bt_drawing_new(const BtScene *scene, const BtSheet *sheet, BtWireCache *wires);
void bt_drawing_free(BtDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtDrawing, bt_drawing_free)
