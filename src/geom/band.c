#include "geom/band.h"

#include <string.h>

/* Each unknown is drawn to zero this weakly, which settles those that the equations leave free. */
#define RIDGE 1e-13

/* The triangular factor. A periodic spline's first points also meet its last, so they are solved for last,
 * as a full border beside the band. */
struct BtBand {
    int count, width, border;
    double *rows; /* by unknown: `width` entries from the diagonal on, then `border` entries */
    BtVec3 *values;
};

static double *row_of(const BtBand *band, int unknown)
{
    return band->rows + (size_t)unknown * (band->width + band->border);
}

BtBand *bt_band_new(const BtBasis *basis)
{
    BtBand *band = g_new(BtBand, 1);
    *band = (BtBand){basis->count, basis->degree + 1, basis->periodic ? MIN(basis->degree, basis->count) : 0};
    band->rows = g_new0(double, (size_t)band->count *(band->width + band->border));
    band->values = g_new0(BtVec3, band->count);
    for (int i = 0; i < band->count; i++)
        row_of(band, i)[i < band->border ? band->width + i : 0] = RIDGE;
    return band;
}

void bt_band_free(BtBand *band)
{
    g_free(band->rows);
    g_free(band->values);
    g_free(band);
}

/* Turns `row` into the unknown's own until its entry `pivot` is zero. */
static void rotate(BtBand *band, int unknown, int pivot, double *row, BtVec3 *value)
{
    if (row[pivot] == 0)
        return;
    double *kept = row_of(band, unknown);
    double length = sqrt(kept[pivot] * kept[pivot] + row[pivot] * row[pivot]);
    double c = kept[pivot] / length, s = row[pivot] / length;
    for (int i = pivot; i < band->width + band->border; i++) {
        double above = kept[i];
        kept[i] = c * above + s * row[i];
        row[i] = c * row[i] - s * above;
    }
    BtVec3 above = band->values[unknown];
    band->values[unknown] = bt_vec3_add_scaled(bt_vec3_scale(above, c), *value, s);
    *value = bt_vec3_add_scaled(bt_vec3_scale(*value, c), above, -s);
}

void bt_band_add(BtBand *band, int span, const double *shares, BtVec3 value, double weight)
{
    int first = span - band->width + 1, start = MAX(first, band->border);
    double row[2 * BT_MAX_DEGREE + 1];
    memset(row, 0, (band->width + band->border) * sizeof *row);
    for (int i = 0; i < band->width; i++) {
        int unknown = (first + i) % band->count;
        row[unknown < band->border ? band->width + unknown : unknown - start] += shares[i] * weight;
    }
    value = bt_vec3_scale(value, weight);

    bool remains = true;
    for (int unknown = start; unknown < band->count && remains; unknown++) {
        rotate(band, unknown, 0, row, &value);
        remains = false;
        for (int i = 1; i < band->width; i++) {
            row[i - 1] = row[i];
            remains |= row[i] != 0;
        }
        row[band->width - 1] = 0;
    }
    for (int unknown = 0; unknown < band->border; unknown++)
        rotate(band, unknown, band->width + unknown, row, &value);
}

BtVec3 *bt_band_solve(const BtBand *band)
{
    BtVec3 *solution = g_new0(BtVec3, band->count);
    for (int i = band->border - 1; i >= 0; i--) {
        const double *edge = row_of(band, i) + band->width;
        BtVec3 rest = band->values[i];
        for (int k = i + 1; k < band->border; k++)
            rest = bt_vec3_add_scaled(rest, solution[k], -edge[k]);
        solution[i] = bt_vec3_scale(rest, 1 / edge[i]);
    }
    for (int i = band->count - 1; i >= band->border; i--) {
        const double *row = row_of(band, i);
        BtVec3 rest = band->values[i];
        for (int k = 1; k < band->width && i + k < band->count; k++)
            rest = bt_vec3_add_scaled(rest, solution[i + k], -row[k]);
        for (int k = 0; k < band->border; k++)
            rest = bt_vec3_add_scaled(rest, solution[k], -row[band->width + k]);
        solution[i] = bt_vec3_scale(rest, 1 / row[0]);
    }
    return solution;
}

BtVec3 *bt_band_interpolate(const BtBasis *basis, const double *sites, const BtVec3 *values)
{
    g_autoptr(BtBand) band = bt_band_new(basis);
    int first = 0;
    for (int i = 1; i < basis->count; i++)
        first = sites[i] < sites[first] ? i : first;
    for (int k = 0; k < basis->count; k++) {
        double shares[BT_MAX_DEGREE + 1];
        int i = (first + k) % basis->count, span = bt_basis_find_span(basis, sites[i]);
        bt_basis_evaluate(basis, span, sites[i], 0, shares);
        bt_band_add(band, span, shares, values[i], 1);
    }
    return bt_band_solve(band);
}
