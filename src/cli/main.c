#include <errno.h>
#include <stdio.h>

#include "cli/command.h"
#include "output/language.h"

enum {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_BAD_USAGE
};

static const BtCliCommand *const commands[] = {
    &bt_render_command,  &bt_draw_command,    &bt_explain_command,  &bt_info_command,
    &bt_seams_command,   &bt_analyze_command, &bt_sections_command, &bt_eval_command,
    &bt_convert_command, &bt_run_command,     &bt_ops_command,      &bt_thumbnail_command,
};

/* Text is UTF-8 in any locale, where GLib's own handlers would put question marks. */
static void write_out(const char *text)
{
    fputs(text, stdout);
}

static void write_err(const char *text)
{
    fputs(text, stderr);
}

static char *overview(void)
{
    GString *text =
        g_string_new(_("Usage:\n  batten-cli COMMAND [ARGUMENT…]\n\n"
                       "Render, draw, measure, convert and edit Batten models, with no display.\n\n"
                       "Commands:\n"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "  %-9s %s\n", commands[i]->name, _(commands[i]->summary));
    g_string_append(text,
                    _("\nOptions:\n"
                      "  -h, --help   Show this help; “batten-cli COMMAND --help” explains a command\n"
                      "  --version    Show the version\n\n"
                      "The exit status is 0, 1 for bad input or a failed operation, or 2 for bad usage.\n"));
    return g_string_free(text, FALSE);
}

static int run_command(const BtCliCommand *command, char **words)
{
    g_autofree char *program = g_strconcat("batten-cli ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GError) error = NULL;
    if (command->run(&(BtCall){command, words}, &error))
        return STATUS_DONE;

    if (error->domain != G_OPTION_ERROR) {
        g_printerr("batten-cli: %s\n", error->message);
        return STATUS_FAILED;
    }
    g_printerr(_("%s: %s\nUsage: %s %s\n“%s --help” tells more.\n"), program, error->message, program,
               command->usage, program);
    return STATUS_BAD_USAGE;
}

static int dispatch(char **words)
{
    g_autofree char *help = overview();
    if (!words[0]) {
        g_printerr("%s", help);
        return STATUS_BAD_USAGE;
    }
    if (g_str_equal(words[0], "--help") || g_str_equal(words[0], "-h")) {
        g_print("%s", help);
        return STATUS_DONE;
    }
    if (g_str_equal(words[0], "--version")) {
        g_print("batten-cli %s\n", BT_VERSION);
        return STATUS_DONE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(words[0], commands[i]->name))
            return run_command(commands[i], words);
    g_printerr(_("batten-cli: there is no command “%s”\n\n%s"), words[0], help);
    return STATUS_BAD_USAGE;
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    bt_language_init();
    g_set_print_handler(write_out);
    g_set_printerr_handler(write_err);

    int status = dispatch(argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        g_printerr(_("batten-cli: cannot write to standard output: %s\n"), g_strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
