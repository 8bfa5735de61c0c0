/* Curves flattened for a view, kept from frame to frame by the curve's address. */
#pragma once

#include "paint/frustum.h"

typedef struct BtPolylineCache BtPolylineCache;

BtPolylineCache *bt_polyline_cache_new(void);
void bt_polyline_cache_free(BtPolylineCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtPolylineCache, bt_polyline_cache_free)

/* The curve's points, good until the next call. If `coarse`, any that are kept will do. */
const BtVec3 *bt_polyline_cache_get(BtPolylineCache *cache, const BtCurve *curve, const BtFrustum *frustum,
                                    bool coarse, int *count);
/* Forgets the curves that were not asked for since the last sweep. */
void bt_polyline_cache_sweep(BtPolylineCache *cache);
