#include "paint/relief-blocks.h"

typedef struct {
    BtMeshBlock shown;
    BtMesh *mesh; /* borrowed from the reliefs */
} Block;

struct BtReliefBlocks {
    BtReliefs *reliefs;
    GHashTable *blocks;  /* BtShape → Block */
    guint64 last_serial; /* it counts down, so as never to meet the mesh cache's */
};

BtReliefBlocks *bt_relief_blocks_new(void)
{
    BtReliefBlocks *cache = g_new(BtReliefBlocks, 1);
    *cache = (BtReliefBlocks){NULL, g_hash_table_new_full(NULL, NULL, NULL, g_free), G_MAXUINT64};
    return cache;
}

void bt_relief_blocks_free(BtReliefBlocks *cache)
{
    g_hash_table_unref(cache->blocks);
    g_clear_pointer(&cache->reliefs, bt_reliefs_unref);
    g_free(cache);
}

static Block *block_for(BtReliefBlocks *cache, const BtShape *shape, const BtMesh *mesh)
{
    Block *block = g_hash_table_lookup(cache->blocks, shape);
    if (block)
        return block;
    block = g_new(Block, 1);
    *block = (Block){{.shape = shape, .hull = bt_box_empty(), --cache->last_serial, 1, &block->mesh},
                     (BtMesh *)mesh};
    for (int i = 0; i < mesh->n_vertices; i++)
        block->shown.hull = bt_box_add(block->shown.hull, mesh->vertices[i].point);
    g_hash_table_insert(cache->blocks, (BtShape *)shape, block);
    return block;
}

void bt_relief_blocks_swap_in(BtReliefBlocks *cache, const BtStage *stage, int budget, GPtrArray *blocks)
{
    g_autoptr(BtReliefs) previous = cache->reliefs;
    cache->reliefs = bt_reliefs_new(stage, previous, budget, NULL);
    if (cache->reliefs != previous)
        g_hash_table_remove_all(cache->blocks);
    if (!bt_reliefs_exist(cache->reliefs))
        return;

    guint kept = 0;
    for (guint i = 0; i < blocks->len; i++)
        if (!bt_reliefs_find(cache->reliefs, ((const BtMeshBlock *)blocks->pdata[i])->shape))
            blocks->pdata[kept++] = blocks->pdata[i];
    g_ptr_array_set_size(blocks, (int)kept);
    for (int i = 0; i < stage->scene->n_items; i++) {
        const BtResult *result = stage->scene->items[i].result;
        for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
            const BtMesh *mesh = bt_reliefs_find(cache->reliefs, shape);
            if (!mesh || mesh->n_triangles == 0)
                continue;
            Block *block = block_for(cache, shape, mesh);
            block->shown.item = i;
            g_ptr_array_add(blocks, &block->shown);
        }
    }
}
