#include "shade/reliefs.h"

#include "shade/displace.h"

/* With a budget of n triangles, the tolerance is this part of the size over √n. */
#define SLACK 0.08
#define LEAST_BUDGET 10000

struct BtReliefs {
    BtStage *stage;
    int budget;
    GArray *items;      /* the displaced ones' indices */
    GHashTable *meshes; /* BtShape → BtMesh */
};

int bt_relief_budget(double width, double height)
{
    return (int)CLAMP(width * height, LEAST_BUDGET, BT_MOST_DISPLACED_TRIANGLES);
}

static bool move_alike(const BtCoat *a, const BtCoat *b)
{
    return a->maps[BT_MAP_DISPLACEMENT] == b->maps[BT_MAP_DISPLACEMENT] &&
           a->material->displacement_height == b->material->displacement_height &&
           a->material->lay.filter == b->material->lay.filter &&
           bt_vec3_equal(a->to_picture[0], b->to_picture[0]) &&
           bt_vec3_equal(a->to_picture[1], b->to_picture[1]);
}

static bool still_fits(const BtReliefs *old, const BtStage *stage, const GArray *items)
{
    if (old->items->len != items->len)
        return false;
    for (guint i = 0; i < items->len; i++) {
        const BtItem *was = &old->stage->scene->items[g_array_index(old->items, int, i)];
        const BtItem *is = &stage->scene->items[g_array_index(items, int, i)];
        if (was->result != is->result ||
            !move_alike(bt_stage_coat(old->stage, was->material), bt_stage_coat(stage, is->material)))
            return false;
    }
    return true;
}

/* `numbers` gives by stitch its vertex's index plus one, or 0 while it has none. Faces share no stitches. */
static BtMesh *face_mesh(const BtStitched *whole, int face, bool flipped, guint32 *numbers)
{
    const guint32 *corners = &whole->triangles[3 * whole->first_triangles[face]];
    int n_triangles = whole->first_triangles[face + 1] - whole->first_triangles[face], n_vertices = 0;
    for (int i = 0; i < 3 * n_triangles; i++)
        if (numbers[corners[i]] == 0)
            numbers[corners[i]] = ++n_vertices;

    BtVertex *vertices;
    guint32 *indices;
    BtMesh *mesh = bt_mesh_new(n_vertices, n_triangles, &vertices, &indices);
    for (int i = 0; i < 3 * n_triangles; i++) {
        const BtStitch *stitch = &whole->stitches[corners[i]];
        guint32 vertex = indices[flipped ? i + 2 - 2 * (i % 3) : i] = numbers[corners[i]] - 1;
        vertices[vertex] = (BtVertex){whole->places[stitch->place],
                                      bt_vec3_scale(stitch->normal, flipped ? -1 : 1), stitch->uv};
    }
    mesh->deviation = whole->deviation;
    return mesh;
}

static void add_meshes(BtReliefs *reliefs, GCancellable *cancellable)
{
    const BtScene *scene = reliefs->stage->scene;
    g_autofree bool *chosen = g_new0(bool, scene->n_items);
    g_autoptr(GPtrArray) shapes = g_ptr_array_new();
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < reliefs->items->len; i++) {
        const BtResult *result = scene->items[g_array_index(reliefs->items, int, i)].result;
        chosen[g_array_index(reliefs->items, int, i)] = true;
        hull = bt_box_union(hull, result->hull);
        for (int k = 0; k < result->n_shapes; k++)
            if (result->shapes[k].kind == BT_SHAPE_SURFACE)
                g_ptr_array_add(shapes, (BtShape *)&result->shapes[k]);
    }
    if (shapes->len == 0)
        return;

    double tolerance = SLACK * bt_box_size(hull) / sqrt(reliefs->budget);
    g_autoptr(BtSkin) skin = bt_skin_new(scene, chosen);
    g_autoptr(BtStitched) plain = bt_stitched_new(skin->joins, skin->flipped, tolerance, NULL);
    g_autoptr(BtStitched) whole = plain ? bt_displace(reliefs->stage, skin, plain,
                                                      (BtFineness){tolerance, reliefs->budget}, cancellable)
                                        : NULL;
    if (!whole)
        return;
    g_autofree guint32 *numbers = g_new0(guint32, whole->n_stitches);
    for (int face = 0; face < whole->n_faces; face++)
        g_hash_table_insert(reliefs->meshes, shapes->pdata[face],
                            face_mesh(whole, face, skin->flipped[face], numbers));
}

BtReliefs *bt_reliefs_new(const BtStage *stage, const BtReliefs *previous, int budget,
                          GCancellable *cancellable)
{
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < stage->scene->n_items && g_hash_table_size(stage->coats) > 0; i++)
        if (!stage->scene->items[i].hidden &&
            bt_stage_displacing_coat(stage, stage->scene->items[i].material))
            g_array_append_val(items, i);
    if (previous && items->len > 0 && previous->budget >= budget && still_fits(previous, stage, items))
        return g_atomic_rc_box_acquire((BtReliefs *)previous);

    BtReliefs *reliefs = g_atomic_rc_box_new(BtReliefs);
    *reliefs = (BtReliefs){bt_stage_ref(stage), budget, g_steal_pointer(&items),
                           g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)bt_mesh_unref)};
    add_meshes(reliefs, cancellable);
    return reliefs;
}

static void reliefs_clear(BtReliefs *reliefs)
{
    g_hash_table_unref(reliefs->meshes);
    g_array_unref(reliefs->items);
    bt_stage_unref(reliefs->stage);
}

void bt_reliefs_unref(BtReliefs *reliefs)
{
    g_atomic_rc_box_release_full(reliefs, (GDestroyNotify)reliefs_clear);
}

bool bt_reliefs_exist(const BtReliefs *reliefs)
{
    return g_hash_table_size(reliefs->meshes) > 0;
}

const BtMesh *bt_reliefs_find(const BtReliefs *reliefs, const BtShape *shape)
{
    return g_hash_table_lookup(reliefs->meshes, shape);
}
