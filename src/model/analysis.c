#include "model/analysis.h"

#include <glib/gi18n.h>

/* The first two by BtDirection. */
static const BtChoice comb_lines[] = {
    {"u", N_("Along U")}, {"v", N_("Along V")}, {"both", N_("Both Ways")}, {NULL}};
static const BtChoice deviations[] = {
    {"none", N_("None")}, {"points", N_("From Points")}, {"earlier", N_("From Before")}, {NULL}};

static const BtParam params[BT_N_ANALYSIS_KEYS] = {
    {"stripes", N_("Stripes"), N_("How many dark stripes the zebra’s sky has."), BT_ELEMENT_INTEGER,
     .fallback = {12}, .range = BT_RANGE_BETWEEN, .min = 1, .max = 500, .slider = {2, 60}},
    {"stripe-angle", N_("Stripe Angle"), N_("How far the stripes are turned from level."),
     .quantity = BT_QUANTITY_ANGLE, .slider = {0, 180}},
    {"range", N_("Range"),
     N_("The value at each end of a colour map. Left out, it suits the model; for draft it is 45°."),
     .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_POSITIVE},
    {"pull", N_("Pull"),
     N_("The way that a mould opens, or a print grows. A face that looks against it has negative draft, and "
        "overhangs."),
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .fallback = {0, 0, 1}},
    {"combs", N_("Combs"),
     N_("Teeth as long as the curvature, with inflections and the least radius: on the selection, or else on "
        "all curves."),
     BT_ELEMENT_FLAG},
    {"comb-scale", N_("Comb Size"), N_("How long the teeth are."), .fallback = {1}, .range = BT_RANGE_BETWEEN,
     .min = 0.001, .max = 1000, .slider = {0.1, 4}},
    {"comb-lines", N_("Isocurves"), N_("Which lines of a surface get combs."), BT_ELEMENT_CHOICE,
     .choices = comb_lines},
    {"seams", N_("Seams"), N_("Grades each joint G0, G1 or G2, and plots its gap, angle and curvature."),
     BT_ELEMENT_FLAG},
    {"deviation", N_("Deviation"),
     N_("How far the shapes are from the visible objects of points, or from what they were when this was "
        "chosen."),
     BT_ELEMENT_CHOICE, .choices = deviations},
    {"waterline", N_("Waterline"),
     N_("The height of the water, for displacement, centre of buoyancy and wetted area."),
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL},
};

const BtSchema bt_analysis_schema = BT_SCHEMA(NULL, params);
