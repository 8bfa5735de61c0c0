#include "formats/value-text.h"
#include "support/support.h"

#include <locale.h>
#include <string.h>

/* Everything that turns numbers into text and back. */
static char *read_and_write(void)
{
    g_autoptr(BtLoaded) model = bt_test_load(
        "{'batten': 1, 'objects': [{'id': 'a', 'type': 'sphere', 'center': [0, 0], 'radius': 1.5}]}");
    g_autoptr(GBytes) saved = bt_format_for_path("a.batten")->write(model->document, NULL, NULL);
    g_autofree char *saved_text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
    g_assert_nonnull(strstr(saved_text, "\"radius\": 1.5}"));

    const char *patch = "1\n1 1\n0 0 0\n0 1 0\n1 0 0\n1 1 2.5\n";
    g_autoptr(GBytes) patch_bytes = g_bytes_new_static(patch, strlen(patch));
    g_autoptr(BtLoaded) patches = bt_formats_load_bytes("a.bpt", patch_bytes, NULL);
    g_assert_cmpfloat(bt_record_value(patches->document->objects[0]->fields, "points")->numbers[11], ==, 2.5);

    const BtParam *center = bt_schema_find(&bt_sphere_type.schema, "center");
    g_autoptr(BtValue) typed = bt_value_parse(center, "1.5,2,.25", NULL);
    g_autofree char *printed = bt_value_print(center, typed);
    g_assert_cmpstr(printed, ==, "1.5,2,0.25");
    return g_steal_pointer(&saved_text);
}

/* Into the build folder, so that none need be installed, and only now, so that building needs no locale
 * sources. */
static void compile_german_locale(void)
{
    g_assert_nonnull(g_getenv("LOCPATH"));
    g_autofree char *folder = g_build_filename(g_getenv("LOCPATH"), "de_DE", NULL);
    const char *command[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder, NULL};
    g_autoptr(GError) error = NULL;
    int status = -1;
    g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, &error);
    g_assert_no_error(error);
    g_assert_cmpint(status, ==, 0);
}

static void test_decimal_comma(void)
{
    g_autofree char *in_c = read_and_write();

    compile_german_locale();
    g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE"));
    g_autofree char *native = g_strdup_printf("%.1f", 1.5);
    g_assert_cmpstr(native, ==, "1,5");

    g_autofree char *in_german = read_and_write();
    g_assert_cmpstr(in_german, ==, in_c);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/locale/decimal-comma", test_decimal_comma);
    return g_test_run();
}
