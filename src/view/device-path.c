#include "view/device-path.h"

#include "geom/bezier.h"
#include "view/navigate.h"
#include "view/screen-path.h"

/* In device units: how far a clipped end may lie from the border, and the widest gap that a path runs across.
 */
#define SLACK 1e-4
/* Clipping a longer line, such as one that starts beside the eye, would round its direction away. */
#define LONGEST_LINE 1e9
#define PANE_MARGIN 8
#define MOST_CLIP_HALVINGS 53
#define MOST_FIT_HALVINGS 48

BtLens bt_lens_new(const BtSheet *sheet)
{
    BtMapping mapping = bt_sheet_mapping(sheet);
    BtLens lens = {.scale = bt_mapping_scale(&mapping), .clip = bt_mapping_frame(&mapping)};
    if (sheet->view.is_camera) {
        lens.projection = bt_projection_new(&sheet->view.camera, 1, 1);
        double distance = bt_projection_depth(&lens.projection, sheet->view.camera.target);
        lens.projection.pixel = lens.projection.parallel ? 1 : 1 / distance;
        lens.shift = bt_mapping_to_device(&mapping, bt_vec2(0, 0));
    } else {
        /* The eye is at the window's middle, so that no digits are spent on the way there. */
        BtViews views = {0};
        bt_views_set(&views, BT_PANE_CANVAS, &sheet->view);
        lens.projection = bt_views_projection(&views, BT_PANE_CANVAS, bt_vec2(1, 1));
        lens.projection.pixel = 1;
        lens.shift = bt_rect_center(mapping.viewport);
    }
    lens.projection.width = lens.projection.height = 0;
    return lens;
}

BtLens bt_lens_of_pane(const BtProjection *projection)
{
    return (BtLens){*projection,
                    {1, 1},
                    .clip =
                        bt_rect_grow((BtRect){.max = {projection->width, projection->height}}, PANE_MARGIN)};
}

double bt_lens_unit(const BtLens *lens, BtVec3 point)
{
    return fabs(bt_projection_pixel_size(&lens->projection, bt_projection_depth(&lens->projection, point))) /
           MAX(lens->scale.x, lens->scale.y);
}

bool bt_lens_may_show(const BtLens *lens, BtBox box)
{
    BtVec4 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = bt_lens_map(lens, bt_vec4_weigh(bt_box_corner(box, i), 1));
    return bt_screen_points_may_show(corners, 8, lens->clip);
}

BtVec4 bt_lens_map(const BtLens *lens, BtVec4 weighted)
{
    BtVec4 point = bt_screen_point(&lens->projection, weighted);
    return (BtVec4){point.x * lens->scale.x + lens->shift.x * point.w,
                    point.y * lens->scale.y + lens->shift.y * point.w, 0, point.w};
}

static bool is_inside(const BtLens *lens, BtVec4 point)
{
    return point.w > 0 && bt_rect_contains(bt_rect_grow(lens->clip, SLACK), bt_screen_pixel(point));
}

bool bt_lens_place(const BtLens *lens, BtVec3 point, BtVec2 *place)
{
    BtVec4 seen = bt_lens_map(lens, bt_vec4_weigh(point, 1));
    if (!is_inside(lens, seen))
        return false;
    *place = bt_screen_pixel(seen);
    return true;
}

typedef struct {
    GArray *steps;
    const BtLens *lens;
    BtVec2 start, at; /* of the open run of steps; `at` is infinite before the first */
} Pen;

static Pen pen_new(GArray *steps, const BtLens *lens)
{
    return (Pen){steps, lens, .at = {INFINITY, INFINITY}};
}

static void pen_lift(Pen *pen)
{
    if (bt_vec2_distance(pen->at, pen->start) <= SLACK)
        g_array_append_vals(pen->steps, &(BtStep){BT_STEP_CLOSE, .to = pen->start}, 1);
}

static void pen_draw(Pen *pen, BtVec2 from, BtStep step)
{
    if (bt_vec2_distance(pen->at, from) > SLACK) {
        pen_lift(pen);
        g_array_append_vals(pen->steps, &(BtStep){BT_STEP_MOVE, .to = from}, 1);
        pen->start = from;
    }
    g_array_append_val(pen->steps, step);
    pen->at = step.to;
}

/* Where the handle at an end of a cubic lies, if the cubic is to leave `end` as the piece does. */
static BtVec2 handle_at(BtVec4 end, BtVec4 next, int degree)
{
    BtVec2 point = bt_screen_pixel(end);
    BtVec2 toward = {next.x - next.w * point.x, next.y - next.w * point.y};
    return bt_vec2_add(point, bt_vec2_scale(toward, degree / (3 * end.w)));
}

static bool matches(const BtBezier *piece, const BtVec2 *cubic)
{
    BtBezier other;
    other.degree = 3;
    for (int i = 0; i < 4; i++)
        other.points[i] = (BtVec4){cubic[i].x, cubic[i].y, 0, 1};
    int n_steps = 2 * piece->degree + 2;
    for (int i = 1; i < n_steps; i++) {
        double t = (double)i / n_steps;
        /* Half, for what lies between the samples. */
        if (bt_vec3_distance(bt_bezier_point(piece, t), bt_bezier_point(&other, t)) > BT_PATH_TOLERANCE / 2)
            return false;
    }
    return true;
}

/* `piece` lies within the window. */
static void fit_piece(Pen *pen, const BtBezier *piece, int halvings)
{
    int n = piece->degree;
    const BtVec4 *points = piece->points;
    const BtVec2 cubic[] = {bt_screen_pixel(points[0]), handle_at(points[0], points[1], n),
                            handle_at(points[n], points[n - 1], n), bt_screen_pixel(points[n])};
    if (n == 1 || halvings == MOST_FIT_HALVINGS) {
        pen_draw(pen, cubic[0], (BtStep){BT_STEP_LINE, .to = cubic[3]});
    } else if (matches(piece, cubic)) {
        pen_draw(pen, cubic[0], (BtStep){BT_STEP_CUBIC, {cubic[1], cubic[2]}, cubic[3]});
    } else {
        BtBezier halves[2];
        bt_bezier_split(piece, 0.5, &halves[0], &halves[1]);
        fit_piece(pen, &halves[0], halvings + 1);
        fit_piece(pen, &halves[1], halvings + 1);
    }
}

/* Collects the parameter ranges, as BtInterval, in which the piece is within the window. */
static void find_inside(const BtLens *lens, const BtBezier *piece, BtInterval range, int halvings,
                        GArray *inside)
{
    if (!bt_screen_points_may_show(piece->points, piece->degree + 1, bt_rect_grow(lens->clip, SLACK / 2)))
        return;
    bool is_whole = true;
    for (int i = 0; i <= piece->degree && is_whole; i++)
        is_whole = is_inside(lens, piece->points[i]);
    if (is_whole) {
        BtInterval *last = inside->len > 0 ? &g_array_index(inside, BtInterval, inside->len - 1) : NULL;
        if (last && last->max == range.min)
            last->max = range.max;
        else
            g_array_append_val(inside, range);
    } else if (halvings < MOST_CLIP_HALVINGS) {
        double middle = bt_interval_at(range, 0.5);
        BtBezier halves[2];
        bt_bezier_split(piece, 0.5, &halves[0], &halves[1]);
        find_inside(lens, &halves[0], (BtInterval){range.min, middle}, halvings + 1, inside);
        find_inside(lens, &halves[1], (BtInterval){middle, range.max}, halvings + 1, inside);
    }
}

/* False if the line is not one for Liang and Barsky. */
static bool add_line(Pen *pen, BtVec4 start, BtVec4 end)
{
    if (start.w <= 0 || end.w <= 0)
        return false;
    BtVec2 from = bt_screen_pixel(start), to = bt_screen_pixel(end);
    if (bt_vec2_distance(from, to) > LONGEST_LINE)
        return false;
    /* The slack is for a line along the border. One across it ends just on it, which can decide a pixel. */
    BtVec2 exact[] = {from, to};
    if (!bt_clip_liang_barsky(bt_rect_grow(pen->lens->clip, SLACK / 2), &from, &to, NULL))
        return true;
    bool crosses = bt_clip_liang_barsky(pen->lens->clip, &exact[0], &exact[1], NULL) &&
                   MAX(bt_vec2_distance(exact[0], from), bt_vec2_distance(exact[1], to)) < BT_PATH_TOLERANCE;
    pen_draw(pen, crosses ? exact[0] : from, (BtStep){BT_STEP_LINE, .to = crosses ? exact[1] : to});
    return true;
}

/* `piece` is in the world's coordinates, and is used up. */
static void add_piece(Pen *pen, BtBezier *piece)
{
    for (int i = 0; i <= piece->degree; i++)
        piece->points[i] = bt_lens_map(pen->lens, piece->points[i]);
    if (piece->degree == 1 && add_line(pen, piece->points[0], piece->points[1]))
        return;

    g_autoptr(GArray) inside = g_array_new(FALSE, FALSE, sizeof(BtInterval));
    find_inside(pen->lens, piece, (BtInterval){0, 1}, 0, inside);
    for (guint i = 0; i < inside->len; i++) {
        BtInterval range = g_array_index(inside, BtInterval, i);
        BtBezier part = *piece, rest;
        if (range.max < 1)
            bt_bezier_split(&part, range.max, &part, &rest);
        if (range.min > 0)
            bt_bezier_split(&part, range.min / range.max, &rest, &part);
        fit_piece(pen, &part, 0);
    }
}

void bt_path_add_curve(GArray *steps, const BtLens *lens, const BtCurve *curve)
{
    Pen pen = pen_new(steps, lens);
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int s = 0; s < n_spans; s++) {
        BtBezier piece;
        bt_curve_span_bezier(curve, spans[s], &piece);
        add_piece(&pen, &piece);
    }
    pen_lift(&pen);
}

void bt_path_add_polyline(GArray *steps, const BtLens *lens, const BtVec3 *points, int count)
{
    Pen pen = pen_new(steps, lens);
    for (int i = 1; i < count; i++) {
        BtBezier piece;
        piece.degree = 1;
        piece.points[0] = bt_vec4_weigh(points[i - 1], 1);
        piece.points[1] = bt_vec4_weigh(points[i], 1);
        add_piece(&pen, &piece);
    }
    pen_lift(&pen);
}
