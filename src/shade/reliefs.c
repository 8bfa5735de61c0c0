#include "shade/reliefs.h"

#include "geom/sets.h"
#include "shade/displace.h"

/* With a budget of n triangles, the tolerance is this part of the size over √n. */
#define SLACK 0.08
#define LEAST_BUDGET 10000
#define LEAST_FOR_A_BODY 200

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

/* Objects that meet, and so are meshed together. */
typedef struct {
    GArray *items;
    BtBox hull;
} Body;

static void body_clear(Body *body)
{
    g_array_unref(body->items);
}

static bool *flags_of(const BtScene *scene, const GArray *items)
{
    bool *chosen = g_new0(bool, scene->n_items);
    for (guint i = 0; i < items->len; i++)
        chosen[g_array_index(items, int, i)] = true;
    return chosen;
}

static GArray *find_bodies(const BtScene *scene, const GArray *items)
{
    g_autofree bool *chosen = flags_of(scene, items);
    g_autoptr(BtSkin) skin = bt_skin_new(scene, chosen);
    const BtJoins *joins = skin->joins;
    g_autofree BtMember *sets = bt_sets_new(scene->n_items);
    g_autofree int *numbers = g_new0(int, scene->n_items);
    for (const BtSide *side = joins->sides; side < joins->sides + joins->n_sides; side++)
        bt_sets_join(sets, skin->items[side->face],
                     skin->items[joins->sides[joins->joints[side->joint].sides[0]].face], false);

    GArray *bodies = g_array_new(false, false, sizeof(Body));
    g_array_set_clear_func(bodies, (GDestroyNotify)body_clear);
    for (int face = 0; face < joins->n_faces; face++) {
        int item = skin->items[face], *number = &numbers[bt_sets_find(sets, item).first];
        if (*number == 0)
            *number = (int)g_array_append_vals(
                          bodies, &(Body){g_array_new(false, false, sizeof(int)), bt_box_empty()}, 1)
                          ->len;
        Body *body = &g_array_index(bodies, Body, *number - 1);
        body->hull = bt_box_union(body->hull, joins->faces[face].surface->hull);
        g_array_append_val(body->items, item);
    }
    return bodies;
}

static void add_body(BtReliefs *reliefs, const Body *body, int budget, GCancellable *cancellable)
{
    const BtScene *scene = reliefs->stage->scene;
    g_autofree bool *chosen = flags_of(scene, body->items);
    BtFineness fineness = {SLACK * bt_box_size(body->hull) / sqrt(budget), budget};
    g_autoptr(BtSkin) skin = bt_skin_new(scene, chosen);
    g_autoptr(BtStitched) plain = bt_stitched_new(skin->joins, skin->flipped, fineness.tolerance, NULL);
    g_autoptr(BtStitched) whole =
        plain ? bt_displace(reliefs->stage, skin, plain, fineness, cancellable) : NULL;
    if (!whole)
        return;
    g_autofree guint32 *numbers = g_new0(guint32, whole->n_stitches);
    for (int face = 0; face < whole->n_faces;) {
        const BtResult *result = scene->items[skin->items[face]].result;
        for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
            if (shape->kind == BT_SHAPE_SURFACE) {
                g_hash_table_insert(reliefs->meshes, (BtShape *)shape,
                                    face_mesh(whole, face, skin->flipped[face], numbers));
                face++;
            }
        }
    }
}

static void add_meshes(BtReliefs *reliefs, GCancellable *cancellable)
{
    g_autoptr(GArray) bodies = find_bodies(reliefs->stage->scene, reliefs->items);
    double total = 0;
    for (guint i = 0; i < bodies->len; i++)
        total += pow(bt_box_size(g_array_index(bodies, Body, i).hull), 2);
    for (guint i = 0; i < bodies->len && total > 0 && !g_cancellable_is_cancelled(cancellable); i++) {
        const Body *body = &g_array_index(bodies, Body, i);
        double share = bt_fair_share(pow(bt_box_size(body->hull), 2) / total, (int)bodies->len);
        add_body(reliefs, body, (int)fmax(share * reliefs->budget, LEAST_FOR_A_BODY), cancellable);
    }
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
    if (reliefs->items->len > 0)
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
