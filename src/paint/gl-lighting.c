#include "paint/gl-lighting.h"

#include "paint/gl-blocks.h"
#include "paint/gl-textures.h"
#include "paint/gl-variants.h"

struct BtGlLighting {
    BtGlVariants *variants;
    BtGlTextures *textures;
    GLuint buffers[BT_GL_N_BLOCKS];
    int n_lights;
    BtGlDrawBlock draw;
    BtGlClip clip; /* as `draw` has it */
    /* What was last drawn in this pass. Most blocks are like the one before, and need nothing set. */
    struct {
        const BtMaterial *material;
        bool selected, flipped, usable;
    } last;
};

BtGlLighting *bt_gl_lighting_new(GError **error)
{
    BtGlVariants *variants = bt_gl_variants_new(error);
    if (!variants)
        return NULL;
    BtGlLighting *lighting = g_new(BtGlLighting, 1);
    *lighting = (BtGlLighting){variants, bt_gl_textures_new()};
    glGenBuffers(BT_GL_N_BLOCKS, lighting->buffers);
    return lighting;
}

void bt_gl_lighting_free(BtGlLighting *lighting)
{
    bt_gl_variants_free(lighting->variants);
    bt_gl_textures_free(lighting->textures);
    glDeleteBuffers(BT_GL_N_BLOCKS, lighting->buffers);
    g_free(lighting);
}

static void load(const BtGlLighting *lighting, GLuint block, const BtFloat4 *start, gsize size)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, block, lighting->buffers[block]);
    glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, start, GL_STREAM_DRAW);
}

static void load_draw(const BtGlLighting *lighting)
{
    load(lighting, BT_GL_DRAW_BLOCK, lighting->draw.to_clip, sizeof lighting->draw);
}

void bt_gl_lighting_begin(BtGlLighting *lighting, const BtFramePass *pass)
{
    BtGlLight lights[BT_GL_MAX_LIGHTS];
    lighting->n_lights = bt_gl_lights_fill(lights, pass);
    load(lighting, BT_GL_LIGHTS_BLOCK, &lights->place, lighting->n_lights * sizeof lights[0]);
    BtGlFrameBlock frame = bt_gl_frame_block(pass);
    load(lighting, BT_GL_FRAME_BLOCK, &frame.eye, sizeof frame);
    bt_gl_lighting_set_true_depth(lighting, pass);
    if (pass->stage->environment) {
        bt_gl_textures_bind(lighting->textures, BT_GL_PANORAMA_UNIT, pass->stage->environment->panorama);
        bt_gl_textures_bind(lighting->textures, BT_GL_DIFFUSED_UNIT, pass->stage->environment->diffused);
    }
    lighting->last.material = NULL;
}

void bt_gl_lighting_end(BtGlLighting *lighting)
{
    bt_gl_textures_sweep(lighting->textures);
}

static bool use_program(BtGlLighting *lighting, const BtFramePass *pass, const BtMaterial *material,
                        bool is_plane)
{
    GLuint program = bt_gl_variants_get(lighting->variants, pass, lighting->n_lights, material, is_plane);
    glUseProgram(program);
    return program != 0;
}

bool bt_gl_lighting_use_backdrop(BtGlLighting *lighting, const BtFramePass *pass)
{
    return use_program(lighting, pass, NULL, false);
}

bool bt_gl_lighting_use_shape(BtGlLighting *lighting, const BtFramePass *pass, int item, const BtShape *shape)
{
    const BtMaterial *material = pass->frame->scene->items[item].material;
    bool selected = pass->frame->selected && pass->frame->selected[item],
         is_plane = shape->kind == BT_SHAPE_PLANE;
    if (!is_plane && material == lighting->last.material && selected == lighting->last.selected &&
        shape->flipped == lighting->last.flipped)
        return lighting->last.usable;

    bt_gl_draw_block_set_shape(&lighting->draw, pass, item, shape);
    load_draw(lighting);
    const BtCoat *coat = bt_stage_coat(pass->stage, material);
    for (BtMap map = 0; coat && map < BT_MAP_DISPLACEMENT; map++)
        bt_gl_textures_bind(lighting->textures, (int)map, coat->maps[map]);
    lighting->last.material = is_plane ? NULL : material;
    lighting->last.selected = selected;
    lighting->last.flipped = shape->flipped;
    return lighting->last.usable = use_program(lighting, pass, material, is_plane);
}

static void set_clip(BtGlLighting *lighting, BtGlClip clip)
{
    lighting->clip = clip;
    bt_gl_draw_block_set_clip(&lighting->draw, &clip);
    load_draw(lighting);
}

void bt_gl_lighting_set_origin(const BtGlLighting *lighting, BtVec3 offset)
{
    float shown[4];
    for (int i = 0; i < 4; i++) {
        BtVec4 row = lighting->clip.rows[i];
        shown[i] = (float)(bt_vec3_dot(bt_vec4_xyz(row), offset) + row.w);
    }
    glVertexAttrib4f(BT_GL_OFFSET, (float)offset.x, (float)offset.y, (float)offset.z, 0);
    glVertexAttrib4fv(BT_GL_CLIP_OFFSET, shown);
}

void bt_gl_lighting_set_true_depth(BtGlLighting *lighting, const BtFramePass *pass)
{
    double gain = 1 / (pass->range.max - pass->range.min);
    set_clip(lighting, bt_gl_clip(pass, -pass->range.min * gain, gain));
}

void bt_gl_lighting_set_flat_depth(BtGlLighting *lighting, const BtFramePass *pass, double value)
{
    set_clip(lighting, bt_gl_clip(pass, value, 0));
}
