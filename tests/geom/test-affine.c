#include "geom/affine.h"

#include "geom/known-splines.h"
#include "geom/random-splines.h"

static const BtVec3 zero = {0, 0, 0};

static void test_rotation(void)
{
    for (int degrees = -720; degrees <= 720; degrees += 15) {
        BtAffine turn = bt_affine_rotation(bt_vec3(1, 1, 0), bt_vec3(0, 0, 5), degrees);
        BtVec3 expected = {1 + cos(bt_radians(degrees)), 1 + sin(bt_radians(degrees)), 7};
        check_point(bt_affine_point(&turn, bt_vec3(2, 1, 7)), expected, 1e-14);
    }
    BtAffine quarter = bt_affine_rotation(zero, bt_vec3(3, 0, 0), -270);
    check_point(bt_affine_point(&quarter, bt_vec3(1, 2, 3)), bt_vec3(1, -3, 2), 0);
    BtAffine whole = bt_affine_rotation(zero, bt_vec3(0, 1, 0), 360);
    g_assert_true(bt_affine_is_identity(&whole));
    g_assert_false(bt_affine_is_identity(&quarter));
}

static void test_reflection(void)
{
    BtAffine mirror = bt_affine_reflection(bt_vec3(1, 0, 0), bt_vec3(2, 2, 0));
    check_point(bt_affine_point(&mirror, bt_vec3(0, 0, 4)), bt_vec3(1, 1, 4), 0);
    check_point(bt_affine_normal(&mirror, bt_vec3(1, 0, 0)), bt_vec3(0, -1, 0), 0);
    g_assert_cmpfloat(bt_affine_determinant(&mirror), ==, -1);
}

static void test_order(void)
{
    BtAffine move = bt_affine_translation(bt_vec3(1, 0, 0)),
             grow = bt_affine_scaling(bt_vec3(0, 1, 0), bt_vec3(2, 3, 1));
    BtAffine both = bt_affine_then(&move, &grow);
    check_point(bt_affine_point(&both, zero), bt_vec3(2, -2, 0), 0);
    check_point(bt_affine_normal(&both, bt_vec3(2, 3, 0)), bt_vec3(M_SQRT1_2, M_SQRT1_2, 0), 1e-15);
    g_assert_cmpfloat(bt_affine_uniform_scale(&both), ==, 0);
}

static void test_inverse(void)
{
    for (int i = 0; i < N_PLACEMENTS; i++) {
        BtAffine map = known_placement(i), inverse;
        g_assert_true(bt_affine_invert(&map, &inverse));
        check_point(bt_affine_point(&inverse, bt_affine_point(&map, bt_vec3(1, 2, 4))), bt_vec3(1, 2, 4),
                    1e-9);
        check_near(bt_affine_uniform_scale(&map) * bt_affine_uniform_scale(&inverse), 1, 1e-14);

        BtAffine flatten = bt_affine_scaling(zero, bt_vec3(1, 1, 0)), turn = known_placement(0);
        BtAffine flat = bt_affine_then(&turn, &flatten);
        flat = bt_affine_then(&flat, &map);
        g_assert_false(bt_affine_invert(&flat, &inverse));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/affine/rotation", test_rotation);
    g_test_add_func("/affine/reflection", test_reflection);
    g_test_add_func("/affine/order", test_order);
    g_test_add_func("/affine/inverse", test_inverse);
    return g_test_run();
}
