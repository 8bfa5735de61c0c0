#include "image/pixbuf.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "geom/error.h"
#include "image/bitmap.h"

static bool read_longer_side(const char *path, int *side, GError **error)
{
    GStatBuf status;
    int width, height;
    if (g_access(path, R_OK) != 0 || g_stat(path, &status) != 0)
        return bt_fail(error, _("cannot read the file: %s"), g_strerror(errno));
    if (!S_ISREG(status.st_mode) || !gdk_pixbuf_get_file_info(path, &width, &height))
        return bt_fail(error, _("this is no picture that Batten can read; PNG and JPEG are"));
    if ((double)width * height > BT_MAX_BITMAP_MEGAPIXELS * 1e6)
        return bt_fail(error, _("the picture has more than the limit of %d megapixels"),
                       BT_MAX_BITMAP_MEGAPIXELS);
    *side = MAX(width, height);
    return true;
}

GdkPixbuf *bt_pixbuf_read(const char *path, GError **error)
{
    int side;
    if (!read_longer_side(path, &side, error))
        return NULL;
    /* The reader that reduces takes a PNG that is cut short without a word, so it reads only what it must. */
    g_autoptr(GdkPixbuf) stored =
        side > BT_MAX_BITMAP_SIDE
            ? gdk_pixbuf_new_from_file_at_size(path, BT_MAX_BITMAP_SIDE, BT_MAX_BITMAP_SIDE, error)
            : gdk_pixbuf_new_from_file(path, error);
    return stored ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
}
