#include "output/preview.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "paint/gl-offscreen.h"

#define TILE_SIDE 1024
/* Lines keep their share of a picture that is taller than this. */
#define LOGICAL_HEIGHT 720.0

static bool check_lights(const BtScene *scene, GError **error)
{
    int count = 0;
    for (int i = 0; i < scene->n_lights; i++)
        count += scene->lights[i].kind != BT_LIGHT_AMBIENT;
    return count <= BT_GL_MAX_LIGHTS ||
           bt_fail(
               error,
               _("the preview shows at most %d point and directional lights, not %d; use the “trace” engine"),
               BT_GL_MAX_LIGHTS, count);
}

static BtDisplayList *list_free_curves(const BtScene *scene)
{
    BtDisplayList *list = bt_display_list_new();
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        for (int s = 0; !item->hidden && !item->feeds_surface && s < item->result->n_shapes; s++)
            if (item->result->shapes[s].kind == BT_SHAPE_CURVE)
                bt_display_list_add_curve(list, BT_STYLE_CURVE, item->result->shapes[s].curve);
    }
    return list;
}

/* Copies the pixels that the two parts of one picture share. */
static void copy_overlap(BtImage *target, BtRegion to, const BtImage *source, BtRegion from)
{
    gsize left = MAX(to.x, from.x), right = MIN(to.x + to.width, from.x + from.width);
    gsize top = MAX(to.y, from.y), bottom = MIN(to.y + to.height, from.y + from.height);
    for (gsize y = top; y < bottom; y++)
        memcpy(target->pixels + 3 * ((y - to.y) * to.width + left - to.x),
               source->pixels + 3 * ((y - from.y) * from.width + left - from.x), 3 * (right - left));
}

BtImage *bt_preview_render(const BtScene *scene, const BtCamera *camera, int width, int height,
                           BtRegion region, GCancellable *cancellable, GError **error)
{
    if (!check_lights(scene, error))
        return NULL;
    g_autoptr(BtGlOffscreen) offscreen = bt_gl_offscreen_new(BT_GL_DESKTOP, NULL);
    if (!offscreen)
        offscreen = bt_gl_offscreen_new(BT_GL_ES, error);
    if (!offscreen)
        return NULL;

    g_autoptr(BtDisplayList) lines = list_free_curves(scene);
    BtGlFrame frame = {
        .scene = scene,
        .projection = bt_projection_new(camera, width, height),
        .scale = fmax(1, height / LOGICAL_HEIGHT),
        .lines = lines,
    };
    g_autoptr(BtImage) image = bt_image_new(region.width, region.height);
    /* The tiles are those of the whole picture, so that a crop has exactly its pixels. */
    for (int y = region.y - region.y % TILE_SIDE; y < region.y + region.height; y += TILE_SIDE) {
        for (int x = region.x - region.x % TILE_SIDE; x < region.x + region.width; x += TILE_SIDE) {
            if (g_cancellable_set_error_if_cancelled(cancellable, error))
                return NULL;
            frame.tile = (BtRegion){x, y, MIN(TILE_SIDE, width - x), MIN(TILE_SIDE, height - y)};
            g_autoptr(BtImage) tile = bt_gl_offscreen_paint(offscreen, &frame, error);
            if (!tile)
                return NULL;
            copy_overlap(image, region, tile, frame.tile);
        }
    }
    return g_steal_pointer(&image);
}
