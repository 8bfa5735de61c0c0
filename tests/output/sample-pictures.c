#include "output/sample-pictures.h"

#include <glib/gstdio.h>

#include "geom/srgb.h"
#include "image/image-file.h"
#include "support/scratch.h"
#include "trace/models.h"

#define FACE 16

static void write_pixels(const char *name, int width, int height, const guint32 *rgba)
{
    g_autoptr(BtImage) image = bt_image_new_as(width, height, (BtPixelFormat){.alpha = true});
    for (int i = 0; i < 4 * width * height; i++)
        image->pixels[i] = rgba[i / 4] >> (24 - 8 * (i % 4));
    g_assert_true(bt_image_write(image, name, NULL, NULL));
}

/* Four by four pixels. Radiance keeps a byte for each channel, in 256ths, and then 128 plus a power of two.
 */
static void write_radiance(const char *name, const char *above, const char *below)
{
    g_autoptr(GString) file = g_string_new("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4 +X 4\n");
    for (int i = 0; i < 16; i++)
        g_string_append_len(file, i < 8 ? above : below, 4);
    g_assert_true(g_file_set_contents(name, file->str, (gssize)file->len, NULL));
}

/* `squares` has each face's number at its place, row by row from the top; a 6 is the back, upside down. */
static void write_cube(const char *name, int columns, const char *squares)
{
    int width = columns * FACE, height = (int)strlen(squares) / columns * FACE;
    g_autofree guint32 *pixels = g_new(guint32, (gsize)width * height);
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width, face = MAX(squares[y / FACE * columns + x / FACE] - '0', 0);
        bool is_top = (y % FACE < FACE / 2) != (face == 6), is_right = (x % FACE >= FACE / 2) != (face == 6);
        pixels[i] = (guint32)lround(255 * bt_srgb_encode((MIN(face, 5) + 1) / 6.0)) << 24 |
                    (is_top ? 0xff0000 : 0) | (is_right ? 0xff00 : 0) | 0xff;
    }
    write_pixels(name, width, height, pixels);
}

static void leave(gpointer folder)
{
    g_assert_cmpint(g_chdir(folder), ==, 0);
    g_free(folder);
}

void bt_test_enter_pictures(void)
{
    const char *folder = bt_test_scratch_folder();
    g_test_queue_destroy(leave, g_get_current_dir());
    g_assert_cmpint(g_chdir(folder), ==, 0);
    write_pixels("four.png", 2, 2, (guint32[]){0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffffffff});
    write_pixels("grey.png", 1, 1, (guint32[]){0x808080ff});
    write_pixels("white.png", 1, 1, (guint32[]){0xffffffff});
    write_pixels("decal.png", 1, 1, (guint32[]){0xff000033});
    write_pixels("east.png", 1, 1, (guint32[]){0xda80daff});
    write_pixels("north.png", 1, 1, (guint32[]){0x80dadaff});
    guint32 pixels[64 * 64];
    for (guint32 i = 0; i < 256; i++)
        pixels[i] = i * 0x01010100 | 0xff;
    write_pixels("ramp.png", 256, 1, pixels);
    for (int i = 0; i < 64 * 64; i++)
        pixels[i] = (i % 64 < 32) == (i / 64 < 32) ? 0xffffffff : 0xff;
    write_pixels("squares.png", 64, 64, pixels);

    write_radiance("even.hdr", "\x80\x80\x80\x82", "\x80\x80\x80\x82");
    write_radiance("blazing.hdr", "\x80\x80\x80\x95", "\0\0\0\0");
    write_radiance("sky.hdr", "\x80\x80\x80\x81", "\0\0\0\0");
    write_cube("cross.png", 4, " 2  1405 3  ");
    write_cube("tall.png", 3, " 2 140 3  6 ");
    write_cube("row.png", 6, "012345");
    for (int i = 0; i < 6; i++) {
        g_autofree char *name = g_strdup_printf("face%d.png", i);
        write_cube(name, 1, (char[]){(char)('0' + i), '\0'});
    }
}

BtImage *bt_test_render(BtRenderJob job, const char *members)
{
    g_autoptr(BtLoaded) loaded = bt_test_load_members("%s", members);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    job.scene = scene;
    job.views = loaded->views;
    job.samples = MAX(job.samples, 1);
    g_autoptr(GError) error = NULL;
    BtImage *image = bt_render_to_image(&job, NULL, &error);
    g_assert_no_error(error);
    return image;
}

BtVec3 bt_test_linear(const BtImage *image, int x, int y)
{
    BtVec4 value = bt_image_get(image, x, y);
    return bt_vec3(bt_srgb_decode(value.x), bt_srgb_decode(value.y), bt_srgb_decode(value.z));
}
