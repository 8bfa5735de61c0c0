#include "app/canvas-picture.h"

#include "paint/backdrop.h"
#include "tools/depict-wires.h"
#include "tools/explaining.h"
#include "view/grid.h"

/* After so long a frame starts no further band. */
#define FRAME_MICROSECONDS 18000
#define MOST_ITEMS_PER_BAND 6000
#define LEAST_BAND_ROWS 24
#define LEAST_BAND_PIXELS 16000.0

struct BtCanvasPicture {
    GtkWidget *area;
    const BtEditor *editor;
    BtPane pane;
    BtBackdrop *backdrop;
    BtDepicted depicted;
    BtVec3 eye;
    double band_pixels; /* about as many as half a frame has lately had time for */
    bool holds_lesson, has_new_lesson;
    bool has_labels; /* they keep within the pane, so a pan does not just shift them */
};

BtCanvasPicture *bt_canvas_picture_new(GtkWidget *area, const BtEditor *editor, BtPane pane)
{
    BtCanvasPicture *picture = g_new(BtCanvasPicture, 1);
    *picture = (BtCanvasPicture){area, editor, pane, bt_backdrop_new(), .band_pixels = INFINITY};
    return picture;
}

void bt_canvas_picture_free(BtCanvasPicture *picture)
{
    bt_backdrop_free(picture->backdrop);
    bt_depicted_clear(&picture->depicted);
    g_free(picture);
}

void bt_canvas_picture_lesson_changed(BtCanvasPicture *picture)
{
    picture->has_new_lesson = true;
}

/* Shortens `rect` to a band that is soon painted, and gives its items. */
static GArray *choose_band(const BtCanvasPicture *picture, const BtProjection *view, BtRect *rect)
{
    rect->max.y = MIN(rect->max.y, rect->min.y + ceil(picture->band_pixels / (rect->max.x - rect->min.x)));
    for (;;) {
        GArray *items = bt_depict_items_in(picture->editor, view, *rect);
        double rows = rect->max.y - rect->min.y;
        if (items->len <= MOST_ITEMS_PER_BAND || rows < 2 * LEAST_BAND_ROWS)
            return items;
        rect->max.y = rect->min.y +
                      MAX(floor(rows * MIN(0.5, (double)MOST_ITEMS_PER_BAND / items->len)), LEAST_BAND_ROWS);
        g_array_unref(items);
    }
}

static void paint_band(BtCanvasPicture *picture, const BtProjection *view, BtRect rect)
{
    const BtEditor *editor = picture->editor;
    gint64 start = g_get_monotonic_time();
    g_autoptr(GArray) items = choose_band(picture, view, &rect);
    g_auto(BtCairoPainter) painter =
        bt_pane_painter(picture->area, bt_backdrop_paint(picture->backdrop, rect), view);
    g_autoptr(BtDisplayList) list = bt_display_list_new();
    if (picture->holds_lesson)
        bt_pane_paint_underlay(&painter, editor, picture->pane);
    else if (editor->preferences.shows_grid)
        bt_grid_add_canvas(list, view, bt_views_get(&editor->views, picture->pane).plane,
                           editor->preferences.grid_step);
    bt_depict_wires_of(editor, items, view, false, list);
    /* Lines of one style are inked together, so their order must not depend on what else is in the band. */
    bt_display_list_sort(list);
    bt_cairo_paint(&painter, list);
    cairo_destroy(painter.cr);
    for (guint i = 0; i < list->marks->len; i++)
        picture->has_labels |= g_array_index(list->marks, BtMark, i).kind == BT_MARK_LABEL;

    /* A few huge objects can be slow too, and only the clock tells. */
    double share = (double)(g_get_monotonic_time() - start) / FRAME_MICROSECONDS;
    double pixels = (rect.max.x - rect.min.x) * (rect.max.y - rect.min.y);
    if (share > 1 && !picture->holds_lesson)
        picture->band_pixels = MAX(pixels / share / 2, LEAST_BAND_PIXELS);
    else if (share < 0.25)
        picture->band_pixels *= 2;
}

static void spoil_changes(BtCanvasPicture *picture, const BtProjection *view)
{
    const BtLesson *lesson = bt_editor_lesson_in(picture->editor, picture->pane);
    bool holds_lesson = lesson && lesson->is_flat, has_moved = !bt_vec3_equal(view->eye, picture->eye);
    if (holds_lesson != picture->holds_lesson || (holds_lesson && picture->has_new_lesson) ||
        (has_moved && (holds_lesson || picture->has_labels))) {
        bt_backdrop_spoil(picture->backdrop, bt_box_everywhere());
        picture->has_labels = false;
    }
    bt_backdrop_spoil(picture->backdrop, bt_depicted_update(&picture->depicted, picture->editor, view));
    picture->eye = view->eye;
    picture->holds_lesson = holds_lesson;
    picture->has_new_lesson = false;
}

cairo_surface_t *bt_canvas_picture_update(BtCanvasPicture *picture, const BtProjection *projection)
{
    const BtProjection *view = bt_backdrop_begin(
        picture->backdrop, projection, gtk_widget_get_scale_factor(picture->area), bt_pane_theme()->paper);
    spoil_changes(picture, view);
    gint64 deadline = g_get_monotonic_time() + FRAME_MICROSECONDS;
    for (BtRect rect; bt_backdrop_next(picture->backdrop, &rect) && g_get_monotonic_time() < deadline;)
        paint_band(picture, view, rect);
    return bt_backdrop_end(picture->backdrop);
}

bool bt_canvas_picture_is_whole(const BtCanvasPicture *picture)
{
    return !bt_backdrop_next(picture->backdrop, &(BtRect){0});
}

bool bt_canvas_picture_holds_lesson(const BtCanvasPicture *picture)
{
    return picture->holds_lesson;
}
