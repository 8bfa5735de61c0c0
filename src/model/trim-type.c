/* What a plane or projected curves leave of surfaces. */
#include "model/face-types.h"

#include "geom/cut.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/flat-faces.h"
#include "geom/own-axes.h"

#include <glib/gi18n-lib.h>

enum {
    KEEP_OUTSIDE,
    KEEP_INSIDE,
};

/* At right angles to the curves, which turn anticlockwise about it on the whole. */
static BtVec3 projection_of(const BtRecord *fields, const GPtrArray *curves)
{
    if (bt_record_value(fields, "along"))
        return bt_record_vector(fields, "along");
    g_autoptr(GArray) points = bt_curves_control_points(curves);
    g_autoptr(BtCurve) polygon =
        bt_curve_new(&(BtBasis){1, (int)points->len}, (const BtVec3 *)points->data, NULL);
    int dimension = bt_points_dimension(polygon->points, polygon->basis.count, bt_box_size(polygon->hull));
    if (dimension < 2)
        return bt_record_vector(fields, "normal");
    BtAffine axes = bt_curve_own_axes(polygon);
    BtVec3 center, normal = bt_affine_column(&axes, 2),
                   area = bt_curve_area_vector(curves->pdata[0], &center);
    if (bt_vec3_length(area) <= 1e-9 * pow(bt_curve_reach(polygon), 2))
        return normal;
    return dimension == 3 ? area : bt_vec3_scale(normal, bt_vec3_dot(area, normal) < 0 ? -1 : 1);
}

static BtCutter *cutter_of(const BtRecord *fields, const BtInputs *inputs, const GArray *surfaces,
                           GError **error)
{
    BtBox box = bt_box_empty();
    for (guint i = 0; i < surfaces->len; i++)
        box = bt_box_union(box, bt_shape_hull(&g_array_index(surfaces, BtShape, i)));
    const BtValue *ids = bt_record_value(fields, "curves");
    if (!ids || ids->count == 0)
        return bt_cutter_new_plane(bt_record_vector(fields, "origin"), bt_record_vector(fields, "normal"),
                                   box);
    g_autoptr(GPtrArray) curves = bt_inputs_curves(fields, inputs, "curves", error);
    return curves ? bt_cutter_new_curves(curves, projection_of(fields, curves), box,
                                         bt_shapes_tolerance(surfaces), error)
                  : NULL;
}

static bool add_trimmed(GArray *shapes, const BtShape *whole, const BtCutter *cutter, GError **error)
{
    BtShape shape = {BT_SHAPE_SURFACE, .flipped = whole->flipped, .deviation = whole->deviation};
    g_autoptr(BtTrim) trim = NULL;
    if (!bt_face_cut((BtFace[]){bt_shape_face(whole)}, cutter, &trim, &shape.deviation, error))
        return false;
    if (!trim || trim->n_loops > 0) {
        shape.surface = bt_surface_ref(whole->surface);
        shape.trim = g_steal_pointer(&trim);
        g_array_append_val(shapes, shape);
    }
    return true;
}

static bool trim_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) surfaces = bt_inputs_shapes(fields, inputs, "of", error);
    g_autoptr(BtCutter) cutter = surfaces ? cutter_of(fields, inputs, surfaces, error) : NULL;
    if (!cutter)
        return false;
    cutter->keeps_inside = bt_record_choice(fields, "keep") == KEEP_INSIDE;
    for (guint i = 0; i < surfaces->len; i++)
        if (!add_trimmed(shapes, &g_array_index(surfaces, BtShape, i), cutter, error))
            return false;
    return shapes->len > 0 || bt_fail(error, _("nothing is left; keep the other side, or move the cut"));
}

static const BtChoice keep_choices[] = {
    [KEEP_OUTSIDE] = {"outside", N_("Outside")}, [KEEP_INSIDE] = {"inside", N_("Inside")}, {NULL}};

static const BtParam trim_params[] = {
    BT_PARAM_OF(N_("Surfaces"), N_("The surfaces to trim."), BT_INPUT_SURFACES),
    {"curves", N_("Curves"),
     N_("The curves that cut, right through. Open ones run straight on at their ends. Left out, the plane "
        "cuts."),
     BT_ELEMENT_OBJECT, BT_LAYOUT_LIST, .spreads = true, .presence = BT_PRESENCE_OPTIONAL,
     .input = BT_INPUT_CURVES},
    {"keep", N_("Keep"),
     N_("The side that stays. Inside is behind the plane, within a closed curve, or on the left of an open "
        "one "
        "as seen from where “along” points."),
     BT_ELEMENT_CHOICE, .choices = keep_choices},
    {"origin", N_("Origin"), N_("A point of the plane."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION},
    {"normal", N_("Normal"), N_("The way that the plane faces."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .fallback = {0, 0, 1}},
    {"along", N_("Along"),
     N_("The way that the curves are projected. Left out, it is at right angles to them, so that the first "
        "bends toward the inside; for a straight line it is “normal”."),
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_OPTIONAL},
};

const BtObjectType bt_trim_type = {
    .name = "trim",
    .label = N_("Trim"),
    .help = N_("What lies on one side of a plane or of projected curves."),
    .parts_help = N_("The parts are the surfaces of which something is left, in order."),
    .icon = "bt-trim-symbolic",
    .example = "trim id=spout of=tube origin=0,0,20 normal=0.5,0,1 keep=inside",
    .schema = BT_SCHEMA(&bt_construction_schema, trim_params),
    .replaces_input = true,
    .least_growth = 1,
    .evaluate = trim_evaluate,
};
