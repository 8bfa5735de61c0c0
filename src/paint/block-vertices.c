#include "paint/block-vertices.h"

#include "shade/gauge.h"

/* The length of a normal that alone tells the shader which side of its triangle is seen. */
#define OVERRULING_NORMAL 100
/* Vertices are one if they are this near, in parts of the size of all the blocks, and their normals this
 * alike. */
#define SAME_PLACE 1e-7
#define SAME_NORMAL 1e-2
/* Of a colour map's range. One sharp vertex should not colour all the triangles round it. */
#define MOST_SHARE 2.0

typedef struct {
    gint64 key[6];
    BtVec3 sum;
} Meeting;

struct BtMeanNormals {
    BtBox hull;
    GHashTable *meetings; /* a set */
};

static guint meeting_hash(gconstpointer data)
{
    guint hash = 0;
    for (int i = 0; i < 6; i++)
        hash = hash * 0x9e3779b1 + (guint)((const Meeting *)data)->key[i];
    return hash;
}

static gboolean meeting_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(((const Meeting *)a)->key, ((const Meeting *)b)->key, sizeof(gint64[6])) == 0;
}

static Meeting meeting_at(const BtMeanNormals *normals, const BtVertex *vertex)
{
    BtVec3 place = bt_vec3_scale(bt_vec3_sub(vertex->point, normals->hull.min),
                                 1 / (SAME_PLACE * bt_box_size(normals->hull)));
    BtVec3 normal = bt_vec3_scale(vertex->normal, 1 / SAME_NORMAL);
    return (Meeting){{llround(place.x), llround(place.y), llround(place.z), llround(normal.x),
                      llround(normal.y), llround(normal.z)}};
}

static BtVec3 leg(const BtMesh *mesh, const guint32 corners[3], int from, int to)
{
    return bt_vec3_sub(mesh->vertices[corners[to % 3]].point, mesh->vertices[corners[from]].point);
}

/* Of twice its area. */
static BtVec3 face_normal(const BtMesh *mesh, const guint32 corners[3])
{
    return bt_vec3_cross(leg(mesh, corners, 0, 1), leg(mesh, corners, 0, 2));
}

static void add_triangle(BtMeanNormals *normals, const BtMesh *mesh, const guint32 corners[3])
{
    BtVec3 normal = face_normal(mesh, corners);
    double area = bt_vec3_length(normal), least = SAME_PLACE * bt_box_size(normals->hull);
    for (int k = 0; k < 3 && area > least * least; k++) {
        Meeting wanted = meeting_at(normals, &mesh->vertices[corners[k]]);
        Meeting *meeting = g_hash_table_lookup(normals->meetings, &wanted);
        if (!meeting) {
            meeting = g_memdup2(&wanted, sizeof wanted);
            g_hash_table_add(normals->meetings, meeting);
        }
        double angle = atan2(area, bt_vec3_dot(leg(mesh, corners, k, k + 1), leg(mesh, corners, k, k + 2)));
        meeting->sum = bt_vec3_add_scaled(meeting->sum, normal, angle / area);
    }
}

BtMeanNormals *bt_mean_normals_new(const GPtrArray *blocks)
{
    BtMeanNormals *normals = g_new(BtMeanNormals, 1);
    *normals =
        (BtMeanNormals){bt_box_empty(), g_hash_table_new_full(meeting_hash, meeting_equal, g_free, NULL)};
    for (guint b = 0; b < blocks->len; b++)
        normals->hull = bt_box_union(normals->hull, ((const BtMeshBlock *)blocks->pdata[b])->hull);
    for (guint b = 0; b < blocks->len; b++) {
        const BtMeshBlock *block = blocks->pdata[b];
        for (int m = 0; m < block->n_meshes; m++)
            for (int t = 0; t < block->meshes[m]->n_triangles; t++)
                add_triangle(normals, block->meshes[m], &block->meshes[m]->indices[3 * t]);
    }
    return normals;
}

void bt_mean_normals_free(BtMeanNormals *normals)
{
    g_hash_table_unref(normals->meetings);
    g_free(normals);
}

typedef struct {
    const BtMeanNormals *normals;
    BtVec3 origin;
    BtInterval u, v;
    GArray *vertices, *indices;
    const BtDisplay *display;
    const BtShape *shape;
} Packer;

static BtVec3 normal_at(const Packer *packer, const BtVertex *vertex)
{
    if (!packer->normals)
        return vertex->normal;
    Meeting wanted = meeting_at(packer->normals, vertex);
    const Meeting *meeting = g_hash_table_lookup(packer->normals->meetings, &wanted);
    return meeting ? bt_vec3_unit(meeting->sum) : vertex->normal;
}

static BtBlockVertex vertex_new(const Packer *packer, const BtVertex *vertex, BtVec3 n)
{
    BtVec3 p = bt_vec3_sub(vertex->point, packer->origin);
    BtVec2 uv = {(vertex->uv.x - packer->u.min) / bt_interval_width(packer->u),
                 (vertex->uv.y - packer->v.min) / bt_interval_width(packer->v)};
    if (packer->display->channel == BT_CHANNEL_GAUSSIAN || packer->display->channel == BT_CHANNEL_MEAN) {
        double share =
            bt_gauge_value(packer->display, packer->shape, vertex->uv) / packer->display->gauge.range;
        uv.x = CLAMP(share, -MOST_SHARE, MOST_SHARE);
    }
    return (BtBlockVertex){{(float)p.x, (float)p.y, (float)p.z},
                           {(float)n.x, (float)n.y, (float)n.z},
                           {(float)uv.x, (float)uv.y}};
}

/* The slivers that close the seams between spans can stand on edge, or lie face down. */
static bool follows_surface(const BtMesh *mesh, const guint32 corners[3], BtVec3 face)
{
    BtVec3 normal =
        bt_vec3_add(mesh->vertices[corners[0]].normal,
                    bt_vec3_add(mesh->vertices[corners[1]].normal, mesh->vertices[corners[2]].normal));
    return bt_vec3_dot(face, normal) > 0.9 * bt_vec3_length(face) * bt_vec3_length(normal);
}

static void append_mesh(const Packer *packer, const BtMesh *mesh, const BtDisplay *display)
{
    bool flat = display->shading == BT_SHADING_FLAT, shares = !flat && !display->wireframe;
    guint first_vertex = packer->vertices->len, first_index = packer->indices->len;
    g_array_set_size(packer->vertices, first_vertex + (shares ? mesh->n_vertices : 0));
    g_array_set_size(packer->indices, first_index + 3 * mesh->n_triangles);
    for (int i = 0; shares && i < mesh->n_vertices; i++)
        g_array_index(packer->vertices, BtBlockVertex, first_vertex + i) =
            vertex_new(packer, &mesh->vertices[i], normal_at(packer, &mesh->vertices[i]));

    for (int t = 0; t < 3 * mesh->n_triangles; t += 3) {
        BtVec3 face = face_normal(mesh, &mesh->indices[t]);
        bool follows = display->density > 0 || follows_surface(mesh, &mesh->indices[t], face);
        for (int i = t; i < t + 3; i++) {
            g_array_index(packer->indices, guint32, first_index + i) =
                shares && follows ? first_vertex + mesh->indices[i] : packer->vertices->len;
            if (shares && follows)
                continue;
            const BtVertex *vertex = &mesh->vertices[mesh->indices[i]];
            BtVec3 normal = flat && follows ? bt_vec3_unit(face) : normal_at(packer, vertex);
            BtBlockVertex own =
                vertex_new(packer, vertex, bt_vec3_scale(normal, follows ? 1 : OVERRULING_NORMAL));
            g_array_append_val(packer->vertices, own);
        }
    }
}

void bt_block_vertices(const BtMeshBlock *block, const BtDisplay *display, const BtMeanNormals *normals,
                       GArray *vertices, GArray *indices)
{
    const BtBasis *basis = block->shape->surface->basis;
    Packer packer = {normals,
                     bt_box_center(block->hull),
                     bt_basis_domain(&basis[BT_U]),
                     bt_basis_domain(&basis[BT_V]),
                     vertices,
                     indices,
                     display,
                     block->shape};
    for (int i = 0; i < block->n_meshes; i++)
        append_mesh(&packer, block->meshes[i], display);
}
