#include "view/pictures.h"

#include "geom/chain.h"

void bt_pictures_add(BtBitmapCache *cache, BtDisplayList *list, const BtResult *result)
{
    BtShownPicture picture;
    if (!bt_picture_frame(result, &picture.frame))
        return;
    const BtRecord *fields = result->object->fields;
    g_autoptr(GError) error = NULL;
    picture.opacity = bt_record_number(fields, "opacity");
    picture.bitmap = bt_bitmap_cache_get(cache, bt_record_word(fields, "file"), &error);
    if (picture.bitmap)
        g_array_append_val(list->pictures, picture);
    else
        bt_display_list_add_label(list, BT_STYLE_EDGE, picture.frame.origin, error->message);
}

void bt_pictures_add_outline(BtDisplayList *list, BtStyle style, const BtResult *result)
{
    BtPictureFrame frame;
    if (!bt_picture_frame(result, &frame))
        return;
    BtVec3 corners[5];
    for (int i = 0; i < 5; i++)
        corners[i] = bt_picture_corner(&frame, i);
    g_autoptr(BtCurve) outline = bt_curve_new_polyline(corners, 5);
    bt_display_list_add_curve(list, style, outline);
}

/* Where the pixel's ray meets the frame's plane, by Cramer's rule, which is linear in the pixel. */
static BtVec3 meeting(const BtPictureFrame *frame, const BtProjection *projection, BtVec2 pixel)
{
    BtVec3 aside = bt_vec3_add_scaled(
        bt_vec3_scale(projection->right, (pixel.x - projection->width / 2) * projection->pixel),
        projection->up, (projection->height / 2 - pixel.y) * projection->pixel);
    BtVec3 from = bt_vec3_sub(projection->eye, bt_picture_corner(frame, 3)), along = projection->ahead;
    if (projection->parallel)
        from = bt_vec3_add(from, aside);
    else
        along = bt_vec3_add(along, aside);
    return bt_vec3(bt_vec3_dot(along, bt_vec3_cross(frame->up, from)),
                   bt_vec3_dot(along, bt_vec3_cross(frame->across, from)),
                   bt_vec3_dot(along, bt_vec3_cross(frame->up, frame->across)));
}

BtHomography bt_picture_homography(const BtPictureFrame *frame, const BtProjection *projection)
{
    double width = projection->width, height = projection->height;
    BtVec3 corner = meeting(frame, projection, bt_vec2(0, 0));
    BtVec3 by_x =
        bt_vec3_scale(bt_vec3_sub(meeting(frame, projection, bt_vec2(width, 0)), corner), 1 / width);
    BtVec3 by_y =
        bt_vec3_scale(bt_vec3_sub(meeting(frame, projection, bt_vec2(0, height)), corner), 1 / height);
    /* This keeps the numbers within a float's range at any scale of the model. */
    double unit = 1 / bt_vec3_length(bt_vec3_cross(frame->up, frame->across));
    return (BtHomography){bt_vec3_scale(bt_vec3(by_x.x, by_y.x, corner.x), unit),
                          bt_vec3_scale(bt_vec3(by_x.y, by_y.y, corner.y), unit),
                          bt_vec3_scale(bt_vec3(by_x.z, by_y.z, corner.z), unit)};
}
