/* Operations that gather objects into groups. */
#include "ops/family.h"
#include "ops/regroup.h"
#include "ops/targets.h"

/* The targets that lie within no other, since the rest go wherever their group goes. */
static GArray *find_outermost(const BtScene *scene, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_REFUSE, error);
    if (!targets)
        return NULL;
    g_autofree bool *chosen = bt_targets_with_members(scene, targets);
    GArray *outermost = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint t = 0; t < targets->len; t++) {
        int index = g_array_index(targets, int, t), parent = bt_target_parent(scene, index);
        if (parent < 0 || !chosen[parent])
            g_array_append_val(outermost, index);
    }
    return outermost;
}

static bool lies_within(const BtScene *scene, int index, int group)
{
    while (index >= 0 && index != group)
        index = bt_target_parent(scene, index);
    return index == group;
}

static const char *id_of(const BtScene *scene, int group)
{
    return group < 0 ? NULL : bt_scene_object(scene, group)->id;
}

static bool move_all(BtWork *work, const GArray *targets, const char *group, BtAffine world, GError **error)
{
    for (guint t = 0; t < targets->len; t++) {
        int index = g_array_index(targets, int, t);
        if (!bt_work_replace(work, index, bt_object_regrouped(work->scene, index, group, &world, error)))
            return false;
    }
    return bt_work_keep_constructions(work, error);
}

static bool group_objects(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = find_outermost(scene, args, error);
    if (!targets)
        return false;
    if (targets->len == 0)
        return bt_fail(error, _("there is nothing to group"));
    int parent = bt_target_parent(scene, g_array_index(targets, int, 0));
    for (guint t = 1; t < targets->len; t++)
        while (!lies_within(scene, g_array_index(targets, int, t), parent))
            parent = bt_target_parent(scene, parent);

    const char *given = bt_record_word(args, "id");
    if (bt_document_find(scene->document, given) >= 0)
        return bt_fail(error, _("there is already an object “%s”"), given);
    char *id = given ? g_strdup(given) : bt_edit_unique_id(work->edit, bt_group_type.name);
    g_ptr_array_add(work->created, id);
    g_autoptr(BtRecord) fields = bt_record_new(&bt_group_type.schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_record_take(fields, "parent", parent < 0 ? NULL : bt_value_new_word(id_of(scene, parent)));
    g_autoptr(BtObject) group = bt_object_new(&bt_group_type, fields, error);
    if (!group)
        return false;
    bt_edit_add(work->edit, group);
    return move_all(work, targets, id, bt_group_world(scene, parent), error);
}

static bool move_to_group(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = find_outermost(scene, args, error);
    if (!targets)
        return false;
    const char *id = bt_record_word(args, "group");
    int group = id ? bt_target_find(scene, id, BT_LOCKS_IGNORE, error) : -1;
    if (id && group < 0)
        return false;
    if (id && bt_scene_object(scene, group)->type != &bt_group_type)
        return bt_fail(error, _("object “%s” is not a group"), id);
    for (guint t = 0; t < targets->len; t++)
        if (lies_within(scene, group, g_array_index(targets, int, t)))
            return bt_fail(error, _("group “%s” cannot go inside itself"),
                           id_of(scene, g_array_index(targets, int, t)));
    return move_all(work, targets, id, bt_group_world(scene, group), error);
}

static bool leave_group(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = find_outermost(scene, args, error);
    if (!targets)
        return false;
    bool any = false;
    for (guint t = 0; t < targets->len; t++) {
        int index = g_array_index(targets, int, t), group = bt_target_parent(scene, index);
        if (group < 0)
            continue;
        any = true;
        int outer = bt_target_parent(scene, group);
        BtAffine world = bt_group_world(scene, outer);
        if (!bt_work_replace(work, index,
                             bt_object_regrouped(scene, index, id_of(scene, outer), &world, error)))
            return false;
    }
    if (!any)
        return bt_fail(error, _("none of these objects is in a group; choose a member of one"));
    return bt_work_keep_constructions(work, error);
}

/* Up through every group that is dissolved. What one of them hid or locked stays so. */
static bool release(BtWork *work, int index, const bool *dissolved, GError **error)
{
    const BtScene *scene = work->scene;
    int parent = bt_target_parent(scene, index);
    bool hidden = false, locked = false;
    for (; parent >= 0 && dissolved[parent]; parent = bt_target_parent(scene, parent)) {
        hidden |= bt_scene_object(scene, parent)->hidden;
        locked |= bt_scene_object(scene, parent)->locked;
    }
    BtAffine world = bt_group_world(scene, parent);
    g_autoptr(BtObject) object = bt_object_regrouped(scene, index, id_of(scene, parent), &world, error);
    if (!object)
        return false;
    g_ptr_array_add(work->created, g_strdup(object->id));
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    if (hidden)
        bt_record_take(fields, "hidden", bt_value_new_number(true));
    if (locked)
        bt_record_take(fields, "locked", bt_value_new_number(true));
    return bt_work_replace(work, index, bt_object_new(object->type, fields, error));
}

static bool ungroup(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_IGNORE, error);
    if (!targets)
        return false;
    g_autofree bool *dissolved = g_new0(bool, scene->n_items);
    bool any = false;
    for (guint t = 0; t < targets->len; t++) {
        int index = g_array_index(targets, int, t);
        if (bt_scene_object(scene, index)->type != &bt_group_type)
            continue;
        any = dissolved[index] = true;
        bt_edit_remove(work->edit, index);
    }
    if (!any)
        return bt_fail(error, _("none of these objects is a group; choose a group to ungroup"));
    for (int i = 0; i < scene->n_items; i++) {
        int parent = bt_target_parent(scene, i);
        if (!dissolved[i] && parent >= 0 && dissolved[parent] && !release(work, i, dissolved, error))
            return false;
    }
    return bt_work_keep_constructions(work, error);
}

static const BtParam objects_params[] = {BT_PARAM_OBJECTS};

static const BtParam group_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "id",
     .label = N_("Name"),
     .help = N_("The new group’s name; by default one is made up."),
     .element = BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_OPTIONAL},
};

static const BtParam move_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "group",
     .label = N_("Group"),
     .help = N_("The group that takes them. Left out, they leave all groups."),
     .element = BT_ELEMENT_OBJECT,
     .presence = BT_PRESENCE_OPTIONAL},
};

static const BtOperation operations[] = {
    {.name = "group-objects",
     .label = N_("Group"),
     .help = N_("Gather objects into a new group, which moves, hides and locks them as one."),
     .menu = BT_MENU_ARRANGE,
     .starts_group = true,
     .shortcut = "<Control>g",
     .example = "group-objects objects=rail,ball id=pair",
     .schema = BT_SCHEMA(NULL, group_params),
     .apply = group_objects},
    {.name = "ungroup",
     .label = N_("Ungroup"),
     .help = N_("Dissolve groups; their members stay where they are."),
     .menu = BT_MENU_ARRANGE,
     .shortcut = "<Control><Shift>g",
     .example = "ungroup objects=spare",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = ungroup},
    {.name = "leave-group",
     .label = N_("Move Out of Group"),
     .help = N_("Take objects one level out of their groups, without moving them."),
     .menu = BT_MENU_ARRANGE,
     .example = "leave-group objects=shelf",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = leave_group},
    {.name = "move-to-group",
     .label = N_("Move to Group"),
     .help = N_("Put objects into a group, or take them out of theirs, without moving them."),
     .example = "move-to-group objects=ball group=spare",
     .schema = BT_SCHEMA(NULL, move_params),
     .apply = move_to_group},
};

const BtFamily bt_group_family = BT_FAMILY(operations);
