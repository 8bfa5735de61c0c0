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

static void paint_stroke(cairo_t *cr, const BtDrawing *drawing, const BtDrawnStroke *stroke,
                         const BtDrawingLook *look)
{
    for (guint i = 0; i < stroke->count; i++)
        take_step(cr, &g_array_index(drawing->steps, BtStep, stroke->first + i));
    const BtInk *ink = &stroke->ink;
    BtColor color = ink->color.alpha > 0 ? ink->color : shade(look, ink->darkness);
    if (ink->inside != BT_INSIDE_BARE) {
        bt_cairo_set_color(cr, ink->inside == BT_INSIDE_PAPER ? look->paper : color);
        cairo_set_fill_rule(cr, ink->inside == BT_INSIDE_EVEN_ODD ? CAIRO_FILL_RULE_EVEN_ODD
                                                                  : CAIRO_FILL_RULE_WINDING);
        cairo_fill_preserve(cr);
    }
    if (ink->width == 0) {
        cairo_new_path(cr);
        return;
    }
    bt_cairo_set_color(cr, color);
    cairo_set_line_width(cr, MAX(ink->width, look->least_width));
    cairo_set_dash(cr, &ink->dash, ink->dash > 0, 0);
    cairo_stroke(cr);
}

static void paint_captions(cairo_t *cr, const BtDrawing *drawing, const BtDrawingLook *look)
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
        PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
        BtVec2 at = caption->at;
        if (caption->is_tag) {
            int width;
            pango_layout_get_size(layout, &width, NULL);
            at.x -= 0.5 * width / PANGO_SCALE;
            cairo_move_to(cr, at.x, at.y);
            pango_cairo_layout_line_path(cr, line);
            bt_cairo_set_color(cr, look->paper);
            cairo_set_line_width(cr, BT_TAG_RIM * drawing->text_size);
            cairo_set_dash(cr, NULL, 0, 0);
            cairo_stroke(cr);
        }
        bt_cairo_set_color(cr, caption->is_tag ? caption->color : look->ink);
        cairo_move_to(cr, at.x, at.y);
        pango_cairo_show_layout_line(cr, line);
        cairo_new_path(cr);
    }
}

static void paint_marks(cairo_t *cr, const BtDrawing *drawing, const BtDrawingLook *look)
{
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < drawing->strokes->len; i++)
        paint_stroke(cr, drawing, &g_array_index(drawing->strokes, BtDrawnStroke, i), look);
    if (drawing->captions->len > 0)
        paint_captions(cr, drawing, look);
    cairo_restore(cr);
}

void bt_cairo_paint_drawing(cairo_t *cr, const BtDrawing *drawing, const BtDrawingLook *look)
{
    bt_cairo_set_color(cr, look->paper);
    cairo_paint(cr);
    paint_marks(cr, drawing, look);
}

void bt_cairo_paint_signs(cairo_t *cr, const BtProjection *projection, const BtSigns *signs,
                          const BtTheme *theme)
{
    g_autoptr(BtDrawing) drawing = bt_drawing_new((BtPage){{projection->width, projection->height}});
    BtLens lens = bt_lens_of_pane(projection);
    bt_draft_signs(drawing, &lens, signs, theme);
    paint_marks(cr, drawing, &(BtDrawingLook){theme->paper, theme->text});
}
