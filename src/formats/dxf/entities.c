/* The entities that are curves. */
#include "formats/dxf/records.h"
#include "formats/raw-spline.h"
#include "formats/scanning.h"
#include "formats/strokes.h"
#include "geom/chain.h"
#include "geom/conic.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/natural-spline.h"

#include <glib/gi18n-lib.h>

enum {
    CLOSED = 1,
    POLYLINE_3D = 8,
    POLYLINE_MESH = 16 | 64,
    VERTEX_OF_FRAME = 16,
};

typedef struct {
    BtVec3 point;
    double bulge; /* the tangent of a quarter of the angle of the arc to the next */
} Vertex;

static const BtVec3 origin = {0, 0, 0};

static BtCurve *refuse(GError **error, const char *cause)
{
    g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID, cause);
    return NULL;
}

static BtCurve *into_world(const BtDxfRecord *record, BtCurve *curve)
{
    g_autoptr(BtCurve) own = curve;
    BtAffine map = bt_dxf_to_world(record);
    return own ? bt_curve_transform(own, &map) : NULL;
}

static BtCurve *read_arc(const BtDxfRecord *record, GError **error)
{
    double radius = fabs(bt_dxf_number(record, 40, 0)), start = bt_dxf_number(record, 50, 0),
           end = bt_dxf_number(record, 51, 360);
    if (start == end)
        return refuse(error, _("it has no length"));
    return into_world(record, bt_curve_new_arc(bt_dxf_point(record, 10, origin), bt_vec3(radius, 0, 0),
                                               bt_vec3(0, radius, 0), start, bt_sweep_between(start, end)));
}

static BtCurve *read_ellipse(const BtDxfRecord *record)
{
    BtVec3 major = bt_dxf_point(record, 11, origin);
    BtAffine own = bt_dxf_to_world(record);
    BtVec3 minor = bt_vec3_scale(bt_vec3_unit(bt_vec3_cross(bt_affine_column(&own, 2), major)),
                                 bt_dxf_number(record, 40, 1) * bt_vec3_length(major));
    double start = bt_degrees(bt_dxf_number(record, 41, 0)),
           end = bt_degrees(bt_dxf_number(record, 42, 2 * G_PI));
    return bt_curve_new_arc(bt_dxf_point(record, 10, origin), major, minor, start,
                            bt_sweep_between(start, end));
}

static void add_bulge(BtStrokes *strokes, double bulge, BtVec3 to)
{
    BtVec3 from = bt_strokes_end(strokes), chord = bt_vec3_sub(to, from);
    if (fabs(bulge) < 1e-8 || bt_vec3_equal(from, to)) {
        bt_strokes_add_line(strokes, to);
        return;
    }
    BtVec3 center = bt_vec3_add_scaled(bt_vec3_lerp(from, to, 0.5), bt_vec3(-chord.y, chord.x, 0),
                                       (1 - bulge * bulge) / (4 * bulge)),
           spoke = bt_vec3_sub(from, center);
    double sweep = 4 * bt_degrees(atan(bulge));
    bt_strokes_take_curve(strokes,
                          bt_curve_new_arc(center, spoke, bt_vec3(-spoke.y, spoke.x, 0), 0,
                                           copysign(bt_sweep_between(0, fabs(sweep)), sweep)),
                          to);
}

static BtCurve *join_vertices(const GArray *vertices, bool closed, GError **error)
{
    const Vertex *all = (const Vertex *)vertices->data;
    if (vertices->len == 0 || !all)
        return refuse(error, _("it has no length"));
    g_auto(BtStrokes) strokes = bt_strokes_new(all[0].point);
    for (guint i = 0; i + !closed < vertices->len; i++)
        add_bulge(&strokes, all[i].bulge, all[i + 1 < vertices->len ? i + 1 : 0].point);
    return bt_strokes_finish(&strokes, closed, origin) ?: refuse(error, _("it has no length"));
}

static BtCurve *read_light_polyline(const BtDxfRecord *record, GError **error)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    double elevation = bt_dxf_number(record, 38, 0);
    for (const BtDxfPair *pair = record->pairs; pair < record->pairs + record->n_pairs; pair++) {
        if (pair->code == 10)
            g_array_append_vals(vertices, &(Vertex){{0, 0, elevation}}, 1);
        Vertex *last = vertices->len > 0 ? &g_array_index(vertices, Vertex, vertices->len - 1) : NULL;
        if (last && (pair->code == 10 || pair->code == 20 || pair->code == 42))
            bt_text_number(pair->value, pair->code == 10   ? &last->point.x
                                        : pair->code == 20 ? &last->point.y
                                                           : &last->bulge);
    }
    return into_world(record, join_vertices(vertices, bt_dxf_integer(record, 70, 0) & CLOSED, error));
}

static BtCurve *read_polyline(const BtDxfRecord *record, const BtDxfRecord *end, GError **error)
{
    int flags = bt_dxf_integer(record, 70, 0);
    if (flags & POLYLINE_MESH)
        return refuse(error, _("it is a polygon mesh"));
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    for (const BtDxfRecord *own = record + 1; own < end && bt_dxf_is(own, "VERTEX"); own++) {
        if (!bt_dxf_check(own, error))
            return NULL;
        Vertex vertex = {bt_dxf_point(own, 10, origin), flags & POLYLINE_3D ? 0 : bt_dxf_number(own, 42, 0)};
        if (!(flags & POLYLINE_3D))
            vertex.point.z = bt_dxf_number(record, 30, vertex.point.z);
        if (!(bt_dxf_integer(own, 70, 0) & VERTEX_OF_FRAME))
            g_array_append_val(vertices, vertex);
    }
    BtCurve *curve = join_vertices(vertices, flags & CLOSED, error);
    return flags & POLYLINE_3D ? curve : into_world(record, curve);
}

static BtCurve *read_fit_points(const BtDxfRecord *record, GError **error)
{
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    bt_dxf_points(record, 11, given);
    BtVec3 *points = (BtVec3 *)given->data;
    int count = 0;
    for (guint i = 0; i < given->len; i++)
        if (count == 0 || bt_vec3_distance(points[i], points[count - 1]) > 0)
            points[count++] = points[i];
    if (count < 2)
        return refuse(error, _("it has no length"));
    if (bt_dxf_integer(record, 70, 0) & CLOSED)
        return bt_curve_interpolate(points, count, 3, true, BT_SPACING_CHORD, NULL, error);
    return bt_curve_natural(points, count,
                            (BtVec3[]){bt_dxf_point(record, 12, origin), bt_dxf_point(record, 13, origin)});
}

/* Some programs write a periodic spline's points only once, with a knot for each and one more, or with them
 * all. */
static void repeat_period(BtRawSpline *raw)
{
    int count = raw->count[BT_U], degree = raw->degree[BT_U];
    GArray *knots = raw->knots[BT_U];
    if ((int)knots->len == count + 1) {
        double period = g_array_index(knots, double, count) - g_array_index(knots, double, 0);
        for (int i = 0; i < degree; i++) {
            g_array_append_vals(knots, &(double){g_array_index(knots, double, knots->len - count) + period},
                                1);
            g_array_prepend_vals(knots, &(double){g_array_index(knots, double, count - 1) - period}, 1);
        }
    }
    for (int i = 0; i < degree; i++) {
        g_array_append_vals(raw->points, (BtVec3[]){g_array_index(raw->points, BtVec3, i)}, 1);
        if ((int)raw->weights->len == count + i)
            g_array_append_vals(raw->weights, &(double){g_array_index(raw->weights, double, i)}, 1);
    }
    raw->count[BT_U] += degree;
}

static BtCurve *read_spline(BtIntake *intake, const BtDxfRecord *record, GError **error)
{
    g_auto(BtRawSpline) raw = bt_raw_spline_new();
    bt_dxf_points(record, 10, raw.points);
    if (raw.points->len < 2)
        return read_fit_points(record, error);
    bt_dxf_numbers(record, 40, raw.knots[BT_U]);
    bt_dxf_numbers(record, 41, raw.weights);
    int count = raw.count[BT_U] = (int)raw.points->len, n_knots = (int)raw.knots[BT_U]->len;
    int degree = raw.degree[BT_U] =
        bt_dxf_integer(record, 71, n_knots > count + 1 ? n_knots - count - 1 : MIN(3, count - 1));
    if (!bt_basis_check(&(BtBasis){degree, count, .periodic = n_knots > 0}, 0, error))
        return NULL;

    if (n_knots == 0) {
        g_array_set_size(raw.knots[BT_U], count + degree + 1);
        bt_basis_default_knots(&(BtBasis){degree, count}, (double *)raw.knots[BT_U]->data);
        bt_intake_repair(intake, record->line, _("SPLINE with no knots, which got even ones"));
    } else if (bt_dxf_integer(record, 70, 0) & 3 &&
               (n_knots == count + 1 || n_knots == count + 2 * degree + 1)) {
        repeat_period(&raw);
    }
    return bt_raw_spline_curve(&raw, intake, record->line, error);
}

BtCurve *bt_dxf_curve(BtIntake *intake, const BtDxfRecord *record, const BtDxfRecord *end, GError **error)
{
    static const char *const types[] = {"LINE",       "ARC",      "CIRCLE", "ELLIPSE",
                                        "LWPOLYLINE", "POLYLINE", "SPLINE", NULL};
    g_autofree char *type = g_ascii_strup(record->type, -1);
    if (!g_strv_contains(types, type) || !bt_dxf_check(record, error))
        return NULL;
    if (bt_dxf_is(record, "LINE"))
        return bt_curve_new_polyline(
            (BtVec3[]){bt_dxf_point(record, 10, origin), bt_dxf_point(record, 11, origin)}, 2);
    if (bt_dxf_is(record, "ELLIPSE"))
        return read_ellipse(record);
    if (bt_dxf_is(record, "LWPOLYLINE"))
        return read_light_polyline(record, error);
    if (bt_dxf_is(record, "POLYLINE"))
        return read_polyline(record, end, error);
    return bt_dxf_is(record, "SPLINE") ? read_spline(intake, record, error) : read_arc(record, error);
}
