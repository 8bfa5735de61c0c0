#include "geom/deviation.h"

/* From this degree on, the control net is so much rougher than the shape that it pays to subdivide first. */
#define ROUGH_DEGREE 6
#define SMOOTHING_SPLITS 4

/* With S in a ball and A the weighted point, interpolating (A, w) linearly misses S by the error of
 * interpolating A − S·w, divided by w. */
typedef struct {
    BtVec3 center;
    double radius;
    double bend;   /* the most that the second derivative of A − S·w can be */
    double weight; /* the least that w can be */
} Bound;

static void bound_piece(const BtPatch *piece, BtDirection direction, double width, Bound *bound)
{
    int degree = piece->degree[direction], stride = bt_patch_stride(piece, direction);
    double scale = degree * (degree - 1) / (width * width);
    for (int index = 0; index < bt_patch_n_points(piece); index++) {
        const BtVec4 *point = piece->points + index;
        bound->weight = MIN(bound->weight, point->w);
        if (index / stride % (degree + 1) + 2 > degree)
            continue;
        BtVec4 second =
            bt_vec4_add_scaled(bt_vec4_add_scaled(point[0], point[2 * stride], 1), point[stride], -2);
        BtVec3 centered = bt_vec3_add_scaled(bt_vec4_xyz(second), bound->center, -second.w);
        double bend = scale * (bt_vec3_length(centered) + bound->radius * fabs(second.w));
        bound->bend = MAX(bound->bend, bend);
    }
}

static void bound_halves(const BtPatch *piece, BtDirection direction, double width, int splits, Bound *bound)
{
    if (splits == 0) {
        bound_piece(piece, direction, width, bound);
        return;
    }
    BtDirection cut = splits % 2 ? bt_direction_other(direction) : direction;
    g_autofree BtPatch *before = g_malloc(bt_patch_size(piece));
    g_autofree BtPatch *after = g_malloc(bt_patch_size(piece));
    bt_patch_split(piece, cut, 0.5, before, after);
    width /= cut == direction ? 2 : 1;
    bound_halves(before, direction, width, splits - 1, bound);
    bound_halves(after, direction, width, splits - 1, bound);
}

static double sag_of_whole(const BtPatch *patch, BtDirection direction)
{
    BtBox hull = bt_patch_hull(patch);
    Bound bound = {bt_box_center(hull), bt_box_size(hull) / 2, 0, INFINITY};
    bound_halves(patch, direction, 1, patch->degree[direction] >= ROUGH_DEGREE ? SMOOTHING_SPLITS : 0,
                 &bound);
    return bound.bend / (8 * bound.weight);
}

/* Whether the weights vary, but each is the product of one for its row and one for its column. */
static bool has_product_weights(const BtPatch *patch)
{
    const BtVec4 *points = patch->points;
    int columns = bt_patch_stride(patch, BT_U);
    bool vary = false;
    for (int index = 1; index < bt_patch_n_points(patch); index++) {
        int column = index % columns;
        double product = points[index - column].w * points[column].w / points[0].w;
        if (fabs(points[index].w - product) > 1e-12 * product)
            return false;
        vary |= points[index].w != points[0].w;
    }
    return vary;
}

double bt_patch_sag(const BtPatch *patch, BtDirection direction)
{
    BtDirection other = bt_direction_other(direction);
    if (patch->degree[other] == 0 || !has_product_weights(patch))
        return sag_of_whole(patch, direction);

    /* Revolved and extruded shapes are fixed blends of their rows, so they sag no more than the worst row
     * does. The bound for the whole would grow with a cylinder's length. */
    g_autofree BtPatch *row = bt_patch_copy(patch);
    row->degree[other] = 0;
    double most = 0;
    for (int j = 0; j <= patch->degree[other]; j++) {
        for (int i = 0; i <= patch->degree[direction]; i++)
            row->points[i] =
                patch->points[i * bt_patch_stride(patch, direction) + j * bt_patch_stride(patch, other)];
        most = fmax(most, sag_of_whole(row, direction));
    }
    return most;
}

/* The distance between the diagonals, or infinity unless the cell is convex when seen along both. */
static double thickness(const BtVec3 points[4])
{
    BtVec3 normal = bt_vec3_cross(bt_vec3_sub(points[2], points[0]), bt_vec3_sub(points[3], points[1]));
    double square = bt_vec3_dot(normal, normal);
    for (int i = 0; i < 4; i++) {
        BtVec3 turn = bt_vec3_cross(bt_vec3_sub(points[(i + 1) % 4], points[i]),
                                    bt_vec3_sub(points[(i + 3) % 4], points[i]));
        if (!(bt_vec3_dot(turn, normal) > -1e-9 * square))
            return INFINITY;
    }
    return fabs(bt_vec3_dot(bt_vec3_sub(points[1], points[0]), normal)) / sqrt(square);
}

double bt_cell_warp(const BtVec3 *corners, const double *weights, size_t stride, double enough)
{
    const size_t round[] = {0, stride, stride + 1, 1};
    BtVec3 points[4];
    BtVec4 twist = {0};
    double reach = 0, weight = INFINITY;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        points[i] = bt_vec3_sub(corners[round[i]], corners[0]);
        twist = bt_vec4_add_scaled(twist, bt_vec4_weigh(points[i], weights[round[i]]), i % 2 ? -1 : 1);
        reach = MAX(reach, bt_vec3_dot(points[i], points[i]));
        weight = MIN(weight, weights[round[i]]);
    }
    /* This counts sliding within the surface too, which would cut up cones and flat faces for nothing. */
    double loose = (bt_vec3_length(bt_vec4_xyz(twist)) + sqrt(reach) * fabs(twist.w)) / (4 * weight);
    return loose <= enough ? loose : fmin(loose, thickness(points));
}
