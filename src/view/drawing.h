/* A drawing: paths and text in its page's coordinates. Each kind of file, and each pane, only writes these
 * out. */
#pragma once

#include "view/device-path.h"
#include "view/theme.h"

typedef enum {
    BT_INSIDE_BARE,
    BT_INSIDE_PAPER,
    BT_INSIDE_NON_ZERO, /* these two are filled with the ink */
    BT_INSIDE_EVEN_ODD,
} BtInside;

typedef struct {
    double width;    /* 0 for no line */
    double darkness; /* from 0, the paper's colour, to 1 */
    double dash;     /* the length of the dashes and of their gaps, or 0 */
    BtInside inside;
    BtColor color; /* in place of the darkness, unless its alpha is 0 */
} BtInk;

typedef struct {
    const char *id;   /* of its object, or NULL */
    const char *kind; /* "curve", "edge", "grid" and so on */
    BtInk ink;
    guint first, count; /* its steps within the drawing's */
} BtDrawnStroke;

typedef struct {
    const char *text;
    BtVec2 at;   /* where its base line starts */
    bool is_tag; /* `at` is the base line's middle, and it has a colour and a rim of paper */
    BtColor color;
} BtCaption;

typedef struct {
    BtPage page;
    double pixel; /* what stands for one in the page's units */
    double text_size;
    GArray *strokes;  /* BtDrawnStroke, in painting order */
    GArray *steps;    /* BtStep */
    guint n_stroked;  /* of those */
    GArray *captions; /* BtCaption */
    GStringChunk *texts;
} BtDrawing;

/* The rim of a tag, in text sizes. */
#define BT_TAG_RIM 0.25

/* What stands for a pixel in the page's units. */
double bt_page_pixel(BtPage page);

/* A bare page. */
BtDrawing *bt_drawing_new(BtPage page);
void bt_drawing_free(BtDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtDrawing, bt_drawing_free)

/* These add steps: a closed outline of BtVec2, and a rectangle. */
void bt_drawing_add_polygon(BtDrawing *drawing, const BtVec2 *points, guint count);
void bt_drawing_add_rect(BtDrawing *drawing, BtRect rect);
/* Makes a stroke of the steps that have been added since the last. The ink's sizes are in pixels. `id` is
 * copied, and may be NULL. */
void bt_drawing_end_stroke(BtDrawing *drawing, const char *kind, BtInk ink, const char *id);
/* Its text is copied. */
void bt_drawing_add_caption(BtDrawing *drawing, BtCaption caption);
