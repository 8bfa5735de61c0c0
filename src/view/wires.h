/* The lines that stand for an object: its curves, and its surfaces' edges and isocurves. */
#pragma once

#include "view/display-list.h"

typedef struct BtWireCache BtWireCache;

BtWireCache *bt_wire_cache_new(void);
void bt_wire_cache_free(BtWireCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtWireCache, bt_wire_cache_free)
/* Forgets the wires of results that are not in `scene`. */
void bt_wire_cache_prune(BtWireCache *cache, const BtScene *scene);
/* The same, sooner, for only those that are in `before`. */
void bt_wire_cache_follow(BtWireCache *cache, const BtScene *before, const BtScene *scene);

typedef struct {
    BtStyle curve, edge, isocurve;
    bool spares_isocurves; /* where the object shows so small that they would only blur its edges */
} BtWireStyles;

/* An unbounded plane shows as a line where the view is edge-on to it. */
void bt_wires_add(BtWireCache *cache, BtDisplayList *list, const BtResult *result, BtWireStyles styles,
                  const BtProjection *projection);
/* The edges (BtCurve) of the object's surfaces, which last as long as it is in the scene; NULL if it has no
 * surface. */
const GPtrArray *bt_wires_edges(BtWireCache *cache, const BtResult *result);
/* The isocurves of an object that has a surface. */
const GPtrArray *bt_wires_isocurves(BtWireCache *cache, const BtResult *result);
/* A box round the wires that differ between two states of an object, as a parallel view shows them. */
BtBox bt_wires_change(const BtResult *before, const BtResult *after, const BtProjection *projection);
/* The control polygon or net, or the lines from nodes to their handles; without markers. */
void bt_wires_add_net(BtDisplayList *list, const BtResult *result);
