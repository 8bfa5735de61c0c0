#include "tools/grouping.h"

static const BtObject *object_named(const BtScene *scene, const char *id)
{
    const BtItem *item = id ? bt_scene_find(scene, id) : NULL;
    return item ? item->result->object : NULL;
}

static const BtObject *outermost_selected(const BtSelection *selection, const BtScene *scene,
                                          const BtObject *object)
{
    const BtObject *found = NULL;
    for (; object; object = object_named(scene, object->parent))
        if (bt_selection_find(selection, object->id))
            found = object;
    return found;
}

bool bt_selection_covers(const BtSelection *selection, const BtScene *scene, const BtObject *object)
{
    return outermost_selected(selection, scene, object);
}

static void add_groups_round(GHashTable *groups, const BtScene *scene, const BtObject *object)
{
    while (object && object->parent && g_hash_table_add(groups, (char *)object->parent))
        object = object_named(scene, object->parent);
}

/* Outwards for as long as the group is not among `open`. */
static const BtObject *outermost_closed(GHashTable *open, const BtScene *scene, const BtObject *object)
{
    while (object->parent && !g_hash_table_contains(open, object->parent))
        object = object_named(scene, object->parent);
    return object;
}

const BtObject *bt_selection_unit(const BtSelection *selection, const BtScene *scene, const BtObject *object)
{
    const BtObject *selected = outermost_selected(selection, scene, object);
    if (selected || !object->parent)
        return selected ? selected : object;
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < bt_selection_count(selection); i++)
        add_groups_round(open, scene, object_named(scene, bt_selection_get(selection, i)->id));
    return outermost_closed(open, scene, object);
}

const BtObject *bt_group_member_with(const BtScene *scene, const BtObject *group, const BtObject *object)
{
    while (object != group && g_strcmp0(object->parent, group->id) != 0)
        object = object_named(scene, object->parent);
    return object;
}

BtSelection *bt_selection_grouped(const BtSelection *objects, const BtScene *scene)
{
    g_autoptr(GHashTable) open = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        const BtObject *object = item->result->object;
        if (!item->hidden && !item->locked && item->result->n_shapes > 0 &&
            !bt_selection_find(objects, object->id))
            add_groups_round(open, scene, object);
    }
    BtSelection *grouped = bt_selection_new();
    for (int i = 0; i < bt_selection_count(objects); i++)
        bt_selection_add(
            grouped,
            outermost_closed(open, scene, object_named(scene, bt_selection_get(objects, i)->id))->id);
    return grouped;
}

BtSelection *bt_selection_ungrouped(const BtSelection *selection, const BtScene *scene)
{
    BtSelection *members = bt_selection_new();
    bool has_groups = false;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtObject *object = object_named(scene, bt_selection_get(selection, i)->id);
        if (object->type == &bt_group_type)
            has_groups = true;
        else
            bt_selection_add(members, object->id);
    }
    for (int i = 0; has_groups && i < scene->n_items; i++) {
        const BtObject *object = scene->items[i].result->object;
        if (object->type != &bt_group_type && bt_selection_covers(selection, scene, object))
            bt_selection_add(members, object->id);
    }
    return members;
}
