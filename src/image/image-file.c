#include "image/image-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <png.h>
#include <unistd.h>

#include "geom/error.h"

/* Over three times as quick as zlib's default, for a file a tenth larger. */
#define PNG_LEVEL 3
#define JPEG_QUALITY "92"

/* False, with errno set, if the stream fails. */
typedef bool (*Encoder)(const BtImage *image, FILE *stream);

/* libpng's own handler would print to standard error. */
static void abandon_png(png_structp png, G_GNUC_UNUSED png_const_charp message)
{
    png_longjmp(png, 1);
}

static bool encode_png(const BtImage *image, FILE *stream)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, abandon_png, NULL);
    png_infop info = png_create_info_struct(png);
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    png_init_io(png, stream);
    png_set_compression_level(png, PNG_LEVEL);
    png_set_IHDR(png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB_gAMA_and_cHRM(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, bt_image_pixel(image, 0, y));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return true;
}

static gboolean write_jpeg_bytes(const char *bytes, gsize count, GError **error, gpointer stream)
{
    if (fwrite(bytes, 1, count, stream) == count)
        return true;
    return bt_fail(error, "%s", g_strerror(errno));
}

static bool encode_jpeg(const BtImage *image, FILE *stream)
{
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(image->pixels, GDK_COLORSPACE_RGB, false, 8, image->width, image->height,
                                 3 * image->width, NULL, NULL);
    g_autoptr(GError) error = NULL;
    errno = ENOTSUP; /* stands if gdk-pixbuf has no JPEG writer */
    return gdk_pixbuf_save_to_callback(pixbuf, write_jpeg_bytes, stream, "jpeg", &error, "quality",
                                       JPEG_QUALITY, NULL);
}

static bool encode_ppm(const BtImage *image, FILE *stream)
{
    gsize rows = image->height;
    return fprintf(stream, "P6\n%d %d\n255\n", image->width, image->height) > 0 &&
           fwrite(image->pixels, 3 * (gsize)image->width, rows, stream) == rows;
}

static Encoder find_encoder(const char *path, GError **error)
{
    static const struct {
        const char *ending;
        Encoder encode;
    } encoders[] = {
        {".png", encode_png}, {".jpg", encode_jpeg}, {".jpeg", encode_jpeg}, {".ppm", encode_ppm}};

    const char *ending = strrchr(path, '.');
    for (gsize i = 0; ending && i < G_N_ELEMENTS(encoders); i++)
        if (g_ascii_strcasecmp(ending, encoders[i].ending) == 0)
            return encoders[i].encode;

    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                _("%s: a picture’s name must end in .png, .jpg, .jpeg or .ppm"), name);
    return NULL;
}

static bool fail_with_errno(const char *path, GError **error)
{
    int code = errno;
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("%s: cannot write the picture: %s"),
                name, g_strerror(code));
    return false;
}

/* A file beside the target, removed unless it has been renamed to it. Pictures are streamed into it, since
 * g_file_set_contents() would need a second copy in memory. */
typedef struct {
    char *target, *path;
    FILE *stream;
} Draft;

static void draft_clear(Draft *draft)
{
    if (draft->stream)
        fclose(draft->stream);
    if (draft->path)
        g_unlink(draft->path);
    g_free(draft->path);
    g_free(draft->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

static bool draft_open(Draft *draft, const char *path)
{
    GStatBuf existing;
    bool exists = g_stat(path, &existing) == 0;
    if (exists && S_ISDIR(existing.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (exists ? g_access(path, W_OK) != 0 : errno != ENOENT)
        return false;

    /* A link stays a link: the file that it names is replaced. */
    draft->target = exists ? realpath(path, NULL) : g_strdup(path);
    if (!draft->target)
        return false;
    g_autofree char *folder = g_path_get_dirname(draft->target);
    g_autofree char *name = g_build_filename(folder, ".batten-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, exists ? (int)existing.st_mode & 0777 : 0666);
    if (descriptor < 0)
        return false;
    draft->path = g_steal_pointer(&name);
    draft->stream = fdopen(descriptor, "wb");
    return draft->stream != NULL;
}

static bool draft_commit(Draft *draft)
{
    if (fflush(draft->stream) != 0 || g_fsync(fileno(draft->stream)) != 0 ||
        g_rename(draft->path, draft->target) != 0)
        return false;
    g_clear_pointer(&draft->path, g_free);
    return true;
}

bool bt_image_check_path(const char *path, GError **error)
{
    g_auto(Draft) draft = {0};
    return find_encoder(path, error) && (draft_open(&draft, path) || fail_with_errno(path, error));
}

bool bt_image_write(const BtImage *image, const char *path, GCancellable *cancellable, GError **error)
{
    Encoder encode = find_encoder(path, error);
    if (!encode)
        return false;
    g_auto(Draft) draft = {0};
    if (!draft_open(&draft, path) || !encode(image, draft.stream))
        return fail_with_errno(path, error);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return false;
    return draft_commit(&draft) || fail_with_errno(path, error);
}
