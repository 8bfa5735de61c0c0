#include "image/texture.h"
#include "support/scratch.h"
#include "support/support.h"

static void test_halves(void)
{
    /* IEEE 754's own examples: 1, the nearest to a third, the largest and the least. */
    BtTexel texel = bt_texel_new((BtVec4){1, 1.0 / 3, 1e9, 0x1p-24});
    g_assert_cmpmem(texel.halves, 8, ((guint16[]){0x3c00, 0x3555, 0x7bff, 0x0001}), 8);
    BtVec4 color = bt_texel_color(texel);
    g_assert_true(color.x == 1 && color.y == 0x555p-12 && color.z == 65504 && color.w == 0x1p-24);
}

static void test_mipmaps_keep_the_mean(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int round = 0; round < 20; round++) {
        BtTextureLevel level =
            bt_texture_level_new(g_rand_int_range(rand, 1, 40), g_rand_int_range(rand, 1, 40));
        double mean = 0;
        for (int i = 0; i < level.width * level.height; i++) {
            double value = pow(g_rand_double(rand), 4);
            level.texels[i] = bt_texel_new((BtVec4){value});
            mean += value / (level.width * level.height);
        }
        g_autoptr(BtTexture) texture = bt_texture_new(level, 1);
        g_assert_cmpfloat_with_epsilon(bt_texture_trilinear(texture, bt_vec2(-7.3, 1e12), 99).x, mean, 2e-3);
    }
}

/* Two rows of eight, in runs: 0.5, 0.25, 3 on top, and ones below. */
static const char radiance[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n"
                               "\2\2\0\10\210\40\210\20\210\300\210\202"
                               "\2\2\0\10\210\200\210\200\210\200\210\201";

static BtTexture *read_start(const char *folder, gssize length, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "sky.HDR", NULL);
    g_assert_true(g_file_set_contents_full(path, radiance, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return bt_texture_read(path, BT_TEXTURE_COLORS, error);
}

static void test_radiance(void)
{
    g_autoptr(BtTexture) texture = read_start(bt_test_scratch_folder(), sizeof radiance - 1, NULL);
    bt_assert_near(bt_vec4_xyz(bt_texture_nearest(texture->levels, bt_vec2(0.3, 0.9))), bt_vec3(0.5, 0.25, 3),
                   0);
    bt_assert_near(bt_vec4_xyz(bt_texture_nearest(texture->levels, bt_vec2(0.3, 0.1))), bt_vec3(1, 1, 1), 0);
}

static void test_radiance_cut_short(void)
{
    const char *folder = bt_test_scratch_folder();
    for (gssize length = 0; length < (gssize)sizeof radiance - 1; length++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_start(folder, length, &error));
        bt_assert_message(error, "sky.HDR: ");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/texture/halves", test_halves);
    g_test_add_func("/texture/mipmaps-keep-the-mean", test_mipmaps_keep_the_mean);
    g_test_add_func("/texture/radiance", test_radiance);
    g_test_add_func("/texture/radiance-cut-short", test_radiance_cut_short);
    return g_test_run();
}
