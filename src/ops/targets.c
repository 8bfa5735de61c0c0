#include "ops/targets.h"

int bt_target_find(const BtScene *scene, const char *id, BtLocks locks, GError **error)
{
    int index = bt_document_find(scene->document, id);
    if (index < 0) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("there is no object “%s”"), id);
        return -1;
    }
    return locks == BT_LOCKS_IGNORE || bt_target_check_unlocked(scene, index, error) ? index : -1;
}

GArray *bt_targets_find(const BtScene *scene, const BtRecord *args, BtLocks locks, GError **error)
{
    const BtValue *ids = bt_record_value(args, "objects");
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree bool *seen = g_new0(bool, scene->n_items);
    for (int i = 0; i < ids->count; i++) {
        int index = bt_target_find(scene, ids->words[i], locks, error);
        if (index < 0)
            return NULL;
        if (!seen[index])
            g_array_append_val(targets, index);
        seen[index] = true;
    }
    return g_steal_pointer(&targets);
}

int bt_target_parent(const BtScene *scene, int index)
{
    const char *parent = bt_scene_object(scene, index)->parent;
    return parent ? bt_document_find(scene->document, parent) : -1;
}

bool *bt_targets_with_members(const BtScene *scene, const GArray *targets)
{
    bool *chosen = g_new0(bool, scene->n_items);
    g_autofree bool *known = g_new0(bool, scene->n_items);
    for (guint t = 0; t < targets->len; t++)
        chosen[g_array_index(targets, int, t)] = known[g_array_index(targets, int, t)] = true;

    for (int i = 0; i < scene->n_items; i++) {
        int top = i;
        while (top >= 0 && !known[top])
            top = bt_target_parent(scene, top);
        for (int at = i; at != top; at = bt_target_parent(scene, at)) {
            chosen[at] = top >= 0 && chosen[top];
            known[at] = true;
        }
    }
    return chosen;
}

bool bt_target_check_unlocked(const BtScene *scene, int index, GError **error)
{
    if (!scene->items[index].locked)
        return true;
    const BtObject *object = bt_scene_object(scene, index);
    if (object->locked)
        return bt_fail(error, _("object “%s” is locked; unlock it first"), object->id);
    return bt_fail(error, _("object “%s” is in a locked group; unlock the group first"), object->id);
}

bool bt_target_blame(const BtObject *object, GError **error)
{
    g_prefix_error(error, _("object “%s”: "), object->id);
    return false;
}

bool bt_target_from_world(const BtScene *scene, int index, BtAffine *map, GError **error)
{
    return bt_affine_invert(&scene->items[index].result->world, map) ||
           bt_fail(error, _("object “%s” is flattened by a transform, so it cannot follow a change in space"),
                   bt_scene_object(scene, index)->id);
}

bool bt_target_spline(const BtObject *object, BtShape *spline, GError **error)
{
    if (!object->type->plain)
        return bt_fail(error, _("object “%s” is not a curve or surface given by control points"), object->id);
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(BtShape));
    if (!object->type->evaluate(object->fields, &(BtInputs){0}, shapes, error))
        return bt_target_blame(object, error);
    *spline = g_array_index(shapes, BtShape, 0);
    return true;
}

BtObject *bt_target_with_spline(const BtObject *object, const BtShape *spline, GError **error)
{
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_fields_set_shape(fields, spline);
    return bt_object_new(object->type, fields, error);
}

bool bt_work_replace(BtWork *work, int index, BtObject *object)
{
    if (!object)
        return false;
    bt_edit_replace(work->edit, index, object);
    bt_object_unref(object);
    return true;
}
