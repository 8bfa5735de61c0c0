#include "model/edit.h"
#include "support/support.h"

static const char *const model = "{'batten': 1, 'materials': {'red': {'diffuse': [1, 0, 0]}}, 'objects': ["
                                 "{'id': 'a', 'type': 'group', 'material': 'red'},"
                                 "{'id': 'a2', 'type': 'group'},"
                                 "{'id': 'b', 'type': 'group', 'parent': 'a2'}]}";

static BtObject *with_word(const BtObject *object, const char *name, const char *word)
{
    return bt_object_with(object, name, bt_value_new_word(word), NULL);
}

static void assert_unique_id(BtEdit *edit, const char *stem, const char *expected)
{
    g_autofree char *id = bt_edit_unique_id(edit, stem);
    g_assert_cmpstr(id, ==, expected);
}

static void assert_refused(BtEdit *edit, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(bt_edit_finish(edit, &error));
    bt_assert_message(error, message);
}

static void test_indices_count_in_the_base(void)
{
    g_autoptr(BtLoaded) loaded = bt_test_load(model);
    const BtDocument *base = loaded->document;
    g_autoptr(BtObject) renamed = with_word(base->objects[2], "id", "c");
    g_autoptr(BtEdit) edit = bt_edit_new(base);
    bt_edit_remove(edit, 0);
    bt_edit_add(edit, base->objects[0]);
    bt_edit_replace(edit, 2, renamed);

    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    g_assert_cmpint(document->n_objects, ==, 3);
    g_assert_true(document->objects[0] == base->objects[1]);
    g_assert_cmpint(bt_document_find(document, "c"), ==, 1);
    g_assert_cmpint(bt_document_find(document, "a"), ==, 2);
    g_assert_cmpint(bt_document_find(document, "b"), ==, -1);
    g_assert_cmpint(bt_document_find(base, "b"), ==, 2);
    g_assert_false(bt_document_equal(document, base));
}

static void test_unique_ids(void)
{
    g_autoptr(BtLoaded) loaded = bt_test_load(model);
    g_autoptr(BtEdit) edit = bt_edit_new(loaded->document);
    assert_unique_id(edit, "c", "c");
    assert_unique_id(edit, "a", "a3");

    g_autoptr(BtObject) added = with_word(loaded->document->objects[0], "id", "a3");
    bt_edit_add(edit, added);
    assert_unique_id(edit, "a", "a4");
    bt_edit_remove(edit, 1);
    assert_unique_id(edit, "a", "a2");

    g_autoptr(BtObject) renamed = with_word(loaded->document->objects[2], "id", "c");
    bt_edit_replace(edit, 2, renamed);
    assert_unique_id(edit, "b", "b");
    assert_unique_id(edit, "c", "c2");
}

static void test_broken_references(void)
{
    static const struct {
        int index;
        const char *name, *word, *message;
    } cases[] = {
        {0, "id", "b", "two objects are named “b”"},
        {1, "id", "c", "object “b”: its parent “a2” does not exist"},
        {0, "material", "blue", "object “a”: there is no material “blue”"},
        {1, "parent", "b", "in a circle: “a2” → “b” → “a2”"},
        {0, "parent", "a", "in a circle: “a” → “a”"},
    };
    g_autoptr(BtLoaded) loaded = bt_test_load(model);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BtEdit) edit = bt_edit_new(loaded->document);
        g_autoptr(BtObject) changed =
            with_word(loaded->document->objects[cases[i].index], cases[i].name, cases[i].word);
        bt_edit_replace(edit, cases[i].index, changed);
        assert_refused(edit, cases[i].message);
    }

    g_autoptr(BtEdit) edit = bt_edit_new(loaded->document);
    bt_edit_remove(edit, 1);
    assert_refused(edit, "its parent “a2” does not exist");
}

static void test_materials(void)
{
    g_autoptr(BtLoaded) loaded = bt_test_load(model);
    g_autoptr(BtRecord) clay = bt_starter_material();
    g_autoptr(BtRecord) darker = bt_record_copy(bt_document_material(loaded->document, "red"));
    bt_record_take(darker, "diffuse", bt_value_new_vector(bt_vec3(0.5, 0, 0)));

    g_autoptr(BtEdit) edit = bt_edit_new(loaded->document);
    bt_edit_put_material(edit, clay);
    bt_edit_put_material(edit, darker);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    g_assert_cmpint(document->n_materials, ==, 2);
    g_assert_true(bt_document_material(document, "clay") == clay);
    g_assert_null(bt_document_material(loaded->document, "clay"));
    g_assert_null(bt_document_material(document, NULL));
    g_autoptr(BtScene) scene = bt_scene_new(document, NULL);
    bt_assert_near(scene->items[0].material->diffuse, bt_vec3(0.5, 0, 0), 0);

    g_autoptr(BtRecord) negative = bt_record_copy(darker);
    bt_record_take(negative, "diffuse", bt_value_new_number(-1));
    bt_edit_put_material(edit, negative);
    assert_refused(edit, "material “red”: “diffuse” must not be negative");
}

static void test_setting_lights_ends_the_studio(void)
{
    g_autoptr(BtDocument) base = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(base);
    g_autoptr(BtDocument) unchanged = bt_edit_finish(edit, NULL);
    g_assert_true(unchanged->studio);
    g_assert_true(bt_document_equal(unchanged, base));

    bt_edit_set_lights(edit, base->lights, base->n_lights);
    g_autoptr(BtDocument) own = bt_edit_finish(edit, NULL);
    g_assert_false(own->studio);
    g_assert_cmpint(own->n_lights, ==, base->n_lights);
    g_assert_false(bt_document_equal(own, base));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edit/indices-count-in-the-base", test_indices_count_in_the_base);
    g_test_add_func("/edit/unique-ids", test_unique_ids);
    g_test_add_func("/edit/broken-references", test_broken_references);
    g_test_add_func("/edit/materials", test_materials);
    g_test_add_func("/edit/setting-lights-ends-the-studio", test_setting_lights_ends_the_studio);
    return g_test_run();
}
