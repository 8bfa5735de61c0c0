#include "cli/program.h"

static double number_of(const json_t *object, const char *key)
{
    g_assert_true(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

static void expect_vector(const json_t *array, double x, double y, double z)
{
    g_assert_cmpuint(json_array_size(array), ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(json_number_value(json_array_get(array, i)), ((double[]){x, y, z})[i],
                                       1e-8);
}

static void write_model(void)
{
    bt_test_run("run -o a.batten -e 'set-units units=cm'"
                " -e 'curve id=弧 degree=2 points=[[1,0],[1,1],[0,1]] weights=1,1,2 knots=-1,-1,-1,0,0,0'"
                " -e 'curve id=loop degree=3 points=[[0,0],[6,0],[6,6],[0,6]] periodic=true hidden=true'"
                " -e 'sphere id=ball center=0,0,5 radius=2 transform=-1,0,0,0,0,1,0,0,0,0,1,0'"
                " -e 'plane id=floor origin=0,0,-9 normal=0,0,1'");
}

static void test_info(void)
{
    write_model();
    g_autoptr(json_t) info = bt_test_json("info a.batten --json");
    g_assert_cmpstr(json_string_value(json_object_get(info, "units")), ==, "cm");
    g_assert_cmpfloat(number_of(info, "curves"), ==, 1);
    g_assert_cmpfloat(number_of(info, "surfaces"), ==, 1);
    expect_vector(json_array_get(json_object_get(info, "bbox"), 0), -2, -2, 0);
    expect_vector(json_array_get(json_object_get(info, "bbox"), 1), 2, 2, 7);
    g_assert_cmpfloat_with_epsilon(number_of(info, "length"), G_PI / 2, 1e-8);
    g_assert_cmpfloat_with_epsilon(number_of(info, "area"), 16 * G_PI, 5e-5);
    g_assert_cmpfloat_with_epsilon(number_of(info, "volume"), 32 * G_PI / 3, 3e-5);

    g_autofree char *text = bt_test_output("info a.batten");
    g_assert_nonnull(strstr(text, "size: 4 × 4 × 7 cm\nlength: 1.570796 cm\n"));
}

static void test_info_of_empty_and_open_models(void)
{
    bt_test_run("run -o empty.batten");
    g_autoptr(json_t) empty = bt_test_json("info --json empty.batten");
    g_assert_true(json_is_null(json_object_get(empty, "bbox")));
    g_assert_true(json_is_null(json_object_get(empty, "volume")));

    bt_test_run("run -o open.batten -e 'bezier-patch size=3,4'");
    g_autoptr(json_t) open = bt_test_json("info --json open.batten");
    g_assert_cmpfloat_with_epsilon(number_of(open, "area"), 12, 1e-6);
    g_assert_true(json_is_null(json_object_get(open, "volume")));
}

static void test_eval_curve(void)
{
    write_model();
    g_autoptr(json_t) middle = bt_test_json("eval a.batten 弧 -.5");
    expect_vector(json_object_get(middle, "point"), 0.6, 0.8, 0);
    expect_vector(json_object_get(middle, "tangent"), -0.8, 0.6, 0);
    g_assert_cmpfloat_with_epsilon(number_of(middle, "curvature"), 1, 1e-12);
    g_autoptr(json_t) start = bt_test_json("eval a.batten 弧 -1e0");
    expect_vector(json_object_get(start, "point"), 1, 0, 0);
    g_autoptr(json_t) wrapped = bt_test_json("eval a.batten loop -3");
    expect_vector(json_object_get(wrapped, "point"), 5, 1, 0);
}

static void test_eval_mirrored_surface(void)
{
    write_model();
    g_autoptr(json_t) json = bt_test_json("eval a.batten ball 0 0.5");
    expect_vector(json_object_get(json, "point"), -2, 0, 5);
    expect_vector(json_object_get(json, "normal"), -1, 0, 0);
    g_assert_cmpfloat_with_epsilon(number_of(json, "gaussian"), 0.25, 1e-12);
    g_assert_cmpfloat_with_epsilon(number_of(json, "mean"), -0.5, 1e-12);
}

static void test_eval_refusals(void)
{
    write_model();
    bt_test_fail("eval a.batten 弧 0.1", 1, "a.batten: object “弧”: U = 0.1 is outside the domain [-1, 0]");
    bt_test_fail("eval a.batten ball 0 -2", 1, "V = -2 is outside");
    bt_test_fail("eval a.batten 弧 0 0", 1, "U alone");
    bt_test_fail("eval a.batten ball 0", 1, "U and V");
    bt_test_fail("eval a.batten floor 0 0", 1, "no parameters");
    bt_test_fail("eval a.batten lid 0", 1, "no object “lid”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/cli/measure/info", test_info);
    bt_test_add_in_folder("/cli/measure/info-of-empty-and-open-models", test_info_of_empty_and_open_models);
    bt_test_add_in_folder("/cli/measure/eval-curve", test_eval_curve);
    bt_test_add_in_folder("/cli/measure/eval-mirrored-surface", test_eval_mirrored_surface);
    bt_test_add_in_folder("/cli/measure/eval-refusals", test_eval_refusals);
    return g_test_run();
}
