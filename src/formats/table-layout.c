#include "formats/table-layout.h"

#include "geom/error.h"
#include "model/units.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The column that a heading such as "X", "x (mm)", "y/c" or "Weight" names, and what follows the name. */
static BtColumn column_named(const char *heading, const char **rest)
{
    static const struct {
        const char *name;
        BtColumn column;
    } names[] = {{"x", BT_COLUMN_X},           {"y", BT_COLUMN_Y},      {"z", BT_COLUMN_Z},
                 {"weight", BT_COLUMN_WEIGHT}, {"w", BT_COLUMN_WEIGHT}, {"weights", BT_COLUMN_WEIGHT},
                 {"权重", BT_COLUMN_WEIGHT}};
    heading += strspn(heading, "#/ ");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        size_t length = strlen(names[i].name);
        if (g_ascii_strncasecmp(heading, names[i].name, length) == 0 && !g_ascii_isalnum(heading[length])) {
            *rest = heading + length;
            return names[i].column;
        }
    }
    return BT_COLUMN_INDEX;
}

bool bt_heading_is_key(const char *heading)
{
    return g_regex_match_simple(
        "^[#/ ]*(station|sta|stn|section|frame|rib|name|curve|label|站号?|名称|曲线)(?![a-z])", heading,
        G_REGEX_CASELESS, 0);
}

/* A hull's words for the axes, which count where no column is named by the letter. */
static BtColumn column_described(const char *heading)
{
    if (g_regex_match_simple("^(half[-_ ]?(breadth|beam|width)|breadth|offset|半宽)s?(?![a-z])", heading,
                             G_REGEX_CASELESS, 0))
        return BT_COLUMN_Y;
    return g_regex_match_simple("^(height|waterline|wl|高度|水线)s?(?![a-z])", heading, G_REGEX_CASELESS, 0)
               ? BT_COLUMN_Z
               : BT_COLUMN_INDEX;
}

void bt_heading_units(const char *text, BtUnits *units)
{
    for (BtUnits u = 0; bt_units_choices[u].word; u++) {
        g_autofree char *pattern =
            g_strdup_printf("([(\\[]|\\bin |\\d ?)%s([)\\]]|$)", bt_units_choices[u].word);
        if (g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0))
            *units = u;
    }
}

/* A row's headings. A comment's mark heads no column unless the numbers need it to, and where spaces separate
 * the cells, a unit in brackets belongs to the word before it. */
static GPtrArray *headings_of(const BtCells *cells, const BtCellRow *row, int width)
{
    GPtrArray *headings = g_ptr_array_new_with_free_func(g_free);
    for (int c = 0; c < row->count; c++) {
        const char *text = bt_cells_text(cells, row, c);
        if (cells->separator == ' ' && c > 0 && (*text == '(' || *text == '[')) {
            g_autofree char *name = g_ptr_array_steal_index(headings, headings->len - 1);
            g_ptr_array_add(headings, g_strconcat(name, " ", text, NULL));
        } else {
            g_ptr_array_add(headings, g_strdup(text));
        }
    }
    const char *first = headings->pdata[0];
    if (row->comment && (int)headings->len > width && !first[strspn(first, "#/")])
        g_ptr_array_remove_index(headings, 0);
    return headings;
}

/* "x y z" does; a title such as "Plot of x and y" does not. */
static bool names_columns(const BtCells *cells, const BtCellRow *row, int width)
{
    g_autoptr(GPtrArray) headings = headings_of(cells, row, width);
    int named = 0;
    const char *rest;
    for (guint c = 0; c < headings->len; c++)
        named += column_named(headings->pdata[c], &rest) != BT_COLUMN_INDEX ||
                 column_described(headings->pdata[c]) != BT_COLUMN_INDEX;
    return named >= MIN(2, (int)headings->len) && named > 0 &&
           (cells->separator != ' ' || (int)headings->len <= width + 1);
}

/* A row with a slip or a gap in it still counts, so that it is refused and not skipped as a title. */
static bool holds_numbers(const BtCells *cells, const BtCellRow *row)
{
    int numeric = 0, filled = 0;
    bool leads = false;
    for (int c = 0; c < row->count && !row->comment; c++) {
        const char *text = bt_cells_text(cells, row, c);
        bool is_numeric = g_regex_match_simple(
            "^([-+(]?[.,]?[0-9]\\S*( +(?i:[mc]?m|in|ft))?|#[A-Z].*|[-+]?(?i:nan|inf|n/?a|null))$", text, 0,
            0);
        leads |= is_numeric && filled == 0;
        numeric += is_numeric;
        filled += *text != '\0';
    }
    return (leads || numeric >= 2) && 2 * numeric >= filled;
}

static bool find_rows(const BtCells *cells, BtTableLayout *layout, GError **error)
{
    int count = (int)cells->rows->len;
    while (layout->start < count && !holds_numbers(cells, bt_cells_row(cells, layout->start)))
        layout->start++;
    if (layout->start == count)
        return bt_fail(error,
                       _("there are no rows of numbers; a table has one point a row, as in “10 20 0”"));

    /* A scanner's file starts with the number of its points. */
    double promised = 0;
    if (bt_cells_row(cells, layout->start)->count == 1 && layout->start + 1 < count &&
        bt_cells_row(cells, layout->start + 1)->count > 2 &&
        bt_cell_number(bt_cells_text(cells, bt_cells_row(cells, layout->start), 0), &promised) &&
        promised == count - layout->start - 1)
        layout->start++;
    int width = bt_cells_row(cells, layout->start)->count;
    for (int r = layout->start - 1; r >= 0 && layout->header < 0; r--)
        if (names_columns(cells, bt_cells_row(cells, r), width))
            layout->header = r;
    /* Under a header, a row with digits in it is no title, whatever else it holds. */
    for (int r = layout->start - 1; layout->header >= 0 && r > layout->header; r--) {
        const BtCellRow *row = bt_cells_row(cells, r);
        for (int c = 0; c < row->count && !row->comment; c++)
            if (strpbrk(bt_cells_text(cells, row, c), "0123456789"))
                layout->start = r;
    }

    layout->left = G_MAXINT;
    layout->right = bt_cells_row(cells, layout->start)->count;
    for (int r = layout->start; r < count; r++) {
        const BtCellRow *row = bt_cells_row(cells, r);
        int left = 0;
        while (!*bt_cells_text(cells, row, left))
            left++;
        layout->left = row->comment ? layout->left : MIN(layout->left, left);
        layout->n_rows += !row->comment;
    }
    if (layout->n_rows > BT_MAX_TABLE_ROWS)
        return bt_fail(error, _("the table has %d rows, but the limit is %d"), layout->n_rows,
                       BT_MAX_TABLE_ROWS);
    return true;
}

double bt_table_layout_scale(BtTableLayout *layout, BtUnits unit)
{
    layout->units = layout->adopts_units ? unit : layout->units;
    layout->adopts_units = false;
    return bt_units_ratio(unit, layout->units);
}

static bool read_unit(const char *text, int line, BtTableLayout *layout, BtColumn column, GError **error)
{
    static const char frame[] = " ()[]_/,";
    g_autofree char *unit = g_strstrip(g_strdelimit(g_strdup(text), frame, ' '));
    for (BtUnits u = 0; bt_units_choices[u].word; u++) {
        if (g_ascii_strcasecmp(unit, bt_units_choices[u].word) == 0) {
            layout->has_unit[column] = true;
            layout->scale[column] = bt_table_layout_scale(layout, u);
            return true;
        }
    }
    /* Other words, as in "x/c" or "x position", only describe the column. */
    bool is_unit = strpbrk(text, "([") ||
                   g_regex_match_simple("^([kdnuµμ]m|mil|yd|.*met(er|re)s?|inch(es)?|feet|foot|.?米)$", unit,
                                        G_REGEX_CASELESS, 0);
    if (is_unit && *unit && !g_str_equal(unit, "-"))
        return bt_fail(error, _("row %d: “%s” is none of the units mm, cm, m, in and ft"), line, unit);
    return true;
}

/* With y and z but no x, a column of stations gives it. */
static bool read_other_headings(const BtCells *cells, const GPtrArray *headings, BtTableLayout *layout,
                                GError **error)
{
    int line = bt_cells_row(cells, layout->header)->line;
    for (int pass = 0; pass < 2; pass++) {
        for (int c = 0; c < layout->right; c++) {
            const char *heading = headings->pdata[c];
            bool gives_x = pass == 1 && c == layout->key_cell && layout->cell_of[BT_COLUMN_Y] >= 0 &&
                           layout->cell_of[BT_COLUMN_Z] >= 0 &&
                           bt_cell_length(bt_cells_text(cells, bt_cells_row(cells, layout->start), c),
                                          &(double){0}, &(int){0});
            BtColumn column = gives_x ? BT_COLUMN_X : column_described(heading);
            if (layout->key_cell < 0 && bt_heading_is_key(heading))
                layout->key_cell = c;
            if (column == BT_COLUMN_INDEX || layout->cell_of[column] >= 0)
                continue;
            layout->cell_of[column] = c;
            if (!read_unit(heading + strcspn(heading, "(["), line, layout, column, error))
                return false;
        }
    }
    return true;
}

/* A row of units may stand under the names. */
static bool read_header(const BtCells *cells, BtTableLayout *layout, GError **error)
{
    const BtCellRow *row = bt_cells_row(cells, layout->header), *next = row + 1;
    g_autoptr(GPtrArray) headings = headings_of(cells, row, layout->right);
    if (cells->separator == ' ' && (int)headings->len != layout->right)
        return bt_fail(error, _("row %d names %u columns, but row %d has %d"), row->line, headings->len,
                       bt_cells_row(cells, layout->start)->line, layout->right);
    layout->right = (int)headings->len;
    layout->left = 0;
    for (int c = 0; c < layout->right; c++) {
        const char *rest = NULL;
        BtColumn column = column_named(headings->pdata[c], &rest);
        if (column == BT_COLUMN_INDEX)
            continue;
        if (layout->cell_of[column] >= 0)
            return bt_fail(error, _("row %d: two columns are named %s; keep only one"), row->line,
                           bt_column_choices[column].word);
        layout->cell_of[column] = c;
        bool below = !*rest && layout->header + 1 < layout->start && !next->comment;
        if (column != BT_COLUMN_WEIGHT && !read_unit(below ? bt_cells_text(cells, next, c) : rest,
                                                     (below ? next : row)->line, layout, column, error))
            return false;
    }
    return read_other_headings(cells, headings, layout, error);
}

typedef struct {
    bool names;  /* no cell is a number */
    bool counts; /* whole numbers that rise by one */
    bool constant, positive;
} Traits;

static Traits traits_of(const BtCells *cells, const BtTableLayout *layout, int cell)
{
    Traits traits = {true, true, true, true};
    double first = 0;
    for (int r = layout->start, n = 0; r < (int)cells->rows->len; r++) {
        if (bt_cells_row(cells, r)->comment)
            continue;
        const char *text = bt_cells_text(cells, bt_cells_row(cells, r), cell);
        double number = 0;
        bool numeric = bt_cell_number(text, &number);
        number = numeric ? number : 0;
        first = n == 0 ? number : first;
        traits.names &= !numeric && !g_ascii_isdigit(text[strspn(text, "+-.")]);
        traits.counts &= numeric && !text[strspn(text, "0123456789")] && number == first + n++;
        traits.constant &= number == first;
        traits.positive &= number > 0;
    }
    return traits;
}

static bool heading_means_index(const BtCells *cells, const BtTableLayout *layout)
{
    return layout->start > 0 &&
           g_regex_match_simple("^(#|i|n|id|no\\.?|nr\\.?|index|number|point|序号|编号)$",
                                bt_cells_text(cells, bt_cells_row(cells, layout->start - 1), layout->left),
                                G_REGEX_CASELESS, 0) &&
           bt_cells_row(cells, layout->start - 1)->count == layout->right;
}

/* A first column that counts may be an index, or an x that happens to. The last column often tells: it is no
 * weight unless it is positive, and one that never changes is a flat curve's z or a plain curve's weight. */
static bool find_index(const BtCells *cells, const BtTableLayout *layout, bool *indexed, GError **error)
{
    int width = layout->right - layout->left;
    Traits first = traits_of(cells, layout, layout->left), last = traits_of(cells, layout, layout->right - 1);
    *indexed = width > 1 && (first.names || heading_means_index(cells, layout) ||
                             (first.counts && (width == 5 || (width == 4 && !last.positive))));
    if (*indexed || !first.counts || last.constant || (width != 3 && width != 4))
        return true;
    return bt_fail(error,
                   _("row %d: the first column counts upward, so it could be an index or x; put a row of "
                     "names on top, “%s” or “%s”"),
                   bt_cells_row(cells, layout->start)->line, width == 3 ? "index x y" : "index x y z",
                   width == 3 ? "x y z" : "x y z weight");
}

/* "1,5" alone on each row is a point, unless it is meant for one column. */
static bool may_be_decimals(const BtCells *cells, const BtTableLayout *layout)
{
    for (int r = layout->start; r < (int)cells->rows->len; r++)
        for (int c = 0; c < 2 && !bt_cells_row(cells, r)->comment; c++)
            if (strpbrk(bt_cells_text(cells, bt_cells_row(cells, r), c), c == 0 ? ".eE" : ".eE+-"))
                return false;
    return cells->separator == ',' && layout->right == 2;
}

static bool guess_columns(const BtCells *cells, const BtTableOptions *options, BtTableLayout *layout,
                          GError **error)
{
    int line = bt_cells_row(cells, layout->start)->line;
    bool indexed;
    if (!find_index(cells, layout, &indexed, error))
        return false;
    layout->key_cell = indexed ? layout->left : -1;
    int first = layout->left + indexed, width = layout->right - first;
    width = options->is_scan ? MIN(width, 3) : width;
    if (width > BT_N_POINT_COLUMNS)
        return bt_fail(error,
                       _("row %d has %d columns; put a row of names on top to say which are x, y and z"),
                       line, layout->right - layout->left);
    if (options->single != BT_COLUMN_X && may_be_decimals(cells, layout))
        return bt_fail(
            error,
            _("row %d: the comma could mark decimals or part two columns; use decimal points, or tabs"),
            line);
    if (width == 1) {
        layout->cell_of[options->single] = first;
    } else if (width == 2) {
        layout->cell_of[options->plane == BT_PLANE_RIGHT ? BT_COLUMN_Y : BT_COLUMN_X] = first;
        layout->cell_of[options->plane == BT_PLANE_TOP ? BT_COLUMN_Y : BT_COLUMN_Z] = first + 1;
    } else {
        for (int c = 0; c < width; c++)
            layout->cell_of[c] = first + c;
    }
    return true;
}

static bool take_columns(const BtCells *cells, const BtValue *columns, BtTableLayout *layout, GError **error)
{
    if (columns->count != layout->right - layout->left)
        return bt_fail(error, _("“columns” names %d columns, but row %d has %d"), columns->count,
                       bt_cells_row(cells, layout->start)->line, layout->right - layout->left);
    int n_read = 0;
    for (int c = 0; c < columns->count; c++) {
        const char *rest;
        BtColumn column = column_named(columns->words[c], &rest);
        if (column == BT_COLUMN_INDEX)
            continue;
        if (layout->cell_of[column] >= 0)
            return bt_fail(error, _("“columns” names %s twice"), columns->words[c]);
        layout->cell_of[column] = layout->left + c;
        n_read++;
    }
    return n_read > 0 || bt_fail(error, _("“columns” names no coordinate and no weight"));
}

bool bt_table_layout_find(const BtCells *cells, const BtTableOptions *options, BtTableLayout *layout,
                          GError **error)
{
    *layout = (BtTableLayout){.header = -1,
                              .cell_of = {-1, -1, -1, -1},
                              .scale = {1, 1, 1, 1},
                              .key_cell = -1,
                              options->units,
                              options->is_file};
    if (!find_rows(cells, layout, error))
        return false;
    if (options->columns) {
        layout->header = -1;
        return take_columns(cells, options->columns, layout, error);
    }
    return layout->header >= 0 ? read_header(cells, layout, error)
                               : guess_columns(cells, options, layout, error);
}

BtColumn bt_table_layout_column(const BtTableLayout *layout, int cell)
{
    BtColumn column = BT_COLUMN_X;
    while (column < BT_N_POINT_COLUMNS && layout->cell_of[column] != cell)
        column++;
    return column;
}
