#include "ops/excerpt.h"

#include "model/units.h"
#include "ops/moved.h"
#include "ops/names.h"
#include "ops/regroup.h"
#include "ops/targets.h"

static bool *with_inputs(const BtScene *scene, const bool *chosen)
{
    bool *needed = g_memdup2(chosen, scene->n_items * sizeof(bool));
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < scene->n_items; i++)
        if (chosen[i])
            g_array_append_val(waiting, i);
    for (guint w = 0; w < waiting->len; w++) {
        const BtObject *object = bt_scene_object(scene, g_array_index(waiting, int, w));
        for (int k = 0; k < object->n_inputs; k++) {
            int input = bt_document_find(scene->document, object->inputs[k]);
            if (!needed[input])
                g_array_append_val(waiting, input);
            needed[input] = true;
        }
    }
    return needed;
}

/* Out of its group, and free to be moved. An input that its group hid stays out of sight. */
static BtObject *set_free(const BtScene *scene, int index, bool is_target, GError **error)
{
    BtAffine world = bt_affine_identity();
    g_autoptr(BtObject) object = bt_object_regrouped(scene, index, NULL, &world, error);
    if (!object)
        return NULL;
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_record_take(fields, "locked", NULL);
    if (!is_target && scene->items[index].hidden)
        bt_record_take(fields, "hidden", bt_value_new_number(true));
    return bt_object_new(object->type, fields, error);
}

BtDocument *bt_excerpt_new(const BtScene *scene, const GArray *targets, GError **error)
{
    g_autofree bool *chosen = bt_targets_with_members(scene, targets);
    g_autofree bool *needed = with_inputs(scene, chosen);
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    g_autoptr(GHashTable) materials = g_hash_table_new(g_str_hash, g_str_equal);
    bt_edit_set_units(edit, scene->document->units);
    for (int i = 0; i < scene->n_items; i++) {
        if (!needed[i])
            continue;
        int parent = bt_target_parent(scene, i);
        g_autoptr(BtObject) object = parent >= 0 && chosen[parent] ? bt_object_ref(bt_scene_object(scene, i))
                                                                   : set_free(scene, i, chosen[i], error);
        if (!object)
            return NULL;
        bt_edit_add(edit, object);
        if (object->material && g_hash_table_add(materials, (char *)object->material))
            bt_edit_put_material(edit, bt_document_material(scene->document, object->material));
    }
    g_autoptr(BtDocument) excerpt = bt_edit_finish(edit, error);
    return excerpt ? bt_document_keep_constructions(excerpt, scene, error) : NULL;
}

/* Each table leads from a name in the source to the one that it gets. Ids that stay are left out. */
typedef struct {
    BtNames *ids, *materials, *shells;
    GHashTable *new_ids, *new_materials, *new_shells;
} Renaming;

static void renaming_clear(Renaming *renaming)
{
    bt_names_free(renaming->ids);
    bt_names_free(renaming->materials);
    bt_names_free(renaming->shells);
    g_hash_table_unref(renaming->new_ids);
    g_hash_table_unref(renaming->new_materials);
    g_hash_table_unref(renaming->new_shells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Renaming, renaming_clear)

static void note_names(Renaming *renaming, const BtDocument *document)
{
    for (int i = 0; i < document->n_objects; i++) {
        bt_names_add(renaming->ids, document->objects[i]->id);
        bt_names_add(renaming->shells, bt_record_word(document->objects[i]->fields, "shell"));
    }
    for (int i = 0; i < document->n_materials; i++)
        bt_names_add(renaming->materials, bt_record_word(document->materials[i], "id"));
}

static BtRecord *material_named(const BtRecord *material, const char *id)
{
    BtRecord *renamed = bt_record_copy(material);
    bt_record_take(renamed, "id", bt_value_new_word(id));
    return renamed;
}

/* "clay", or the "clay2" that an earlier paste made of it, where that has the same values. */
static const char *find_same_material(const BtDocument *document, const BtRecord *material)
{
    const char *stem = bt_record_word(material, "id");
    for (int n = 1;; n++) {
        g_autofree char *id = n == 1 ? g_strdup(stem) : g_strdup_printf("%s%d", stem, n);
        const BtRecord *other = bt_document_material(document, id);
        if (!other)
            return NULL;
        g_autoptr(BtRecord) renamed = material_named(material, id);
        if (bt_record_equal(renamed, other))
            return bt_record_word(other, "id");
    }
}

static const char *bring_material(BtWork *work, Renaming *renaming, const BtRecord *material)
{
    const char *id = bt_record_word(material, "id");
    const char *name = g_hash_table_lookup(renaming->new_materials, id);
    if (name)
        return name;
    name = find_same_material(work->scene->document, material);
    if (!name) {
        name = bt_document_material(work->scene->document, id) ? bt_names_claim(renaming->materials, id) : id;
        g_autoptr(BtRecord) renamed = material_named(material, name);
        bt_edit_put_material(work->edit, renamed);
    }
    g_hash_table_insert(renaming->new_materials, (char *)id, (char *)name);
    return name;
}

/* A copy must not weld to its original, but each shell among the copies stays one. */
static const char *bring_shell(Renaming *renaming, const BtObject *object)
{
    const char *shell = bt_record_word(object->fields, "shell");
    const char *name = g_hash_table_lookup(renaming->new_shells, shell ? shell : "");
    if (!name) {
        name = bt_names_claim(renaming->shells, "copy");
        g_hash_table_insert(renaming->new_shells, (char *)(shell ? shell : ""), (char *)name);
    }
    return name;
}

/* The same object where every length is `ratio` times as large. */
static BtRecord *scaled_fields(const BtObject *object, double ratio)
{
    if (ratio == 1)
        return bt_record_copy(object->fields);
    BtAffine scaling = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(ratio, ratio, ratio));
    BtRecord *fields = bt_fields_mapped(object, &scaling);
    BtAffine transform = object->transform;
    for (int row = 0; row < 3; row++)
        transform.m[row][3] *= ratio;
    if (!bt_affine_is_identity(&transform))
        bt_record_take(fields, "transform", bt_value_new_affine(&transform));
    return fields;
}

static BtObject *bring_object(BtWork *work, Renaming *renaming, const BtDocument *source, int index,
                              GError **error)
{
    const BtObject *object = source->objects[index];
    g_autoptr(BtRecord) scaled =
        scaled_fields(object, bt_units_ratio(source->units, work->scene->document->units));
    g_autoptr(BtRecord) rewritten = bt_references_rewrite(scaled, renaming->new_ids);
    BtRecord *fields = rewritten ? rewritten : scaled;
    const char *new_id = g_hash_table_lookup(renaming->new_ids, object->id);
    if (new_id)
        bt_record_take(fields, "id", bt_value_new_word(new_id));
    if (object->material)
        bt_record_take(fields, "material",
                       bt_value_new_word(
                           bring_material(work, renaming, bt_document_material(source, object->material))));
    bool may_weld = object->type != &bt_curve_type && object->type != &bt_group_type;
    if (may_weld && g_hash_table_size(renaming->new_ids) > 0)
        bt_record_take(fields, "shell", bt_value_new_word(bring_shell(renaming, object)));
    return bt_object_new(object->type, fields, error);
}

bool bt_work_merge(BtWork *work, const BtDocument *source, GError **error)
{
    const BtDocument *document = work->scene->document;
    g_auto(Renaming) renaming = {bt_names_new(),
                                 bt_names_new(),
                                 bt_names_new(),
                                 g_hash_table_new(g_str_hash, g_str_equal),
                                 g_hash_table_new(g_str_hash, g_str_equal),
                                 g_hash_table_new(g_str_hash, g_str_equal)};
    note_names(&renaming, document);
    note_names(&renaming, source);
    bool any_shown = false;
    for (int i = 0; i < source->n_objects; i++) {
        const BtObject *object = source->objects[i];
        any_shown |= !object->parent && !object->hidden;
        if (bt_document_find(document, object->id) >= 0)
            g_hash_table_insert(renaming.new_ids, (char *)object->id,
                                (char *)bt_name_copy(renaming.ids, object->id));
    }
    for (int i = 0; i < source->n_objects; i++) {
        g_autoptr(BtObject) object = bring_object(work, &renaming, source, i, error);
        if (!object)
            return false;
        bt_edit_add(work->edit, object);
        if (!object->parent && (!object->hidden || !any_shown))
            g_ptr_array_add(work->created, g_strdup(object->id));
    }
    if (source->units != document->units)
        work->note = g_strdup_printf(_("Converted from %s to %s"), bt_units_choices[source->units].word,
                                     bt_units_choices[document->units].word);
    return true;
}
