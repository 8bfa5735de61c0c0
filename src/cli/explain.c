#include <glib/gi18n.h>

#include "cli/command.h"
#include "explain/lessons.h"
#include "formats/value-text.h"
#include "geom/error.h"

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
    if (lesson)
        bt_print_notes(lesson->notes);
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
    return arguments && bt_model_load_whole(&model, arguments[0], error) &&
           bt_model_apply_settings(&model, arguments + 1, error) &&
           print_lesson(&model, (char *[]){object, NULL}, error);
}

const BtCliCommand bt_explain_command = {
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
