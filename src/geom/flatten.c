#include "geom/mesh.h"

#include "geom/deviation.h"
#include "geom/net.h"

#define MAX_DEPTH 50
#define MAX_SPLITS (1 << 16) /* of one span */

typedef struct {
    GArray *samples;
    BtVec3 origin;
    double tolerance;
    int splits_left;
} Flattener;

/* The curve lies in the hull of its points, so it is as near to the chord as they are. */
static bool is_flat(const BtPatch *piece, double tolerance)
{
    BtVec3 start = bt_vec4_project(piece->points[0]),
           end = bt_vec4_project(piece->points[piece->degree[BT_U]]);
    for (int i = 1; i < piece->degree[BT_U]; i++)
        if (bt_distance_to_chord(bt_vec4_project(piece->points[i]), start, end) > tolerance)
            return false;
    return true;
}

/* Adds the samples between the ends of `piece`, and uses it up. */
static void flatten_piece(Flattener *flattener, BtPatch *piece, int depth)
{
    if (depth == MAX_DEPTH || flattener->splits_left == 0 || is_flat(piece, flattener->tolerance))
        return;
    flattener->splits_left--;
    g_autofree BtPatch *rest = g_malloc(bt_patch_size(piece));
    bt_patch_split(piece, BT_U, 0.5, piece, rest);
    BtCurveSample middle = {bt_vec3_add(flattener->origin, bt_vec4_project(rest->points[0])),
                            rest->domain[BT_U].min};
    flatten_piece(flattener, piece, depth + 1);
    g_array_append_val(flattener->samples, middle);
    flatten_piece(flattener, rest, depth + 1);
}

static void add_sample(GArray *samples, const BtCurve *curve, double t)
{
    BtCurveSample sample = {bt_curve_point(curve, t), t};
    g_array_append_val(samples, sample);
}

GArray *bt_curve_flatten(const BtCurve *curve, double tolerance)
{
    GArray *samples = g_array_new(false, false, sizeof(BtCurveSample));
    BtSurface strip = bt_curve_as_strip(curve);
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(&strip, &n_spans);
    for (int i = 0; i < n_spans; i++) {
        /* The floor keeps an ordinary span from running out of splits half way along. */
        Flattener flattener = {samples, bt_box_center(spans[i].hull),
                               fmax(tolerance, 2e-9 * bt_box_size(spans[i].hull)), MAX_SPLITS};
        g_autofree BtPatch *piece = bt_surface_span_patch_from(&strip, spans[i].index, flattener.origin);
        add_sample(samples, curve, piece->domain[BT_U].min);
        flatten_piece(&flattener, piece, 0);
    }
    add_sample(samples, curve, bt_basis_domain(&curve->basis).max);
    return samples;
}
