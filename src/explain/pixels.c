/* The pixel view. Its steps are the rows of the fill, and then each pixel of each line. */
#include <glib/gi18n-lib.h>

#include "explain/lessons.h"

#include "explain/hidden-lines.h"
#include "view/lesson-window.h"
#include "view/scan.h"

#define MOST_RULED 128
#define ROWS_BEFORE 7
#define MOST_EDGE_ROWS 40
#define PIXEL_OPACITY 0.55

typedef struct {
    BtLesson *lesson;
    BtMapping mapping;
    BtScan scan;
} View;

BtSheet bt_pixels_sheet(const BtScene *scene, const BtExplain *explain, BtPlane plane)
{
    BtWindow window = bt_lesson_window(explain, BT_TOPIC_PIXELS, scene, plane);
    BtVec2 size = bt_rect_size(bt_window_rect(window));
    double pixel = MAX(size.x, size.y) / bt_explain_get(explain, BT_EXPLAIN_RESOLUTION);
    BtVec2 counts = {MAX(round(size.x / pixel), 1), MAX(round(size.y / pixel), 1)};
    if (size.x < size.y)
        window.right = window.left + counts.x * pixel;
    else if (size.x > size.y)
        window.bottom = window.top - counts.y * pixel;
    int fill = bt_explain_get(explain, BT_EXPLAIN_FILL);
    return (BtSheet){
        .view = {.plane = plane, .window = window},
        .viewport = {.max = counts},
        .page = {counts},
        .hiding = BT_HIDING_REMOVE,
        .is_raster = true,
        .scan = {bt_explain_get(explain, BT_EXPLAIN_RASTER), bt_explain_get(explain, BT_EXPLAIN_ANTIALIAS),
                 fill > 0, MAX(fill - 1, 0), bt_explain_get(explain, BT_EXPLAIN_OUTLINES)},
    };
}

static BtVec3 world_of(const View *view, BtVec2 device)
{
    return bt_plane_point(view->lesson->plane, bt_mapping_to_world(&view->mapping, device));
}

static void outline_span(const View *view, int row, BtPixelSpan span, BtVec3 corners[5])
{
    bt_plane_outline(view->lesson->plane,
                     bt_rect_between(bt_mapping_to_world(&view->mapping, bt_vec2(span.from, row)),
                                     bt_mapping_to_world(&view->mapping, bt_vec2(span.to, row + 1))),
                     corners);
}

static void mark_span(const View *view, int row, BtPixelSpan span, BtSignBrush brush, bool filled)
{
    BtVec3 corners[5];
    outline_span(view, row, span, corners);
    if (filled)
        bt_signs_add(view->lesson->under, BT_SIGN_AREA, (BtSignBrush){brush.hue, .fade = 0.3}, corners, 4);
    bt_signs_add(view->lesson->over, BT_SIGN_LINE, brush, corners, 5);
}

static void mark_pixel(const View *view, BtPixel pixel, BtSignBrush brush, bool filled)
{
    mark_span(view, pixel.y, (BtPixelSpan){pixel.x, pixel.x + 1}, brush, filled);
}

static void add_pixels(const View *view)
{
    g_autoptr(GArray) runs = bt_coverage_runs(&view->scan.coverage),
                      tiles = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    for (guint i = 0; i < runs->len; i++) {
        const BtPixelRun *run = &g_array_index(runs, BtPixelRun, i);
        BtVec3 corners[5];
        outline_span(view, run->row, run->span, corners);
        g_array_append_vals(tiles, corners, 4);
        if (i + 1 < runs->len && run[1].value == run->value)
            continue;
        bt_signs_add(view->lesson->under, BT_SIGN_TILES,
                     (BtSignBrush){bt_hue(5), .fade = 1 - PIXEL_OPACITY * run->value / 255},
                     (const BtVec3 *)tiles->data, (int)tiles->len);
        g_array_set_size(tiles, 0);
    }

    BtVec2 size = view->mapping.viewport.max;
    BtSignBrush rule = {BT_HUE_INK, 0.7, 0.78};
    for (int x = 1; x < size.x && MAX(size.x, size.y) <= MOST_RULED; x++)
        bt_signs_add_line(view->lesson->under, rule, world_of(view, bt_vec2(x, 0)),
                          world_of(view, bt_vec2(x, size.y)));
    for (int y = 1; y < size.y && MAX(size.x, size.y) <= MOST_RULED; y++)
        bt_signs_add_line(view->lesson->under, rule, world_of(view, bt_vec2(0, y)),
                          world_of(view, bt_vec2(size.x, y)));
    BtVec3 corners[5];
    bt_plane_outline(view->lesson->plane, bt_window_rect(view->mapping.window), corners);
    bt_signs_add(view->lesson->under, BT_SIGN_LINE, (BtSignBrush){BT_HUE_SELECTED, 1.6}, corners, 5);
}

static void explain_row(const View *view, int row)
{
    g_auto(BtScanFill) fill = bt_scan_start_fill(&view->scan, 1);
    while (bt_scan_fill_on(&fill) && fill.row < row)
        continue;
    g_autofree char *title = g_strdup_printf(_("Row %d: Active Edges"), row);
    BtNote *note = bt_lesson_add_note(
        view->lesson, title,
        g_strdup(fill.rule == BT_FILL_EVEN_ODD
                     ? _("The edges that cross the row’s middle, sorted by x. The pixels whose centres lie "
                         "between the first and the second are filled, then between the third and the "
                         "fourth, and so on.")
                     : _("The edges that cross the row’s middle, sorted by x. Each adds its direction to the "
                         "winding number, and the pixels are filled where that is not 0.")));
    bt_note_add_row(note, "\tx\tdx/dy\t%s\t%s", _("last row"), _("winding"));

    BtSignBrush brush = {bt_hue(0), 1.6};
    bt_signs_add_line(view->lesson->over, brush, world_of(view, bt_vec2(0, row + 0.5)),
                      world_of(view, bt_vec2(view->scan.coverage.width, row + 0.5)));
    int winding = 0;
    for (guint i = 0; fill.row == row && i < MIN(fill.active->len, MOST_EDGE_ROWS); i++) {
        const BtFillEdge *edge = &g_array_index(fill.active, BtFillEdge, i);
        winding += edge->winding;
        bt_note_add_row(note, "%u\t%s\t%s\t%d\t%d", i + 1, bt_note_number(edge->x, 10).text,
                        bt_note_number(edge->slope, 10).text, edge->last, winding);
        BtVec3 crossing = world_of(view, bt_vec2(edge->x, row + 0.5));
        bt_signs_add(view->lesson->over, BT_SIGN_DOTS, (BtSignBrush){brush.hue, 8}, &crossing, 1);
        bt_signs_add_tag(view->lesson->over, brush.hue, crossing, world_of(view, bt_vec2(edge->x, row + 1)),
                         bt_number_text(i + 1).text);
    }
    for (guint i = 0; fill.row == row && i < fill.spans->len; i++)
        mark_span(view, row, g_array_index(fill.spans, BtPixelSpan, i), brush, false);
}

static char *describe_walk(const BtLineWalk *walk)
{
    char along = walk->ahead.x ? 'x' : 'y', across = walk->ahead.x ? 'y' : 'x';
    int a = walk->run, b = walk->rise;
    if (walk->method == BT_LINE_DDA)
        return g_strdup_printf(_("Each step goes one pixel along %c, and adds the slope %d/%d to %c. The "
                                 "next pixel is that, rounded."),
                               along, b * (walk->aside.x + walk->aside.y), MAX(a, 1), across);
    if (walk->method == BT_LINE_MIDPOINT)
        return g_strdup_printf(
            _("It runs a = %d along %c and b = %d along %c. d is the line’s equation at the midpoint of the "
              "next two pixels, and starts at a/2 − b. If d < 0 the step is diagonal, and d gains a − b; if "
              "d > 0 it is straight, and d loses b. A tie goes to the larger %c."),
            a, along, b, across, across);
    return g_strdup_printf(_("It runs a = %d along %c and b = %d along %c. The error e starts at 2b − a. If "
                             "e > 0 the step is diagonal, and e gains 2b − 2a; if e < 0 it is straight, and "
                             "e gains 2b. A tie goes to the larger %c."),
                           a, along, b, across, across);
}

static void explain_walk(const View *view, guint line, int step, const char *title)
{
    BtLineWalk walk = bt_scan_start_line(&view->scan, line);
    BtNote *note = bt_lesson_add_note(view->lesson, title, describe_walk(&walk));
    bt_note_add_row(note, "%s\tx\ty\t%s\t%s", _("step"),
                    walk.method == BT_LINE_MIDPOINT    ? "d"
                    : walk.method == BT_LINE_BRESENHAM ? "e"
                    : walk.ahead.x                     ? "y + m"
                                                       : "x + m",
                    _("next"));
    for (int i = 0; i <= step; i++) {
        BtLineWalk next = walk;
        bool goes_on = bt_line_walk_on(&next),
             turns = next.pixel.x != walk.pixel.x && next.pixel.y != walk.pixel.y;
        if (i >= step - ROWS_BEFORE)
            bt_note_add_row(note, "%d\t%d\t%d\t%s\t%s", i, walk.pixel.x, walk.pixel.y,
                            goes_on ? bt_note_number(bt_line_walk_decision(&walk), 1).text : "",
                            !goes_on ? _("end")
                            : turns  ? _("diagonal")
                                     : _("straight"));
        if (i < step)
            walk = next;
    }
    bt_note_mark_row(note);

    BtSignBrush brush = {bt_hue(0), 2};
    mark_pixel(view, walk.pixel, brush, true);
    if (walk.remaining == 0)
        return;
    BtPixel straight = {walk.pixel.x + walk.ahead.x, walk.pixel.y + walk.ahead.y},
            diagonal = {straight.x + walk.aside.x, straight.y + walk.aside.y};
    mark_pixel(view, straight, (BtSignBrush){brush.hue, 1.2}, false);
    mark_pixel(view, diagonal, (BtSignBrush){brush.hue, 1.2}, false);
    BtVec3 middle = world_of(view, bt_vec2_lerp(bt_pixel_center(straight), bt_pixel_center(diagonal), 0.5));
    bt_signs_add(view->lesson->over, BT_SIGN_DOTS, (BtSignBrush){BT_HUE_INK, 5}, &middle, 1);
}

static void explain_passages(const View *view, const BtScanLine *line, int step, const char *title)
{
    g_autoptr(GArray) passages = g_array_new(FALSE, FALSE, sizeof(BtLinePassage));
    bt_line_passages(line->from, line->to, passages);
    BtNote *note = bt_lesson_add_note(view->lesson, title,
                                      g_strdup(_("Wu’s method: each step shares the line between the two "
                                                 "nearest pixels, and the nearer gets more.")));
    bt_note_add_row(note, "%s\t%s\t%s\t%s", _("pixel"), _("share"), _("pixel"), _("share"));
    for (int i = MAX(step - ROWS_BEFORE, 0); i <= step; i++) {
        const BtLinePassage *passage = &g_array_index(passages, BtLinePassage, i);
        const BtPixel *pixels = passage->pixels;
        bt_note_add_row(note, "%d, %d\t%s\t%d, %d\t%s", pixels[0].x, pixels[0].y,
                        bt_note_number(1 - passage->share, 1).text, pixels[1].x, pixels[1].y,
                        bt_note_number(passage->share, 1).text);
        for (int k = 0; k < 2 && i == step; k++)
            mark_pixel(view, pixels[k], (BtSignBrush){bt_hue(0), 2}, false);
    }
    bt_note_mark_row(note);
}

static void explain_line(const View *view, guint index, int step)
{
    const BtScanLine *line = &g_array_index(view->scan.lines, BtScanLine, index);
    bt_signs_add_line(view->lesson->over, (BtSignBrush){bt_hue(0), 1.4}, world_of(view, line->from),
                      world_of(view, line->to));
    g_autofree char *title =
        g_strdup_printf(_("From (%d, %d) to (%d, %d)"), (int)floor(line->from.x), (int)floor(line->from.y),
                        (int)floor(line->to.x), (int)floor(line->to.y));
    if (view->scan.style.antialias)
        explain_passages(view, line, step, title);
    else
        explain_walk(view, index, step, title);
}

/* The rows that an edge crosses, and those between. */
static BtPixelSpan filled_rows(const BtScan *scan)
{
    g_auto(BtScanFill) fill = bt_scan_start_fill(scan, 1);
    BtPixelSpan rows = {G_MAXINT, 0};
    for (guint i = 0; i < fill.edges->len; i++)
        rows = (BtPixelSpan){MIN(rows.from, g_array_index(fill.edges, BtFillEdge, i).first),
                             MAX(rows.to, g_array_index(fill.edges, BtFillEdge, i).last + 1)};
    rows.from = MIN(rows.from, rows.to);
    return rows;
}

BtLesson *bt_pixels_lesson(const BtScene *scene, const BtExplain *explain, BtPlane plane)
{
    BtLesson *lesson = bt_lesson_new();
    lesson->is_flat = true;
    lesson->plane = plane;
    BtSheet sheet = bt_pixels_sheet(scene, explain, plane);
    g_autoptr(BtWireCache) wires = bt_wire_cache_new();
    g_autoptr(GArray) all = bt_scene_lines(scene, &sheet, wires),
                      lines = bt_hide_lines(scene, &sheet, all, NULL);
    View view = {lesson, bt_sheet_mapping(&sheet), bt_scan(&sheet, scene, lines)};

    int step = bt_explain_get(explain, BT_EXPLAIN_STEP) ?: G_MAXINT, line_step = -1;
    BtPixelSpan rows = filled_rows(&view.scan);
    bool is_filling = step <= rows.to - rows.from;
    bt_scan_fill_rows(&view.scan, is_filling ? rows.from + step : view.scan.coverage.height);
    lesson->n_steps = rows.to - rows.from;
    guint line = 0;
    for (guint i = 0; i < view.scan.lines->len; i++) {
        int left = step - lesson->n_steps, count = bt_scan_draw_line(&view.scan, i, left);
        if (left > 0 && left <= count) {
            line = i;
            line_step = left - 1;
        }
        lesson->n_steps += count;
    }

    add_pixels(&view);
    if (is_filling) {
        explain_row(&view, rows.from + step - 1);
    } else if (line_step >= 0) {
        explain_line(&view, line, line_step);
    } else {
        g_autofree char *title =
            g_strdup_printf(_("%d × %d Pixels"), view.scan.coverage.width, view.scan.coverage.height);
        bt_lesson_add_note(lesson, title,
                           g_strdup(sheet.scan.fills && view.scan.outlines->len == 0
                                        ? _("There is no closed curve to fill.")
                                        : _("Pixels count from the top left. A curve is drawn as short "
                                            "lines. Step through to see how each pixel is chosen.")));
    }
    bt_scan_clear(&view.scan);
    return lesson;
}
