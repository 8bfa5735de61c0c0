/* The document's objects as the rows of a tree in which groups hold their members, and constructions their
 * inputs. */
#pragma once

#include "tools/editor.h"

typedef struct {
    int row; /* −1 inside a folded group */
    int depth;
    int holder;    /* the object that it stands under, or −1 */
    int n_members; /* that stand straight under it */
    bool folded;
} BtTreePlace;

typedef struct {
    BtDocument *document;
    GArray *rows;        /* int: the objects on show, each group before its members */
    BtTreePlace *places; /* by object */
    GHashTable *folded;  /* the set of such groups' ids */
} BtObjectTree;

BtObjectTree *bt_object_tree_new(void);
void bt_object_tree_free(BtObjectTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtObjectTree, bt_object_tree_free)

/* A group stands where the first of its members would, so grouping makes no rows jump to the end. An input
 * stands under the first construction of its own group that takes more of it than an edge. */
void bt_object_tree_show(BtObjectTree *tree, const BtDocument *document);
void bt_object_tree_fold(BtObjectTree *tree, const char *id, bool folded);
/* Unfolds the groups round the selected objects, except those that are selected themselves. False if there
 * were none. */
bool bt_object_tree_reveal(BtObjectTree *tree, const BtSelection *selection);

static inline const BtObject *bt_object_tree_object(const BtObjectTree *tree, int row)
{
    return tree->document->objects[g_array_index(tree->rows, int, row)];
}

/* The group that takes what is dropped on this object: itself or its own. NULL for none, or if `id` is. */
const char *bt_drop_group(const BtDocument *document, const char *id);
/* Whether moving the objects into the group (NULL for none) is possible and changes anything. */
bool bt_drop_is_useful(const BtDocument *document, const BtSelection *objects, const char *group);
void bt_editor_move_to_group(BtEditor *editor, const BtSelection *objects, const char *group);
