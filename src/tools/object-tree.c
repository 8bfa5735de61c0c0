#include "tools/object-tree.h"

#include "tools/tool.h"

BtObjectTree *bt_object_tree_new(void)
{
    BtObjectTree *tree = g_new(BtObjectTree, 1);
    *tree = (BtObjectTree){bt_document_new(), g_array_new(FALSE, FALSE, sizeof(int)), NULL,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return tree;
}

void bt_object_tree_free(BtObjectTree *tree)
{
    bt_document_unref(tree->document);
    g_array_unref(tree->rows);
    g_free(tree->places);
    g_hash_table_unref(tree->folded);
    g_free(tree);
}

typedef struct {
    int parent, first, last, next; /* `first` and `last` of its members; 0 for none */
    bool linked;
} Node;

static void hold_inputs(const BtDocument *document, int index, Node *nodes)
{
    const BtObject *object = document->objects[index];
    const BtSchema *own = &object->type->schema;
    for (int i = 0; object->n_inputs > 0 && i < own->n_params; i++) {
        const BtValue *ids = own->params[i].input != BT_INPUT_NONE
                                 ? bt_record_value(object->fields, own->params[i].name)
                                 : NULL;
        for (int k = 0; ids && k < ids->count; k++) {
            int input = bt_document_find(document, ids->words[k]);
            if (!nodes[input + 1].parent && bt_value_reference(ids, k).edge == BT_EDGE_NONE &&
                g_strcmp0(document->objects[input]->parent, object->parent) == 0)
                nodes[input + 1].parent = index + 1;
        }
    }
}

/* Object i is node i + 1, and node 0 holds those that are in no group. */
static Node *link_nodes(const BtDocument *document)
{
    Node *nodes = g_new0(Node, document->n_objects + 1);
    nodes[0].linked = true;
    for (int i = 0; i < document->n_objects; i++)
        hold_inputs(document, i, nodes);
    for (int i = 1; i <= document->n_objects; i++) {
        for (int at = i; !nodes[at].linked; at = nodes[at].parent) {
            nodes[at].linked = true;
            const char *parent = document->objects[at - 1]->parent;
            if (parent && !nodes[at].parent)
                nodes[at].parent = bt_document_find(document, parent) + 1;
            Node *group = &nodes[nodes[at].parent];
            *(group->last ? &nodes[group->last].next : &group->first) = at;
            group->last = at;
        }
    }
    return nodes;
}

static void lay_out(BtObjectTree *tree)
{
    const BtDocument *document = tree->document;
    g_autofree Node *nodes = link_nodes(document);
    g_free(tree->places);
    tree->places = g_new0(BtTreePlace, document->n_objects);
    g_array_set_size(tree->rows, 0);
    for (int at = nodes[0].first; at;) {
        int index = at - 1;
        BtTreePlace *place = &tree->places[index],
                    *group = nodes[at].parent ? &tree->places[nodes[at].parent - 1] : NULL;
        bool shown = !group || (group->row >= 0 && !group->folded);
        place->row = shown ? (int)tree->rows->len : -1;
        place->holder = nodes[at].parent - 1;
        place->depth = group ? group->depth + 1 : 0;
        place->folded = nodes[at].first && g_hash_table_contains(tree->folded, document->objects[index]->id);
        if (group)
            group->n_members++;
        if (shown)
            g_array_append_val(tree->rows, index);

        if (nodes[at].first) {
            at = nodes[at].first;
            continue;
        }
        while (at && !nodes[at].next)
            at = nodes[at].parent;
        at = nodes[at].next;
    }
}

void bt_object_tree_show(BtObjectTree *tree, const BtDocument *document)
{
    g_autoptr(BtDocument) old = tree->document;
    tree->document = bt_document_ref(document);
    if (document != old)
        lay_out(tree);
}

void bt_object_tree_fold(BtObjectTree *tree, const char *id, bool folded)
{
    if (folded)
        g_hash_table_add(tree->folded, g_strdup(id));
    else
        g_hash_table_remove(tree->folded, id);
    lay_out(tree);
}

bool bt_object_tree_reveal(BtObjectTree *tree, const BtSelection *selection)
{
    const BtDocument *document = tree->document;
    bool changed = false;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        int index = bt_document_find(document, bt_selection_get(selection, i)->id);
        bool covered = tree->places[index].row >= 0;
        for (int at = tree->places[index].holder; at >= 0 && !covered; at = tree->places[at].holder)
            covered = bt_selection_find(selection, document->objects[at]->id);
        for (int at = tree->places[index].holder; at >= 0 && !covered; at = tree->places[at].holder)
            changed |= g_hash_table_remove(tree->folded, document->objects[at]->id);
    }
    if (changed)
        lay_out(tree);
    return changed;
}

static const BtObject *object_named(const BtDocument *document, const char *id)
{
    int index = id ? bt_document_find(document, id) : -1;
    return index < 0 ? NULL : document->objects[index];
}

const char *bt_drop_group(const BtDocument *document, const char *id)
{
    const BtObject *object = object_named(document, id);
    if (!object)
        return NULL;
    return object->type == &bt_group_type ? object->id : object->parent;
}

bool bt_drop_is_useful(const BtDocument *document, const BtSelection *objects, const char *group)
{
    for (const BtObject *at = object_named(document, group); at; at = object_named(document, at->parent))
        if (bt_selection_find(objects, at->id))
            return false;
    for (int i = 0; i < bt_selection_count(objects); i++) {
        const BtObject *object = object_named(document, bt_selection_get(objects, i)->id);
        if (object && g_strcmp0(object->parent, group) != 0 &&
            !(object->parent && bt_selection_find(objects, object->parent)))
            return true;
    }
    return false;
}

void bt_editor_move_to_group(BtEditor *editor, const BtSelection *objects, const char *group)
{
    g_auto(BtOpCall) call = bt_op_call("move-to-group", objects);
    if (group)
        bt_op_call_set_word(&call, "group", group);
    bt_editor_finish_tool(editor);
    bt_editor_commit(editor, &call, NULL);
}
