/* The surfaces that IGES gives by an equation. Each is built about the z axis of a frame of its own. */
#include "formats/iges/geometry.h"
#include "geom/bounds.h"
#include "geom/chain.h"
#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/estimates.h"
#include "geom/net.h"
#include "geom/revolve.h"

#include <glib/gi18n-lib.h>

/* In degrees. Samples of a border lie closer together than the least gap. */
#define LEAST_GAP 30
#define N_SECTORS 24
#define MARGIN 3
#define SAMPLES 48

static const BtVec3 origin = {0, 0, 0};

static BtVec3 next_triple(BtIgesCursor *cursor, int type, BtVec3 otherwise)
{
    BtIgesEntity *entity = bt_iges_part(cursor);
    if (!entity)
        return otherwise;
    BtIgesCursor own = bt_iges_cursor(cursor->file, entity);
    BtAffine map = bt_iges_map(cursor->file, entity, NULL);
    cursor->failed |= own.failed || entity->type != type;
    return (type == BT_IGES_POINT ? bt_affine_point : bt_affine_vector)(&map, bt_iges_point(&own));
}

/* x points along the border's first curve if that is straight, so that a rectangle needs no trim. */
static BtAffine frame_of(BtVec3 center, BtVec3 axis, const GPtrArray *border, const BtAffine *to_own)
{
    const BtCurve *first = border->len > 0 ? border->pdata[0] : NULL;
    BtVec3 z = bt_vec3_unit(axis),
           along = first ? bt_vec3_unit(bt_affine_vector(
                               to_own, bt_vec3_sub(bt_curve_end(first), bt_curve_start(first))))
                         : origin;
    BtVec3 y = bt_vec3_cross(z, along);
    y = bt_vec3_length(y) > 0.5 ? bt_vec3_unit(y) : bt_vec3_perpendicular(z);
    return bt_affine_from_frame(center, bt_vec3_cross(y, z), y, z);
}

/* The angles in degrees that the border covers: round the axis, or with a `major` radius round a torus's
 * tube. If it leaves no gap, a whole turn from its start. */
static BtInterval covered_angles(const GPtrArray *border, double major)
{
    /* No gap that counts fits inside a sector, so each keeps only its least and greatest angle. */
    BtInterval sectors[N_SECTORS], covered = {0, 360};
    for (int i = 0; i < N_SECTORS; i++)
        sectors[i] = (BtInterval){INFINITY, -INFINITY};
    double greatest = -INFINITY;
    for (guint i = 0; i < border->len; i++) {
        const BtCurve *curve = border->pdata[i];
        double least_radius = 1e-5 * bt_box_size(curve->hull);
        g_autoptr(GArray) samples = bt_basis_samples(&curve->basis, SAMPLES + 2 * curve->basis.count);
        for (guint k = 0; k < samples->len; k++) {
            BtVec3 point = bt_curve_point(curve, g_array_index(samples, double, k));
            double radius = sqrt(point.x * point.x + point.y * point.y),
                   angle = bt_degrees(major > 0 ? atan2(point.z, radius - major) : atan2(point.y, point.x));
            if (!(radius > least_radius) || isnan(angle))
                continue;
            BtInterval *sector = &sectors[MIN((int)((angle + 180) * N_SECTORS / 360), N_SECTORS - 1)];
            *sector = (BtInterval){MIN(sector->min, angle), MAX(sector->max, angle)};
            covered = isinf(greatest) ? (BtInterval){angle, angle + 360} : covered;
            greatest = MAX(greatest, angle);
        }
    }
    double before = greatest;
    for (const BtInterval *sector = sectors; sector < sectors + N_SECTORS; sector++) {
        if (sector->min > sector->max)
            continue;
        if (before - sector->min < MIN(bt_interval_width(covered), 360 - LEAST_GAP))
            covered = (BtInterval){sector->min, before};
        before = sector->max + 360;
    }
    return covered;
}

/* Where the seam of a whole turn keeps clear of the border, if it can. */
static double seam_angle(const GPtrArray *border, double major)
{
    BtInterval covered = covered_angles(border, major);
    return bt_interval_at(covered, 0.5) - 180;
}

/* How often the border crosses a half-plane through the axis. */
static int count_rounds(const GPtrArray *border)
{
    BtVec2 way = bt_direction_at(covered_angles(border, 0).min + 37.3);
    int count = 0;
    for (guint i = 0; i < border->len; i++) {
        const BtCurve *curve = border->pdata[i];
        g_autoptr(GArray) samples = bt_basis_samples(&curve->basis, SAMPLES + 2 * curve->basis.count);
        for (guint k = 1; k < samples->len; k++) {
            BtVec3 a = bt_curve_point(curve, g_array_index(samples, double, k - 1)),
                   b = bt_curve_point(curve, g_array_index(samples, double, k));
            count += (way.x * a.y > way.y * a.x) != (way.x * b.y > way.y * b.x) &&
                     way.x * (a.x + b.x) + way.y * (a.y + b.y) > 0;
        }
    }
    return count;
}

static BtSurface *make_cone(const GPtrArray *border, BtBox box, double radius, double slope)
{
    BtInterval height = {box.min.z, box.max.z}, angles = covered_angles(border, 0);
    bool is_whole = bt_interval_width(angles) > 360 - LEAST_GAP;
    /* It may lie beyond the apex. */
    if (radius + slope * bt_interval_at(height, 0.5) < 0) {
        radius = -radius;
        slope = -slope;
    }
    /* A face whose border goes round only once has the apex within it. */
    if (is_whole && slope != 0 && count_rounds(border) % 2 == 1)
        height = bt_interval_add(height, -radius / slope);
    g_autoptr(BtCurve) side =
        bt_curve_new_polyline((BtVec3[]){{MAX(radius + slope * height.min, 0), 0, height.min},
                                         {MAX(radius + slope * height.max, 0), 0, height.max}},
                              2);
    return bt_surface_turn(side, origin, bt_vec3_axis(2), angles.min - (is_whole ? 0 : MARGIN),
                           is_whole ? 360 : bt_interval_width(angles) + 2 * MARGIN);
}

static BtSurface *make(int type, const GPtrArray *border, const double sizes[2])
{
    if (type == BT_IGES_SPHERE || type == BT_IGES_TORUS) {
        double radius = sizes[type == BT_IGES_TORUS];
        BtVec3 x = {radius, 0, 0}, z = {0, 0, radius};
        g_autoptr(BtCurve) profile =
            type == BT_IGES_SPHERE
                ? bt_curve_new_arc(origin, x, z, -90, 180)
                : bt_curve_new_arc(bt_vec3(sizes[0], 0, 0), x, z, seam_angle(border, sizes[0]), 360);
        return bt_surface_turn(profile, origin, bt_vec3_axis(2), seam_angle(border, 0), 360);
    }
    BtBox box = bt_box_empty();
    for (guint i = 0; i < border->len; i++)
        box = bt_box_union(box, bt_curve_bounds(border->pdata[i]));
    if (type == BT_IGES_CYLINDER || type == BT_IGES_CONE)
        return make_cone(border, box, sizes[0], tan(bt_radians(sizes[1])));
    return bt_surface_new(
        (BtBasis[]){{1, 2}, {1, 2}},
        (BtVec3[]){
            {box.min.x, box.min.y}, {box.min.x, box.max.y}, {box.max.x, box.min.y}, {box.max.x, box.max.y}},
        NULL);
}

BtSurface *bt_iges_analytic(const BtIges *file, BtIgesEntity *entity, const GPtrArray *border, GError **error)
{
    BtIgesCursor cursor = bt_iges_cursor(file, entity);
    int type = entity->type;
    BtVec3 center, axis = bt_vec3_axis(2);
    double sizes[2] = {0};
    if (type == BT_IGES_PLANE) {
        axis = bt_iges_point(&cursor);
        center = bt_vec3_scale(axis, bt_iges_number(&cursor) / bt_vec3_dot(axis, axis));
    } else {
        center = next_triple(&cursor, BT_IGES_POINT, origin);
        axis = type == BT_IGES_SPHERE ? axis : next_triple(&cursor, BT_IGES_DIRECTION, axis);
        for (int i = 0; i < (type != BT_IGES_PLANE_SURFACE) + (type == BT_IGES_CONE || type == BT_IGES_TORUS);
             i++)
            sizes[i] = bt_iges_number(&cursor);
        axis = type == BT_IGES_SPHERE && entity->form == 1 ? next_triple(&cursor, BT_IGES_DIRECTION, axis)
                                                           : axis;
    }
    BtAffine map = bt_iges_map(file, entity, NULL), to_own, to_frame;
    if (!bt_iges_check(&cursor,
                       bt_vec3_length(axis) > 0 && bt_vec3_length(center) < BT_MAX_NUMBER &&
                           bt_affine_invert(&map, &to_own),
                       error))
        return NULL;
    if (border->len == 0 && type != BT_IGES_SPHERE && type != BT_IGES_TORUS) {
        g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID, _("it has no boundary in model space"));
        return NULL;
    }
    BtAffine frame = frame_of(center, axis, border, &to_own);
    if (!bt_iges_check(&cursor, bt_affine_invert(&frame, &to_frame), error))
        return NULL;
    to_frame = bt_affine_then(&to_own, &to_frame);
    g_autoptr(GPtrArray) local = bt_curves_new();
    for (guint i = 0; i < border->len; i++)
        g_ptr_array_add(local, bt_curve_transform(border->pdata[i], &to_frame));
    g_autoptr(BtSurface) surface = make(type, local, sizes);
    return bt_surface_transform(surface, &frame);
}
