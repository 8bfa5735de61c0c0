/* A hull's table of offsets: half-breadths, with a row for each station and a column for each waterline, or
 * the other way round. */
#include "formats/points/stations.h"
#include "formats/table-layout.h"
#include "geom/error.h"
#include "geom/number.h"
#include "model/units.h"

#include <glib/gi18n-lib.h>

#define STATIONS "^(stations?|sta|stn|st|sections?|frames?|x|站号?)(?![a-z])"
#define WATERLINES "^(waterlines?|wl|heights?|z|水线|高度)(?![a-z])"

typedef struct {
    const BtCells *cells;
    int header;
    bool rows_are_stations;
    int first_column;   /* of half-breadths */
    int station_column; /* that gives a row's place */
} Table;

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

/* The one number in a heading such as "WL 0.5" or "x=1200 mm". */
static bool number_in(const char *heading, double *number)
{
    const char *start = heading + strcspn(heading, "0123456789");
    size_t length = strspn(start, "0123456789.,");
    if (length == 0 || strpbrk(start + length, "0123456789"))
        return false;
    const char *sign = start - (start > heading && start[-1] == '.');
    sign -= sign > heading && sign[-1] == '-' && (sign - 1 == heading || !g_ascii_isalpha(sign[-2]));
    g_autofree char *text = g_strndup(sign, start + length - sign);
    return bt_cell_number(text, number);
}

/* The same in `units`, if the heading ends with one of its own. */
static bool length_in(const char *heading, BtUnits units, double *length)
{
    int unit;
    if (!number_in(heading, length))
        return false;
    if (bt_cell_length(heading + strcspn(heading, "0123456789"), &(double){0}, &unit) && unit != BT_NO_UNIT)
        *length *= bt_units_ratio(unit, units);
    return true;
}

static bool find_table(const BtCells *cells, Table *table)
{
    for (int r = 0; r < (int)MIN(cells->rows->len, 20) - 1; r++) {
        const BtCellRow *row = bt_cells_row(cells, r);
        const char *corner = bt_cells_text(cells, row, 0);
        bool has_x = matches(STATIONS, corner) &&
                     matches("^(x|position|distance)(?![a-z])\\D*$", bt_cells_text(cells, row, 1));
        *table = (Table){cells, r, matches(STATIONS, corner), 1 + has_x, has_x};
        int c = table->first_column;
        while (c < row->count && number_in(bt_cells_text(cells, row, c), &(double){0}) &&
               !matches("^[xy]\\d$", bt_cells_text(cells, row, c)))
            c++;
        if (c < row->count || c < table->first_column + 2 || strpbrk(corner, "0123456789"))
            continue;
        table->rows_are_stations |=
            !matches(WATERLINES, corner) && matches(WATERLINES, bt_cells_text(cells, row, 1));
        if (table->rows_are_stations || matches(WATERLINES, corner) ||
            matches(STATIONS, bt_cells_text(cells, row, 1)))
            return true;
    }
    return false;
}

bool bt_offsets_are_in(const BtCells *cells)
{
    return find_table(cells, &(Table){0});
}

bool bt_offsets_check_corner(const BtCells *cells, GError **error)
{
    const BtCellRow *top = cells->rows->len > 1 ? bt_cells_row(cells, 0) : NULL;
    bool is_grid =
        top && top->count > 2 && !*bt_cells_text(cells, top, 0) && *bt_cells_text(cells, top + 1, 0);
    for (int c = 1; is_grid && c < top->count; c++)
        is_grid = bt_cell_number(bt_cells_text(cells, top, c), &(double){0});
    return !is_grid || bt_fail(error,
                               _("row %d looks like the head of a table of offsets; write “Station” or "
                                 "“Waterline” in its first cell, to say what the rows are"),
                               top->line);
}

/* A cell that is empty, or a dash, lies outside the hull. */
static void add_offset(BtIntake *intake, const Table *table, const BtCellRow *row, int column, GArray *points)
{
    const BtCells *cells = table->cells;
    const char *text = bt_cells_text(cells, row, column);
    double of_row = 0, of_column = 0, breadth = 0;
    int unit;
    if (!text[strspn(text, "-")] || g_str_equal(text, "—") || g_str_equal(text, "–"))
        return;
    if (!length_in(bt_cells_text(cells, row, table->station_column), intake->units, &of_row) ||
        !length_in(bt_cells_text(cells, bt_cells_row(cells, table->header), column), intake->units,
                   &of_column))
        bt_intake_skip(intake, row->line, _("offset whose station or waterline has no number"));
    else if (!bt_cell_length(text, &breadth, &unit))
        bt_intake_skip(intake, row->line, _("offset that is no number"));
    else
        g_array_append_vals(
            points,
            &(BtVec3){table->rows_are_stations ? of_row : of_column,
                      breadth * (unit == BT_NO_UNIT ? 1 : bt_units_ratio(unit, intake->units)),
                      table->rows_are_stations ? of_column : of_row},
            1);
}

static int compare_heights(gconstpointer a, gconstpointer b)
{
    return (((const BtVec3 *)a)->z > ((const BtVec3 *)b)->z) -
           (((const BtVec3 *)a)->z < ((const BtVec3 *)b)->z);
}

/* Those of the title or the headings, or else of the first cell that names any. */
static void read_units(const BtCells *cells, const BtCellRow *header, BtUnits *units)
{
    for (guint i = header->first + header->count; i < cells->texts->len; i++) {
        int unit;
        if (bt_cell_length(cells->texts->pdata[i], &(double){0}, &unit) && unit != BT_NO_UNIT) {
            *units = unit;
            break;
        }
    }
    for (int i = 0; i < header->first + header->count; i++)
        bt_heading_units(cells->texts->pdata[i], units);
}

bool bt_offsets_read(BtIntake *intake, const BtCells *cells, GError **error)
{
    Table table = {0};
    find_table(cells, &table);
    const BtCellRow *header = bt_cells_row(cells, table.header);
    int n_rows = (int)cells->rows->len - table.header - 1, n_columns = header->count - table.first_column;
    for (int r = 1; r <= n_rows; r++)
        if (!header[r].comment &&
            (header[r].count > header->count || (cells->separator == ' ' && header[r].count < header->count)))
            return bt_fail(error, _("row %d has %d columns, but row %d has %d"), header[r].line,
                           header[r].count, header->line, header->count);
    read_units(cells, header, &intake->units);

    for (int station = 0;
         station < (table.rows_are_stations ? n_rows : n_columns) && bt_intake_goes_on(intake, 0);
         station++) {
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
        for (int level = 0; level < (table.rows_are_stations ? n_columns : n_rows); level++) {
            const BtCellRow *row = header + 1 + (table.rows_are_stations ? station : level);
            if (!row->comment)
                add_offset(intake, &table, row,
                           table.first_column + (table.rows_are_stations ? level : station), points);
        }
        g_array_sort(points, compare_heights);
        const BtCellRow *row = table.rows_are_stations ? header + 1 + station : header;
        g_autofree char *name = bt_station_name(
            bt_cells_text(cells, row, table.rows_are_stations ? 0 : table.first_column + station));
        bt_points_add_run(intake, (BtTag){name, .line = row->line}, points);
    }
    return true;
}
