#include "support/support.h"

#include <string.h>

#define MODEL(sections) "{'batten': 1, " sections "}"
#define OBJECTS(objects) MODEL("'objects': [" objects "]")
#define CURVE(fields) \
    OBJECTS("{'id': 'a', 'type': 'curve', 'degree': 1, 'points': [[0, 0], [1, 1]], " fields "}")
#define POINTS(points) OBJECTS("{'id': 'a', 'type': 'curve', 'degree': 1, 'points': " points "}")
#define SURFACE(fields) OBJECTS("{'id': 'a', 'type': 'surface', 'degree': [1, 1], " fields "}")
#define NET "'points': [[[0, 0], [0, 1]], [[1, 0], [1, 1]]]"

static const struct {
    const char *json, *message;
} cases[] = {
    {"", "the file is empty"},
    {"{'batten': 1,\n  'objects': [}", "line 2, column 15: not valid JSON"},
    {MODEL("'units': 'mm', 'units': 'm'"), "the key “units” is repeated"},
    {CURVE("'weights': [1, 1e999]"), "the number is too large"},
    {"[1]", "the key “batten” is missing"},
    {"{'batten': 2, 'novelty': 0}", "format version 2"},
    {"{'batten': '1'}", "“batten” must be the format version"},
    {MODEL("'light': []"), "unknown key “light”; the keys here are batten, units, objects"},
    {MODEL("'units': 'km'"), "“units” must be one of mm, cm, m, in, ft, but is “km”"},
    {MODEL("'objects': {}"), "“objects” must be a list"},

    {OBJECTS("{'id': 'a', 'type': 'group'}, 7"), "object 2: expected keys and values"},
    {OBJECTS("{'type': 'group'}"), "object 1: “id” is missing"},
    {OBJECTS("{'id': '', 'type': 'group'}"), "object 1: “id” must not be empty"},
    {OBJECTS("{'id': 7, 'type': 'group'}"), "object 1: “id” must be text"},
    {OBJECTS("{'id': 'a'}"), "object “a”: “type” must be given"},
    {OBJECTS("{'id': 'a', 'type': 'blob'}"), "object “a”: unknown type “blob”; the types are curve"},
    {OBJECTS("{'id': 'a', 'type': 'group'}, {'id': 'a', 'type': 'group'}"), "two objects are named “a”"},
    {OBJECTS("{'id': 'a', 'type': 'sphere', 'center': [0, 0]}"), "object “a”: “radius” is missing"},
    {OBJECTS("{'id': 'a', 'type': 'plane', 'origin': [0, 0], 'normal': [0, 0]}"), "“normal” is a direction"},
    {OBJECTS("{'id': 'a', 'type': 'curve', 'degree': 1.5}"), "“degree” must be a whole number, but is 1.5"},
    {OBJECTS("{'id': 'a', 'type': 'curve', 'degree': 33}"), "“degree” must be from 1 to 32, but is 33"},

    {CURVE("'colour': 1"), "object “a”: unknown key “colour”"},
    {CURVE("'knots': [0, 0.5, 0.2, 1]"), "test.batten: object “a”: knot 2 (0.2) is less than knot 1 (0.5)"},
    {CURVE("'knots': [0, 1]"), "object “a”: 2 points of degree 1 need 4 knots"},
    {CURVE("'knots': []"), "object “a”: 2 points of degree 1 need 4 knots"},
    {CURVE("'weights': [1, 0]"), "object “a”: “weights[1]” must be greater than 0, but is 0"},
    {CURVE("'weights': [1]"), "one number for each point, so 2, but has 1"},
    {CURVE("'weights': 1"), "“weights” must be a list"},
    {CURVE("'hidden': 1"), "“hidden” must be true or false"},
    {CURVE("'transform': [1, 0, 0]"), "“transform” needs 12 values, but has 3"},
    {CURVE("'material': 'gold'"), "object “a”: there is no material “gold”"},
    {CURVE("'parent': 'b'"), "object “a”: its parent “b” does not exist"},
    {CURVE("'parent': 'a'"), "object “a”: its parent “a” is not a group"},
    {POINTS("[]"), "object “a”: degree 1 needs at least 2 points"},
    {POINTS("[0, 0, 1, 1]"), "“points” must be JSON arrays nested as in [[0,0,0],[1,2,3]]"},
    {POINTS("[[0, 0], [1, 1, 1, 1]]"), "“points[1]” must be two or three numbers"},
    {POINTS("[[0, 0], [1, null]]"), "“points[1]” must be two or three numbers"},
    {POINTS("[[0, 0], [1, 1e16]]"), "“points[1]” must be from -1"},

    {SURFACE("'points': []"), "“points” is empty"},
    {SURFACE("'points': [[0, 0], [1, 1]]"), "“points” must be JSON arrays nested as in [[["},
    {SURFACE("'points': [[[0, 0], [0, 1]], [[1, 0]]]"), "row 0 has 2, but row 1 has 1"},
    {SURFACE(NET ", 'weights': [[1, 1], [1, -2]]"), "“weights[1][1]” must be greater than 0"},
    {SURFACE(NET ", 'weights': [[1, 1, 1, 1]]"), "so 2 × 2, but has 1 × 4"},
    {SURFACE(NET ", 'knots': [0, 0, 1, 1]"), "“knots” needs 2 lists, but has 1"},
    {SURFACE(NET ", 'knots': [[0, 0, 1, 1], 1]"), "“knots” must be JSON arrays"},
    {SURFACE(NET ", 'knots': [[0, 0, 1, 1], []]"), "need 4 knots"},
    {SURFACE(NET ", 'periodic': [true]"), "“periodic” needs 2 values, but has 1"},

    {MODEL("'materials': []"), "materials: expected keys and values"},
    {MODEL("'materials': {'m': {'id': 'n'}}"), "material “m”: unknown key “id”; the keys here are ambient"},
    {MODEL("'materials': {'m': {'diffuse': [1, 0]}}"), "material “m”: “diffuse” must be three numbers"},
    {MODEL("'materials': {'m': {'transparency': 2}}"), "“transparency” must be from 0 to 1, but is 2"},
    {MODEL("'lights': [{'type': 'spot'}]"), "light 1: unknown type “spot”"},
    {MODEL("'lights': [{'type': 'point'}]"), "light 1: “position” is missing"},
    {MODEL("'lights': [{'type': 'ambient', 'falloff': true}]"), "light 1: unknown key “falloff”"},
    {MODEL("'lights': [{'type': 'ambient', 'id': 'l'}, {'type': 'ambient', 'id': 'l'}]"),
     "two lights are named"},
    {MODEL("'camera': {'eye': [0, 0]}"), "camera: “eye” and “target” are the same point"},
    {MODEL("'camera': {'eye': [0, 0, 1], 'up': [0, 0, 1]}"), "camera: “up” lies along"},
    {MODEL("'camera': {'eye': [1, 0], 'fov': 20, 'height': 1}"), "not both"},
    {MODEL("'canvas': {'window': [1, 0, 0, 1]}"), "canvas: “window” is left, bottom, right, top"},
    {MODEL("'render': {'size': [640]}"), "render: “size” needs 2 values, but has 1"},
    {MODEL("'render': {'samples': 0}"), "render: “samples” must be from 1 to 65536, but is 0"},
};

static void test_messages(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BtLoaded) loaded = bt_test_try_load(cases[i].json, &error);
        bt_assert_message(error, cases[i].message);
        g_assert_true(g_str_has_prefix(error->message, "test.batten: "));
        g_assert_null(loaded);
    }
}

/* A slip of the keyboard gives a model that evaluates or a message, and nothing else. */
static void test_random_slips(void)
{
    static const char keys[] = "0123456789-.,[]{}\"e \xFF";
    g_autofree char *original = NULL;
    size_t length;
    const char *path = g_test_get_filename(G_TEST_DIST, "formats", "fixtures", "format-1.batten", NULL);
    g_assert_true(g_file_get_contents(path, &original, &length, NULL));

    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int n_loaded = 0;
    for (int round = 0; round < 1000; round++) {
        g_autofree char *text = g_strdup(original);
        text[g_rand_int_range(random, 0, (int)length)] = keys[g_rand_int_range(random, 0, (int)strlen(keys))];
        g_autoptr(GError) error = NULL;
        g_autoptr(BtLoaded) loaded = bt_test_try_load(text, &error);
        if (loaded) {
            g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
            g_assert_true(isfinite(bt_box_size(scene->hull)));
            n_loaded++;
        } else {
            g_assert_true(g_utf8_validate(error->message, -1, NULL));
        }
    }
    g_assert_cmpint(n_loaded, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bad-input/messages", test_messages);
    g_test_add_func("/bad-input/random-slips", test_random_slips);
    return g_test_run();
}
