#include "cli/command.h"
#include "ops/line.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* An operation line, or the path of a script. */
typedef struct {
    char *text;
    bool is_script;
} Step;

static void step_clear(Step *step)
{
    g_free(step->text);
}

static gboolean add_step(const char *option, const char *value, gpointer steps, G_GNUC_UNUSED GError **error)
{
    Step step = {g_strdup(value), g_str_equal(option, "--script")};
    g_array_append_val((GArray *)steps, step);
    return TRUE;
}

static bool apply_line(BtModel *model, const char *line, GError **error)
{
    if (bt_line_is_blank(line))
        return true;
    g_autoptr(BtOutcome) outcome = bt_line_apply(line, model->scene, error);
    if (!outcome)
        return false;
    bt_print_warnings(outcome->warnings);
    if (outcome->note)
        g_print("%s\n", outcome->note);
    bt_scene_unref(model->scene);
    model->scene = bt_scene_ref(outcome->scene);
    return true;
}

static bool apply_script(BtModel *model, const char *path, GError **error)
{
    g_autofree char *text = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &text, &length, error))
        return false;
    if (!g_utf8_validate_len(text, length, NULL))
        return bt_fail(error, _("%s: the script is not UTF-8 text"), path);

    const char *next = g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
    for (int number = 1; *next; number++) {
        size_t end = strcspn(next, "\r\n");
        g_autofree char *line = g_strndup(next, end);
        if (!apply_line(model, line, error)) {
            g_prefix_error(error, _("%s: line %d: "), path, number);
            return false;
        }
        next += end;
        next += *next == '\r';
        next += *next == '\n';
    }
    return true;
}

static bool apply_steps(BtModel *model, const GArray *steps, GError **error)
{
    int n_lines = 0;
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        if (step->is_script) {
            if (!apply_script(model, step->text, error))
                return false;
            continue;
        }
        n_lines++;
        if (!apply_line(model, step->text, error)) {
            g_prefix_error(error, _("operation %d: "), n_lines);
            return false;
        }
    }
    return true;
}

static bool run(const BtCall *call, GError **error)
{
    g_autofree char *output = NULL;
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(steps, (GDestroyNotify)step_clear);
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The model to write, which may be IN"), "OUT"},
        {"execute", 'e', G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, add_step,
         N_("Apply an operation: name key=value…"), "LINE"},
        {"script", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, add_step,
         N_("Apply a file of operations, one a line"), "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, steps, error);
    if (!arguments)
        return false;
    if (!output)
        return bt_misuse(error, _("name the model to write with -o"));

    g_auto(BtModel) model = {0};
    if (!arguments[0]) {
        g_autoptr(BtDocument) empty = bt_document_new();
        model.scene = bt_scene_new(empty, NULL);
    } else if (!bt_model_load(&model, arguments[0], error)) {
        return false;
    }
    return apply_steps(&model, steps, error) && bt_model_check(&model, output, error) &&
           bt_model_write(&model, output, NULL, 0, error);
}

const BtCliCommand bt_run_command = {
    .name = "run",
    .usage = "[IN] -o OUT [-e LINE]… [--script FILE]",
    .summary = N_("Apply operations to a model, or to an empty one"),
    .details = N_("Operations apply in the order given. If one fails, nothing is written.\n"
                  "“batten-cli ops” lists them.\n\n"
                  "Example:\n  batten-cli run -o dome.batten -e 'bezier-patch id=dome size=100' \\\n"
                  "      -e 'move-points objects=dome points=5,6,9,10 by=0,0,60'\n"),
    .max_arguments = 1,
    .run = run,
};
