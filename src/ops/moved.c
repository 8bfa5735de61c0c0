#include "ops/moved.h"

#include "ops/spline.h"
#include "ops/targets.h"

typedef struct {
    const BtScene *scene;
    BtAffine map;
    const bool *moves; /* by object: it is a target, or lies within one */
} Move;

static BtAffine compose(const BtAffine *first, const BtAffine *second, const BtAffine *third)
{
    BtAffine two = bt_affine_then(first, second);
    return bt_affine_then(&two, third);
}

/* The move as seen in the own coordinates of an object, or in the world's for −1. */
static bool map_within(const Move *move, int index, BtAffine *map, GError **error)
{
    *map = move->map;
    if (index < 0)
        return true;
    BtAffine from_world;
    if (!bt_target_from_world(move->scene, index, &from_world, error))
        return false;
    *map = compose(&move->scene->items[index].result->world, &move->map, &from_world);
    return true;
}

static BtValue *transform_value(const BtAffine *transform)
{
    return bt_affine_is_identity(transform) ? NULL : bt_value_new_affine(transform);
}

static BtVec3 map_vector(const BtAffine *map, BtQuantity quantity, BtVec3 vector)
{
    if (quantity == BT_QUANTITY_POSITION)
        return bt_affine_point(map, vector);
    if (quantity == BT_QUANTITY_LENGTH)
        return bt_affine_vector(map, vector);
    /* A direction that does not turn stays as it was typed. */
    BtVec3 turned = bt_affine_normal(map, vector);
    return bt_vec3_equal(turned, bt_vec3_unit(vector)) ? vector : turned;
}

/* NULL if the map leaves the parameter as it is. */
static BtValue *map_value(const BtObject *object, const BtParam *param, const BtAffine *map)
{
    if (param->quantity == BT_QUANTITY_PLAIN || param->quantity == BT_QUANTITY_ANGLE)
        return NULL;
    const BtValue *given = bt_record_value(object->fields, param->name);
    g_autoptr(BtValue) value = given ? bt_value_ref(given) : bt_param_default(param);
    if (!value)
        return NULL;
    g_autofree double *numbers = g_new(double, value->count * value->width);
    for (int i = 0; i < value->count; i++) {
        if (value->width == 3)
            ((BtVec3 *)numbers)[i] = map_vector(map, param->quantity, bt_value_vectors(value)[i]);
        else
            numbers[i] = value->numbers[i] * bt_affine_uniform_scale(map);
    }
    g_autoptr(BtValue) mapped = bt_value_new_like(value, numbers);
    return bt_value_equal(mapped, value) ? NULL : g_steal_pointer(&mapped);
}

/* Maps the places, lengths and directions among the parameters of the object's type. */
static BtRecord *map_fields(const BtObject *object, const BtAffine *map)
{
    BtRecord *fields = bt_record_copy(object->fields);
    const BtSchema *schema = &object->type->schema;
    for (int p = 0; p < schema->n_params; p++) {
        BtValue *mapped = map_value(object, &schema->params[p], map);
        if (mapped)
            bt_record_take(fields, schema->params[p].name, mapped);
    }
    return fields;
}

static BtObject *move_parameters(const BtObject *object, const BtAffine *map, GError **error)
{
    g_autoptr(BtRecord) fields = map_fields(object, map);
    g_autoptr(BtObject) moved = bt_object_new(object->type, fields, error);
    if (moved && object->type == &bt_surface_type && bt_affine_determinant(map) < 0)
        return bt_object_reversed(moved, BT_U, error);
    return g_steal_pointer(&moved);
}

static BtObject *move_transform(const Move *move, int index, GError **error)
{
    BtAffine in_parent;
    if (!map_within(move, bt_target_parent(move->scene, index), &in_parent, error))
        return NULL;
    const BtObject *object = bt_scene_object(move->scene, index);
    BtAffine transform = bt_affine_then(&object->transform, &in_parent);
    return bt_object_with(object, "transform", transform_value(&transform), error);
}

static bool holds_inputs(const BtScene *scene, int group, const BtObject *object)
{
    for (int k = 0; k < object->n_inputs; k++) {
        int at = bt_document_find(scene->document, object->inputs[k]);
        while (at >= 0 && at != group)
            at = bt_target_parent(scene, at);
        if (at < 0)
            return false;
    }
    return true;
}

/* When all of a construction's inputs move, its parameters follow, and its result has then moved already. So
 * its transform must undo the move before doing its own work. */
static BtObject *move_with_inputs(const Move *move, int index, GError **error)
{
    const BtObject *object = bt_scene_object(move->scene, index);
    int parent = bt_target_parent(move->scene, index), frame = parent;
    while (frame >= 0 && !holds_inputs(move->scene, frame, object))
        frame = bt_target_parent(move->scene, frame);
    BtAffine in_frame, in_parent, undo;
    if (!map_within(move, frame, &in_frame, error) || !map_within(move, parent, &in_parent, error))
        return NULL;

    g_autoptr(BtRecord) fields = map_fields(object, &in_frame);
    if ((frame != parent || !bt_affine_is_identity(&object->transform)) &&
        bt_affine_invert(&in_frame, &undo)) {
        BtAffine transform = compose(&undo, &object->transform, &in_parent);
        bt_record_take(fields, "transform", transform_value(&transform));
    }
    return bt_object_new(object->type, fields, error);
}

static bool all_inputs_move(const Move *move, const BtObject *object)
{
    for (int k = 0; k < object->n_inputs; k++)
        if (!move->moves[bt_document_find(move->scene->document, object->inputs[k])])
            return false;
    return true;
}

static BtObject *move_object(const Move *move, int index, GError **error)
{
    const BtObject *object = bt_scene_object(move->scene, index);
    int parent = bt_target_parent(move->scene, index);
    if (parent >= 0 && move->moves[parent])
        return bt_object_ref(object);

    BtAffine own;
    if (!object->type->plain && !bt_affine_invert(&move->map, &own)) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("this would flatten object “%s”; only plain curves and surfaces can be flattened"),
                    object->id);
        return NULL;
    }
    if (object->n_inputs > 0 && all_inputs_move(move, object))
        return move_with_inputs(move, index, error);
    if (object->n_inputs == 0 && object->type->evaluate && map_within(move, index, &own, NULL) &&
        (object->type->plain || object->type == &bt_plane_type || bt_affine_uniform_scale(&own) > 0))
        return move_parameters(object, &own, error);
    return move_transform(move, index, error);
}

GPtrArray *bt_objects_moved(const BtScene *scene, const GArray *targets, const BtAffine *map, GError **error)
{
    g_autofree bool *moves = bt_targets_with_members(scene, targets);
    Move move = {scene, *map, moves};
    bool still = bt_affine_is_identity(map);
    g_autoptr(GPtrArray) objects = g_ptr_array_new_full(scene->n_items, (GDestroyNotify)bt_object_unref);
    for (int i = 0; i < scene->n_items; i++) {
        BtObject *object =
            moves[i] && !still ? move_object(&move, i, error) : bt_object_ref(bt_scene_object(scene, i));
        if (!object)
            return NULL;
        g_ptr_array_add(objects, object);
    }
    return g_steal_pointer(&objects);
}
