/* Taking points out of objects, with the least change of shape. */
#include "geom/distance.h"
#include "ops/node-edits.h"
#include "ops/points.h"
#include "ops/remarks.h"
#include "ops/shares.h"
#include "ops/targets.h"
#include "ops/thinning.h"

static bool keeps_a_shape(const BtResult *result, const bool *chosen)
{
    BtNodes nodes = bt_nodes_of(result->object);
    if (bt_object_is_cubic_path(result->object))
        return bt_nodes_count_kept(&nodes, chosen) >= 2;
    int left = 0;
    for (int i = 0; i < result->handles->count; i++)
        left += !chosen[i];
    return left >= (result->object->type == &bt_surface_type || bt_result_points(result) ? 1 : 2);
}

static BtObject *without_through_points(const BtObject *object, const bool *chosen, GError **error)
{
    const BtValue *points = bt_record_value(object->fields, "points");
    g_autofree BtVec3 *kept = g_new(BtVec3, points->count);
    int count = 0;
    for (int i = 0; i < points->count; i++)
        if (!chosen[i])
            kept[count++] = bt_value_vectors(points)[i];
    return bt_object_with(object, "points", bt_value_new_vectors(kept, count), error);
}

static BtObject *without(const BtObject *object, const bool *chosen, GError **error)
{
    if (object->type == &bt_interpolate_type || object->type == &bt_points_type)
        return without_through_points(object, chosen, error);
    if (bt_object_is_cubic_path(object))
        return bt_object_without_nodes(object, chosen, error);
    g_auto(BtShape) spline = {0};
    if (!bt_target_spline(object, &spline, error))
        return NULL;
    g_auto(BtShape) thinned = {.kind = spline.kind, .trim = bt_trim_ref(spline.trim)};
    if (spline.kind == BT_SHAPE_CURVE)
        thinned.curve = bt_curve_without(spline.curve, chosen, error);
    else
        thinned.surface = bt_surface_without(bt_shape_face(&spline), chosen, error);
    if (!thinned.curve && !thinned.surface) {
        bt_target_blame(object, error);
        return NULL;
    }
    return bt_target_with_spline(object, &thinned, error);
}

/* In the world. NAN if the object has no shape left to compare. */
static double deviation_of(const BtResult *before, const BtObject *after)
{
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(BtShape));
    if (!after->type->evaluate(after->fields, &(BtInputs){0}, shapes, NULL) || shapes->len == 0)
        return NAN;
    g_auto(BtShape) shape = g_array_index(shapes, BtShape, 0);
    bt_shape_transform(&shape, &before->world);
    return shape.curve
               ? bt_curve_distance(before->shapes[0].curve, shape.curve)
               : (shape.trim ? bt_surface_drift : bt_net_distance)(before->shapes[0].surface, shape.surface);
}

bool bt_work_delete_points(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GPtrArray) flags = bt_points_find_flags(work->scene, args, error);
    if (!flags)
        return false;
    double deviation = NAN;
    for (int item = 0; item < work->scene->n_items; item++) {
        const BtResult *result = work->scene->items[item].result;
        const bool *chosen = flags->pdata[item];
        if (!chosen)
            continue;
        if (!keeps_a_shape(result, chosen)) {
            bt_edit_remove(work->edit, item);
            continue;
        }
        BtObject *thinned = without(result->object, chosen, error);
        if (thinned)
            deviation = fmax(deviation, deviation_of(result, thinned));
        if (!bt_work_replace(work, item, thinned))
            return false;
    }
    if (!isnan(deviation))
        bt_work_note_deviation(work, deviation);
    return true;
}
