#include "model/solid-types.h"

#include "geom/coons.h"
#include "geom/error.h"
#include "geom/offset-surface.h"
#include "geom/outward.h"
#include "model/face-types.h"

#include <glib/gi18n-lib.h>

#define TOLERANCE_PARAM(help) \
    { \
        "tolerance", N_("Tolerance"), help, .quantity = BT_QUANTITY_LENGTH, \
                                            .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_POSITIVE \
    }

static double tolerance_or(const BtRecord *fields, double otherwise)
{
    return bt_record_value(fields, "tolerance") ? bt_record_number(fields, "tolerance") : otherwise;
}

static const BtParam coons_params[] = {
    {"edges", N_("Edges"), N_("Two to four curves, in any order and direction."), BT_ELEMENT_OBJECT,
     BT_LAYOUT_LIST, .presence = BT_PRESENCE_REQUIRED, .min = 2, .max = 4, .input = BT_INPUT_CURVES},
    TOLERANCE_PARAM(
        N_("The widest gap between their ends that is closed. Left out, it is a millionth of their size.")),
};

static bool coons_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) given = bt_inputs_shapes(fields, inputs, "edges", error);
    g_autoptr(GPtrArray) edges = given ? bt_inputs_curves(fields, inputs, "edges", error) : NULL;
    double deviation = 0;
    BtSurface *patch =
        edges ? bt_surface_coons(edges, tolerance_or(fields, bt_shapes_tolerance(given)), &deviation, error)
              : NULL;
    return bt_shapes_add_surface(shapes, patch, deviation);
}

const BtObjectType bt_coons_type = {
    .name = "coons",
    .label = N_("Patch from Edges"),
    .help = N_("The Coons patch that blends between two, three or four curves."),
    .parts_help = N_("Its edge v0 is the first."),
    .icon = "bt-coons-symbolic",
    .example = "coons id=panel edges=rail,stem",
    .schema = BT_SCHEMA(&bt_construction_schema, coons_params),
    .evaluate = coons_evaluate,
};

/* With `distances.min` equal to `distances.max` this is one offset, and else the wall between two. */
static bool add_offsets(const BtRecord *fields, const BtInputs *inputs, BtInterval distances, double aim,
                        GArray *shapes, GError **error)
{
    g_autoptr(GArray) given = bt_inputs_shapes(fields, inputs, "of", error);
    if (!given)
        return false;
    for (guint i = 0; i < given->len; i++)
        if (!bt_surface_has_area(g_array_index(given, BtShape, i).surface))
            return bt_fail(error, _("part %u of its input has no area"), i + 1);
    double joining = bt_shapes_tolerance(given), tolerance = tolerance_or(fields, fmax(aim, joining));
    bool is_wall = distances.min < distances.max, insists = bt_record_value(fields, "tolerance");
    if (is_wall && bt_interval_width(distances) < 10 * joining)
        return bt_fail(error, _("it is too thin for its size: its two sides would count as one"));
    g_autofree BtFace *faces = g_new0(BtFace, given->len);
    for (guint i = 0; i < given->len; i++)
        faces[i] = bt_shape_face(&g_array_index(given, BtShape, i));
    g_autoptr(BtJoins) joins = bt_joins_new(faces, (int)given->len, joining);
    g_autoptr(GArray) made = is_wall ? bt_faces_thicken(joins, distances, tolerance, insists, error)
                                     : bt_faces_offset(joins, distances.max, tolerance, insists, error);
    for (guint i = 0; made && i < made->len; i++) {
        const BtNewFace *face = &g_array_index(made, BtNewFace, i);
        BtShape shape = {BT_SHAPE_SURFACE, .surface = bt_surface_ref(face->surface), .flipped = face->flipped,
                         .trim = bt_trim_ref(face->trim), .deviation = face->deviation};
        g_array_append_val(shapes, shape);
    }
    return made;
}

static const BtParam offset_params[] = {
    BT_PARAM_OF(N_("Surfaces"), N_("The surfaces to keep a distance from."), BT_INPUT_SURFACES),
    {"distance", N_("Distance"), N_("Toward their outside; or if it is negative, their inside."),
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1}},
    TOLERANCE_PARAM(N_("The most that it may deviate. Left out, it aims for a thousandth of the distance.")),
};

static bool offset_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    double distance = bt_record_number(fields, "distance");
    if (distance == 0)
        return bt_fail(error, _("its “distance” is 0"));
    return add_offsets(fields, inputs, (BtInterval){distance, distance}, fabs(distance) / 1000, shapes,
                       error);
}

const BtObjectType bt_offset_surface_type = {
    .name = "offset-surface",
    .label = N_("Offset Surface"),
    .help = N_("Surfaces at a constant distance from others, with a part for each."),
    .icon = "bt-offset-surface-symbolic",
    .example = "offset-surface id=sleeve of=tube distance=2",
    .schema = BT_SCHEMA(&bt_construction_schema, offset_params),
    .least_growth = 1,
    .evaluate = offset_evaluate,
};

static const BtChoice side_choices[] = {
    {"inside", N_("Inside")}, {"both", N_("Both Sides")}, {"outside", N_("Outside")}, {NULL}};

static const BtParam thicken_params[] = {
    BT_PARAM_OF(N_("Surfaces"), N_("The surfaces that get a wall."), BT_INPUT_SURFACES),
    {"thickness", N_("Thickness"), N_("Of the whole wall."), .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED, .fallback = {1}, .range = BT_RANGE_POSITIVE},
    {"side", N_("Side"), N_("Where the wall lies."), BT_ELEMENT_CHOICE, .choices = side_choices},
    TOLERANCE_PARAM(
        N_("The most that a side may deviate. Left out, it aims for a hundredth of the thickness.")),
};

static bool thicken_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    double thickness = bt_record_number(fields, "thickness"),
           outside = bt_record_choice(fields, "side") * thickness / 2;
    return add_offsets(fields, inputs, (BtInterval){outside - thickness, outside}, thickness / 100, shapes,
                       error);
}

const BtObjectType bt_thicken_type = {
    .name = "thicken",
    .label = N_("Thicken"),
    .help = N_("Give surfaces a closed wall."),
    .parts_help = N_("Its parts are the outer sides, the inner sides, and a rim for each open edge, from "
                     "corner to corner."),
    .icon = "bt-thicken-symbolic",
    .example = "thicken id=pipe of=tube thickness=2",
    .schema = BT_SCHEMA(&bt_construction_schema, thicken_params),
    .replaces_input = true,
    .least_growth = 2,
    .evaluate = thicken_evaluate,
};
