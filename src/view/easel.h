/* The two sides of the mapping view: the world with the window on it, and the page with the viewport. */
#pragma once

#include "view/rect-grip.h"
#include "view/sheet.h"

typedef enum {
    BT_SIDE_WORLD,
    BT_SIDE_PAGE,
} BtBoardSide;

/* How a side lies in the area that shows it. */
typedef struct {
    BtBoardSide side;
    BtMapping mapping; /* for a page, of its points with y negated */
} BtEasel;

/* `overview` is what the world's side shows. */
BtEasel bt_easel_new(BtBoardSide side, const BtSheet *sheet, BtWindow overview, BtVec2 size);
BtVec2 bt_easel_to_pixel(const BtEasel *easel, BtVec2 point);
BtVec2 bt_easel_from_pixel(const BtEasel *easel, BtVec2 pixel);
BtRect bt_easel_to_pixels(const BtEasel *easel, BtRect rect);
/* The window on the world's side, the viewport on the page's. */
BtRect bt_easel_rect(const BtEasel *easel, const BtSheet *sheet);
/* The sheet whose drawing is that side's picture. */
BtSheet bt_easel_sheet(const BtEasel *easel, const BtSheet *sheet);

/* That rectangle, which was `rect`, after a drag between two pixels. The sides that moved are rounded to what
 * a pixel can tell apart; the others keep every digit. */
BtRect bt_easel_drag(const BtEasel *easel, const BtSheet *sheet, BtRect rect, BtVec2 from, BtVec2 to);
