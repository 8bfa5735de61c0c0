#include "tools/matrix-reading.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "view/navigate.h"

/* An entry below this fraction of the largest in its row is rounding. */
#define NOISE 1e-13

static double entry_of(const BtAffine *map, int row, int column)
{
    const double *entries = map->m[row];
    double largest = fmax(fmax(fabs(entries[0]), fabs(entries[1])), fabs(entries[2]));
    return fabs(entries[column]) > NOISE * largest ? entries[column] : 0;
}

bool bt_affine_is_planar(const BtAffine *map, BtPlane plane)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    for (int column = 0; column < 4; column++)
        if (fabs(entry_of(map, axes.normal, column) - (column == axes.normal)) > NOISE)
            return false;
    return entry_of(map, axes.right, axes.normal) == 0 && entry_of(map, axes.up, axes.normal) == 0;
}

BtMatrixReading bt_matrix_read(const BtAffine *map, const BtPlane *plane)
{
    BtMatrixReading matrix = {4, {0, 1, 2}};
    if (plane)
        matrix = (BtMatrixReading){3, {bt_plane_axes(*plane).right, bt_plane_axes(*plane).up}};
    int last = matrix.size - 1;
    for (int row = 0; row < last; row++)
        for (int column = 0; column <= last; column++)
            matrix.entries[row][column] =
                entry_of(map, matrix.axes[row], column < last ? matrix.axes[column] : 3);
    matrix.entries[last][last] = 1;
    matrix.determinant = bt_affine_is_singular(map) ? 0 : bt_affine_determinant(map);
    return matrix;
}

BtEntryRole bt_matrix_role(const BtMatrixReading *matrix, int row, int column)
{
    if (row == matrix->size - 1)
        return BT_ENTRY_FIXED;
    if (column == matrix->size - 1)
        return BT_ENTRY_SHIFT;
    return row == column ? BT_ENTRY_SCALE : BT_ENTRY_MIX;
}

char *bt_matrix_explain(const BtMatrixReading *matrix, int row, int column)
{
    BtEntryRole role = bt_matrix_role(matrix, row, column);
    if (role == BT_ENTRY_FIXED)
        return g_strdup(
            _("The last row keeps the homogeneous coordinate at 1, so parallel lines stay parallel."));
    BtNumberText entry = bt_number_rounded(matrix->entries[row][column], 10);
    char to = (char)('x' + matrix->axes[row]);
    if (role == BT_ENTRY_SHIFT)
        /* Translators: an axis and a number. */
        return g_strdup_printf(_("Translation: the new %c gains %s, wherever the point is."), to, entry.text);
    char from = (char)('x' + matrix->axes[column]);
    if (role == BT_ENTRY_SCALE)
        /* Translators: an axis, a number, and the same axis. */
        return g_strdup_printf(_("Scale: the new %c keeps %s times the old %c."), to, entry.text, from);
    /* Translators: an axis, a number, and another axis. */
    return g_strdup_printf(_("Rotation or shear: the new %c gains %s times the old %c."), to, entry.text,
                           from);
}

char *bt_matrix_explain_determinant(const BtMatrixReading *matrix)
{
    if (matrix->determinant == 0)
        return g_strdup(_("Determinant 0: it flattens, and has no inverse."));
    BtNumberText value = bt_number_rounded(matrix->determinant, 5);
    const char *factor = value.text + (matrix->determinant < 0);
    if (matrix->determinant < 0)
        return g_strdup_printf(matrix->size == 3 ? _("Determinant %s: mirrored, areas ×%s.")
                                                 : _("Determinant %s: mirrored, volumes ×%s."),
                               value.text, factor);
    return g_strdup_printf(matrix->size == 3 ? _("Determinant %s: areas ×%s.")
                                             : _("Determinant %s: volumes ×%s."),
                           value.text, factor);
}
