#include "geom/cutter.h"

#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/flat-faces.h"
#include "geom/net.h"
#include "geom/root.h"

#include <glib/gi18n-lib.h>

/* No leg of a blade's control polygon is steeper, unless it is at a cusp. */
#define STEEPEST 0.6
#define MOST_HALVINGS 12
#define FAR_STEPS 8

static BtVec3 in_blade(const BtBlade *blade, BtVec3 point)
{
    BtVec2 offset = bt_vec2_sub(bt_vec2(point.x, point.y), blade->origin);
    return bt_vec3(bt_vec2_dot(offset, blade->axis), bt_vec2_cross(blade->axis, offset), 0);
}

double bt_blade_along(const BtBlade *blade, BtVec3 point)
{
    return in_blade(blade, point).x;
}

static double end_slope(const BtBezier *graph, bool last)
{
    BtVec3 end = bt_vec4_project(graph->points[last ? graph->degree : 0]);
    double least = 1e-9 * bt_vec4_project(graph->points[graph->degree]).x;
    for (int i = 1; i < graph->degree; i++) {
        BtVec3 leg = bt_vec3_sub(bt_vec4_project(graph->points[last ? graph->degree - i : i]), end);
        if (fabs(leg.x) > least)
            return CLAMP(leg.y / leg.x, -1, 1);
    }
    return 0;
}

typedef struct {
    const BtBezier *graph;
    double x;
} Abscissa;

static double miss_at(gconstpointer data, double t)
{
    const Abscissa *sought = data;
    return bt_bezier_point(sought->graph, t).x - sought->x;
}

double bt_blade_height(const BtBlade *blade, BtVec3 point)
{
    BtVec3 at = in_blade(blade, point);
    double length = blade->range.max;
    if (blade->graph.degree == 0)
        return at.y;
    if (at.x <= 0 || at.x >= length)
        return at.y - end_slope(&blade->graph, at.x > 0) * (at.x > 0 ? at.x - length : at.x);
    double t = bt_root(miss_at, &(Abscissa){&blade->graph, at.x}, (BtInterval){0, 1},
                       (double[]){-at.x, length - at.x}, 1e-13);
    return at.y - bt_bezier_point(&blade->graph, t).y;
}

/* Whether the piece is a gentle graph over its chord. */
static bool make_blade(const BtBezier *piece, double noise, BtBlade *blade)
{
    BtVec3 start = bt_vec4_project(piece->points[0]), last = {0};
    BtVec3 chord = bt_vec3_sub(bt_vec4_project(piece->points[piece->degree]), start),
           axis = bt_vec3_unit(chord);
    *blade = (BtBlade){{start.x, start.y}, {axis.x, axis.y}, {0, bt_vec3_length(chord)}, *piece};
    bool gentle = blade->range.max > noise, straight = true;
    for (int i = 0; i <= piece->degree; i++) {
        BtVec3 at = in_blade(blade, bt_vec4_project(piece->points[i]));
        blade->graph.points[i] = bt_vec4_weigh(at, piece->points[i].w);
        gentle = gentle && fabs(at.y - last.y) <= STEEPEST * (at.x - last.x) + noise;
        straight = straight && fabs(at.y) <= noise;
        last = at;
    }
    if (straight)
        blade->graph.degree = 0;
    return gentle;
}

static void add_blades(BtCutter *cutter, const BtBezier *piece, int halvings)
{
    double noise = 1e-12 * cutter->size, reach = 0;
    for (int i = 1; i <= piece->degree; i++)
        reach = fmax(reach,
                     bt_vec3_distance(bt_vec4_project(piece->points[i]), bt_vec4_project(piece->points[0])));
    if (reach <= noise)
        return;
    BtBlade blade;
    if (make_blade(piece, noise, &blade) || halvings == MOST_HALVINGS) {
        g_array_append_vals(cutter->blades, &blade, blade.range.max > noise);
        return;
    }
    BtBezier before, after;
    bt_bezier_split(piece, 0.5, &before, &after);
    add_blades(cutter, &before, halvings + 1);
    add_blades(cutter, &after, halvings + 1);
}

static void add_outline(BtCutter *cutter, const GPtrArray *curves)
{
    for (guint i = 0; i < curves->len; i++) {
        const BtCurve *curve = curves->pdata[i];
        int n_spans;
        g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
        for (int s = 0; s < n_spans; s++) {
            BtBezier piece;
            bt_curve_span_bezier(curve, spans[s], &piece);
            add_blades(cutter, &piece, 0);
        }
    }
}

static BtCutter *cutter_new(BtVec3 y, BtVec3 z, BtBox box)
{
    BtCutter *cutter = g_new(BtCutter, 1);
    *cutter = (BtCutter){bt_box_center(box), .size = bt_box_size(box),
                         .blades = g_array_new(FALSE, FALSE, sizeof(BtBlade))};
    const BtVec3 rows[3] = {bt_vec3_cross(y, z), y, z};
    for (int i = 0; i < 9; i++)
        cutter->turn.m[i / 3][i % 3] = bt_vec3_get(rows[i / 3], i % 3);
    return cutter;
}

BtCutter *bt_cutter_new_plane(BtVec3 origin, BtVec3 normal, BtBox box)
{
    normal = bt_vec3_unit(normal);
    BtCutter *cutter = cutter_new(normal, bt_vec3_perpendicular(normal), box);
    BtBlade blade = {
        {0, bt_vec3_dot(bt_vec3_sub(origin, cutter->origin), normal)}, {1, 0}, {-INFINITY, INFINITY}};
    g_array_append_val(cutter->blades, blade);
    return cutter;
}

/* Where the curve's tangent at that end meets the circle about the origin. */
static BtVec3 far_end(const BtCurve *curve, bool last, double radius)
{
    BtVec3 end = last ? bt_curve_end(curve) : bt_curve_start(curve), arriving, leaving;
    bt_curve_directions(curve, bt_basis_domain(&curve->basis).min, &arriving, &leaving);
    BtVec3 way = last ? arriving : bt_vec3_scale(leaving, -1);
    double ahead = bt_vec3_dot(end, way);
    return bt_vec3_add_scaled(end, way,
                              sqrt(ahead * ahead + radius * radius - bt_vec3_dot(end, end)) - ahead);
}

/* Runs both ends out to the circle, where nothing is left to cut, and closes the outline round that. */
static void add_open_outline(BtCutter *cutter, GPtrArray *run, double radius)
{
    const BtCurve *first = run->pdata[0], *last = run->pdata[run->len - 1];
    BtVec3 from = far_end(last, true, radius), to = far_end(first, false, radius), round[FAR_STEPS + 1];
    g_ptr_array_add(run, bt_curve_new_polyline((BtVec3[]){bt_curve_end(last), from}, 2));
    g_ptr_array_insert(run, 0, bt_curve_new_polyline((BtVec3[]){to, bt_curve_start(first)}, 2));
    add_outline(cutter, run);
    double start = atan2(from.y, from.x), turn = fmod(atan2(to.y, to.x) - start + 2 * G_PI, 2 * G_PI);
    for (int i = 0; i <= FAR_STEPS; i++) {
        double angle = start + turn * i / FAR_STEPS;
        round[i] = bt_vec3(radius * cos(angle), radius * sin(angle), 0);
    }
    g_ptr_array_add(run, bt_curve_new_polyline(round, FAR_STEPS + 1));
}

BtCutter *bt_cutter_new_curves(const GPtrArray *curves, BtVec3 along, BtBox box, double tolerance,
                               GError **error)
{
    along = bt_vec3_unit(along);
    g_autoptr(BtCutter) cutter = cutter_new(bt_vec3_perpendicular(along), along, box);
    BtAffine shift = bt_affine_translation(bt_vec3_scale(cutter->origin, -1)), project = cutter->turn;
    memset(project.m[2], 0, sizeof project.m[2]);
    g_autoptr(GPtrArray) outlines = bt_curves_new();
    double reach = cutter->size;
    for (guint i = 0; i < curves->len; i++) {
        g_autoptr(BtCurve) shifted = bt_curve_transform(curves->pdata[i], &shift);
        BtCurve *outline = bt_curve_transform(shifted, &project);
        reach = fmax(reach, bt_box_distance(outline->hull, bt_vec3(0, 0, 0)) + bt_box_size(outline->hull));
        g_ptr_array_add(outlines, outline);
    }
    g_autoptr(GPtrArray) open = bt_loops_new();
    g_autoptr(GPtrArray) loops = bt_curves_to_loops(outlines, tolerance, open);
    for (guint i = 0; i < loops->len; i++)
        add_outline(cutter, loops->pdata[i]);
    for (guint i = 0; i < open->len; i++) {
        add_open_outline(cutter, open->pdata[i], 2 * reach);
        g_ptr_array_add(loops, g_ptr_array_ref(open->pdata[i]));
    }
    g_autoptr(BtTrim) trim = bt_trim_new(loops);
    cutter->inside = bt_trim_tree_new(trim, NULL);
    return loops->len > 0 ||
                   bt_fail(error, _("seen the way that they are projected, the curves are only points"))
               ? g_steal_pointer(&cutter)
               : NULL;
}

void bt_cutter_free(BtCutter *cutter)
{
    g_array_unref(cutter->blades);
    g_clear_pointer(&cutter->inside, bt_trim_tree_free);
    g_free(cutter);
}

bool bt_cutter_keeps(const BtCutter *cutter, BtVec3 point, double noise)
{
    if (cutter->inside)
        return bt_trim_tree_keeps(cutter->inside, point.x, point.y) == cutter->keeps_inside;
    double height = bt_blade_height(&g_array_index(cutter->blades, BtBlade, 0), point);
    return (cutter->keeps_inside ? -height : height) >= -noise;
}
