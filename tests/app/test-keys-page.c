/* The tables of docs/keys.md come from the command table. With --write, this rewrites them. */
#include <string.h>

#include "app/command-table.h"

/* In the manual's order of modifiers, which is not GTK's. */
static char *keys_of(const BtCommand *command)
{
    g_autofree char *accelerator = bt_command_accelerator(command);
    guint key;
    GdkModifierType held;
    g_assert_true(gtk_accelerator_parse(accelerator, &key, &held));
    g_autofree char *name = gtk_accelerator_get_label(key, 0);
    return g_strconcat(held & GDK_CONTROL_MASK ? "Ctrl+" : "", held & GDK_ALT_MASK ? "Alt+" : "",
                       held & GDK_SHIFT_MASK ? "Shift+" : "", key == GDK_KEY_Return ? "Enter" : name, NULL);
}

static void append_section(GString *page, BtSection section)
{
    g_autoptr(GArray) commands = bt_commands_with_keys(section);
    if (commands->len > 0)
        g_string_append_printf(page, "\n## %s\n\n| Keys | Command | |\n|---|---|---|\n",
                               bt_section_label(section));
    for (guint i = 0; i < commands->len; i++) {
        const BtCommand *command = &g_array_index(commands, BtCommand, i);
        g_autofree char *keys = keys_of(command);
        g_string_append_printf(page, "| %s | %s | %s |\n", keys, command->english.label,
                               command->english.help ? command->english.help : "");
    }
}

static char *read_page(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* Keeps what stands before the first heading of a section. */
static char *renew_page(const char *path)
{
    g_autofree char *old = read_page(path);
    const char *tables = strstr(old, "\n## ");
    GString *page = g_string_new_len(old, tables ? tables - old : -1);

    for (BtSection section = 0; section < BT_N_SECTIONS; section++)
        append_section(page, section);
    return g_string_free(page, FALSE);
}

static void test_is_up_to_date(void)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "..", "docs", "keys.md", NULL);
    g_autofree char *found = read_page(path), *wanted = renew_page(path);
    if (!g_str_equal(found, wanted))
        g_test_fail_printf("run: _build/tests/app/test-app-keys-page --write docs/keys.md");
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--write")) {
        g_autofree char *page = renew_page(argv[2]);
        return !g_file_set_contents(argv[2], page, -1, NULL);
    }
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys-page/is-up-to-date", test_is_up_to_date);
    return g_test_run();
}
