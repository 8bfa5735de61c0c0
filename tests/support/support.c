#include "support/support.h"

#include "formats/value-text.h"
#include "model/edit.h"

#include <string.h>

BtLoaded *bt_test_try_load(const char *json, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_strdelimit(g_strdup(json), "'", '"'), strlen(json));
    return bt_formats_load_bytes("test.batten", bytes, error);
}

BtLoaded *bt_test_load(const char *json)
{
    g_autoptr(GError) error = NULL;
    BtLoaded *loaded = bt_test_try_load(json, &error);
    g_assert_no_error(error);
    return loaded;
}

BtScene *bt_test_scene(const char *json)
{
    g_autoptr(BtLoaded) loaded = bt_test_load(json);
    return bt_scene_new(loaded->document, NULL);
}

BtScene *bt_test_scene_with(const BtScene *scene, const char *id, const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    int index = bt_document_find(scene->document, id);
    g_assert_cmpint(index, >=, 0);
    const BtObject *before = scene->document->objects[index];
    BtValue *value = bt_value_parse(bt_schema_find(&before->type->schema, name), text, &error);
    g_assert_no_error(error);
    g_autoptr(BtObject) after = bt_object_with(before, name, value, &error);
    g_assert_no_error(error);

    g_autoptr(BtEdit) edit = bt_edit_new(scene->document);
    bt_edit_replace(edit, index, after);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, &error);
    g_assert_no_error(error);
    return bt_scene_new(document, scene);
}

void bt_assert_near_at(const char *file, int line, const char *function, BtVec3 a, BtVec3 b, double tolerance)
{
    if (bt_vec3_distance(a, b) <= tolerance)
        return;
    g_autofree char *message =
        g_strdup_printf("(%.17g, %.17g, %.17g) is not within %g of (%.17g, %.17g, %.17g)", a.x, a.y, a.z,
                        tolerance, b.x, b.y, b.z);
    g_assertion_message(G_LOG_DOMAIN, file, line, function, message);
}

void bt_assert_message_at(const char *file, int line, const char *function, const GError *error,
                          const char *part)
{
    if (error && strstr(error->message, part))
        return;
    g_autofree char *message = g_strdup_printf("expected an error that says '%s', but got '%s'", part,
                                               error ? error->message : "none");
    g_assertion_message(G_LOG_DOMAIN, file, line, function, message);
}
