#include "formats/codecs.h"
#include "geom/bounds.h"
#include "geom/corners.h"
#include "geom/polyline.h"
#include "geom/tidy.h"
#include "model/units.h"

#include <glib/gi18n-lib.h>

#define MOST_HALVINGS 16
/* As parts of the drawing's size. */
#define ROUNDING 1e-12
#define STROKE 2e-3
#define MARGIN 0.02
/* An arc's middle weight: a wider arc's centre, and a flatter one's radii, would lose digits. */
#define LEAST_WEIGHT 0.7
#define MOST_WEIGHT (1 - 1e-7)

typedef struct {
    GString *out;
    double tolerance, noise;
    bool is_fitted;
} Path;

static void add_points(const Path *path, char command, const BtVec4 *points, int count)
{
    g_string_append_printf(path->out, "%s%c", command == 'M' ? "" : " ", command);
    for (int i = 0; i < count; i++)
        g_string_append_printf(path->out, " %s %s", bt_number_text(bt_vec4_project(points[i]).x + 0.0).text,
                               bt_number_text(bt_vec4_project(points[i]).y + 0.0).text);
}

/* Undoes one raising of the degree, if that is all that it was. */
static bool lower_degree(BtBezier *piece, double noise)
{
    int degree = piece->degree;
    BtBezier lower = {degree - 1, {piece->points[0]}};
    for (int i = 1; i < degree; i++)
        lower.points[i] = bt_vec4_add_scaled(
            bt_vec4_add_scaled((BtVec4){0}, piece->points[i], (double)degree / (degree - i)),
            lower.points[i - 1], -(double)i / (degree - i));
    BtVec4 found = lower.points[degree - 1], end = piece->points[degree];
    for (int i = 1; i < degree; i++)
        if (!(lower.points[i].w > 0))
            return false;
    if (fabs(found.w / end.w - 1) > 1e-12 ||
        bt_vec3_distance(bt_vec4_project(found), bt_vec4_project(end)) > noise)
        return false;
    lower.points[degree - 1] = end;
    *piece = lower;
    return true;
}

/* The ellipse's axes come from two conjugate radii: to the arc's middle, and along its chord. */
static void add_arc(const Path *path, const BtBezier *piece, double weight)
{
    BtVec3 from = bt_vec4_project(piece->points[0]), apex = bt_vec4_project(piece->points[1]),
           to = bt_vec4_project(piece->points[2]);
    double sine_squared = 1 - weight * weight;
    BtVec3 a = bt_vec3_scale(bt_vec3_sub(apex, bt_vec3_lerp(from, to, 0.5)), weight / sine_squared),
           b = bt_vec3_scale(bt_vec3_sub(to, from), 0.5 / sqrt(sine_squared));
    double xx = a.x * a.x + b.x * b.x, yy = a.y * a.y + b.y * b.y, xy = a.x * a.y + b.x * b.y,
           turning = bt_vec3_cross(a, b).z;
    double major = sqrt((xx + yy) / 2 + hypot((xx - yy) / 2, xy)), minor = fabs(turning) / major;
    bool is_circle = major - minor <= 1e-13 * major;
    g_string_append_printf(path->out, " A %s %s %s 0 %d %s %s", bt_number_rounded(major, 15).text,
                           bt_number_rounded(is_circle ? major : minor, 15).text,
                           bt_number_rounded(is_circle ? 0 : bt_degrees(atan2(2 * xy, xx - yy)) / 2, 15).text,
                           turning > 0, bt_number_text(to.x + 0.0).text, bt_number_text(to.y + 0.0).text);
}

/* With the same ends and the same derivatives there. False if it strays. */
static bool match_cubic(const BtBezier *piece, double tolerance, BtBezier *cubic)
{
    int n = piece->degree;
    const BtVec4 *p = piece->points;
    BtVec3 from = bt_vec4_project(p[0]), to = bt_vec4_project(p[n]);
    *cubic = (BtBezier){
        3,
        {bt_vec4_weigh(from, 1),
         bt_vec4_weigh(bt_vec3_lerp(from, bt_vec4_project(p[1]), n * p[1].w / p[0].w / 3), 1),
         bt_vec4_weigh(bt_vec3_lerp(to, bt_vec4_project(p[n - 1]), n * p[n - 1].w / p[n].w / 3), 1),
         bt_vec4_weigh(to, 1)}};
    for (int i = 1; i < 4 * n; i++)
        if (bt_vec3_distance(bt_bezier_point(piece, i / (4.0 * n)), bt_bezier_point(cubic, i / (4.0 * n))) >
            0.8 * tolerance)
            return false;
    return true;
}

static void add_piece(Path *path, BtBezier *piece, int depth)
{
    while (piece->degree > 1 && lower_degree(piece, path->noise))
        continue;
    const BtVec4 *p = piece->points;
    bool is_polynomial = true;
    for (int i = 1; i <= piece->degree; i++)
        is_polynomial &= fabs(p[i].w / p[0].w - 1) <= 1e-12;
    double weight = piece->degree == 2 ? p[1].w / sqrt(p[0].w * p[2].w) : INFINITY;
    BtBezier cubic, halves[2];
    if (bt_bezier_is_straight(piece, path->noise)) {
        add_points(path, 'L', p + piece->degree, 1);
    } else if ((is_polynomial && piece->degree <= 3) || fabs(weight - 1) <= 1e-12) {
        add_points(path, piece->degree == 2 ? 'Q' : 'C', p + 1, piece->degree);
    } else if (weight >= LEAST_WEIGHT && weight <= MOST_WEIGHT &&
               fabs(bt_vec3_cross(bt_vec3_sub(bt_vec4_project(p[1]), bt_vec4_project(p[0])),
                                  bt_vec3_sub(bt_vec4_project(p[2]), bt_vec4_project(p[0])))
                        .z) > 0) {
        add_arc(path, piece, weight);
    } else if ((match_cubic(piece, path->tolerance, &cubic) && weight >= LEAST_WEIGHT) ||
               depth == MOST_HALVINGS) {
        add_points(path, 'C', cubic.points + 1, 3);
        path->is_fitted = true;
    } else {
        bt_bezier_split(piece, 0.5, &halves[0], &halves[1]);
        add_piece(path, &halves[0], depth + 1);
        add_piece(path, &halves[1], depth + 1);
    }
}

/* True if it is only matched. */
static bool add_curve(Path path, const BtCurve *curve)
{
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int s = 0; s < n_spans; s++) {
        BtBezier piece;
        bt_curve_span_bezier(curve, spans[s], &piece);
        if (s == 0)
            add_points(&path, 'M', piece.points, 1);
        add_piece(&path, &piece, 0);
    }
    g_string_append(path.out, bt_curve_is_closed(curve) ? " Z" : "");
    return path.is_fitted;
}

/* XML cannot hold control characters, even escaped. */
static char *as_attribute(const char *name)
{
    g_autofree char *plain = g_strdup(name);
    for (char *c = plain; *c; c++)
        *c = g_ascii_iscntrl(*c) ? ' ' : *c;
    return g_markup_escape_text(plain, -1);
}

GBytes *bt_svg_write_curves(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    BtAffine map;
    if (!bt_cargo_lay_flat(cargo, &map))
        g_ptr_array_add(cargo->warnings, g_strdup(_("The curves do not share a work plane, so they are "
                                                    "flattened onto the one in which they spread most.")));
    BtBox box = bt_box_empty();
    for (guint i = 0; i < cargo->parcels->len; i++)
        box = bt_box_union(box, bt_curve_bounds(bt_cargo_parcel(cargo, i)->shape.curve));
    double size = bt_box_size(box) > 0 ? bt_box_size(box) : 1, step = pow(10, floor(log10(MARGIN * size)));
    BtVec3 low = bt_affine_point(&map, box.min), high = bt_affine_point(&map, box.max);
    double left = bt_number_tidy(step * floor(low.x / step - 1), size),
           top = bt_number_tidy(step * floor(low.y / step - 1), size);
    double width = bt_number_tidy(step * ceil(high.x / step + 1) - left, size),
           height = bt_number_tidy(step * ceil(high.y / step + 1) - top, size);
    /* Turned over within the view box, as the reader turns it back. */
    for (int axis = 0; axis < 3; axis++)
        map.m[1][axis] = -map.m[1][axis];
    map.m[1][3] = 2 * top + height;

    double millimetres = bt_units_ratio(cargo->scene->document->units, BT_UNITS_MM);
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(out,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%smm\" height=\"%smm\" "
                           "viewBox=\"%s %s %s %s\" fill=\"none\" stroke=\"#000\" stroke-width=\"%s\">\n",
                           bt_number_rounded(width * millimetres, 15).text,
                           bt_number_rounded(height * millimetres, 15).text, bt_number_text(left).text,
                           bt_number_text(top).text, bt_number_text(width).text, bt_number_text(height).text,
                           bt_number_rounded(STROKE * size, 1).text);
    int n_fitted = 0;
    for (guint i = 0; i < cargo->parcels->len; i++) {
        g_autofree char *name = as_attribute(bt_cargo_parcel(cargo, i)->name);
        g_autoptr(BtCurve) curve = bt_curve_transform(bt_cargo_parcel(cargo, i)->shape.curve, &map);
        g_string_append_printf(out, "<path id=\"%s\" d=\"", name);
        n_fitted += add_curve((Path){out, cargo->tolerance, ROUNDING * size + bt_curve_noise(curve)}, curve);
        g_string_append(out, "\"/>\n");
    }
    bt_cargo_warn_of_fit(cargo, n_fitted);
    return g_string_free_to_bytes(g_string_append(out, "</svg>\n"));
}
