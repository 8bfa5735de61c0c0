#include "model/look.h"

#include <glib/gi18n-lib.h>

static const BtParam light_params[] = {
    {"id", N_("Name"), N_("A name that no other light has. It may be left out."), BT_ELEMENT_WORD,
     .presence = BT_PRESENCE_OPTIONAL},
    {"color", N_("Colour"), N_("The colour of the light."), BT_ELEMENT_COLOR, .fallback = {1, 1, 1},
     .range = BT_RANGE_NOT_NEGATIVE},
    {"intensity", N_("Intensity"), N_("The factor by which its colour is multiplied."), BT_ELEMENT_NUMBER,
     .fallback = {1}, .range = BT_RANGE_NOT_NEGATIVE, .slider = {0, 4}},
};

static const BtSchema light_schema = BT_SCHEMA(NULL, light_params);

static const BtParam point_params[] = {
    {"position", N_("Position"), N_("Where the light is."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"falloff", N_("Falloff"), N_("Divides the light by the square of its distance."), BT_ELEMENT_FLAG},
    {"radius", N_("Radius"), N_("The size of the lamp. The larger, the softer its shadows."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .range = BT_RANGE_NOT_NEGATIVE},
};

static const BtParam directional_params[] = {
    {"direction", N_("Direction"), N_("The way that the light travels."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION, .presence = BT_PRESENCE_REQUIRED, .fallback = {0, 0, -1}},
    {"radius", N_("Radius"),
     N_("The angle from the lamp’s middle to its rim. The larger, the softer its shadows."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_ANGLE, .range = BT_RANGE_BETWEEN, .max = 90,
     .slider = {0, 50}},
};

const BtSchema bt_light_schemas[BT_N_LIGHT_TYPES] = {
    [BT_LIGHT_AMBIENT] = {.base = &light_schema},
    [BT_LIGHT_POINT] = BT_SCHEMA(&light_schema, point_params),
    [BT_LIGHT_DIRECTIONAL] = BT_SCHEMA(&light_schema, directional_params),
};

const BtChoice bt_light_choices[] = {{"ambient", N_("Ambient Light")},
                                     {"point", N_("Point Light")},
                                     {"directional", N_("Directional Light")},
                                     {NULL}};

BtLightKind bt_light_kind(const BtRecord *light)
{
    for (int kind = 0; kind < BT_N_LIGHT_TYPES; kind++)
        if (bt_record_schema(light) == &bt_light_schemas[kind])
            return kind;
    g_error("The record is not a light");
}

BtLight bt_light_read(const BtRecord *light)
{
    BtLight read = {
        .kind = bt_light_kind(light),
        .energy = bt_vec3_scale(bt_record_vector(light, "color"), bt_record_number(light, "intensity")),
    };
    if (read.kind == BT_LIGHT_POINT) {
        read.position = bt_record_vector(light, "position");
        read.falloff = bt_record_flag(light, "falloff");
        read.radius = bt_record_number(light, "radius");
    } else if (read.kind == BT_LIGHT_DIRECTIONAL) {
        read.direction = bt_vec3_unit(bt_record_vector(light, "direction"));
        read.radius = sin(bt_radians(bt_record_number(light, "radius")));
    }
    return read;
}
