/* Flat faces within curves. */
#include "model/face-types.h"

#include "geom/corners.h"
#include "geom/error.h"
#include "geom/flat-faces.h"
#include "geom/joins.h"

#include <glib/gi18n-lib.h>

double bt_shapes_tolerance(const GArray *shapes)
{
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < shapes->len; i++)
        hull = bt_box_union(hull, bt_shape_hull(&g_array_index(shapes, BtShape, i)));
    /* Half, so that a flat face within this of its loops still joins what they came from. */
    return bt_joining_tolerance(hull) / 2;
}

bool bt_shapes_add_flat(GArray *shapes, const GPtrArray *loops, double tolerance, double deviation,
                        GError **error)
{
    g_autoptr(GArray) faces = bt_flat_faces(loops, tolerance, error);
    for (guint i = 0; faces && i < faces->len; i++) {
        const BtFlatFace *face = &g_array_index(faces, BtFlatFace, i);
        BtShape shape = {BT_SHAPE_SURFACE, .surface = bt_surface_ref(face->surface),
                         .trim = bt_trim_ref(face->trim), .deviation = deviation + face->deviation};
        g_array_append_val(shapes, shape);
    }
    return faces;
}

static bool check_outlines(const GPtrArray *loops, const GPtrArray *open, double tolerance, GError **error)
{
    if (open->len > 0) {
        const GPtrArray *run = open->pdata[0];
        BtVec3 end = bt_curve_end(run->pdata[run->len - 1]);
        return bt_fail(error,
                       _("the curves do not close: one ends at (%.6g, %.6g, %.6g), and no other goes on"),
                       end.x, end.y, end.z);
    }
    double warp = loops->len > 0 ? 0 : INFINITY;
    for (guint i = 0; i < loops->len; i++)
        warp = fmax(warp, bt_loop_warp(loops->pdata[i], tolerance));
    if (isinf(warp))
        return bt_fail(error, _("an outline encloses no area"));
    return warp <= tolerance ||
           bt_fail(error, _("an outline is not flat: it strays %.3g from a plane"), warp);
}

static bool face_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) given = bt_inputs_shapes(fields, inputs, "curves", error);
    if (!given)
        return false;
    g_autoptr(GPtrArray) curves = bt_inputs_curves(fields, inputs, "curves", error);
    double tolerance = bt_shapes_tolerance(given);
    g_autoptr(GPtrArray) open = bt_loops_new();
    g_autoptr(GPtrArray) loops = bt_curves_to_loops(curves, tolerance, open);
    return check_outlines(loops, open, tolerance, error) &&
           bt_shapes_add_flat(shapes, loops, tolerance, 0, error);
}

static const BtParam face_params[] = {
    {"curves", N_("Curves"), N_("Closed curves, or curves that meet end to end, in any order and direction."),
     BT_ELEMENT_OBJECT, BT_LAYOUT_LIST, .spreads = true, .presence = BT_PRESENCE_REQUIRED,
     .input = BT_INPUT_CURVES},
};

const BtObjectType bt_face_type = {
    .name = "face",
    .label = N_("Flat Face"),
    .help = N_("A flat face within each closed outline; one within another makes a hole."),
    .parts_help = N_("From outside, its first curve is seen to run anticlockwise. The parts follow the "
                     "closed curves, then the others."),
    .icon = "bt-face-symbolic",
    .example = "face id=plate curves=hoop",
    .schema = BT_SCHEMA(&bt_construction_schema, face_params),
    .evaluate = face_evaluate,
};
