#include "view/chords.h"

#include "geom/bezier.h"
#include "view/screen-path.h"

#define CHORD_PIXELS 3.0
#define MOST_HALVINGS 60
#define SPANS_PER_BLOCK 16
#define MOST_STEPS 24
#define MEETING_PIXELS 1e-6
/* Curves that meet at a smaller angle than this, in radians, only touch or overlap. */
#define LEAST_ANGLE 1e-4

typedef struct {
    const BtProjection *projection;
    BtVec2 pixel;
    double reach;
    BtRect near;
    GArray *chords;
} Search;

static bool is_short(const BtBezier *piece)
{
    double length = 0;
    for (int i = 0; i <= piece->degree; i++) {
        if (piece->points[i].w <= 0)
            return false;
        if (i > 0)
            length +=
                bt_vec2_distance(bt_screen_pixel(piece->points[i - 1]), bt_screen_pixel(piece->points[i]));
    }
    return length <= CHORD_PIXELS;
}

/* Uses up `piece`, which is the picture of the part of the curve that `chord` names. */
static void cut(const Search *search, BtBezier *piece, BtChord chord, int halvings)
{
    for (; halvings < MOST_HALVINGS; halvings++) {
        if (!bt_screen_points_may_show(piece->points, piece->degree + 1, search->near))
            return;
        if (is_short(piece)) {
            chord.from = bt_screen_pixel(piece->points[0]);
            chord.to = bt_screen_pixel(piece->points[piece->degree]);
            chord.distance = bt_segment_distance(chord.from, chord.to, search->pixel);
            if (chord.distance <= search->reach)
                g_array_append_val(search->chords, chord);
            return;
        }
        BtBezier first_half;
        BtChord first = chord;
        first.t.max = chord.t.min = bt_interval_at(chord.t, 0.5);
        bt_bezier_split(piece, 0.5, &first_half, piece);
        cut(search, &first_half, first, halvings + 1);
    }
}

static void search_spans(const Search *search, const BtCurve *curve, int first, int end)
{
    const BtBasis *basis = &curve->basis;
    BtBox hull = bt_curve_part_hull(curve, first - basis->degree, end - first + basis->degree);
    if (!bt_screen_box_may_show(search->projection, hull, search->near))
        return;
    for (int span = first; span < end; span++) {
        BtChord chord = {curve, span, bt_basis_span_interval(basis, span)};
        if (bt_interval_width(chord.t) == 0)
            continue;
        BtBezier piece;
        bt_curve_span_bezier(curve, span, &piece);
        for (int i = 0; i <= piece.degree; i++)
            piece.points[i] = bt_screen_point(search->projection, piece.points[i]);
        cut(search, &piece, chord, 0);
    }
}

void bt_chords_near_part(const BtProjection *projection, BtVec2 pixel, double reach, const BtCurve *curve,
                         int from, int to, GArray *chords)
{
    Search search = {projection, pixel, reach, bt_rect_around(pixel, reach), chords};
    int end = MIN(to + curve->basis.degree, bt_basis_n_functions(&curve->basis));
    for (int first = from + curve->basis.degree; first < end; first += SPANS_PER_BLOCK)
        search_spans(&search, curve, first, MIN(first + SPANS_PER_BLOCK, end));
}

void bt_chords_near(const BtProjection *projection, BtVec2 pixel, double reach, const BtCurve *curve,
                    GArray *chords)
{
    if (bt_screen_box_may_show(projection, curve->hull, bt_rect_around(pixel, reach)))
        bt_chords_near_part(projection, pixel, reach, curve, 0, curve->basis.count, chords);
}

static int compare_distances(gconstpointer a, gconstpointer b)
{
    double first = ((const BtChord *)a)->distance, second = ((const BtChord *)b)->distance;
    return (first > second) - (first < second);
}

void bt_chords_sort(GArray *chords)
{
    g_array_sort(chords, compare_distances);
}

typedef struct {
    BtVec2 pixel, slope;
} Sight;

static Sight look_at(const BtProjection *projection, const BtCurve *curve, double t)
{
    BtVec3 d[2];
    bt_curve_derivatives(curve, t, 1, d);
    BtVec4 point = bt_screen_point(projection, bt_vec4_weigh(d[0], 1));
    BtVec3 slope =
        bt_vec4_project_slope(point, bt_screen_point(projection, (BtVec4){d[1].x, d[1].y, d[1].z, 0}));
    return (Sight){bt_screen_pixel(point), {slope.x, slope.y}};
}

/* Within the chord's span, and not much beyond the chord. */
static double confine(const BtChord *chord, double t)
{
    BtInterval span = bt_basis_span_interval(&chord->curve->basis, chord->span);
    double width = bt_interval_width(chord->t);
    return fmin(fmax(t, fmax(span.min, chord->t.min - width)), fmin(span.max, chord->t.max + width));
}

double bt_chord_nearest(const BtProjection *projection, const BtChord *chord, BtVec2 pixel)
{
    double t = bt_interval_at(chord->t, 0.5), best = t, least = INFINITY;
    for (int step = 0; step < MOST_STEPS; step++) {
        Sight sight = look_at(projection, chord->curve, t);
        double distance = bt_vec2_distance(sight.pixel, pixel), speed = bt_vec2_dot(sight.slope, sight.slope);
        if (!(distance < least))
            break;
        least = distance;
        best = t;
        if (speed > 0)
            t = confine(chord, t + bt_vec2_dot(bt_vec2_sub(pixel, sight.pixel), sight.slope) / speed);
    }
    return best;
}

/* Pieces of one curve meet where they join, and that is no crossing. */
static bool is_same_place(const BtChord *a, const BtChord *b, const double t[2])
{
    double width = bt_interval_width(bt_basis_domain(&a->curve->basis)), gap = fabs(t[0] - t[1]);
    return a->curve == b->curve && fmin(gap, width - gap) <= 1e-9 * width;
}

bool bt_chords_cross(const BtProjection *projection, const BtChord *a, const BtChord *b, double t[2])
{
    if (bt_vec2_distance(bt_vec2_lerp(a->from, a->to, 0.5), bt_vec2_lerp(b->from, b->to, 0.5)) >
        1.1 * CHORD_PIXELS)
        return false;
    double s[2] = {bt_interval_at(a->t, 0.5), bt_interval_at(b->t, 0.5)}, least = INFINITY;
    for (int step = 0; step < MOST_STEPS; step++) {
        Sight p = look_at(projection, a->curve, s[0]), q = look_at(projection, b->curve, s[1]);
        BtVec2 gap = bt_vec2_sub(q.pixel, p.pixel);
        double distance = hypot(gap.x, gap.y), determinant = bt_vec2_cross(p.slope, q.slope);
        if (!(distance < least))
            break;
        if (fabs(determinant) <= LEAST_ANGLE * hypot(p.slope.x, p.slope.y) * hypot(q.slope.x, q.slope.y))
            return false;
        least = distance;
        t[0] = s[0];
        t[1] = s[1];
        s[0] = confine(a, s[0] + bt_vec2_cross(gap, q.slope) / determinant);
        s[1] = confine(b, s[1] + bt_vec2_cross(gap, p.slope) / determinant);
    }
    /* Far from the origin, or deeply zoomed, rounding alone is a measurable part of a pixel. */
    double noise = 1e-14 * bt_vec3_length(projection->eye) / projection->pixel;
    return least <= MEETING_PIXELS + fmin(noise, 0.1) && !is_same_place(a, b, t);
}
