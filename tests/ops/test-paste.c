#include "ops/driver.h"

#define RAIL \
    "curve id=rail degree=2 points=[[0,0,7],[1,1,7],[2,1,7],[3,0,7]] weights=1,2,2,1 knots=0,0,0,1,4,4,4"

/* Single quotes in `json` stand for double quotes. */
static void paste(BtScene **scene, const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autofree char *line = g_strdup_printf("paste text='%s'", text);
    bt_test_apply(scene, g_strdelimit(line, "\n", '\r'));
}

static void test_clashing_names(void)
{
    g_autoptr(BtScene) scene = bt_test_build("group id=g\nsphere id=a center=0,0,0 radius=1");
    paste(&scene, "{'batten': 1, 'objects': [{'id': 'g', 'type': 'group'},"
                  "{'id': 'a', 'type': 'sphere', 'center': [1,0,0], 'radius': 1, 'parent': 'g'},"
                  "{'id': 'a-copy', 'type': 'sphere', 'center': [2,0,0], 'radius': 1, 'shell': 'lid'}]}");
    bt_test_expect_field(scene, "a", "center", "0,0,0");
    bt_test_expect_field(scene, "a-copy", "center", "2,0,0");
    bt_test_expect_field(scene, "a-copy2", "parent", "g-copy");
    bt_test_expect_field(scene, "a-copy2", "shell", "copy");
    bt_test_expect_field(scene, "a-copy", "shell", "copy2");
}

static void test_materials(void)
{
    static const char model[] =
        "{'batten': 1, 'objects': [{'id': 'a', 'type': 'group', 'material': 'clay'},"
        "{'id': 'b', 'type': 'group', 'material': 'tin'}, {'id': 'c', 'type': 'group', 'material': 'oak'}],"
        "'materials': {'clay': {'diffuse': 0.2}, 'tin': {'diffuse': 0.3}, 'oak': {}, 'unused': {}}}";
    g_autoptr(BtScene) scene = bt_test_build("material id=clay diffuse=0.9\nmaterial id=tin diffuse=0.3");
    paste(&scene, model);
    paste(&scene, model);
    g_assert_cmpint(scene->document->n_materials, ==, 4);
    bt_test_expect_field(scene, "a", "material", "clay2");
    bt_test_expect_field(scene, "a-copy", "material", "clay2");
    bt_test_expect_field(scene, "b", "material", "tin");
    bt_test_expect_field(scene, "c", "material", "oak");
    g_assert_cmpfloat(bt_scene_find(scene, "a")->material->diffuse.x, ==, 0.2);
    g_assert_cmpfloat(bt_record_vector(bt_document_material(scene->document, "clay"), "diffuse").x, ==, 0.9);
}

static void test_units(void)
{
    g_autoptr(BtScene) scene = bt_test_build("set-units units=cm");
    paste(&scene, "{'batten': 1, 'units': 'm', 'objects': [{'id': 'g', 'type': 'group', 'transform': "
                  "[0,-1,0,1, 1,0,0,0, 0,0,1,0]},"
                  "{'id': 'a', 'type': 'sphere', 'center': [2,0,0], 'radius': 0.5, 'parent': 'g'},"
                  "{'id': 'c', 'type': 'circle', 'center': [0,0,1], 'radius': 2}]}");
    bt_assert_near(bt_test_handle(scene, "a", 0), bt_vec3(100, 200, 0), 0);
    bt_test_expect_field(scene, "a", "radius", "50");
    bt_test_expect_field(scene, "c", "radius", "200");
    bt_test_expect_field(scene, "g", "transform", "0,-1,0,100,1,0,0,0,0,0,1,0");
}

static void test_table_makes_a_curve(void)
{
    g_autoptr(BtScene) scene = bt_test_build("set-units units=mm");
    paste(&scene, "0 0\n10 5\n30 0");
    g_assert_true(bt_test_object(scene, "curve")->type == &bt_interpolate_type);
    bt_test_expect_field(scene, "curve", "points", "[[0,0],[10,5],[30,0]]");
    paste(&scene, "10,0,0,1\n10,10,0,0.5\n0,10,0,1");
    bt_test_expect_field(scene, "curve2", "degree", "2");
    bt_assert_near(bt_curve_point(bt_test_shape(scene, "curve2")->curve, 0.5), bt_vec3(20.0 / 3, 20.0 / 3, 0),
                   1e-12);

    bt_test_refuse(scene, "paste text='1 2'", "at least two rows");
    bt_test_refuse(scene, "paste", "either “text” or “file”");
    bt_test_refuse(scene, "paste file=/", "there is no file");
    bt_test_refuse(scene, "paste text='{\"a\": 1}'", "this is no model");
    bt_test_refuse(scene, "paste text='{\"batten\": 1}'", "no objects");
}

static void test_rows_into_a_curve(void)
{
    g_autoptr(BtScene) scene = bt_test_build(RAIL " transform=1,0,0,100,0,1,0,0,0,0,1,0");
    bt_test_apply(&scene, "paste-points objects=rail first=1 text='105 6'\npaste-points objects=rail first=2 "
                          "column=weight text=3");
    bt_test_expect_field(scene, "rail", "points", "[[0,0,7],[5,6,7],[2,1,7],[3,0,7]]");
    bt_test_expect_field(scene, "rail", "weights", "1,2,3,1");
    bt_test_expect_field(scene, "rail", "knots", "0,0,0,1,4,4,4");

    bt_test_apply(&scene, "paste-points objects=rail first=3 text='108 1\r109 2'");
    bt_test_expect_field(scene, "rail", "points", "[[0,0,7],[5,6,7],[2,1,7],[8,1,7],[9,2,7]]");
    bt_test_expect_field(scene, "rail", "weights", "1,2,3,1,1");
    bt_test_expect_field(scene, "rail", "knots", NULL);

    bt_test_apply(&scene, "paste-points objects=rail text='100 1 2\r105 3 4'");
    bt_test_expect_field(scene, "rail", "points", "[[0,1,2],[5,3,4]]");
    bt_test_expect_field(scene, "rail", "degree", "1");
    bt_test_expect_field(scene, "rail", "weights", NULL);
    bt_test_refuse(scene, "paste-points objects=rail first=3 text='1 2'", "at most 2");
    bt_test_refuse(scene, "paste-points objects=rail text='1\r2\r3'", "two coordinates");
}

static void test_rows_into_other_objects(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("bezier-patch id=sheet degree=1 size=2\nsphere id=ball center=0,0,0 radius=1\n"
                      "interpolate id=line points=[[0,0],[1,1]]\n"
                      "curve id=pen degree=2 points=[[0,0],[1,1],[2,1],[3,1],[4,0]] "
                      "knots=0,0,0,1,1,2,2,2 nodes=corner,smooth,corner");
    bt_test_apply(
        &scene,
        "paste-points objects=sheet text='0 0 0\r0 1 0\r1 0 0\r1 1 0\r2 0 5\r2 1 5'\n"
        "paste-points objects=line text='5 0\r7 1\r9 0'\npaste-points objects=pen first=1 text='1 9'");
    bt_test_expect_field(scene, "sheet", "points", "[[[0,0],[0,1]],[[1,0],[1,1]],[[2,0,5],[2,1,5]]]");
    bt_test_expect_field(scene, "line", "points", "[[5,0],[7,1],[9,0]]");
    bt_test_expect_field(scene, "pen", "nodes", "corner,corner,corner");
    bt_test_refuse(scene, "paste-points objects=sheet first=6 text='1 2 3'", "whole rows of 2 points");
    bt_test_refuse(scene, "paste-points objects=line first=0 text='1 2 3 4'", "has no weights");
    bt_test_refuse(scene, "paste-points objects=ball text='1 2 3'", "no list of points");
    bt_test_refuse(scene, "paste-points objects=line,pen text='1 2 3'", "one object");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/paste/clashing-names", test_clashing_names);
    g_test_add_func("/ops/paste/materials", test_materials);
    g_test_add_func("/ops/paste/units", test_units);
    g_test_add_func("/ops/paste/table-makes-a-curve", test_table_makes_a_curve);
    g_test_add_func("/ops/paste/rows-into-a-curve", test_rows_into_a_curve);
    g_test_add_func("/ops/paste/rows-into-other-objects", test_rows_into_other_objects);
    return g_test_run();
}
