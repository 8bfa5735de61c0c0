#include "cli/command.h"
#include "geom/number.h"
#include "model/inputs.h"
#include "model/seam-check.h"

#include <glib/gi18n.h>
#include <jansson.h>

static json_t *side_json(const BtSceneSeam *graded, int side)
{
    BtReference reference = graded->sides[side];
    return json_pack("{s:s, s:i, s:s?}", "of", reference.id, "part", MAX(reference.part, 1), "edge",
                     reference.edge == BT_EDGE_NONE ? NULL : bt_edge_choices[reference.edge - 1].word);
}

static json_t *mismatch_json(BtMismatch mismatch)
{
    return json_pack("{s:f, s:f, s:f}", "gap", mismatch.gap, "angle", mismatch.angle, "curvature",
                     mismatch.curvature);
}

static void print_json(const GArray *seams)
{
    json_auto_t *all = json_array();
    for (guint i = 0; i < seams->len; i++) {
        const BtSceneSeam *graded = &g_array_index(seams, BtSceneSeam, i);
        json_t *seam = json_pack("{s:[oo], s:o}", "between", side_json(graded, 0), side_json(graded, 1),
                                 "continuity", graded->grade < 0 ? json_null() : json_integer(graded->grade)),
               *along = json_array();
        json_object_update_new(seam, mismatch_json(graded->seam.worst));
        for (const BtSeamSample *sample = graded->seam.samples;
             sample < graded->seam.samples + graded->seam.n_samples; sample++) {
            json_t *place =
                json_pack("{s:[fff]}", "point", sample->point.x, sample->point.y, sample->point.z);
            json_object_update_new(place, mismatch_json(sample->mismatch));
            json_array_append_new(along, place);
        }
        json_object_set_new(seam, "along", along);
        json_array_append_new(all, seam);
    }
    json_dumpf(all, stdout, JSON_INDENT(2));
    g_print("\n");
}

static void print_text(const GArray *seams, const char *units)
{
    for (guint i = 0; i < seams->len; i++) {
        const BtSceneSeam *graded = &g_array_index(seams, BtSceneSeam, i);
        g_autofree char *first = bt_seam_side_text(graded, 0), *second = bt_seam_side_text(graded, 1);
        BtMismatch worst = graded->seam.worst;
        g_print(_("%s: %s – %s: gap %s %s, angle %s°, curvature %s%%\n"), bt_grade_text(graded->grade), first,
                second, bt_number_rounded(worst.gap, 2).text, units, bt_number_rounded(worst.angle, 2).text,
                bt_number_rounded(100 * worst.curvature, 2).text);
    }
    if (seams->len == 0)
        g_print("%s\n", _("No edges or ends meet."));
}

static bool seams(const BtCall *call, GError **error)
{
    gboolean json = FALSE;
    g_autofree char *within = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON, with the values along each seam"), NULL},
        {"within", 0, 0, G_OPTION_ARG_FILENAME, &within,
         N_("The widest gap that counts as a seam; by default 1/10,000 of the model’s size"), "D"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    g_auto(BtModel) model = {0};
    double reach = 0;
    if (!arguments || !bt_call_read_length("--within", within, &reach, error) ||
        !bt_model_load_whole(&model, arguments[0], error))
        return false;
    g_autoptr(GArray) found = bt_scene_seams(model.scene, reach);
    if (json)
        print_json(found);
    else
        print_text(found, bt_units_choices[model.scene->document->units].word);
    return true;
}

const BtCliCommand bt_seams_command = {
    .name = "seams",
    .usage = "IN",
    .summary = N_("Grade each joint G0, G1 or G2"),
    .details = N_("G1 needs an angle under 0.01°, and G2 also curvatures within 1%.\n\nExample:\n  "
                  "batten-cli seams mouse.batten --json\n"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = seams,
};
