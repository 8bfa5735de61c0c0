#include "view/screen-path.h"

#include "geom/bezier.h"
#include "geom/net.h"

#define FLATNESS_PIXELS 0.1
/* Clipping a longer chord, such as one that starts beside the eye, would round its direction away. */
#define LONGEST_CHORD_PIXELS 1e9
#define MOST_HALVINGS 96
/* A piece that needs more even steps is halved first, so that what is out of sight is not walked. */
#define MOST_STEPS 32

BtScreenPath bt_screen_path(const BtProjection *projection, BtRect clip)
{
    return (BtScreenPath){projection, clip, clip, g_array_new(FALSE, FALSE, sizeof(BtSegment))};
}

void bt_screen_path_clear(BtScreenPath *path)
{
    g_clear_pointer(&path->segments, g_array_unref);
}

/* In perspective, z holds the original weight, so that z/w is the inverse of the depth. */
BtVec4 bt_screen_point(const BtProjection *projection, BtVec4 point)
{
    BtVec3 offset = bt_vec3_add_scaled(bt_vec4_xyz(point), projection->eye, -point.w);
    double depth = bt_vec3_dot(offset, projection->ahead);
    double weight = projection->parallel ? point.w : depth;
    return (BtVec4){
        weight * projection->width / 2 + bt_vec3_dot(offset, projection->right) / projection->pixel,
        weight * projection->height / 2 - bt_vec3_dot(offset, projection->up) / projection->pixel,
        projection->parallel ? depth : point.w,
        weight,
    };
}

double bt_screen_depth(const BtProjection *projection, BtVec4 point)
{
    return projection->parallel ? point.z / point.w : point.w / point.z;
}

/* A bit for each side of the pyramid through `rect` that the point is outside of. It needs no division, so it
 * holds behind the camera too. */
static unsigned outside_bits(BtVec4 point, BtRect rect)
{
    return (point.x < rect.min.x * point.w) | (point.x > rect.max.x * point.w) << 1 |
           (point.y < rect.min.y * point.w) << 2 | (point.y > rect.max.y * point.w) << 3 |
           (point.w <= 0) << 4;
}

bool bt_screen_points_may_show(const BtVec4 *points, int count, BtRect rect)
{
    unsigned shared = ~0U;
    for (int i = 0; i < count && shared; i++)
        shared &= outside_bits(points[i], rect);
    return shared == 0;
}

bool bt_screen_box_may_show(const BtProjection *projection, BtBox box, BtRect rect)
{
    BtWedge wedge = bt_wedge(projection, rect);
    return bt_wedge_meets(&wedge, box);
}

double bt_segment_distance(BtVec2 from, BtVec2 to, BtVec2 point)
{
    BtVec2 step = bt_vec2_sub(to, from);
    double length_squared = bt_vec2_dot(step, step);
    double t = length_squared > 0 ? bt_vec2_dot(bt_vec2_sub(point, from), step) / length_squared : 0;
    return bt_vec2_distance(bt_vec2_lerp(from, to, CLAMP(t, 0, 1)), point);
}

static bool are_in_front(const BtVec4 *points, int count)
{
    for (int i = 0; i < count; i++)
        if (points[i].w <= 0)
            return false;
    return true;
}

static bool is_flat(const BtBezier *piece)
{
    if (!are_in_front(piece->points, piece->degree + 1))
        return false;
    BtVec2 from = bt_screen_pixel(piece->points[0]), to = bt_screen_pixel(piece->points[piece->degree]);
    for (int i = 1; i < piece->degree; i++)
        if (bt_segment_distance(from, to, bt_screen_pixel(piece->points[i])) > FLATNESS_PIXELS)
            return false;
    return bt_vec2_distance(from, to) <= LONGEST_CHORD_PIXELS;
}

/* The ends are screen points divided by their weights, whose z varies linearly along the chord. */
static bool clip_chord(const BtScreenPath *path, BtVec3 start, BtVec3 end, BtSegment *segment)
{
    BtVec2 from = {start.x, start.y}, to = {end.x, end.y};
    double t = 0.5;
    segment->from = from;
    segment->to = to;
    if (!bt_rect_contains(path->clip, from) || !bt_rect_contains(path->clip, to)) {
        if (!bt_clip_liang_barsky(path->clip, &segment->from, &segment->to, NULL))
            return false;
        t = bt_vec2_distance(from, bt_vec2_lerp(segment->from, segment->to, 0.5)) /
            bt_vec2_distance(from, to);
    }
    double z = start.z * (1 - t) + end.z * t;
    segment->depth = path->projection->parallel ? z : 1 / z;
    return true;
}

static void add_chord(BtScreenPath *path, BtVec4 start, BtVec4 end)
{
    BtSegment segment;
    if (clip_chord(path, bt_vec4_project(start), bt_vec4_project(end), &segment))
        g_array_append_val(path->segments, segment);
}

/* Cuts a piece of low degree that is polynomial on the screen into even steps, as many as its second
 * differences ask for. False if it is no such piece. */
static bool add_even_steps(BtScreenPath *path, const BtBezier *piece)
{
    const BtVec4 *p = piece->points;
    int degree = piece->degree;
    if (degree < 2 || degree > 3 || p[0].w != 1 || p[1].w != 1 || p[2].w != 1 || p[degree].w != 1)
        return false;
    BtVec3 points[4];
    for (int i = 0; i <= degree; i++)
        points[i] = bt_vec4_xyz(p[i]);
    BtVec3 first = bt_vec3_sub(points[1], points[0]), second = bt_vec3_sub(points[2], points[1]);
    BtVec3 bend = bt_vec3_sub(second, first);
    BtVec3 last_bend = degree == 3 ? bt_vec3_sub(bt_vec3_sub(points[3], points[2]), second) : bend;
    double most =
        MAX(bend.x * bend.x + bend.y * bend.y, last_bend.x * last_bend.x + last_bend.y * last_bend.y);
    double wanted = sqrt(sqrt(most) * (degree * (degree - 1) / (8 * FLATNESS_PIXELS)));
    if (!(wanted < MOST_STEPS) || fabs(first.x) + fabs(first.y) > LONGEST_CHORD_PIXELS / 4)
        return false;

    BtVec3 linear = bt_vec3_scale(first, degree), square = bt_vec3_scale(bend, degree == 3 ? 3 : 1);
    BtVec3 cube = bt_vec3_sub(last_bend, bend), from = points[0];
    BtSegment segments[MOST_STEPS];
    int n_steps = (int)wanted + 1, count = 0;
    double step = 1.0 / n_steps;
    for (int i = 1; i <= n_steps; i++) {
        double t = i * step;
        BtVec3 way = bt_vec3_add_scaled(linear, bt_vec3_add_scaled(square, cube, t), t);
        BtVec3 to = i < n_steps ? bt_vec3_add_scaled(points[0], way, t) : points[degree];
        count += clip_chord(path, from, to, &segments[count]);
        from = to;
    }
    g_array_append_vals(path->segments, segments, count);
    return true;
}

/* Uses up `piece`. */
static void add_piece(BtScreenPath *path, BtBezier *piece, int halvings)
{
    for (; halvings < MOST_HALVINGS; halvings++) {
        if (!bt_screen_points_may_show(piece->points, piece->degree + 1, path->focus) ||
            add_even_steps(path, piece))
            return;
        if (is_flat(piece)) {
            add_chord(path, piece->points[0], piece->points[piece->degree]);
            return;
        }
        BtBezier first_half;
        bt_bezier_split(piece, 0.5, &first_half, piece);
        add_piece(path, &first_half, halvings + 1);
    }
}

static void add_span(BtScreenPath *path, const BtCurve *curve, int span)
{
    BtBezier piece;
    bt_curve_span_bezier(curve, span, &piece);
    for (int i = 0; i <= piece.degree; i++)
        piece.points[i] = bt_screen_point(path->projection, piece.points[i]);
    add_piece(path, &piece, 0);
}

/* Whether the points run along their chord and never turn back. A curve then does so too. */
static bool are_in_line(const BtVec4 *points, int count)
{
    if (!are_in_front(points, count))
        return false;
    BtVec2 from = bt_screen_pixel(points[0]), way = bt_vec2_sub(bt_screen_pixel(points[count - 1]), from);
    double length = sqrt(bt_vec2_dot(way, way)), farthest = 0;
    way = length > 0 ? bt_vec2_scale(way, 1 / length) : bt_vec2(1, 0);
    for (int i = 1; i < count; i++) {
        BtVec2 offset = bt_vec2_sub(bt_screen_pixel(points[i]), from);
        double along = bt_vec2_dot(offset, way);
        if (fabs(bt_vec2_cross(offset, way)) > FLATNESS_PIXELS / 2 || along < farthest - FLATNESS_PIXELS)
            return false;
        farthest = MAX(farthest, along);
    }
    return length <= LONGEST_CHORD_PIXELS;
}

static BtVec4 span_end(const BtScreenPath *path, const BtCurve *curve, int span, bool last)
{
    BtBezier piece;
    bt_curve_span_bezier(curve, span, &piece);
    return bt_screen_point(path->projection, piece.points[last ? piece.degree : 0]);
}

/* Spans that are straight on the screen together share one chord, so that there are no more chords than the
 * picture needs. `points` are the screen's control points, from the first span's first. */
static void add_run(BtScreenPath *path, const BtCurve *curve, int first, int last, const BtVec4 *points)
{
    const double *knots = curve->basis.knots;
    for (; first <= last && knots[first] == knots[first + 1]; points++)
        first++;
    while (first < last && knots[last] == knots[last + 1])
        last--;
    int count = last - first + curve->basis.degree + 1, half = (last - first + 1) / 2;
    if (first > last || !bt_screen_points_may_show(points, count, path->focus))
        return;
    if (first == last) {
        add_span(path, curve, first);
    } else if (are_in_line(points, count)) {
        add_chord(path, span_end(path, curve, first, false), span_end(path, curve, last, true));
    } else {
        add_run(path, curve, first, first + half - 1, points);
        add_run(path, curve, first + half, last, points + half);
    }
}

void bt_screen_path_add_spans(BtScreenPath *path, const BtCurve *curve, int from, int to)
{
    const BtBasis *basis = &curve->basis;
    int degree = basis->degree, n_spans = bt_basis_n_functions(basis) - degree;
    if (n_spans == 1 && from == 0) {
        add_span(path, curve, degree);
        return;
    }
    BtWedge wedge = bt_wedge(path->projection, path->focus);
    for (to = MIN(to, n_spans); from < to; from += BT_SPANS_PER_RUN) {
        int count = MIN(BT_SPANS_PER_RUN, to - from) + degree;
        if (!bt_wedge_meets(&wedge, bt_curve_part_hull(curve, from, count)))
            continue;
        BtVec4 points[BT_SPANS_PER_RUN + BT_MAX_DEGREE];
        for (int i = 0; i < count; i++)
            points[i] = bt_screen_point(path->projection,
                                        bt_vec4_weigh(curve->points[bt_basis_point_of(basis, from + i)], 1));
        add_run(path, curve, from + degree, from + count - 1, points);
    }
}

void bt_screen_path_add_line(BtScreenPath *path, BtVec3 from, BtVec3 to)
{
    BtBezier piece;
    piece.degree = 1;
    piece.points[0] = bt_screen_point(path->projection, bt_vec4_weigh(from, 1));
    piece.points[1] = bt_screen_point(path->projection, bt_vec4_weigh(to, 1));
    add_piece(path, &piece, 0);
}

void bt_screen_path_add_mark(BtScreenPath *path, const BtDisplayList *list, const BtMark *mark)
{
    if (mark->kind == BT_MARK_CURVE) {
        bt_screen_path_add_spans(path, mark->curve, 0, mark->curve->basis.count);
        return;
    }
    const BtVec3 *points = bt_display_list_points(list, mark);
    for (int i = 1; i < mark->count; i++)
        bt_screen_path_add_line(path, points[i - 1], points[i]);
}

BtBox bt_curve_part_hull(const BtCurve *curve, int first, int count)
{
    int unwrapped = MIN(count, curve->basis.count - first);
    return bt_box_union(bt_box_of_points(curve->points + first, unwrapped),
                        bt_box_of_points(curve->points, count - unwrapped));
}
