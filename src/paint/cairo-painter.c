#include "paint/cairo-painter.h"

#include "paint/cairo-picture.h"
#include "view/screen-path.h"

/* Wide enough that the ends of clipped lines and half-hidden markers fall outside the picture. */
#define CLIP_MARGIN 16
#define AREA_REACH 1000
#define LABEL_OFFSET 12
#define HALO_WIDTH 1.25

void bt_cairo_set_color(cairo_t *cr, BtColor color)
{
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha);
}

static BtRect clip_rect(const BtProjection *projection)
{
    return bt_rect_grow((BtRect){{0, 0}, {projection->width, projection->height}}, CLIP_MARGIN);
}

static double pixel_center(double x)
{
    return floor(x) + 0.5;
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

static void paint_line(const BtCairoPainter *painter, BtScreenPath *path, const BtDisplayList *list,
                       const BtMark *mark, const BtPen *pen)
{
    cairo_t *cr = painter->cr;
    g_array_set_size(path->segments, 0);
    bt_screen_path_add_mark(path, list, mark);
    if (path->segments->len == 0)
        return;

    bool hairline = mark->kind == BT_MARK_POLYLINE && pen->width == 1;
    BtVec2 at = {INFINITY, INFINITY};
    for (guint i = 0; i < path->segments->len; i++) {
        BtSegment segment = g_array_index(path->segments, BtSegment, i);
        if (hairline)
            segment = sharpen(segment);
        if (bt_vec2_distance(at, segment.from) > 0.01)
            cairo_move_to(cr, segment.from.x, segment.from.y);
        cairo_line_to(cr, segment.to.x, segment.to.y);
        at = segment.to;
    }
    bt_cairo_set_color(cr, pen->color);
    cairo_set_line_width(cr, pen->width);
    cairo_set_dash(cr, (const double[]){4, 3}, pen->dashed ? 2 : 0, 0);
    cairo_set_line_cap(cr, hairline ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static void fill_square(cairo_t *cr, BtVec2 pixel, double size, BtColor color)
{
    cairo_rectangle(cr, pixel_center(pixel.x) - size / 2, pixel_center(pixel.y) - size / 2, size, size);
    bt_cairo_set_color(cr, color);
    cairo_fill(cr);
}

static void paint_marker(cairo_t *cr, BtVec2 pixel, const BtPen *pen)
{
    /* Squares on whole pixels cost a fortieth of outlined circles, so they serve where points are many. */
    if (pen->shape == BT_MARKER_SQUARE || pen->shape == BT_MARKER_DOTTED_SQUARE) {
        fill_square(cr, pixel, pen->size, pen->color);
        fill_square(cr, pixel, pen->size - 2, pen->fill);
        if (pen->shape == BT_MARKER_DOTTED_SQUARE)
            fill_square(cr, pixel, 3, pen->color);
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
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_stroke(cr);
}

static void paint_markers(const BtCairoPainter *painter, const BtVec3 *points, const BtMark *mark)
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
            paint_marker(painter->cr, pixel, &pen);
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
static void paint_halo(const BtCairoPainter *painter, BtScreenPath *path, const BtDisplayList *list,
                       const BtMark *mark)
{
    if (mark->style < BT_STYLE_HANDLE || mark->style > BT_STYLE_PIVOT)
        return;
    BtPen pen = {painter->theme->paper, .width = painter->theme->pens[mark->style].width + 2 * HALO_WIDTH};
    pen.color.alpha = 0.8;
    if (mark->kind == BT_MARK_POLYLINE) {
        paint_line(painter, path, list, mark, &pen);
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

void bt_cairo_paint(const BtCairoPainter *painter, const BtDisplayList *list)
{
    for (guint i = 0; i < list->pictures->len; i++)
        bt_cairo_paint_picture(painter, &g_array_index(list->pictures, BtShownPicture, i));
    g_auto(BtScreenPath) path = bt_screen_path(painter->projection, clip_rect(painter->projection));
    cairo_save(painter->cr);
    cairo_set_line_join(painter->cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < list->marks->len; i++)
        paint_halo(painter, &path, list, &g_array_index(list->marks, BtMark, i));
    for (guint i = 0; i < list->marks->len; i++) {
        const BtMark *mark = &g_array_index(list->marks, BtMark, i);
        switch (mark->kind) {
        case BT_MARK_CURVE:
        case BT_MARK_POLYLINE:
            paint_line(painter, &path, list, mark, &painter->theme->pens[mark->style]);
            break;
        case BT_MARK_AREA:
            paint_area(painter, bt_display_list_points(list, mark), mark);
            break;
        case BT_MARK_MARKERS:
            paint_markers(painter, bt_display_list_points(list, mark), mark);
            break;
        case BT_MARK_LABEL:
            paint_label(painter, *bt_display_list_points(list, mark), mark);
            break;
        }
    }
    cairo_restore(painter->cr);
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
