#include "cli/command.h"

static bool looks_like_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0' && word[1] != '.' && !g_ascii_isdigit(word[1]);
}

/* GLib leaves unknown options among the arguments, as it must for negative numbers to pass. */
static bool collect_arguments(const BtCliCommand *command, char **words, GStrvBuilder *arguments,
                              GError **error)
{
    int count = 0;
    bool options_ended = false;
    for (; *words; words++) {
        if (!options_ended && g_str_equal(*words, "--")) {
            options_ended = true;
            continue;
        }
        if (!options_ended && looks_like_option(*words))
            return bt_misuse(error, _("there is no option “%s”"), *words);
        if (++count > command->max_arguments)
            return bt_misuse(error, _("“%s” is one argument too many"), *words);
        g_strv_builder_add(arguments, *words);
    }
    return count >= command->min_arguments || bt_misuse(error, _("an argument is missing"));
}

GStrv bt_call_parse(const BtCall *call, const GOptionEntry *entries, gpointer data, GError **error)
{
    const BtCliCommand *command = call->command;
    g_autoptr(GOptionContext) context = g_option_context_new(command->usage);
    g_option_context_set_main_group(context, g_option_group_new(NULL, NULL, NULL, data, NULL));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, _(command->details));
    g_option_context_set_ignore_unknown_options(context, TRUE);

    /* Parsing takes words out of the array without freeing them. */
    int count = (int)g_strv_length(call->words);
    g_autofree char **words = g_memdup2(call->words, (count + 1) * sizeof(char *));
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    if (!g_option_context_parse(context, &count, &words, error) ||
        !collect_arguments(command, words + 1, arguments, error))
        return NULL;
    return g_strv_builder_end(arguments);
}

bool bt_call_read_number(const char *name, const char *text, double *number, GError **error)
{
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return (end != text && *end == '\0' && isfinite(*number)) ||
           bt_misuse(error, _("%s must be a number such as 0.25, but is “%s”"), name, text);
}

bool bt_call_read_length(const char *option, const char *text, double *length, GError **error)
{
    return !text ||
           (bt_call_read_number(option, text, length, error) &&
            (*length > 0 || bt_misuse(error, _("%s must be greater than 0, but is %s"), option, text)));
}

bool bt_call_read_integers(const char *text, const char *separators, int min, int max, int *numbers,
                           guint count)
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    if (g_strv_length(parts) != count)
        return false;
    for (guint i = 0; i < count; i++) {
        gint64 number = 0;
        if (!g_ascii_string_to_signed(g_strstrip(parts[i]), 10, min, max, &number, NULL))
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

bool bt_call_read_count(const char *option, const char *text, int max, int *count, GError **error)
{
    return !text || bt_call_read_integers(text, ",", 1, max, count, 1) ||
           bt_misuse(error, _("%s must be a whole number from 1 to %d, but is “%s”"), option, max, text);
}

bool bt_call_read_choice(const char *option, const char *text, const BtChoice *choices, int *choice,
                         GError **error)
{
    *choice = text ? bt_choices_find(choices, text) : 0;
    g_autofree char *words = bt_choices_list(choices);
    return *choice >= 0 || bt_misuse(error, _("%s must be one of %s, but is “%s”"), option, words, text);
}
