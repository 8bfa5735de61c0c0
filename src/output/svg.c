#include "output/svg.h"

#include "geom/number.h"

/* To a thousandth of the page's unit. */
static BtNumberText coordinate(double number)
{
    return bt_number_text(round(number * 1000) / 1000 + 0.0);
}

/* XML has no way to write most control characters, nor U+FFFE and U+FFFF. */
static void append_text(GString *out, const char *text)
{
    g_autoptr(GString) allowed = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_barred = g_unichar_iscntrl(character) || character == 0xFFFE || character == 0xFFFF;
        g_string_append_unichar(allowed, is_barred ? 0xFFFD : character);
    }
    g_autofree char *escaped = g_markup_escape_text(allowed->str, -1);
    g_string_append(out, escaped);
}

static void append_point(GString *out, BtVec2 point)
{
    g_string_append_printf(out, " %s %s", coordinate(point.x).text, coordinate(point.y).text);
}

/* `what` is "fill" or "stroke". */
static void append_paint(GString *out, const char *what, BtColor color)
{
    g_string_append_printf(out, " %s=\"#%02lx%02lx%02lx\"", what, lround(255 * color.red),
                           lround(255 * color.green), lround(255 * color.blue));
    if (color.alpha < 1)
        g_string_append_printf(out, " %s-opacity=\"%s\"", what, coordinate(color.alpha).text);
}

static void append_ink(GString *out, const BtInk *ink)
{
    double grey = 1 - ink->darkness;
    BtColor color = ink->color.alpha > 0 ? ink->color : (BtColor){grey, grey, grey, 1};
    if (ink->inside == BT_INSIDE_BARE)
        g_string_append(out, " fill=\"none\"");
    else
        append_paint(out, "fill", ink->inside == BT_INSIDE_PAPER ? (BtColor){1, 1, 1, 1} : color);
    if (ink->inside == BT_INSIDE_EVEN_ODD)
        g_string_append(out, " fill-rule=\"evenodd\"");
    if (ink->width > 0) {
        append_paint(out, "stroke", color);
        g_string_append_printf(out, " stroke-width=\"%s\"", coordinate(ink->width).text);
    }
    if (ink->dash > 0)
        g_string_append_printf(out, " stroke-dasharray=\"%s\"", coordinate(ink->dash).text);
}

static void append_stroke(GString *out, const BtDrawing *drawing, const BtDrawnStroke *stroke)
{
    static const char letters[] = {
        [BT_STEP_MOVE] = 'M', [BT_STEP_LINE] = 'L', [BT_STEP_CUBIC] = 'C', [BT_STEP_CLOSE] = 'Z'};
    g_string_append_printf(out, "<path class=\"%s\"", stroke->kind);
    append_ink(out, &stroke->ink);
    g_string_append(out, " d=\"");
    for (guint i = 0; i < stroke->count; i++) {
        const BtStep *step = &g_array_index(drawing->steps, BtStep, stroke->first + i);
        g_string_append_printf(out, "%s%c", i > 0 ? " " : "", letters[step->kind]);
        for (int k = 0; step->kind == BT_STEP_CUBIC && k < 2; k++)
            append_point(out, step->handles[k]);
        if (step->kind != BT_STEP_CLOSE)
            append_point(out, step->to);
    }
    g_string_append(out, "\"/>\n");
}

/* An object's strokes make one group, with its id for a title. */
static void change_group(GString *out, const char *from, const char *to)
{
    if (from == to)
        return;
    if (from)
        g_string_append(out, "</g>\n");
    if (to) {
        g_string_append(out, "<g><title>");
        append_text(out, to);
        g_string_append(out, "</title>\n");
    }
}

static void append_head(GString *out, BtPage page)
{
    const char *unit = page.is_paper ? "mm" : "";
    BtNumberText width = coordinate(page.size.x), height = coordinate(page.size.y);
    g_string_append_printf(out,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s%s\" height=\"%s%s\" "
                           "viewBox=\"0 0 %s %s\" stroke-linejoin=\"round\">\n"
                           "<rect width=\"%s\" height=\"%s\" fill=\"#ffffff\"/>\n",
                           width.text, unit, height.text, unit, width.text, height.text, width.text,
                           height.text);
}

GBytes *bt_svg_write(const BtDrawing *drawing)
{
    GString *out = g_string_new(NULL);
    append_head(out, drawing->page);
    const char *group = NULL;
    for (guint i = 0; i < drawing->strokes->len; i++) {
        const BtDrawnStroke *stroke = &g_array_index(drawing->strokes, BtDrawnStroke, i);
        change_group(out, group, stroke->id);
        group = stroke->id;
        append_stroke(out, drawing, stroke);
    }
    change_group(out, group, NULL);
    for (guint i = 0; i < drawing->captions->len; i++) {
        const BtCaption *caption = &g_array_index(drawing->captions, BtCaption, i);
        g_string_append_printf(out, "<text x=\"%s\" y=\"%s\" font-family=\"sans-serif\" font-size=\"%s\"",
                               coordinate(caption->at.x).text, coordinate(caption->at.y).text,
                               coordinate(drawing->text_size).text);
        if (caption->is_tag) {
            append_paint(out, "fill", caption->color);
            g_string_append_printf(
                out, " text-anchor=\"middle\" paint-order=\"stroke\" stroke=\"#ffffff\" stroke-width=\"%s\"",
                coordinate(BT_TAG_RIM * drawing->text_size).text);
        }
        g_string_append_c(out, '>');
        append_text(out, caption->text);
        g_string_append(out, "</text>\n");
    }
    g_string_append(out, "</svg>\n");
    return g_string_free_to_bytes(out);
}
