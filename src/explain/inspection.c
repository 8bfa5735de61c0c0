#include "explain/inspection.h"

#include "geom/net.h"
#include "geom/place-text.h"
#include "model/buoyancy.h"
#include "model/measures.h"
#include "model/units.h"

#include <glib/gi18n.h>

#define DIGITS 5
#define WATER bt_hue(5)

bool *bt_scene_flag_named(const BtScene *scene, const char *const *ids)
{
    if (!ids || !*ids)
        return NULL;
    bool *flags = g_new0(bool, scene->n_items + 1);
    for (; *ids; ids++)
        if (bt_scene_find(scene, *ids))
            flags[bt_document_find(scene->document, *ids)] = true;
    for (int i = 0; i < scene->n_items; i++)
        for (const char *parent = scene->document->objects[i]->parent;
             parent && !flags[i] && !scene->items[i].hidden;
             parent = bt_scene_find(scene, parent)->result->object->parent)
            flags[i] = flags[bt_document_find(scene->document, parent)];
    return flags;
}

char *bt_inspection_length(const BtInspection *inspection, double length)
{
    return g_strconcat(bt_number_rounded(length, 3).text, " ",
                       bt_units_choices[inspection->scene->document->units].word, NULL);
}

static char *describe_floating(const BtScene *scene, const BtBuoyancy *buoyancy)
{
    BtUnits units = scene->document->units;
    const char *unit = bt_units_choices[units].word;
    if (buoyancy->n_leaks > 0) {
        g_autofree char *place = bt_place_text(buoyancy->leak, bt_box_size(scene->hull));
        return g_strdup_printf(_("The model is open below the water, as at %s. Mirror it, cap its ends, or "
                                 "lower the waterline."),
                               place);
    }
    if (!(buoyancy->solid.volume > 0))
        return g_strdup(_("Nothing lies below the water."));
    BtMeasures measures = {.area = buoyancy->wetted_area, .solid = buoyancy->solid};
    g_autofree char *center = bt_measures_centroid_text(&measures, 4);
    double metre = bt_units_ratio(units, BT_UNITS_M);
    return g_strdup_printf(_("Displacement %s %s³, which is %s kg of fresh water.\nCentre of buoyancy "
                             "(%s).\nWetted area %s m²."),
                           bt_number_rounded(buoyancy->solid.volume, DIGITS).text, unit,
                           bt_number_rounded(1000 * buoyancy->solid.volume * pow(metre, 3), DIGITS).text,
                           center, bt_number_rounded(buoyancy->wetted_area * metre * metre, DIGITS).text);
}

static void inspect_floating(const BtScene *scene, double level, BtLesson *lesson)
{
    BtBuoyancy buoyancy;
    g_autoptr(GPtrArray) waterline = bt_curves_new();
    g_autoptr(GError) error = NULL;
    bool is_known = bt_scene_float(scene, level, &buoyancy, waterline, &error);
    bt_lesson_add_note(lesson, _("Afloat"),
                       is_known ? describe_floating(scene, &buoyancy) : g_strdup(error->message));
    for (guint i = 0; i < waterline->len; i++)
        bt_signs_take_curve(lesson->under, (BtSignBrush){WATER, 2.5}, bt_curve_ref(waterline->pdata[i]));
    if (buoyancy.n_leaks == 0 && !(buoyancy.solid.volume > 0))
        return;
    BtVec3 place = buoyancy.n_leaks > 0 ? buoyancy.leak : buoyancy.solid.centroid;
    int hue = buoyancy.n_leaks > 0 ? bt_hue(0) : WATER;
    bt_signs_add(lesson->over, BT_SIGN_DOTS, (BtSignBrush){hue, 8}, &place, 1);
    /* Translators: the second is the usual letter for the centre of buoyancy. */
    bt_signs_add_tag(lesson->over, hue, place, bt_vec3_add(place, bt_vec3(-1, -1, -1)),
                     buoyancy.n_leaks > 0 ? _("open") : _("B"));
}

BtLesson *bt_inspect(const BtInspection *inspection)
{
    BtLesson *lesson = bt_lesson_new();
    const double *level = bt_settings_given(inspection->settings, BT_ANALYSIS_WATERLINE);
    if (level)
        inspect_floating(inspection->scene, *level, lesson);
    if (bt_analysis_get(inspection->settings, BT_ANALYSIS_COMBS) != 0)
        bt_inspect_combs(inspection, lesson);
    if (bt_analysis_get(inspection->settings, BT_ANALYSIS_DEVIATION) != 0)
        bt_inspect_deviation(inspection, lesson);
    if (bt_analysis_get(inspection->settings, BT_ANALYSIS_SEAMS) != 0)
        bt_inspect_seams(inspection, lesson);
    return lesson;
}
