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

static void expect_same_files(const char *first, const char *second)
{
    g_autoptr(GBytes) a = bt_test_read(first), b = bt_test_read(second);
    g_assert_true(a && b && g_bytes_equal(a, b));
}

static void test_deep_and_transparent(void)
{
    write_model();
    bt_test_run("render 球.batten -o a.png --bits 16 --transparent");
    g_autoptr(GBytes) bytes = bt_test_read("a.png");
    /* In the PNG's header: the bit depth, and the colour type of RGBA. */
    g_assert_cmpmem((const char *)g_bytes_get_data(bytes, NULL) + 24, 2, "\x10\x06", 2);
    g_autoptr(GdkPixbuf) picture = read_picture("a.png", 40, 30);
    const guint8 *row = gdk_pixbuf_read_pixels(picture) + 7 * gdk_pixbuf_get_rowstride(picture);
    g_assert_cmpmem(row + 4 * 10, 4, "\xff\0\0\xff", 4);
    g_assert_cmpint(row[4 * 30 + 3], ==, 0);
    bt_test_fail("render 球.batten -o a.jpg --transparent", 1, "only a PNG");
    bt_test_fail("render 球.batten -o a.png --bits 12", 2, "8, 16");
}

static void test_named_camera(void)
{
    write_model();
    bt_test_run("run 球.batten -o b.batten -e 'save-view id=near eye=-2,-3,1.5 target=-2,0,1.5 fov=5'");
    bt_test_run("render b.batten -o a.png --camera near");
    g_autoptr(GdkPixbuf) picture = read_picture("a.png", 40, 30);
    g_assert_cmphex(pixel(picture, 39, 29), ==, 0xff0000);
    bt_test_fail("render b.batten -o a.png --camera far", 1, "the cameras are near");
}

static void test_missing_picture_keeps_its_path(void)
{
    write_model();
    bt_test_run("run 球.batten -o b.batten -e 'material id=red texture=maps/gone.png'");
    g_autoptr(GSubprocess) render = bt_test_start("render b.batten -o a.png");
    bt_test_expect_failure(render, 0, "“maps/gone.png”");
    g_assert_cmpint(g_mkdir_with_parents("deeper", 0700), ==, 0);
    g_autoptr(GSubprocess) convert = bt_test_start("convert b.batten deeper/c.batten");
    bt_test_expect_failure(convert, 0, "is missing");
    g_autoptr(GBytes) text = bt_test_read("deeper/c.batten");
    g_assert_nonnull(strstr(g_bytes_get_data(text, NULL), "\"texture\": \"../maps/gone.png\""));
    g_assert_true(remove("deeper/c.batten") == 0 && remove("deeper") == 0);
}

/* The manual's two recipes. The bands are PPM files, which join by dropping their headers. */
static void test_gnu_parallel(void)
{
    g_autofree char *parallel = g_find_program_in_path("parallel");
    if (!parallel) {
        g_test_skip("GNU parallel is not installed");
        return;
    }
    bt_test_write(
        "job.sh",
        "set -e; export HOME=$PWD PARALLEL_HOME=$PWD; cli=$1; cp \"$2/teapot.batten\" m.batten\n"
        "seq 1 4 | parallel \"$cli\" render m.batten -o \"'part-####.png'\" --size 64x48 --turntable 4 "
        "--frames {}\n"
        "seq 0 12 47 | parallel \"$cli\" render m.batten -o band-{}.ppm --size 64x48 --region 0,{},64,12\n"
        "{ printf 'P6\\n64 48\\n255\\n'; for y in $(seq 0 12 47); do tail -n +4 band-$y.ppm; done; } > "
        "joined.ppm\n"
        "rm -rf tmp .parallel\n");
    const char *command[] = {"bash", "job.sh", BT_CLI_PATH, BT_EXAMPLES_PATH, NULL};
    int status = -1;
    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                               &status, NULL));
    g_assert_cmpint(status, ==, 0);
    bt_test_run("render m.batten -o whole.ppm --size 64x48");
    expect_same_files("joined.ppm", "whole.ppm");
    bt_test_run("render m.batten -o whole.png --size 64x48 --turntable 4");
    expect_same_files("part-0001.png", "whole-0001.png");
    expect_same_files("part-0004.png", "whole-0004.png");
    bt_test_fail("render m.batten -o a.png --turntable 4 --frames 3-5", 2, "from 1 to 4");
    bt_test_fail("render m.batten -o a.png --frames 3", 2, "needs --turntable");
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
    bt_test_add_in_folder("/cli/render/deep-and-transparent", test_deep_and_transparent);
    bt_test_add_in_folder("/cli/render/named-camera", test_named_camera);
    bt_test_add_in_folder("/cli/render/missing-picture-keeps-its-path", test_missing_picture_keeps_its_path);
    bt_test_add_in_folder("/cli/render/gnu-parallel", test_gnu_parallel);
    return g_test_run();
}
