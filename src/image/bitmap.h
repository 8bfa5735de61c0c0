/* A picture read from a file, with ever smaller copies to show from afar. Immutable and atomically counted.
 */
#pragma once

#include "geom/vec.h"

/* A file with more pixels is refused. */
#define BT_MAX_BITMAP_MEGAPIXELS 200
/* A larger picture is reduced to this, which every OpenGL driver in use can hold. */
#define BT_MAX_BITMAP_SIDE 4096

/* Pixels are 0xAARRGGBB, sRGB-encoded and premultiplied, in rows from the top. */
typedef struct {
    int width, height;
    guint32 *pixels;
} BtBitmapLevel;

typedef struct {
    int n_levels;
    BtBitmapLevel levels[13]; /* each half the size of the one before, down to one pixel */
} BtBitmap;

/* The endings that can be read, without the dot. */
GStrv bt_bitmap_endings(void);
/* Turned upright as its camera asks. The message names the file. */
BtBitmap *bt_bitmap_read(const char *path, GError **error);
BtBitmap *bt_bitmap_ref(const BtBitmap *bitmap);
void bt_bitmap_unref(BtBitmap *bitmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBitmap, bt_bitmap_unref)

/* Reads each file once, and again when it changes on disk. */
typedef struct BtBitmapCache BtBitmapCache;

BtBitmapCache *bt_bitmap_cache_new(void);
void bt_bitmap_cache_free(BtBitmapCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBitmapCache, bt_bitmap_cache_free)
void bt_bitmap_cache_empty(BtBitmapCache *cache);
BtBitmap *bt_bitmap_cache_get(BtBitmapCache *cache, const char *path, GError **error);
