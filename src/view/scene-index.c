#include "view/scene-index.h"

#include "geom/landmarks.h"
#include "model/picture.h"
#include "view/box-pyramid.h"
#include "view/space-order.h"

/* When more than one item in so many has changed, sorting them afresh is quicker and keeps the tree tight. */
#define FEW_CHANGES 16

struct BtSceneIndex {
    BtScene *scene;
    BtBoxPyramid *tree;
    int *item_of, *leaf_of;
};

BtSceneIndex *bt_scene_index_new(void)
{
    return g_new0(BtSceneIndex, 1);
}

static void drop_tree(BtSceneIndex *index)
{
    g_clear_pointer(&index->tree, bt_box_pyramid_free);
    g_clear_pointer(&index->item_of, g_free);
    g_clear_pointer(&index->leaf_of, g_free);
}

void bt_scene_index_free(BtSceneIndex *index)
{
    drop_tree(index);
    g_clear_pointer(&index->scene, bt_scene_unref);
    g_free(index);
}

BtBox bt_result_reach(const BtResult *result)
{
    /* A construction that fails shows its inputs. */
    if (result->failure || result->object->type == &bt_picture_type)
        return bt_box_everywhere();
    BtBox box = result->hull;
    if (result->handles && !result->object->type->plain)
        box = bt_box_union(box, bt_box_of_points(bt_value_vectors(result->handles), result->handles->count));
    for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
        BtVec3 center;
        if (shape->kind == BT_SHAPE_PLANE)
            return bt_box_everywhere();
        if (shape->curve && shape->curve->weights && bt_curve_conic_center(shape->curve, &center))
            box = bt_box_add(box, center);
    }
    return box;
}

static void build(BtSceneIndex *index, const BtScene *scene)
{
    int count = scene->n_items;
    g_autofree BtBox *boxes = g_new(BtBox, count);
    g_autofree BtVec3 *centers = g_new(BtVec3, count);
    BtVec3 middle = bt_box_is_empty(scene->hull) ? bt_vec3(0, 0, 0) : bt_box_center(scene->hull);
    for (int i = 0; i < count; i++) {
        const BtResult *result = scene->items[i].result;
        boxes[i] = bt_result_reach(result);
        centers[i] = bt_box_is_empty(result->hull) ? middle : bt_box_center(result->hull);
    }
    drop_tree(index);
    index->item_of = bt_space_order(centers, count);
    index->leaf_of = g_new(int, count);
    BtBox *leaves = g_new(BtBox, count);
    for (int leaf = 0; leaf < count; leaf++) {
        index->leaf_of[index->item_of[leaf]] = leaf;
        leaves[leaf] = boxes[index->item_of[leaf]];
    }
    index->tree = bt_box_pyramid_new(leaves, count, 1);
}

static bool refit(BtSceneIndex *index, const BtScene *scene)
{
    if (!index->scene || index->scene->n_items != scene->n_items)
        return false;
    int n_changes = 0;
    for (int i = 0; i < scene->n_items; i++) {
        if (scene->items[i].result == index->scene->items[i].result)
            continue;
        if (++n_changes > scene->n_items / FEW_CHANGES)
            return false;
        bt_box_pyramid_set(index->tree, index->leaf_of[i], bt_result_reach(scene->items[i].result));
    }
    return true;
}

GArray *bt_scene_index_find(BtSceneIndex *index, const BtScene *scene, const BtWedge *wedge)
{
    if (scene->n_items == 0)
        return g_array_new(FALSE, FALSE, sizeof(int));
    if (scene != index->scene) {
        if (!refit(index, scene))
            build(index, scene);
        g_clear_pointer(&index->scene, bt_scene_unref);
        index->scene = bt_scene_ref(scene);
    }

    /* A set of bits sorts them. */
    GArray *found = bt_box_pyramid_find(index->tree, wedge);
    int *items = (int *)found->data, n_words = scene->n_items / 64 + 1;
    g_autofree guint64 *bits = g_new0(guint64, n_words);
    for (guint i = 0; i < found->len; i++)
        bits[index->item_of[items[i]] / 64] |= (guint64)1 << index->item_of[items[i]] % 64;
    for (int word = 0; word < n_words; word++)
        for (guint64 left = bits[word]; left; left &= left - 1)
            *items++ = 64 * word + __builtin_ctzll(left);
    return found;
}
