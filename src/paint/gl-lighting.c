#include "paint/gl-lighting.h"

#include "image/srgb.h"
#include "paint/gl-program.h"

#define INSIDE_TINT 0.6
#define SELECTED_TINT 0.11

typedef struct {
    float x, y, z, w;
} Float4;

/* As the shader lays it out. */
typedef struct {
    Float4 place, energy;
} Light;

struct BtGlLighting {
    GLuint program, light_buffer;
    /* What the program was built for: a software renderer would run both sides of every branch. */
    int n_lights;
    BtHighlight highlight;
    struct {
        GLint to_clip, eye, glow, diffuse, specular, shininess, clearness, tint, inside_tint;
    } uniforms;
    BtVec3 ambient_energy;
    const BtMaterial *material; /* the last one set in this pass */
    bool selected;
};

static Float4 float4(BtVec3 xyz, double w)
{
    return (Float4){(float)xyz.x, (float)xyz.y, (float)xyz.z, (float)w};
}

static bool build_program(BtGlLighting *lighting, int n_lights, BtHighlight highlight, GError **error)
{
    g_autofree char *defines = g_strdup_printf("#define N_LIGHTS %d\n#define BLINN %s\n", n_lights,
                                               highlight == BT_HIGHLIGHT_BLINN ? "true" : "false");
    GLuint program = bt_gl_program_new("surface", defines, error);
    if (!program)
        return false;
    glDeleteProgram(lighting->program);
    lighting->program = program;
    lighting->n_lights = n_lights;
    lighting->highlight = highlight;
#define LOCATE(name) lighting->uniforms.name = glGetUniformLocation(program, #name)
    LOCATE(to_clip);
    LOCATE(eye);
    LOCATE(glow);
    LOCATE(diffuse);
    LOCATE(specular);
    LOCATE(shininess);
    LOCATE(clearness);
    LOCATE(tint);
    LOCATE(inside_tint);
#undef LOCATE
    return true;
}

BtGlLighting *bt_gl_lighting_new(GError **error)
{
    g_autofree BtGlLighting *lighting = g_new0(BtGlLighting, 1);
    if (!build_program(lighting, 1, BT_HIGHLIGHT_PHONG, error))
        return NULL;
    glGenBuffers(1, &lighting->light_buffer);
    return g_steal_pointer(&lighting);
}

void bt_gl_lighting_free(BtGlLighting *lighting)
{
    glDeleteProgram(lighting->program);
    glDeleteBuffers(1, &lighting->light_buffer);
    g_free(lighting);
}

static void load_lights(BtGlLighting *lighting, const BtScene *scene, BtVec3 eye)
{
    Light lights[BT_GL_MAX_LIGHTS] = {0};
    int count = 0;
    lighting->ambient_energy = bt_vec3(0, 0, 0);
    for (int i = 0; i < scene->n_lights; i++) {
        const BtLight *light = &scene->lights[i];
        if (light->kind == BT_LIGHT_AMBIENT)
            lighting->ambient_energy = bt_vec3_add(lighting->ambient_energy, light->energy);
        else if (count < BT_GL_MAX_LIGHTS && light->kind == BT_LIGHT_POINT)
            lights[count++] =
                (Light){float4(bt_vec3_sub(light->position, eye), 1), float4(light->energy, light->falloff)};
        else if (count < BT_GL_MAX_LIGHTS)
            lights[count++] =
                (Light){float4(bt_vec3_scale(light->direction, -1), 0), float4(light->energy, 0)};
    }
    /* GLSL has no empty arrays. */
    if (count == 0)
        lights[count++].place.z = 1;

    g_autoptr(GError) error = NULL;
    BtHighlight highlight = scene->render.highlight;
    if ((count != lighting->n_lights || highlight != lighting->highlight) &&
        !build_program(lighting, count, highlight, &error))
        g_warning("%s", error->message);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, lighting->light_buffer);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)(lighting->n_lights * sizeof lights[0]), lights,
                 GL_STREAM_DRAW);
}

void bt_gl_lighting_begin(BtGlLighting *lighting, const BtGlPass *pass)
{
    const BtProjection *projection = &pass->frame->projection;
    load_lights(lighting, pass->frame->scene, projection->eye);
    glUseProgram(lighting->program);
    Float4 eye = projection->parallel ? float4(bt_vec3_scale(projection->ahead, -1), 0) : (Float4){.w = 1};
    glUniform4f(lighting->uniforms.eye, eye.x, eye.y, eye.z, eye.w);
    lighting->material = NULL;
}

void bt_gl_lighting_set_item(BtGlLighting *lighting, const BtGlPass *pass, int item)
{
    const BtScene *scene = pass->frame->scene;
    const BtMaterial *material = scene->items[item].material;
    bool selected = pass->frame->selected && pass->frame->selected[item];
    if (material == lighting->material && selected == lighting->selected)
        return;
    lighting->material = material;
    lighting->selected = selected;

    /* Mirror rays are taken to hit nothing, so that a mirror is not black. */
    BtVec3 glow =
        bt_vec3_add_scaled(bt_vec3_mul(material->ambient, lighting->ambient_energy), scene->render.background,
                           scene->render.bounces > 0 ? material->reflectivity : 0);
    bt_gl_uniform_vec3(lighting->uniforms.glow, glow);
    bt_gl_uniform_vec3(lighting->uniforms.diffuse, material->diffuse);
    bt_gl_uniform_vec3(lighting->uniforms.specular, material->specular);
    glUniform1f(lighting->uniforms.shininess, (float)material->shininess);
    glUniform1f(lighting->uniforms.clearness,
                (float)(2 * bt_srgb_encode(material->transparency * bt_srgb_decode(0.5))));
    BtColor tint = pass->theme->pens[BT_STYLE_SELECTED].color;
    glUniform4f(lighting->uniforms.tint, (float)tint.red, (float)tint.green, (float)tint.blue,
                selected ? (float)SELECTED_TINT : 0);
}

void bt_gl_lighting_set_side(BtGlLighting *lighting, const BtGlPass *pass, const BtShape *shape)
{
    BtColor tint = pass->theme->pens[BT_STYLE_SNAP].color;
    double share = shape && pass->frame->tints_inside ? INSIDE_TINT : 0;
    glUniform4f(lighting->uniforms.inside_tint, (float)tint.red, (float)tint.green, (float)tint.blue,
                (float)(shape && shape->flipped ? -share : share));
}

/* The row of a matrix that gives gain × (axis, constant) + shift × w. */
static Float4 clip_row(BtVec3 axis, double constant, double gain, BtVec4 w, double shift)
{
    BtVec3 xyz = bt_vec3_add_scaled(bt_vec3_scale(axis, gain), bt_vec3(w.x, w.y, w.z), shift);
    return float4(xyz, constant * gain + w.w * shift);
}

/* The depth buffer gets base + gain × remoteness. */
static void set_projection(const BtGlLighting *lighting, const BtGlPass *pass, double base, double gain)
{
    const BtProjection *view = &pass->frame->projection;
    BtRegion tile = pass->frustum.region;
    BtVec3 none = {0};
    BtVec4 w = view->parallel ? (BtVec4){.w = 1} : (BtVec4){view->ahead.x, view->ahead.y, view->ahead.z, 0};
    const Float4 rows[] = {
        clip_row(view->right, 0, 2 / (view->pixel * tile.width), w,
                 (view->width - 2 * tile.x) / tile.width - 1),
        clip_row(view->up, 0, 2 / (view->pixel * tile.height), w,
                 1 - (view->height - 2 * tile.y) / tile.height),
        clip_row(view->parallel ? view->ahead : none, view->parallel ? 0 : -1, 2 * gain, w, 2 * base - 1),
        clip_row(none, 0, 0, w, 1),
    };
    glUniformMatrix4fv(lighting->uniforms.to_clip, 1, GL_TRUE, (const float *)rows);
}

void bt_gl_lighting_set_true_depth(const BtGlLighting *lighting, const BtGlPass *pass)
{
    double gain = 1 / (pass->range.max - pass->range.min);
    set_projection(lighting, pass, -pass->range.min * gain, gain);
}

void bt_gl_lighting_set_flat_depth(const BtGlLighting *lighting, const BtGlPass *pass, double value)
{
    set_projection(lighting, pass, value, 0);
}
