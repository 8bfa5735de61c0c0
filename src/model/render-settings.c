#include "model/look.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"

/* By BtTone. */
static const BtChoice tone_choices[] = {{"clamp", N_("None")}, {"soft", N_("Soft")}, {NULL}};

/* By BtHighlight. */
static const BtChoice highlight_choices[] = {{"phong", N_("Phong")}, {"blinn", N_("Blinn–Phong")}, {NULL}};

static const BtParam render_params[] = {
    {"size", N_("Size"), N_("The picture’s width and height in pixels."), BT_ELEMENT_INTEGER, BT_LAYOUT_LIST,
     .length = 2, .fallback = {1280, 720}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_PICTURE_SIDE},
    {"samples", N_("Samples"), N_("Rays for each pixel. More give smoother edges and shadows."),
     BT_ELEMENT_INTEGER, .fallback = {16}, .range = BT_RANGE_BETWEEN, .min = 1, .max = BT_MAX_SAMPLES},
    {"bounces", N_("Bounces"), N_("How often a ray may be reflected or refracted."), BT_ELEMENT_INTEGER,
     .fallback = {5}, .range = BT_RANGE_BETWEEN, .max = BT_MAX_BOUNCES},
    {"background", N_("Background"), N_("The colour of a ray that hits nothing."), BT_ELEMENT_COLOR,
     .fallback = {0.04, 0.045, 0.055}, .range = BT_RANGE_NOT_NEGATIVE},
    {"highlight", N_("Highlight"), N_("Whether highlights follow the mirrored light or the half-way vector."),
     BT_ELEMENT_CHOICE, .choices = highlight_choices},

    {"ambient", N_("Ambient"), N_("Whether the ambient term counts."), BT_ELEMENT_FLAG, .fallback = {true}},
    {"diffuse", N_("Diffuse"), N_("Whether the diffuse term counts."), BT_ELEMENT_FLAG, .fallback = {true}},
    {"specular", N_("Specular"), N_("Whether the highlights count."), BT_ELEMENT_FLAG, .fallback = {true}},
    {"shadows", N_("Shadows"), N_("Whether surfaces stop light."), BT_ELEMENT_FLAG, .fallback = {true}},
    {"reflection", N_("Reflection"), N_("Whether the mirrored ray counts."), BT_ELEMENT_FLAG,
     .fallback = {true}},
    {"refraction", N_("Refraction"), N_("Whether the refracted ray counts."), BT_ELEMENT_FLAG,
     .fallback = {true}},

    {"background-top", N_("Top Colour"),
     N_("Grades the background to this colour at the top. Left out, the background is plain."),
     BT_ELEMENT_COLOR, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_NOT_NEGATIVE},
    {"ground", N_("Ground Shadow"), N_("An unseen level ground that catches the model’s shadow."),
     BT_ELEMENT_FLAG},
    {"ground-height", N_("Ground Height"), N_("The ground’s z. Left out, the model stands on it."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL},
    {"occlusion", N_("Occlusion"), N_("Dims the ambient light in hollows and corners."), BT_ELEMENT_FLAG},
    {"occlusion-distance", N_("Reach"),
     N_("How far away a surface still keeps off ambient light. Left out, it is half the model’s size."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_OPTIONAL,
     .range = BT_RANGE_POSITIVE},
    {"tone", N_("Tone Mapping"), N_("Whether light too bright to show is cut off, or eased toward white."),
     BT_ELEMENT_CHOICE, .choices = tone_choices},
    {"exposure", N_("Exposure"), N_("Each step doubles the light."), BT_ELEMENT_NUMBER,
     .range = BT_RANGE_BETWEEN, .min = -20, .max = 20, .slider = {-3, 3}},

    {"environment", N_("Picture"),
     N_("A picture of all that surrounds the model: a panorama, or a cube unfolded as a cross or a row."),
     BT_ELEMENT_PATH, .presence = BT_PRESENCE_OPTIONAL},
    {"environment-faces", N_("Cube Faces"),
     N_("In its place, a cube’s six pictures: right, left, top, bottom, front and back."), BT_ELEMENT_PATH,
     BT_LAYOUT_LIST, .length = BT_N_CUBE_FACES, .presence = BT_PRESENCE_OPTIONAL},
    {"environment-intensity", N_("Intensity"),
     N_("The factor by which the environment’s colours are multiplied."), BT_ELEMENT_NUMBER, .fallback = {1},
     .range = BT_RANGE_NOT_NEGATIVE, .slider = {0, 4}},
    {"environment-rotation", N_("Rotation"), N_("How far the environment is turned about z."),
     BT_ELEMENT_NUMBER, .quantity = BT_QUANTITY_ANGLE, .slider = {-180, 180}},
    {"environment-background", N_("As Background"),
     N_("Whether the environment shows behind the model, and not only in its reflections."), BT_ELEMENT_FLAG,
     .fallback = {true}},
    {"environment-light", N_("As Light"), N_("Whether the environment lights the model."), BT_ELEMENT_FLAG,
     .fallback = {true}},
};

const BtSchema bt_render_schema = BT_SCHEMA(NULL, render_params);

bool bt_render_settings_check(const BtRecord *render, GError **error)
{
    if (bt_record_value(render, "environment") && bt_record_value(render, "environment-faces"))
        return bt_fail(error, _("give “environment” or “environment-faces”, not both"));
    return bt_record_check(render, error);
}

static double number_or_nan(const BtRecord *record, const char *name)
{
    return bt_record_value(record, name) ? bt_record_number(record, name) : NAN;
}

BtRenderSettings bt_render_settings_read(const BtRecord *render)
{
    return (BtRenderSettings){
        .width = (int)bt_record_number_at(render, "size", 0),
        .height = (int)bt_record_number_at(render, "size", 1),
        .samples = bt_record_integer(render, "samples"),
        .bounces = bt_record_integer(render, "bounces"),
        .background = bt_record_vector(render, "background"),
        .highlight = (BtHighlight)bt_record_choice(render, "highlight"),
        .background_top = bt_record_vector(
            render, bt_record_value(render, "background-top") ? "background-top" : "background"),
        .terms = {bt_record_flag(render, "ambient"), bt_record_flag(render, "diffuse"),
                  bt_record_flag(render, "specular"), bt_record_flag(render, "shadows"),
                  bt_record_flag(render, "reflection"), bt_record_flag(render, "refraction")},
        .ground = bt_record_flag(render, "ground"),
        .occlusion = bt_record_flag(render, "occlusion"),
        .ground_height = number_or_nan(render, "ground-height"),
        .occlusion_distance = number_or_nan(render, "occlusion-distance"),
        .tone = (BtTone)bt_record_choice(render, "tone"),
        .gain = exp2(bt_record_number(render, "exposure")),
        .environment = {bt_record_value(render, "environment")
                            ?: bt_record_value(render, "environment-faces"),
                        bt_record_number(render, "environment-intensity"),
                        bt_record_number(render, "environment-rotation"),
                        bt_record_flag(render, "environment-background"),
                        bt_record_flag(render, "environment-light")},
    };
}
