#include "fuzz/target.h"

static void check_message(const char *message)
{
    g_assert_cmpstr(message, !=, "");
    if (!g_utf8_validate(message, -1, NULL))
        g_error("a message is not UTF-8: %s", message);
}

bool bt_fuzz_check_answer(bool succeeded, GError **error)
{
    if (succeeded) {
        g_assert_no_error(*error);
        return true;
    }
    g_assert_nonnull(*error);
    check_message((*error)->message);
    g_clear_error(error);
    return false;
}

void bt_fuzz_check_scene(const BtScene *scene)
{
    BtBox bounds = bt_scene_bounds(scene);
    g_assert_true(bt_box_is_empty(bounds) || isfinite(bt_box_size(bounds)));

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = bt_format_for_path("a.batten")->write(scene->document, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(BtLoaded) again = bt_formats_load_bytes("a.batten", saved, &error);
    g_assert_no_error(error);
    g_assert_true(bt_document_equal(again->document, scene->document));
}

void bt_fuzz_open(const char *name, const char *data, size_t size)
{
    /* A copy of the exact size, so that reading past its end is caught. */
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(BtLoaded) loaded = bt_formats_load_bytes(name, bytes, &error);
    if (!bt_fuzz_check_answer(loaded, &error))
        return;
    for (guint i = 0; i < loaded->warnings->len; i++)
        check_message(loaded->warnings->pdata[i]);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    bt_fuzz_check_scene(scene);
}
