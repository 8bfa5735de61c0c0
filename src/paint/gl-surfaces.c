#include "paint/gl-surfaces.h"

#include "paint/gl-buffers.h"
#include "paint/gl-planes.h"
#include "paint/gl-program.h"

/* The length of a normal that alone tells the shader which side of its triangle is seen. */
#define OVERRULING_NORMAL 100

typedef struct {
    float position[3]; /* from the centre of the block's hull, so that floats lose nothing to its place */
    float normal[3];
} Vertex;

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
};

static Vertex vertex_new(const BtVertex *vertex, BtVec3 origin, double normal_length)
{
    BtVec3 p = bt_vec3_sub(vertex->point, origin), n = bt_vec3_scale(vertex->normal, normal_length);
    return (Vertex){{(float)p.x, (float)p.y, (float)p.z}, {(float)n.x, (float)n.y, (float)n.z}};
}

/* The slivers that close the seams between spans can stand on edge, or lie face down. */
static bool follows_surface(const BtMesh *mesh, const guint32 corners[3])
{
    const BtVertex *a = &mesh->vertices[corners[0]], *b = &mesh->vertices[corners[1]],
                   *c = &mesh->vertices[corners[2]];
    BtVec3 face = bt_vec3_cross(bt_vec3_sub(b->point, a->point), bt_vec3_sub(c->point, a->point));
    BtVec3 normal = bt_vec3_add(a->normal, bt_vec3_add(b->normal, c->normal));
    return bt_vec3_dot(face, normal) > 0.9 * bt_vec3_length(face) * bt_vec3_length(normal);
}

static void append_mesh(GArray *vertices, GArray *indices, const BtMesh *mesh, BtVec3 origin)
{
    guint first_vertex = vertices->len, first_index = indices->len;
    g_array_set_size(vertices, first_vertex + mesh->n_vertices);
    g_array_set_size(indices, first_index + 3 * mesh->n_triangles);
    for (int i = 0; i < mesh->n_vertices; i++)
        g_array_index(vertices, Vertex, first_vertex + i) = vertex_new(&mesh->vertices[i], origin, 1);

    for (int t = 0; t < 3 * mesh->n_triangles; t += 3) {
        bool follows = follows_surface(mesh, &mesh->indices[t]);
        for (int i = t; i < t + 3; i++) {
            g_array_index(indices, guint32, first_index + i) =
                follows ? first_vertex + mesh->indices[i] : vertices->len;
            if (!follows) {
                Vertex own = vertex_new(&mesh->vertices[mesh->indices[i]], origin, OVERRULING_NORMAL);
                g_array_append_val(vertices, own);
            }
        }
    }
}

static Upload *upload_new(const BtMeshBlock *block)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (int i = 0; i < block->n_meshes; i++)
        append_mesh(vertices, indices, block->meshes[i], bt_box_center(block->hull));

    Upload *upload = g_new(Upload, 1);
    upload->serial = block->serial;
    bt_gl_buffers_init(&upload->buffers);
    bt_gl_attribute(BT_GL_POSITION, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    bt_gl_attribute(BT_GL_NORMAL, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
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
    BtGlSurfaces *surfaces = g_new(BtGlSurfaces, 1);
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

static void upload_blocks(BtGlSurfaces *surfaces, const GPtrArray *blocks)
{
    g_autoptr(GHashTable) old = surfaces->uploads;
    surfaces->uploads = upload_set_new();
    for (guint i = 0; i < blocks->len; i++) {
        const BtMeshBlock *block = blocks->pdata[i];
        Upload *upload = g_hash_table_lookup(old, &block->serial);
        g_hash_table_steal(old, &block->serial);
        g_hash_table_add(surfaces->uploads, upload ? upload : upload_new(block));
    }
}

static void draw_block(BtGlSurfaces *surfaces, const BtGlPass *pass, const BtMeshBlock *block)
{
    bt_gl_lighting_set_item(surfaces->lighting, pass, block->item);
    bt_gl_lighting_set_side(surfaces->lighting, pass, block->shape);
    BtVec3 offset = bt_vec3_sub(bt_box_center(block->hull), pass->frame->projection.eye);
    glVertexAttrib3f(BT_GL_OFFSET, (float)offset.x, (float)offset.y, (float)offset.z);
    const Upload *upload = g_hash_table_lookup(surfaces->uploads, &block->serial);
    bt_gl_buffers_draw(&upload->buffers);
}

static void draw_plane(BtGlSurfaces *surfaces, const BtGlPass *pass, const BtSeenPlane *plane)
{
    bt_gl_lighting_set_item(surfaces->lighting, pass, plane->item);
    bt_gl_lighting_set_side(surfaces->lighting, pass, NULL);
    bt_gl_planes_draw(&surfaces->planes, surfaces->lighting, pass, plane);
    bt_gl_lighting_set_true_depth(surfaces->lighting, pass);
}

static int compare_layers(gconstpointer a, gconstpointer b)
{
    double first = ((const Layer *)a)->depth, second = ((const Layer *)b)->depth;
    return (first < second) - (first > second);
}

static void draw_layers(BtGlSurfaces *surfaces, const BtGlPass *pass, GArray *layers)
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

static bool is_transparent(const BtScene *scene, int item)
{
    return scene->items[item].material->transparency > 0 && scene->render.bounces > 0;
}

void bt_gl_surfaces_draw(BtGlSurfaces *surfaces, const BtGlPass *pass)
{
    upload_blocks(surfaces, pass->blocks);
    bt_gl_lighting_begin(surfaces->lighting, pass);
    bt_gl_lighting_set_true_depth(surfaces->lighting, pass);

    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    for (guint i = 0; i < pass->blocks->len; i++) {
        const BtMeshBlock *block = pass->blocks->pdata[i];
        Layer layer = {bt_projection_depth(&pass->frame->projection, bt_box_center(block->hull)),
                       .block = block};
        if (is_transparent(pass->frame->scene, block->item))
            g_array_append_val(layers, layer);
        else
            draw_block(surfaces, pass, block);
    }
    for (guint i = 0; i < pass->planes->len; i++) {
        Layer layer = {INFINITY, .plane = &g_array_index(pass->planes, BtSeenPlane, i)};
        if (is_transparent(pass->frame->scene, layer.plane->item))
            g_array_append_val(layers, layer);
        else
            draw_plane(surfaces, pass, layer.plane);
    }
    draw_layers(surfaces, pass, layers);
}
