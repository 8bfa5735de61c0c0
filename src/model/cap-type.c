/* Flat faces on the open ends of surfaces. */
#include "model/face-types.h"

#include "geom/error.h"
#include "geom/flat-faces.h"
#include "geom/own-axes.h"
#include "geom/rims.h"

#include <glib/gi18n-lib.h>

GPtrArray *bt_shapes_rims(const GArray *shapes, double *deviation, GError **error)
{
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(BtFace));
    for (guint i = 0; i < shapes->len; i++)
        if (g_array_index(shapes, BtShape, i).surface)
            g_array_append_vals(faces, (BtFace[]){bt_shape_face(&g_array_index(shapes, BtShape, i))}, 1);
    g_autoptr(GPtrArray) rims = bt_faces_rims((const BtFace *)faces->data, (int)faces->len,
                                              2 * bt_shapes_tolerance(shapes), deviation);
    return rims->len > 0 || bt_fail(error, _("the surface is closed already: it has no open edge"))
               ? g_steal_pointer(&rims)
               : NULL;
}

static bool lie_in_one_plane(const GArray *surfaces)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    for (guint i = 0; i < surfaces->len; i++) {
        const BtSurface *surface = g_array_index(surfaces, BtShape, i).surface;
        g_array_append_vals(points, surface->points, bt_surface_n_points(surface));
    }
    const BtVec3 *at = (const BtVec3 *)points->data;
    return bt_points_dimension(at, (int)points->len, bt_box_size(bt_box_of_points(at, (int)points->len))) < 3;
}

static bool cap_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) surfaces = bt_inputs_shapes(fields, inputs, "of", error);
    if (!surfaces)
        return false;
    if (lie_in_one_plane(surfaces))
        return bt_fail(error, _("the surface is flat itself, so a cap would lie on it"));
    double deviation = 0, tolerance = bt_shapes_tolerance(surfaces), least_warp = INFINITY;
    g_autoptr(GPtrArray) rims = bt_shapes_rims(surfaces, &deviation, error);
    if (!rims)
        return false;
    g_autoptr(GPtrArray) flat = g_ptr_array_new();
    for (guint i = 0; i < rims->len; i++) {
        double warp = bt_loop_warp(rims->pdata[i], tolerance);
        least_warp = fmin(least_warp, warp);
        if (warp <= tolerance)
            g_ptr_array_add(flat, rims->pdata[i]);
    }
    if (isinf(least_warp))
        return bt_fail(error, _("its openings enclose no area"));
    if (flat->len == 0)
        return bt_fail(error,
                       _("no opening is flat all the way round: the flattest strays %.3g from a plane; close "
                         "the sections, or trim the surface with a plane"),
                       least_warp);
    return bt_shapes_add_flat(shapes, flat, tolerance, deviation, error);
}

static const BtParam cap_params[] = {
    BT_PARAM_OF(N_("Surfaces"), N_("The surfaces to close. Edges where they meet are no openings."),
                BT_INPUT_SURFACES),
};

const BtObjectType bt_cap_type = {
    .name = "cap",
    .label = N_("Cap"),
    .help = N_("A flat face on each opening that lies in a plane; an opening within another makes a hole."),
    .parts_help =
        N_("The parts follow the surfaces, and their edges u0, u1, v0, v1 and then the trimmed ones."),
    .icon = "bt-cap-symbolic",
    .example = "cap id=lids of=tube",
    .schema = BT_SCHEMA(&bt_construction_schema, cap_params),
    .evaluate = cap_evaluate,
};
