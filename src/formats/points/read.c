#include "formats/codecs.h"
#include "formats/point-table.h"
#include "formats/points/stations.h"
#include "geom/error.h"
#include "geom/number.h"
#include "model/object.h"

#include <glib/gi18n-lib.h>

#define USUAL_DEGREE 3
/* With fewer to each x, a table is one curve that happens to have upright steps. */
#define LEAST_STATION_POINTS 3
/* More in one run are a scan, and no curve. */
#define MOST_CURVE_POINTS 50000

typedef struct {
    char *name;
    int line;
    GArray *points, *weights;
} Run;

char *bt_station_name(const char *key)
{
    double number;
    int unit;
    if (!bt_cell_length(key, &number, &unit))
        return g_strdup(key);
    return g_strjoin(" ", "station", bt_number_text(number + 0.0).text,
                     unit == BT_NO_UNIT ? NULL : bt_units_choices[unit].word, NULL);
}

void bt_points_add_run(BtIntake *intake, BtTag tag, const GArray *points)
{
    const BtVec3 *all = (const BtVec3 *)points->data;
    bool is_curve = !intake->reading->as_points && bt_box_size(bt_box_of_points(all, (int)points->len)) > 0;
    if (is_curve && points->len > MOST_CURVE_POINTS) {
        g_ptr_array_add(
            intake->warnings,
            g_strdup_printf(
                _("%u points in one run are more than a curve takes, %d, so they came in as points"),
                points->len, MOST_CURVE_POINTS));
        is_curve = false;
    }
    if (points->len > 0)
        bt_intake_add_points(intake, tag, is_curve ? &bt_interpolate_type : &bt_points_type, all,
                             (int)points->len);
}

static void run_free(Run *run)
{
    g_free(run->name);
    g_array_unref(run->points);
    g_array_unref(run->weights);
    g_free(run);
}

static bool has_repeated_keys(const BtPointTable *table)
{
    for (int i = 1; table->keys && i < table->count; i++)
        if (table->keys[i] == table->keys[i - 1])
            return true;
    return false;
}

/* The stations at a hull's ends may have fewer points. */
static bool lies_in_stations(const BtPointTable *table)
{
    const double *x = table->columns[BT_COLUMN_X];
    int n_runs = 0, n_within = 0;
    for (int i = 0, length = 1;
         x && table->columns[BT_COLUMN_Y] && table->columns[BT_COLUMN_Z] && i < table->count; i++, length++) {
        if (i + 1 < table->count && x[i + 1] == x[i])
            continue;
        n_runs += length >= LEAST_STATION_POINTS;
        n_within += length >= LEAST_STATION_POINTS ? length : 0;
        length = 0;
    }
    return n_runs > 1 && 3 * n_within >= 2 * table->count;
}

/* Rows with one key make a run, even if others come between them. */
static GPtrArray *split_table(const BtPointTable *table, const char *stem)
{
    GPtrArray *runs = g_ptr_array_new_with_free_func((GDestroyNotify)run_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    bool by_key = has_repeated_keys(table), by_x = !by_key && lies_in_stations(table);
    for (int i = 0; i < table->count; i++) {
        g_autofree char *name = by_key ? bt_station_name(table->keys[i])
                                : by_x ? bt_station_name(bt_number_text(table->columns[BT_COLUMN_X][i]).text)
                                       : g_strdup(stem);
        Run *run = g_hash_table_lookup(by_name, name);
        if (!run) {
            run = g_new(Run, 1);
            *run = (Run){g_steal_pointer(&name), table->lines[i], g_array_new(FALSE, FALSE, sizeof(BtVec3)),
                         g_array_new(FALSE, FALSE, sizeof(double))};
            g_hash_table_insert(by_name, run->name, run);
            g_ptr_array_add(runs, run);
        }
        g_array_append_vals(run->points, (BtVec3[]){bt_point_table_point(table, i, bt_vec3(0, 0, 0))}, 1);
        if (table->columns[BT_COLUMN_WEIGHT])
            g_array_append_vals(run->weights, &table->columns[BT_COLUMN_WEIGHT][i], 1);
    }
    return runs;
}

/* Measured points have no weights, and control points do. */
static void add_run(BtIntake *intake, const Run *run)
{
    BtTag tag = {run->name, .line = run->line};
    int count = (int)run->points->len;
    if (run->weights->len < 2 || intake->reading->as_points) {
        bt_points_add_run(intake, tag, run->points);
        return;
    }
    g_autoptr(BtCurve) curve =
        bt_curve_new(&(BtBasis){MIN(USUAL_DEGREE, count - 1), count}, (const BtVec3 *)run->points->data,
                     (const double *)run->weights->data);
    bt_intake_add_curve(intake, tag, curve, NULL);
}

static bool read_columns(BtIntake *intake, const BtCells *cells, GError **error)
{
    g_autoptr(BtPointTable) table = bt_point_table_of_cells(
        cells, &(BtTableOptions){intake->units, .is_file = true, .is_scan = intake->reading->as_points},
        error);
    if (!table)
        return false;
    if (bt_point_table_count_axes(table) < 2)
        return bt_fail(error,
                       _("the table needs columns for at least two of x, y and z; in a table of offsets, the "
                         "first column holds the stations and every other heading a waterline’s number"));
    intake->units = table->units;
    intake->may_be_flat = !table->columns[BT_COLUMN_Z];
    for (guint i = 0; i < table->skipped_lines->len; i++)
        bt_intake_skip(intake, g_array_index(table->skipped_lines, int, i), _("row that is no point"));
    if (table->remark)
        g_ptr_array_add(intake->warnings, g_strdup(table->remark));
    g_autoptr(GPtrArray) runs = split_table(table, intake->stem);
    for (guint i = 0; i < runs->len; i++)
        add_run(intake, runs->pdata[i]);
    return true;
}

static bool read_table(BtIntake *intake, GBytes *bytes, bool may_be_airfoil, GError **error)
{
    g_autofree char *text = bt_text_copy(bytes, error);
    g_autoptr(BtCells) cells = text ? bt_cells_read(text, error) : NULL;
    if (!cells)
        return false;
    if (bt_offsets_are_in(cells))
        return bt_offsets_read(intake, cells, error);
    if (!bt_offsets_check_corner(cells, error))
        return false;
    if (!may_be_airfoil || !bt_airfoil_is_in(cells))
        return read_columns(intake, cells, error);
    bt_airfoil_read(intake, cells, text);
    return true;
}

bool bt_table_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    return read_table(intake, bytes, false, error);
}

bool bt_dat_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    return read_table(intake, bytes, true, error);
}

bool bt_txt_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    size_t length;
    const char *text = bt_text_of_bytes(bytes, &length, error);
    if (!text)
        return false;
    /* The first line of a patch file that begins with a number holds only a count. */
    for (const char *line = text, *end; line < text + length; line = end + 1) {
        for (end = line; end < text + length && *end != '\n' && *end != '\r';)
            end++;
        g_autofree char *own = g_strndup(line, MIN(end - line, 400));
        if (g_regex_match_simple("^[\\s\"]*\\d+[\\s\",;]*($|#|//)", own, G_REGEX_RAW, 0))
            return bt_patches_read(intake, bytes, error);
        if (g_regex_match_simple("^[\\s\"]*[-+.]?\\d", own, G_REGEX_RAW, 0))
            break;
    }
    return bt_dat_read(intake, bytes, error);
}
