#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>

#include "cli/program.h"

#define CLIPPED "--view top --window 100,100,400,300 "

static void write_model(void)
{
    bt_test_write("in.batten",
                  "{\"batten\": 1, \"units\": \"cm\", \"objects\": ["
                  "{\"id\": \"线 <a&b>\\u0001\", \"type\": \"curve\", \"degree\": 1, \"points\": [[50, 150], "
                  "[450, 250, 40]]},"
                  "{\"id\": \"unseen\", \"type\": \"curve\", \"degree\": 1, \"points\": [[0, 0], [900, "
                  "900]], \"hidden\": true},"
                  "{\"id\": \"wall\", \"type\": \"plane\", \"origin\": [200, 0, 0], \"normal\": [1, 0, 0]}],"
                  "\"camera\": {\"eye\": [250, 200, 500], \"target\": [250, 200, 0], \"height\": 200},"
                  "\"views\": {\"detail\": {\"plane\": \"top\", \"window\": [100, 100, 400, 300]}}}");
}

static GBytes *draw(const char *options, const char *name)
{
    write_model();
    g_autofree char *arguments = g_strdup_printf("draw in.batten %s -o %s", options, name);
    bt_test_run(arguments);
    return bt_test_read(name);
}

static void expect_svg(const char *options, const char *part)
{
    g_autoptr(GBytes) bytes = draw(options, "out.SVG");
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (!strstr(text, part) || strstr(text, "unseen") || strstr(text, "wall"))
        g_error("expected “%s” in %s", part, text);
    g_autoptr(GMarkupParseContext) parser = g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(parser, text, -1, NULL) &&
                  g_markup_parse_context_end_parse(parser, NULL));
}

static void test_mapping(void)
{
    expect_svg(CLIPPED "--size 300x200", "d=\"M 0 137.5 L 300 62.5\"");
    expect_svg("--view detail --size 300x200", "d=\"M 0 137.5 L 300 62.5\"");
    expect_svg("--view camera --size 300x200", "d=\"M 0 137.5 L 300 62.5\"");
    expect_svg("--view camera --window 0,0,100,100 --size 100x100", "d=\"M 0 100 L 100 75\"");
    expect_svg(CLIPPED "--size 500x200", "d=\"M 100 137.5 L 400 62.5\"");
    expect_svg(CLIPPED "--size 600x200 --stretch", "d=\"M 0 137.5 L 600 62.5\"");
    expect_svg(CLIPPED "--size 400x400 --viewport 10,20,150,300", "d=\"M 10 188.75 L 160 151.25\"");
    expect_svg("--view right --window -50,-10,250,90 --size 300x100", "d=\"M 200 90 L 300 50\"");
    expect_svg("--view front --size 464x104", "d=\"M 32 72 L 432 32\"");
}

static void test_true_scale(void)
{
    expect_svg(CLIPPED "--scale 1:20", "width=\"150mm\" height=\"100mm\" viewBox=\"0 0 150 100\"");
    expect_svg(CLIPPED "--scale 1:20 --size A4", "d=\"M 30 167.25 L 180 129.75\"");
    expect_svg("--view top --scale 1:20 --size a4-landscape", "d=\"M 48.5 130 L 248.5 80\"");
    expect_svg(CLIPPED "--scale 1:20 --size 200x200 --viewport 0,0,150,100", "d=\"M 0 68.75 L 150 31.25\"");
    bt_test_fail("draw in.batten -o out.svg --view top --scale 1:10 --size a4", 1, "needs 400 × 100 mm");
    bt_test_fail("draw in.batten -o out.svg --scale 100:1", 1, "5080");
}

static void test_names_stay_text(void)
{
    expect_svg("--show names,frame --show grid,axes,net,points,isocurves",
               ">线 &lt;a&amp;b&gt;\uFFFD</text>");
}

static void test_pdf(void)
{
    g_autoptr(GBytes) first = draw("--size 300x200 --show names", "a.pdf");
    g_autoptr(GBytes) second = draw("--size 300x200 --show names", "b.pdf");
    g_assert_true(g_bytes_equal(first, second));
    gsize size;
    const char *data = g_bytes_get_data(first, &size);
    g_assert_cmpmem(data, 5, "%PDF-", 5);
    g_assert_null(memmem(data, size, "CreationDate", strlen("CreationDate")));
}

static int grey_at(const GdkPixbuf *picture, int x, int y)
{
    return gdk_pixbuf_read_pixels(
        picture)[y * gdk_pixbuf_get_rowstride(picture) + x * gdk_pixbuf_get_n_channels(picture)];
}

/* Each window has the line through its middle, at a slope of a quarter. */
static void test_png_at_any_zoom(void)
{
    static const char *const windows[] = {"50,50,450,350", "249.9998,199.99985,250.0002,200.00015",
                                          "249.9999998,199.99999985,250.0000002,200.00000015"};
    for (guint i = 0; i < G_N_ELEMENTS(windows); i++) {
        g_autofree char *options = g_strconcat("--view top --size 400x300 --window ", windows[i], NULL);
        g_autoptr(GBytes) bytes = draw(options, "out.png");
        g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
        g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
        g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, 400);
        for (int x = 2; x < 400; x += 4) {
            g_assert_cmpint(grey_at(picture, x, 199 - x / 4), <, 40);
            g_assert_cmpint(grey_at(picture, x, 202 - x / 4), ==, 255);
        }
    }
}

static void test_failures_leave_the_file(void)
{
    static const struct {
        const char *options;
        int status;
        const char *part;
    } cases[] = {
        {"--window 0,0,1", 2, "L,B,R,T"},
        {"--window 0,0,nan,1", 2, "L,B,R,T"},
        {"--window 1,0,0,1", 2, "less than"},
        {"--window 1,1,1.00000000000001,2", 2, "too small"},
        {"--view left", 2, "camera, detail"},
        {"--show grid,colour", 2, "“colour”"},
        {"--size 0x5", 2, "--size"},
        {"--viewport 0,0,-5,5", 2, "--viewport"},
        {"--scale 1:0", 2, "--scale"},
        {"--scale 1:2 --stretch", 2, "both"},
        {"--size 100x100 --viewport 50,0,60,60", 1, "within the 100 × 100 page"},
    };
    write_model();
    bt_test_write("old.svg", "old");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("draw in.batten -o old.svg ", cases[i].options, NULL);
        bt_test_fail(arguments, cases[i].status, cases[i].part);
    }
    bt_test_fail("draw in.batten -o new.jpg", 1, ".svg, .pdf or .png");
    bt_test_fail("draw in.batten -o nowhere/new.pdf", 1, "nowhere/new.pdf");
    bt_test_expect_file("old.svg", "old");
    g_assert_cmpint(bt_test_count_files(), ==, 2);
}

/* `rows` has a # for each black pixel and a dot for each white one. */
static void expect_bitmap(const char *curves, const char *options, const char *rows)
{
    g_autofree char *run = g_strdup_printf("run -o in.batten %s", curves);
    g_autofree char *arguments =
        g_strdup_printf("draw in.batten -o out.png --view top --window 0,0,7,5 --size 7x5 %s", options);
    bt_test_run(run);
    bt_test_run(arguments);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file("out.png", NULL);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < 35; i++) {
        int grey = grey_at(picture, i % 7, i / 7);
        g_string_append_printf(found, "%s%c", i > 0 && i % 7 == 0 ? " " : "",
                               grey == 0     ? '#'
                               : grey == 255 ? '.'
                                             : '+');
    }
    g_assert_cmpstr(found->str, ==, rows);
}

#define POLYLINE(points) "-e 'curve degree=1 points=" points "' "
#define FRAME POLYLINE("[[1,0],[6,0],[6,5],[1,5],[1,0]]") POLYLINE("[[2,1],[4,1],[4,3],[2,3],[2,1]]")

static void test_bitmaps(void)
{
    static const char *const methods[] = {"--raster dda", "--raster midpoint", "--raster=bresenham"};
    for (guint i = 0; i < G_N_ELEMENTS(methods); i++) {
        expect_bitmap(POLYLINE("[[0.2,4.9],[6.9,1.1]]"), methods[i],
                      "#...... .##.... ...##.. .....## .......");
        expect_bitmap(POLYLINE("[[6.9,1.1],[0.2,4.9]]"), methods[i],
                      "#...... .##.... ...##.. .....## .......");
    }
    /* From pixel (−6, −1) to (14, 5), whose ends must not be rounded again at the window. */
    expect_bitmap(POLYLINE("[[-5.9,5.9],[14.9,-0.9]]"), "--raster dda",
                  "....... ###.... ...###. ......# .......");
    expect_bitmap(POLYLINE("[[0,2],[7,2]]"), "--antialias", "....... ....... +++++++ +++++++ .......");
    expect_bitmap(FRAME, "--fill", ".#####. .#####. .#..##. .#..##. .#####.");
    expect_bitmap(FRAME, "--fill-rule non-zero", ".#####. .#####. .#####. .#####. .#####.");
}

static void test_hidden_lines_and_overlays(void)
{
    static const struct {
        const char *options, *part;
        bool is_there;
    } cases[] = {
        {"", "silhouette", false},
        {"--hidden-lines", "class=\"silhouette\"", true},
        {"--hidden-lines", "dasharray", false},
        {"--dashed", "class=\"hidden\"", true},
        {"--object arch --show labels", ">P₂<", true},
        {"--object arch --show construction --set u=0.25", ">P₂<", false},
        {"--object arch --show basis", ">N₁<", true},
        {"--show clipping", ">0110<", true},
    };
    bt_test_run("run -o in.batten -e 'sphere center=0,0,0 radius=2' -e 'curve id=arch degree=2 "
                "points=[[-5,0,-3],[0,2,-3],[5,0,-3]]'");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments =
                            g_strconcat("draw in.batten -o out.svg --view top ", cases[i].options, NULL),
                        *text = NULL;
        bt_test_run(arguments);
        g_assert_true(g_file_get_contents("out.svg", &text, NULL, NULL));
        if ((strstr(text, cases[i].part) != NULL) != cases[i].is_there)
            g_error("%s: wrong about “%s”", cases[i].options, cases[i].part);
    }
    bt_test_fail("draw in.batten -o out.svg --show ray", 1, "no pixel");
    bt_test_fail("draw in.batten -o out.svg --show hull --object nothing", 1, "“nothing”");
    bt_test_fail("explain in.batten speed=3", 2, "KEY=VALUE");
    bt_test_fail("explain in.batten topic=ray pixel=5000,1", 1, "outside");
    g_autofree char *notes = bt_test_output("explain in.batten --object arch u=0.25");
    g_assert_nonnull(strstr(notes, "N₁(u) = 0.375"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/cli/draw/mapping", test_mapping);
    bt_test_add_in_folder("/cli/draw/true-scale", test_true_scale);
    bt_test_add_in_folder("/cli/draw/names-stay-text", test_names_stay_text);
    bt_test_add_in_folder("/cli/draw/pdf", test_pdf);
    bt_test_add_in_folder("/cli/draw/png-at-any-zoom", test_png_at_any_zoom);
    bt_test_add_in_folder("/cli/draw/failures-leave-the-file", test_failures_leave_the_file);
    bt_test_add_in_folder("/cli/draw/bitmaps", test_bitmaps);
    bt_test_add_in_folder("/cli/draw/hidden-lines-and-overlays", test_hidden_lines_and_overlays);
    return g_test_run();
}
