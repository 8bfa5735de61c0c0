/* bt_patch_sample_grid(), with one column to a lane. Each row is reduced to a curve, and then takes three
 * short passes, in which the processor can overlap the slow divisions. */
#pragma once

#include "geom/sample-lanes.h"

/* So many vectors of columns share the work of reducing a row. */
#define MOST_BLOCKS 16

/* A control point of the curve along a row, and its derivative across the row. */
typedef struct {
    double value[4], slope[4];
} RowPoint;

/* The columns from `first` up to `end`. */
typedef struct {
    const BtPatch *patch;
    const BtSite *span;
    BtGrid grid;
    double noise;
    int first, end;
} Columns;

/* Of the lines from `first` on. Lanes past the last line repeat it. */
INLINE void evaluate_bernstein(int degree, const double *lines, int first, int end, Term *terms)
{
    Lanes t = EACH_LANE(lines[MIN(first + lane, end - 1)]);
    terms[0] = (Term){spread(1)};
#pragma GCC unroll 3
    for (int n = 1; n <= degree; n++) {
        Lanes before = {0};
#pragma GCC unroll 3
        for (int i = 0; i < n; i++) {
            Lanes here = terms[i].value;
            terms[i] = (Term){before * t + here * (1 - t), (double)n * (before - here)};
            before = here;
        }
        terms[n] = (Term){before * t, (double)n * before};
    }
}

INLINE void reduce_to_row(const BtPatch *patch, int p, int q, const Term *in_u, int lane, RowPoint *row)
{
#pragma GCC unroll 8
    for (int k = 0; k < 4 * (q + 1); k += LANES) {
        Term sum = {{0}};
#pragma GCC unroll 4
        for (int i = 0; i <= p; i++) {
            Lanes part;
            memcpy(&part, (const double *)&patch->points[i * (q + 1)] + k, sizeof part);
            sum.value += part * in_u[i].value[lane];
            sum.slope += part * in_u[i].slope[lane];
        }
        memcpy(&row[k / 4].value[k % 4], &sum.value, sizeof(Lanes));
        memcpy(&row[k / 4].slope[k % 4], &sum.slope, sizeof(Lanes));
    }
}

/* The row's weighted points, or their derivatives across it or along it. */
INLINE Points blend(const RowPoint *row, const Term *in_v, int q, bool across, bool along)
{
    Points sum = {{0}};
#pragma GCC unroll 4
    for (int j = 0; j <= q; j++) {
        const double *own = across ? row[j].slope : row[j].value;
        Points point = {spread(own[0]), spread(own[1]), spread(own[2]), spread(own[3])};
        sum = add_term(sum, j, point, along ? in_v[j].slope : in_v[j].value);
    }
    return sum;
}

G_NO_INLINE static void mend_normals(const Columns *columns, int i, const Areas *areas)
{
    const BtGrid *grid = &columns->grid;
    BtSite site = *columns->span;
    site.at[BT_U] = bt_interval_at(columns->patch->domain[BT_U], grid->lines[BT_U][i]);
    for (int k = 0, j = columns->first; j < columns->end; k++, j++) {
        site.at[BT_V] = bt_interval_at(columns->patch->domain[BT_V], grid->lines[BT_V][j]);
        if (!areas[k / LANES].trusted[k % LANES])
            grid->normals[i * grid->stride + j] = bt_site_normal(&site);
    }
}

/* A row of a patch is too short for the processor to foresee the next one. */
INLINE void prefetch(const BtVec3 *block)
{
    __builtin_prefetch(block, 1);
    __builtin_prefetch((const char *)block + sizeof(Lanes[3]) / 2, 1);
}

INLINE void sample_row(const Columns *columns, int q, const RowPoint *row, const Term *in_v, int i)
{
    const BtGrid *grid = &columns->grid;
    size_t index = i * grid->stride + columns->first, ahead = i + 1 < grid->counts[BT_U] ? grid->stride : 0;
    int count = columns->end - columns->first, n_blocks = (count + LANES - 1) / LANES;
    BtVec3 origin = grid->origin, *to = grid->points + index;
    Points points[MOST_BLOCKS];
    for (int k = 0; k < n_blocks; k++, to += LANES) {
        prefetch(to + ahead);
        Points point = points[k] = project(blend(row, in_v + k * (q + 1), q, false, false));
        store(to, (Points){point.x + origin.x, point.y + origin.y, point.z + origin.z}, count - k * LANES);
    }
    for (int k = 0; grid->weights && k < count; k++)
        grid->weights[index + k] = points[k / LANES].w[k % LANES];
    if (!grid->normals)
        return;

    Areas areas[MOST_BLOCKS];
    for (int k = 0; k < n_blocks; k++, in_v += q + 1)
        areas[k] = find_areas(points[k], blend(row, in_v, q, true, false), blend(row, in_v, q, false, true),
                              columns->noise);
    Mask trusted = ~(Mask){0};
    to = grid->normals + index;
    for (int k = 0; k < n_blocks; k++, to += LANES) {
        prefetch(to + ahead);
        store(to, unit_normals(&areas[k]), count - k * LANES);
        trusted &= areas[k].trusted;
    }
    if (!all_lanes(trusted))
        mend_normals(columns, i, areas);
}

INLINE void sample_columns(const Columns *columns, int p, int q)
{
    const BtGrid *grid = &columns->grid;
    Term in_u[MAX_TERMS], in_v[MOST_BLOCKS * MAX_TERMS];
    RowPoint row[MAX_TERMS];
    for (int k = 0, j = columns->first; j < columns->end; k++, j += LANES)
        evaluate_bernstein(q, grid->lines[BT_V], j, columns->end, in_v + k * (q + 1));
    for (int i = 0; i < grid->counts[BT_U]; i++) {
        if (i % LANES == 0)
            evaluate_bernstein(p, grid->lines[BT_U], i, grid->counts[BT_U], in_u);
        reduce_to_row(columns->patch, p, q, in_u, i % LANES, row);
        sample_row(columns, q, row, in_v, i);
    }
}

TARGET static void sample_grid(const BtPatch *patch, const BtSite *span, const BtGrid *grid)
{
    Columns columns = {patch, span, *grid, grid->normals ? bt_net_noise(span->net) : 0};
    int p = patch->degree[BT_U], q = patch->degree[BT_V];
    for (; columns.first < grid->counts[BT_V]; columns.first = columns.end) {
        columns.end = MIN(columns.first + MOST_BLOCKS * LANES, grid->counts[BT_V]);
        /* Bicubic patches get a copy with its loops unrolled. */
        if (p == 3 && q == 3)
            sample_columns(&columns, 3, 3);
        else
            sample_columns(&columns, p, q);
    }
}
