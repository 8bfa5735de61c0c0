#include "model/picture.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"

static const BtParam params[] = {
    {"file", N_("File"), N_("A PNG, JPEG or other image."), BT_ELEMENT_PATH,
     .presence = BT_PRESENCE_REQUIRED},
    {"opacity", N_("Opacity"), N_("How strongly it shows."), BT_ELEMENT_NUMBER, .fallback = {0.5},
     .range = BT_RANGE_BETWEEN, .min = 0, .max = 1},
    {"origin", N_("Corner"), N_("Where the image’s lower left corner is."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"across", N_("Bottom Edge"), N_("From that corner to the lower right one."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {1, 0, 0}},
    {"up", N_("Left Edge"), N_("From that corner to the upper left one."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH, .presence = BT_PRESENCE_REQUIRED, .fallback = {0, 1, 0}},
};

static bool check(const BtRecord *fields, GError **error)
{
    if (bt_vec3_length(bt_vec3_cross(bt_record_vector(fields, "across"), bt_record_vector(fields, "up"))) > 0)
        return true;
    return bt_fail(error, _("“across” and “up” lie in one line, so the picture has no area"));
}

static bool evaluate(G_GNUC_UNUSED const BtRecord *fields, G_GNUC_UNUSED const BtInputs *inputs,
                     G_GNUC_UNUSED GArray *shapes, G_GNUC_UNUSED GError **error)
{
    return true;
}

const BtObjectType bt_picture_type = {
    .name = "picture",
    .label = N_("Background Picture"),
    .help =
        N_("An image to trace over. It shows in the canvas and the viewport, and is never measured, rendered "
           "or exported."),
    .icon = "bt-picture-symbolic",
    .example = "picture id=sketch file=sketch.png origin=-60,0,0 across=120,0,0 up=0,0,160",
    .schema = BT_SCHEMA(&bt_object_schema, params),
    .handles = "origin",
    .drawn = true,
    .check = check,
    .evaluate = evaluate,
};

bool bt_picture_frame(const BtResult *result, BtPictureFrame *frame)
{
    if (result->object->type != &bt_picture_type)
        return false;
    const BtRecord *fields = result->object->fields;
    *frame = (BtPictureFrame){bt_affine_point(&result->world, bt_record_vector(fields, "origin")),
                              bt_affine_vector(&result->world, bt_record_vector(fields, "across")),
                              bt_affine_vector(&result->world, bt_record_vector(fields, "up"))};
    return true;
}

BtVec3 bt_picture_corner(const BtPictureFrame *frame, int corner)
{
    BtVec3 bottom = bt_vec3_add_scaled(frame->origin, frame->across, corner == 1 || corner == 2);
    return bt_vec3_add_scaled(bottom, frame->up, corner == 2 || corner == 3);
}

BtBox bt_picture_box(const BtResult *result)
{
    BtBox box = bt_box_empty();
    BtPictureFrame frame;
    for (int corner = 0; corner < 4 && bt_picture_frame(result, &frame); corner++)
        box = bt_box_add(box, bt_picture_corner(&frame, corner));
    return box;
}
