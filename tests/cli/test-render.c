#include <gdk-pixbuf/gdk-pixbuf.h>
#include <signal.h>

#include "cli/program.h"

/* A ball in the top left quarter that ambient light alone makes pure red, against pure blue. */
static void write_model(void)
{
    bt_test_write(
        "球.batten",
        "{\"batten\": 1, \"objects\": [{\"id\": \"ball\", \"type\": \"sphere\", \"center\": [-2, 0, 1.5],"
        "\"radius\": 1, \"material\": \"red\"}], \"materials\": {\"red\": {\"ambient\": [1, 0, 0]}},"
        "\"lights\": [{\"type\": \"ambient\", \"intensity\": 1}],"
        "\"camera\": {\"eye\": [0, -9, 0], \"target\": [0, 0, 0], \"up\": [0, 0, 1], \"height\": 6},"
        "\"render\": {\"size\": [40, 30], \"samples\": 2, \"background\": [0, 0, 1]}}");
}

static GdkPixbuf *read_picture(const char *name, int width, int height)
{
    g_autoptr(GBytes) bytes = bt_test_read(name);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
    g_assert_true(gdk_pixbuf_loader_write_bytes(loader, bytes, NULL) &&
                  gdk_pixbuf_loader_close(loader, NULL));
    GdkPixbuf *picture = gdk_pixbuf_copy(gdk_pixbuf_loader_get_pixbuf(loader));
    g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, width);
    g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, height);
    return picture;
}

static int pixel(const GdkPixbuf *picture, int x, int y)
{
    const guint8 *rgb = gdk_pixbuf_read_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture) +
                        x * gdk_pixbuf_get_n_channels(picture);
    return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

static void test_engines(void)
{
    write_model();
    bt_test_run("render 球.batten -o 图.png");
    g_autoptr(GdkPixbuf) traced = read_picture("图.png", 40, 30);
    g_assert_cmphex(pixel(traced, 10, 7), ==, 0xff0000);
    g_assert_cmphex(pixel(traced, 30, 22), ==, 0x0000ff);

    /* A driver may remark on standard error. */
    g_autoptr(GSubprocess) preview = bt_test_start("render 球.batten -o a.PNG --engine=preview --size 80x60");
    g_assert_true(g_subprocess_wait_check(preview, NULL, NULL));
    g_autoptr(GdkPixbuf) painted = read_picture("a.PNG", 80, 60);
    g_assert_cmphex(pixel(painted, 20, 15), ==, 0xff0000);
    g_assert_cmphex(pixel(painted, 60, 45), ==, 0x0000ff);
}

static void test_region_is_a_crop(void)
{
    write_model();
    bt_test_run("render 球.batten -o whole.png --threads 1");
    bt_test_run("render 球.batten -o part.png --threads 3 --region 8,1,11,9");
    g_autoptr(GdkPixbuf) whole = read_picture("whole.png", 40, 30);
    g_autoptr(GdkPixbuf) part = read_picture("part.png", 11, 9);
    for (int i = 0; i < 11 * 9; i++)
        g_assert_cmphex(pixel(part, i % 11, i / 11), ==, pixel(whole, 8 + i % 11, 1 + i / 11));
}

static void test_stats(void)
{
    write_model();
    g_autofree char *stats =
        bt_test_output("render 球.batten -o a.ppm --stats --samples 3 --threads 1 --size 8x4");
    g_assert_true(g_str_has_prefix(stats, "size: 8x4\nsamples: 3\nthreads: 1\n"));
}

static void test_failures_keep_the_old_picture(void)
{
    write_model();
    bt_test_write("a.png", "old");
    bt_test_fail("render 球.batten -o a.png --region 30,0,11,5", 1, "region");
    bt_test_fail("render 球.batten -o a.tiff", 1, "a.tiff");
    bt_test_fail("render 球.batten -o no/a.png --size 2000x2000 --samples 65536", 1, "no/a.png");
    bt_test_expect_file("a.png", "old");
    g_assert_cmpint(bt_test_count_files(), ==, 2);
}

/* Waits until the process catches SIGINT, which it does from just before the rendering starts. */
static void wait_for_handler(GSubprocess *process)
{
    g_autofree char *path = g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(process));
    for (guint64 caught = 0; !(caught & 1U << (SIGINT - 1)); g_usleep(10000)) {
        g_autofree char *status = NULL;
        g_assert_true(g_file_get_contents(path, &status, NULL, NULL));
        caught = g_ascii_strtoull(strstr(status, "SigCgt:") + strlen("SigCgt:"), NULL, 16);
    }
}

static void test_interruption_keeps_the_old_picture(void)
{
    if (!g_file_test("/proc/self/status", G_FILE_TEST_EXISTS)) {
        g_test_skip("There is no /proc");
        return;
    }
    write_model();
    bt_test_write("a.png", "old");
    g_autoptr(GSubprocess) process =
        bt_test_start("render 球.batten -o a.png --size 500x500 --samples 65536 --threads 1");
    wait_for_handler(process);
    g_subprocess_send_signal(process, SIGINT);
    bt_test_expect_failure(process, 1, "interrupted");
    bt_test_expect_file("a.png", "old");
    g_assert_cmpint(bt_test_count_files(), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/cli/render/engines", test_engines);
    bt_test_add_in_folder("/cli/render/region-is-a-crop", test_region_is_a_crop);
    bt_test_add_in_folder("/cli/render/stats", test_stats);
    bt_test_add_in_folder("/cli/render/failures-keep-the-old-picture", test_failures_keep_the_old_picture);
    bt_test_add_in_folder("/cli/render/interruption-keeps-the-old-picture",
                          test_interruption_keeps_the_old_picture);
    return g_test_run();
}
