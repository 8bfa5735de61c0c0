#include "cli/command.h"
#include "geom/number.h"
#include "geom/place-text.h"
#include "model/buoyancy.h"
#include "model/measures.h"

#define DIGITS 7

static void print_buoyancy_json(const BtBuoyancy *buoyancy)
{
    g_print(",\n  \"displacement\": %s,\n  \"buoyancy_center\": ",
            buoyancy->n_leaks == 0 ? bt_number_text(buoyancy->solid.volume).text : "null");
    if (buoyancy->solid.volume > 0)
        bt_print_vector(buoyancy->solid.centroid);
    else
        g_print("null");
    g_print(",\n  \"wetted_area\": %s", bt_number_text(buoyancy->wetted_area).text);
}

/* `buoyancy` may be NULL. */
static void print_json(const BtMeasures *measures, const BtBuoyancy *buoyancy, BtBox bounds,
                       const char *units)
{
    g_print("{\n  \"units\": \"%s\",\n  \"curves\": %d,\n  \"surfaces\": %d,\n  \"bbox\": ", units,
            measures->n_curves, measures->n_surfaces);
    if (bt_box_is_empty(bounds)) {
        g_print("null");
    } else {
        g_print("[");
        bt_print_vector(bounds.min);
        g_print(", ");
        bt_print_vector(bounds.max);
        g_print("]");
    }
    g_print(",\n  \"length\": %s,\n  \"area\": %s,\n  \"volume\": %s,\n  \"centroid\": ",
            bt_number_text(measures->length).text, bt_number_text(measures->area).text,
            measures->closed ? bt_number_text(measures->solid.volume).text : "null");
    if (measures->closed)
        bt_print_vector(measures->solid.centroid);
    else
        g_print("null");
    g_print(",\n  \"open_edges\": %d", measures->n_open_edges);
    if (buoyancy)
        print_buoyancy_json(buoyancy);
    g_print("\n}\n");
}

static char *describe_vector(BtVec3 vector, const char *separator)
{
    return g_strjoin(separator, bt_number_rounded(vector.x, DIGITS).text,
                     bt_number_rounded(vector.y, DIGITS).text, bt_number_rounded(vector.z, DIGITS).text,
                     NULL);
}

/* Scripts read the keys, so they are not translated. */
static void print_text(const BtMeasures *measures, BtBox bounds, const char *units)
{
    g_print("units: %s\ncurves: %d\nsurfaces: %d\n", units, measures->n_curves, measures->n_surfaces);
    if (bt_box_is_empty(bounds)) {
        g_print("bbox: none\n");
    } else {
        g_autofree char *min = describe_vector(bounds.min, ", ");
        g_autofree char *max = describe_vector(bounds.max, ", ");
        g_autofree char *size = describe_vector(bt_vec3_sub(bounds.max, bounds.min), " × ");
        g_print("bbox: (%s) to (%s)\nsize: %s %s\n", min, max, size, units);
    }
    g_print("length: %s %s\n", bt_number_rounded(measures->length, DIGITS).text, units);
    g_print("area: %s %s²\n", bt_number_rounded(measures->area, DIGITS).text, units);
    if (measures->closed) {
        g_autofree char *centroid = bt_measures_centroid_text(measures, DIGITS);
        g_print("volume: %s %s³\ncentroid: (%s)\n", bt_number_rounded(measures->solid.volume, DIGITS).text,
                units, centroid);
    } else {
        g_print("volume: none (%s)\nopen edges: %d\n", _("the model is not closed"), measures->n_open_edges);
    }
}

static void print_buoyancy_text(const BtBuoyancy *buoyancy, double size, const char *units)
{
    g_autofree char *leak = buoyancy->n_leaks > 0 ? bt_place_text(buoyancy->leak, size) : NULL;
    g_autofree char *center = bt_measures_centroid_text(
        &(BtMeasures){.area = buoyancy->wetted_area, .solid = buoyancy->solid}, DIGITS);
    if (leak) {
        g_autofree char *reason = g_strdup_printf(_("the model is open below the water, as at %s"), leak);
        g_print("displacement: none (%s)\n", reason);
    } else {
        g_print("displacement: %s %s³\n", bt_number_rounded(buoyancy->solid.volume, DIGITS).text, units);
    }
    if (buoyancy->solid.volume > 0)
        g_print("buoyancy center:  (%s)\n", center);
    g_print("wetted area: %s %s²\n", bt_number_rounded(buoyancy->wetted_area, DIGITS).text, units);
}

static bool info(const BtCall *call, GError **error)
{
    g_autofree char *waterline = NULL;
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON, with every digit"), NULL},
        {"waterline", 0, 0, G_OPTION_ARG_FILENAME, &waterline, N_("Also measure what lies below this height"),
         "Z"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    double level = 0;
    BtBuoyancy buoyancy = {0};
    if (!arguments || (waterline && !bt_call_read_number("--waterline", waterline, &level, error)) ||
        !bt_model_load_whole(&model, arguments[0], error) ||
        (waterline && !bt_scene_float(model.scene, level, &buoyancy, NULL, error)))
        return false;

    BtMeasures measures = bt_scene_measure(model.scene, NULL);
    BtBox bounds = bt_scene_bounds(model.scene);
    const char *units = bt_units_choices[model.scene->document->units].word;
    if (json)
        print_json(&measures, waterline ? &buoyancy : NULL, bounds, units);
    else
        print_text(&measures, bounds, units);
    if (!json && waterline)
        print_buoyancy_text(&buoyancy, bt_box_size(bounds), units);
    return true;
}

const BtCliCommand bt_info_command = {
    .name = "info",
    .usage = "IN",
    .summary = N_("Count and measure a model’s curves and surfaces"),
    .details =
        N_("Measures are of the exact shapes, in the model’s units. Hidden objects and planes are left out.\n"
           "There is a volume, and a centroid, only if the surfaces together close.\n"
           "A displacement needs them to close only below the waterline.\n\n"
           "Example:\n  batten-cli info teapot.batten --json\n"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = info,
};
