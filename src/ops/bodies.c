#include "ops/bodies.h"

#include "geom/bounds.h"
#include "geom/face-curves.h"
#include "geom/own-axes.h"
#include "geom/sets.h"
#include "model/picture.h"

static void join(BtMember *sets, const bool *chosen, int index, int other)
{
    if (other >= 0 && chosen[other])
        bt_sets_join(sets, index, other, false);
}

BtBodies bt_bodies(const BtScene *scene, const GArray *targets)
{
    g_autofree bool *chosen = bt_targets_with_members(scene, targets);
    g_autofree BtMember *sets = bt_sets_new(scene->n_items);
    BtBodies bodies = {0, g_new(int, scene->n_items), g_new(int, targets->len)};
    for (int i = 0; i < scene->n_items; i++)
        bodies.of[i] = -1;
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        if (!chosen[i])
            continue;
        join(sets, chosen, i, bt_target_parent(scene, i));
        for (int k = 0; k < object->n_inputs; k++)
            join(sets, chosen, i, bt_document_find(scene->document, object->inputs[k]));
    }
    for (guint t = 0; t < targets->len; t++) {
        int target = g_array_index(targets, int, t), root = bt_sets_find(sets, target).first;
        if (bodies.of[root] < 0) {
            bodies.of[root] = bodies.count;
            bodies.leaders[bodies.count++] = target;
        }
    }
    for (int i = 0; i < scene->n_items; i++)
        bodies.of[i] = bodies.of[bt_sets_find(sets, i).first];
    return bodies;
}

void bt_bodies_clear(BtBodies *bodies)
{
    g_clear_pointer(&bodies->of, g_free);
    g_clear_pointer(&bodies->leaders, g_free);
}

BtBox *bt_bodies_boxes(const BtBodies *bodies, const BtScene *scene, const BtAffine *axes)
{
    BtAffine world = bt_affine_identity();
    BtBox *boxes = g_new(BtBox, bodies->count);
    g_autofree bool *shows = g_new0(bool, bodies->count);
    for (int b = 0; b < bodies->count; b++)
        boxes[b] = bt_box_empty();
    for (int i = 0; i < scene->n_items; i++)
        if (bodies->of[i] >= 0 && !scene->items[i].hidden && scene->items[i].result->n_shapes > 0)
            shows[bodies->of[i]] = true;
    for (int i = 0; i < scene->n_items; i++) {
        int body = bodies->of[i];
        if (body >= 0 && !(shows[body] && scene->items[i].hidden))
            boxes[body] =
                bt_box_union(boxes[body], bt_result_box(scene->items[i].result, axes ? &axes[body] : &world));
    }
    return boxes;
}

const BtAffine **bt_bodies_spread(const BtBodies *bodies, const BtScene *scene, const BtAffine *maps)
{
    const BtAffine **by_object = g_new(const BtAffine *, scene->n_items);
    for (int i = 0; i < scene->n_items; i++)
        by_object[i] = bodies->of[i] >= 0 ? &maps[bodies->of[i]] : NULL;
    return by_object;
}

/* x runs from the centre of a circle, arc or ellipse to its start. */
static BtAffine radial_axes(const BtCurve *curve, BtVec3 center)
{
    double start = bt_basis_domain(&curve->basis).min;
    BtVec3 x = bt_vec3_sub(bt_curve_point(curve, start), center), y = bt_curve_tangent(curve, start);
    BtAffine frame = bt_affine_from_frame(center, x, y, bt_vec3_cross(x, y));
    return bt_affine_own_axes(&frame);
}

BtAffine bt_result_own_axes(const BtResult *result)
{
    const BtCurve *curve = result->n_shapes == 1 ? result->shapes[0].curve : NULL;
    if (curve && g_strcmp0(result->object->type->handles, "center") == 0)
        return radial_axes(curve, *bt_value_vectors(result->handles));
    if (curve)
        return bt_curve_own_axes(curve);
    if (result->n_shapes == 1 && result->object->type->plain)
        return bt_surface_own_axes(result->shapes[0].surface);
    return bt_affine_own_axes(&result->world);
}

static BtBox shape_box(const BtShape *shape, const BtAffine *into_axes)
{
    if (shape->kind == BT_SHAPE_PLANE || shape->radius > 0) {
        BtVec3 center = bt_affine_point(into_axes, shape->origin);
        BtVec3 reach = {shape->radius, shape->radius, shape->radius};
        return (BtBox){bt_vec3_sub(center, reach), bt_vec3_add(center, reach)};
    }
    if (shape->kind == BT_SHAPE_CURVE) {
        g_autoptr(BtCurve) curve = bt_curve_transform(shape->curve, into_axes);
        return bt_curve_bounds(curve);
    }
    g_autoptr(BtSurface) surface = bt_surface_transform(shape->surface, into_axes);
    return bt_face_bounds(&(BtFace){surface, .trim = shape->trim});
}

BtBox bt_result_box(const BtResult *result, const BtAffine *axes)
{
    BtAffine into_axes = bt_affine_identity();
    bt_affine_invert(axes, &into_axes);
    BtBox box = bt_box_empty();
    for (int s = 0; s < result->n_shapes; s++)
        box = bt_box_union(box, shape_box(&result->shapes[s], &into_axes));
    BtPictureFrame frame;
    for (int corner = 0; corner < 4 && bt_picture_frame(result, &frame); corner++)
        box = bt_box_add(box, bt_affine_point(&into_axes, bt_picture_corner(&frame, corner)));
    for (int i = 0; result->n_shapes == 0 && result->handles && i < result->handles->count; i++)
        box = bt_box_add(box, bt_affine_point(&into_axes, bt_value_vectors(result->handles)[i]));
    return box;
}
