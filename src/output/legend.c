#include "output/legend.h"

#include "output/surface-rows.h"
#include "paint/cairo-legend.h"

/* The height of the picture for which the legend has its own size. */
#define USUAL_HEIGHT 720.0
#define MOST_SCALE 8

BtImage *bt_legend_image(const BtDisplay *display, BtUnits units, int width, int height)
{
    double scale = CLAMP(height / USUAL_HEIGHT, 1, MOST_SCALE);
    if (!bt_channel_has_legend(display->channel) || width < 2 * scale * BT_LEGEND_WIDTH ||
        height < 4 * BT_LEGEND_HEIGHT)
        return NULL;
    BtImage *legend = bt_image_new((int)(scale * BT_LEGEND_WIDTH), (int)(scale * BT_LEGEND_HEIGHT));
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, legend->width, legend->height);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    bt_cairo_paint_legend(cr, display, units, NAN);
    cairo_destroy(cr);
    bt_image_put_surface(legend, 0, surface);
    cairo_surface_destroy(surface);
    return legend;
}

void bt_legend_stamp(const BtImage *legend, int height, BtRegion part, BtImage *strip)
{
    int margin = legend->height / 5, top = height - margin - legend->height;
    for (int y = MAX(top, part.y); y < MIN(top + legend->height, part.y + part.height); y++)
        for (int x = MAX(margin, part.x); x < MIN(margin + legend->width, part.x + part.width); x++)
            bt_image_set(strip, x - part.x, y - part.y, bt_image_get(legend, x - margin, y - top));
}
