#include "ops/presets.h"

#include "ops/keys.h"

#define MOST_LIGHTS 4

const BtChoice bt_finish_choices[] = {
    {"clay", N_("Clay")},
    {"plastic", N_("Plastic")},
    {"porcelain", N_("Porcelain")},
    {"metal", N_("Metal")},
    {"mirror", N_("Mirror Finish")},
    {"glass", N_("Glass")},
    {NULL},
};

static const char *const finishes[] = {
    "diffuse=0.52,0.23,0.13 specular=0.04 shininess=6",
    "diffuse=0.03,0.18,0.62 specular=0.3 shininess=45 fresnel=true ior=1.35",
    "diffuse=0.8,0.79,0.75 specular=0.25 shininess=220 fresnel=true ior=1.6",
    "diffuse=0.26,0.16,0.06 specular=0.7 shininess=24 reflectivity=0.6 metallic=true",
    "diffuse=0.02 specular=0.5 shininess=600 reflectivity=0.88",
    "diffuse=0 specular=0.5 shininess=400 transparency=0.94 fresnel=true",
};

const BtChoice bt_lighting_choices[] = {
    {"studio", N_("Studio")},
    {"daylight", N_("Daylight")},
    {"overcast", N_("Overcast")},
    {"evening", N_("Evening")},
    {"gallery", N_("Gallery")},
    {"textbook", N_("Textbook")},
    {"environment", N_("Environment Only")},
    {NULL},
};

#define EFFECTS "ground=true occlusion=true tone=soft "

/* Those after the studio look. A light with a direction is directional, and the others are ambient. */
static const struct {
    const char *render, *lights[MOST_LIGHTS];
} lightings[] = {
    {EFFECTS "background=0.78,0.76,0.7 background-top=0.25,0.45,0.85",
     {"id=sky color=0.7,0.84,1 intensity=5",
      "id=sun color=1,0.94,0.82 intensity=1.3 direction=0.55,0.4,-0.73 radius=1.5"}},
    {EFFECTS "background=0.86 background-top=0.74,0.76,0.8",
     {"id=ambient intensity=7", "id=sky intensity=0.5 direction=0.15,0.25,-1 radius=45"}},
    {EFFECTS "background=0.6,0.36,0.22 background-top=0.07,0.08,0.2",
     {"id=sky color=0.55,0.62,1 intensity=2.8",
      "id=sun color=1,0.66,0.36 intensity=1.5 direction=0.82,0.42,-0.38 radius=4"}},
    {EFFECTS "background=0.075,0.075,0.08 background-top=0.006,0.006,0.008",
     {"id=ambient intensity=1.2", "id=key color=1,0.95,0.88 intensity=1.1 direction=0.5,0.42,-0.76 radius=10",
      "id=rim color=0.8,0.88,1 intensity=1.2 direction=-0.62,-0.7,-0.35 radius=12"}},
    {"background=0.35,0.5,0.75", {"id=ambient intensity=1.5", "id=key intensity=1 direction=0.45,0.6,-0.66"}},
    {EFFECTS "background=0.5", {NULL}},
};

G_STATIC_ASSERT(G_N_ELEMENTS(finishes) + 1 == G_N_ELEMENTS(bt_finish_choices));
G_STATIC_ASSERT(G_N_ELEMENTS(lightings) + 2 == G_N_ELEMENTS(bt_lighting_choices));

static void set_keys(BtRecord *record, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    bool valid = bt_keys_read(record, (const char *const *)words, (int)g_strv_length(words), NULL);
    g_assert(valid);
}

void bt_preset_finish(BtRecord *material, int finish)
{
    set_keys(material, "ambient= specular= shininess= reflectivity= transparency= ior= fresnel= metallic=");
    set_keys(material, finishes[finish]);
}

void bt_preset_lighting(BtEdit *edit, const BtDocument *document, int lighting)
{
    g_autoptr(BtRecord) render = bt_record_copy(document->render);
    set_keys(render, "background= background-top= ground= occlusion= tone= exposure=");
    if (lighting == 0) {
        bt_edit_use_studio(edit);
    } else {
        set_keys(render, lightings[lighting - 1].render);
        const char *const *lines = lightings[lighting - 1].lights;
        g_autoptr(GPtrArray) lights = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
        for (int i = 0; i < MOST_LIGHTS && lines[i]; i++) {
            BtLightKind kind = strstr(lines[i], "direction") ? BT_LIGHT_DIRECTIONAL : BT_LIGHT_AMBIENT;
            g_ptr_array_add(lights, bt_record_new(&bt_light_schemas[kind]));
            set_keys(lights->pdata[i], lines[i]);
        }
        bt_edit_set_lights(edit, (const BtRecord *const *)lights->pdata, (int)lights->len);
    }
    bt_edit_set_render(edit, render);
}
