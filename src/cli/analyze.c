#include "cli/command.h"
#include "explain/inspection.h"

#include <glib/gi18n.h>

static bool analyze(const BtCall *call, GError **error)
{
    g_auto(GStrv) objects = NULL;
    g_autofree char *before = NULL;
    const GOptionEntry entries[] = {
        {"object", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &objects,
         N_("Comb and compare this, and not all; may be repeated"), "ID"},
        {"before", 0, 0, G_OPTION_ARG_FILENAME, &before,
         N_("Give the deviation from the objects of the same names in this model"), "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0}, earlier = {0};
    g_autofree bool *chosen = NULL;
    if (!arguments || !bt_model_load_whole(&model, arguments[0], error) ||
        !bt_model_apply_settings(&model, arguments + 1, error) ||
        !bt_model_flag_named(&model, objects, &chosen, error) ||
        (before && !bt_model_load(&earlier, before, error)))
        return false;
    BtSettings *settings = &model.views.analysis;
    if (before)
        bt_analysis_set(settings, BT_ANALYSIS_DEVIATION, BT_DEVIATION_EARLIER);
    else if (bt_analysis_get(settings, BT_ANALYSIS_DEVIATION) == BT_DEVIATION_EARLIER)
        return bt_misuse(error, _("deviation=earlier needs the earlier model, named with --before"));
    if (!bt_analysis_has_overlays(settings))
        bt_analysis_set(settings, BT_ANALYSIS_COMBS, true);
    g_autoptr(BtLesson) inspection =
        bt_inspect(&(BtInspection){model.scene, earlier.scene, settings, chosen});
    bt_print_notes(inspection->notes);
    return true;
}

const BtCliCommand bt_analyze_command = {
    .name = "analyze",
    .usage = "IN [KEY=VALUE]…",
    .summary = N_("Print least radius, inflections, seams and deviation"),
    .details = N_(
        "The keys are those of the model file’s “analysis”, which they start from; with none on, it combs.\n"
        "The text is for people to read.\n\n"
        "Examples:\n  batten-cli analyze foil.batten combs=true deviation=points\n"
        "  batten-cli analyze faired.batten --before rough.batten\n"),
    .min_arguments = 1,
    .max_arguments = G_MAXINT,
    .run = analyze,
};
