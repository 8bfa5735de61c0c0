/* A document's materials with their index. Private to this layer. Snapshots share one until a material
 * changes. A material keeps its place for good, so indices into it outlive such changes. */
#pragma once

#include "model/look.h"

typedef struct {
    GPtrArray *records;
    GHashTable *places; /* id → index + 1 */
    GArray *read;       /* the records as BtMaterial */
} BtMaterials;

BtMaterials *bt_materials_new(void);
/* `base` with the records of `changes` checked, and each put in the place of its namesake or at the end. */
BtMaterials *bt_materials_with(const BtMaterials *base, const GPtrArray *changes, GError **error);
BtMaterials *bt_materials_ref(const BtMaterials *materials);
void bt_materials_unref(BtMaterials *materials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtMaterials, bt_materials_unref)

/* −1 if there is none, or if `id` is NULL. */
int bt_materials_find(const BtMaterials *materials, const char *id);
