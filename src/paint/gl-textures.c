#include "paint/gl-textures.h"

typedef struct {
    GLuint name;
    bool used;
} Upload;

struct BtGlTextures {
    GHashTable *uploads; /* counted BtTexture → Upload */
};

static void upload_free(Upload *upload)
{
    glDeleteTextures(1, &upload->name);
    g_free(upload);
}

BtGlTextures *bt_gl_textures_new(void)
{
    BtGlTextures *textures = g_new(BtGlTextures, 1);
    textures->uploads =
        g_hash_table_new_full(NULL, NULL, (GDestroyNotify)bt_texture_unref, (GDestroyNotify)upload_free);
    return textures;
}

void bt_gl_textures_free(BtGlTextures *textures)
{
    g_hash_table_unref(textures->uploads);
    g_free(textures);
}

/* The mipmaps are the tracer's own, so that the two agree. */
static Upload *upload_new(const BtTexture *texture)
{
    Upload *upload = g_new(Upload, 1);
    glGenTextures(1, &upload->name);
    glBindTexture(GL_TEXTURE_2D, upload->name);
    for (int i = 0; i < texture->n_levels; i++)
        glTexImage2D(GL_TEXTURE_2D, i, GL_RGBA16F, texture->levels[i].width, texture->levels[i].height, 0,
                     GL_RGBA, GL_HALF_FLOAT, texture->levels[i].texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return upload;
}

void bt_gl_textures_bind(BtGlTextures *textures, int unit, const BtTexture *texture)
{
    if (!texture)
        return;
    glActiveTexture(GL_TEXTURE0 + unit);
    Upload *upload = g_hash_table_lookup(textures->uploads, texture);
    if (!upload) {
        upload = upload_new(texture);
        g_hash_table_insert(textures->uploads, bt_texture_ref(texture), upload);
    }
    upload->used = true;
    glBindTexture(GL_TEXTURE_2D, upload->name);
    glActiveTexture(GL_TEXTURE0);
}

void bt_gl_textures_sweep(BtGlTextures *textures)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, textures->uploads);
    for (Upload *upload; g_hash_table_iter_next(&iter, NULL, (gpointer *)&upload);) {
        bool used = upload->used;
        upload->used = false;
        if (!used)
            g_hash_table_iter_remove(&iter);
    }
}
