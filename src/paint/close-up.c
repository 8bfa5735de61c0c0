#include "paint/close-up.h"

#include "geom/bezier.h"
#include "geom/deviation.h"

/* A span is cut up once it is this many times the picture's size. */
#define LEAST_VIEWS 8
/* Floats place a vertex in a piece of this size to a hundredth of a pixel. */
#define MOST_PIXELS 1e5
/* In tolerances. Such a piece takes some hundreds of triangles. */
#define MOST_BEND 256
/* A piece that a trim cuts is drawn as cells of a pixel along the cut, and larger ones elsewhere. */
#define CUT_PIECE_PIXELS 256
#define WHOLE_CELL_PIXELS 32
/* Pieces of different sizes would leave pinholes, so each reaches this share of itself into the next. */
#define OVERLAP (1.0 / 512)
#define CELL_OVERLAP (1.0 / 128)
#define MOST_PIECES 4096
#define MOST_DEPTH 64

typedef struct {
    const BtSurface *surface;
    const BtTrimTree *kept;
    const BtFrustum *frustum;
    BtPatch *patch; /* moved by −`origin`, like all its parts */
    BtVec3 origin;
    GArray *pieces;
} Span;

static double pixel_size(const BtFrustum *frustum, BtBox box)
{
    return bt_projection_pixel_size(&frustum->projection, bt_box_distance(box, frustum->projection.eye));
}

static double view_pixels(const BtFrustum *frustum)
{
    return MAX(frustum->projection.width, frustum->projection.height);
}

bool bt_needs_close_up(const BtFrustum *frustum, BtBox box, bool is_trimmed)
{
    /* A trimmed face's own mesh has the better border, and is kept for as long as floats allow. */
    return bt_box_size(box) >
           pixel_size(frustum, box) * (is_trimmed ? MOST_PIXELS : LEAST_VIEWS * view_pixels(frustum));
}

static void piece_clear(BtCloseUp *piece)
{
    bt_mesh_unref(piece->mesh);
}

GArray *bt_close_ups_new(void)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(BtCloseUp));
    g_array_set_clear_func(pieces, (GDestroyNotify)piece_clear);
    return pieces;
}

static BtVec3 corner(const BtPatch *patch, int s, int t)
{
    return bt_vec4_project(
        patch->points[s * patch->degree[BT_U] * bt_patch_stride(patch, BT_U) + t * patch->degree[BT_V]]);
}

static double bend(const BtPatch *patch)
{
    double twist = bt_vec3_distance(bt_vec3_sub(corner(patch, 1, 0), corner(patch, 0, 0)),
                                    bt_vec3_sub(corner(patch, 1, 1), corner(patch, 0, 1)));
    return bt_patch_sag(patch, BT_U) + bt_patch_sag(patch, BT_V) + twist / 4;
}

static BtDirection longer_direction(const BtPatch *patch)
{
    double lengths[2] = {0, 0};
    int row = bt_patch_stride(patch, BT_U);
    for (int i = 0; i < bt_patch_n_points(patch); i++) {
        BtVec3 point = bt_vec4_project(patch->points[i]);
        if (i >= row)
            lengths[BT_U] += bt_vec3_distance(point, bt_vec4_project(patch->points[i - row])) / row;
        if (i % row > 0)
            lengths[BT_V] +=
                bt_vec3_distance(point, bt_vec4_project(patch->points[i - 1])) / (patch->degree[BT_U] + 1);
    }
    return lengths[BT_U] >= lengths[BT_V] ? BT_U : BT_V;
}

/* The part of the span that is a little larger than `patch`. */
static BtSurface *overlapping_surface(const Span *span, const BtPatch *patch)
{
    g_autofree BtPatch *part = bt_patch_copy(span->patch), *rest = bt_patch_copy(span->patch);
    double knots[2][2 * (BT_MAX_DEGREE + 1)];
    BtBasis basis[2];
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        BtInterval whole = span->patch->domain[d];
        double from = fmax(bt_interval_at(patch->domain[d], -OVERLAP), whole.min),
               to = fmin(bt_interval_at(patch->domain[d], 1 + OVERLAP), whole.max);
        bt_patch_split(part, d, (to - whole.min) / bt_interval_width(whole), part, rest);
        bt_patch_split(part, d, (from - whole.min) / (to - whole.min), rest, part);
        int count = patch->degree[d] + 1;
        for (int k = 0; k < 2 * count; k++)
            knots[d][k] = k < count ? from : to;
        basis[d] = (BtBasis){count - 1, count, false, knots[d]};
    }
    int count = bt_patch_n_points(part);
    g_autofree BtVec3 *points = g_new(BtVec3, count);
    g_autofree double *weights = span->surface->weights ? g_new(double, count) : NULL;
    for (int i = 0; i < count; i++) {
        points[i] = bt_vec3_add(span->origin, bt_vec4_project(part->points[i]));
        if (weights)
            weights[i] = part->points[i].w;
    }
    return bt_surface_new(basis, points, weights);
}

/* Appends the four corners (BtVertex) of each cell that the trim keeps. */
static void add_cells(const Span *span, const BtInterval part[2], double pixels, GArray *corners)
{
    bool is_cut = bt_trim_tree_may_cut(span->kept, part);
    double middle[2] = {bt_interval_at(part[BT_U], 0.5), bt_interval_at(part[BT_V], 0.5)};
    if (pixels > (is_cut ? 1 : WHOLE_CELL_PIXELS)) {
        for (int k = 0; k < 4; k++) {
            BtInterval quarter[2] = {part[BT_U], part[BT_V]};
            for (int d = BT_U; d <= BT_V; d++)
                *(k >> d & 1 ? &quarter[d].min : &quarter[d].max) = middle[d];
            add_cells(span, quarter, pixels / 2, corners);
        }
    } else if (bt_trim_tree_keeps(span->kept, middle[BT_U], middle[BT_V])) {
        BtVec3 normal = bt_surface_normal(span->surface, middle[BT_U], middle[BT_V]);
        for (int k = 0; k < 4; k++) {
            BtVec2 uv = {bt_interval_at(part[BT_U], k & 1 ? 1 + CELL_OVERLAP : -CELL_OVERLAP),
                         bt_interval_at(part[BT_V], k & 2 ? 1 + CELL_OVERLAP : -CELL_OVERLAP)};
            BtVertex vertex = {bt_surface_point(span->surface, uv.x, uv.y), normal, uv};
            g_array_append_val(corners, vertex);
        }
    }
}

static BtMesh *cut_mesh(const Span *span, const BtPatch *patch, double pixels)
{
    static const guint32 cell[] = {0, 1, 3, 0, 3, 2};
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(BtVertex));
    add_cells(span, patch->domain, fmin(pixels, CUT_PIECE_PIXELS), corners);
    BtVertex *vertices;
    guint32 *indices;
    BtMesh *mesh = bt_mesh_new((int)corners->len, (int)corners->len / 2, &vertices, &indices);
    for (int i = 0; i < mesh->n_vertices; i++)
        vertices[i] = g_array_index(corners, BtVertex, i);
    for (int i = 0; i < 3 * mesh->n_triangles; i++)
        indices[i] = i / 6 * 4 + cell[i % 6];
    return mesh;
}

static void add_part(const Span *span, const BtPatch *patch, int depth)
{
    BtBox hull = bt_patch_hull(patch);
    hull = (BtBox){bt_vec3_add(hull.min, span->origin), bt_vec3_add(hull.max, span->origin)};
    if (!bt_frustum_meets(span->frustum, hull) || !(bt_box_size(hull) > 0))
        return;
    bool is_cut = span->kept && bt_trim_tree_may_cut(span->kept, patch->domain);
    if (!is_cut && !bt_trim_tree_keeps(span->kept, bt_interval_at(patch->domain[BT_U], 0.5),
                                       bt_interval_at(patch->domain[BT_V], 0.5)))
        return;

    double pixels = bt_box_size(hull) / pixel_size(span->frustum, hull),
           tolerance = bt_frustum_tolerance(span->frustum, hull);
    bool is_small = is_cut ? pixels <= CUT_PIECE_PIXELS
                           : pixels <= view_pixels(span->frustum) ||
                                 (pixels <= MOST_PIXELS && bend(patch) <= MOST_BEND * tolerance);
    BtDirection direction = longer_direction(patch);
    BtInterval range = patch->domain[direction];
    bool can_split = depth < MOST_DEPTH && span->pieces->len < MOST_PIECES &&
                     bt_interval_width(range) > 1e-13 * fmax(fabs(range.min), fabs(range.max));
    if (!is_small && can_split) {
        g_autofree BtPatch *before = bt_patch_copy(patch), *after = bt_patch_copy(patch);
        bt_patch_split(patch, direction, 0.5, before, after);
        add_part(span, before, depth + 1);
        add_part(span, after, depth + 1);
        return;
    }

    g_autoptr(BtSurface) part = is_cut ? NULL : overlapping_surface(span, patch);
    BtCloseUp piece = {hull, is_cut ? cut_mesh(span, patch, pixels)
                                    : bt_surface_mesh_span(part, patch->degree[BT_U], patch->degree[BT_V],
                                                           fmax(tolerance, bend(patch) / (16 * MOST_BEND)))};
    g_array_append_val(span->pieces, piece);
}

void bt_close_ups_add(GArray *pieces, const BtSurface *surface, const BtTrimTree *kept, const int span[2],
                      const BtFrustum *frustum)
{
    BtVec3 origin = bt_box_center(surface->hull);
    g_autofree BtPatch *patch = bt_surface_span_patch_from(surface, span, origin);
    add_part(&(Span){surface, kept, frustum, patch, origin, pieces}, patch, 0);
}
