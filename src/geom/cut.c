/* The face's borders and the cutter's contours are divided where they meet. Of each, the parts on the other's
 * kept side stay, and are linked into loops. All of it is done over the unit square. */
#include "geom/cut.h"

#include "geom/border-curve.h"
#include "geom/chain.h"
#include "geom/closest.h"
#include "geom/contour.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/root.h"
#include "geom/sorting.h"

#include <glib/gi18n-lib.h>

/* As parts of the domain: how near curves meet, how far beside one its side is judged, and the widest gap
 * that a loop is closed over. */
#define MEETING 4e-7
#define BESIDE 1e-6
#define WIDEST_GAP 2e-4
/* As a part of the size: an earlier cut this near to a blade lies along it. */
#define ALONG_BLADE 1e-7
/* Along each side of the grid. The finer one is for a second try, as near a pole, where a cut bends sharply
 * in (u, v). */
#define CELLS 64
#define FINE_CELLS 512

typedef struct {
    const BtCutter *cutter;
    BtSurvey survey;
    GPtrArray *borders, *contours; /* with the kept side on their left */
    GArray *meetings;              /* BtVec3 */
    double deviation;
} Cut;

static BtVec3 point_at(const Cut *cut, BtVec3 at)
{
    return bt_height_field_point(&(BtHeightField){&cut->survey}, at);
}

static BtSurvey survey_of(const BtSurface *surface, const BtCutter *cutter, int cells)
{
    g_auto(BtNewBasis) u = bt_basis_over(&surface->basis[BT_U], (BtInterval){0, 1});
    g_auto(BtNewBasis) v = bt_basis_over(&surface->basis[BT_V], (BtInterval){0, 1});
    g_autofree BtVec3 *points = g_new(BtVec3, bt_surface_n_points(surface));
    for (int i = 0; i < bt_surface_n_points(surface); i++)
        points[i] = bt_affine_vector(&cutter->turn, bt_vec3_sub(surface->points[i], cutter->origin));
    double size = bt_box_size(surface->hull);
    return bt_survey(bt_surface_new((BtBasis[]){u, v}, points, surface->weights), size,
                     1e-12 * cutter->size + bt_net_noise(surface), cells);
}

/* Exact on the sides of the domain. */
static BtCurve *rescaled(const BtCurve *path, const BtSurface *surface, bool to_unit)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    g_autofree BtVec3 *points = g_new(BtVec3, path->basis.count);
    for (int i = 0; i < path->basis.count; i++) {
        BtVec3 at = path->points[i];
        points[i] =
            to_unit ? bt_vec3((at.x - u.min) / bt_interval_width(u), (at.y - v.min) / bt_interval_width(v), 0)
                    : bt_vec3(bt_interval_at(u, at.x), bt_interval_at(v, at.y), 0);
    }
    return bt_curve_new(&path->basis, points, path->weights);
}

/* Off the middle, which symmetry makes special. */
static BtVec3 beside(const BtCurve *path, double distance)
{
    return bt_curve_beside(path, bt_interval_at(bt_basis_domain(&path->basis), 0.47), bt_vec3_axis(2),
                           distance);
}

/* 1 if the cutter keeps the blade's positive side there, −1 if the other, 0 if both or neither. */
static int kept_side(const Cut *cut, const BtHeightField *field, const BtCurve *contour)
{
    if (!cut->cutter->inside)
        return 1;
    BtVec3 point = point_at(cut, beside(contour, 0)), up = {-field->blade->axis.y, field->blade->axis.x, 0};
    point = bt_vec3_add_scaled(point, up, -bt_blade_height(field->blade, point));
    double step = 1e-10 * cut->cutter->size;
    return bt_cutter_keeps(cut->cutter, bt_vec3_add_scaled(point, up, step), 0) -
           bt_cutter_keeps(cut->cutter, bt_vec3_add_scaled(point, up, -step), 0);
}

static void add_contours(Cut *cut, const BtBlade *blade)
{
    BtHeightField field = {&cut->survey, blade, cut->cutter->keeps_inside && !cut->cutter->inside ? -1 : 1};
    g_autoptr(GPtrArray) ways = bt_height_field_contours(&field);
    g_autoptr(GPtrArray) curves = bt_curves_new();
    for (guint i = 0; i < ways->len; i++)
        bt_contour_fit(&field, ways->pdata[i], curves, &cut->deviation);
    for (guint i = 0; i < curves->len; i++) {
        const BtCurve *curve = curves->pdata[i];
        int side = kept_side(cut, &field, curve);
        if (side == 0)
            continue;
        g_ptr_array_add(cut->contours, side > 0 ? bt_curve_ref(curve) : bt_curve_reverse(curve));
        g_array_append_vals(cut->meetings, (BtVec3[]){bt_curve_start(curve), bt_curve_end(curve)}, 2);
    }
}

typedef struct {
    const Cut *cut;
    const BtBlade *blade;
    const BtCurve *path;
} Crossing;

static double height_on_path(gconstpointer data, double t)
{
    const Crossing *crossing = data;
    return bt_blade_height(crossing->blade, point_at(crossing->cut, bt_curve_point(crossing->path, t)));
}

static void add_crossings(Cut *cut, const Crossing *crossing, const GArray *samples, const BtVec3 *points)
{
    const BtBlade *blade = crossing->blade;
    double noise = ALONG_BLADE * cut->survey.size + cut->survey.noise, heights[2] = {0};
    BtInterval range = {0};
    for (guint i = 0; i < samples->len; i++) {
        heights[1] = bt_blade_height(blade, points[i]);
        range.max = g_array_index(samples, double, i);
        if (fabs(heights[1]) <= noise)
            continue;
        if (heights[0] * heights[1] < 0) {
            double t = bt_root(height_on_path, crossing, range, heights, 1e-12 * bt_interval_width(range));
            BtVec3 at = bt_curve_point(crossing->path, t);
            double along = bt_blade_along(blade, point_at(cut, at));
            if (along >= blade->range.min - noise && along <= blade->range.max + noise)
                g_array_append_val(cut->meetings, at);
        }
        heights[0] = heights[1];
        range.min = range.max;
    }
}

/* Contours end on the sides of the domain, so only the other borders are searched. */
static void add_border(Cut *cut, const BtSurface *surface, const BtBorder *border)
{
    BtCurve *path = rescaled(border->path, surface, true);
    g_ptr_array_add(cut->borders, path);
    g_array_append_vals(cut->meetings, (BtVec3[]){bt_curve_start(path)}, 1);
    if (border->edge != BT_EDGE_NONE)
        return;
    g_autoptr(GArray) samples = bt_basis_samples(&path->basis, MAX(128, 2 * path->basis.count));
    g_autofree BtVec3 *points = g_new0(BtVec3, samples->len);
    for (guint i = 0; i < samples->len; i++)
        points[i] = point_at(cut, bt_curve_point(path, g_array_index(samples, double, i)));
    for (guint i = 0; i < cut->cutter->blades->len; i++)
        add_crossings(cut, &(Crossing){cut, &g_array_index(cut->cutter->blades, BtBlade, i), path}, samples,
                      points);
}

static void add_parts(const Cut *cut, const BtCurve *path, GPtrArray *parts)
{
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    g_array_append_vals(places, (BtVec3[]){bt_curve_start(path), bt_curve_end(path)}, 2);
    for (guint i = 0; i < cut->meetings->len; i++) {
        BtVec3 at = g_array_index(cut->meetings, BtVec3, i);
        bool is_new = bt_box_distance(path->hull, at) <= MEETING;
        for (guint k = 0; is_new && k < places->len; k++)
            is_new = bt_vec3_distance(g_array_index(places, BtVec3, k), at) > MEETING;
        BtClosest closest = is_new ? bt_curve_closest(path, at) : (BtClosest){.distance = INFINITY};
        if (closest.distance <= MEETING) {
            g_array_append_vals(cuts, (double[]){bt_basis_snap(&path->basis, closest.u)}, 1);
            g_array_append_val(places, at);
        }
    }
    g_array_sort(cuts, bt_compare_numbers);
    BtInterval domain = bt_basis_domain(&path->basis), part = domain;
    for (guint i = 0; i <= cuts->len; i++, part.min = part.max) {
        part.max = i < cuts->len ? g_array_index(cuts, double, i) : domain.max;
        if (part.max > part.min)
            g_ptr_array_add(parts, bt_curve_part(path, part));
    }
}

static GPtrArray *parts_of(const Cut *cut, const GPtrArray *paths)
{
    GPtrArray *parts = bt_curves_new();
    for (guint i = 0; i < paths->len; i++)
        add_parts(cut, paths->pdata[i], parts);
    return parts;
}

static void keep_borders(Cut *cut, bool *lost_some)
{
    g_autoptr(GPtrArray) parts = parts_of(cut, cut->borders);
    g_ptr_array_set_size(cut->borders, 0);
    for (guint i = 0; i < parts->len; i++) {
        if (bt_cutter_keeps(cut->cutter, point_at(cut, beside(parts->pdata[i], BESIDE)), cut->survey.noise))
            g_ptr_array_add(cut->borders, bt_curve_ref(parts->pdata[i]));
        else
            *lost_some = true;
    }
}

static void keep_contours(Cut *cut, const BtFace *face)
{
    if (!face->trim)
        return;
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(face->trim, face->surface);
    g_autoptr(GPtrArray) parts = parts_of(cut, cut->contours);
    g_ptr_array_set_size(cut->contours, 0);
    for (guint i = 0; i < parts->len; i++) {
        g_autoptr(BtCurve) sides = bt_curve_new_polyline(
            (BtVec3[]){beside(parts->pdata[i], BESIDE), beside(parts->pdata[i], -BESIDE)}, 2);
        g_autoptr(BtCurve) across = rescaled(sides, face->surface, false);
        if (bt_trim_tree_keeps(kept, across->points[0].x, across->points[0].y) &&
            bt_trim_tree_keeps(kept, across->points[1].x, across->points[1].y))
            g_ptr_array_add(cut->contours, bt_curve_ref(parts->pdata[i]));
    }
}

/* A clamped curve that is yet to be put in a loop. */
typedef struct {
    const BtCurve *path;
    bool is_border;
} Link;

static BtVec3 end_of(Link link, bool last)
{
    return link.path->points[last ? link.path->basis.count - 1 : 0];
}

/* Borders stay where they are, and so on the sides of the domain. */
static BtVec3 joint_of(Link before, Link after)
{
    return before.is_border ? end_of(before, true) : end_of(after, false);
}

static GArray *take_loop(GArray *links)
{
    GArray *loop = g_array_new(FALSE, FALSE, sizeof(Link));
    for (int next = 0; next >= 0;) {
        Link link = g_array_index(links, Link, next);
        g_array_append_val(loop, link);
        g_array_remove_index(links, next);
        double least = bt_vec3_distance(end_of(link, true), end_of(g_array_index(loop, Link, 0), false));
        next = -1;
        for (guint i = 0; i < links->len; i++) {
            double gap = bt_vec3_distance(end_of(link, true), end_of(g_array_index(links, Link, i), false));
            if (gap < least && gap <= WIDEST_GAP) {
                least = gap;
                next = (int)i;
            }
        }
    }
    return loop;
}

static bool add_loop(Cut *cut, const BtSurface *surface, const GArray *loop, GPtrArray *loops)
{
    const Link *links = (const Link *)loop->data;
    g_autoptr(GPtrArray) paths = bt_curves_new();
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < loop->len; i++) {
        Link before = links[(i + loop->len - 1) % loop->len], link = links[i],
             after = links[(i + 1) % loop->len];
        if (bt_vec3_distance(end_of(link, true), end_of(after, false)) > WIDEST_GAP)
            return false;
        cut->deviation = fmax(cut->deviation, bt_vec3_distance(point_at(cut, end_of(link, true)),
                                                               point_at(cut, end_of(after, false))));
        g_autofree BtVec3 *points = g_memdup2(link.path->points, link.path->basis.count * sizeof(BtVec3));
        points[0] = joint_of(before, link);
        points[link.path->basis.count - 1] = joint_of(link, after);
        g_autoptr(BtCurve) path = bt_curve_new(&link.path->basis, points, link.path->weights);
        g_ptr_array_add(paths, rescaled(path, surface, false));
        hull = bt_box_union(hull, path->hull);
    }
    if (hull.max.x - hull.min.x > BESIDE && hull.max.y - hull.min.y > BESIDE)
        g_ptr_array_add(loops, g_steal_pointer(&paths));
    return true;
}

static BtTrim *link_loops(Cut *cut, const BtSurface *surface)
{
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    for (guint i = 0; i < cut->borders->len; i++)
        g_array_append_vals(links, &(Link){cut->borders->pdata[i], true}, 1);
    for (guint i = 0; i < cut->contours->len; i++)
        g_array_append_vals(links, &(Link){cut->contours->pdata[i], false}, 1);
    g_autoptr(GPtrArray) loops = bt_loops_new();
    while (links->len > 0) {
        g_autoptr(GArray) loop = take_loop(links);
        if (!add_loop(cut, surface, loop, loops))
            return NULL;
    }
    return bt_trim_new(loops);
}

static bool cut_on_grid(const BtFace *face, const BtCutter *cutter, int cells, BtTrim **trim,
                        double *deviation)
{
    g_auto(BtSurvey) survey = survey_of(face->surface, cutter, cells);
    g_autoptr(GPtrArray) paths = bt_curves_new();
    g_autoptr(GPtrArray) contours = bt_curves_new();
    g_autoptr(GArray) meetings = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    Cut cut = {cutter, survey, paths, contours, meetings};
    for (guint i = 0; i < cutter->blades->len; i++)
        add_contours(&cut, &g_array_index(cutter->blades, BtBlade, i));
    g_autoptr(GArray) borders = bt_face_borders(face);
    for (guint i = 0; i < borders->len; i++)
        add_border(&cut, face->surface, &g_array_index(borders, BtBorder, i));

    bool lost_some = false;
    keep_borders(&cut, &lost_some);
    keep_contours(&cut, face);
    if (!lost_some && contours->len == 0) {
        *trim = bt_trim_ref(face->trim);
        return true;
    }
    *trim = link_loops(&cut, face->surface);
    if (*trim && cut.deviation > 16 * survey.noise)
        *deviation = fmax(*deviation, cut.deviation);
    return *trim;
}

bool bt_face_cut(const BtFace *face, const BtCutter *cutter, BtTrim **trim, double *deviation, GError **error)
{
    return cut_on_grid(face, cutter, CELLS, trim, deviation) ||
           cut_on_grid(face, cutter, FINE_CELLS, trim, deviation) ||
           bt_fail(error, cutter->inside ? _("the cut cannot be followed: curves cross over the surface, "
                                             "or only graze it; move them a little")
                                         : _("the plane only grazes the surface; move it a little"));
}

static bool lies_in_blade(const Cut *cut, const BtBlade *blade, const BtCurve *path)
{
    BtBox box = bt_box_empty();
    for (int i = 0; i <= 8; i++) {
        BtVec3 point =
            point_at(cut, bt_curve_point(path, bt_interval_at(bt_basis_domain(&path->basis), i / 8.0)));
        if (fabs(bt_blade_height(blade, point)) > ALONG_BLADE * cut->survey.size + cut->survey.noise)
            return false;
        box = bt_box_add(box, point);
    }
    return bt_box_size(box) > MEETING * cut->survey.size;
}

void bt_face_sections(const BtFace *face, const BtCutter *cutter, const GArray *heights,
                      GPtrArray *const *sections, double *deviation)
{
    g_auto(BtSurvey) survey = survey_of(face->surface, cutter, CELLS);
    g_autoptr(GArray) borders = bt_face_borders(face), blades = g_array_copy(cutter->blades);
    BtCutter shifted = *cutter;
    shifted.blades = blades;
    BtBlade *blade = &g_array_index(blades, BtBlade, 0);
    for (guint h = 0; h < heights->len; h++) {
        blade->origin.y =
            g_array_index(cutter->blades, BtBlade, 0).origin.y + g_array_index(heights, double, h);
        double near = ALONG_BLADE * survey.size + survey.noise;
        if (blade->origin.y < survey.surface->hull.min.y - near ||
            blade->origin.y > survey.surface->hull.max.y + near)
            continue;
        g_autoptr(GPtrArray) paths = bt_curves_new(), contours = bt_curves_new();
        g_autoptr(GArray) meetings = g_array_new(FALSE, FALSE, sizeof(BtVec3));
        Cut cut = {&shifted, survey, paths, contours, meetings};
        add_contours(&cut, blade);
        for (guint i = 0; i < borders->len; i++)
            add_border(&cut, face->surface, &g_array_index(borders, BtBorder, i));
        keep_contours(&cut, face);
        for (guint i = 0; i < paths->len; i++)
            if (lies_in_blade(&cut, blade, paths->pdata[i]))
                g_ptr_array_add(contours, bt_curve_ref(paths->pdata[i]));
        for (guint i = 0; i < contours->len; i++) {
            g_autoptr(BtCurve) path = rescaled(contours->pdata[i], face->surface, false);
            g_ptr_array_add(sections[h], bt_border_curve(face->surface, path, bt_basis_domain(&path->basis),
                                                         near, &cut.deviation));
        }
        *deviation = fmax(*deviation, cut.deviation);
    }
}
