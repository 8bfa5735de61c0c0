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

    g_autoptr(BtSurface) outward = made->flipped ? bt_surface_reverse(made->surface, BT_U) : NULL;
    if (made->curve)
        bt_fields_set_curve(fields, made->curve);
    else
        bt_fields_set_surface(fields, outward ? outward : made->surface);
    return bt_object_new(type, fields, error);
}

static bool needs_baking(const BtResult *result)
{
    if (result->object->type->plain)
        return !bt_affine_is_identity(&result->world);
    return result->failure || (result->n_shapes > 0 && result->shapes[0].kind != BT_SHAPE_PLANE);
}

/* Notes in `parts` the new ids of an object that gives several shapes. */
static bool bake_one(BtWork *work, int index, GHashTable *parts, GError **error)
{
    const BtResult *result = work->scene->items[index].result;
    const char *id = result->object->id;
    if (result->failure)
        return bt_fail(error, _("object “%s”: %s"), id, result->failure);
    if (result->n_shapes == 1)
        return bt_work_replace(work, index, bt_object_baked(work->scene, index, 0, id, error));

    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    g_hash_table_insert(parts, (gpointer)id, ids);
    bt_edit_remove(work->edit, index);
    for (int shape = 0; shape < result->n_shapes; shape++) {
        g_autofree char *stem = g_strdup_printf("%s.%d", id, shape + 1);
        char *part_id = bt_edit_unique_id(work->edit, stem);
        g_ptr_array_add(ids, part_id);
        g_autoptr(BtObject) part = bt_object_baked(work->scene, index, shape, part_id, error);
        if (!part)
            return false;
        bt_edit_add(work->edit, part);
        g_ptr_array_add(work->created, g_strdup(part_id));
    }
    return true;
}

/* A list of inputs takes all the parts in the place of the whole. */
static bool follow_parts(BtWork *work, int index, GHashTable *parts, GError **error)
{
    const BtObject *object = bt_scene_object(work->scene, index);
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    for (int p = 0; p < object->type->schema.n_params; p++) {
        const BtParam *param = &object->type->schema.params[p];
        const BtValue *ids =
            param->element == BT_ELEMENT_OBJECT ? bt_record_value(fields, param->name) : NULL;
        g_autoptr(GPtrArray) words = g_ptr_array_new();
        for (int i = 0; ids && i < ids->count; i++) {
            GPtrArray *several = g_hash_table_lookup(parts, ids->words[i]);
            if (several && param->layout == BT_LAYOUT_ONE)
                return bt_fail(error, _("“%s” is made from the whole of “%s”; make both editable together"),
                               object->id, ids->words[i]);
            if (several)
                g_ptr_array_extend(words, several, NULL, NULL);
            else
                g_ptr_array_add(words, (gpointer)ids->words[i]);
        }
        if (ids && (int)words->len > ids->count)
            bt_record_take(fields, param->name,
                           bt_value_new_words((const char *const *)words->pdata, (int)words->len));
    }
    return bt_record_equal(fields, object->fields) ||
           bt_work_replace(work, index, bt_object_new(object->type, fields, error));
}

bool bt_work_bake(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    bool all = !bt_record_value(args, "objects");
    g_autoptr(GArray) targets = all ? NULL : bt_targets_find(scene, args, BT_LOCKS_REFUSE, error);
    if (!all && !targets)
        return false;

    g_autofree bool *baked = all ? g_new0(bool, scene->n_items) : bt_targets_with_members(scene, targets);
    g_autoptr(GHashTable) parts =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    bool any = false;
    for (int i = 0; i < scene->n_items; i++) {
        baked[i] = (all || baked[i]) && needs_baking(scene->items[i].result);
        any |= baked[i];
        if (baked[i] &&
            !((all || bt_target_check_unlocked(scene, i, error)) && bake_one(work, i, parts, error)))
            return false;
    }
    for (int i = 0; i < scene->n_items; i++)
        if (!baked[i] && bt_scene_object(scene, i)->n_inputs > 0 && !follow_parts(work, i, parts, error))
            return false;
    if (!any && !all)
        work->note = g_strdup(_("Nothing here needs to be made editable."));
    return true;
}
