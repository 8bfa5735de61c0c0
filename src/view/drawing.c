#include "view/drawing.h"

#define MILLIMETRES_A_PIXEL 0.24
#define TEXT_SIZE 12

double bt_page_pixel(BtPage page)
{
    return page.is_paper ? MILLIMETRES_A_PIXEL : 1;
}

BtDrawing *bt_drawing_new(BtPage page)
{
    BtDrawing *drawing = g_new(BtDrawing, 1);
    *drawing = (BtDrawing){
        .page = page,
        .pixel = bt_page_pixel(page),
        .text_size = TEXT_SIZE * bt_page_pixel(page),
        .strokes = g_array_new(FALSE, FALSE, sizeof(BtDrawnStroke)),
        .steps = g_array_new(FALSE, FALSE, sizeof(BtStep)),
        .captions = g_array_new(FALSE, FALSE, sizeof(BtCaption)),
        .texts = g_string_chunk_new(1024),
    };
    return drawing;
}

void bt_drawing_free(BtDrawing *drawing)
{
    g_array_unref(drawing->strokes);
    g_array_unref(drawing->steps);
    g_array_unref(drawing->captions);
    g_string_chunk_free(drawing->texts);
    g_free(drawing);
}

void bt_drawing_add_polygon(BtDrawing *drawing, const BtVec2 *points, guint count)
{
    for (guint i = 0; count > 1 && i <= count; i++) {
        BtStep step = {i == 0      ? BT_STEP_MOVE
                       : i < count ? BT_STEP_LINE
                                   : BT_STEP_CLOSE,
                       .to = points[i % count]};
        g_array_append_val(drawing->steps, step);
    }
}

void bt_drawing_add_rect(BtDrawing *drawing, BtRect rect)
{
    bt_drawing_add_polygon(
        drawing, (const BtVec2[]){rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}}, 4);
}

void bt_drawing_end_stroke(BtDrawing *drawing, const char *kind, BtInk ink, const char *id)
{
    if (drawing->steps->len == drawing->n_stroked)
        return;
    ink.width *= drawing->pixel;
    ink.dash *= drawing->pixel;
    BtDrawnStroke stroke = {id ? g_string_chunk_insert_const(drawing->texts, id) : NULL, kind, ink,
                            drawing->n_stroked, drawing->steps->len - drawing->n_stroked};
    g_array_append_val(drawing->strokes, stroke);
    drawing->n_stroked = drawing->steps->len;
}

void bt_drawing_add_caption(BtDrawing *drawing, BtCaption caption)
{
    caption.text = g_string_chunk_insert(drawing->texts, caption.text);
    g_array_append_val(drawing->captions, caption);
}
