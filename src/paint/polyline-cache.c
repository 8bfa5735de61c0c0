#include "paint/polyline-cache.h"

#include "geom/mesh.h"

/* Of a curve's size: this keeps a deep zoom to some thousands of segments. */
#define FINEST_TOLERANCE 1e-8

typedef struct {
    double tolerance;
    bool used;
    int count;
    BtVec3 points[];
} Polyline;

struct BtPolylineCache {
    GHashTable *polylines; /* by BtCurve, to which it holds references */
};

BtPolylineCache *bt_polyline_cache_new(void)
{
    BtPolylineCache *cache = g_new(BtPolylineCache, 1);
    cache->polylines = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)bt_curve_unref, g_free);
    return cache;
}

void bt_polyline_cache_free(BtPolylineCache *cache)
{
    g_hash_table_unref(cache->polylines);
    g_free(cache);
}

static Polyline *polyline_new(const BtCurve *curve, double tolerance)
{
    g_autoptr(GArray) samples = bt_curve_flatten(curve, tolerance);
    Polyline *polyline = g_malloc(sizeof *polyline + samples->len * sizeof polyline->points[0]);
    polyline->tolerance = tolerance;
    polyline->count = (int)samples->len;
    for (guint i = 0; i < samples->len; i++)
        polyline->points[i] = g_array_index(samples, BtCurveSample, i).point;
    return polyline;
}

const BtVec3 *bt_polyline_cache_get(BtPolylineCache *cache, const BtCurve *curve, const BtFrustum *frustum,
                                    bool coarse, int *count)
{
    Polyline *polyline = g_hash_table_lookup(cache->polylines, curve);
    if (!polyline || !coarse) {
        /* Facets show sooner on a thin line than on a shaded surface. */
        double wanted =
            fmax(bt_frustum_tolerance(frustum, curve->hull) / 3, FINEST_TOLERANCE * bt_box_size(curve->hull));
        double tolerance = bt_tolerance_settle(polyline ? polyline->tolerance : 0, fmax(wanted, DBL_MIN));
        if (!polyline || polyline->tolerance != tolerance) {
            polyline = polyline_new(curve, tolerance);
            g_hash_table_replace(cache->polylines, bt_curve_ref(curve), polyline);
        }
    }
    polyline->used = true;
    *count = polyline->count;
    return polyline->points;
}

void bt_polyline_cache_sweep(BtPolylineCache *cache)
{
    GHashTableIter iter;
    Polyline *polyline;
    g_hash_table_iter_init(&iter, cache->polylines);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&polyline)) {
        if (polyline->used)
            polyline->used = false;
        else
            g_hash_table_iter_remove(&iter);
    }
}
