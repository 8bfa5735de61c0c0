#include "ops/mapping.h"

#include "ops/bodies.h"
#include "ops/moved-copies.h"
#include "ops/moved.h"
#include "ops/points.h"
#include "ops/weld.h"

void bt_work_take_moved(BtWork *work, const GPtrArray *moved)
{
    for (int i = 0; i < work->scene->n_items; i++)
        if (moved->pdata[i] != bt_scene_object(work->scene, i))
            bt_edit_replace(work->edit, i, moved->pdata[i]);
}

/* By body, the map of the world. Own axes start from the middle of the body's box. */
static BtAffine *body_maps(const BtScene *scene, const BtBodies *bodies, const BtAffine *map, BtAxes in)
{
    BtAffine *maps = g_new(BtAffine, bodies->count);
    for (int b = 0; b < bodies->count; b++)
        maps[b] = in == BT_AXES_OWN ? bt_result_own_axes(scene->items[bodies->leaders[b]].result) : *map;
    g_autofree BtBox *boxes = in == BT_AXES_OWN ? bt_bodies_boxes(bodies, scene, maps) : NULL;
    for (int b = 0; boxes && b < bodies->count; b++) {
        BtAffine to_center =
            bt_affine_translation(bt_box_is_empty(boxes[b]) ? bt_vec3(0, 0, 0) : bt_box_center(boxes[b]));
        BtAffine frame = bt_affine_then(&to_center, &maps[b]);
        maps[b] = bt_affine_in_frame(map, &frame);
    }
    return maps;
}

static GArray *points_of_surfaces(const BtScene *scene, const BtAffine *const *maps)
{
    GArray *refs = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (!maps[i] || result->object->type != &bt_surface_type || !result->handles)
            continue;
        for (BtPointRef ref = {i, 0}; ref.point < result->handles->count; ref.point++)
            g_array_append_val(refs, ref);
    }
    return refs;
}

/* The edges of patches that stay follow those of the patches that move. */
static bool drag_neighbours(BtWork *work, const BtAffine *const *maps, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) refs = points_of_surfaces(scene, maps);
    g_autoptr(GArray) welds = bt_weld_find(scene, refs);
    g_autoptr(GPtrArray) nets = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(nets, scene->n_items);
    for (guint w = 0; w < welds->len; w++) {
        BtWeld weld = g_array_index(welds, BtWeld, w);
        int item = weld.point.item;
        const BtResult *result = scene->items[item].result;
        const BtValue *points = bt_record_value(result->object->fields, "points");
        BtAffine from_world;
        if (!bt_target_from_world(scene, item, &from_world, error))
            return false;
        if (!nets->pdata[item])
            nets->pdata[item] = g_memdup2(points->numbers, points->count * sizeof(BtVec3));
        BtVec3 *net = nets->pdata[item];
        BtVec3 place = bt_affine_point(maps[g_array_index(refs, BtPointRef, weld.leader).item],
                                       bt_value_vectors(result->handles)[weld.point.point]);
        net[weld.point.point] = bt_affine_point(&from_world, place);
    }
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        if (!nets->pdata[i])
            continue;
        BtValue *points = bt_value_new_like(bt_record_value(object->fields, "points"), nets->pdata[i]);
        if (!bt_work_replace(work, i, bt_object_with(object, "points", points, error)))
            return false;
    }
    return true;
}

bool bt_work_apply_map(BtWork *work, const BtRecord *args, const BtAffine *map, GError **error)
{
    bool copies = bt_record_flag(args, "copy");
    g_autoptr(GArray) targets =
        bt_targets_find(work->scene, args, copies ? BT_LOCKS_IGNORE : BT_LOCKS_REFUSE, error);
    if (!targets)
        return false;
    if (targets->len == 0)
        return true;
    g_auto(BtBodies) bodies = bt_bodies(work->scene, targets);
    g_autofree BtAffine *by_body = body_maps(work->scene, &bodies, map, bt_record_choice(args, "axes"));
    if (bt_record_value(args, "points"))
        return copies ? bt_fail(error, _("only whole objects can be copied, not points"))
                      : bt_work_map_points(work, args, &by_body[0], error);

    g_autofree const BtAffine **maps = bt_bodies_spread(&bodies, work->scene, by_body);
    g_autoptr(GPtrArray) moved = bt_objects_moved_each(work->scene, maps, error);
    if (!moved)
        return false;
    if (copies) {
        g_autoptr(BtCopier) copier = bt_copier_new(work, targets, 1, error);
        return copier && bt_copier_add(copier, moved, error);
    }
    bt_work_take_moved(work, moved);
    return !bt_record_flag(args, "weld") || drag_neighbours(work, maps, error);
}
