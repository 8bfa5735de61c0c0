/* Curves and polygons as points of a device. */
#include "view/device-path.h"

#include "geom/bezier.h"
#include "view/screen-path.h"

#define MOST_HALVINGS 48
/* Of the farthest corner's depth: where a polygon that passes behind the eye is cut off. */
#define NEAREST 1e-6

typedef struct {
    const BtLens *lens;
    double spacing; /* 0 if the pieces need only be flat */
    GArray *points; /* BtVec4 */
    GArray *parameters;
} Cutter;

static bool is_short(const Cutter *cutter, const BtBezier *piece)
{
    if (piece->degree == 1 && cutter->spacing == 0)
        return true;
    for (int i = 0; i <= piece->degree; i++)
        if (piece->points[i].w <= 0)
            return false;
    BtVec2 from = bt_screen_pixel(piece->points[0]), to = bt_screen_pixel(piece->points[piece->degree]);
    for (int i = 1; i <= piece->degree; i++) {
        BtVec2 point = bt_screen_pixel(piece->points[i]);
        if (cutter->spacing > 0 ? bt_vec2_distance(from, point) > cutter->spacing
                                : bt_segment_distance(from, to, point) > BT_PATH_TOLERANCE)
            return false;
    }
    return true;
}

/* A piece that cannot show is left whole: its chord goes the same way round the window. */
static void cut_piece(const Cutter *cutter, const BtBezier *piece, BtInterval range, int halvings)
{
    if (halvings == MOST_HALVINGS ||
        !bt_screen_points_may_show(piece->points, piece->degree + 1, cutter->lens->clip) ||
        is_short(cutter, piece)) {
        if (cutter->points)
            g_array_append_vals(cutter->points, &piece->points[piece->degree], 1);
        else
            g_array_append_val(cutter->parameters, range.max);
        return;
    }
    double middle = bt_interval_at(range, 0.5);
    BtBezier halves[2];
    bt_bezier_split(piece, 0.5, &halves[0], &halves[1]);
    cut_piece(cutter, &halves[0], (BtInterval){range.min, middle}, halvings + 1);
    cut_piece(cutter, &halves[1], (BtInterval){middle, range.max}, halvings + 1);
}

static void cut_curve(const Cutter *cutter, const BtCurve *curve)
{
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int s = 0; s < n_spans; s++) {
        BtBezier piece;
        bt_curve_span_bezier(curve, spans[s], &piece);
        for (int i = 0; i <= piece.degree; i++)
            piece.points[i] = bt_lens_map(cutter->lens, piece.points[i]);
        cut_piece(cutter, &piece, bt_basis_span_interval(&curve->basis, spans[s]), 0);
    }
}

GArray *bt_lens_samples(const BtLens *lens, const BtCurve *curve, double spacing)
{
    GArray *parameters = g_array_new(FALSE, FALSE, sizeof(double));
    g_array_append_vals(parameters, &(double){bt_basis_domain(&curve->basis).min}, 1);
    cut_curve(&(Cutter){lens, spacing, .parameters = parameters}, curve);
    return parameters;
}

static GArray *clip_polygon(const BtLens *lens, const BtVec4 *points, guint count)
{
    double near = DBL_MIN;
    for (guint i = 0; i < count && !lens->projection.parallel; i++)
        near = MAX(near, NEAREST * points[i].w);

    GArray *polygon = g_array_sized_new(FALSE, FALSE, sizeof(BtVec2), count);
    for (guint i = 0; i < count; i++) {
        BtVec4 from = points[i], to = points[(i + 1) % count];
        if (from.w >= near)
            g_array_append_vals(polygon, (BtVec2[]){bt_screen_pixel(from)}, 1);
        if ((from.w >= near) != (to.w >= near))
            g_array_append_vals(
                polygon,
                (BtVec2[]){bt_screen_pixel(bt_vec4_lerp(from, to, (near - from.w) / (to.w - from.w)))}, 1);
    }
    bt_clip_polygon(lens->clip, polygon);
    return polygon;
}

GArray *bt_lens_outline(const BtLens *lens, const BtCurve *curve)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec4));
    cut_curve(&(Cutter){lens, .points = points}, curve);
    return clip_polygon(lens, (const BtVec4 *)points->data, points->len);
}

GArray *bt_lens_polygon(const BtLens *lens, const BtVec3 *points, int count)
{
    g_autofree BtVec4 *mapped = g_new0(BtVec4, count);
    for (int i = 0; i < count; i++)
        mapped[i] = bt_lens_map(lens, bt_vec4_weigh(points[i], 1));
    return clip_polygon(lens, mapped, count);
}
