/* Live constructions, tried with a type that only this test knows. */
#include "geom/error.h"
#include "model/edit.h"
#include "support/support.h"

#include <pthread.h>

#define MOVE_X_10 "1,0,0,10,0,1,0,0,0,0,1,0"

static const BtParam bridge_params[] = {
    {"ends", .element = BT_ELEMENT_OBJECT, .layout = BT_LAYOUT_LIST, .length = 2},
    {"height", .element = BT_ELEMENT_NUMBER},
};

/* A line between the first points of two curves, or with a height a wall that stands on it along z. */
static bool bridge_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    double height = bt_record_number(fields, "height");
    BtVec3 points[4];
    for (int k = 0; k < 2; k++) {
        const BtResult *end = inputs->results[k];
        if (end->n_shapes == 0 || end->shapes[0].kind != BT_SHAPE_CURVE)
            return bt_fail(error, "“%s” is not a curve", end->object->id);
        points[k] = end->shapes[0].curve->points[0];
        points[k + 2] = bt_vec3_add(points[k], bt_vec3(0, 0, height));
    }

    const BtBasis linear[2] = {{1, 2}, {1, 2}};
    BtShape shape = height == 0
                        ? (BtShape){BT_SHAPE_CURVE, .curve = bt_curve_new(linear, points, NULL)}
                        : (BtShape){BT_SHAPE_SURFACE, .surface = bt_surface_new(linear, points, NULL)};
    g_array_append_val(shapes, shape);
    return true;
}

static const BtObjectType bridge_type = {"bridge", .schema = BT_SCHEMA(&bt_object_schema, bridge_params),
                                         .evaluate = bridge_evaluate};

static void add_bridge(BtEdit *edit, const char *id, const char *from, const char *to, double height)
{
    g_autoptr(BtRecord) fields = bt_record_new(&bridge_type.schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_record_take(fields, "ends", bt_value_new_words((const char *const[]){from, to}, 2));
    bt_record_take(fields, "height", bt_value_new_number(height));
    g_autoptr(BtObject) bridge = bt_object_new(&bridge_type, fields, NULL);
    bt_edit_add(edit, bridge);
}

static BtEdit *start_edit(void)
{
    g_autoptr(BtLoaded) loaded =
        bt_test_load("{'batten': 1, 'objects': ["
                     "{'id': 'a', 'type': 'curve', 'degree': 1, 'points': [[1, 0], [1, 9]]},"
                     "{'id': 'b', 'type': 'curve', 'degree': 1, 'points': [[2, 0], [2, 9]]},"
                     "{'id': 'c', 'type': 'curve', 'degree': 1, 'points': [[3, 0], [3, 9]]},"
                     "{'id': 'group', 'type': 'group'}]}");
    return bt_edit_new(loaded->document);
}

static BtScene *finish(BtEdit *edit)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtDocument) document = bt_edit_finish(edit, &error);
    g_assert_no_error(error);
    return bt_scene_new(document, NULL);
}

/* The wall stands from x = 1 to x = 2, and reaches a through the line, which comes after it. */
static BtScene *wall_scene(void)
{
    g_autoptr(BtEdit) edit = start_edit();
    add_bridge(edit, "wall", "line", "b", 5);
    add_bridge(edit, "line", "a", "b", 0);
    add_bridge(edit, "loose", "b", "c", 0);
    return finish(edit);
}

static void set(BtScene **scene, const char *id, const char *name, const char *text)
{
    g_autoptr(BtScene) before = *scene;
    *scene = bt_test_scene_with(before, id, name, text);
}

static const BtResult *result_of(const BtScene *scene, const char *id)
{
    return bt_scene_find(scene, id)->result;
}

static void assert_wall(const BtScene *scene, BtVec3 first_foot, BtVec3 second_top)
{
    const BtResult *wall = result_of(scene, "wall");
    g_assert_null(wall->failure);
    bt_assert_near(wall->shapes[0].surface->points[0], first_foot, 1e-12);
    bt_assert_near(wall->shapes[0].surface->points[3], second_top, 1e-12);
}

static void test_follows_its_inputs(void)
{
    g_autoptr(BtScene) scene = wall_scene();
    assert_wall(scene, bt_vec3(1, 0, 0), bt_vec3(2, 0, 5));

    g_autoptr(BtScene) moved = bt_test_scene_with(scene, "a", "transform", MOVE_X_10);
    assert_wall(moved, bt_vec3(11, 0, 0), bt_vec3(2, 0, 5));
    g_assert_true(result_of(moved, "loose") == result_of(scene, "loose"));

    g_autoptr(BtScene) elsewhere = bt_test_scene_with(scene, "c", "transform", MOVE_X_10);
    g_assert_true(result_of(elsewhere, "wall") == result_of(scene, "wall"));

    set(&scene, "line", "ends", "c,b");
    assert_wall(scene, bt_vec3(3, 0, 0), bt_vec3(2, 0, 5));
}

static void test_feeds_surface(void)
{
    g_autoptr(BtScene) scene = wall_scene();
    g_assert_true(bt_scene_find(scene, "line")->feeds_surface);
    g_assert_true(bt_scene_find(scene, "a")->feeds_surface);
    g_assert_false(bt_scene_find(scene, "c")->feeds_surface);
    g_assert_false(bt_scene_find(scene, "wall")->feeds_surface);
}

static void test_failure_keeps_the_recipe(void)
{
    g_autoptr(BtScene) scene = wall_scene();
    set(&scene, "line", "ends", "group,b");
    g_assert_cmpstr(result_of(scene, "line")->failure, ==, "“group” is not a curve");
    g_assert_cmpstr(result_of(scene, "wall")->failure, ==, "its input “line” could not be built");
    g_assert_cmpint(result_of(scene, "wall")->n_shapes, ==, 0);
    g_assert_null(result_of(scene, "loose")->failure);

    set(&scene, "line", "ends", "a,b");
    assert_wall(scene, bt_vec3(1, 0, 0), bt_vec3(2, 0, 5));
}

static void test_moves_alone(void)
{
    g_autoptr(BtScene) scene = wall_scene();
    set(&scene, "wall", "transform", MOVE_X_10);
    assert_wall(scene, bt_vec3(11, 0, 0), bt_vec3(12, 0, 5));
    set(&scene, "wall", "parent", "group");
    set(&scene, "group", "transform", MOVE_X_10);
    assert_wall(scene, bt_vec3(21, 0, 0), bt_vec3(22, 0, 5));
}

static void test_moves_once_with_its_group(void)
{
    g_autoptr(BtScene) scene = wall_scene();
    set(&scene, "group", "transform", MOVE_X_10);
    set(&scene, "wall", "parent", "group");
    set(&scene, "b", "parent", "group");
    assert_wall(scene, bt_vec3(1, 0, 0), bt_vec3(12, 0, 5));

    set(&scene, "line", "parent", "group");
    set(&scene, "a", "parent", "group");
    assert_wall(scene, bt_vec3(11, 0, 0), bt_vec3(12, 0, 5));

    /* Its height turns and stretches with the group, from 5 along z to 10 against y. */
    set(&scene, "group", "transform", "1,0,0,10,0,0,-2,0,0,1,0,0");
    assert_wall(scene, bt_vec3(11, 0, 0), bt_vec3(12, -10, 0));

    set(&scene, "group", "transform", "1,0,0,0,0,1,0,0,0,0,0,0");
    g_assert_cmpstr(result_of(scene, "line")->failure, ==,
                    "its group’s transform or its frame flattens its inputs");
}

static void test_broken_references(void)
{
    g_autoptr(BtEdit) edit = start_edit();
    g_autoptr(GError) missing = NULL, circle = NULL;
    add_bridge(edit, "x", "a", "y", 0);
    g_assert_null(bt_edit_finish(edit, &missing));
    bt_assert_message(missing, "object “x”: its input “y” does not exist");

    add_bridge(edit, "y", "a", "z", 0);
    add_bridge(edit, "z", "y", "b", 0);
    g_assert_null(bt_edit_finish(edit, &circle));
    bt_assert_message(circle, "in a circle: “y” → “z” → “y”");
}

enum {
    CHAIN_LENGTH = 10000
};

/* Each link names the next one, so the first needs the whole chain. */
static gpointer build_long_chains(gpointer unused G_GNUC_UNUSED)
{
    g_autoptr(BtEdit) edit = start_edit();
    for (int i = 0; i < CHAIN_LENGTH; i++) {
        bool last = i == CHAIN_LENGTH - 1;
        g_autofree char *line = g_strdup_printf("line%d", i), *next_line = g_strdup_printf("line%d", i + 1);
        add_bridge(edit, line, last ? "a" : next_line, "b", 0);

        g_autofree char *id = g_strdup_printf("group%d", i), *next_id = g_strdup_printf("group%d", i + 1);
        g_autoptr(BtRecord) fields = bt_record_new(&bt_group_type.schema);
        BtAffine step = bt_affine_translation(bt_vec3(1, 0, 0));
        bt_record_take(fields, "id", bt_value_new_word(id));
        bt_record_take(fields, "parent", last ? NULL : bt_value_new_word(next_id));
        bt_record_take(fields, "transform", bt_value_new_affine(&step));
        g_autoptr(BtObject) group = bt_object_new(&bt_group_type, fields, NULL);
        bt_edit_add(edit, group);
    }

    g_autoptr(BtScene) scene = finish(edit);
    set(&scene, "a", "parent", "group0");
    bt_assert_near(result_of(scene, "line0")->shapes[0].curve->points[0], bt_vec3(1 + CHAIN_LENGTH, 0, 0), 0);
    return NULL;
}

/* On a stack that has only a few bytes for each link. */
static void test_long_chains(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    g_assert_cmpint(pthread_attr_setstacksize(&attributes, 1 << 17), ==, 0);
    g_assert_cmpint(pthread_create(&thread, &attributes, build_long_chains, NULL), ==, 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/construction/follows-its-inputs", test_follows_its_inputs);
    g_test_add_func("/construction/feeds-surface", test_feeds_surface);
    g_test_add_func("/construction/failure-keeps-the-recipe", test_failure_keeps_the_recipe);
    g_test_add_func("/construction/moves-alone", test_moves_alone);
    g_test_add_func("/construction/moves-once-with-its-group", test_moves_once_with_its_group);
    g_test_add_func("/construction/broken-references", test_broken_references);
    g_test_add_func("/construction/long-chains", test_long_chains);
    return g_test_run();
}
