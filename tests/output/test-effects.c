/* Each effect in a picture of one pixel, whose colour is worked out on paper. */
#include "output/sample-pictures.h"
#include "output/scenes.h"
#include "support/support.h"

#define PAINTED(x, y, height, material) OVER(x, y, height) MADE_OF(SQUARE, material) NOON
#define FOUR(more) "'texture': 'four.png'" more
#define NEAREST ", 'filter': 'nearest'"
#define CHECKER "'diffuse': 0.8, 'pattern': 'checker', 'pattern-color': 0.2, 'texture-size': 0.5"
#define SUN_AND_AMBIENT "'lights': [{'type': 'ambient'}, {'type': 'directional', 'direction': [0, 0, -1]}]"
#define EVERY_TERM "'ambient': 0.02, 'diffuse': 0.1, 'specular': 0.2, 'reflectivity': 0.4"
#define TERMS(settings) \
    OVER(0, 0, 0.1) MADE_OF(FLOOR, EVERY_TERM) SUN_AND_AMBIENT RENDER("'background': 1" settings)
#define EVEN "'environment': 'even.hdr', 'environment-intensity': 0.25"
#define GREY(value) \
    { \
        (value), (value), (value) \
    }

typedef struct {
    const char *name;
    BtVec3 color; /* linear */
    const char *members;
    int samples; /* 0 where no ray goes on, so that OpenGL and the depth buffer must give the same */
} Case;

static const Case cases[] = {
    {"nearest", {1, 0, 0}, PAINTED(-0.1, 0.1, 0.01, FOUR(NEAREST))},
    {"bilinear", {0.75, 0.25, 0}, PAINTED(-0.25, 0.5, 0.01, FOUR(", 'filter': 'bilinear'"))},
    {"bilinear-ignores-distance",
     {0, 1, 0},
     PAINTED(0.03125, 0.09375, 0.5,
             FOUR(", 'filter': 'bilinear', 'texture-scale': [16,16], 'texture-offset': [0.5,0]"))},
    {"trilinear-from-afar", GREY(0.5), PAINTED(0.1, 0.3, 0.5, FOUR(", 'texture-scale': [16,16]"))},
    /* The pixel is √2 texels wide, so it is half the texel and half the mean of all four. */
    {"trilinear-between-levels",
     {0.25, 0.75, 0.25},
     PAINTED(0.09375, 0.09375, 0.0883883, FOUR(", 'texture-scale': [16,16]"))},
    {"scale", {0, 0, 1}, PAINTED(0.25, -0.5, 0.01, FOUR(NEAREST ", 'texture-scale': [2,1]"))},
    {"offset", {1, 0, 0}, PAINTED(0.25, 0.5, 0.01, FOUR(NEAREST ", 'texture-offset': [0.25,0]"))},
    {"rotation", {0, 1, 0}, PAINTED(-0.5, 0.5, 0.01, FOUR(NEAREST ", 'texture-rotation': 90"))},
    {"picture-on-a-plane", {0, 1, 0}, OVER(27, -13, 0.01) MADE_OF(FLOOR, FOUR(NEAREST)) NOON},
    {"picture-on-a-sphere", {1, 0, 0}, OVER(0, 0.6, 0.01) MADE_OF(BALL(0, 1), FOUR(NEAREST)) AMBIENT(10)},
    {"srgb-is-decoded", GREY(0.215861), PAINTED(0, 0, 0.01, "'texture': 'grey.png'")},
    {"alpha-lies-over-the-colour",
     {0.6, 0.4, 0.4},
     PAINTED(0, 0, 0.01, "'texture': 'decal.png', 'diffuse': 0.5")},
    {"missing-picture",
     {0.1, 0.2, 0.3},
     PAINTED(0, 0, 0.01, "'texture': 'none.png', 'diffuse': [0.1,0.2,0.3]")},

    /* The ramp rises 256/255 of the height in 2, so the slope is 1, and a sun at 45° falls on it squarely. */
    {"bump", GREY(0.6),
     OVER(0, 0, 0.001) MADE_OF(SQUARE, "'bump': 'ramp.png', 'bump-height': 1.9922") SUN(1, 0, -1, "")},
    {"bump-from-inside", GREY(0.6),
     FROM(0, 0.001, -5) MADE_OF(SQUARE, "'bump': 'ramp.png', 'bump-height': 1.9922") SUN(-1, 0, 1, "")},
    {"normal-map-right", GREY(0.6),
     OVER(0, 0, 0.01) MADE_OF(SQUARE, "'normal-map': 'east.png'") SUN(-1, 0, -1, "")},
    {"normal-map-up", GREY(0.6),
     OVER(0, 0, 0.01) MADE_OF(SQUARE, "'normal-map': 'north.png'") SUN(0, -1, -1, "")},
    {"normal-map-turns-with-the-picture", GREY(0.6),
     OVER(0, 0, 0.01) MADE_OF(SQUARE, "'normal-map': 'east.png', 'texture-rotation': 90") SUN(0, -1, -1, "")},
    {"displaced-normal", GREY(0.6),
     OVER(0, 0, 0.001) MADE_OF(SQUARE, "'displacement': 'ramp.png', 'displacement-height': 1.9922")
         SUN(1, 0, -1, "")},

    {"checker-first", GREY(0.8), PAINTED(0.6, -0.4, 0.01, CHECKER)},
    {"checker-second", GREY(0.2), PAINTED(0.6, 0.1, 0.01, CHECKER)},
    {"checker-is-solid", GREY(0.2), PAINTED(0, 0, 0.01, CHECKER ", 'pattern-origin': [0,0,0.5]")},
    {"checker-edge", GREY(0.35), PAINTED(0.2745, 0, 0.1, CHECKER)},

    {"fresnel-head-on", GREY(0.04 + 0.96 * 0.5),
     OVER(0, 0, 0.1) MADE_OF(FLOOR, "'diffuse': 0.5, 'fresnel': true") NOON RENDER("'background': 1")},
    /* At Brewster's angle only one polarisation is mirrored: ((n² − 1)/(n² + 1))² of it. */
    {"fresnel-at-brewsters-angle", GREY(0.147929 / 2),
     FROM(3, 0, 2) MADE_OF(FLOOR, "'fresnel': true") DARK RENDER("'background': 1")},
    {"fresnel-glass", GREY(0.04 + 0.96 * 0.5),
     OVER(0, 0, 0.1) MADE_OF(FLOOR, "'transparency': 0.5, 'fresnel': true") DARK RENDER("'background': 1"),
     1},
    {"shadow-of-fresnel-glass", GREY(0.6 * 0.96 * 0.96),
     FROM(9, 0, 1) "'objects': [{'id': 'floor', 'type': 'plane', 'origin': [0,0,0], 'normal': [0,0,1]}," BALL(
         3, 1) "], 'materials': {'m': {'transparency': 1, 'fresnel': true}}," NOON,
     1},
    {"metallic",
     {0.5, 0.25, 0.125},
     OVER(0, 0, 0.1) MADE_OF(FLOOR, "'diffuse': [0.4,0.2,0.1], 'reflectivity': 0.5, 'metallic': true")
         DARK RENDER("'background': 1")},
    /* A lamp's brightness is its energy over the squared sine of its radius. */
    {"lamp-in-a-mirror", GREY(0.2 / 0.25),
     OVER(0, 0, 0.1) MADE_OF(FLOOR, "'diffuse': 0, 'reflectivity': 1")
         SUN(0, 0, -1, ", 'intensity': 0.2, 'radius': 30") RENDER("'background': 0")},

    {"all-terms", GREY(0.72), TERMS("")},
    {"no-ambient", GREY(0.70), TERMS(", 'ambient': false")},
    {"no-diffuse", GREY(0.62), TERMS(", 'diffuse': false")},
    {"no-specular", GREY(0.52), TERMS(", 'specular': false")},
    {"no-reflection", GREY(0.32), TERMS(", 'reflection': false")},
    {"no-refraction", GREY(0.6),
     OVER(0, 0, 0.1) MADE_OF(FLOOR, "'transparency': 0.3")
         NOON RENDER("'background': 1, 'refraction': false")},
    {"no-shadows", GREY(0.6),
     FROM(9, 0, 1) MADE_OF(FLOOR "," BALL(3, 1), "") NOON RENDER("'shadows': false")},

    {"exposure", GREY(0.3), PAINTED(0, 0, 0.1, "") RENDER("'exposure': -1")},
    {"soft-tone-leaves-the-dim", GREY(0.6), PAINTED(0, 0, 0.1, "") RENDER("'tone': 'soft'")},
    {"soft-tone", GREY(1 - 0.09 / 0.9), PAINTED(0, 0, 0.1, "'diffuse': 1.3") RENDER("'tone': 'soft'")},
    {"white-background-stays-white", GREY(1), OVER(0, 0, 1) DARK RENDER("'tone': 'soft', 'background': 1")},
    {"gradient",
     {0.5, 0.2, 0.1},
     OVER(0, 0, 1) DARK RENDER("'background': [1,0,0], 'background-top': [0,0.4,0.2]")},

    /* The ball's angle has half the sine of the lamp's, so it hides a quarter. */
    {"soft-shadow-of-a-point-light", GREY(0.45),
     FROM(9, 0, 1) MADE_OF(FLOOR "," BALL(5, 0.25),
                           "") "'lights': [{'type': 'point', 'position': [0,0,10], 'radius': 1}]",
     1024},
    {"soft-shadow-of-a-directional-light", GREY(0.45),
     FROM(9, 0, 1) MADE_OF(FLOOR "," BALL(4, 1), "") SUN(0, 0, -1, ", 'radius': 30"), 1024},
    /* A ball straight above hides (r/d)² of the sky's light, and a fifth of that comes back. */
    {"occlusion", GREY(0.6 * (1 - 0.8 * 0.25)),
     FROM(9, 0, 1) MADE_OF(FLOOR "," BALL(2, 1), "") AMBIENT(10)
         RENDER("'occlusion': true, 'occlusion-distance': 9"),
     1024},
    {"occlusion-has-a-reach", GREY(0.6),
     FROM(9, 0, 1) MADE_OF(FLOOR "," BALL(2, 1), "") AMBIENT(10)
         RENDER("'occlusion': true, 'occlusion-distance': 0.9"),
     64},
    /* White would get 0.5 from the ambient light and 1 from the sun. */
    {"ground", GREY(0.9 / 3),
     FROM(9, 0, 1) MADE_OF(BALL(2, 1), "") "'lights': [{'type': 'ambient', 'intensity': 5}, {'type': "
                                           "'directional', 'direction': [0,0,-1]}]" RENDER(
                                               "'background': 0.9, 'ground': true, 'ground-height': 0"),
     1},
    {"soft-shadow-on-the-ground", GREY(0.75),
     FROM(9, 0, 1) MADE_OF(BALL(4, 1), "") SUN(0, 0, -1, ", 'radius': 30")
         RENDER("'background': 1, 'ground': true, 'ground-height': 0"),
     256},

    {"environment-behind", GREY(0.5), OVER(0, 0, 1) DARK RENDER(EVEN)},
    {"environment-not-behind", GREY(0.1),
     OVER(0, 0, 1) DARK RENDER(EVEN ", 'environment-background': false, 'background': 0.1")},
    {"environment-in-a-mirror", GREY(0.4),
     OVER(0, 0, 1) MADE_OF(FLOOR, "'reflectivity': 0.8") DARK RENDER(EVEN ", 'environment-light': false")},
    {"environment-light", GREY(0.3), OVER(0, 0, 1) MADE_OF(FLOOR, "") DARK RENDER(EVEN)},
    {"sky-on-a-wall", GREY(0.3),
     FROM(0, -5, 0) MADE_OF(BALL(0, 1), "") DARK RENDER("'environment': 'sky.hdr'")},
    {"environment-beyond-half-floats", GREY(0.6 * 1.048576),
     OVER(0, 0, 1) MADE_OF(FLOOR, "")
         DARK RENDER("'environment': 'blazing.hdr', 'environment-intensity': 1e-6")},
    {"environment-shadow", GREY(0.3 * 0.75),
     FROM(9, 0, 1) MADE_OF(FLOOR "," BALL(2, 1), "") DARK RENDER(EVEN), 1024},
    {"panorama", {0, 1, 0}, FROM(-1, 0, -1) DARK RENDER("'environment': 'four.png'")},
    {"panorama-turned",
     {0, 1, 0},
     FROM(0, -1, -1) DARK RENDER("'environment': 'four.png', 'environment-rotation': 90")},
};

static void expect_color(const char *members, int samples, BtVec3 color)
{
    for (BtEngine engine = BT_ENGINE_TRACE; engine <= (samples > 0 ? BT_ENGINE_TRACE : BT_ENGINE_ZBUFFER);
         engine++) {
        BtRenderJob job = {
            .engine = engine, .format.deep = true, .width = 1, .height = 1, .samples = samples};
        g_autoptr(BtImage) image = bt_test_render(job, members);
        g_test_message("%s", bt_engine_choices[engine].word);
        bt_assert_near(bt_test_linear(image, 0, 0), color, 0.008);
    }
}

static void test_case(gconstpointer data)
{
    const Case *effect = data;
    bt_test_enter_pictures();
    expect_color(effect->members, effect->samples, effect->color);
}

/* Each sight goes through the top right quarter of a face, and its opposite about the face's middle does not.
 */
static void test_cubes(void)
{
    static const char *const cubes[] = {"'environment': 'cross.png'", "'environment': 'tall.png'",
                                        "'environment': 'row.png'",
                                        ("'environment-faces': ['face0.png', 'face1.png', 'face2.png', "
                                         "'face3.png', 'face4.png', 'face5.png']")};
    static const char *const sights[][2] = {{"2,-1,1", "2,1,-1"}, {"-2,1,1", "-2,-1,-1"},
                                            {"1,-1,2", "-1,1,2"}, {"1,1,-2", "-1,-1,-2"},
                                            {"1,2,1", "-1,2,-1"}, {"-1,-2,1", "1,-2,-1"}};
    bt_test_enter_pictures();
    for (gsize cube = 0; cube < G_N_ELEMENTS(cubes); cube++) {
        for (int i = 0; i < 12; i++) {
            int face = i / 2, opposite = i % 2;
            g_autofree char *members =
                g_strdup_printf("'camera': {'eye': [0,0,0], 'target': [%s], 'fov': 0.01}," DARK RENDER("%s"),
                                sights[face][opposite], cubes[cube]);
            expect_color(members, 1, bt_vec3((face + 1) / 6.0, !opposite, !opposite));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/effects/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/effects/cubes", test_cubes);
    return g_test_run();
}
