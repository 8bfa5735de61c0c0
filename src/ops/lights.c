/* Operations on lights. */
#include "model/studio.h"
#include "ops/keys.h"
#include "ops/presets.h"

/* The index of the light with that id or number, or −1. */
static int index_of_light(const BtDocument *document, const char *name)
{
    for (int i = 0; i < document->n_lights; i++)
        if (g_strcmp0(bt_record_word(document->lights[i], "id"), name) == 0)
            return i;
    guint64 number = 0;
    if (document->n_lights > 0 && g_ascii_string_to_unsigned(name, 10, 1, document->n_lights, &number, NULL))
        return (int)number - 1;
    return -1;
}

static bool refuse_light(const BtDocument *document, const char *name, GError **error)
{
    if (document->n_lights == 0)
        return bt_fail(error, _("there is no light “%s”; the model has no lights"), name);
    g_autoptr(GString) lights = g_string_new(NULL);
    for (int i = 0; i < document->n_lights; i++) {
        const char *id = bt_record_word(document->lights[i], "id");
        g_string_append_printf(lights, "%s%d", i ? ", " : "", i + 1);
        if (id)
            g_string_append_printf(lights, " (%s)", id);
    }
    return bt_fail(error, _("there is no light “%s”; the lights are %s"), name, lights->str);
}

static int find_light(const BtWork *work, const BtRecord *args, GError **error)
{
    const char *name = bt_record_word(args, "light");
    int index = index_of_light(work->scene->document, name);
    if (index < 0)
        refuse_light(work->scene->document, name, error);
    return index;
}

static void splice(BtWork *work, int index, const BtRecord *light)
{
    const BtDocument *document = work->scene->document;
    g_autoptr(GPtrArray) lights = bt_records_splice(document->lights, document->n_lights, index, light);
    bt_edit_change_lights(work->edit, document, (const BtRecord *const *)lights->pdata, (int)lights->len);
}

static bool add_light(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(BtRecord) blank = bt_record_new(&bt_light_schemas[bt_record_choice(args, "type")]);
    g_autoptr(BtRecord) light = bt_keys_change(blank, args, error);
    if (light)
        splice(work, work->scene->document->n_lights, light);
    return light != NULL;
}

static bool set_light(BtWork *work, const BtRecord *args, GError **error)
{
    int index = find_light(work, args, error);
    if (index < 0)
        return false;
    g_autoptr(BtRecord) light = bt_keys_change(work->scene->document->lights[index], args, error);
    if (light)
        splice(work, index, light);
    g_prefix_error(error, _("light “%s”: "), bt_record_word(args, "light"));
    return light != NULL;
}

static bool delete_light(BtWork *work, const BtRecord *args, GError **error)
{
    int index = find_light(work, args, error);
    if (index >= 0)
        splice(work, index, NULL);
    return index >= 0;
}

static bool set_lighting(BtWork *work, const BtRecord *args, G_GNUC_UNUSED GError **error)
{
    bt_preset_lighting(work->edit, work->scene->document, bt_record_choice(args, "preset"));
    return true;
}

#define PARAM_LIGHT \
    { \
        "light", N_("Light"), N_("The light’s id, or its number counting from 1."), BT_ELEMENT_WORD, \
            .presence = BT_PRESENCE_REQUIRED \
    }

static const BtParam add_params[] = {
    {"type", N_("Type"), N_("The kind of light."), BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_REQUIRED,
     .choices = bt_light_choices},
    BT_PARAM_FIELDS(N_("The fields of that type of light.")),
};

static const BtParam set_params[] = {
    PARAM_LIGHT,
    BT_PARAM_FIELDS(N_("Any fields of that type of light; an empty value restores the default.")),
};

static const BtParam delete_params[] = {PARAM_LIGHT};

static const BtParam lighting_params[] = {
    {"preset", N_("Preset"), N_("The lighting to use."), BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_REQUIRED,
     .choices = bt_lighting_choices},
};

static const BtOperation operations[] = {
    {.name = "add-light",
     .label = N_("Add Light"),
     .help = N_("Add a light; the studio look becomes the model’s own."),
     .example = "add-light type=point id=lamp position=100,-200,300 radius=20",
     .schema = BT_SCHEMA(NULL, add_params),
     .open_ended = true,
     .apply = add_light},
    {.name = "set-light",
     .label = N_("Change Light"),
     .help = N_("Change a light; the studio look becomes the model’s own."),
     .example = "set-light light=2 intensity=0.5",
     .schema = BT_SCHEMA(NULL, set_params),
     .open_ended = true,
     .apply = set_light},
    {.name = "delete-light",
     .label = N_("Delete Light"),
     .help = N_("Delete a light; the studio look becomes the model’s own."),
     .example = "delete-light light=2",
     .schema = BT_SCHEMA(NULL, delete_params),
     .apply = delete_light},
    {.name = "set-lighting",
     .label = N_("Change Lighting"),
     .help = N_("Replace the lights, the background and the effects with a preset’s."),
     .example = "set-lighting preset=daylight",
     .schema = BT_SCHEMA(NULL, lighting_params),
     .apply = set_lighting},
};

const BtFamily bt_light_family = BT_FAMILY(operations);
