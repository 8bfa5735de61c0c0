#include "view/silhouettes.h"

#include "geom/bezier.h"
#include "geom/net.h"
#include "geom/root.h"
#include "geom/trim-tree.h"

/* A span is searched on a grid whose cells are about this many tolerances wide, within these counts a side.
 */
#define CELL_TOLERANCES 300
#define LEAST_CELLS 2
#define MOST_CELLS 96
/* A face that is edge-on but for rounding has no silhouette. */
#define NOISE 1e-9
/* A span is read this far within its sides, where a pole has a normal. */
#define INSET 1e-7
#define MOST_HALVINGS 30
#define TRIM_HALVINGS 40

/* Places are in the span's own unit square. */
typedef struct {
    const BtLens *lens;
    double tolerance;
    const BtTrimTree *kept;
    const BtPatch *patch;
    BtVec3 origin;     /* that the patch is measured from */
    GPtrArray *pieces; /* GArray of BtVec3, with what faces the eye on the same side of each */
} Search;

static BtVec3 point_at(const Search *search, BtVec2 place)
{
    BtVec3 unused[2];
    return bt_vec3_add(search->origin, bt_patch_evaluate(search->patch, CLAMP(place.x, 0, 1),
                                                         CLAMP(place.y, 0, 1), &unused[0], &unused[1]));
}

static double facing_at(const Search *search, BtVec2 place)
{
    const BtProjection *projection = &search->lens->projection;
    BtVec3 du, dv,
        point = bt_patch_evaluate(search->patch, CLAMP(place.x, INSET, 1 - INSET),
                                  CLAMP(place.y, INSET, 1 - INSET), &du, &dv);
    /* Short of a side, a silhouette that runs along it would be missed from both its spans. */
    if (MIN(place.x, place.y) <= 0 || MAX(place.x, place.y) >= 1) {
        BtVec3 own[2], on_side = bt_patch_evaluate(search->patch, CLAMP(place.x, 0, 1), CLAMP(place.y, 0, 1),
                                                   &own[0], &own[1]);
        if (bt_vec3_length(bt_vec3_cross(own[0], own[1])) > 0.5 * bt_vec3_length(bt_vec3_cross(du, dv))) {
            point = on_side;
            du = own[0];
            dv = own[1];
        }
    }
    BtVec3 sight = projection->parallel
                       ? projection->ahead
                       : bt_vec3_unit(bt_vec3_add(bt_vec3_sub(search->origin, projection->eye), point));
    return bt_vec3_dot(bt_vec3_unit(bt_vec3_cross(du, dv)), sight) + NOISE;
}

typedef struct {
    const Search *search;
    BtVec2 from, to;
} Section;

static double facing_along(gconstpointer data, double at)
{
    const Section *section = data;
    return facing_at(section->search, bt_vec2_lerp(section->from, section->to, at));
}

/* False if the two ends face the same way. */
static bool find_between(const Search *search, BtVec2 from, BtVec2 to, BtVec2 *found)
{
    const double values[] = {facing_at(search, from), facing_at(search, to)};
    if ((values[0] > 0) == (values[1] > 0))
        return false;
    *found = bt_vec2_lerp(
        from, to, bt_root(facing_along, &(Section){search, from, to}, (BtInterval){0, 1}, values, 1e-10));
    return true;
}

static bool is_kept(const Search *search, BtVec2 place)
{
    return bt_trim_tree_keeps(search->kept, bt_interval_at(search->patch->domain[BT_U], place.x),
                              bt_interval_at(search->patch->domain[BT_V], place.y));
}

/* Goes on with the last piece where it can. */
static void add_chord(const Search *search, BtVec2 from, BtVec2 to)
{
    bool starts = is_kept(search, from), ends = is_kept(search, to);
    if (!starts && !ends)
        return;
    BtVec2 inside = starts ? from : to, outside = starts ? to : from;
    for (int i = 0; i < TRIM_HALVINGS && starts != ends; i++) {
        BtVec2 middle = bt_vec2_lerp(inside, outside, 0.5);
        *(is_kept(search, middle) ? &inside : &outside) = middle;
    }
    const BtVec3 points[] = {point_at(search, starts ? from : inside), point_at(search, ends ? to : inside)};
    GArray *last = search->pieces->len > 0 ? search->pieces->pdata[search->pieces->len - 1] : NULL;
    if (last && bt_vec3_equal(g_array_index(last, BtVec3, last->len - 1), points[0]))
        g_array_append_val(last, points[1]);
    else
        g_ptr_array_add(search->pieces,
                        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BtVec3)), points, 2));
}

static void follow(const Search *search, BtVec2 from, BtVec2 to, int halvings)
{
    BtVec2 middle = bt_vec2_lerp(from, to, 0.5), aside = {(to.y - from.y) / 2, (from.x - to.x) / 2};
    BtVec3 a = point_at(search, from), b = point_at(search, to);
    double length = bt_vec3_distance(a, b), tolerance = search->tolerance * bt_lens_unit(search->lens, a);
    BtVec3 reach = {length, length, length};
    if (halvings < MOST_HALVINGS && length > tolerance &&
        bt_lens_may_show(search->lens, (BtBox){bt_vec3_sub(a, reach), bt_vec3_add(a, reach)})) {
        find_between(search, bt_vec2_add(middle, aside), bt_vec2_sub(middle, aside), &middle);
        double sag =
            bt_vec3_length(bt_vec3_cross(bt_vec3_sub(point_at(search, middle), a), bt_vec3_sub(b, a))) /
            length;
        if (sag > tolerance / 2) {
            follow(search, from, middle, halvings + 1);
            follow(search, middle, to, halvings + 1);
            return;
        }
    }
    add_chord(search, from, to);
}

/* Marching squares. `corners` go round the cell. */
static void search_cell(const Search *search, const BtVec2 corners[4], const bool away[4])
{
    bool middle_is_away = facing_at(search, bt_vec2_lerp(corners[0], corners[2], 0.5)) > 0;
    for (int side = 0; side < 4; side++) {
        if (!away[side] || away[(side + 1) % 4])
            continue;
        int turn = middle_is_away ? 1 : 3, other = (side + turn) % 4;
        while (away[other] || !away[(other + 1) % 4])
            other = (other + turn) % 4;
        BtVec2 from, to;
        if (find_between(search, corners[side], corners[(side + 1) % 4], &from) &&
            find_between(search, corners[(other + 1) % 4], corners[other], &to))
            follow(search, from, to, 0);
    }
}

static void search_patch(const Search *search, const int cells[2])
{
    int stride = cells[BT_V] + 1;
    g_autofree bool *away = g_new0(bool, (gsize)(cells[BT_U] + 1) * stride);
    for (int i = 0; i <= cells[BT_U]; i++)
        for (int j = 0; j <= cells[BT_V]; j++)
            away[i * stride + j] =
                facing_at(search, bt_vec2((double)i / cells[BT_U], (double)j / cells[BT_V])) > 0;
    for (int i = 0; i < cells[BT_U]; i++) {
        for (int j = 0; j < cells[BT_V]; j++) {
            BtVec2 corners[4];
            bool own[4];
            for (int k = 0; k < 4; k++) {
                int a = i + (k == 1 || k == 2), b = j + (k >= 2);
                corners[k] = bt_vec2((double)a / cells[BT_U], (double)b / cells[BT_V]);
                own[k] = away[a * stride + b];
            }
            if ((own[0] + own[1] + own[2] + own[3]) % 4 != 0)
                search_cell(search, corners, own);
        }
    }
}

/* Each place is the same for the spans and cells on either side of it, to rounding. */
static char *name_of(BtVec3 point, BtBox hull)
{
    BtVec3 place = bt_vec3_scale(bt_vec3_sub(point, hull.min), 1.1e6 / bt_box_size(hull));
    return g_strdup_printf("%ld %ld %ld", lround(place.x), lround(place.y), lround(place.z));
}

static BtVec3 end_of(const GArray *piece)
{
    return g_array_index(piece, BtVec3, piece->len - 1);
}

/* Joins the pieces end to start, and empties those that it has added to another. */
static void link_pieces(GPtrArray *pieces, BtBox hull)
{
    g_autoptr(GHashTable) by_start = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < pieces->len; i++) {
        GArray *piece = pieces->pdata[i];
        if (bt_box_size(bt_box_of_points((const BtVec3 *)piece->data, (int)piece->len)) <=
            1e-7 * bt_box_size(hull))
            g_array_set_size(piece, 0);
        else
            g_hash_table_insert(by_start, name_of(g_array_index(piece, BtVec3, 0), hull), piece);
    }
    for (guint i = 0; i < pieces->len; i++) {
        for (GArray *piece = pieces->pdata[i]; piece->len > 0;) {
            g_autofree char *name = name_of(end_of(piece), hull);
            GArray *next = g_hash_table_lookup(by_start, name);
            if (!next || next == piece || next->len == 0)
                break;
            g_array_append_vals(piece, &g_array_index(next, BtVec3, 1), next->len - 1);
            g_array_set_size(next, 0);
        }
    }
}

GPtrArray *bt_face_silhouettes(const BtFace *face, const BtLens *lens, double tolerance)
{
    const BtSurface *surface = face->surface;
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(face->trim, surface);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    int n_spans;
    g_autofree BtSpan *spans = bt_net_spans(surface, &n_spans);
    for (const BtSpan *span = spans; span < spans + n_spans; span++) {
        if (!bt_lens_may_show(lens, span->hull))
            continue;
        BtVec3 origin = bt_box_center(span->hull);
        g_autofree BtPatch *patch = bt_surface_span_patch_from(surface, span->index, origin);
        double wanted =
            bt_box_size(bt_patch_hull(patch)) / (CELL_TOLERANCES * tolerance * bt_lens_unit(lens, origin));
        int cells[2];
        for (BtDirection d = BT_U; d <= BT_V; d++)
            cells[d] = (int)fmin(fmax(wanted, LEAST_CELLS + patch->degree[d]), MOST_CELLS);
        search_patch(&(Search){lens, tolerance, kept, patch, origin, pieces}, cells);
    }

    link_pieces(pieces, surface->hull);
    GPtrArray *curves = bt_curves_new();
    for (guint i = 0; i < pieces->len; i++) {
        const GArray *piece = pieces->pdata[i];
        if (piece->len > 1)
            g_ptr_array_add(curves,
                            bt_curve_new(&(BtBasis){1, (int)piece->len}, (const BtVec3 *)piece->data, NULL));
    }
    return curves;
}
