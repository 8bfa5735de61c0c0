#include "raster/brush.h"

#include <string.h>

#include "geom/float-lanes.h"

#define OPAQUE 0xff000000U

typedef guint16 Shorts __attribute__((vector_size(16)));

/* A cell is BT_LANES pixels of a row. */
struct BtBrush {
    BtPixmap target;
    int row_shift;   /* a row of cells is padded to this power of two */
    BtLanes *depths; /* reach² − distance², or 0 */
    bool *is_touched;
    int *touched, n_touched;
    guint32 rgb;
    float alpha, reach; /* the ink fades to nothing at `reach` from the line */
};

BtBrush *bt_brush_new(BtPixmap target)
{
    BtBrush *brush = g_new0(BtBrush, 1);
    brush->target = target;
    brush->row_shift = (int)g_bit_storage(MAX(target.region.width - 1, 0) / BT_LANES);
    return brush;
}

void bt_brush_free(BtBrush *brush)
{
    g_free(brush->depths);
    g_free(brush->is_touched);
    g_free(brush->touched);
    g_free(brush);
}

static void make_room(BtBrush *brush)
{
    gsize count = ((gsize)brush->target.region.height << brush->row_shift) + 1;
    brush->depths = g_new0(BtLanes, count);
    brush->is_touched = g_new0(bool, count);
    brush->touched = g_new(int, count);
}

void bt_brush_line(BtBrush *brush, BtVec2 from, BtVec2 to)
{
    const BtRegion region = brush->target.region;
    const float reach = brush->reach, x0 = (float)from.x - 0.5F, y0 = (float)from.y - 0.5F;
    const float dx = (float)(to.x - from.x), dy = (float)(to.y - from.y), squared = dx * dx + dy * dy;
    const float left = MAX(x0 + MIN(dx, 0) - reach + 1, (float)region.x),
                right = MIN(x0 + MAX(dx, 0) + reach, (float)(region.x + region.width - 1));
    const float top = MAX(y0 + MIN(dy, 0) - reach + 1, (float)region.y),
                bottom = MIN(y0 + MAX(dy, 0) + reach, (float)(region.y + region.height - 1));
    if (left >= right + 1 || top >= bottom + 1 || right < (float)region.x || bottom < (float)region.y)
        return;
    if (!brush->depths)
        make_room(brush);

    const bool is_level = fabsf(dy) < 0.25F;
    const float slope = is_level ? 0 : dx / dy, half = is_level ? INFINITY : reach * sqrtf(1 + slope * slope);
    const float inverse = squared > 1e-12F ? 1 / squared : 0, along_x = dx * inverse, along_y = dy * inverse;
    const BtLanes lanes = {0, 1, 2, 3};
    BtLanes *restrict depths = brush->depths;
    bool *restrict is_touched = brush->is_touched;
    int *restrict touched = brush->touched, n_touched = brush->n_touched;

    for (int y = (int)top, last_row = (int)bottom; y <= last_row; y++) {
        float down = (float)y - y0, middle = x0 + slope * down;
        int first = ((int)MAX(middle - half + 1, left) - region.x) / BT_LANES;
        int last = ((int)MAX(MIN(middle + half, right), left) - region.x) / BT_LANES;
        int row = (y - region.y) << brush->row_shift;
        for (int column = first; column <= last; column++) {
            BtLanes across = (float)(region.x + column * BT_LANES) + lanes - x0;
            BtLanes t = bt_lanes_min(bt_lanes_max(across * along_x + down * along_y, bt_lanes_all(0)),
                                     bt_lanes_all(1));
            BtLanes gap_x = across - t * dx, gap_y = down - t * dy;
            int cell = row + column;
            depths[cell] = bt_lanes_max(depths[cell], reach * reach - gap_x * gap_x - gap_y * gap_y);
            touched[n_touched] = cell;
            n_touched += !is_touched[cell];
            is_touched[cell] = true;
        }
    }
    brush->n_touched = n_touched;
}

/* Two channels of each pixel at a time. The shares run to 256. */
static inline BtLaneMask blend(BtLaneMask under, guint32 color, BtLaneMask shares)
{
    const gint32 mask = 0x00ff00ff;
    BtLaneMask over = (BtLaneMask){0} + (gint32)color;
    Shorts share = (Shorts)(shares | shares << 16), rest = 256 - share;
    Shorts low = ((Shorts)(under & mask) * rest + (Shorts)(over & mask) * share + 128) >> 8;
    Shorts high = (Shorts)(under >> 8 & mask) * rest + (Shorts)(over >> 8 & mask) * share + 128;
    return (BtLaneMask)low | ((BtLaneMask)high & ~mask);
}

static inline BtLaneMask shares_of(const BtBrush *brush, BtLanes depths)
{
    BtLanes distances = bt_lanes_sqrt(brush->reach * brush->reach - depths);
    BtLanes covered = bt_lanes_min(brush->reach - distances, bt_lanes_all(1));
    return __builtin_convertvector(covered * (256 * brush->alpha) + 0.5F, BtLaneMask);
}

void bt_brush_lift(BtBrush *brush)
{
    const BtPixmap target = brush->target;
    for (int i = 0; i < brush->n_touched; i++) {
        int cell = brush->touched[i], y = cell >> brush->row_shift;
        int x = (cell - (y << brush->row_shift)) * BT_LANES;
        guint32 *pixels = target.pixels + (gsize)(target.region.y + y) * target.stride + target.region.x + x;
        BtLaneMask shares = shares_of(brush, brush->depths[cell]), under = {0};
        brush->depths[cell] = bt_lanes_all(0);
        brush->is_touched[cell] = false;
        if (x + BT_LANES <= target.region.width) {
            memcpy(&under, pixels, sizeof under);
            under = blend(under, OPAQUE | brush->rgb, shares);
            memcpy(pixels, &under, sizeof under);
            continue;
        }
        for (int lane = 0; x + lane < target.region.width; lane++)
            pixels[lane] = blend(under + (gint32)pixels[lane], OPAQUE | brush->rgb, shares)[lane];
    }
    brush->n_touched = 0;
}

void bt_brush_dip(BtBrush *brush, guint32 rgb, double alpha, double width)
{
    float reach = (float)(width + 1) / 2;
    if (rgb != brush->rgb || (float)alpha != brush->alpha || reach != brush->reach)
        bt_brush_lift(brush);
    brush->rgb = rgb;
    brush->alpha = (float)alpha;
    brush->reach = reach;
}

void bt_pixmap_fill(const BtPixmap *pixmap, BtRegion region, guint32 rgb)
{
    const BtRegion *clip = &pixmap->region;
    int left = MAX(region.x, clip->x), right = MIN(region.x + region.width, clip->x + clip->width);
    int top = MAX(region.y, clip->y), bottom = MIN(region.y + region.height, clip->y + clip->height);
    for (int y = top; y < bottom; y++) {
        guint32 *row = pixmap->pixels + (gsize)y * pixmap->stride;
        for (int x = left; x < right; x++)
            row[x] = OPAQUE | rgb;
    }
}
