#include "explain/hidden-lines.h"

#include "geom/rebase.h"
#include "trace/world.h"
#include "view/drawing.h"
#include "view/screen-path.h"
#include "view/silhouettes.h"

/* In pixels: how often a line is tried, how far beside it a ray may pass, and how near to it a surface is its
 * own. */
#define SPACING 1.5
#define ASIDE (3 * BT_SILHOUETTE_TOLERANCE)
#define CLEARANCE 0.1
/* Of what is dashed already: how near another line is the same, and the side of the cells that it is kept in.
 */
#define SAME_LINE 0.15
#define CELL (2 * SPACING)
#define SHORTEST_PART 0.2
#define HALVINGS 12

typedef struct {
    const BtWorld *world;
    BtLens lens;
    double pixel;
    GHashTable *drawn; /* cell → GArray of BtSegment */
} Hider;

typedef bool Test(const Hider *hider, BtVec3 point);

/* A line that lies on a surface, or along its outline, has a clear ray at least on one side of it. */
static bool is_seen(const Hider *hider, BtVec3 point)
{
    static const BtVec2 offsets[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const BtProjection *projection = &hider->lens.projection;
    double unit = hider->pixel * bt_lens_unit(&hider->lens, point);
    BtVec3 back = projection->parallel ? bt_vec3_scale(projection->ahead, -1)
                                       : bt_vec3_unit(bt_vec3_sub(projection->eye, point));
    double far = projection->parallel ? INFINITY : bt_vec3_distance(projection->eye, point);
    if (far == 0)
        return true;
    for (guint i = 0; i < G_N_ELEMENTS(offsets); i++) {
        BtVec3 aside =
            bt_vec3_add_scaled(bt_vec3_scale(projection->right, offsets[i].x), projection->up, offsets[i].y);
        BtRayHit hit;
        bt_world_intersect(
            hider->world,
            &(BtProbe){{bt_vec3_add_scaled(point, aside, ASIDE * unit), back}, CLEARANCE * unit, far}, 1,
            &hit);
        if (!hit.material)
            return true;
    }
    return false;
}

static gpointer cell_of(const Hider *hider, BtVec2 place, int right, int down)
{
    double side = CELL * hider->pixel;
    return GUINT_TO_POINTER((guint)((int)(place.y / side) + down + 2) << 16 |
                            (guint)((int)(place.x / side) + right + 2));
}

static bool is_new(const Hider *hider, BtVec3 point)
{
    BtVec2 place;
    bool shows = bt_lens_place(&hider->lens, point, &place);
    for (int i = 0; i < 9 && shows; i++) {
        const GArray *segments =
            g_hash_table_lookup(hider->drawn, cell_of(hider, place, i % 3 - 1, i / 3 - 1));
        for (guint k = 0; segments && k < segments->len; k++)
            if (bt_segment_distance(g_array_index(segments, BtSegment, k).from,
                                    g_array_index(segments, BtSegment, k).to,
                                    place) < SAME_LINE * hider->pixel)
                return false;
    }
    return true;
}

static void note_drawn(const Hider *hider, const BtCurve *curve)
{
    g_autoptr(GArray) samples = bt_lens_samples(&hider->lens, curve, SPACING * hider->pixel);
    BtSegment segment = {0};
    bool goes_on = false;
    for (guint i = 0; i < samples->len; i++) {
        segment.from = segment.to;
        bool shows = bt_lens_place(&hider->lens, bt_curve_point(curve, g_array_index(samples, double, i)),
                                   &segment.to);
        if (shows && goes_on) {
            GArray *segments = g_hash_table_lookup(hider->drawn, cell_of(hider, segment.to, 0, 0));
            if (!segments)
                g_hash_table_insert(hider->drawn, cell_of(hider, segment.to, 0, 0),
                                    segments = g_array_new(FALSE, FALSE, sizeof(BtSegment)));
            g_array_append_val(segments, segment);
        }
        goes_on = shows;
    }
}

static bool has_length(const Hider *hider, const BtCurve *curve, BtInterval part)
{
    BtVec2 places[4];
    for (int i = 0; i < 4; i++)
        if (!bt_lens_place(&hider->lens, bt_curve_point(curve, bt_interval_at(part, i / 3.0)), &places[i]) ||
            bt_vec2_distance(places[0], places[i]) > SHORTEST_PART * hider->pixel)
            return true;
    return false;
}

static void add_part(const Hider *hider, GArray *lines, BtSceneLine line, BtInterval part)
{
    BtInterval domain = bt_basis_domain(&line.curve->basis);
    if (!lines || bt_interval_width(part) < 1e-9 * bt_interval_width(domain) ||
        !has_length(hider, line.curve, part))
        return;
    line.curve = part.min == domain.min && part.max == domain.max ? bt_curve_ref(line.curve)
                                                                  : bt_curve_part(line.curve, part);
    g_array_append_val(lines, line);
}

/* Appends the line's parts to `passed` or to `failed`, which may be NULL. */
static void divide(const Hider *hider, const BtSceneLine *line, Test *test, GArray *passed, GArray *failed)
{
    if (!bt_lens_may_show(&hider->lens, line->curve->hull))
        return;
    g_autoptr(GArray) samples = bt_lens_samples(&hider->lens, line->curve, SPACING * hider->pixel);
    const double *at = (const double *)samples->data;
    double start = at[0];
    bool passes = test(hider, bt_curve_point(line->curve, start));
    for (guint i = 1; i < samples->len; i++) {
        if (test(hider, bt_curve_point(line->curve, at[i])) == passes)
            continue;
        BtInterval change = {at[i - 1], at[i]};
        for (int k = 0; k < HALVINGS; k++) {
            double middle = bt_interval_at(change, 0.5);
            *(test(hider, bt_curve_point(line->curve, middle)) == passes ? &change.min : &change.max) =
                middle;
        }
        add_part(hider, passes ? passed : failed, *line, (BtInterval){start, change.max});
        start = change.max;
        passes = !passes;
    }
    add_part(hider, passes ? passed : failed, *line, (BtInterval){start, at[samples->len - 1]});
}

/* Two dashed lines on top of each other, as where two faces share an edge, would look solid. */
static void add_dashed(const Hider *hider, GArray *shown, const GArray *hidden, GCancellable *cancellable)
{
    guint noted = 0;
    for (guint i = 0; i < hidden->len && !g_cancellable_is_cancelled(cancellable); i++) {
        for (; noted < shown->len; noted++)
            if (g_array_index(shown, BtSceneLine, noted).kind != BT_LINE_ISOCURVE)
                note_drawn(hider, g_array_index(shown, BtSceneLine, noted).curve);
        BtSceneLine line = g_array_index(hidden, BtSceneLine, i);
        line.kind = BT_LINE_HIDDEN;
        divide(hider, &line, is_new, shown, NULL);
    }
}

GArray *bt_hide_lines(const BtScene *scene, const BtSheet *sheet, const GArray *lines,
                      GCancellable *cancellable)
{
    g_autoptr(BtWorld) world = bt_world_new_bare(scene, (int)g_get_num_processors(), cancellable);
    g_autoptr(GHashTable) drawn = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    g_autoptr(GArray) shown = bt_scene_lines_new(), hidden = bt_scene_lines_new();
    const Hider hider = {world, bt_lens_new(sheet), bt_page_pixel(sheet->page), drawn};
    for (guint i = 0; i < lines->len && !g_cancellable_is_cancelled(cancellable); i++) {
        const BtSceneLine *line = &g_array_index(lines, BtSceneLine, i);
        if (world->radius == 0)
            add_part(&hider, shown, *line, bt_basis_domain(&line->curve->basis));
        else
            divide(&hider, line, is_seen, shown,
                   sheet->hiding == BT_HIDING_DASH && line->kind != BT_LINE_ISOCURVE ? hidden : NULL);
    }
    add_dashed(&hider, shown, hidden, cancellable);
    bt_scene_lines_sort(shown);
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&shown);
}
