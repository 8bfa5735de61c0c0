#include "geom/lattice.h"

#include "geom/deviation.h"
#include "geom/sample.h"
#include "geom/sorting.h"

/* Of the tolerance. Cells are measured in their middles only, so some is kept for what lies between. */
#define AIM 0.83
#define ACCEPT 0.92
#define EDGE (BT_EDGE_SHARE / ACCEPT)

/* Of a cell: so little more is not worth another line. */
#define SLACK 0.02
#define NARROWEST 1e-6
#define MAX_ROUNDS 16
/* So many rows of cells are sampled at a time. */
#define BAND 8

typedef struct {
    double sag[2];          /* of its sides, by the direction that they run in */
    double bulge[2], twist; /* along its normal */
} Cell;

typedef struct {
    const BtLattice *lattice;
    double tolerance;
    double noise;
    bool drafting;
    double *needs[2]; /* by interval: how many cells it should be */
    double deviation;
} Survey;

/* Of the arc through three points. Uneven weights put the middle one near an end, where it shows little. */
static double sag_through(BtVec3 middle, BtVec3 from, BtVec3 to)
{
    BtVec3 chord = bt_vec3_sub(to, from);
    double share = bt_vec3_dot(bt_vec3_sub(middle, from), chord) / bt_vec3_dot(chord, chord);
    return bt_distance_to_chord(middle, from, to) /
           (share > 0 && share < 1 ? MAX(4 * share * (1 - share), 0.1) : 1);
}

/* `rows` hold three by three points from index `j` on. */
static Cell measure_cell(BtVec3 *const rows[3], int j)
{
    const BtVec3 *near = rows[0] + j, *middle = rows[1] + j, *far = rows[2] + j;
    BtVec3 rising = bt_vec3_sub(far[2], near[0]), falling = bt_vec3_sub(near[2], far[0]);
    BtVec3 normal = bt_vec3_unit(bt_vec3_cross(rising, falling));
    double over_rising = bt_vec3_dot(bt_vec3_sub(middle[1], near[0]), normal);
    double over_falling = bt_vec3_dot(bt_vec3_sub(middle[1], far[0]), normal);
    double in_u = bt_vec3_dot(bt_vec3_sub(middle[1], bt_vec3_lerp(near[1], far[1], 0.5)), normal);
    return (Cell){{MAX(sag_through(middle[0], near[0], far[0]), sag_through(middle[2], near[2], far[2])),
                   MAX(sag_through(near[1], near[0], near[2]), sag_through(far[1], far[0], far[2]))},
                  .bulge = {in_u, (over_rising + over_falling) / 2 - in_u},
                  .twist = fabs(over_rising - over_falling) / 2};
}

/* What is left when each side is made `shares` of what it is. It holds for either diagonal. */
static double deviation_of(const Cell *cell, double u_share, double v_share)
{
    double uu = u_share * u_share, vv = v_share * v_share;
    double diagonal = fabs(cell->bulge[BT_U] * uu + cell->bulge[BT_V] * vv) + cell->twist * u_share * v_share;
    double in_u = cell->sag[BT_U] * uu, in_v = cell->sag[BT_V] * vv;
    return MAX(MAX(in_u, in_v) / EDGE, bt_triangle_bulge(in_u, in_v, diagonal));
}

static void survey_cell(Survey *survey, BtVec3 *const rows[3], const int index[2])
{
    Cell cell = measure_cell(rows, 2 * index[BT_V]);
    double aim = AIM * survey->tolerance, deviation = deviation_of(&cell, 1, 1), needs[2];
    survey->deviation = MAX(survey->deviation, deviation);
    if (!survey->drafting && deviation <= aim)
        return;
    for (int d = BT_U; d <= BT_V; d++) {
        const double *line = survey->lattice->lines[d] + index[d];
        needs[d] = fmax(sqrt(cell.sag[d] / (EDGE * aim)), survey->drafting ? line[1] - line[0] : 1);
    }
    double excess = deviation_of(&cell, 1 / needs[BT_U], 1 / needs[BT_V]) / aim;
    for (int d = BT_U; d <= BT_V; d++) {
        needs[d] *= excess > 1.05 ? sqrt(excess) : 1;
        if (survey->drafting && cell.sag[d] > survey->noise) {
            const BtVec3 *near = rows[0] + 2 * index[BT_V], *far = rows[2] + 2 * index[BT_V];
            double chord = fmax(bt_vec3_distance(near[0], d == BT_U ? far[0] : near[2]),
                                bt_vec3_distance(far[2], d == BT_U ? near[2] : far[0]));
            needs[d] = fmax(needs[d], fmin(cell.sag[d] / chord / BT_MAX_SAG, 2));
        }
        survey->needs[d][index[d]] = fmax(survey->needs[d][index[d]], needs[d]);
    }
}

/* The lines, and those half way between them. */
static double *half_lines(const BtLattice *lattice, BtDirection direction)
{
    double *halves = g_new(double, 2 * lattice->steps[direction] + 1);
    for (int half = 0; half <= 2 * lattice->steps[direction]; half++)
        halves[half] = (lattice->lines[direction][half / 2] + lattice->lines[direction][(half + 1) / 2]) / 2;
    return halves;
}

static void survey_patch(Survey *survey, const BtPatch *patch)
{
    const int *steps = survey->lattice->steps;
    int columns = 2 * steps[BT_V] + 1;
    g_autofree double *in_u = half_lines(survey->lattice, BT_U), *in_v = half_lines(survey->lattice, BT_V);
    g_autofree BtVec3 *points = g_new(BtVec3, (2 * MIN(BAND, steps[BT_U]) + 1) * (gsize)columns);
    BtGrid grid = {{NULL, in_v}, {0, columns}, columns, points, .vectors = bt_vectors()};
    for (int i = 0; i < steps[BT_U]; i++) {
        if (i % BAND == 0) {
            grid.lines[BT_U] = in_u + 2 * i;
            grid.counts[BT_U] = 2 * MIN(BAND, steps[BT_U] - i) + 1;
            bt_patch_sample_grid(patch, NULL, &grid);
        }
        BtVec3 *near = points + 2 * (i % BAND) * columns;
        for (int j = 0; j < steps[BT_V]; j++)
            survey_cell(survey, (BtVec3 *[]){near, near + columns, near + 2 * columns}, (int[]){i, j});
    }
}

/* Lays the lines anew, each an equal part of `total` from the next. */
static void respace(BtLattice *lattice, BtDirection direction, const double *needs, double total)
{
    int steps = bt_parts_for_cells(total), interval = 0;
    double *lines = g_new0(double, steps + 1), passed = 0;
    for (int i = 1; i < steps; i++) {
        double wanted = total * i / steps;
        while (interval + 1 < lattice->steps[direction] && passed + needs[interval] < wanted)
            passed += needs[interval++];
        lines[i] = bt_lattice_at(lattice, direction, interval + (wanted - passed) / needs[interval]);
    }
    lines[steps] = 1;
    g_free(lattice->lines[direction]);
    lattice->lines[direction] = lines;
    lattice->steps[direction] = steps;
}

/* Measures the lattice and, if `last` is not set and it falls short, lays it anew. Gives the number of cells.
 */
static double improve(BtLattice *lattice, const BtPatch *patch, Survey *survey, double most, bool last)
{
    g_autofree double *needs = g_new0(double, lattice->steps[BT_U] + lattice->steps[BT_V]);
    survey->needs[BT_U] = needs;
    survey->needs[BT_V] = needs + lattice->steps[BT_U];
    survey_patch(survey, patch);
    lattice->deviation = survey->deviation;
    if (last || (!survey->drafting && survey->deviation <= ACCEPT * survey->tolerance))
        return (double)lattice->steps[BT_U] * lattice->steps[BT_V];

    double totals[2] = {0};
    for (int d = BT_U; d <= BT_V; d++) {
        for (int i = 0; i < lattice->steps[d]; i++) {
            double width = lattice->lines[d][i + 1] - lattice->lines[d][i], *need = &survey->needs[d][i];
            *need = fmin(fmax(*need, survey->drafting ? width : 1), width / NARROWEST);
            totals[d] += *need;
        }
    }
    double cells = (double)bt_parts_for_cells(totals[BT_U]) * bt_parts_for_cells(totals[BT_V]);
    for (int d = BT_U; d <= BT_V && cells <= most; d++)
        respace(lattice, d, survey->needs[d], totals[d]);
    return cells;
}

static void lay_evenly(BtLattice *lattice, BtDirection direction, int steps)
{
    lattice->steps[direction] = steps;
    lattice->lines[direction] = g_new0(double, steps + 1);
    bt_even_lines(steps, lattice->lines[direction]);
}

void bt_lattice_init_whole(BtLattice *lattice)
{
    lay_evenly(lattice, BT_U, 1);
    lay_evenly(lattice, BT_V, 1);
}

/* Very uneven weights bend a cell away from its middle, where it is not measured. */
static double with_margin(double tolerance, const BtPatch *patch)
{
    BtInterval weights = {INFINITY, 0};
    for (int i = 0; i < bt_patch_n_points(patch); i++)
        weights = (BtInterval){MIN(weights.min, patch->points[i].w), MAX(weights.max, patch->points[i].w)};
    return tolerance / fmax(1, log10(weights.max / weights.min) / 2);
}

double bt_lattice_draft(BtLattice *lattice, const BtPatch *patch, double tolerance, double most)
{
    for (int d = BT_U; d <= BT_V; d++)
        lay_evenly(lattice, d, patch->degree[d] == 1 ? 2 : 3 * patch->degree[d]);
    Survey survey = {lattice, with_margin(tolerance, patch), NARROWEST * bt_box_size(bt_patch_hull(patch)),
                     .drafting = true};
    return improve(lattice, patch, &survey, most, false);
}

double bt_lattice_prove(BtLattice *lattice, const BtPatch *patch, double tolerance, double most)
{
    tolerance = with_margin(tolerance, patch);
    for (int round = 1;; round++) {
        double cells = improve(lattice, patch, &(Survey){lattice, tolerance}, most, round == MAX_ROUNDS);
        if (cells > most || round == MAX_ROUNDS || lattice->deviation <= ACCEPT * tolerance)
            return cells;
    }
}

void bt_lattice_clear(BtLattice *lattice)
{
    g_free(lattice->lines[BT_U]);
    g_free(lattice->lines[BT_V]);
}

double bt_lattice_cells_to(const BtLattice *lattice, BtDirection direction, double at)
{
    const double *lines = lattice->lines[direction];
    int i = bt_find_interval(lines, lattice->steps[direction], at);
    return i + (at - lines[i]) / (lines[i + 1] - lines[i]);
}

double bt_lattice_at(const BtLattice *lattice, BtDirection direction, double cells)
{
    int i = CLAMP((int)cells, 0, lattice->steps[direction] - 1);
    const double *line = lattice->lines[direction] + i;
    return bt_interval_at((BtInterval){line[0], line[1]}, cells - i);
}

int bt_parts_for_cells(double cells)
{
    return cells > 1 + SLACK ? (int)ceil(cells - SLACK) : 1;
}
