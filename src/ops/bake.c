#include "ops/bake.h"

#include "ops/targets.h"

/* Undoes the group's transform, so that the points can be the world's. */
static bool put_transform(const BtScene *scene, int index, BtRecord *fields, GError **error)
{
    int parent = bt_target_parent(scene, index);
    BtAffine undo = bt_affine_identity();
    if (parent >= 0 && !bt_target_from_world(scene, parent, &undo, error))
        return false;
    bt_record_take(fields, "transform", bt_affine_is_identity(&undo) ? NULL : bt_value_new_affine(&undo));
    return true;
}

BtObject *bt_object_baked(const BtScene *scene, int index, int shape, const char *id, GError **error)
{
    const BtObject *object = bt_scene_object(scene, index);
    const BtShape *made = &scene->items[index].result->shapes[shape];
    const BtObjectType *type = made->curve ? &bt_curve_type : &bt_surface_type;
    const BtSchema *kept = object->type == type ? &type->schema : &bt_object_schema;
    g_autoptr(BtRecord) fields = bt_record_new(&type->schema);
    for (int i = 0; i < bt_schema_count(kept); i++) {
        const char *name = bt_schema_param(kept, i)->name;
        const BtValue *value = bt_record_value(object->fields, name);
        bt_record_take(fields, name, value ? bt_value_ref(value) : NULL);
    }
    bt_record_take(fields, "id", bt_value_new_word(id));
    if (!put_transform(scene, index, fields, error))
        return NULL;

    g_auto(BtShape) outward = bt_shape_copy(made);
    if (made->flipped)
        bt_shape_reverse(&outward, BT_U);
    bt_fields_set_shape(fields, &outward);
    return bt_object_new(type, fields, error);
}

static bool needs_baking(const BtResult *result)
{
    if (result->object->type->plain)
        return !bt_affine_is_identity(&result->world);
    return result->failure || (result->n_shapes > 0 && result->shapes[0].kind != BT_SHAPE_PLANE);
}

static BtTurn turn_of(const BtShape *shape)
{
    return shape->flipped ? BT_TURN_REVERSE_U : BT_TURN_NONE;
}

bool bt_work_bake_object(BtWork *work, int index, GError **error)
{
    const BtResult *result = work->scene->items[index].result;
    const char *id = result->object->id;
    if (result->failure)
        return bt_fail(error, _("object “%s”: %s"), id, result->failure);
    if (result->n_shapes == 1) {
        bt_heirs_add(work->heirs, id, id, turn_of(result->shapes));
        return bt_work_replace(work, index, bt_object_baked(work->scene, index, 0, id, error));
    }

    bt_edit_remove(work->edit, index);
    for (int shape = 0; shape < result->n_shapes; shape++) {
        g_autofree char *stem = g_strdup_printf("%s.%d", id, shape + 1);
        g_autofree char *part_id = bt_edit_unique_id(work->edit, stem);
        g_autoptr(BtObject) part = bt_object_baked(work->scene, index, shape, part_id, error);
        if (!part)
            return false;
        bt_edit_add(work->edit, part);
        bt_heirs_add(work->heirs, id, part_id, turn_of(&result->shapes[shape]));
        g_ptr_array_add(work->created, g_steal_pointer(&part_id));
    }
    return true;
}

/* A profile that feeds no surface any more would show in the render as a tube on what was made from it. */
static bool hide_spent_curves(BtWork *work, const bool *baked, GError **error)
{
    const BtScene *scene = work->scene;
    g_autofree bool *spent = g_new0(bool, scene->n_items + 1), *used = g_new0(bool, scene->n_items + 1);
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        for (int k = 0; k < object->n_inputs; k++)
            (baked[i] ? spent : used)[bt_document_find(scene->document, object->inputs[k])] = true;
    }
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        if (spent[i] && !used[i] && !baked[i] && item->feeds_surface && item->result->shapes[0].curve &&
            !bt_work_replace(
                work, i, bt_object_with(item->result->object, "hidden", bt_value_new_number(true), error)))
            return false;
    }
    return true;
}

bool bt_work_bake(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    bool all = !bt_record_value(args, "objects");
    g_autoptr(GArray) targets = all ? NULL : bt_targets_find(scene, args, BT_LOCKS_REFUSE, error);
    if (!all && !targets)
        return false;

    g_autofree bool *baked = all ? g_new0(bool, scene->n_items) : bt_targets_with_members(scene, targets);
    bool any = false;
    for (int i = 0; i < scene->n_items; i++) {
        baked[i] = (all || baked[i]) && needs_baking(scene->items[i].result);
        any |= baked[i];
        if (baked[i] &&
            !((all || bt_target_check_unlocked(scene, i, error)) && bt_work_bake_object(work, i, error)))
            return false;
    }
    if (!any && !all)
        work->note = g_strdup(_("Nothing here needs to be made editable."));
    return !bt_record_flag(args, "hide-inputs") || hide_spent_curves(work, baked, error);
}
