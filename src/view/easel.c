#include "view/easel.h"

#define PAGE_INSET 22
/* On a page with sides of this many units, a dragged viewport has whole ones. */
#define LEAST_WHOLE_PAGE 100

BtEasel bt_easel_new(BtBoardSide side, const BtSheet *sheet, BtWindow overview, BtVec2 size)
{
    BtRect area = {.max = size};
    if (side == BT_SIDE_WORLD)
        return (BtEasel){side, bt_mapping_widened(&(BtMapping){overview, area})};
    BtRect page = {{0, -sheet->page.size.y}, {sheet->page.size.x, 0}};
    double scale = bt_mapping_scale(&(BtMapping){bt_rect_window(page), bt_rect_grow(area, -PAGE_INSET)}).x;
    return (BtEasel){
        side, {bt_rect_window(bt_rect_about(bt_rect_center(page), bt_vec2_scale(size, 1 / scale))), area}};
}

static BtVec2 upright(const BtEasel *easel, BtVec2 point)
{
    return bt_vec2(point.x, easel->side == BT_SIDE_PAGE ? -point.y : point.y);
}

BtVec2 bt_easel_to_pixel(const BtEasel *easel, BtVec2 point)
{
    return bt_mapping_to_device(&easel->mapping, upright(easel, point));
}

BtVec2 bt_easel_from_pixel(const BtEasel *easel, BtVec2 pixel)
{
    return upright(easel, bt_mapping_to_world(&easel->mapping, pixel));
}

BtRect bt_easel_to_pixels(const BtEasel *easel, BtRect rect)
{
    return bt_rect_between(bt_easel_to_pixel(easel, rect.min), bt_easel_to_pixel(easel, rect.max));
}

BtRect bt_easel_rect(const BtEasel *easel, const BtSheet *sheet)
{
    return easel->side == BT_SIDE_PAGE ? sheet->viewport : bt_window_rect(sheet->view.window);
}

BtSheet bt_easel_sheet(const BtEasel *easel, const BtSheet *sheet)
{
    BtSheet shown = *sheet;
    if (easel->side == BT_SIDE_WORLD) {
        shown.view.window = easel->mapping.window;
        shown.viewport = easel->mapping.viewport;
        shown.page = (BtPage){.size = shown.viewport.max};
        shown.shows[BT_SHOW_GRID] = shown.shows[BT_SHOW_AXES] = true;
        shown.shows[BT_SHOW_FRAME] = shown.shows[BT_SHOW_BASIS] = false;
    }
    return shown;
}

static void settle_range(double *low, double *high, double old_low, double old_high, bool slides,
                         double pixel, double exponent)
{
    double length = old_high - old_low;
    bool low_stays = fabs(*low - old_low) < pixel / 100, high_stays = fabs(*high - old_high) < pixel / 100;
    *low = low_stays ? old_low : bt_round_to_power(*low, exponent);
    if (high_stays)
        *high = old_high;
    else
        *high = slides ? *low + length : bt_round_to_power(*high, exponent);
}

BtRect bt_easel_drag(const BtEasel *easel, const BtSheet *sheet, BtRect rect, BtVec2 from, BtVec2 to)
{
    bool is_page = easel->side == BT_SIDE_PAGE;
    BtRect shown = bt_easel_to_pixels(easel, rect), page = {.max = sheet->page.size};
    BtRect limits =
        is_page ? bt_easel_to_pixels(easel, page) : (BtRect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    BtRectGrip grip = bt_rect_grip(shown, from);
    shown = bt_rect_drag(shown, grip, from, to, limits);

    BtRect moved =
        bt_rect_between(bt_easel_from_pixel(easel, shown.min), bt_easel_from_pixel(easel, shown.max));
    bool slides = !grip.is_new && grip.x == 0 && grip.y == 0;
    double pixel = 1 / bt_mapping_scale(&easel->mapping).x, exponent = floor(log10(pixel));
    if (is_page && MIN(page.max.x, page.max.y) >= LEAST_WHOLE_PAGE)
        exponent = 0;
    settle_range(&moved.min.x, &moved.max.x, rect.min.x, rect.max.x, slides, pixel, exponent);
    settle_range(&moved.min.y, &moved.max.y, rect.min.y, rect.max.y, slides, pixel, exponent);
    return is_page ? bt_rect_confine(moved, page) : moved;
}
