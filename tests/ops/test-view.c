#include "model/views.h"
#include "ops/driver.h"

static void test_save_rename_delete(void)
{
    g_autoptr(BtScene) scene = bt_test_build("save-view id=a plane=top window=0,0,1,1\n"
                                             "save-view id=b eye=0,-9,0 height=4\n"
                                             "save-view id=c eye=1,2,3\n"
                                             "save-view id=a plane=right window=1,2,3,4\n"
                                             "rename-view view=b id=side\n"
                                             "delete-view view=c\n"
                                             "sphere center=0,0,0 radius=1");
    const BtDocument *document = scene->document;
    g_assert_cmpint(document->n_views, ==, 2);
    g_assert_cmpint(bt_document_find_view(document, "side"), ==, 1);
    BtView a = bt_named_view_get(document->views[0]), side = bt_named_view_get(document->views[1]);
    g_assert_true(bt_view_equal(&a, &(BtView){.plane = BT_PLANE_RIGHT, .window = {1, 2, 3, 4}}));
    g_assert_true(
        bt_view_equal(&side, &(BtView){true, {{0, -9, 0}, {0, 0, 0}, {0, 0, 1}, BT_DEFAULT_FOV, 4}}));

    bt_test_refuse(scene, "rename-view view=a id=side", "two views are named “side”");
    bt_test_refuse(scene, "rename-view view=a id=front", "standard view");
    bt_test_refuse(scene, "delete-view view=c", "no view “c”");
    bt_test_refuse(scene, "save-view id=d plane=top", "give either");
    bt_test_refuse(scene, "save-view id=d plane=top window=0,0,1,1 fov=20", "give either");
    bt_test_refuse(scene, "save-view id=d plane=top window=0,0,0,1", "must be less");
    bt_test_refuse(scene, "save-view id=d eye=0,0,0", "same point");
}

static void test_bad_files(void)
{
    static const char *const cases[][2] = {
        {"[]", "views: expected"},
        {"{'a': {'plane': 'top', 'window': [0,0,1,1], 'zoom': 2}}", "view “a”: unknown key “zoom”"},
        {"{'a': {'window': [0,0,1,1]}}", "view “a”: give either"},
        {"{'camera': {'eye': [0,0,1]}}", "standard view"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *json = g_strdup_printf("{'batten': 1, 'views': %s}", cases[i][0]);
        g_assert_null(bt_test_try_load(json, &error));
        bt_assert_message(error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/view/save-rename-delete", test_save_rename_delete);
    g_test_add_func("/ops/view/bad-files", test_bad_files);
    return g_test_run();
}
