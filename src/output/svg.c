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

static void append_stroke(GString *out, const BtDrawing *drawing, const BtStroke *stroke)
{
    static const char letters[] = {
        [BT_STEP_MOVE] = 'M', [BT_STEP_LINE] = 'L', [BT_STEP_CUBIC] = 'C', [BT_STEP_CLOSE] = 'Z'};
    unsigned grey = (unsigned)lround(255 * (1 - stroke->ink.darkness));
    g_string_append_printf(out, "<path class=\"%s\" fill=\"%s\" stroke=\"#%06x\" stroke-width=\"%s\"",
                           stroke->kind, stroke->ink.hollow ? "#ffffff" : "none", grey * 0x010101,
                           coordinate(stroke->ink.width).text);
    if (stroke->ink.dash > 0)
        g_string_append_printf(out, " stroke-dasharray=\"%s\"", coordinate(stroke->ink.dash).text);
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
        const BtStroke *stroke = &g_array_index(drawing->strokes, BtStroke, i);
        change_group(out, group, stroke->id);
        group = stroke->id;
        append_stroke(out, drawing, stroke);
    }
    change_group(out, group, NULL);
    for (guint i = 0; i < drawing->captions->len; i++) {
        const BtCaption *caption = &g_array_index(drawing->captions, BtCaption, i);
        g_string_append_printf(out, "<text x=\"%s\" y=\"%s\" font-family=\"sans-serif\" font-size=\"%s\">",
                               coordinate(caption->at.x).text, coordinate(caption->at.y).text,
                               coordinate(drawing->text_size).text);
        append_text(out, caption->text);
        g_string_append(out, "</text>\n");
    }
    g_string_append(out, "</svg>\n");
    return g_string_free_to_bytes(out);
}
