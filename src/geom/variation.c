#include "geom/variation.h"

#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/sample.h"
#include "geom/sorting.h"

#define LEAST_SAMPLES 48
#define LEAST_LINES 8
/* As a part of the net's size. */
#define LEAST_STEP 1e-7

typedef struct {
    BtVec2 place;
    BtVec3 point, normal;
} Sample;

/* Toward the centre of the circle through them, and as long as its curvature. */
static BtVec3 curvature_at(const Sample *middle)
{
    BtVec3 a = bt_vec3_sub(middle[-1].point, middle->point), b = bt_vec3_sub(middle[1].point, middle->point),
           chord = bt_vec3_sub(a, b);
    double aa = bt_vec3_dot(a, a), bb = bt_vec3_dot(b, b);
    BtVec3 inward =
        bt_vec3_cross(bt_vec3_sub(bt_vec3_scale(b, aa), bt_vec3_scale(a, bb)), bt_vec3_cross(a, b));
    return bt_vec3_scale(inward, 2 / (aa * bb * bt_vec3_dot(chord, chord)));
}

static BtVec3 change_of(const Sample four[4], bool is_strip)
{
    BtVec3 first = curvature_at(&four[1]), second = curvature_at(&four[2]),
           change = bt_vec3_sub(second, first);
    BtVec3 along = bt_vec3_unit(bt_vec3_sub(four[2].point, four[1].point));
    return is_strip ? bt_vec3_across(change, along)
                    : bt_vec3_scale(bt_vec3_unit(bt_vec3_add(four[1].normal, four[2].normal)),
                                    bt_vec3_dot(second, four[2].normal) - bt_vec3_dot(first, four[1].normal));
}

/* Returns the line's share. By the fifth power of its length, a wave of one height counts alike on a long
 * line and a short one, so that a hull's sharp sections do not drown its waterlines. */
static double add_line(const BtSurface *net, const GArray *line, const bool *is_sharp, GArray *wiggles)
{
    const Sample *samples = (const Sample *)line->data;
    double size = bt_box_size(net->hull), length = 0;
    for (guint i = 1; i < line->len; i++)
        length += bt_vec3_distance(samples[i - 1].point, samples[i].point);
    double share = pow(length / size, 5);
    for (guint i = 0; i + 3 < line->len; i++) {
        BtWiggle wiggle = {{samples[i].place}};
        bool counts = !is_sharp[i + 1] && !is_sharp[i + 2];
        for (int k = 1; k < 4; k++) {
            double step = bt_vec3_distance(samples[i + k - 1].point, samples[i + k].point);
            wiggle.places[k] = samples[i + k].place;
            wiggle.lengths[k] = wiggle.lengths[k - 1] + step;
            counts &= step > LEAST_STEP * size;
        }
        if (!counts)
            continue;
        wiggle.change = bt_vec3_scale(change_of(samples + i, bt_net_is_strip(net)), 3 / wiggle.lengths[3]);
        wiggle.weight = share * wiggle.lengths[3] / 3;
        if (isfinite(bt_vec3_length(wiggle.change)))
            g_array_append_val(wiggles, wiggle);
    }
    return share;
}

static void divide_weights(GArray *wiggles, guint first, double divisor)
{
    for (guint i = first; i < wiggles->len; i++)
        g_array_index(wiggles, BtWiggle, i).weight /= divisor;
}

static double add_lines(const BtSurface *net, BtDirection direction, const GArray *creases, GArray *wiggles)
{
    const BtBasis *basis = &net->basis[direction];
    bool is_strip = bt_net_is_strip(net);
    g_autoptr(GArray) along = bt_basis_samples(basis, MAX(LEAST_SAMPLES, (basis->degree + 1) * basis->count));
    g_autoptr(GArray) across = bt_basis_samples(&net->basis[bt_direction_other(direction)],
                                                MAX(LEAST_LINES, 2 * net->basis[!direction].count));
    for (guint i = 1; basis->periodic && i < 3; i++)
        g_array_append_vals(along, (double[]){g_array_index(along, double, i)}, 1);
    g_autofree bool *is_sharp = g_new0(bool, along->len);
    for (guint i = 0; i < along->len; i++)
        is_sharp[i] = g_array_binary_search((GArray *)creases, &g_array_index(along, double, i),
                                            bt_compare_numbers, NULL);

    guint n_lines = is_strip ? 1 : across->len, first = wiggles->len;
    double shares = 0;
    g_autofree BtVec2 *places = g_new0(BtVec2, along->len);
    g_autofree BtVec3 *points = g_new0(BtVec3, along->len), *normals = g_new0(BtVec3, along->len);
    BtVectors vectors = bt_vectors();
    for (guint k = 0; k < n_lines; k++) {
        for (guint i = 0; i < along->len; i++) {
            double t = g_array_index(along, double, i), fixed = g_array_index(across, double, k);
            places[i] = direction == BT_U ? bt_vec2(t, fixed) : bt_vec2(fixed, t);
        }
        bt_surface_sample_places(net, places, (int)along->len, points, is_strip ? NULL : normals, vectors);
        g_autoptr(GArray) line = g_array_sized_new(FALSE, FALSE, sizeof(Sample), along->len);
        for (guint i = 0; i < along->len; i++)
            g_array_append_vals(line, &(Sample){places[i], points[i], normals[i]}, 1);
        shares += add_line(net, line, is_sharp, wiggles);
    }
    divide_weights(wiggles, first, n_lines);
    return shares / n_lines;
}

GArray *bt_net_wiggles(const BtSurface *net, const BtSharpLines *creases)
{
    GArray *wiggles = g_array_new(FALSE, FALSE, sizeof(BtWiggle));
    double shares = 0;
    for (BtDirection d = BT_U; d <= (bt_net_is_strip(net) ? BT_U : BT_V); d++)
        shares += add_lines(net, d, creases->at[d], wiggles);
    divide_weights(wiggles, 0, shares);
    return wiggles;
}

static double integral(const GArray *wiggles, bool squared)
{
    double sum = 0;
    for (guint i = 0; i < wiggles->len; i++) {
        const BtWiggle *wiggle = &g_array_index(wiggles, BtWiggle, i);
        double square = bt_vec3_dot(wiggle->change, wiggle->change);
        sum += wiggle->weight * (squared ? square : sqrt(square));
    }
    return sum;
}

double bt_wiggles_variation(const GArray *wiggles)
{
    return integral(wiggles, false);
}

double bt_wiggles_energy(const GArray *wiggles)
{
    return integral(wiggles, true);
}
