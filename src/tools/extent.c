#include "tools/extent.h"

#include "ops/bodies.h"

/* A thickness below this fraction of the size is rounding. */
#define FLAT 1e-12

static BtBox add_handle(BtBox box, const BtResult *result, int point, const BtAffine *into_axes)
{
    return bt_box_add(box, bt_affine_point(into_axes, bt_value_vectors(result->handles)[point]));
}

static void measure_points(BtExtent *extent, const BtSelection *selection, const BtScene *scene,
                           const BtAffine *into_axes)
{
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtResult *result = bt_scene_find(scene, selected->id)->result;
        for (guint k = 0; k < selected->points->len; k++)
            extent->box = add_handle(extent->box, result, bt_selected_point(selected, k), into_axes);
    }
    extent->is_free = true;
}

static void measure_objects(BtExtent *extent, const BtSelection *selection, const BtScene *scene,
                            const BtAffine *into_axes)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(int));
    bool locked = false, shows = false;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        int index = bt_document_find(scene->document, bt_selection_get(selection, i)->id);
        g_array_append_val(targets, index);
        locked |= scene->items[index].locked;
        shows |= !scene->items[index].hidden;
    }
    bool is_world = bt_affine_is_identity(&extent->axes);
    g_autofree bool *chosen = bt_targets_with_members(scene, targets);
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (!chosen[i] || (shows && scene->items[i].hidden))
            continue;
        /* A shape lies within its hull, so most of a large selection needs no closer look. */
        if (!is_world || !(bt_box_distance(extent->box, result->hull.min) == 0 &&
                           bt_box_distance(extent->box, result->hull.max) == 0))
            extent->box = bt_box_union(extent->box, bt_result_box(result, &extent->axes));
        for (int k = 0; result->handles && k < result->handles->count; k++)
            extent->reach = add_handle(extent->reach, result, k, into_axes);
    }
    extent->is_free = shows && !locked;
}

static BtBox drop_noise(BtBox box)
{
    double noise = FLAT * bt_box_size(box);
    box.max.x = fabs(box.max.x - box.min.x) < noise ? box.min.x : box.max.x;
    box.max.y = fabs(box.max.y - box.min.y) < noise ? box.min.y : box.max.y;
    box.max.z = fabs(box.max.z - box.min.z) < noise ? box.min.z : box.max.z;
    return box;
}

BtExtent bt_selection_extent(const BtSelection *selection, const BtScene *scene, bool own_axes)
{
    BtExtent extent = {bt_affine_identity(), bt_box_empty(), bt_box_empty()};
    if (bt_selection_count(selection) == 0)
        return extent;
    if (own_axes)
        extent.axes = bt_result_own_axes(bt_scene_find(scene, bt_selection_get(selection, 0)->id)->result);
    BtAffine into_axes = bt_affine_identity();
    bt_affine_invert(&extent.axes, &into_axes);
    (selection->n_points > 0 ? measure_points : measure_objects)(&extent, selection, scene, &into_axes);
    extent.box = drop_noise(extent.box);
    extent.reach = bt_box_union(extent.reach, extent.box);
    return extent;
}

BtVec3 bt_extent_corner(const BtExtent *extent)
{
    return bt_box_is_empty(extent->box) ? bt_vec3(0, 0, 0) : bt_affine_point(&extent->axes, extent->box.min);
}

BtVec3 bt_extent_center(const BtExtent *extent)
{
    return bt_box_is_empty(extent->box) ? bt_vec3(0, 0, 0)
                                        : bt_affine_point(&extent->axes, bt_box_center(extent->box));
}
