/* The squared distance to a patch is N/W, two polynomials of twice its degree. Nothing on a piece is nearer
 * than a level L if N − L·W has no negative Bézier coefficient there, or if it is convex there and its
 * minimum is zero. */
#include "geom/nearest.h"

#include "geom/peak.h"

#include <float.h>

/* More are needed only where the distance is level along a line, or the patch has a pole. */
#define MOST_SPLITS 24

typedef struct {
    const BtPatch *patch;
    BtVec3 to;
    BtNearest best;
    double limit, tolerance;
    int splits;
} Proof;

/* Multiplies each point by its binomial coefficients, or divides it by them. Between the two, polynomials in
 * Bernstein form multiply like ordinary ones. */
static void apply_binomials(BtPatch *patch, bool divide)
{
    double factors[2][2 * BT_MAX_DEGREE + 1];
    for (int d = BT_U; d <= BT_V; d++) {
        factors[d][0] = 1;
        for (int i = 0, n = patch->degree[d]; i < n; i++)
            factors[d][i + 1] = factors[d][i] * (divide ? (i + 1.0) / (n - i) : (n - i) / (i + 1.0));
    }
    BtVec4 *point = patch->points;
    for (int i = 0; i <= patch->degree[BT_U]; i++) {
        for (int j = 0; j <= patch->degree[BT_V]; j++, point++) {
            double factor = factors[BT_U][i] * factors[BT_V][j];
            *point = (BtVec4){point->x * factor, point->y * factor, point->z * factor, point->w * factor};
        }
    }
}

/* Adds the product of two rows of `count` points, `times` times. */
static void add_product(BtVec4 *sums, const BtVec4 *first, const BtVec4 *second, int count, double times)
{
    for (int m = 0; m < count; m++) {
        BtVec4 a = {first[m].x * times, first[m].y * times, first[m].z * times, first[m].w * times};
        for (int j = 0; j < count; j++) {
            sums[m + j].x += a.x * second[j].x + a.y * second[j].y + a.z * second[j].z;
            sums[m + j].w += a.w * second[j].w;
        }
    }
}

/* N is the x of its points, and W their weight. Its domain is the unit square. */
static BtPatch *squared_distance(const BtPatch *patch, BtVec3 to)
{
    g_autofree BtPatch *away = bt_patch_copy(patch);
    for (int i = 0; i < bt_patch_n_points(patch); i++)
        away->points[i] =
            bt_vec4_add_scaled(patch->points[i], (BtVec4){to.x, to.y, to.z}, -patch->points[i].w);
    apply_binomials(away, false);
    BtPatch header = {{2 * patch->degree[BT_U], 2 * patch->degree[BT_V]}, {{0, 1}, {0, 1}}};
    BtPatch *square = g_malloc0(bt_patch_size(&header));
    *square = header;

    int columns = bt_patch_stride(patch, BT_U), wide = bt_patch_stride(square, BT_U);
    for (int i = 0; i <= patch->degree[BT_U]; i++)
        for (int k = i; k <= patch->degree[BT_U]; k++)
            add_product(square->points + (i + k) * wide, away->points + i * columns,
                        away->points + k * columns, columns, i == k ? 1 : 2);
    apply_binomials(square, true);
    return square;
}

static inline double excess(const BtVec4 *point, double level)
{
    return point->x - level * point->w;
}

static bool stays_above(const BtPatch *piece, double level)
{
    double least = 0;
    for (int i = 0; i < bt_patch_n_points(piece); i++)
        least = MIN(least, excess(&piece->points[i], level));
    return least == 0;
}

/* A bound on the second derivative of N − level·W in one direction. */
static double least_bend(const BtPatch *piece, BtDirection direction, double level)
{
    BtDirection other = bt_direction_other(direction);
    int degree = piece->degree[direction], stride = bt_patch_stride(piece, direction);
    double least = INFINITY;
    for (int k = 0; k <= piece->degree[other]; k++) {
        const BtVec4 *row = piece->points + k * bt_patch_stride(piece, other);
        double here = excess(row + stride, level), rise = here - excess(row, level);
        for (int i = 2; i <= degree; i++) {
            double next = excess(row + i * stride, level);
            least = MIN(least, next - here - rise);
            rise = next - here;
            here = next;
        }
    }
    return degree * (degree - 1) * least;
}

static double greatest_twist(const BtPatch *piece, double level)
{
    int stride = bt_patch_stride(piece, BT_U);
    double most = 0;
    for (int i = 0; i < piece->degree[BT_U]; i++) {
        const BtVec4 *row = piece->points + i * stride;
        double rise = excess(row + stride, level) - excess(row, level);
        for (int j = 1; j <= piece->degree[BT_V]; j++) {
            double next = excess(row + stride + j, level) - excess(row + j, level);
            most = MAX(most, fabs(next - rise));
            rise = next;
        }
    }
    return piece->degree[BT_U] * piece->degree[BT_V] * most;
}

static bool is_convex(const BtPatch *piece, double level)
{
    double in_u = least_bend(piece, BT_U, level);
    if (!(in_u > 0) || piece->degree[BT_V] == 0)
        return in_u > 0;
    double twist = greatest_twist(piece, level);
    return in_u * least_bend(piece, BT_V, level) > twist * twist;
}

static bool holds(const BtPatch *piece, const BtNearest *foot)
{
    return foot->at[BT_U] >= piece->domain[BT_U].min && foot->at[BT_U] <= piece->domain[BT_U].max &&
           foot->at[BT_V] >= piece->domain[BT_V].min && foot->at[BT_V] <= piece->domain[BT_V].max;
}

static BtNearest descend(Proof *proof, const double start[2], const BtInterval *within)
{
    BtNearest foot = bt_nearest_descend(proof->patch, proof->to, start, within);
    if (foot.square < proof->best.square)
        proof->best = foot;
    proof->limit = MIN(proof->limit, foot.square);
    return foot;
}

/* A piece that seems to tie with the best is searched too, since values tell only half of the digits of the
 * parameters. */
static double level_of_ties(const Proof *proof)
{
    return proof->limit + 4 * proof->tolerance;
}

/* `foot` is that of the piece which this one was cut from. It spoils the piece. False if it gives up. */
static bool prove(Proof *proof, BtPatch *piece, BtNearest foot)
{
    if (stays_above(piece, level_of_ties(proof)))
        return true;
    if (!holds(piece, &foot))
        foot = descend(proof, foot.at, piece->domain);
    if ((foot.settled && is_convex(piece, foot.square)) ||
        stays_above(piece, proof->limit - proof->tolerance))
        return true;
    if (proof->splits++ == MOST_SPLITS)
        return false;

    bool is_taller = bt_interval_width(piece->domain[BT_V]) > bt_interval_width(piece->domain[BT_U]);
    g_autofree BtPatch *after = g_malloc(bt_patch_size(piece));
    bt_patch_split(piece, is_taller && piece->degree[BT_V] > 0 ? BT_V : BT_U, 0.5, piece, after);
    return prove(proof, piece, foot) && prove(proof, after, foot);
}

void bt_nearest_prove(BtNearest *foot, const BtPatch *patch, BtVec3 to, double limit)
{
    g_autofree BtPatch *square = squared_distance(patch, to), *piece = bt_patch_copy(square);
    double farthest = 0;
    for (int i = 0; i < bt_patch_n_points(square); i++)
        farthest = MAX(farthest, square->points[i].x / square->points[i].w);
    Proof proof = {patch, to, *foot, MIN(limit, foot->square), 32 * DBL_EPSILON * farthest};
    double at[2];
    if (!prove(&proof, piece, *foot) &&
        bt_patch_peak(square, bt_vec3(-1, 0, 0), -level_of_ties(&proof), proof.tolerance, at))
        descend(&proof, at, square->domain);
    *foot = proof.best;
}
