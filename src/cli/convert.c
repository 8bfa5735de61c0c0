#include "cli/command.h"

static bool read_tolerance(const char *text, double *tolerance, GError **error)
{
    return !text ||
           (bt_call_read_number("--tolerance", text, tolerance, error) &&
            (*tolerance > 0 || bt_misuse(error, _("--tolerance must be greater than 0, but is %s"), text)));
}

static bool convert(const BtCall *call, GError **error)
{
    g_autofree char *tolerance_text = NULL;
    double tolerance = 0;
    const GOptionEntry entries[] = {
        {"tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance_text,
         N_("The most that the result may deviate, in model units"), "T"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    return arguments && read_tolerance(tolerance_text, &tolerance, error) &&
           bt_model_load(&model, arguments[0], error) && bt_model_check(&model, arguments[0], error) &&
           bt_model_write(&model, arguments[1], tolerance, error);
}

const BtCommand bt_convert_command = {
    .name = "convert",
    .usage = "IN OUT",
    .summary = N_("Write a model in another format"),
    .details = N_("The ending of OUT, in any letter case, picks the format: .batten, .stl, .obj or .glb.\n\n"
                  "Example:\n  batten-cli convert vase.batten vase.stl --tolerance 0.02\n"),
    .min_arguments = 2,
    .max_arguments = 2,
    .run = convert,
};
