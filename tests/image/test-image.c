#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "geom/srgb.h"
#include "image/image-file.h"
#include "support/scratch.h"
#include "support/support.h"

static int count_files(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static BtImage *gradient_new(void)
{
    BtImage *image = bt_image_new(37, 21);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            memcpy(bt_image_pixel(image, x, y), (guint8[]){40 + 3 * x, 200 - 2 * y, 90}, 3);
    return image;
}

static void test_srgb(void)
{
    g_assert_cmpfloat_with_epsilon(bt_srgb_encode(0.5), 0.735357, 1e-6);
    g_assert_cmpfloat_with_epsilon(bt_srgb_encode(0.002), 0.02584, 1e-9);
    g_assert_cmpfloat_with_epsilon(bt_srgb_decode(0.5), 0.214041, 1e-6);

    BtSrgbTable table;
    bt_srgb_table_init(&table);
    for (int i = 0; i <= 100000; i++) {
        float linear = (float)i / 100000;
        g_assert_cmpfloat_with_epsilon(bt_srgb_table_encode(&table, linear), 255 * bt_srgb_encode(linear),
                                       0.5001);
    }
    g_assert_cmpint(bt_srgb_table_encode(&table, -1), ==, 0);
    g_assert_cmpint(bt_srgb_table_encode(&table, NAN), ==, 0);
    g_assert_cmpint(bt_srgb_table_encode(&table, 7), ==, 255);
}

static void test_formats_read_back(void)
{
    static const struct {
        const char *name, *type, *mark;
        int tolerance;
    } files[] = {{"a.png", "png", "sRGB", 0},
                 {"b.PPM", "pnm", "P6\n37 21\n255\n", 0},
                 {"c.jpg", "jpeg", "JFIF", 6},
                 {"d.Jpeg", "jpeg", "JFIF", 6}};

    const char *folder = bt_test_scratch_folder();
    g_autoptr(BtImage) image = gradient_new();
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL), *bytes = NULL;
        gsize length;
        g_assert_true(bt_image_write(image, path, NULL, NULL));
        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        g_assert_nonnull(memmem(bytes, length, files[i].mark, strlen(files[i].mark)));

        g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(files[i].type, NULL);
        g_assert_true(gdk_pixbuf_loader_write(loader, (guint8 *)bytes, length, NULL));
        g_assert_true(gdk_pixbuf_loader_close(loader, NULL));
        const GdkPixbuf *read = gdk_pixbuf_loader_get_pixbuf(loader);
        g_assert_cmpint(gdk_pixbuf_get_width(read), ==, image->width);
        g_assert_cmpint(gdk_pixbuf_get_height(read), ==, image->height);
        for (int y = 0; y < image->height; y++) {
            const guint8 *row = gdk_pixbuf_read_pixels(read) + y * gdk_pixbuf_get_rowstride(read);
            for (int k = 0; k < 3 * image->width; k++)
                g_assert_cmpint(abs(row[k] - bt_image_pixel(image, 0, y)[k]), <=, files[i].tolerance);
        }
    }
    g_assert_cmpint(count_files(folder), ==, G_N_ELEMENTS(files));
}

static void test_bad_paths(void)
{
    static const struct {
        const char *name, *message;
    } paths[] = {
        {"a.gif", "a.gif: a picture’s name must end in .png"},
        {"png", "must end in"},
        {"missing/a.png", "missing/a.png: cannot write the picture: No such file or directory"},
        {"folder.png", "Is a directory"},
    };

    const char *folder = bt_test_scratch_folder();
    g_autoptr(BtImage) image = gradient_new();
    g_autofree char *in_the_way = g_build_filename(folder, "folder.png", NULL),
                    *good = g_build_filename(folder, "good.png", NULL);
    g_assert_cmpint(g_mkdir(in_the_way, 0700), ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *path = g_build_filename(folder, paths[i].name, NULL);
        g_autoptr(GError) early = NULL, late = NULL;
        g_assert_null(bt_image_writer_new(path, 1, 1, image->format, false, &early));
        g_assert_false(bt_image_write(image, path, NULL, &late));
        bt_assert_message(early, paths[i].message);
        bt_assert_message(late, paths[i].message);
    }
    bt_image_writer_free(bt_image_writer_new(good, 1, 1, image->format, false, NULL));
    g_assert_cmpint(count_files(folder), ==, 1);
}

static void test_replacing(void)
{
    const char *folder = bt_test_scratch_folder();
    g_autoptr(BtImage) image = gradient_new();
    g_autofree char *path = g_build_filename(folder, "old.ppm", NULL),
                    *link = g_build_filename(folder, "link.ppm", NULL), *kept = NULL, *written = NULL;
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    g_assert_cmpint(symlink("old.ppm", link), ==, 0);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_false(bt_image_write(image, path, cancellable, NULL));
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "old");

    g_assert_true(bt_image_write(image, link, NULL, NULL));
    g_assert_true(g_file_get_contents(path, &written, NULL, NULL));
    g_assert_true(g_str_has_prefix(written, "P6"));
    g_assert_cmpint(count_files(folder), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/image/srgb", test_srgb);
    g_test_add_func("/image/formats-read-back", test_formats_read_back);
    g_test_add_func("/image/bad-paths", test_bad_paths);
    g_test_add_func("/image/replacing", test_replacing);
    return g_test_run();
}
