/* Faces: a surface, and loops that may be given in space, in its parameters, or both. */
#include "formats/iges/geometry.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/mend-loops.h"
#include "geom/net.h"
#include "geom/outward.h"
#include "geom/project-loops.h"
#include "geom/rebase.h"
#include "geom/surface-path.h"

#include <glib/gi18n-lib.h>

/* As parts of a face's size: how well paths are fitted; how near their curves in space they are surely right,
 * and how far surely wrong; and a fault that is worth reporting. */
#define FINE 1e-7
#define AGREEMENT 3e-7
#define DISAGREEMENT 1e-2
#define NOTED 1e-3
#define MOST_CHECKS 16

typedef struct {
    const BtIges *file;
    BtIgesEntity *surface;
    GPtrArray *in_space, *in_domain; /* a loop in each for every boundary; either may be empty */
    bool only_holes, oriented;
} Face;

typedef struct {
    BtSurfacePath path;
    const BtIgesSurface *surface;
    const BtCurve *curve;
    BtVec3 shift;
} Warped;

static GPtrArray *last_of(const GPtrArray *loops)
{
    return loops->pdata[loops->len - 1];
}

static void begin_loop(Face *face)
{
    g_ptr_array_add(face->in_space, bt_curves_new());
    g_ptr_array_add(face->in_domain, bt_curves_new());
}

static void reverse_from(GPtrArray *curves, guint first)
{
    g_autoptr(GPtrArray) tail = bt_curves_new();
    while (curves->len > first)
        g_ptr_array_add(tail, g_ptr_array_steal_index(curves, curves->len - 1));
    for (guint i = 0; i < tail->len; i++)
        g_ptr_array_add(curves, bt_curve_reverse(tail->pdata[i]));
}

/* Paths that are missing or damaged leave the loop to its curves in space. */
static bool add_paths(const Face *face, BtIgesEntity *entity)
{
    return entity && bt_iges_add_curves(face->file, entity, NULL, last_of(face->in_domain), NULL);
}

static bool read_curve_on_surface(Face *face, BtIgesCursor *cursor, const BtAffine *map, GError **error)
{
    bt_iges_integer(cursor);
    bt_iges_part(cursor);
    bool has_paths = add_paths(face, bt_iges_part(cursor));
    BtIgesEntity *curve = bt_iges_part(cursor);
    if (!has_paths)
        g_ptr_array_set_size(last_of(face->in_domain), 0);
    if (bt_iges_add_curves(face->file, curve, map, last_of(face->in_space), has_paths ? NULL : error))
        return true;
    g_ptr_array_set_size(last_of(face->in_space), 0);
    return has_paths;
}

static bool read_boundary(Face *face, BtIgesCursor *cursor, const BtAffine *map, GError **error)
{
    cursor->next = MIN(3, cursor->entity->n_numbers);
    bool has_paths = true;
    for (int count = bt_iges_count(cursor, 3); count > 0; count--) {
        guint first = last_of(face->in_space)->len;
        if (!bt_iges_add_curves(face->file, bt_iges_part(cursor), map, last_of(face->in_space), error))
            return false;
        if (bt_iges_integer(cursor) == 2)
            reverse_from(last_of(face->in_space), first);
        int n_paths = bt_iges_count(cursor, 1);
        has_paths &= n_paths > 0;
        for (; n_paths > 0; n_paths--)
            has_paths &= add_paths(face, bt_iges_part(cursor));
    }
    if (!has_paths)
        g_ptr_array_set_size(last_of(face->in_domain), 0);
    return true;
}

static BtVec3 read_vertex(BtIgesCursor *cursor)
{
    BtIgesEntity *list = bt_iges_part(cursor);
    double skipped = 3 * (bt_iges_number(cursor) - 1) + 1;
    BtIgesCursor own = list ? bt_iges_cursor(cursor->file, list) : (BtIgesCursor){0};
    if (!list || list->type != BT_IGES_VERTICES || skipped < 1 || !bt_iges_has(&own, skipped + 3)) {
        cursor->failed = true;
        return bt_vec3(0, 0, 0);
    }
    own.next = (int)skipped;
    return bt_iges_point(&own);
}

/* An edge's curve may reach past its vertices. */
static void cut_to_vertices(GPtrArray *curves, BtVec3 from, BtVec3 to)
{
    const BtCurve *curve = curves->pdata[curves->len - 1];
    double near = NOTED * bt_box_size(curve->hull);
    if (bt_vec3_distance(from, to) <= near ||
        MAX(bt_vec3_distance(bt_curve_start(curve), from), bt_vec3_distance(bt_curve_end(curve), to)) <= near)
        return;
    BtClosest start = bt_curve_closest(curve, from), end = bt_curve_closest(curve, to);
    BtInterval domain = bt_basis_domain(&curve->basis);
    if (MAX(start.distance, end.distance) > near || start.u == end.u)
        return;
    g_autoptr(BtCurve) whole = g_ptr_array_steal_index(curves, curves->len - 1);
    if (start.u < end.u || !bt_curve_is_closed(whole)) {
        g_autoptr(BtCurve) part =
            bt_curve_part(whole, (BtInterval){MIN(start.u, end.u), MAX(start.u, end.u)});
        g_ptr_array_add(curves, (start.u < end.u ? bt_curve_ref : bt_curve_reverse)(part));
        return;
    }
    if (start.u < domain.max)
        g_ptr_array_add(curves, bt_curve_part(whole, (BtInterval){start.u, domain.max}));
    if (end.u > domain.min)
        g_ptr_array_add(curves, bt_curve_part(whole, (BtInterval){domain.min, end.u}));
}

static bool add_edge(Face *face, BtIgesEntity *list, int index, bool forward, GError **error)
{
    if (!list || list->type != BT_IGES_EDGES)
        return bt_fail(error, _("a curve is missing"));
    BtIgesCursor cursor = bt_iges_cursor(face->file, list);
    if (!bt_iges_check(&cursor, index >= 1 && index <= bt_iges_count(&cursor, 5), error))
        return false;
    cursor.next += 5 * (index - 1);
    GPtrArray *curves = last_of(face->in_space);
    guint first = curves->len;
    if (!bt_iges_add_curves(face->file, bt_iges_part(&cursor), NULL, curves, error))
        return false;
    BtVec3 from = read_vertex(&cursor), to = read_vertex(&cursor);
    if (curves->len == first + 1 && !cursor.failed)
        cut_to_vertices(curves, from, to);
    if (!forward)
        reverse_from(curves, first);
    return true;
}

static bool read_solid_loop(Face *face, BtIgesCursor *cursor, GError **error)
{
    bool has_paths = true;
    for (int count = bt_iges_count(cursor, 5); count > 0; count--) {
        bool is_vertex = bt_iges_integer(cursor) == 1;
        BtIgesEntity *list = bt_iges_part(cursor);
        int index = bt_iges_integer(cursor);
        bool forward = bt_iges_integer(cursor) == 1;
        if (!is_vertex && !add_edge(face, list, index, forward, error))
            return false;
        int n_paths = bt_iges_count(cursor, 2);
        has_paths &= n_paths > 0 || is_vertex;
        for (; n_paths > 0; n_paths--) {
            bt_iges_integer(cursor);
            has_paths &= add_paths(face, bt_iges_part(cursor));
        }
    }
    if (!has_paths)
        g_ptr_array_set_size(last_of(face->in_domain), 0);
    return true;
}

static bool read_loop(Face *face, BtIgesEntity *entity, GError **error)
{
    if (!entity)
        return bt_fail(error, _("a curve is missing"));
    begin_loop(face);
    BtIgesCursor cursor = bt_iges_cursor(face->file, entity);
    BtAffine map = bt_iges_map(face->file, entity, NULL);
    bool is_read = entity->type == BT_IGES_CURVE_ON_SURFACE
                       ? read_curve_on_surface(face, &cursor, &map, error)
                   : entity->type == BT_IGES_BOUNDARY ? read_boundary(face, &cursor, &map, error)
                   : entity->type == BT_IGES_LOOP
                       ? read_solid_loop(face, &cursor, error)
                       : bt_iges_add_curves(face->file, entity, NULL, last_of(face->in_space), error);
    /* A lone vertex, as at a cone's apex, bounds nothing. */
    if (is_read && last_of(face->in_space)->len == 0 &&
        (entity->type == BT_IGES_LOOP || last_of(face->in_domain)->len == 0)) {
        g_ptr_array_set_size(face->in_space, (int)face->in_space->len - 1);
        g_ptr_array_set_size(face->in_domain, (int)face->in_space->len);
    }
    return is_read && bt_iges_check(&cursor, true, error);
}

static bool read_face(Face *face, BtIgesEntity *entity, GError **error)
{
    BtIgesCursor cursor = bt_iges_cursor(face->file, entity);
    int n_loops = 0;
    if (entity->type == BT_IGES_BOUNDED)
        bt_iges_integer(&cursor);
    face->surface = bt_iges_is_surface(entity) ? entity : bt_iges_part(&cursor);
    if (entity->type == BT_IGES_TRIMMED) {
        bool has_outer = bt_iges_integer(&cursor) != 0;
        n_loops = bt_iges_count(&cursor, 1);
        BtIgesEntity *outer = bt_iges_part(&cursor);
        face->only_holes = !has_outer || !outer;
        if (!face->only_holes && !read_loop(face, outer, error))
            return false;
    } else if (entity->type == BT_IGES_BOUNDED || entity->type == BT_IGES_FACE) {
        n_loops = bt_iges_count(&cursor, 1);
        face->oriented = entity->type == BT_IGES_FACE;
        cursor.next += face->oriented && cursor.next < entity->n_numbers;
    }
    /* A bounded plane's curve is in the plane's own coordinates. */
    if (face->surface && face->surface->type == BT_IGES_PLANE && face->surface->form != 0 &&
        (face->only_holes || face->surface == entity)) {
        BtIgesCursor own = bt_iges_cursor(face->file, face->surface);
        BtAffine map = bt_iges_map(face->file, face->surface, NULL);
        own.next = MIN(4, face->surface->n_numbers);
        face->only_holes = false;
        begin_loop(face);
        if (!bt_iges_add_curves(face->file, bt_iges_part(&own), &map, last_of(face->in_space), error))
            return false;
    }
    for (; n_loops > 0; n_loops--)
        if (!read_loop(face, bt_iges_part(&cursor), error))
            return false;
    return bt_iges_check(&cursor, true, error);
}

static BtVec3 warped_place(const BtSurfacePath *path, double t)
{
    const Warped *warped = (const Warped *)path;
    BtVec3 place = bt_vec3_add(bt_curve_point(warped->curve, t), warped->shift);
    return bt_vec3(bt_iges_warp(warped->surface->turns[BT_U], place.x),
                   bt_iges_warp(warped->surface->turns[BT_V], place.y), 0);
}

/* A loop's angles may be a whole turn off the surface's. */
static BtVec3 shift_into_domain(const BtIgesSurface *surface, BtBox hull)
{
    double shift[2] = {0};
    for (int d = 0; d < 2; d++) {
        double off = bt_interval_at(bt_basis_domain(&surface->surface->basis[d]), 0.5) -
                     bt_vec3_get(bt_box_center(hull), d);
        shift[d] =
            surface->turns[d]->len > 0 &&
                    fabs(off) > bt_interval_width(bt_basis_domain(&surface->surface->basis[d])) / 2 + 1e-3
                ? 2 * G_PI * round(off / (2 * G_PI))
                : 0;
    }
    return bt_vec3(shift[0], shift[1], 0);
}

/* How far samples of the paths are from the curves, or INFINITY if one is farther than `farthest`. */
static double disagreement(const BtIgesSurface *surface, const GPtrArray *paths, const GPtrArray *curves,
                           double enough, double farthest)
{
    BtVec3 shift = shift_into_domain(surface, bt_curves_hull(paths));
    double worst = 0;
    int n_checks = CLAMP(2 * (int)paths->len, 3, MOST_CHECKS);
    for (int i = 0; i < n_checks && curves->len > 0 && worst <= farthest; i++) {
        const BtCurve *path = paths->pdata[(size_t)i * paths->len / n_checks];
        Warped warped = {.surface = surface, path, shift};
        BtVec3 point = bt_surface_point_within(
            surface->surface,
            warped_place(&warped.path, bt_interval_at(bt_basis_domain(&path->basis), 0.2 + 0.27 * (i % 3))));
        double least = INFINITY;
        for (guint k = 0; k < curves->len && least > fmax(worst, enough); k++) {
            const BtCurve *curve = curves->pdata[((size_t)i * curves->len / n_checks + k) % curves->len];
            if (bt_box_distance(curve->hull, point) < fmin(least, farthest))
                least = fmin(least, bt_curve_closest(curve, point).distance);
        }
        worst = fmax(worst, least);
    }
    return worst <= farthest ? worst : INFINITY;
}

static BtTrim *trim_by_paths(const Face *face, const BtIgesSurface *surface, double *gap)
{
    g_autoptr(GPtrArray) loops = bt_loops_new();
    if (face->only_holes)
        g_ptr_array_add(loops, bt_domain_loop(surface->surface));
    for (guint i = 0; i < face->in_domain->len; i++) {
        const GPtrArray *given = face->in_domain->pdata[i];
        BtVec3 shift = shift_into_domain(surface, bt_curves_hull(given));
        g_autoptr(GPtrArray) paths = bt_curves_new();
        for (guint k = 0; k < given->len; k++) {
            const BtCurve *path = given->pdata[k];
            Warped warped = {
                {warped_place, surface->surface, &path->basis,
                 FINE * bt_box_size(surface->surface->hull) + 16 * bt_net_noise(surface->surface)},
                surface,
                path,
                shift};
            bool is_warped = surface->turns[BT_U]->len + surface->turns[BT_V]->len > 0;
            g_ptr_array_add(paths,
                            is_warped ? bt_surface_path_in_domain(&warped.path, bt_basis_domain(&path->basis))
                                      : bt_curve_ref(path));
        }
        g_autoptr(GPtrArray) ordered = bt_loop_ordered(paths, surface->surface);
        g_ptr_array_add(loops, bt_loop_closed(ordered, surface->surface, gap));
    }
    return bt_loops_trim(loops, surface->surface);
}

/* False where paths go round a closed surface, and so are no loop in (u, v). */
static bool paths_close(const GPtrArray *paths, const BtSurface *surface)
{
    g_autoptr(GPtrArray) ordered = bt_loop_ordered(paths, surface);
    for (guint i = 0; i < ordered->len; i++) {
        BtVec3 end = bt_curve_end(ordered->pdata[i]),
               start = bt_curve_start(ordered->pdata[(i + 1) % ordered->len]);
        BtVec3 point = bt_surface_point_within(surface, end);
        if (bt_vec3_distance(point, bt_surface_point_within(surface, bt_vec3_lerp(end, start, 0.5))) >
            0.05 * bt_box_size(surface->hull))
            return false;
    }
    return true;
}

/* The paths are quicker and leave no doubt about seams. But neighbours share the curves in space, so where
 * the paths are rougher than those lie on the surface, only projecting them closes a solid. */
static BtTrim *find_trim(const Face *face, const BtIgesSurface *surface, bool has_paths, bool has_curves,
                         double size, double *miss)
{
    double off = has_paths ? 0 : INFINITY;
    for (guint i = 0; i < face->in_space->len && has_curves && isfinite(off); i++) {
        const GPtrArray *paths = face->in_domain->pdata[i];
        off = paths_close(paths, surface->surface)
                  ? fmax(off, disagreement(surface, paths, face->in_space->pdata[i], AGREEMENT * size,
                                           DISAGREEMENT * size))
                  : INFINITY;
    }
    g_autoptr(BtTrim) by_paths = isfinite(off) ? trim_by_paths(face, surface, miss) : NULL;
    if (off <= AGREEMENT * size)
        return g_steal_pointer(&by_paths);

    const BtTrim *rough = by_paths;
    double projection_miss = 0;
    g_autoptr(BtTrim) projected = bt_project_loops(
        surface->surface, face->in_space,
        (BtClues){face->only_holes, face->oriented, isfinite(off) ? &rough : NULL}, &projection_miss);
    if (isfinite(off) && (projection_miss > off / 2 || (projected && projected->n_loops == 0)))
        return g_steal_pointer(&by_paths);
    *miss = projection_miss;
    return g_steal_pointer(&projected);
}

bool bt_iges_face(const BtIges *file, BtIgesEntity *entity, BtShape *shape, GError **error)
{
    g_autoptr(GPtrArray) in_space = bt_loops_new(), in_domain = bt_loops_new(), border = g_ptr_array_new();
    Face face = {file, .in_space = in_space, in_domain};
    if (!read_face(&face, entity, error))
        return false;
    for (guint i = 0; i < in_space->len; i++)
        g_ptr_array_extend(border, in_space->pdata[i], NULL, NULL);
    g_auto(BtIgesSurface) surface = {0};
    if (!bt_iges_surface(file, face.surface, border, &surface, error))
        return false;
    if (!bt_surface_has_area(surface.surface))
        return bt_fail(error, _("it has no area"));

    bool has_paths = surface.takes_paths, has_curves = true;
    for (guint i = 0; i < in_space->len; i++) {
        has_paths &= ((const GPtrArray *)in_domain->pdata[i])->len > 0;
        has_curves &= ((const GPtrArray *)in_space->pdata[i])->len > 0;
    }
    if (!has_paths && !has_curves)
        return bt_fail(error, _("it has no boundary in model space"));
    double miss = 0, size = bt_box_size(border->len > 0 ? bt_curves_hull(border) : surface.surface->hull);
    *shape = (BtShape){BT_SHAPE_SURFACE, .surface = bt_surface_ref(surface.surface)};
    if (in_space->len > 0)
        shape->trim = find_trim(&face, &surface, has_paths, has_curves && !(has_paths && surface.overlaps),
                                size, &miss);
    if (shape->trim && shape->trim->n_loops == 0)
        return bt_fail(error, _("it has no area"));
    if (miss > NOTED * size)
        bt_intake_repair(file->intake, entity->line, _("gap in a boundary"));
    if (face.surface != entity) {
        BtAffine map = bt_iges_map(file, entity, NULL);
        bt_shape_transform(shape, &map);
    }
    return true;
}
