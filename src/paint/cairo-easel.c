#include "paint/cairo-easel.h"

#include "geom/number.h"
#include "paint/cairo-drawing.h"
#include "paint/cairo-painter.h"

#define CLIP_MARGIN 16
#define GRIP_SIZE 9
#define CROSS_REACH 11
#define LABEL_GAP 7
#define OUTSIDE_VEIL 0.68

/* The style sheet gives the headings the same two. */
static const BtColor window_color = {0.21, 0.52, 0.89, 1}, viewport_color = {0.90, 0.38, 0, 1};
static const BtColor pointer_color = {0.88, 0.11, 0.55, 1};

/* On whole pixels, and cut short where it runs far out of the area, since cairo would lose it. */
static void add_rect(cairo_t *cr, const BtEasel *easel, BtRect rect)
{
    BtRect near = bt_rect_grow(easel->mapping.viewport, CLIP_MARGIN);
    BtVec2 min = {round(CLAMP(rect.min.x, near.min.x, near.max.x)),
                  round(CLAMP(rect.min.y, near.min.y, near.max.y))};
    BtVec2 max = {round(CLAMP(rect.max.x, near.min.x, near.max.x)),
                  round(CLAMP(rect.max.y, near.min.y, near.max.y))};
    cairo_rectangle(cr, min.x, min.y, max.x - min.x, max.y - min.y);
}

void bt_cairo_paint_easel(cairo_t *cr, const BtEasel *easel, const BtDrawing *drawing, const BtTheme *theme)
{
    if (easel->side == BT_SIDE_WORLD) {
        bt_cairo_paint_drawing(cr, drawing,
                               &(BtDrawingLook){theme->paper, theme->pens[BT_STYLE_CURVE].color});
        return;
    }
    BtRect page = bt_easel_to_pixels(easel, (BtRect){.max = drawing->page.size});
    bt_cairo_set_color(cr, theme->paper);
    cairo_paint(cr);
    bt_cairo_set_color(cr, bt_color_faded(theme->text, 0.2));
    cairo_paint(cr);
    add_rect(cr, easel, bt_rect_grow(page, 1));
    cairo_fill(cr);

    double scale = bt_mapping_scale(&easel->mapping).x;
    BtDrawingLook look = BT_LOOK_OF_PAPER;
    look.least_width = 1 / scale;
    cairo_save(cr);
    add_rect(cr, easel, page);
    cairo_clip(cr);
    cairo_translate(cr, page.min.x, page.min.y);
    cairo_scale(cr, scale, scale);
    bt_cairo_paint_drawing(cr, drawing, &look);
    cairo_restore(cr);
}

static void paint_grips(cairo_t *cr, const BtEasel *easel, BtRect rect, BtColor color)
{
    BtVec2 size = bt_rect_size(rect);
    bool is_roomy = MIN(size.x, size.y) > 4 * GRIP_SIZE;
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        BtVec2 at = {rect.min.x + size.x * column / 2, rect.min.y + size.y * row / 2};
        if (i != 4 && (is_roomy || i % 2 == 0))
            add_rect(cr, easel, bt_rect_about(at, bt_vec2(GRIP_SIZE - 1, GRIP_SIZE - 1)));
    }
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    bt_cairo_set_color(cr, color);
    cairo_stroke(cr);
}

/* Outside the rectangle, above a top corner or below a bottom one, as far as the area allows. */
static void paint_corner(cairo_t *cr, PangoLayout *layout, const BtEasel *easel, BtVec2 corner, BtRect rect,
                         BtColor color)
{
    BtVec2 at = bt_easel_to_pixel(easel, corner), middle = bt_rect_center(rect);
    BtRect area = easel->mapping.viewport;
    if (!bt_rect_contains(area, at))
        return;
    g_autofree char *text =
        g_strdup_printf("(%s, %s)", bt_number_rounded(corner.x, 5).text, bt_number_rounded(corner.y, 5).text);
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    double x = at.x < middle.x ? at.x : at.x - width,
           y = at.y < middle.y ? at.y - height - LABEL_GAP : at.y + LABEL_GAP;
    x = round(MAX(MIN(x, area.max.x - width - 4), 4));
    y = round(MAX(MIN(y, area.max.y - height - 2), 2));
    bt_cairo_set_color(cr, color);
    cairo_rectangle(cr, x - 4, y - 1, width + 8, height + 2);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void paint_cross(cairo_t *cr, const BtEasel *easel, BtVec2 at)
{
    if (!bt_rect_contains(easel->mapping.viewport, at))
        return;
    add_rect(cr, easel, bt_rect_about(at, bt_vec2(2 * CROSS_REACH, 2)));
    add_rect(cr, easel, bt_rect_about(at, bt_vec2(2, 2 * CROSS_REACH)));
    bt_cairo_set_color(cr, pointer_color);
    cairo_fill(cr);
}

void bt_cairo_paint_easel_marks(cairo_t *cr, PangoLayout *layout, const BtEasel *easel, const BtSheet *sheet,
                                const BtVec2 *pointer, const BtTheme *theme)
{
    BtMapping mapping = bt_sheet_mapping(sheet);
    bool is_page = easel->side == BT_SIDE_PAGE;
    BtRect rect = bt_easel_to_pixels(easel, bt_easel_rect(easel, sheet));
    BtColor color = is_page ? viewport_color : window_color;

    /* What clipping removes is veiled, and so is what the window leaves of the viewport. */
    BtRect kept = is_page ? bt_easel_to_pixels(easel, bt_mapping_frame(&mapping)) : rect;
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    add_rect(cr, easel, is_page ? rect : easel->mapping.viewport);
    add_rect(cr, easel, kept);
    bt_cairo_set_color(cr, is_page ? bt_color_faded(color, 0.1) : bt_color_faded(theme->paper, OUTSIDE_VEIL));
    cairo_fill(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);

    cairo_set_line_width(cr, 2);
    add_rect(cr, easel, kept);
    bt_cairo_set_color(cr, window_color);
    cairo_stroke(cr);
    add_rect(cr, easel, rect);
    bt_cairo_set_color(cr, color);
    cairo_stroke(cr);
    paint_grips(cr, easel, rect, color);
    paint_corner(cr, layout, easel, bt_easel_rect(easel, sheet).min, rect, color);
    paint_corner(cr, layout, easel, bt_easel_rect(easel, sheet).max, rect, color);
    if (pointer)
        paint_cross(cr, easel,
                    bt_easel_to_pixel(easel, is_page ? *pointer : bt_mapping_to_world(&mapping, *pointer)));
}
