#include "formats/cells.h"

#include "formats/census.h"
#include "formats/scanning.h"
#include "geom/error.h"
#include "model/document.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define SEPARATORS "\t;, "
#define BLANKS " \t"
#define LONGEST_NUMBER 400

/* Chinese input methods type full-width signs, and typeset pages have real minus signs. */
static gunichar plain_character(gunichar character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    if (character == 0x3000 || character == 0xA0)
        return ' ';
    return character == 0x2212 ? '-' : character;
}

/* The lines one after another, each ending with a zero, without byte order marks. */
static GString *plain_lines(const char *text)
{
    GString *lines = g_string_sized_new(strlen(text) + 1);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == 0xFEFF || (at[0] == '\r' && at[1] == '\n'))
            continue;
        g_string_append_unichar(lines, *at == '\r' || *at == '\n' ? 0 : plain_character(character));
    }
    return g_string_append_c(lines, '\0');
}

static bool is_comment(const char *line)
{
    line += strspn(line, BLANKS);
    return g_str_has_prefix(line, "//") || (*line == '#' && !bt_text_is_missing_number(line));
}

/* An index into SEPARATORS. Tabs at the ends, or after a comma, only lay the line out. */
static int separator_of(const char *line)
{
    /* A name in quotes may hold any of them. */
    const char *last_quote = *line == '"' ? strrchr(line, '"') : NULL;
    if (last_quote && last_quote[1] && strchr("\t;,", last_quote[1]))
        return (int)(strchr(SEPARATORS, last_quote[1]) - SEPARATORS);
    if (strchr(line, ';'))
        return 1;
    const char *tab = strchr(line + strspn(line, BLANKS), '\t');
    if (tab && tab[-1] != ',' && tab[strspn(tab, BLANKS)])
        return 0;
    return !strchr(line, ',') || bt_count_words_with_decimal_commas(line, BLANKS) > 1 ? 3 : 2;
}

static char find_separator(const GString *lines)
{
    int votes[sizeof SEPARATORS] = {0}, best = 0;
    for (const char *line = lines->str; line < lines->str + lines->len; line += strlen(line) + 1) {
        if (!strpbrk(line, "0123456789") || is_comment(line))
            continue;
        int vote = separator_of(line);
        if (++votes[vote] >= votes[best])
            best = vote;
    }
    return SEPARATORS[best];
}

/* Ends the cell that starts at `*at` in place, and steps past its separator. */
static char *cut_cell(char **at, char separator)
{
    char *in = *at + strspn(*at, separator == '\t' ? " " : BLANKS), *cell = in, *out = in;
    bool quoted = false;
    for (; *in && (quoted || (*in != separator && (separator != ' ' || *in != '\t'))); in++) {
        if (quoted && in[0] == '"' && in[1] == '"')
            *out++ = *in++;
        else if (*in == '"' && (quoted || strchr(in + 1, '"')))
            quoted = !quoted;
        else
            *out++ = *in;
    }
    *at = in + (*in != '\0');
    *out = '\0';
    return g_strstrip(cell);
}

/* BT_NO_UNIT unless the text is a unit's word. */
static int unit_named(const char *text, size_t length)
{
    for (int unit = 0; bt_units_choices[unit].word; unit++)
        if (strlen(bt_units_choices[unit].word) == length &&
            g_ascii_strncasecmp(text, bt_units_choices[unit].word, length) == 0)
            return unit;
    return BT_NO_UNIT;
}

/* Where spaces part the cells, a unit between two numbers or after the last belongs to the one before it. */
static void join_units(char *line)
{
    char *out = line;
    for (const char *in = line; *in; *out++ = *in++) {
        if (*in != ' ' || out == line || !g_ascii_isdigit(out[-1]))
            continue;
        const char *word = in + strspn(in, " "), *end = word + strcspn(word, BLANKS),
                   *next = end + strspn(end, BLANKS);
        if (unit_named(word, end - word) != BT_NO_UNIT && (!*next || strchr("0123456789+-.", *next)))
            in = word;
    }
    *out = '\0';
}

static void add_row(BtCells *cells, char *line, int number)
{
    BtCellRow row = {number, (int)cells->texts->len, 0, is_comment(line)};
    if (cells->separator == ' ' && !row.comment)
        join_units(line);
    for (int column = 0; *line; column++) {
        const char *cell = cut_cell(&line, cells->separator);
        g_ptr_array_add(cells->texts, g_string_chunk_insert(cells->storage, cell));
        if (*cell)
            row.count = column + 1;
    }
    if (row.count > 0)
        g_array_append_val(cells->rows, row);
}

BtCells *bt_cells_read(const char *text, GError **error)
{
    if (!bt_census_table(text, strlen(text), error))
        return NULL;
    const char *fault;
    if (!g_utf8_validate(text, -1, &fault)) {
        int line = 1;
        for (; text < fault; text++)
            line += *text == '\n' || (*text == '\r' && text[1] != '\n');
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("row %d is not UTF-8 text; save the table as UTF-8"),
                    line);
        return NULL;
    }
    g_autoptr(GString) lines = plain_lines(text);
    BtCells *cells = g_new(BtCells, 1);
    *cells = (BtCells){g_string_chunk_new(4096), g_ptr_array_new(),
                       g_array_new(FALSE, FALSE, sizeof(BtCellRow)), find_separator(lines)};
    int number = 1;
    for (char *line = lines->str, *next; line < lines->str + lines->len; line = next) {
        next = line + strlen(line) + 1;
        add_row(cells, line, number++);
    }
    return cells;
}

void bt_cells_free(BtCells *cells)
{
    g_string_chunk_free(cells->storage);
    g_ptr_array_unref(cells->texts);
    g_array_unref(cells->rows);
    g_free(cells);
}

bool bt_cell_length(const char *text, double *number, int *unit)
{
    size_t length = strspn(text, "0123456789+-.,eE");
    const char *rest = text + length + strspn(text + length, " ");
    *unit = *rest ? unit_named(rest, strlen(rest)) : BT_NO_UNIT;
    if (length == 0 || length >= LONGEST_NUMBER || (*rest && *unit == BT_NO_UNIT))
        return false;
    char digits[LONGEST_NUMBER], *end;
    g_strlcpy(digits, text, length + 1);
    *number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), &end);
    return *end == '\0' && isfinite(*number);
}

bool bt_cell_number(const char *text, double *number)
{
    int unit;
    return bt_cell_length(text, number, &unit) && unit == BT_NO_UNIT;
}
