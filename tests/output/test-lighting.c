/* The lighting equation, one ray at a time: each scene is a picture of one pixel whose colour is worked out
 * on paper. */
#include "geom/srgb.h"
#include "output/render.h"
#include "trace/models.h"

#define FROM_ABOVE "'camera': {'eye': [0, 0, 5], 'target': [0, 0, 0], 'up': [0, 1, 0], 'fov': 30}"
#define FROM_45_DEGREES "'camera': {'eye': [-1, 0, 1], 'target': [0, 0, 0], 'up': [0, 0, 1], 'fov': 30}"
#define FLOOR "{'id': 'floor', 'type': 'plane', 'origin': [0, 0, 0], 'normal': [0, 0, 1], 'material': 'm'}"
#define NOON "{'type': 'directional', 'direction': [0, 0, -1], 'intensity': 1}"
#define AMBIENT "{'type': 'ambient', 'intensity': 1}"
#define GLASS "{'ambient': 0, 'diffuse': 0, 'transparency': 0.8, 'reflectivity': 0.1, 'ior': 1.5}"
#define GLOW "{'ambient': 0.5, 'diffuse': 0}"

typedef struct {
    const char *name;
    double grey; /* linear */
    const char *members;
} Case;

static const Case cases[] = {
    {"phong-sum", 1.02,
     FROM_ABOVE ", 'objects': [" FLOOR "], 'lights': [{'type': 'ambient', 'intensity': 0.2}, " NOON "],"
                "'materials': {'m': {'ambient': 0.1, 'diffuse': 0.5, 'specular': 0.5}}"},
    {"phong-sum-without-specular", 0.52,
     FROM_ABOVE ", 'objects': [" FLOOR "], 'lights': [{'type': 'ambient', 'intensity': 0.2}, " NOON "],"
                "'materials': {'m': {'ambient': 0.1, 'diffuse': 0.5}}"},
    {"phong-highlight", 0.25, /* cos⁴ 45° */
     FROM_45_DEGREES ", 'objects': [" FLOOR "], 'lights': [" NOON "],"
                     "'materials': {'m': {'diffuse': 0, 'specular': 1, 'shininess': 4}}"},
    {"blinn-highlight", 0.728553, /* cos⁴ 22.5° */
     FROM_45_DEGREES ", 'objects': [" FLOOR "], 'lights': [" NOON "], 'render': {'highlight': 'blinn'},"
                     "'materials': {'m': {'diffuse': 0, 'specular': 1, 'shininess': 4}}"},
    {"falloff", 0.5 * 0.8 * 10 * 0.5 / 25,
     FROM_ABOVE
     ", 'objects': [" FLOOR "], 'materials': {'m': {'diffuse': 0.5}},"
     "'lights': [{'type': 'point', 'position': [3, 0, 4], 'intensity': 10, 'color': 0.5, 'falloff': true}]"},
    {"light-behind", 0,
     FROM_ABOVE ", 'objects': [" FLOOR "], 'materials': {'m': {'specular': 1, 'shininess': 1}},"
                "'lights': [{'type': 'point', 'position': [0, 0, -1], 'intensity': 1}]"},
    {"inside-is-lit-too", 0.6,
     FROM_ABOVE ", 'objects': [{'id': 'dome', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 9}],"
                "'lights': [{'type': 'point', 'position': [0, 0, 0], 'intensity': 1}]"},
    {"sphere-beyond-a-point-light", 0.6,
     FROM_45_DEGREES
     ", 'objects': [" FLOOR ", {'id': 's', 'type': 'sphere', 'center': [0, 0, 100], 'radius': 5}],"
     "'materials': {'m': {}}, 'lights': [{'type': 'point', 'position': [0, 0, 50], 'intensity': 1}]"},
    {"sphere-along-a-directional-light", 0,
     FROM_45_DEGREES ", 'objects': [" FLOOR
                     ", {'id': 's', 'type': 'sphere', 'center': [0, 0, 100], 'radius': 5}],"
                     "'materials': {'m': {}}, 'lights': [" NOON "]"},
    {"shadow-of-glass", 0.6 * 0.8 * 0.8,
     FROM_45_DEGREES ", 'objects': [" FLOOR
                     ", {'id': 's', 'type': 'sphere', 'center': [1, 0, 9], 'radius': 2, 'material': 'g'}],"
                     "'materials': {'m': {}, 'g': " GLASS "}, 'lights': [" NOON "]"},
    /* The mirrored ray meets the ball head on and so does the light, but the camera is 45° off. */
    {"highlight-in-a-mirror", 0.5 * 0.8,
     FROM_45_DEGREES
     ", 'objects': [" FLOOR
     ", {'id': 's', 'type': 'sphere', 'center': [2, 0, 2], 'radius': 1.414, 'material': 'b'}],"
     "'materials': {'m': {'diffuse': 0, 'reflectivity': 0.5}, 'b': {'diffuse': 0, 'specular': 0.8, "
     "'shininess': 64}},"
     "'lights': [{'type': 'point', 'position': [0.5, 0, 0.5], 'intensity': 1}]"},
    /* sin 45° / 1.5 is sin 28.1255°, whose tangent is 0.534522. */
    {"refraction-going-in", 0.8 * 0.5 + 0.1 * 0.2,
     FROM_45_DEGREES
     ", 'objects': [" FLOOR
     ", {'id': 's', 'type': 'sphere', 'center': [0.534522, 0, -1], 'radius': 1e-4, 'material': 'b'}],"
     "'materials': {'m': " GLASS ", 'b': " GLOW "}, 'lights': [" AMBIENT "], 'render': {'background': 0.2}"},
    /* 1.5 × 0.6 is 0.9, the sine of an angle whose tangent is 2.064742. */
    {"refraction-coming-out", 0.8 * 0.5 + 0.1 * 0.2,
     "'camera': {'eye': [-3, 0, -4], 'target': [0, 0, 0], 'up': [0, 0, 1], 'fov': 30},"
     "'objects': [" FLOOR
     ", {'id': 's', 'type': 'sphere', 'center': [2.064742, 0, 1], 'radius': 1e-4, 'material': 'b'}],"
     "'materials': {'m': " GLASS ", 'b': " GLOW "}, 'lights': [" AMBIENT "], 'render': {'background': 0.2}"},
    /* The critical angle is 41.8°. */
    {"total-internal-reflection", (0.8 + 0.1) * 0.5,
     "'camera': {'eye': [-1, 0, -1], 'target': [0, 0, 0], 'up': [0, 0, 1], 'fov': 30},"
     "'objects': [" FLOOR
     ", {'id': 's', 'type': 'sphere', 'center': [2, 0, -2], 'radius': 1e-4, 'material': 'b'}],"
     "'materials': {'m': " GLASS ", 'b': " GLOW "}, 'lights': [" AMBIENT "], 'render': {'background': 0.2}"},
    {"bounce-limit", 0.2 * (1 + 0.5 + 0.25),
     FROM_ABOVE
     ", 'objects': [{'id': 's', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 9, 'material': 'm'}],"
     "'materials': {'m': {'ambient': 0.2, 'reflectivity': 0.5}}, 'lights': [" AMBIENT "],"
     "'render': {'bounces': 2, 'background': 1}"},
    {"parallel-camera-sees-behind-its-eye", 0.5,
     "'camera': {'eye': [0, 0, 5], 'target': [0, 0, 0], 'up': [0, 1, 0], 'height': 1},"
     "'objects': [" FLOOR
     ", {'id': 's', 'type': 'sphere', 'center': [0, 0, 70], 'radius': 1, 'material': 'b'}],"
     "'materials': {'m': {}, 'b': " GLOW "}, 'lights': [" AMBIENT "]"},
};

static void test_case(gconstpointer data)
{
    const Case *lit = data;
    g_autoptr(BtLoaded) loaded = bt_test_load_members("%s", lit->members);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    BtRenderJob job = bt_render_job_new(scene, &loaded->views);
    job.width = job.height = job.samples = 1;
    g_autoptr(BtImage) image = bt_render_to_image(&job, NULL, NULL);
    for (int channel = 0; channel < 3; channel++)
        g_assert_cmpint(image->pixels[channel], ==, lround(255 * bt_srgb_encode(MIN(lit->grey, 1))));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/lighting/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    return g_test_run();
}
