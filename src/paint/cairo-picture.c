#include "paint/cairo-picture.h"

#include "view/pictures.h"

/* Whether the unit interval meets the values that a row of the map takes over the view. */
static bool shows(BtVec3 row, const BtProjection *projection)
{
    double across = row.x * projection->width, down = row.y * projection->height;
    return row.z + fmin(across, 0) + fmin(down, 0) < 1 && row.z + fmax(across, 0) + fmax(down, 0) > 0;
}

void bt_cairo_paint_picture(const BtCairoPainter *painter, const BtShownPicture *picture)
{
    const BtProjection *projection = painter->projection;
    BtHomography map = bt_picture_homography(&picture->frame, projection);
    if (!projection->parallel || map.w.z == 0)
        return;
    BtVec3 u = bt_vec3_scale(map.u, 1 / map.w.z), v = bt_vec3_scale(map.v, 1 / map.w.z);
    double u_step = hypot(u.x, u.y), v_step = hypot(v.x, v.y);
    /* One thinner than a pixel, or out of sight, would take cairo past its fixed-point range. */
    if (u_step > 1 || v_step > 1 || !shows(u, projection) || !shows(v, projection))
        return;

    double scale;
    cairo_surface_get_device_scale(cairo_get_target(painter->cr), &scale, NULL);
    const BtBitmapLevel *level = picture->bitmap->levels;
    while (fmax(level->width * u_step, level->height * v_step) > 2 * scale)
        level++;
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((unsigned char *)level->pixels, CAIRO_FORMAT_ARGB32, level->width,
                                            level->height, level->width * (int)sizeof *level->pixels);
    u = bt_vec3_scale(u, level->width);
    v = bt_vec3_scale(v, level->height);
    cairo_save(painter->cr);
    cairo_set_source_surface(painter->cr, image, 0, 0);
    cairo_pattern_set_matrix(cairo_get_source(painter->cr), &(cairo_matrix_t){u.x, v.x, u.y, v.y, u.z, v.z});
    cairo_pattern_set_filter(cairo_get_source(painter->cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(painter->cr, picture->opacity);
    cairo_restore(painter->cr);
    /* A recording of the painting takes its own copy now, while the pixels are sure to be there. */
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
}
