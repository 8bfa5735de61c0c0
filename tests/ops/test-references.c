/* How constructions refer to their inputs, and what becomes of that as the model is edited. */
#include "ops/built.h"

#define CURVES \
    "circle id=foot center=0,0,0 radius=20\ncircle id=neck center=3,0,60 radius=12 normal=0,1,4\n" \
    "curve id=side degree=2 points=[[20,0,0],[40,0,30],[12,0,60]]\n" \
    "curve id=far degree=3 points=[[-20,0,0],[-30,5,20],[-20,0,40],[-12,0,60]]\n"
#define LID(reference) "extrude id=it profile='" reference "' by=0,0,5"

static void expect_same(const BtScene *scene, const BtScene *before)
{
    BtAffine identity = bt_affine_identity();
    g_assert_cmpfloat(built_difference(scene, "it", before, &identity), <, 1e-12);
}

static void test_parts_and_edges(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "cone id=pot radius=3 top-radius=2 height=4\n" LID("{\"of\":\"pot\",\"part\":1,\"edge\":\"v1\"}"));
    bt_assert_near(built_point(scene, "it", 0.25, 1), bt_vec3(0, 2, 9), 1e-14);
    bt_test_apply(&scene, "set objects=pot height=7\nrename objects=pot id=urn");
    bt_assert_near(built_point(scene, "it", 0.25, 1), bt_vec3(0, 2, 12), 1e-14);

    g_autoptr(BtScene) before = bt_scene_ref(scene);
    bt_test_apply(&scene, "bake objects=urn");
    g_assert_cmpstr(bt_test_object(scene, "it")->inputs[0], ==, "urn.1");
    expect_same(scene, before);
    bt_test_apply(&scene, "reverse objects=urn.1 direction=v");
    expect_same(scene, before);
}

static void test_references_that_pick_nothing(void)
{
    g_autoptr(BtScene) scene = bt_test_build(CURVES "cone id=pot radius=3 height=4");
    built_expect_failure(scene, LID("{\"of\":\"pot\",\"part\":3,\"edge\":\"v0\"}"), "“pot” has no part 3");
    built_expect_failure(scene, LID("{\"of\":\"pot\",\"edge\":\"v0\"}"), "needs a “part”");
    built_expect_failure(scene, LID("{\"of\":\"pot\",\"part\":1}"), "“pot” is not a curve");
    built_expect_failure(scene, LID("{\"of\":\"side\",\"edge\":\"v0\"}"), "has no edge");
    built_expect_failure(scene, LID("{\"of\":\"pot\",\"part\":1,\"edge\":\"v1\"}"), "no length");
    bt_test_refuse(scene, LID("{\"of\":\"pot\",\"edge\":\"w0\"}"), "u0, u1, v0, v1");
    bt_test_refuse(scene, LID("{\"of\":\"pot\",\"part\":0}"), "part");
    bt_test_refuse(scene, LID("{\"of\":\"pot\",\"side\":1}"), "side");
}

static void test_missing_and_circular(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(CURVES "revolve id=bowl profile=side\n" LID("{\"of\":\"bowl\",\"edge\":\"v1\"}"));
    bt_test_refuse(scene, "loft id=x sections=foot,nothing", "“x”: its input “nothing” does not exist");
    bt_test_refuse(scene, "set objects=bowl profile='{\"of\":\"it\",\"edge\":\"u0\"}'",
                   "“bowl” → “it” → “bowl”");
    bt_test_refuse(scene, "set objects=bowl profile=bowl", "“bowl” → “bowl”");
}

static void test_deleting_an_input_bakes(void)
{
    g_autoptr(BtScene) before =
        bt_test_build(CURVES "revolve id=bowl profile=side\n" LID("{\"of\":\"bowl\",\"edge\":\"v1\"}"));
    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "delete objects=side");
    g_assert_true(bt_test_object(scene, "bowl")->type == &bt_surface_type);
    g_assert_cmpstr(bt_test_object(scene, "it")->type->name, ==, "extrude");
    expect_same(scene, before);
    bt_test_apply(&scene, "delete objects=bowl");
    g_assert_true(bt_test_object(scene, "it")->type == &bt_surface_type);
    expect_same(scene, before);
}

static void test_failure_harms_nothing_else(void)
{
    g_autoptr(BtScene) before =
        bt_test_build(CURVES "revolve id=bowl profile=side\nloft id=other sections=foot,neck\n" LID(
            "{\"of\":\"bowl\",\"edge\":\"v1\"}"));
    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "set objects=side points=[[1,0,0],[1,0,0],[1,0,0]]");
    g_assert_cmpstr(bt_scene_find(scene, "bowl")->result->failure, ==, "its profile has no length");
    g_assert_cmpstr(bt_scene_find(scene, "it")->result->failure, ==, "its input “bowl” could not be built");
    g_assert_true(bt_scene_find(scene, "other")->result == bt_scene_find(before, "other")->result);
    bt_test_apply(&scene, "set objects=side points=[[20,0,0],[40,0,30],[12,0,60]]");
    expect_same(scene, before);
}

static void test_moves_once_with_its_inputs(gconstpointer line)
{
    BtVec3 zero = {0};
    const struct {
        const char *line;
        BtAffine map;
        double scale;
        bool framed;
    } moves[] = {
        {"rotate angle=70 axis=1,2,3", bt_affine_rotation(zero, bt_vec3(1, 2, 3), 70), 1},
        {"translate by=1e6,-1e6,1e6", bt_affine_translation(bt_vec3(1e6, -1e6, 1e6)), 1},
        {"scale by=0.001", bt_affine_scaling(zero, bt_vec3(0.001, 0.001, 0.001)), 0.001},
        {"scale by=10000", bt_affine_scaling(zero, bt_vec3(1e4, 1e4, 1e4)), 1e4},
        {"scale by=2,1,0.5 origin=5,6,7", bt_affine_scaling(bt_vec3(5, 6, 7), bt_vec3(2, 1, 0.5)), 2, true},
        {"mirror normal=1,2,0 origin=5,6,7", bt_affine_reflection(bt_vec3(5, 6, 7), bt_vec3(1, 2, 0)), 1,
         true},
    };
    g_autoptr(BtScene) before =
        bt_test_build(CURVES "curve id=rib degree=2 points=[[20,0,0],[0,30,0],[-20,0,0]]");
    bt_test_apply(&before, line);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_test_message("%s", moves[i].line);
        g_autoptr(BtScene) scene = bt_scene_ref(before);
        g_autofree char *move = g_strconcat(moves[i].line, " objects=rib,side,far,it", NULL);
        bt_test_apply(&scene, move);
        double allowed = 1e-7 + 2 * bt_test_shape(before, "it")->deviation;
        g_assert_cmpfloat(built_difference(scene, "it", before, &moves[i].map), <, allowed * moves[i].scale);
        g_assert_true((bt_record_value(bt_test_object(scene, "it")->fields, "frame") != NULL) ==
                      moves[i].framed);
        g_assert_true(bt_test_shape(scene, "it")->flipped == (bt_affine_determinant(&moves[i].map) < 0));
    }
}

static void test_doubling_is_stopped(void)
{
    g_autoptr(GString) lines = g_string_new("curve id=s0 degree=1 points=[[1,0],[2,1]]");
    for (int i = 0; i < 14; i++)
        g_string_append_printf(lines, "\nsymmetry id=s%d of=s%d normal=1,0,0 origin=%d,0,0", i + 1, i,
                               3 << i);
    g_autoptr(BtScene) scene = bt_test_build(lines->str);
    g_assert_cmpint(built_result(scene, "s14")->n_shapes, ==, 1 << 14);
    built_expect_failure(scene, "symmetry id=it of=s14", "more than 10000 parts");
}

static void test_one_part_is_asked_for(void)
{
    g_autoptr(BtScene) scene = bt_test_build("cylinder id=c radius=5 height=9");
    built_expect_failure(scene, "isocurve id=it of=c direction=u", "has 3 parts; pick one");
}

static void test_wrong_kind_of_input_is_turned(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=rod degree=2 points=[[0,0],[1,1],[2,0]]\nbezier-patch id=sheet size=5\n"
                      "curve id=bar degree=2 points=[[3,0],[4,1],[5,0]]\nmatch-curve id=it curve=rod end=end "
                      "to=bar to-end=start continuity=1\n"
                      "set objects=it to=sheet\nswap-directions objects=sheet");
    g_assert_cmpstr(bt_record_word(bt_test_object(scene, "it")->fields, "to"), ==, "sheet");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/references/parts-and-edges", test_parts_and_edges);
    g_test_add_func("/ops/references/pick-nothing", test_references_that_pick_nothing);
    g_test_add_func("/ops/references/missing-and-circular", test_missing_and_circular);
    g_test_add_func("/ops/references/deleting-bakes", test_deleting_an_input_bakes);
    g_test_add_func("/ops/references/doubling", test_doubling_is_stopped);
    g_test_add_func("/ops/references/wrong-kind-turned", test_wrong_kind_of_input_is_turned);
    g_test_add_func("/ops/references/one-part", test_one_part_is_asked_for);
    g_test_add_func("/ops/references/failure", test_failure_harms_nothing_else);
    g_test_add_data_func("/ops/references/moves/extrude", "extrude id=it profile=side by=1,9,2",
                         test_moves_once_with_its_inputs);
    g_test_add_data_func("/ops/references/moves/revolve", "revolve id=it profile=side angle=200",
                         test_moves_once_with_its_inputs);
    g_test_add_data_func("/ops/references/moves/loft", "loft id=it sections=side,far",
                         test_moves_once_with_its_inputs);
    g_test_add_data_func("/ops/references/moves/sweep", "sweep id=it profile=side rail=far twist=40",
                         test_moves_once_with_its_inputs);
    g_test_add_data_func("/ops/references/moves/birail", "birail id=it profile=rib rails=side,far",
                         test_moves_once_with_its_inputs);
    return g_test_run();
}
