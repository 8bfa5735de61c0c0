#include "support/support.h"

/* Forms and the manual are made from these declarations. */
static void assert_described(const BtSchema *schema)
{
    for (int i = 0; i < bt_schema_count(schema); i++) {
        const BtParam *param = bt_schema_param(schema, i);
        g_assert_true(bt_schema_find(schema, param->name) == param);
        g_assert_true(param->label && *param->label);
        g_assert_true(param->help && g_str_has_suffix(param->help, "."));

        g_autoptr(BtValue) fallback = bt_param_default(param);
        g_assert_cmpint(fallback != NULL, ==, param->presence == BT_PRESENCE_DEFAULTED);
        g_assert_true(!fallback || bt_param_check(param, fallback, NULL));
    }
}

static void test_everything_is_described(void)
{
    for (const BtObjectType *const *type = bt_object_types(); *type; type++) {
        assert_described(&(*type)->schema);
        g_assert_true(bt_object_type_find((*type)->name) == *type);
        g_assert_true(!(*type)->handles || bt_schema_find(&(*type)->schema, (*type)->handles));
    }
    for (int kind = 0; kind < BT_N_LIGHT_TYPES; kind++)
        assert_described(&bt_light_schemas[kind]);
    assert_described(&bt_material_schema);
    assert_described(&bt_render_schema);
    assert_described(&bt_camera_schema);
    assert_described(&bt_canvas_schema);
    assert_described(&bt_viewport_schema);
}

static void test_defaults(void)
{
    BtMaterial material = bt_material_read(NULL);
    bt_assert_near(material.ambient, bt_vec3(0.06, 0.06, 0.06), 1e-16);
    bt_assert_near(material.diffuse, bt_vec3(0.6, 0.6, 0.6), 0);
    bt_assert_near(material.specular, bt_vec3(0, 0, 0), 0);
    g_assert_true(material.shininess == 32 && material.ior == 1.5);
    g_assert_true(material.reflectivity == 0 && material.transparency == 0);

    g_autoptr(BtScene) scene = bt_test_scene("{'batten': 1}");
    const BtRenderSettings *render = &scene->render;
    g_assert_true(render->width == 1280 && render->height == 720 && render->samples == 16 &&
                  render->bounces == 5);
    g_assert_cmpint(render->highlight, ==, BT_HIGHLIGHT_PHONG);
}

static void test_studio_lights_every_side(void)
{
    g_autoptr(BtScene) scene = bt_test_scene("{'batten': 1}");
    for (int latitude = -90; latitude <= 90; latitude += 10)
        for (int longitude = 0; longitude < 360; longitude += 10) {
            double a = bt_radians(latitude), b = bt_radians(longitude), grey = 0;
            BtVec3 normal = bt_vec3(cos(a) * cos(b), cos(a) * sin(b), sin(a));
            for (int i = 0; i < scene->n_lights; i++) {
                const BtLight *light = &scene->lights[i];
                double facing = MAX(0, -bt_vec3_dot(normal, light->direction));
                grey += light->energy.x * (light->kind == BT_LIGHT_AMBIENT ? 0.06 : 0.6 * facing);
            }
            g_assert_cmpfloat(grey, >, 0.2);
            g_assert_cmpfloat(grey, <, 0.9);
        }
}

static void test_record_copy(void)
{
    g_autoptr(BtRecord) clay = bt_starter_material();
    g_autoptr(BtRecord) copy = bt_record_copy(clay);
    g_assert_true(bt_record_check(clay, NULL));
    g_assert_true(bt_record_equal(copy, clay));

    bt_record_take(copy, "shininess", NULL);
    g_assert_false(bt_record_equal(copy, clay));
    g_assert_cmpfloat(bt_record_number(copy, "shininess"), ==, 32);
    g_assert_cmpfloat(bt_record_number(clay, "shininess"), !=, 32);
}

static void test_values_differ_by_shape(void)
{
    const double numbers[6] = {1, 2, 3, 4, 5, 6};
    g_autoptr(BtValue) wide = bt_value_new_grid(numbers, 1, 2, 3), tall = bt_value_new_grid(numbers, 1, 3, 2);
    g_autoptr(BtValue) ragged = bt_value_new_rows(numbers, 1, (const int[]){2, 4}, 2);
    g_autoptr(BtValue) twin = bt_value_new_like(ragged, numbers);
    g_assert_false(bt_value_equal(wide, tall));
    g_assert_false(bt_value_equal(wide, ragged));
    g_assert_true(bt_value_equal(ragged, twin));
}

static void test_computed_values_are_checked(void)
{
    g_autoptr(BtScene) scene = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'a', 'type': 'sphere', 'center': [0, 0], 'radius': 1}]}");
    const BtObject *sphere = scene->document->objects[0];
    g_autoptr(GError) not_finite = NULL, wrong_kind = NULL;
    g_assert_null(bt_object_with(sphere, "center", bt_value_new_vector(bt_vec3(0, NAN, 0)), &not_finite));
    bt_assert_message(not_finite, "object “a”: “center” must be a finite number");
    g_assert_null(bt_object_with(sphere, "radius", bt_value_new_word("large"), &wrong_kind));
    bt_assert_message(wrong_kind, "“radius” holds the wrong kind of value");
}

static void test_curve_fields_leave_out_defaults(void)
{
    const BtVec3 points[3] = {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}};
    g_autoptr(BtRecord) fields = bt_record_new(&bt_curve_type.schema);

    g_autoptr(BtCurve) loop = bt_curve_new(&(BtBasis){1, 3, true, (const double[]){0, 1, 2, 3, 4, 5}}, points,
                                           (const double[]){1, 1, 2});
    bt_fields_set_curve(fields, loop);
    g_assert_true(bt_curve_type.check(fields, NULL));
    g_assert_cmpfloat(bt_record_number_at(fields, "knots", 5), ==, 5);
    g_assert_cmpfloat(bt_record_number_at(fields, "weights", 2), ==, 2);

    g_autoptr(BtCurve) bezier = bt_curve_new(&(BtBasis){2, 3}, points, NULL);
    bt_fields_set_curve(fields, bezier);
    g_assert_cmpint(bt_record_integer(fields, "degree"), ==, 2);
    g_assert_null(bt_record_value(fields, "knots"));
    g_assert_null(bt_record_value(fields, "weights"));
    g_assert_null(bt_record_value(fields, "periodic"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schemas/everything-is-described", test_everything_is_described);
    g_test_add_func("/schemas/defaults", test_defaults);
    g_test_add_func("/schemas/studio-lights-every-side", test_studio_lights_every_side);
    g_test_add_func("/schemas/record-copy", test_record_copy);
    g_test_add_func("/schemas/values-differ-by-shape", test_values_differ_by_shape);
    g_test_add_func("/schemas/computed-values-are-checked", test_computed_values_are_checked);
    g_test_add_func("/schemas/curve-fields-leave-out-defaults", test_curve_fields_leave_out_defaults);
    return g_test_run();
}
