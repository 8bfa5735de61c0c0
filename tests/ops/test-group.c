#include "ops/driver.h"
#include "ops/excerpt.h"

#define TURNED "transform=0,-2,0,5,2,0,0,1,0,0,2,0"
#define RAIL(id) "curve degree=1 points=[[1,0,0],[2,3,4]] id=" id

static void expect_same_place(const BtScene *before, const BtScene *after, const char *id)
{
    for (int end = 0; end < 2; end++)
        bt_assert_near(bt_curve_point(bt_test_shape(after, id)->curve, end),
                       bt_curve_point(bt_test_shape(before, id)->curve, end), 1e-9);
}

static void test_group_goes_in_the_common_parent(void)
{
    g_autoptr(BtScene) before =
        bt_test_build("group id=outer " TURNED "\ngroup id=inner parent=outer " TURNED
                      "\n" RAIL("a parent=inner") "\n" RAIL("b parent=outer") "\n" RAIL("c"));
    g_autoptr(BtOutcome) outcome = bt_line_apply("group-objects objects=a,b", before, NULL);
    g_assert_cmpstr(outcome->created->pdata[0], ==, "group");
    bt_test_expect_field(outcome->scene, "group", "parent", "outer");
    bt_test_expect_field(outcome->scene, "a", "parent", "group");
    bt_test_expect_field(outcome->scene, "b", "transform", NULL);
    bt_assert_near(bt_test_handle(outcome->scene, "a", 0), bt_vec3(-1, 11, 0), 1e-12);

    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "group-objects objects=a,outer,c id=all");
    bt_test_expect_field(scene, "all", "parent", NULL);
    bt_test_expect_field(scene, "a", "parent", "inner");
    bt_test_expect_field(scene, "outer", "parent", "all");
}

static void test_ungroup_hands_down_its_state(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("group id=outer hidden=true " TURNED
                      "\ngroup id=inner parent=outer locked=true\n" RAIL("a parent=inner") "\n" RAIL("b"));
    g_autoptr(BtOutcome) outcome = bt_line_apply("ungroup objects=inner,b,outer", scene, NULL);
    g_assert_cmpint(outcome->scene->n_items, ==, 2);
    g_assert_cmpuint(outcome->created->len, ==, 1);
    const BtObject *a = bt_test_object(outcome->scene, "a");
    g_assert_true(a->hidden && a->locked && !a->parent);
    bt_assert_near(bt_test_handle(outcome->scene, "a", 0), bt_vec3(5, 3, 0), 0);
}

static void test_in_and_out_leaves_no_trace(void)
{
    g_autoptr(BtScene) before =
        bt_test_build("group id=g\nrotate objects=g angle=31 axis=1,2,3 origin=700,0,9\n" RAIL("a"));
    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "move-to-group objects=a group=g\nmove-to-group objects=a");
    g_assert_true(bt_document_equal(scene->document, before->document));
}

static void test_refusals(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "group id=g\ngroup id=h parent=g\ngroup id=flat transform=1,0,0,0,0,1,0,0,0,0,0,0\n" RAIL(
            "a") "\n" RAIL("b locked=true"));
    bt_test_refuse(scene, "move-to-group objects=g group=h", "“g” cannot go inside itself");
    bt_test_refuse(scene, "move-to-group objects=g group=g", "“g” cannot go inside itself");
    bt_test_refuse(scene, "move-to-group objects=g group=a", "“a” is not a group");
    bt_test_refuse(scene, "move-to-group objects=a group=flat", "would flatten it");
    bt_test_refuse(scene, "group-objects objects=a,b", "“b” is locked");
    bt_test_refuse(scene, "group-objects objects=a id=g", "already an object “g”");
    bt_test_refuse(scene, "ungroup objects=a", "choose a group");
}

static BtScene *nested_model(void)
{
    BtScene *scene = bt_test_build(
        "group id=g " TURNED "\ngroup id=h parent=g\ngroup id=k\n"
        "rotate objects=h angle=40 axis=1,1,0\nmirror objects=k normal=1,2,0 origin=3,0,0\n" RAIL(
            "a parent=h"));
    bt_test_add_shifted(&scene, "made", "a", bt_vec3(1, 2, 3));
    bt_test_add_shifted(&scene, "again", "made", bt_vec3(0, 0, 1));
    bt_test_apply(&scene, "set objects=made parent=h " TURNED "\nset objects=again parent=g");
    return scene;
}

static void test_nothing_ever_moves(void)
{
    static const char *const ids[] = {"a", "made", "again", "g", "h", "k"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(BtScene) before = nested_model();
    for (int round = 0; round < 50; round++) {
        g_autoptr(BtScene) scene = bt_scene_ref(before);
        for (int step = 0; step < 8; step++) {
            const char *id = ids[g_rand_int_range(random, 0, 6)],
                       *group = ids[g_rand_int_range(random, 3, 6)];
            int kind = g_rand_int_range(random, 0, 7);
            g_autofree char *line = kind == 0   ? g_strdup_printf("ungroup objects=%s", group)
                                    : kind == 1 ? g_strdup_printf("group-objects objects=%s,a", id)
                                    : kind == 6 ? g_strdup_printf("leave-group objects=%s,a", id)
                                                : g_strdup_printf("move-to-group objects=%s group=%s", id,
                                                                  kind == 2 ? "" : group);
            g_autoptr(GError) error = NULL;
            g_autoptr(BtOutcome) outcome = bt_line_apply(line, scene, &error);
            if (!outcome) {
                g_assert_true(strstr(error->message, "no object") || strstr(error->message, "itself") ||
                              strstr(error->message, "choose a member"));
                continue;
            }
            bt_scene_unref(scene);
            scene = bt_scene_ref(outcome->scene);
            for (int i = 0; i < 3; i++)
                expect_same_place(before, scene, ids[i]);
        }
    }
}

static void test_excerpt_takes_inputs_along(void)
{
    g_autoptr(BtScene) scene = nested_model();
    bt_test_apply(&scene, "hide objects=h");
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_vals(targets, &(int){bt_document_find(scene->document, "again")}, 1);
    g_autoptr(BtDocument) excerpt = bt_excerpt_new(scene, targets, NULL);
    g_autoptr(BtScene) alone = bt_scene_new(excerpt, NULL);
    g_assert_cmpint(alone->n_items, ==, 3);
    g_assert_true(bt_scene_find(alone, "a")->hidden && !bt_scene_find(alone, "again")->hidden);
    expect_same_place(scene, alone, "again");

    g_autoptr(BtEdit) edit = bt_edit_new(scene->document);
    g_autoptr(GPtrArray) created = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(bt_work_merge(&(BtWork){.scene = scene, .edit = edit, .created = created}, excerpt, NULL));
    g_autoptr(BtDocument) merged = bt_edit_finish(edit, NULL);
    g_assert_cmpuint(created->len, ==, 1);
    g_assert_cmpstr(merged->objects[bt_document_find(merged, "again-copy")]->inputs[0], ==, "made-copy");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/group/goes-in-the-common-parent", test_group_goes_in_the_common_parent);
    g_test_add_func("/ops/group/ungroup-hands-down-its-state", test_ungroup_hands_down_its_state);
    g_test_add_func("/ops/group/in-and-out-leaves-no-trace", test_in_and_out_leaves_no_trace);
    g_test_add_func("/ops/group/refusals", test_refusals);
    g_test_add_func("/ops/group/nothing-ever-moves", test_nothing_ever_moves);
    g_test_add_func("/ops/group/excerpt-takes-inputs-along", test_excerpt_takes_inputs_along);
    return g_test_run();
}
