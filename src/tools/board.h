/* The drawing board behind the mapping view: a sheet with nothing left open, which every change keeps fit to
 * draw. At a true scale the window and the viewport take their sizes from each other. */
#pragma once

#include "tools/editor.h"
#include "view/sheet.h"

typedef struct {
    BtEditor *editor;
    BtSheet sheet;
    double scale;      /* as in BtSheetPlan */
    BtWindow overview; /* the part of the world that is shown round the window */
    bool has_pointer;
    BtVec2 pointer; /* on the page */
} BtBoard;

/* The page has the model's picture size. */
BtBoard bt_board_new(BtEditor *editor, const BtView *view);
BtSheetPlan bt_board_plan(const BtBoard *board);

/* A camera's window becomes what it sees. */
void bt_board_set_view(BtBoard *board, const BtView *view);
/* `name` is a standard or a named view; any other changes nothing. */
void bt_board_choose_view(BtBoard *board, const char *name);
/* After the model has changed, or with `camera` the one that the view is of. The window stays. */
void bt_board_follow(BtBoard *board, const BtCamera *camera);
/* Puts the window round the whole model. */
void bt_board_frame(BtBoard *board);

/* These refuse what cannot be drawn, and then change nothing. */
bool bt_board_set_window(BtBoard *board, BtWindow window, GError **error);
bool bt_board_set_viewport(BtBoard *board, BtRect viewport, GError **error);
/* The viewport keeps its share of the page. A page of pixels ends a true scale. */
bool bt_board_set_page(BtBoard *board, BtPage page, GError **error);
/* 0 ends a true scale. Any other takes a paper if the page is none. */
bool bt_board_set_scale(BtBoard *board, double scale, GError **error);
/* The largest of the usual scales at which the window fits the viewport. */
bool bt_board_start_true_scale(BtBoard *board, GError **error);

/* The basis plot takes its room from the viewport, and gives it back. */
void bt_board_set_show(BtBoard *board, BtShow show, bool shown);
/* Shows the overlays that the Explain panel shows, and no others. */
void bt_board_show_lesson(BtBoard *board);
/* Brings the model and the window into the overview. */
void bt_board_fit_overview(BtBoard *board);
