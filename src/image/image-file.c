#include "image/image-file.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <png.h>

#include "geom/error.h"
#include "geom/pending-file.h"

/* Over three times as quick as zlib's default, for a file a tenth larger. */
#define PNG_LEVEL 3
#define JPEG_QUALITY "92"

/* Each step returns false, with errno set, if the stream fails. */
typedef struct {
    bool (*begin)(BtImageWriter *writer);
    bool (*add)(BtImageWriter *writer, const BtImage *strip);
    bool (*end)(BtImageWriter *writer); /* may be NULL */
} Encoder;

struct BtImageWriter {
    const Encoder *encoder;
    char *name; /* for messages */
    BtPendingFile file;
    int width, height, n_rows;
    BtPixelFormat format;
    bool is_data;
    png_structp png;
    png_infop info;
    BtImage *whole; /* a JPEG's */
};

/* libpng's own handler would print to standard error. */
static void abandon_png(png_structp png, G_GNUC_UNUSED png_const_charp message)
{
    png_longjmp(png, 1);
}

static bool begin_png(BtImageWriter *writer)
{
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, abandon_png, NULL);
    writer->info = png_create_info_struct(writer->png);
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    png_init_io(writer->png, writer->file.stream);
    png_set_compression_level(writer->png, PNG_LEVEL);
    png_set_IHDR(writer->png, writer->info, writer->width, writer->height, writer->format.deep ? 16 : 8,
                 writer->format.alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!writer->is_data)
        png_set_sRGB_gAMA_and_cHRM(writer->png, writer->info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(writer->png, writer->info);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_swap(writer->png);
    return true;
}

static bool add_png(BtImageWriter *writer, const BtImage *strip)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    for (int y = 0; y < strip->height; y++)
        png_write_row(writer->png, bt_image_pixel(strip, 0, y));
    return true;
}

static bool end_png(BtImageWriter *writer)
{
    if (setjmp(png_jmpbuf(writer->png)))
        return false;
    png_write_end(writer->png, NULL);
    return true;
}

static bool begin_jpeg(BtImageWriter *writer)
{
    writer->whole = bt_image_new(writer->width, writer->height);
    return true;
}

static bool add_jpeg(BtImageWriter *writer, const BtImage *strip)
{
    bt_image_put_rows(writer->whole, writer->n_rows, strip);
    return true;
}

static gboolean write_jpeg_bytes(const char *bytes, gsize count, GError **error, gpointer stream)
{
    if (fwrite(bytes, 1, count, stream) == count)
        return true;
    return bt_fail(error, "%s", g_strerror(errno));
}

static bool end_jpeg(BtImageWriter *writer)
{
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(writer->whole->pixels, GDK_COLORSPACE_RGB, false, 8, writer->width,
                                 writer->height, 3 * writer->width, NULL, NULL);
    g_autoptr(GError) error = NULL;
    errno = ENOTSUP; /* stands if gdk-pixbuf has no JPEG writer */
    return gdk_pixbuf_save_to_callback(pixbuf, write_jpeg_bytes, writer->file.stream, "jpeg", &error,
                                       "quality", JPEG_QUALITY, NULL);
}

static bool begin_ppm(BtImageWriter *writer)
{
    return fprintf(writer->file.stream, "P6\n%d %d\n255\n", writer->width, writer->height) > 0;
}

static bool add_ppm(BtImageWriter *writer, const BtImage *strip)
{
    gsize rows = strip->height;
    return fwrite(strip->pixels, 3 * (gsize)strip->width, rows, writer->file.stream) == rows;
}

static const Encoder png_encoder = {begin_png, add_png, end_png},
                     jpeg_encoder = {begin_jpeg, add_jpeg, end_jpeg}, ppm_encoder = {begin_ppm, add_ppm};

static bool choose_encoder(BtImageWriter *writer, const char *ending, GError **error)
{
    static const struct {
        const char *ending;
        const Encoder *encoder;
    } encoders[] = {
        {".png", &png_encoder}, {".jpg", &jpeg_encoder}, {".jpeg", &jpeg_encoder}, {".ppm", &ppm_encoder}};

    for (gsize i = 0; ending && i < G_N_ELEMENTS(encoders); i++)
        if (g_ascii_strcasecmp(ending, encoders[i].ending) == 0)
            writer->encoder = encoders[i].encoder;
    if (!writer->encoder)
        return bt_fail(error, _("%s: a picture’s name must end in .png, .jpg, .jpeg or .ppm"), writer->name);
    if (writer->encoder != &png_encoder && (writer->format.alpha || writer->format.deep))
        return bt_fail(error, _("%s: only a PNG can have 16 bits or a transparent background"), writer->name);
    return true;
}

static bool fail_with_errno(const BtImageWriter *writer, GError **error)
{
    int code = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("%s: cannot write the picture: %s"),
                writer->name, g_strerror(code));
    return false;
}

static BtImageWriter *writer_new(const char *path, const char *ending, int width, int height,
                                 BtPixelFormat format, bool is_data, GError **error)
{
    g_autoptr(BtImageWriter) writer = g_new(BtImageWriter, 1);
    *writer = (BtImageWriter){.name = g_filename_display_name(path),
                              .width = width,
                              .height = height,
                              .format = format,
                              .is_data = is_data};
    if (!choose_encoder(writer, ending, error))
        return NULL;
    if (bt_pending_file_open(&writer->file, path) && writer->encoder->begin(writer))
        return g_steal_pointer(&writer);
    fail_with_errno(writer, error);
    return NULL;
}

BtImageWriter *bt_image_writer_new(const char *path, int width, int height, BtPixelFormat format,
                                   bool is_data, GError **error)
{
    return writer_new(path, strrchr(path, '.'), width, height, format, is_data, error);
}

bool bt_image_writer_add(BtImageWriter *writer, const BtImage *strip, GError **error)
{
    bool added = writer->encoder->add(writer, strip) || fail_with_errno(writer, error);
    writer->n_rows += strip->height;
    return added;
}

bool bt_image_writer_finish(BtImageWriter *writer, GCancellable *cancellable, GError **error)
{
    g_assert(writer->n_rows == writer->height);
    if (writer->encoder->end && !writer->encoder->end(writer))
        return fail_with_errno(writer, error);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return false;
    return bt_pending_file_commit(&writer->file) || fail_with_errno(writer, error);
}

void bt_image_writer_free(BtImageWriter *writer)
{
    png_destroy_write_struct(&writer->png, &writer->info);
    g_clear_pointer(&writer->whole, bt_image_unref);
    bt_pending_file_clear(&writer->file);
    g_free(writer->name);
    g_free(writer);
}

static bool write_whole(const BtImage *image, const char *path, const char *ending, GCancellable *cancellable,
                        GError **error)
{
    g_autoptr(BtImageWriter) writer =
        writer_new(path, ending, image->width, image->height, image->format, false, error);
    return writer && bt_image_writer_add(writer, image, error) &&
           bt_image_writer_finish(writer, cancellable, error);
}

bool bt_image_write(const BtImage *image, const char *path, GCancellable *cancellable, GError **error)
{
    return write_whole(image, path, strrchr(path, '.'), cancellable, error);
}

bool bt_image_write_png(const BtImage *image, const char *path, GError **error)
{
    return write_whole(image, path, ".png", NULL, error);
}
