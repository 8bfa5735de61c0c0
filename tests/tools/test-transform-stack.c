#include "tools/gestures.h"
#include "tools/matrix-reading.h"
#include "tools/transform-stack.h"

static void add(BtUser *user, BtTransformKind kind)
{
    BtProjection view = bt_user_view(user);
    bt_stack_add(user->editor, kind, &view);
}

static void set(BtUser *user, int step, const char *name, BtVec3 vector)
{
    g_autoptr(BtValue) value = bt_value_new_vector(vector);
    bt_stack_set(user->editor, step, name, value);
}

static void expect_matrix(const BtUser *user, const double expected[2][3])
{
    const BtAffine *map = &bt_editor_stack(user->editor)->map;
    g_assert_true(bt_affine_is_planar(map, BT_PLANE_FRONT));
    g_assert_false(bt_affine_is_planar(map, BT_PLANE_TOP));
    BtMatrixReading matrix = bt_matrix_read(map, &(BtPlane){BT_PLANE_FRONT});
    for (int i = 0; i < 6; i++)
        g_assert_cmpfloat(matrix.entries[i / 3][i % 3], ==, expected[i / 3][i % 3]);
}

static void test_order_matters(BtUser *user)
{
    bt_user_choose(user, "arch");
    add(user, BT_TRANSFORM_TRANSLATE);
    set(user, 0, "by", bt_vec3(3, 0, 0));
    add(user, BT_TRANSFORM_ROTATE);
    set(user, 1, "origin", bt_vec3(0, 0, 0));
    expect_matrix(user, (const double[2][3]){{0, -1, 0}, {1, 0, 3}});
    bt_stack_swap(user->editor, 0, 1);
    expect_matrix(user, (const double[2][3]){{0, -1, 3}, {1, 0, 0}});
    g_assert_true(bt_user_sees_preview(user));
    bt_user_key(user, BT_KEY_ENTER);
    g_assert_null(bt_editor_stack(user->editor));
    bt_assert_near(bt_user_handle(user, "arch", 0), bt_vec3(1, 0, -7), 0);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_faulty_step(BtUser *user)
{
    bt_user_choose(user, "arch");
    for (BtTransformKind kind = 0; kind < BT_N_TRANSFORMS; kind++)
        add(user, kind);
    set(user, 1, "axis", bt_vec3(0, 0, 0));
    bt_user_key(user, BT_KEY_ENTER);
    bt_assert_message(bt_editor_stack(user->editor)->error, "Step 2: “Axis”");
    bt_stack_remove(user->editor, 1);
    g_assert_no_error(bt_editor_stack(user->editor)->error);
    while (bt_editor_stack(user->editor))
        bt_editor_undo(user->editor);
    g_assert_false(bt_user_sees_preview(user));
    g_assert_cmpint(bt_user_undo_all(user), ==, 0);
}

static void test_explanations(void)
{
    BtMatrixReading matrix = bt_matrix_read(&(BtAffine){{{-2, 0, 0.5, 7}, {0, 3, 0, 0}, {0, 0, 1, 0}}}, NULL);
    g_autofree char *mix = bt_matrix_explain(&matrix, 0, 2);
    g_autofree char *determinant = bt_matrix_explain_determinant(&matrix);
    g_assert_cmpstr(mix, ==, "Rotation or shear: the new x gains 0.5 times the old z.");
    g_assert_cmpstr(determinant, ==, "Determinant -6: mirrored, volumes ×6.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/tools/transform-stack/order-matters", BT_TEST_ARCH, test_order_matters);
    bt_test_add_in_panes("/tools/transform-stack/faulty-step", BT_TEST_ARCH, test_faulty_step);
    g_test_add_func("/tools/transform-stack/explanations", test_explanations);
    return g_test_run();
}
