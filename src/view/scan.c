#include "view/scan.h"

#include "geom/corners.h"
#include "raster/pixel-chords.h"
#include "view/screen-path.h"

/* A point that rounding has left this short of a pixel is in it. */
#define ROUNDING 1e-7
/* Pieces that meet at a wider angle, in radians, make a corner, whose pixel is kept. */
#define LEAST_CORNER 0.3
#define FLATNESS 0.005
/* In pixels. Lines are clipped this far outside the frame, so that their ends round as if there were none. */
#define LINE_MARGIN 16384
#define CURVE_MARGIN 4

typedef struct {
    BtScan *scan;
    GArray *run; /* BtVec2: the smooth stretch of curve so far */
} Tracing;

/* The frame's far sides belong to its last pixels. */
static int index_holding(double at, double last)
{
    return (int)floor(fabs(at - last) <= ROUNDING ? last - ROUNDING : at + ROUNDING);
}

static BtPixel pixel_holding(const BtScan *scan, BtVec2 point)
{
    return (BtPixel){index_holding(point.x, scan->frame.max.x), index_holding(point.y, scan->frame.max.y)};
}

static bool is_in_frame(const BtScan *scan, BtPixel pixel)
{
    BtRect frame = scan->frame;
    return pixel.x + 1 > frame.min.x + ROUNDING && pixel.x < frame.max.x - ROUNDING &&
           pixel.y + 1 > frame.min.y + ROUNDING && pixel.y < frame.max.y - ROUNDING;
}

static void add_line(BtScan *scan, BtVec2 from, BtVec2 to)
{
    if (!scan->style.antialias) {
        from = bt_pixel_center(pixel_holding(scan, from));
        to = bt_pixel_center(pixel_holding(scan, to));
    }
    g_array_append_vals(scan->lines, &(BtScanLine){from, to}, 1);
}

static void add_chords(BtScan *scan, const BtVec2 *points, guint count)
{
    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(BtLinePassage));
    for (guint i = 1; i < count; i++)
        bt_line_passages(points[i - 1], points[i], passages);
    g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(BtPixel));
    for (guint i = 0; i <= passages->len + 1; i++) {
        bool is_end = i == 0 || i > passages->len;
        BtPixel pixel = pixel_holding(scan, is_end ? points[i ? count - 1 : 0]
                                                   : bt_pixel_center(bt_passage_nearest(
                                                         &g_array_index(passages, BtLinePassage, i - 1))));
        g_array_append_val(pixels, pixel);
    }
    bt_pixels_keep_chord_ends(pixels);
    for (guint i = pixels->len > 1; i < pixels->len; i++)
        add_line(scan, bt_pixel_center(g_array_index(pixels, BtPixel, i - (i > 0))),
                 bt_pixel_center(g_array_index(pixels, BtPixel, i)));
}

static void end_run(const Tracing *tracing)
{
    const BtVec2 *points = (const BtVec2 *)tracing->run->data;
    guint count = tracing->run->len;
    if (count > 2 && !tracing->scan->style.antialias)
        add_chords(tracing->scan, points, count);
    else
        for (guint i = 1; i < count; i++)
            add_line(tracing->scan, points[i - 1], points[i]);
    g_array_set_size(tracing->run, 0);
}

static void go_on(const Tracing *tracing, BtVec2 from, BtVec2 to)
{
    GArray *run = tracing->run;
    if (run->len > 1) {
        BtVec2 before = bt_vec2_sub(from, g_array_index(run, BtVec2, run->len - 2)),
               after = bt_vec2_sub(to, from);
        if (bt_angle_between(bt_vec3(before.x, before.y, 0), bt_vec3(after.x, after.y, 0)) > LEAST_CORNER)
            end_run(tracing);
    }
    if (run->len == 0)
        g_array_append_val(run, from);
    g_array_append_val(run, to);
}

static void add_cubic(const Tracing *tracing, const BtVec2 p[4])
{
    if (MAX(bt_segment_distance(p[0], p[3], p[1]), bt_segment_distance(p[0], p[3], p[2])) <= FLATNESS) {
        go_on(tracing, p[0], p[3]);
        return;
    }
    BtVec2 a = bt_vec2_lerp(p[0], p[1], 0.5), b = bt_vec2_lerp(p[1], p[2], 0.5),
           c = bt_vec2_lerp(p[2], p[3], 0.5);
    BtVec2 before = bt_vec2_lerp(a, b, 0.5), after = bt_vec2_lerp(b, c, 0.5),
           middle = bt_vec2_lerp(before, after, 0.5);
    add_cubic(tracing, (const BtVec2[]){p[0], a, before, middle});
    add_cubic(tracing, (const BtVec2[]){middle, after, c, p[3]});
}

static void add_scene_line(const Tracing *tracing, const BtLens *lens, const BtSceneLine *line)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(BtStep));
    BtLens wide = *lens;
    wide.clip = bt_rect_grow(lens->clip, line->curve->basis.degree == 1 && line->kind != BT_LINE_SILHOUETTE &&
                                                 !tracing->scan->style.antialias
                                             ? LINE_MARGIN
                                             : CURVE_MARGIN);
    if (bt_lens_may_show(lens, line->curve->hull))
        bt_path_add_curve(steps, &wide, line->curve);
    for (guint i = 1; i < steps->len; i++) {
        const BtStep *step = &g_array_index(steps, BtStep, i);
        if (step->kind == BT_STEP_CUBIC) {
            add_cubic(tracing, (const BtVec2[]){step[-1].to, step->handles[0], step->handles[1], step->to});
        } else if (step->kind == BT_STEP_LINE && line->kind == BT_LINE_SILHOUETTE) {
            go_on(tracing, step[-1].to, step->to);
        } else {
            end_run(tracing);
            if (step->kind == BT_STEP_LINE)
                add_line(tracing->scan, step[-1].to, step->to);
        }
    }
    end_run(tracing);
}

BtScan bt_scan(const BtSheet *sheet, const BtScene *scene, const GArray *lines)
{
    BtLens lens = bt_lens_new(sheet);
    BtScan scan = {sheet->scan, g_array_new(FALSE, FALSE, sizeof(BtScanLine)),
                   sheet->scan.fills ? bt_scene_outlines(scene, &lens) : g_ptr_array_new(), lens.clip,
                   bt_coverage((int)lround(sheet->page.size.x), (int)lround(sheet->page.size.y))};
    g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(BtVec2));
    for (guint i = 0; i < lines->len; i++) {
        const BtSceneLine *line = &g_array_index(lines, BtSceneLine, i);
        bool is_filled = scan.style.fills && line->kind == BT_LINE_CURVE && bt_curve_is_closed(line->curve);
        if (line->kind != BT_LINE_HIDDEN && (scan.style.outlines || !is_filled))
            add_scene_line(&(Tracing){&scan, run}, &lens, line);
    }
    return scan;
}

void bt_scan_clear(BtScan *scan)
{
    g_clear_pointer(&scan->lines, g_array_unref);
    g_clear_pointer(&scan->outlines, g_ptr_array_unref);
    bt_coverage_clear(&scan->coverage);
}

BtScanFill bt_scan_start_fill(const BtScan *scan, int subpixels)
{
    BtScanFill fill = bt_scan_fill(scan->style.rule);
    for (guint i = 0; i < scan->outlines->len; i++)
        bt_scan_fill_add(&fill, scan->outlines->pdata[i], subpixels);
    return fill;
}

void bt_scan_fill_rows(BtScan *scan, int end)
{
    int subpixels = scan->style.antialias ? BT_SUBPIXELS : 1;
    g_auto(BtScanFill) fill = bt_scan_start_fill(scan, subpixels);
    while (bt_scan_fill_on(&fill) && fill.row < end * subpixels)
        bt_coverage_add_spans(&scan->coverage, &fill, subpixels);
}

BtLineWalk bt_scan_start_line(const BtScan *scan, guint index)
{
    const BtScanLine *line = &g_array_index(scan->lines, BtScanLine, index);
    BtLineWalk walk =
        bt_line_walk(scan->style.method, (BtPixel){(int)floor(line->from.x), (int)floor(line->from.y)},
                     (BtPixel){(int)floor(line->to.x), (int)floor(line->to.y)});
    while (!is_in_frame(scan, walk.pixel) && bt_line_walk_on(&walk))
        continue;
    return walk;
}

static int draw_smooth_line(BtScan *scan, const BtScanLine *line, int most)
{
    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(BtLinePassage));
    bt_line_passages(line->from, line->to, passages);
    for (int i = 0; i < MIN((int)passages->len, most); i++) {
        const BtLinePassage *passage = &g_array_index(passages, BtLinePassage, i);
        for (int k = 0; k < 2; k++)
            if (bt_rect_contains(scan->frame, bt_pixel_center(passage->pixels[k])))
                bt_coverage_mark(&scan->coverage, passage->pixels[k],
                                 k ? passage->share : 1 - passage->share);
    }
    return (int)passages->len;
}

int bt_scan_draw_line(BtScan *scan, guint index, int most)
{
    if (scan->style.antialias)
        return draw_smooth_line(scan, &g_array_index(scan->lines, BtScanLine, index), most);
    BtLineWalk walk = bt_scan_start_line(scan, index);
    int count = 0;
    for (bool goes_on = true; goes_on && is_in_frame(scan, walk.pixel); goes_on = bt_line_walk_on(&walk))
        if (count++ < most)
            bt_coverage_mark(&scan->coverage, walk.pixel, 1);
    return count;
}
