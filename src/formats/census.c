#include "formats/census.h"

#include "formats/point-table.h"
#include "formats/reading.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>

#define MOST_NUMBERS 20000000
#define MOST_LINES 30000000
#define MOST_ATTRIBUTES 3000000
#define MOST_CELLS 30000000
/* The table's reader holds to the exact limit, once it has told comments from rows. */
#define MOST_TABLE_LINES (2 * BT_MAX_TABLE_ROWS)

#define MOST_MODEL_ENTRIES 1000000
#define MOST_MODEL_POINTS 10000000
#define MOST_MODEL_VALUES 60000000
/* Within the file's own brackets and those of a section. */
#define DEPTH_OF_ENTRIES 2

#define BYTES_BETWEEN_CHECKS 65536

typedef enum {
    EACH_MARK,
    EACH_RUN, /* marks that follow each other count as one */
} Counting;

static bool has_more_than(size_t limit, Counting counting, const char *marks, const char *text, size_t length)
{
    guint8 is_mark[256] = {0}, goes_on = 0;
    for (; *marks; marks++)
        is_mark[(guchar)*marks] = 1;
    size_t count = 0;
    for (size_t i = 0; count <= limit && count + (length - i) > limit;)
        for (size_t end = MIN(i + BYTES_BETWEEN_CHECKS, length); i < end; i++) {
            guint8 found = is_mark[(guchar)text[i]];
            count += found > goes_on;
            goes_on = found & (counting == EACH_RUN);
        }
    return count > limit;
}

bool bt_census_foreign(GBytes *bytes, GError **error)
{
    size_t length;
    const char *text = g_bytes_get_data(bytes, &length);
    if (has_more_than(MOST_NUMBERS, EACH_RUN, "0123456789.", text, length))
        return bt_fail(error, _("the file has more numbers than the limit of %d"), MOST_NUMBERS);
    if (has_more_than(MOST_LINES, EACH_RUN, "\r\n", text, length))
        return bt_fail(error, _("the file has more lines than the limit of %d"), MOST_LINES);
    return true;
}

bool bt_census_xml(const char *text, size_t length, GError **error)
{
    int n_elements = 0;
    for (size_t i = 1; i < length && n_elements <= BT_MAX_READ_OBJECTS; i++)
        n_elements += text[i - 1] == '<' && text[i] != '/';
    if (n_elements > BT_MAX_READ_OBJECTS)
        return bt_fail(error, _("the file has more elements than the limit of %d"), BT_MAX_READ_OBJECTS);
    return !has_more_than(MOST_ATTRIBUTES, EACH_MARK, "=", text, length) ||
           bt_fail(error, _("the file has more attributes than the limit of %d"), MOST_ATTRIBUTES);
}

bool bt_census_table(const char *text, size_t length, GError **error)
{
    if (has_more_than(MOST_TABLE_LINES, EACH_RUN, "\r\n", text, length))
        return bt_fail(error, _("the table has more rows than the limit of %d"), BT_MAX_TABLE_ROWS);
    if (has_more_than(MOST_CELLS, EACH_MARK, ",;\t", text, length) ||
        has_more_than(MOST_CELLS, EACH_RUN, " ", text, length))
        return bt_fail(error, _("the table has more cells than the limit of %d"), MOST_CELLS);
    return true;
}

static bool check_points(gint64 count, GError **error)
{
    return count <= MOST_MODEL_POINTS ||
           bt_fail(error, _("the model has more control points than the limit of %d"), MOST_MODEL_POINTS);
}

bool bt_census_document(const BtDocument *document, GError **error)
{
    gint64 n_points = 0;
    for (int i = 0; i < document->n_objects; i++) {
        const BtObject *object = document->objects[i];
        if (g_strcmp0(object->type->handles, "points") == 0)
            n_points += bt_record_value(object->fields, "points")->count;
    }
    return check_points(n_points, error);
}

/* From the opening quote to the closing one, or to the end. */
static const char *pass_string(const char *at, const char *end)
{
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\' && at + 1 < end;
    return MIN(at, end - 1);
}

bool bt_census_model(const char *text, size_t length, GError **error)
{
    static const bool is_bracket_or_quote[256] = {
        ['['] = true, [']'] = true, ['{'] = true, ['}'] = true, ['"'] = true};
    int depth = 0, n_entries = 0, n_points = 0, n_values = 0;
    bool may_be_point = false; /* the last bracket opened a list that is no key's value */
    char last = '\0';
    for (const char *at = text, *end = text + length; at < end; at++) {
        n_values += *at == ',';
        if (!is_bracket_or_quote[(guchar)*at])
            continue;
        char mark = *at;
        if (mark == '"')
            at = pass_string(at, end);
        n_entries += mark == '{' && depth == DEPTH_OF_ENTRIES;
        n_points += mark == ']' && may_be_point;
        n_values += mark == '[' || mark == '{';
        depth += (mark == '[' || mark == '{') - (mark == ']' || mark == '}');
        may_be_point = mark == '[' && last != '"';
        last = mark;
        if (n_entries > MOST_MODEL_ENTRIES)
            return bt_fail(error, _("the model has more objects, materials and lights than the limit of %d"),
                           MOST_MODEL_ENTRIES);
        if (!check_points(n_points, error))
            return false;
        if (n_values > MOST_MODEL_VALUES)
            break;
    }
    return n_values <= MOST_MODEL_VALUES ||
           bt_fail(error, _("the model has more values than the limit of %d"), MOST_MODEL_VALUES);
}
