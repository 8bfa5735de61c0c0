#include "paint/cairo-drawing.h"

#include "paint/cairo-painter.h"

static BtColor shade(const BtDrawingLook *look, double darkness)
{
    BtColor paper = look->paper, ink = look->ink;
    return (BtColor){paper.red + (ink.red - paper.red) * darkness,
                     paper.green + (ink.green - paper.green) * darkness,
                     paper.blue + (ink.blue - paper.blue) * darkness, 1};
}

static void take_step(cairo_t *cr, const BtStep *step)
{
    switch (step->kind) {
    case BT_STEP_MOVE:
        cairo_move_to(cr, step->to.x, step->to.y);
        break;
    case BT_STEP_LINE:
        cairo_line_to(cr, step->to.x, step->to.y);
        break;
    case BT_STEP_CUBIC:
        cairo_curve_to(cr, step->handles[0].x, step->handles[0].y, step->handles[1].x, step->handles[1].y,
                       step->to.x, step->to.y);
        break;
    case BT_STEP_CLOSE:
        cairo_close_path(cr);
        break;
    }
}

static void paint_stroke(cairo_t *cr, const BtDrawing *drawing, const BtStroke *stroke,
                         const BtDrawingLook *look)
{
    for (guint i = 0; i < stroke->count; i++)
        take_step(cr, &g_array_index(drawing->steps, BtStep, stroke->first + i));
    if (stroke->ink.hollow) {
        bt_cairo_set_color(cr, look->paper);
        cairo_fill_preserve(cr);
    }
    bt_cairo_set_color(cr, shade(look, stroke->ink.darkness));
    cairo_set_line_width(cr, MAX(stroke->ink.width, look->least_width));
    cairo_set_dash(cr, &stroke->ink.dash, stroke->ink.dash > 0, 0);
    cairo_stroke(cr);
}

static void paint_captions(cairo_t *cr, const BtDrawing *drawing)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    PangoFontDescription *font = pango_font_description_from_string("sans-serif");
    pango_font_description_set_absolute_size(font, drawing->text_size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
    for (guint i = 0; i < drawing->captions->len; i++) {
        const BtCaption *caption = &g_array_index(drawing->captions, BtCaption, i);
        pango_layout_set_text(layout, caption->text, -1);
        cairo_move_to(cr, caption->at.x, caption->at.y);
        pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
    }
    cairo_new_path(cr);
}

void bt_cairo_paint_drawing(cairo_t *cr, const BtDrawing *drawing, const BtDrawingLook *look)
{
    cairo_save(cr);
    bt_cairo_set_color(cr, look->paper);
    cairo_paint(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < drawing->strokes->len; i++)
        paint_stroke(cr, drawing, &g_array_index(drawing->strokes, BtStroke, i), look);
    bt_cairo_set_color(cr, look->ink);
    if (drawing->captions->len > 0)
        paint_captions(cr, drawing);
    cairo_restore(cr);
}
