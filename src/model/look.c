#include "model/look.h"

#include <glib/gi18n-lib.h>

#define AMBIENT_SHARE 0.1

static const BtParam material_params[] = {
    {"id", N_("Name"), N_("The name by which objects use the material."), BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_REQUIRED},
    {"ambient", N_("Ambient"),
     N_("The share of ambient light that it returns. Left out, it is 0.1 × diffuse."), BT_ELEMENT_COLOR,
     .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_NOT_NEGATIVE},
    {"diffuse", N_("Colour"), N_("Its colour: the share of light that it scatters evenly."), BT_ELEMENT_COLOR,
     .fallback = {0.6, 0.6, 0.6}, .range = BT_RANGE_NOT_NEGATIVE},
    {"specular", N_("Specular"), N_("The colour and strength of its highlights."), BT_ELEMENT_COLOR,
     .range = BT_RANGE_NOT_NEGATIVE},
    {"shininess", N_("Shininess"), N_("The exponent of its highlights: the higher, the smaller they are."),
     BT_ELEMENT_NUMBER, .fallback = {32}, .range = BT_RANGE_NOT_NEGATIVE},
    {"reflectivity", N_("Reflectivity"), N_("The share of light that it mirrors."), BT_ELEMENT_NUMBER,
     .range = BT_RANGE_BETWEEN, .max = 1},
    {"transparency", N_("Transparency"), N_("The share of light that passes through it."), BT_ELEMENT_NUMBER,
     .range = BT_RANGE_BETWEEN, .max = 1},
    {"ior", N_("Index of Refraction"),
     N_("How much it bends light: 1 for air, 1.33 for water, 1.5 for glass."), BT_ELEMENT_NUMBER,
     .fallback = {1.5}, .range = BT_RANGE_POSITIVE},
};

const BtSchema bt_material_schema = BT_SCHEMA(NULL, material_params);

BtMaterial bt_material_read(const BtRecord *material)
{
    g_autoptr(BtRecord) record = material ? bt_record_ref(material) : bt_record_new(&bt_material_schema);
    BtVec3 diffuse = bt_record_vector(record, "diffuse");
    return (BtMaterial){
        .ambient = bt_record_value(record, "ambient") ? bt_record_vector(record, "ambient")
                                                      : bt_vec3_scale(diffuse, AMBIENT_SHARE),
        .diffuse = diffuse,
        .specular = bt_record_vector(record, "specular"),
        .shininess = bt_record_number(record, "shininess"),
        .reflectivity = bt_record_number(record, "reflectivity"),
        .transparency = bt_record_number(record, "transparency"),
        .ior = bt_record_number(record, "ior"),
    };
}

BtRecord *bt_starter_material(void)
{
    BtRecord *clay = bt_record_new(&bt_material_schema);
    bt_record_take(clay, "id", bt_value_new_word("clay"));
    bt_record_take(clay, "diffuse", bt_value_new_vector(bt_vec3(0.58, 0.21, 0.11)));
    bt_record_take(clay, "specular", bt_value_new_number(0.25));
    bt_record_take(clay, "shininess", bt_value_new_number(40));
    return clay;
}

static const BtParam light_params[] = {
    {"id", N_("Name"), N_("A name that no other light has. It may be left out."), BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_OPTIONAL},
    {"color", N_("Colour"), N_("The colour of the light."), BT_ELEMENT_COLOR, .fallback = {1, 1, 1},
     .range = BT_RANGE_NOT_NEGATIVE},
    {"intensity", N_("Intensity"), N_("The factor by which its colour is multiplied."), BT_ELEMENT_NUMBER,
     .fallback = {1}, .range = BT_RANGE_NOT_NEGATIVE},
};

static const BtSchema light_schema = BT_SCHEMA(NULL, light_params);

static const BtParam point_params[] = {
    {"position", N_("Position"), N_("Where the light is."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"falloff", N_("Falloff"), N_("Divides the light by the square of its distance."), BT_ELEMENT_FLAG},
};

static const BtParam directional_params[] = {
    {"direction", N_("Direction"), N_("The way that the light travels."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_REQUIRED, .fallback = {0, 0, -1}},
};

const BtLightType bt_light_types[BT_N_LIGHT_TYPES] = {
    {BT_LIGHT_AMBIENT, "ambient", N_("Ambient Light"), {.base = &light_schema}},
    {BT_LIGHT_POINT, "point", N_("Point Light"), BT_SCHEMA(&light_schema, point_params)},
    {BT_LIGHT_DIRECTIONAL, "directional", N_("Directional Light"),
     BT_SCHEMA(&light_schema, directional_params)},
};

const BtLightType *bt_light_type(const BtRecord *light)
{
    for (int kind = 0; kind < BT_N_LIGHT_TYPES; kind++)
        if (bt_record_schema(light) == &bt_light_types[kind].schema)
            return &bt_light_types[kind];
    g_error("The record is not a light");
}

BtLight bt_light_read(const BtRecord *light)
{
    BtLight read = {
        .kind = bt_light_type(light)->kind,
        .energy = bt_vec3_scale(bt_record_vector(light, "color"), bt_record_number(light, "intensity")),
    };
    if (read.kind == BT_LIGHT_POINT) {
        read.position = bt_record_vector(light, "position");
        read.falloff = bt_record_flag(light, "falloff");
    } else if (read.kind == BT_LIGHT_DIRECTIONAL) {
        read.direction = bt_vec3_unit(bt_record_vector(light, "direction"));
    }
    return read;
}

GPtrArray *bt_studio_lights(void)
{
    /* Materials return only a tenth as much ambient light as direct, hence its intensity. The rim light comes
     * from below, so that undersides show their form too. */
    static const struct {
        const char *id;
        BtLightKind kind;
        double intensity;
        BtVec3 direction;
    } studio[] = {
        {"ambient", BT_LIGHT_AMBIENT, 2.4},
        {"key", BT_LIGHT_DIRECTIONAL, 0.95, {0.45, 0.6, -0.66}},
        {"fill", BT_LIGHT_DIRECTIONAL, 0.42, {-0.94, 0.2, -0.28}},
        {"rim", BT_LIGHT_DIRECTIONAL, 0.6, {0.2, -0.86, 0.47}},
    };

    GPtrArray *lights = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(studio); i++) {
        BtRecord *light = bt_record_new(&bt_light_types[studio[i].kind].schema);
        bt_record_take(light, "id", bt_value_new_word(studio[i].id));
        bt_record_take(light, "intensity", bt_value_new_number(studio[i].intensity));
        if (studio[i].kind == BT_LIGHT_DIRECTIONAL)
            bt_record_take(light, "direction", bt_value_new_vector(studio[i].direction));
        g_ptr_array_add(lights, light);
    }
    return lights;
}

/* By BtHighlight. */
static const BtChoice highlight_choices[] = {{"phong", N_("Phong")}, {"blinn", N_("Blinn–Phong")}, {NULL}};

static const BtParam render_params[] = {
    {"size", N_("Size"), N_("The picture’s width and height in pixels."), BT_ELEMENT_INTEGER, BT_LAYOUT_LIST,
     .length = 2, .fallback = {1280, 720}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_PICTURE_SIDE},
    {"samples", N_("Samples"), N_("Rays for each pixel. More give smoother edges."), BT_ELEMENT_INTEGER,
     .fallback = {16}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_SAMPLES},
    {"bounces", N_("Bounces"), N_("How often a ray may be reflected or refracted."), BT_ELEMENT_INTEGER,
     .fallback = {5}, .range = BT_RANGE_BETWEEN, .max = BT_MAX_BOUNCES},
    {"background", N_("Background"), N_("The colour of a ray that hits nothing."), BT_ELEMENT_COLOR,
     .fallback = {0.04, 0.045, 0.055}, .range = BT_RANGE_NOT_NEGATIVE},
    {"highlight", N_("Highlight"), N_("Whether highlights follow the mirrored light or the half-way vector."),
     BT_ELEMENT_CHOICE, .choices = highlight_choices},
};

const BtSchema bt_render_schema = BT_SCHEMA(NULL, render_params);

BtRenderSettings bt_render_settings_read(const BtRecord *render)
{
    return (BtRenderSettings){
        .width = (int)bt_record_number_at(render, "size", 0),
        .height = (int)bt_record_number_at(render, "size", 1),
        .samples = bt_record_integer(render, "samples"),
        .bounces = bt_record_integer(render, "bounces"),
        .background = bt_record_vector(render, "background"),
        .highlight = (BtHighlight)bt_record_choice(render, "highlight"),
    };
}
