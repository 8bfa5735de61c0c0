/* Operations on objects as entries of the document: copying, deleting, naming, hiding and locking. */
#include "ops/objects.h"

#include "ops/bake.h"
#include "ops/keys.h"
#include "ops/moved-copies.h"
#include "ops/moved.h"
#include "ops/names.h"
#include "ops/remarks.h"

static bool duplicate(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    BtAffine map = bt_affine_translation(bt_record_vector(args, "by"));
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_IGNORE, error);
    g_autoptr(GPtrArray) moved = targets ? bt_objects_moved(scene, targets, &map, error) : NULL;
    g_autoptr(BtCopier) copier = moved ? bt_copier_new(work, targets, 1, error) : NULL;
    return copier && bt_copier_add(copier, moved, error);
}

static bool put_flag(BtWork *work, int index, const char *flag, bool raised, GError **error)
{
    const BtObject *object = bt_scene_object(work->scene, index);
    return bt_record_flag(object->fields, flag) == raised ||
           bt_work_replace(work, index,
                           bt_object_with(object, flag, raised ? bt_value_new_number(1) : NULL, error));
}

static bool needs_any(const BtScene *scene, const BtObject *object, const bool *chosen)
{
    for (int k = 0; k < object->n_inputs; k++)
        if (chosen[bt_document_find(scene->document, object->inputs[k])])
            return true;
    return false;
}

static bool bake_dependant(BtWork *work, int index, GError **error)
{
    const BtResult *result = work->scene->items[index].result;
    if (result->failure)
        return bt_fail(
            error, _("object “%s” needs it and could not be built, so it has no shape to keep; delete both"),
            result->object->id);
    if (!work->note)
        bt_work_remark(work, _("What was made from it keeps its shape, and is now editable."));
    return bt_work_bake_object(work, index, error);
}

/* What a deleted construction stood in for comes back in sight, unless another still does. */
static bool show_replaced(BtWork *work, const bool *chosen, GError **error)
{
    const BtScene *scene = work->scene;
    g_autofree bool *freed = g_new0(bool, scene->n_items), *held = g_new0(bool, scene->n_items);
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        if (!object->type->replaces_input)
            continue;
        const BtValue *ids = bt_record_value(object->fields, object->type->schema.params[0].name);
        for (int k = 0; k < ids->count; k++)
            (chosen[i] && !object->hidden ? freed : held)[bt_document_find(scene->document, ids->words[k])] =
                true;
    }
    for (int i = 0; i < scene->n_items; i++)
        if (freed[i] && !held[i] && bt_edit_object(work->edit, i) == bt_scene_object(scene, i) &&
            !put_flag(work, i, "hidden", false, error))
            return false;
    return true;
}

bool bt_work_delete(BtWork *work, const bool *chosen, GError **error)
{
    for (int i = 0; i < work->scene->n_items; i++) {
        if (!chosen[i])
            continue;
        if (!bt_target_check_unlocked(work->scene, i, error))
            return false;
        bt_edit_remove(work->edit, i);
    }
    for (int i = 0; i < work->scene->n_items; i++)
        if (!chosen[i] && needs_any(work->scene, bt_scene_object(work->scene, i), chosen) &&
            !bake_dependant(work, i, error))
            return false;
    return show_replaced(work, chosen, error);
}

static bool delete_objects(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    g_autofree bool *chosen = targets ? bt_targets_with_members(work->scene, targets) : NULL;
    return chosen && bt_work_delete(work, chosen, error);
}

/* Points every reference to the object at its new id. */
static bool follow_new_id(BtWork *work, int index, const char *id, GError **error)
{
    const BtScene *scene = work->scene;
    if (bt_document_find(scene->document, id) >= 0)
        return bt_fail(error, _("there is already an object “%s”"), id);
    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(new_ids, (gpointer)bt_scene_object(scene, index)->id, (gpointer)id);
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        g_autoptr(BtRecord) fields = bt_references_rewrite(object->fields, new_ids);
        if (fields && !bt_work_replace(work, i, bt_object_new(object->type, fields, error)))
            return false;
    }
    g_ptr_array_add(work->created, g_strdup(id));
    return true;
}

static bool replace_fields(BtWork *work, int index, const BtRecord *fields, guint n_targets, GError **error)
{
    const BtObject *object = bt_scene_object(work->scene, index);
    g_autoptr(BtObject) changed = bt_object_new(object->type, fields, error);
    if (!changed)
        return false;
    if (!g_str_equal(changed->id, object->id)) {
        if (n_targets > 1)
            return bt_fail(error, _("only one object can be named “%s”"), changed->id);
        if (!follow_new_id(work, index, changed->id, error))
            return false;
    }
    bt_edit_replace(work->edit, index, changed);
    return true;
}

static bool rename_object(BtWork *work, const BtRecord *args, GError **error)
{
    const BtValue *ids = bt_record_value(args, "objects");
    if (ids->count != 1)
        return bt_fail(error, _("only one object can be named “%s”"), bt_record_word(args, "id"));
    int index = bt_target_find(work->scene, ids->words[0], BT_LOCKS_IGNORE, error);
    if (index < 0)
        return false;
    g_autoptr(BtRecord) fields = bt_record_copy(bt_scene_object(work->scene, index)->fields);
    bt_record_take(fields, "id", bt_value_ref(bt_record_value(args, "id")));
    return replace_fields(work, index, fields, 1, error);
}

static bool set(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_IGNORE, error);
    if (!targets)
        return false;
    for (guint t = 0; t < targets->len; t++) {
        int index = g_array_index(targets, int, t);
        const BtObject *object = bt_scene_object(work->scene, index);
        g_autoptr(BtRecord) fields = bt_keys_change(object->fields, args, error);
        if (!fields)
            return bt_target_blame(object, error);
        if (!replace_fields(work, index, fields, targets->len, error))
            return false;
    }
    return true;
}

static bool raise_flags(BtWork *work, const BtRecord *args, const char *flag, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_IGNORE, error);
    if (!targets)
        return false;
    for (guint t = 0; t < targets->len; t++)
        if (!put_flag(work, g_array_index(targets, int, t), flag, true, error))
            return false;
    return true;
}

static bool clear_flags(BtWork *work, const char *flag, GError **error)
{
    for (int i = 0; i < work->scene->n_items; i++)
        if (!put_flag(work, i, flag, false, error))
            return false;
    return true;
}

static bool hide(BtWork *work, const BtRecord *args, GError **error)
{
    return raise_flags(work, args, "hidden", error);
}

static bool lock(BtWork *work, const BtRecord *args, GError **error)
{
    return raise_flags(work, args, "locked", error);
}

static bool show_all(BtWork *work, G_GNUC_UNUSED const BtRecord *args, GError **error)
{
    return clear_flags(work, "hidden", error);
}

static bool unlock_all(BtWork *work, G_GNUC_UNUSED const BtRecord *args, GError **error)
{
    return clear_flags(work, "locked", error);
}

static const BtParam objects_params[] = {BT_PARAM_OBJECTS};

static const BtParam duplicate_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "by",
     .label = N_("Offset"),
     .help = N_("How far the copies lie from their originals."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH},
};

static const BtParam rename_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "id",
     .label = N_("Name"),
     .help = N_("The new name, which no other object may have."),
     .element = BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_REQUIRED},
};

static const BtParam set_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_FIELDS(N_("Any fields of the objects’ type; an empty value leaves the field out.")),
};

static const BtOperation operations[] = {
    {.name = "duplicate",
     .label = N_("Duplicate"),
     .help = N_("Copy objects, and the members of groups; the copies never drag their originals."),
     .menu = BT_MENU_EDIT,
     .starts_group = true,
     .shortcut = "<Control>d",
     .example = "duplicate objects=sheet by=0,0,20",
     .schema = BT_SCHEMA(NULL, duplicate_params),
     .apply = duplicate},
    {.name = "delete",
     .label = N_("Delete"),
     .help = N_("Remove objects; a group takes its members with it, and what is made from them is baked."),
     .example = "delete objects=ball",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = delete_objects},
    {.name = "rename",
     .label = N_("Rename"),
     .help = N_("Give an object another name; references to it follow."),
     .example = "rename objects=rail id=keel",
     .schema = BT_SCHEMA(NULL, rename_params),
     .apply = rename_object},
    {.name = "set",
     .label = N_("Change Object"),
     .help = N_("Change fields of objects, all in one step."),
     .example = "set objects=ball radius=12 center=0,0,12",
     .schema = BT_SCHEMA(NULL, set_params),
     .open_ended = true,
     .apply = set},
    {.name = "hide",
     .label = N_("Hide"),
     .help = N_("Keep objects out of pictures, measures and exports."),
     .menu = BT_MENU_EDIT,
     .example = "hide objects=rail",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = hide},
    {.name = "show-all",
     .label = N_("Show All"),
     .help = N_("Show every hidden object."),
     .menu = BT_MENU_EDIT,
     .example = "show-all",
     .apply = show_all},
    {.name = "lock",
     .label = N_("Lock"),
     .help = N_("Protect objects from being moved, reshaped or deleted."),
     .menu = BT_MENU_EDIT,
     .example = "lock objects=sheet",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = lock},
    {.name = "unlock-all",
     .label = N_("Unlock All"),
     .help = N_("Unlock every locked object."),
     .menu = BT_MENU_EDIT,
     .example = "unlock-all",
     .apply = unlock_all},
};

const BtFamily bt_object_family = BT_FAMILY(operations);
