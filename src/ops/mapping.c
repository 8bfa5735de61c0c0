#include "ops/mapping.h"

#include "ops/bodies.h"
#include "ops/moved-copies.h"
#include "ops/moved.h"
#include "ops/moves.h"
#include "ops/points.h"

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
static bool drag_neighbours(BtWork *work, const BtAffine *const *maps, bool smooth, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) refs = points_of_surfaces(scene, maps);
    g_autoptr(GArray) welds = bt_weld_find(scene, refs);
    g_auto(BtMoves) moves = bt_moves(scene);
    for (guint w = 0; w < welds->len; w++) {
        BtWeld weld = g_array_index(welds, BtWeld, w);
        const BtAffine *map = maps[g_array_index(refs, BtPointRef, weld.leader).item];
        bt_moves_lead(&moves, weld.point, bt_affine_point(map, bt_scene_point(scene, weld.point)));
    }
    if (smooth && welds->len > 0) {
        for (guint i = 0; i < refs->len; i++) {
            BtPointRef ref = g_array_index(refs, BtPointRef, i);
            bt_moves_lead(&moves, ref, bt_affine_point(maps[ref.item], bt_scene_point(scene, ref)));
        }
        bt_moves_keep_smooth(&moves, false);
        for (int item = 0; item < scene->n_items; item++)
            if (maps[item])
                bt_moves_forget(&moves, item);
    }
    return bt_moves_apply(&moves, work, error);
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
    if (bt_record_value(args, "points") || bt_args_name_lines(args))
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
    return !bt_args_weld(args) || drag_neighbours(work, maps, bt_record_flag(args, "keep-smooth"), error);
}
