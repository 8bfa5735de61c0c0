#include "cli/command.h"
#include "geom/measure.h"
#include "geom/number.h"
#include "geom/volume.h"

/* Edges meet within this fraction of the surfaces' size. */
#define SEAM_TOLERANCE 1e-6
#define DIGITS 7

typedef struct {
    const char *units;
    int curves, surfaces;
    BtBox bounds;
    double length, area;
    bool closed;
    double volume;
} Measures;

static Measures measure(const BtScene *scene)
{
    Measures measures = {.units = bt_units_choices[scene->document->units].word,
                         .bounds = bt_scene_bounds(scene)};
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(BtFace));
    BtBox hull = bt_box_empty();
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        for (int s = 0; s < result->n_shapes && !scene->items[i].hidden; s++) {
            const BtShape *shape = &result->shapes[s];
            if (shape->kind == BT_SHAPE_CURVE) {
                measures.curves++;
                measures.length += bt_curve_length(shape->curve);
            } else if (shape->kind == BT_SHAPE_SURFACE) {
                measures.surfaces++;
                measures.area += bt_surface_area(shape->surface);
                hull = bt_box_union(hull, shape->surface->hull);
                g_array_append_vals(faces, &((BtFace){shape->surface, shape->flipped}), 1);
            }
        }
    }
    measures.closed = faces->len > 0 && bt_faces_volume((const BtFace *)faces->data, faces->len,
                                                        SEAM_TOLERANCE * bt_box_size(hull), &measures.volume);
    return measures;
}

static void print_json(const Measures *measures)
{
    g_print("{\n  \"units\": \"%s\",\n  \"curves\": %d,\n  \"surfaces\": %d,\n  \"bbox\": ", measures->units,
            measures->curves, measures->surfaces);
    if (bt_box_is_empty(measures->bounds)) {
        g_print("null");
    } else {
        g_print("[");
        bt_print_vector(measures->bounds.min);
        g_print(", ");
        bt_print_vector(measures->bounds.max);
        g_print("]");
    }
    g_print(",\n  \"length\": %s,\n  \"area\": %s,\n  \"volume\": %s\n}\n",
            bt_number_text(measures->length).text, bt_number_text(measures->area).text,
            measures->closed ? bt_number_text(measures->volume).text : "null");
}

static char *describe_vector(BtVec3 vector, const char *separator)
{
    return g_strjoin(separator, bt_number_rounded(vector.x, DIGITS).text,
                     bt_number_rounded(vector.y, DIGITS).text, bt_number_rounded(vector.z, DIGITS).text,
                     NULL);
}

static void print_text(const Measures *measures)
{
    const char *units = measures->units;
    g_print(_("units: %s\ncurves: %d\nsurfaces: %d\n"), units, measures->curves, measures->surfaces);
    if (bt_box_is_empty(measures->bounds)) {
        g_print(_("bbox: none\n"));
    } else {
        g_autofree char *min = describe_vector(measures->bounds.min, ", ");
        g_autofree char *max = describe_vector(measures->bounds.max, ", ");
        g_autofree char *size =
            describe_vector(bt_vec3_sub(measures->bounds.max, measures->bounds.min), " × ");
        g_print(_("bbox: (%s) to (%s)\nsize: %s %s\n"), min, max, size, units);
    }
    g_print(_("length: %s %s\n"), bt_number_rounded(measures->length, DIGITS).text, units);
    g_print(_("area: %s %s²\n"), bt_number_rounded(measures->area, DIGITS).text, units);
    if (measures->closed)
        g_print(_("volume: %s %s³\n"), bt_number_rounded(measures->volume, DIGITS).text, units);
    else
        g_print(_("volume: none (the model is not closed)\n"));
}

static bool info(const BtCall *call, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON, with every digit"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    if (!arguments || !bt_model_load(&model, arguments[0], error) ||
        !bt_model_check(&model, arguments[0], error))
        return false;

    Measures measures = measure(model.scene);
    if (json)
        print_json(&measures);
    else
        print_text(&measures);
    return true;
}

const BtCommand bt_info_command = {
    .name = "info",
    .usage = "IN",
    .summary = N_("Count and measure a model’s curves and surfaces"),
    .details =
        N_("Measures are of the exact shapes, in the model’s units. Hidden objects and planes are left out.\n"
           "There is a volume only if the surfaces together close.\n\n"
           "Example:\n  batten-cli info teapot.batten --json\n"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = info,
};
