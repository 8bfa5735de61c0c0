#include "paint/mesh-cache.h"

#include "paint/close-up.h"

#define BLOCK_SIDE 16 /* spans */
#define TRIANGLE_BUDGET 1e6
#define DRAFT_TRIANGLES 1e4
/* The spans that a draft remeshes in one update; a trimmed face counts as many. */
#define DRAFT_RENEWALS 256
#define TRIMMED_RENEWALS 32

typedef enum {
    SIGHT_NONE,
    SIGHT_PLAIN,
    SIGHT_CLOSE,
} Sight;

typedef struct {
    BtMeshBlock shown;
    Sight sight;            /* in the last update */
    int first[2], count[2]; /* which of the surface's spans, by BtDirection */
    double tolerance;       /* 0 until it is first meshed */
    double extent;          /* the sum of its spans' sizes */
    int cells;              /* along each side of a span, or 0 if the tolerance decides */
    bool complete;          /* no mesh is missing */
} Block;

typedef struct {
    int *spans[2];
    int n_spans[2];
    int n_blocks;
    Block *blocks;
} ShapeMeshes;

typedef struct {
    int n_shapes;
    ShapeMeshes shapes[];
} ItemMeshes;

struct BtMeshCache {
    BtScene *scene;
    GPtrArray *items;  /* ItemMeshes by the scene's items; NULL for one that has not been shown */
    GPtrArray *blocks; /* of the visible items */
    double tolerance;
    BtMeshing meshing;
    guint64 last_serial;
    GArray *pieces;    /* BtCloseUp, of the last update */
    GArray *close_ups; /* a BtMeshBlock for each */
};

static void block_drop_mesh(Block *block, int index)
{
    g_clear_pointer(&block->shown.meshes[index], bt_mesh_unref);
    block->complete = false;
}

static void block_drop_meshes(Block *block)
{
    for (int i = 0; i < block->shown.n_meshes; i++)
        block_drop_mesh(block, i);
}

/* The place, among the surface's spans in one direction, of the block's mesh `index`. */
static int block_span(const Block *block, int index, BtDirection direction)
{
    int row = block->count[BT_V];
    return block->first[direction] + (direction == BT_U ? index / row : index % row);
}

static void block_measure(Block *block, const ShapeMeshes *meshes, const BtSurface *surface)
{
    block->shown.hull = bt_box_empty();
    block->extent = 0;
    for (int i = 0; i < block->shown.n_meshes; i++) {
        g_autofree BtPatch *patch =
            bt_surface_span_patch(surface, meshes->spans[BT_U][block_span(block, i, BT_U)],
                                  meshes->spans[BT_V][block_span(block, i, BT_V)]);
        BtBox hull = bt_patch_hull(patch);
        block->shown.hull = bt_box_union(block->shown.hull, hull);
        block->extent += bt_box_size(hull);
    }
}

/* A trimmed surface is one block, and its first mesh is the only one. */
static void shape_meshes_init(ShapeMeshes *meshes, const BtShape *shape)
{
    const BtSurface *surface = shape->surface;
    int n_blocks[2], side = shape->trim ? bt_surface_n_points(surface) : BLOCK_SIDE;
    for (int d = BT_U; d <= BT_V; d++) {
        meshes->spans[d] = bt_basis_spans(&surface->basis[d], &meshes->n_spans[d]);
        n_blocks[d] = (meshes->n_spans[d] + side - 1) / side;
    }
    meshes->n_blocks = n_blocks[BT_U] * n_blocks[BT_V];
    meshes->blocks = g_new0(Block, meshes->n_blocks);
    for (int b = 0; b < meshes->n_blocks; b++) {
        Block *block = &meshes->blocks[b];
        block->first[BT_U] = b / n_blocks[BT_V] * side;
        block->first[BT_V] = b % n_blocks[BT_V] * side;
        for (int d = BT_U; d <= BT_V; d++)
            block->count[d] = MIN(side, meshes->n_spans[d] - block->first[d]);
        block->shown.n_meshes = block->count[BT_U] * block->count[BT_V];
        block->shown.meshes = g_new0(BtMesh *, block->shown.n_meshes);
        block_measure(block, meshes, surface);
        if (shape->trim)
            block->shown.n_meshes = 1;
    }
}

/* Takes over `old`, less the spans that differ. False if the surfaces have no spans in common. */
static bool shape_meshes_inherit(ShapeMeshes *meshes, const BtSurface *surface, ShapeMeshes *old,
                                 const BtSurface *old_surface)
{
    g_autofree bool *changed = bt_surface_changed_spans(old_surface, surface);
    if (!changed)
        return false;
    *meshes = *old;
    *old = (ShapeMeshes){0};
    for (int b = 0; b < meshes->n_blocks; b++) {
        Block *block = &meshes->blocks[b];
        bool touched = false;
        for (int i = 0; i < block->shown.n_meshes; i++) {
            if (changed[block_span(block, i, BT_U) * meshes->n_spans[BT_V] + block_span(block, i, BT_V)]) {
                block_drop_mesh(block, i);
                touched = true;
            }
        }
        if (touched)
            block_measure(block, meshes, surface);
    }
    return true;
}

/* `old`, the meshes of `old_result`, may be NULL. */
static ItemMeshes *item_meshes_new(const BtResult *result, ItemMeshes *old, const BtResult *old_result)
{
    ItemMeshes *item = g_malloc0(sizeof *item + result->n_shapes * sizeof item->shapes[0]);
    item->n_shapes = result->n_shapes;
    for (int s = 0; s < result->n_shapes; s++) {
        const BtShape *shape = &result->shapes[s];
        if (shape->kind != BT_SHAPE_SURFACE)
            continue;
        bool had_surface = old && s < old->n_shapes && old_result->shapes[s].kind == BT_SHAPE_SURFACE;
        if (!had_surface || shape->trim || old_result->shapes[s].trim ||
            !shape_meshes_inherit(&item->shapes[s], shape->surface, &old->shapes[s],
                                  old_result->shapes[s].surface))
            shape_meshes_init(&item->shapes[s], shape);
    }
    return item;
}

static void item_meshes_free(ItemMeshes *item)
{
    for (int s = 0; item && s < item->n_shapes; s++) {
        ShapeMeshes *meshes = &item->shapes[s];
        for (int b = 0; b < meshes->n_blocks; b++) {
            block_drop_meshes(&meshes->blocks[b]);
            g_free(meshes->blocks[b].shown.meshes);
        }
        g_free(meshes->blocks);
        g_free(meshes->spans[BT_U]);
        g_free(meshes->spans[BT_V]);
    }
    g_free(item);
}

static GPtrArray *item_array_new(int count)
{
    GPtrArray *items = g_ptr_array_new_full(count, (GDestroyNotify)item_meshes_free);
    g_ptr_array_set_size(items, count);
    return items;
}

BtMeshCache *bt_mesh_cache_new(void)
{
    BtMeshCache *cache = g_new0(BtMeshCache, 1);
    cache->items = item_array_new(0);
    cache->blocks = g_ptr_array_new();
    cache->pieces = bt_close_ups_new();
    cache->close_ups = g_array_new(FALSE, FALSE, sizeof(BtMeshBlock));
    return cache;
}

void bt_mesh_cache_free(BtMeshCache *cache)
{
    g_array_unref(cache->close_ups);
    g_array_unref(cache->pieces);
    g_ptr_array_unref(cache->blocks);
    g_ptr_array_unref(cache->items);
    g_clear_pointer(&cache->scene, bt_scene_unref);
    g_free(cache);
}

void bt_mesh_cache_set_meshing(BtMeshCache *cache, BtMeshing meshing)
{
    cache->meshing = meshing;
}

/* Moves the meshes of results that are still in `scene` to their new places. */
static GPtrArray *carry_over(BtMeshCache *cache, const BtScene *scene)
{
    GPtrArray *items = item_array_new(scene->n_items);
    g_autoptr(GHashTable) displaced = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < cache->items->len; i++) {
        if (i < items->len && cache->scene->items[i].result == scene->items[i].result)
            items->pdata[i] = g_steal_pointer(&cache->items->pdata[i]);
        else
            g_hash_table_insert(displaced, (gpointer)cache->scene->items[i].result, &cache->items->pdata[i]);
    }
    for (int i = 0; i < scene->n_items; i++) {
        gpointer *slot = items->pdata[i] ? NULL : g_hash_table_lookup(displaced, scene->items[i].result);
        if (slot)
            items->pdata[i] = g_steal_pointer(slot);
    }
    return items;
}

static void list_blocks(BtMeshCache *cache, int index)
{
    ItemMeshes *item = cache->items->pdata[index];
    for (int s = 0; s < item->n_shapes; s++) {
        for (int b = 0; b < item->shapes[s].n_blocks; b++) {
            Block *block = &item->shapes[s].blocks[b];
            block->shown.item = index;
            block->shown.shape = &cache->scene->items[index].result->shapes[s];
            if (block->extent > 0)
                g_ptr_array_add(cache->blocks, block);
        }
    }
}

static void set_scene(BtMeshCache *cache, const BtScene *scene)
{
    g_autoptr(GPtrArray) old_items = cache->items;
    g_autoptr(BtScene) old_scene = cache->scene;
    cache->items = carry_over(cache, scene);
    cache->scene = bt_scene_ref(scene);
    g_ptr_array_set_size(cache->blocks, 0);
    for (int i = 0; i < scene->n_items; i++) {
        if (scene->items[i].hidden)
            continue;
        /* An edited object keeps its place in the scene. */
        ItemMeshes *old = (guint)i < old_items->len ? old_items->pdata[i] : NULL;
        if (!cache->items->pdata[i])
            cache->items->pdata[i] =
                item_meshes_new(scene->items[i].result, old, old ? old_scene->items[i].result : NULL);
        list_blocks(cache, i);
    }
}

static double triangle_budget(const BtMeshCache *cache)
{
    return cache->meshing.draft ? DRAFT_TRIANGLES : TRIANGLE_BUDGET;
}

/* Finds how each block shows in the whole picture. The tolerance is what the nearest needs, unless that would
 * cost too much: a span that turns through a right angle both ways takes about size / tolerance triangles. */
static double survey(BtMeshCache *cache, const BtProjection *projection)
{
    BtFrustum whole = bt_frustum_new_whole(projection);
    bool may_cut = !cache->meshing.whole && cache->meshing.density == 0;
    double nearest = INFINITY, extent = 0;
    for (guint i = 0; i < cache->blocks->len; i++) {
        Block *block = cache->blocks->pdata[i];
        block->sight = SIGHT_NONE;
        if (!bt_frustum_meets(&whole, block->shown.hull))
            continue;
        if (may_cut && bt_needs_close_up(&whole, block->shown.hull, block->shown.shape->trim)) {
            block->sight = SIGHT_CLOSE;
            continue;
        }
        block->sight = SIGHT_PLAIN;
        double tolerance = bt_frustum_tolerance(&whole, block->shown.hull);
        nearest = MIN(nearest, tolerance);
        extent += block->extent;
    }
    return fmax(nearest, extent / triangle_budget(cache));
}

static int wanted_cells(const BtMeshCache *cache)
{
    double n_spans = 1;
    for (guint i = 0; i < cache->blocks->len && cache->meshing.density > 0; i++)
        n_spans += ((const Block *)cache->blocks->pdata[i])->shown.n_meshes;
    return MIN(cache->meshing.density, (int)ceil(sqrt(triangle_budget(cache) / (2 * n_spans))));
}

static const ShapeMeshes *meshes_of(const BtMeshCache *cache, const Block *block)
{
    const ItemMeshes *item = cache->items->pdata[block->shown.item];
    return &item->shapes[block->shown.shape - cache->scene->items[block->shown.item].result->shapes];
}

static void add_close_ups(BtMeshCache *cache, const Block *block, const BtFrustum *frustum)
{
    const BtShape *shape = block->shown.shape;
    const ShapeMeshes *meshes = meshes_of(cache, block);
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(shape->trim, shape->surface);
    for (int i = 0; i < block->count[BT_U] * block->count[BT_V]; i++) {
        const int span[2] = {meshes->spans[BT_U][block_span(block, i, BT_U)],
                             meshes->spans[BT_V][block_span(block, i, BT_V)]};
        bt_close_ups_add(cache->pieces, shape->surface, kept, span, frustum);
    }
    while (cache->close_ups->len < cache->pieces->len) {
        BtMeshBlock shown = {block->shown.item, shape,
                             g_array_index(cache->pieces, BtCloseUp, cache->close_ups->len).hull,
                             ++cache->last_serial, 1};
        g_array_append_val(cache->close_ups, shown);
    }
}

static void complete_block(BtMeshCache *cache, Block *block)
{
    const BtShape *shape = block->shown.shape;
    const ShapeMeshes *meshes = meshes_of(cache, block);
    BtFace face = bt_shape_face(shape);
    /* A trimmed face has no grid, so it gets the tolerance that such a grid would keep on a quarter turn. */
    if (face.trim)
        block->shown.meshes[0] = bt_face_mesh(
            &face, block->cells > 0 ? block->extent / (3.0 * block->count[BT_U] * block->count[BT_V] *
                                                       block->cells * block->cells)
                                    : block->tolerance);
    for (int i = 0; i < block->shown.n_meshes; i++) {
        int u_span = meshes->spans[BT_U][block_span(block, i, BT_U)],
            v_span = meshes->spans[BT_V][block_span(block, i, BT_V)];
        if (!block->shown.meshes[i])
            block->shown.meshes[i] =
                block->cells > 0 ? bt_surface_mesh_cells(shape->surface, u_span, v_span, block->cells)
                                 : bt_surface_mesh_span(shape->surface, u_span, v_span, block->tolerance);
    }
    block->shown.serial = ++cache->last_serial;
    block->complete = true;
}

/* `renewals` is how many more spans may be remeshed for the sake of the tolerance alone. */
static void update_block(BtMeshCache *cache, Block *block, int cells, int *renewals)
{
    bool renews = cells == 0 && block->tolerance != cache->tolerance && *renewals > 0;
    if (renews || block->tolerance == 0 || block->cells != cells) {
        *renewals -= block->shown.shape->trim ? TRIMMED_RENEWALS : block->shown.n_meshes;
        block_drop_meshes(block);
        block->tolerance = cache->tolerance;
        block->cells = cells;
    }
    if (!block->complete)
        complete_block(cache, block);
}

GPtrArray *bt_mesh_cache_update(BtMeshCache *cache, const BtScene *scene, const BtFrustum *frustum,
                                bool coarse)
{
    if (scene != cache->scene)
        set_scene(cache, scene);
    g_array_set_size(cache->pieces, 0);
    g_array_set_size(cache->close_ups, 0);
    double wanted = survey(cache, &frustum->projection);
    if (isfinite(wanted))
        cache->tolerance = bt_tolerance_settle(cache->tolerance, wanted);
    int cells = wanted_cells(cache), renewals = !coarse                ? G_MAXINT
                                                : cache->meshing.draft ? DRAFT_RENEWALS
                                                                       : 0;
    bool is_tile = frustum->region.width < frustum->projection.width ||
                   frustum->region.height < frustum->projection.height;

    GPtrArray *shown = g_ptr_array_sized_new(cache->blocks->len);
    for (guint i = 0; i < cache->blocks->len; i++) {
        Block *block = cache->blocks->pdata[i];
        if (block->sight == SIGHT_NONE || (is_tile && !bt_frustum_meets(frustum, block->shown.hull)))
            continue;
        if (g_cancellable_is_cancelled(cache->meshing.cancellable))
            break;
        if (block->sight == SIGHT_CLOSE) {
            add_close_ups(cache, block, frustum);
        } else {
            update_block(cache, block, cells, &renewals);
            g_ptr_array_add(shown, &block->shown);
        }
    }
    for (guint i = 0; i < cache->close_ups->len; i++) {
        BtMeshBlock *block = &g_array_index(cache->close_ups, BtMeshBlock, i);
        block->meshes = &g_array_index(cache->pieces, BtCloseUp, i).mesh;
        g_ptr_array_add(shown, block);
    }
    return shown;
}
