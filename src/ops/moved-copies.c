#include "ops/moved-copies.h"

#include "ops/moved.h"
#include "ops/names.h"

struct BtCopier {
    BtWork *work;
    bool *chosen, *asked; /* by object: it is copied; it is a target or a member of one */
    BtNames *ids, *shells;
};

static bool check_amount(const BtScene *scene, const bool *chosen, int n_sets, GError **error)
{
    double objects = 0, points = 0;
    for (int i = 0; i < scene->n_items; i++) {
        const BtValue *handles = scene->items[i].result->handles;
        objects += chosen[i] ? n_sets : 0;
        points += chosen[i] && handles ? (double)handles->count * n_sets : 0;
    }
    if (objects > BT_MOST_COPIES)
        return bt_fail(error, _("this would add %.0f objects; the most at once is %d"), objects,
                       BT_MOST_COPIES);
    return points <= BT_MOST_COPIED_POINTS ||
           bt_fail(error, _("this would add %.0f control points; the most at once is %d"), points,
                   BT_MOST_COPIED_POINTS);
}

BtCopier *bt_copier_new(BtWork *work, const GArray *targets, int n_sets, GError **error)
{
    const BtScene *scene = work->scene;
    g_autofree bool *chosen = bt_objects_moving(scene, targets);
    if (!check_amount(scene, chosen, n_sets, error))
        return NULL;
    BtCopier *copier = g_new(BtCopier, 1);
    *copier = (BtCopier){work, g_steal_pointer(&chosen), bt_targets_with_members(scene, targets),
                         bt_names_new(), bt_names_new()};
    for (int i = 0; i < scene->n_items; i++) {
        bt_names_add(copier->ids, bt_scene_object(scene, i)->id);
        bt_names_add(copier->shells, bt_record_word(bt_scene_object(scene, i)->fields, "shell"));
    }
    return copier;
}

void bt_copier_free(BtCopier *copier)
{
    g_free(copier->chosen);
    g_free(copier->asked);
    bt_names_free(copier->ids);
    bt_names_free(copier->shells);
    g_free(copier);
}

/* By the id of each chosen object, the id of its copy. */
static GHashTable *name_copies(BtCopier *copier)
{
    const BtScene *scene = copier->work->scene;
    GHashTable *new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < scene->n_items; i++) {
        if (!copier->chosen[i])
            continue;
        const char *id = bt_scene_object(scene, i)->id;
        g_hash_table_insert(new_ids, (gpointer)id, (gpointer)bt_name_copy(copier->ids, id));
    }
    return new_ids;
}

bool bt_copier_add(BtCopier *copier, const GPtrArray *moved, GError **error)
{
    BtWork *work = copier->work;
    g_autoptr(GHashTable) new_ids = name_copies(copier);
    g_autoptr(BtValue) shell = bt_value_new_word(bt_names_claim(copier->shells, "copy"));
    for (int i = 0; i < work->scene->n_items; i++) {
        if (!copier->chosen[i])
            continue;
        const BtObject *original = moved->pdata[i];
        const char *id = g_hash_table_lookup(new_ids, original->id);
        g_autoptr(BtRecord) fields = bt_references_rewrite(original->fields, new_ids);
        if (!fields)
            fields = bt_record_copy(original->fields);
        bt_record_take(fields, "id", bt_value_new_word(id));
        bt_record_take(fields, "shell", bt_value_ref(shell));

        int parent = bt_target_parent(work->scene, i);
        if (parent < 0 || !copier->chosen[parent]) {
            bt_record_take(fields, "locked", NULL);
            if (copier->asked[i])
                g_ptr_array_add(work->created, g_strdup(id));
        }
        g_autoptr(BtObject) copy = bt_object_new(original->type, fields, error);
        if (!copy)
            return false;
        bt_edit_add(work->edit, copy);
    }
    return true;
}
