#include "geom/polyline.h"

#include "geom/deviation.h"

#define MOST_HALVINGS 16

bool bt_bezier_is_straight(const BtBezier *piece, double tolerance)
{
    BtVec3 from = bt_vec4_project(piece->points[0]), to = bt_vec4_project(piece->points[piece->degree]);
    for (int i = 1; i < piece->degree; i++)
        if (bt_distance_to_chord(bt_vec4_project(piece->points[i]), from, to) > tolerance)
            return false;
    return true;
}

static void add_piece(GArray *points, const BtBezier *piece, double tolerance, int depth)
{
    if (depth == MOST_HALVINGS || bt_bezier_is_straight(piece, tolerance)) {
        g_array_append_vals(points, (BtVec3[]){bt_vec4_project(piece->points[piece->degree])}, 1);
        return;
    }
    BtBezier halves[2];
    bt_bezier_split(piece, 0.5, &halves[0], &halves[1]);
    add_piece(points, &halves[0], tolerance, depth + 1);
    add_piece(points, &halves[1], tolerance, depth + 1);
}

GArray *bt_curve_polyline(const BtCurve *curve, double tolerance)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int s = 0; s < n_spans; s++) {
        BtBezier piece;
        bt_curve_span_bezier(curve, spans[s], &piece);
        if (s == 0)
            g_array_append_vals(points, (BtVec3[]){bt_vec4_project(piece.points[0])}, 1);
        add_piece(points, &piece, tolerance, 0);
    }
    return points;
}
