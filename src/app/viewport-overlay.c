#include "app/viewport-overlay.h"

#include "app/pane.h"
#include "paint/cairo-legend.h"
#include "shade/gauge.h"
#include "tools/analysing.h"

#define LEGEND_MARGIN 8

/* Dims what an exported picture leaves out. */
static void paint_export_frame(cairo_t *cr, BtVec2 size, BtVec2 frame)
{
    BtVec2 corner = {round((size.x - frame.x) / 2), round((size.y - frame.y) / 2)};
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_rectangle(cr, corner.x, corner.y, size.x - 2 * corner.x, size.y - 2 * corner.y);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.35);
    cairo_fill(cr);
    cairo_rectangle(cr, corner.x - 0.5, corner.y - 0.5, size.x - 2 * corner.x + 1, size.y - 2 * corner.y + 1);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_legend(cairo_t *cr, const BtEditor *editor, BtVec2 size)
{
    BtDisplay display = bt_display_gauged(editor->views.display, &editor->views.analysis, editor->scene);
    bool is_pointing =
        editor->has_pointer && editor->pointer.pane == BT_PANE_VIEWPORT && editor->scene == editor->committed;
    cairo_translate(cr, size.x - BT_LEGEND_WIDTH - LEGEND_MARGIN, size.y - BT_LEGEND_HEIGHT - LEGEND_MARGIN);
    bt_cairo_paint_legend(cr, &display, editor->scene->document->units,
                          is_pointing ? bt_editor_gauge_reading(editor, &display, &editor->pointer) : NAN);
}

void bt_viewport_paint_overlay(GtkWidget *area, cairo_t *cr, BtEditor *editor, const BtProjection *projection)
{
    BtVec2 size = {projection->width, projection->height};
    g_auto(BtCairoPainter) painter = bt_pane_painter(area, cr, projection);
    bt_pane_paint_underlay(&painter, editor, BT_PANE_VIEWPORT);
    if (editor->views.shows_frame)
        paint_export_frame(cr, size, bt_views_frame_size(&editor->views, BT_PANE_VIEWPORT, size));
    bt_pane_paint_overlay(&painter, editor, BT_PANE_VIEWPORT);
    bt_cairo_paint_compass(&painter);
    if (bt_channel_has_legend(editor->views.display.channel))
        paint_legend(cr, editor, size);
}
