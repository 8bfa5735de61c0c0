/* Airfoils in Selig's order, from the trailing edge round the nose, or in Lednicer's: a line of two counts,
 * then each side from the nose. */
#include "formats/points/stations.h"
#include "formats/scanning.h"
#include "geom/sorting.h"

#include <glib/gi18n-lib.h>

#define LEAST_POINTS 5
/* In chords. */
#define FARTHEST 3

typedef struct {
    BtVec3 point;
    int line;
} Row;

/* Brackets mark a value that was estimated. */
static bool read_pair(const BtCells *cells, const BtCellRow *row, BtVec3 *point)
{
    double numbers[2];
    for (int c = 0; c < 2; c++) {
        g_autofree char *text =
            g_strdelimit(g_strdelimit(g_strdup(bt_cells_text(cells, row, c)), "()", ' '), ",", '.');
        if (row->comment || row->count != 2 || !bt_text_number(text, &numbers[c]))
            return false;
    }
    *point = bt_vec3(numbers[0], numbers[1], 0);
    return true;
}

/* With an `intake`, the other rows but the title are reported. */
static GArray *read_rows(const BtCells *cells, BtIntake *intake)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (int r = 0; r < (int)cells->rows->len; r++) {
        const BtCellRow *given = bt_cells_row(cells, r);
        Row row = {.line = given->line};
        if (read_pair(cells, given, &row.point))
            g_array_append_val(rows, row);
        else if (intake && r > 0 && !given->comment)
            bt_intake_skip(intake, row.line, _("row that is no pair of numbers"));
    }
    return rows;
}

/* One slip does not change it. */
static double chord_end(const GArray *rows)
{
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 1; i < rows->len; i++)
        g_array_append_vals(xs, &g_array_index(rows, Row, i).point.x, 1);
    g_array_sort(xs, bt_compare_numbers);
    return g_array_index(xs, double, xs->len - 2);
}

static bool starts_with_counts(const GArray *rows)
{
    const Row *all = (const Row *)rows->data;
    BtVec3 first = all[0].point;
    return first.x >= 2 && first.y >= 2 && first.x == floor(first.x) && first.y == floor(first.y) &&
           all[1].point.x < all[2].point.x && all[1].point.x < first.x / 2;
}

/* Where the second side starts again from the nose; 0 if it does not. */
static guint second_side(const GArray *rows, guint first)
{
    const Row *all = (const Row *)rows->data;
    double end = chord_end(rows);
    for (guint i = first + 2; i + 1 < rows->len && all[first].point.x < end / 4; i++)
        if (all[i - 1].point.x > 3 * end / 4 && all[i].point.x < end / 4)
            return i;
    return 0;
}

bool bt_airfoil_is_in(const BtCells *cells)
{
    g_autoptr(GArray) rows = read_rows(cells, NULL);
    if (rows->len < LEAST_POINTS || 2 * rows->len < cells->rows->len)
        return false;
    const Row *all = (const Row *)rows->data;
    double end = chord_end(rows), nose = INFINITY;
    for (guint i = 0; i < rows->len; i++)
        nose = fmin(nose, all[i].point.x);
    bool goes_round =
        all[0].point.x > 3 * end / 4 && all[rows->len - 1].point.x > 3 * end / 4 && fabs(nose) < end / 10;
    return goes_round || second_side(rows, starts_with_counts(rows)) > 0;
}

void bt_airfoil_read(BtIntake *intake, const BtCells *cells, const char *text)
{
    g_autoptr(GArray) rows = read_rows(cells, intake), points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    const Row *all = (const Row *)rows->data;
    guint first = starts_with_counts(rows), second = second_side(rows, first);
    first = second > 0 ? first : 0;
    double end = chord_end(rows);
    for (guint k = first; k < rows->len; k++) {
        const Row *row = &all[k < second ? second - 1 - (k - first) : k];
        if (bt_vec3_length(row->point) > FARTHEST * end)
            bt_intake_skip(intake, row->line, _("point far beyond the chord"));
        else if (points->len == 0 ||
                 !bt_vec3_equal(row->point, g_array_index(points, BtVec3, points->len - 1)))
            g_array_append_vals(points, &row->point, 1);
    }
    const BtCellRow *top = bt_cells_row(cells, 0);
    text += strspn(text, " \t\r\n#");
    g_autofree char *title =
        top->line < all[0].line && g_ascii_strncasecmp(bt_cells_text(cells, top, 0), "x", 2) != 0
            ? g_strndup(text, strcspn(text, "\r\n"))
            : NULL;
    intake->may_be_flat = true;
    bt_points_add_run(intake, (BtTag){title ?: intake->stem, .line = all[0].line}, points);
}
