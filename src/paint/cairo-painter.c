#include "paint/cairo-painter.h"

#include "paint/cairo-picture.h"
#include "raster/brush.h"
#include "view/mapping.h"
#include "view/screen-path.h"

/* Wide enough that the ends of clipped lines and half-hidden markers fall outside the picture. */
#define CLIP_MARGIN 16
#define AREA_REACH 1000
#define LABEL_OFFSET 12
#define HALO_WIDTH 1.25
#define DASH 4.0
#define DASH_PERIOD 7.0
/* A long curve is flattened and painted in parts, so that its segments need little memory. */
#define POINTS_AT_ONCE (8 * BT_SPANS_PER_RUN)

/* Lines and squares come in their tens of thousands, and cairo is too slow for that. */
typedef struct {
    BtPixmap pixmap;
    double scale;
    BtBrush *brush;
    BtScreenPath path;
    BtWedge wedge; /* through the path's focus */
    BtVec2 at;     /* where the last dashed segment ended, */
    double phase;  /* and how far into a dash */
} Plot;

void bt_cairo_set_color(cairo_t *cr, BtColor color)
{
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha);
}

static BtRect clip_rect(const BtProjection *projection)
{
    return bt_rect_grow(bt_projection_rect(projection), CLIP_MARGIN);
}

static double pixel_center(double x)
{
    return bt_sharp_pixel(x) + 0.5;
}

/* Moves a level or upright line onto a row or column of pixels, where it is sharp. */
static BtSegment sharpen(BtSegment segment)
{
    if (fabs(segment.from.x - segment.to.x) < 1e-3)
        segment.from.x = segment.to.x = pixel_center(segment.from.x);
    else if (fabs(segment.from.y - segment.to.y) < 1e-3)
        segment.from.y = segment.to.y = pixel_center(segment.from.y);
    return segment;
}

static guint32 rgb_of(BtColor color)
{
    return (guint32)(255 * color.red + 0.5) << 16 | (guint32)(255 * color.green + 0.5) << 8 |
           (guint32)(255 * color.blue + 0.5);
}

static void plot_line(Plot *plot, BtVec2 from, BtVec2 to)
{
    bt_brush_line(plot->brush, bt_vec2_scale(from, plot->scale), bt_vec2_scale(to, plot->scale));
}

/* The brush's round ends make up for a dash that is short by its width. */
static void plot_dashes(Plot *plot, BtSegment segment, double width)
{
    double length = bt_vec2_distance(segment.from, segment.to);
    double phase = bt_vec2_distance(plot->at, segment.from) > 0.01 ? 0 : plot->phase;
    for (int dash = 0; dash * DASH_PERIOD - phase < length; dash++) {
        double start = dash * DASH_PERIOD - phase;
        double from = MAX(start + width / 2, 0), to = MIN(start + DASH - width / 2, length);
        if (from < to)
            plot_line(plot, bt_vec2_lerp(segment.from, segment.to, from / length),
                      bt_vec2_lerp(segment.from, segment.to, to / length));
    }
    plot->at = segment.to;
    plot->phase = fmod(phase + length, DASH_PERIOD);
}

static void plot_segments(Plot *plot, const BtPen *pen, bool is_hairline)
{
    GArray *segments = plot->path.segments;
    for (guint i = 0; i < segments->len; i++) {
        BtSegment segment = g_array_index(segments, BtSegment, i);
        if (is_hairline)
            segment = sharpen(segment);
        if (pen->dashed)
            plot_dashes(plot, segment, pen->width);
        else
            plot_line(plot, segment.from, segment.to);
    }
    g_array_set_size(segments, 0);
}

static void paint_line(Plot *plot, const BtDisplayList *list, const BtMark *mark, const BtPen *pen)
{
    bt_brush_dip(plot->brush, rgb_of(pen->color), pen->color.alpha, pen->width * plot->scale);
    plot->at = bt_vec2(INFINITY, INFINITY);
    if (mark->kind == BT_MARK_POLYLINE) {
        bt_screen_path_add_mark(&plot->path, list, mark);
        plot_segments(plot, pen, pen->width == 1);
    } else if (bt_wedge_meets(&plot->wedge, mark->curve->hull)) {
        for (int from = 0; from < mark->curve->basis.count; from += POINTS_AT_ONCE) {
            bt_screen_path_add_spans(&plot->path, mark->curve, from, from + POINTS_AT_ONCE);
            plot_segments(plot, pen, false);
        }
    }
}

/* `size` is odd. */
static void fill_square(const Plot *plot, BtVec2 pixel, double size, BtColor color)
{
    int x = (int)((pixel_center(pixel.x) - size / 2) * plot->scale),
        y = (int)((pixel_center(pixel.y) - size / 2) * plot->scale), side = (int)(size * plot->scale);
    bt_pixmap_fill(&plot->pixmap, (BtRegion){x, y, side, side}, rgb_of(color));
}

static void paint_marker(cairo_t *cr, const Plot *plot, BtVec2 pixel, const BtPen *pen)
{
    /* Squares on whole pixels cost a fortieth of outlined circles, so they serve where points are many. */
    if (pen->shape == BT_MARKER_SQUARE || pen->shape == BT_MARKER_DOTTED_SQUARE) {
        fill_square(plot, pixel, pen->size, pen->color);
        fill_square(plot, pixel, pen->size - 2, pen->fill);
        if (pen->shape == BT_MARKER_DOTTED_SQUARE)
            fill_square(plot, pixel, 3, pen->color);
        return;
    }
    double x = pixel_center(pixel.x), y = pixel_center(pixel.y), radius = (pen->size - pen->width) / 2;
    if (pen->shape == BT_MARKER_CIRCLE) {
        cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    } else {
        for (int corner = 0; corner < 4; corner++)
            cairo_line_to(cr, x + radius * cos(corner * G_PI / 2), y + radius * sin(corner * G_PI / 2));
    }
    cairo_close_path(cr);
    bt_cairo_set_color(cr, pen->fill);
    cairo_fill_preserve(cr);
    bt_cairo_set_color(cr, pen->color);
    cairo_set_line_width(cr, pen->width);

    cairo_stroke(cr);
}

static void paint_markers(const BtCairoPainter *painter, const Plot *plot, const BtVec3 *points,
                          const BtMark *mark)
{
    /* In pixels, so that every shape seems about as large. */
    static const double growth[] = {[BT_MARKER_SQUARE] = 2,
                                    [BT_MARKER_CIRCLE] = 1,
                                    [BT_MARKER_DIAMOND] = 5,
                                    [BT_MARKER_DOTTED_SQUARE] = 2};
    BtPen pen = painter->theme->pens[mark->style];
    if (mark->has_shape) {
        pen.shape = mark->shape;
        pen.size += growth[mark->shape];
    }
    BtRect clip = clip_rect(painter->projection);
    for (int i = 0; i < mark->count; i++) {
        BtVec2 pixel;
        if (bt_projection_to_pixel(painter->projection, points[i], &pixel) && bt_rect_contains(clip, pixel))
            paint_marker(painter->cr, plot, pixel, &pen);
    }
}

/* Leaves no path if the area reaches far from the view. */
static void trace_area(const BtCairoPainter *painter, const BtVec3 *points, const BtMark *mark)
{
    BtRect near = bt_rect_grow(clip_rect(painter->projection), AREA_REACH);
    for (int i = 0; i < mark->count; i++) {
        BtVec2 pixel;
        if (!bt_projection_to_pixel(painter->projection, points[i], &pixel) ||
            !bt_rect_contains(near, pixel)) {
            cairo_new_path(painter->cr);
            return;
        }
        cairo_line_to(painter->cr, pixel.x, pixel.y);
    }
    cairo_close_path(painter->cr);
}

static void paint_area(const BtCairoPainter *painter, const BtVec3 *points, const BtMark *mark)
{
    trace_area(painter, points, mark);
    bt_cairo_set_color(painter->cr, painter->theme->pens[mark->style].fill);
    cairo_fill(painter->cr);
}

/* A rim of paper, so that a handle shows on a surface or picture of its own colour. */
static void paint_halo(const BtCairoPainter *painter, Plot *plot, const BtDisplayList *list,
                       const BtMark *mark)
{
    if (mark->style < BT_STYLE_HANDLE || mark->style > BT_STYLE_PIVOT)
        return;
    BtPen pen = {painter->theme->paper, .width = painter->theme->pens[mark->style].width + 2 * HALO_WIDTH};
    pen.color.alpha = 0.8;
    if (mark->kind == BT_MARK_POLYLINE) {
        paint_line(plot, list, mark, &pen);
    } else if (mark->kind == BT_MARK_AREA) {
        trace_area(painter, bt_display_list_points(list, mark), mark);
        bt_cairo_set_color(painter->cr, pen.color);
        cairo_set_line_width(painter->cr, 2 * HALO_WIDTH);
        cairo_stroke(painter->cr);
    }
}

static BtVec2 lay_out(PangoLayout *layout, const char *text)
{
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    return bt_vec2(width, height);
}

static void paint_label(const BtCairoPainter *painter, BtVec3 at, const BtMark *mark)
{
    const BtProjection *projection = painter->projection;
    BtVec2 pixel;
    if (!bt_projection_to_pixel(projection, at, &pixel) || !bt_rect_contains(clip_rect(projection), pixel))
        return;
    BtVec2 size = lay_out(painter->layout, mark->text);
    double x = round(MAX(MIN(pixel.x + LABEL_OFFSET, projection->width - size.x - 4), 4));
    double y = round(MAX(pixel.y - LABEL_OFFSET - size.y, 2));
    BtColor backing = painter->theme->paper;
    backing.alpha = 0.85;
    bt_cairo_set_color(painter->cr, backing);
    cairo_rectangle(painter->cr, x - 3, y - 1, size.x + 6, size.y + 2);
    cairo_fill(painter->cr);
    bt_cairo_set_color(painter->cr, painter->theme->pens[mark->style].color);
    cairo_move_to(painter->cr, x, y);
    pango_cairo_show_layout(painter->cr, painter->layout);
    cairo_new_path(painter->cr);
}

static Plot plot_begin(const BtCairoPainter *painter)
{
    cairo_surface_t *target = cairo_get_target(painter->cr);
    cairo_format_t format = cairo_image_surface_get_format(target);
    g_assert(format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24);
    Plot plot = {.path = bt_screen_path(painter->projection, clip_rect(painter->projection))};
    cairo_surface_get_device_scale(target, &plot.scale, NULL);
    BtRect clip;
    cairo_clip_extents(painter->cr, &clip.min.x, &clip.min.y, &clip.max.x, &clip.max.y);
    plot.path.focus = bt_rect_grow(clip, BT_WIRE_REACH);
    plot.wedge = bt_wedge(painter->projection, plot.path.focus);

    cairo_surface_flush(target);
    BtVec2 corner = bt_vec2_scale(clip.min, plot.scale), size = bt_vec2_scale(bt_rect_size(clip), plot.scale);
    plot.pixmap = (BtPixmap){(guint32 *)cairo_image_surface_get_data(target),
                             cairo_image_surface_get_stride(target) / (int)sizeof(guint32),
                             {(int)corner.x, (int)corner.y, (int)size.x, (int)size.y}};
    plot.brush = bt_brush_new(plot.pixmap);
    return plot;
}

static void plot_end(Plot *plot, const BtCairoPainter *painter)
{
    bt_brush_lift(plot->brush);
    bt_brush_free(plot->brush);
    bt_screen_path_clear(&plot->path);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
}

static void paint_mark(const BtCairoPainter *painter, Plot *plot, const BtDisplayList *list,
                       const BtMark *mark)
{
    if (mark->kind == BT_MARK_CURVE || mark->kind == BT_MARK_POLYLINE) {
        paint_line(plot, list, mark, &painter->theme->pens[mark->style]);
        return;
    }
    bt_brush_lift(plot->brush);
    const BtVec3 *points = bt_display_list_points(list, mark);
    if (mark->kind == BT_MARK_AREA)
        paint_area(painter, points, mark);
    else if (mark->kind == BT_MARK_MARKERS)
        paint_markers(painter, plot, points, mark);
    else
        paint_label(painter, *points, mark);
}

void bt_cairo_paint(const BtCairoPainter *painter, const BtDisplayList *list)
{
    for (guint i = 0; i < list->pictures->len; i++)
        bt_cairo_paint_picture(painter, &g_array_index(list->pictures, BtShownPicture, i));

    Plot plot = plot_begin(painter);
    cairo_save(painter->cr);
    cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < list->marks->len; i++)
        paint_halo(painter, &plot, list, &g_array_index(list->marks, BtMark, i));
    for (guint i = 0; i < list->marks->len; i++)
        paint_mark(painter, &plot, list, &g_array_index(list->marks, BtMark, i));
    cairo_restore(painter->cr);
    plot_end(&plot, painter);
}

void bt_cairo_paint_compass(const BtCairoPainter *painter)
{
    static const double length = 22, inset = 38;
    cairo_t *cr = painter->cr;
    BtVec2 center = {inset, painter->projection->height - inset};
    cairo_set_line_width(cr, 2);
    for (int axis = 0; axis < 3; axis++) {
        BtVec2 way = {bt_vec3_get(painter->projection->right, axis),
                      -bt_vec3_get(painter->projection->up, axis)};
        double shown = bt_vec2_distance(way, bt_vec2(0, 0));
        if (shown < 0.05)
            continue;
        BtColor color = painter->theme->pens[BT_STYLE_AXIS_X + axis].color;
        color.alpha = 1;
        bt_cairo_set_color(cr, color);
        cairo_move_to(cr, center.x, center.y);
        cairo_rel_line_to(cr, way.x * length, way.y * length);
        cairo_stroke(cr);

        BtVec2 size = lay_out(painter->layout, (const char[]){(char)('x' + axis), '\0'});
        BtVec2 tip = bt_vec2_add(center, bt_vec2_scale(way, length + 8 / shown));
        cairo_move_to(cr, tip.x - size.x / 2, tip.y - size.y / 2 - 1);
        pango_cairo_show_layout(cr, painter->layout);
        cairo_new_path(cr);
    }
}
