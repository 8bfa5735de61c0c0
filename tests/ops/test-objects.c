#include "ops/driver.h"

#define BALL(id) "sphere center=0,0,0 radius=1 id=" id

static void test_duplicate(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(BALL("a") "\ngroup id=g\nset objects=a parent=g\nlock objects=g\n" BALL("b"));
    g_autoptr(BtOutcome) outcome = bt_line_apply("duplicate objects=b,g,a by=0,0,5", scene, NULL);
    const BtScene *after = outcome->scene;
    g_assert_cmpint(after->n_items, ==, 6);
    g_assert_cmpuint(outcome->created->len, ==, 2);
    g_assert_cmpstr(outcome->created->pdata[0], ==, "g-copy");
    g_assert_cmpstr(outcome->created->pdata[1], ==, "b-copy");
    g_assert_cmpstr(bt_test_object(after, "a-copy")->parent, ==, "g-copy");
    g_assert_false(bt_scene_find(after, "a-copy")->locked);
    bt_assert_near(bt_test_handle(after, "a-copy", 0), bt_vec3(0, 0, 5), 0);
    bt_assert_near(bt_test_handle(after, "b-copy", 0), bt_vec3(0, 0, 5), 0);
    g_assert_true(bt_test_object(after, "g") == bt_test_object(scene, "g"));
}

static void test_copies_get_fresh_names_and_shells(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL("a") "\nduplicate objects=a\nduplicate objects=a,a-copy");
    bt_test_expect_field(scene, "a", "shell", NULL);
    bt_test_expect_field(scene, "a-copy", "shell", "copy");
    bt_test_expect_field(scene, "a-copy2", "shell", "copy2");
    bt_test_expect_field(scene, "a-copy3", "shell", "copy2");
}

static void test_references_follow(void)
{
    g_autoptr(BtScene) scene = bt_test_build("group id=g\ncurve id=a degree=1 points=[[0,0],[1,0]] parent=g");
    bt_test_add_shifted(&scene, "made", "a", bt_vec3(0, 0, 1));
    bt_test_apply(&scene, "rename objects=a id=b\nset objects=g id=h hidden=true\nrename objects=h id=h\n"
                          "duplicate objects=b,made\nduplicate objects=made");
    bt_test_expect_field(scene, "b", "parent", "h");
    bt_test_expect_field(scene, "b-copy", "parent", "h");
    bt_test_expect_field(scene, "made", "of", "b");
    bt_test_expect_field(scene, "made-copy", "of", "b-copy");
    bt_test_expect_field(scene, "made-copy2", "of", "b");
    bt_test_refuse(scene, "rename objects=b id=h", "already an object “h”");
    bt_test_refuse(scene, "rename objects=b,h id=c", "only one object");
}

static void test_delete_takes_members(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL("a") "\n" BALL("b") "\ngroup id=g\ngroup id=h parent=g\n"
                                                                      "set objects=a parent=h locked=true");
    bt_test_refuse(scene, "delete objects=g", "“a” is locked");
    bt_test_apply(&scene, "unlock-all\ndelete objects=g");
    g_assert_cmpint(scene->n_items, ==, 1);
    g_assert_cmpstr(scene->document->objects[0]->id, ==, "b");
}

static void test_set_applies_keys_together(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=a degree=1 points=[[0,0],[1,0]] weights=1,2");
    bt_test_refuse(scene, "set objects=a degree=2", "object “a”");
    bt_test_refuse(scene, "set objects=a radius=2", "object “a”: there is no key “radius”");
    bt_test_refuse(scene, "set objects=a points=", "“points” is missing");
    bt_test_refuse(scene, "set objects=a id=", "“id” is missing");
    bt_test_apply(&scene, "set degree=2 objects=a weights= points=[[0,0],[1,1],[2,0]]");
    bt_test_expect_field(scene, "a", "degree", "2");
    bt_test_expect_field(scene, "a", "weights", NULL);
}

static void test_hide_and_show(void)
{
    g_autoptr(BtScene) before = bt_test_build(BALL("a") "\n" BALL("b"));
    g_autoptr(BtScene) scene = bt_scene_ref(before);
    bt_test_apply(&scene, "hide objects=a");
    g_assert_true(scene->items[0].hidden && !scene->items[1].hidden);
    bt_test_apply(&scene, "show-all");
    g_assert_true(bt_document_equal(scene->document, before->document));
}

static void test_locks(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "bezier-patch id=a size=1\ngroup id=g locked=true\n" BALL("b parent=g") "\nlock objects=a");
    static const char *const edits[] = {
        "translate objects=a by=1,0,0",
        "delete objects=a",
        "reverse objects=a",
        "insert-knot objects=a at=0.5",
        "move-points objects=a points=0 by=1,0,0",
        "place-points objects=a points=0 x=1",
        "delete-points objects=a points=0,1,2,3",
        "set-material objects=a diffuse=1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++)
        bt_test_refuse(scene, edits[i], "object “a” is locked");
    bt_test_refuse(scene, "delete objects=b", "“b” is in a locked group");
    bt_test_apply(&scene,
                  "hide objects=a\nrename objects=a id=c\nset objects=c locked=false\ndelete objects=c");
    g_assert_cmpint(scene->n_items, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/objects/duplicate", test_duplicate);
    g_test_add_func("/ops/objects/copies-get-fresh-names-and-shells", test_copies_get_fresh_names_and_shells);
    g_test_add_func("/ops/objects/references-follow", test_references_follow);
    g_test_add_func("/ops/objects/delete-takes-members", test_delete_takes_members);
    g_test_add_func("/ops/objects/set-applies-keys-together", test_set_applies_keys_together);
    g_test_add_func("/ops/objects/hide-and-show", test_hide_and_show);
    g_test_add_func("/ops/objects/locks", test_locks);
    return g_test_run();
}
