#include "tools/board.h"

#include <float.h>

#include "model/units.h"
#include "view/grid.h"
#include "view/rect-grip.h"

#define PAGE_MARGIN 0.06
#define TYPED_DIGITS 8
#define TIDY_DIGITS 2
#define OVERVIEW_MARGIN 0.12

BtSheetPlan bt_board_plan(const BtBoard *board)
{
    return (BtSheetPlan){board->sheet, true, true, true, true, board->scale};
}

static double millimetres_a_unit(const BtBoard *board)
{
    return bt_units_ratio(board->editor->committed->document->units, BT_UNITS_MM);
}

/* At a true scale, the window is whatever the viewport has room for. */
static void follow_viewport(BtBoard *board)
{
    if (board->scale == 0)
        return;
    BtWindow *window = &board->sheet.view.window;
    BtVec2 size =
        bt_vec2_scale(bt_rect_size(board->sheet.viewport), 1 / (board->scale * millimetres_a_unit(board)));
    *window = bt_rect_window(bt_rect_about(bt_rect_center(bt_window_rect(*window)), size));
}

static bool accept(BtBoard *board, BtBoard changed, GError **error)
{
    BtSheetPlan plan = bt_board_plan(&changed);
    if (!bt_sheet_lay_out(&plan, board->editor->committed, &(BtSheet){0}, error))
        return false;
    *board = changed;
    return true;
}

/* What the view shows by itself. */
static BtWindow whole_window(const BtBoard *board)
{
    BtSheetPlan plan = {board->sheet, .has_camera = true, .has_page = true};
    BtSheet sheet;
    bt_sheet_lay_out(&plan, board->editor->committed, &sheet, NULL);
    return sheet.view.window;
}

void bt_board_fit_overview(BtBoard *board)
{
    BtRect window = bt_window_rect(board->sheet.view.window);
    BtRect both = bt_rect_add(bt_rect_add(bt_window_rect(whole_window(board)), window.min), window.max);
    board->overview = bt_rect_window(
        bt_rect_about(bt_rect_center(both), bt_vec2_scale(bt_rect_size(both), 1 + 2 * OVERVIEW_MARGIN)));
}

/* A true scale is kept where the new view allows it. */
static void settle_view(BtBoard *board)
{
    if (!bt_board_set_scale(board, board->scale, NULL))
        board->scale = 0;
}

/* A side that was typed stays. One that framing or zooming left with all its digits loses most of them. */
static double tidy(double side, double size)
{
    double exponent = floor(log10(size));
    bool is_typed =
        fabs(bt_round_to_power(side, exponent - TYPED_DIGITS) - side) <= 4 * DBL_EPSILON * fabs(side);
    return is_typed ? side : bt_round_to_power(side, exponent - TIDY_DIGITS);
}

static void take_view(BtBoard *board, const BtView *view)
{
    board->sheet.view = *view;
    settle_view(board);
    bt_board_fit_overview(board);
}

void bt_board_set_view(BtBoard *board, const BtView *view)
{
    board->sheet.view = *view;
    BtView tidied = *view;
    BtWindow window =
        view->is_camera || !bt_window_check(&view->window, NULL) ? whole_window(board) : view->window;
    double size = MIN(window.right - window.left, window.top - window.bottom);
    tidied.window = (BtWindow){tidy(window.left, size), tidy(window.bottom, size), tidy(window.right, size),
                               tidy(window.top, size)};
    take_view(board, &tidied);
}

void bt_board_frame(BtBoard *board)
{
    BtView view = board->sheet.view;
    view.window = whole_window(board);
    bt_board_set_view(board, &view);
}

void bt_board_choose_view(BtBoard *board, const char *name)
{
    BtSheetPlan plan = {0};
    BtSheet sheet;
    const BtScene *scene = board->editor->committed;
    if (bt_sheet_plan_choose_view(&plan, name, scene, &board->editor->views, NULL) &&
        bt_sheet_lay_out(&plan, scene, &sheet, NULL))
        (plan.has_window ? take_view : bt_board_set_view)(board, &sheet.view);
}

void bt_board_follow(BtBoard *board, const BtCamera *camera)
{
    if (camera)
        board->sheet.view.camera = *camera;
    settle_view(board);
}

static BtRect within_margins(BtPage page)
{
    return bt_rect_grow((BtRect){.max = page.size}, -floor(PAGE_MARGIN * MIN(page.size.x, page.size.y)));
}

BtBoard bt_board_new(BtEditor *editor, const BtView *view)
{
    const BtRenderSettings *picture = &editor->committed->render;
    BtBoard board = {editor, {.page.size = bt_vec2(picture->width, picture->height)}};
    board.sheet.viewport = within_margins(board.sheet.page);
    board.sheet.shows[BT_SHOW_ISOCURVES] = true;
    board.sheet.hiding = BT_HIDING_REMOVE;
    bt_board_set_view(&board, view);
    return board;
}

bool bt_board_set_window(BtBoard *board, BtWindow window, GError **error)
{
    BtBoard changed = *board;
    BtSheet *sheet = &changed.sheet;
    sheet->view.window = window;
    if (board->scale > 0) {
        BtVec2 size =
            bt_vec2_scale(bt_rect_size(bt_window_rect(window)), board->scale * millimetres_a_unit(board));
        sheet->viewport = bt_rect_confine(bt_rect_about(bt_rect_center(sheet->viewport), size),
                                          (BtRect){.max = sheet->page.size});
    }
    return bt_window_check(&window, error) && accept(board, changed, error);
}

bool bt_board_set_viewport(BtBoard *board, BtRect viewport, GError **error)
{
    BtBoard changed = *board;
    changed.sheet.viewport = viewport;
    follow_viewport(&changed);
    return accept(board, changed, error);
}

bool bt_board_set_page(BtBoard *board, BtPage page, GError **error)
{
    BtBoard changed = *board;
    const BtRect old = board->sheet.viewport;
    BtVec2 growth = {page.size.x / board->sheet.page.size.x, page.size.y / board->sheet.page.size.y};
    changed.sheet.page = page;
    changed.sheet.viewport =
        bt_rect_confine((BtRect){{floor(old.min.x * growth.x), floor(old.min.y * growth.y)},
                                 {ceil(old.max.x * growth.x), ceil(old.max.y * growth.y)}},
                        (BtRect){.max = page.size});
    changed.scale = page.is_paper ? board->scale : 0;
    follow_viewport(&changed);
    return accept(board, changed, error);
}

/* A4, turned to suit the window. */
static void take_paper(BtBoard *board)
{
    if (board->sheet.page.is_paper)
        return;
    BtVec2 size = bt_rect_size(bt_window_rect(board->sheet.view.window));
    board->sheet.page = bt_paper_page(size.x > size.y);
    board->sheet.viewport = within_margins(board->sheet.page);
}

bool bt_board_set_scale(BtBoard *board, double scale, GError **error)
{
    BtBoard changed = *board;
    changed.scale = scale;
    if (scale > 0) {
        changed.sheet.stretch = false;
        take_paper(&changed);
    }
    follow_viewport(&changed);
    return accept(board, changed, error);
}

bool bt_board_start_true_scale(BtBoard *board, GError **error)
{
    BtBoard changed = *board;
    take_paper(&changed);
    changed.sheet.stretch = false;
    BtMapping mapping = bt_sheet_mapping(&changed.sheet);
    double reduction = bt_grid_spacing(millimetres_a_unit(board) / bt_mapping_scale(&mapping).x).step;
    return bt_board_set_scale(&changed, 1 / reduction, error) && accept(board, changed, error);
}

void bt_board_set_show(BtBoard *board, BtShow show, bool shown)
{
    BtSheet *sheet = &board->sheet;
    BtRect viewport = sheet->viewport;
    double plot_top = floor(sheet->page.size.y * (1 - BT_PLOT_SHARE));
    sheet->shows[show] = shown;
    if (show != BT_SHOW_BASIS || (shown ? viewport.max.y <= plot_top : viewport.max.y != plot_top))
        return;
    viewport.max.y = shown ? plot_top : within_margins(sheet->page).max.y;
    if (viewport.min.y < viewport.max.y)
        bt_board_set_viewport(board, viewport, NULL);
}

void bt_board_show_lesson(BtBoard *board)
{
    const BtExplain *explain = &board->editor->views.explain;
    BtTopic topic = bt_explain_topic(explain);
    for (BtShow show = BT_SHOW_CONSTRUCTION; show < BT_N_SHOWS; show++)
        bt_board_set_show(board, show,
                          bt_show_topic(show) == topic &&
                              (show > BT_SHOW_LABELS || bt_explain_get(explain, bt_show_key(show))));
    board->sheet.shows[BT_SHOW_NET] = topic == BT_TOPIC_SPLINES;
}
