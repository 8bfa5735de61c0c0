#include "image/bitmap.h"

#include <glib/gstdio.h>

#include "image/pixbuf.h"

GStrv bt_bitmap_endings(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (const GSList *link = formats; link; link = link->next) {
        g_auto(GStrv) endings = gdk_pixbuf_format_get_extensions(link->data);
        g_strv_builder_addv(builder, (const char **)endings);
    }
    return g_strv_builder_end(builder);
}

static BtBitmapLevel level_new(int width, int height)
{
    return (BtBitmapLevel){width, height, g_new0(guint32, (gsize)width * height)};
}

static BtBitmapLevel premultiplied(const GdkPixbuf *pixbuf)
{
    BtBitmapLevel level = level_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (int y = 0; y < level.height; y++) {
        const guint8 *from = gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < level.width; x++, from += channels) {
            guint32 alpha = channels == 4 ? from[3] : 255, pixel = alpha;
            for (int c = 0; c < 3; c++)
                pixel = pixel << 8 | (from[c] * alpha + 127) / 255;
            level.pixels[y * level.width + x] = pixel;
        }
    }
    return level;
}

/* The mean of the pixels that one of `half` covers: two by two, or three along an odd side. */
static guint32 mean_under(const BtBitmapLevel *level, const BtBitmapLevel *half, int x, int y)
{
    guint32 sums[4] = {0}, count = 0, mean = 0;
    for (int j = y * level->height / half->height; j < (y + 1) * level->height / half->height; j++)
        for (int i = x * level->width / half->width; i < (x + 1) * level->width / half->width; i++, count++)
            for (int c = 0; c < 4; c++)
                sums[c] += level->pixels[j * level->width + i] >> 8 * c & 0xFF;
    g_assert(count > 0);
    for (int c = 0; c < 4; c++)
        mean |= (sums[c] + count / 2) / count << 8 * c;
    return mean;
}

static BtBitmapLevel halved(const BtBitmapLevel *level)
{
    BtBitmapLevel half = level_new(MAX(level->width / 2, 1), MAX(level->height / 2, 1));
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++)
            half.pixels[y * half.width + x] = mean_under(level, &half, x, y);
    return half;
}

BtBitmap *bt_bitmap_read(const char *path, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = bt_pixbuf_read(path, error);
    if (!pixbuf) {
        g_autofree char *name = g_filename_display_basename(path);
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    BtBitmap *bitmap = g_atomic_rc_box_new(BtBitmap);
    BtBitmapLevel *level = bitmap->levels;
    for (*level = premultiplied(pixbuf); level->width > 1 || level->height > 1; level++)
        level[1] = halved(level);
    bitmap->n_levels = (int)(level - bitmap->levels) + 1;
    return bitmap;
}

BtBitmap *bt_bitmap_ref(const BtBitmap *bitmap)
{
    return g_atomic_rc_box_acquire((BtBitmap *)bitmap);
}

static void bitmap_clear(BtBitmap *bitmap)
{
    for (int i = 0; i < bitmap->n_levels; i++)
        g_free(bitmap->levels[i].pixels);
}

void bt_bitmap_unref(BtBitmap *bitmap)
{
    g_atomic_rc_box_release_full(bitmap, (GDestroyNotify)bitmap_clear);
}

typedef struct {
    struct timespec changed;
    BtBitmap *bitmap;
    GError *error; /* in its place */
} Entry;

struct BtBitmapCache {
    GHashTable *by_path;
};

static void entry_free(Entry *entry)
{
    g_clear_pointer(&entry->bitmap, bt_bitmap_unref);
    g_clear_error(&entry->error);
    g_free(entry);
}

BtBitmapCache *bt_bitmap_cache_new(void)
{
    BtBitmapCache *cache = g_new(BtBitmapCache, 1);
    cache->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)entry_free);
    return cache;
}

void bt_bitmap_cache_free(BtBitmapCache *cache)
{
    g_hash_table_unref(cache->by_path);
    g_free(cache);
}

void bt_bitmap_cache_empty(BtBitmapCache *cache)
{
    g_hash_table_remove_all(cache->by_path);
}

BtBitmap *bt_bitmap_cache_get(BtBitmapCache *cache, const char *path, GError **error)
{
    GStatBuf status;
    struct timespec changed = g_stat(path, &status) == 0 ? status.st_mtim : (struct timespec){0};
    Entry *entry = g_hash_table_lookup(cache->by_path, path);
    if (!entry || entry->changed.tv_sec != changed.tv_sec || entry->changed.tv_nsec != changed.tv_nsec) {
        entry = g_new0(Entry, 1);
        entry->changed = changed;
        entry->bitmap = bt_bitmap_read(path, &entry->error);
        g_hash_table_insert(cache->by_path, g_strdup(path), entry);
    }
    if (entry->bitmap)
        return bt_bitmap_ref(entry->bitmap);
    g_propagate_error(error, g_error_copy(entry->error));
    return NULL;
}
