/* The curves in which a family of parallel planes cuts surfaces. */
#include "geom/chain.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/cut.h"
#include "geom/error.h"
#include "geom/flat-faces.h"
#include "geom/net.h"
#include "geom/trim.h"
#include "model/face-types.h"
#include "model/inputs.h"

#include <glib/gi18n.h>

#define MOST_PLANES 500

/* In front of the origin. */
static GArray *plane_heights(const BtRecord *fields, const GArray *surfaces, double near, GError **error)
{
    BtVec3 origin = bt_record_vector(fields, "origin"),
           normal = bt_vec3_unit(bt_record_vector(fields, "normal"));
    BtInterval reach = {INFINITY, -INFINITY};
    for (guint i = 0; i < surfaces->len; i++) {
        const BtSurface *surface = g_array_index(surfaces, BtShape, i).surface;
        for (int k = 0; k < bt_surface_n_points(surface); k++)
            reach = bt_interval_add(reach, bt_vec3_dot(bt_vec3_sub(surface->points[k], origin), normal));
    }
    double spacing = bt_record_number(fields, "spacing"), first = ceil((reach.min - near) / spacing),
           last = floor((reach.max + near) / spacing);
    if (bt_record_value(fields, "count")) {
        first = fmax(first, 0);
        last = fmin(last, bt_record_number(fields, "count") - 1);
    }
    if (last - first >= MOST_PLANES) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("that spacing gives more planes than the limit of %d"), MOST_PLANES);
        return NULL;
    }
    GArray *heights = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i <= (int)fmax(last - first, -1); i++)
        g_array_append_vals(heights, (double[]){(first + i) * spacing}, 1);
    return heights;
}

/* A seam that lies in the plane comes from both of its faces. */
static void drop_twins(GPtrArray *curves, double near)
{
    for (guint i = curves->len; i-- > 0;) {
        const BtCurve *curve = curves->pdata[i];
        bool is_twin = bt_box_size(curve->hull) <= near;
        for (guint k = 0; k < i && !is_twin; k++) {
            const BtCurve *other = curves->pdata[k];
            is_twin = bt_box_distance(other->hull, bt_curve_start(curve)) <= near &&
                      bt_box_distance(other->hull, bt_curve_end(curve)) <= near &&
                      bt_box_distance(other->hull, bt_curve_middle(curve)) <= near &&
                      bt_curve_closest(other, bt_curve_middle(curve)).distance <= near;
        }
        if (is_twin)
            g_ptr_array_remove_index(curves, i);
    }
}

static void add_section(GArray *shapes, GPtrArray *pieces, double near, double deviation)
{
    drop_twins(pieces, near);
    g_autoptr(GPtrArray) open = bt_loops_new(), closed = bt_curves_to_loops(pieces, near, open);
    for (guint i = 0; i < closed->len + open->len; i++)
        bt_shapes_add_curve(shapes,
                            bt_curves_chain(i < closed->len ? closed->pdata[i] : open->pdata[i - closed->len],
                                            i < closed->len),
                            deviation);
}

static bool sections_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) surfaces = bt_inputs_shapes(fields, inputs, "of", error);
    double near = surfaces ? bt_shapes_tolerance(surfaces) : 0, deviation = 0;
    g_autoptr(GArray) heights = surfaces ? plane_heights(fields, surfaces, near, error) : NULL;
    if (!heights)
        return false;
    g_autoptr(GPtrArray) sections = bt_loops_new();
    for (guint h = 0; h < heights->len; h++)
        g_ptr_array_add(sections, bt_curves_new());
    for (guint i = 0; i < surfaces->len; i++) {
        BtFace face = bt_shape_face(&g_array_index(surfaces, BtShape, i));
        g_autoptr(BtCutter) cutter = bt_cutter_new_plane(
            bt_record_vector(fields, "origin"), bt_record_vector(fields, "normal"), face.surface->hull);
        bt_face_sections(&face, cutter, heights, (GPtrArray *const *)sections->pdata, &deviation);
    }
    for (guint h = 0; h < heights->len; h++)
        add_section(shapes, sections->pdata[h], 10 * near, deviation);
    return shapes->len > 0 ||
           bt_fail(error, _("no plane meets the surfaces; move the origin, or make the spacing smaller"));
}

static const BtParam sections_params[] = {
    BT_PARAM_OF(N_("Surfaces"), N_("The surfaces to cut."), BT_INPUT_SURFACES),
    {"spacing", N_("Spacing"), N_("The distance from each plane to the next."),
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {10},
     .range = BT_RANGE_POSITIVE},
    {"normal", N_("Normal"),
     N_("The way that the planes face: x for a hull’s stations, y for buttocks and z for waterlines."),
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .fallback = {1, 0, 0}},
    {"origin", N_("Origin"), N_("A point of one of the planes."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION},
    {"count", N_("Count"), N_("So many planes, from the origin on. Left out, they go on both ways."),
     BT_ELEMENT_INTEGER, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_BETWEEN, .min = 1,
     .max = MOST_PLANES},
};

const BtObjectType bt_sections_type = {
    .name = "sections",
    .label = N_("Sections"),
    .help = N_("Stations, waterlines, buttocks or ribs: the curves in which parallel planes cut surfaces."),
    .parts_help = N_("The parts follow the normal, and in each plane the closed curves come first."),
    .icon = "bt-sections-symbolic",
    .example = "sections id=ribs of=tube spacing=10 normal=0,0,1",
    .schema = BT_SCHEMA(&bt_construction_schema, sections_params),
    .evaluate = sections_evaluate,
};
