#include "trace/leaf.h"

#include "trace/patch-point.h"

#define MAX_SAMPLES_A_SIDE (BT_MAX_DEGREE / 2 + 4)
/* Errors are measured at samples; these factors cover what lies between them. */
#define SAFETY 2.0
#define SLOPE_SAFETY 1.7
/* Samples stay this far inside the rim, where even a pole has a normal. */
#define INSET 1e-4

/* A point of the piece in the box's coordinates. */
typedef struct {
    double terms[BT_QUADRATIC_TERMS];
    double fields[BT_N_FIELDS];
    BtVec3 normal; /* not of unit length */
} Sample;

typedef struct {
    int count[2];
    Sample at[MAX_SAMPLES_A_SIDE * MAX_SAMPLES_A_SIDE]; /* like a patch's points */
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
static Frame frame_around(const BtPatch *piece, double margin)
{
    int p = piece->degree[BT_U], q = piece->degree[BT_V], count = bt_patch_n_points(piece);
    BtVec3 rising = bt_vec3_sub(bt_vec4_project(piece->points[count - 1]), bt_vec4_project(piece->points[0]));
    BtVec3 falling =
        bt_vec3_sub(bt_vec4_project(piece->points[p * (q + 1)]), bt_vec4_project(piece->points[q]));
    BtVec3 u = bt_vec3_unit(bt_vec3_add(rising, falling)), v = bt_vec3_unit(bt_vec3_sub(rising, falling));
    if (bt_vec3_length(bt_vec3_cross(u, v)) < 1e-6) {
        u = bt_vec3_length(u) > 0 ? u : bt_vec3_axis(0);
        v = bt_vec3_perpendicular(u);
    }
    BtVec3 normal = bt_vec3_unit(bt_vec3_cross(u, v));
    Frame frame = {.axes = {bt_vec3_cross(v, normal), bt_vec3_cross(normal, u), normal}};

    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++)
        box = bt_box_add(box, frame_vector(&frame, bt_vec4_project(piece->points[i])));
    for (int k = 0; k < 3; k++) {
        double low = bt_vec3_get(box.min, k), high = bt_vec3_get(box.max, k);
        double half = (high - low) / 2 + margin;
        frame.axes[k] = bt_vec3_scale(frame.axes[k], 1 / half);
        frame.shift[k] = -(low + high) / 2 / half;
    }
    return frame;
}

/* Chebyshev's points, between which a polynomial can hide the least. */
static inline double sample_parameter(int index, int count)
{
    return 0.5 - (0.5 - INSET) * cos(G_PI * index / (count - 1));
}

BT_UNROLLED void sample_degrees(Grid *grid, const BtPatch *piece, int p, int q, const Frame *frame)
{
    int rows = grid->count[BT_U] = p / 2 + 4, columns = grid->count[BT_V] = q / 2 + 4;
    BtBernstein along_u[MAX_SAMPLES_A_SIDE], along_v;
    double u[MAX_SAMPLES_A_SIDE];
#pragma GCC unroll 5
    for (int i = 0; i < rows; i++) {
        u[i] = sample_parameter(i, rows);
        bt_bernstein_evaluate(&along_u[i], p, u[i]);
    }

#pragma GCC unroll 5
    for (int j = 0; j < columns; j++) {
        BtPatchColumn column;
        double v = sample_parameter(j, columns);
        bt_bernstein_evaluate(&along_v, q, v);
        bt_patch_column(piece, p, q, &along_v, &column);
        for (int i = 0; i < rows; i++) {
            BtPatchPoint at = bt_patch_column_point(&column, p, &along_u[i]);
            BtVec3 point = frame_vector(frame, at.point);
            double x = point.x + frame->shift[0], y = point.y + frame->shift[1];
            grid->at[i * columns + j] = (Sample){
                .terms = {1, x, y, x * x, x * y, y * y},
                .fields = {2 * u[i] - 1, 2 * v - 1, point.z + frame->shift[2]},
                .normal = bt_vec3_cross(frame_vector(frame, at.du), frame_vector(frame, at.dv)),
            };
        }
    }
}

static void grid_sample(Grid *grid, const BtPatch *piece, const Frame *frame)
{
    int p = piece->degree[BT_U], q = piece->degree[BT_V];
    g_assert(p > 0 && q > 0);
    if (p == 3 && q == 3)
        sample_degrees(grid, piece, 3, 3, frame);
    else
        sample_degrees(grid, piece, p, q, frame);
}

static int grid_size(const Grid *grid)
{
    return grid->count[BT_U] * grid->count[BT_V];
}

static bool grid_is_height_field(const Grid *grid)
{
    for (int i = 0; i < grid_size(grid); i++)
        if (!(grid->at[i].normal.z > 0))
            return false;
    return true;
}

static BtDirection grid_most_bent(const Grid *grid, const Frame *frame)
{
    int columns = grid->count[BT_V];
    BtVec3 normals[G_N_ELEMENTS(grid->at)];
    double bend[2] = {0, 0};
    for (int i = 0; i < grid_size(grid); i++) {
        BtVec3 local = grid->at[i].normal, normal = bt_vec3_scale(frame->axes[0], local.x);
        normal = bt_vec3_add_scaled(normal, frame->axes[1], local.y);
        normals[i] = bt_vec3_unit(bt_vec3_add_scaled(normal, frame->axes[2], local.z));
        if (i >= columns)
            bend[BT_U] += 1 - bt_vec3_dot(normals[i], normals[i - columns]);
        if (i % columns > 0)
            bend[BT_V] += 1 - bt_vec3_dot(normals[i], normals[i - 1]);
    }
    return bend[BT_V] > bend[BT_U] ? BT_V : BT_U;
}

/* Least squares, by Gauss–Jordan elimination of the normal equations, which need no pivoting. */
static void fit_fields(BtLeafFit *fit, const Grid *grid)
{
    enum {
        TERMS = BT_QUADRATIC_TERMS,
        COLUMNS = TERMS + BT_N_FIELDS
    };
    double system[TERMS][COLUMNS] = {{0}};
    for (int row = 0; row < TERMS; row++) {
        double sums[COLUMNS] = {0};
        for (const Sample *sample = grid->at; sample < grid->at + grid_size(grid); sample++) {
#pragma GCC unroll 6
            for (int k = 0; k < TERMS; k++)
                sums[k] += sample->terms[row] * sample->terms[k];
#pragma GCC unroll 3
            for (int k = 0; k < BT_N_FIELDS; k++)
                sums[TERMS + k] += sample->terms[row] * sample->fields[k];
        }
        memcpy(system[row], sums, sizeof sums);
        system[row][row] += 1e-9; /* keeps the system of a sliver regular */
    }
    for (int pivot = 0; pivot < TERMS; pivot++) {
        double inverse = 1 / system[pivot][pivot];
        for (int row = 0; row < TERMS; row++) {
            double factor = row == pivot ? 0 : system[row][pivot] * inverse;
            for (int k = pivot + 1; k < COLUMNS; k++)
                system[row][k] -= factor * system[pivot][k];
        }
    }
    for (int term = 0; term < TERMS; term++)
        for (int field = 0; field < BT_N_FIELDS; field++)
            fit->fields[field][term] = system[term][TERMS + field] / system[term][term];
}

static void measure_errors(BtLeafFit *fit, const Grid *grid, double margin)
{
    const double *height = fit->fields[BT_FIELD_HEIGHT];
    for (const Sample *sample = grid->at; sample < grid->at + grid_size(grid); sample++) {
        for (int field = 0; field < BT_N_FIELDS; field++) {
            double error = -sample->fields[field];
#pragma GCC unroll 6
            for (int term = 0; term < BT_QUADRATIC_TERMS; term++)
                error += fit->fields[field][term] * sample->terms[term];
            fit->errors[field] = MAX(fit->errors[field], SAFETY * fabs(error));
        }
        double x = sample->terms[1], y = sample->terms[2], inverse = 1 / sample->normal.z;
        double along_x = height[1] + 2 * height[3] * x + height[4] * y + sample->normal.x * inverse;
        double along_y = height[2] + height[4] * x + 2 * height[5] * y + sample->normal.y * inverse;
        fit->slope_errors[0] = MAX(fit->slope_errors[0], SLOPE_SAFETY * fabs(along_x));
        fit->slope_errors[1] = MAX(fit->slope_errors[1], SLOPE_SAFETY * fabs(along_y));
    }

    BtVec3 blur = {margin * fit->fineness[0], margin * fit->fineness[1], margin * fit->fineness[2]};
    fit->roughness = (fit->slope_errors[0] * blur.x + fit->slope_errors[1] * blur.y) / blur.z;
    for (int field = 0; field < BT_N_FIELDS; field++) {
        const double *c = fit->fields[field];
        double *gradient = fit->gradients[field];
        gradient[0] = fabs(c[1]) + 2 * fabs(c[3]) + fabs(c[4]);
        gradient[1] = fabs(c[2]) + fabs(c[4]) + 2 * fabs(c[5]);
        fit->errors[field] +=
            blur.x * gradient[0] + blur.y * gradient[1] + (field == BT_FIELD_HEIGHT ? blur.z : 2 * INSET);
    }
    fit->slope_errors[0] += blur.z;
    fit->slope_errors[1] += blur.z;
}

BtLeafFit bt_leaf_fit(const BtPatch *piece, double margin)
{
    Frame frame = frame_around(piece, margin);
    BtLeafFit fit = {0};
    for (int k = 0; k < 3; k++) {
        for (int axis = 0; axis < 3; axis++)
            fit.to_box.m[k][axis] = bt_vec3_get(frame.axes[k], axis);
        fit.to_box.m[k][3] = frame.shift[k];
        fit.fineness[k] = bt_vec3_length(frame.axes[k]);
    }

    Grid grid;
    grid_sample(&grid, piece, &frame);
    if (grid_is_height_field(&grid)) {
        fit_fields(&fit, &grid);
        measure_errors(&fit, &grid, margin);
    } else {
        fit.errors[BT_FIELD_HEIGHT] = fit.roughness = INFINITY;
    }
    if (fit.roughness > BT_LEAF_ROUGHNESS)
        fit.most_bent = grid_most_bent(&grid, &frame);
    return fit;
}
