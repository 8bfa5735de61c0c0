#include "app/sheet-picture.h"

#include <glib/gi18n.h>

#include "app/ink.h"
#include "app/pane.h"
#include "geom/number.h"

#define INDEX_WIDTH 54
#define WEIGHT_WIDTH 62
#define PADDING 6
#define MOST_DIGITS 7
#define FEWEST_DIGITS 2

GdkRectangle bt_sheet_cell_box(const BtSheetView *view, int row, int column)
{
    int y = (int)round((row - view->top + 1) * BT_SHEET_ROW_HEIGHT), width = gtk_widget_get_width(view->area);
    bool weighted = bt_sheet_count_columns(bt_sheet_result(view->sheet)) > BT_COLUMN_WEIGHT;
    int each = (width - INDEX_WIDTH - (weighted ? WEIGHT_WIDTH : PADDING)) / 3;
    if (column < 0)
        return (GdkRectangle){0, y, INDEX_WIDTH, BT_SHEET_ROW_HEIGHT};
    return (GdkRectangle){INDEX_WIDTH + column * each, y,
                          column == BT_COLUMN_WEIGHT ? WEIGHT_WIDTH - PADDING : each, BT_SHEET_ROW_HEIGHT};
}

void bt_sheet_cell_at(const BtSheetView *view, BtVec2 pixel, int *row, int *column)
{
    *row = (int)floor(view->top + pixel.y / BT_SHEET_ROW_HEIGHT - 1);
    *column = 0;
    while (*column < BT_COLUMN_WEIGHT && pixel.x >= bt_sheet_cell_box(view, 0, *column + 1).x)
        ++*column;
}

static void set_color(cairo_t *cr, BtColor color, double alpha)
{
    color.alpha *= alpha;
    bt_cairo_set_color(cr, color);
}

static bool fits(PangoLayout *layout, const char *text, GdkRectangle box)
{
    int width;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width <= box.width - 2 * PADDING;
}

static void show_text(cairo_t *cr, PangoLayout *layout, const char *text, GdkRectangle box)
{
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, box.x + box.width - PADDING - width, box.y + floor((box.height - height) / 2.0));
    pango_cairo_show_layout(cr, layout);
}

static void paint_row(const BtSheetView *view, cairo_t *cr, PangoLayout *layout, int row)
{
    const BtTheme *theme = bt_pane_theme();
    const BtResult *result = bt_sheet_result(view->sheet);
    int per_row = bt_value_row_length(result->handles, 0);
    bool is_net = result->handles->n_rows > 1;
    bool selected = bt_selection_has_point(view->sheet->editor->selection, result->object->id, row);
    GdkRectangle box = bt_sheet_cell_box(view, row, -1);
    if (selected) {
        set_color(cr, theme->pens[BT_STYLE_SELECTED].color, 0.2);
        cairo_rectangle(cr, 0, box.y, gtk_widget_get_width(view->area), box.height);
        cairo_fill(cr);
    }
    set_color(cr, bt_widget_ink(view->area), is_net && (row + 1) % per_row == 0 ? 0.4 : 0.1);
    cairo_rectangle(cr, 0, box.y + box.height - 1, gtk_widget_get_width(view->area), 1);
    cairo_fill(cr);

    g_autofree char *index =
        is_net ? g_strdup_printf("%d, %d", row / per_row, row % per_row) : g_strdup_printf("%d", row);
    set_color(cr, bt_widget_ink(view->area), 0.65);
    show_text(cr, layout, index, box);
    set_color(cr, bt_widget_ink(view->area), 1);
    for (int column = 0; column < bt_sheet_count_columns(result); column++) {
        double value = bt_sheet_value(result, row, column);
        int digits = MOST_DIGITS;
        box = bt_sheet_cell_box(view, row, column);
        while (digits > FEWEST_DIGITS && !fits(layout, bt_number_rounded(value, digits).text, box))
            digits--;
        show_text(cr, layout, bt_number_rounded(value, digits).text, box);
    }
}

static void paint_headings(const BtSheetView *view, cairo_t *cr, PangoLayout *layout)
{
    const BtTheme *theme = bt_pane_theme();
    const BtResult *result = bt_sheet_result(view->sheet);
    const char *unit = bt_units_choices[view->sheet->editor->scene->document->units].word;
    BtSheetView unscrolled = {view->area, view->sheet};
    cairo_rectangle(cr, 0, 0, gtk_widget_get_width(view->area), BT_SHEET_ROW_HEIGHT);
    set_color(cr, theme->paper, 1);
    cairo_fill_preserve(cr);
    set_color(cr, bt_widget_ink(view->area), 0.08);
    cairo_fill(cr);
    set_color(cr, bt_widget_ink(view->area), 0.8);
    show_text(cr, layout, result->handles->n_rows > 1 ? "u, v" : "#", bt_sheet_cell_box(&unscrolled, -1, -1));
    for (int column = 0; column < bt_sheet_count_columns(result); column++) {
        g_autofree char *name = g_strdup_printf("%s (%s)", bt_column_choices[column].word, unit);
        show_text(cr, layout, column == BT_COLUMN_WEIGHT ? _("Weight") : name,
                  bt_sheet_cell_box(&unscrolled, -1, column));
    }
}

void bt_sheet_paint(const BtSheetView *view, cairo_t *cr)
{
    const BtTheme *theme = bt_pane_theme();
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(view->area, NULL);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    set_color(cr, theme->paper, 1);
    cairo_paint(cr);
    int end = (int)ceil(view->top + (double)gtk_widget_get_height(view->area) / BT_SHEET_ROW_HEIGHT);
    for (int row = (int)view->top; row < MIN(end, bt_sheet_result(view->sheet)->handles->count); row++)
        paint_row(view, cr, layout, row);
    if (gtk_widget_has_focus(view->area) && view->sheet->row >= (int)view->top && view->sheet->row < end) {
        GdkRectangle box = bt_sheet_cell_box(view, view->sheet->row, view->sheet->column);
        set_color(cr, theme->pens[BT_STYLE_SELECTED].color, 1);
        cairo_set_line_width(cr, 2);
        cairo_rectangle(cr, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        cairo_stroke(cr);
    }
    paint_headings(view, cr, layout);
}
