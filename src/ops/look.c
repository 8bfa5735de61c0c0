/* Operations on materials and the document's settings. */
#include "ops/keys.h"
#include "ops/names.h"
#include "ops/presets.h"
#include "ops/targets.h"

/* Stores `base` (NULL for the default material) under `id`, changed by the operation's further keys. */
static bool put_material(BtWork *work, const BtRecord *base, const char *id, const BtRecord *args,
                         GError **error)
{
    g_autoptr(BtRecord) named = base ? bt_record_copy(base) : bt_record_new(&bt_material_schema);
    bt_record_take(named, "id", bt_value_new_word(id));
    if (bt_record_value(args, "preset"))
        bt_preset_finish(named, bt_record_choice(args, "preset"));
    g_autoptr(BtRecord) material = bt_keys_change(named, args, error);
    if (!material)
        return false;
    if (g_strcmp0(bt_record_word(material, "id"), id) != 0)
        return bt_fail(error, _("a material’s “id” cannot be changed"));
    bt_edit_put_material(work->edit, material);
    return true;
}

static bool material(BtWork *work, const BtRecord *args, GError **error)
{
    const char *id = bt_record_word(args, "id");
    return put_material(work, bt_document_material(work->scene->document, id), id, args, error);
}

/* The empty word, which names no material, stands for the default. */
static const char *material_of(const BtObject *object)
{
    return object->material ? object->material : "";
}

/* Whether the preset would leave a material with the name of another, as glass that is called "clay". */
static bool is_misnamed(const char *id, const BtRecord *args)
{
    if (!bt_record_value(args, "preset"))
        return false;
    g_autofree char *stem = g_strndup(id, strcspn(id, "0123456789"));
    for (int i = 0; bt_finish_choices[i].word; i++)
        if (g_str_equal(stem, bt_finish_choices[i].word))
            return i != bt_record_choice(args, "preset");
    return false;
}

static bool set_material(BtWork *work, const BtRecord *args, GError **error)
{
    const BtDocument *document = work->scene->document;
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    if (!targets)
        return false;
    g_autofree bool *chosen = bt_targets_with_members(work->scene, targets);

    g_autoptr(GHashTable) shared = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; i < document->n_objects; i++)
        if (!chosen[i])
            g_hash_table_add(shared, (gpointer)material_of(document->objects[i]));
    g_autoptr(BtNames) names = bt_names_new();
    for (int m = 0; m < document->n_materials; m++)
        bt_names_add(names, bt_record_word(document->materials[m], "id"));

    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < document->n_objects; i++) {
        const BtObject *object = document->objects[i];
        if (!chosen[i] || object->type == &bt_group_type)
            continue;
        if (!bt_target_check_unlocked(work->scene, i, error))
            return false;
        const char *old_id = material_of(object);
        const char *id = g_hash_table_lookup(new_ids, old_id);
        if (!id) {
            id = old_id;
            if (!*old_id || is_misnamed(old_id, args))
                id = bt_names_claim(names, "material");
            else if (g_hash_table_contains(shared, old_id))
                id = bt_names_claim(names, old_id);
            g_hash_table_insert(new_ids, (gpointer)old_id, (gpointer)id);
            if (!put_material(work, bt_document_material(document, old_id), id, args, error))
                return false;
        }
        if (!g_str_equal(id, old_id) &&
            !bt_work_replace(work, i, bt_object_with(object, "material", bt_value_new_word(id), error)))
            return false;
    }
    return true;
}

static bool set_render(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(BtRecord) render = bt_keys_change(work->scene->document->render, args, error);
    if (!render)
        return false;
    bt_edit_set_render(work->edit, render);
    return true;
}

static bool set_units(BtWork *work, const BtRecord *args, G_GNUC_UNUSED GError **error)
{
    bt_edit_set_units(work->edit, bt_record_choice(args, "units"));
    return true;
}

#define MATERIAL_FIELDS BT_PARAM_FIELDS(N_("Any fields of a material; an empty value restores the default."))

#define MATERIAL_PRESET \
    { \
        "preset", N_("Preset"), N_("A colour and finish to start from. Textures stay as they are."), \
            BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_OPTIONAL, .choices = bt_finish_choices \
    }

static const BtParam material_params[] = {
    {.name = "id",
     .label = N_("Name"),
     .help = N_("The material’s name."),
     .element = BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_REQUIRED},
    MATERIAL_PRESET,
    MATERIAL_FIELDS,
};

static const BtParam set_material_params[] = {BT_PARAM_OBJECTS, MATERIAL_PRESET, MATERIAL_FIELDS};

static const BtParam set_render_params[] = {
    BT_PARAM_FIELDS(N_("Any render settings; an empty value restores the default.")),
};

static const BtParam set_units_params[] = {
    {.name = "units",
     .label = N_("Units"),
     .help = N_("What a length of 1 means."),
     .element = BT_ELEMENT_CHOICE,
     .presence = BT_PRESENCE_REQUIRED,
     .choices = bt_units_choices},
};

static const BtOperation operations[] = {
    {.name = "material",
     .label = N_("Edit Material"),
     .help = N_("Make a material, or change it for every object that uses it."),
     .example = "material id=glass diffuse=0 specular=0.8 transparency=0.9",
     .schema = BT_SCHEMA(NULL, material_params),
     .open_ended = true,
     .apply = material},
    {.name = "set-material",
     .label = N_("Change Material"),
     .help = N_("Change the material of just these objects, copying it first if others use it."),
     .example = "set-material objects=ball diffuse=0.7,0.1,0.1",
     .schema = BT_SCHEMA(NULL, set_material_params),
     .open_ended = true,
     .apply = set_material},
    {.name = "set-render",
     .label = N_("Change Render Settings"),
     .help = N_("Change how pictures of the model are rendered."),
     .example = "set-render size=1920,1080 samples=64",
     .schema = BT_SCHEMA(NULL, set_render_params),
     .open_ended = true,
     .apply = set_render},
    {.name = "set-units",
     .label = N_("Change Units"),
     .help = N_("Say which unit the model’s numbers are in, without changing them."),
     .example = "set-units units=in",
     .schema = BT_SCHEMA(NULL, set_units_params),
     .apply = set_units},
};

const BtFamily bt_look_family = BT_FAMILY(operations);
