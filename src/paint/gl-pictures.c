#include "paint/gl-pictures.h"

#include "paint/gl-program.h"
#include "view/pictures.h"

struct BtGlPictures {
    GLuint program, array;
    GHashTable *textures; /* counted BtBitmap → GLuint, for those of the last frame */
};

static void texture_free(GLuint *texture)
{
    glDeleteTextures(1, texture);
    g_free(texture);
}

static GHashTable *textures_new(void)
{
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)bt_bitmap_unref, (GDestroyNotify)texture_free);
}

BtGlPictures *bt_gl_pictures_new(GError **error)
{
    GLuint program = bt_gl_program_new(
        "picture", G_BYTE_ORDER == G_LITTLE_ENDIAN ? "#define RGBA bgra\n" : "#define RGBA gbar\n", error);
    if (!program)
        return NULL;
    BtGlPictures *pictures = g_new(BtGlPictures, 1);
    *pictures = (BtGlPictures){.program = program, .textures = textures_new()};
    glGenVertexArrays(1, &pictures->array);
    return pictures;
}

void bt_gl_pictures_free(BtGlPictures *pictures)
{
    g_hash_table_unref(pictures->textures);
    glDeleteVertexArrays(1, &pictures->array);
    glDeleteProgram(pictures->program);
    g_free(pictures);
}

static GLuint *texture_new(const BtBitmap *bitmap)
{
    GLuint *texture = g_new(GLuint, 1);
    glGenTextures(1, texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    for (int i = 0; i < bitmap->n_levels; i++)
        glTexImage2D(GL_TEXTURE_2D, i, GL_RGBA8, bitmap->levels[i].width, bitmap->levels[i].height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, bitmap->levels[i].pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static void bind_texture(BtGlPictures *pictures, GHashTable *earlier, BtBitmap *bitmap)
{
    GLuint *texture = g_hash_table_lookup(pictures->textures, bitmap);
    if (!texture) {
        if (!g_hash_table_steal_extended(earlier, bitmap, NULL, (gpointer *)&texture))
            texture = texture_new(bt_bitmap_ref(bitmap));
        g_hash_table_insert(pictures->textures, bitmap, texture);
    }
    glBindTexture(GL_TEXTURE_2D, *texture);
}

/* Gives the shader a linear function of the picture's pixels as one of the framebuffer's, whose rows rise. */
static void set_row(const BtGlPictures *pictures, const BtFramePass *pass, const char *name, BtVec3 row)
{
    BtRegion tile = pass->frustum.region;
    bt_gl_uniform_vec3(glGetUniformLocation(pictures->program, name),
                       bt_vec3(row.x, -row.y, bt_vec3_dot(row, bt_vec3(tile.x, tile.y + tile.height, 1))));
}

static void draw_picture(const BtGlPictures *pictures, const BtFramePass *pass, const BtShownPicture *picture)
{
    const BtProjection *projection = &pass->frame->projection;
    BtDepthRamp ramp;
    if (!bt_depth_ramp_init(&ramp, projection, picture->frame.origin,
                            bt_vec3_unit(bt_vec3_cross(picture->frame.across, picture->frame.up))))
        return;
    BtHomography map = bt_picture_homography(&picture->frame, projection);
    double extent = pass->range.max - pass->range.min;
    set_row(pictures, pass, "u", map.u);
    set_row(pictures, pass, "v", map.v);
    set_row(pictures, pass, "w", map.w);
    set_row(pictures, pass, "depth",
            bt_vec3_scale(bt_vec3(ramp.slope.x, ramp.slope.y, ramp.at_corner - pass->range.min), 1 / extent));
    glUniform1f(glGetUniformLocation(pictures->program, "horizon"),
                projection->parallel ? FLT_MAX : (float)(-pass->range.min / extent));
    glUniform1f(glGetUniformLocation(pictures->program, "opacity"), (float)picture->opacity);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void bt_gl_pictures_draw(BtGlPictures *pictures, const BtFramePass *pass)
{
    g_autoptr(GHashTable) earlier = pictures->textures;
    pictures->textures = textures_new();
    const BtDisplayList *list = pass->frame->lines;
    glUseProgram(pictures->program);
    glBindVertexArray(pictures->array);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (guint i = 0; list && i < list->pictures->len; i++) {
        const BtShownPicture *picture = &g_array_index(list->pictures, BtShownPicture, i);
        bind_texture(pictures, earlier, picture->bitmap);
        draw_picture(pictures, pass, picture);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}
