#include "formats/iges/geometry.h"
#include "formats/raw-spline.h"
#include "geom/chain.h"
#include "geom/conic.h"
#include "geom/corners.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"

#include <glib/gi18n-lib.h>

#define MOST_MEMBERS 1000000

static int compare_with_turn(const void *at, const void *turn)
{
    BtInterval part = ((const BtIgesTurn *)turn)->part;
    return (*(const double *)at >= part.max) - (*(const double *)at <= part.min);
}

double bt_iges_warp(const GArray *turns, double at)
{
    const BtIgesTurn *turn = turns && turns->len > 0
                                 ? bsearch(&at, turns->data, turns->len, sizeof *turn, compare_with_turn)
                                 : NULL;
    double share = turn ? (at - turn->part.min) / bt_interval_width(turn->part) : 0;
    if (!turn || !(share > 0 && share < 1))
        return at;
    return bt_interval_at(turn->part,
                          0.5 + 0.5 * tan((share - 0.5) * turn->angle / 2) / tan(turn->angle / 4));
}

void bt_iges_add_turns(GArray *turns, const BtBasis *basis, double angle)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    for (int i = 1; turns && i < (int)breaks->len; i++)
        g_array_append_vals(
            turns,
            &(BtIgesTurn){{bt_break(breaks, i - 1)->at, bt_break(breaks, i)->at}, angle / (breaks->len - 1)},
            1);
}

/* Anticlockwise between two points, given as parts of the axes. */
static BtCurve *arc_between(BtVec3 center, BtVec3 x, BtVec3 y, BtVec2 from, BtVec2 to, GArray *turns)
{
    double start = bt_degrees(atan2(from.y, from.x)), end = bt_degrees(atan2(to.y, to.x));
    start += start < -1e-9 ? 360 : 0;
    double sweep = bt_vec2_distance(from, to) <= 1e-9 * hypot(from.x, from.y)
                       ? 360
                       : bt_sweep_between(0, fmod(end - start + 720, 360));
    g_autoptr(BtCurve) arc = bt_curve_new_arc(center, x, y, start, sweep);
    BtCurve *curve = bt_curve_over(arc, (BtInterval){bt_radians(start), bt_radians(start + sweep)});
    bt_iges_add_turns(turns, &curve->basis, bt_radians(sweep));
    return curve;
}

static BtVec2 next_pair(BtIgesCursor *cursor)
{
    double x = bt_iges_number(cursor);
    return bt_vec2(x, bt_iges_number(cursor));
}

static BtCurve *read_arc(BtIgesCursor *cursor, GArray *turns)
{
    double z = bt_iges_number(cursor);
    BtVec2 center = next_pair(cursor), from = bt_vec2_sub(next_pair(cursor), center),
           to = bt_vec2_sub(next_pair(cursor), center);
    double radius = hypot(from.x, from.y);
    return arc_between(bt_vec3(center.x, center.y, z), bt_vec3(radius, 0, 0), bt_vec3(0, radius, 0), from, to,
                       turns);
}

/* The line that touches the conic at a point of it, in homogeneous coordinates. */
static BtVec3 polar_of(const double k[6], BtVec3 point)
{
    return bt_vec3(bt_vec3_dot(bt_vec3(2 * k[0], k[1], k[3]), point),
                   bt_vec3_dot(bt_vec3(k[1], 2 * k[2], k[4]), point),
                   bt_vec3_dot(bt_vec3(k[3], k[4], 2 * k[5]), point));
}

static BtCurve *read_conic(BtIgesCursor *cursor, GArray *turns)
{
    double k[6];
    for (int i = 0; i < 6; i++)
        k[i] = bt_iges_number(cursor);
    double z = bt_iges_number(cursor), spread = 4 * k[0] * k[2] - k[1] * k[1];
    BtVec2 from = next_pair(cursor), to = next_pair(cursor);
    if (spread > 0 && cursor->entity->form != 3) {
        BtVec2 center = {(k[1] * k[4] - 2 * k[2] * k[3]) / spread, (k[1] * k[3] - 2 * k[0] * k[4]) / spread};
        double level = -(k[5] + (k[3] * center.x + k[4] * center.y) / 2),
               tilt = k[1] == 0 ? 0 : atan2(k[1], k[0] - k[2]) / 2, c = cos(tilt), s = sin(tilt);
        double a = sqrt(level / (k[0] * c * c + k[1] * c * s + k[2] * s * s)),
               b = sqrt(level / (k[0] * s * s - k[1] * c * s + k[2] * c * c));
        from = bt_vec2_sub(from, center);
        to = bt_vec2_sub(to, center);
        if (!(a > 0 && b > 0 && a + b < BT_MAX_NUMBER))
            return NULL;
        return arc_between(bt_vec3(center.x, center.y, z), bt_vec3(a * c, a * s, 0),
                           bt_vec3(-b * s, b * c, 0),
                           bt_vec2((from.x * c + from.y * s) / a, (from.y * c - from.x * s) / b),
                           bt_vec2((to.x * c + to.y * s) / a, (to.y * c - to.x * s) / b), turns);
    }
    /* One rational piece, whose middle point is where the end tangents meet. */
    BtVec3 first = {from.x, from.y, 1}, last = {to.x, to.y, 1},
           apex = bt_vec3_cross(polar_of(k, first), polar_of(k, last));
    apex = bt_vec3_scale(apex, 1 / apex.z);
    double weight =
        spread == 0
            ? 1
            : sqrt(-bt_vec3_dot(polar_of(k, first), last) / (2 * bt_vec3_dot(polar_of(k, apex), apex)));
    if (!(weight > 0 && weight + bt_vec3_length(apex) < BT_MAX_NUMBER))
        return NULL;
    return bt_curve_new(&(BtBasis){2, 3},
                        (BtVec3[]){{from.x, from.y, z}, {apex.x, apex.y, z}, {to.x, to.y, z}},
                        (double[]){1, weight, 1});
}

static BtCurve *read_polyline(BtIgesCursor *cursor)
{
    int layout = bt_iges_integer(cursor), count = bt_iges_count(cursor, layout == 1   ? 2
                                                                        : layout == 2 ? 3
                                                                                      : 6);
    double z = layout == 1 ? bt_iges_number(cursor) : 0;
    g_autofree BtVec3 *points = g_new0(BtVec3, count + 1);
    for (int i = 0; i < count; i++) {
        BtVec2 pair = next_pair(cursor);
        points[i] = bt_vec3(pair.x, pair.y, layout == 1 ? z : bt_iges_number(cursor));
        if (layout == 3)
            bt_iges_point(cursor);
    }
    if (count < 2)
        return NULL;
    if (cursor->entity->form == 63 && !bt_vec3_equal(points[0], points[count - 1]))
        points[count++] = points[0];
    g_autoptr(BtCurve) line = bt_curve_new_polyline(points, count);
    return bt_curve_over(line, (BtInterval){0, count - 1});
}

void bt_iges_power_to_bezier(BtVec3 *terms, int stride, double width)
{
    BtVec3 a = terms[0], b = bt_vec3_scale(terms[stride], width),
           c = bt_vec3_scale(terms[2 * stride], width * width),
           d = bt_vec3_scale(terms[3 * stride], width * width * width);
    terms[stride] = bt_vec3_add_scaled(a, b, 1.0 / 3);
    terms[2 * stride] = bt_vec3_add_scaled(bt_vec3_add_scaled(a, b, 2.0 / 3), c, 1.0 / 3);
    terms[3 * stride] = bt_vec3_add(bt_vec3_add(a, b), bt_vec3_add(c, d));
}

static void read_power_curve(BtIgesCursor *cursor, BtRawSpline *raw)
{
    cursor->next = MIN(3, cursor->entity->n_numbers);
    int count = bt_iges_count(cursor, 13);
    g_autoptr(GArray) breaks = g_array_new(FALSE, FALSE, sizeof(double));
    bt_iges_numbers(cursor, count + 1, breaks);
    const double *at = (const double *)breaks->data;
    raw->degree[BT_U] = 3;
    bt_raw_spline_set_pieces(raw, BT_U, at, count + 1);
    for (int i = 0; i < count; i++) {
        double numbers[12];
        BtVec3 terms[4];
        for (int k = 0; k < 12; k++)
            numbers[k] = bt_iges_number(cursor);
        for (int k = 0; k < 4; k++)
            terms[k] = bt_vec3(numbers[k], numbers[4 + k], numbers[8 + k]);
        bt_iges_power_to_bezier(terms, 1, at[i + 1] - at[i]);
        g_array_append_vals(raw->points, terms + (i > 0), 4 - (i > 0));
    }
}

void bt_iges_read_spline(BtIgesCursor *cursor, int n_directions, BtRawSpline *raw)
{
    for (int d = 0; d < n_directions; d++)
        raw->count[d] = bt_iges_count(cursor, 1) + 1;
    for (int d = 0; d < n_directions; d++)
        raw->degree[d] = bt_iges_count(cursor, 1);
    bool is_polynomial = false;
    for (int i = 0; i < 3 + n_directions; i++)
        is_polynomial |= bt_iges_integer(cursor) == 1 && i == 2;
    for (int d = 0; d < n_directions; d++)
        bt_iges_numbers(cursor, raw->count[d] + raw->degree[d] + 1, raw->knots[d]);
    if (!bt_iges_has(cursor, 4.0 * raw->count[BT_U] * raw->count[BT_V]))
        return;
    int count = raw->count[BT_U] * raw->count[BT_V];
    bt_iges_numbers(cursor, count, raw->weights);
    if (is_polynomial && g_array_index(raw->weights, double, 0) == 0)
        g_array_set_size(raw->weights, 0);
    for (int i = 0; i < count; i++)
        g_array_append_vals(raw->points, (BtVec3[]){bt_iges_point(cursor)}, 1);
    for (int d = 0; d < n_directions; d++) {
        BtVec2 range = next_pair(cursor);
        raw->range[d] = (BtInterval){range.x, range.y};
    }
}

bool bt_iges_is_curve(const BtIgesEntity *entity)
{
    int type = entity->type;
    return type == BT_IGES_ARC || type == BT_IGES_COMPOSITE || type == BT_IGES_CONIC ||
           (type == BT_IGES_LINE && entity->form == 0) || type == BT_IGES_POWER_CURVE ||
           type == BT_IGES_SPLINE_CURVE || type == BT_IGES_CURVE_ON_SURFACE ||
           (type == BT_IGES_COPIOUS && ((entity->form >= 11 && entity->form <= 13) || entity->form == 63));
}

static BtCurve *read_simple_curve(const BtIges *file, BtIgesEntity *entity, GArray *turns, GError **error)
{
    BtIgesCursor cursor = bt_iges_cursor(file, entity);
    g_autoptr(BtCurve) curve = NULL;
    if (entity->type == BT_IGES_SPLINE_CURVE || entity->type == BT_IGES_POWER_CURVE) {
        g_auto(BtRawSpline) raw = bt_raw_spline_new();
        if (entity->type == BT_IGES_SPLINE_CURVE)
            bt_iges_read_spline(&cursor, 1, &raw);
        else
            read_power_curve(&cursor, &raw);
        return bt_iges_check(&cursor, true, error)
                   ? bt_raw_spline_curve(&raw, file->intake, entity->line, error)
                   : NULL;
    }
    if (entity->type == BT_IGES_LINE) {
        BtVec3 from = bt_iges_point(&cursor), to = bt_iges_point(&cursor);
        curve = bt_curve_new_polyline((BtVec3[]){from, to}, 2);
    } else {
        curve = entity->type == BT_IGES_ARC     ? read_arc(&cursor, turns)
                : entity->type == BT_IGES_CONIC ? read_conic(&cursor, turns)
                                                : read_polyline(&cursor);
    }
    return bt_iges_check(&cursor, curve, error) ? g_steal_pointer(&curve) : NULL;
}

typedef struct {
    const BtIges *file;
    GPtrArray *curves;
    GArray *turns; /* may be NULL */
    double length; /* of the members' domains so far */
} Gathering;

/* A composite's parameter runs from 0, through its members' in turn. */
static bool gather(Gathering *gathering, BtIgesEntity *entity, const BtAffine *outer, int depth,
                   GError **error)
{
    if (!entity || !bt_iges_is_curve(entity))
        return entity ? bt_fail(error, _("an entity %d stands where a curve should"), entity->type)
                      : bt_fail(error, _("a curve is missing"));
    if (!bt_intake_goes_on(gathering->file->intake, depth) || gathering->curves->len > MOST_MEMBERS)
        return bt_fail(error, _("it has too many parts"));
    BtAffine map = bt_iges_map(gathering->file, entity, outer);
    BtIgesCursor cursor = bt_iges_cursor(gathering->file, entity);
    if (entity->type == BT_IGES_CURVE_ON_SURFACE) {
        cursor.next = MIN(2, entity->n_numbers);
        bt_iges_part(&cursor);
        return gather(gathering, bt_iges_part(&cursor), &map, depth + 1, error);
    }
    if (entity->type == BT_IGES_COMPOSITE) {
        for (int count = bt_iges_count(&cursor, 1); count > 0; count--) {
            BtIgesEntity *member = bt_iges_part(&cursor);
            if (!(member && member->type == BT_IGES_POINT) &&
                !gather(gathering, member, &map, depth + 1, error))
                return false;
        }
        return bt_iges_check(&cursor, true, error);
    }

    guint first_turn = gathering->turns ? gathering->turns->len : 0;
    g_autoptr(BtCurve) curve = read_simple_curve(gathering->file, entity, gathering->turns, error);
    if (!curve)
        return false;
    if (depth > 0 && !bt_intake_spend(gathering->file->intake, curve->basis.count))
        return bt_fail(error, _("it has too many parts"));
    BtInterval domain = bt_basis_domain(&curve->basis);
    for (guint i = first_turn; gathering->turns && i < gathering->turns->len && depth > 0; i++) {
        BtInterval *part = &g_array_index(gathering->turns, BtIgesTurn, i).part;
        *part = (BtInterval){part->min + gathering->length - domain.min,
                             part->max + gathering->length - domain.min};
    }
    gathering->length += bt_interval_width(domain);
    g_autoptr(BtCurve) placed = bt_curve_transform(curve, &map);
    if (!(bt_vec3_length(placed->hull.min) + bt_vec3_length(placed->hull.max) < 4 * BT_MAX_NUMBER))
        return bt_iges_check(&cursor, false, error);
    g_ptr_array_add(gathering->curves, g_steal_pointer(&placed));
    return true;
}

bool bt_iges_add_curves(const BtIges *file, BtIgesEntity *entity, const BtAffine *map, GPtrArray *curves,
                        GError **error)
{
    return gather(&(Gathering){file, curves}, entity, map, 0, error);
}

BtCurve *bt_iges_curve(const BtIges *file, BtIgesEntity *entity, GArray *turns, GError **error)
{
    g_autoptr(GPtrArray) curves = bt_curves_new();
    Gathering gathering = {file, curves, turns};
    if (!gather(&gathering, entity, NULL, 0, error) ||
        !(curves->len > 0 || bt_fail(error, _("a curve is missing"))))
        return NULL;
    if (entity->type != BT_IGES_COMPOSITE && curves->len == 1)
        return bt_curve_ref(curves->pdata[0]);
    g_autoptr(BtCurve) chain = bt_curves_chain(curves, false);
    return bt_curve_over(chain, (BtInterval){0, gathering.length});
}
