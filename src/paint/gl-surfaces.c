#include "paint/gl-surfaces.h"

#include "paint/block-vertices.h"
#include "paint/gl-buffers.h"
#include "paint/gl-planes.h"
#include "paint/gl-program.h"

/* A frame that can be cancelled waits for the driver after this many. */
#define INDICES_AT_ONCE 60000

typedef struct {
    guint64 serial; /* the block's; first, as the table's key */
    BtGlBuffers buffers;
} Upload;

/* A transparent block or plane. */
typedef struct {
    double depth;
    const BtMeshBlock *block;
    const BtSeenPlane *plane;
} Layer;

struct BtGlSurfaces {
    BtGlLighting *lighting;
    BtGlPlanes planes;
    GHashTable *uploads; /* a set of Upload: the blocks of the last pass */
    BtDisplay display;   /* that they were made for */
    int unfinished;      /* indices drawn since the driver was last waited for */
};

static Upload *upload_new(const BtMeshBlock *block, const BtDisplay *display, const BtMeanNormals *normals)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(BtBlockVertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    bt_block_vertices(block, display, normals, vertices, indices);

    Upload *upload = g_new(Upload, 1);
    upload->serial = block->serial;
    bt_gl_buffers_init(&upload->buffers);
    bt_gl_attribute(BT_GL_POSITION, 3, GL_FLOAT, sizeof(BtBlockVertex), offsetof(BtBlockVertex, position));
    bt_gl_attribute(BT_GL_NORMAL, 3, GL_FLOAT, sizeof(BtBlockVertex), offsetof(BtBlockVertex, normal));
    bt_gl_attribute(BT_GL_UV, 2, GL_FLOAT, sizeof(BtBlockVertex), offsetof(BtBlockVertex, uv));
    bt_gl_buffers_fill(&upload->buffers, vertices, indices, GL_STATIC_DRAW);
    return upload;
}

static void upload_free(Upload *upload)
{
    bt_gl_buffers_clear(&upload->buffers);
    g_free(upload);
}

static GHashTable *upload_set_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, (GDestroyNotify)upload_free, NULL);
}

BtGlSurfaces *bt_gl_surfaces_new(GError **error)
{
    BtGlLighting *lighting = bt_gl_lighting_new(error);
    if (!lighting)
        return NULL;
    BtGlSurfaces *surfaces = g_new0(BtGlSurfaces, 1);
    surfaces->lighting = lighting;
    bt_gl_planes_init(&surfaces->planes);
    surfaces->uploads = upload_set_new();
    return surfaces;
}

void bt_gl_surfaces_free(BtGlSurfaces *surfaces)
{
    g_hash_table_unref(surfaces->uploads);
    bt_gl_planes_clear(&surfaces->planes);
    bt_gl_lighting_free(surfaces->lighting);
    g_free(surfaces);
}

/* Whether every block must be uploaded anew. An averaged normal depends on the neighbouring blocks too. */
static bool uploads_are_stale(const BtGlSurfaces *surfaces, const GPtrArray *blocks, const BtDisplay *display)
{
    if (display->shading != surfaces->display.shading || display->averaged != surfaces->display.averaged ||
        display->wireframe != surfaces->display.wireframe || display->channel != surfaces->display.channel ||
        display->gauge.range != surfaces->display.gauge.range)
        return true;
    for (guint i = 0; i < blocks->len && display->averaged; i++)
        if (!g_hash_table_contains(surfaces->uploads, &((const BtMeshBlock *)blocks->pdata[i])->serial))
            return true;
    return false;
}

static void upload_blocks(BtGlSurfaces *surfaces, const GPtrArray *blocks, const BtDisplay *display)
{
    bool stale = uploads_are_stale(surfaces, blocks, display);
    if (stale)
        g_hash_table_remove_all(surfaces->uploads);
    surfaces->display = *display;
    g_autoptr(BtMeanNormals) normals = stale && display->averaged ? bt_mean_normals_new(blocks) : NULL;
    g_autoptr(GHashTable) old = surfaces->uploads;
    surfaces->uploads = upload_set_new();
    for (guint i = 0; i < blocks->len; i++) {
        const BtMeshBlock *block = blocks->pdata[i];
        Upload *upload = g_hash_table_lookup(old, &block->serial);
        g_hash_table_steal(old, &block->serial);
        g_hash_table_add(surfaces->uploads, upload ? upload : upload_new(block, display, normals));
    }
}

static void draw_block(BtGlSurfaces *surfaces, const BtFramePass *pass, const BtMeshBlock *block)
{
    if (g_cancellable_is_cancelled(pass->frame->cancellable) ||
        !bt_gl_lighting_use_shape(surfaces->lighting, pass, block->item, block->shape))
        return;
    bt_gl_lighting_set_origin(surfaces->lighting,
                              bt_vec3_sub(bt_box_center(block->hull), pass->frame->projection.eye));
    const Upload *upload = g_hash_table_lookup(surfaces->uploads, &block->serial);
    bt_gl_buffers_draw(&upload->buffers);
    if (pass->frame->cancellable && !pass->frame->coarse &&
        (surfaces->unfinished += upload->buffers.n_indices) > INDICES_AT_ONCE) {
        surfaces->unfinished = 0;
        glFinish();
    }
}

static void draw_plane(BtGlSurfaces *surfaces, const BtFramePass *pass, const BtSeenPlane *plane)
{
    if (!bt_gl_lighting_use_shape(surfaces->lighting, pass, plane->item, plane->shape))
        return;
    bt_gl_planes_draw(&surfaces->planes, surfaces->lighting, pass, plane);
    bt_gl_lighting_set_true_depth(surfaces->lighting, pass);
}

static int compare_layers(gconstpointer a, gconstpointer b)
{
    double first = ((const Layer *)a)->depth, second = ((const Layer *)b)->depth;
    return (first < second) - (first > second);
}

static void draw_layers(BtGlSurfaces *surfaces, const BtFramePass *pass, GArray *layers)
{
    g_array_sort(layers, compare_layers);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_SRC_ALPHA);
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = &g_array_index(layers, Layer, i);
        if (layer->plane) {
            draw_plane(surfaces, pass, layer->plane);
            continue;
        }
        /* The far wall of a closed shape is the one seen from inside. */
        bool flipped = layer->block->shape->flipped;
        glEnable(GL_CULL_FACE);
        glCullFace(flipped ? GL_BACK : GL_FRONT);
        draw_block(surfaces, pass, layer->block);
        glCullFace(flipped ? GL_FRONT : GL_BACK);
        draw_block(surfaces, pass, layer->block);
        glDisable(GL_CULL_FACE);
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

static bool is_transparent(const BtFramePass *pass, int item)
{
    return bt_frame_pass_is_clear(pass, pass->frame->scene->items[item].material);
}

void bt_gl_surfaces_draw_backdrop(BtGlSurfaces *surfaces, const BtFramePass *pass)
{
    bt_gl_lighting_begin(surfaces->lighting, pass);
    if (bt_gl_lighting_use_backdrop(surfaces->lighting, pass))
        glDrawArrays(GL_TRIANGLES, 0, 3);
}

void bt_gl_surfaces_draw(BtGlSurfaces *surfaces, const BtFramePass *pass)
{
    upload_blocks(surfaces, pass->blocks, &pass->frame->display);
    bt_gl_lighting_begin(surfaces->lighting, pass);

    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    for (guint i = 0; i < pass->blocks->len; i++) {
        const BtMeshBlock *block = pass->blocks->pdata[i];
        Layer layer = {bt_projection_depth(&pass->frame->projection, bt_box_center(block->hull)),
                       .block = block};
        if (is_transparent(pass, block->item))
            g_array_append_val(layers, layer);
        else
            draw_block(surfaces, pass, block);
    }
    for (guint i = 0; i < pass->planes->len; i++) {
        Layer layer = {INFINITY, .plane = &g_array_index(pass->planes, BtSeenPlane, i)};
        if (is_transparent(pass, layer.plane->item))
            g_array_append_val(layers, layer);
        else
            draw_plane(surfaces, pass, layer.plane);
    }
    draw_layers(surfaces, pass, layers);
    bt_gl_lighting_end(surfaces->lighting);
}
