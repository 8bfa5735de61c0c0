/* Reading textures from picture files. */
#include "image/texture.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stb_image.h>
#include <stdio.h>

#include "geom/error.h"
#include "geom/srgb.h"
#include "image/bitmap.h"
#include "image/pixbuf.h"

/* It is decoded whole, at 12 bytes a pixel. */
#define MAX_HDR_MEGAPIXELS 40

static bool read_ordinary(const char *path, BtTextureContent content, BtTextureLevel *level, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = bt_pixbuf_read(path, error);
    if (!pixbuf)
        return false;
    double values[256];
    for (int byte = 0; byte < 256; byte++)
        values[byte] = content == BT_TEXTURE_COLORS ? bt_srgb_decode(byte / 255.0) : byte / 255.0;

    *level = bt_texture_level_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    BtTexel *texel = level->texels;
    for (int y = level->height - 1; y >= 0; y--) {
        const guint8 *from = gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < level->width; x++, from += channels) {
            double alpha = channels == 4 && content == BT_TEXTURE_COLORS ? from[3] / 255.0 : 1;
            *texel++ = bt_texel_new(
                bt_vec4_weigh(bt_vec3(values[from[0]], values[from[1]], values[from[2]]), alpha));
        }
    }
    return true;
}

typedef struct {
    FILE *stream;
    bool cut_short;
} Source;

/* At the end of a file stb reads zeros, on which it loops for ever. Line ends bring it to a stop. */
static int read_source(gpointer data, char *bytes, int size)
{
    Source *source = data;
    int count = (int)fread(bytes, 1, size, source->stream);
    if (count > 0)
        return count;
    source->cut_short = true;
    memset(bytes, '\n', size);
    return size;
}

static void skip_source(gpointer data, int count)
{
    fseek(((Source *)data)->stream, count, SEEK_CUR);
}

static int source_has_ended(G_GNUC_UNUSED gpointer data)
{
    return false;
}

static bool read_radiance_size(FILE *stream, int *width, int *height)
{
    return stbi_is_hdr_from_file(stream) && stbi_info_from_file(stream, width, height, NULL) &&
           MIN(*width, *height) >= 1;
}

static bool decode_radiance(FILE *stream, BtTextureLevel *level, double *gain, GError **error)
{
    static const stbi_io_callbacks callbacks = {read_source, skip_source, source_has_ended};
    int width = 0, height = 0;
    if (!read_radiance_size(stream, &width, &height))
        return bt_fail(error, _("this is no Radiance HDR picture"));
    if ((double)width * height > MAX_HDR_MEGAPIXELS * 1e6)
        return bt_fail(error, _("the picture has more than the limit of %d megapixels"), MAX_HDR_MEGAPIXELS);

    Source source = {stream};
    float *pixels = stbi_loadf_from_callbacks(&callbacks, &source, &width, &height, NULL, 3);
    bool whole = pixels && !source.cut_short;
    if (whole) {
        *level = bt_texture_level_new(width, height);
        for (int i = 0; i < 3 * width * height; i++)
            *gain = MAX(*gain, pixels[i] / (double)BT_LARGEST_HALF);
        const float *from = pixels;
        for (int y = height - 1; y >= 0; y--)
            for (int x = 0; x < width; x++, from += 3)
                level->texels[(gsize)y * width + x] =
                    bt_texel_new((BtVec4){from[0] / *gain, from[1] / *gain, from[2] / *gain, 1});
    }
    stbi_image_free(pixels);
    return whole || bt_fail(error, _("the picture is damaged or cut short"));
}

static bool read_radiance(const char *path, BtTextureLevel *level, double *gain, GError **error)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return bt_fail(error, _("cannot read the file: %s"), g_strerror(errno));
    bool read = decode_radiance(stream, level, gain, error);
    fclose(stream);
    return read;
}

static bool is_radiance(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && g_ascii_strcasecmp(ending, ".hdr") == 0 && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

double bt_texture_file_megapixels(const char *path)
{
    int width = 0, height = 0;
    FILE *stream = is_radiance(path) ? fopen(path, "rbe") : NULL;
    bool known =
        stream ? read_radiance_size(stream, &width, &height)
               : g_file_test(path, G_FILE_TEST_IS_REGULAR) && gdk_pixbuf_get_file_info(path, &width, &height);
    if (stream)
        fclose(stream);
    return known ? 1e-6 * width * height * pow(fmin(1, (double)BT_MAX_BITMAP_SIDE / MAX(width, height)), 2)
                 : 0;
}

BtTexture *bt_texture_read(const char *path, BtTextureContent content, GError **error)
{
    BtTextureLevel level = {0};
    double gain = 1;
    if (is_radiance(path) ? read_radiance(path, &level, &gain, error)
                          : read_ordinary(path, content, &level, error))
        return bt_texture_new(level, gain);
    g_autofree char *name = g_filename_display_basename(path);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}
