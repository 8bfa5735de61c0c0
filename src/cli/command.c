#include "cli/command.h"

#include "geom/number.h"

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

char *bt_choices_list(const BtChoice *choices)
{
    GString *words = g_string_new(NULL);
    for (int i = 0; choices[i].word; i++)
        g_string_append_printf(words, "%s%s", i ? ", " : "", choices[i].word);
    return g_string_free(words, FALSE);
}

void bt_model_clear(BtModel *model)
{
    g_clear_pointer(&model->scene, bt_scene_unref);
}

void bt_print_warnings(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        g_printerr(_("batten-cli: warning: %s\n"), (const char *)warnings->pdata[i]);
}

bool bt_model_load(BtModel *model, const char *path, GError **error)
{
    g_autoptr(BtLoaded) loaded = bt_formats_load(path, error);
    if (!loaded)
        return false;
    bt_print_warnings(loaded->warnings);
    *model = (BtModel){bt_scene_new(loaded->document, NULL), loaded->views};
    return true;
}

bool bt_model_check(const BtModel *model, const char *path, GError **error)
{
    for (int i = 0; i < model->scene->n_items; i++) {
        const BtResult *result = model->scene->items[i].result;
        if (result->failure)
            return bt_fail(error, _("%s: object “%s”: %s"), path, result->object->id, result->failure);
    }
    return true;
}

bool bt_model_write(const BtModel *model, const char *path, const char *variant, double tolerance,
                    GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    if (!bt_convert_to_file(path, variant, model->scene, &model->views, tolerance, warnings, error))
        return false;
    bt_print_warnings(warnings);
    return true;
}

void bt_print_vector(BtVec3 vector)
{
    /* Adding zero turns −0 into 0. */
    g_print("[%s, %s, %s]", bt_number_text(vector.x + 0.0).text, bt_number_text(vector.y + 0.0).text,
            bt_number_text(vector.z + 0.0).text);
}
