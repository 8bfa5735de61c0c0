/* Curves and surfaces together with their mirror images. */
#include "model/face-types.h"

#include "geom/closest.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/square-edges.h"
#include "geom/trim-tree.h"

#include <glib/gi18n-lib.h>

#define SAMPLES 12
/* Surfaces that face the plane less squarely than this, on average, enclose nothing with their images. */
#define LEAST_FACING 0.02

typedef struct {
    BtVec3 origin, normal;
    double volume; /* between the surfaces and the plane; negative where they face it */
    double most;   /* that volume, were they parallel to the plane */
} Mirror;

static double height_of(const Mirror *mirror, BtVec3 point)
{
    return bt_vec3_dot(bt_vec3_sub(point, mirror->origin), mirror->normal);
}

static void measure(Mirror *mirror, const BtShape *shape)
{
    g_autoptr(BtTrimTree) tree = bt_trim_tree_new(shape->trim, shape->surface);
    g_autoptr(GArray) us = bt_basis_samples(&shape->surface->basis[BT_U], SAMPLES);
    g_autoptr(GArray) vs = bt_basis_samples(&shape->surface->basis[BT_V], SAMPLES);
    const double *u = (const double *)us->data, *v = (const double *)vs->data;
    guint u_step = us->len / (4 * SAMPLES) + 1, v_step = vs->len / (4 * SAMPLES) + 1;
    for (guint i = u_step; i < us->len; i += u_step) {
        for (guint j = v_step; j < vs->len; j += v_step) {
            BtVec2 from = {u[i - u_step], v[j - v_step]}, at = bt_vec2_lerp(from, bt_vec2(u[i], v[j]), 0.5);
            if (!bt_trim_tree_keeps(tree, at.x, at.y))
                continue;
            BtVec3 d[4];
            bt_surface_derivatives(shape->surface, at.x, at.y, 1, d);
            BtVec3 area = bt_vec3_scale(bt_vec3_cross(d[2], d[1]),
                                        (u[i] - from.x) * (v[j] - from.y) * (shape->flipped ? -1 : 1));
            mirror->volume += height_of(mirror, d[0]) * bt_vec3_dot(area, mirror->normal);
            mirror->most += fabs(height_of(mirror, d[0])) * bt_vec3_length(area);
        }
    }
}

static bool lies_in_plane(const Mirror *mirror, const BtShape *shape, double tolerance)
{
    const BtVec3 *points = shape->curve ? shape->curve->points : shape->surface->points;
    int count = shape->curve ? shape->curve->basis.count : bt_surface_n_points(shape->surface);
    for (int i = 0; i < count; i++)
        if (fabs(height_of(mirror, points[i])) > tolerance)
            return false;
    return true;
}

/* If the half's edge was matched to this neighbour, it is matched to what the neighbour has become. */
static bool follow_neighbour(BtShape *half, const BtShape *was, const BtShape *neighbour_was,
                             const BtShape *neighbour, double tolerance, GError **error)
{
    if (!was->surface || !neighbour->surface || neighbour->surface == neighbour_was->surface ||
        memcmp(&was->held, &(BtHeldRows){0}, sizeof was->held) == 0)
        return true;
    BtEdge edges[2];
    BtVec3 outward;
    bt_nets_nearest_edges(was->surface, neighbour_was->surface, edges);
    g_autoptr(BtCurve) theirs = bt_surface_edge(neighbour_was->surface, edges[1]);
    if (was->held.rows[edges[0]] == 0 ||
        bt_curve_closest(theirs, bt_brink_middle((BtBrink){was->surface, edges[0]}, &outward)).distance >
            tolerance)
        return true;
    g_autoptr(BtSurface) matched =
        bt_net_match((BtBrink){half->surface, edges[0]}, (BtBrink){neighbour->surface, edges[1]},
                     (BtMatchGoal){was->held.rows[edges[0]] - 1, .held = was->held}, &(double){0}, error);
    if (matched)
        bt_shape_set_net(half, matched);
    return matched;
}

static int count_matches(const BtShape *half)
{
    int count = 0;
    for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++)
        count += half->held.rows[edge] > 0;
    return count;
}

/* The halves that follow others come after them. */
static bool make_smooth(const Mirror *mirror, GArray *list, double tolerance, GError **error)
{
    BtShape *halves = (BtShape *)list->data;
    g_autoptr(GArray) copies = bt_shapes_new();
    for (guint i = 0; i < list->len; i++)
        g_array_append_vals(copies, (BtShape[]){bt_shape_copy(&halves[i])}, 1);
    const BtShape *before = (const BtShape *)copies->data;
    for (guint turn = 0; turn < (BT_EDGE_V1 + 1) * list->len; turn++) {
        guint i = turn % list->len;
        if (count_matches(&before[i]) != (int)(turn / list->len) ||
            lies_in_plane(mirror, &before[i], tolerance))
            continue;
        for (guint k = 0; k < list->len; k++)
            if (k != i && !follow_neighbour(&halves[i], &before[i], &before[k], &halves[k], tolerance, error))
                return false;
        g_autoptr(BtSurface) net = bt_shape_net_ref(&halves[i]),
                             squared = bt_net_square_to_plane(net, mirror->origin, mirror->normal,
                                                              halves[i].held, error);
        if (!squared)
            return false;
        if (squared != net)
            bt_shape_set_net(&halves[i], squared);
    }
    return true;
}

static bool symmetry_evaluate(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error)
{
    g_autoptr(GArray) halves = bt_inputs_shapes(fields, inputs, "of", error);
    if (!halves)
        return false;
    Mirror mirror = {bt_record_vector(fields, "origin"), bt_vec3_unit(bt_record_vector(fields, "normal"))};
    double tolerance = bt_shapes_tolerance(halves);
    if (bt_record_flag(fields, "smooth") && !make_smooth(&mirror, halves, tolerance, error))
        return false;
    g_autoptr(GPtrArray) beside = g_ptr_array_new();
    for (guint i = 0; i < halves->len; i++) {
        BtShape *half = &g_array_index(halves, BtShape, i);
        if (!lies_in_plane(&mirror, half, tolerance))
            g_ptr_array_add(beside, half);
        if (half->surface)
            measure(&mirror, half);
    }
    if (beside->len == 0)
        return bt_fail(error, _("all of it lies in the mirror; turn or move the mirror"));

    for (guint i = 0; i < halves->len; i++) {
        BtShape *half = &g_array_index(halves, BtShape, i);
        if (half->surface && mirror.volume < -LEAST_FACING * mirror.most)
            half->flipped = !half->flipped;
        g_array_append_vals(shapes, (BtShape[]){bt_shape_copy(half)}, 1);
    }
    BtAffine reflection = bt_affine_reflection(mirror.origin, mirror.normal);
    for (guint i = 0; i < beside->len; i++) {
        BtShape image = bt_shape_copy(beside->pdata[i]);
        bt_shape_transform(&image, &reflection);
        g_array_append_val(shapes, image);
    }
    return true;
}

static const BtParam symmetry_params[] = {
    BT_PARAM_OF(N_("Halves"), N_("The curves and surfaces on one side."), BT_INPUT_SPLINES),
    {"origin", N_("Origin"), N_("A point of the mirror."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION},
    {"normal", N_("Normal"), N_("The way that the mirror faces."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .fallback = {0, 1, 0}},
    {"smooth", N_("Smooth"),
     N_("Holds the ends and edges that lie in the mirror to it, and at right angles, so that the halves meet "
        "with no crease."),
     BT_ELEMENT_FLAG},
};

const BtObjectType bt_symmetry_type = {
    .name = "symmetry",
    .label = N_("Symmetry"),
    .help = N_("Curves and surfaces together with their mirror images, facing outward."),
    .parts_help = N_("The parts are the halves, then the images of those that do not lie in the mirror."),
    .icon = "bt-symmetry-symbolic",
    .example = "symmetry id=pair of=tube origin=15,0,0 normal=1,0,0",
    .schema = BT_SCHEMA(&bt_construction_schema, symmetry_params),
    .replaces_input = true,
    .least_growth = 1,
    .evaluate = symmetry_evaluate,
};
