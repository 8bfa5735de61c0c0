#include "geom/measure.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"
#include "geom/refine.h"

static void test_round_shapes(void)
{
    g_autoptr(BtCurve) circle = known_circle(bt_vec3(0, 0, 0), 2);
    g_autoptr(BtSurface) sphere = bt_surface_new_sphere(bt_vec3(0, 0, 0), 2);
    g_autoptr(BtSurface) torus = known_torus(3, 1);
    check_near(bt_face_area(&(BtFace){sphere}), 16 * G_PI, 1e-8);
    for (int i = 0; i < N_PLACEMENTS; i++) {
        BtAffine map = known_placement(i);
        double scale = bt_affine_uniform_scale(&map);
        g_autoptr(BtCurve) placed_circle = bt_curve_transform(circle, &map);
        g_autoptr(BtSurface) placed_torus = bt_surface_transform(torus, &map);
        check_near(bt_curve_length(placed_circle) / scale, 4 * G_PI, 1e-9);
        check_near(bt_face_area(&(BtFace){placed_torus}) / scale / scale, 12 * G_PI * G_PI, 1e-7);
    }
}

/* x = (t − c)² runs back and then forth, with a cusp at c. */
static void test_cusp_anywhere(void)
{
    for (int i = 0; i < 200; i++) {
        double c = pow(0.93, i) / 2;
        g_autoptr(BtCurve) curve =
            known_bezier(3, (BtVec3[]){{c * c}, {c * c - c}, {(1 - c) * (1 - c)}}, NULL);
        check_near(bt_curve_length(curve), c * c + (1 - c) * (1 - c), 1e-10);
    }
    g_autoptr(BtCurve) cusp = known_bezier(4, (BtVec3[]){{0, 0}, {1, 1}, {0, 1}, {1, 0}}, NULL);
    check_near(bt_curve_length(cusp), 2 * M_SQRT2 - 1, 1e-10);
}

/* Multiplying weight i by kⁱ changes the parametrisation but not the shape. */
static void test_uneven_weights(void)
{
    for (int exponent = -12; exponent <= 12; exponent += 3) {
        double k = pow(10, exponent);
        g_autoptr(BtCurve) arc =
            known_bezier(3, (BtVec3[]){{1, 0}, {1, 1}, {0, 1}}, (double[]){1, k, 2 * k * k});
        check_near(bt_curve_length(arc), G_PI_2, 1e-10);
        g_autoptr(BtSurface) dome = known_revolution(arc);
        check_near(bt_face_area(&(BtFace){dome}), 2 * G_PI, 1e-7);
        g_autoptr(BtSurface) square = bt_surface_new(
            (BtBasis[]){{1, 2}, {1, 2}}, (BtVec3[]){{0, 0}, {0, 1}, {1, 0}, {1, 1}}, (double[]){1, 1, 1, k});
        check_near(bt_face_area(&(BtFace){square}), 1, 1e-7);
    }
}

/* A flat patch that folds over along a slanting line: its area element is |1 − 1.5u − 1.5v|. */
static void test_fold(void)
{
    g_autoptr(BtSurface) fold = known_patch(2, 2, (BtVec3[]){{0, 0}, {0, 1}, {1, 0}, {-0.5, -0.5}});
    check_near(bt_face_area(&(BtFace){fold}), 0.5 + 4.0 / 27, 5e-8);
}

static double chord_length(const BtCurve *curve, int steps)
{
    double length = 0;
    for (int span = curve->basis.degree; span < bt_basis_n_functions(&curve->basis); span++) {
        BtInterval interval = bt_basis_span_interval(&curve->basis, span);
        for (int k = 0; k < steps; k++)
            length += bt_vec3_distance(bt_curve_point(curve, bt_interval_at(interval, (double)k / steps)),
                                       bt_curve_point(curve, bt_interval_at(interval, (k + 1.0) / steps)));
    }
    return length;
}

static void test_random(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 12; i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 4 ? 5 : BT_MAX_DEGREE);
        check_near(bt_curve_length(curve) / chord_length(curve, 1000), 1, 1e-4);

        g_autoptr(BtSurface) surface = random_surface(rand, 4);
        double at = random_parameter(rand, &surface->basis[BT_U]);
        g_autoptr(BtSurface) refined = bt_surface_insert_knot(surface, BT_U, at, 1, NULL);
        check_near(bt_face_area(&(BtFace){refined}) / bt_face_area(&(BtFace){surface}), 1, 2e-8);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/measure/round-shapes", test_round_shapes);
    g_test_add_func("/measure/cusp-anywhere", test_cusp_anywhere);
    g_test_add_func("/measure/uneven-weights", test_uneven_weights);
    g_test_add_func("/measure/fold", test_fold);
    g_test_add_func("/measure/random", test_random);
    return g_test_run();
}
