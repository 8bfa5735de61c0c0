#include "geom/bezier.h"

#include "geom/known-splines.h"
#include "geom/net.h"
#include "geom/random-splines.h"

static void test_curve_pieces(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 400; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 2 ? 4 : BT_MAX_DEGREE);
        double t = random_parameter(rand, &curve->basis);
        int span = bt_basis_find_span(&curve->basis, t);
        BtInterval interval = bt_basis_span_interval(&curve->basis, span);
        double s = (t - interval.min) / bt_interval_width(interval);
        BtBezier bezier, before;
        bt_curve_span_bezier(curve, span, &bezier);
        bt_bezier_split(&bezier, s / 2, &before, &bezier);
        check_point(bt_bezier_point(&bezier, s / (2 - s)), textbook_curve_point(curve, t), 1e-13);
        check_point(bt_bezier_point(&before, 0.5),
                    textbook_curve_point(curve, bt_interval_at(interval, s / 4)), 1e-13);
    }
}

static void check_patch_lies_on(const BtPatch *patch, const BtSurface *surface, double s, double t)
{
    BtVec3 expected[4], ds, dt, point = bt_patch_evaluate(patch, s, t, &ds, &dt);
    bt_surface_derivatives(surface, bt_interval_at(patch->domain[BT_U], s),
                           bt_interval_at(patch->domain[BT_V], t), 1, expected);
    check_point(point, expected[0], 1e-12);
    check_point(ds, bt_vec3_scale(expected[2], bt_interval_width(patch->domain[BT_U])), 1e-11);
    check_point(dt, bt_vec3_scale(expected[1], bt_interval_width(patch->domain[BT_V])), 1e-11);
    g_assert_cmpfloat(bt_box_distance(bt_patch_hull(patch), point), <, 1e-14);
}

static void test_patches(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 200; i++) {
        g_autoptr(BtSurface) surface = random_surface(rand, i % 5 ? 4 : BT_MAX_DEGREE);
        int span[2];
        for (int d = 0; d < 2; d++)
            span[d] = bt_basis_find_span(&surface->basis[d], random_parameter(rand, &surface->basis[d]));
        g_autofree BtPatch *patch = bt_surface_span_patch(surface, span[BT_U], span[BT_V]);
        g_autofree BtPatch *after = bt_patch_copy(patch);
        check_patch_lies_on(after, surface, 0.2, 0.9);
        bt_patch_split(patch, i % 2 ? BT_U : BT_V, 0.3, patch, after);
        check_patch_lies_on(patch, surface, 0.6, 0.1);
        check_patch_lies_on(after, surface, 0.6, 0.1);
    }
}

static void test_changed_spans(void)
{
    BtBasis basis[2] = {{1, 4, true}, {2, 5}};
    BtVec3 points[4 * 5] = {0};
    g_autoptr(BtSurface) before = bt_surface_new(basis, points, NULL);
    points[1].z = 1;
    g_autoptr(BtSurface) after = bt_surface_new(basis, points, NULL);
    g_autofree bool *changed = bt_surface_changed_spans(before, after);
    static const bool expected[4 * 3] = {[0] = true, [1] = true, [9] = true, [10] = true};
    g_assert_cmpmem(changed, sizeof expected, expected, sizeof expected);

    basis[BT_V].degree = 3;
    g_autoptr(BtSurface) other = bt_surface_new(basis, points, NULL);
    g_assert_null(bt_surface_changed_spans(before, other));
}

static void test_changed_spans_at_random(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int i = 0; i < 200; i++) {
        g_autoptr(BtSurface) before = random_surface(rand, 4);
        int n_points = bt_surface_n_points(before), moved = g_rand_int_range(rand, 0, n_points), n_spans;
        g_autofree BtVec3 *points = g_memdup2(before->points, n_points * sizeof *points);
        g_autofree double *weights = g_new(double, n_points);
        for (int k = 0; k < n_points; k++)
            weights[k] = bt_net_weight(before, k);
        *(i % 2 ? &points[moved].y : &weights[moved]) += 1;
        g_autoptr(BtSurface) after = bt_surface_new(before->basis, points, weights);

        g_autofree bool *changed = bt_surface_changed_spans(before, after);
        g_autofree BtSpan *spans = bt_net_spans(after, &n_spans);
        for (int k = 0; k < n_spans; k++) {
            bool depends = false;
            for (int a = 0; a <= after->basis[BT_U].degree; a++)
                for (int b = 0; b <= after->basis[BT_V].degree; b++)
                    depends |= bt_net_span_index(after, spans[k].index, a, b) == moved;
            g_assert_cmpint(changed[k], ==, depends);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bezier/curve-pieces", test_curve_pieces);
    g_test_add_func("/bezier/patches", test_patches);
    g_test_add_func("/bezier/changed-spans", test_changed_spans);
    g_test_add_func("/bezier/changed-spans-at-random", test_changed_spans_at_random);
    return g_test_run();
}
