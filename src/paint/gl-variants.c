#include "paint/gl-variants.h"

#include "paint/gl-blocks.h"
#include "paint/gl-program.h"
#include "shade/sky.h"

struct BtGlVariants {
    GHashTable *programs; /* their lines of #define → GLuint */
};

static void delete_program(gpointer program)
{
    glDeleteProgram(GPOINTER_TO_UINT(program));
}

static GLuint build(const char *name, const char *defines, GError **error)
{
    static const char *const blocks[BT_GL_N_BLOCKS] = {"Lights", "Frame", "Draw"};
    static const char *const units[] = {"color_map", "bump_map", "normal_map", "panorama", "diffused"};
    GLuint program = bt_gl_program_new(name, defines, error);
    if (!program)
        return 0;
    for (GLuint i = 0; i < BT_GL_N_BLOCKS; i++)
        if (glGetUniformBlockIndex(program, blocks[i]) != GL_INVALID_INDEX)
            glUniformBlockBinding(program, glGetUniformBlockIndex(program, blocks[i]), i);
    glUseProgram(program);
    for (int i = 0; i < (int)G_N_ELEMENTS(units); i++)
        glUniform1i(glGetUniformLocation(program, units[i]), i);
    return program;
}

BtGlVariants *bt_gl_variants_new(GError **error)
{
    GLuint plainest = build("surface", "#define N_LIGHTS 1\n", error);
    if (!plainest)
        return NULL;
    glDeleteProgram(plainest);
    BtGlVariants *variants = g_new(BtGlVariants, 1);
    variants->programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, delete_program);
    return variants;
}

void bt_gl_variants_free(BtGlVariants *variants)
{
    g_hash_table_unref(variants->programs);
    g_free(variants);
}

static void define(GString *defines, const char *text, bool wanted)
{
    if (wanted)
        g_string_append(g_string_append(g_string_append(defines, "#define "), text), "\n");
}

static void define_coat(GString *defines, const BtCoat *coat)
{
    const BtMaterial *material = coat->material;
    define(defines, "COATED", true);
    define(defines, "COLOR_MAP", coat->maps[BT_MAP_COLOR]);
    define(defines, "BUMP_MAP", coat->maps[BT_MAP_BUMP]);
    define(defines, "NORMAL_MAP", coat->maps[BT_MAP_NORMAL]);
    define(defines, "MIPMAPS", material->lay.filter == BT_FILTER_TRILINEAR);
    define(defines, "NEAREST", material->lay.filter == BT_FILTER_NEAREST);
    define(defines, "PATTERN checker", material->pattern.kind == BT_PATTERN_CHECKER);
    define(defines, "PATTERN wood", material->pattern.kind == BT_PATTERN_WOOD);
    define(defines, "PATTERN marble", material->pattern.kind == BT_PATTERN_MARBLE);
}

static void define_surface(GString *defines, const BtFramePass *pass, const BtMaterial *material,
                           bool is_plane)
{
    const BtScene *scene = pass->frame->scene;
    const BtDisplay *display = &pass->frame->display;
    define(defines, "LAMPS", bt_sky_has_lamps(scene));
    define(defines, "BLINN", scene->render.highlight == BT_HIGHLIGHT_BLINN);
    define(defines, "ENVIRONMENT", pass->stage->environment);
    define(defines, "ENVIRONMENT_LIGHT", bt_sky_lights(pass->stage));

    define(defines, "MEASURE", pass->measuring);
    define(defines, "DEPTH", display->channel == BT_CHANNEL_DEPTH);
    define(defines, "NORMALS", display->channel == BT_CHANNEL_NORMAL);
    define(defines, "GAUGED", bt_channel_is_gauge(display->channel));
    define(defines, "ZEBRA", display->channel == BT_CHANNEL_ZEBRA);
    define(defines, "DRAFT", display->channel == BT_CHANNEL_DRAFT);
    /* A plane has no triangles of its own, so it is lit at each pixel. */
    define(defines, "PLANE", is_plane);
    define(defines, "VERTEX_LIGHT centroid", !is_plane && display->shading == BT_SHADING_GOURAUD);
    define(defines, "VERTEX_LIGHT flat", !is_plane && display->shading == BT_SHADING_FLAT);
    define(defines, "WIREFRAME", !is_plane && display->wireframe && !pass->measuring);

    define(defines, "MIRROR", material->fresnel || material->reflectivity > 0);
    define(defines, "FRESNEL", material->fresnel);
    define(defines, "METALLIC", material->metallic);
    define(defines, "CLEAR", bt_frame_pass_is_clear(pass, material));
    const BtCoat *coat = bt_stage_coat(pass->stage, material);
    if (coat && !bt_channel_is_gauge(display->channel))
        define_coat(defines, coat);
}

GLuint bt_gl_variants_get(BtGlVariants *variants, const BtFramePass *pass, int n_lights,
                          const BtMaterial *material, bool is_plane)
{
    g_autoptr(GString) defines = g_string_new(NULL);
    g_string_printf(defines, "#define N_LIGHTS %d\n", n_lights);
    define(defines, "SOFT_TONE", pass->frame->scene->render.tone == BT_TONE_SOFT);
    define(defines, "BACKDROP", !material);
    if (material)
        define_surface(defines, pass, material, is_plane);
    else
        define(defines, "ENVIRONMENT_BEHIND", bt_sky_shows_environment(pass->stage));

    gpointer program;
    if (!g_hash_table_lookup_extended(variants->programs, defines->str, NULL, &program)) {
        g_autoptr(GError) error = NULL;
        program = GUINT_TO_POINTER(build(material ? "surface" : "backdrop", defines->str, &error));
        if (error)
            g_warning("%s", error->message);
        g_hash_table_insert(variants->programs, g_strdup(defines->str), program);
    }
    return GPOINTER_TO_UINT(program);
}
