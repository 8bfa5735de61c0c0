#include "formats/paths.h"
#include "model/edit.h"
#include "support/support.h"

#include <string.h>

static const char *fixture_path(void)
{
    return g_test_get_filename(G_TEST_DIST, "formats", "fixtures", "format-1.batten", NULL);
}

static BtLoaded *load_fixture(void)
{
    g_autoptr(GError) error = NULL;
    BtLoaded *loaded = bt_formats_load(fixture_path(), &error);
    g_assert_no_error(error);
    return loaded;
}

static char *write_text(const BtDocument *document, const BtViews *views)
{
    g_autoptr(GBytes) bytes = bt_format_for_path("x.batten")->write(document, views, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static const BtShape *shape_of(const BtScene *scene, const char *id)
{
    return &bt_scene_find(scene, id)->result->shapes[0];
}

static void test_fixture_shapes(void)
{
    g_autoptr(BtLoaded) loaded = load_fixture();
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    g_assert_true(loaded->native);
    g_assert_cmpuint(loaded->warnings->len, ==, 0);
    g_assert_cmpint(loaded->document->units, ==, BT_UNITS_IN);

    bt_assert_near(bt_curve_point(shape_of(scene, "arc")->curve, 3), bt_vec3(10.6, 0.8, 0), 1e-14);
    g_assert_true(bt_scene_find(scene, "arc")->locked);
    bt_assert_near(bt_curve_point(shape_of(scene, "Schleife „ß“ \"1\"")->curve, 7), bt_vec3(5, 1, 0), 1e-14);
    bt_assert_near(bt_surface_point(shape_of(scene, "tube")->surface, 2, 0.05), bt_vec3(2, 0, 1.125), 1e-14);
    g_assert_cmpfloat(shape_of(scene, "ball")->radius, ==, 0.25);
    bt_assert_near(shape_of(scene, "floor")->normal, bt_vec3(0, 0, 1), 0);
    bt_assert_near(bt_curve_point(shape_of(scene, "ring")->curve, 0.25), bt_vec3(0, 0, 5), 1e-14);
    bt_assert_near(bt_curve_point(shape_of(scene, "bow")->curve, 0.5), bt_vec3(1, 2, 0), 1e-14);
    bt_assert_near(bt_curve_point(shape_of(scene, "oval")->curve, 0.25), bt_vec3(0, -2, 0), 1e-14);
}

static void test_fixture_look(void)
{
    g_autoptr(BtLoaded) loaded = load_fixture();
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);

    const BtMaterial *glass = bt_scene_find(scene, "tube")->material;
    bt_assert_near(glass->ambient, bt_vec3(0.1, 0.1, 0.1), 0);
    bt_assert_near(glass->diffuse, bt_vec3(0.6, 0.2, 0.1), 0);
    bt_assert_near(bt_vec3(glass->reflectivity, glass->transparency, glass->ior), bt_vec3(0.1, 0.85, 1.33),
                   0);

    g_assert_cmpint(scene->n_lights, ==, 3);
    bt_assert_near(scene->lights[1].energy, bt_vec3(800, 400, 200), 0);
    g_assert_true(scene->lights[1].falloff);
    bt_assert_near(scene->lights[2].direction, bt_vec3(0, 0.6, -0.8), 1e-15);

    g_assert_cmpint(scene->render.height, ==, 480);
    g_assert_cmpint(scene->render.bounces, ==, 0);
    g_assert_cmpint(scene->render.highlight, ==, BT_HIGHLIGHT_BLINN);
    g_assert_cmpfloat(loaded->views.camera.fov, ==, 35);
    g_assert_cmpint(loaded->views.plane, ==, BT_PLANE_RIGHT);
    g_assert_cmpfloat(loaded->views.window.top, ==, 10);
    g_assert_cmpint(loaded->document->n_views, ==, 2);
}

/* Every model that is kept of the format. */
static GPtrArray *list_fixtures(void)
{
    g_autofree char *folder = g_path_get_dirname(fixture_path());
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));)
        if (g_pattern_match_simple("format-1*.batten", name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    return paths;
}

static void test_fixture_saves_unchanged(void)
{
    g_autoptr(GPtrArray) paths = list_fixtures();
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *original = NULL;
        g_assert_true(g_file_get_contents(paths->pdata[i], &original, NULL, NULL));
        g_autoptr(BtLoaded) loaded = bt_formats_load(paths->pdata[i], NULL);
        g_assert_nonnull(loaded);
        g_autoptr(BtDocument) in_place = bt_paths_rebase(loaded->document, paths->pdata[i], NULL);
        g_autofree char *saved = write_text(in_place, &loaded->views);
        g_assert_cmpstr(saved, ==, original);
        g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
        for (int k = 0; k < scene->n_items; k++)
            g_assert_cmpstr(scene->items[k].result->failure, ==, NULL);
    }
}

/* `record` may be NULL. */
static void note_keys(GHashTable *used, const BtRecord *record)
{
    const BtSchema *schema = record ? bt_record_schema(record) : NULL;
    for (int p = 0; p < bt_schema_count(schema); p++)
        if (bt_record_value(record, bt_schema_param(schema, p)->name))
            g_hash_table_add(used, (BtParam *)bt_schema_param(schema, p));
    g_hash_table_add(used, (BtSchema *)schema);
}

static void note_keys_of_model(GHashTable *used, const BtDocument *document, const BtViews *views)
{
    for (int i = 0; i < document->n_objects; i++)
        note_keys(used, document->objects[i]->fields);
    for (int i = 0; i < document->n_materials; i++)
        note_keys(used, document->materials[i]);
    for (int i = 0; i < document->n_lights && !document->studio; i++)
        note_keys(used, document->lights[i]);
    for (int i = 0; i < document->n_views; i++)
        note_keys(used, document->views[i]);
    note_keys(used, document->render);
    BtRecord *records[] = {bt_views_camera_record(views), bt_views_canvas_record(views),
                           bt_views_viewport_record(views), bt_explain_record(&views->explain),
                           bt_settings_record(&views->analysis, &bt_analysis_schema)};
    for (size_t i = 0; i < G_N_ELEMENTS(records); i++) {
        note_keys(used, records[i]);
        g_clear_pointer(&records[i], bt_record_unref);
    }
}

static void expect_keys(GHashTable *used, const char *name, const BtSchema *schema)
{
    for (int p = 0; p < bt_schema_count(schema); p++)
        if (!g_hash_table_contains(used, schema) ||
            !g_hash_table_contains(used, bt_schema_param(schema, p))) {
            g_test_message("no fixture has a %s with “%s”", name, bt_schema_param(schema, p)->name);
            g_test_fail();
        }
}

static void test_fixture_has_every_type_and_key(void)
{
    g_autoptr(GPtrArray) paths = list_fixtures();
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint f = 0; f < paths->len; f++) {
        g_autoptr(BtLoaded) loaded = bt_formats_load(paths->pdata[f], NULL);
        note_keys_of_model(used, loaded->document, &loaded->views);
    }
    for (const BtObjectType *const *type = bt_object_types(); *type; type++)
        expect_keys(used, (*type)->name, &(*type)->schema);
    for (int kind = 0; kind < BT_N_LIGHT_TYPES; kind++)
        expect_keys(used, "light", &bt_light_schemas[kind]);
    expect_keys(used, "material", &bt_material_schema);
    expect_keys(used, "named view", &bt_named_view_schema);
    expect_keys(used, "render", &bt_render_schema);
    expect_keys(used, "camera", &bt_camera_schema);
    expect_keys(used, "canvas", &bt_canvas_schema);
    expect_keys(used, "viewport", &bt_viewport_schema);
    expect_keys(used, "explain", &bt_explain_schema);
    expect_keys(used, "analysis", &bt_analysis_schema);
}

static void test_least_file(void)
{
    g_autoptr(BtLoaded) loaded = bt_test_load("\xEF\xBB\xBF{\r\n'batten': 1.0\r\n}\r\n");
    g_autoptr(BtDocument) empty = bt_document_new();
    g_assert_true(bt_document_equal(loaded->document, empty));
    g_assert_false(loaded->views.has_camera || loaded->views.has_plane || loaded->views.has_window);

    g_autofree char *saved = write_text(empty, NULL);
    g_assert_cmpstr(saved, ==, "{\n  \"batten\": 1,\n  \"units\": \"mm\",\n  \"objects\": []\n}\n");
}

static void test_no_lights_is_not_the_studio(void)
{
    g_autoptr(BtLoaded) dark = bt_test_load("{'batten': 1, 'lights': []}");
    g_autofree char *saved = write_text(dark->document, NULL);
    g_autoptr(BtLoaded) again = bt_test_load(saved);
    g_assert_false(again->document->studio);
    g_assert_cmpint(again->document->n_lights, ==, 0);
}

static void test_camera_defaults(void)
{
    g_autoptr(BtLoaded) level = bt_test_load("{'batten': 1, 'camera': {'eye': [0, -5]}}");
    bt_assert_near(level->views.camera.target, bt_vec3(0, 0, 0), 0);
    bt_assert_near(level->views.camera.up, bt_vec3(0, 0, 1), 0);
    g_assert_cmpfloat(level->views.camera.fov, ==, 30);
    g_assert_cmpfloat(level->views.camera.height, ==, 0);

    g_autoptr(BtLoaded) above = bt_test_load("{'batten': 1, 'camera': {'eye': [0, 0, 5], 'height': 8}}");
    g_autofree char *saved = write_text(above->document, &above->views);
    g_assert_nonnull(
        strstr(saved, "{\"eye\": [0, 0, 5], \"target\": [0, 0, 0], \"up\": [0, 1, 0], \"height\": 8}"));
}

static void test_lost_views_are_left_out(void)
{
    g_autoptr(BtDocument) empty = bt_document_new();
    BtViews views = {
        .has_camera = true, .camera = {{1e300, 0, 0}, .up = {0, 0, 1}, .fov = 30}, .has_window = true};
    g_autofree char *saved = write_text(empty, &views);
    g_autoptr(BtLoaded) loaded = bt_test_load(saved);
    g_assert_false(loaded->views.has_camera || loaded->views.has_window);
}

static double random_number(GRand *random)
{
    return ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -60, 45));
}

static BtObject *random_surface(GRand *random, const char *id)
{
    enum {
        MAX_COUNT = 6
    };
    double knots[2][2 * MAX_COUNT];
    BtBasis basis[2];
    for (int d = 0; d < 2; d++) {
        int count = g_rand_int_range(random, 2, MAX_COUNT + 1);
        bool periodic = g_rand_boolean(random);
        basis[d] = (BtBasis){g_rand_int_range(random, 1, count), count, periodic, periodic ? NULL : knots[d]};
        for (int k = 0; k < 2 * MAX_COUNT; k++)
            knots[d][k] = k + g_rand_double(random) / 2;
    }
    BtVec3 points[MAX_COUNT * MAX_COUNT];
    double weights[MAX_COUNT * MAX_COUNT];
    for (int i = 0; i < MAX_COUNT * MAX_COUNT; i++) {
        points[i] = bt_vec3(random_number(random), random_number(random), random_number(random));
        weights[i] = g_rand_double_range(random, 0.1, 10);
    }

    g_autoptr(BtSurface) surface = bt_surface_new(basis, points, g_rand_boolean(random) ? weights : NULL);
    g_autoptr(BtRecord) fields = bt_record_new(&bt_surface_type.schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_fields_set_surface(fields, surface);
    return bt_object_new(&bt_surface_type, fields, NULL);
}

static void test_random_round_trips(void)
{
    static const char *const ids[] = {"12",          "true",           "a, b",       "tab\there",
                                      "line\nbreak", "back\\slash \"", "花瓶 🏺"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(BtDocument) empty = bt_document_new();
    for (int round = 0; round < 20; round++) {
        g_autoptr(BtEdit) edit = bt_edit_new(empty);
        for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
            g_autoptr(BtObject) surface = random_surface(random, ids[i]);
            bt_edit_add(edit, surface);
        }
        g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);

        g_autofree char *first = write_text(document, NULL);
        g_autoptr(BtLoaded) loaded = bt_test_load(first);
        g_assert_true(bt_document_equal(loaded->document, document));
        g_autofree char *second = write_text(loaded->document, NULL);
        g_assert_cmpstr(second, ==, first);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/batten/fixture/shapes", test_fixture_shapes);
    g_test_add_func("/batten/fixture/look", test_fixture_look);
    g_test_add_func("/batten/fixture/saves-unchanged", test_fixture_saves_unchanged);
    g_test_add_func("/batten/fixture/has-every-type-and-key", test_fixture_has_every_type_and_key);
    g_test_add_func("/batten/least-file", test_least_file);
    g_test_add_func("/batten/no-lights-is-not-the-studio", test_no_lights_is_not_the_studio);
    g_test_add_func("/batten/camera-defaults", test_camera_defaults);
    g_test_add_func("/batten/lost-views-are-left-out", test_lost_views_are_left_out);
    g_test_add_func("/batten/random-round-trips", test_random_round_trips);
    return g_test_run();
}
