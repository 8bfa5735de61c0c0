#include "trace/leaf.h"

#include "trace/patch-point.h"

#define MAX_SAMPLES_A_SIDE (BT_MAX_DEGREE / 2 + 4)
#define MAX_PAIRS (MAX_SAMPLES_A_SIDE * MAX_SAMPLES_A_SIDE / 2)
/* Errors are measured at samples; these factors cover what lies between them. */
#define SAFETY 2.0
#define SLOPE_SAFETY 1.7
/* Samples stay this far inside the rim, where even a pole has a normal. */
#define INSET 1e-4

/* Two neighbouring points of the piece in the box's coordinates. */
typedef struct {
    BtPair x, y;
    BtPair fields[BT_N_FIELDS];
    BtPair normal[3]; /* not of unit length */
} Samples;

/* Column by column. A column of an odd length has its last sample twice. */
typedef struct {
    int n_pairs, n_columns; /* the first in each of the second */
    Samples at[MAX_PAIRS];
} Grid;

/* The box's coordinate k is axes[k]·point + shift[k]. */
typedef struct {
    BtVec3 axes[3];
    double shift[3];
} Frame;

static inline BtVec3 frame_vector(const Frame *frame, BtVec3 vector)
{
    return (BtVec3){bt_vec3_dot(frame->axes[0], vector), bt_vec3_dot(frame->axes[1], vector),
                    bt_vec3_dot(frame->axes[2], vector)};
}

/* The box's sides follow the piece's mean chords, or are square if those do not span a plane. */
static Frame frame_around(const BtPatch *piece, const BtVec3 *points, double margin)
{
    int p = piece->degree[BT_U], q = piece->degree[BT_V], count = bt_patch_n_points(piece);
    BtVec3 rising = bt_vec3_sub(points[count - 1], points[0]),
           falling = bt_vec3_sub(points[p * (q + 1)], points[q]);
    BtVec3 u = bt_vec3_unit(bt_vec3_add(rising, falling)), v = bt_vec3_unit(bt_vec3_sub(rising, falling));
    if (bt_vec3_length(bt_vec3_cross(u, v)) < 1e-6) {
        u = bt_vec3_length(u) > 0 ? u : bt_vec3_axis(0);
        v = bt_vec3_perpendicular(u);
    }
    BtVec3 normal = bt_vec3_unit(bt_vec3_cross(u, v));
    Frame frame = {.axes = {bt_vec3_cross(v, normal), bt_vec3_cross(normal, u), normal}};

    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++)
        box = bt_box_add(box, frame_vector(&frame, points[i]));
    for (int k = 0; k < 3; k++) {
        double low = bt_vec3_get(box.min, k), high = bt_vec3_get(box.max, k);
        double inverse = 1 / ((high - low) / 2 + margin);
        frame.axes[k] = bt_vec3_scale(frame.axes[k], inverse);
        frame.shift[k] = -(low + high) / 2 * inverse;
    }
    return frame;
}

/* Chebyshev's points, between which a polynomial can hide the least. */
static inline double sample_parameter(int index, int count)
{
    return 0.5 - (0.5 - INSET) * cos(G_PI * MIN(index, count - 1) / (count - 1));
}

/* The Bernstein polynomials at two parameters. */
typedef struct {
    BtPair at, value[BT_MAX_DEGREE + 1], slope[BT_MAX_DEGREE + 1];
} Shares;

BT_UNROLLED void shares_init(Shares *shares, int degree, int pair, int count)
{
    BtBernstein first, second;
    shares->at = (BtPair){sample_parameter(2 * pair, count), sample_parameter(2 * pair + 1, count)};
    bt_bernstein_evaluate(&first, degree, shares->at[0]);
    bt_bernstein_evaluate(&second, degree, shares->at[1]);
#pragma GCC unroll 4
    for (int i = 0; i <= degree; i++) {
        shares->value[i] = (BtPair){first.value[i], second.value[i]};
        shares->slope[i] = (BtPair){first.slope[i], second.slope[i]};
    }
}

BT_UNROLLED void blend(BtPair sums[4], const BtWeighted *points, const BtPair *shares, int degree)
{
#pragma GCC unroll 4
    for (int i = 0; i <= degree; i++) {
        const double parts[] = {points[i].xy[0], points[i].xy[1], points[i].zw[0], points[i].zw[1]};
#pragma GCC unroll 4
        for (int k = 0; k < 4; k++)
            sums[k] = i > 0 ? sums[k] + parts[k] * shares[i] : parts[k] * shares[i];
    }
}

BT_UNROLLED Samples sample_column(const BtPatchColumn *column, int p, const Shares *u, double v)
{
    BtPair at[4], du[4], dv[4];
    blend(at, column->points, u->value, p);
    blend(du, column->points, u->slope, p);
    blend(dv, column->dv, u->value, p);
    BtPair inverse = 1 / at[3];
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++) {
        at[k] *= inverse;
        du[k] -= at[k] * du[3];
        dv[k] -= at[k] * dv[3];
    }
    return (Samples){
        at[0],
        at[1],
        {2 * u->at - 1, {2 * v - 1, 2 * v - 1}, at[2]},
        {du[1] * dv[2] - du[2] * dv[1], du[2] * dv[0] - du[0] * dv[2], du[0] * dv[1] - du[1] * dv[0]}};
}

BT_UNROLLED void sample_degrees(Grid *grid, const BtPatch *boxed, int p, int q)
{
    int rows = p / 2 + 4, n_pairs = grid->n_pairs = (rows + 1) / 2, columns = grid->n_columns = q / 2 + 4;
    Shares along_u[MAX_SAMPLES_A_SIDE / 2];
#pragma GCC unroll 3
    for (int i = 0; i < n_pairs; i++)
        shares_init(&along_u[i], p, i, rows);

#pragma GCC unroll 5
    for (int j = 0; j < columns; j++) {
        BtBernstein along_v;
        BtPatchColumn column;
        double v = sample_parameter(j, columns);
        bt_bernstein_evaluate(&along_v, q, v);
        bt_patch_column(boxed, p, q, &along_v, &column);
        for (int i = 0; i < n_pairs; i++)
            grid->at[j * n_pairs + i] = sample_column(&column, p, &along_u[i], v);
    }
}

static void grid_sample(Grid *grid, const BtPatch *piece, const BtVec3 *points, const Frame *frame)
{
    int p = piece->degree[BT_U], q = piece->degree[BT_V];
    g_assert(p > 0 && q > 0);
    BtPatch *boxed = g_alloca(bt_patch_size(piece));
    BtVec3 shift = {frame->shift[0], frame->shift[1], frame->shift[2]};
    for (int i = 0; i < bt_patch_n_points(piece); i++)
        boxed->points[i] =
            bt_vec4_weigh(bt_vec3_add(frame_vector(frame, points[i]), shift), piece->points[i].w);
    if (p == 3 && q == 3)
        sample_degrees(grid, boxed, 3, 3);
    else
        sample_degrees(grid, boxed, p, q);
}

static const Samples *grid_end(const Grid *grid)
{
    return grid->at + grid->n_pairs * grid->n_columns;
}

static bool grid_is_height_field(const Grid *grid)
{
    for (const Samples *samples = grid->at; samples < grid_end(grid); samples++)
        if (!(samples->normal[2][0] > 0 && samples->normal[2][1] > 0))
            return false;
    return true;
}

/* Least squares, by Gaussian elimination of the normal equations, which need no pivoting. */
static void fit_fields(BtLeafFit *fit, const Grid *grid)
{
    enum {
        TERMS = BT_QUADRATIC_TERMS,
        COLUMNS = TERMS + BT_N_FIELDS
    };
    BtPair sums[TERMS][COLUMNS] = {{{0}}};
    for (const Samples *samples = grid->at; samples < grid_end(grid); samples++) {
        BtPair x = samples->x, y = samples->y;
        const BtPair terms[] = {
            {1, 1}, x, y, x * x, x * y, y * y, samples->fields[0], samples->fields[1], samples->fields[2]};
#pragma GCC unroll 6
        for (int row = 0; row < TERMS; row++)
#pragma GCC unroll 9
            for (int k = row; k < COLUMNS; k++)
                sums[row][k] += terms[row] * terms[k];
    }

    /* Only the upper half is kept. */
    double system[TERMS][COLUMNS], inverses[TERMS];
#pragma GCC unroll 6
    for (int row = 0; row < TERMS; row++) {
#pragma GCC unroll 9
        for (int k = row; k < COLUMNS; k++) {
            system[row][k] = sums[row][k][0] + sums[row][k][1];
#pragma GCC unroll 6
            for (int above = 0; above < row; above++)
                system[row][k] -= system[above][row] * inverses[above] * system[above][k];
        }
        inverses[row] = 1 / (system[row][row] + 1e-9); /* keeps the system of a sliver regular */
    }
    for (int field = 0; field < BT_N_FIELDS; field++) {
#pragma GCC unroll 6
        for (int term = TERMS - 1; term >= 0; term--) {
            double rest = system[term][TERMS + field];
#pragma GCC unroll 6
            for (int k = term + 1; k < TERMS; k++)
                rest -= system[term][k] * fit->fields[field][k];
            fit->fields[field][term] = rest * inverses[term];
        }
    }
}

static inline void raise_to_size(double *bound, BtPair values)
{
    double size = MAX(fabs(values[0]), fabs(values[1]));
    *bound = MAX(*bound, size);
}

static void measure_errors(BtLeafFit *fit, const Grid *grid, double margin)
{
    const double *height = fit->fields[BT_FIELD_HEIGHT];
    double errors[BT_N_FIELDS] = {0}, slope_errors[2] = {0}, steepest[2] = {0};
    for (const Samples *samples = grid->at; samples < grid_end(grid); samples++) {
        BtPair x = samples->x, y = samples->y, inverse = 1 / samples->normal[2];
#pragma GCC unroll 3
        for (int field = 0; field < BT_N_FIELDS; field++) {
            const double *c = fit->fields[field];
            raise_to_size(&errors[field], c[0] + (c[1] + c[3] * x + c[4] * y) * x + (c[2] + c[5] * y) * y -
                                              samples->fields[field]);
        }
        raise_to_size(&slope_errors[0],
                      height[1] + 2 * height[3] * x + height[4] * y + samples->normal[0] * inverse);
        raise_to_size(&slope_errors[1],
                      height[2] + height[4] * x + 2 * height[5] * y + samples->normal[1] * inverse);
        raise_to_size(&steepest[0], samples->normal[0] * inverse);
        raise_to_size(&steepest[1], samples->normal[1] * inverse);
    }

    BtVec3 blur = {margin * fit->fineness[0], margin * fit->fineness[1], margin * fit->fineness[2]};
    fit->roughness = SLOPE_SAFETY * (slope_errors[0] * blur.x + slope_errors[1] * blur.y) / blur.z;
    for (int field = 0; field < BT_N_FIELDS; field++) {
        const double *c = fit->fields[field];
        double *gradient = fit->gradients[field];
        gradient[0] = fabs(c[1]) + 2 * fabs(c[3]) + fabs(c[4]);
        gradient[1] = fabs(c[2]) + fabs(c[4]) + 2 * fabs(c[5]);
        fit->errors[field] = SAFETY * errors[field] + blur.x * gradient[0] + blur.y * gradient[1] +
                             (field == BT_FIELD_HEIGHT ? blur.z : 2 * INSET);
    }
    for (int axis = 0; axis < 2; axis++) {
        fit->slope_errors[axis] = SLOPE_SAFETY * slope_errors[axis] + blur.z;
        fit->steepest[axis] = steepest[axis] + (SLOPE_SAFETY - 1) * slope_errors[axis] + blur.z;
    }
}

BtLeafFit bt_leaf_fit(const BtPatch *piece, const BtVec3 *points, double margin)
{
    Frame frame = frame_around(piece, points, margin);
    BtLeafFit fit = {0};
    for (int k = 0; k < 3; k++) {
        for (int axis = 0; axis < 3; axis++)
            fit.to_box.m[k][axis] = bt_vec3_get(frame.axes[k], axis);
        fit.to_box.m[k][3] = frame.shift[k];
        fit.fineness[k] = bt_vec3_length(frame.axes[k]);
    }

    Grid grid;
    grid_sample(&grid, piece, points, &frame);
    if (grid_is_height_field(&grid)) {
        fit_fields(&fit, &grid);
        measure_errors(&fit, &grid, margin);
    } else {
        fit.errors[BT_FIELD_HEIGHT] = fit.roughness = INFINITY;
    }

    return fit;
}
