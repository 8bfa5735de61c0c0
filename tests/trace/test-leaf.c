/* A leaf's error bounds come from a few samples; these tests hold them against many. */
#include "trace/leaf.h"
#include "trace/models.h"

#define STEPS 16

static void assert_bounds_hold(const BtPatch *piece, const BtLeafFit *fit)
{
    for (int i = 0; i <= STEPS; i++) {
        for (int j = 0; j <= STEPS; j++) {
            double s = (i + 0.001) / (STEPS + 0.002), t = (j + 0.001) / (STEPS + 0.002);
            BtVec3 ds, dt, at = bt_affine_point(&fit->to_box, bt_patch_evaluate(piece, s, t, &ds, &dt));
            g_assert_cmpfloat(MAX(fabs(at.x), MAX(fabs(at.y), fabs(at.z))), <=, 1);

            double truths[BT_N_FIELDS] = {2 * s - 1, 2 * t - 1, at.z};
            for (int field = 0; field < BT_N_FIELDS; field++) {
                const double *c = fit->fields[field];
                double estimate = c[0] + c[1] * at.x + c[2] * at.y + c[3] * at.x * at.x + c[4] * at.x * at.y +
                                  c[5] * at.y * at.y;
                g_assert_cmpfloat(fabs(estimate - truths[field]), <=, fit->errors[field]);
            }

            const double *c = fit->fields[BT_FIELD_HEIGHT];
            BtVec3 normal =
                bt_vec3_cross(bt_affine_vector(&fit->to_box, ds), bt_affine_vector(&fit->to_box, dt));
            g_assert_cmpfloat(fabs(c[1] + 2 * c[3] * at.x + c[4] * at.y + normal.x / normal.z), <=,
                              fit->slope_errors[0]);
            g_assert_cmpfloat(fabs(c[2] + c[4] * at.x + 2 * c[5] * at.y + normal.y / normal.z), <=,
                              fit->slope_errors[1]);
            g_assert_cmpfloat(fabs(normal.x / normal.z), <=, fit->steepest[0]);
            g_assert_cmpfloat(fabs(normal.y / normal.z), <=, fit->steepest[1]);
        }
    }
}

/* Checks the pieces, from halving `piece` in turn along u and v, that are smooth enough. Counts them. */
static int check_pieces(BtPatch *piece, int halvings_left)
{
    g_autofree BtVec3 *points = g_new(BtVec3, bt_patch_n_points(piece));
    for (int i = 0; i < bt_patch_n_points(piece); i++)
        points[i] = bt_vec4_project(piece->points[i]);
    BtLeafFit fit = bt_leaf_fit(piece, points, 1e-6);
    if (fit.roughness <= BT_ROUGHEST_LEAF) {
        assert_bounds_hold(piece, &fit);
        return 1;
    }
    if (halvings_left == 0)
        return 0;
    g_autofree BtPatch *second = bt_patch_copy(piece);
    bt_patch_split(piece, halvings_left % 2 ? BT_U : BT_V, 0.5, piece, second);
    return check_pieces(piece, halvings_left - 1) + check_pieces(second, halvings_left - 1);
}

static int check_first_span(const BtSurface *surface)
{
    g_autofree BtPatch *patch =
        bt_surface_span_patch(surface, surface->basis[BT_U].degree, surface->basis[BT_V].degree);
    return check_pieces(patch, 8);
}

static void test_random_patches(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int p = 1; p <= 6; p++) {
        for (int q = 1; q <= 4; q++) {
            g_autoptr(BtSurface) sheet = bt_test_sheet(rand, (BtBasis[]){{p, p + 1}, {q, q + 1}}, 0.15, 2);
            g_assert_cmpint(check_first_span(sheet), >, 0);
        }
    }
}

static void test_pole(void)
{
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    g_assert_cmpint(check_first_span(sphere), >, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/leaf/random-patches", test_random_patches);
    g_test_add_func("/leaf/pole", test_pole);
    return g_test_run();
}
