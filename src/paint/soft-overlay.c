#include "paint/soft-overlay.h"

#include "view/pictures.h"

static bool shows(const BtSoftBand *band, int x, int y, double remoteness)
{
    return remoteness <= band->remoteness[(y - band->region.y) * band->region.width + x - band->region.x];
}

/* `ink` is premultiplied. */
static void lay(const BtSoftBand *band, int x, int y, BtVec4 ink)
{
    BtVec4 under = bt_image_get(band->image, x - band->held.x, y - band->held.y);
    BtVec4 sum = bt_vec4_add_scaled(ink, bt_vec4_weigh(bt_vec4_xyz(under), under.w), 1 - ink.w);
    if (sum.w > 0)
        bt_image_set(band->image, x - band->held.x, y - band->held.y,
                     (BtVec4){sum.x / sum.w, sum.y / sum.w, sum.z / sum.w, sum.w});
}

static BtVec2 place_in(const BtHomography *map, double x, double y)
{
    BtVec3 at = {x, y, 1};
    return bt_vec2_scale(bt_vec2(bt_vec3_dot(map->u, at), bt_vec3_dot(map->v, at)),
                         1 / bt_vec3_dot(map->w, at));
}

/* The nearest pixel of the copy whose pixels are about as large as `step`. */
static BtVec4 look_up(const BtBitmap *bitmap, BtVec2 place, double step, double opacity)
{
    const BtBitmapLevel *level = bitmap->levels;
    while (level + 1 < bitmap->levels + bitmap->n_levels && step * level->width > 1.5)
        level++;
    guint32 pixel =
        level->pixels[(gsize)(place.y * level->height) * level->width + (gsize)(place.x * level->width)];
    double unit = opacity / 255;
    return (BtVec4){(pixel >> 16 & 255) * unit, (pixel >> 8 & 255) * unit, (pixel & 255) * unit,
                    (pixel >> 24) * unit};
}

static void paint_picture(const BtSoftBand *band, const BtProjection *projection,
                          const BtShownPicture *picture)
{
    BtDepthRamp ramp;
    if (!bt_depth_ramp_init(&ramp, projection, picture->frame.origin,
                            bt_vec3_unit(bt_vec3_cross(picture->frame.across, picture->frame.up))))
        return;
    BtHomography map = bt_picture_homography(&picture->frame, projection);
    for (int y = band->region.y; y < band->region.y + band->region.height; y++) {
        for (int x = band->region.x; x < band->region.x + band->region.width; x++) {
            BtVec2 place = place_in(&map, x + 0.5, y + 0.5);
            double remoteness = bt_depth_ramp_at(&ramp, bt_vec2(x + 0.5, y + 0.5));
            if (place.x >= 0 && place.x < 1 && place.y >= 0 && place.y < 1 && shows(band, x, y, remoteness))
                lay(band, x, y,
                    look_up(picture->bitmap, place, bt_vec2_distance(place, place_in(&map, x + 1.5, y + 0.5)),
                            picture->opacity));
        }
    }
}

void bt_soft_paint_pictures(const BtSoftBand *band, const BtFramePass *pass)
{
    const BtDisplayList *list = pass->frame->lines;
    for (guint i = 0; list && i < list->pictures->len; i++)
        paint_picture(band, &pass->frame->projection, &g_array_index(list->pictures, BtShownPicture, i));
}

typedef struct {
    BtColor color;
    double reach;
    double period; /* of its dashes, or 0 */
    double length; /* so far */
    BtInterval range;
} Nib;

/* A column at a time, or a row where it is steep, so that a run's segments do not overlap. */
static void paint_segment(const BtSoftBand *band, const Nib *nib, const BtRibbonPoint ends[2], double length)
{
    BtVec2 step = bt_vec2_sub(ends[1].pixel, ends[0].pixel), start = ends[0].pixel;
    BtRegion region = band->region;
    bool steep = fabs(step.y) > fabs(step.x);
    if (steep) {
        step = bt_vec2(step.y, step.x);
        start = bt_vec2(start.y, start.x);
        region = (BtRegion){region.y, region.x, region.height, region.width};
    }
    double slant = length / fabs(step.x), reach = nib->reach * slant;
    int last = MIN((int)ceil(MAX(start.x, start.x + step.x) - 0.5), region.x + region.width);
    for (int along = MAX((int)ceil(MIN(start.x, start.x + step.x) - 0.5), region.x); along < last; along++) {
        double t = (along + 0.5 - start.x) / step.x, middle = start.y + t * step.y - 0.5;
        if (nib->period > 0 && fmod(nib->length + t * length, nib->period) > nib->period / 2)
            continue;
        double remoteness = bt_interval_at(nib->range, ends[0].depth + (ends[1].depth - ends[0].depth) * t);
        double alpha = nib->color.alpha * (ends[0].opacity + (ends[1].opacity - ends[0].opacity) * t);
        int end = MIN((int)ceil(middle + reach), region.y + region.height);
        for (int across = MAX((int)ceil(middle - reach), region.y); across < end; across++) {
            int x = steep ? across : along, y = steep ? along : across;
            if (shows(band, x, y, remoteness))
                lay(band, x, y,
                    bt_vec4_weigh(bt_color_vector(nib->color),
                                  alpha * MIN(nib->reach - fabs(across - middle) / slant, 1)));
        }
    }
}

void bt_soft_paint_lines(const BtSoftBand *band, const BtFramePass *pass, const BtLinePlot *plot)
{
    double scale = pass->frame->scale;
    for (guint i = 0; i < plot->runs->len; i++) {
        const BtLineRun *run = &g_array_index(plot->runs, BtLineRun, i);
        Nib nib = {bt_ribbon_color(run->pen, scale), bt_ribbon_reach(run->pen, scale),
                   run->pen->dashed ? BT_DASH_PERIOD * scale : 0, .range = pass->range};
        for (guint k = 0; k + 1 < run->count; k++) {
            const BtRibbonPoint *ends = &g_array_index(plot->points, BtRibbonPoint, run->first + k);
            double length = bt_vec2_distance(ends[0].pixel, ends[1].pixel);
            if (MAX(ends[0].pixel.y, ends[1].pixel.y) + 2 * nib.reach > band->region.y &&
                MIN(ends[0].pixel.y, ends[1].pixel.y) - 2 * nib.reach < band->region.y + band->region.height)
                paint_segment(band, &nib, ends, length);
            nib.length += length;
        }
    }
}
