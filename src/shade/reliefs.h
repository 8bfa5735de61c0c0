/* The meshes that a renderer shows in place of a stage's displaced surfaces. Immutable and atomically
 * counted. */
#pragma once

#include <gio/gio.h>

#include "geom/mesh.h"
#include "shade/stage.h"

typedef struct BtReliefs BtReliefs;

/* The triangles that suit a picture of this size. */
int bt_relief_budget(double width, double height);

/* Of about `budget` triangles at most. It is `previous` again, which may be NULL, if nothing that it was made
 * from has changed. If cancelled, it lacks some meshes. */
BtReliefs *bt_reliefs_new(const BtStage *stage, const BtReliefs *previous, int budget,
                          GCancellable *cancellable);
void bt_reliefs_unref(BtReliefs *reliefs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtReliefs, bt_reliefs_unref)

bool bt_reliefs_exist(const BtReliefs *reliefs);
/* NULL unless the shape is displaced. */
const BtMesh *bt_reliefs_find(const BtReliefs *reliefs, const BtShape *shape);
