#include "output/sections.h"
#include "cli/command.h"

#include <glib/gi18n.h>

static bool sections(const BtCall *call, GError **error)
{
    g_autofree char *output = NULL, *step_text = NULL;
    g_auto(GStrv) objects = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write: .dxf, .svg, .pdf or .csv"),
         "OUT"},
        {"object", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &objects,
         N_("Write these sections, and not all; may be repeated"), "ID"},
        {"step", 0, 0, G_OPTION_ARG_FILENAME, &step_text,
         N_("The distance between the columns of a table of offsets"), "D"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    g_autofree bool *chosen = NULL;
    double step = 0;
    if (!arguments || !bt_call_read_length("--step", step_text, &step, error))
        return false;
    if (!output)
        return bt_misuse(error, _("name the file to write with -o"));
    return bt_model_load_whole(&model, arguments[0], error) &&
           bt_model_flag_named(&model, objects, &chosen, error) &&
           bt_sections_to_file(model.scene, chosen, step, output, error);
}

const BtCliCommand bt_sections_command = {
    .name = "sections",
    .usage = "IN -o OUT",
    .summary = N_("Write sections flat at true scale, or as a table of offsets"),
    .details = N_("The model needs an object of the type “sections”.\n\nExample:\n  batten-cli sections "
                  "kayak.batten -o moulds.pdf --object stations\n"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = sections,
};
