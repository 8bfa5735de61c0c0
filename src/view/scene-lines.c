#include "view/scene-lines.h"

#include "geom/corners.h"
#include "geom/face-curves.h"
#include "view/drawing.h"
#include "view/silhouettes.h"

/* Of the model's size. */
#define TWIN_GRAIN 1e-7

static void clear_line(BtSceneLine *line)
{
    bt_curve_unref(line->curve);
}

GArray *bt_scene_lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(BtSceneLine));
    g_array_set_clear_func(lines, (GDestroyNotify)clear_line);
    return lines;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    const BtSceneLine *first = a, *second = b;
    return first->item != second->item ? first->item - second->item : (int)first->kind - (int)second->kind;
}

void bt_scene_lines_sort(GArray *lines)
{
    g_array_sort(lines, compare_lines);
}

static void add_curves(GArray *lines, int item, BtLineKind kind, const GPtrArray *curves)
{
    for (guint i = 0; i < curves->len; i++)
        g_array_append_vals(lines, &(BtSceneLine){item, kind, bt_curve_ref(curves->pdata[i])}, 1);
}

static void add_wires(GArray *lines, int item, const BtResult *result, const BtSheet *sheet,
                      BtWireCache *wires)
{
    const GPtrArray *edges = bt_wires_edges(wires, result);
    if (!edges)
        return;
    add_curves(lines, item, BT_LINE_EDGE, edges);
    /* With no edge and no silhouette, the isocurves must carry the outline. */
    bool are_outline = edges->len == 0 && sheet->hiding == BT_HIDING_NONE;
    if (are_outline || sheet->shows[BT_SHOW_ISOCURVES])
        add_curves(lines, item, are_outline ? BT_LINE_EDGE : BT_LINE_ISOCURVE,
                   bt_wires_isocurves(wires, result));
}

/* The same for a curve and for its reverse. */
static GBytes *fingerprint(const BtCurve *curve, double grain)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    gint64 marks[3][2][3];
    for (int k = 0; k < 3; k++) {
        BtVec3 early = bt_curve_point(curve, bt_interval_at(domain, k / 5.0)),
               late = bt_curve_point(curve, bt_interval_at(domain, 1 - k / 5.0));
        for (int axis = 0; axis < 3; axis++) {
            marks[k][0][axis] = llround(MIN(bt_vec3_get(early, axis), bt_vec3_get(late, axis)) / grain);
            marks[k][1][axis] = llround(MAX(bt_vec3_get(early, axis), bt_vec3_get(late, axis)) / grain);
        }
    }
    return g_bytes_new(marks, sizeof marks);
}

static bool share_an_end(const BtCurve *a, const BtCurve *b, double grain)
{
    BtInterval own = bt_basis_domain(&a->basis), other = bt_basis_domain(&b->basis);
    BtVec3 start = bt_curve_point(a, own.min);
    return MIN(bt_vec3_distance(start, bt_curve_point(b, other.min)),
               bt_vec3_distance(start, bt_curve_point(b, other.max))) <= 2 * grain;
}

/* Two faces each have the edge where they meet. Drawn twice, it would be darker, and its dashes would close
 * up. */
static GArray *without_twin_edges(const GArray *lines, BtBox hull)
{
    double grain = MAX(TWIN_GRAIN * bt_box_size(hull), 1e-15 * bt_vec3_length(hull.max));
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    GArray *kept = bt_scene_lines_new();
    for (guint i = 0; i < lines->len; i++) {
        BtSceneLine line = g_array_index(lines, BtSceneLine, i);
        if (line.kind == BT_LINE_EDGE && grain > 0) {
            g_autoptr(GBytes) key = fingerprint(line.curve, grain);
            const BtCurve *earlier = g_hash_table_lookup(seen, key);
            if (earlier && share_an_end(earlier, line.curve, grain))
                continue;
            g_hash_table_insert(seen, g_steal_pointer(&key), line.curve);
        }
        bt_curve_ref(line.curve);
        g_array_append_val(kept, line);
    }
    return kept;
}

GArray *bt_scene_lines(const BtScene *scene, const BtSheet *sheet, BtWireCache *wires)
{
    g_autoptr(GArray) lines = bt_scene_lines_new();
    BtLens lens = bt_lens_new(sheet);
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (scene->items[i].hidden)
            continue;
        add_wires(lines, i, result, sheet, wires);
        for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
            if (shape->kind == BT_SHAPE_CURVE)
                g_array_append_vals(lines, &(BtSceneLine){i, BT_LINE_CURVE, bt_curve_ref(shape->curve)}, 1);
            if (shape->kind != BT_SHAPE_SURFACE || sheet->hiding == BT_HIDING_NONE ||
                !bt_lens_may_show(&lens, shape->surface->hull))
                continue;
            BtFace face = bt_shape_face(shape);
            g_autoptr(GPtrArray) creases = bt_face_creases(&face);
            g_autoptr(GPtrArray) silhouettes =
                bt_face_silhouettes(&face, &lens, BT_SILHOUETTE_TOLERANCE * bt_page_pixel(sheet->page));
            add_curves(lines, i, BT_LINE_EDGE, creases);
            add_curves(lines, i, BT_LINE_SILHOUETTE, silhouettes);
        }
    }
    bt_scene_lines_sort(lines);
    return sheet->hiding == BT_HIDING_NONE ? g_steal_pointer(&lines) : without_twin_edges(lines, scene->hull);
}

GPtrArray *bt_scene_outlines(const BtScene *scene, const BtLens *lens)
{
    GPtrArray *outlines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        for (int s = 0; !item->hidden && s < item->result->n_shapes; s++) {
            const BtCurve *curve = item->result->shapes[s].curve;
            if (curve && bt_curve_is_closed(curve))
                g_ptr_array_add(outlines, bt_lens_outline(lens, curve));
        }
    }
    return outlines;
}
