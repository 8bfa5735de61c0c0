/* A picture to look colours up in: linear, premultiplied, with mipmaps. Immutable and atomically counted.
 * Places in it are (s, t), from (0, 0) at its bottom left to (1, 1), and it repeats beyond. */
#pragma once

#include "geom/vec.h"

/* Red, green, blue and alpha as half floats, which hold a photograph's range and which OpenGL takes as they
 * are. */
typedef struct {
    guint16 halves[4];
} BtTexel;

typedef struct {
    int width, height;
    BtTexel *texels; /* in rows from the bottom */
} BtTextureLevel;

typedef struct {
    double gain; /* what its colours stand for is this much more: 1, unless that is beyond a half float */
    int n_levels;
    BtTextureLevel levels[13]; /* each half the size of the one before, down to one texel */
} BtTexture;

#define BT_LARGEST_HALF 65504

typedef enum {
    BT_TEXTURE_COLORS,  /* the file holds sRGB */
    BT_TEXTURE_NUMBERS, /* it holds heights or normals, from 0 to 1 */
} BtTextureContent;

/* Negative parts become 0, and those past a half float's range its largest number. */
BtTexel bt_texel_new(BtVec4 color);
BtVec4 bt_texel_color(BtTexel texel);

/* Its texels are yet to be set. */
BtTextureLevel bt_texture_level_new(int width, int height);
/* Takes over `level`, halving it until no side exceeds BT_MAX_BITMAP_SIDE. */
BtTexture *bt_texture_new(BtTextureLevel level, double gain);
/* Radiance HDR if the path ends in .hdr, else what a BtBitmap reads. The message names the file. */
BtTexture *bt_texture_read(const char *path, BtTextureContent content, GError **error);
/* The most that reading it would give, by the file's header; 0 if that cannot be read. */
double bt_texture_file_megapixels(const char *path);
BtTexture *bt_texture_ref(const BtTexture *texture);
void bt_texture_unref(BtTexture *texture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtTexture, bt_texture_unref)

BtVec4 bt_texture_nearest(const BtTextureLevel *level, BtVec2 at);
BtVec4 bt_texture_bilinear(const BtTextureLevel *level, BtVec2 at);
/* `level` is the binary logarithm of the width to average over, in texels. */
BtVec4 bt_texture_trilinear(const BtTexture *texture, BtVec2 at, double level);
