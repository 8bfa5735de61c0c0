#include "cli/command.h"

static bool convert(const BtCall *call, GError **error)
{
    g_autofree char *tolerance_text = NULL, *variant = NULL;
    double tolerance = 0;
    const GOptionEntry entries[] = {
        {"tolerance", 0, 0, G_OPTION_ARG_FILENAME, &tolerance_text,
         N_("The most that the result may deviate, in model units"), "T"},
        {"as", 0, 0, G_OPTION_ARG_FILENAME, &variant,
         N_("For OBJ, mesh or free-form; for DXF, splines, polylines or labeled; for CSV, control-points or "
            "samples"),
         "KIND"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    g_autoptr(GError) fault = NULL;
    if (arguments && variant && bt_format_for_writing(arguments[1], NULL, NULL) &&
        !bt_format_for_writing(arguments[1], variant, &fault))
        return bt_misuse(error, "--as: %s", fault->message);
    return arguments && bt_call_read_length("--tolerance", tolerance_text, &tolerance, error) &&
           bt_model_load_whole(&model, arguments[0], error) &&
           bt_model_write(&model, arguments[1], variant, tolerance, error);
}

const BtCliCommand bt_convert_command = {
    .name = "convert",
    .usage = "IN OUT",
    .summary = N_("Write a model in another format"),
    .details = N_(
        "The ending of OUT, in any letter case, picks the format: .batten, .igs, .step, .obj, .dxf, "
        ".svg,\n.bpt, .csv, .stl or .glb. What it approximates or leaves out is told on standard error.\n\n"
        "Examples:\n  batten-cli convert vase.batten vase.stl --tolerance 0.02\n  batten-cli convert "
        "hull.igs hull.step\n  batten-cli convert logo.svg logo.dxf --as polylines\n"),
    .min_arguments = 2,
    .max_arguments = 2,
    .run = convert,
};
