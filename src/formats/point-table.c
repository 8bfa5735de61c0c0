#include "formats/point-table.h"

#include "formats/scanning.h"
#include "formats/table-layout.h"
#include "geom/error.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>
#include <string.h>

const BtChoice bt_column_choices[] = {
    [BT_COLUMN_X] = {"x", N_("X")},
    [BT_COLUMN_Y] = {"y", N_("Y")},
    [BT_COLUMN_Z] = {"z", N_("Z")},
    [BT_COLUMN_WEIGHT] = {"weight", N_("Weight")},
    [BT_COLUMN_INDEX] = {"index", N_("Index")},
    {NULL},
};

/* What the numbers read so far say about the marks and units in them. Rows are 0 until there is one. */
typedef struct {
    int point_row, comma_row;
    const char *comma_cell;
    bool commas_are_decimal; /* one of them cannot part thousands */
    int unit_row, bare_row;  /* with a length that names its unit, and with one for which nothing does */
    const char *bare_cell;
} Marks;

static bool may_part_thousands(const char *text)
{
    text += strspn(text, "+-");
    size_t whole = strspn(text, "0123456789");
    return whole >= 1 && whole <= 3 && *text != '0' && strspn(text + whole + 1, "0123456789") == 3 &&
           g_ascii_tolower(text[whole + 4]) != 'e';
}

static void note_marks(Marks *marks, const char *text, int line)
{
    if (!marks->point_row && strchr(text, '.'))
        marks->point_row = line;
    if (!strchr(text, ','))
        return;
    marks->commas_are_decimal |= !may_part_thousands(text);
    if (!marks->comma_row) {
        marks->comma_row = line;
        marks->comma_cell = text;
    }
}

/* Semicolons part the cells where commas mark decimals, so they settle it too. */
static bool check_marks(const Marks *marks, char separator, GError **error)
{
    if (marks->unit_row && marks->bare_row)
        return bt_fail(error,
                       _("row %d has “%s” with no unit, but row %d gives one; give every length its unit"),
                       marks->bare_row, marks->bare_cell, marks->unit_row);
    if (marks->comma_row && marks->point_row)
        return bt_fail(
            error,
            _("row %d has a comma in “%s”, but row %d has a decimal point; use one decimal mark, and "
              "no thousands separators"),
            marks->comma_row, marks->comma_cell, marks->point_row);
    if (marks->comma_row && !marks->commas_are_decimal && separator != ';')
        return bt_fail(
            error, _("row %d: the comma in “%s” could mean decimals or thousands; use a point, or nothing"),
            marks->comma_row, marks->comma_cell);
    return true;
}

static bool read_cell(const char *text, int line, BtColumn column, BtTableLayout *layout, Marks *marks,
                      double *number, GError **error)
{
    const char *name = bt_column_choices[column].word;
    if (!*text)
        return bt_fail(error, _("row %d has nothing for %s"), line, name);
    int unit;
    if (!bt_cell_length(text, number, &unit) || (unit != BT_NO_UNIT && column == BT_COLUMN_WEIGHT)) {
        g_autofree char *shown = bt_text_excerpt(text);
        return bt_fail(error, _("row %d: %s is “%s”, which is not a plain number"), line, name, shown);
    }
    note_marks(marks, text, line);
    if (unit != BT_NO_UNIT) {
        marks->unit_row = marks->unit_row ?: line;
    } else if (!marks->bare_row && column != BT_COLUMN_WEIGHT && !layout->has_unit[column] && *number != 0) {
        marks->bare_row = line;
        marks->bare_cell = text;
    }
    *number *= unit == BT_NO_UNIT ? layout->scale[column] : bt_table_layout_scale(layout, unit);
    if (fabs(*number) > BT_MAX_NUMBER)
        return bt_fail(error, _("row %d: %s is larger than the limit, %s"), line, name,
                       bt_number_text(BT_MAX_NUMBER).text);
    if (column == BT_COLUMN_WEIGHT && *number <= 0)
        return bt_fail(error, _("row %d: the weight is %s, but must be more than 0"), line, text);
    return true;
}

/* A sheet's merged cells leave the key out after its first row. */
static const char *cell_text(const BtCells *cells, const BtTableLayout *layout, const BtCellRow *row,
                             int cell, const char *key)
{
    const char *text = bt_cells_text(cells, row, cell);
    return cell == layout->key_cell && !*text && key ? key : text;
}

static bool holds_point(const BtCells *cells, const BtTableLayout *layout, const BtCellRow *row,
                        const char *key)
{
    for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++)
        if (layout->cell_of[c] >= 0 &&
            !bt_cell_length(cell_text(cells, layout, row, layout->cell_of[c], key), &(double){0}, &(int){0}))
            return false;
    return true;
}

/* A spreadsheet needs an apostrophe before a text that looks like a formula. */
static const char *keep_key(BtPointTable *table, const char *text)
{
    return g_string_chunk_insert_const(table->texts,
                                       text + (text[0] == '\'' && text[1] && strchr("=+-@'", text[1])));
}

/* A row such as "Station 3" between the points names those that follow. */
static const char *pass_over(const BtCells *cells, const BtTableLayout *layout, const BtCellRow *row,
                             BtPointTable *table, const char *key)
{
    if (layout->key_cell < 0 && row->count <= 3 && bt_heading_is_key(bt_cells_text(cells, row, 0))) {
        g_autofree char *name = g_strjoin(" ", bt_cells_text(cells, row, 0), bt_cells_text(cells, row, 1),
                                          bt_cells_text(cells, row, 2), NULL);
        return keep_key(table, g_strstrip(name));
    }
    if (!row->comment)
        g_array_append_val(table->skipped_lines, row->line);
    return key;
}

static bool read_rows(const BtCells *cells, BtTableLayout *layout, BtPointTable *table, GError **error)
{
    const char *key = NULL;
    for (int r = 0; r < layout->start && table->keys; r++)
        if (layout->header < 0 || r < layout->header)
            key = pass_over(cells, layout, bt_cells_row(cells, r), table, key);
    Marks marks = {0};
    int pattern = bt_cells_row(cells, layout->header >= 0 ? layout->header : layout->start)->line;
    for (int r = layout->start; r < (int)cells->rows->len; r++) {
        const BtCellRow *row = bt_cells_row(cells, r);
        if (table->keys && (row->comment || !holds_point(cells, layout, row, key))) {
            key = pass_over(cells, layout, row, table, key);
            continue;
        }
        if (row->comment)
            continue;
        if (table->keys && layout->key_cell >= 0 && *bt_cells_text(cells, row, layout->key_cell))
            key = keep_key(table, bt_cells_text(cells, row, layout->key_cell));
        if (table->keys)
            table->keys[table->count] = key ?: keep_key(table, "");
        table->lines[table->count] = row->line;
        for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++) {
            if (!table->columns[c])
                continue;
            const char *text = cell_text(cells, layout, row, layout->cell_of[c], key);
            if (!read_cell(text, row->line, c, layout, &marks, &table->columns[c][table->count], error))
                return false;
        }
        /* With spaces between the cells, a missing one would shift the others unseen. */
        if (row->count > layout->right || (cells->separator == ' ' && row->count < layout->right))
            return bt_fail(error, _("row %d has %d columns, but row %d has %d"), row->line,
                           row->count - layout->left, pattern, layout->right - layout->left);
        table->count++;
    }
    return check_marks(&marks, cells->separator, error);
}

static char *summarize(const BtCells *cells, const BtTableLayout *layout)
{
    g_autoptr(GString) names = g_string_new(NULL);
    int n_unused = 0, first_unused = 0;
    for (int cell = layout->left; cell < layout->right; cell++) {
        BtColumn column = bt_table_layout_column(layout, cell);
        if (column != BT_COLUMN_INDEX)
            bt_words_append(names, bt_column_choices[column].word);
        else if (n_unused++ == 0)
            first_unused = cell + 1;
    }
    GString *summary = g_string_new(NULL);
    /* Translators: %s lists the columns, as in "x, y, z". */
    g_string_printf(summary,
                    g_dngettext(GETTEXT_PACKAGE, "Read %d row as %s", "Read %d rows as %s", layout->n_rows),
                    layout->n_rows, names->str);
    if (n_unused == 1)
        g_string_append_printf(summary, _("; skipped column %d"), first_unused);
    else if (n_unused > 1)
        g_string_append_printf(
            summary, g_dngettext(GETTEXT_PACKAGE, "; skipped %d column", "; skipped %d columns", n_unused),
            n_unused);
    int skipped = (int)cells->rows->len - layout->n_rows - (layout->header >= 0);
    if (skipped > 0)
        g_string_append_printf(
            summary,
            g_dngettext(GETTEXT_PACKAGE, "; skipped %d row of text", "; skipped %d rows of text", skipped),
            skipped);
    return g_string_free(summary, FALSE);
}

static char *remark_on(const BtTableLayout *layout)
{
    if (layout->header < 0 && layout->cell_of[BT_COLUMN_WEIGHT] >= 0)
        return g_strdup(_("its last column was read as the weights of control points; a row of names on top "
                          "can say otherwise"));
    for (int cell = layout->left; cell < layout->right; cell++)
        if (cell != layout->key_cell && bt_table_layout_column(layout, cell) == BT_COLUMN_INDEX)
            return g_strdup_printf(
                _("skipped column %d, and any other that is not x, y, z, weight or a name"), cell + 1);
    return NULL;
}

BtPointTable *bt_point_table_of_cells(const BtCells *cells, const BtTableOptions *options, GError **error)
{
    BtTableLayout layout;
    if (!bt_table_layout_find(cells, options, &layout, error))
        return NULL;

    g_autoptr(BtPointTable) table = g_new0(BtPointTable, 1);
    *table = (BtPointTable){.lines = g_new0(int, layout.n_rows),
                            options->is_file ? g_new0(const char *, layout.n_rows) : NULL,
                            g_string_chunk_new(256),
                            g_array_new(FALSE, FALSE, sizeof(int)),
                            remark_on(&layout)};
    for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++)
        table->columns[c] = layout.cell_of[c] < 0 ? NULL : g_new(double, layout.n_rows);
    if (!read_rows(cells, &layout, table, error))
        return NULL;
    if (table->keys && table->count > 0 && !*table->keys[table->count - 1])
        g_clear_pointer(&table->keys, g_free);
    table->units = layout.units;
    table->summary = summarize(cells, &layout);
    return g_steal_pointer(&table);
}

BtPointTable *bt_point_table_read(const char *text, const BtTableOptions *options, GError **error)
{
    g_autoptr(BtCells) cells = bt_cells_read(text, error);
    return cells ? bt_point_table_of_cells(cells, options, error) : NULL;
}

BtVec3 bt_point_table_point(const BtPointTable *table, int row, BtVec3 otherwise)
{
    double *const *columns = table->columns;
    return bt_vec3(columns[BT_COLUMN_X] ? columns[BT_COLUMN_X][row] : otherwise.x,
                   columns[BT_COLUMN_Y] ? columns[BT_COLUMN_Y][row] : otherwise.y,
                   columns[BT_COLUMN_Z] ? columns[BT_COLUMN_Z][row] : otherwise.z);
}

int bt_point_table_count_axes(const BtPointTable *table)
{
    return !!table->columns[BT_COLUMN_X] + !!table->columns[BT_COLUMN_Y] + !!table->columns[BT_COLUMN_Z];
}

void bt_point_table_free(BtPointTable *table)
{
    g_free(table->lines);
    g_free(table->keys);
    g_string_chunk_free(table->texts);
    g_array_unref(table->skipped_lines);
    g_free(table->remark);
    for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++)
        g_free(table->columns[c]);
    g_free(table->summary);
    g_free(table);
}

char *bt_point_table_write(const BtVec3 *points, const double *weights, int count, BtUnits units)
{
    const char *unit = bt_units_choices[units].word;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "x (%s)\ty (%s)\tz (%s)%s\n", unit, unit, unit, weights ? "\tweight" : "");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s\t%s\t%s%s%s\n", bt_number_text(points[i].x).text,
                               bt_number_text(points[i].y).text, bt_number_text(points[i].z).text,
                               weights ? "\t" : "", weights ? bt_number_text(weights[i]).text : "");
    return g_string_free(text, FALSE);
}
