#include "view/screen-path.h"

#include "geom/bezier.h"

#define FLATNESS_PIXELS 0.1
/* Clipping a longer chord, such as one that starts beside the eye, would round its direction away. */
#define LONGEST_CHORD_PIXELS 1e9
#define MOST_HALVINGS 96

BtScreenPath bt_screen_path(const BtProjection *projection, BtRect clip)
{
    return (BtScreenPath){projection, clip, g_array_new(FALSE, FALSE, sizeof(BtSegment))};
}

void bt_screen_path_clear(BtScreenPath *path)
{
    g_clear_pointer(&path->segments, g_array_unref);
}

/* In perspective, z holds the original weight, so that z/w is the inverse of the depth. */
BtVec4 bt_screen_point(const BtProjection *projection, BtVec4 point)
{
    BtVec3 offset = bt_vec3_add_scaled(bt_vec3(point.x, point.y, point.z), projection->eye, -point.w);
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
    if (bt_box_is_empty(box))
        return false;
    BtVec4 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = bt_screen_point(projection, bt_vec4_weigh(bt_box_corner(box, i), 1));
    return bt_screen_points_may_show(corners, 8, rect);
}

double bt_segment_distance(BtVec2 from, BtVec2 to, BtVec2 point)
{
    BtVec2 step = bt_vec2_sub(to, from);
    double length_squared = bt_vec2_dot(step, step);
    double t = length_squared > 0 ? bt_vec2_dot(bt_vec2_sub(point, from), step) / length_squared : 0;
    return bt_vec2_distance(bt_vec2_lerp(from, to, CLAMP(t, 0, 1)), point);
}

static bool is_flat(const BtBezier *piece)
{
    for (int i = 0; i <= piece->degree; i++)
        if (piece->points[i].w <= 0)
            return false;
    BtVec2 from = bt_screen_pixel(piece->points[0]), to = bt_screen_pixel(piece->points[piece->degree]);
    for (int i = 1; i < piece->degree; i++)
        if (bt_segment_distance(from, to, bt_screen_pixel(piece->points[i])) > FLATNESS_PIXELS)
            return false;
    return bt_vec2_distance(from, to) <= LONGEST_CHORD_PIXELS;
}

static void add_chord(BtScreenPath *path, BtVec4 start, BtVec4 end)
{
    BtVec2 from = bt_screen_pixel(start), to = bt_screen_pixel(end);
    BtSegment segment = {from, to};
    if (!bt_clip_liang_barsky(path->clip, &segment.from, &segment.to, NULL))
        return;
    /* Once divided by its weight, a screen point's z varies linearly along the chord. */
    double length = bt_vec2_distance(from, to);
    double t = length > 0 ? bt_vec2_distance(from, bt_vec2_lerp(segment.from, segment.to, 0.5)) / length : 0;
    BtVec4 middle = {.z = start.z / start.w * (1 - t) + end.z / end.w * t, .w = 1};
    segment.depth = bt_screen_depth(path->projection, middle);
    g_array_append_val(path->segments, segment);
}

/* Uses up `piece`. */
static void add_piece(BtScreenPath *path, BtBezier *piece, int halvings)
{
    for (; halvings < MOST_HALVINGS; halvings++) {
        if (!bt_screen_points_may_show(piece->points, piece->degree + 1, path->clip))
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

static void add_curve(BtScreenPath *path, const BtCurve *curve)
{
    if (!bt_screen_box_may_show(path->projection, curve->hull, path->clip))
        return;
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int s = 0; s < n_spans; s++) {
        BtBezier piece;
        bt_curve_span_bezier(curve, spans[s], &piece);
        for (int i = 0; i <= piece.degree; i++)
            piece.points[i] = bt_screen_point(path->projection, piece.points[i]);
        add_piece(path, &piece, 0);
    }
}

static void add_line(BtScreenPath *path, BtVec3 from, BtVec3 to)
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
        add_curve(path, mark->curve);
        return;
    }
    const BtVec3 *points = bt_display_list_points(list, mark);
    for (int i = 1; i < mark->count; i++)
        add_line(path, points[i - 1], points[i]);
}
