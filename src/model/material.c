#include "model/look.h"

#include <glib/gi18n-lib.h>

/* By BtFilter. */
static const BtChoice filter_choices[] = {
    {"trilinear", N_("Trilinear")}, {"bilinear", N_("Bilinear")}, {"nearest", N_("Nearest")}, {NULL}};

/* By BtPatternKind. */
static const BtChoice pattern_choices[] = {
    {"none", N_("None")}, {"checker", N_("Checker")}, {"wood", N_("Wood")}, {"marble", N_("Marble")}, {NULL}};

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
     BT_ELEMENT_NUMBER, .fallback = {32}, .range = BT_RANGE_NOT_NEGATIVE, .slider = {1, 300}},
    {"reflectivity", N_("Reflectivity"), N_("The share of light that it mirrors."), BT_ELEMENT_NUMBER,
     .range = BT_RANGE_BETWEEN, .max = 1},
    {"transparency", N_("Transparency"), N_("The share of light that passes through it."), BT_ELEMENT_NUMBER,
     .range = BT_RANGE_BETWEEN, .max = 1},
    {"ior", N_("Index of Refraction"),
     N_("How much it bends light: 1 for air, 1.33 for water, 1.5 for glass."), BT_ELEMENT_NUMBER,
     .fallback = {1.5}, .range = BT_RANGE_POSITIVE, .slider = {1, 2.5}},
    {"fresnel", N_("Fresnel"),
     N_("Mirrors more light the more it grazes, as a clear surface of that index does."), BT_ELEMENT_FLAG},
    {"metallic", N_("Metallic"), N_("Tints its highlights and reflections with its colour."),
     BT_ELEMENT_FLAG},

    {"texture", N_("Image"), N_("A picture that takes the place of its colour, laid out by (u, v)."),
     BT_ELEMENT_PATH, .presence = BT_PRESENCE_OPTIONAL},
    {"bump", N_("Bump Map"), N_("A picture of heights, white being high, that changes only the shading."),
     BT_ELEMENT_PATH, .presence = BT_PRESENCE_OPTIONAL},
    {"bump-height", N_("Bump Height"), N_("How much higher white seems than black."), BT_ELEMENT_NUMBER,
     .quantity = BT_QUANTITY_LENGTH, .fallback = {1}},
    {"normal-map", N_("Normal Map"),
     N_("A picture of normals: red is to its right, and green toward its top."), BT_ELEMENT_PATH,
     .presence = BT_PRESENCE_OPTIONAL},
    {"displacement", N_("Displacement"),
     N_("A picture of heights that moves the surface outward, in pictures and in exported meshes."),
     BT_ELEMENT_PATH, .presence = BT_PRESENCE_OPTIONAL},
    {"displacement-height", N_("Height"), N_("How far white moves the surface; black leaves it in place."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .fallback = {1}},
    {"texture-scale", N_("Repeats"), N_("How often its pictures repeat along u and along v."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 2, .spreads = true, .fallback = {1, 1},
     .range = BT_RANGE_BETWEEN, .min = -1e4, .max = 1e4},
    {"texture-offset", N_("Offset"),
     N_("How far its pictures slide right and up, in their own widths and heights."), BT_ELEMENT_NUMBER,
     BT_LAYOUT_LIST, .length = 2},
    {"texture-rotation", N_("Rotation"), N_("How far its pictures are turned, anticlockwise."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_ANGLE},
    {"filter", N_("Filter"),
     N_("How its pictures are read: from mipmaps to suit the distance, between four pixels, or from one."),
     BT_ELEMENT_CHOICE, .choices = filter_choices},

    {"pattern", N_("Pattern"), N_("A solid texture, from which the surface seems carved."), BT_ELEMENT_CHOICE,
     .choices = pattern_choices},
    {"pattern-color", N_("Second Colour"),
     N_("The colour of the pattern’s other squares, its rings or its veins."), BT_ELEMENT_COLOR,
     .fallback = {0.05, 0.05, 0.05}, .range = BT_RANGE_NOT_NEGATIVE},
    {"texture-size", N_("Size"),
     N_("The size of the pattern’s squares, rings or veins, and of a picture on an unbounded plane."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .fallback = {10}, .range = BT_RANGE_POSITIVE},
    {"pattern-origin", N_("Origin"), N_("The middle of a square, or of the rings."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION},
    {"pattern-axis", N_("Axis"), N_("The direction of the grain, and of one edge of the squares."),
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_DIRECTION, .fallback = {0, 0, 1}},
};

const BtSchema bt_material_schema = BT_SCHEMA(NULL, material_params);

static BtVec2 read_pair(const BtRecord *record, const char *name)
{
    return bt_vec2(bt_record_number_at(record, name, 0), bt_record_number_at(record, name, 1));
}

BtMaterial bt_material_read(const BtRecord *material)
{
    g_autoptr(BtRecord) record = material ? bt_record_ref(material) : bt_record_new(&bt_material_schema);
    BtVec3 diffuse = bt_record_vector(record, "diffuse");
    bool follows = !bt_record_value(record, "ambient");
    return (BtMaterial){
        .ambient = follows ? bt_vec3_scale(diffuse, BT_AMBIENT_SHARE) : bt_record_vector(record, "ambient"),
        .diffuse = diffuse,
        .specular = bt_record_vector(record, "specular"),
        .shininess = bt_record_number(record, "shininess"),
        .reflectivity = bt_record_number(record, "reflectivity"),
        .transparency = bt_record_number(record, "transparency"),
        .ior = bt_record_number(record, "ior"),
        .fresnel = bt_record_flag(record, "fresnel"),
        .metallic = bt_record_flag(record, "metallic"),
        .ambient_follows = follows,
        .maps = {bt_record_word(record, "texture"), bt_record_word(record, "bump"),
                 bt_record_word(record, "normal-map"), bt_record_word(record, "displacement")},
        .bump_height = bt_record_number(record, "bump-height"),
        .displacement_height = bt_record_number(record, "displacement-height"),
        .texture_size = bt_record_number(record, "texture-size"),
        .lay = {read_pair(record, "texture-scale"), read_pair(record, "texture-offset"),
                bt_record_number(record, "texture-rotation"), (BtFilter)bt_record_choice(record, "filter")},
        .pattern = {(BtPatternKind)bt_record_choice(record, "pattern"),
                    bt_record_vector(record, "pattern-color"), bt_record_vector(record, "pattern-origin"),
                    bt_vec3_unit(bt_record_vector(record, "pattern-axis"))},
    };
}

BtRecord *bt_starter_material(void)
{
    BtRecord *clay = bt_record_new(&bt_material_schema);
    bt_record_take(clay, "id", bt_value_new_word(BT_STARTER_MATERIAL));
    bt_record_take(clay, "diffuse", bt_value_new_vector(bt_vec3(0.58, 0.21, 0.11)));
    bt_record_take(clay, "specular", bt_value_new_number(0.25));
    bt_record_take(clay, "shininess", bt_value_new_number(40));
    bt_record_take(clay, "fresnel", bt_value_new_number(true));
    return clay;
}
