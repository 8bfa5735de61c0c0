/* The references between a document's objects, checked and turned into indices. Private to this layer.
 * Snapshots share one for as long as no id or reference changes, as during a drag. */
#pragma once

#include "model/materials.h"
#include "model/object.h"

#define BT_NO_LINK (-1)

typedef struct {
    int parent, material;
    int first_input;         /* in BtLinks.inputs */
    int group_of_all_inputs; /* the innermost of its groups that also holds every input */
    int group_of_any_input;  /* the innermost that holds at least one */
} BtObjectLinks;

typedef struct {
    GStringChunk *ids;
    GHashTable *places; /* id → index + 1 */
    BtObjectLinks *of;  /* by object */
    int *inputs;
    int *order; /* every object, after its group and its inputs */
} BtLinks;

BtLinks *bt_links_new(const BtObject *const *objects, int count, const BtMaterials *materials,
                      GError **error);
BtLinks *bt_links_ref(const BtLinks *links);
void bt_links_unref(BtLinks *links);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtLinks, bt_links_unref)

int bt_links_find(const BtLinks *links, const char *id);
/* Whether links that were made with `before` still hold with `after` in its place. */
bool bt_links_survive(const BtObject *before, const BtObject *after);

static inline int bt_links_input(const BtLinks *links, int object, int input)
{
    return links->inputs[links->of[object].first_input + input];
}
