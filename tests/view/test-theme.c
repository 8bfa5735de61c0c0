#include "shade/gauge.h"
#include "view/theme.h"

/* In CIELAB, where 2.3 is just noticeable between patches that touch. */
#define LEAST_DISTANCE 20
/* WCAG's ratios for graphics and for text. */
#define LEAST_LINE_CONTRAST 3
#define LEAST_TEXT_CONTRAST 4.5

/* Machado, Oliveira and Fernandes's matrices on linear RGB, at full severity. */
static const struct {
    const char *name;
    BtVec3 rows[3];
} visions[] = {
    {"normal vision", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {"protanopia",
     {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {"deuteranopia",
     {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {"tritanopia",
     {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
};

static const BtVec3 luminance = {0.2126, 0.7152, 0.0722};

static double decoded(double value)
{
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static BtVec3 linear(BtVec3 color)
{
    return bt_vec3(decoded(color.x), decoded(color.y), decoded(color.z));
}

static double lab_curve(double share)
{
    return share > 216.0 / 24389 ? cbrt(share) : (24389.0 / 27 * share + 16) / 116;
}

static BtVec3 as_seen(BtVec3 color, const BtVec3 rows[3])
{
    double channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = fmin(fmax(bt_vec3_dot(rows[i], linear(color)), 0), 1);
    BtVec3 seen = {channels[0], channels[1], channels[2]};
    double x = lab_curve(bt_vec3_dot(seen, bt_vec3(0.4124, 0.3576, 0.1805)) / 0.9505),
           y = lab_curve(bt_vec3_dot(seen, luminance)),
           z = lab_curve(bt_vec3_dot(seen, bt_vec3(0.0193, 0.1192, 0.9505)) / 1.089);
    return bt_vec3(116 * y - 16, 500 * (x - y), 200 * (y - z));
}

static double distance(BtVec3 a, BtVec3 b, int vision)
{
    return bt_vec3_distance(as_seen(a, visions[vision].rows), as_seen(b, visions[vision].rows));
}

static void expect_apart(const char *what, const BtVec3 *colors, int count)
{
    for (int vision = 0; vision < (int)G_N_ELEMENTS(visions); vision++)
        for (int a = 0; a < count; a++)
            for (int b = a + 1; b < count; b++)
                if (distance(colors[a], colors[b], vision) < LEAST_DISTANCE)
                    g_test_fail_printf("%s %d and %d are %.1f apart with %s", what, a, b,
                                       distance(colors[a], colors[b], vision), visions[vision].name);
}

static BtVec3 on_paper(const BtTheme *theme, BtColor color)
{
    return bt_vec3_lerp(bt_color_vector(theme->paper), bt_color_vector(color), color.alpha);
}

static double contrast(const BtTheme *theme, BtColor color)
{
    double ink = bt_vec3_dot(linear(on_paper(theme, color)), luminance) + 0.05,
           paper = bt_vec3_dot(linear(bt_color_vector(theme->paper)), luminance) + 0.05;
    return fmax(ink / paper, paper / ink);
}

#define N_THEMES 4

static const BtTheme *theme_at(int index)
{
    return (index < 2 ? bt_theme_get : bt_theme_get_high_contrast)(index % 2);
}

static void test_simulation_confuses_red_and_green(void)
{
    BtVec3 red = {0.75, 0.3, 0.15}, green = {0.35, 0.55, 0.1};
    g_assert_cmpfloat(distance(red, green, 0), >, 60);
    g_assert_cmpfloat(distance(red, green, 2), <, 10);
}

static void expect_pens_apart(const char *what, const BtStyle *styles, int count, bool are_filled)
{
    for (int i = 0; i < N_THEMES; i++) {
        BtVec3 colors[BT_N_STYLES];
        for (int k = 0; k < count; k++) {
            const BtPen *pen = &theme_at(i)->pens[styles[k]];
            colors[k] = on_paper(theme_at(i), are_filled ? pen->fill : pen->color);
        }
        expect_apart(what, colors, count);
    }
}

static void test_pens(void)
{
    expect_pens_apart("axes", (const BtStyle[]){BT_STYLE_AXIS_X, BT_STYLE_AXIS_Y, BT_STYLE_AXIS_Z}, 3, false);
    expect_pens_apart("handles", (const BtStyle[]){BT_STYLE_HANDLE_X, BT_STYLE_HANDLE_Y, BT_STYLE_HANDLE_Z},
                      3, false);
    expect_pens_apart(
        "lines", (const BtStyle[]){BT_STYLE_CURVE, BT_STYLE_HOVERED, BT_STYLE_SELECTED, BT_STYLE_OPEN_EDGE},
        4, false);
    expect_pens_apart("points",
                      (const BtStyle[]){BT_STYLE_POINT, BT_STYLE_POINT_HOVERED, BT_STYLE_POINT_SELECTED}, 3,
                      true);
}

/* They colour the grades of seams, the kinds of rays, and the basis functions. */
static void test_hues(void)
{
    for (int i = 0; i < N_THEMES; i++) {
        BtVec3 colors[BT_N_HUES + 1] = {[BT_N_HUES] =
                                            bt_color_vector(theme_at(i)->pens[BT_STYLE_CURVE].color)};
        for (int k = 0; k < BT_N_HUES; k++)
            colors[k] = bt_color_vector(theme_at(i)->hues[k]);
        expect_apart("hues", colors, G_N_ELEMENTS(colors));
    }
}

/* From past one end of the scale to past the other. */
static void test_ramp(void)
{
    BtVec3 colors[7];
    for (int k = 0; k < 7; k++)
        colors[k] = bt_gauge_ramp((k - 3) / 2.0);
    expect_apart("stops", colors, G_N_ELEMENTS(colors));
}

static void test_contrast(void)
{
    static const BtStyle lines[] = {
        BT_STYLE_CURVE,     BT_STYLE_EDGE,     BT_STYLE_NET,      BT_STYLE_HOVERED,  BT_STYLE_SELECTED,
        BT_STYLE_OPEN_EDGE, BT_STYLE_HANDLE_X, BT_STYLE_HANDLE_Y, BT_STYLE_HANDLE_Z, BT_STYLE_SNAP};
    for (int i = 0; i < N_THEMES; i++) {
        const BtTheme *theme = theme_at(i);
        g_assert_cmpfloat(contrast(theme, theme->text), >=, LEAST_TEXT_CONTRAST);
        for (guint k = 0; k < G_N_ELEMENTS(lines); k++)
            g_assert_cmpfloat(contrast(theme, theme->pens[lines[k]].color), >=, LEAST_LINE_CONTRAST);
        for (int k = 0; k < BT_N_HUES; k++)
            g_assert_cmpfloat(contrast(theme, theme->hues[k]), >=, LEAST_LINE_CONTRAST);
    }
    for (int dark = 0; dark < 2; dark++) {
        const BtTheme *theme = bt_theme_get_high_contrast(dark);
        for (BtStyle style = BT_STYLE_AXIS_X; style <= BT_STYLE_ARM; style++)
            g_assert_cmpfloat(contrast(theme, theme->pens[style].color), >=, LEAST_LINE_CONTRAST);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/theme/simulation-confuses-red-and-green", test_simulation_confuses_red_and_green);
    g_test_add_func("/theme/pens", test_pens);
    g_test_add_func("/theme/hues", test_hues);
    g_test_add_func("/theme/ramp", test_ramp);
    g_test_add_func("/theme/contrast", test_contrast);
    return g_test_run();
}
