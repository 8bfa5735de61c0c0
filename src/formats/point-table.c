#include "formats/point-table.h"

#include "formats/table-layout.h"
#include "geom/error.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_QUOTED_CHARACTERS 40

const BtChoice bt_column_choices[] = {
    [BT_COLUMN_X] = {"x", N_("X")},
    [BT_COLUMN_Y] = {"y", N_("Y")},
    [BT_COLUMN_Z] = {"z", N_("Z")},
    [BT_COLUMN_WEIGHT] = {"weight", N_("Weight")},
    [BT_COLUMN_INDEX] = {"index", N_("Index")},
    {NULL},
};

/* What the numbers read so far say about the marks in them. Rows are 0 until there is one. */
typedef struct {
    int point_row, comma_row;
    const char *comma_cell;
    bool commas_are_decimal; /* one of them cannot part thousands */
} Marks;

static bool may_part_thousands(const char *text)
{
    text += strspn(text, "+-");
    size_t whole = strspn(text, "0123456789");
    return whole >= 1 && whole <= 3 && *text != '0' && strspn(text + whole + 1, "0123456789") == 3 &&
           !text[whole + 4];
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

static bool read_cell(const char *text, int line, BtColumn column, double scale, double *number,
                      GError **error)
{
    const char *name = bt_column_choices[column].word;
    if (!*text)
        return bt_fail(error, _("row %d has nothing for %s"), line, name);
    if (!bt_cell_number(text, number)) {
        g_autofree char *shown =
            g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_QUOTED_CHARACTERS));
        return bt_fail(error, _("row %d: %s is “%s”, which is not a plain number"), line, name, shown);
    }
    *number *= scale;
    if (fabs(*number) > BT_MAX_NUMBER)
        return bt_fail(error, _("row %d: %s is larger than the limit, %s"), line, name,
                       bt_number_text(BT_MAX_NUMBER).text);
    if (column == BT_COLUMN_WEIGHT && *number <= 0)
        return bt_fail(error, _("row %d: the weight is %s, but must be more than 0"), line, text);
    return true;
}

static bool read_rows(const BtCells *cells, const BtTableLayout *layout, BtPointTable *table, GError **error)
{
    Marks marks = {0};
    int pattern = bt_cells_row(cells, layout->header >= 0 ? layout->header : layout->start)->line;
    for (int r = layout->start; r < (int)cells->rows->len; r++) {
        const BtCellRow *row = bt_cells_row(cells, r);
        if (row->comment)
            continue;
        for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++) {
            if (!table->columns[c])
                continue;
            const char *text = bt_cells_text(cells, row, layout->cell_of[c]);
            if (!read_cell(text, row->line, c, layout->scale[c], &table->columns[c][table->count], error))
                return false;
            note_marks(&marks, text, row->line);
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
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", bt_column_choices[column].word);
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

BtPointTable *bt_point_table_read(const char *text, const BtTableOptions *options, GError **error)
{
    g_autoptr(BtCells) cells = bt_cells_read(text, error);
    BtTableLayout layout;
    if (!cells || !bt_table_layout_find(cells, options, &layout, error))
        return NULL;
    g_autoptr(BtPointTable) table = g_new0(BtPointTable, 1);
    for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++)
        table->columns[c] = layout.cell_of[c] < 0 ? NULL : g_new(double, layout.n_rows);
    if (!read_rows(cells, &layout, table, error))
        return NULL;
    table->summary = summarize(cells, &layout);
    return g_steal_pointer(&table);
}

void bt_point_table_free(BtPointTable *table)
{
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
