#include "model/history.h"
#include "ops/driver.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

static BtDocument *save_and_load(const BtDocument *document)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bt_format_for_path("a.batten")->write(document, &(BtViews){0}, &error);
    g_assert_no_error(error);
    g_autoptr(BtLoaded) loaded = bt_formats_load_bytes("a.batten", bytes, &error);
    g_assert_no_error(error);
    return bt_document_ref(loaded->document);
}

static void check_example(gconstpointer data)
{
    const BtOperation *operation = data;
    g_autoptr(BtScene) scene = bt_test_example_scene();
    g_autoptr(BtDocument) before = save_and_load(scene->document);
    g_autoptr(BtHistory) history = bt_history_new(scene->document);

    g_assert_cmpint(g_chdir(bt_test_scratch_folder()), ==, 0);
    g_assert_true(g_file_set_contents("offsets.csv", "0,0\n5,2\n", -1, NULL));
    const BtOperation *named = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(BtRecord) args = bt_line_parse(operation->example, &named, &error);
    g_assert_no_error(error);
    g_assert_true(named == operation);
    g_autoptr(BtOutcome) outcome = bt_operation_apply(operation, scene, args, &error);
    g_assert_no_error(error);
    g_assert_false(bt_document_equal(outcome->scene->document, before));
    for (guint i = 0; i < outcome->created->len; i++)
        g_assert_nonnull(bt_scene_find(outcome->scene, outcome->created->pdata[i]));
    if (operation->adds)
        g_assert_true(bt_test_object(outcome->scene, outcome->created->pdata[0])->type == operation->adds);

    g_autoptr(BtDocument) reloaded = save_and_load(outcome->scene->document);
    g_assert_true(bt_document_equal(reloaded, outcome->scene->document));

    bt_history_push(history, outcome->scene->document, operation->label);
    g_assert_true(bt_history_undo(history));
    g_assert_true(bt_document_equal(bt_history_current(history), before));
    g_assert_true(bt_history_redo(history));
    g_assert_true(bt_document_equal(bt_history_current(history), reloaded));
}

static void test_declarations_are_complete(void)
{
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        const BtSchema *schema = &(*operation)->schema;
        g_assert_true(bt_operation_find((*operation)->name) == *operation);
        g_assert_true(g_ascii_isupper((*operation)->label[0]));
        g_assert_true(g_str_has_suffix((*operation)->help, "."));
        g_assert_true((*operation)->open_ended == (bt_schema_find(schema, "fields") != NULL));
        for (int i = 0; i < bt_schema_count(schema); i++) {
            const BtParam *param = bt_schema_param(schema, i);
            g_assert_true(bt_schema_find(schema, param->name) == param);
            g_assert_true(g_ascii_isupper(param->label[0]));
            g_assert_true(g_str_has_suffix(param->help, "."));
            g_autoptr(BtValue) fallback = bt_param_default(param);
            g_assert_true(!fallback || bt_param_check(param, fallback, NULL));
        }
    }
}

static void test_every_type_is_an_operation(void)
{
    for (const BtObjectType *const *type = bt_object_types(); *type; type++)
        g_assert_true(bt_operation_find((*type)->name)->adds == *type);
    g_assert_cmpint(bt_operation_find("sphere")->menu, ==, BT_MENU_ADD);
    g_assert_cmpint(bt_operation_find("curve")->menu, ==, BT_MENU_NONE);
    g_assert_cmpint(bt_operation_find("group")->menu, ==, BT_MENU_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/operation/declarations-are-complete", test_declarations_are_complete);
    g_test_add_func("/ops/operation/every-type-is-an-operation", test_every_type_is_an_operation);
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++) {
        g_autofree char *path = g_strconcat("/ops/operation/example/", (*operation)->name, NULL);
        g_test_add_data_func(path, *operation, check_example);
    }
    return g_test_run();
}
