#include "paint/soft-painter.h"

#include "geom/srgb.h"
#include "paint/soft-overlay.h"
#include "paint/soft-shader.h"
#include "raster/depth-buffer.h"
#include "shade/lighting.h"

/* Transparent surfaces are peeled off one behind another, up to this many. */
#define MOST_LAYERS 12
#define LEAST_THROUGH (1.0 / 1024)
#define GOLDEN_RATIO 0.6180339887498949

struct BtSoftPainter {
    BtScenery scenery;
    BtLinePlot *plot;
    BtSrgbTable srgb;
    /* Of the present frame: */
    BtFrame frame;
    BtFramePass pass;
    BtFacets facets;
    bool sorted;
};

typedef struct {
    int owner; /* that `front` is of; a pixel's samples mostly meet the same */
    BtShade front;
    BtShade sample; /* all that the present one has met */
    BtVec3 sum;
    double through; /* summed likewise */
} Pixel;

typedef struct {
    const BtSoftPainter *painter;
    BtSoftShader shader;
    BtDepthBuffer buffer;
    int count; /* of its pixels */
    Pixel *pixels;
    double *peeled, *opaque;
} Band;

BtSoftPainter *bt_soft_painter_new(void)
{
    BtSoftPainter *painter = g_new0(BtSoftPainter, 1);
    painter->scenery = bt_scenery();
    painter->plot = bt_line_plot_new();
    bt_srgb_table_init(&painter->srgb);
    return painter;
}

void bt_soft_painter_free(BtSoftPainter *painter)
{
    bt_facets_clear(&painter->facets);
    bt_frame_pass_clear(&painter->pass);
    bt_line_plot_free(painter->plot);
    bt_scenery_clear(&painter->scenery);
    g_free(painter);
}

static double horizon(const BtSoftPainter *painter)
{
    return painter->frame.projection.parallel ? INFINITY : 0;
}

/* An owner is a facet's index, or counts on from there through the planes, which the painter's algorithm
 * takes to lie behind all else. */
static void rasterise(const BtSoftPainter *painter, BtDepthBuffer *buffer)
{
    const BtProjection *projection = &painter->frame.projection;
    bt_depth_buffer_reset(buffer, horizon(painter));
    for (guint i = 0; i < painter->pass.planes->len; i++) {
        BtVec3 corners[] = {{-1, -1}, {2 * projection->width + 3, -1}, {-1, 2 * projection->height + 3}};
        for (int k = 0; k < 3; k++)
            corners[k].z = bt_depth_ramp_at(&g_array_index(painter->pass.planes, BtSeenPlane, i).ramp,
                                            bt_vec2(corners[k].x, corners[k].y));
        bt_depth_buffer_draw(buffer, corners, (int)(painter->facets.facets->len + i), true);
    }
    const GArray *facets = painter->facets.bands->pdata[buffer->region.y / BT_BAND_ROWS];
    for (guint i = 0; i < facets->len; i++) {
        BtVec3 corners[3];
        bt_facet_corners(&painter->facets, g_array_index(facets, int, i), corners);
        bt_depth_buffer_draw(buffer, corners, g_array_index(facets, int, i), !painter->sorted);
    }
}

static BtRegion band_within(int band, BtRegion held)
{
    int top = MAX(band * BT_BAND_ROWS, held.y);
    return (BtRegion){held.x, top, held.width, MIN((band + 1) * BT_BAND_ROWS, held.y + held.height) - top};
}

static BtInterval measure_depths(const BtSoftPainter *painter)
{
    BtInterval depths = {INFINITY, -INFINITY};
    for (int band = 0; band < (int)painter->facets.bands->len; band++) {
        g_auto(BtDepthBuffer) buffer = bt_depth_buffer(band_within(band, painter->pass.frustum.region));
        rasterise(painter, &buffer);
        for (int i = 0; i < buffer.region.width * buffer.region.height; i++)
            if (buffer.owners[i] >= 0)
                depths =
                    bt_interval_add(depths, bt_remoteness(&painter->frame.projection, buffer.remoteness[i]));
    }
    return depths;
}

const BtStage *bt_soft_painter_prepare(BtSoftPainter *painter, const BtFrame *frame, bool sorted)
{
    bt_facets_clear(&painter->facets);
    bt_frame_pass_clear(&painter->pass);
    painter->frame = *frame;
    painter->sorted = sorted;
    if (!bt_frame_pass_init(&painter->pass, &painter->scenery, &painter->frame))
        return NULL;
    painter->facets = bt_facets(&painter->pass, sorted);
    bt_line_plot_update(painter->plot, &painter->pass);
    if (frame->display.channel == BT_CHANNEL_DEPTH)
        painter->pass.depths = measure_depths(painter);
    return painter->pass.stage;
}

static BtVec2 center_of(BtRegion region, int index)
{
    int row = index / region.width;
    return bt_vec2(region.x + index % region.width + 0.5, region.y + row + 0.5);
}

static BtShade shade_at(Band *band, int index)
{
    int owner = band->buffer.owners[index], n_facets = (int)band->painter->facets.facets->len;
    BtVec2 center = center_of(band->buffer.region, index);
    return owner < n_facets
               ? bt_soft_shade_facet(&band->shader, owner, center)
               : bt_soft_shade_plane(
                     &band->shader, &g_array_index(band->painter->pass.planes, BtSeenPlane, owner - n_facets),
                     center, band->buffer.remoteness[index]);
}

/* False if nothing behind this layer can show. */
static bool add_layer(Band *band, bool is_front)
{
    band->buffer.peeled = is_front ? NULL : band->peeled;
    rasterise(band->painter, &band->buffer);
    bool goes_on = false;
    for (int i = 0; i < band->count; i++) {
        Pixel *pixel = &band->pixels[i];
        int owner = band->buffer.owners[i];
        band->peeled[i] = INFINITY;
        if (owner < 0)
            continue;
        if (is_front && owner != pixel->owner) {
            pixel->owner = owner;
            pixel->front = shade_at(band, i);
        }
        BtShade shade = is_front ? pixel->front : shade_at(band, i);
        pixel->sample = (BtShade){bt_vec3_add_scaled(pixel->sample.color, shade.color, pixel->sample.through),
                                  pixel->sample.through * shade.through};
        if (pixel->sample.through >= LEAST_THROUGH) {
            band->peeled[i] = band->buffer.remoteness[i];
            goes_on = true;
        } else {
            band->opaque[i] = MIN(band->opaque[i], band->buffer.remoteness[i]);
        }
    }
    return goes_on;
}

static void add_sample(Band *band, int sample, int samples)
{
    double down = 0.5 + (sample - (samples - 1) / 2.0) * GOLDEN_RATIO;
    band->buffer.sample = bt_vec2((sample + 0.5) / samples, down - floor(down));
    for (int i = 0; i < band->count; i++)
        band->pixels[i].sample = (BtShade){.through = 1};
    for (int layer = 0; layer < MOST_LAYERS && add_layer(band, layer == 0);)
        layer++;

    bool is_lit = bt_frame_pass_is_lit(&band->painter->pass);
    for (Pixel *pixel = band->pixels; pixel < band->pixels + band->count; pixel++) {
        pixel->through += pixel->sample.through;
        if (!bt_vec3_equal(pixel->sample.color, bt_vec3(0, 0, 0)))
            pixel->sum =
                bt_vec3_add(pixel->sum, is_lit ? bt_lighting_develop(&band->painter->frame.scene->render,
                                                                     pixel->sample.color)
                                               : pixel->sample.color);
    }
}

static void develop(const Band *band, int samples, BtRegion held, BtImage *image)
{
    const BtSoftPainter *painter = band->painter;
    BtRegion region = band->buffer.region;
    BtVec3 background = {0, 0, 0};
    for (int i = 0; i < band->count; i++) {
        const Pixel *pixel = &band->pixels[i];
        int x = i % region.width, y = region.y - held.y + i / region.width;
        if (x == 0 || (pixel->through > 0 && painter->pass.stage->environment))
            background = bt_soft_shade_background(&band->shader, center_of(region, i));
        BtVec3 sum =
            image->format.alpha ? pixel->sum : bt_vec3_add_scaled(pixel->sum, background, pixel->through);
        double covered = image->format.alpha ? fmax(samples - pixel->through, 0) : samples;
        bt_image_develop(image, x, y, bt_vec3_scale(sum, covered > 0 ? 1 / covered : 0), covered / samples,
                         bt_frame_pass_is_picture(&painter->pass) ? &painter->srgb : NULL);
    }
}

void bt_soft_painter_paint(const BtSoftPainter *painter, int band_index, int samples, BtRegion held,
                           BtImage *image)
{
    BtRegion region = band_within(band_index, held);
    int count = region.width * region.height;
    g_autofree Pixel *pixels = g_new(Pixel, count);
    g_autofree double *peeled = g_new(double, count), *opaque = g_new(double, count);
    for (int i = 0; i < count; i++) {
        pixels[i] = (Pixel){.owner = -1};
        opaque[i] = horizon(painter);
    }
    Band band = {painter,
                 bt_soft_shader(&painter->pass, &painter->facets),
                 bt_depth_buffer(region),
                 count,
                 pixels,
                 peeled,
                 opaque};
    samples = MIN(samples, BT_MOST_SOFT_SAMPLES);
    for (int sample = 0; sample < samples; sample++)
        add_sample(&band, sample, samples);
    bt_depth_buffer_clear(&band.buffer);
    develop(&band, samples, held, image);

    if (bt_frame_pass_is_picture(&painter->pass)) {
        BtSoftBand painted = {region, opaque, image, held};
        bt_soft_paint_pictures(&painted, &painter->pass);
        bt_soft_paint_lines(&painted, &painter->pass, painter->plot);
    }
}
