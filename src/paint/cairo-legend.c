#include "paint/cairo-legend.h"

#include "geom/number.h"
#include "shade/gauge.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define MARGIN 8
#define BAR_TOP 22
#define BAR_HEIGHT 12
#define BAR_WIDTH (BT_LEGEND_WIDTH - 2 * MARGIN)
/* As a part of the range: the bar shows what lies beyond it too. */
#define REACH 1.08

/* `align` runs from 0, for the left of the bar, to 1. */
static void write_text(cairo_t *cr, const char *text, double align, double top)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 11px");
    int width;
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    cairo_move_to(cr, MARGIN + align * (BAR_WIDTH - width), top);
    pango_cairo_show_layout(cr, layout);
}

void bt_cairo_paint_legend(cairo_t *cr, const BtDisplay *display, BtUnits units, double value)
{
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, BT_LEGEND_WIDTH, BT_LEGEND_HEIGHT);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill(cr);
    for (int x = 0; x < BAR_WIDTH; x++) {
        BtVec3 color = bt_gauge_ramp(REACH * (2 * (x + 0.5) / BAR_WIDTH - 1));
        cairo_rectangle(cr, MARGIN + x, BAR_TOP, BAR_WIDTH - x, BAR_HEIGHT);
        cairo_set_source_rgb(cr, color.x, color.y, color.z);
        cairo_fill(cr);
    }
    double range = display->gauge.range;
    g_autofree char *high = bt_gauge_text(display->channel, range, units),
                    *here = isnan(value) ? NULL : bt_gauge_text(display->channel, value, units);
    cairo_set_source_rgb(cr, 0.1, 0.1, 0.1);
    write_text(cr,
               display->channel == BT_CHANNEL_DRAFT  ? _("Draft angle")
               : display->channel == BT_CHANNEL_MEAN ? _("Mean curvature")
                                                     : _("Gaussian curvature"),
               0, 4);
    write_text(cr, bt_number_rounded(-range, 3).text, 0, BAR_TOP + BAR_HEIGHT + 3);
    write_text(cr, "0", 0.5, BAR_TOP + BAR_HEIGHT + 3);
    write_text(cr, high, 1, BAR_TOP + BAR_HEIGHT + 3);
    if (here) {
        write_text(cr, here, 1, 4);
        cairo_rectangle(cr, MARGIN + BAR_WIDTH * (0.5 + 0.5 * CLAMP(value / range / REACH, -1, 1)) - 1,
                        BAR_TOP - 2, 2, BAR_HEIGHT + 4);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
