/* A sheet says what a drawing shows and where on its page. A plan is what a user has said of one so far. */
#pragma once

#include "model/scene.h"
#include "raster/fill.h"
#include "raster/line.h"
#include "view/mapping.h"

/* What a drawing can show besides curves and edges. */
typedef enum {
    BT_SHOW_ISOCURVES,
    BT_SHOW_NET,
    BT_SHOW_POINTS,
    BT_SHOW_NAMES,
    BT_SHOW_GRID,
    BT_SHOW_AXES,
    BT_SHOW_FRAME,
    /* In the order of their BtExplainKey: */
    BT_SHOW_CONSTRUCTION,
    BT_SHOW_BASIS,
    BT_SHOW_HULL,
    BT_SHOW_KNOTS,
    BT_SHOW_TANGENT,
    BT_SHOW_CIRCLE,
    BT_SHOW_LABELS,
    /* Whole topics of the Explain panel: */
    BT_SHOW_PIXELS,
    BT_SHOW_CLIPPING,
    BT_SHOW_RAY,
    /* Of the analysis: */
    BT_SHOW_COMBS,
    BT_SHOW_SEAMS,
    BT_SHOW_DEVIATION,
    BT_SHOW_WATERLINE,
    BT_N_SHOWS,
} BtShow;

/* By BtShow, ending with a NULL word. */
extern const BtChoice bt_show_choices[];

/* The topic that an overlay is a part of. */
static inline BtTopic bt_show_topic(BtShow show)
{
    return show >= BT_SHOW_COMBS      ? BT_TOPIC_NONE
           : show == BT_SHOW_PIXELS   ? BT_TOPIC_PIXELS
           : show == BT_SHOW_CLIPPING ? BT_TOPIC_CLIPPING
           : show == BT_SHOW_RAY      ? BT_TOPIC_RAY
                                      : BT_TOPIC_SPLINES;
}

/* The setting for an overlay of splines. */
static inline BtExplainKey bt_show_key(BtShow show)
{
    return BT_EXPLAIN_CONSTRUCTION + show - BT_SHOW_CONSTRUCTION;
}

typedef struct {
    BtVec2 size;
    bool is_paper; /* its unit is the millimetre; otherwise the pixel */
} BtPage;

/* In millimetres: the most that PDF readers take. */
#define BT_MAX_PAPER_SIDE 5080

double bt_page_longest_side(BtPage page);

/* The papers, each upright and then in landscape, ending with a NULL word. */
extern const BtChoice bt_paper_choices[];
BtPage bt_paper_page(int choice);

typedef enum {
    BT_HIDING_NONE,
    BT_HIDING_REMOVE,
    BT_HIDING_DASH,
} BtHiding;

/* By BtHiding, ending with a NULL word. */
extern const BtChoice bt_hiding_choices[];

/* How lines become pixels, and closed curves areas. */
typedef struct {
    BtLineMethod method;
    bool antialias;
    bool fills;
    BtFillRule rule;
    bool outlines; /* the filled curves get their lines' pixels too */
} BtScanStyle;

/* The share of a page's height that the basis plot asks for, below the viewport. */
#define BT_PLOT_SHARE 0.28

typedef struct {
    /* A camera's window lies on the plane that faces it at its target, which is the origin there. */
    BtView view;
    BtRect viewport;
    bool stretch;
    BtPage page;
    bool shows[BT_N_SHOWS];
    BtHiding hiding;
    bool is_raster; /* the model is drawn in the page's pixels */
    BtScanStyle scan;
} BtSheet;

static inline BtMapping bt_sheet_mapping(const BtSheet *sheet)
{
    return (BtMapping){sheet->view.window, sheet->viewport, sheet->stretch};
}

bool bt_sheet_equal(const BtSheet *a, const BtSheet *b);

typedef struct {
    BtSheet sheet;
    /* Without these, the model is framed, the page suits the scale or is the model's picture size, and the
     * viewport is the whole page. */
    bool has_camera, has_window, has_page, has_viewport;
    double scale; /* a length on paper over that length in the world; 0 to fill the viewport */
} BtSheetPlan;

/* `name` is a plane's word, "camera" or a named view. NULL stands for the canvas's plane. */
bool bt_sheet_plan_choose_view(BtSheetPlan *plan, const char *name, const BtScene *scene,
                               const BtViews *views, GError **error);
/* Settles what the plan leaves open. Fails if the viewport leaves the page, or the scale cannot be kept. */
bool bt_sheet_lay_out(const BtSheetPlan *plan, const BtScene *scene, BtSheet *sheet, GError **error);
