/* Bézier patch files. All start with the number of patches, and the next line tells their layouts apart: two
 * degrees, the coordinates of points, or the indices of vertices. */
#include "formats/codecs.h"
#include "formats/number-table.h"
#include "geom/error.h"
#include "geom/number.h"
#include "model/edit.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Patches are bicubic where the file gives no degrees. */
#define CUBIC 3
#define BICUBIC_POINTS 16

typedef struct {
    const BtNumberTable *table;
    int row; /* the next to read */
    int n_patches;
    BtIntake *intake;
    GPtrArray *warnings;
} Reader;

/* NULL at the end of the file. */
static const BtNumberRow *next_row(const Reader *reader)
{
    return reader->row < reader->table->n_rows ? &reader->table->rows[reader->row] : NULL;
}

static const double *numbers_of(const Reader *reader, const BtNumberRow *row)
{
    return reader->table->numbers + row->first;
}

static bool is_whole(double number, int min, int max)
{
    return number == floor(number) && number >= min && number <= max;
}

static bool add_patch(Reader *reader, int p, int q, const double *coordinates, GError **error)
{
    BtBox box = bt_box_of_points((const BtVec3 *)coordinates, (p + 1) * (q + 1));
    reader->n_patches++;
    for (int axis = 0; axis < 3; axis++)
        if (MAX(-bt_vec3_get(box.min, axis), bt_vec3_get(box.max, axis)) > BT_MAX_NUMBER)
            return bt_fail(error, _("patch %d reaches past the largest coordinate, %s"), reader->n_patches,
                           bt_number_text(BT_MAX_NUMBER).text);
    g_auto(BtShape) shape = {BT_SHAPE_SURFACE, .surface = bt_surface_new((BtBasis[]){{p, p + 1}, {q, q + 1}},
                                                                         (const BtVec3 *)coordinates, NULL)};
    bt_intake_add_shape(reader->intake, (BtTag){.line = reader->table->rows[reader->row - 1].line}, &shape,
                        NULL);
    return true;
}

static bool starts_patch(const Reader *reader, const BtNumberRow *row)
{
    const double *degrees = numbers_of(reader, row);
    return row->count == 2 && is_whole(degrees[0], 1, G_MAXINT) && is_whole(degrees[1], 1, G_MAXINT);
}

/* Passes over lines of points, up to the end of the file or, with `to_degrees`, to the next patch's degrees.
 */
static bool count_points(Reader *reader, bool to_degrees, int *n_points, GError **error)
{
    *n_points = 0;
    for (const BtNumberRow *row; (row = next_row(reader)) && !(to_degrees && starts_patch(reader, row));
         reader->row++) {
        if (row->count % 3 != 0)
            return bt_fail(error,
                           g_dngettext(GETTEXT_PACKAGE, "line %d has %d number, but each point needs three",
                                       "line %d has %d numbers, but each point needs three", row->count),
                           row->line, row->count);
        *n_points += row->count / 3;
    }
    return true;
}

static bool read_with_degrees(Reader *reader, GError **error)
{
    /* The first patch decides for all, so that a patch which was cut short is not taken for a smaller one. */
    bool gives_orders = false;
    for (const BtNumberRow *row; (row = next_row(reader));) {
        const double *given = numbers_of(reader, row);
        int n_points;
        reader->row++;
        if (!count_points(reader, true, &n_points, error))
            return false;
        if (reader->n_patches == 0 && n_points == given[0] * given[1]) {
            gives_orders = true;
            g_ptr_array_add(
                reader->warnings,
                g_strdup_printf(
                    _("line %d gives numbers of points in place of degrees; every patch was read so"),
                    row->line));
        }

        double p = given[0] - gives_orders, q = given[1] - gives_orders;
        if (!is_whole(p, 1, BT_MAX_DEGREE) || !is_whole(q, 1, BT_MAX_DEGREE))
            return bt_fail(error, _("line %d: the degrees of patch %d must be whole numbers from 1 to %d"),
                           row->line, reader->n_patches + 1, BT_MAX_DEGREE);
        if (n_points != (p + 1) * (q + 1))
            return bt_fail(error, _("line %d: patch %d of degree %d × %d needs %d points, but has %d"),
                           row->line, reader->n_patches + 1, (int)p, (int)q, (int)((p + 1) * (q + 1)),
                           n_points);
        if (!add_patch(reader, (int)p, (int)q, given + 2, error))
            return false;
    }
    return true;
}

static bool read_bare(Reader *reader, GError **error)
{
    const double *coordinates = numbers_of(reader, next_row(reader));
    int n_points;
    if (!count_points(reader, false, &n_points, error))
        return false;
    if (n_points % BICUBIC_POINTS != 0)
        return bt_fail(error, _("each patch needs 16 points, but the last, patch %d, has %d"),
                       n_points / BICUBIC_POINTS + 1, n_points % BICUBIC_POINTS);

    for (int first = 0; first < n_points; first += BICUBIC_POINTS)
        if (!add_patch(reader, CUBIC, CUBIC, coordinates + 3 * first, error))
            return false;
    return true;
}

/* They follow the indices, with or without their number. */
static const double *read_vertices(Reader *reader, int *n_vertices, GError **error)
{
    const BtNumberRow *count_row = next_row(reader);
    bool counted = count_row && count_row->count == 1;
    reader->row += counted;

    const BtNumberRow *first = next_row(reader);
    if (!count_points(reader, false, n_vertices, error))
        return NULL;
    if (!first) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("the file ends before its vertices"));
        return NULL;
    }
    if (counted && *numbers_of(reader, count_row) != *n_vertices) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("line %d gives the number of vertices as %s, but the file has %d"), count_row->line,
                    bt_number_text(*numbers_of(reader, count_row)).text, *n_vertices);
        return NULL;
    }
    return numbers_of(reader, first);
}

/* Indices count from 1, unless one is 0 and none needs the count from 1 to reach the last vertex. */
static int lowest_index(const double *indices, int n_indices, int n_vertices)
{
    bool has_zero = false;
    for (int i = 0; i < n_indices; i++) {
        if (indices[i] == n_vertices)
            return 1;
        has_zero = has_zero || indices[i] == 0;
    }
    return has_zero ? 0 : 1;
}

static bool read_indexed(Reader *reader, GError **error)
{
    const BtNumberRow *first = next_row(reader), *row;
    int n_indices = 0;
    for (; (row = next_row(reader)) && row->count == first->count; reader->row++)
        n_indices += row->count;
    if (row && row->count != 1 && row->count != 3)
        return bt_fail(error, _("line %d should have %d indices, as line %d does, but has %d"), row->line,
                       first->count, first->line, row->count);
    if (n_indices % BICUBIC_POINTS != 0)
        return bt_fail(error, _("each patch needs 16 indices, but the last, patch %d, has %d"),
                       n_indices / BICUBIC_POINTS + 1, n_indices % BICUBIC_POINTS);

    int n_vertices;
    const double *vertices = read_vertices(reader, &n_vertices, error);
    if (!vertices)
        return false;

    const double *indices = numbers_of(reader, first);
    int lowest = lowest_index(indices, n_indices, n_vertices), highest = lowest + n_vertices - 1;
    double net[BICUBIC_POINTS][3];
    for (int i = 0; i < n_indices; i++) {
        if (!is_whole(indices[i], lowest, highest))
            return bt_fail(error, _("line %d: there is no vertex %s; they run from %d to %d"),
                           first[i / first->count].line, bt_number_text(indices[i]).text, lowest, highest);
        memcpy(net[i % BICUBIC_POINTS], vertices + 3 * ((int)indices[i] - lowest), sizeof net[0]);
        if ((i + 1) % BICUBIC_POINTS == 0 && !add_patch(reader, CUBIC, CUBIC, (const double *)net, error))
            return false;
    }
    return true;
}

static bool read_layout(Reader *reader, GError **error)
{
    const BtNumberRow *row = next_row(reader);
    if (!row)
        return bt_fail(error, _("the file ends after the number of patches"));
    if (row->count == 2)
        return read_with_degrees(reader, error);
    if (row->count % 3 == 0 && BICUBIC_POINTS % (row->count / 3) == 0)
        return read_bare(reader, error);
    if (BICUBIC_POINTS % row->count == 0 && row->count > 1)
        return read_indexed(reader, error);
    return bt_fail(error,
                   _("line %d should hold two degrees, 16 indices, or the coordinates of 1, 2, 4, 8 or 16 "
                     "points, but its count of numbers is %d"),
                   row->line, row->count);
}

static bool read_patches(Reader *reader, GError **error)
{
    const BtNumberRow *row = next_row(reader);
    if (!row)
        return bt_fail(error, _("the file holds no numbers, so it is not a Bézier patch file"));
    if (row->count != 1 || !is_whole(*numbers_of(reader, row), 1, G_MAXINT))
        return bt_fail(error,
                       _("line %d: a Bézier patch file starts with the number of patches, alone on a line"),
                       row->line);
    int n_promised = (int)*numbers_of(reader, row);
    reader->row++;

    if (!read_layout(reader, error))
        return false;
    if (reader->n_patches < n_promised)
        return bt_fail(error, _("line %d gives the number of patches as %d, but the file has only %d"),
                       row->line, n_promised, reader->n_patches);
    if (reader->n_patches > n_promised)
        g_ptr_array_add(
            reader->warnings,
            g_strdup_printf(
                _("line %d gives the number of patches as %d, but the file has %d; all were read"), row->line,
                n_promised, reader->n_patches));
    return true;
}

bool bt_patches_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    size_t length;
    const char *text = bt_text_of_bytes(bytes, &length, error);
    g_autoptr(BtNumberTable) table =
        text ? bt_number_table_read(text, length, intake->warnings, error) : NULL;
    intake->surface_stem = "patch";
    return table && read_patches(&(Reader){table, .intake = intake, .warnings = intake->warnings}, error);
}
