#include "formats/number-table.h"

#include "formats/scanning.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* Commas separate numbers too, unless they are decimal commas. Quotes come from spreadsheets. */
#define SEPARATORS " \t;\""

typedef struct {
    GArray *numbers, *rows;
    int line;
    int point_line, comma_line; /* the last lines with a decimal point and with a decimal comma, or 0 */
    int n_skipped, first_skipped;
} Reader;

static void reader_clear(Reader *reader)
{
    g_array_unref(reader->numbers);
    g_array_unref(reader->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static void cut_comment(char *line)
{
    char *hash = strchr(line, '#');
    if (hash && !bt_text_is_missing_number(hash))
        *hash = '\0';
    char *slashes = strstr(line, "//");
    if (slashes)
        *slashes = '\0';
}

/* Appends the line's numbers. Returns its first field that is none, or NULL. */
static const char *read_fields(GArray *numbers, char *line)
{
    const char *stray = NULL;
    char *rest = NULL;
    for (char *field = strtok_r(line, "," SEPARATORS, &rest); field;
         field = strtok_r(NULL, "," SEPARATORS, &rest)) {
        char *end;
        double number = g_ascii_strtod(field, &end);
        if (*end == '\0' && isfinite(number))
            g_array_append_val(numbers, number);
        else if (!stray)
            stray = field;
    }
    return stray;
}

/* Text from a typeset page has real minus signs. */
static void plain_minus_signs(char *line)
{
    static const char minus[] = "−";
    char *out = line;
    for (const char *in = line; *in;) {
        bool is_minus = strncmp(in, minus, strlen(minus)) == 0;
        *out++ = is_minus ? '-' : *in;
        in += is_minus ? strlen(minus) : 1;
    }
    *out = '\0';
}

static bool read_line(Reader *reader, char *line, GError **error)
{
    cut_comment(line);
    plain_minus_signs(line);
    bool points = strchr(line, '.') != NULL,
         commas = strchr(line, ',') && bt_count_words_with_decimal_commas(line, SEPARATORS) > 1;
    if (commas)
        g_strdelimit(line, ",", '.');

    BtNumberRow row = {reader->line, (int)reader->numbers->len};
    const char *stray = read_fields(reader->numbers, line);
    row.count = (int)reader->numbers->len - row.first;

    if (stray && (row.count == 0 || reader->rows->len == 0)) {
        g_array_set_size(reader->numbers, row.first);
        if (reader->n_skipped++ == 0)
            reader->first_skipped = row.line;
        return true;
    }
    if (stray) {
        g_autofree char *shown = bt_text_excerpt(stray);
        return bt_fail(error, _("line %d: “%s” is not a finite number; a comment starts with #"), row.line,
                       shown);
    }

    reader->point_line = points ? row.line : reader->point_line;
    reader->comma_line = commas ? row.line : reader->comma_line;
    if (reader->point_line && reader->comma_line)
        return bt_fail(error,
                       _("line %d has a comma inside a number, but line %d has decimal points; use only "
                         "points, and no thousands separators"),
                       reader->comma_line, reader->point_line);
    if (row.count > 0)
        g_array_append_val(reader->rows, row);
    return true;
}

BtNumberTable *bt_number_table_read(const char *text, size_t length, GPtrArray *warnings, GError **error)
{
    g_auto(Reader) reader = {g_array_new(FALSE, FALSE, sizeof(double)),
                             g_array_new(FALSE, FALSE, sizeof(BtNumberRow))};
    g_autoptr(GString) lines = g_string_new_len(text, (gssize)length);
    for (char *at = lines->str, *line; (line = bt_cut_line(&at));) {
        reader.line++;
        if (!read_line(&reader, line, error))
            return NULL;
    }

    if (reader.n_skipped > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "skipped %d line of text, at line %d",
                                        "skipped %d lines of text, the first at line %d", reader.n_skipped),
                            reader.n_skipped, reader.first_skipped));

    BtNumberTable *table = g_new(BtNumberTable, 1);
    table->n_numbers = (int)reader.numbers->len;
    table->n_rows = (int)reader.rows->len;
    table->numbers = g_array_steal(reader.numbers, NULL);
    table->rows = g_array_steal(reader.rows, NULL);
    return table;
}

void bt_number_table_free(BtNumberTable *table)
{
    g_free(table->numbers);
    g_free(table->rows);
    g_free(table);
}
