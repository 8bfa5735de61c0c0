#include "view/finder.h"

#include "geom/net.h"
#include "view/box-pyramid.h"
#include "view/scene-index.h"
#include "view/space-order.h"

#define TILE_SIDE 8
#define RUN_LENGTH 32

typedef struct {
    BtResult *result;
    BtBoxPyramid *tree;
    int *order; /* of loose points; NULL for a net */
} Parts;

struct BtFinder {
    const BtScene *committed; /* only to be compared */
    /* A drag asks about both scenes at each step. */
    BtSceneIndex *committed_index, *preview_index;
    GHashTable *parts; /* the result's BtShape, or the result for loose points → Parts */
};

static void parts_free(Parts *parts)
{
    bt_result_unref(parts->result);
    bt_box_pyramid_free(parts->tree);
    g_free(parts->order);
    g_free(parts);
}

BtFinder *bt_finder_new(void)
{
    BtFinder *finder = g_new(BtFinder, 1);
    *finder = (BtFinder){NULL, bt_scene_index_new(), bt_scene_index_new(),
                         g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)parts_free)};
    return finder;
}

void bt_finder_free(BtFinder *finder)
{
    bt_scene_index_free(finder->committed_index);
    bt_scene_index_free(finder->preview_index);
    g_hash_table_unref(finder->parts);
    g_free(finder);
}

void bt_finder_follow(BtFinder *finder, const BtScene *committed, const BtScene *shown)
{
    finder->committed = committed;
    GHashTableIter iter;
    const Parts *parts;
    g_hash_table_iter_init(&iter, finder->parts);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&parts))
        if (!bt_scene_holds(committed, parts->result) && !bt_scene_holds(shown, parts->result))
            g_hash_table_iter_remove(&iter);
}

GArray *bt_finder_items(BtFinder *finder, const BtScene *scene, const BtWedge *wedge)
{
    if (finder)
        return bt_scene_index_find(
            scene == finder->committed ? finder->committed_index : finder->preview_index, scene, wedge);
    GArray *items = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < scene->n_items; i++)
        g_array_append_val(items, i);
    return items;
}

static Parts *keep(BtFinder *finder, gconstpointer key, Parts parts)
{
    Parts *kept = g_memdup2(&parts, sizeof parts);
    g_hash_table_insert(finder->parts, (gpointer)key, kept);
    return kept;
}

static int tile_length(const BtSurface *net)
{
    return bt_net_is_strip(net) ? RUN_LENGTH : TILE_SIDE;
}

static int count_tiles(const BtSurface *net, BtDirection direction)
{
    return (net->basis[direction].count - 1) / tile_length(net) + 1;
}

static BtNetTile tile_of(const BtSurface *net, int leaf)
{
    int length = tile_length(net), columns = count_tiles(net, BT_V);
    int u = leaf / columns * length, v = leaf % columns * length;
    return (BtNetTile){{u, v},
                       {MIN(u + length, net->basis[BT_U].count), MIN(v + length, net->basis[BT_V].count)}};
}

static BtBox tile_hull(const BtSurface *net, BtNetTile tile)
{
    const BtBasis *u = &net->basis[BT_U], *v = &net->basis[BT_V];
    int end_u = MIN(tile.to[BT_U] + u->degree, bt_basis_n_functions(u));
    int end_v = MIN(tile.to[BT_V] + v->degree, bt_basis_n_functions(v));
    BtBox hull = bt_box_empty();
    for (int i = tile.from[BT_U]; i < end_u; i++) {
        const BtVec3 *row = net->points + (gsize)bt_basis_point_of(u, i) * v->count;
        for (int j = tile.from[BT_V]; j < end_v; j++)
            hull = bt_box_add(hull, row[bt_basis_point_of(v, j)]);
    }
    return hull;
}

static BtBoxPyramid *net_tree_new(const BtSurface *net)
{
    int rows = count_tiles(net, BT_U), columns = count_tiles(net, BT_V);
    BtBox *leaves = g_new(BtBox, (gsize)rows * columns);
    for (int leaf = 0; leaf < rows * columns; leaf++)
        leaves[leaf] = tile_hull(net, tile_of(net, leaf));
    return bt_box_pyramid_new(leaves, rows, columns);
}

GArray *bt_finder_tiles(BtFinder *finder, const BtResult *result, int shape, const BtWedge *wedge)
{
    const BtShape *key = &result->shapes[shape];
    BtSurface net = bt_shape_net(key);
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(BtNetTile));
    if (!bt_finder_is_for(finder, bt_surface_n_points(&net)))
        return g_array_append_vals(tiles, &(BtNetTile){.to = {net.basis[BT_U].count, net.basis[BT_V].count}},
                                   1);

    const Parts *parts = g_hash_table_lookup(finder->parts, key)
                             ?: keep(finder, key, (Parts){bt_result_ref(result), net_tree_new(&net)});
    g_autoptr(GArray) leaves = bt_box_pyramid_find(parts->tree, wedge);
    g_array_set_size(tiles, leaves->len);
    for (guint i = 0; i < leaves->len; i++)
        g_array_index(tiles, BtNetTile, i) = tile_of(&net, g_array_index(leaves, int, i));
    return tiles;
}

static Parts sort_loose_points(const BtResult *result)
{
    const BtVec3 *points = bt_value_vectors(result->handles);
    int count = result->handles->count, n_leaves = (count - 1) / RUN_LENGTH + 1;
    int *order = bt_space_order(points, count);
    BtBox *leaves = g_new(BtBox, n_leaves);
    for (int leaf = 0; leaf < n_leaves; leaf++) {
        leaves[leaf] = bt_box_empty();
        for (int i = leaf * RUN_LENGTH; i < MIN((leaf + 1) * RUN_LENGTH, count); i++)
            leaves[leaf] = bt_box_add(leaves[leaf], points[order[i]]);
    }
    return (Parts){bt_result_ref(result), bt_box_pyramid_new(leaves, n_leaves, 1), order};
}

static GArray *find_loose_points(BtFinder *finder, const BtResult *result, const BtWedge *wedge)
{
    const Parts *parts =
        g_hash_table_lookup(finder->parts, result) ?: keep(finder, result, sort_loose_points(result));
    g_autoptr(GArray) leaves = bt_box_pyramid_find(parts->tree, wedge);
    GArray *points = g_array_sized_new(FALSE, FALSE, sizeof(int), leaves->len * RUN_LENGTH);
    for (guint i = 0; i < leaves->len; i++) {
        int first = g_array_index(leaves, int, i) * RUN_LENGTH;
        g_array_append_vals(points, parts->order + first, MIN(RUN_LENGTH, result->handles->count - first));
    }
    return points;
}

GArray *bt_finder_handles(BtFinder *finder, const BtResult *result, const BtWedge *wedge)
{
    if (!bt_finder_is_for(finder, result->handles->count))
        return NULL;
    if (!result->object->type->plain)
        return find_loose_points(finder, result, wedge);

    g_autoptr(GArray) tiles = bt_finder_tiles(finder, result, 0, wedge);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(int));
    int columns = bt_shape_net(result->shapes).basis[BT_V].count;
    for (guint k = 0; k < tiles->len; k++) {
        BtNetTile tile = g_array_index(tiles, BtNetTile, k);
        int indices[MAX(TILE_SIDE * TILE_SIDE, RUN_LENGTH)], count = 0;
        for (int i = tile.from[BT_U]; i < tile.to[BT_U]; i++)
            for (int j = tile.from[BT_V]; j < tile.to[BT_V]; j++)
                indices[count++] = i * columns + j;
        g_array_append_vals(points, indices, count);
    }
    return points;
}
