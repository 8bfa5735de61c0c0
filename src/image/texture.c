#include "image/texture.h"

#include "image/bitmap.h"

/* Scaled by this, a float has a half float's exponent, and only 13 bits too many at its end. */
#define HALF_SCALE 0x1p-112f

typedef union {
    float number;
    guint32 bits;
} Single;

static guint16 to_half(double value)
{
    Single single = {value > 0 ? (float)MIN(value, BT_LARGEST_HALF) * HALF_SCALE : 0};
    return (single.bits + 0x1000) >> 13;
}

static inline double from_half(guint16 half)
{
    /* Processors are slow on the subnormal floats that the least halves would become. */
    return half < 0x400 ? half * 0x1p-24 : (Single){.bits = (guint32)half << 13}.number * (1 / HALF_SCALE);
}

BtTexel bt_texel_new(BtVec4 color)
{
    return (BtTexel){{to_half(color.x), to_half(color.y), to_half(color.z), to_half(color.w)}};
}

BtVec4 bt_texel_color(BtTexel texel)
{
    return (BtVec4){from_half(texel.halves[0]), from_half(texel.halves[1]), from_half(texel.halves[2]),
                    from_half(texel.halves[3])};
}

BtTextureLevel bt_texture_level_new(int width, int height)
{
    return (BtTextureLevel){width, height, g_new(BtTexel, (gsize)width * height)};
}

static inline BtVec4 color_at(const BtTextureLevel *level, int x, int y)
{
    return bt_texel_color(level->texels[(gsize)y * level->width + x]);
}

/* How much of the texel from `index` to the next lies within the stretch. */
static double overlap(int index, double from, double to)
{
    return MIN(index + 1, to) - MAX(index, from);
}

static BtTextureLevel halved(const BtTextureLevel *level)
{
    BtTextureLevel half = bt_texture_level_new(MAX(level->width / 2, 1), MAX(level->height / 2, 1));
    BtVec2 step = {(double)level->width / half.width, (double)level->height / half.height};
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            BtVec2 from = {x * step.x, y * step.y};
            BtVec2 to = {MIN(from.x + step.x, level->width), MIN(from.y + step.y, level->height)};
            BtVec4 mean = {0};
            for (int j = (int)from.y; j < to.y; j++)
                for (int i = (int)from.x; i < to.x; i++)
                    mean = bt_vec4_add_scaled(mean, color_at(level, i, j),
                                              overlap(i, from.x, to.x) * overlap(j, from.y, to.y) /
                                                  (step.x * step.y));
            half.texels[(gsize)y * half.width + x] = bt_texel_new(mean);
        }
    }
    return half;
}

BtTexture *bt_texture_new(BtTextureLevel level, double gain)
{
    while (MAX(level.width, level.height) > BT_MAX_BITMAP_SIDE) {
        BtTextureLevel half = halved(&level);
        g_free(level.texels);
        level = half;
    }
    BtTexture *texture = g_atomic_rc_box_new(BtTexture);
    texture->gain = gain;
    BtTextureLevel *last = texture->levels;
    for (*last = level; last->width > 1 || last->height > 1; last++)
        last[1] = halved(last);
    texture->n_levels = (int)(last - texture->levels) + 1;
    return texture;
}

BtTexture *bt_texture_ref(const BtTexture *texture)
{
    return g_atomic_rc_box_acquire((BtTexture *)texture);
}

static void texture_clear(BtTexture *texture)
{
    for (int i = 0; i < texture->n_levels; i++)
        g_free(texture->levels[i].texels);
}

void bt_texture_unref(BtTexture *texture)
{
    g_atomic_rc_box_release_full(texture, (GDestroyNotify)texture_clear);
}

/* From 0 up to but not including `count`, whatever `place` is. */
static inline double wrapped(double place, int count)
{
    double within = (place - floor(place)) * count;
    return within < count ? within : 0;
}

BtVec4 bt_texture_nearest(const BtTextureLevel *level, BtVec2 at)
{
    return color_at(level, (int)wrapped(at.x, level->width), (int)wrapped(at.y, level->height));
}

BtVec4 bt_texture_bilinear(const BtTextureLevel *level, BtVec2 at)
{
    double x = wrapped(at.x - 0.5 / level->width, level->width),
           y = wrapped(at.y - 0.5 / level->height, level->height);
    int left = (int)x, right = left + 1 < level->width ? left + 1 : 0;
    int bottom = (int)y, top = bottom + 1 < level->height ? bottom + 1 : 0;
    return bt_vec4_lerp(bt_vec4_lerp(color_at(level, left, bottom), color_at(level, right, bottom), x - left),
                        bt_vec4_lerp(color_at(level, left, top), color_at(level, right, top), x - left),
                        y - bottom);
}

BtVec4 bt_texture_trilinear(const BtTexture *texture, BtVec2 at, double level)
{
    level = level > 0 ? MIN(level, texture->n_levels - 1) : 0;
    int finer = (int)level;
    BtVec4 color = bt_texture_bilinear(&texture->levels[finer], at);
    return level == finer
               ? color
               : bt_vec4_lerp(color, bt_texture_bilinear(&texture->levels[finer + 1], at), level - finer);
}
