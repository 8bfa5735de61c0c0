#include <glib/gi18n.h>

#include "cli/command.h"
#include "explain/lessons.h"
#include "formats/value-text.h"
#include "geom/error.h"

static bool read_setting(BtRecord *record, const char *setting, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    const BtParam *param = parts[0] && parts[1] ? bt_schema_find(&bt_explain_schema, parts[0]) : NULL;
    if (!param) {
        g_autoptr(GString) keys = g_string_new(NULL);
        for (int i = 0; i < BT_N_EXPLAIN_KEYS; i++)
            g_string_append_printf(keys, "%s%s", i > 0 ? ", " : "",
                                   bt_schema_param(&bt_explain_schema, i)->name);
        return bt_fail(error, _("“%s” must be KEY=VALUE, with one of the keys %s"), setting, keys->str);
    }
    BtValue *value = bt_value_parse(param, parts[1], error);
    bt_record_take(record, param->name, value);
    return value;
}

bool bt_model_set_explain(BtModel *model, GStrv settings, GError **error)
{
    g_autoptr(BtRecord) record = bt_explain_record(&model->views.explain);
    g_autoptr(GError) fault = NULL;
    for (char **setting = settings; setting && *setting && !fault; setting++)
        read_setting(record, *setting, &fault);
    return (!fault && bt_explain_read(&model->views.explain, record, &fault)) ||
           bt_misuse(error, "%s", fault->message);
}

static void print_note(const BtNote *note)
{
    g_autofree char *table = bt_note_table(note, NULL);
    const char *const parts[] = {note->title, note->text, table};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] && *parts[i])
            g_print("%s\n", parts[i]);
}

static bool print_lesson(const BtModel *model, GStrv objects, GError **error)
{
    const BtExplain *explain = &model->views.explain;
    BtTopic topic = bt_explain_topic(explain) ?: BT_TOPIC_SPLINES;
    if (topic == BT_TOPIC_RAY && !bt_explain_numbers(explain, BT_EXPLAIN_PIXEL))
        return bt_misuse(error, _("name the pixel whose ray to follow, as in pixel=640,360"));
    g_autoptr(GArray) specimens = bt_specimens_find(model->scene, (const char *const *)objects, error);
    if (!specimens)
        return false;
    if (topic == BT_TOPIC_SPLINES && specimens->len == 0)
        return bt_fail(error, _("there is no curve or surface to explain"));
    g_array_set_size(specimens, MIN(specimens->len, 1));
    g_autoptr(BtWorld) world = NULL;
    g_autoptr(BtLesson) lesson =
        bt_lesson_of(topic, model->scene, &model->views, specimens, &world, NULL, error);
    for (guint i = 0; lesson && i < lesson->notes->len; i++) {
        g_print("%s", i > 0 ? "\n" : "");
        print_note(lesson->notes->pdata[i]);
    }
    if (lesson && lesson->n_steps > 0)
        g_print(_("\nsteps: %d\n"), lesson->n_steps);
    return lesson;
}

static bool explain(const BtCall *call, GError **error)
{
    g_autofree char *object = NULL;
    const GOptionEntry entries[] = {
        {"object", 0, 0, G_OPTION_ARG_FILENAME, &object,
         N_("The spline to explain; by default the first that is visible"), "ID"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    return arguments && bt_model_load(&model, arguments[0], error) &&
           bt_model_check(&model, arguments[0], error) &&
           bt_model_set_explain(&model, arguments + 1, error) &&
           print_lesson(&model, (char *[]){object, NULL}, error);
}

const BtCommand bt_explain_command = {
    .name = "explain",
    .usage = "IN [KEY=VALUE]…",
    .summary = N_("Print the numbers that the Explain panel shows"),
    .details = N_("The keys are those of the model file’s “explain”, which they start from. The text is for "
                  "people to read.\n\n"
                  "Examples:\n  batten-cli explain curve.batten topic=splines u=0.3\n"
                  "  batten-cli explain curve.batten topic=pixels raster=bresenham step=5\n"
                  "  batten-cli explain spheres.batten topic=ray pixel=640,360\n"),
    .min_arguments = 1,
    .max_arguments = G_MAXINT,
    .run = explain,
};
