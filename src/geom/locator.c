#include "geom/locator.h"

#include "geom/net.h"

/* A piece is flat once its polygon is only this much longer than its chord. */
#define FLAT 1.005
#define MOST_HALVINGS 12
#define MOST_STEPS 24

/* The curve is cut into flat Bézier pieces. Consecutive ones share a node of a complete binary tree. */
struct BtLocator {
    int degree;
    BtVec3 origin;
    GArray *points;  /* BtVec4: degree + 1 for each piece, measured from `origin` */
    GArray *domains; /* BtInterval */
    int first_leaf;  /* the root is node 1 */
    BtBox *boxes;
};

static bool is_flat(const BtBezier *piece)
{
    double length = 0, lightest = piece->points[0].w, heaviest = lightest;
    for (int i = 1; i <= piece->degree; i++) {
        length += bt_vec3_distance(bt_vec4_project(piece->points[i - 1]), bt_vec4_project(piece->points[i]));
        lightest = MIN(lightest, piece->points[i].w);
        heaviest = MAX(heaviest, piece->points[i].w);
    }
    return heaviest <= 2 * lightest &&
           length <= FLAT * bt_vec3_distance(bt_vec4_project(piece->points[0]),
                                             bt_vec4_project(piece->points[piece->degree]));
}

static void add_pieces(BtLocator *locator, const BtBezier *piece, BtInterval domain, int halvings)
{
    if (halvings == MOST_HALVINGS || is_flat(piece)) {
        g_array_append_vals(locator->points, piece->points, piece->degree + 1);
        g_array_append_val(locator->domains, domain);
        return;
    }
    BtBezier before, after;
    double middle = bt_interval_at(domain, 0.5);
    bt_bezier_split(piece, 0.5, &before, &after);
    add_pieces(locator, &before, (BtInterval){domain.min, middle}, halvings + 1);
    add_pieces(locator, &after, (BtInterval){middle, domain.max}, halvings + 1);
}

static const BtVec4 *points_of(const BtLocator *locator, int piece)
{
    return &g_array_index(locator->points, BtVec4, (size_t)piece * (locator->degree + 1));
}

static void build_tree(BtLocator *locator)
{
    int n_pieces = (int)locator->domains->len;
    locator->first_leaf = 1 << g_bit_storage(n_pieces - 1);
    locator->boxes = g_new(BtBox, 2 * (size_t)locator->first_leaf);
    for (int piece = 0; piece < locator->first_leaf; piece++) {
        BtBox box = bt_box_empty();
        for (int i = 0; piece < n_pieces && i <= locator->degree; i++)
            box = bt_box_add(box, bt_vec4_project(points_of(locator, piece)[i]));
        locator->boxes[locator->first_leaf + piece] = box;
    }
    for (int node = locator->first_leaf - 1; node > 0; node--)
        locator->boxes[node] = bt_box_union(locator->boxes[2 * node], locator->boxes[2 * node + 1]);
}

BtLocator *bt_locator_new(const BtCurve *curve)
{
    BtLocator *locator = g_new(BtLocator, 1);
    *locator =
        (BtLocator){curve->basis.degree, bt_box_center(curve->hull),
                    g_array_new(FALSE, FALSE, sizeof(BtVec4)), g_array_new(FALSE, FALSE, sizeof(BtInterval))};
    BtSurface strip = bt_curve_as_strip(curve);
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&curve->basis, &n_spans);
    for (int i = 0; i < n_spans; i++) {
        g_autofree BtPatch *patch = bt_surface_span_patch_from(&strip, (int[]){spans[i], 0}, locator->origin);
        BtBezier piece;
        piece.degree = locator->degree;
        memcpy(piece.points, patch->points, (piece.degree + 1) * sizeof(BtVec4));
        add_pieces(locator, &piece, patch->domain[BT_U], 0);
    }
    build_tree(locator);
    return locator;
}

void bt_locator_free(BtLocator *locator)
{
    g_array_unref(locator->points);
    g_array_unref(locator->domains);
    g_free(locator->boxes);
    g_free(locator);
}

static BtVec3 evaluate(const BtVec4 *points, int degree, double t, BtVec3 *slope)
{
    BtVec4 work[BT_MAX_DEGREE + 1];
    for (int last = degree; last > 1; last--, points = work)
        for (int i = 0; i < last; i++)
            work[i] = bt_vec4_lerp(points[i], points[i + 1], t);
    BtVec4 value = bt_vec4_lerp(points[0], points[1], t);
    *slope =
        bt_vec3_scale(bt_vec4_project_slope(value, bt_vec4_add_scaled(points[1], points[0], -1)), degree);
    return bt_vec4_project(value);
}

static void offer(BtClosest *best, BtVec3 point, double at, BtVec3 to)
{
    double distance = bt_vec3_distance(point, to);
    if (distance < best->distance)
        *best = (BtClosest){point, at, 0, distance};
}

/* The secant method on the slope of the squared distance, kept within a bracket. */
static void search_piece(const BtLocator *locator, int piece, BtVec3 to, BtClosest *best)
{
    const BtVec4 *points = points_of(locator, piece);
    BtInterval domain = g_array_index(locator->domains, BtInterval, piece), bracket = {0, 1};
    BtVec3 start = bt_vec4_project(points[0]), end = bt_vec4_project(points[locator->degree]);
    offer(best, start, domain.min, to);
    offer(best, end, domain.max, to);

    BtVec3 chord = bt_vec3_sub(end, start);
    double t = bt_vec3_dot(bt_vec3_sub(to, start), chord) / bt_vec3_dot(chord, chord), last_t = 0,
           last_rise = 0;
    t = fmin(fmax(t, 1e-6), 1 - 1e-6);
    for (int step = 0; step < MOST_STEPS; step++) {
        BtVec3 slope, point = evaluate(points, locator->degree, t, &slope);
        offer(best, point, bt_interval_at(domain, t), to);
        double rise = bt_vec3_dot(bt_vec3_sub(point, to), slope);
        double bend = step > 0 ? (rise - last_rise) / (t - last_t) : bt_vec3_dot(slope, slope);
        *(rise > 0 ? &bracket.max : &bracket.min) = t;
        double next = t - rise / bend;
        if (fabs(next - t) < 1e-13 || (bt_interval_width(bracket) < 2e-6 && !(next > 0 && next < 1)))
            return;
        last_t = t;
        last_rise = rise;
        t = next > bracket.min && next < bracket.max ? next : bt_interval_at(bracket, 0.5);
    }
}

static void search(const BtLocator *locator, int node, BtVec3 to, double enough, BtClosest *best)
{
    if (node >= locator->first_leaf) {
        search_piece(locator, node - locator->first_leaf, to, best);
        return;
    }
    double distances[2];
    for (int k = 0; k < 2; k++) {
        BtBox box = locator->boxes[2 * node + k];
        distances[k] = bt_box_is_empty(box) ? INFINITY : bt_box_distance(box, to);
    }
    int nearer = distances[1] < distances[0];
    for (int k = 0; k < 2; k++)
        if (distances[nearer ^ k] < best->distance && best->distance > enough)
            search(locator, 2 * node + (nearer ^ k), to, enough, best);
}

BtClosest bt_locator_find(const BtLocator *locator, BtVec3 to, double enough)
{
    BtClosest best = {.distance = INFINITY};
    search(locator, 1, bt_vec3_sub(to, locator->origin), enough, &best);
    best.point = bt_vec3_add(best.point, locator->origin);
    return best;
}
